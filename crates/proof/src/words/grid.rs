//! Steps about the sums of a grid.

use std::fmt::Display;

use sumsmith_model::{Digits, Grid, Joint, Layout, Message, Operator, message};

use super::Phraser;
use super::names::Place;
use super::notation::{figures, one_of};
use super::phrases::{Phrases, Tone};
use crate::reason::{Assumption, Finding, Order, SetList};

const OPEN_CELL: char = '□';

/// A sum with numbers in its cells, in brackets where it is not worked with the usual precedence.
fn filled(grid: &Grid, sum: usize, numbers: &[impl Display]) -> Message {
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
    pub(super) fn set_of_case(&self, list: &SetList, case: &Assumption) -> Option<Message> {
        let SetList { sum, ref sets, .. } = *list;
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

    /// `Row 2 is (□ + □) × 8 = 96 (3, 5, 7, 9 left).`
    pub(super) fn sum_to_fill(&self, list: &SetList) -> Phrases {
        let Some(grid) = self.grid() else {
            return Phrases::same(Message::sentences([]));
        };
        let mut cells = Vec::new();
        for cell in grid.cells_of(list.sum) {
            cells.push(match list.known.iter().find(|(known, _)| *known == cell) {
                Some((_, number)) => number.to_string(),
                None => OPEN_CELL.to_string(),
            });
        }
        let equation = math![
            filled(grid, list.sum, &cells),
            " = ",
            self.sum_total(list.sum)
        ];
        let statement = self.with_pools(equation, &list.pools, list.taken, Place::Nowhere);
        let name = self.sum_name(list.sum);
        Phrases::new(
            message!(
                "proof-in-sum",
                sum = name.clone(),
                statement = statement.clone()
            ),
            message!("proof-brief-at", place = name, fact = statement),
        )
    }

    pub(super) fn sets(&self, list: &SetList, finding: &Finding) -> Phrases {
        let phrases = self.sum_to_fill(list);
        let (Some(grid), [_, ..]) = (self.grid(), &list.sets[..]) else {
            if list.pools.is_empty() {
                return phrases.impossible();
            }
            return phrases.remark(
                message!("proof-nothing-fits"),
                message!("proof-brief-nothing-fits"),
            );
        };
        let shown = |set: &Vec<u8>| match list.order {
            Order::Any => in_any_order(set),
            _ => filled(grid, list.sum, set),
        };
        let listed = Message::List(Joint::Or, list.sets.iter().map(shown).collect());
        let with_order = |tone: Tone| match list.order {
            Order::AsListed => listed.clone(),
            Order::Any if tone == Tone::Brief => listed.clone(),
            Order::Any => message!("proof-in-some-order", sets = listed.clone()),
            Order::Swapping([first, second]) => message!(
                "proof-or-swapped",
                sets = listed.clone(),
                first = first + 1,
                second = second + 1
            ),
        };
        let phrases = phrases.leading_to(
            message!("proof-sets", sets = with_order(Tone::Full)),
            with_order(Tone::Brief),
        );
        // One set in order shows all that is found.
        let is_shown = list.sets.len() == 1 && list.order == Order::AsListed;
        self.conclude_in_part(phrases, finding, Place::Nowhere, |change, tone| {
            !is_shown && (change.is_placing() || tone == Tone::Full)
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
        let is_whole_sum = self
            .grid()
            .is_some_and(|grid| grid.cells_of(sum).count() == finding.changes.len());
        let full = if is_whole_sum {
            message!(
                "proof-all-divisors",
                sum = self.sum_name(sum),
                total = figures(total),
                values = one_of(fitting)
            )
        } else {
            message!(
                "proof-divisors",
                sum = self.sum_name(sum),
                count = finding.changes.len(),
                cells = Message::List(Joint::And, cells),
                total = figures(total),
                values = one_of(fitting)
            )
        };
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
