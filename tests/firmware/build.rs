//! Links with cortex-m-rt's script, which includes `memory.x`.

fn main() {
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=-Tlink.x");
    if cfg!(all(feature = "other-calls", not(feature = "microbit"))) {
        // A paste needs more stack than the micro:bit's RAM holds.
        println!("cargo::rustc-link-arg=--defsym=_stack_start=0x20008000");
    }
    println!("cargo::rerun-if-changed=memory.x");
}
