//! The `labcade` command.

fn main() -> std::process::ExitCode {
    labcade_desktop::main()
}
