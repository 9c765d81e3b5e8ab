//! Saves of every screen, mode and phase, which release 4ccc2df wrote.

use std::prelude::rust_2024::*;
use std::{format, fs, vec};

use crate::{App, Role};

pub(super) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/version-3");
/// Each save's name, and the [`facts`] that the release gave for it.
const RELEASED_FACTS: &str = include_str!("../../../tests/saves/version-3.txt");

/// What a save holds, as a host sees it. Layout and most wording are free to change, so neither is here.
fn facts(app: &App) -> String {
    let mut lines = vec![format!("{:?}, {:?}, score {:?}", app.showing(), app.outcome(), app.score())];
    lines.extend(app.code().map(|code| code.to_string()));
    lines.extend(app.summary().map(|summary| summary.to_string()));
    lines.extend(app.report().map(|report| report.to_string()));
    let mut cells = Vec::new();
    app.words(|item| {
        let text = item.text.to_string();
        lines.extend(item.entry.filter(|_| item.has_focus).map(|entry| format!("Typing {entry:?}")));
        if let (Role::Cell, Some((_, sight))) = (item.role, text.split_once(": ")) {
            cells.push(sight.to_owned());
        } else if text.starts_with("Moves: ") {
            lines.push(text);
        }
    });
    lines.extend(cells.chunks(8).map(|row| row.join("; ")));
    lines.join("\n") + "\n"
}

#[test]
fn every_save_opens_whole() {
    let saves: Vec<_> = RELEASED_FACTS.split("# ").filter_map(|entry| entry.split_once('\n')).collect();
    assert_eq!(fs::read_dir(FOLDER).unwrap().count(), saves.len());
    for (name, released) in saves {
        let (mut app, save) = (App::new(0), fs::read(format!("{FOLDER}/{name}.save")).unwrap());
        app.load(&save).expect(name);
        // Text for people keeps its lines, in their order, and may gain some.
        let facts = facts(&app);
        let mut lines = facts.lines();
        for line in released.trim_end().lines() {
            assert!(lines.any(|kept| kept == line), "{name} lacks {line:?} in\n{facts}");
        }
        let mut again = App::new(0);
        again.load(&app.saved()).unwrap();
        assert_eq!(again.items(), app.items(), "{name}");
    }
}
