//! Two columns, or two whole equations, are added or subtracted so that letters cancel.

use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Equation, Source, Var};

use super::Toolkit;
use super::column::overlapping;
use super::place_value;
use super::relation::is_relation;
use crate::algebra::{ByEquation, EquationSource, Form};
use crate::setup::Setup;
use crate::view::View;

const COST: u32 = 8;
const COST_PER_TERM: u32 = 2;
const COST_PER_CARRY_LEFT: u32 = 4;
/// What is left must have no more letters than this.
const MOST_LETTERS: usize = 2;
/// Equations past this many are not compared.
const MOST_EQUATIONS: usize = 8;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    let mut all = equation_pairs(setup);
    for [one, other] in overlapping(setup) {
        if one < other && setup.columns[one].id.rule == setup.columns[other].id.rule {
            all.push([Part::Column(one), Part::Column(other)]);
        }
    }
    for parts in all {
        for is_subtracted in [false, true] {
            toolkit.add_deduction(ByEquation(Combination {
                parts,
                is_subtracted,
            }));
        }
    }
}

/// Pairs of the puzzle's own equations that have an unknown in common.
pub(super) fn equation_pairs(setup: &Setup) -> Vec<[Part; 2]> {
    let own = (0..setup.catalogue.own_rules)
        .filter(|&rule| place_value::is_worth_collecting(rule, setup));
    let rules: Vec<usize> = own.take(MOST_EQUATIONS).collect();
    let mut pairs = Vec::new();
    for (index, &one) in rules.iter().enumerate() {
        for &other in &rules[index + 1..] {
            if setup.rules[one]
                .unknowns
                .iter()
                .any(|var| setup.rules[other].unknowns.contains(var))
            {
                pairs.push([Part::Rule(one), Part::Rule(other)]);
            }
        }
    }
    pairs
}

/// One of the two things that are combined.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Column(usize),
    Rule(usize),
}

impl Part {
    /// Its form with every carry as a term, and where that comes from.
    pub fn form(self, view: View) -> Option<(Form, Source)> {
        match self {
            Self::Column(index) => {
                let column = &view.setup.columns[index];
                Some((
                    Form::of_column(column, view).with_carry_as_term(),
                    Source::Column(column.id, column.operation),
                ))
            }
            Self::Rule(rule) => {
                let mut form = Form::of_rule(rule, view)?;
                let divided_by = form.reduce();
                Some((form, Form::collected_from(rule, divided_by, view)))
            }
        }
    }

    pub fn rule(self, setup: &Setup) -> usize {
        match self {
            Self::Column(index) => setup.columns[index].id.rule,
            Self::Rule(rule) => rule,
        }
    }

    fn scope(self, setup: &Setup) -> Vec<Var> {
        match self {
            Self::Column(index) => setup.columns[index].vars(),
            Self::Rule(rule) => setup.rules[rule].unknowns.clone(),
        }
    }
}

pub(super) struct Combination {
    pub parts: [Part; 2],
    pub is_subtracted: bool,
}

impl Combination {
    /// The forms of its two parts, and then its own.
    pub fn forms(&self, view: View) -> Option<[Form; 3]> {
        let (first, _) = self.parts[0].form(view)?;
        let (second, _) = self.parts[1].form(view)?;
        let combined = first
            .clone()
            .plus(&second, if self.is_subtracted { -1 } else { 1 })?;
        Some([first, second, combined])
    }
}

impl EquationSource for Combination {
    fn technique(&self) -> Technique {
        Technique::Combine
    }

    fn rule(&self, setup: &Setup) -> usize {
        self.parts[0].rule(setup)
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        self.parts.map(|part| part.scope(setup)).concat()
    }

    fn form(&self, view: View) -> Option<(Form, u32)> {
        let [first, second, combined] = self.forms(view)?;
        let letters = combined.letters(view).len();
        let is_simpler = letters < first.letters(view).len().min(second.letters(view).len());
        // A column with no carry left in it is simply put into the other.
        let is_substitution = matches!(self.parts[0], Part::Column(_))
            && (is_relation(&first, view) || is_relation(&second, view));
        if !is_simpler || letters > MOST_LETTERS || is_substitution {
            return None;
        }
        let terms = (first.terms.len() + second.terms.len()) as u32;
        let cost_of_carries = COST_PER_CARRY_LEFT * combined.carries(view).count() as u32;
        Some((
            combined,
            COST + COST_PER_TERM * terms
                + cost_of_carries
                + first.cost_of_weights()
                + second.cost_of_weights(),
        ))
    }

    fn equation(&self, view: View) -> Option<Equation> {
        let [_, _, combined] = self.forms(view)?;
        let written = |part: Part| part.form(view).map(|(form, source)| form.collected(source));
        let parts = Box::new([written(self.parts[0])?, written(self.parts[1])?]);
        Some(combined.collected(Source::Combined {
            parts,
            is_subtracted: self.is_subtracted,
        }))
    }
}
