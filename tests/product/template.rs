//! The template, copied out of the repository as the tutorial says.

use std::process::Command;

use crate::hosts::shell;
use crate::support::{checkout, run};
use crate::xvfb::{Desktop, eventually};

#[test]
#[ignore = "needs git, Xvfb, Chromium, Node.js, and wasm and Cortex-M targets"]
fn a_copy_with_a_git_dependency_runs_in_a_window_a_replay_the_page_and_the_pico() {
    let folder = tempfile::tempdir().unwrap();
    let (copy, built) = (folder.path().join("tip"), checkout().join("target"));
    shell(&format!("tests/hosts/copy_template.sh '{}'", folder.path().display()), "").ok();
    // The packages that Labcade has built already need not be built again.
    let in_copy = |line: &str, input: &str| {
        let line = format!("cd '{}'; export CARGO_TARGET_DIR='{}'; {line}", copy.display(), built.display());
        shell(&line, input).ok().to_owned()
    };

    let words = in_copy("cargo run --quiet -- replay - --words", r#""84""#);
    assert!(words.contains("\tTotal: 96.60\n") && words.contains("\tEach pays: 96.60\n"), "{words}");
    assert!(in_copy("cargo test --quiet --test words", "").contains("1 passed"));
    let packages = in_copy("cargo tree --prefix none", "");
    assert!(
        packages.contains("minifb") && !packages.contains("calamine") && !packages.contains("csv"),
        "{packages}"
    );

    let tip = || Command::new(built.join("debug/tip"));
    let replayed = |arguments: &str, script: &str| {
        let run = run(tip().args(["replay", "-"]).args(arguments.split_whitespace()), script);
        run.ok().strip_prefix("frame ").unwrap().trim().to_owned()
    };
    run(tip().args(["replay", "-", "--start", "tax"]), "").refused(2, "\"tax\" is not one of Tip");

    let desktop = Desktop::start();
    for keys in ["8 4", ""] {
        let window = desktop.open_other(&mut tip());
        keys.split_whitespace().for_each(|key| _ = window.press(key));
        let expected = replayed("", r#""84""#);
        eventually("the window shows the bill", || window.hash().as_ref() == Some(&expected));
        window.press("Escape");
        assert_eq!(window.ends(), (Some(0), String::new()));
    }
    assert!(desktop.data.path().join("tip/tip.save").exists() && !desktop.save_path().exists());

    in_copy(
        "convert -size 512x512 xc:red icon.png && ./build.sh web && cmp icon.png target/site/icon.png",
        "",
    );
    in_copy("./build.sh pico", "");
    let tools = "source tests/hosts/tools.sh; need chromium chromium; need_node; build_desktop";
    shell(
        &format!(
            "{tools}; SITE='{}/target/site' node --test tests/hosts/page/template.mjs >&2",
            copy.display()
        ),
        "",
    )
    .ok();
    let script = "enter up left left enter up left enter esc down right down right";
    let line = format!(
        "{tools}; \"$events\" - | PICO_IMAGE='{}/target/tip-pico.uf2' node tests/hosts/pico/play.mjs",
        copy.display()
    );
    assert_eq!(shell(&line, script).ok().trim(), replayed("--screen 240x240 --controls buttons", script));

    // The tutorial then makes it a game, and adds that to the five.
    let tutorial = include_str!("../../docs/your-own-program.md");
    let listings = tutorial.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    for (listing, file) in listings.zip(["src/lib.rs", "tests/words.rs", "src/main.rs"]) {
        std::fs::write(copy.join(file), listing).unwrap();
    }
    let line =
        "sed -i 's/^name = \"tip\"/name = \"lights\"/' Cargo.toml; cargo run --quiet -- replay - --words";
    assert!(in_copy(line, r#"tap "Lights" enter"#).contains("\tMoves: 1\n"));
}
