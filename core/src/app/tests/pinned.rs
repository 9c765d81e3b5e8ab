//! A folder of saves, held against what the code that wrote them showed.

use std::prelude::rust_2024::*;
use std::{format, fs, vec};

use crate::{App, Role};

/// What a save holds, as a host sees it. Layout and most wording are free to change, so neither is here.
fn facts(app: &App) -> String {
    let showing =
        app.showing().map_or("None".into(), |program| format!("Some({})", program.title().replace(' ', "")));
    let mut lines = vec![format!("{showing}, {:?}, score {:?}", app.outcome(), app.score())];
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

/// `pinned_facts` has each save's name, and the [`facts`] that it gave when it was written.
/// The saves in `without_result` no longer give their report, so only what was being typed is held against them.
pub(super) fn check_folder(folder: &str, pinned_facts: &str, without_result: &[&str]) {
    let saves: Vec<_> = pinned_facts.split("# ").filter_map(|entry| entry.split_once('\n')).collect();
    assert_eq!(fs::read_dir(folder).unwrap().count(), saves.len());
    for (name, pinned) in saves {
        let (mut app, save) = (App::new(0), fs::read(format!("{folder}/{name}.save")).unwrap());
        app.load(&save).expect(name);
        // Text for people keeps its lines, in their order, and may gain some.
        let facts = facts(&app);
        let mut lines = facts.lines();
        let still_holds = |line: &&str| !without_result.contains(&name) || line.starts_with("Typing ");
        for line in pinned.trim_end().lines().filter(still_holds) {
            assert!(lines.any(|kept| kept == line), "{name} lacks {line:?} in\n{facts}");
        }
        let mut again = App::new(0);
        again.load(&app.saved()).unwrap();
        assert_eq!(again.items(), app.items(), "{name}");
    }
}
