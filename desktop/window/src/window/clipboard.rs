//! Copying and pasting through the system's clipboard.

use labcade_core::{App, Programs};

/// The clipboard is opened at its first use and stays open, since on X11 this process serves what was copied.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Copies the screen's working, result or code, and returns a remark on how the copy went.
    pub fn copy(&mut self, app: &App<impl Programs>) -> String {
        if let Some(problem) = app.problem() {
            return format!("Not copied. Correct this first: {problem}");
        }
        let working = app.report().map(|report| ("working", report.to_string()));
        let result = app.summary().map(|summary| ("result", summary.to_string()));
        let code = app.code().map(|code| ("code", code.to_string()));
        let Some((what, text)) = working.or(result).or(code) else {
            return "Not copied: this screen has no code, result or working".into();
        };
        match self.open().and_then(|clipboard| clipboard.set_text(text)) {
            Ok(()) => format!("Copied the {what}"),
            Err(error) => format!("Not copied: {}", cause(error)),
        }
    }

    /// The clipboard's text, or why there is none.
    pub fn text(&mut self) -> Result<String, String> {
        self.open().and_then(arboard::Clipboard::get_text).map_err(cause)
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

fn cause(error: arboard::Error) -> String {
    match error {
        arboard::Error::ContentNotAvailable => "the clipboard holds no text".into(),
        arboard::Error::Unknown { description } => format!("the clipboard cannot be reached ({description})"),
        _ => error.to_string(),
    }
}
