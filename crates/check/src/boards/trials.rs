//! Confirms the steps that rest on trying candidates, by trying them all.

use std::collections::BTreeSet;

use sumsmith_model::interval::{HUGE, Interval};
use sumsmith_model::{Group, Number, Value, Word};

use super::record::Record;

/// An unknown with no list of candidates must be kept below one of these by its sum.
const BOUNDS: [Value; 5] = [4, 16, 64, 256, 512];

/// Calls `visit` with the record as each way to give these open unknowns their candidates leaves it.
fn each_way(
    record: &mut Record,
    open: &[usize],
    lists: &[Vec<Value>],
    visit: &mut dyn FnMut(&Record),
) {
    let Some((&unknown, rest)) = open.split_first() else {
        return visit(record);
    };
    for &value in &lists[0] {
        if record.allows(unknown, value) {
            record.values[unknown] = Some(value);
            each_way(record, rest, &lists[1..], visit);
            record.values[unknown] = None;
        }
    }
}

/// All the ways to fill a sum, in rising order. `None` if they can't be listed.
pub(super) fn sets(record: &Record, sum: usize) -> Option<Vec<Vec<Value>>> {
    let open = record.open_in(sum);
    let mut lists = Vec::new();
    for &unknown in &open {
        let within_bound = || {
            Some(
                (0..=BOUNDS
                    .into_iter()
                    .find(|&bound| is_at_most(record, sum, unknown, bound))?)
                    .collect(),
            )
        };
        lists.push(record.candidates(unknown).or_else(within_bound)?);
    }
    let mut sets = Vec::new();
    each_way(&mut record.clone(), &open, &lists, &mut |way| {
        let values = way.filled();
        if way.sums.sums[sum].holds(&values) {
            sets.push(open.iter().map(|&unknown| values[unknown]).collect());
        }
    });
    Some(sets)
}

/// Whether a sum fails for every greater value of the unknown, be its other open unknowns 0 or more.
fn is_at_most(record: &Record, sum: usize, unknown: usize, bound: Value) -> bool {
    let open = record.open_in(sum);
    if !open.iter().all(|&other| record.is_from_zero(other)) {
        return false;
    }
    let mut choices = vec![vec![(
        unknown,
        Interval {
            low: i128::from(bound) + 1,
            high: HUGE,
        },
    )]];
    for &other in open.iter().filter(|&&other| other != unknown) {
        let with = |interval: Interval| {
            choices
                .iter()
                .map(move |choice| [&choice[..], &[(other, interval)]].concat())
        };
        choices = with(Interval::only(0))
            .chain(with(Interval { low: 1, high: HUGE }))
            .collect();
    }
    choices.iter().all(|choice| {
        let interval_of = |word: &Word| match choice
            .iter()
            .find(|(open, _)| word[0].unknown() == Some(*open))
        {
            Some(&(_, interval)) => interval,
            None => word
                .value(10, &record.filled())
                .small()
                .map_or(Interval::ANY, Interval::only),
        };
        !Interval::allows_by(&record.sums.sums[sum].main, &interval_of)
    })
}

/// For each candidate of a sum's first open unknown, the whole numbers that its left side can come to, in rising order.
pub(super) fn whole_results(record: &Record, sum: usize) -> Option<Vec<(Value, Vec<i128>)>> {
    let (left, _) = record.sums.sums[sum].main.sides()?;
    let open = record.open_in(sum);
    let mut lists: Vec<Vec<Value>> = open
        .iter()
        .map(|&unknown| record.candidates(unknown))
        .collect::<Option<_>>()?;
    let mut results = Vec::new();
    for first in lists.first()?.clone() {
        lists[0] = vec![first];
        let mut values = BTreeSet::new();
        each_way(&mut record.clone(), &open, &lists, &mut |way| {
            values.extend(
                left.value(10, &way.filled())
                    .ok()
                    .and_then(|value| value.small()),
            );
        });
        results.push((first, values.into_iter().collect()));
    }
    Some(results)
}

/// What the left side of a sum comes to with these signs in its gaps.
pub(super) fn left_side_with(
    record: &Record,
    sum: usize,
    signs: &[(usize, Value)],
) -> Option<Number> {
    let mut values = record.filled();
    for &(gap, sign) in signs {
        *values.get_mut(gap)? = sign;
    }
    let (left, _) = record.sums.sums[sum].main.sides()?;
    left.value(10, &values).ok()
}

/// Whether the left side of a sum never passes `bound`, which falls short of the right side.
pub(super) fn is_out_of_reach(
    record: &Record,
    sum: usize,
    bound: &Number,
    is_too_small: bool,
) -> Option<bool> {
    let (left, right) = record.sums.sums[sum].main.sides()?;
    let open = record.open_in(sum);
    let lists: Vec<Vec<Value>> = open
        .iter()
        .map(|&unknown| record.candidates(unknown))
        .collect::<Option<_>>()?;
    let mut holds = true;
    each_way(&mut record.clone(), &open, &lists, &mut |way| {
        if let (Ok(left), Ok(right)) = (
            left.value(10, &way.filled()),
            right.value(10, &way.filled()),
        ) {
            holds &= if is_too_small {
                left <= *bound && *bound < right
            } else {
                left >= *bound && *bound > right
            };
        }
    });
    Some(holds)
}

/// The open unknowns that can take a tile which must be used. `None` unless it must.
pub(super) fn places_of_tile(record: &Record, tile: Value) -> Option<Vec<usize>> {
    record.groups.iter().find_map(|group| {
        let Group::Bank { unknowns, tiles } = group else {
            return None;
        };
        let placed = unknowns
            .iter()
            .filter(|&&unknown| record.values[unknown] == Some(tile))
            .count();
        let must_be_used = tiles.len() == unknowns.len()
            && placed < tiles.iter().filter(|&&other| other == tile).count();
        let can_take =
            |&unknown: &usize| record.values[unknown].is_none() && record.allows(unknown, tile);
        must_be_used.then(|| unknowns.iter().copied().filter(can_take).collect())
    })
}
