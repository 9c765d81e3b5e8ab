//! The program as the wasm module of a web page: `./build.sh web`.

#![no_std]

labcade_calls::export!(tip::Tip);
