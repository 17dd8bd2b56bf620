//! The techniques, one a file. Each finds something at a site, and words it only when asked.

mod carry_bounds;
mod column_range;
mod column_total;
mod column_ways;
mod crossing;
mod doubling;
mod equal_rows;
mod factors;
mod last_digits;
mod last_unknown;
mod leading_carry;
mod leading_zero;
mod multiplier;
mod must_hold;
mod nines;
mod only_place;
mod pairs;
mod relation;
mod repeated_letter;
mod row_length;
mod same_number;
mod sets;
mod single;
mod size;
mod substitution;
mod sum_range;
mod try_digits;
mod two_columns;

use super::Level;
use super::model::Model;
use super::site::Site;
use super::state::{Finding, View};

pub(super) struct Technique {
    pub(super) name: &'static str,
    pub(super) level: Level,
    /// What one step adds to the score.
    pub(super) cost: u64,
    pub(super) sites: fn(&Model) -> Vec<Site>,
    /// It must be right in any state, and use only what `Site::scope` and `Site::rules` name.
    pub(super) find: fn(View, Site) -> Option<Finding>,
    /// At most three sentences. The finding may have lost what the proof does not need.
    pub(super) word: fn(View, Site, &Finding) -> String,
}

/// The easiest first.
pub(super) const ALL: &[Technique] = &[
    single::TECHNIQUE,
    leading_zero::TECHNIQUE,
    leading_carry::TECHNIQUE,
    try_digits::WORK_OUT,
    same_number::TECHNIQUE,
    column_total::TECHNIQUE,
    last_unknown::TECHNIQUE,
    sets::LAST_CELL,
    multiplier::ZERO_OR_ONE,
    repeated_letter::TECHNIQUE,
    factors::TECHNIQUE,
    doubling::TECHNIQUE,
    only_place::TECHNIQUE,
    multiplier::FIVE_OR_SIX,
    last_digits::LAST_DIGIT,
    sets::FEW,
    relation::TECHNIQUE,
    column_ways::FEW,
    carry_bounds::TECHNIQUE,
    column_range::TECHNIQUE,
    sum_range::TECHNIQUE,
    row_length::TECHNIQUE,
    equal_rows::TECHNIQUE,
    try_digits::ONE_DIGIT,
    crossing::TECHNIQUE,
    pairs::TECHNIQUE,
    substitution::TECHNIQUE,
    column_ways::SOME,
    must_hold::IN_COLUMN,
    must_hold::IN_SUM,
    last_digits::LAST_DIGITS,
    sets::MANY,
    size::TECHNIQUE,
    column_ways::MISFIT,
    two_columns::TECHNIQUE,
    try_digits::TWO_DIGITS,
    nines::TECHNIQUE,
    sets::ALL,
];

fn columns(model: &Model) -> Vec<Site> {
    (0..model.columns.len()).map(Site::Column).collect()
}

fn sums(model: &Model) -> Vec<Site> {
    (0..model.sets.len()).map(Site::Sum).collect()
}

/// The rules that are not worked column by column.
fn whole_rules<'a>(model: &'a Model) -> impl Iterator<Item = usize> + Clone + 'a {
    (0..model.rules.len()).filter(|&rule| model.rules[rule].columns.is_empty())
}
