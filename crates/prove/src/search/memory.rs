//! Looking at a deduction, and remembering what it found.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Var};

use super::plan::{Look, Move};
use crate::setup::Setup;
use crate::state::State;
use crate::techniques::{Deduction, Toolkit};
use crate::view::View;

/// Everything is forgotten once this many findings are held, which bounds the memory.
const MOST_REMEMBERED: usize = 200_000;

/// One deduction, with what it has found before.
pub(super) struct Site<'a> {
    pub deduction: &'a dyn Deduction,
    pub scope: Vec<Var>,
    pub is_subtle: bool,
    /// The bits that one unknown takes in a key, if what is found here can be remembered.
    key_bits: Option<u32>,
    /// The cases of a table keep meeting the same column with the same candidates.
    seen: FxHashMap<u128, Option<Rc<Finding>>>,
}

impl<'a> Site<'a> {
    fn new(deduction: &'a dyn Deduction, setup: &Setup) -> Self {
        let mut scope = deduction.scope(setup);
        scope.sort_unstable();
        scope.dedup();
        // There is a bit for each digit from 0, and one for being placed.
        let greatest = scope
            .iter()
            .filter_map(|&var| setup.start[var].greatest())
            .max();
        let bits = u32::from(greatest.unwrap_or(0)) + 2;
        let fits_key = bits * scope.len() as u32 <= u128::BITS;
        Self {
            deduction,
            is_subtle: deduction.is_subtle(setup),
            key_bits: (deduction.is_local() && fits_key).then_some(bits),
            scope,
            seen: FxHashMap::default(),
        }
    }

    fn key(&self, bits: u32, view: View) -> u128 {
        let mut key = 0;
        for &var in &self.scope {
            key = key << bits | u128::from(view.digits(var).0 << 1 | u64::from(view.is_open(var)));
        }
        key
    }
}

/// Looks at the deductions of one puzzle, and counts that work.
pub(crate) struct Memory<'a> {
    pub setup: &'a Setup<'a>,
    pub toolkit: &'a Toolkit,
    pub(super) sites: Vec<Site<'a>>,
    remembered: usize,
    /// How often a deduction has been looked at, with more for those that had to be worked out.
    pub work: u64,
}

/// Working a deduction out takes about as long as so many looks at what is remembered.
const WORK_OF_FINDING: u64 = 6;

impl<'a> Memory<'a> {
    pub fn new(setup: &'a Setup<'a>, toolkit: &'a Toolkit) -> Self {
        let sites = toolkit
            .deductions
            .iter()
            .map(|deduction| Site::new(&**deduction, setup))
            .collect();
        Self {
            setup,
            toolkit,
            sites,
            remembered: 0,
            work: 0,
        }
    }

    fn recall(&mut self, index: usize, view: View) -> Option<Rc<Finding>> {
        self.work += 1;
        if self.remembered > MOST_REMEMBERED {
            self.remembered = 0;
            for site in &mut self.sites {
                site.seen = FxHashMap::default();
            }
        }
        let site = &mut self.sites[index];
        let Some(bits) = site.key_bits else {
            self.work += site.scope.len().min(WORK_OF_FINDING as usize) as u64;
            return site.deduction.find(view).map(Rc::new);
        };
        let key = site.key(bits, view);
        let finding = site.seen.entry(key).or_insert_with(|| {
            self.remembered += 1;
            self.work += WORK_OF_FINDING;
            site.deduction.find(view).map(Rc::new)
        });
        finding.clone()
    }

    /// What a deduction finds, if that is news.
    pub fn find(&mut self, index: usize, state: &State) -> Option<Rc<Finding>> {
        let view = View::new(self.setup, state);
        let mut finding = self.recall(index, view)?;
        // Whether a held digit is news depends on unknowns outside the deduction's scope.
        let held = view.newly_held(&finding);
        if held != finding.held {
            if held.is_empty() && finding.changes.is_empty() {
                return None;
            }
            Rc::make_mut(&mut finding).held = held;
        }
        finding.is_news().then_some(finding)
    }

    /// The same, less what the look leaves unsaid.
    pub fn look(&mut self, look: &Look, state: &State) -> Option<Rc<Finding>> {
        let mut finding = self.find(look.deduction, state)?;
        if !look.muted.is_empty() {
            Rc::make_mut(&mut finding)
                .changes
                .retain(|change| !look.muted.contains(&change.var));
        }
        if look.mutes_held {
            Rc::make_mut(&mut finding).held = Digits::NONE;
        }
        finding.is_news().then_some(finding)
    }

    /// Moves a state on past one move.
    pub(super) fn advance(&mut self, step: &Move, state: &mut State) {
        match step {
            Move::Look(look) => {
                if let Some(finding) = self.look(look, state) {
                    state.apply(self.setup, &finding);
                }
            }
            Move::Split(split) => {
                if let Some(survivor) = &split.survivor {
                    state.assume(self.setup, survivor);
                }
            }
        }
    }
}
