//! Proofs for boards of whole numbers. `search` takes the easiest idea each time from `work_out`,
//! `sets` and `combine`, and this module numbers and words what it finds.

mod combine;
mod search;
mod sets;
mod state;
#[cfg(test)]
mod tests;
mod work_out;

use sumsmith_model::{
    Budget, Constraint, Expr, Joint, Kind, Layout, Message, Op, Position, Puzzle, Shape, Subject,
    Symbol, Value, message,
};
use sumsmith_proof::boards::{Idea, assignment, where_to_look};
use sumsmith_proof::reason::{Finding, Reason};
use sumsmith_proof::{Case, Ending, Explanation, Mistake, Rating, Step};
use sumsmith_solve::{Answer, CheckFairness, Solve};

use search::{Aim, Deduction, Prover};
use state::Board;

/// The proof. Unless `with_words`, only its rating and its techniques are wanted.
pub(crate) fn explain(puzzle: &Puzzle, with_words: bool, budget: &Budget) -> Explanation {
    let board = Board::new(puzzle);
    let check = puzzle.check(budget);
    let aim = match check.solutions() {
        _ if check.is_none() => Aim::DeadEnd,
        [only] if check.is_unique() && puzzle.goal.is_none() => Aim::Solution(&only.values),
        _ => Aim::WhatIsForced,
    };
    let (deductions, is_reached) =
        deduce(&board, &Position::default(), aim, false, budget).unwrap_or_default();
    let steps = Narrator::new(&board, with_words).steps(deductions);
    let result = result_of(&check);
    let is_proved = is_reached && !matches!(aim, Aim::WhatIsForced);
    let (ending, summary) = match result {
        _ if budget.stop().is_some() => (Ending::Unfinished, message!("boards-unfinished")),
        Ending::Unfinished => (Ending::Unfinished, message!("boards-unfinished")),
        _ if is_proved => (result, last_words(&check, &steps)),
        Ending::Described { .. } => (result, check.finding()),
        _ => {
            let searched = Ending::Searched {
                outline: Vec::new(),
                result: Box::new(result),
            };
            (searched, found_by_search(&check))
        }
    };
    let mut explanation = Explanation::new(puzzle, steps, ending);
    explanation.summary = summary;
    if let Some(first) = check.solutions().first() {
        explanation.examples = vec![first.values.clone()];
    }
    if !is_proved {
        explanation.rating = Rating::BEYOND;
    }
    explanation.introduction = introduction(&board);
    explanation
}

/// What the drawing of a board does not show: the order of its signs, or the total of its lines.
fn introduction(board: &Board) -> Option<Message> {
    if let Some(total) = board.sums.total {
        return Some(message!(
            "boards-total-is-called",
            name = &board.sums.labels[total]
        ));
    }
    let Layout::Numbers(numbers) = &board.puzzle.layout else {
        return None;
    };
    if board.puzzle.kind() == Kind::Signs {
        let mut sentences = vec![message!("boards-signs-rule")];
        if let Some(signs) = &numbers.rules.signs {
            let signs = signs.iter().map(|&sign| Op::from(sign).printed());
            sentences.push(message!(
                "text-signs-only",
                signs = Message::list(Joint::And, signs)
            ));
        }
        return Some(Message::sentences(sentences));
    }
    match numbers.shape {
        Shape::MagicSquare { total, .. } | Shape::MagicTriangle { total, .. } => {
            Some(message!("boards-total-is", total = total?))
        }
        _ => None,
    }
}

/// What the solver finds, as the ending of a proof.
fn result_of(answer: &Answer) -> Ending {
    match answer.question() {
        Some(tally)
            if answer.is_fair()
                && answer
                    .puzzle
                    .question
                    .as_ref()
                    .is_some_and(|question| question.expr().is_some()) =>
        {
            Ending::Values(tally.values())
        }
        _ if answer.is_none() || answer.is_unique() => Ending::Solutions {
            listed: answer
                .solutions()
                .iter()
                .map(|solution| solution.values.clone())
                .collect(),
            swaps: Vec::new(),
        },
        _ if answer.count < 2 => Ending::Unfinished,
        _ => Ending::Described {
            outcome: answer.outcome,
            open: Vec::new(),
            is_free: false,
        },
    }
}

fn last_words(answer: &Answer, steps: &[Step]) -> Message {
    if answer.is_none() {
        return message!("boards-no-solution");
    }
    let has_cases = steps.iter().any(|step| !step.cases.is_empty());
    let mut sentences = vec![if has_cases {
        message!("proof-forced")
    } else {
        message!("boards-solved")
    }];
    if let (Some(tally), Some(value)) = (answer.question(), answer.only_answer()) {
        sentences.extend(match answer.puzzle.asked_value() {
            Some(_) => Some(message!(
                "boards-answer",
                asked = tally.text(),
                value = value.to_string()
            )),
            None => tally.verdict(answer),
        });
    }
    Message::sentences(sentences)
}

fn found_by_search(check: &sumsmith_solve::Check) -> Message {
    let mut sentences = vec![message!("boards-by-search"), check.finding()];
    if let [only] = check.solutions()
        && check.is_unique()
    {
        let sums = sumsmith_proof::boards::BoardSums::of(check.puzzle);
        let values = only
            .values
            .iter()
            .enumerate()
            .map(|(unknown, &value)| assignment(check.puzzle, &sums, unknown, value));
        sentences.push(message!(
            "boards-so",
            results = Message::List(Joint::And, values.collect())
        ));
    }
    Message::sentences(sentences)
}

/// `None` if the position breaks the rules by itself.
fn deduce(
    board: &Board,
    position: &Position,
    aim: Aim,
    wants_one_value: bool,
    budget: &Budget,
) -> Option<(Vec<Deduction>, bool)> {
    let mut prover = Prover {
        board,
        budget,
        work: 0,
        wants_one_value,
    };
    Some(prover.deduce(board.start(position)?, aim, 0))
}

/// The puzzle with the first so many of a player's entries as conditions, and with no goal.
fn with_entries(puzzle: &Puzzle, position: &Position, count: usize) -> Puzzle {
    let mut narrowed = Puzzle {
        goal: None,
        question: None,
        ..puzzle.clone()
    };
    for unknown in 0..count {
        if let Some(value) = position.square(Subject::Unknown(unknown)).digit {
            narrowed.statements.push(Constraint::equal(
                Symbol::Unknown(unknown as u16),
                Expr::Constant(value.into()),
            ));
        }
    }
    narrowed
}

/// The next steps from a position, up to the first that changes an unknown.
pub(crate) fn hint(puzzle: &Puzzle, position: &Position, budget: &Budget) -> Vec<Step> {
    let board = Board::new(puzzle);
    let narrowed = with_entries(puzzle, position, puzzle.unknowns.len());
    let answer = narrowed.solve_keeping(1, &budget.clone().solutions(2));
    let aim = match answer.solutions() {
        _ if answer.is_none() => Aim::DeadEnd,
        [only] if answer.is_unique() => Aim::Solution(&only.values),
        _ => Aim::WhatIsForced,
    };
    match deduce(&board, position, aim, true, budget) {
        Some((deductions, true)) => Narrator::new(&board, true).steps(deductions),
        _ => Vec::new(),
    }
}

/// Steps from a position to a contradiction.
pub(crate) fn refutation(
    puzzle: &Puzzle,
    position: &Position,
    budget: &Budget,
) -> Option<Vec<Step>> {
    let board = Board::new(puzzle);
    match deduce(&board, position, Aim::DeadEnd, false, budget)? {
        (deductions, true) => Some(Narrator::new(&board, true).steps(deductions)),
        _ => None,
    }
}

/// The first entry that leaves no solution.
pub(crate) fn first_mistake(
    puzzle: &Puzzle,
    position: &Position,
    budget: &Budget,
) -> Option<Mistake> {
    let until_the_first = budget.clone().solutions(1);
    let has_none = |count: usize| {
        with_entries(puzzle, position, count)
            .count(&until_the_first)
            .is_none()
    };
    if !has_none(puzzle.unknowns.len()) || has_none(0) {
        return None;
    }
    let entry_of = |unknown: usize| position.square(Subject::Unknown(unknown)).digit;
    let unknown = (0..puzzle.unknowns.len())
        .find(|&unknown| entry_of(unknown).is_some() && has_none(unknown + 1))?;
    let sums = sumsmith_proof::boards::BoardSums::of(puzzle);
    let message = message!(
        "boards-mistake",
        name = &sums.labels[unknown],
        value = sums.numeral(puzzle, unknown, entry_of(unknown)?)
    );
    Some(Mistake::new(Subject::Unknown(unknown), message))
}

/// Gives deductions their numbers, their citations and, if they are wanted, their words.
struct Narrator<'a> {
    board: &'a Board<'a>,
    with_words: bool,
    numbered: usize,
    /// Each step in force that narrowed an unknown's candidates: the unknown, and the step's number.
    narrowings: Vec<(usize, usize)>,
}

impl<'a> Narrator<'a> {
    fn new(board: &'a Board, with_words: bool) -> Self {
        Self {
            board,
            with_words,
            numbered: 0,
            narrowings: Vec::new(),
        }
    }

    fn steps(&mut self, deductions: Vec<Deduction>) -> Vec<Step> {
        let in_force = self.narrowings.len();
        let steps = deductions
            .into_iter()
            .map(|deduction| self.step(deduction))
            .collect();
        self.narrowings.truncate(in_force);
        steps
    }

    fn step(&mut self, deduction: Deduction) -> Step {
        let (puzzle, sums) = (self.board.puzzle, &self.board.sums);
        let reason = &deduction.reason;
        self.numbered += 1;
        let finding = Finding {
            cost: reason.cost(),
            is_dead_end: deduction.is_dead_end(),
            ..Finding::default()
        };
        let mut step = Step::new(
            self.numbered,
            reason.technique(),
            Reason::Board(reason.clone()),
            finding,
        );
        let is_on_board = |unknown: &usize| Some(*unknown) != sums.total;
        let settled = deduction
            .settled()
            .into_iter()
            .filter(|(unknown, _)| is_on_board(unknown));
        step.settled = settled
            .map(|(unknown, value)| (Subject::Unknown(unknown), value))
            .collect();
        let relied_on = deduction.relies_on(self.board);
        step.uses = self
            .narrowings
            .iter()
            .filter(|(unknown, _)| relied_on.contains(unknown))
            .map(|&(_, number)| number)
            .collect();
        step.uses.dedup();
        step.focus.sums = reason.idea.sums();
        step.focus.sums.retain(|&sum| Some(sum) != sums.all_tiles);
        step.focus.unknowns = match &reason.idea {
            Idea::WorkOut { result, .. } | Idea::Combine { result, .. } => vec![result.unknown],
            Idea::Sets { open, .. } => open.clone(),
            Idea::LastLeft { unknown, .. }
            | Idea::Cases { unknown, .. }
            | Idea::OnlyPlace {
                unknown: Some(unknown),
                ..
            } => vec![*unknown],
            _ => Vec::new(),
        };
        step.focus.unknowns.retain(is_on_board);
        for (unknown, values) in reason.idea.leaves() {
            if values.len() > 1 {
                self.narrowings.push((unknown, step.number));
            }
        }
        if self.with_words {
            step.message = reason.message(puzzle);
            step.in_brief = reason.in_brief(puzzle, sums);
            step.where_to_look = where_to_look(reason, puzzle, sums);
        }
        if let Idea::Cases { unknown, .. } = reason.idea {
            step.is_split = true;
            step.survivor = deduction
                .survivor
                .map(|value| assignment(puzzle, sums, unknown, value));
            step.cases = deduction
                .refuted
                .into_iter()
                .map(|(value, deductions)| self.case(unknown, value, deductions))
                .collect();
            step.message = Message::sentences([step.message.clone(), step.after_cases()]);
        }
        step
    }

    fn case(&mut self, unknown: usize, value: Value, deductions: Vec<Deduction>) -> Case {
        let mut case = Case::new(
            vec![(Subject::Unknown(unknown), value)],
            self.steps(deductions),
            true,
        );
        case.heading = assignment(self.board.puzzle, &self.board.sums, unknown, value);
        case.supposition = message!("boards-suppose", assignment = case.heading.clone());
        case
    }
}
