//! Random puzzles of every kind, each held to the solver and the checker.

use proptest::prelude::*;
use sumsmith_testing::{grid, planted_sum, seeded, system};

use super::{explained, hinted, parsed};

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn sums_are_explained(text in planted_sum(3..11, 2..6)) {
        explained(&parsed(&text));
    }

    #[test]
    fn subtractions_are_explained(text in planted_sum(9..11, 4..6)) {
        let (sum, rules) = text.split_once(';').unwrap();
        let (addends, total) = sum.split_once('=').unwrap();
        let (difference, rest) = addends.split_once('+').unwrap();
        explained(&parsed(&format!("{total} - {} = {difference};{rules}", rest.replace('+', "-"))));
    }

    #[test]
    fn systems_are_explained(text in system()) {
        explained(&parsed(&text));
    }

    #[test]
    fn differences_products_and_blanks_are_explained(
        text in "[A-E□]{2,4} [-+×] [A-E□3]{1,2}( - [A-E])? = [A-E□]{1,4}( \\+ [A-E]{2})?(|; exclusive-blanks|; distinct-blanks|; base 6)"
    ) {
        explained(&parsed(&text));
    }

    #[test]
    fn goals_and_questions_are_explained(
        text in "A[A-D]{1,2} [-+×] [A-D]?B = [A-E]{2,3}; (find A \\+ B|how many|how many AB|total B|find AB|maximize AB|minimize A \\+ B|A = 3)"
    ) {
        explained(&parsed(&text));
    }

    #[test]
    fn decimals_are_explained(text in "[AB1]\\.[A-C5]{1,2} [-+×] [BC2](\\.[AC])? = [A-D]\\.[A-D0]{1,2}") {
        explained(&parsed(&text));
    }

    #[test]
    fn conditions_on_numbers_are_explained(
        text in "[A-C1-9][A-C0-9]{1,3} (% '(2|4|6|7|9|11|12|37|45|72)' = [01]|is a square|is odd)(|; shared-digits|; A < 4 or A = 7|; find A \\+ B)"
    ) {
        if let Ok(puzzle) = sumsmith_read::parse(&text) {
            explained(&puzzle);
        }
    }

    #[test]
    fn products_are_explained(
        text in "(AB|ABC|BCA|[2-9]) \\* (AB|DB|CAB|DEC|[2-9]) = (A|D|1)[A-F]{2,4}(| \\* [2-7])"
    ) {
        explained(&parsed(&text));
    }

    #[test]
    fn grids_are_explained(grid in grid()) {
        explained(&grid.into());
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn hints_on_sums_and_products_are_true(text in "[A-E□]{2,3} [-+×] [A-E3]{1,2} = [A-E]{2,4}") {
        hinted(&parsed(&text));
    }

    #[test]
    fn hints_on_grids_are_true(grid in grid()) {
        hinted(&grid.into());
    }
}
