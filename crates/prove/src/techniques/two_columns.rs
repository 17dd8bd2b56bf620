//! The few ways to fill one column are each followed into a second, which has one more letter at most.

use smallvec::SmallVec;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{self, Assumption, Finding, Var};
use sumsmith_proof::{Reason, Technique};

use super::column::OneColumn;
use super::{Cases, Deduction, Fork, Standing, Toolkit};
use crate::algebra::{EquationSource, Ways};
use crate::setup::{CarryOut, Setup};
use crate::view::{View, with_held};

/// A reader tries no more choices than this in the first column, and follows no more into the second.
const MOST_TRIES: usize = 10;
/// A step lists no more ways than this.
const MOST_LISTED: usize = 3;
/// Pairs of columns past this many are not looked at.
const MOST_PAIRS: usize = 100;
const COST: usize = 16;
const COST_PER_WAY: usize = 2;
/// A carry into the second column that the first does not settle doubles the trials.
const COST_PER_WAY_WITH_OWN_CARRY: usize = 4;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    let vars: Vec<Vec<Var>> = setup.columns.iter().map(|column| column.vars()).collect();
    let mut pairs = 0;
    for first in 0..vars.len() {
        for second in 0..vars.len() {
            let is_own = |index: usize| setup.columns[index].id.rule < setup.catalogue.own_rules;
            let is_shared = vars[first].iter().any(|var| vars[second].contains(var));
            // A carry into the first column is not listed with its ways, so they are hard to follow
            // back into the column that it comes from.
            let carry_in = setup.columns[first].carry_in;
            let is_backwards = carry_in
                .is_some_and(|carry| setup.columns[second].carry_out == CarryOut::Var(carry));
            if first == second || !is_shared || !is_own(first) || !is_own(second) {
                continue;
            }
            pairs += 1;
            if pairs > MOST_PAIRS {
                return;
            }
            let pair = TwoColumns {
                standing: if is_backwards {
                    Standing::ExpertShortcut
                } else {
                    Standing::Shortcut
                },
                columns: [first, second].map(|index| OneColumn { index }),
                letters: [first, second].map(|index| setup.columns[index].letters()),
            };
            toolkit.add_deduction(pair.clone());
            toolkit.add_fork(pair);
        }
    }
}

#[derive(Clone)]
struct TwoColumns {
    standing: Standing,
    columns: [OneColumn; 2],
    /// The unknowns of each column.
    letters: [Vec<Var>; 2],
}

impl TwoColumns {
    /// Whether the first column has a choice, and the second then lacks one letter at most.
    fn are_linked(&self, view: View) -> bool {
        let [first, second] = &self.letters;
        let open_in_first = first.iter().filter(|&&var| view.is_open(var)).count();
        let is_new = |&&var: &&Var| view.is_open(var) && !first.contains(&var);
        open_in_first >= 2 && second.iter().filter(is_new).count() <= 1
    }

    /// The ways that fit both columns, with what it costs to find them.
    fn ways(&self, view: View) -> Option<Cases> {
        if !self.are_linked(view) {
            return None;
        }
        let (first_form, _) = self.columns[0].form(view)?;
        // A letter that cancels, or is multiplied by 0, leaves the column no choice to speak of.
        if first_form.letters(view).len() < 2 {
            return None;
        }
        let first = Ways::new(&first_form, view);
        let (second_form, _) = self.columns[1].form(view)?;
        let second = Ways::new(&second_form, view);
        if !first.are_few_to_try()
            || first.tries() > MOST_TRIES
            || first.has_single()
            || !second.follows_from(&first)
        {
            return None;
        }
        let followed = first.cases();
        if !(2..=MOST_TRIES).contains(&followed.len()) {
            return None;
        }
        let mut all = Vec::new();
        for way in &followed {
            second.add_extensions(way, &mut all);
        }
        for way in &mut all {
            way.sort_by_key(|&(var, _)| view.setup.is_carry(var));
        }
        let has_own_carry = second_form.carries(view).any(|carry| !first.has(carry));
        let cost_per_way = if has_own_carry {
            COST_PER_WAY_WITH_OWN_CARRY
        } else {
            COST_PER_WAY
        };
        let cost = COST + cost_per_way * followed.len();
        let adds_letter = second_form.letters(view).iter().any(|&var| !first.has(var));
        let is_telling = all.len() < followed.len() || all.len() == followed.len() && adds_letter;
        is_telling.then_some(Cases {
            all,
            cost: cost as u32,
        })
    }

    /// The open unknowns of both columns, less any that cancel.
    fn open_letters(&self, view: View) -> Option<SmallVec<[Var; 4]>> {
        let mut letters = SmallVec::new();
        for column in &self.columns {
            for var in column.form(view)?.0.letters(view) {
                if !letters.contains(&var) {
                    letters.push(var);
                }
            }
        }
        Some(letters)
    }

    fn vars(&self, setup: &Setup) -> Vec<Var> {
        let [first, second] = &self.columns;
        [
            EquationSource::scope(first, setup),
            EquationSource::scope(second, setup),
        ]
        .concat()
    }

    fn listed(&self, view: View) -> Option<Reason> {
        let letters = self.open_letters(view)?;
        let mut ways = Vec::new();
        for way in self.ways(view)?.all {
            ways.push(letters.iter().map(|&var| digit_in(&way, var)).collect());
        }
        let [first, second] = &self.columns;
        let forms = [first.form(view)?.0, second.form(view)?.0];
        let first_ways = Ways::new(&forms[0], view).listed();
        let is_no_different = |wider: View| {
            Ways::new(&forms[0], wider).listed() == first_ways
                && self
                    .ways(wider)
                    .is_some_and(|cases| cases.all.len() == ways.len())
        };
        let mut pools = view.widest_pools(&letters, is_no_different);
        let mut wider = view.state.clone();
        for pool in &pools {
            for &var in &pool.vars {
                wider.vars[var].digits = pool.digits;
            }
        }
        let [one, other] = forms
            .each_ref()
            .map(|form| Ways::new(form, View::new(view.setup, &wider)));
        pools.extend(one.carry_pools());
        // A carry that the two share is settled by the way in which the first is filled.
        pools.extend(
            other
                .carry_pools()
                .into_iter()
                .filter(|pool| !one.has(pool.vars[0])),
        );
        Some(Reason::TwoColumns(Box::new(reason::TwoColumns {
            first: first.equation(view)?,
            second: second.equation(view)?,
            pools,
            taken: view.taken_from_all(&letters),
            letters: letters.to_vec(),
            first_ways,
            ways,
        })))
    }
}

fn digit_in(way: &Assumption, var: Var) -> u8 {
    let found = way.iter().find(|(other, _)| *other == var);
    found.map_or(0, |&(_, digit)| digit)
}

impl Deduction for TwoColumns {
    fn technique(&self) -> Technique {
        Technique::Relation
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        self.vars(setup)
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn is_local(&self) -> bool {
        true
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn could_find(&self, view: View) -> bool {
        self.are_linked(view)
    }

    fn find(&self, view: View) -> Option<Finding> {
        let Cases { all, cost } = self.ways(view)?;
        let Some(first) = all.first() else {
            return Some(Finding::dead_end(cost));
        };
        if all.len() > MOST_LISTED {
            return None;
        }
        let letters = self.open_letters(view)?;
        let cost = cost + ((all.len() + 1) * letters.len()) as u32;
        let mut held = Digits::ALL;
        for way in &all {
            held = held & letters.iter().map(|&var| digit_in(way, var)).collect();
        }
        let support =
            |&(var, _): &(Var, u8)| (var, all.iter().map(|way| digit_in(way, var)).collect());
        let found = view.narrowed(first.iter().map(support), cost);
        with_held(found, &letters, held, cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        self.listed(view)
    }
}

impl Fork for TwoColumns {
    fn scope(&self, setup: &Setup) -> Vec<Var> {
        self.vars(setup)
    }

    fn standing(&self) -> Standing {
        self.standing
    }

    fn is_local(&self) -> bool {
        true
    }

    fn cases(&self, view: View) -> Option<Cases> {
        let ways = self.ways(view)?;
        Cases::if_few(ways.all, ways.cost)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        self.listed(view)
    }
}
