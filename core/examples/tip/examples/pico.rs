//! The program as the firmware of a Raspberry Pi Pico: `./build.sh pico`.

#![no_std]
#![no_main]

labcade_pico::main!(tip::Tip);
