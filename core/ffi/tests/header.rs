//! The committed header is what cbindgen makes of the source.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_committed_header_is_current() {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(package.join("cbindgen.toml")).unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(package.join("calls/src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut generated);

    let header = package.join("include/labcade.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&header, &generated).unwrap();
    }
    assert_eq!(fs::read_to_string(header).unwrap(), String::from_utf8(generated).unwrap());
}
