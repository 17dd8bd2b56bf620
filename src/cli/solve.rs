//! `sumsmith solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use sumsmith_model::{Argument, Budget, Error, ErrorKind, Message, Puzzle, Setting, Stop, message};
use sumsmith_request::{Comparison, SolutionReport, SolveListener, SolveRequest, Solved, Stats};
use sumsmith_solve::near::near_readings;
use sumsmith_solve::{Answer, Solution};
use sumsmith_text::{drawing, verdict};
use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::each::{self, AnswerShape};
use super::failure::{Failure, Status};
use super::reply::Reply;

const EXAMPLES: &str = "\
Examples:
  sumsmith solve \"SEND + MORE = MONEY\"
  sumsmith solve pasted.txt
  sumsmith solve \"SEND + MOST = MONEY\" --maximize MONEY
  sumsmith solve \"ABA * CD = CDCD\" --ask \"A + B\"
  sumsmith solve \"18 ? 12 ? 4 ? 5 = 59\"
  sumsmith solve \"SEND + MORE = MONEY\" --compare
  sumsmith solve --batch --count puzzles.txt";

/// The widths of the columns of `--compare`.
const COMPARISON_WIDTHS: [usize; 5] = [8, 13, 13, 11, 12];

/// Count a puzzle's solutions and show them
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    request: SolveRequest,
    /// Run every strategy, and put their figures in one table
    #[arg(long, conflicts_with_all = ["strategy", "count", "first", "all"], help_heading = "Search strategies")]
    compare: bool,
    #[command(flatten)]
    each: each::Args,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    args.request.check()?;
    let shape = if args.request.count {
        AnswerShape::Line
    } else {
        AnswerShape::Paragraph
    };
    each::run(&args.each, shape, context, &|puzzle, reply| {
        answer(args, puzzle, context.budget(), reply)
    })
}

fn answer(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let request = &args.request;
    if request.key.is_some() && !args.each.batch && !puzzle.is_in_digits() {
        return Err(
            ErrorKind::Options.because(message!("cli-key-needs-letters", option = Setting::Key))
        );
    }
    if request.show_reading && !args.each.json {
        reply.show_reading(puzzle, request.count);
    }
    if args.compare {
        return compare(args, puzzle, budget, reply);
    }
    let mut lister = Lister {
        args,
        reply,
        has_listed: false,
    };
    let solved = request.run(puzzle, budget, &mut lister)?;
    if args.each.json {
        // A failure to write is reported by whoever takes the pieces.
        let _ = lister.finish_json(&solved, budget);
    } else if request.count {
        lister.finish_count(&solved);
    } else {
        lister.finish_text(&solved, budget);
    }
    if args.each.json || request.count {
        match solved.answer.stopped {
            Some(stop @ (Stop::Deadline | Stop::Cancelled)) => reply.note(message!(
                "cli-count-incomplete",
                by_user = stop.is_by_user()
            )),
            Some(Stop::Unbounded { .. }) => reply.note(verdict::verdict(puzzle, &solved.answer)),
            _ => {}
        }
    }
    Ok(Status::of(&solved.answer))
}

/// Writes solutions one by one, as text or as the items of a JSON list.
struct Lister<'a, 'r> {
    args: &'a Args,
    reply: &'a mut Reply<'r>,
    has_listed: bool,
}

impl<'p> SolveListener<'p> for Lister<'_, '_> {
    fn take(&mut self, solution: Solution<'p>) -> ControlFlow<()> {
        if self.list(&solution, false).is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    fn warn(&mut self, warning: Message) {
        self.reply.note(warning);
    }
}

impl Lister<'_, '_> {
    fn list(&mut self, solution: &Solution, is_alone: bool) -> io::Result<()> {
        let key = self.args.request.key;
        if self.args.each.json {
            if self.has_listed {
                self.reply.write_all(b",")?
            } else {
                self.start_json(solution.puzzle)?
            }
            self.has_listed = true;
            return Ok(serde_json::to_writer(
                &mut *self.reply,
                &SolutionReport::of(solution, key),
            )?);
        }
        if let Some(key) = key
            .or(solution.puzzle.key)
            .and_then(|order| solution.key(order))
        {
            self.reply.say(&message!("cli-key", key = key));
        }
        let text = drawing::solution(solution, is_alone, &self.reply.wording);
        writeln!(self.reply, "{text}\n")
    }

    fn start_json(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        write!(self.reply, r#"{{"kind":"{}","solutions":["#, puzzle.kind())
    }

    /// Writes what `SolveReport` serializes as, though the solutions may be too many to hold.
    fn finish_json(&mut self, solved: &Solved, budget: &Budget) -> io::Result<()> {
        for solution in &solved.answer.solutions {
            self.list(solution, false)?;
        }
        if !self.has_listed {
            self.start_json(solved.answer.puzzle)?;
        }
        let summary = serde_json::to_string(&self.args.request.summary_of(
            solved,
            &self.reply.wording,
            budget,
        ))?;
        let fields_and_end = &summary["{".len()..];
        writeln!(self.reply, "],{fields_and_end}")
    }

    fn finish_count(&mut self, solved: &Solved) {
        match solved.answer.stopped {
            None => self.reply.line(solved.answer.count),
            Some(_) => self
                .reply
                .say(&message!("cli-at-least", count = solved.answer.count)),
        }
        if let Some(stats) = &solved.stats {
            self.reply.note(stats_message(stats));
        }
    }

    fn finish_text(&mut self, solved: &Solved, budget: &Budget) {
        let answer = &solved.answer;
        if let Some(leading) = verdict::answer(answer) {
            self.reply.say(&leading);
            self.reply.line("");
        }
        for solution in &answer.solutions {
            if self.list(solution, answer.count == 1).is_err() {
                return;
            }
        }
        let closing = self.closing(answer, budget);
        self.reply.say(&closing);
        if let Some(stats) = &solved.stats {
            self.reply.say(&stats_message(stats));
        }
    }

    fn closing(&self, answer: &Answer, budget: &Budget) -> Message {
        let (puzzle, wanted) = (answer.puzzle, self.args.request.wanted());
        let count = Argument::Count(answer.count);
        match answer.stopped {
            Some(Stop::Enough) => message!("cli-first-solution"),
            None if answer.count > wanted => {
                message!(
                    "cli-some-listed",
                    count = count,
                    listed = wanted,
                    best = answer.best.is_some(),
                    option = Setting::All
                )
            }
            None if answer.is_unique() && puzzle.goal.is_none() => message!("cli-only-solution"),
            _ => {
                let mut sentences = vec![verdict::verdict(puzzle, answer)];
                for near in near_readings(puzzle, answer, budget) {
                    sentences.push(verdict::near(&near, &self.reply.wording));
                }
                Message::sentences(sentences)
            }
        }
    }
}

fn milliseconds(stats: &Stats) -> String {
    format!("{:.3} ms", stats.seconds * 1000.0)
}

fn stats_message(stats: &Stats) -> Message {
    message!(
        "cli-stats",
        strategy = stats.strategy.to_string(),
        assignments = Argument::Count(stats.assignments),
        tests = Argument::Count(stats.tests),
        time = milliseconds(stats),
    )
}

fn compare(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let comparison = Comparison::of(puzzle, args.request.order.as_deref(), budget, &mut |note| {
        reply.note(note)
    })?;
    let status = comparison
        .outcomes
        .iter()
        .map(Status::of)
        .max()
        .unwrap_or_default();
    if args.each.json {
        reply.json(&comparison);
        return Ok(status);
    }
    let wording = reply.wording;
    let headings = [
        message!("cli-column-strategy"),
        message!("cli-column-assignments"),
        message!("cli-column-tests"),
        message!("cli-column-solutions"),
        message!("cli-column-time"),
    ];
    reply.line(table_row(headings.map(|heading| wording.say(&heading))));
    for row in &comparison.strategies {
        let count = wording.grouped(row.count.count) + if row.count.complete { "" } else { "+" };
        reply.line(table_row([
            row.strategy.to_string(),
            wording.grouped(row.assignments),
            wording.grouped(row.tests),
            count,
            milliseconds(row),
        ]));
    }
    Ok(status)
}

/// The first cell stands to the left, and the figures to the right.
fn table_row(cells: [String; 5]) -> String {
    let mut padded = Vec::new();
    for (index, (cell, width)) in cells.into_iter().zip(COMPARISON_WIDTHS).enumerate() {
        let padding = " ".repeat(width.saturating_sub(cell.width()));
        padded.push(if index == 0 {
            cell + &padding
        } else {
            padding + &cell
        });
    }
    padded.join(" ")
}
