//! Labcade's five programs on a Pico.

#![no_std]
#![no_main]

labcade_pico::main!(labcade_core::programs::All);
