//! The four narrow traits through which the app reaches a program of any type.
//!
//! Each has its own table of methods, so the linker leaves out the code for saves if the host never saves, and the
//! code for codes and reports if it never shares.

use crate::kit::hooks::GameText;
use crate::kit::{Action, Id, Out, Outcome, Program, Reader, Text, Ui, Writer, text};
use crate::rules::Date;

/// A program on the screen.
pub(crate) trait Screen {
    fn view(&self, ui: &mut Ui<'_>);
    fn act(&mut self, action: Action<'_>);
    fn focus(&self) -> Option<Id>;
    fn advance(&mut self, elapsed_ms: u32);
    fn wake_in_ms(&self) -> Option<u32>;
    fn set_date(&mut self, today: Date);
    fn standing(&self) -> Option<(Outcome, u32)>;
    /// Says whether the program has this text, and writes it to `out` if that is given.
    fn write_for_menu(&self, part: MenuText, out: Option<Out<'_>>) -> bool;
}

#[derive(Clone, Copy)]
pub(crate) enum MenuText {
    Status,
    Button,
}

/// A program in a save.
pub(crate) trait Stored {
    /// Writes the program's section, if it saves anything.
    fn save(&self, out: &mut Writer<'_>);
    fn load(&mut self, section: Reader<'_>) -> Option<()>;
    /// Whether the program would load `section`.
    fn accepts(&self, section: Reader<'_>) -> bool;
    /// The stamp that the program would have after loading `section`, or `None` if it would refuse it.
    fn stamp_of(&self, section: Reader<'_>) -> Option<u32>;
}

/// A program in a snapshot.
pub(crate) trait Snapshotted {
    fn snapshot(&self, out: &mut Writer<'_>);
    fn restore(&mut self, section: Reader<'_>) -> Option<()>;
    /// Restores a spare program, to find out whether `section` would be refused.
    fn try_out(&self, section: Reader<'_>) -> Option<()>;
}

/// A text that a host may ask a program for.
#[derive(Clone, Copy)]
pub(crate) enum Document {
    Report,
    Problem,
    Game(GameText),
}

/// Whose state to keep when two windows' states of one program are merged. A game's records are joined either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Theirs,
    Ours,
}

/// A program's dealings with the world beyond its screen.
pub(crate) trait Shared {
    /// Says whether the program has this text, and writes it to `out` if that is given.
    fn write(&self, document: Document, out: Option<Out<'_>>) -> bool;
    fn play_code(&mut self, code: &str) -> bool;
    fn merge(&mut self, theirs: Reader<'_>, keep: Keep) -> Option<()>;
    /// Whether `section` holds nothing that a user has entered. A game's always may, as it has records.
    fn is_blank(&self, section: Reader<'_>) -> bool;
    /// Writes a line for each thing that taking `theirs` would lose.
    fn write_losses(&self, theirs: Reader<'_>, out: Out<'_>);
}

impl<T: Program> Screen for T {
    fn view(&self, ui: &mut Ui<'_>) {
        Program::view(self, ui);
    }

    fn act(&mut self, action: Action<'_>) {
        Program::act(self, action);
    }

    fn focus(&self) -> Option<Id> {
        Program::focus(self)
    }

    fn advance(&mut self, elapsed_ms: u32) {
        Program::advance(self, elapsed_ms);
    }

    fn wake_in_ms(&self) -> Option<u32> {
        Program::wake_in_ms(self)
    }

    fn set_date(&mut self, today: Date) {
        Program::set_date(self, today);
    }

    fn standing(&self) -> Option<(Outcome, u32)> {
        Some((T::__GAME?.standing)(self))
    }

    fn write_for_menu(&self, part: MenuText, out: Option<Out<'_>>) -> bool {
        match part {
            MenuText::Status => give(self.menu_status(), out),
            MenuText::Button => T::__GAME.is_some_and(|game| (game.write_daily_label)(self, out)),
        }
    }
}

impl<T: Program> Stored for T {
    fn save(&self, out: &mut Writer<'_>) {
        if T::SAVE_BYTES > 0 {
            out.section(T::ID, |out| Program::save(self, out));
        }
    }

    fn load(&mut self, mut section: Reader<'_>) -> Option<()> {
        // A program that saves nothing ignores any section that an earlier build saved.
        (T::SAVE_BYTES == 0 || Program::load(self, &mut section).is_some() && section.is_at_end())
            .then_some(())
    }

    fn accepts(&self, mut section: Reader<'_>) -> bool {
        match T::__GAME {
            Some(game) => (game.tries_out)(&mut section).is_some() && section.is_at_end(),
            None => self.stamp_of(section).is_some(),
        }
    }

    fn stamp_of(&self, section: Reader<'_>) -> Option<u32> {
        let mut spare = T::default();
        Stored::load(&mut spare, section)?;
        Some(stamp(&spare))
    }
}

impl<T: Program> Snapshotted for T {
    fn snapshot(&self, out: &mut Writer<'_>) {
        out.section(T::ID, |out| Program::snapshot(self, out));
    }

    fn restore(&mut self, mut section: Reader<'_>) -> Option<()> {
        Program::restore(self, &mut section).filter(|()| section.is_at_end())
    }

    fn try_out(&self, section: Reader<'_>) -> Option<()> {
        Snapshotted::restore(&mut T::default(), section)
    }
}

impl<T: Program> Shared for T {
    fn write(&self, document: Document, out: Option<Out<'_>>) -> bool {
        match document {
            Document::Report => give(self.report(), out),
            Document::Problem => give(self.problem(), out),
            Document::Game(text) => T::__GAME.is_some_and(|game| (game.write)(self, text, out)),
        }
    }

    fn play_code(&mut self, code: &str) -> bool {
        T::__GAME.is_some_and(|game| (game.play_code)(self, code))
    }

    fn merge(&mut self, section: Reader<'_>, keep: Keep) -> Option<()> {
        let Some(game) = T::__GAME else {
            return if keep == Keep::Theirs { Stored::load(self, section) } else { Some(()) };
        };
        // A blank program carries the records across. A clone would take twice its size in stack.
        let mut other = T::default();
        if keep == Keep::Ours {
            Stored::load(&mut other, section)?;
        } else {
            (game.merge)(&mut other, self);
            Stored::load(self, section)?;
        }
        (game.merge)(self, &other);
        Some(())
    }

    fn is_blank(&self, section: Reader<'_>) -> bool {
        T::__GAME.is_none() && self.stamp_of(section) == Some(stamp(&T::default()))
    }

    fn write_losses(&self, theirs: Reader<'_>, out: Out<'_>) {
        let mut after = self.clone();
        after.merge(theirs, Keep::Theirs);
        match T::__GAME {
            Some(game) => (game.write_losses)(self, &after, out),
            None if [stamp(&after), stamp(&T::default())].contains(&stamp(self)) => {}
            None => text!("{}: all that is in it now\n", T::TITLE).write(out),
        }
    }
}

pub(crate) fn stamp(program: &dyn Stored) -> u32 {
    Writer::stamp_of(|out| program.save(out))
}

/// Says whether there is a `text`, and writes it to `out` if that is given.
fn give(text: Option<impl Text>, out: Option<Out<'_>>) -> bool {
    if let (Some(text), Some(out)) = (&text, out) {
        text.write(out);
    }
    text.is_some()
}
