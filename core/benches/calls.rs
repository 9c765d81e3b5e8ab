//! What each of a host's calls costs, on a new app and on one that has been used for long, in plain fills of the screen.
//!
//! The used app starts from the fullest save, and is then played at random, so no input has been tuned to.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use labcade_core::rules::Date;
use labcade_core::rules::rng::Pcg;
use labcade_core::{App, GameCode, Input, Pointer, Program, Region};

const FULLEST_SAVE: &[u8] = include_bytes!("../tests/saves/version-4/fullest.save");
const KEYS: [Input; 6] = [Input::Up, Input::Down, Input::Left, Input::Right, Input::Enter, Input::Char('7')];
const ROUNDS: u64 = 201;

/// A call on an app, with a generator for its arguments.
type Call<'a> = &'a dyn Fn(&mut App, &mut Pcg);

fn main() -> Result<(), Box<dyn Error>> {
    let mut apps = [App::new(1), App::new(2)];
    apps[1].load(FULLEST_SAVE)?;
    for app in &mut apps {
        app.set_date(Date::new(2027, 1, 2)?);
    }
    let mut rng = Pcg::seeded(3);
    for &program in Program::ALL {
        apps[1].open(program);
        (0..200).for_each(|_| press(&mut apps[1], &mut rng));
    }
    let theirs = saved(&apps[1]);
    let base = saved(&apps[0]);

    println!("{:<28}{:>20}{:>20}", "median; 99th percentile", "a new app", "a used app");
    report("start, and first frame", &apps, &|app, _| {
        *app = App::new(black_box(7));
        draw_changes(app);
    });
    for &program in Program::ALL {
        apps.iter_mut().for_each(|app| app.open(program));
        report_screen(program.title(), &apps);
    }
    report("save_stamp", &apps, &|app, _| _ = black_box(app.save_stamp()));
    report("save", &apps, &|app, _| _ = black_box(saved(app)));
    report("load", &apps, &|app, _| assert!(app.load(&theirs).is_ok()));
    report("load, from version 4", &apps, &|app, _| assert!(app.load(FULLEST_SAVE).is_ok()));
    report("merge", &apps, &|app, _| assert!(app.merge(&base, &theirs).is_ok()));
    report("import", &apps, &|app, _| assert!(app.import(&theirs).is_ok()));
    report("losses", &apps, &|app, _| _ = black_box(app.losses(&theirs).map(|lines| lines.to_string())));
    report("snapshot and restore", &apps, &|app, _| {
        let mut buffer = [0; App::SNAPSHOT_BYTES];
        assert!(app.snapshot(&mut buffer).is_ok_and(|snapshot| app.restore(snapshot).is_ok()));
    });
    for (start, end) in [("key-medium", ""), ("key-fog-1", ""), ("rally-19", ""), ("rally-endurance", "-r20")]
    {
        report(&format!("play {start}{end}"), &apps, &|app, rng| {
            let code = format!("{start}-{}{end}", rng.below(u32::MAX)).parse::<GameCode>();
            assert!(code.is_ok_and(|code| app.play(code).is_ok()));
        });
    }
    Ok(())
}

fn report_screen(title: &str, apps: &[App; 2]) {
    report(&format!("{title}: a key"), apps, &press);
    report(&format!("{title}: a tap"), apps, &|app, rng| {
        app.pointer(Pointer::Tap, rng.below(320) as u16, rng.below(240) as u16);
        draw_changes(app);
    });
    report(&format!("{title}: a frame"), apps, &|app, _| {
        app.invalidate();
        draw_changes(app);
    });
    report(&format!("{title}: the words"), apps, &|app, _| {
        app.words(|item| _ = black_box(item.text.to_string()))
    });
}

/// Each round times a plain fill beside the call, which cancels changes in the machine's speed.
fn report(name: &str, apps: &[App; 2], call: Call<'_>) {
    let mut screen: Vec<u32> = vec![0; Region::SCREEN.pixel_count()];
    print!("{name:<28}");
    for app in apps {
        let mut ratios: Vec<f64> = Vec::new();
        for round in 0..ROUNDS {
            let mut app = app.clone();
            let mut rng = Pcg::seeded(round);
            draw_changes(&mut app);
            let fill = seconds(|| black_box(&mut screen).fill(black_box(0x10_1429)));
            ratios.push(seconds(|| call(&mut app, &mut rng)) / fill);
        }
        ratios.sort_by(f64::total_cmp);
        print!("{:>12.1};{:>7.1}", ratios[ratios.len() / 2], ratios[ratios.len() * 99 / 100]);
    }
    println!();
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn press(app: &mut App, rng: &mut Pcg) {
    app.input(KEYS[rng.below(KEYS.len() as u32) as usize]);
    draw_changes(app);
}

fn draw_changes(app: &mut App) {
    let mut strip = [0_u16; 320 * 4];
    while let Some(region) = app.take_change(strip.len()) {
        black_box(app.draw(region, &mut strip)).ok();
    }
}

fn saved(app: &App) -> Vec<u8> {
    app.save(&mut [0; App::SAVE_BYTES]).map(<[u8]>::to_vec).unwrap_or_default()
}
