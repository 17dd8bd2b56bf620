//! Turns reasons into messages. It prints what a reason holds, and works nothing out.
//!
//! Each step is worded twice: in whole sentences, and in a few words for a cell of a table.

/// Joins names, numbers and signs into one formula.
macro_rules! math {
    ($($piece:expr),* $(,)?) => {
        $crate::words::notation::joined([$($crate::words::notation::Piece::into_message($piece)),*])
    };
}

mod bounds;
mod cases;
mod claims;
mod digits;
mod endings;
mod equation;
mod grid;
mod inference;
mod introduction;
mod look;
mod names;
mod notation;
mod numbers;
mod phrases;
mod rules;
mod sources;
mod two_columns;
mod values;

pub use phrases::Phrases;

use sumsmith_model::{Digits, Puzzle, Working};

use crate::reason::{Catalogue, Finding, Reason, Var};
use crate::{Labels, Level};

/// What ruled out some digits of an unknown.
#[derive(Default)]
pub struct RuledOut {
    /// The numbers of some steps as the reader sees them, and the digits that those ruled out.
    pub steps: Vec<usize>,
    pub by_steps: Digits,
    /// By a step inside the table that is being read.
    pub by_case: Digits,
    /// By the rules of the puzzle.
    pub by_rules: Digits,
    /// By the player, or by a hint, which has no number.
    pub earlier: Digits,
}

/// Finds what ruled these digits out for an unknown.
pub type RuledOutIn<'a> = &'a dyn Fn(Var, Digits) -> RuledOut;

/// Words the steps of one proof.
pub struct Phraser<'a> {
    puzzle: &'a Puzzle,
    catalogue: &'a Catalogue,
    labels: Labels,
    /// Whether `3T` can be written for 3 × T, and not be taken for a number.
    joins_factors: bool,
    /// Whether a column or a formula must say which rule it is of.
    has_several_calculations: bool,
    /// An expert is spared the lists and the rearranging that spell a step out for a class.
    is_for_expert: bool,
}

impl<'a> Phraser<'a> {
    pub fn new(puzzle: &'a Puzzle, catalogue: &'a Catalogue) -> Self {
        Self {
            puzzle,
            catalogue,
            labels: Labels::of(puzzle),
            joins_factors: !names::mixes_letters_and_digits(puzzle),
            has_several_calculations: names::count_calculations(catalogue) > 1,
            is_for_expert: false,
        }
    }

    /// Words the steps for someone who can attempt a puzzle of this level.
    pub fn for_level(self, level: Level) -> Self {
        let is_for_expert = level == Level::Expert;
        // In a product, a pupil could take 555B for a number like ABBB.
        let is_product = self
            .puzzle
            .working()
            .is_some_and(|working| !matches!(*working, Working::Sum(_)));
        Self {
            is_for_expert,
            joins_factors: self.joins_factors && (is_for_expert || !is_product),
            ..self
        }
    }

    /// A step that has no cases.
    pub fn step(&self, reason: &Reason, finding: &Finding, ruled_out_in: RuledOutIn) -> Phrases {
        match reason {
            Reason::Board(reason) => Phrases::same(reason.message(self.puzzle)),
            Reason::LeadingZeros => self.leading_zeros(finding),
            Reason::Copies => self.copies(finding),
            Reason::MissingRow => self.missing_row(finding),
            Reason::TimesOne { rule, .. } => self.times_one(*rule, finding),
            Reason::Restate { rule, how } => self.restatement(*rule, how),
            Reason::Leftover {
                var,
                among,
                taken,
                ruled_out,
            } => self.leftover(*var, *among - *taken, *taken, *ruled_out, ruled_out_in),
            Reason::OnlyPlace { digit, count } => self.only_place(*digit, *count, finding),
            Reason::Pair { vars, digits } => self.pair(*vars, *digits),
            Reason::Equation {
                equation,
                inference,
            } => self.inference(equation, inference, finding, ruled_out_in),
            Reason::ReadOff { equation, value } => self.read_off(equation, value),
            Reason::Exact {
                isolation,
                calculation,
                misfit,
            } => {
                let phrases = self.exact(isolation, calculation, finding);
                self.unless_misfit(phrases, *misfit, ruled_out_in)
            }
            Reason::WholeQuotient { .. } => self.whole_quotient(reason, finding),
            Reason::Estimate {
                isolation,
                least,
                most,
                misfit,
            } => {
                let phrases = self.estimate(isolation, least.as_ref(), most.as_ref(), finding);
                self.unless_misfit(phrases, *misfit, ruled_out_in)
            }
            Reason::Ending {
                isolation,
                places,
                calculation,
                misfit,
            } => {
                let phrases = self.ending(isolation, *places, calculation, finding);
                self.unless_misfit(phrases, *misfit, ruled_out_in)
            }
            Reason::Limit {
                var,
                digit,
                is_above,
                is_last,
                clash,
            } => {
                let clash = self.step(clash, &Finding::dead_end(0), ruled_out_in);
                let sign = if *is_last {
                    " = "
                } else {
                    notation::bound_sign(!is_above)
                };
                self.limit(
                    math![self.unknown(*var), sign, digit.to_string()],
                    clash,
                    finding,
                )
            }
            Reason::TwoColumns(both) => self.listing_ways(
                self.opening(reason),
                &both.letters,
                &both.ways,
                finding,
                names::Place::Nowhere,
            ),
            Reason::Tails { letters, ways, .. } => self.listing_ways(
                self.opening(reason),
                letters,
                ways,
                finding,
                names::Place::Nowhere,
            ),
            Reason::SquareEnding { endings, .. } => self.square_ending(*endings, finding),
            Reason::Test { rule, known, sides } => self.test(*rule, known, sides.as_ref()),
            Reason::Condition { rule, var, among } => self.condition(*rule, *var, *among, finding),
            Reason::FillIn { numbers, op } => self.fill_in(*numbers, *op),
            Reason::Sets(list) => self.sets(list, finding),
            Reason::Divisors { sum, total } => self.divisors(*sum, *total, finding),
            Reason::Values { trials, .. } => self.sifted(self.opening(reason), trials, finding),
            Reason::Omitted
            | Reason::EachDigit { .. }
            | Reason::BestFirst { .. }
            | Reason::BestValue { .. } => self.opening(reason),
        }
    }
}
