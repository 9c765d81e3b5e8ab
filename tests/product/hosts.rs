//! The C, browser and firmware hosts, through the scripts that build and drive them.

use std::fs;
use std::process::Command;
use std::sync::Mutex;

use labcade_core::{App, Input};

use crate::saving::await_save;
use crate::support::{LABCADE, Run, TempFile, checkout, replayed, run};
use crate::xvfb::Desktop;

/// The scripts build into shared folders, so they take turns.
static BUILDING: Mutex<()> = Mutex::new(());

pub fn shell(line: &str, input: &str) -> Run {
    let _turn = BUILDING.lock();
    run(Command::new("bash").args(["-ec", line]).env("LABCADE", LABCADE).current_dir(checkout()), input)
}

fn from_the_four_hosts(hash: &str) -> String {
    format!("c {hash}\nwasm {hash}\ncortex-m3 {hash}\ncortex-m0 {hash}\n")
}

#[test]
#[ignore = "needs SDL2, Chromium and QEMU"]
fn c_wasm_and_cortex_m_draw_every_screen_of_the_tour_like_replay() {
    let tour = include_str!("../hosts/tour.txt");
    for end in tour.match_indices("\n\n").map(|(end, _)| end).chain([tour.len()]) {
        assert_eq!(
            shell("tests/hosts.sh -", &tour[..end]).ok(),
            from_the_four_hosts(&replayed("", &tour[..end]))
        );
    }
}

#[test]
#[ignore = "needs Xvfb, SDL2, Chromium and QEMU"]
fn a_save_from_the_window_resumes_in_c_wasm_and_cortex_m() {
    let desktop = Desktop::start();
    let window = desktop.open("--seed 77");
    let played = r#"enter "9" enter left esc down down down enter "Ana" tab tab "80""#;
    window.press("Return 9 Return Left Escape Down Down Down Return").types("Ana\t\t80");
    await_save(&desktop, window.shows("--seed 77", played));
    drop(window);
    let save = desktop.save_path();
    for more in [r#"tab "0.5""#, "esc up up up enter enter wait 900"] {
        let resumed = shell(&format!("tests/hosts.sh - '{}'", save.display()), more);
        assert_eq!(resumed.ok(), from_the_four_hosts(&replayed("--seed 77", &format!("{played} {more}"))));
    }
}

#[test]
#[ignore = "needs a C compiler with ASan, and SDL2"]
fn the_c_boundary_does_its_sums_and_refuses_bad_calls() {
    let program = TempFile::holding("");
    let line = format!("tests/hosts/c.sh '{0}' tests/hosts/boundary.c; '{0}'", program.path().display());
    assert_eq!(shell(&line, "").ok(), "the boundary holds\n");
}

/// Runs a line of Bash in a copy of somebody else's CMake project, in which `configure` sets that project up.
fn in_outside_project(line: &str) -> String {
    let setup = r#"
        source tests/hosts/tools.sh
        need_c_tools
        top=$PWD
        cp -r tests/hosts/outside "$scratch"
        cd "$scratch/outside"
        configure() { cmake -B build -DLABCADE="$top" -DLABCADE_TARGET_DIR="$build" "$@" >&2; }"#;
    shell(&format!("{setup}\n{line}"), "").ok().to_owned()
}

#[test]
#[ignore = "needs CMake and pkg-config"]
fn another_project_links_the_library_by_its_cmake_target_and_by_pkg_config() {
    let line = r#"
        configure -DSOURCE=tax.c -DCMAKE_INSTALL_LIBDIR=lib
        cmake --build build >&2
        build/outside
        cmake --install build --prefix installed >&2
        export PKG_CONFIG_PATH=$PWD/installed/lib/pkgconfig
        cc tax.c $(pkg-config --cflags --libs labcade) -o tax
        ./tax
        pkg-config --modversion labcade
        stat -c %s build/outside tax"#;
    let out = in_outside_project(line);
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines[..3], ["105000", "105000", env!("CARGO_PKG_VERSION")]);
    // A program that only does a sum links none of the app, which is ten times this size.
    for bytes in [lines[3], lines[4]] {
        assert!(bytes.parse::<u32>().unwrap() < 32_768, "{bytes} bytes");
    }
}

#[test]
#[ignore = "needs CMake, GCC for Arm and a Cortex-M target"]
fn c_firmware_for_a_cortex_m0_links_only_the_calls_that_it_makes() {
    let line = r#"
        rustup target add thumbv6m-none-eabi >&2
        configure -DSOURCE=firmware.c -DCMAKE_TOOLCHAIN_FILE=cortex-m0.cmake -DCMAKE_BUILD_TYPE=MinSizeRel \
            -DLABCADE_RUST_TARGET=thumbv6m-none-eabi
        cmake --build build >&2
        arm-none-eabi-size build/outside | awk 'NR == 2 { print $1 + $2 }'"#;
    let flash_bytes: u32 = in_outside_project(line).trim().parse().unwrap();
    println!("c_flash_bytes {flash_bytes}");
    assert!((100_000..=172_032).contains(&flash_bytes), "{flash_bytes} bytes");
}

#[test]
#[ignore = "needs Python"]
fn python_plays_saves_and_taxes_through_the_shared_library() {
    let line = r#"
        source tests/hosts/tools.sh
        need python3 python3
        cargo rustc --quiet --locked -p labcade-ffi --profile small --crate-type cdylib
        python3 tests/hosts/shared_library.py "$build/small/liblabcade.so""#;
    let hash = replayed("--seed 77", r#"enter "9" enter"#);
    assert_eq!(shell(line, "").ok(), format!("frame {hash}\ntax 16625\n"));
}

#[test]
#[ignore = "needs Chromium and Node.js"]
fn the_minimal_canvas_host_plays_reloads_and_resumes() {
    shell("source tests/hosts/tools.sh; need_browser; node tests/hosts/web_play.mjs \"$LABCADE\"", "").ok();
}

#[test]
#[ignore = "needs Chromium, Firefox and Node.js"]
fn the_page_passes_its_browser_tests() {
    shell(
        "source tests/hosts/tools.sh; need firefox-esr firefox-esr; need_browser; core/hosts/web/build.sh",
        "",
    )
    .ok();
    // These build nothing, so they need not hold up the other hosts.
    let line = "node --test --test-concurrency=2 tests/hosts/page/*.test.mjs >&2";
    run(Command::new("bash").args(["-ec", line]).env("LABCADE", LABCADE).current_dir(checkout()), "").ok();
}

#[test]
#[ignore = "needs QEMU"]
fn the_cortex_m0_lays_out_a_square_touch_screen_and_reads_it_out() {
    // The tax form, with 100 as its income.
    let commands = "z 240240\nk 2\nx\ni 1114112\ni 1114116\ne 3\n313030\nr\nf\nq\n";
    let answers = shell("tests/firmware/run.sh m0", commands);
    let hash = replayed("--start tax --screen 240x240 --controls touch", r#"down "100""#);
    assert!(answers.ok().contains("\ntext Tax: 15.00\n"));
    assert!(answers.ok().ends_with(&format!("frame {hash}\n")));
}

#[test]
#[ignore = "needs QEMU"]
fn the_cortex_m3_takes_a_paste_and_refuses_two_cells() {
    let commands = "x\ni 1114112\ni 1114116\ni 1114113\nv 310932\nv 313030\nr\nq\n";
    let answers = shell("tests/firmware/run.sh other-calls", commands);
    assert!(answers.ok().starts_with("refused\nset\n"));
    assert!(answers.ok().contains("\ntext Tax: 15.00\n"));
}

#[test]
#[ignore = "needs QEMU"]
fn the_cortex_m0_has_the_stack_to_merge_a_full_save_and_to_restore_a_snapshot() {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let saves = ["1", "4"].map(|version| {
        fs::read(checkout().join(format!("core/tests/saves/version-{version}.save"))).unwrap()
    });
    let mut app = App::new(0);
    app.load(&saves[1]).unwrap();
    app.input(Input::Help);
    let snapshot = hex(app.snapshot(&mut [0; App::SNAPSHOT_BYTES]).unwrap());
    let commands = format!("b {}\nl {}\nR {snapshot}\nS\nq\n", hex(&saves[0]), hex(&saves[1]));
    assert_eq!(
        shell("tests/firmware/run.sh m0", &commands).ok(),
        format!("loaded\nloaded\nloaded\nsnapshot {snapshot}\n")
    );
}

#[test]
#[ignore = "needs QEMU"]
fn the_cortex_m0_deals_the_same_daily_game() {
    let (code, route) = ("key-daily-2026-12-27", crate::support::route("--daily --date 2026-12-27"));
    let hex: String = code.bytes().map(|byte| format!("{byte:02x}")).collect();
    let moves: String = route.bytes().map(|letter| format!("i {letter}\n")).collect();
    let answers = shell("tests/firmware/run.sh m0", &format!("d 20261227\ng {hex}\n{moves}u\nq\n"));
    let lines = format!("{code}\nLabcade {code}\nFound the key on move {}, unaided\n", route.len());
    assert!(answers.ok().starts_with(&lines) && answers.ok().ends_with("🔑\nStreak: 1\n"), "{answers:?}");
}

#[test]
#[ignore = "needs a Cortex-M target and Node.js"]
fn the_pico_draws_every_program_like_replay_and_outlives_a_power_cut() {
    let mut script = String::new();
    for more in [
        "enter enter right enter wait 500 ",
        "wait 5000 help esc esc down enter right down help ",
        "esc esc esc down enter right right ",
        "esc down enter enter enter right enter backspace ",
    ] {
        script += more;
        let hash = replayed("--screen 240x240 --controls buttons", &script);
        assert_eq!(shell("tests/pico.sh -", &script).ok(), format!("pico {hash}\n"));
    }
    shell("node --test tests/hosts/pico/pico.test.mjs >&2", "").ok();
}

/// Builds one of the Pico's examples, and runs a file of tests on its image.
fn test_pico_example(example: &str, tests: &str) {
    let line = format!(
        r#"
        source tests/hosts/tools.sh
        source core/hosts/cross.sh
        need_node
        cross thumbv6m-none-eabi build --manifest-path core/hosts/pico/Cargo.toml --release --target-dir target \
            --example {example}
        export PICO_IMAGE=$scratch/image.uf2
        python3 core/hosts/pico/uf2.py <target/thumbv6m-none-eabi/release/examples/{example} >"$PICO_IMAGE"
        node --test tests/hosts/pico/{tests} >&2"#
    );
    shell(&line, "").ok();
}

#[test]
#[ignore = "needs a Cortex-M target and Node.js"]
fn the_picos_wiring_reads_a_sensor_drives_a_pin_and_spares_the_flash() {
    test_pico_example("night_light", "wiring.test.mjs");
}

#[test]
#[ignore = "needs a Cortex-M target and Node.js"]
fn the_pico_keeps_a_save_that_is_longer_than_a_sector() {
    test_pico_example("long_save", "long_save.test.mjs");
}

#[test]
#[ignore = "needs a Cortex-M target"]
fn a_panic_planted_in_the_core_stops_the_firmware_from_linking() {
    let line = r#"
        source tests/hosts/tools.sh
        tar -c --exclude=target Cargo.toml core tests/firmware | tar -xC "$scratch"
        cd "$scratch/tests/firmware"
        source ../../core/hosts/cross.sh
        sed -i 's/self.0 = self.0.more(),/self.0 = [self.0.more(); 9][usize::from(self.0.count())],/' \
            ../../core/src/programs/squares.rs
        cross thumbv7m-none-eabi build --release --target-dir target"#;
    assert_ne!(shell(line, "").noting("undefined symbol: a_panic_is_reachable").status, Some(0));
}
