//! A puzzle with a player's marks on it.

use std::borrow::Cow;

use crate::puzzle::{Digits, Family, Grid, GridSum, Puzzle, Set, Sum, Working};

/// A place to write in: a letter, a blank, a cell or a carry.
pub(crate) struct Slot {
    /// As a save names it.
    pub(crate) name: String,
    /// What may be written there.
    pub(crate) options: Digits,
    pub(crate) given: Option<u8>,
    /// The place that it carries into, if it is a carry.
    pub(crate) carry: Option<usize>,
}

/// What is written in a slot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Square {
    pub(crate) struck: Digits,
    pub(crate) digit: Option<u8>,
}

pub(crate) struct Sheet {
    pub(crate) puzzle: Puzzle,
    /// The puzzle's unknowns in their order, then the carries from the tens.
    pub(crate) slots: Vec<Slot>,
    pub(crate) unknowns: usize,
    /// One for each slot.
    pub(crate) squares: Vec<Square>,
}

/// The drawn sum, if it has carries or borrows and they are small enough for a box.
fn carrying_sum(puzzle: &Puzzle) -> Option<Sum> {
    let Family::Alphametic(puzzle) = &puzzle.family else { return None };
    match puzzle.layout().0.map(Cow::into_owned) {
        Some(Working::Sum(sum)) if sum.as_addition().is_some() && sum.terms.len() <= 64 => Some(sum),
        _ => None,
    }
}

impl Sheet {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        let (options, givens) = match &puzzle.family {
            Family::Grid(grid) => (vec![grid.numbers(); grid.cells()], grid.givens.clone()),
            Family::Alphametic(puzzle) => {
                let mut givens = vec![None; puzzle.unknowns.len()];
                puzzle.givens().for_each(|(unknown, digit)| givens[unknown] = Some(digit));
                (puzzle.allowed(), givens)
            }
        };
        let slot = |((name, options), given)| Slot { name, options, given, carry: None };
        let mut slots: Vec<_> = puzzle.unknowns().into_iter().zip(options).zip(givens).map(slot).collect();
        let unknowns = slots.len();
        if let Some((addends, total)) = carrying_sum(&puzzle).as_ref().and_then(Sum::as_addition) {
            slots.extend((1..total.len()).map(|place| Slot {
                name: format!("carry {place}"),
                options: Digits::below(addends.len() as u8),
                given: None,
                carry: Some(place),
            }));
        }
        let mut sheet = Self { puzzle, slots, unknowns, squares: Vec::new() };
        sheet.squares = sheet.untouched();
        sheet
    }

    /// The squares before the first move.
    pub(crate) fn untouched(&self) -> Vec<Square> {
        self.slots.iter().map(|slot| Square { digit: slot.given, ..Square::default() }).collect()
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.puzzle.family {
            Family::Grid(grid) => Some(grid),
            Family::Alphametic(_) => None,
        }
    }

    /// The slot for the carry into this place.
    pub(crate) fn carry_slot(&self, place: usize) -> Option<usize> {
        Some(self.unknowns + place.checked_sub(1)?).filter(|&slot| slot < self.slots.len())
    }

    /// A solution's digits, followed by its carries.
    pub(crate) fn with_carries(&self, values: &[u8]) -> Vec<u8> {
        let carries = match &self.puzzle.family {
            Family::Alphametic(it) => {
                carrying_sum(&self.puzzle).and_then(|sum| sum.carries(it.base(), values))
            }
            Family::Grid(_) => None,
        };
        values.iter().copied().chain(carries.into_iter().flatten().skip(1).map(|carry| carry as u8)).collect()
    }

    /// The unknowns' digits, once each has one.
    pub(crate) fn values(&self) -> Option<Vec<u8>> {
        self.squares[..self.unknowns].iter().map(|square| square.digit).collect()
    }

    /// The other slots that hold a digit which this one may not share, with that digit.
    pub(crate) fn rivals(&self, slot: usize) -> impl Iterator<Item = (usize, u8)> {
        let differs = move |&other: &usize| match &self.puzzle.family {
            _ if slot >= self.unknowns => false,
            Family::Grid(_) => other != slot,
            Family::Alphametic(puzzle) => puzzle.must_differ(slot, other),
        };
        (0..self.unknowns).filter(differs).filter_map(|other| Some((other, self.squares[other].digit?)))
    }

    /// What is not struck out. `clearing` also takes away the digits used elsewhere; that is worked
    /// out each time, so that erasing a digit gives it back to the others.
    pub(crate) fn candidates(&self, slot: usize, clearing: bool) -> Digits {
        let used = self.rivals(slot).filter(|_| clearing).map(|(_, digit)| digit).collect();
        self.slots[slot].options - self.squares[slot].struck - used
    }

    /// What each unknown can still be, going by the marks alone.
    pub(crate) fn open(&self) -> Vec<Digits> {
        let open =
            |slot: usize| self.squares[slot].digit.map_or_else(|| self.candidates(slot, true), Digits::only);
        (0..self.unknowns).map(open).collect()
    }

    /// The sets of a grid's sum that the marks leave.
    pub(crate) fn sets(&self, sum: usize) -> Vec<Set> {
        self.grid().map_or(Vec::new(), |grid| grid.sets(sum, &self.open()))
    }

    /// Whether a grid's sum comes to its total; `None` until its cells are filled.
    pub(crate) fn sum_holds(&self, sum: usize) -> Option<bool> {
        let grid = self.grid()?;
        let numbers: Vec<_> =
            grid.cells_of(sum).map(|cell| self.squares[cell].digit).collect::<Option<_>>()?;
        Some(GridSum::work_out(&grid.sums[sum].ops, &numbers, grid.rules) == Some(grid.sums[sum].total))
    }

    /// The rule that an entry breaks in plain sight, without regard to the solution.
    pub(crate) fn fault(&self, slot: usize) -> Option<String> {
        let digit = self.squares[slot].digit.filter(|_| self.slots[slot].given.is_none())?;
        if let Some((other, _)) = self.rivals(slot).find(|(_, held)| *held == digit) {
            return Some(format!("{} has the same digit", self.label(other)));
        }
        let mut leads = false;
        if let (Family::Alphametic(puzzle), 0) = (&self.puzzle.family, digit) {
            puzzle.each_leading_word(&mut |word| leads |= word[0].unknown() == Some(slot));
        }
        leads.then(|| "a number can't start with 0".into())
    }

    /// A slot's name as it is spoken.
    pub(crate) fn label(&self, slot: usize) -> String {
        match (&self.puzzle.family, self.slots[slot].carry) {
            (Family::Grid(grid), _) => {
                format!("row {}, column {}", slot / grid.size + 1, slot % grid.size + 1)
            }
            (_, Some(place)) => format!("carry into column {} from the right", place + 1),
            (Family::Alphametic(puzzle), _) if puzzle.unknowns[slot].blank => {
                self.slots[slot].name.replace('□', "blank ")
            }
            _ => self.slots[slot].name.clone(),
        }
    }
}
