//! Random puzzles and brute force, for the tests of the other crates.

pub mod boards;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sumsmith_model::{Budget, Flow, Grid, GridRules, GridSum, Operator, Puzzle};
use sumsmith_solve::Solve;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1924),
        failure_persistence: None,
        ..Config::default()
    }
}

/// All the solutions of a puzzle with small domains, in rising order.
pub fn solutions(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let outcome = puzzle.search(&Budget::default(), &mut |values| {
        all.push(values.to_vec());
        Flow::Continue(())
    });
    assert_eq!((outcome.count, outcome.stopped), (all.len() as u64, None));
    all.sort();
    all
}

/// Tries every digit for every unknown.
pub fn brute_force(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let (base, count) = (u64::from(puzzle.base()), puzzle.unknowns.len() as u32);
    let digits = |number: u64| {
        (0..count)
            .rev()
            .map(|place| (number / base.pow(place) % base) as u8)
            .collect::<Vec<_>>()
    };
    (0..base.pow(count))
        .map(digits)
        .filter(|values| puzzle.is_solved_by(values).unwrap())
        .collect()
}

pub fn expression() -> impl Strategy<Value = String> {
    let word = prop_oneof![6 => "[A-D]{1,3}", 1 => "[A-D01]{1,2}", 1 => "'[0-9]{1,2}'"];
    word.prop_recursive(2, 6, 2, |inner| {
        prop_oneof![
            8 => (inner.clone(), "[-+*]", inner.clone()).prop_map(|(a, op, b)| format!("({a} {op} {b})")),
            3 => (inner.clone(), "/|//|%", inner.clone()).prop_map(|(a, op, b)| format!("({a} {op} {b})")),
            1 => (inner.clone(), "'2'|'3'|A|-1").prop_map(|(a, b)| format!("({a} ^ {b})")),
            1 => "[A-D]".prop_map(|a| format!("({a}!)")),
            1 => ("-|sqrt", inner).prop_map(|(op, a)| format!("({op}({a}))")),
        ]
    })
}

pub fn system() -> impl Strategy<Value = String> {
    let statement = prop_oneof![
        6 => (expression(), "=|=|=|=|!=|<|<=|>|>=", expression()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}")),
        1 => ("prime|square|cube|triangular|even|odd", "[A-D]{1,3}").prop_map(|(name, a)| format!("{name}({a})")),
    ];
    let rule = "|||; shared-digits|; leading-zeros any|; leading-zeros never|; digits 1-5";
    (prop::collection::vec(statement, 1..3), 2..9, rule)
        .prop_map(|(all, base, rule)| format!("{}; base {base}{rule}", all.join("; ")))
}

/// A true sum of numbers in some base, with a letter for each digit.
pub fn planted_sum(
    bases: std::ops::Range<u32>,
    length: std::ops::Range<usize>,
) -> impl Strategy<Value = String> {
    let number = move |base| prop::collection::vec(0..base as u8, length.clone());
    bases
        .prop_flat_map(move |base| (Just(base), prop::collection::vec(number(base), 2..5)))
        .prop_map(|(base, numbers)| {
            let numbers: Vec<_> = numbers
                .iter()
                .map(|digits| num_bigint::BigUint::from_radix_be(digits, base).unwrap())
                .collect();
            let word = |number: &num_bigint::BigUint| {
                number
                    .to_radix_be(base)
                    .iter()
                    .map(|&digit| char::from_u32('α' as u32 + 128 + u32::from(digit)).unwrap())
                    .collect::<String>()
            };
            format!(
                "{} = {}; base {base}",
                numbers.iter().map(word).collect::<Vec<_>>().join(" + "),
                word(&numbers.iter().sum())
            )
        })
}

pub fn grid() -> impl Strategy<Value = Grid> {
    let cells = Just((1..=9).collect::<Vec<u8>>()).prop_shuffle();
    (
        cells,
        prop::collection::vec(0..4usize, 12),
        any::<[bool; 3]>(),
        0..3usize,
    )
        .prop_map(|(cells, ops, rules, givens)| {
            let rules = GridRules {
                precedence: rules[0],
                fractions: rules[1],
                no_negatives: rules[2],
            };
            let givens = cells
                .iter()
                .enumerate()
                .map(|(cell, &number)| (cell < givens).then_some(number))
                .collect();
            let mut grid = Grid {
                size: 3,
                givens,
                sums: Vec::new(),
                rules,
            };
            for (sum, pair) in ops.chunks(2).enumerate() {
                let numbers: Vec<_> = grid.cells_of(sum).map(|cell| cells[cell]).collect();
                let choices = [
                    vec![Operator::ALL[pair[0]], Operator::ALL[pair[1]]],
                    vec![Operator::Add; 2],
                ];
                grid.sums.extend(choices.into_iter().find_map(|ops| {
                    Some(GridSum {
                        total: GridSum::work_out(&ops, &numbers, rules)?,
                        ops,
                    })
                }));
            }
            grid
        })
}
