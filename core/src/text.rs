//! Text that is written a character at a time, with no heap.
//!
//! This is `Display` without failure or padding. A view is read for every strip of a frame, and `core::fmt` is too
//! slow for that and can panic. A host gets the same text as a `Display`, through [`Shown`].

/// Takes the characters of a [`Text`].
pub type Out<'a> = &'a mut dyn FnMut(char);

/// Anything that can be put on the screen: a string, a whole number, an amount, a [`text!`](crate::kit::text),
/// a `format_args!` or a type of your own.
///
/// ```
/// use labcade_core::kit::{Out, Text, text};
///
/// struct Score(u8, u8);
///
/// impl Text for Score {
///     fn write(&self, out: Out) {
///         text!("{} to {}", self.0, self.1).write(out);
///     }
/// }
///
/// let mut written = String::new();
/// Score(3, 1).write(&mut |character| written.push(character));
/// assert_eq!(written, "3 to 1");
/// ```
pub trait Text {
    /// Gives `out` each character in turn. `\n` ends a line.
    fn write(&self, out: Out<'_>);
}

/// How many characters `text` has.
pub(crate) fn length(text: &dyn Text) -> usize {
    let mut length = 0;
    text.write(&mut |_| length += 1);
    length
}

/// Adds `text` to `string`, and says whether all of it went in, with no control character.
pub(crate) fn append(string: &mut heapless::string::StringView<u8>, text: &dyn Text) -> bool {
    let mut is_whole = true;
    text.write(&mut |character| is_whole &= !character.is_control() && string.push(character).is_ok());
    is_whole
}

/// Makes a [`Text`] as `format_args!` makes a `Display`: each argument takes the place of the next `{}`.
///
/// It borrows its arguments, so to return one from a function, write it inside a [`Written`].
/// Nothing may stand between the braces, so for padding or decimals use `format_args!`:
///
/// ```compile_fail
/// let moves = 3;
/// labcade_core::kit::text!("Move {moves}");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __text {
    ($template:literal $(, $part:expr)* $(,)?) => {
        $crate::__macros::Phrase {
            template: const { $crate::__macros::Phrase::checked($template, &[$(stringify!($part)),*]) },
            parts: &[$(&$part),*],
        }
    };
}
pub(crate) use crate::__text as text;

#[doc(hidden)]
pub struct Phrase<'a> {
    pub template: &'static str,
    pub parts: &'a [&'a dyn Text],
}

impl Phrase<'_> {
    /// Runs only in the compiler.
    pub const fn checked(template: &'static str, parts: &[&str]) -> &'static str {
        let mut rest = template.as_bytes();
        let mut places = 0;
        while let [first, after @ ..] = rest {
            rest = after;
            if let (b'{', [b'}', after @ ..]) = (*first, after) {
                rest = after;
                places += 1;
            } else {
                assert!(
                    *first != b'{' && *first != b'}',
                    "text! takes only {{}}, with nothing between the braces"
                );
            }
        }
        assert!(places == parts.len(), "text! needs one argument for each {{}}");
        template
    }
}

impl Text for Phrase<'_> {
    fn write(&self, out: Out<'_>) {
        let mut parts = self.parts.iter();
        for character in self.template.chars() {
            match character {
                '{' => {}
                '}' => parts.next().into_iter().for_each(|part| part.write(out)),
                _ => out(character),
            }
        }
    }
}

/// The [`Text`] that a closure writes.
///
/// ```
/// use labcade_core::kit::{Text, Written, text};
///
/// fn verdict(moves: u8) -> impl Text {
///     Written(move |out| text!("Solved in {} moves", moves).write(out))
/// }
/// ```
pub struct Written<F: Fn(Out<'_>)>(pub F);

impl<F: Fn(Out<'_>)> Text for Written<F> {
    fn write(&self, out: Out<'_>) {
        self.0(out);
    }
}

/// A text with spaces before it, up to a width in characters.
pub(crate) struct Right<'a>(pub &'a dyn Text, pub i32);

impl Text for Right<'_> {
    fn write(&self, out: Out<'_>) {
        (length(self.0) as i32..self.1).for_each(|_| out(' '));
        self.0.write(out);
    }
}

/// The characters of a string that are within a range of places.
pub(crate) struct Excerpt<'a>(pub &'a str, pub core::ops::Range<usize>);

impl Text for Excerpt<'_> {
    fn write(&self, out: Out<'_>) {
        for (place, character) in self.0.chars().enumerate() {
            if self.1.contains(&place) {
                out(character);
            }
        }
    }
}

impl Text for str {
    fn write(&self, out: Out<'_>) {
        self.chars().for_each(out);
    }
}

/// For padding, decimals or any `Display`. It links `core::fmt`, which takes a few kB of flash and can panic.
///
/// ```
/// # use labcade_core::kit::*;
/// fn view_clock(ui: &mut Ui, seconds: u32) {
///     ui.result("Left", format_args!("{}:{:02}", seconds / 60, seconds % 60));
/// }
/// ```
impl Text for core::fmt::Arguments<'_> {
    fn write(&self, out: Out<'_>) {
        struct Characters<'a>(Out<'a>);

        impl core::fmt::Write for Characters<'_> {
            fn write_str(&mut self, text: &str) -> core::fmt::Result {
                text.write(self.0);
                Ok(())
            }
        }
        _ = core::fmt::write(&mut Characters(out), *self);
    }
}

impl Text for char {
    fn write(&self, out: Out<'_>) {
        out(*self);
    }
}

impl<T: Text + ?Sized> Text for &T {
    fn write(&self, out: Out<'_>) {
        (**self).write(out);
    }
}

/// A text as a `Display`.
pub(crate) struct Shown<T>(pub T);

impl<T: Text> Text for Shown<T> {
    fn write(&self, out: Out<'_>) {
        self.0.write(out);
    }
}

impl<T: Text> core::fmt::Display for Shown<T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        crate::padding::padded(f, self, |f| {
            let mut outcome = Ok(());
            self.0.write(&mut |character| {
                outcome = outcome.and_then(|()| core::fmt::Write::write_char(f, character))
            });
            outcome
        })
    }
}

/// Gives a public type a `Display` that writes its [`Text`].
macro_rules! display_as_text {
    ($type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&$crate::text::Shown(self), f)
            }
        }
    };
}
pub(crate) use display_as_text;
