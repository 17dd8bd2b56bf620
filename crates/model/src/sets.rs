//! Working out a grid's sum, and listing the sets that satisfy it.

use super::{Digits, Grid, GridRules, GridSum, Operator};

/// Different numbers that satisfy a sum, in its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set {
    /// As many as the sum has cells, then zeros.
    pub numbers: [u8; 5],
    pub used: Digits,
}

impl Set {
    /// Every way to fill three cells from 1 to 9, in rising order.
    pub fn triples() -> impl Iterator<Item = Self> {
        let all = (1..=9).flat_map(|a| (1..=9).flat_map(move |b| (1..=9).map(move |c| [a, b, c])));
        all.map(|[a, b, c]| Self {
            numbers: [a, b, c, 0, 0],
            used: [a, b, c].into_iter().collect(),
        })
        .filter(|set| set.used.len() == 3)
    }
}

/// A sum part of the way through: `(done + term) / over`, where `term` can still be multiplied.
/// Five numbers up to 25 keep every field far inside 64 bits.
#[derive(Clone, Copy)]
struct Running {
    done: i64,
    term: i64,
    over: i64,
}

impl Running {
    fn start(number: u8) -> Self {
        Self {
            done: 0,
            term: number.into(),
            over: 1,
        }
    }

    /// The parts that an operator leaves alone and acts on.
    fn before(self, op: Operator, rules: GridRules) -> Option<Self> {
        if rules.precedence && matches!(op, Operator::Multiply | Operator::Divide) {
            return Some(self);
        }
        let value = self.done + self.term;
        let (done, term) = if matches!(op, Operator::Add | Operator::Subtract) {
            (value, 0)
        } else {
            (0, value)
        };
        (value >= 0 || !rules.no_negatives).then_some(Self { done, term, ..self })
    }

    /// Applies the operator to what `before` gave.
    fn apply(self, op: Operator, number: u8, rules: GridRules) -> Option<Self> {
        let number = i64::from(number);
        Some(match op {
            Operator::Add => Self {
                term: number * self.over,
                ..self
            },
            Operator::Subtract => Self {
                term: -number * self.over,
                ..self
            },
            Operator::Multiply => Self {
                term: self.term * number,
                ..self
            },
            Operator::Divide if rules.fractions => Self {
                done: self.done * number,
                over: self.over * number,
                ..self
            },
            Operator::Divide if self.term % number == 0 => Self {
                term: self.term / number,
                ..self
            },
            Operator::Divide => return None,
        })
    }

    fn total(self, rules: GridRules) -> Option<i64> {
        let value = self.before(Operator::Add, rules)?.done;
        (value % self.over == 0).then(|| value / self.over)
    }

    /// The last numbers that might bring what `before` gave to `total`.
    fn last(self, op: Operator, total: i64) -> Digits {
        let Some(gap) = total
            .checked_mul(self.over)
            .and_then(|total| total.checked_sub(self.done))
        else {
            return Digits::NONE;
        };
        let (above, below) = match op {
            Operator::Add => (gap, self.over),
            Operator::Subtract => (gap, -self.over),
            Operator::Multiply => (gap, self.term),
            Operator::Divide => (self.term, gap),
        };
        match above.checked_div(below) {
            Some(number @ 1..=25) => Digits::only(number as u8),
            None if above == 0 => Digits::ALL,
            _ => Digits::NONE,
        }
    }
}

/// What a long sum may have come to before its last cells, found by working back from the total.
/// Values are kept by their low bits, so it allows a few too many.
struct Needed([[u64; 128]; 2]);

impl Needed {
    /// `None` for a short sum, or rules under which a step can't be undone.
    fn of(sum: &GridSum, candidates: &[Digits], rules: GridRules) -> Option<Box<Self>> {
        if sum.ops.len() < 3 || rules.precedence || rules.fractions {
            return None;
        }
        let (mut needed, mut values) = (Box::new(Self([[0; 128]; 2])), vec![sum.total]);
        let steps = sum.ops.iter().zip(&candidates[1..]).rev();
        for (bits, (op, numbers)) in needed.0.iter_mut().zip(steps) {
            let undo = |after: i64, number: i64| match op {
                Operator::Add => after.checked_sub(number),
                Operator::Subtract => after.checked_add(number),
                Operator::Multiply => (after % number == 0).then(|| after / number),
                Operator::Divide => after.checked_mul(number),
            };
            let before = |&after: &i64| {
                numbers
                    .iter()
                    .filter_map(move |number| undo(after, number.into()))
            };
            values = values.iter().flat_map(before).collect();
            for value in &values {
                bits[(value >> 6 & 127) as usize] |= 1 << (value & 63);
            }
        }
        Some(needed)
    }

    fn allows(&self, cells_left: usize, value: i64) -> bool {
        self.0
            .get(cells_left - 1)
            .is_none_or(|bits| bits[(value >> 6 & 127) as usize] >> (value & 63) & 1 == 1)
    }
}

struct Listing<'a> {
    sum: &'a GridSum,
    candidates: &'a [Digits],
    rules: GridRules,
    needed: Option<Box<Needed>>,
    sets: Vec<Set>,
}

impl Listing<'_> {
    fn extend(&mut self, set: Set, at: usize, running: Running) {
        let Self { sum, rules, .. } = *self;
        let (op, cells_after) = (sum.ops[at - 1], sum.ops.len() - at);
        let Some(running) = running.before(op, rules) else {
            return;
        };
        let worth_trying = if cells_after == 0 {
            running.last(op, sum.total)
        } else {
            Digits::ALL
        };
        for number in ((self.candidates[at] & worth_trying) - set.used).iter() {
            let Some(next) = running.apply(op, number, rules) else {
                continue;
            };
            let is_useless = |needed: &Needed| !needed.allows(cells_after, next.done + next.term);
            if cells_after > 0 && self.needed.as_deref().is_some_and(is_useless) {
                continue;
            }
            let mut set = Set {
                used: set.used.with(number),
                ..set
            };
            set.numbers[at] = number;
            if cells_after > 0 {
                self.extend(set, at + 1, next);
            } else if next.total(rules) == Some(sum.total) {
                self.sets.push(set);
            }
        }
    }
}

impl GridSum {
    /// What these numbers and operators come to, if the rules allow it and it is whole.
    pub fn work_out(ops: &[Operator], numbers: &[u8], rules: GridRules) -> Option<i64> {
        let step = |running: Running, (&op, &number): (&Operator, &u8)| {
            running.before(op, rules)?.apply(op, number, rules)
        };
        ops.iter()
            .zip(&numbers[1..])
            .try_fold(Running::start(numbers[0]), step)?
            .total(rules)
    }

    /// The sets, in rising order, that take each number from its cell's candidates.
    pub fn sets(&self, candidates: &[Digits], rules: GridRules) -> Vec<Set> {
        let mut listing = Listing {
            sum: self,
            candidates,
            rules,
            needed: Needed::of(self, candidates, rules),
            sets: Vec::new(),
        };
        for first in candidates[0].iter() {
            let set = Set {
                numbers: [first, 0, 0, 0, 0],
                used: Digits::only(first),
            };
            listing.extend(set, 1, Running::start(first));
        }
        listing.sets
    }

    /// Every sum of three cells that has a set, with how many it has.
    pub fn census(rules: GridRules) -> std::collections::BTreeMap<Self, usize> {
        let mut census = std::collections::BTreeMap::new();
        for Set { numbers, .. } in Set::triples() {
            for ops in Operator::ALL
                .into_iter()
                .flat_map(|first| Operator::ALL.map(|second| vec![first, second]))
            {
                if let Some(total) = Self::work_out(&ops, &numbers[..3], rules) {
                    *census.entry(Self { ops, total }).or_default() += 1;
                }
            }
        }
        census
    }

    /// All the sets of this sum in a grid of its size.
    pub fn all_sets(&self, rules: GridRules) -> Vec<Set> {
        let size = self.ops.len() + 1;
        self.sets(&[Digits::between(1, (size * size) as u8); 5], rules)
    }
}

impl Grid {
    /// The sets of one sum that fit these candidates, which are for all the cells.
    pub fn sets(&self, sum: usize, candidates: &[Digits]) -> Vec<Set> {
        self.sums[sum].sets(
            &self
                .cells_of(sum)
                .map(|cell| candidates[cell])
                .collect::<Vec<_>>(),
            self.rules,
        )
    }

    /// Whether these numbers, one for each cell of the sum, come to its total.
    pub fn sum_holds(&self, sum: usize, numbers: &[u8]) -> bool {
        GridSum::work_out(&self.sums[sum].ops, numbers, self.rules) == Some(self.sums[sum].total)
    }

    pub fn sets_figure(&self) -> SetsFigure {
        SetsFigure::mean(
            &self
                .sums
                .iter()
                .map(|sum| sum.all_sets(self.rules).len())
                .collect::<Vec<_>>(),
        )
    }
}

/// The mean number of sets of a grid's sums, givens ignored, to two places. Parse one from `"16.5"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetsFigure {
    pub hundredths: usize,
}

impl SetsFigure {
    pub fn mean(counts: &[usize]) -> Self {
        Self {
            hundredths: (counts.iter().sum::<usize>() * 100 + counts.len() / 2) / counts.len(),
        }
    }
}

impl std::fmt::Display for SetsFigure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{:02}", self.hundredths / 100, self.hundredths % 100)
    }
}

impl serde::Serialize for SetsFigure {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The nearest float prints as the same two places.
        serializer.serialize_f64(self.hundredths as f64 / 100.0)
    }
}

/// Reads `12`, `16.5` or `16,67`. Places past the second are dropped.
impl std::str::FromStr for SetsFigure {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
        match format!("{whole}{part:0<2.2}").parse::<u32>() {
            Ok(hundredths) if !whole.is_empty() => Ok(Self {
                hundredths: hundredths as usize,
            }),
            _ => {
                Err(crate::ErrorKind::Options
                    .because(crate::message!("model-expected-sets-figure")))
            }
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 40,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_long_sum_lists_what_brute_force_finds(ops in proptest::collection::vec(0..4usize, 3..5), planted: [u8; 5]) {
        let ops: Vec<_> = ops.into_iter().map(|op| Operator::ALL[op]).collect();
        let (cells, rules) = (ops.len() + 1, GridRules::default());
        let total = GridSum::work_out(&ops, &planted.map(|number| number % 8 + 1)[..cells], rules).unwrap_or(6);
        let numbers = |code: usize| -> Vec<u8> { (0..cells).rev().map(|at| (code >> (3 * at) & 7) as u8 + 1).collect() };
        let expected: Vec<_> = (0..1 << (3 * cells))
            .map(numbers)
            .filter(|set| set.iter().copied().collect::<Digits>().len() == cells)
            .filter(|set| GridSum::work_out(&ops, set, rules) == Some(total))
            .collect();
        let listed = GridSum { ops, total }.sets(&[Digits::between(1, 8); 5], rules);
        assert_eq!(listed.iter().map(|set| set.numbers[..cells].to_vec()).collect::<Vec<_>>(), expected);
    }
}
