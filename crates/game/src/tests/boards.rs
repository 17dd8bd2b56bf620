//! Boards of whole numbers.

use super::*;

const WALL: &str = "wall\n120\n? ?\n30 ? 50";
const TRIANGLE: &str = "magic-triangle\n(1)\n(?)(?)\n(2)(?)(3)\nNumbers: 4 5 6";

#[test]
fn a_number_grows_by_digits_and_is_one_move_to_undo() {
    let budget = Budget::default();
    let mut game = after(
        WALL,
        &[
            Move::Enter { slot: 1, digit: 70 },
            Move::Enter { slot: 0, digit: 5 },
        ],
    );
    game.amend(Move::Enter { slot: 0, digit: 50 }, &budget)
        .unwrap();
    assert_eq!(game.sheet.squares[0].digit, Some(50));
    game.play(Move::Undo, &budget).unwrap();
    assert_eq!(game.sheet.squares[0].digit, None);
    game.amend(Move::Enter { slot: 0, digit: 50 }, &budget)
        .unwrap();
    assert_eq!(game.sheet.squares[1].digit, Some(70));
}

#[test]
fn a_finished_equation_shows_whether_it_holds() {
    let holding = |moves: &[Move]| {
        let sheet = after(WALL, moves).sheet;
        sheet
            .sums()
            .iter()
            .map(|sum| sheet.holds(sum))
            .collect::<Vec<_>>()
    };
    assert_eq!(holding(&[]), [None, None, None]);
    let moves = [
        Move::Enter { slot: 0, digit: 50 },
        Move::Enter { slot: 1, digit: 60 },
        Move::Enter { slot: 2, digit: 20 },
    ];
    assert_eq!(holding(&moves), [Some(false), Some(true), Some(false)]);
}

#[test]
fn notes_are_kept_in_a_save_and_are_no_mistake() {
    let note = |digit| Move::Toggle { slot: 0, digit };
    let game = after(WALL, &[note(300), note(7), note(12), note(7)]);
    let text = serde_json::to_string(&game.save).unwrap();
    let again = Game::resume(Save::read(&text).unwrap(), &Budget::default()).unwrap();
    assert_eq!(again.notes[0], [12, 300]);
    assert_eq!(again.wrong(&Budget::default()), Ok(vec![]));
}

#[test]
fn a_tile_that_the_bank_lacks_is_a_fault_in_plain_sight() {
    let enter = |slot, digit| Move::Enter { slot, digit };
    let sheet = after(TRIANGLE, &[enter(0, 9), enter(1, 5), enter(2, 5)]).sheet;
    assert_eq!(sheet.fault(0).unwrap().english(), "there is no tile 9");
    assert_eq!(
        sheet.fault(1).unwrap().english(),
        "there are too few tiles 5"
    );
}

#[test]
fn hints_reason_every_kind_to_its_end_and_mend_a_mistake_first() {
    let budget = Budget::default();
    for text in [
        WALL,
        TRIANGLE,
        "cross-math\n12 + ? = 20\n /   x\n ? - 1 = ?\n =   =\n 4   ?",
        "magic-square\n2 ? 6\n? 5 ?\n4 ? 8",
        "pictures: 🍌 + 🍌 + 🍎 = 30; 🍎 * 2 = 24",
        "missing-number: □ + 27 = 63",
        "signs: 18 ? 12 ? 4 ? 5 = 59",
    ] {
        let fresh = start(text).unwrap();
        let wrong = (fresh.solution(&budget).unwrap()[0] + 1) % 4;
        let mut game = after(
            text,
            &[Move::Enter {
                slot: 0,
                digit: wrong,
            }],
        );
        let hint = game.hint(&budget).unwrap();
        assert!(matches!(hint, Hint::Mistake { slot: 0 }), "{text}");
        game.take(&hint);
        assert!(!super::hints::hints_to_the_end(game).is_empty());
        let linked = link::read(&link::write(&fresh.save.puzzle)).unwrap();
        assert_eq!(start(&linked).unwrap().save, fresh.save);
    }
}
