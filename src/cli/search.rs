//! `sumsmith search`.

use std::ops::ControlFlow;

use super::context::Context;
use super::failure::{Failure, Status, note, notes};
use super::input::Input;
use super::output::Written;
use sumsmith_make::{Search, SearchOptions};
use sumsmith_model::prose::counted;
use sumsmith_page::json;
use sumsmith_request::answer::Count;

const EXAMPLES: &str = "\
Examples:
  sumsmith search planets.txt --addends 2..9
  sumsmith search words.txt --total birthday --addends 3 --level easy
  sumsmith search words.txt --shard 3/16 -o part-3.txt";

/// List every puzzle with one solution that a word list holds
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// A file of words, or - for standard input (the default)
    words: Option<String>,
    #[command(flatten)]
    options: SearchOptions,
    /// Print only how many puzzles there are
    #[arg(long)]
    count: bool,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Found<'a> {
    kind: &'static str,
    puzzle: &'a str,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Status, Failure> {
    let (mut input, is_whole) = (
        Input::word_list(args.words.as_deref(), context)?,
        args.options.shard.of == 1,
    );
    let search = Search::new(&input.words()?, args.options).map_err(|error| input.blame(error))?;
    notes(search.notes());
    let (mut output, progress) = (context.output()?, context.progress(Some(search.jobs())));
    let (mut found, mut written) = (0, Written::default());
    let stopped = search.hauls(context.budget(), |haul| {
        found += haul.puzzles;
        if !progress.is_hidden() {
            progress.inc(haul.ending.is_some().into());
            progress.set_message(counted(found, "puzzle"));
        }
        let as_json = |puzzle| {
            json(&Found {
                kind: "alphametic",
                puzzle,
            }) + "\n"
        };
        let text = match (args.count, args.json) {
            (true, _) => return ControlFlow::Continue(()),
            (false, true) => &haul.lines.lines().map(as_json).collect(),
            (false, false) => &haul.lines,
        };
        written.keep(output.put_beside(&progress, text.as_bytes()))
    });
    progress.finish_and_clear();
    written.result()?;
    if args.count {
        let count = Count {
            count: found,
            complete: stopped.is_none(),
        };
        output.put(
            (if args.json {
                json(&count)
            } else {
                count.to_string()
            } + "\n")
                .as_bytes(),
        )?;
    }
    output.finish()?;
    match stopped {
        Some(stop) => note(&format!(
            "{} after {}: the search is incomplete",
            stop.cause(),
            counted(found, "puzzle")
        )),
        None if found == 0 && !args.count && is_whole => {
            note("these words hold no such puzzle; more words or more --addends may")
        }
        None => {}
    }
    Ok(if stopped.is_some() {
        Status::Stopped
    } else {
        Status::Done
    })
}
