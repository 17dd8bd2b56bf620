//! `sumsmith compose`.

use super::context::Context;
use super::failure::{Failure, Status, notes};
use super::input::{Input, PuzzleArgs};
use sumsmith_make::{ComposeOptions, Offer, compose};
use sumsmith_page::json;

const EXAMPLES: &str = "\
Examples:
  sumsmith compose \"MERRY + XMAS = SANTA\"
  sumsmith compose \"HAPPY + _ = PARTY\" --theme food -n 3";

/// Make your own phrase into fair puzzles, the best first; _ stands for a word of the list
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    options: ComposeOptions,
    /// Print one JSON object a puzzle, with what was changed, its grade and its solution
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    phrase: PuzzleArgs,
}

pub(super) fn run(mut args: Args, context: &Context) -> Result<Status, Failure> {
    let mut input = args.phrase.open(context)?;
    let phrase = input.text()?;
    // The flag names a file, and the options take its text.
    if let Some(words) = &mut args.options.words {
        *words = Input::word_list(Some(words), context)?.words()?;
    }
    let composition = compose(
        &phrase,
        &args.phrase.options,
        &args.options,
        context.budget(),
    )?;
    notes(&composition.notes);
    let text = |offer: &Offer| {
        if args.json {
            json(&sumsmith_request::solution::MadeReport::of_offer(offer))
        } else {
            offer.made.puzzle.to_string()
        }
    };
    let texts: Vec<_> = composition.offers.iter().map(text).collect();
    let gap = if texts.iter().any(|text| text.contains('\n')) {
        "\n\n"
    } else {
        "\n"
    };
    context.print(&(texts.join(gap) + "\n"))
}
