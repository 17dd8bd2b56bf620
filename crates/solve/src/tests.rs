//! The engines against brute force, on random puzzles.

use proptest::prelude::*;
use sumsmith_testing::{brute_force, grid, planted_sum, seeded, system};

use super::{Budget, Engine, Flow, Solve, general, ranges};
use sumsmith_model::{Grid, GridRules, GridSum, Operator, Puzzle};

pub fn solutions_by(puzzle: &Puzzle, engine: Engine) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let outcome = puzzle.search_by(engine, &Budget::default(), &mut |values| {
        all.push(values.to_vec());
        Flow::Continue(())
    });
    assert_eq!((outcome.count, outcome.stopped), (all.len() as u64, None));
    all.sort();
    all
}

pub fn solutions(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    solutions_by(puzzle, &|meter, visit| puzzle.run(true, meter, visit))
}

fn by_general_engine(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    solutions_by(puzzle, &|meter, visit| {
        general::search(
            puzzle,
            &puzzle.constraints(),
            &puzzle.domains(),
            meter,
            visit,
        )
    })
}

/// Brute force for letters that are too many to try every number.
fn by_every_order(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let mut orders = vec![Vec::new()];
    for _ in puzzle.names() {
        let longer = |order: Vec<u8>| {
            let unused: Vec<_> = (0..puzzle.base())
                .filter(|digit| !order.contains(digit))
                .collect();
            unused
                .into_iter()
                .map(move |digit| [&order[..], &[digit]].concat())
        };
        orders = orders.into_iter().flat_map(longer).collect();
    }
    orders
        .into_iter()
        .filter(|values| puzzle.is_solved_by(values).unwrap())
        .collect()
}

fn spelt(number: u64, base: u32) -> String {
    let digits = num_bigint::BigUint::from(number).to_radix_be(base);
    digits
        .into_iter()
        .map(|digit| char::from(b'K' + digit))
        .collect()
}

/// A true equation of products, spelt in nearly all the digits of its base.
fn planted_product(bases: std::ops::Range<u32>) -> impl Strategy<Value = String> {
    let spell = |(base, [a, b, c, d], shape): (u32, [u32; 4], usize)| {
        let word = |number: u32| spelt(number.into(), base);
        let text = match shape {
            0 => format!("{} * {} = {}", word(a * b), word(c), word(a * b * c)),
            1 => format!(
                "{} * {} * {} = {} * {}",
                word(a),
                word(b * d),
                word(c),
                word(a * b),
                word(c * d)
            ),
            _ => format!(
                "{} * {} - {} = {} + 1",
                word(a + d),
                word(b * c),
                word(d),
                word((a + d) * b * c - d - 1)
            ),
        };
        let letters = text
            .bytes()
            .filter(u8::is_ascii_uppercase)
            .collect::<std::collections::BTreeSet<_>>();
        (letters.len() + 2 >= base as usize).then(|| format!("{text}; base {base}"))
    };
    (
        bases,
        [9..200u32, 9..200u32, 9..200u32, 9..200u32],
        0..3usize,
    )
        .prop_filter_map("too few letters", spell)
}

fn by_ranges(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    solutions_by(puzzle, &|meter, visit| {
        ranges::search_all(puzzle, meter, visit)
    })
}

/// The rules of a three-cell sum written out again, in exact fractions.
fn satisfies(sum: &GridSum, numbers: [u8; 3], rules: GridRules) -> bool {
    use num_rational::Rational64;
    let [a, b, c] = numbers.map(|number| Rational64::from_integer(number.into()));
    let apply = |x: Rational64, op: Operator, y: Rational64| {
        let value = [x + y, x - y, x * y, x / y][op as usize];
        ((rules.fractions || value.is_integer()) && (!rules.no_negatives || value >= 0.into()))
            .then_some(value)
    };
    let binds = |op: Operator| matches!(op, Operator::Multiply | Operator::Divide);
    let value = match rules.precedence && binds(sum.ops[1]) && !binds(sum.ops[0]) {
        true => apply(b, sum.ops[1], c).and_then(|right| apply(a, sum.ops[0], right)),
        false => apply(a, sum.ops[0], b).and_then(|left| apply(left, sum.ops[1], c)),
    };
    value == Some(sum.total.into())
}

fn brute_force_grid(grid: &Grid, cells: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let holds = |sum: usize| {
        let numbers: Vec<_> = grid
            .cells_of(sum)
            .filter_map(|cell| cells.get(cell).copied())
            .collect();
        numbers
            .try_into()
            .ok()
            .is_none_or(|numbers| satisfies(&grid.sums[sum], numbers, grid.rules))
    };
    if !(0..6).all(holds) {
        return;
    }
    if cells.len() == 9 {
        return found.push(cells.clone());
    }
    for number in 1..=9 {
        if !cells.contains(&number) && grid.givens[cells.len()].is_none_or(|given| given == number)
        {
            cells.push(number);
            brute_force_grid(grid, cells, found);
            cells.pop();
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn systems_agree_with_brute_force(text in system()) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let expected = brute_force(&puzzle);
        prop_assert_eq!(&solutions(&puzzle), &expected);
        prop_assert_eq!(&by_general_engine(&puzzle), &expected);
    }

    #[test]
    fn written_systems_read_back(text in system()) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(solutions(&sumsmith_read::parse(&puzzle.to_string()).unwrap()), solutions(&puzzle));
    }

    #[test]
    fn sums_agree_with_brute_force(text in planted_sum(2..6, 1..5)) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let expected = brute_force(&puzzle);
        prop_assert!(!expected.is_empty());
        prop_assert_eq!(&solutions(&puzzle), &expected);
        prop_assert_eq!(&by_general_engine(&puzzle), &expected);
        prop_assert_eq!(&by_ranges(&puzzle), &expected);
    }

    #[test]
    fn systems_of_sums_agree_with_brute_force(text in "([A-D]{1,2} [-+] [A-D1]{1,2} = [A-D]{1,2}; ){2,3}base [4-7]") {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(by_ranges(&puzzle), brute_force(&puzzle));
        prop_assert_eq!(solutions(&puzzle), brute_force(&puzzle));
    }

    #[test]
    fn powers_agree_with_brute_force(
        text in "([A-D]{1,2}|\\([A-D] [-/] [A-D]\\)) \\^ [A-D]{1,3}( [-+*] [A-D](\\^[A-D])?)? (=|=|=|<|>=) ([A-D1]{1,3}|[A-D]{1,2} [/^] [A-D]{1,3}); base [3-6](|; shared-digits)"
    ) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(solutions(&puzzle), brute_force(&puzzle));
    }

    #[test]
    fn a_remainder_is_that_of_the_whole_power(
        a in 0u64..50, b in 0u32..300, c in 0u64..1 << 40, m in prop_oneof![1u64..20, 1u64..1 << 63, Just((1 << 61) - 1)]
    ) {
        let expected = (num_bigint::BigInt::from(a).pow(b) - c) * 3u8 % m;
        let puzzle = sumsmith_read::parse(&format!("('{a}' ^ '{b}' - '{c}') * '3' % '{m}' + A = '{}'", (expected + m) % m)).unwrap();
        prop_assert_eq!(solutions(&puzzle), [[0]]);
    }

    #[test]
    fn blanks_agree_with_brute_force(
        text in "[AB1□]{1,2} [-+×] [AB□] = [AB2□]{1,2}; base [3-6](|; exclusive-blanks|; blank-digits 12)(|; distinct-blanks)"
    ) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(solutions(&puzzle), brute_force(&puzzle));
    }

    #[test]
    fn products_of_many_letters_agree_with_brute_force(text in "[A-F]{2,3} \\* [A-F]{1,2} = [A-F]{2,3}( \\* [A-F]{1,2}| \\+ [A-F]); base 6") {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(solutions(&puzzle), brute_force(&puzzle));
    }

    #[test]
    fn vector_portable_and_general_searches_agree(text in prop_oneof![planted_sum(6..11, 5..9), planted_sum(8..13, 14..45)]) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let expected = solutions_by(&puzzle, &|meter, visit| puzzle.run(false, meter, visit));
        prop_assert_eq!(puzzle.count(&Budget::default()).count, expected.len() as u64);
        prop_assert!(!expected.is_empty());
        prop_assert_eq!(&solutions(&puzzle), &expected);
        if puzzle.names().len() <= 10 {
            prop_assert_eq!(&by_general_engine(&puzzle), &expected);
        }
    }

    #[test]
    fn grids_agree_with_brute_force(grid in grid()) {
        let mut expected = Vec::new();
        brute_force_grid(&grid, &mut Vec::new(), &mut expected);
        prop_assert!(!expected.is_empty());
        let puzzle = Puzzle::from(grid);
        prop_assert_eq!(solutions(&puzzle), expected);
        prop_assert_eq!(sumsmith_read::parse(&puzzle.to_string()).unwrap(), puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_product_engine_agrees_with_brute_force(text in planted_product(8..9)) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(solutions(&puzzle), by_every_order(&puzzle));
    }

    #[test]
    fn the_product_engine_agrees_with_the_general_one(texts in prop::collection::vec(planted_product(9..12), 4)) {
        for text in texts {
            let puzzle = sumsmith_read::parse(&text).unwrap();
            prop_assert_eq!(solutions(&puzzle), by_general_engine(&puzzle));
        }
    }

    #[test]
    fn a_long_multiple_is_solved_as_the_general_engine_does(number in 12u64.pow(7)..12u64.pow(9), times in 0..12u64) {
        let text = format!("{} * {} = {}; base 12", spelt(number, 12), spelt(times, 12), spelt(number * times, 12));
        let puzzle = sumsmith_read::parse(&text).unwrap();
        prop_assert_eq!(solutions(&puzzle), by_general_engine(&puzzle));
    }

    #[test]
    fn the_engines_agree_on_long_sums_in_larger_bases(text in planted_sum(12..14, 9..20)) {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        let expected = solutions_by(&puzzle, &|meter, visit| {
            super::linear::search_puzzle(&puzzle, &puzzle.constraints(), &puzzle.domains(), true, meter, visit).unwrap()
        });
        prop_assert_eq!(&by_ranges(&puzzle), &expected);
        prop_assert_eq!(&solutions(&puzzle), &expected);
    }
}

#[test]
fn powers_of_different_sizes_are_told_apart_unmade() {
    let outcome = *sumsmith_read::parse("AB ^ CDEF = GH ^ IJ").unwrap().solve();
    assert_eq!((outcome.is_none(), outcome.tried), (true, 0));
}

#[test]
fn a_long_sum_takes_little_work_though_its_estimate_is_low() {
    for text in [
        "BFFEUPVDVNPQSDSAXQDE + GEQWQEQNNSQOVWFWSBPN = FQAUSNEDVSFEUVDDAXWN; base 16",
        "SRNUNMBCIQNABKSUHXBDUDIIP + QJRPHIINQICPGMZSURDIQXIJK = MUJNIIKXXZZXDHRMWEXWZNIPWD; base 20",
    ] {
        let outcome = *sumsmith_read::parse(text).unwrap().solve();
        assert!(
            outcome.is_unique() && outcome.tried < 1000,
            "{text}: {}",
            outcome.tried
        );
    }
}
