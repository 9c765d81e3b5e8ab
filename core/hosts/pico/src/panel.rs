//! The ST7789 panel. `mipidsi` sends its commands, and DMA its pixels.

use embassy_futures::join::join;
use embassy_rp::gpio::Output;
use embassy_rp::peripherals::SPI1;
use embassy_rp::spi::{self, Async, Spi};
use embassy_time::Delay;
use embedded_hal_bus::spi::ExclusiveDevice;
use labcade_core::{App, Programs, Region};
use mipidsi::dcs::{InterfaceExt, SetColumnAddress, SetPageAddress, WriteMemoryStart};
use mipidsi::interface::{Interface, SpiInterface};
use mipidsi::models::ST7789;
use mipidsi::options::{ColorInversion, Orientation, Rotation};

pub const SIDE: u16 = 240;
const CANNOT_FAIL: &str = "the pins and the bus have no errors";

/// Twenty rows of RGB565, with the high byte first. The core reads its layout again for each strip.
type Strip = [[u8; 2]; 20 * SIDE as usize];
type Bus = Spi<'static, SPI1, Async>;

pub struct Pins {
    pub is_data: Output<'static>,
    pub select: Output<'static>,
    pub reset: Output<'static>,
}

pub struct Panel {
    bus: Bus,
    pins: Pins,
}

/// Runs the bus at half of the ST7789's top speed.
pub fn spi_config() -> spi::Config {
    let mut config = spi::Config::default();
    config.frequency = 31_250_000;
    config
}

impl Panel {
    pub fn start(mut bus: Bus, mut pins: Pins) -> Self {
        mipidsi::Builder::new(ST7789, commands(&mut bus, &mut pins.select, &mut pins.is_data))
            .reset_pin(&mut pins.reset)
            .display_size(SIDE, SIDE)
            .invert_colors(ColorInversion::Inverted)
            // This rotation puts the joystick on the left, and needs no offset into the chip's 320 rows.
            .orientation(Orientation::new().rotate(Rotation::Deg90))
            .init(&mut Delay)
            .map_err(drop)
            .expect(CANNOT_FAIL);
        Self { bus, pins }
    }

    /// Draws each strip while the one before it is being sent.
    pub async fn draw_changes(&mut self, app: &mut App<impl Programs>) {
        let mut strips: [Strip; 2] = [[[0; 2]; _]; 2];
        let [mut sending, mut drawing] = strips.each_mut();
        let mut next = draw_next(app, sending);
        while let Some(region) = next {
            let sent = self.send(region, sending[..region.pixel_count()].as_flattened());
            let ((), drawn) = join(sent, async { draw_next(app, drawing) }).await;
            next = drawn;
            core::mem::swap(&mut sending, &mut drawing);
        }
    }

    async fn send(&mut self, region: Region, pixels: &[u8]) {
        self.aim_at(region);
        self.pins.is_data.set_high();
        self.pins.select.set_low();
        self.bus.write(pixels).await.expect(CANNOT_FAIL);
        self.pins.select.set_high();
    }

    fn aim_at(&mut self, Region { x, y, width, height }: Region) {
        let mut panel = commands(&mut self.bus, &mut self.pins.select, &mut self.pins.is_data);
        panel
            .write_command(SetColumnAddress::new(x, x + width - 1))
            .and_then(|()| panel.write_command(SetPageAddress::new(y, y + height - 1)))
            .and_then(|()| panel.write_command(WriteMemoryStart))
            .map_err(drop)
            .expect(CANNOT_FAIL);
    }
}

/// The interface for commands. It sends no pixels, so it needs no buffer.
fn commands(
    bus: &mut Bus,
    select: &mut Output<'static>,
    is_data: &mut Output<'static>,
) -> impl Interface<Word = u8> {
    SpiInterface::new(ExclusiveDevice::new_no_delay(bus, select).expect(CANNOT_FAIL), is_data, &mut [])
}

fn draw_next(app: &mut App<impl Programs>, strip: &mut Strip) -> Option<Region> {
    let region = app.take_change(strip.len())?;
    app.draw(region, strip).expect("the region was cut to fit the strip");
    Some(region)
}
