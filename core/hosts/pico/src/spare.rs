//! The parts of the chip that the host leaves to an outsider.

use embassy_rp::{Peri, peripherals};

/// Makes `Spare`, and `take_spare!` to fill it. A function could not take part of the board and leave the rest.
macro_rules! spare {
    ($($name:ident)*) => {
        /// The pins and peripherals that the host does not use, by their names in [`embassy_rp::Peripherals`].
        ///
        /// Pins 23 to 25 and 29 are inside the board, and 25 is the LED except on a Pico W. The ADC reads pins 26 to 29.
        /// There is no DMA channel, as the host has their one interrupt.
        #[allow(non_snake_case)]
        #[non_exhaustive]
        pub struct Spare {
            $(pub $name: Peri<'static, peripherals::$name>,)*
        }

        macro_rules! take_spare {
            ($board:ident) => {
                $crate::Spare { $($name: $board.$name,)* }
            };
        }
    };
}

spare! {
    PIN_0 PIN_1 PIN_4 PIN_5 PIN_6 PIN_7 PIN_14 PIN_22 PIN_23 PIN_24 PIN_25 PIN_26 PIN_27 PIN_28 PIN_29
    ADC ADC_TEMP_SENSOR I2C0 I2C1 SPI0 UART0 UART1 PIO0 PIO1 RTC USB WATCHDOG
    PWM_SLICE0 PWM_SLICE1 PWM_SLICE2 PWM_SLICE3 PWM_SLICE4 PWM_SLICE5 PWM_SLICE6 PWM_SLICE7
}
