//! `sumsmith search`.

use std::ops::{ControlFlow, RangeInclusive};

use super::context::{Context, stopped_by};
use super::failure::{Failure, Status, note};
use super::new_args::{addends, level, operator};
use super::parallel::in_order;
use crate::explain::Level;
use crate::generate::search::{Job, Query, Search};
use crate::puzzle::Op;
use crate::render::text::counted;
use crate::solve::Stop;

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
    /// How many words are added: a number, or a range such as 2..9 (inclusive) or 2..
    #[arg(long, value_name = "N", default_value = "2", value_parser = addends)]
    addends: RangeInclusive<usize>,
    /// Only puzzles with this word as the total; it need not be in the list
    #[arg(long, value_name = "WORD")]
    total: Option<String>,
    /// Only puzzles that hold this word; it need not be in the list
    #[arg(long, value_name = "WORD")]
    include: Vec<String>,
    /// The base, from 2 to 36
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(2..=36))]
    base: u8,
    /// Let a word be added more than once
    #[arg(long)]
    repeats: bool,
    /// +, - or *; a subtraction is an addition written from its total
    #[arg(long, value_name = "SIGN", default_value = "+", value_parser = operator)]
    operator: Op,
    /// Only puzzles that use every digit
    #[arg(long)]
    ideal: bool,
    /// Only puzzles of this level
    #[arg(long, value_parser = level(), ignore_case = true)]
    level: Option<Level>,
    /// Do only the Ith of N even shares of the work, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = shard)]
    shard: (u64, u64),
    /// Print only how many puzzles there are
    #[arg(long)]
    count: bool,
    /// Print one JSON object a puzzle
    #[arg(long)]
    json: bool,
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let parts = text
        .split_once('/')
        .and_then(|(index, count)| Some((index.parse::<u64>().ok()?.checked_sub(1)?, count.parse().ok()?)));
    parts.filter(|(index, count)| index < count).ok_or("expected I/N with I from 1 to N, such as 3/16")
}

#[derive(Default)]
struct Piece {
    text: String,
    found: u64,
    jobs: u64,
    stopped: Option<Stop>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let mut list = super::words::load(args.words.as_deref())?;
    let total = args.total.as_deref().map(|word| list.add(word)).transpose()?;
    let include = args.include.iter().map(|word| list.add(word)).collect::<Result<_, _>>()?;
    let Args { base, operator, repeats, ideal, level, shard, .. } = *args;
    let search = Search::new(
        &list,
        Query { addends: args.addends.clone(), base, operator, total, include, repeats, ideal, level, shard },
    );
    let (budget, progress) = (context.budget(), context.progress(Some(search.jobs().count() as u64)));
    let (mut output, mut found, mut stopped) = (context.output()?, 0, None);

    let work = |job: Job, send: &mut dyn FnMut(Piece) -> bool| {
        let mut piece = Piece::default();
        let flow = search.run(&job, budget, &mut |line| {
            piece.found += 1;
            match (args.count, args.json) {
                (true, _) => {}
                (false, true) => {
                    piece.text +=
                        &format!("{}\n", serde_json::json!({ "kind": "alphametic", "puzzle": line }))
                }
                (false, false) => piece.text.extend([line, "\n"]),
            }
            if piece.text.len() < 1 << 15 || send(std::mem::take(&mut piece)) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        send(Piece { jobs: 1, stopped: flow.break_value(), ..piece });
    };
    let mut cut_off = None;
    let jobs = search.jobs().take_while(|_| {
        cut_off = budget.stop();
        cut_off.is_none()
    });
    in_order(context.threads(), jobs, work, |piece| {
        (found, stopped) = (found + piece.found, stopped.or(piece.stopped));
        if !progress.is_hidden() {
            progress.inc(piece.jobs);
            progress.set_message(counted(found, "puzzle"));
        }
        match output.is_terminal() && !piece.text.is_empty() {
            true => progress.suspend(|| output.put(piece.text.as_bytes()).and_then(|()| output.flush())),
            false => output.put(piece.text.as_bytes()),
        }
    })?;
    progress.finish_and_clear();
    let stopped = stopped.or(cut_off);
    if args.count {
        let (complete, at_least) = (stopped.is_none(), if stopped.is_some() { "at least " } else { "" });
        let line = if args.json {
            serde_json::json!({ "count": found, "complete": complete }).to_string()
        } else {
            format!("{at_least}{found}")
        };
        output.put(format!("{line}\n").as_bytes())?;
    }
    output.finish()?;
    match stopped {
        Some(stop) => note(&format!(
            "stopped {} after {}: the search is incomplete",
            stopped_by(stop),
            counted(found, "puzzle")
        )),
        None if found == 0 && !args.count && shard.1 == 1 => {
            note("these words hold no such puzzle; more words or more --addends may")
        }
        None => {}
    }
    Ok(if stopped.is_some() { Status::Stopped } else { Status::Done })
}
