//! A puzzle with a player's marks on it.

use sumsmith_model::prose::capital;
use sumsmith_model::{Digits, Position, Puzzle, Set, Square, Subject, Symbol, Working};
use sumsmith_prove::Labels;

/// A taller sum carries more than a box can offer.
const CARRYING_ADDENDS: usize = 64;

/// A place to write in: a letter, a blank, a cell or a carry.
#[derive(Clone)]
pub struct Slot {
    /// As a save names it.
    pub name: String,
    /// What may be written there.
    pub options: Digits,
    pub given: Option<u8>,
    /// The place that it carries into, if it is a carry.
    pub carry: Option<usize>,
}

#[derive(Clone)]
pub struct Sheet {
    pub puzzle: Puzzle,
    /// The puzzle's unknowns in their order, then the carries from the tens.
    pub slots: Vec<Slot>,
    pub unknowns: usize,
    /// One for each slot.
    pub squares: Vec<Square>,
}

impl Sheet {
    pub fn new(puzzle: Puzzle) -> Self {
        let slot = |((name, options), given)| Slot {
            name,
            options,
            given,
            carry: None,
        };
        let mut slots: Vec<_> = puzzle
            .names()
            .into_iter()
            .zip(puzzle.allowed())
            .zip(puzzle.givens())
            .map(slot)
            .collect();
        let unknowns = slots.len();
        if let Some(sum) = puzzle.working().as_deref().and_then(Working::addition)
            && sum.addends.len() <= CARRYING_ADDENDS
        {
            slots.extend((1..=sum.boxes()).map(|place| Slot {
                name: format!("carry {place}"),
                options: Digits::below(sum.addends.len() as u8),
                given: None,
                carry: Some(place),
            }));
        }
        let mut sheet = Self {
            puzzle,
            slots,
            unknowns,
            squares: Vec::new(),
        };
        sheet.squares = sheet.untouched();
        sheet
    }

    /// The squares before the first move.
    pub fn untouched(&self) -> Vec<Square> {
        self.slots
            .iter()
            .map(|slot| Square {
                digit: slot.given.map(i64::from),
                ..Square::default()
            })
            .collect()
    }

    pub fn slot_of(&self, subject: Subject) -> Option<usize> {
        match subject {
            Subject::Unknown(unknown) => Some(unknown),
            Subject::Carry(place) => {
                Some(self.unknowns + place.checked_sub(1)?).filter(|&slot| slot < self.slots.len())
            }
        }
    }

    /// The position that these squares make.
    pub fn position(&self, squares: &[Square]) -> Position {
        let mut position = Position::default();
        for (index, (slot, &square)) in self.slots.iter().zip(squares).enumerate() {
            match slot.carry {
                // No mistake is looked for among a carry's candidates, so they are not relied on.
                Some(place) => position.write(
                    Subject::Carry(place),
                    Square {
                        struck: Digits::NONE,
                        ..square
                    },
                ),
                None => position.write(Subject::Unknown(index), square),
            }
        }
        position
    }

    /// A solution's digits, followed by its carries.
    pub fn with_carries(&self, values: &[u8]) -> Vec<u8> {
        let carries = self
            .puzzle
            .working()
            .and_then(|it| Some(it.addition()?.carries(self.puzzle.base(), values)));
        values
            .iter()
            .copied()
            .chain(carries.into_iter().flatten().map(|it| it as u8))
            .take(self.slots.len())
            .collect()
    }

    /// The squares, with each carry that has only full columns to one side. Carries are optional, so a
    /// hint takes these as known.
    pub fn with_evident_carries(&self) -> Vec<Square> {
        let values: Vec<_> = self
            .squares
            .iter()
            .map(|it| it.digit.unwrap_or(0))
            .collect();
        let is_known = |symbol: &Symbol| match *symbol {
            Symbol::Unknown(slot) => self.squares[usize::from(slot)].digit.is_some(),
            Symbol::Digit(_) => true,
        };
        let columns = self
            .puzzle
            .working()
            .and_then(|it| Some(it.addition()?.columns()))
            .unwrap_or_default();
        let excess = |place: usize| {
            let column = &columns[place];
            column
                .addends
                .iter()
                .chain(&column.totals)
                .all(is_known)
                .then(|| column.excess(&values))
        };
        let (mut squares, base) = (self.squares.clone(), i64::from(self.puzzle.base()));
        let mut note = |place: usize, carry: i64| {
            if let Ok(carry) = u8::try_from(carry) {
                self.place(&[(Subject::Carry(place), carry)], &mut squares);
            }
        };
        let mut carry = 0;
        for place in 0..columns.len() {
            let Some(excess) = excess(place) else { break };
            carry = (carry + excess) / base;
            note(place + 1, carry);
        }
        let mut carry = 0_i64;
        for place in (0..columns.len()).rev() {
            let Some(excess) = excess(place) else { break };
            carry = carry.saturating_mul(base).saturating_sub(excess);
            note(place, carry);
        }
        squares
    }

    /// The unknowns' digits, once each has one.
    pub fn values(&self) -> Option<Vec<u8>> {
        self.squares[..self.unknowns]
            .iter()
            .map(|square| square.digit.map(|value| value as u8))
            .collect()
    }

    /// The other slots that hold a digit which this one may not share, with that digit.
    pub fn rivals(&self, slot: usize) -> impl Iterator<Item = (usize, u8)> {
        let differs =
            move |&other: &usize| slot < self.unknowns && self.puzzle.must_differ(slot, other);
        (0..self.unknowns)
            .filter(differs)
            .filter_map(|other| Some((other, self.squares[other].digit? as u8)))
    }

    /// What is not struck out. `clearing` also takes away the digits used elsewhere; that is worked
    /// out each time, so that erasing a digit gives it back to the others.
    pub fn candidates(&self, slot: usize, clearing: bool) -> Digits {
        let used = self
            .rivals(slot)
            .filter(|_| clearing)
            .map(|(_, digit)| digit)
            .collect();
        self.slots[slot].options - self.squares[slot].struck - used
    }

    /// What each unknown can still be, going by the marks alone.
    pub fn open(&self) -> Vec<Digits> {
        let open = |slot: usize| {
            self.squares[slot].digit.map_or_else(
                || self.candidates(slot, true),
                |value| Digits::only(value as u8),
            )
        };
        (0..self.unknowns).map(open).collect()
    }

    /// The sets of a grid's sum that the marks leave.
    pub fn sets(&self, sum: usize) -> Vec<Set> {
        self.puzzle
            .grid()
            .map_or(Vec::new(), |grid| grid.sets(sum, &self.open()))
    }

    /// Whether a grid's sum comes to its total; `None` until its cells are filled.
    pub fn sum_holds(&self, sum: usize) -> Option<bool> {
        let grid = self.puzzle.grid()?;
        let numbers: Vec<_> = grid
            .cells_of(sum)
            .map(|cell| self.squares[cell].digit)
            .collect::<Option<_>>()?;
        Some(grid.sum_holds(
            sum,
            &numbers.iter().map(|&value| value as u8).collect::<Vec<_>>(),
        ))
    }

    /// The rule that an entry breaks in plain sight, without regard to the solution.
    pub fn fault(&self, slot: usize) -> Option<String> {
        let digit = self.squares[slot]
            .digit
            .filter(|_| self.slots[slot].given.is_none())?;
        if let Some((other, _)) = self
            .rivals(slot)
            .find(|(_, held)| i64::from(*held) == digit)
        {
            return Some(format!("{} has the same digit", self.label(other)));
        }
        let leads = digit == 0 && self.puzzle.leads().get(slot).is_some_and(Option::is_some);
        leads.then(|| "a number can't start with 0".into())
    }

    /// A slot's name as it is spoken.
    pub fn label(&self, slot: usize) -> String {
        match (self.puzzle.grid(), self.slots[slot].carry) {
            (Some(grid), _) => format!(
                "row {}, column {}",
                slot / grid.size + 1,
                slot % grid.size + 1
            ),
            (_, Some(place)) => format!("carry into column {} from the right", place + 1),
            _ => match self.slots[slot].name.strip_prefix('□') {
                Some(number) if !number.is_empty() => format!("blank {number}"),
                _ => self.slots[slot].name.clone(),
            },
        }
    }

    /// A slot as a hint names it in a sentence.
    pub fn called(&self, slot: usize) -> String {
        match self.puzzle.grid() {
            Some(grid) if grid.size == 3 => format!("the cell in {}", self.label(slot)),
            _ if self.slots[slot].carry.is_some() => format!("the {}", self.label(slot)),
            _ => Labels::of(&self.puzzle).unknowns.swap_remove(slot),
        }
    }

    /// The same at the start of a sentence, where a name keeps its case.
    pub fn called_first(&self, slot: usize) -> String {
        let name = self.called(slot);
        if name.starts_with("the ") {
            capital(&name)
        } else {
            name
        }
    }

    /// What a move did to one slot, in a sentence.
    pub fn change(&self, slot: usize, before: Square) -> String {
        let (now, name) = (self.squares[slot], self.called_first(slot));
        let listed = |digits: Digits| {
            digits
                .iter()
                .map(|digit| digit.to_string())
                .collect::<Vec<_>>()
                .join(", ")
        };
        match (before.digit, now.digit) {
            (_, Some(digit)) => format!("{name} is {digit}."),
            (Some(_), None) => format!("{name} is empty again."),
            _ if now.struck.is_empty() => format!("{name} has its candidates back."),
            _ => format!("{name} can't be {}.", listed(now.struck - before.struck)),
        }
    }
}
