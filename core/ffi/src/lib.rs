//! Labcade's five programs as a C library and a wasm module.
//!
//! Build it with `cargo build -p labcade-ffi --profile small`.

#![no_std]

labcade_calls::export!(labcade_core::programs::All);
