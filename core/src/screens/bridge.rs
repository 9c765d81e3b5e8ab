//! Runs a screen that has not yet moved to the kit as a [`kit::Program`].

use super::{Action, Screen};
use crate::gfx::{Canvas, Rect};
use crate::kit::field::{Entry, Format, Keys};
use crate::kit::ui::{Kind, Widget};
use crate::kit::{self, Board, Id, Input, Out, Purpose, Turn};
use crate::ui;

fn new_id(id: ui::Id) -> Option<Id> {
    match id {
        ui::Id::NONE => None,
        ui::Id::CLEAR => Some(Id::CLEAR),
        ui::Id::HELP => Some(Id::HELP),
        _ => Some(Id::new(id.0)),
    }
}

fn old_id(id: Id) -> ui::Id {
    match id {
        Id::CLEAR => ui::Id::CLEAR,
        Id::BACK => ui::Id::BACK,
        _ => ui::Id(id.number() as u8),
    }
}

struct OldEntry<'a>(&'a ui::Entry, ui::Format, bool);

impl Entry for OldEntry<'_> {
    fn typed(&self) -> &str {
        self.0
    }

    fn format(&self) -> Format {
        let (purpose, range) = match self.1 {
            ui::Format::Name => (Purpose::Name, None),
            ui::Format::Amount => (Purpose::Amount, None),
            ui::Format::Seed => (Purpose::Seed, None),
            ui::Format::Year => (Purpose::Number, None),
            ui::Format::Number(range) => {
                (Purpose::Number, Some((range.allowed().min.into(), range.allowed().max.into())))
            }
        };
        Format { purpose, range, capacity: self.0.capacity() as u8 }
    }

    fn keys(&self) -> Keys {
        Keys::suiting(self.format().purpose)
    }

    fn write_problem(&self, _: Out<'_>) -> bool {
        self.2
    }

    fn write_tidy(&self, _: Out<'_>) -> bool {
        false
    }
}

pub(crate) fn view(screen: &dyn Screen, ui: &mut kit::Ui<'_>) {
    ui.scene(Board::new(1, 1).in_corner(), |_| {});
    let area = Rect { bottom: ui.layout.whole.bottom.max(200), ..ui.layout.whole };
    let (controls, is_covered, size) =
        (ui.controls, ui.is_covered, Rect::new(0, 0, 0, 17 * ui.layout.row_height));
    let tool = ui.cursor.tool.map_or(ui::Id::NONE, old_id);
    let cursor = ui::Cursor { focus: screen.focus(), tool, after_caret: ui.cursor.after_caret };
    let sight = ui.canvas.view;
    let sink = &mut |area, shape: &crate::gfx::Shape<'_>| ui.canvas.put(area, *shape);
    ui::Ui::new(Canvas::new(sight, sink), None, size, controls, cursor)
        .behind(is_covered, |old| screen.view(old, area));

    let mut listener = |old: &ui::Widget<'_>| {
        let mut text = heapless::String::<512>::new();
        old.text.write(&mut |character| _ = text.push(character));
        let (caption, value) = text.split_once(": ").unwrap_or((&text, ""));
        let good_value = value.trim_end_matches(" (!)");
        let (id, whole) = (new_id(old.id), Widget::new(new_id(old.id), Kind::Text, old.area, old.text));
        let kind = match old.kind {
            ui::Kind::Text => return ui.tell(&Widget { id: None, ..whole }, 0),
            ui::Kind::Button if text == "Add a relief" => Kind::Adder,
            ui::Kind::Button => Kind::Button,
            ui::Kind::Choice => Kind::Choice,
            ui::Kind::Tool => Kind::Tool,
            ui::Kind::Shortcut => Kind::Shortcut,
            ui::Kind::Cell => {
                let kind = Kind::Cell { takes_focus: false };
                return ui.tell(&Widget { id: Some(Id::cell(old.id.0, 0)), kind, ..whole }, 0);
            }
            ui::Kind::Arrow(turn) => {
                let (id, turn) =
                    (Id::new(old.id.0), if turn == ui::Turn::On { Turn::On } else { Turn::Back });
                return ui
                    .tell(&Widget { id: Some(id.arrow(turn)), kind: Kind::Arrow(id, turn), ..whole }, 0);
            }
            ui::Kind::Field(format) => {
                let Some(entry) = screen.entry(old.id) else { return };
                let entry = &OldEntry(entry, format, good_value != value);
                let widget = Widget::new(id, Kind::Field(entry.format()), old.area, &caption);
                return ui.tell(&Widget { value: Some(&good_value), entry: Some(entry), ..widget }, 0);
            }
        };
        ui.tell(&Widget { kind, ..whole }, 0);
    };
    let no_shapes = &mut |_, _: &crate::gfx::Shape<'_>| {};
    screen.view(
        &mut ui::Ui::new(Canvas::new(Rect::NOWHERE, no_shapes), Some(&mut listener), size, controls, cursor),
        area,
    );

    for key in screen.keys() {
        new_id(key.id).into_iter().for_each(|id| ui.command(id, key.label, key.input));
    }
    if screen.is_modal() {
        ui.command(Id::BACK, "Close", Input::Esc);
    } else if screen.focus() == ui::Id::NONE {
        ui.key(Input::Enter, Id::new(248));
    }
}

pub(crate) fn act(screen: &mut dyn Screen, action: kit::Action<'_>) {
    screen.act(match action {
        kit::Action::Do(id) => Action::Do(old_id(id)),
        kit::Action::Focus(id) => Action::Focus(old_id(id)),
        kit::Action::Turn(id, Turn::On) => Action::Turn(old_id(id), ui::Turn::On),
        kit::Action::Turn(id, Turn::Back) => Action::Turn(old_id(id), ui::Turn::Back),
        kit::Action::Tap { column, .. } => Action::Do(ui::Id(column)),
        kit::Action::Hold { column, .. } => Action::Hold(ui::Id(column)),
        kit::Action::Key(input) => Action::Unbound(input),
        kit::Action::Edit(id, text) => {
            let Some(entry) = screen.entry_mut(old_id(id)) else { return };
            entry.clear();
            return entry.push_str(text).unwrap_or_default();
        }
    });
}

/// Implements [`kit::Program`] for a screen, with these further items.
macro_rules! bridged {
    ($screen:ty, $id:literal, $title:literal, $icon:ident, $blurb:literal, $bytes:literal, { $($more:tt)* }) => {
        impl Default for $screen {
            fn default() -> Self {
                <Self as $crate::screens::Listed>::new(0)
            }
        }

        impl $crate::kit::Program for $screen {
            const ID: u8 = $id;
            const TITLE: &'static str = $title;
            const ICON: Option<$crate::kit::Sprite> = Some($crate::programs::art::$icon);
            const BLURB: &'static str = $blurb;
            const HELP: &'static str = HELP;
            const SAVE_BYTES: usize = $bytes;

            fn new(seed: u64) -> Self {
                <Self as $crate::screens::Listed>::new(seed)
            }
            fn view(&self, ui: &mut $crate::kit::Ui<'_>) {
                $crate::screens::bridge::view(self, ui);
            }
            fn act(&mut self, action: $crate::kit::Action<'_>) {
                $crate::screens::bridge::act(self, action);
            }
            fn focus(&self) -> Option<$crate::kit::Id> {
                Some($crate::kit::Id::new(Screen::focus(self).0))
            }
            fn save(&self, out: &mut Writer<'_>) {
                Screen::save(self, out);
            }
            fn load(&mut self, input: &mut Reader<'_>) -> Option<()> {
                Screen::load(self, input)
            }
            fn advance(&mut self, elapsed_ms: u32) {
                Screen::advance(self, elapsed_ms);
            }
            fn wake_in_ms(&self) -> Option<u32> {
                Screen::wake_in_ms(self)
            }
            fn standing(&self) -> Option<($crate::Outcome, u32)> {
                Screen::standing(self)
            }
            $($more)*
        }
    };
}
pub(crate) use bridged;
