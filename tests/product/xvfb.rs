//! A private X server with a private data directory, and real windows on it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{command, replayed, replayed_png, run};

/// A window has a date, so a replay that is to match it needs the same one.
const DATE: &str = "--date 2026-12-26";

/// Waits for something that should happen at once. The patience is for a busy machine.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    for _ in 0..600 {
        if has_happened() {
            return;
        }
        sleep(Duration::from_millis(30));
    }
    panic!("this never happened: {what}");
}

/// A process that is killed with this value.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    _server: Process,
    display: String,
    pub data: tempfile::TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let options = ["-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb")
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: Process(server), display: format!(":{number}"), data: tempfile::tempdir().unwrap() }
    }

    pub fn save_path(&self) -> PathBuf {
        self.data.path().join("labcade/labcade.save")
    }

    pub fn labcade(&self, arguments: &str) -> Command {
        let mut command = command(&format!("{arguments} {DATE}"));
        command
            .env("DISPLAY", &self.display)
            .env("XDG_DATA_HOME", self.data.path())
            .env("XMODIFIERS", "@im=ibus");
        command
    }

    /// With the panel's pixels, at twice the screen's size unless the arguments give a scale.
    pub fn open(&self, arguments: &str) -> Window<'_> {
        let scale = if arguments.contains("--scale") { "" } else { "--scale 2" };
        self.open_by(&mut self.labcade(&format!("{arguments} {scale} --pixels")))
    }

    /// Opens an outsider's app, at twice the screen's size.
    pub fn open_other(&self, command: &mut Command) -> Window<'_> {
        command.envs(self.labcade("").get_envs().filter_map(|(name, value)| Some((name, value?))));
        self.open_by(command.args(["--scale", "2", "--pixels"]))
    }

    /// Opens the program through another, such as `nohup`, which takes its command after these words.
    pub fn open_through(&self, words: &str, arguments: &str) -> Window<'_> {
        let (labcade, (program, words)) =
            (self.labcade(arguments), words.split_once(' ').unwrap_or((words, "")));
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).arg(labcade.get_program()).args(labcade.get_args());
        command.envs(labcade.get_envs().filter_map(|(name, value)| Some((name, value?))));
        self.open_by(command.args(["--scale", "2", "--pixels"]).stdout(Stdio::null()))
    }

    /// Opens the program in a compositor, which fills the whole display, so its picture is the root window's.
    pub fn open_on_wayland(&self, arguments: &str) -> (Process, Window<'_>) {
        let options = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --width=1400 --height=1100 \
                       --no-config --socket=wayland";
        let mut weston = Command::new("weston");
        weston
            .args(options.split(' '))
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.data.path());
        let compositor = Process(weston.stderr(Stdio::null()).spawn().expect("weston"));
        eventually("the compositor listens", || self.data.path().join("wayland").exists());
        let mut command = self.labcade(arguments);
        command
            .env_remove("DISPLAY")
            .env("WAYLAND_DISPLAY", "wayland")
            .env("XDG_RUNTIME_DIR", self.data.path());
        let child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
        (compositor, Window { desktop: self, process: Process(child), id: "root".into(), scale: 2 })
    }

    pub fn open_by(&self, command: &mut Command) -> Window<'_> {
        static WINDOWS: AtomicU32 = AtomicU32::new(0);
        let title = format!("Ana Lim 2400{}", WINDOWS.fetch_add(1, Ordering::Relaxed));
        let child =
            command.args(["--title", &title]).stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut window = Window { desktop: self, process: Process(child), id: String::new(), scale: 2 };
        eventually("the window opens", || {
            window.id = self
                .tool("xdotool", &["search", "--onlyvisible", "--name", &format!("^{title}$")])
                .trim()
                .to_owned();
            !window.id.is_empty()
        });
        window.focus();
        window
    }

    /// Puts `text` on the clipboard, for as long as the result lives.
    pub fn copy(&self, text: &str) -> Process {
        let mut command = Command::new("xclip");
        command.args(["-quiet", "-selection", "clipboard"]).env("DISPLAY", &self.display);
        let mut owner = Process(command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().expect("xclip"));
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        eventually("the clipboard takes the text", || self.clipboard() == text);
        owner
    }

    pub fn clipboard(&self) -> String {
        self.tool("xclip", &["-out", "-selection", "clipboard"])
    }

    pub fn tool(&self, name: &str, arguments: &[&str]) -> String {
        run(Command::new(name).args(arguments).env("DISPLAY", &self.display), "").out
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    pub id: String,
    pub scale: usize,
}

impl Window<'_> {
    pub fn focus(&self) {
        self.desktop.tool("xdotool", &["windowraise", &self.id, "windowfocus", "--sync", &self.id]);
    }

    /// Taps keys, by their X names, 12 ms apart.
    pub fn press(&self, keys: &str) -> &Self {
        self.desktop
            .tool("xdotool", &[vec!["key", "--delay", "12"], keys.split_whitespace().collect()].concat());
        self
    }

    /// Clicks at a pixel of the screen, with no pause between a press and its release or the next press.
    pub fn click(&self, button: &str, x: usize, y: usize, times: usize) -> &Self {
        let [x, y, times] = [x * self.scale, y * self.scale, times].map(|number| number.to_string());
        let arguments =
            ["mousemove", "--window", &self.id, &x, &y, "click", "--repeat", &times, "--delay", "0", button];
        self.desktop.tool("xdotool", &arguments);
        self
    }

    /// Does `meanwhile` with the program stopped, so that it finds all the events at once.
    pub fn stalled(&self, meanwhile: impl FnOnce()) {
        self.signal("STOP");
        meanwhile();
        self.signal("CONT");
    }

    pub fn signal(&self, name: &str) {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.process.0.id())]), "").ok();
    }

    /// The sum, over all its threads, of a number in the kernel's status of the program.
    pub fn status_sum(&self, name: &str) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap().flatten();
        let statuses: String =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("status"))).collect();
        let values = statuses.lines().filter_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1));
        values.map(|value| value.parse::<u64>().unwrap()).sum()
    }

    pub fn resize(&self, width: &str, height: &str) {
        let arguments = ["windowmove", &self.id, "0", "0", "windowsize", "--sync", &self.id, width, height];
        self.desktop.tool("xdotool", &arguments);
    }

    #[track_caller]
    pub fn has_title_ending(&self, words: &str) -> &Self {
        eventually(&format!("the title ends in {words}"), || {
            self.desktop.tool("xdotool", &["getwindowname", &self.id]).trim_end().ends_with(words)
        });
        self
    }

    pub fn types(&self, text: &str) -> &Self {
        self.desktop.tool("xdotool", &["type", "--delay", "12", "--", text]);
        self
    }

    /// Waits until the window's pixels are exactly those of a replay, enlarged.
    #[track_caller]
    pub fn shows(&self, arguments: &str, script: &str) -> &Self {
        let expected = replayed(&format!("{arguments} {DATE}"), script);
        eventually(&format!("the window shows {arguments} {script}"), || {
            self.hash().as_ref() == Some(&expected)
        });
        self
    }

    /// Waits until the window's pixels are exactly those of a replay's PNG, for which the arguments give a scale.
    #[track_caller]
    pub fn shows_png(&self, arguments: &str, script: &str) -> &Self {
        let (_, expected) = replayed_png(&format!("{arguments} {DATE}"), script);
        eventually(&format!("the window shows {arguments} {script}"), || self.rgb() == expected);
        self
    }

    fn rgb(&self) -> Vec<u8> {
        let mut import = Command::new("import");
        import.args(["-silent", "-window", &self.id, "-depth", "8", "rgb:-"]);
        import.env("DISPLAY", &self.desktop.display).output().expect("import").stdout
    }

    /// `None` unless each of the screen's pixels is a block of one colour.
    pub fn hash(&self) -> Option<String> {
        let (scale, width) = (self.scale, 320 * self.scale);
        let rgb = self.rgb();
        let pixel = |x: usize, y: usize| rgb.as_chunks::<3>().0.get(y * width + x).copied();
        let block = |index: usize| {
            let (x, y) = (index % 320 * scale, index / 320 * scale);
            pixel(x, y).filter(|&corner| pixel(x + scale - 1, y + scale - 1) == Some(corner))
        };
        let screen: Vec<_> = (0..320 * 240).map(block).collect::<Option<_>>()?;
        Some(format!("{:08x}", crc32fast::hash(screen.as_flattened())))
    }

    /// Waits for the program to end by itself, and gives its status and standard error.
    pub fn ends(mut self) -> (Option<i32>, String) {
        let child = &mut self.process.0;
        eventually("the program ends", || child.try_wait().unwrap().is_some());
        let mut errors = String::new();
        child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (child.wait().unwrap().code(), errors)
    }
}
