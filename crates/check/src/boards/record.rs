//! What the checker has confirmed so far about a board.

use std::collections::BTreeSet;

use sumsmith_model::{Domain, Group, Layout, Number, Puzzle, Value};
use sumsmith_proof::boards::{BoardSums, Obstacle};

/// The checker lists the values of a range no wider than this.
const WIDEST_LISTED: Value = 1000;

#[derive(Clone)]
pub(super) struct Record<'a> {
    pub puzzle: &'a Puzzle,
    pub sums: &'a BoardSums,
    pub values: Vec<Option<Value>>,
    /// The candidates that confirmed steps have left each unknown.
    pub left: Vec<Option<BTreeSet<Value>>>,
    domains: Vec<Domain>,
    pub groups: Vec<Group>,
}

impl<'a> Record<'a> {
    pub fn new(puzzle: &'a Puzzle, sums: &'a BoardSums) -> Self {
        let count = sums.labels.len();
        let mut domains = puzzle.value_domains();
        domains.resize(
            count,
            Domain::Range {
                least: Value::MIN,
                most: None,
            },
        );
        Self {
            puzzle,
            sums,
            values: vec![None; count],
            left: vec![None; count],
            domains,
            groups: puzzle.groups(),
        }
    }

    /// The values for working a sum out, with 0 for what is open.
    pub fn filled(&self) -> Vec<Value> {
        self.values.iter().map(|value| value.unwrap_or(0)).collect()
    }

    pub fn open_in(&self, sum: usize) -> Vec<usize> {
        self.sums.sums[sum]
            .unknowns
            .iter()
            .copied()
            .filter(|&unknown| self.values[unknown].is_none())
            .collect()
    }

    pub fn is_from_zero(&self, unknown: usize) -> bool {
        matches!(self.domains[unknown], Domain::Range { least: 0.., .. })
    }

    /// Whether it is true that this stands in the way of an open unknown's taking a value.
    pub fn is_in_the_way(&self, obstacle: Obstacle, unknown: usize, value: &Number) -> bool {
        let Some(value) = value.small().and_then(|value| Value::try_from(value).ok()) else {
            return obstacle
                == if value.whole().is_some() {
                    Obstacle::OutOfRange
                } else {
                    Obstacle::NotWhole
                };
        };
        let others_with_it = |group: &Group| {
            group
                .unknowns()
                .iter()
                .filter(|&&other| self.values[other] == Some(value))
                .count()
        };
        let mut own_groups = self
            .groups
            .iter()
            .filter(|group| group.unknowns().contains(&unknown));
        match obstacle {
            Obstacle::NotWhole => false,
            Obstacle::Negative => value < 0 && !self.domains[unknown].has(value),
            Obstacle::OutOfRange => !self.domains[unknown].has(value),
            Obstacle::NoSuchTile => own_groups.any(|group| {
                matches!(group, Group::Bank { tiles, .. } if others_with_it(group) >= tiles.iter().filter(|&&tile| tile == value).count())
            }),
            Obstacle::Taken => own_groups.any(|group| matches!(group, Group::Distinct(_)) && (others_with_it(group) > 0 || self.is_printed(value))),
            Obstacle::RuledOut => self.left[unknown].as_ref().is_some_and(|left| !left.contains(&value)),
        }
    }

    fn is_printed(&self, value: Value) -> bool {
        matches!(&self.puzzle.layout, Layout::Numbers(board) if board.taken_numbers().contains(&value))
    }

    pub fn allows(&self, unknown: usize, value: Value) -> bool {
        let obstacles = [
            Obstacle::OutOfRange,
            Obstacle::NoSuchTile,
            Obstacle::Taken,
            Obstacle::RuledOut,
        ];
        !obstacles
            .into_iter()
            .any(|obstacle| self.is_in_the_way(obstacle, unknown, &Number::Small(value.into())))
    }

    /// All that an open unknown can still be, in rising order, if that can be listed.
    pub fn candidates(&self, unknown: usize) -> Option<Vec<Value>> {
        let bank = self.groups.iter().find_map(|group| match group {
            Group::Bank { unknowns, tiles } if unknowns.contains(&unknown) => Some(tiles),
            _ => None,
        });
        let all: BTreeSet<Value> = match (&self.left[unknown], bank, self.domains[unknown]) {
            (Some(left), ..) => left.clone(),
            (_, Some(tiles), _) => tiles.iter().copied().collect(),
            (.., Domain::Small(values)) => values.iter().map(Value::from).collect(),
            (
                ..,
                Domain::Range {
                    least,
                    most: Some(most),
                },
            ) if most - least <= WIDEST_LISTED => (least..=most).collect(),
            _ => return None,
        };
        Some(
            all.into_iter()
                .filter(|&value| self.allows(unknown, value))
                .collect(),
        )
    }
}
