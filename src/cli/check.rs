//! `sumsmith check`.

use sumsmith_locales::Wording;
use sumsmith_model::{Budget, Error, Joint, Message, Puzzle, message};
use sumsmith_request::CheckRequest;
use sumsmith_solve::near::near_readings;
use sumsmith_solve::{Check, Difference};
use sumsmith_text::{drawing, verdict};

use super::context::Context;
use super::each::{self, AnswerShape};
use super::failure::{Failure, Status};
use super::reply::Reply;

const EXAMPLES: &str = "\
Examples:
  sumsmith check \"TWO + TWO = FOUR\"
  sumsmith check --strict monday.txt
  sumsmith check --batch booklet.txt";

/// Say whether a puzzle is well formed and has exactly one solution, or one answer to its question
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    request: CheckRequest,
    #[command(flatten)]
    each: each::Args,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    each::run(&args.each, AnswerShape::Line, context, &|puzzle, reply| {
        answer(args, puzzle, context.budget(), reply)
    })
}

fn answer(
    args: &Args,
    puzzle: &Puzzle,
    budget: &Budget,
    reply: &mut Reply,
) -> Result<Status, Error> {
    let check = args.request.run(puzzle, budget)?;
    let is_unfair = check.unsettled().is_none() && !check.is_fair();
    let status = match check.unsettled() {
        Some(_) => Status::Stopped,
        None if is_unfair => Status::NoSolution,
        None => Status::Done,
    };
    let wording = reply.wording;
    if args.each.json {
        reply.json(&args.request.report_of(&check, &wording, budget));
        return Ok(status);
    }
    if args.request.show_reading {
        reply.show_reading(puzzle, args.each.batch);
    }
    let finding = finding(&check, &wording, budget);
    if let Some(number) = reply.first_line {
        reply.say(&message!(
            "model-about-line",
            number = number,
            remark = finding
        ));
        return Ok(status);
    }
    reply.say(&finding);
    if let ([first, second], None) = (check.solutions(), check.question()) {
        reply.line(format!("\n{}", drawing::pair(first, second, &wording)));
    }
    if is_unfair && puzzle.has_letters() && puzzle.question.is_none() {
        reply.line("");
        reply.say(&message!("cli-try-compose"));
    }
    Ok(status)
}

fn finding(check: &Check, wording: &Wording, budget: &Budget) -> Message {
    let puzzle = check.puzzle;
    match verdict::answer(check) {
        Some(answer) if check.is_fair() => return message!("cli-fair", answer = answer),
        Some(answer) if check.question().is_some() && check.unsettled().is_none() => {
            return message!("cli-not-fair", answer = answer);
        }
        _ => {}
    }
    if check.is_unique() {
        return message!("cli-unique");
    }
    if let [_, _] = check.solutions() {
        let difference = |Difference {
                              name,
                              first,
                              second,
                          }| {
            message!(
                "cli-difference",
                name = name,
                first = first,
                second = second
            )
        };
        let differences = Message::List(
            Joint::Commas,
            check.differences().into_iter().map(difference).collect(),
        );
        return message!(
            "cli-not-unique",
            solutions = check.outcome.solutions(),
            differences = differences
        );
    }
    let mut sentences = vec![verdict::verdict(puzzle, check)];
    for near in near_readings(puzzle, check, budget) {
        sentences.push(verdict::near(&near, wording));
    }
    Message::sentences(sentences)
}
