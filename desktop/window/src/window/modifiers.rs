//! The keys that turn a letter into a command.

use minifb::Key;

const IS_MAC: bool = cfg!(target_os = "macos");

/// AltGr and a Mac's Option do not count as modifiers, since they type letters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub control: bool,
    pub alt: bool,
    /// Super, Cmd or the Windows key.
    pub logo: bool,
}

impl Modifiers {
    pub const NONE: Self = Self { control: false, alt: false, logo: false };
    /// The modifier of copy, paste, undo and redo: Command on macOS, and Ctrl elsewhere.
    pub const SHORTCUT: Self = Self { control: !IS_MAC, alt: false, logo: IS_MAC };

    pub fn among(keys_down: &[Key], right_alt_is_alt_gr: bool) -> Self {
        let is_down = |key| keys_down.contains(&key);
        Self {
            control: is_down(Key::LeftCtrl) || is_down(Key::RightCtrl),
            alt: !IS_MAC && (is_down(Key::LeftAlt) || is_down(Key::RightAlt) && !right_alt_is_alt_gr),
            logo: is_down(Key::LeftSuper) || is_down(Key::RightSuper),
        }
    }
}
