//! The last few digits of a product are taken together.

use sumsmith_model::Symbol;
use sumsmith_proof::reason::{Assumption, Finding, Formula, Pool, Var};
use sumsmith_proof::{Reason, Technique};

use super::{Cases, Deduction, Fork, Toolkit};
use crate::arithmetic::{has_fixed_powers, spell_onto, tail, work_out};
use crate::setup::Setup;
use crate::view::View;

const MOST_PLACES: usize = 4;
const MOST_LETTERS: usize = 4;
/// The choices for the factors, and how many of those a reader must try to find the ways.
const MOST_CHOICES: usize = 20;
const MOST_TRIES: usize = 10;
/// A step lists no more ways than this.
const MOST_LISTED: usize = 4;
const COST: usize = 20;

pub(super) fn add(setup: &Setup, toolkit: &mut Toolkit) {
    for (rule, facts) in setup.rules.iter().enumerate() {
        let Some(sides) = &facts.sides else {
            continue;
        };
        if facts.is_in_columns
            || facts.is_set_aside
            || facts.addends.is_some()
            || !sides.iter().all(has_fixed_powers)
        {
            continue;
        }
        for places in 2..=MOST_PLACES {
            if let Some(tails) = Tails::new(rule, places, sides, setup) {
                toolkit.add_deduction(tails.clone());
                toolkit.add_fork(tails);
            }
        }
    }
}

#[derive(Clone)]
struct Tails {
    rule: usize,
    places: usize,
    /// The side that is worked out, and the other.
    work: Formula,
    result: Formula,
    /// The unknowns in the tails whose digits are chosen.
    chosen: Vec<Var>,
    /// Those, and then the unknowns that follow from them.
    all: Vec<Var>,
    /// The unknowns that stand in the highest of the places and in none below.
    heads: Vec<Var>,
}

impl Tails {
    fn new(rule: usize, places: usize, sides: &[Formula; 2], setup: &Setup) -> Option<Self> {
        let [mut work, mut result] = sides.clone();
        if matches!(work, Formula::Number(_)) {
            std::mem::swap(&mut work, &mut result);
        }
        let mut all = Vec::new();
        let mut below_head = Vec::new();
        let mut longest = 0;
        let mut add_unknowns = |formula: &Formula| {
            formula.each_number(&mut |number| {
                let word = &setup.catalogue.numbers[number];
                longest = longest.max(word.len());
                below_head.extend(
                    tail(word, places - 1)
                        .iter()
                        .filter_map(|symbol| symbol.unknown()),
                );
                for var in tail(word, places)
                    .iter()
                    .filter_map(|symbol| symbol.unknown())
                {
                    if !all.contains(&var) {
                        all.push(var);
                    }
                }
            });
            all.clone()
        };
        let in_work = add_unknowns(&work);
        let in_both = add_unknowns(&result);
        let chosen = if matches!(result, Formula::Number(_)) {
            in_work
        } else {
            in_both
        };
        let heads = all
            .iter()
            .copied()
            .filter(|var| !below_head.contains(var))
            .collect();
        (longest > places).then_some(Self {
            heads,
            rule,
            places,
            work,
            result,
            chosen,
            all,
        })
    }

    /// The ways that fit, with what it costs to find them.
    fn ways(&self, view: View) -> Option<Cases> {
        let open: Vec<Var> = self
            .chosen
            .iter()
            .copied()
            .filter(|&var| view.is_open(var))
            .collect();
        let sizes = || open.iter().map(|&var| view.digits(var).len().max(1));
        let choices = sizes().fold(1, usize::saturating_mul);
        // An unknown that stands only at the head of the tails is found from a times table, not tried.
        let looked_up = open.iter().filter(|var| self.heads.contains(var));
        let tries = choices
            / looked_up
                .map(|&var| view.digits(var).len().max(1))
                .max()
                .unwrap_or(1);
        if open.is_empty()
            || choices > MOST_CHOICES
            || tries > MOST_TRIES
            || self.letters(view).len() > MOST_LETTERS
        {
            return None;
        }
        let mut all = Vec::new();
        for way in view.assignments(&open) {
            self.complete(&way, &mut all, view)?;
        }
        // A trial multiplies each digit of one tail by each of the other.
        Some(Cases {
            all,
            cost: (COST + self.places * self.places * tries) as u32,
        })
    }

    fn letters(&self, view: View) -> Vec<Var> {
        self.all
            .iter()
            .copied()
            .filter(|&var| view.is_open(var))
            .collect()
    }

    /// `None` if the arithmetic is too large.
    fn complete(&self, way: &Assumption, ways: &mut Vec<Assumption>, view: View) -> Option<()> {
        let base = i128::from(view.setup.base);
        let digit_of = |symbol: Symbol| {
            view.digit_of(symbol).or_else(|| {
                Some(
                    way.iter()
                        .find(|(var, _)| Some(*var) == symbol.unknown())?
                        .1,
                )
            })
        };
        let mut value_of = |number: usize| {
            tail(view.word(number), self.places)
                .iter()
                .try_fold(0, |value, &symbol| {
                    Some(value * base + i128::from(digit_of(symbol)?))
                })
        };
        let modulus = base.pow(self.places as u32);
        let ending = work_out(&self.work, &mut value_of)?.rem_euclid(modulus);
        let mut whole = way.clone();
        let fits = match self.result {
            Formula::Number(number) => spell_onto(
                &mut whole,
                tail(view.word(number), self.places),
                ending,
                0,
                view,
            )
            .is_ok(),
            _ => work_out(&self.result, &mut value_of)?.rem_euclid(modulus) == ending,
        };
        if fits {
            ways.push(whole);
        }
        Some(())
    }

    fn listed(&self, view: View) -> Option<Reason> {
        let letters = self.letters(view);
        let pools = Pool::gather(letters.iter().map(|&var| (var, view.digits(var))));
        let digits_of = |way: &Assumption| way.iter().map(|(_, digit)| *digit).collect();
        let ways = self.ways(view)?.all.iter().map(digits_of).collect();
        Some(Reason::Tails {
            rule: self.rule,
            places: self.places,
            known: view.known_among(&self.all),
            pools,
            letters,
            ways,
        })
    }
}

impl Deduction for Tails {
    fn technique(&self) -> Technique {
        Technique::LastDigits
    }

    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.rule)
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        self.all.clone()
    }

    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    fn is_local(&self) -> bool {
        true
    }

    fn find(&self, view: View) -> Option<Finding> {
        let Cases { all, cost } = self.ways(view)?;
        let Some(first) = all.first() else {
            return Some(Finding::dead_end(cost));
        };
        if all.len() > MOST_LISTED {
            return None;
        }
        let support = |(index, &(var, _)): (usize, &(Var, u8))| {
            (var, all.iter().map(|way| way[index].1).collect())
        };
        view.narrowed(
            first.iter().enumerate().map(support),
            cost + (all.len() * first.len()) as u32,
        )
    }

    fn reason(&self, view: View) -> Option<Reason> {
        self.listed(view)
    }
}

impl Fork for Tails {
    fn rule(&self, _setup: &Setup) -> Option<usize> {
        Some(self.rule)
    }

    fn scope(&self, _setup: &Setup) -> Vec<Var> {
        self.all.clone()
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
