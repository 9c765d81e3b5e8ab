//! Find My Key as text.

use std::io::{self, IsTerminal, Write};
use std::iter::Peekable;
use std::str::Chars;

use labcade_core::rules::key::{self, Cell, Deal, Direction, Game, Lesson, Step};

use super::{Console, is_quit};
use crate::failure::Result;

const COMMANDS: &str =
    "A line may also be hint, undo, redo or q and, in fog, mark ROW COLUMN, from 1 1 at the top left.";

/// A game, and the deal that names it. A game from a file has no deal.
pub struct TextGame {
    pub game: Game,
    pub is_in_fog: bool,
    pub deal: Option<Deal>,
}

impl From<Deal> for TextGame {
    fn from(deal: Deal) -> Self {
        Self { game: deal.game(), is_in_fog: deal.is_in_fog(), deal: Some(deal) }
    }
}

pub fn print_solution(played: &TextGame, out: &mut dyn Write) -> Result<()> {
    let field = played.game.field();
    let route: String = field.route().map(Direction::letter).collect();
    Ok(writeln!(out, "{field}\nShortest route ({} moves): {route}", field.par())?)
}

pub(super) fn play(console: &mut Console<'_>, mut played: TextGame) -> Result<()> {
    console.say(format_args!("{}\n", key::WELCOME))?;
    played.show(console)?;
    console.tip(COMMANDS)?;
    while played.game.end().is_none() {
        let line = console.read(key::PROMPT)?;
        let command = line.to_lowercase();
        let words: Vec<&str> = command.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [word] if is_quit(word) => return Ok(()),
            ["help"] => console.say(COMMANDS)?,
            ["hint"] => played.hint(console)?,
            // Outside a level, `?` is an invalid direction, as any other character is.
            ["?"] if played.is_a_level() => played.hint(console)?,
            ["undo"] => match played.game.undo() {
                true => played.show(console)?,
                false => console.say("There is no move to undo.")?,
            },
            ["redo"] => match played.game.redo() {
                Some(step) => played.tell(console, Some(step))?,
                None => console.say("There is no move to redo.")?,
            },
            ["mark", ref place @ ..] => played.mark(console, place)?,
            // The word's letters would otherwise be taken for moves.
            ["hint" | "help" | "undo" | "redo" | "quit", ..] => {
                console.refuse("that word goes on a line by itself")?
            }
            _ => played.walk(console, &line)?,
        }
    }
    played.conclude(console)
}

impl TextGame {
    fn show(&self, console: &mut Console<'_>) -> Result<()> {
        // A program that reads a pipe expects the rows as they are.
        match (self.is_in_fog, self.is_a_level() && io::stdout().is_terminal()) {
            (_, true) => console.say(numbered(&self.game.in_fog().to_string())),
            (true, false) => console.say(self.game.in_fog()),
            (false, false) => console.say(&self.game),
        }
    }

    fn is_a_level(&self) -> bool {
        matches!(self.deal, Some(Deal::Level(..) | Deal::Daily(_)))
    }

    /// `None` is an input that was no direction.
    fn tell(&self, console: &mut Console<'_>, step: Option<Step>) -> Result<()> {
        match step.map_or(Some(key::INVALID_DIRECTION), Step::message) {
            Some(message) => console.say(message),
            None => self.show(console),
        }
    }

    fn walk(&mut self, console: &mut Console<'_>, line: &str) -> Result<()> {
        let mut keys = line.chars().peekable();
        while let Some(key) = keys.find(|key| !key.is_whitespace())
            && self.game.end().is_none()
        {
            let direction = if key == '\x1b' { arrow(&mut keys) } else { Direction::from_letter(key) };
            let step = direction.map(|direction| self.game.step(direction));
            self.tell(console, step)?;
        }
        Ok(())
    }

    fn hint(&mut self, console: &mut Console<'_>) -> Result<()> {
        if let Some(lesson) = self.is_in_fog.then(|| self.game.lesson()).flatten() {
            self.show(console)?;
            return teach(console, lesson);
        }
        let Some(direction) = self.game.hint() else { return Ok(()) };
        console.say(format_args!("Hint: go {}.", format!("{direction:?}").to_lowercase()))
    }

    fn mark(&mut self, console: &mut Console<'_>, place: &[&str]) -> Result<()> {
        let index = |word: &str| word.parse::<u8>().ok()?.checked_sub(1);
        let cell = match place {
            [row, column] => index(row).zip(index(column)).and_then(|(row, column)| Cell::new(row, column)),
            _ => None,
        };
        let Some(cell) = cell else {
            return console.refuse("mark takes a row and a column from 1 to 8, as in mark 3 4");
        };
        let has_marked = self.is_in_fog && self.game.toggle_mark(cell);
        if has_marked { self.show(console) } else { console.refuse("only a cell in the fog can be marked") }
    }

    /// Par is for a player who sees the holes, so a game in fog shows no par.
    fn conclude(&self, console: &mut Console<'_>) -> Result<()> {
        let game = &self.game;
        let moves = game.moves();
        if self.is_in_fog && game.end() == Some(Step::Fell) {
            console.say(format_args!("\nThe holes (O):\n{}", game.field()))?;
        }
        match (self.deal, game.end()) {
            (Some(deal @ Deal::Daily(_)), _) => console.say(format_args!("\n{}", deal.summary(game))),
            (_, Some(Step::Found)) if self.is_in_fog => console.aside(format_args!("Moves: {moves}")),
            (_, Some(Step::Found)) => {
                console.aside(format_args!("Moves: {moves}, par: {}", game.field().par()))
            }
            _ => Ok(()),
        }
    }
}

fn numbered(field: &str) -> String {
    let rows = field.lines().zip(1..).map(|(line, number): (&str, u8)| match number {
        ..=Cell::SIDE => format!("\n{number} | {line}"),
        _ => format!("\n{line}"),
    });
    format!("    1 2 3 4 5 6 7 8\n  +----------------{}", rows.collect::<String>())
}

fn teach(console: &mut Console<'_>, lesson: Lesson) -> Result<()> {
    console.say(format_args!("Hint: {lesson}"))?;
    let groups: [(&str, Vec<Cell>); 4] = [
        ("Look at", lesson.numbers().collect()),
        ("Holes (!)", lesson.holes().collect()),
        ("Ground (.)", lesson.ground().collect()),
        ("Shared", lesson.shared().collect()),
    ];
    for (caption, cells) in groups.iter().filter(|(_, cells)| !cells.is_empty()) {
        let place = |cell: &Cell| format!("row {}, column {}", cell.row() + 1, cell.column() + 1);
        let places: Vec<String> = cells.iter().map(place).collect();
        console.say(format_args!("  {caption}: {}", places.join("; ")))?;
    }
    if lesson.shared().next().is_some() {
        let steps = lesson.explanation().to_string().replace("The ? cells", "The shared cells");
        console.say(format_args!("  {steps}"))?;
    }
    Ok(())
}

/// Takes the rest of one key's escape sequence, and gives its direction if the key is an arrow.
fn arrow(keys: &mut Peekable<Chars<'_>>) -> Option<Direction> {
    keys.next_if(|&key| key == '[' || key == 'O')?;
    // ECMA-48: parameters, such as those for Shift, come before the one final character.
    match keys.find(|key| !(' '..='?').contains(key))? {
        'A' => Some(Direction::Up),
        'B' => Some(Direction::Down),
        'C' => Some(Direction::Right),
        'D' => Some(Direction::Left),
        _ => None,
    }
}
