//! The teaching strategies against the fast engines.

use crate::Solve;
use proptest::prelude::*;

use super::{Model, Plan, Strategy as Teaching};
use crate::tests::{solutions, solutions_by};
use crate::{Budget, Flow};
use sumsmith_locales::InEnglish;
use sumsmith_model::{Grid, GridRules, GridSum, Operator, Puzzle};
use sumsmith_testing::seeded;

fn by(puzzle: &Puzzle, strategy: Teaching, order: &[usize]) -> Vec<Vec<u8>> {
    let model = Model::of(puzzle, &Budget::default()).unwrap();
    let plan = Plan::new(&model, strategy, order);
    solutions_by(puzzle, &|meter, visit| plan.run(&model, meter, visit))
}

#[test]
fn brute_force_tries_every_assignment_and_columns_a_few_thousand() {
    let puzzle = sumsmith_read::parse("SEND + MORE = MONEY").unwrap();
    let model = Model::of(&puzzle, &Budget::default()).unwrap();
    let tried = |strategy| {
        let plan = Plan::new(&model, strategy, &[]);
        let outcome = puzzle.search_by(
            &|meter, visit| plan.run(&model, meter, visit),
            &Budget::default(),
            &mut |_| Flow::Continue(()),
        );
        assert!(outcome.is_unique());
        outcome.tried
    };
    assert_eq!(
        (tried(Teaching::Brute), model.assignments()),
        (1_814_400, Some(1_814_400))
    );
    assert!((1000..10_000).contains(&tried(Teaching::Column)));
}

#[test]
fn an_order_names_each_letter_once() {
    let model = Model::of(
        &sumsmith_read::parse("TO + GO = OUT").unwrap(),
        &Budget::default(),
    )
    .unwrap();
    assert_eq!(
        (model.order(Some("o, t,U g")), model.order(Some("OTUG"))),
        (Ok(vec![1, 0, 3, 2]), Ok(vec![1, 0, 3, 2]))
    );
    for (order, cause) in [
        ("O,T,U", "leaves out G"),
        ("O,T,O", "O twice"),
        ("O,Q", "`Q`"),
    ] {
        assert!(
            model
                .order(Some(order))
                .unwrap_err()
                .english()
                .contains(cause),
            "{order}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn strategies_find_what_the_solver_finds(
        text in "[A-D#1]{1,3}( [-+*+] [A-D]{1,3}){1,2} (=|=|=|<) [A-D]{1,3}( [-+/] [A-D]{1,2})?(; A [-+*%] B = C)?",
        rule in prop::sample::select(vec!["base 5", "base 6; exclusive-blanks", "base 4; shared-digits", "base 7"]),
        turn in 0..4usize,
    ) {
        let puzzle = sumsmith_read::parse(&format!("{text}; {rule}")).unwrap();
        let mut order: Vec<_> = (0..puzzle.names().len()).collect();
        let by_places = turn % order.len();
        order.rotate_left(by_places);
        let expected = solutions(&puzzle);
        prop_assert_eq!(&by(&puzzle, Teaching::Brute, &[]), &expected);
        prop_assert_eq!(&by(&puzzle, Teaching::Column, &[]), &expected);
        prop_assert_eq!(&by(&puzzle, Teaching::Column, &order), &expected);
    }

    #[test]
    fn a_grid_means_the_same_as_its_constraints(
        cells in Just((1..=9u8).collect::<Vec<_>>()).prop_shuffle(),
        ops in prop::collection::vec(prop::sample::select(Operator::ALL.to_vec()), 12),
        (precedence, fractions, no_negatives) in any::<(bool, bool, bool)>(),
    ) {
        let rules = GridRules { precedence, fractions, no_negatives };
        let mut grid = Grid { size: 3, givens: vec![None; 9], sums: Vec::new(), rules };
        for (sum, ops) in ops.chunks(2).enumerate() {
            let numbers: Vec<_> = grid.cells_of(sum).map(|cell| cells[cell]).collect();
            // Totals that only laxer rules reach show whether the stricter ones are kept.
            let lax = GridRules { fractions: true, no_negatives: false, ..rules };
            let total = |ops: &[Operator]| Some(GridSum { ops: ops.to_vec(), total: GridSum::work_out(ops, &numbers, lax)? });
            grid.sums.extend(total(ops).or_else(|| total(&[Operator::Add; 2])));
        }
        let puzzle = Puzzle::from(grid);
        prop_assert_eq!(by(&puzzle, Teaching::Column, &[]), solutions(&puzzle));
    }
}
