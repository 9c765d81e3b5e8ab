use labcade_core::kit::*;
use labcade_core::programs::{FindMyKey, Rally, Squares, TaxResident, WeeklyPay};
use labcade_core::testing::{User, check, check_from};

const NONE: u8 = 0;
const ONE_ID_TWICE: u8 = 1;
const DEAF_FIELD: u8 = 2;
const LONG_SAVE: u8 = 3;
const FORGETFUL_LOAD: u8 = 4;
const WIDE_LABEL: u8 = 5;
const RIGHT_IS_TAKEN: u8 = 6;
const WHEN_SOLVED: u8 = 7;
const CURLY_QUOTE: u8 = 8;
const ONE_KEY_TWICE: u8 = 9;
const ONE_COMMAND_ID_TWICE: u8 = 10;
const CLOSED_DIALOG: u8 = 11;
const TWO_BOARDS: u8 = 12;
const DEAF_DIALOG: u8 = 13;
const LONG_SAVE_WHEN_FULL: u8 = 14;
const LONG_TEXT: u8 = 15;

#[derive(Clone, Debug, Default)]
struct Faulty<const FAULT: u8> {
    amount: Field<Amount>,
    is_solved: bool,
}

impl<const FAULT: u8> Program for Faulty<FAULT> {
    const SAVE_BYTES: usize = match FAULT {
        LONG_SAVE => 2,
        LONG_SAVE_WHEN_FULL => 20,
        _ => Field::<Amount>::SAVE_BYTES,
    };

    fn view(&self, ui: &mut Ui) {
        ui.field(Id::new(0), "Amount", &self.amount);
        ui.buttons(&[(Id::new((FAULT != ONE_ID_TWICE).into()), "Go")], |_| true);
        ui.command(Id::new(2), "Undo", Input::Char('u'));
        match FAULT {
            WIDE_LABEL => ui.board(Board::new(8, 8), |cell| cell.label(Colour::Text, "Too wide")),
            CURLY_QUOTE => ui.message(Tone::Plain, "You’re red"),
            ONE_KEY_TWICE => ui.command(Id::new(4), "Up", Input::Char('u')),
            ONE_COMMAND_ID_TWICE => ui.command(Id::new(2), "New", None),
            CLOSED_DIALOG => ui.dialog(|ui| ui.paragraph(Tone::Good, "You win")),
            DEAF_DIALOG => ui.dialog(|ui| ui.command(Id::BACK, "Close", None)),
            TWO_BOARDS => (0..2).for_each(|_| ui.board(Board::new(2, 2), |_| {})),
            _ => {}
        }
        if FAULT == RIGHT_IS_TAKEN || FAULT == WHEN_SOLVED && self.is_solved {
            ui.bind(Input::Right, Id::new(3));
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Do(_) if FAULT == LONG_TEXT => self.amount.set("123456789 123456789 123456789"),
            Action::Edit(_, text) if FAULT != DEAF_FIELD => self.amount.set(text),
            _ => {}
        }
    }

    fn save(&self, out: &mut Writer) {
        self.amount.save(out);
    }

    fn load(&mut self, input: &mut Reader) -> Option<()> {
        if FAULT == FORGETFUL_LOAD { self.amount.clone().load(input) } else { self.amount.load(input) }
    }
}

#[test]
fn each_mistake_is_named() {
    assert_eq!([check::<Faulty<NONE>>(), check::<Faulty<WHEN_SOLVED>>()], [Ok(()), Ok(())]);
    for (found, words) in [
        (check::<Faulty<ONE_ID_TWICE>>(), "\"Go\" has the id of another control, 0"),
        (check::<Faulty<DEAF_FIELD>>(), "\"Amount\" takes no typing"),
        (check::<Faulty<LONG_SAVE>>(), "bytes, and SAVE_BYTES is 2"),
        (check::<Faulty<LONG_SAVE_WHEN_FULL>>(), "save wrote 21 bytes, and SAVE_BYTES is 20"),
        (check::<Faulty<FORGETFUL_LOAD>>(), "load did not restore"),
        (check::<Faulty<WIDE_LABEL>>(), "too wide for its place. See \"Row 1, column 1\""),
        (check::<Faulty<CURLY_QUOTE>>(), "or long dash. See \"You’re red\""),
        (check::<Faulty<ONE_KEY_TWICE>>(), "two commands have the key u"),
        (check::<Faulty<ONE_COMMAND_ID_TWICE>>(), "\"New\" has the id of \"Undo\""),
        (check::<Faulty<CLOSED_DIALOG>>(), "a dialog has no way out"),
        (check::<Faulty<DEAF_DIALOG>>(), "Esc leaves a dialog open"),
        (check::<Faulty<LONG_TEXT>>(), "refused the text for \"Amount\": the text is too long"),
        (check::<Faulty<TWO_BOARDS>>(), "a second board"),
        (check::<Faulty<RIGHT_IS_TAKEN>>(), "six buttons cannot reach \"Undo\""),
        (
            check_from(&Faulty::<WHEN_SOLVED> { is_solved: true, ..Faulty::default() }),
            "cannot reach \"Undo\"",
        ),
    ] {
        let found = found.expect_err(words).to_string();
        assert!(found.contains(words), "{found}");
    }
}

#[test]
fn a_text_that_a_field_refuses_is_shown_as_its_problem_until_the_next_change() {
    let mut user = User::<Faulty<LONG_TEXT>>::new();
    assert!(user.types("12").taps("Go") && user.sees("Amount: 12 (!)"), "{user}");
    assert!(user.sees("Amount: the text is too long for the field") && user.types("3").sees("Amount: 3"));
}

#[derive(Clone, Debug)]
struct Snake {
    columns: u8,
    colour: Colour,
}

impl Default for Snake {
    fn default() -> Self {
        Self { columns: 20, colour: Colour::Mint }
    }
}

impl Program for Snake {
    fn view(&self, ui: &mut Ui) {
        ui.figure("Score", 0);
        ui.board(Board::new(self.columns, 12).without_cursor(), |cell| {
            let is_snake = cell.row == 5 && cell.column < 3;
            cell.describe(if is_snake { "snake" } else { "empty" });
            if is_snake {
                cell.fill(self.colour);
            }
        });
    }

    fn act(&mut self, _: Action) {}
}

#[test]
fn a_small_cell_is_filled_whole_and_one_that_cannot_be_seen_is_a_mistake() {
    let lit_pixels = |colour: Colour| {
        let mut user = User::<Snake>::new();
        user.gets(|snake: &mut Snake| snake.colour = colour).app.set_screen_size(128, 64).unwrap();
        user.app.set_theme(labcade_core::Theme::Mono);
        crate::frame(&user).iter().filter(|&&pixel| pixel != 0).count()
    };
    assert_eq!(lit_pixels(Colour::White) - lit_pixels(Colour::Ink), 3 * 3 * 3);
    assert_eq!(check::<Snake>(), Ok(()));
    let found = |snake: Snake| check_from(&snake).unwrap_err().to_string();
    assert!(found(Snake { colour: Colour::Grass, columns: 20 }).contains("column 1: snake\" cannot be seen"));
    assert!(
        found(Snake { colour: Colour::White, columns: 200 }).contains("more cells than its place has pixels")
    );
}

#[test]
fn a_cursor_that_an_encoder_cannot_get_past_is_a_mistake() {
    #[derive(Clone, Debug, Default)]
    struct Pinned;

    impl Program for Pinned {
        fn view(&self, ui: &mut Ui) {
            ui.board(Board::new(1, 3), |_| {});
            ui.command(Id::new(0), "Undo", None);
        }

        fn act(&mut self, _: Action) {}

        fn focus(&self) -> Option<Id> {
            Some(Id::cell(0, 1))
        }
    }

    assert!(check::<Pinned>().unwrap_err().to_string().starts_with("an encoder cannot reach \"Undo\""));
}

#[test]
fn the_five_make_none() {
    let found = [
        check::<Rally>(),
        check::<FindMyKey>(),
        check::<Squares>(),
        check::<WeeklyPay>(),
        check::<TaxResident>(),
    ];
    assert_eq!(found, [const { Ok(()) }; 5]);
}

#[test]
fn a_snapshot_that_could_not_be_read_back_is_refused() {
    #[derive(Clone, Debug, Default)]
    struct Hoard;

    impl Program for Hoard {
        fn view(&self, _: &mut Ui) {}

        fn act(&mut self, _: Action) {}

        fn snapshot(&self, out: &mut Writer) {
            out.bytes(&[0; 70_000]);
        }
    }

    let app = labcade_core::App::<Hoard>::with_programs(0);
    assert_eq!(app.snapshot(&mut vec![0; 100_000]), Err(labcade_core::SaveError::TooLong));
}
