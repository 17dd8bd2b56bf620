//! Where a technique is applied, and the facts that a step there may use.

use super::model::{Model, Var};
use crate::puzzle::Digits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Site {
    /// The first digits of the words.
    Leads,
    Unknown(Var),
    /// All the unknowns that must differ, seen from one digit or from one of them.
    Group(usize),
    Column(usize),
    Columns(usize, usize),
    /// A column, and the unknowns outside it.
    ColumnAndGroup(usize),
    Rule(usize),
    Rules(usize, usize),
    /// A rule's last places.
    Ending(usize, usize),
    /// A rule's size, as one unknown changes it.
    Size(usize, Var),
    /// A sum's remainder on division by the greatest digit.
    Remainder(usize),
    Sum(usize),
    /// A sum of a grid, and the cells outside it.
    SumAndGroup(usize),
    /// The two sums through a cell.
    Crossing(Var),
}

/// Something that a step relies on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Candidates(Var, Digits),
    /// Different letters, or cells, have different digits.
    Different,
    NoLeadingZero(Var),
    Column(usize),
    Rule(usize),
    /// The rule's sides agree in this many last places.
    Ending(usize, usize),
    /// With any one digit for this unknown, neither side of the rule is always beyond the other.
    Size(usize, Var),
    /// The sum's sides leave the same remainder on division by the greatest digit.
    Remainder(usize),
    Sum(usize),
}

impl Site {
    /// The rules of the puzzle that it brings in.
    pub(super) fn rules(self, model: &Model) -> Vec<Fact> {
        match self {
            Self::Leads => self.scope(model).into_iter().map(Fact::NoLeadingZero).collect(),
            Self::Unknown(_) | Self::Group(_) => Vec::new(),
            Self::Column(column) | Self::ColumnAndGroup(column) => vec![Fact::Column(column)],
            Self::Columns(a, b) => vec![Fact::Column(a), Fact::Column(b)],
            Self::Rule(rule) => vec![Fact::Rule(rule)],
            Self::Rules(a, b) => vec![Fact::Rule(a), Fact::Rule(b)],
            Self::Ending(rule, places) => vec![Fact::Ending(rule, places)],
            Self::Size(rule, var) => vec![Fact::Size(rule, var)],
            Self::Remainder(rule) => vec![Fact::Remainder(rule)],
            Self::Sum(sum) | Self::SumAndGroup(sum) => vec![Fact::Sum(sum)],
            Self::Crossing(cell) => crossing(model, cell).map(Fact::Sum).into(),
        }
    }

    /// The unknowns and carries whose candidates it reads.
    pub(super) fn scope(self, model: &Model) -> Vec<Var> {
        let column = |column: usize| model.columns[column].terms.iter().map(|term| term.0);
        let rule = |rule: usize| model.rules[rule].unknowns.iter().copied();
        let sum = |sum: usize| model.grid().into_iter().flat_map(move |grid| grid.cells_of(sum));
        let group = model.group.iter().copied();
        let mut scope: Vec<Var> = match self {
            Self::Leads => (0..model.leads.len()).filter(|&var| model.leads[var].is_some()).collect(),
            Self::Unknown(var) => vec![var],
            Self::Group(_) | Self::SumAndGroup(_) => group.collect(),
            Self::Column(at) => column(at).collect(),
            Self::Columns(a, b) => column(a).chain(column(b)).collect(),
            Self::ColumnAndGroup(at) => column(at).chain(group).collect(),
            Self::Rule(at) | Self::Size(at, _) => rule(at).collect(),
            Self::Rules(a, b) => rule(a).chain(rule(b)).collect(),
            Self::Ending(at, places) => {
                let mut scope = Vec::new();
                model.rules[at].constraint.each_word(&mut |word| {
                    scope.extend(super::trial::last(word, places).iter().filter_map(|it| it.unknown()))
                });
                scope
            }
            Self::Remainder(at) => rule(at).chain(group).collect(),
            Self::Sum(at) => sum(at).collect(),
            Self::Crossing(cell) => crossing(model, cell).into_iter().flat_map(sum).collect(),
        };
        scope.sort_unstable();
        scope.dedup();
        scope
    }
}

/// The row and the column of a grid's cell.
pub(super) fn crossing(model: &Model, cell: Var) -> [usize; 2] {
    let size = model.sets.len() / 2;
    [cell / size, size + cell % size]
}
