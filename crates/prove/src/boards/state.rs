//! What is known of a board part of the way through its proof.

use smallvec::SmallVec;
use sumsmith_model::{Domain, Layout, Number, Position, Puzzle, Role, Subject, Value};
use sumsmith_proof::boards::{BoardSums, Idea, Obstacle};
use sumsmith_solve::boards::{Expansion, Fraction, SignSum};

/// A range no wider than this is a list of candidates from the start.
const LISTED_RANGE: Value = 30;

/// A puzzle, and what its proof needs to look up.
pub(super) struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub sums: BoardSums,
    /// For each sum that is an equation, its left side less its right, if that can be multiplied out.
    pub differences: Vec<Option<Fraction>>,
    /// For each sum, its left side if that is only numbers and signs.
    pub sign_sums: Vec<Option<SignSum>>,
    /// For each unknown, the total of a magic shape included.
    pub domains: Vec<Domain>,
    /// Whether an unknown takes a number from the bank, or one that must differ from the others.
    pub is_number: Vec<bool>,
    pub bank: Option<Vec<Value>>,
    /// The printed numbers, if all numbers must differ.
    pub taken: Option<Vec<Value>>,
}

#[derive(Clone)]
pub(super) struct State {
    /// It means something only where `is_known` says so.
    pub values: Vec<Value>,
    pub is_known: Vec<bool>,
    /// The candidates that steps have left an unknown, if any step has spoken of it.
    narrowed: Vec<Option<Vec<Value>>>,
    /// The tiles that are not yet placed, in rising order.
    pub tiles: Vec<Value>,
    used: Vec<Value>,
}

impl State {
    pub fn is_narrowed(&self, unknown: usize) -> bool {
        self.narrowed[unknown].is_some()
    }
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let sums = BoardSums::of(puzzle);
        let mut domains = puzzle.value_domains();
        let mut is_number: Vec<bool> = puzzle
            .unknowns
            .iter()
            .map(|unknown| unknown.role != Role::Sign)
            .collect();
        if sums.total.is_some() {
            // Printed numbers may be negative, and so may their total.
            domains.push(Domain::Range {
                least: Value::MIN,
                most: None,
            });
            is_number.push(false);
        }
        let (bank, taken) = match &puzzle.layout {
            Layout::Numbers(board) => (
                board.rules.bank.clone(),
                board.rules.distinct.then(|| board.taken_numbers()),
            ),
            _ => (None, None),
        };
        let (mut differences, mut sign_sums) = (Vec::new(), Vec::new());
        for sum in &sums.sums {
            let sides = sum.main.sides();
            differences
                .push(sides.and_then(|(left, right)| Expansion::default().difference(left, right)));
            sign_sums.push(sides.and_then(|(left, _)| SignSum::of(left)));
        }
        Self {
            puzzle,
            sums,
            differences,
            sign_sums,
            domains,
            is_number,
            bank,
            taken,
        }
    }

    pub fn is_sign(&self, unknown: usize) -> bool {
        matches!(self.domains[unknown], Domain::Small(_))
    }

    /// The state with a player's entries. `None` if the rules forbid one of them.
    pub fn start(&self, position: &Position) -> Option<State> {
        let count = self.domains.len();
        let mut state = State {
            values: vec![0; count],
            is_known: vec![false; count],
            narrowed: vec![None; count],
            tiles: self.bank.clone().unwrap_or_default(),
            used: self.taken.clone().unwrap_or_default(),
        };
        for unknown in 0..self.puzzle.unknowns.len() {
            if let Some(value) = position.square(Subject::Unknown(unknown)).digit {
                if !self.allows(&state, unknown, value) {
                    return None;
                }
                self.place(&mut state, unknown, value);
            }
        }
        Some(state)
    }

    pub fn place(&self, state: &mut State, unknown: usize, value: Value) {
        state.values[unknown] = value;
        state.is_known[unknown] = true;
        if !self.is_number[unknown] {
            return;
        }
        if let Ok(index) = state.tiles.binary_search(&value) {
            state.tiles.remove(index);
        }
        if self.taken.is_some() {
            state.used.push(value);
        }
    }

    pub fn apply(&self, state: &mut State, idea: &Idea) {
        for (unknown, values) in idea.leaves() {
            match values[..] {
                [value] => self.place(state, unknown, value),
                _ => state.narrowed[unknown] = Some(values),
            }
        }
    }

    /// Why an open unknown can't take a value, if it can't.
    pub fn obstacle(&self, state: &State, unknown: usize, value: &Number) -> Option<Obstacle> {
        let Some(value) = value.small() else {
            return Some(if value.whole().is_some() {
                Obstacle::OutOfRange
            } else {
                Obstacle::NotWhole
            });
        };
        let Ok(value) = Value::try_from(value) else {
            return Some(Obstacle::OutOfRange);
        };
        if !self.domains[unknown].has(value) {
            Some(if value < 0 {
                Obstacle::Negative
            } else {
                Obstacle::OutOfRange
            })
        } else if self.is_number[unknown]
            && self.bank.is_some()
            && state.tiles.binary_search(&value).is_err()
        {
            Some(Obstacle::NoSuchTile)
        } else if self.is_number[unknown] && state.used.contains(&value) {
            Some(Obstacle::Taken)
        } else if state.narrowed[unknown]
            .as_ref()
            .is_some_and(|left| !left.contains(&value))
        {
            Some(Obstacle::RuledOut)
        } else {
            None
        }
    }

    pub fn allows(&self, state: &State, unknown: usize, value: Value) -> bool {
        self.obstacle(state, unknown, &Number::Small(value.into()))
            .is_none()
    }

    /// The values that an open unknown can still take, in rising order, if they are few enough to list.
    pub fn candidates(&self, state: &State, unknown: usize) -> Option<Vec<Value>> {
        let mut values: Vec<Value> = match (&state.narrowed[unknown], self.domains[unknown]) {
            (Some(left), _) => left.clone(),
            (None, Domain::Small(signs)) => signs.iter().map(Value::from).collect(),
            _ if self.is_number[unknown] && self.bank.is_some() => state.tiles.clone(),
            (
                None,
                Domain::Range {
                    least,
                    most: Some(most),
                },
            ) if most - least <= LISTED_RANGE => (least..=most).collect(),
            _ => return None,
        };
        values.dedup();
        values.retain(|&value| self.allows(state, unknown, value));
        Some(values)
    }

    /// Whether open unknowns can take these values all at once, given that each can alone.
    pub fn can_share(&self, state: &State, open: &[usize], values: &[Value]) -> bool {
        let numbers = || {
            open.iter()
                .zip(values)
                .filter(|(unknown, _)| self.is_number[**unknown])
                .map(|(_, &value)| value)
        };
        numbers().all(|value| {
            let times = numbers().filter(|&other| other == value).count();
            let has_tiles = self.bank.is_none()
                || times <= state.tiles.iter().filter(|&&tile| tile == value).count();
            has_tiles && (self.taken.is_none() || times == 1)
        })
    }

    pub fn open_in(&self, state: &State, sum: usize) -> SmallVec<[usize; 8]> {
        self.sums.sums[sum]
            .unknowns
            .iter()
            .copied()
            .filter(|&unknown| !state.is_known[unknown])
            .collect()
    }

    /// The puzzle's own unknowns that have no value yet.
    pub fn open(&self, state: &State) -> impl Iterator<Item = usize> {
        (0..self.puzzle.unknowns.len()).filter(|&unknown| !state.is_known[unknown])
    }
}
