//! x
#![no_std]
pub mod rules;
