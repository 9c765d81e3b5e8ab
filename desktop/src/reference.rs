//! Shell completions and man pages, made from the arguments so that they cannot fall behind.

use std::io::Write;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Args;
use crate::failure::{Failure, Result};

pub fn print_completions(shell: Shell, out: &mut dyn Write) -> Result<()> {
    // `generate` panics if a write fails, so it writes to a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "labcade", &mut script);
    Ok(out.write_all(&script)?)
}

pub fn print_man_page(out: &mut dyn Write) -> Result<()> {
    Ok(clap_mangen::Man::new(Args::command().disable_help_subcommand(true)).render(out)?)
}

/// Writes `labcade.1`, and a page for each command.
pub fn write_man_pages(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Args::command().propagate_version(true), folder))
        .map_err(|error| Failure::of(folder.display(), error))
}
