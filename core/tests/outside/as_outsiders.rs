//! Compiles the five programs outside their crate, where they can reach only what anyone's program can.

#![no_std]

#[path = "../../src/programs/mod.rs"]
pub mod programs;
