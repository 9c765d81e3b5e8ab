//! Signals that end the program, put off until it has saved.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::signal;

const ENDING: &[c_int] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

/// The number of the signal that has come, or 0.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::default();
        for &signal in ENDING {
            #[cfg(unix)]
            if is_ignored(signal) {
                continue;
            }
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub fn caught(&self) -> Option<c_int> {
        Some(self.0.load(Ordering::SeqCst) as c_int).filter(|&signal| signal != 0)
    }

    /// Dies of the signal, if one has come, since that is what tells a shell to stop its script too.
    pub fn obey(self) -> io::Result<()> {
        self.caught().map_or(Ok(()), signal_hook::low_level::emulate_default_handler)
    }
}

/// Whether the signal is ignored already, as under `nohup`, where the window must outlive its terminal.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`. With a null new action, the call only reads the present action.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
