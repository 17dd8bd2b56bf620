//! What a search found, how the puzzle was read, and how else it could be, as whole sentences.

use sumsmith_locales::Wording;
use sumsmith_model::{Argument, Budget, Layout, Message, Outcome, Puzzle, Stop, Writer, message};
use sumsmith_solve::Answer;
use sumsmith_solve::near::{Near, why_none};

use crate::instructions;

/// What leads the output: the answer to the puzzle's question, or the best value of its goal.
pub fn answer(answer: &Answer) -> Option<Message> {
    if let Some(tally) = answer.question() {
        return tally.verdict(answer);
    }
    let goal = answer.puzzle.goal.as_ref()?;
    let formula = Writer::letters(answer.puzzle).expr(&goal.expr);
    let value = answer.only_answer()?.to_string();
    Some(if goal.maximize {
        message!("text-largest-value", formula = formula, value = value)
    } else {
        message!("text-smallest-value", formula = formula, value = value)
    })
}

/// How many solutions a search found, with no word on why it stopped.
pub fn how_many(outcome: &Outcome) -> Message {
    let count = Argument::Count(outcome.count);
    match outcome.stopped {
        Some(_) => message!("text-at-least", count = count),
        None if outcome.count == 0 => message!("text-no-solution"),
        None => message!("text-solutions", count = count),
    }
}

/// How many solutions there are as far as is known, and why if there are none.
pub fn verdict(puzzle: &Puzzle, outcome: &Outcome) -> Message {
    let count = Argument::Count(outcome.count);
    let by_user = outcome.stopped == Some(Stop::Cancelled);
    match outcome.stopped {
        Some(Stop::Unbounded { unknown }) => message!(
            "text-unbounded",
            count = count,
            name = &puzzle.unknowns[unknown].name
        ),
        Some(_) if outcome.unproven => message!("text-stopped-with-best-so-far", by_user = by_user),
        Some(Stop::Deadline | Stop::Cancelled) => message!(
            "text-stopped-with-solutions",
            by_user = by_user,
            count = count
        ),
        Some(Stop::Enough | Stop::TooLarge) => message!("text-at-least", count = count),
        None if outcome.count > 0 && puzzle.goal.is_some() => {
            message!("text-best-solutions", count = count)
        }
        None if outcome.count > 0 => message!("text-solutions", count = count),
        None => match why_none(puzzle, &Budget::default()) {
            Some(reason) => message!("text-no-solution-because", reason = reason),
            None => message!("text-no-solution"),
        },
    }
}

/// The settings that give a near reading, if the front end has them.
pub fn near_settings(near: &Near, wording: &Wording) -> Option<String> {
    let named: Vec<String> = near
        .settings
        .iter()
        .map(|setting| wording.reachable(setting))
        .collect::<Option<_>>()?;
    (!named.is_empty()).then(|| named.join(" "))
}

/// `It has exactly one solution as a subtraction.`
pub fn near(near: &Near, wording: &Wording) -> Message {
    let (solutions, difference) = (near.outcome.solutions(), near.difference.clone());
    match near_settings(near, wording) {
        Some(settings) => message!(
            "text-near-with-settings",
            solutions = solutions,
            difference = difference,
            settings = settings
        ),
        None => message!("text-near", solutions = solutions, difference = difference),
    }
}

/// What must hold, one line each, then the rules that are not the usual ones.
pub fn equations(puzzle: &Puzzle) -> Vec<Message> {
    let givens = puzzle.givens();
    // A blank may stand in several equations, so each is shown with its number.
    let writer = Writer::new(|index| match givens[index] {
        Some(number) if !puzzle.is_in_digits() => number.to_string(),
        _ if puzzle.unknowns[index].name.starts_with('□') => {
            puzzle.unknowns[index].name.chars().map(subscript).collect()
        }
        _ => puzzle.unknowns[index].name.clone(),
    })
    .for_numbers_of(puzzle);
    let mut lines = Vec::new();
    for (index, working) in puzzle.workings().iter().enumerate() {
        let equations: Vec<String> = working
            .constraints(puzzle.base())
            .iter()
            .map(|equation| writer.constraint(equation))
            .collect();
        if puzzle.workings().len() == 1 {
            lines.extend(equations.into_iter().map(Message::Verbatim));
        } else {
            lines.push(message!(
                "text-one-alignment",
                first = index == 0,
                equations = equations.join("; ")
            ));
        }
    }
    for line in puzzle.lines() {
        lines.push(Message::Verbatim(puzzle.line_text(&line, &writer)));
    }
    lines.extend(
        writer
            .statements(&puzzle.as_written(&puzzle.statements))
            .into_iter()
            .map(Message::Verbatim),
    );
    match &puzzle.layout {
        Layout::Lines | Layout::Workings(_) => {}
        Layout::Grid(grid) => lines.push(Message::sentences(instructions::steps(grid.rules))),
        Layout::Numbers(board) => lines.extend(
            board
                .rule_names()
                .into_iter()
                .chain(board.bank_text())
                .map(Message::Verbatim),
        ),
    }
    lines.extend(
        puzzle
            .directives(&writer)
            .into_iter()
            .map(Message::Verbatim),
    );
    lines
}

fn subscript(character: char) -> char {
    let lowered = character
        .to_digit(10)
        .and_then(|digit| char::from_u32('₀' as u32 + digit));
    lowered.unwrap_or(character)
}
