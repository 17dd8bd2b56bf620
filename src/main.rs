//! The `sumsmith` program.

fn main() -> std::process::ExitCode {
    sumsmith::run_command_line()
}
