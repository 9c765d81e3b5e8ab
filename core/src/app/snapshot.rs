//! An exact copy of the app as bytes, for an emulator's states, rewinding and running ahead.

use super::overlay::{Keypad, Overlay};
use super::pointing::{Press, RecentTap};
use super::session::{Focuses, Session};
use super::{App, Notice, Programs};
use crate::gfx::Digest;
use crate::kit::editing::{Editor, FIELD_IS_FULL};
use crate::kit::field::Keys;
use crate::kit::layout::{Pane, Panes};
use crate::kit::{History, Id, Reader, Writer};
use crate::save::{SNAPSHOT, read_snapshot, seal};
use crate::{LoadError, SaveError};

/// The section for the app's own state. The other sections have their programs' ids.
const APP_SECTION: u8 = 0;

/// A notice is written as its index in this list.
const NOTICES: [Option<&str>; 5] = [
    None,
    Some(FIELD_IS_FULL),
    Some(Notice::SaveFailed.text()),
    Some(Notice::SaveSetAside(LoadError::Damaged).text()),
    Some(Notice::SaveSetAside(LoadError::TooNew).text()),
];

impl App {
    /// A buffer this long holds any snapshot of the five programs, and of any others whose snapshots are their saves.
    /// A later release may raise it.
    pub const SNAPSHOT_BYTES: usize = Self::SAVE_BYTES + 256 + 2 * History::SNAPSHOT_BYTES;
}

impl<P: Programs> App<P> {
    /// Writes all that the user has done into the start of `buffer`, and returns that part. It is a
    /// [save](Self::save) with the caret, the scrolling, an open keypad, a held pointer and the like.
    ///
    /// It moves between runs and machines, but opens only in the version that wrote it. It leaves out what the host
    /// has set: the size, the controls, the theme and the date.
    ///
    /// ```
    /// use labcade_core::{App, Input};
    ///
    /// let (mut app, mut other, mut buffer) = (App::new(1), App::new(2), [0; App::SNAPSHOT_BYTES]);
    /// app.input(Input::Help);
    /// other.restore(app.snapshot(&mut buffer)?)?;
    /// let mut is_in_the_help = false;
    /// other.words(|item| is_in_the_help |= item.is_in_dialog);
    /// assert!(is_in_the_help);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn snapshot<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        seal(SNAPSHOT, buffer, &|out| {
            out.section(APP_SECTION, |out| OwnState::of(self).write(out));
            for program in P::ids().filter_map(|id| self.programs.snapshotted(id)) {
                program.snapshot(out);
            }
        })
    }

    /// Goes back to the snapshot at the start of `snapshot`, and marks the whole screen as changed. Padding after it
    /// is ignored. On an error nothing changes.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), LoadError> {
        let mut own_state = None;
        let mut program_count = 0;
        read_snapshot(snapshot, &mut |id, mut section| {
            if id == APP_SECTION {
                own_state = OwnState::read(&mut section).filter(|_| section.is_at_end());
                return Some(());
            }
            program_count += 1;
            self.programs.snapshotted(id)?.try_out(section)
        })?;
        let own_state = own_state.filter(|_| program_count == P::ids().count()).ok_or(LoadError::Damaged)?;
        read_snapshot(snapshot, &mut |id, section| match self.programs.snapshotted_mut(id) {
            Some(program) => program.restore(section),
            None => Some(()),
        })?;
        self.shell.showing = P::about(own_state.showing).map(|_| own_state.showing).or(P::ONLY);
        self.shell.menu.choose::<P>(own_state.menu_row);
        self.shell.session = own_state.session;
        self.shell.notice = own_state.notice;
        self.shell.is_unsaved = own_state.is_unsaved;
        self.shell.page_layout.scrolls = own_state.scrolls[0];
        self.shell.top_layout.scrolls = own_state.scrolls[1];
        self.refresh();
        Ok(())
    }
}

/// The app's own state, apart from its programs. The layouts are worked out again from it.
struct OwnState {
    /// The program's id, or 0 for the menu.
    showing: u8,
    menu_row: u8,
    session: Session,
    notice: Option<&'static str>,
    is_unsaved: bool,
    scrolls: [Panes<i32>; 2],
}

impl OwnState {
    fn of(app: &App<impl Programs>) -> Self {
        Self {
            showing: app.shell.showing.unwrap_or(0),
            menu_row: app.shell.menu.row,
            session: app.shell.session,
            notice: app.shell.notice,
            is_unsaved: app.shell.is_unsaved,
            scrolls: [app.shell.page_layout.scrolls, app.shell.top_layout.scrolls],
        }
    }

    fn write(&self, out: &mut Writer<'_>) {
        let notice = NOTICES.iter().position(|&notice| notice == self.notice).unwrap_or(0);
        out.bytes(&[self.showing, self.menu_row, notice as u8, self.is_unsaved.into()]);
        for scrolls in &self.scrolls {
            Pane::SCROLLING.iter().for_each(|&pane| out.u16(*scrolls.of(pane) as u16));
        }
        write_session(&self.session, out);
    }

    fn read(input: &mut Reader<'_>) -> Option<Self> {
        let showing = input.byte()?;
        let menu_row = input.byte()?;
        let notice = *NOTICES.get(usize::from(input.byte()?))?;
        let is_unsaved = input.flag()?;
        let mut scrolls = [Panes::default(); 2];
        for layer in &mut scrolls {
            for pane in Pane::SCROLLING {
                *layer.of_mut(pane) = input.u16()?.into();
            }
        }
        Some(Self { showing, menu_row, notice, is_unsaved, scrolls, session: read_session(input)? })
    }
}

fn write_session(session: &Session, out: &mut Writer<'_>) {
    let Session {
        focuses,
        tool,
        editor,
        is_changing,
        was_interrupted,
        has_scrolled,
        is_pointing,
        overlay,
        press,
        recent_tap,
        held_command,
    } = *session;
    write_id(focuses.page, out);
    write_id(focuses.dialog, out);
    write_id(tool, out);
    out.byte(editor.after_caret);
    for flag in
        [editor.has_begun, editor.is_selected, is_changing, was_interrupted, has_scrolled, is_pointing]
    {
        out.flag(flag);
    }
    write_overlay(overlay, out);
    out.flag(press.is_some());
    if let Some(Press { id, label, repeats, held_ms }) = press {
        write_id(id, out);
        out.u32(label.0);
        out.flag(repeats);
        out.u32(held_ms);
    }
    out.u16(recent_tap.x);
    out.u16(recent_tap.y);
    out.u32(recent_tap.label.0);
    out.u32(recent_tap.ms_left);
    out.u32(held_command.0);
}

fn read_session(input: &mut Reader<'_>) -> Option<Session> {
    let focuses = Focuses { page: read_id(input)?, dialog: read_id(input)? };
    let tool = read_id(input)?;
    let editor = Editor { after_caret: input.byte()?, has_begun: input.flag()?, is_selected: input.flag()? };
    Some(Session {
        focuses,
        tool,
        editor,
        is_changing: input.flag()?,
        was_interrupted: input.flag()?,
        has_scrolled: input.flag()?,
        is_pointing: input.flag()?,
        overlay: read_overlay(input)?,
        press: if input.flag()? {
            Some(Press {
                id: read_id(input)?,
                label: Digest(input.u32()?),
                repeats: input.flag()?,
                held_ms: input.u32()?,
            })
        } else {
            None
        },
        recent_tap: RecentTap {
            x: input.u16()?,
            y: input.u16()?,
            label: Digest(input.u32()?),
            ms_left: input.u32()?,
        },
        held_command: Digest(input.u32()?),
    })
}

// An overlay starts with one of these.
const NO_OVERLAY: u8 = 0;
const HELP: u8 = 1;
const KEYPAD: u8 = 2;
const QUESTION: u8 = 3;
const MORE: u8 = 4;

fn write_overlay(overlay: Option<Overlay>, out: &mut Writer<'_>) {
    match overlay {
        None => out.byte(NO_OVERLAY),
        Some(Overlay::Help) => out.byte(HELP),
        Some(Overlay::Keypad(Keypad { keys, lit, is_upper_case })) => {
            let kind = Keys::PURPOSES.iter().position(|&purpose| Keys::suiting(purpose).bytes == keys.bytes);
            out.bytes(&[KEYPAD, kind.unwrap_or(0) as u8, lit, is_upper_case.into()]);
        }
        Some(Overlay::Question(lit)) => {
            out.byte(QUESTION);
            out.u32(lit.number());
        }
        Some(Overlay::More(lit)) => {
            out.byte(MORE);
            out.u32(lit.number());
        }
    }
}

fn read_overlay(input: &mut Reader<'_>) -> Option<Option<Overlay>> {
    Some(match input.byte()? {
        NO_OVERLAY => None,
        HELP => Some(Overlay::Help),
        KEYPAD => {
            let keys = Keys::suiting(*Keys::PURPOSES.get(usize::from(input.byte()?))?);
            let lit = input.below(keys.bytes.len() as u8)?;
            Some(Overlay::Keypad(Keypad { keys, lit, is_upper_case: input.flag()? }))
        }
        QUESTION => Some(Overlay::Question(Id::of(input.u32()?))),
        MORE => Some(Overlay::More(Id::of(input.u32()?))),
        _ => return None,
    })
}

fn write_id(id: Option<Id>, out: &mut Writer<'_>) {
    out.flag(id.is_some());
    out.u32(id.map_or(0, Id::number));
}

fn read_id(input: &mut Reader<'_>) -> Option<Option<Id>> {
    Some(input.flag()?.then_some(Id::of(input.u32()?)))
}
