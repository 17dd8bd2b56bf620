//! `sumsmith search`.

use std::ops::ControlFlow;

use sumsmith_make::{Search, SearchOptions};
use sumsmith_model::{Argument, Kind, Setting, message};
use sumsmith_page::json;
use sumsmith_request::Count;

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::Input;
use super::output::FirstFailure;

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
    /// The encoding of a file that is not in UTF-8, such as windows-1251
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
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
    let mut input = Input::word_list(args.words.as_deref(), context)?.encoded_as(&args.encoding);
    let is_whole = args.options.shard.is_whole();
    let words = input.words(context)?;
    let search = Search::within(&words, args.options, context.budget())
        .map_err(|error| input.blame(error))?;
    context.notes(search.remarks());
    let mut output = context.output()?;
    let progress = context.progress(Some(search.jobs()));
    let mut found = 0;
    let mut failure = FirstFailure::default();
    let stopped = search.batches(context.budget(), |batch| {
        found += batch.puzzles;
        if batch.ends_job {
            progress.inc(1);
        }
        context.show_puzzles_done(&progress, found);
        if args.count {
            return ControlFlow::Continue(());
        }
        if !args.json {
            return failure.keep(output.put_beside(&progress, batch.lines.as_bytes()));
        }
        let as_json = |puzzle| {
            json(&Found {
                kind: Kind::Alphametic.into(),
                puzzle,
            }) + "\n"
        };
        failure.keep(
            output.put_beside(
                &progress,
                batch
                    .lines
                    .lines()
                    .map(as_json)
                    .collect::<String>()
                    .as_bytes(),
            ),
        )
    });
    progress.finish_and_clear();
    failure.result()?;
    if args.count {
        let line = match stopped {
            _ if args.json => json(&Count {
                count: found,
                complete: stopped.is_none(),
            }),
            None => found.to_string(),
            Some(_) => context.say(&message!("cli-at-least", count = found)),
        };
        output.put((line + "\n").as_bytes())?;
    }
    output.finish()?;
    if let Some(stop) = stopped {
        context.note(&message!(
            "cli-search-stopped",
            by_user = stop.is_by_user(),
            count = Argument::Count(found)
        ));
        return Ok(Status::Stopped);
    }
    if found == 0 && !args.count && is_whole {
        context.note(&message!(
            "cli-search-found-nothing",
            option = Setting::Addends
        ));
    }
    Ok(Status::Done)
}
