//! Compiles the five programs outside their crate, where they can reach only what anyone's program can.

#![no_std]

#[expect(dead_code, reason = "only the app calls what the programs offer their host")]
#[path = "../../src/programs/mod.rs"]
pub mod programs;
