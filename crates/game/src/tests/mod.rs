mod boards;
mod course;
mod guide;
mod hints;

use proptest::prelude::*;

use super::*;
use crate::game::DRAWN_SYMBOLS;
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Digits, Error, ErrorKind, Square, Value};
use sumsmith_testing::seeded;

const GRID: &str = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4";
const MONEY: &str = "SEND + MORE = MONEY";

fn start(text: &str) -> Result<Game, Error> {
    Game::new(&sumsmith_read::parse(text)?, &Budget::default())
}

fn after(text: &str, moves: &[Move]) -> Game {
    let mut game = start(text).unwrap();
    for &action in moves {
        game.play(action, &Budget::default()).unwrap();
    }
    game
}

fn candidates(game: &Game, slot: usize, clearing: bool) -> Vec<u8> {
    game.sheet.candidates(slot, clearing).iter().collect()
}

#[test]
fn any_solution_will_do_where_the_question_has_one_answer() {
    let text = "ABA * CD = CDCD; find A + B";
    let enter = |digits: [Value; 4]| {
        [0, 1, 2, 3].map(|slot| Move::Enter {
            slot,
            digit: digits[slot],
        })
    };
    for digits in [[1, 0, 2, 3], [1, 0, 9, 4]] {
        let game = after(text, &enter(digits));
        assert_eq!(
            (
                game.wrong(&Budget::default()),
                game.is_solved(&Budget::default())
            ),
            (Ok(vec![]), Ok(true))
        );
    }
    assert_eq!(
        after(text, &enter([1, 5, 9, 4])).wrong(&Budget::default()),
        Ok(vec![1])
    );
    assert!(start("ABA * CD = CDCD; find C").is_err_and(|error| error.kind() == ErrorKind::Unfair));
}

#[test]
fn narrowing_sets_a_cell_and_striking_by_hand_does_not() {
    let by_hand = [Move::Narrow { sum: 4 }, Move::Strike { slot: 1, digit: 4 }];
    let mut game = after(GRID, &by_hand);
    assert_eq!(
        (candidates(&game, 1, false), candidates(&game, 7, false)),
        (vec![8], vec![4, 8])
    );
    assert_eq!(game.sheet.squares[1].digit, None);

    game.play(Move::Narrow { sum: 4 }, &Budget::default())
        .unwrap();
    assert_eq!(
        (game.sheet.squares[1].digit, game.sheet.squares[7].digit),
        (Some(8), Some(4))
    );
    assert_eq!(game.sheet.holds(&game.sheet.sums()[4]), Some(true));

    game.play(Move::Restore { sum: 4 }, &Budget::default())
        .unwrap();
    assert_eq!(game.sheet.squares, game.sheet.untouched());
}

#[test]
fn narrowing_a_sum_with_no_set_left_changes_nothing() {
    let mut game = after(GRID, &[Move::Enter { slot: 1, digit: 1 }]);
    assert!(
        game.play(Move::Narrow { sum: 4 }, &Budget::default())
            .unwrap_err()
            .english()
            .contains("mistake")
    );
    assert_eq!(game.save.moves.len(), 1);
}

#[test]
fn clearing_follows_the_digits_on_the_board() {
    let entered = after(GRID, &[Move::Enter { slot: 0, digit: 6 }]);
    assert_eq!(candidates(&entered, 1, true), [1, 2, 3, 4, 5, 7, 8]);
    assert_eq!(candidates(&entered, 1, false).len(), 9);
    let erased = after(
        GRID,
        &[Move::Enter { slot: 0, digit: 6 }, Move::Erase { slot: 0 }],
    );
    assert!(candidates(&erased, 1, true).contains(&6));
}

#[test]
fn faults_in_plain_sight_are_named() {
    let enter = |slot, digit| Move::Enter { slot, digit };
    let game = after(MONEY, &[enter(0, 0), enter(1, 5), enter(2, 5), enter(3, 7)]);
    let faults: Vec<_> = (0..4)
        .map(|slot| {
            game.sheet
                .fault(slot)
                .map_or(String::new(), |fault| fault.english())
        })
        .collect();
    assert_eq!(
        faults,
        [
            "a number can't start with 0",
            "the same is in N",
            "the same is in E",
            ""
        ]
    );
    assert_eq!(game.wrong(&Budget::default()).unwrap(), [0, 2]);
}

#[test]
fn a_checkpoint_takes_back_a_guess_and_redo_brings_it_again() {
    let enter = |slot, digit| Move::Enter { slot, digit };
    let mut game = after(
        MONEY,
        &[enter(0, 9), Move::SetCheckpoint, enter(1, 4), enter(2, 5)],
    );
    assert_eq!(game.guessed()[..4], [false, true, true, false]);
    game.play(Move::BackToCheckpoint, &Budget::default())
        .unwrap();
    assert_eq!(
        game.sheet.squares,
        after(MONEY, &[enter(0, 9)]).sheet.squares
    );
    game.play(Move::Redo, &Budget::default()).unwrap();
    assert_eq!(game.sheet.squares[1].digit, Some(4));
    assert_eq!(game.guessed()[..3], [false, true, false]);
}

#[test]
fn a_hint_is_counted_once_in_a_position() {
    let mut game = start(MONEY).unwrap();
    game.save.count_hint();
    game.save.count_hint();
    game.play(Move::Enter { slot: 4, digit: 1 }, &Budget::default())
        .unwrap();
    game.save.count_hint();
    game.play(Move::Undo, &Budget::default()).unwrap();
    game.save.count_hint();
    assert_eq!(game.save.hints, 2);
}

#[test]
fn a_save_of_version_1_keeps_its_guesses_and_what_was_shown() {
    let opened = |rest: &str| {
        let start = r#"{"format":"sumsmith-game","version":1,"puzzle":"4□ + □7 = 82","title":null,"level":null,
            "seconds":0,"hints":0,"moves":[[{"at":"□1","digit":5}],[{"at":"□2","digit":3}]]"#;
        let save = Save::read(&format!("{start},{rest}}}")).unwrap();
        Game::resume(save, &Budget::default()).unwrap()
    };
    let nested = opened(r#""revealed":false,"undone":0,"checkpoint":1,"outer_checkpoints":[0]"#);
    assert_eq!(nested.save.guesses, [0, 1]);
    assert!(
        opened(r#""revealed":false,"undone":2,"checkpoint":1"#)
            .save
            .guesses
            .is_empty()
    );
    assert!(opened(r#""revealed":true,"undone":0,"checkpoint":null"#).has_shown_digits());
    assert!(
        opened(r#""revealed":true,"reveals":[1],"undone":0,"checkpoint":null"#).has_shown_digits()
    );
    assert!(
        !opened(r#""revealed":true,"reveals":[1],"undone":1,"checkpoint":null"#).has_shown_digits()
    );
}

#[test]
fn guesses_nest_and_going_back_ends_one_and_never_goes_forward() {
    let enter = |slot, digit| Move::Enter { slot, digit };
    let twice = [
        Move::SetCheckpoint,
        enter(0, 8),
        Move::SetCheckpoint,
        enter(1, 4),
    ];
    let state = |more: &[Move]| {
        let game = after(MONEY, &[&twice, more].concat());
        (
            game.guessed()[..2].to_vec(),
            game.save.done(),
            game.save.guesses.len(),
        )
    };
    assert_eq!(state(&[]), (vec![true, true], 2, 2));
    assert_eq!(state(&[Move::DropCheckpoint]), (vec![true, true], 2, 1));
    assert_eq!(state(&[Move::BackToCheckpoint]), (vec![true, false], 1, 1));
    assert_eq!(
        state(&[Move::BackToCheckpoint, Move::BackToCheckpoint]),
        (vec![false, false], 0, 0)
    );
    assert_eq!(
        state(&[Move::Undo, Move::Undo, Move::BackToCheckpoint]),
        (vec![false, false], 0, 0)
    );
}

#[test]
fn a_solution_that_was_shown_counts_once_it_is_written_by_hand() {
    let by_hand = [9, 5, 6, 7, 1, 0, 8, 2]
        .into_iter()
        .zip(0..)
        .map(|(digit, slot)| Move::Enter { slot, digit });
    for way_back in [Move::Undo, Move::Restart] {
        let moves: Vec<_> = [Move::Reveal, way_back]
            .into_iter()
            .chain(by_hand.clone())
            .collect();
        let game = after(MONEY, &moves);
        assert!(game.is_solved(&Budget::default()).unwrap() && !game.has_shown_digits());
    }
    assert!(after(MONEY, &[Move::Reveal, Move::Undo, Move::Redo]).has_shown_digits());
    let one_retyped = [
        Move::Reveal,
        Move::Erase { slot: 0 },
        Move::Enter { slot: 0, digit: 9 },
    ];
    assert!(after(MONEY, &one_retyped).has_shown_digits());
}

#[test]
fn a_link_is_found_however_it_is_pasted() {
    let whole = link::write(MONEY);
    let (start, end) = whole.split_at(12);
    for text in [
        whole.clone(),
        format!("http://127.0.0.1:7867/#{whole}\n"),
        format!("<https://example.org/sums/#{start}\r\n{end}>."),
    ] {
        assert_eq!(link::within(&text), Some(whole.clone()), "{text}");
    }
    for ending in [".", ")", ").", "%29", "。"] {
        assert_eq!(link::read(&format!("{whole}{ending}")).unwrap(), MONEY);
    }
    assert_eq!([link::within(GRID), link::within("p1=2*A")], [None, None]);
}

#[test]
fn only_a_puzzle_with_one_solution_is_a_game() {
    let refusal = |text: &str| start(text).err().unwrap().english();
    assert!(refusal("TWO + TWO = FOUR").starts_with("this puzzle has 7 solutions"));
    assert!(refusal("AB + AB = ABCDE").contains("no solution: the total ABCDE is too long"));
    assert!(
        refusal(&format!("{}A = B", "A + ".repeat(DRAWN_SYMBOLS)))
            .contains("limit of 5,000 symbols")
    );
}

#[test]
fn with_a_goal_only_the_best_solution_finishes() {
    let solved = |digits: [Value; 3]| {
        let moves: Vec<_> = (0..3)
            .map(|slot| Move::Enter {
                slot,
                digit: digits[slot],
            })
            .collect();
        after("A + B = C; maximize A", &moves)
            .is_solved(&Budget::default())
            .unwrap()
    };
    assert!(solved([8, 1, 9]) && !solved([1, 2, 3]));
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let whole = link::write("ΕΝΑ + ΕΝΑ = ΔΥΟ; Ε = 1");
    assert_eq!(link::read(&whole).unwrap(), "ΕΝΑ + ΕΝΑ = ΔΥΟ; Ε = 1");
    assert!((0..whole.len()).all(|end| link::read(&whole[..end]).is_err()));
}

fn any_game() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            GRID,
            MONEY,
            "MONEY - MORE = SEND; D = 7",
            "ABCD * 4 = DCBA",
            "A + B = C; maximize A",
        ][..],
    )
}

/// Among them are moves that can't be made.
fn any_moves() -> impl Strategy<Value = Vec<Move>> {
    let action = (0..15, 0..14usize, 0..12i64).prop_map(|(kind, slot, digit)| match kind {
        0..=2 => Move::Enter { slot, digit },
        3 => Move::Strike { slot, digit },
        4 => Move::Toggle { slot, digit },
        5 => Move::BringBack { slot, digit },
        6 => Move::Erase { slot },
        7 => Move::Narrow { sum: slot / 2 },
        8 => Move::Restore { sum: slot / 2 },
        9 => Move::Undo,
        10 => Move::Redo,
        11 => Move::SetCheckpoint,
        12 => Move::BackToCheckpoint,
        13 => Move::DropCheckpoint,
        _ => Move::Restart,
    });
    prop::collection::vec(action, 0..30)
}

fn played(text: &str, moves: &[Move]) -> Game {
    let mut game = start(text).unwrap();
    for &action in moves {
        let before = (game.save.clone(), game.sheet.squares.clone());
        if game.play(action, &Budget::default()).is_err() {
            assert_eq!((&game.save, &game.sheet.squares), (&before.0, &before.1));
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_save_brings_back_the_game_and_all_its_history(text in any_game(), moves in any_moves()) {
        let (game, budget) = (played(text, &moves), Budget::default());
        let mut again = Game::resume(Save::read(&serde_json::to_string(&game.save)?).unwrap(), &budget).unwrap();
        prop_assert_eq!((&again.save, &again.sheet.squares), (&game.save, &game.sheet.squares));
        for _ in 0..game.save.done() {
            again.play(Move::Undo, &budget).unwrap();
        }
        prop_assert_eq!(&again.sheet.squares, &game.sheet.untouched());
        for _ in 0..game.save.done() {
            again.play(Move::Redo, &budget).unwrap();
        }
        prop_assert_eq!((again.save.moves, again.sheet.squares), (game.save.moves, game.sheet.squares));
    }

    #[test]
    fn hints_mend_every_mistake_first_and_then_finish_the_game(text in any_game(), moves in any_moves()) {
        let (mut game, budget) = (played(text, &moves), Budget::default());
        while !game.is_solved(&budget).unwrap() {
            let (hint, before) = (game.hint(&budget).unwrap(), game.sheet.squares.clone());
            let is_mistake = matches!(hint, Hint::Mistake { .. });
            let has_wrong = !game.wrong(&budget).unwrap().is_empty();
            // Inside a guess, a wrong digit may be a case that is being tried.
            prop_assert!(is_mistake == has_wrong || (has_wrong && !game.save.guesses.is_empty()));
            game.take(&hint);
            prop_assert_ne!(&game.sheet.squares, &before);
            prop_assert!(game.save.done() < 200);
        }
        prop_assert!(game.sheet.squares.iter().zip(&game.sheet.slots).all(|(square, slot)| square.struck - slot.options == Digits::NONE));
        prop_assert!(game.solution(&budget).unwrap().starts_with(&game.sheet.values().unwrap()));
    }
}
