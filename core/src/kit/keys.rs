//! How a view gives its commands, keys and hints.

use super::commands::Command;
use super::ui::Reading;
use super::{Id, Input, Ui};
use crate::gfx::Misfit;

impl Ui<'_> {
    /// A button in the footer, with a key or `None`. The button and the key both give
    /// [`Action::Do`](super::Action::Do).
    /// A field with the cursor takes any character first if it is for words, and otherwise digits, `-`, `.` and `,`.
    /// Esc gives [`Id::BACK`] as well, whatever its key. The label is static, as the footer is drawn after the view returns.
    ///
    /// A user with only the arrows, Enter and Esc reaches the footer by Right from a board's last column, a button or
    /// the end of a name or an amount, or by Enter where there is no cursor or on a last control that Right would change.
    /// A view may have sixteen commands, keys and
    /// hints in all.
    pub fn command(&mut self, id: Id, label: &'static str, key: impl Into<Option<Input>>) {
        self.add_command(Command::button(id, label, key.into()));
    }

    /// The one [command](Self::command) that the user most likely wants. It is in the accent, and always in the
    /// bottom right corner.
    pub fn main_command(&mut self, id: Id, label: &'static str, key: impl Into<Option<Input>>) {
        self.add_command(Command { is_main: true, ..Command::button(id, label, key.into()) });
    }

    /// A key with no button, which gives [`Action::Do`](super::Action::Do).
    pub fn bind(&mut self, key: Input, id: Id) {
        self.command(id, "", key);
    }

    /// A few words on what some keys do, such as `"←→: steer"`, shown only to a user who has `key`.
    /// The footer shows the first hint, and the help lists them all.
    pub fn hint(&mut self, key: Input, text: &'static str) {
        self.add_command(Command::hint(key, text));
    }

    /// A command of the game layer's, unless the view has placed it already. It has `key` if the view has left that free.
    /// A view that has taken Esc is in a mode of its own, and gets none.
    pub(crate) fn spare_command(&mut self, id: Id, label: &'static str, key: Input, is_main: bool) {
        let Reading::Survey(measured, Some(bearings)) = &self.reading else { return };
        if !bearings.has_command(id) && !bearings.has_command(Id::BACK) {
            let key = Some(key).filter(|&key| bearings.binding(key).is_none());
            let is_main = is_main && !measured.plan.has_main_command;
            self.add_command(Command { is_main, ..Command::button(id, label, key) });
        }
    }

    fn add_command(&mut self, mut command: Command) {
        if command.id == Some(Id::BACK) {
            command.key = command.key.or(Some(Input::Esc));
            if command.key != Some(Input::Esc) {
                self.bind(Input::Esc, Id::BACK);
            }
        }
        let (Reading::Survey(measured, Some(bearings)), None) = (&mut self.reading, self.sought) else {
            return;
        };
        measured.plan.has_main_command |= command.is_main;
        if bearings.commands.push(command).is_err() {
            measured.misfit = Some(Misfit::Command);
        }
    }
}
