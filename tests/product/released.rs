//! What each release printed. Programs rely on it, so the files in `released/` are never changed.
//!
//! Each call there is followed by its input, after `<`, and then by its output.

use crate::support::{command, labcade, run, words};

/// The calls that end in questions, each known by a piece of its input, and the flags that answer them.
const ANSWERS: [(&str, &str); 11] = [
    ("=1+1,1,1", "--amounts --accept coincidences"),
    ("Mon hours", "--column \"Mon hours=ignore\""),
    ("1.000,$80", "--decimal point"),
    ("Total Cleaning", "--amounts --accept odd-names"),
    ("Cai,1,70", "--accept twins --accept coincidences"),
    ("ben,1,5", "--amounts --accept different-people"),
    ("Rental income", "--column \"Rental income=ignore\""),
    ("2024/25", "--column year=ignore --accept odd-names"),
    ("over,rate,from", "--column over=over --column from=ignore --rates percent"),
    ("sun,bonus", "--column bonus=ignore"),
    ("donations", "--column donations=ignore"),
];

/// The one upgrade step that changes released output: a person's rows for one week make one line.
fn with_twins_joined(mut output: Vec<&str>) -> String {
    output.dedup_by(|line, above| line == above && line.contains("Cai"));
    let join =
        |line: &&str| if line.contains("Cai") { line.replace("70.00", "140.00") } else { (*line).to_owned() };
    output.iter().map(join).collect::<Vec<_>>().join("\n")
}

/// The arguments, the input and the lines of output of each call.
fn calls(file: &str) -> Vec<(&str, String, Vec<&str>)> {
    let calls: Vec<_> = file
        .split("$ labcade ")
        .skip(1)
        .map(|call| {
            let (arguments, rest) = call.split_once('\n').unwrap();
            let (input, output): (Vec<_>, Vec<_>) =
                rest.trim_end_matches('\n').lines().partition(|line| line.starts_with('<'));
            (arguments, input.iter().map(|line| format!("{}\n", line[1..].trim_start())).collect(), output)
        })
        .collect();
    assert!(!calls.is_empty());
    calls
}

#[test]
fn csv_and_json_are_as_released() {
    let files = [include_str!("released/eb878bd-data.txt"), include_str!("released/4ccc2df-data.txt")];
    for (arguments, input, output) in files.into_iter().flat_map(calls) {
        let answer = ANSWERS.iter().find(|(piece, _)| input.contains(piece)).map_or("", |(_, flags)| flags);
        if !answer.is_empty() {
            labcade(arguments, &input).asks("in doubt");
        }
        let printed = ["csv", "json"].map(|format| {
            run(command(arguments).args(["--format", format]).args(words(answer)), &input).ok().to_owned()
        });
        let expected = if answer.contains("twins") { with_twins_joined(output) } else { output.join("\n") };
        assert_eq!(printed.concat(), expected + "\n", "{arguments}\n{input}");
    }
}

#[test]
fn text_for_people_keeps_its_released_lines() {
    for (arguments, input, output) in calls(include_str!("released/4ccc2df-text.txt")) {
        // A daily field is dealt anew, and the former one is that of the day's seed at the day's level.
        let former_field = format!(
            "key --level hard --seed {}",
            "2026-12-26".parse::<labcade_core::rules::Date>().unwrap().seed()
        );
        let run = labcade(&arguments.replace("key --daily --date 2026-12-26", &former_field), &input);
        let mut printed = run.ok().lines();
        for line in output {
            // A hint has new words, as the changelog says. The lines after it still name its cells.
            let is_kept = |found: &str| {
                found == line || line.starts_with("Hint: The") && found.starts_with("Hint: The")
            };
            assert!(printed.any(is_kept), "{arguments} has lost {line:?}:\n{}", run.out);
        }
    }
}
