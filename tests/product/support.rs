use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const LABCADE: &str = env!("CARGO_BIN_EXE_labcade");

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The product, run from the top of the checkout, with no display.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(LABCADE);
    command.args(arguments.split_whitespace()).current_dir(checkout());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub fn labcade(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), input)
}

/// Checks that a call asks about `cause` and offers `answer`, and then runs it with that answer.
#[track_caller]
pub fn answered(arguments: &str, input: impl AsRef<[u8]>, cause: &str, answer: &str) -> Run {
    labcade(arguments, &input).asks(cause).noting(answer);
    run(command(arguments).args(words(answer)), input)
}

/// Splits at spaces, except between double quotes.
pub fn words(text: &str) -> Vec<&str> {
    let parts = text.split('"').zip([false, true].into_iter().cycle());
    parts
        .flat_map(|(part, is_quoted)| if is_quoted { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may end without reading it all.
    let writer = std::thread::spawn(move || stdin.write_all(&input).is_ok());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Standard output, after checking that the run finished.
    #[track_caller]
    pub fn ok(&self) -> &str {
        assert_eq!(self.status, Some(0), "{self:?}");
        &self.out
    }

    #[track_caller]
    pub fn noting(&self, words: &str) -> &Self {
        assert!(self.err.contains(words), "{words:?} is not in {self:?}");
        self
    }

    /// Checks that the run ended in questions that have these words, and in no result.
    #[track_caller]
    pub fn asks(&self, words: &str) -> &Self {
        self.refused(1, words);
        self
    }

    /// The last amount on each line of CSV: the pay or the tax.
    #[track_caller]
    pub fn results(&self) -> Vec<&str> {
        self.records().iter().map(|record| record.rsplit(',').next().unwrap()).collect()
    }

    #[track_caller]
    pub fn refused(&self, status: i32, words: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), ""), "{self:?}");
        assert!(
            !self.err.contains(|character: char| character.is_control() && character != '\n'),
            "{self:?}"
        );
        self.noting(words);
    }

    /// The lines of CSV below the header.
    #[track_caller]
    pub fn records(&self) -> Vec<&str> {
        self.ok().lines().skip(1).collect()
    }
}

/// A file that is deleted with this value.
pub struct TempFile(tempfile::TempDir);

impl TempFile {
    pub fn holding(contents: impl AsRef<[u8]>) -> Self {
        let file = Self(tempfile::tempdir().unwrap());
        std::fs::write(file.path(), contents).unwrap();
        file
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("file")
    }

    /// Runs the product with this file as its last argument.
    pub fn after(&self, arguments: &str, input: &str) -> Run {
        run(command(arguments).arg(self.path()), input)
    }
}

/// The hash of the last screen of a script.
pub fn replayed(arguments: &str, script: &str) -> String {
    labcade(&format!("replay - {arguments}"), script).ok().strip_prefix("frame ").unwrap().trim().to_owned()
}

/// What a replay prints, and the red, green and blue bytes of its PNG.
pub fn replayed_png(arguments: &str, script: &str) -> (String, Vec<u8>) {
    let file = TempFile::holding("");
    let printed = file.after(&format!("replay - {arguments} --png"), script).ok().to_owned();
    let png = std::io::Cursor::new(std::fs::read(file.path()).unwrap());
    let mut reader = png::Decoder::new(png).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgb).unwrap();
    (printed, rgb)
}

/// The letters of a shortest route across the field that `key` deals with these arguments.
pub fn route(arguments: &str) -> String {
    labcade(&format!("key --solve {arguments}"), "").ok().split_whitespace().last().unwrap().to_owned()
}
