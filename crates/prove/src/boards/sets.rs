//! The few ways to fill a sum, what is left in the bank, and how far signs can reach.

use sumsmith_model::interval::{HUGE, Interval};
use sumsmith_model::{Constraint, Digits, Domain, Expr, Number, Value, Word};
use sumsmith_proof::boards::Idea;

use super::state::{Board, State};

/// A sum is searched only if it has no more open numbers than this, or no more open signs than the next.
const MOST_OPEN_NUMBERS: usize = 3;
const MOST_OPEN_SIGNS: usize = 2;
/// No step lists more sets than this.
const MOST_SETS: usize = 8;
/// No step tries more combinations of candidates than this.
const MOST_TRIALS: usize = 20_000;
/// A number with no list of candidates is tried from 0 up to the largest of its sum, if that is no more than this.
const LARGEST_TRIED: Value = 200;

/// An unknown with one candidate left, or none.
pub(super) fn last_left(board: &Board, state: &State) -> Option<Idea> {
    let mut found = None;
    for unknown in board.open(state).filter(|&unknown| !board.is_sign(unknown)) {
        match board.candidates(state, unknown).as_deref() {
            Some([]) => {
                return Some(Idea::LastLeft {
                    unknown,
                    value: None,
                });
            }
            Some(&[value]) if found.is_none() => {
                found = Some(Idea::LastLeft {
                    unknown,
                    value: Some(value),
                })
            }
            _ => {}
        }
    }
    found
}

/// Where every tile must be used, one that has a single place left, or none.
pub(super) fn only_place(board: &Board, state: &State) -> Option<Idea> {
    let open: Vec<usize> = board
        .open(state)
        .filter(|&unknown| board.is_number[unknown])
        .collect();
    if board.bank.is_none() || open.len() != state.tiles.len() {
        return None;
    }
    state.tiles.iter().find_map(|&tile| {
        let mut places = open
            .iter()
            .copied()
            .filter(|&unknown| board.allows(state, unknown, tile));
        let unknown = places.next();
        places
            .next()
            .is_none()
            .then_some(Idea::OnlyPlace { tile, unknown })
    })
}

/// The most useful sum to search: a dead end, or one that settles something, or else the cheapest that narrows.
pub(super) fn few_sets(board: &Board, state: &State, work: &mut u64) -> Option<Idea> {
    let mut ideas = Vec::new();
    for most_open in 1..=MOST_OPEN_NUMBERS {
        for sum in 0..board.sums.sums.len() {
            let open = board.open_in(state, sum);
            let signs = open
                .iter()
                .filter(|&&unknown| board.is_sign(unknown))
                .count();
            if open.len() == most_open && signs <= MOST_OPEN_SIGNS {
                ideas.extend(
                    sets_of(board, state, sum, open.to_vec(), work)
                        .filter(|idea| narrows(board, state, idea)),
                );
            }
        }
        // Nobody searches three unknowns at once while two will do.
        if most_open > 1 && !ideas.is_empty() {
            break;
        }
    }
    let settles = |idea: &Idea| idea.leaves().iter().any(|(_, values)| values.len() == 1);
    ideas
        .into_iter()
        .min_by_key(|idea| (!idea.is_dead_end(), !settles(idea), idea.cost()))
}

fn narrows(board: &Board, state: &State, idea: &Idea) -> bool {
    let is_fewer = |(unknown, left): &(usize, Vec<Value>)| {
        left.len() == 1
            || board
                .candidates(state, *unknown)
                .is_none_or(|before| left.len() < before.len())
    };
    idea.is_dead_end() || idea.leaves().iter().any(is_fewer)
}

fn sets_of(
    board: &Board,
    state: &State,
    sum: usize,
    open: Vec<usize>,
    work: &mut u64,
) -> Option<Idea> {
    let mut candidates = Vec::new();
    for &unknown in &open {
        candidates.push(
            board
                .candidates(state, unknown)
                .or_else(|| bounded_by_sum(board, state, sum, &open, unknown))?,
        );
    }
    let trials = candidates
        .iter()
        .try_fold(1usize, |trials, values| trials.checked_mul(values.len()))?;
    if trials > MOST_TRIALS {
        return None;
    }
    let sets = match sets_of_signs(board, state, sum, &open, &candidates) {
        Some(sets) => {
            *work += trials as u64;
            sets
        }
        None => first_sets(board, state, sum, &open, &candidates, work),
    };
    let is_narrowed = open.iter().any(|&unknown| state.is_narrowed(unknown));
    (sets.len() <= MOST_SETS).then(|| Idea::Sets {
        results: whole_results(board, state, sum, &open, &candidates),
        sum,
        open,
        sets,
        is_narrowed,
    })
}

/// The whole numbers that several open signs can make of a sum's left side, for each choice of the first.
fn whole_results(
    board: &Board,
    state: &State,
    sum: usize,
    open: &[usize],
    candidates: &[Vec<Value>],
) -> Vec<(Value, Vec<i128>)> {
    let Some((left, right)) = board.sums.sums[sum].main.sides() else {
        return Vec::new();
    };
    if !right.is_literal() || open.len() < 2 || !open.iter().all(|&unknown| board.is_sign(unknown))
    {
        return Vec::new();
    }
    let mut results: Vec<(Value, Vec<i128>)> = candidates[0]
        .iter()
        .map(|&sign| (sign, Vec::new()))
        .collect();
    let mut record = |first_sign: Value, value: i128| {
        if let Some((_, values)) = results.iter_mut().find(|(sign, _)| *sign == first_sign) {
            values.push(value);
        }
    };
    if let Some(sign_sum) = &board.sign_sums[sum] {
        let choices = sign_choices(state, open, candidates);
        sign_sum.each_whole_value(&choices, &mut |signs, value| {
            record(signs[open[0]], value.into())
        });
    } else {
        let mut values = state.values.clone();
        each_choice(candidates, &mut |signs| {
            for (&unknown, &sign) in open.iter().zip(signs) {
                values[unknown] = sign;
            }
            if let Some(value) = left.value(10, &values).ok().and_then(|value| value.small()) {
                record(signs[0], value);
            }
            true
        });
    }
    for (_, values) in &mut results {
        values.sort_unstable();
        values.dedup();
    }
    results
}

/// The candidates for its open signs that make a sum hold, if it is numbers and signs equal to a number.
fn sets_of_signs(
    board: &Board,
    state: &State,
    sum: usize,
    open: &[usize],
    candidates: &[Vec<Value>],
) -> Option<Vec<Vec<Value>>> {
    let sign_sum = board.sign_sums[sum].as_ref()?;
    let (_, right) = board.sums.sums[sum].main.sides()?;
    if !right.is_literal() {
        return None;
    }
    let target = right.value(10, &state.values).ok()?.small()?;
    let choices = sign_choices(state, open, candidates);
    let mut sets = Vec::new();
    sign_sum.each_whole_value(&choices, &mut |signs, value| {
        if i128::from(value) == target {
            sets.push(open.iter().map(|&unknown| signs[unknown]).collect());
        }
    });
    Some(sets)
}

/// What each sign of a sum may be: its candidates if it is open, and otherwise its value.
fn sign_choices(state: &State, open: &[usize], candidates: &[Vec<Value>]) -> Vec<Digits> {
    // An unknown that is no sign gets nonsense here, which a sum of signs never looks at.
    let mut choices: Vec<Digits> = state
        .values
        .iter()
        .map(|&sign| Digits::checked(sign as u8))
        .collect();
    for (&unknown, signs) in open.iter().zip(candidates) {
        choices[unknown] = signs.iter().map(|&sign| sign as u8).collect();
    }
    choices
}

/// The candidates for its open unknowns that make a sum hold, until there are too many to list.
fn first_sets(
    board: &Board,
    state: &State,
    sum: usize,
    open: &[usize],
    candidates: &[Vec<Value>],
    work: &mut u64,
) -> Vec<Vec<Value>> {
    let last = open.len() - 1;
    let mut values = state.values.clone();
    let mut sets = Vec::new();
    each_choice(&candidates[..last], &mut |others| {
        for (&unknown, &value) in open.iter().zip(others) {
            values[unknown] = value;
        }
        // Most sums are now linear in the last unknown, which rules out nearly every value cheaply.
        let line = board.differences[sum]
            .as_ref()
            .and_then(|difference| difference.above.along(open[last], &values));
        let (slope, offset) = line.unwrap_or((0, 0));
        for &value in &candidates[last] {
            *work += 1;
            if i128::from(slope) * i128::from(value) + i128::from(offset) != 0 {
                continue;
            }
            values[open[last]] = value;
            let set = [others, &[value]].concat();
            if board.sums.sums[sum].holds(&values) && board.can_share(state, open, &set) {
                sets.push(set);
            }
            if sets.len() > MOST_SETS {
                return false;
            }
        }
        true
    });
    sets
}

/// Visits each way to take one value from each list, in rising order, until `visit` returns false.
fn each_choice(lists: &[Vec<Value>], visit: &mut dyn FnMut(&[Value]) -> bool) {
    if lists.iter().any(Vec::is_empty) {
        return;
    }
    let mut places = vec![0; lists.len()];
    let mut choice: Vec<Value> = lists.iter().map(|list| list[0]).collect();
    while visit(&choice) {
        let has_more = |&list: &usize| places[list] + 1 < lists[list].len();
        let Some(turning) = (0..lists.len()).rfind(has_more) else {
            return;
        };
        places[turning] += 1;
        places[turning + 1..].fill(0);
        for list in turning..lists.len() {
            choice[list] = lists[list][places[list]];
        }
    }
}

/// The values of an unknown with no list of candidates, if its sum keeps it small.
fn bounded_by_sum(
    board: &Board,
    state: &State,
    sum: usize,
    open: &[usize],
    unknown: usize,
) -> Option<Vec<Value>> {
    let main = &board.sums.sums[sum].main;
    let is_from_zero =
        |&other: &usize| matches!(board.domains[other], Domain::Range { least: 0.., .. });
    if !open.iter().all(is_from_zero) {
        return None;
    }
    let mut bound = 1;
    while is_possible_above(main, state, open, unknown, bound) {
        bound *= 2;
        if bound > 2 * LARGEST_TRIED {
            return None;
        }
    }
    Some(
        (0..=bound)
            .filter(|&value| board.allows(state, unknown, value))
            .collect(),
    )
}

/// Whether the bounds of the two sides let an unknown be above `bound`. Each other open unknown is
/// taken as 0 and as at least 1 in turn, since a product tells those apart.
fn is_possible_above(
    main: &Constraint,
    state: &State,
    open: &[usize],
    unknown: usize,
    bound: Value,
) -> bool {
    (0..1 << open.len()).any(|zeros: u32| {
        let bounds_of = |word: &Word| {
            let Some(index) = word[0].unknown() else {
                return Interval::ANY;
            };
            match open.iter().position(|&other| other == index) {
                _ if index == unknown => Interval {
                    low: i128::from(bound) + 1,
                    high: HUGE,
                },
                Some(position) if zeros >> position & 1 == 1 => Interval::only(0),
                Some(_) => Interval { low: 1, high: HUGE },
                None => Interval::only(state.values[index].into()),
            }
        };
        Interval::allows_by(main, &bounds_of)
    })
}

/// A sum with several open signs whose left side can't come near its right, whatever they are.
pub(super) fn out_of_reach(board: &Board, state: &State, work: &mut u64) -> Option<Idea> {
    (0..board.sums.sums.len()).find_map(|sum| {
        let open = board.open_in(state, sum);
        let (left, right) = board.sums.sums[sum].main.sides()?;
        if open.len() < MOST_OPEN_SIGNS
            || !open.iter().all(|&unknown| board.is_sign(unknown))
            || !right.is_literal()
        {
            return None;
        }
        let target = right.value(10, &state.values).ok()?;
        let [least, most] = reach(board, state, sum, left, &open, work)?;
        let is_too_small = most.0 < target;
        if !is_too_small && least.0 <= target {
            return None;
        }
        let (bound, signs) = if is_too_small { most } else { least };
        Some(Idea::OutOfReach {
            sum,
            signs: open.into_iter().zip(signs).collect(),
            bound,
            is_too_small,
        })
    })
}

/// The least and the greatest value of a sum's left side over all its open signs, each with signs that give it.
fn reach(
    board: &Board,
    state: &State,
    sum: usize,
    expr: &Expr,
    open: &[usize],
    work: &mut u64,
) -> Option<[(Number, Vec<Value>); 2]> {
    let candidates: Vec<Vec<Value>> = open
        .iter()
        .map(|&unknown| board.candidates(state, unknown))
        .collect::<Option<_>>()?;
    let trials: usize = candidates.iter().map(Vec::len).product();
    if trials > MOST_TRIALS {
        return None;
    }
    *work += trials as u64;
    if let Some(sign_sum) = &board.sign_sums[sum] {
        let ends = sign_sum.least_and_greatest(&sign_choices(state, open, &candidates))?;
        let of_open = |signs: Vec<Value>| open.iter().map(|&unknown| signs[unknown]).collect();
        return Some(ends.map(|(value, signs)| (value, of_open(signs))));
    }
    let mut values = state.values.clone();
    let mut ends: Option<[(Number, Vec<Value>); 2]> = None;
    each_choice(&candidates, &mut |signs| {
        for (&unknown, &sign) in open.iter().zip(signs) {
            values[unknown] = sign;
        }
        if let Ok(result) = expr.value(10, &values) {
            match &mut ends {
                None => ends = Some([(result.clone(), signs.to_vec()), (result, signs.to_vec())]),
                Some([least, _]) if result < least.0 => *least = (result, signs.to_vec()),
                Some([_, most]) if result > most.0 => *most = (result, signs.to_vec()),
                Some(_) => {}
            }
        }
        true
    });
    ends
}
