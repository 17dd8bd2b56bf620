//! Steps about the sums of a grid.

use sumsmith_model::{Digits, Grid, Joint, Layout, Message, Operator, message};

use super::Phraser;
use super::names::Place;
use super::notation::{figures, one_of};
use super::phrases::{Phrases, Tone};
use crate::reason::{Assumption, Finding};

/// A sum with numbers in its cells, in brackets where it is not worked with the usual precedence.
fn filled(grid: &Grid, sum: usize, numbers: &[u8]) -> Message {
    let mut text = numbers[0].to_string();
    let mut ends_in_sum = false;
    for (&op, number) in grid.sums[sum].ops.iter().zip(&numbers[1..]) {
        let is_additive = matches!(op, Operator::Add | Operator::Subtract);
        if ends_in_sum && !is_additive && !grid.rules.precedence {
            text = format!("({text})");
        }
        text = format!("{text} {} {number}", op.printed());
        ends_in_sum = is_additive;
    }
    Message::Verbatim(text)
}

/// `{1, 4, 6}`
fn in_any_order(numbers: &[u8]) -> Message {
    let numbers: Vec<String> = numbers.iter().map(u8::to_string).collect();
    Message::Verbatim(format!("{{{}}}", numbers.join(", ")))
}

impl Phraser<'_> {
    pub(super) fn grid(&self) -> Option<&Grid> {
        match &self.puzzle.layout {
            Layout::Grid(grid) => Some(grid),
            Layout::Lines | Layout::Workings(_) | Layout::Numbers(_) => None,
        }
    }

    pub(super) fn sum_name(&self, sum: usize) -> Message {
        self.grid()
            .map_or(Message::verbatim(sum), |grid| grid.line_name(sum).message())
    }

    pub(super) fn sum_total(&self, sum: usize) -> String {
        figures(self.grid().map_or(0, |grid| grid.sums[sum].total))
    }

    /// `row 1 is 6 + 8 × 5`, for the one of these sets that a case stands for.
    pub(super) fn set_of_case(
        &self,
        sum: usize,
        sets: &[Vec<u8>],
        case: &Assumption,
    ) -> Option<Message> {
        let grid = self.grid()?;
        let agrees = |set: &&Vec<u8>| {
            let cells = grid.cells_of(sum).zip(set.iter().copied());
            case.iter()
                .all(|value| cells.clone().any(|cell| cell == *value))
        };
        let set = filled(grid, sum, sets.iter().find(agrees)?);
        Some(message!(
            "proof-claim-is",
            subject = self.sum_name(sum),
            values = set
        ))
    }

    pub(super) fn sets(
        &self,
        sum: usize,
        sets: &[Vec<u8>],
        is_ordered: bool,
        finding: &Finding,
    ) -> Phrases {
        let name = self.sum_name(sum);
        let total = self.sum_total(sum);
        if sets.is_empty() {
            return Phrases::new(
                message!("proof-no-sets", sum = name.clone(), total = &total),
                message!("proof-brief-no-sets", sum = name, total = total),
            );
        }
        let shown = |set: &Vec<u8>| match self.grid() {
            Some(grid) if is_ordered => filled(grid, sum, set),
            _ => in_any_order(set),
        };
        let listed = Message::List(Joint::Or, sets.iter().map(shown).collect());
        let phrases = Phrases::new(
            message!(
                "proof-sets",
                sum = name.clone(),
                total = total,
                sets = listed.clone(),
                in_order = is_ordered
            ),
            message!("proof-claim-is", subject = name, values = listed),
        );
        // The sets show what each cell may be, and one set in order shows it all.
        let is_shown = sets.len() == 1 && is_ordered;
        self.conclude_in_part(phrases, finding, Place::Nowhere, |change, _| {
            change.is_placing() && !is_shown
        })
    }

    pub(super) fn divisors(&self, sum: usize, total: i64, finding: &Finding) -> Phrases {
        let cells = finding
            .changes
            .iter()
            .map(|change| self.subject(change.var))
            .collect();
        let fitting = finding
            .changes
            .iter()
            .fold(Digits::NONE, |all, change| all | change.left);
        let full = message!(
            "proof-divisors",
            sum = self.sum_name(sum),
            count = finding.changes.len(),
            cells = Message::List(Joint::And, cells),
            total = figures(total),
            values = one_of(fitting)
        );
        let claims = self.all_claims(finding, Tone::Brief);
        Phrases::new(
            full,
            message!(
                "proof-brief-divisors",
                total = figures(total),
                claims = claims
            ),
        )
    }
}
