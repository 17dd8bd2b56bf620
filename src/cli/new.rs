//! `sumsmith new`.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use super::context::Context;
use super::failure::{Failure, Status, as_flag, note, notes};
use super::input::Input;
use super::output::Written;
use sumsmith_make::{Kind, Maker, Recipe, WordOptions, language_list, technique_names, themes};
use sumsmith_model::prose::counted;
use sumsmith_page::json;

const EXAMPLES: &str = "\
Examples:
  sumsmith new missing-digits --grade 1..3 -n 12
  sumsmith new letters --technique leading-carry -n 6
  sumsmith new grid --level medium -n 6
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

/// Make puzzles, each with exactly one solution, or one answer to its question
#[derive(clap::Args)]
#[command(before_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds", disable_help_subcommand = true)]
#[command(mut_subcommands = with_examples, after_help = format!("Techniques: {}", technique_names().collect::<Vec<_>>().join(", ")))]
pub(super) struct Args {
    #[command(flatten)]
    pub(super) recipe: Recipe,
    /// How many puzzles to make, no two the same
    #[arg(short = 'n', global = true, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) count: u64,
    /// The same seed gives the same puzzles [default: a new one each time]
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a puzzle, with its level and solution
    #[arg(long, global = true)]
    json: bool,
}

impl Args {
    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0))
    }
}

pub(super) fn with_examples(kind: clap::Command) -> clap::Command {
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
        _ => kind,
    }
}

pub(super) fn run(mut args: Args, context: &Context) -> Result<Status, Failure> {
    let mut input = Input::typed("");
    // The flag names a file, and the recipe takes its text.
    if let Kind::Alphametic(WordOptions {
        words: Some(words), ..
    }) = &mut args.recipe.kind
    {
        input = Input::word_list(Some(words), context)?;
        *words = input.words()?;
    }
    let seed = args.seed();
    let maker = Maker::new(args.recipe, seed).map_err(|error| input.blame(error))?;
    notes(&sumsmith_locales::Wording::named(as_flag).say_all(&maker.notes));
    let (mut output, progress) = (context.output()?, context.progress(Some(args.count)));
    let (mut count, mut written, mut remarks) = (0, Written::default(), BTreeSet::new());
    let ending = maker.several(args.count, context.budget(), |made| {
        remarks.extend(made.notes.iter().copied());
        let text = if args.json {
            json(&sumsmith_request::solution::MadeReport::of(&made))
        } else {
            made.puzzle.to_string()
        };
        let gap = if count > 0 && text.contains('\n') {
            "\n"
        } else {
            ""
        };
        written.keep(output.put_beside(&progress, format!("{gap}{text}\n").as_bytes()))?;
        count += 1;
        progress.set_message(counted(count, "puzzle"));
        progress.inc(1);
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();
    written.result()?;
    // With nothing made, an existing file is left as it was.
    if count > 0 {
        output.finish()?;
    }
    remarks.into_iter().for_each(note);
    notes(&ending?);
    Ok(Status::Done)
}
