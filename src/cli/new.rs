//! `sumsmith new`.

use std::ops::ControlFlow;

use sumsmith_make::{Kind, WordOptions, language_list, technique_names, themes};
use sumsmith_model::ErrorKind;
use sumsmith_page::json;
use sumsmith_request::{MadeReport, NewRequest};

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::Input;
use super::output::FirstFailure;

const EXAMPLES: &str = "\
Examples:
  sumsmith new missing-digits --grade 1..3 -n 12
  sumsmith new letters --technique leading-carry -n 6
  sumsmith new grid --level medium -n 6
  sumsmith new cross-math --bank --max 100
  sumsmith new alphametic --theme animals --level easy --answer-phrase
  sumsmith new doubly-true --language de
  sumsmith new division --level hard --seed 7 --json";

const MISSING_DIGITS: &str = "\
Examples:
  sumsmith new missing-digits --grade 1 --operator + --digits 2 -n 12
  sumsmith new missing-digits --once";

const LETTERS: &str = "\
Examples:
  sumsmith new letters --grade 1..4 -n 12
  sumsmith new letters --letters 3 --no-digits
  sumsmith new letters --question";

const ROOT: &str = "\
Examples:
  sumsmith new root --level medium
  sumsmith new root --digits 3 --keyword";

const CROSSWORD: &str = "\
Examples:
  sumsmith new crossword --level medium
  sumsmith new crossword --operators \"+-x/\" --digits 3";

const GRID: &str = "\
Examples:
  sumsmith new grid --sets 12 --givens 1
  sumsmith new grid --operators \"+-\" --no-negatives --level easy -n 10
  sumsmith new grid --size 4";

const ALPHAMETIC: &str = "\
Examples:
  sumsmith new alphametic --theme space --level medium -n 8
  sumsmith new alphametic --words spellings.txt --level easy
  sumsmith new alphametic --total BIRTHDAY --addends 3
  sumsmith new alphametic --answer-phrase \"WELL DONE\"";

const DOUBLY_TRUE: &str = "\
Examples:
  sumsmith new doubly-true
  sumsmith new doubly-true --language spanish -n 3";

const MULTIPLICATION: &str = "\
Examples:
  sumsmith new multiplication --level medium --digits 3x2
  sumsmith new multiplication --keyword PLAYGROUND";

const DIVISION: &str = "\
Examples:
  sumsmith new division --level medium
  sumsmith new division --keyword";

const CROSS_MATH: &str = "\
Examples:
  sumsmith new cross-math --level easy --max 20 --operators \"+-\"
  sumsmith new cross-math --bank --size 12 --level hard";

const WALL: &str = "\
Examples:
  sumsmith new wall --max 20 --level easy -n 6
  sumsmith new wall --size 5 --level medium";

const MAGIC_SQUARE: &str = "\
Examples:
  sumsmith new magic-square --level easy -n 4
  sumsmith new magic-square --size 4 --bank";

const MAGIC_TRIANGLE: &str = "\
Examples:
  sumsmith new magic-triangle --level easy
  sumsmith new magic-triangle --size 4 --bank";

const PICTURES: &str = "\
Examples:
  sumsmith new pictures --max 20 -n 6
  sumsmith new pictures --size 4 --level medium";

const MISSING_NUMBER: &str = "\
Examples:
  sumsmith new missing-number --max 10 -n 12
  sumsmith new missing-number --max 1000 --operators \"+-x/\"";

const SIGNS: &str = "\
Examples:
  sumsmith new signs --size 2 -n 6
  sumsmith new signs --level medium";

/// Make puzzles, each with exactly one solution, or one answer to its question
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds", disable_help_subcommand = true)]
#[command(mut_subcommands = with_examples, after_help = format!("Techniques: {}", technique_names().collect::<Vec<_>>().join(", ")))]
pub(super) struct Args {
    #[command(flatten)]
    pub(super) request: NewRequest,
    /// The encoding of a list of words that is not in UTF-8, such as windows-1251
    #[arg(long, global = true, value_name = "LABEL")]
    encoding: Option<String>,
    /// Print one JSON object a puzzle, with its level and solution
    #[arg(long, global = true)]
    json: bool,
}

fn with_examples(kind: clap::Command) -> clap::Command {
    match kind.get_name() {
        "missing-digits" => kind.before_help(MISSING_DIGITS),
        "letters" => kind.before_help(LETTERS),
        "root" => kind.before_help(ROOT),
        "crossword" => kind.before_help(CROSSWORD),
        "grid" => kind.before_help(GRID),
        "alphametic" => kind.before_help(ALPHAMETIC).after_help(format!(
            "Themes: {}",
            themes::names().collect::<Vec<_>>().join(", ")
        )),
        "doubly-true" => kind
            .before_help(DOUBLY_TRUE)
            .after_help(format!("Languages: {}", language_list())),
        "multiplication" => kind.before_help(MULTIPLICATION),
        "division" => kind.before_help(DIVISION),
        "cross-math" => kind.before_help(CROSS_MATH),
        "wall" => kind.before_help(WALL),
        "magic-square" => kind.before_help(MAGIC_SQUARE),
        "magic-triangle" => kind.before_help(MAGIC_TRIANGLE),
        "pictures" => kind.before_help(PICTURES),
        "missing-number" => kind.before_help(MISSING_NUMBER),
        "signs" => kind.before_help(SIGNS),
        _ => kind,
    }
}

pub(super) fn run(mut args: Args, context: &Context) -> Result<Status, Failure> {
    let mut word_list = Input::typed("");
    // The flag names a file, and the recipe takes its text.
    if let Kind::Alphametic(WordOptions {
        words: Some(words), ..
    }) = &mut args.request.recipe.kind
    {
        word_list = Input::word_list(Some(words), context)?.encoded_as(&args.encoding);
        *words = word_list.words(context)?;
    }
    args.request
        .recipe
        .prefer_words_in(context.wording().language.code());
    let mut output = context.output()?;
    let progress = context.progress(Some(args.request.count()));
    let mut count = 0;
    let mut failure = FirstFailure::default();
    let ending = args.request.run(
        context.budget(),
        &mut |note| progress.suspend(|| context.note(&note)),
        |made| {
            let text = if args.json {
                json(&MadeReport::of(&made, context.wording()))
            } else {
                made.puzzle.to_string()
            };
            let gap = if count > 0 && text.contains('\n') {
                "\n"
            } else {
                ""
            };
            failure.keep(output.put_beside(&progress, format!("{gap}{text}\n").as_bytes()))?;
            count += 1;
            context.show_puzzles_done(&progress, count);
            progress.inc(1);
            ControlFlow::Continue(())
        },
    );
    progress.finish_and_clear();
    failure.result()?;
    // With nothing made, an existing file is left as it was.
    if count > 0 {
        output.finish()?;
    }
    match ending {
        Ok(()) => Ok(Status::Done),
        Err(error) if matches!(error.kind(), ErrorKind::Input | ErrorKind::TooLong) => {
            Err(word_list.blame(error))
        }
        Err(error) => Err(error.into()),
    }
}
