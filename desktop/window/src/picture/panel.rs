//! A panel's own pixels, enlarged.

use labcade_core::{App, Programs, Region};

use super::canvas::Canvas;
use super::grid::Grid;

pub fn draw(app: &App<impl Programs>, region: Region, grid: Grid, mut canvas: Canvas<'_>) {
    let mut pixels = vec![0_u32; region.pixel_count()];
    let drawn = app.draw(region, &mut pixels).expect("a change is on the screen, and the buffer fits it");
    for (y, row) in (region.y..).zip(drawn.chunks_exact(region.width.into())) {
        let mut x = region.x;
        for run in row.chunk_by(u32::eq) {
            let width = run.len() as u16;
            canvas.fill(grid.area_of(Region { x, y, width, height: 1 }), run[0]);
            x += width;
        }
    }
}
