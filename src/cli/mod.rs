//! The command line: the only folder that touches files or the terminal.

mod check;
mod compose;
mod context;
mod each;
mod explain;
mod export;
mod failure;
mod files;
mod fonts;
mod input;
mod manual;
mod new;
mod output;
mod permute;
mod pipe;
mod play;
pub mod print;
mod reply;
mod search;
mod server;
mod sets;
mod solve;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use sumsmith_make::Kind;

use context::Context;
pub use context::cores;
use failure::{Failure, Status};

const START: &str = "\
Start with one of these:
  sumsmith play                              Play in the browser
  sumsmith solve \"SEND + MORE = MONEY\"       Get the answer
  sumsmith explain \"SEND + MORE = MONEY\"     See how a person would find it
  sumsmith new grid -n 6 | sumsmith print -o sheet.pdf";

/// Solves, explains, makes, prints and plays alphametics, sum grids and boards of whole numbers
#[derive(Parser)]
#[command(name = "sumsmith", version, before_help = START, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: context::Common,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Solve(solve::Args),
    Check(check::Args),
    Explain(explain::Args),
    New(new::Args),
    Compose(compose::Args),
    Search(search::Args),
    Sets(sets::Args),
    Permute(permute::Args),
    Export(export::Args),
    Print(print::Args),
    Completions(manual::Completions),
    Manual(manual::Manual),
}

/// Runs the `sumsmith` program.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs the program with these arguments, and returns its exit status.
pub fn run(arguments: impl Iterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(arguments.map(shield_minus));
    if let Ok(vectors) = std::env::var("SUMSMITH_VECTORS") {
        sumsmith_solve::simd::limit(&vectors);
    }
    let context = Context::new(cli.common);
    let status = run_command(cli.command, &context)
        .unwrap_or_else(|failure| failure.report(context.wording()));
    if status == Status::Stopped && context.was_interrupted() {
        context::INTERRUPTED
    } else {
        status.code()
    }
}

fn run_command(command: Option<Command>, context: &Context) -> Result<Status, Failure> {
    // Doubly true sums have number names in many more languages than Sumsmith writes.
    let takes_any_language = matches!(&command, Some(Command::New(args)) if matches!(args.request.recipe.kind, Kind::DoublyTrue(_)));
    if !takes_any_language {
        context.check_language()?;
    }
    match command {
        None => manual::start(&Cli::command(), context),
        Some(Command::Play(args)) => play::run(&args, context),
        Some(Command::Solve(args)) => solve::run(&args, context),
        Some(Command::Check(args)) => check::run(&args, context),
        Some(Command::Explain(args)) => explain::run(&args, context),
        Some(Command::New(args)) => new::run(args, context),
        Some(Command::Compose(args)) => compose::run(args, context),
        Some(Command::Search(args)) => search::run(args, context),
        Some(Command::Sets(args)) => sets::run(&args, context),
        Some(Command::Permute(args)) => permute::run(&args, context),
        Some(Command::Export(args)) => export::run(&args, context),
        Some(Command::Print(args)) => print::run(&args, context),
        Some(Command::Completions(args)) => manual::completions(&args, Cli::command(), context),
        Some(Command::Manual(args)) => manual::manual(&args, Cli::command(), context),
    }
}

/// Keeps a puzzle such as `-A + B = C` from being taken for an option.
fn shield_minus(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && !text.starts_with("--")
                && text
                    .get(3..)
                    .is_some_and(|rest| rest.contains(['=', '<', '>'])) =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use sumsmith_model::Setting;

    fn flags(command: &clap::Command) -> Vec<String> {
        let own = command
            .get_arguments()
            .filter_map(|argument| argument.get_long().map(String::from));
        own.chain(command.get_subcommands().flat_map(flags))
            .collect()
    }

    #[test]
    fn every_setting_that_advice_names_is_a_flag() {
        let flags = flags(&Cli::command());
        for setting in Setting::VARIANTS {
            assert!(flags.contains(&setting.to_string()), "{setting}");
        }
    }
}
