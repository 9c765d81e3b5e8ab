//! Both games as text, to the letter.

use crate::support::{TempFile, labcade, route};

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
