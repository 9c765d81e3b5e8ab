//! Text that is written a character at a time, with no heap.
//!
//! This is `Display` without failure or padding. The screens use it in place of `core::fmt`, which took
//! 2.6 kB more of a Cortex-M3's flash. A host gets the same text as a `Display`, through [`Shown`].

pub(crate) type Out<'a> = &'a mut dyn FnMut(char);

pub(crate) trait Text {
    fn write(&self, out: Out<'_>);
}

/// How many characters `text` has.
pub(crate) fn length(text: &dyn Text) -> i32 {
    let mut length = 0;
    text.write(&mut |_| length += 1);
    length
}

/// As `format_args!`, but each argument is a [`Text`] and takes the place of the next `{}`.
macro_rules! text {
    ($template:expr $(, $part:expr)* $(,)?) => {
        $crate::text::Phrase { template: $template, parts: &[$(&$part),*] }
    };
}
pub(crate) use text;

pub(crate) struct Phrase<'a> {
    pub template: &'static str,
    pub parts: &'a [&'a dyn Text],
}

impl Text for Phrase<'_> {
    fn write(&self, out: Out<'_>) {
        debug_assert_eq!(self.template.matches("{}").count(), self.parts.len(), "{}", self.template);
        let mut parts = self.parts.iter();
        self.template.write(&mut |character| match character {
            '{' => {}
            '}' => parts.next().into_iter().for_each(|part| part.write(out)),
            _ => out(character),
        });
    }
}

/// Whatever a closure writes.
pub(crate) struct Written<F: Fn(Out<'_>)>(pub F);

impl<F: Fn(Out<'_>)> Text for Written<F> {
    fn write(&self, out: Out<'_>) {
        self.0(out);
    }
}

/// A text with spaces before it, up to a width in characters.
pub(crate) struct Right<'a>(pub &'a dyn Text, pub i32);

impl Text for Right<'_> {
    fn write(&self, out: Out<'_>) {
        (length(self.0)..self.1).for_each(|_| out(' '));
        self.0.write(out);
    }
}

impl Text for str {
    fn write(&self, out: Out<'_>) {
        // Decoding only what is not ASCII saves 56,000 instructions in a Rally frame.
        for (index, byte) in self.bytes().enumerate() {
            if byte.is_ascii() {
                out(byte.into());
            } else if let Some(character) = self.get(index..).and_then(|rest| rest.chars().next()) {
                out(character);
            }
        }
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
