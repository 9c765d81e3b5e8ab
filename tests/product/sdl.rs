//! The SDL host's save file.

use std::fs;
use std::process::Command;

use crate::support::{checkout, run};

#[test]
#[ignore = "needs a C compiler with ASan, and SDL2"]
fn a_save_that_cannot_be_read_is_not_taken_for_a_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let (host, save) = (folder.path().join("host"), folder.path().join("save"));
    let build = format!(
        "tests/hosts/c.sh '{}' core/hosts/sdl/main.c tests/hosts/sdl_driver.c -Wl,--wrap=SDL_WaitEventTimeout \
         -Wl,--wrap=SDL_RenderPresent,--wrap=labcade_input,--wrap=labcade_pointer",
        host.display()
    );
    run(Command::new("bash").args(["-c", &build]).current_dir(checkout()), "").ok();
    // A folder can be opened, and then fails to be read.
    fs::create_dir(&save).unwrap();
    let mut command = Command::new(host);
    command.arg(&save).env("SDL_VIDEODRIVER", "dummy").env("SDL_RENDER_DRIVER", "software");
    run(&mut command, "i 49\n").noting("nothing will be saved").ok();
    assert!(save.is_dir());
}
