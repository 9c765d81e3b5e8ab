//! The committed header is what cbindgen makes of the source, and `export!` defines all that it declares.

use std::path::{Path, PathBuf};
use std::{env, fs};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// cbindgen expands no macros, so it reads a copy in which each function is declared as `export!` defines it.
fn sources_as_exported() -> PathBuf {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("calls");
    fs::create_dir_all(&copy).unwrap();
    for file in fs::read_dir(Path::new(PACKAGE).join("calls/src")).unwrap().map(Result::unwrap) {
        let source = fs::read_to_string(file.path())
            .unwrap()
            .replace("pub unsafe fn labcade_", "pub fn labcade_")
            .replace("pub fn labcade_", r#"#[no_mangle] pub extern "C" fn labcade_"#)
            .replace("-> Done", "-> LabcadeStatus");
        fs::write(copy.join(file.file_name()), source).unwrap();
    }
    copy
}

#[test]
fn the_committed_header_is_current() {
    let config = cbindgen::Config::from_file(Path::new(PACKAGE).join("cbindgen.toml")).unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(sources_as_exported().join("lib.rs"))
        .generate()
        .unwrap()
        .write(&mut generated);

    let header = Path::new(PACKAGE).join("include/labcade.h");
    if env::var_os("UPDATE_HEADER").is_some() {
        fs::write(&header, &generated).unwrap();
    }
    assert_eq!(fs::read_to_string(header).unwrap(), String::from_utf8(generated).unwrap());
}

#[test]
fn the_macro_exports_every_function_of_the_header() {
    let exported: Vec<&str> = include_str!("../calls/src/export.rs").split([' ', '<', '(']).collect();
    let declared: Vec<&str> = include_str!("../include/labcade.h")
        .split_whitespace()
        .filter_map(|word| Some(word.split_once('(')?.0))
        .filter(|name| name.starts_with("labcade_"))
        .collect();
    assert!(declared.contains(&"labcade_init"));
    for name in declared {
        assert!(exported.contains(&name), "{name}");
    }
}
