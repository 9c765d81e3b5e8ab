//! The real size-19 Rally screen, drawn by our renderer, `embedded-graphics` and SDL2, beside a plain fill.
//!
//! The peers get a ready list of shapes and prepared images, while our time
//! includes laying the screen out and formatting its text.

mod graphics;
mod scene;
mod sdl;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use labcade_core::rules::rally::{Column, Size};
use labcade_core::{App, Course, Input, Program, Region};

const ROUNDS: usize = 61;
const FRAMES_PER_ROUND: u32 = 50;
/// The target against `embedded-graphics`, which is missed: see `docs/performance.md`.
const GRAPHICS_TARGET: f64 = 2.0;

type Renderer<'a> = (&'a str, &'a mut dyn FnMut(&mut [u32]));

fn main() -> Result<(), Box<dyn Error>> {
    let mut app = App::new(0);
    app.open(Program::Rally);
    app.change(|rally: &mut labcade_core::programs::Rally| {
        Course::Dealt(Size::MAX).start(rally, 7, Column::new(10, Size::MAX).ok())
    });
    compare("size-19 Rally, before the race", &app)?;
    app.input(Input::Enter);
    app.advance(u32::MAX);
    compare("size-19 Rally, with the result and the odds", &app)
}

fn compare(title: &str, app: &App) -> Result<(), Box<dyn Error>> {
    let scene = scene::of(app);
    let mut pixels: Vec<u32> = vec![0; Region::SCREEN.pixel_count()];
    let expected = app.draw(Region::SCREEN, &mut pixels)?.to_vec();
    let graphics = graphics::Prepared::new(&scene);
    let sdl = sdl::Prepared::new(&scene, &mut pixels)?;

    let mut renderers: [Renderer<'_>; 4] = [
        ("plain fill", &mut |pixels| pixels.fill(black_box(0x10_1429))),
        ("labcade", &mut |pixels| assert!(black_box(app).draw(Region::SCREEN, pixels).is_ok())),
        ("embedded-graphics", &mut |pixels| graphics.draw(pixels)),
        ("SDL2 software renderer", &mut |pixels| sdl.draw(pixels)),
    ];
    for (name, draw) in &mut renderers[1..] {
        pixels.fill(0);
        draw(&mut pixels);
        // SDL sets the unused top byte.
        assert!(
            pixels.iter().map(|pixel| pixel & 0xff_ffff).eq(expected.iter().copied()),
            "{name} drew other pixels"
        );
    }

    // Taking turns spreads any noise from the machine over all four.
    let mut rounds: [Vec<f64>; 4] = Default::default();
    for _ in 0..ROUNDS {
        for ((_, draw), times) in renderers.iter_mut().zip(&mut rounds) {
            let start = Instant::now();
            (0..FRAMES_PER_ROUND).for_each(|_| draw(black_box(&mut pixels)));
            times.push(start.elapsed().as_secs_f64() * 1e6 / f64::from(FRAMES_PER_ROUND));
        }
    }
    println!("{title}");
    let [fill, ours, graphics, _] = &rounds;
    for ((name, _), times) in renderers.iter().zip(&rounds) {
        let micros = median(times.clone());
        let fills = median_ratio(times, fill);
        let slowness = median_ratio(times, ours);
        println!("  {name:<24}{micros:>8.1} µs {fills:>7.2} fills {slowness:>7.2} × ours");
    }
    let ratio = median_ratio(graphics, ours);
    if ratio < GRAPHICS_TARGET {
        println!("  MISS: {ratio:.2} × embedded-graphics' speed, for a target of {GRAPHICS_TARGET}");
    }
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Dividing round by round cancels changes in the machine's speed during the run.
fn median_ratio(times: &[f64], others: &[f64]) -> f64 {
    median(times.iter().zip(others).map(|(time, other)| time / other).collect())
}
