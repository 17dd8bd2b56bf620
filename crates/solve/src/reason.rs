//! Plain reasons why a puzzle has no solution. Each is a clause that can follow "No solution:".

use sumsmith_model::interval::Interval;
use sumsmith_model::prose::clipped;
use sumsmith_model::{
    Budget, Constraint, Digits, Grid, Joint, Layout, Message, NumberBoard, Puzzle, Role, Statement,
    Writer, message,
};

use crate::boards::{Conflict, Part, conflict};

/// Past this many, the equations that conflict are no help to name.
const MOST_CONFLICTING: usize = 8;

/// For a puzzle with no solution, why not, where that can be seen without a long search.
pub fn plain_reason(puzzle: &Puzzle) -> Option<Message> {
    match &puzzle.layout {
        Layout::Lines | Layout::Workings(_) => {
            too_few_digits(puzzle).or_else(|| out_of_reach(puzzle))
        }
        Layout::Grid(grid) => sum_without_sets(grid),
        Layout::Numbers(board) => {
            too_few_tiles(puzzle, board).or_else(|| conflicting_equations(puzzle, board))
        }
    }
}

/// More unknowns must differ than there are digits for them.
pub(crate) struct Shortage {
    unknowns: usize,
    digits: usize,
}

fn shortage(unknowns: impl Iterator<Item = usize>, domains: &[Digits]) -> Option<Shortage> {
    let (mut count, mut digits) = (0, Digits::NONE);
    for unknown in unknowns {
        count += 1;
        digits = digits | domains[unknown];
    }
    (count > digits.len()).then(|| Shortage {
        unknowns: count,
        digits: digits.len(),
    })
}

pub(crate) fn lacks_digits(puzzle: &Puzzle, domains: &[Digits]) -> Option<Shortage> {
    if puzzle.rules.shared_digits {
        None
    } else {
        shortage(puzzle.letters(), domains)
    }
}

pub(crate) fn lacks_blank_digits(puzzle: &Puzzle, domains: &[Digits]) -> Option<Shortage> {
    if puzzle.rules.distinct_blanks {
        shortage(puzzle.blanks(), domains)
    } else {
        None
    }
}

fn too_few_digits(puzzle: &Puzzle) -> Option<Message> {
    if let Some(Shortage { unknowns, digits }) = lacks_digits(puzzle, &puzzle.allowed()) {
        return Some(message!(
            "solve-more-letters-than-digits",
            letters = unknowns,
            digits = digits
        ));
    }
    let domains = puzzle.domains();
    if let Some(unknown) = domains.iter().position(|domain| domain.is_empty()) {
        return Some(message!(
            "solve-no-digit-left",
            name = &puzzle.unknowns[unknown].name
        ));
    }
    if let Some(Shortage { unknowns, digits }) = lacks_digits(puzzle, &domains) {
        return Some(message!(
            "solve-too-few-digits-left",
            letters = unknowns,
            digits = digits
        ));
    }
    let Shortage { unknowns, digits } = lacks_blank_digits(puzzle, &domains)?;
    Some(message!(
        "solve-too-few-digits-for-blanks",
        blanks = unknowns,
        digits = digits
    ))
}

/// A constraint that the bounds of its two sides rule out.
fn out_of_reach(puzzle: &Puzzle) -> Option<Message> {
    if puzzle.workings().len() > 1 {
        return None;
    }
    let (domains, constraints) = (puzzle.domains(), puzzle.constraints());
    let broken = constraints
        .iter()
        .find(|constraint| !Interval::allows(constraint, puzzle.base(), &domains))?;
    let writer = Writer::letters(puzzle);
    let statement = match puzzle.source_of(broken) {
        Statement::Plain(_) => match total_out_of_reach(puzzle, broken, &domains) {
            Some(reason) => return Some(reason),
            None => Message::Verbatim(clipped(&writer.constraint(broken))),
        },
        written => writer.said(written),
    };
    Some(message!("solve-never-holds", statement = statement))
}

/// The length of a total is blamed only where no digits at all would bring it within reach.
fn total_out_of_reach(
    puzzle: &Puzzle,
    equation: &Constraint,
    domains: &[Digits],
) -> Option<Message> {
    let (work, total) = equation.sides()?;
    let word = total.word()?;
    if word.is_literal() || work.word().is_some() {
        return None;
    }
    let reach = Interval::of(work, puzzle.base(), domains);
    let is_always_more = reach.low > Interval::of(total, puzzle.base(), domains).high;
    let shortest_of = |length: usize| i128::from(puzzle.base()).saturating_pow(length as u32 - 1);
    let writer = Writer::letters(puzzle);
    let (work, total) = (clipped(&writer.expr(work)), clipped(&writer.word(word)));
    Some(
        if is_always_more && reach.low >= shortest_of(word.len() + 1) {
            message!("solve-total-too-short", total = total, work = work)
        } else if is_always_more {
            message!("solve-always-more", total = total, work = work)
        } else if word.len() > 1 && reach.high < shortest_of(word.len()) {
            message!("solve-total-too-long", total = total, work = work)
        } else {
            message!("solve-always-less", total = total, work = work)
        },
    )
}

fn sum_without_sets(grid: &Grid) -> Option<Message> {
    let domains = grid.domains();
    let sum = (0..grid.sums.len()).find(|&sum| grid.sets(sum, &domains).is_empty())?;
    let (line, total) = (grid.line_name(sum).message(), grid.sums[sum].total);
    Some(if grid.sums[sum].all_sets(grid.rules).is_empty() {
        message!("solve-sum-has-no-set", line = line, total = total)
    } else {
        message!(
            "solve-sum-has-no-set-with-givens",
            line = line,
            total = total
        )
    })
}

fn too_few_tiles(puzzle: &Puzzle, board: &NumberBoard) -> Option<Message> {
    let tiles = board.rules.bank.as_ref()?.len();
    let places = puzzle
        .unknowns
        .iter()
        .filter(|unknown| unknown.role != Role::Sign)
        .count();
    (tiles < places).then(|| message!("solve-too-few-tiles", tiles = tiles, places = places))
}

fn conflicting_equations(puzzle: &Puzzle, board: &NumberBoard) -> Option<Message> {
    let Conflict { parts, needs_rules } = conflict(puzzle, &Budget::default());
    if parts.is_empty() || parts.len() > MOST_CONFLICTING {
        return None;
    }
    let writer = Writer::letters(puzzle).printed();
    let mut equations = Vec::new();
    for part in &parts {
        equations.push(match part {
            Part::Statement(constraint) => writer.said(puzzle.source_of(constraint)),
            Part::Line(line) => message!(
                "solve-equation-at",
                equation = puzzle.line_text(line, &writer),
                line = line.name.message()
            ),
        });
    }
    let (count, equations) = (parts.len(), Message::List(Joint::And, equations));
    Some(if puzzle.has_role(Role::Sign) {
        message!("solve-no-signs-fit", equations = equations, count = count)
    } else if needs_rules && board.rules.bank.is_some() {
        message!("solve-no-tiles-fit", equations = equations, count = count)
    } else if needs_rules {
        message!(
            "solve-no-allowed-numbers-fit",
            equations = equations,
            count = count
        )
    } else {
        message!("solve-no-numbers-fit", equations = equations, count = count)
    })
}
