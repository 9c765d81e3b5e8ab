//! The examples in `--help`, the completions and the man pages.

use std::fs;
use std::process::Command;

use clap::{CommandFactory, Parser};
use labcade_desktop::__testing::Args;

use crate::support::{TempFile, command, labcade, run};

fn commands() -> Vec<String> {
    Args::command().get_subcommands().map(|command| command.get_name().to_owned()).collect()
}

#[test]
fn every_help_ends_in_examples_that_parse() {
    // Squares takes no argument of its own.
    for name in commands().into_iter().filter(|name| name != "squares").chain([String::new()]) {
        let help = labcade(&format!("{name} --help"), "");
        let (_, examples) = help.ok().split_once("\nExamples:\n").expect(&name);
        for example in examples.lines() {
            let call = example.split(['>', '|']).next().unwrap().trim();
            assert!(call.starts_with(format!("labcade {name}").trim()), "{example}");
            Args::try_parse_from(call.split(' ')).unwrap_or_else(|error| panic!("{example}: {error}"));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag_and_a_level() {
    let script = labcade("completions bash", "").ok().to_owned()
        + "COMP_WORDS=(labcade rally --end) COMP_CWORD=2; _labcade labcade --end rally; echo $COMPREPLY\n"
        + "COMP_WORDS=(labcade key --level h) COMP_CWORD=3; _labcade labcade h --level; echo $COMPREPLY";
    assert_eq!(run(&mut Command::new("bash"), script).ok(), "--endurance\nhard\n");
}

#[test]
fn each_command_has_a_man_page() {
    assert!(labcade("man", "").ok().contains(".TH labcade 1"));
    let folder = tempfile::tempdir().unwrap();
    run(command("man --into").arg(folder.path().join("man1")), "").ok();
    for name in commands() {
        let page = fs::read_to_string(folder.path().join(format!("man1/labcade-{name}.1"))).unwrap();
        assert!(page.contains(r"\-\-seed"), "{page}");
    }
    TempFile::holding("").after("man --into", "").refused(1, "file: ");
}
