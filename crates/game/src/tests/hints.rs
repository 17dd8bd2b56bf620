//! Every hint, as the page gets it, is put to the proof checker.

use super::*;
use sumsmith_model::Subject;
use sumsmith_prove::{Advise, Step};

const PUZZLES: [&str; 10] = [
    GRID,
    MONEY,
    "4□ + □7 = 82",
    "MONEY - MORE = SEND",
    "CROSS + ROADS = DANGER",
    "SATURN + URANUS = PLANETS",
    "ABCD * 4 = DCBA",
    "AB * CB = DDD; A < C",
    "   **\nx  8*\n  ---\n  ***\n  **\n ----\n ****",
    "A + A = BC; base 16; C = 4",
];

fn check(game: &Game, squares: &[Square], steps: &[Step]) -> Result<(), sumsmith_check::Failed> {
    let position = game.sheet.position(squares);
    let explanation = game
        .sheet
        .puzzle
        .as_proof(steps.to_vec(), &Budget::default())
        .unwrap();
    sumsmith_check::verify_from(&explanation, &position, &Budget::default())
}

fn verify(game: &Game, squares: &[Square], steps: &[Step]) {
    let said: Vec<String> = steps.iter().map(|step| step.message.english()).collect();
    assert_eq!(
        check(game, squares, steps),
        Ok(()),
        "{}\n{said:#?}",
        game.sheet.puzzle
    );
}

fn verify_dead_end(game: &Game, trial: &Trial) {
    assert!(trial.steps.last().unwrap().is_contradiction());
    verify(game, &trial.squares, &trial.steps);
}

/// Plays a game to its end by hints, and checks each.
pub(super) fn hints_to_the_end(mut game: Game) -> Vec<Hint> {
    let (budget, mut hints) = (Budget::default(), Vec::new());
    while !game.is_solved(&budget).unwrap() {
        let (hint, before) = (game.hint(&budget).unwrap(), game.sheet.squares.clone());
        match &hint {
            Hint::Steps(steps) => verify(&game, &game.sheet.with_evident_carries(), steps),
            Hint::DeadEnd { trial, .. } => verify_dead_end(&game, trial),
            Hint::Mistake { .. } | Hint::GuessFails { .. } | Hint::Told { .. } => {
                panic!("no reasoning for {}", game.sheet.puzzle)
            }
        }
        game.take(&hint);
        assert_ne!(game.sheet.squares, before, "{}", game.sheet.puzzle);
        hints.push(hint);
    }
    hints
}

#[test]
fn the_checker_confirms_every_hint_of_a_game() {
    for text in PUZZLES {
        assert!(!hints_to_the_end(start(text).unwrap()).is_empty());
    }
}

#[test]
fn the_checker_refuses_a_hint_from_another_position() {
    let (fresh, later) = (
        start(MONEY).unwrap(),
        after(MONEY, &[Move::Enter { slot: 4, digit: 1 }]),
    );
    let Ok(Hint::Steps(steps)) = later.hint(&Budget::default()) else {
        panic!("no steps")
    };
    assert!(check(&fresh, &fresh.sheet.squares, &steps).is_err());
}

#[test]
fn each_wrong_digit_is_followed_to_a_contradiction() {
    for text in [GRID, MONEY, "4□ + □7 = 82", "ABCD * 4 = DCBA"] {
        let (fresh, budget) = (start(text).unwrap(), Budget::default());
        for (slot, right) in fresh.solution(&budget).unwrap().into_iter().enumerate() {
            for digit in fresh
                .sheet
                .candidates(slot, true)
                .without(right as u8)
                .iter()
                .map(Value::from)
                .step_by(3)
            {
                let mut game = fresh.clone();
                if game.play(Move::Enter { slot, digit }, &budget).is_ok()
                    && game.sheet.fault(slot).is_none()
                {
                    let trial = game.refute(slot, &budget);
                    verify_dead_end(
                        &game,
                        &trial.unwrap_or_else(|| panic!("{text}: {digit} in {slot}")),
                    );
                }
            }
        }
    }
}

#[test]
fn a_hint_looks_at_the_column_of_its_move() {
    let Ok(Hint::Steps(steps)) = start("4□ + □7 = 82").unwrap().hint(&Budget::default()) else {
        panic!()
    };
    let last = steps.last().unwrap();
    assert!(last.placed().contains(&(Subject::Unknown(0), 5)));
    assert_eq!(last.focus.places, [0]);
}

#[test]
fn a_carry_out_of_full_columns_needs_no_hint() {
    for (text, digit, carry) in [
        ("4□ + □7 = 82", 5, 1),
        ("3□ + □2 = 57", 5, 0),
        ("4□ - □5 = 7", 2, 1),
    ] {
        let game = after(text, &[Move::Enter { slot: 0, digit }]);
        assert_eq!(
            game.sheet.with_evident_carries()[2].digit,
            Some(carry),
            "{text}"
        );
        let Ok(Hint::Steps(steps)) = game.hint(&Budget::default()) else {
            panic!("{text}")
        };
        assert_eq!(
            steps.iter().map(Step::technique).collect::<Vec<_>>(),
            ["last-unknown"],
            "{text}"
        );
        verify(&game, &game.sheet.with_evident_carries(), &steps);
    }
    let sheet = after(MONEY, &[Move::Enter { slot: 4, digit: 1 }]).sheet;
    let carries: Vec<_> = sheet.with_evident_carries()[sheet.unknowns..]
        .iter()
        .map(|square| square.digit)
        .collect();
    assert_eq!(carries, [None, None, None, Some(1)]);
}
