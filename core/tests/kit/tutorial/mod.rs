//! The tutorial's game and its tests, compiled and run.

#[expect(unused_attributes, reason = "it is written as a crate")]
pub mod lib;
mod words;

#[test]
fn the_tutorial_shows_these_very_files() {
    let page = include_str!("../../../../docs/your-own-program.md");
    let listings: Vec<_> =
        page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    // The third is a `main`, which the template's test puts in its copy.
    assert_eq!(listings.len(), 4);
    assert_eq!(listings[..2], [include_str!("lib.rs"), include_str!("words.rs")]);
    let thermostat =
        include_str!("../../../../desktop/examples/thermostat/program.rs").replace("\n        ", "\n");
    assert!(thermostat.contains(listings[3]));
}
