//! The screen as words, for a screen reader, a test, or a host that lays its own controls on top.

use core::fmt::{self, Display};

use super::shell::Layer;
use super::{App, Programs};
use crate::Region;
use crate::gfx::Rect;
use crate::kit::bearings::Waypoint;
use crate::kit::editing::{Editor, Typed};
use crate::kit::field::{Format, SetFieldError};
use crate::kit::kind::{Effects, Reach, Role};
use crate::kit::part::Part;
use crate::kit::{Action, Id, Purpose, Text, Written, text};
use crate::text::Shown;

/// One thing on the screen.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Item<'a> {
    /// The item's id, whatever its wording. Controls share an id only if they do the same thing. Text with no [`Id`] of
    /// its own gets one from its caption.
    pub id: Id,
    /// What it is.
    pub role: Role,
    /// What it is for.
    pub purpose: Purpose,
    /// Where it is.
    pub area: Region,
    /// All that it says, on one line, even where the screen shows only a part or lacks a character.
    ///
    /// The text of a field or a choice is `Caption: value`, with ` (!)` after a bad entry.
    pub text: &'a dyn Display,
    /// Its name: the part of the text before any value or key.
    pub caption: &'a dyn Display,
    /// The value of a field, a choice, a figure or a cell.
    pub value: Option<&'a dyn Display>,
    /// Whether it is a field whose check refuses its entry.
    pub is_bad: bool,
    /// Whether it is one of the few cells to read out when a whole board is new, such as the player's.
    pub is_landmark: bool,
    /// Whether it belongs to a dialog, the help or the keypad, which covers the rest of the program.
    pub is_in_dialog: bool,
    /// A field's text as it was typed.
    pub entry: Option<&'a str>,
    /// Whether the cursor is on it.
    pub has_focus: bool,
    /// Whether turning an [encoder](crate::Controls::Encoder) now changes its value.
    pub is_changing: bool,
}

impl fmt::Debug for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}: {}", self.role, self.area, self.text)
    }
}

impl<P: Programs> App<P> {
    /// Gives `visit` each item on the screen, in reading order. What is behind a dialog is left out.
    ///
    /// ```
    /// use labcade_core::{App, Program, Role};
    ///
    /// let mut app = App::new(42);
    /// app.open(Program::Squares);
    /// let mut buttons = Vec::new();
    /// app.words(|item| buttons.extend((item.role == Role::Button).then(|| item.text.to_string())));
    /// assert_eq!(buttons[..2], ["Add", "Take away"]);
    /// ```
    pub fn words(&self, mut visit: impl FnMut(Item<'_>)) {
        self.read_laid_out(&mut |app| app.visit_items(&mut visit));
    }

    fn visit_items(&self, visit: &mut dyn FnMut(Item<'_>)) {
        let cursor = self.view().cursor();
        self.read_items(&mut |part| {
            let role = part.kind.role;
            let purpose = part.entry.map_or(part.kind.purpose, |entry| entry.format().purpose);
            let id = part.id.unwrap_or_else(|| Id::of_text(part.caption));
            let has_focus = role != Role::Text && cursor.lights(id);
            let is_bad = part.entry.is_some_and(|entry| entry.is_bad());
            let whole = Written(|out| {
                part.caption.write(out);
                part.value.inspect(|value| text!(": {}", value).write(out));
                part.key.inspect(|key| text!(" ({})", key).write(out));
                if is_bad {
                    " (!)".write(out);
                }
            });
            visit(Item {
                id,
                role,
                purpose,
                area: part.area.intersection(Rect::of(self.shell.screen)).unwrap_or_default().region(),
                text: &on_one_line(&whole),
                caption: &on_one_line(part.caption),
                value: part.value.map(on_one_line).as_ref().map(|value| value as &dyn Display),
                is_bad,
                is_in_dialog: self.shell.top_layer() != Layer::Page,
                is_landmark: part.is_landmark,
                entry: part.entry.map(|entry| entry.typed()),
                has_focus,
                is_changing: has_focus && cursor.is_changing,
            });
        });
    }

    /// Replaces the entry of the item at `index` in [`words`](Self::words), and gives it the focus.
    ///
    /// Bad text, such as letters in an amount, is kept and marked as if it had been typed.
    pub fn set_field(&mut self, index: usize, text: &str) -> Result<(), SetFieldError> {
        self.catch_up();
        let Some((id, _, Some(format))) = self.control_at(index) else {
            return Err(SetFieldError::NotAField);
        };
        if text.contains(char::is_control) {
            return Err(SetFieldError::Control);
        }
        let mut typed = Typed::default();
        if !typed.add(format, &text) {
            return Err(SetFieldError::TooLong);
        }
        self.act(Action::Edit(id, &typed.0));
        self.shell.notice = None;
        self.move_focus(id);
        self.shell.session.editor = Editor::ARRIVED;
        self.settle();
        Ok(())
    }

    /// Moves the cursor to the item at `index` in [`words`](Self::words), without pressing it.
    ///
    /// The cursor never stops on text, an arrow, a cell of a board with no cursor, or anything in the help.
    /// [`Item::has_focus`] says where it is.
    pub fn focus_item(&mut self, index: usize) {
        self.catch_up();
        let Some((id, reach, _)) = self.control_at(index) else { return };
        self.shell.session.is_pointing = false;
        self.put_cursor_on(Waypoint { id, reach });
        self.settle();
    }

    /// The id of an item, how the cursor gets to it, and its format if it is a field.
    fn control_at(&self, index: usize) -> Option<(Id, Reach, Option<Format>)> {
        let mut indices = 0..;
        let mut found = None;
        self.read_items(&mut |part| {
            if indices.next() == Some(index) {
                found = part.id.map(|id| (id, part.kind.reach, part.entry.map(|entry| entry.format())));
            }
        });
        found
    }

    fn read_items(&self, visit: &mut dyn FnMut(&Part<'_>)) {
        self.read_parts(&mut |part| {
            if part.area.overlaps(Rect::of(self.shell.screen)) {
                visit(part);
            }
        });
    }
}

fn on_one_line(text: &dyn Text) -> impl Display {
    Shown(Written(|out| text.write(&mut |next| out(if next == '\n' { ' ' } else { next }))))
}
