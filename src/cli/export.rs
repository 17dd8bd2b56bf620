//! `sumsmith export`.

use super::args::PuzzleArgs;
use super::context::Context;
use super::failure::{Failure, Status, note};
use super::input::Input;
use crate::export::{Program, minizinc, permute, prolog};
use crate::read::Error;
use crate::solve::strategy::{Model, Strategy};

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
    /// The language to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// How the Prolog program searches [default: column]
    #[arg(long)]
    strategy: Option<Search>,
    /// The order in which to draw the letters, such as E,D,Y,R,N,O,M,S
    #[arg(long, value_name = "LETTERS")]
    order: Option<String>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    #[value(alias = "pro")]
    Prolog,
    #[value(alias = "mzn")]
    Minizinc,
    /// Source for `sumsmith permute`
    Permute,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Search {
    /// Draw all the letters, then test
    Brute,
    /// Test each column as soon as its letters are drawn
    Column,
    /// A constraint model for SWI-Prolog
    Clpfd,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    if args.to != Format::Prolog && args.strategy.is_some()
        || args.to == Format::Minizinc && args.order.is_some()
    {
        let option = if args.strategy.is_some() { "--strategy" } else { "--order" };
        return Err(Error::new(format!("{option} does not apply to this format"))
            .with_help("use it with --to prolog")
            .into());
    }
    let puzzle = Input::open(args.puzzle.input.as_deref())?.puzzle(&args.puzzle.rules.options())?;
    let model = Model::of(&puzzle, context.budget());
    if let Some(stop) = context.budget().stop().filter(|_| model.is_err()) {
        note(&format!("stopped {} before the rows were lined up", super::context::stopped_by(stop)));
        return Ok(Status::Stopped);
    }
    let model = model?;
    let order = args.order.as_deref().map_or(Ok(Vec::new()), |typed| model.order(typed))?;
    let program = match (args.to, args.strategy.unwrap_or(Search::Column)) {
        (Format::Prolog, Search::Brute) => prolog::searching(&puzzle, &model, Strategy::Brute, &order),
        (Format::Prolog, Search::Column) => prolog::searching(&puzzle, &model, Strategy::Column, &order),
        (Format::Prolog, Search::Clpfd) => prolog::clpfd(&puzzle, &model, &order),
        (Format::Minizinc, _) => minizinc::model(&puzzle, &model),
        (Format::Permute, _) => permute::source(&model, &order),
    };
    write(&program?, context)
}

pub(super) fn write(program: &Program, context: &Context) -> Result<Status, Failure> {
    program.notes.iter().for_each(|text| note(text));
    context.print(&program.text).map(|()| Status::Done)
}
