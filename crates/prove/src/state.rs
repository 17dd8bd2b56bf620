//! What is known so far.

use smallvec::SmallVec;

use super::model::Model;
use sumsmith_model::{Digits, Symbol};
use sumsmith_proof::reason::{Change, Finding, Span, Var};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cell {
    pub(super) digits: Digits,
    /// Said to have its one candidate, which is therefore gone from those that must differ.
    pub(super) is_placed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub(super) cells: Vec<Cell>,
    /// The bounds that steps have found for numbers; a later one holds over an earlier.
    pub(super) spans: Vec<(usize, Span)>,
}

/// Hears of each unknown or carry that changes.
pub(super) type Watcher<'a> = &'a mut dyn FnMut(Var);

impl State {
    /// The start, with the givens placed.
    pub(super) fn new(model: &Model) -> Self {
        let cell = |(var, &digits): (Var, &Digits)| Cell {
            digits,
            is_placed: model.is_carry(var) && digits.len() == 1,
        };
        let mut state = Self {
            cells: model.start.iter().enumerate().map(cell).collect(),
            spans: Vec::new(),
        };
        model
            .givens
            .iter()
            .for_each(|&(var, digit)| state.set(model, var, Digits::only(digit), &mut |_| {}));
        state
    }

    /// Narrows one unknown, and places it if it is given one digit.
    pub(super) fn set(&mut self, model: &Model, var: Var, digits: Digits, changed: Watcher) {
        self.limit(
            model,
            var,
            Cell {
                digits,
                is_placed: digits.len() == 1,
            },
            changed,
        );
    }

    /// A last candidate that nothing has named is left for a step of its own.
    fn limit(&mut self, model: &Model, var: Var, to: Cell, changed: Watcher) {
        let digits = self.cells[var].digits & to.digits;
        let is_placed = digits.len() == 1 && (to.is_placed || self.cells[var].is_placed);
        self.cells[var] = Cell { digits, is_placed };
        changed(var);
        if is_placed {
            model.rivals[var]
                .iter()
                .for_each(|&other| self.strike(other, digits, changed));
        }
    }

    fn strike(&mut self, var: Var, digits: Digits, changed: Watcher) {
        let cell = &mut self.cells[var];
        if !(cell.digits & digits).is_empty() {
            *cell = Cell {
                digits: cell.digits - digits,
                is_placed: false,
            };
            changed(var);
        }
    }

    /// The same, with its copies.
    pub(super) fn narrow(&mut self, model: &Model, var: Var, digits: Digits, changed: Watcher) {
        self.set(model, var, digits, changed);
        let mut waiting: SmallVec<[Var; 4]> = smallvec::smallvec![var];
        while let Some(from) = waiting.pop() {
            for copy in model
                .copies
                .get(from)
                .into_iter()
                .flatten()
                .filter_map(|it| it.unknown())
            {
                let Cell { digits, is_placed } = self.cells[copy];
                if !(digits - self.cells[from].digits).is_empty()
                    || self.cells[from].is_placed && !is_placed && !digits.is_empty()
                {
                    self.limit(model, copy, self.cells[from], changed);
                    waiting.push(copy);
                }
            }
        }
    }

    pub(super) fn assume(&mut self, model: &Model, values: &[(Var, u8)], changed: Watcher) {
        values
            .iter()
            .for_each(|&(var, digit)| self.narrow(model, var, Digits::only(digit), changed));
    }

    pub(super) fn apply(&mut self, model: &Model, finding: &Finding, changed: Watcher) {
        finding
            .changes
            .iter()
            .for_each(|it| self.narrow(model, it.var, it.left, changed));
        if !finding.held.is_empty() {
            outsiders(model, &finding.holders)
                .for_each(|other| self.strike(other, finding.held, changed));
        }
        if let Some((number, span)) = finding.span {
            self.spans.retain(|it| it.0 != number);
            self.spans.push((number, span));
            model.legend.numbers[number].unknowns().for_each(changed);
        }
    }
}

/// The unknowns that differ from all of these.
pub(super) fn outsiders<'a>(
    model: &'a Model,
    holders: &'a [Var],
) -> impl Iterator<Item = Var> + 'a {
    let rivals = holders
        .first()
        .into_iter()
        .flat_map(|&first| &model.rivals[first])
        .copied();
    rivals.filter(|&other| holders[1..].iter().all(|&it| model.must_differ(it, other)))
}

/// What a technique looks at.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) model: &'a Model<'a>,
    pub(super) state: &'a State,
}

impl View<'_> {
    #[inline]
    pub(super) fn digits(self, var: Var) -> Digits {
        self.state.cells[var].digits
    }

    #[inline]
    pub(super) fn known(self, var: Var) -> Option<u8> {
        let cell = self.state.cells[var];
        if cell.is_placed {
            cell.digits.least()
        } else {
            None
        }
    }

    #[inline]
    pub(super) fn is_open(self, var: Var) -> bool {
        !self.state.cells[var].is_placed
    }

    #[inline]
    pub(super) fn digit_of(self, symbol: Symbol) -> Option<u8> {
        symbol
            .unknown()
            .map_or_else(|| Some(symbol.digit(&[])), |var| self.known(var))
    }

    /// The digits that are placed in what must differ from it.
    pub(super) fn taken(self, var: Var) -> Digits {
        self.model.rivals[var]
            .iter()
            .filter_map(|&other| self.known(other))
            .collect()
    }

    /// The value of these symbols, if all are known.
    pub(super) fn value(self, symbols: &[Symbol]) -> Option<i128> {
        symbols.iter().try_fold(0, |value, &it| {
            Some(value * i128::from(self.model.base) + i128::from(self.digit_of(it)?))
        })
    }

    /// What a number can be, going by its digits and by what steps have found.
    pub(super) fn span(self, number: usize) -> Span {
        let (mut span, base) = (Span { least: 0, most: 0 }, i128::from(self.model.base));
        for symbol in self.model.legend.numbers[number].iter() {
            let digits = symbol
                .unknown()
                .map_or_else(|| Digits::only(symbol.digit(&[])), |var| self.digits(var));
            span.least = span.least * base + i128::from(digits.least().unwrap_or(0));
            span.most = span.most * base + i128::from(digits.greatest().unwrap_or(0));
        }
        let Some((_, found)) = self.state.spans.iter().find(|it| it.0 == number) else {
            return span;
        };
        let both = Span {
            least: span.least.max(found.least),
            most: span.most.min(found.most),
        };
        if both.least <= both.most { both } else { span }
    }

    /// The finding that each of these has no candidate outside its set; `None` if that is no news.
    pub(super) fn narrowed(
        self,
        sets: impl IntoIterator<Item = (Var, Digits)>,
        cost: u32,
    ) -> Option<Finding> {
        let mut finding = Finding {
            cost,
            ..Finding::default()
        };
        for (var, digits) in sets {
            let left = self.digits(var) & digits;
            if left.is_empty() {
                return Some(Finding::dead_end(cost));
            }
            // Two that must differ are never given one digit; the second is left to a step of its own.
            let clashes = |it: &Change| {
                left.len() == 1 && it.left == left && self.model.must_differ(it.var, var)
            };
            if (left != self.digits(var) || left.len() == 1 && self.is_open(var))
                && !finding.changes.iter().any(clashes)
            {
                finding.changes.push(Change {
                    var,
                    left,
                    gone: self.digits(var) - left,
                });
            }
        }
        (!finding.changes.is_empty()).then_some(finding)
    }

    /// Less the held digits that no other unknown could have had. `None` if nothing is left.
    pub(super) fn news(self, mut finding: Finding) -> Option<Finding> {
        finding.held = self.newly_held(&finding);
        finding.is_news().then_some(finding)
    }

    pub(super) fn newly_held(self, finding: &Finding) -> Digits {
        if finding.held.is_empty() {
            return Digits::NONE;
        }
        let others = outsiders(self.model, &finding.holders).filter(|&var| self.is_open(var));
        finding.held & others.fold(Digits::NONE, |all, var| all | self.digits(var))
    }
}

/// Adds that some digits are used by these unknowns.
pub(super) fn holding(
    found: Option<Finding>,
    holders: &[Var],
    held: Digits,
    cost: u32,
) -> Option<Finding> {
    let changes = found
        .iter()
        .flat_map(|it| &it.changes)
        .filter(|it| holders.contains(&it.var));
    let held = held - changes.filter_map(|it| it.left.single()).collect();
    if held.is_empty() || found.as_ref().is_some_and(|it| it.is_dead_end) {
        return found;
    }
    Some(Finding {
        held,
        holders: holders.into(),
        ..found.unwrap_or(Finding {
            cost,
            ..Finding::default()
        })
    })
}

