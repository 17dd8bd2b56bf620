//! `sumsmith export`.

use super::context::Context;
use super::failure::{Failure, Status, notes};
use super::input::PuzzleArgs;
use sumsmith_export::ExportOptions;

const EXAMPLES: &str = "\
Examples:
  sumsmith export \"SEND + MORE = MONEY\" --to prolog --strategy brute -o brute.pl
  sumsmith export \"SEND + MORE = MONEY\" --to prolog --order E,D,Y,R,N,O,M,S
  sumsmith export grid.txt --to minizinc -o grid.mzn
  sumsmith export \"SEND + MORE = MONEY\" --to permute";

/// Write a puzzle as a Prolog or MiniZinc program
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    options: ExportOptions,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let puzzle = args.puzzle.open(context)?.puzzle(&args.puzzle.options)?;
    let program = sumsmith_export::export(&puzzle, &args.options, context.budget())?;
    notes(&program.notes);
    context.print(&program.text)
}
