//! The examples at the end of each `--help`. A test parses every one.

pub const MENU: &str = "Examples:
  labcade
  labcade key --daily
  labcade play rally-match-42 --text
  labcade pay timesheet.xlsx --by-name
  labcade tax --income 86400 --year 2025";

pub const RALLY: &str = "Examples:
  labcade rally --size 9 --seed 42
  labcade rally --endurance --round 5 --odds";

pub const KEY: &str = "Examples:
  labcade key --level hard
  labcade key --holes 20 --seed 7 --solve";

pub const PLAY: &str = "Examples:
  labcade play key-hard-4242";

pub const PAY: &str = "Examples:
  labcade pay timesheet.csv --format json
  labcade pay hours.xlsx --hours --rate 22.50 --by-name
  labcade pay roster.csv --overtime 44 --month 2026-12 --by-name
  labcade pay december.xlsx --all-sheets --working
  labcade pay timesheet.csv --column Tips=extra --skip Status=Cancelled --strict";

pub const TAX: &str = "Examples:
  labcade tax --income 86400 --relief 1000 --relief 17280 --year 2025
  labcade tax people.csv --schedule bands.csv --format csv";

pub const REPLAY: &str = "Examples:
  labcade replay script.txt --start tax --png screen.png
  labcade replay - --screen 240x240 --controls buttons --words";

pub const COMPLETIONS: &str = "Examples:
  labcade completions bash > ~/.local/share/bash-completion/completions/labcade
  labcade completions fish > ~/.config/fish/completions/labcade.fish";

pub const MAN: &str = "Examples:
  labcade man | man -l -
  labcade man --into ~/.local/share/man/man1";
