//! Arguments in, exit status out.

fn main() -> std::process::ExitCode {
    dicelab::run(std::env::args_os())
}
