//! What the user is in the middle of.

use super::overlay::Overlay;
use super::pointing::{Press, RecentTap};
use crate::gfx::Digest;
use crate::kit::Id;
use crate::kit::editing::Editor;

/// The cursor of a program that does not keep its own. The page's stays where it is while a dialog is open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Focuses {
    pub page: Option<Id>,
    pub dialog: Option<Id>,
}

/// No save holds this.
#[derive(Clone, Copy, Debug)]
pub(super) struct Session {
    pub focuses: Focuses,
    /// The tool that the cursor has gone on to.
    pub tool: Option<Id>,
    pub editor: Editor,
    /// Whether an encoder changes the focused value, and does not move the cursor.
    pub is_changing: bool,
    /// Whether the host or the clock has just ended that changing, so that the next press may still be meant to end it.
    pub was_interrupted: bool,
    /// Whether the user has scrolled, and so may have left the focus out of sight.
    pub has_scrolled: bool,
    /// Whether a pointer has placed the cursor, so that the rows stay put for as long as the cursor is in sight.
    pub is_pointing: bool,
    pub overlay: Option<Overlay>,
    pub press: Option<Press>,
    pub recent_tap: RecentTap,
    /// The command that the latest key worked as it went down.
    pub held_command: Digest,
}

impl Session {
    pub const FRESH: Self = Self {
        focuses: Focuses { page: None, dialog: None },
        tool: None,
        editor: Editor::ARRIVED,
        is_changing: false,
        was_interrupted: false,
        has_scrolled: false,
        is_pointing: false,
        overlay: None,
        press: None,
        recent_tap: RecentTap::NONE,
        held_command: Digest::START,
    };
}
