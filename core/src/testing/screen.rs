//! The mistakes that one screen of a program can show.

use super::Mistake;
use super::cells::check_cells;
use super::watched::Watched;
use crate::App;
use crate::gfx::{Misfit, Paint, Rect};
use crate::kit::kind::Reach;
use crate::kit::{Action, Id, Input, Program, Text, Writer, text};

pub(super) fn check_screen<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    check_shapes(app)?;
    check_cells(app)?;
    check_refusals(app)?;
    check_ids(app)?;
    check_commands(app)?;
    check_closing(app)?;
    check_typing(app)
}

fn check_shapes<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    let screen = app.screen();
    let Some(fault) = fault_in(app, Rect::of(screen)) else { return Ok(()) };
    let sentence = text!("at {} × {}, {}", screen.width, screen.height, fault);
    let mut mistake = None;
    // A fault that shows even where nothing is drawn belongs to the whole view, and not to one item.
    if fault_in(app, Rect::NOWHERE) != Some(fault) {
        app.read_parts(&mut |part| {
            if mistake.is_none() && fault_in(app, part.area) == Some(fault) {
                mistake = Some(Mistake::saying(text!("{}. See \"{}\"", sentence, part.caption)));
            }
        });
    }
    Err(mistake.unwrap_or_else(|| Mistake::saying(sentence)))
}

/// What goes wrong when `area` is drawn.
fn fault_in<P: Program>(app: &App<Watched<P>>, area: Rect) -> Option<&'static str> {
    let (mut has_box, mut is_cut) = (false, false);
    let misfit = app.read_shapes(area, &mut |area, shape| {
        if let Paint::Text(lettering) = shape {
            has_box |= lettering.glyphs.iter().any(|glyph| glyph.is_box());
            is_cut |= lettering.set_whole(area).is_none();
        }
    });
    Some(match misfit.or(is_cut.then_some(Misfit::Line)) {
        Some(Misfit::Line) => "a line of text is too wide for its place",
        Some(Misfit::Paragraph) => "a text has more lines than its place",
        Some(Misfit::Row) => "a row or a message has no room",
        Some(Misfit::Command) => "the view has over 16 commands, keys and hints",
        Some(Misfit::SecondBoard) => "the view has a second board or scene",
        Some(Misfit::Cell) => "a board has more cells than its place has pixels",
        None if has_box => {
            "a character shows as a box: the font is Latin-1, with no €, curly quote or long dash"
        }
        None => return None,
    })
}

fn check_refusals<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    let mut mistake = None;
    app.read_program(&mut |part| {
        if let Some(refusal) = part.entry.and_then(|entry| entry.refusal()) {
            mistake = Some(Mistake::saying(text!(
                "Field::set refused the text for \"{}\": {}",
                part.caption,
                refusal
            )));
        }
    });
    mistake.map_or(Ok(()), Err)
}

fn check_ids<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    let mut stops = heapless::Vec::<Id, 256>::new();
    let mut mistake = None;
    app.read_parts(&mut |part| {
        if let Some(id) = part.id.filter(|id| part.kind.reach == Reach::Stop && id.as_cell().is_none()) {
            if stops.contains(&id) {
                mistake = Some(Mistake::saying(text!(
                    "\"{}\" has the id of another control, {}",
                    part.caption,
                    id.number()
                )));
            }
            _ = stops.push(id);
        }
    });
    mistake.map_or(Ok(()), Err)
}

fn check_commands<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    let mut commands = app.bearings.commands.clone();
    let has_cursor = app.bearings.focused.is_some();
    commands.retain(|command| command.id.is_some());
    if app.view().has_dialog() && !has_cursor && commands.is_empty() && app.wake_in_ms().is_none() {
        return Err(Mistake::saying("a dialog has no way out: give it a button, or a command with Id::BACK"));
    }
    for (index, later) in commands.iter().enumerate() {
        for earlier in commands.iter().take(index) {
            // One command may have several keys, but only one button.
            if later.id == earlier.id && !later.label.is_empty() && !earlier.label.is_empty() {
                return Err(Mistake::saying(text!(
                    "\"{}\" has the id of \"{}\"",
                    later.label,
                    earlier.label
                )));
            } else if let Some(key) = later.key.filter(|_| later.key == earlier.key && later.id != earlier.id)
            {
                return Err(Mistake::saying(text!("two commands have the key {}", key)));
            }
        }
    }
    Ok(())
}

/// A dialog may stay open while it has a bad entry, or until an animation ends.
fn check_closing<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    let offers_back = app.view().has_dialog() && app.bearings.binding(Input::Esc) == Some(Id::BACK);
    let mut has_bad_entry = false;
    app.read_program(&mut |part| has_bad_entry |= part.entry.is_some_and(|entry| entry.is_bad()));
    let Some(Watched { program, .. }) = app.program::<Watched<P>>() else { return Ok(()) };
    if offers_back && !has_bad_entry && program.wake_in_ms().is_none() {
        let mut after = program.clone();
        after.act(Action::Do(Id::BACK));
        if state_hash(&after) == state_hash(program) {
            return Err(Mistake::saying(
                "Esc leaves a dialog open: act must close it on Action::Do(Id::BACK)",
            ));
        }
    }
    Ok(())
}

/// A program need not be `PartialEq`, but it is `Debug`.
fn state_hash(program: &impl Program) -> u32 {
    Writer::stamp_of(|out| format_args!("{program:?}").write(&mut |character| out.u32(character.into())))
}

fn check_typing<P: Program>(app: &App<Watched<P>>) -> Result<(), Mistake> {
    // Sets the field to "1", or to "2" if it holds "1" already, so that the text must change.
    let mut indices = 0..;
    let mut other = app.clone();
    let mut mistake = None;
    app.words(|item| {
        let (Some(index), Some(entry), true) = (indices.next(), item.entry, item.has_focus) else { return };
        let mut has_changed = other.set_field(index, if entry == "1" { "2" } else { "1" }).is_err();
        let mut is_there = false;
        other.words(|after| {
            is_there |= after.id == item.id;
            has_changed |= after.id == item.id && after.entry != item.entry;
        });
        if is_there && !has_changed {
            mistake = Some(Mistake::saying(format_args!(
                "\"{}\" takes no typing: act must pass its Action::Edit to Field::set",
                item.caption
            )));
        }
    });
    mistake.map_or(Ok(()), Err)
}
