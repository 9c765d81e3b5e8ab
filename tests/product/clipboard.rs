//! Copying and pasting between a real window and another program.

use crate::saving::await_save;
use crate::support::route;
use crate::xvfb::Desktop;

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and xclip"]
fn a_form_takes_one_cell_at_a_time_and_gives_its_working() {
    let desktop = Desktop::start();
    let window = desktop.open("tax");
    window.press("ctrl+v").has_title_ending("Not pasted: the clipboard holds no text");
    let _name = desktop.copy("Zoë");
    window.press("ctrl+v Down 7").shows("--start tax", r#""Zoë" down "7""#);
    let _row = desktop.copy("12\t34");
    window.press("ctrl+v").has_title_ending("Not pasted: the text has more than one line or cell");
    let _cell = desktop.copy("50,000.00\r\n");
    window.press("shift+Insert Down").shows("--start tax", r#""Zoë" down "50,000.00" down"#);
    await_save(&desktop, window.press("ctrl+c").has_title_ending("Copied the working"));
    let working = desktop.clipboard();
    assert!(working.contains("Zoë") && working.contains("7,500.00"), "{working}");
    window
        .press("x ctrl+c")
        .has_title_ending("Correct this first: Deductions: not an amount such as 1,234.50");
    assert_eq!(desktop.clipboard(), working);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and xclip"]
fn a_game_gives_its_code_and_then_its_result_and_a_pasted_code_opens_it() {
    let desktop = Desktop::start();
    let window = desktop.open("");
    window.press("ctrl+c").has_title_ending("Not copied: this screen has no code, result or working");
    let _link = desktop.copy("index.html?code=key-easy-42");
    window.press("ctrl+v ctrl+c").has_title_ending("Copied the code");
    assert_eq!(desktop.clipboard(), "key-easy-42");
    window.types(&route("--level easy --seed 42")).press("ctrl+Insert").has_title_ending("Copied the result");
    assert!(desktop.clipboard().starts_with("Labcade key-easy-42\nFound the key"));
}
