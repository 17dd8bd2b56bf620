//! A puzzle with a player's marks on it.

use std::ops::Range;

use sumsmith_model::{
    Column, Digits, Domain, Group, Joint, Layout, Message, Operator, Position, Puzzle, Role,
    Square, Subject, Symbol, Value, Working, message,
};
use sumsmith_prove::{Labels, Step};

/// A taller sum carries more than a box can offer.
const CARRYING_ADDENDS: usize = 64;

/// A place to write in: an unknown of the puzzle, or a carry.
#[derive(Clone)]
pub struct Slot {
    /// As a save names it.
    pub name: String,
    /// Its candidates at the start. A slot that takes any whole number has none.
    pub options: Digits,
    pub takes_number: bool,
    pub given: Option<Value>,
    /// The place that it carries into, if it is a carry.
    pub carry: Option<usize>,
}

impl Slot {
    /// Whether this value can be written there, be it right or wrong.
    pub fn accepts(&self, value: Value) -> bool {
        if self.takes_number {
            Sheet::NUMBERS.contains(&value)
        } else {
            Domain::Small(self.options).has(value)
        }
    }
}

#[derive(Clone)]
pub struct Sheet {
    pub puzzle: Puzzle,
    /// The puzzle's unknowns in their order, then the carries from the tens.
    pub slots: Vec<Slot>,
    /// How many of the slots are unknowns.
    pub unknowns: usize,
    /// One for each slot.
    pub squares: Vec<Square>,
}

fn unknown_slots(puzzle: &Puzzle) -> Vec<Slot> {
    // A leading zero is left among the options, since it is for the player to rule out.
    let domains = if puzzle.has_small_domains() {
        puzzle.allowed().into_iter().map(Domain::Small).collect()
    } else {
        puzzle.value_domains()
    };
    let mut slots = Vec::new();
    for ((name, domain), given) in puzzle.names().into_iter().zip(domains).zip(puzzle.givens()) {
        slots.push(Slot {
            name,
            options: match domain {
                Domain::Small(digits) => digits,
                Domain::Range { .. } => Digits::NONE,
            },
            takes_number: matches!(domain, Domain::Range { .. }),
            given: given.map(Value::from),
            carry: None,
        });
    }
    slots
}

/// A value as a set of candidates, which is empty if the value is too large to be one.
pub(crate) fn as_candidate(value: Value) -> Digits {
    u8::try_from(value).map_or(Digits::NONE, Digits::checked)
}

/// The slots and their squares.
impl Sheet {
    /// The whole numbers that can be entered. The page holds each of them exactly.
    pub(crate) const NUMBERS: Range<Value> = 0..1_000_000_000_000_000;

    pub fn new(puzzle: Puzzle) -> Self {
        let mut slots = unknown_slots(&puzzle);
        let unknowns = slots.len();
        if let Some(sum) = puzzle.working().as_deref().and_then(Working::addition)
            && sum.addends.len() <= CARRYING_ADDENDS
        {
            for place in 1..=sum.boxes() {
                slots.push(Slot {
                    name: format!("carry {place}"),
                    options: Digits::below(sum.addends.len() as u8),
                    takes_number: false,
                    given: None,
                    carry: Some(place),
                });
            }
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
        let square = |slot: &Slot| Square {
            digit: slot.given,
            struck: Digits::NONE,
        };
        self.slots.iter().map(square).collect()
    }

    pub fn slot_of(&self, subject: Subject) -> Option<usize> {
        match subject {
            Subject::Unknown(unknown) => Some(unknown),
            Subject::Carry(place) => self.slots.iter().position(|slot| slot.carry == Some(place)),
        }
    }

    /// The position that these squares make.
    pub fn position(&self, squares: &[Square]) -> Position {
        let mut position = Position::default();
        for (index, (slot, &square)) in self.slots.iter().zip(squares).enumerate() {
            match (slot.carry, square.digit) {
                (None, _) => position.write(Subject::Unknown(index), square),
                (Some(place), Some(carry)) => position.enter(Subject::Carry(place), carry),
                // No mistake is looked for among a carry's candidates, so they are not relied on.
                (Some(_), None) => {}
            }
        }
        position
    }

    /// The unknowns' values, once each has one.
    pub fn values(&self) -> Option<Vec<Value>> {
        let squares = &self.squares[..self.unknowns];
        squares.iter().map(|square| square.digit).collect()
    }

    /// The value in each slot, with 0 for an empty one.
    pub(crate) fn values_or_zero(&self) -> Vec<Value> {
        self.squares
            .iter()
            .map(|square| square.digit.unwrap_or(0))
            .collect()
    }

    /// A symbol's value, if it is printed or entered.
    pub(crate) fn value_of(&self, symbol: Symbol) -> Option<Value> {
        match symbol {
            Symbol::Unknown(slot) => self.squares[usize::from(slot)].digit,
            Symbol::Digit(digit) => Some(digit.into()),
        }
    }

    /// The other slots that hold a value which this one may not share, with that value.
    pub fn rivals(&self, slot: usize) -> Vec<(usize, Value)> {
        let mut rivals = Vec::new();
        for other in 0..self.unknowns {
            if let Some(value) = self.squares[other].digit
                && slot < self.unknowns
                && self.puzzle.must_differ(slot, other)
            {
                rivals.push((other, value));
            }
        }
        rivals
    }

    /// The first slot that holds this value, if this one may not share it.
    pub fn rival_with(&self, slot: usize, value: Value) -> Option<usize> {
        let rivals = self.rivals(slot);
        let found = rivals.iter().find(|&&(_, held)| held == value);
        found.map(|&(rival, _)| rival)
    }

    /// What is not struck out. `clearing` also takes away the digits used elsewhere; that is worked
    /// out each time, so that erasing a digit gives it back to the others.
    pub fn candidates(&self, slot: usize, clearing: bool) -> Digits {
        let mut left = self.slots[slot].options - self.squares[slot].struck;
        if clearing {
            for (_, used) in self.rivals(slot) {
                left = left - as_candidate(used);
            }
        }
        left
    }

    /// What each unknown can still be, going by the marks alone.
    pub fn open(&self) -> Vec<Digits> {
        let open = |slot: usize| match self.squares[slot].digit {
            Some(value) => as_candidate(value),
            None => self.candidates(slot, true),
        };
        (0..self.unknowns).map(open).collect()
    }
}

/// Carries.
impl Sheet {
    /// A solution's values, followed by its carries.
    pub fn with_carries(&self, values: &[Value]) -> Vec<Value> {
        let mut all = values.to_vec();
        if let Some(sum) = self.puzzle.working().as_deref().and_then(Working::addition) {
            all.extend(sum.carries(self.puzzle.base(), values));
        }
        all.truncate(self.slots.len());
        all
    }

    /// The squares, with each carry that has only full columns to one side. Carries are optional, so a
    /// hint takes these as known.
    pub fn with_evident_carries(&self) -> Vec<Square> {
        let mut squares = self.squares.clone();
        let working = self.puzzle.working();
        let Some(sum) = working.as_deref().and_then(Working::addition) else {
            return squares;
        };
        let columns = sum.columns();
        let values = self.values_or_zero();
        let base = Value::from(self.puzzle.base());
        let is_full = |column: &Column| {
            let mut symbols = column.addends.iter().chain(&column.totals);
            symbols.all(|&symbol| self.value_of(symbol).is_some())
        };
        let mut carry_out = 0;
        for (place, column) in columns.iter().enumerate() {
            if !is_full(column) {
                break;
            }
            carry_out = (carry_out + column.excess(&values)) / base;
            self.place(&[(Subject::Carry(place + 1), carry_out)], &mut squares);
        }
        let mut carry_in: Value = 0;
        for (place, column) in columns.iter().enumerate().rev() {
            if !is_full(column) {
                break;
            }
            carry_in = carry_in
                .saturating_mul(base)
                .saturating_sub(column.excess(&values));
            self.place(&[(Subject::Carry(place), carry_in)], &mut squares);
        }
        squares
    }
}

/// Following a proof.
impl Sheet {
    /// Follows a step on its own squares. True if that settles an unknown.
    pub fn take(&mut self, step: &Step) -> bool {
        let mut squares = self.squares.clone();
        self.follow(step, &mut squares);
        self.squares = squares;
        let mut settled = step.settled.iter();
        settled.any(|(subject, _)| matches!(subject, Subject::Unknown(_)))
    }

    /// Writes in those of these values that have a slot.
    pub fn place(&self, settled: &[(Subject, Value)], squares: &mut [Square]) {
        for &(subject, value) in settled {
            if let Some(slot) = self.slot_of(subject)
                && self.slots[slot].accepts(value)
            {
                squares[slot].digit = Some(value);
            }
        }
    }

    /// Writes in what a step settles and strikes out.
    pub fn follow(&self, step: &Step, squares: &mut [Square]) {
        self.place(&step.settled, squares);
        for &(subject, digits) in &step.eliminated {
            if let Subject::Unknown(slot) = subject {
                squares[slot].struck = squares[slot].struck | (digits & self.slots[slot].options);
            }
        }
    }
}

/// What is said about a slot.
impl Sheet {
    /// The rule that an entry breaks in plain sight, without regard to the solution.
    pub fn fault(&self, slot: usize) -> Option<Message> {
        let value = self.squares[slot].digit?;
        if slot >= self.unknowns || self.slots[slot].given.is_some() {
            return None;
        }
        if let Some(rival) = self.rival_with(slot, value) {
            return Some(message!("game-fault-same", place = self.label(rival)));
        }
        if self.slots[slot].takes_number {
            return self.number_fault(slot, value);
        }
        if value == 0 && self.puzzle.leads()[slot].is_some() {
            return Some(message!("game-fault-leading-zero"));
        }
        None
    }

    fn number_fault(&self, slot: usize, value: Value) -> Option<Message> {
        for group in self.puzzle.groups() {
            let Group::Bank { unknowns, tiles } = group else {
                continue;
            };
            let available = tiles.iter().filter(|&&tile| tile == value).count();
            let holds_it = |&&other: &&usize| self.squares[other].digit == Some(value);
            if available == 0 {
                return Some(message!("game-fault-no-tile", number = value));
            }
            if unknowns.iter().filter(holds_it).count() > available {
                return Some(message!("game-fault-tile-overused", number = value));
            }
        }
        if self.puzzle.value_domains()[slot].has(value) {
            None
        } else {
            Some(message!("game-fault-out-of-range", number = value))
        }
    }

    /// A slot's name as a screen reader says it.
    pub fn label(&self, slot: usize) -> Message {
        if let Some(place) = self.slots[slot].carry {
            return message!("game-label-carry", number = place + 1);
        }
        if let Layout::Grid(grid) = &self.puzzle.layout {
            return message!(
                "game-label-cell",
                row = slot / grid.size + 1,
                column = slot % grid.size + 1
            );
        }
        let unknown = &self.puzzle.unknowns[slot];
        let number = unknown.name.trim_start_matches('□');
        match unknown.role {
            Role::Letter | Role::Named | Role::Cell => Message::verbatim(&unknown.name),
            Role::Blank => message!("game-label-blank", number = number),
            Role::Number => message!("game-label-box", number = number),
            Role::Sign => message!("game-label-sign", number = number),
        }
    }

    /// A slot as a hint names it in a sentence.
    pub fn called(&self, slot: usize) -> Message {
        if let Some(place) = self.slots[slot].carry {
            // Only in base ten are the columns tens and hundreds.
            return match (self.puzzle.base(), place) {
                (10, 1) => message!("game-the-carry-into-tens"),
                (10, 2) => message!("game-the-carry-into-hundreds"),
                (10, 3) => message!("game-the-carry-into-thousands"),
                _ => message!("game-the-carry", number = place + 1),
            };
        }
        match &self.puzzle.layout {
            Layout::Grid(grid) if grid.size == 3 => message!(
                "game-the-cell",
                row = slot / grid.size + 1,
                column = slot % grid.size + 1
            ),
            _ => Message::verbatim(&Labels::of(&self.puzzle).unknowns[slot]),
        }
    }

    /// A value as it is written in a slot.
    pub fn numeral(&self, slot: usize, value: Value) -> String {
        if slot >= self.unknowns {
            return value.to_string();
        }
        let sign = Operator::with_value(value);
        match (self.puzzle.unknowns[slot].role, sign) {
            (Role::Sign, Some(sign)) => sign.printed().to_string(),
            _ => self.puzzle.numeral(slot, value),
        }
    }

    /// What a move did to one slot, in a sentence.
    pub fn change(&self, slot: usize, before: Square) -> Message {
        let now = self.squares[slot];
        let place = self.called(slot);
        if let Some(value) = now.digit {
            return message!(
                "game-now-is",
                place = place,
                value = self.numeral(slot, value)
            );
        }
        if before.digit.is_some() {
            return message!("game-now-empty", place = place);
        }
        if now.struck.is_empty() {
            return message!("game-now-restored", place = place);
        }
        let struck = (now.struck - before.struck).iter();
        let values = Message::list(
            Joint::Or,
            struck.map(|digit| self.numeral(slot, digit.into())),
        );
        message!("game-now-struck", place = place, values = values)
    }
}
