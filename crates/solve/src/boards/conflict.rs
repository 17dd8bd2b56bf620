//! The few equations of a board that can't hold together.

use sumsmith_model::{BoardLine, Budget, Constraint, Flow, Meter, Puzzle, Stop};

use super::problem::Problem;
use super::search::search;

/// The values tried for each smaller board. Being a count, it gives the same answer on every run.
const WORK: u64 = 3_000;

/// One equation or condition of a board of whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Line(BoardLine),
    Statement(Constraint),
}

/// Parts of a board that have no solution together.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub parts: Vec<Part>,
    /// Whether they would have one but for the bank, the range or the rule that numbers differ.
    pub needs_rules: bool,
}

/// For a board with no solution, leaves out each part without which there is still none.
pub fn conflict(puzzle: &Puzzle, budget: &Budget) -> Conflict {
    let budget = budget.clone().work(WORK);
    let mut parts: Vec<Part> = puzzle.lines().into_iter().map(Part::Line).collect();
    parts.extend(puzzle.statements.iter().cloned().map(Part::Statement));
    let mut free = puzzle.clone();
    if let sumsmith_model::Layout::Numbers(board) = &mut free.layout {
        board.rules = sumsmith_model::NumberRules {
            signs: board.rules.signs.take(),
            ..Default::default()
        };
    }
    let needs_rules = free != *puzzle && !is_surely_impossible(&free, &parts, &budget);
    let puzzle = if needs_rules { puzzle } else { &free };
    for index in (0..parts.len()).rev() {
        let part = parts.remove(index);
        if !is_surely_impossible(puzzle, &parts, &budget) {
            parts.insert(index, part);
        }
    }
    Conflict { parts, needs_rules }
}

fn is_surely_impossible(puzzle: &Puzzle, parts: &[Part], budget: &Budget) -> bool {
    let mut problem = Problem::without_constraints(puzzle);
    for part in parts {
        match part.clone() {
            Part::Line(line) => problem.add_line(line.constraints),
            Part::Statement(constraint) => problem.add_statement(constraint),
        }
    }
    budget.stop().is_none()
        && search(&problem, true, &mut Meter::new(budget), &mut |_| {
            Flow::Break(Stop::Enough)
        })
        .is_continue()
}
