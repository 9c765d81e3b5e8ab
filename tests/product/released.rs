//! Programs rely on the CSV and JSON that version 0.1.0 printed, so `released.txt` is never changed.
//!
//! Each call there is followed by its input, after `<`, and then by its CSV and its JSON.

use crate::support::labcade;

#[test]
fn csv_and_json_are_as_released() {
    let calls: Vec<_> = include_str!("released.txt").split("$ labcade ").skip(1).collect();
    assert!(!calls.is_empty());
    for call in calls {
        let (arguments, rest) = call.split_once('\n').unwrap();
        let (input, output): (Vec<_>, Vec<_>) =
            rest.trim_end().lines().partition(|line| line.starts_with('<'));
        let input: String = input.iter().map(|line| format!("{}\n", line[1..].trim_start())).collect();
        let printed = ["csv", "json"]
            .map(|format| labcade(&format!("{arguments} --format {format}"), &input).ok().to_owned());
        assert_eq!(printed.concat(), output.join("\n") + "\n", "{arguments}\n{input}");
    }
}
