fn main() -> std::process::ExitCode {
    labcade_window::main::<tip::Tip>(env!("CARGO_PKG_NAME"))
}
