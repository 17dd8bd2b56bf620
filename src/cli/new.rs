//! `sumsmith new`.

use std::hash::{BuildHasher, RandomState};

use serde_json::json;

use super::context::{Context, stopped_by};
use super::failure::{Failure, Status, note};
use super::new_args::Args;
use super::parallel::in_order;
use crate::generate::{Made, Maker, Run, Unmade};
use crate::puzzle::Family;
use crate::render::json;
use crate::render::text::{counted, grouped};
use crate::solve::Solution;

fn as_json(made: Made) -> String {
    let Made { puzzle, level, score, solution, .. } = made;
    let mut object =
        json!({ "kind": puzzle.kind(), "puzzle": puzzle.to_string(), "level": level, "score": score });
    if let Family::Grid(grid) = &puzzle.family {
        object["sets"] = json::hundredths(grid.sets_figure());
    }
    object["solution"] = json::solution(&Solution { puzzle: &puzzle, values: solution });
    format!("{object}\n")
}

fn as_text(made: &Made, is_first: bool) -> String {
    let text = made.puzzle.to_string();
    format!("{}{text}\n", if is_first || !text.contains('\n') { "" } else { "\n" })
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let maker = Maker::new(args.request()?, seed)?;
    let (budget, mut output, progress) =
        (context.budget(), context.output()?, context.progress(Some(args.count)));
    let (mut run, mut count, mut unmade) = (Run::new(&maker), 0, None);
    while count < args.count && unmade.is_none() {
        let (tier, mut enough) = (run.tier(), false);
        let attempt = |turn, send: &mut dyn FnMut(_) -> bool| _ = send(maker.attempt(turn, budget));
        let ended = in_order(context.threads(), run.turns(), attempt, |attempt| {
            match run.take(attempt, budget) {
                Ok(None) => {}
                Ok(Some(made)) => {
                    let text = if args.json { as_json(made) } else { as_text(&made, count == 0) };
                    match output.is_terminal() {
                        true => {
                            progress.suspend(|| output.put(text.as_bytes()).and_then(|()| output.flush()))?
                        }
                        false => output.put(text.as_bytes())?,
                    }
                    count += 1;
                    progress.set_message(counted(count, "puzzle"));
                    progress.inc(1);
                }
                Err(why) => unmade = Some(why),
            }
            enough = count == args.count || unmade.is_some() || run.tier() != tier;
            // The turns never end, so this is how the threads are told to.
            if enough { Err(Failure::ClosedPipe) } else { Ok(()) }
        });
        if !enough {
            ended?;
        }
    }
    progress.finish_and_clear();
    // With nothing made, an existing file is left as it was.
    if count > 0 {
        output.finish()?;
    }
    match unmade {
        None => Ok(Status::Done),
        Some(Unmade::Unmet(error)) => Err(error.into()),
        Some(Unmade::Stopped(stop)) => {
            let made = format!("{} of {}", grouped(count), counted(args.count, "puzzle"));
            note(&format!("stopped {} with {made} made: the run is incomplete", stopped_by(stop)));
            Ok(Status::Stopped)
        }
    }
}
