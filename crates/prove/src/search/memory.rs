//! Looking at a deduction, and remembering what it found.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use sumsmith_model::Digits;
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Finding, Var};

use super::plan::{Look, Move};
use crate::setup::Setup;
use crate::state::State;
use crate::techniques::{Cases, Deduction, Standing, Toolkit};
use crate::view::View;

/// Everything is forgotten once this many findings are held, which bounds the memory.
const MOST_REMEMBERED: usize = 200_000;

/// What one technique has found at one place, for each state of its scope that it has met. The cases
/// of a table keep meeting the same column with the same candidates.
struct Seen<T> {
    scope: Vec<Var>,
    /// The bits that one unknown takes in a key.
    key_bits: u32,
    /// A key is kept as two halves, which makes an entry a quarter smaller.
    found: FxHashMap<[u64; 2], Option<Rc<T>>>,
}

impl<T> Seen<T> {
    /// `None` if the scope is too large to make a key of.
    fn new(scope: &[Var], setup: &Setup) -> Option<Self> {
        // There is a bit for each digit from 0, and one for being placed.
        let greatest = scope
            .iter()
            .filter_map(|&var| setup.start[var].greatest())
            .max();
        let key_bits = u32::from(greatest.unwrap_or(0)) + 2;
        (key_bits * scope.len() as u32 <= u128::BITS).then(|| Self {
            scope: scope.to_vec(),
            key_bits,
            found: FxHashMap::default(),
        })
    }

    /// What was found in such a state before, or else what `find` finds now.
    fn recall(&mut self, view: View, find: impl FnOnce() -> Option<T>) -> Option<Rc<T>> {
        let mut key: u128 = 0;
        for &var in &self.scope {
            key = key << self.key_bits
                | u128::from(view.digits(var).0 << 1 | u64::from(view.is_open(var)));
        }
        self.found
            .entry([key as u64, (key >> u64::BITS) as u64])
            .or_insert_with(|| find().map(Rc::new))
            .clone()
    }
}

fn each_once(mut scope: Vec<Var>) -> Vec<Var> {
    scope.sort_unstable();
    scope.dedup();
    scope
}

/// One deduction, with what it has found before.
pub(super) struct Site<'a> {
    pub deduction: &'a dyn Deduction,
    pub scope: Vec<Var>,
    pub is_subtle: bool,
    pub is_algebra: bool,
    pub standing: Standing,
    pub technique: Technique,
    seen: Option<Seen<Finding>>,
}

impl<'a> Site<'a> {
    fn new(deduction: &'a dyn Deduction, setup: &Setup) -> Self {
        let scope = each_once(deduction.scope(setup));
        Self {
            deduction,
            is_subtle: deduction.is_subtle(setup),
            is_algebra: deduction.is_algebra(),
            standing: deduction.standing(),
            technique: deduction.technique(),
            seen: if deduction.is_local() {
                Seen::new(&scope, setup)
            } else {
                None
            },
            scope,
        }
    }
}

/// Looks at the deductions of one puzzle, and counts that work.
pub(crate) struct Memory<'a> {
    pub setup: &'a Setup<'a>,
    pub toolkit: &'a Toolkit,
    pub(super) sites: Vec<Site<'a>>,
    /// For each fork, the cases that it has had before.
    seen_cases: Vec<Option<Seen<Cases>>>,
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
        let mut seen_cases = Vec::new();
        for fork in &toolkit.forks {
            seen_cases.push(if fork.is_local() {
                Seen::new(&each_once(fork.scope(setup)), setup)
            } else {
                None
            });
        }
        Self {
            setup,
            toolkit,
            sites,
            seen_cases,
            remembered: 0,
            work: 0,
        }
    }

    fn forget_if_full(&mut self) {
        if self.remembered <= MOST_REMEMBERED {
            return;
        }
        self.remembered = 0;
        for seen in self.sites.iter_mut().flat_map(|site| &mut site.seen) {
            seen.found = FxHashMap::default();
        }
        for seen in self.seen_cases.iter_mut().flatten() {
            seen.found = FxHashMap::default();
        }
    }

    fn recall(&mut self, index: usize, view: View) -> Option<Rc<Finding>> {
        self.forget_if_full();
        let site = &mut self.sites[index];
        if !site.deduction.could_find(view) {
            return None;
        }
        self.work += 1;
        let Some(seen) = &mut site.seen else {
            self.work += site.scope.len().min(WORK_OF_FINDING as usize) as u64;
            return site.deduction.find(view).map(Rc::new);
        };
        seen.recall(view, || {
            self.remembered += 1;
            self.work += WORK_OF_FINDING;
            site.deduction.find(view)
        })
    }

    /// The cases of a fork.
    pub fn cases(&mut self, index: usize, state: &State) -> Option<Rc<Cases>> {
        let view = View::new(self.setup, state);
        let fork = &self.toolkit.forks[index];
        let Some(seen) = &mut self.seen_cases[index] else {
            return fork.cases(view).map(Rc::new);
        };
        seen.recall(view, || {
            self.remembered += 1;
            fork.cases(view)
        })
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
