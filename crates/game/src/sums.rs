//! The equations that a player can point to, whether they hold, and a grid's sets.

use sumsmith_model::{Constraint, Error, ErrorKind, Grid, Layout, Mark, Message, Symbol, message};

use crate::Sheet;

/// A line of the board or, where whole numbers have no board, one of their equations.
pub struct Sum {
    pub name: Message,
    /// The row and column of each of its marks, if it is on the board.
    pub places: Vec<(usize, usize)>,
    pub slots: Vec<usize>,
    constraints: Vec<Constraint>,
}

fn unknowns_in(constraints: &[Constraint]) -> Vec<usize> {
    let mut unknowns = Vec::new();
    for constraint in constraints {
        constraint.each_word(&mut |word| {
            unknowns.extend(word.iter().filter_map(|symbol| symbol.unknown()));
        });
    }
    unknowns.sort_unstable();
    unknowns.dedup();
    unknowns
}

impl Sheet {
    /// In the order in which a step's focus counts them.
    pub fn sums(&self) -> Vec<Sum> {
        let mut sums = Vec::new();
        if let Some(board) = self.puzzle.board() {
            for line in self.puzzle.lines() {
                let slot_at = |&place: &(usize, usize)| match board.mark_at(place)? {
                    Mark::Symbol(Symbol::Unknown(slot)) => Some(usize::from(slot)),
                    _ => None,
                };
                sums.push(Sum {
                    name: line.name.message(),
                    slots: line.places.iter().filter_map(slot_at).collect(),
                    places: line.places,
                    constraints: line.constraints,
                });
            }
        } else if !self.puzzle.is_in_digits() {
            for (number, statement) in (1..).zip(self.puzzle.beside_board()) {
                sums.push(Sum {
                    name: message!("game-equation", number = number),
                    slots: unknowns_in(statement.meaning()),
                    places: Vec::new(),
                    constraints: statement.meaning().to_vec(),
                });
            }
        }
        sums
    }

    /// Whether a sum holds; `None` until all that it depends on is filled.
    pub fn holds(&self, sum: &Sum) -> Option<bool> {
        for slot in unknowns_in(&sum.constraints) {
            self.squares[slot].digit?;
        }
        let values = self.values_or_zero();
        let mut constraints = sum.constraints.iter();
        Some(
            constraints.all(|constraint| constraint.holds(self.puzzle.base(), &values) == Ok(true)),
        )
    }

    /// The grid, if it has this sum. Only a grid's sums have sets.
    pub fn grid_with(&self, sum: usize) -> Result<&Grid, Error> {
        match &self.puzzle.layout {
            Layout::Grid(grid) if sum < grid.sums.len() => Ok(grid),
            _ => Err(ErrorKind::Move.because(message!("game-no-such-sum"))),
        }
    }
}
