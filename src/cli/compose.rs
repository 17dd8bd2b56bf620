//! `sumsmith compose`.

use sumsmith_make::{ComposeOptions, compose};
use sumsmith_page::json;
use sumsmith_request::MadeReport;

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::{Input, PuzzleArgs};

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
    let phrase = args.phrase.open(context)?.text()?;
    // The flag names a file, and the options take its text.
    if let Some(words) = &mut args.options.words {
        *words = Input::word_list(Some(words), context)?
            .encoded_as(&args.phrase.options.encoding)
            .words(context)?;
    }
    let composition = compose(
        &phrase,
        &args.phrase.options,
        &args.options,
        context.budget(),
    )?;
    context.notes(composition.notes());
    let mut texts = Vec::new();
    for offer in &composition.offers {
        texts.push(if args.json {
            json(&MadeReport::of_offer(offer, context.wording()))
        } else {
            offer.made.puzzle.to_string()
        });
    }
    let gap = if texts.iter().any(|text| text.contains('\n')) {
        "\n\n"
    } else {
        "\n"
    };
    context.print(&(texts.join(gap) + "\n"))
}
