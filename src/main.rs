//! The `sumsmith` program.

fn main() -> std::process::ExitCode {
    sumsmith::cli::main()
}
