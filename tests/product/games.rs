//! Both games as text, to the letter.

use std::process::Command;

use crate::support::{LABCADE, TempFile, command, labcade, route, run};

const FIELD: &str = "cxxoxxxx\nooxxxxxx\nxxkxxxxx\nxxxxxxxx\nxxxxxxxx\nxxxxxxxx\nxxxxxxxx\nxxxxxxxx\n";

#[test]
fn a_piped_race_is_its_frames_and_its_verdict() {
    let frame = |rows: [&str; 3]| format!("| {} |\n| {} |\n| {} |\n| 1 2 3 |\n", rows[0], rows[1], rows[2]);
    let start = frame(["@    ", "  +  ", "+    "]) + &frame(["     ", "@ +  ", "+    "]);
    let crash = format!("{start}Car crashed!!!\nYou lose.\n");
    let finish = [start, frame(["     ", "  @  ", "+    "]), frame(["     ", "  +  ", "+ @  "])].concat();
    let race = |seed, guess| {
        labcade(&format!("--seed {seed} rally --text --map core/tests/maps/rally-3.txt --guess {guess}"), "")
            .ok()
            .to_owned()
    };
    let mut crashes = 0;
    for seed in 0..8 {
        if race(seed, 2) == crash {
            crashes += 1;
            assert_eq!(race(seed, 3), crash);
        } else {
            assert_eq!(race(seed, 2), format!("{finish}The car reached column 2. You win!\n"));
            assert_eq!(race(seed, 3), format!("{finish}The car reached column 2. You lose.\n"));
        }
    }
    assert!((1..8).contains(&crashes));
}

#[test]
fn a_bad_size_or_guess_is_asked_again_with_its_range() {
    let run = labcade("rally --text --seed 5", "2\nx\n13\r\n0\n14\n13\n");
    assert_eq!(run.ok().matches("the size must be from 3 to 19").count(), 2);
    assert_eq!(run.ok().matches("the column must be from 1 to 13").count(), 2);
    assert_eq!(
        run.ok().lines().last(),
        labcade("rally --text --seed 5 --size 13 --guess 13", "").ok().lines().last()
    );
}

#[test]
fn a_random_seed_is_shown_and_deals_the_same_game_again() {
    let first = labcade("rally --text --size 19 --guess 1", "");
    let seed = first.err.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(labcade(&format!("rally --text --size 19 --guess 1 --seed {seed}"), "").ok(), first.ok());
}

#[test]
fn odds_follow_the_map() {
    let map = include_str!("../../core/tests/maps/rally-3.txt");
    assert_eq!(
        labcade("rally --odds --map -", map).ok(),
        format!("{map}column 2: 1/2 (50.0%)\ncrash: 1/2 (50.0%)\n")
    );
}

#[test]
fn find_my_key_says_exactly_what_it_should() {
    let ground = "X X X X X X X X \n".repeat(5);
    let field = |top: &str, second: &str| {
        format!("{top} O X X X X \nO O {second} X X X X X \nX X K X X X X X \n{ground}")
    };
    let (prompt, start) = ("Enter a direction (u,d,l,r):\n", field("C X X", "X"));
    let map = TempFile::holding(FIELD);
    let expected = [
        "Welcome to Find My Key Game\n\n",
        &start,
        prompt,
        "Invalid direction input. Please enter again\n",
        prompt,
        "Out of boundary! Please try again!\n",
        prompt,
        &field("X C X", "X"),
        prompt,
        &field("X X C", "X"),
        &field("X X X", "C"),
        "Congratulations! You have gotten the Key. Game End\n",
    ];
    assert_eq!(
        map.after("key --text --map", "?\nu\nR\nr d dl\n").noting("Moves: 4, par: 4").ok(),
        expected.concat()
    );
    assert!(
        map.after("key --text --map", "d\nr\n").ok().ends_with("):\nYou fell into the hole. Game Over\n")
    );
    assert_eq!(map.after("key --solve --map", "").ok(), format!("{start}Shortest route (4 moves): rrdd\n"));
    map.after("key --fog --map", "").refused(1, "guess");
    labcade("key --map -", FIELD.replace("cx", "co")).refused(1, "no route");
}

#[test]
fn fog_hides_the_holes_and_its_solution_wins() {
    let run = labcade("key --text --fog --holes 30 --seed 9", route("--fog --holes 30 --seed 9"));
    assert!(run.ok().contains("Holes around you: 0") && run.ok().ends_with("Game End\n"));
    assert!(!run.ok().contains("O "));
}

#[test]
fn a_level_and_its_code_deal_the_same_field_and_fog_gives_no_par() {
    let route = route("--level hard --seed 4242");
    let run = labcade("key --text --level HARD --seed 4242", &route);
    assert!(run.noting("Code: key-hard-4242").ok().ends_with("Game End\n") && !run.err.contains("par"));
    assert_eq!(labcade("play key-hard-4242 --text", &route).ok(), run.ok());
    assert_eq!(
        labcade("play key-fog-9-1 --text", "").ok(),
        labcade("key --text --fog --holes 9 --seed 1", "").ok()
    );
}

#[test]
fn words_give_help_and_q_quits() {
    let map = TempFile::holding(FIELD);
    let run = map.after("key --text --map", "hint\nundo\nr\nUndo\nundo 2\nredo\nredo\nmark 1 1\nq\nrdd\n");
    let said: Vec<_> = run.ok().lines().filter(|line| line.contains('C') || line.ends_with('.')).collect();
    let (start, moved) = ("C X X O X X X X ", "X C X O X X X X ");
    let expected = [
        start,
        "Hint: go right.",
        "There is no move to undo.",
        moved,
        start,
        "Sorry, that word goes on a line by itself.",
        moved,
        "There is no move to redo.",
        "Sorry, only a cell in the fog can be marked.",
    ];
    assert_eq!(said, expected);

    let run = labcade("play key-hard-7 --text", "?\nmark 1, 1\nmark 9 1\n");
    let lesson = "The upper 1's other cells are ground.\n  Look at: row 5, column 4; row 6, column 4\n  Holes (!): row 7, column 3\n";
    assert!(
        run.ok().contains(lesson) && run.ok().contains("\n! ? ") && run.ok().contains("from 1 to 8"),
        "{run:?}"
    );
    for (call, input) in [("rally", "q\n"), ("rally --size 5", "Q\n")] {
        assert!(!labcade(&format!("{call} --text"), format!("{input}3\n3\n")).ok().contains("You "));
    }
}

#[test]
fn an_arrow_key_is_one_move_and_any_other_special_key_one_error() {
    let map = TempFile::holding(FIELD);
    let played = |input: &str| map.after("key --text --map", input).ok().to_owned();
    assert_eq!(played("\x1b[A\x1b[C\x1bOC\x1b[D\x1b[1;2C\x1b[Bd\n"), played("urrlrdd\n"));
    assert_eq!(played("\x1b[3~\x1b[15~r\x1bOP\x1b\n"), played("xxrxx\n"));
}

/// The best column of a round, by `--odds`.
fn best_column(arguments: &str, round: u16) -> String {
    let odds = labcade(&format!("rally {arguments} --odds --round {round}"), "").ok().to_owned();
    let percent =
        |line: &&str| line.rsplit('(').next().unwrap().replace(['.', '%', ')'], "").parse::<u32>().unwrap();
    let best = odds.lines().filter(|line| line.starts_with("column")).max_by_key(percent).unwrap();
    best["column ".len()..].split(':').next().unwrap().to_owned()
}

#[test]
fn a_run_ends_on_its_third_miss_with_lines_to_share() {
    for (arguments, code) in [
        ("--endurance --seed 42", "rally-endurance-42"),
        ("--daily --date 2026-12-26", "rally-daily-2026-12-26"),
    ] {
        let pick = |round: u16| match best_column(arguments, round) {
            best if [1, 3].contains(&round) => best + "\n",
            best => (if best == "1" { "2\n" } else { "1\n" }).to_owned(),
        };
        let picks: String = (1..=6).map(pick).collect();
        let run = labcade(&format!("rally --text {arguments}"), &picks);
        assert!(
            run.ok().ends_with(&format!("Labcade {code}\nBest picks: 2\nMissed rounds 2, 4 and 5\n")),
            "{run:?}"
        );
        assert_eq!(labcade(&format!("play {code} --text"), &picks).ok(), run.ok());
    }
}

#[test]
fn the_code_of_a_round_deals_that_rounds_map() {
    let frame =
        labcade("rally --odds --size 8 --seed 45", "").ok().split("column").next().unwrap().to_owned();
    assert!(
        labcade("play rally-match-42-r4 --text", "")
            .ok()
            .starts_with(&format!("Round 4 (rally-match-42-r4)\n{frame}"))
    );
}

#[test]
fn the_daily_game_follows_the_local_date_and_not_the_seed() {
    let solved = |arguments: &str| labcade(&format!("key --daily --solve {arguments}"), "").ok().to_owned();
    assert_eq!(solved("--date 2026-12-26 --seed 1"), solved("--date 2026-12-26 --seed 2"));
    assert_ne!(solved("--date 2026-12-26"), solved("--date 2026-12-27"));
    let won = labcade("key --daily --text --date 2026-12-26", route("--daily --date 2026-12-26"));
    assert!(won.ok().contains("Game End\n\nLabcade key-daily-2026-12-26\nFound the key on move "));
    // These two zones are a whole day apart.
    let code_in = |zone: &str| run(command("key --daily --solve").env("TZ", zone), "").err;
    assert!(cfg!(windows) || code_in("WEST12") != code_in("EAST-13"));
}

#[test]
fn a_wrong_call_for_a_game_names_its_cause() {
    for (call, cause) in [
        ("play key-hardest-1", "not a code such as"),
        ("play rally-match-1-r11", "no such round"),
        ("key --level insane", "easy, medium, hard, expert"),
        ("key --level easy --holes 3", "cannot be used with"),
        ("key --daily --date 2026-02-30", "not a day of the calendar"),
        ("rally --endurance --size 5", "cannot be used with"),
        ("rally --endurance --round 0", "--round"),
        ("rally --round 2", "--endurance"),
    ] {
        labcade(call, "").refused(2, cause);
    }
}

#[test]
#[ignore = "needs script, from util-linux, for a terminal"]
fn a_dumb_terminal_gets_no_escape_codes() {
    let race = format!("'{LABCADE}' rally --text --size 3 --guess 2 --seed 1");
    let has_escapes = |name: &str| {
        run(Command::new("script").args(["-qec", &race, "/dev/null"]).env("TERM", name), "")
            .ok()
            .contains('\x1b')
    };
    assert_eq!([has_escapes("xterm"), has_escapes("dumb")], [true, false]);
}

#[test]
#[ignore = "needs script, from util-linux, for a terminal"]
fn on_a_terminal_a_level_has_numbered_rows_and_columns() {
    let level = format!("echo q | '{LABCADE}' key --text --level hard --seed 7");
    let shown = run(Command::new("script").args(["-qec", &level, "/dev/null"]), "").ok().replace('\r', "");
    assert!(
        shown.contains("\n    1 2 3 4 5 6 7 8\n") && shown.contains("\n6 | ? ? ? 2 C 1 ? ? \n"),
        "{shown}"
    );
}

#[test]
fn a_pair_hint_names_the_shared_cells() {
    let run = labcade("key --text --level hard --seed 7", "hint\nq\n");
    let shared = "  Shared: row 5, column 3; row 6, column 3\n  The shared cells touch both numbers.";
    assert!(run.ok().contains(shared), "{run:?}");
}

#[test]
fn a_fall_in_fog_shows_the_holes() {
    let solved = labcade("key --level hard --seed 7 --solve", "");
    let field = solved.ok().split("Shortest").next().unwrap();
    let fall = labcade("key --text --level hard --seed 7", "dll\n");
    assert!(fall.ok().ends_with(&format!("Game Over\n\nThe holes (O):\n{field}")), "{fall:?}");
}
