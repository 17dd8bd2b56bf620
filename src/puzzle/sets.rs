//! Working out a grid's sum, and listing the sets that satisfy it.

use super::{Digits, Grid, GridRules, GridSum, Operator};

/// Different numbers that satisfy a sum, in its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Set {
    /// As many as the sum has cells, then zeros.
    pub(crate) numbers: [u8; 5],
    pub(crate) used: Digits,
}

impl Set {
    /// Every way to fill three cells from 1 to 9, in rising order.
    pub(crate) fn triples() -> impl Iterator<Item = Self> {
        let all = (1..=9).flat_map(|a| (1..=9).flat_map(move |b| (1..=9).map(move |c| [a, b, c])));
        all.map(|[a, b, c]| Self { numbers: [a, b, c, 0, 0], used: [a, b, c].into_iter().collect() })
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
        Self { done: 0, term: number.into(), over: 1 }
    }

    /// The parts that an operator leaves alone and acts on.
    fn before(self, op: Operator, rules: GridRules) -> Option<Self> {
        if rules.precedence && matches!(op, Operator::Multiply | Operator::Divide) {
            return Some(self);
        }
        let value = self.done + self.term;
        let (done, term) =
            if matches!(op, Operator::Add | Operator::Subtract) { (value, 0) } else { (0, value) };
        (value >= 0 || !rules.no_negatives).then_some(Self { done, term, ..self })
    }

    /// Applies the operator to what `before` gave.
    fn apply(self, op: Operator, number: u8, rules: GridRules) -> Option<Self> {
        let number = i64::from(number);
        Some(match op {
            Operator::Add => Self { term: number * self.over, ..self },
            Operator::Subtract => Self { term: -number * self.over, ..self },
            Operator::Multiply => Self { term: self.term * number, ..self },
            Operator::Divide if rules.fractions => {
                Self { done: self.done * number, over: self.over * number, ..self }
            }
            Operator::Divide if self.term % number == 0 => Self { term: self.term / number, ..self },
            Operator::Divide => return None,
        })
    }

    fn total(self, rules: GridRules) -> Option<i64> {
        let value = self.before(Operator::Add, rules)?.done;
        (value % self.over == 0).then(|| value / self.over)
    }

    /// The last numbers that might bring what `before` gave to `total`.
    fn last(self, op: Operator, total: i64) -> Digits {
        let Some(gap) = total.checked_mul(self.over).and_then(|total| total.checked_sub(self.done)) else {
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

impl GridSum {
    /// What these numbers and operators come to, if the rules allow it and it is whole.
    pub(crate) fn work_out(ops: &[Operator], numbers: &[u8], rules: GridRules) -> Option<i64> {
        let step = |running: Running, (&op, &number): (&Operator, &u8)| {
            running.before(op, rules)?.apply(op, number, rules)
        };
        ops.iter().zip(&numbers[1..]).try_fold(Running::start(numbers[0]), step)?.total(rules)
    }

    /// The sets, in rising order, that take each number from its cell's candidates.
    pub(crate) fn sets(&self, candidates: &[Digits], rules: GridRules) -> Vec<Set> {
        let mut sets = Vec::new();
        for first in candidates[0].iter() {
            let set = Set { numbers: [first, 0, 0, 0, 0], used: Digits::only(first) };
            self.extend(set, 1, Running::start(first), candidates, rules, &mut sets);
        }
        sets
    }

    fn extend(
        &self,
        set: Set,
        at: usize,
        running: Running,
        candidates: &[Digits],
        rules: GridRules,
        sets: &mut Vec<Set>,
    ) {
        let (op, is_last) = (self.ops[at - 1], at == self.ops.len());
        let Some(running) = running.before(op, rules) else { return };
        let worth_trying = if is_last { running.last(op, self.total) } else { Digits::ALL };
        for number in ((candidates[at] & worth_trying) - set.used).iter() {
            let Some(next) = running.apply(op, number, rules) else { continue };
            let mut set = Set { used: set.used.with(number), ..set };
            set.numbers[at] = number;
            if !is_last {
                self.extend(set, at + 1, next, candidates, rules, sets);
            } else if next.total(rules) == Some(self.total) {
                sets.push(set);
            }
        }
    }

    /// Every sum of three cells that has a set, with how many it has.
    #[cfg(feature = "cli")]
    pub(crate) fn census(rules: GridRules) -> std::collections::BTreeMap<Self, usize> {
        let mut census = std::collections::BTreeMap::new();
        for Set { numbers, .. } in Set::triples() {
            for ops in
                Operator::ALL.into_iter().flat_map(|first| Operator::ALL.map(|second| vec![first, second]))
            {
                if let Some(total) = Self::work_out(&ops, &numbers[..3], rules) {
                    *census.entry(Self { ops, total }).or_default() += 1;
                }
            }
        }
        census
    }

    /// All the sets of this sum in a grid of its size.
    pub(crate) fn all_sets(&self, rules: GridRules) -> Vec<Set> {
        let size = self.ops.len() + 1;
        self.sets(&[Digits::between(1, (size * size) as u8); 5], rules)
    }
}

impl Grid {
    /// The sets of one sum that fit these candidates, which are for all the cells.
    pub(crate) fn sets(&self, sum: usize, candidates: &[Digits]) -> Vec<Set> {
        self.sums[sum].sets(&self.cells_of(sum).map(|cell| candidates[cell]).collect::<Vec<_>>(), self.rules)
    }

    /// Whether these numbers, one for each cell of the sum, come to its total.
    pub(crate) fn sum_holds(&self, sum: usize, numbers: &[u8]) -> bool {
        GridSum::work_out(&self.sums[sum].ops, numbers, self.rules) == Some(self.sums[sum].total)
    }

    pub(crate) fn sets_figure(&self) -> SetsFigure {
        SetsFigure::mean(&self.sums.iter().map(|sum| sum.all_sets(self.rules).len()).collect::<Vec<_>>())
    }
}

/// The mean number of sets of a grid's sums, givens ignored, to two places. Parse one from `"16.5"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetsFigure {
    pub(crate) hundredths: usize,
}

impl SetsFigure {
    pub(crate) fn mean(counts: &[usize]) -> Self {
        Self { hundredths: (counts.iter().sum::<usize>() * 100 + counts.len() / 2) / counts.len() }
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
