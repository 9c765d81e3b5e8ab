//! The code that the last release's user docs show, taken from git and built against this checkout.

use std::fs;
use std::path::Path;

use crate::hosts::shell;
use crate::support::checkout;

const LAST_RELEASE: &str = "d26aa0d";
/// The release's own library is left behind, so that nothing can build against it.
const USER_DOCS: &str = "README.md docs core/examples core/hosts/sdl";

#[test]
#[ignore = "needs the git history, SDL2, Python and a Cortex-M target"]
fn the_code_in_the_last_releases_docs_still_works() {
    let folder = tempfile::tempdir().unwrap();
    let release = folder.path();
    // The files get today's time, or Cargo would take an earlier build for theirs.
    run_in(
        release,
        &format!(r#"git -C "$today" archive {LAST_RELEASE} {USER_DOCS} >docs.tar; tar -xmf docs.tar"#),
    );

    check_guides_and_examples(release);
    check_template_and_tutorial(release);
    check_c_and_python(release);
}

fn check_guides_and_examples(release: &Path) {
    let package = release.join("guides");
    let core = checkout().join("core");
    let manifest = format!(
        r#"
        package = {{ name = "guides", edition = "2024" }}
        lib.path = "lib.rs"
        features.embedded-graphics = ["labcade_core/embedded-graphics"]
        dependencies.labcade_core = {{ package = "core", path = {core:?} }}
        dependencies.embedded-graphics = "0.8"
        dependencies.rand_core = "0.10"
        dependencies.rand_xoshiro = "0.8"
        "#
    );
    let guides = read(release, "README.md") + &read(release, "docs/porting.md");
    fs::create_dir(&package).unwrap();
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    fs::write(package.join("guides.md"), &guides).unwrap();
    fs::write(package.join("lib.rs"), r#"#![doc = include_str!("guides.md")]"#).unwrap();
    run_in(&package, r#"cp "$today/Cargo.lock" .; mkdir examples; cp ../core/examples/*.rs examples"#);

    run_in(&package, "cargo check --quiet --all-features --examples");
    let report = run_in(&package, "cargo test --quiet --all-features --doc");
    assert!(report.contains(&format!("ok. {} passed", listings(&guides, "rust").len())), "{report}");
}

fn check_template_and_tutorial(release: &Path) {
    let package = release.join("core/examples/tip");
    // The tutorial has its reader point the dependencies at Labcade, and later rename the package.
    run_in(&package, r#"sed -i "s|path = \"|&$today/core/examples/tip/|" Cargo.toml"#);
    // A binary would overwrite the one that the test of today's template runs, so `main` is checked as an example.
    run_in(&package, "mv src/main.rs examples");
    run_in(&package, "cargo check --quiet --examples --features page; cargo test --quiet --test words");
    run_in(
        &package,
        r#"source "$today/core/hosts/cross.sh"; cross thumbv6m-none-eabi check --example pico --features pico"#,
    );

    let tutorial = read(release, "docs/your-own-program.md");
    let [program, test, main] = listings(&tutorial, "rust").try_into().unwrap();
    fs::write(package.join("src/lib.rs"), program).unwrap();
    fs::write(package.join("tests/words.rs"), test).unwrap();
    fs::write(package.join("examples/main.rs"), main).unwrap();
    run_in(&package, r#"sed -i 's/^name = "tip"/name = "lights"/' Cargo.toml"#);
    run_in(&package, "cargo check --quiet --example main; cargo test --quiet --test words");
}

fn check_c_and_python(release: &Path) {
    run_in(release, r#""$today/tests/hosts/c.sh" "$PWD/sdl" "$PWD/core/hosts/sdl/main.c""#);

    let hosts = read(release, "docs/hosts.md");
    let [script] = listings(&hosts, "python").try_into().unwrap();
    fs::write(release.join("listing.py"), script).unwrap();
    run_in(checkout(), "cargo rustc --quiet --locked -p labcade-ffi --profile small --crate-type cdylib");
    assert_eq!(run_in(release, r#"ln -s "$CARGO_TARGET_DIR" target; python3 listing.py"#), "105000\n");
}

/// Runs a line of Bash in which `$today` is this checkout, whose builds it shares.
#[track_caller]
fn run_in(folder: &Path, line: &str) -> String {
    let setup = r#"today=$PWD; export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$today/target}"#;
    let run = shell(&format!("{setup}; cd '{}'; {line}", folder.display()), "");
    assert_eq!(run.status, Some(0), "{line}\n{}{}", run.out, run.err);
    run.out
}

fn read(release: &Path, page: &str) -> String {
    fs::read_to_string(release.join(page)).unwrap()
}

fn listings<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}
