//! `sumsmith export`.

use sumsmith_export::ExportOptions;

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::PuzzleArgs;

const EXAMPLES: &str = "\
Examples:
  sumsmith export \"SEND + MORE = MONEY\" --to prolog --strategy brute -o brute.pl
  sumsmith export \"SEND + MORE = MONEY\" --to prolog --order E,D,Y,R,N,O,M,S
  sumsmith export \"SEND + MORE = MONEY\" --to python -o money.py
  sumsmith export grid.txt --to minizinc -o grid.mzn
  sumsmith export \"SEND + MORE = MONEY\" --to permute";

/// Write a puzzle as a Prolog, MiniZinc or Python program
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    options: ExportOptions,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let puzzle = args
        .puzzle
        .open(context)?
        .read_puzzle(&args.puzzle.options, context)?;
    let program = sumsmith_export::export(&puzzle, &args.options, context.budget())?;
    context.notes(program.notes());
    context.print(&program.text)
}
