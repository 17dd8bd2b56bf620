//! A player who does only what the guide says finishes the puzzle.

use super::*;
use crate::course::{Unit, lessons};

const MOST_TASKS: usize = 400;

/// Does each task, and returns the guidance that was given.
fn guided(mut game: Game) -> Vec<Guidance> {
    let budget = Budget::default();
    let mut given = Vec::new();
    while !game.is_solved(&budget).unwrap() {
        assert!(given.len() < MOST_TASKS, "{}", game.sheet.puzzle);
        let guidance = game.guidance(true, &budget).unwrap();
        let Task {
            action,
            slot,
            ref values,
        } = guidance.task;
        let next = match action {
            Action::Write => Move::Enter {
                slot,
                digit: value_due(&guidance),
            },
            Action::Try => Move::Enter {
                slot,
                digit: values[0],
            },
            Action::Strike => Move::Toggle {
                slot,
                digit: values[0],
            },
            Action::Guess => Move::SetCheckpoint,
            Action::GoBack => Move::BackToCheckpoint,
            Action::Erase | Action::BringBack | Action::WriteOn => {
                panic!(
                    "the guide calls its own advice a mistake in {}",
                    game.sheet.puzzle
                )
            }
        };
        game.play(next, &budget).unwrap();
        game.refuse_cleared(next).unwrap();
        given.push(guidance);
    }
    given
}

/// What the reasoning gives, which inside a guess is not the solution's value.
fn value_due(guidance: &Guidance) -> Value {
    let mut after = guidance.game.clone();
    after.take(&guidance.hint);
    after.sheet.squares[guidance.task.slot].digit.unwrap()
}

#[test]
fn every_guided_puzzle_is_finished_and_each_tool_is_taught_before_it_is_needed() {
    let mut words_so_far = String::new();
    for lesson in lessons() {
        words_so_far += &lesson.idea.english();
        for guidance in guided(start(lesson.puzzles[0]).unwrap()) {
            let tool = match guidance.task.action {
                Action::Strike => "Strike",
                Action::Guess | Action::Try | Action::GoBack => "Guess",
                _ if guidance.task.slot >= guidance.game.sheet.unknowns => "note a carry",
                _ => "tap a digit",
            };
            assert!(words_so_far.contains(tool), "{} needs {tool}", lesson.id);
        }
    }
}

#[test]
fn the_first_unit_is_all_in_a_coachs_voice() {
    let mut faults = Vec::new();
    for lesson in lessons()
        .iter()
        .filter(|lesson| lesson.unit == Unit::MissingDigits)
    {
        for text in lesson.puzzles.iter().chain([&lesson.example]) {
            if guided(start(text).unwrap())
                .iter()
                .any(|guidance| guidance.coaching.is_none())
            {
                faults.push(text);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_coach_asks_before_it_answers() {
    let said = |text: &str| {
        let mut lines = Vec::new();
        for guidance in guided(start(text).unwrap()) {
            let coaching = guidance.coaching.unwrap();
            lines.push(format!(
                "{} {}",
                coaching.question.english(),
                coaching.answer.english()
            ));
        }
        lines
    };
    assert_eq!(
        said("4□ + □7 = 82"),
        [
            "Look at the ones. 7 is more than 2, so this column must make 12. What goes with 7 to make 12? 7 + 5 = 12.",
            "Look at the tens. With the carried 1, there is 5 so far. What goes with 5 to make 8? 5 + 3 = 8.",
        ]
    );
    assert_eq!(
        said("5□ - □6 = 9")[1],
        "Look at the tens. The column on the right borrowed 1, so the 5 is now 4. 4 take away what leaves 0? 4 − 4 = 0."
    );
}

#[test]
fn a_wrong_guess_is_followed_to_its_dead_end_and_then_struck_out() {
    let guess = [Move::SetCheckpoint, Move::Enter { slot: 0, digit: 8 }];
    let tasks: Vec<Task> = guided(after(MONEY, &guess))
        .into_iter()
        .map(|guidance| guidance.task)
        .collect();
    let going_back = tasks
        .iter()
        .position(|task| task.action == Action::GoBack)
        .unwrap();
    let striking = Task {
        action: Action::Strike,
        slot: 0,
        values: vec![8],
    };
    assert_eq!(tasks[going_back + 1], striking);
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Every equation that the coach states is true, and its digit is the solution's.
    #[test]
    fn the_coach_is_right(one in 10..2000i64, other in 10..2000i64, subtracts: bool, hidden in prop::collection::vec(0..14usize, 1..4)) {
        let whole = if subtracts {
            format!("{} - {one} = {other}", one + other)
        } else {
            format!("{one} + {other} = {}", one + other)
        };
        let hide = |(index, symbol): (usize, char)| if symbol.is_ascii_digit() && hidden.contains(&index) { '□' } else { symbol };
        let Ok(game) = start(&whole.chars().enumerate().map(hide).collect::<String>()) else {
            return Ok(());
        };
        let solution = game.solution(&Budget::default()).unwrap();
        for coaching in guided(game).into_iter().filter_map(|guidance| guidance.coaching) {
            prop_assert!(coaching.digit.is_none_or(|digit| digit == solution[coaching.slot]));
            if let Some((work, result)) = coaching.answer.english().trim_end_matches('.').split_once(" = ") {
                let terms = work.replace("− ", "+ -");
                let value: i64 = terms.split(" + ").map(|term| term.parse::<i64>().unwrap()).sum();
                prop_assert_eq!(value.to_string(), result);
            }
        }
    }
}
