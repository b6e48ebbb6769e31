//! The `scanmax` command.

fn main() -> std::process::ExitCode {
    scanmax_cli::main(std::env::args_os())
}
