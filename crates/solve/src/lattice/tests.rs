//! The lattice against brute force and against the engine that halves ranges.

use num_bigint::BigUint;
use proptest::prelude::*;
use sumsmith_model::{Addition, Budget, Puzzle};
use sumsmith_testing::{brute_force, seeded};

use crate::tests::{solutions, solutions_by};
use crate::{Solve, if_all_hold, ranges};

/// Greek capitals that look like no Latin one make up the 36.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΦΨΩБ";

fn by_lattice(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let constraints = puzzle.constraints();
    let sums: Vec<Addition> = constraints.iter().filter_map(Addition::of).collect();
    solutions_by(puzzle, &|meter, visit| {
        let mut filter =
            |values: &[u8]| if_all_hold(constraints.iter(), puzzle.base(), values, visit);
        super::search(
            &sums,
            &puzzle.domains(),
            puzzle.base(),
            u64::MAX,
            meter,
            &mut filter,
        )
    })
}

/// A true equation of these numbers: the greatest, less the least, plus any others.
fn plus_and_minus(mut numbers: Vec<BigUint>, base: u32) -> String {
    let letters: Vec<char> = LETTERS.chars().collect();
    let spelt = |number: &BigUint| -> String {
        let digits = number.to_radix_be(base);
        digits
            .iter()
            .map(|&digit| letters[usize::from(digit)])
            .collect()
    };
    numbers.sort();
    let (least, greatest) = (numbers.remove(0), numbers.pop().unwrap());
    let mut text = format!("{} - {}", spelt(&greatest), spelt(&least));
    let mut total = greatest - least;
    for number in numbers {
        text += &format!(" + {}", spelt(&number));
        total += number;
    }
    format!("{text} = {}; base {base}", spelt(&total))
}

/// Such an equation, with about as many columns as its base has digits.
fn long_sum(
    bases: std::ops::RangeInclusive<u32>,
    words: std::ops::Range<usize>,
    more_columns: std::ops::Range<usize>,
) -> impl Strategy<Value = String> {
    (bases, more_columns).prop_flat_map(move |(base, more)| {
        let digits = prop::collection::vec(0..base as u8, base as usize + more);
        let number = digits.prop_map(move |digits| BigUint::from_radix_be(&digits, base).unwrap());
        prop::collection::vec(number, words.clone())
            .prop_map(move |numbers| plus_and_minus(numbers, base))
    })
}

/// A shrunk sum has fewer different letters, and far too many solutions to list.
fn unshrunk(cases: u32) -> ProptestConfig {
    ProptestConfig {
        max_shrink_iters: 0,
        ..seeded(cases)
    }
}

proptest! {
    #![proptest_config(unshrunk(100))]

    #[test]
    fn it_agrees_with_brute_force(text in "([A-E]{1,4}( [-+] [A-E]{1,4}){1,3} = [A-E]{1,4}; ){1,2}base [5-7]") {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(by_lattice(&puzzle), brute_force(&puzzle));
    }

    #[test]
    fn it_agrees_with_halving_ranges(text in long_sum(8..=18, 2..4, 0..8)) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let expected = solutions_by(&puzzle, &|meter, visit| ranges::search_all(&puzzle, meter, visit));
        prop_assert_eq!(&by_lattice(&puzzle), &expected);
        prop_assert_eq!(&solutions(&puzzle), &expected);
    }
}

proptest! {
    #![proptest_config(unshrunk(20))]

    #[test]
    fn long_sums_of_many_words_take_little_work(text in long_sum(24..=36, 3..13, 4..8)) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let outcome = puzzle.count(&Budget::default().work(10_000_000));
        prop_assert!(outcome.count > 0 && outcome.stopped.is_none());
    }
}
