//! Explanations and hints against the solver and the checker.

mod mutations;
mod random;
mod samples;

use sumsmith_check::{Verify, verify_from};
use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, Position, Puzzle, Subject, Value};
use sumsmith_testing::solutions;

use crate::{Advise, Conclusion, Explain, Explanation, Level, Step};

const GRID: &str = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4";

/// What no proof may say.
const BROKEN_WORDS: [&str; 10] = [
    " .",
    "  ",
    ", ,",
    "()",
    "{$",
    "proof-",
    "last 1 digit",
    "there is only",
    "% '",
    " is false",
];

fn parsed(text: &str) -> Puzzle {
    sumsmith_read::parse(text).unwrap()
}

fn as_values(digits: &[u8]) -> Vec<Value> {
    digits.iter().map(|&digit| digit.into()).collect()
}

/// Explains a puzzle, and holds the result to all that is promised of it.
fn explained(puzzle: &Puzzle) -> Explanation {
    let budget = Budget::default();
    let explanation = puzzle.explain();
    if let Err(sumsmith_check::Failed::Step(why)) = explanation.verify(&budget) {
        panic!("{puzzle}: {}", why.english());
    }
    if puzzle.question.is_none() && puzzle.goal.is_none() {
        let (conclusion, solution) = match &solutions(puzzle)[..] {
            [] => (Conclusion::NoSolution, None),
            [only] => (Conclusion::Solved, Some(as_values(only))),
            _ => (Conclusion::Several, None),
        };
        assert_eq!(explanation.conclusion(), conclusion, "{puzzle}");
        assert_eq!(explanation.solution_values(), solution, "{puzzle}");
    }
    for step in explanation.all_steps() {
        assert!(step.message.english().ends_with('.'), "{puzzle}: {step:?}");
        for text in [&step.message, &step.in_brief, &step.where_to_look].map(InEnglish::english) {
            assert!(
                !text.is_empty() && !BROKEN_WORDS.iter().any(|broken| text.contains(broken)),
                "{puzzle}: {text}"
            );
        }
    }
    for level in Level::ALL {
        let is_within = explanation.is_fair() && explanation.level() <= level;
        assert_eq!(
            puzzle.rate(level, &budget),
            is_within.then_some(explanation.rating),
            "{puzzle}"
        );
    }
    explanation
}

/// Takes each hint, once the checker has confirmed it, until there is none.
fn hinted(puzzle: &Puzzle) -> Position {
    let budget = Budget::default();
    let mut position = Position::default();
    for _ in 0..300 {
        let steps = puzzle.hint(&position, &budget);
        let proof = puzzle.as_proof(steps.clone(), &budget).unwrap();
        assert_eq!(verify_from(&proof, &position, &budget), Ok(()), "{puzzle}");
        if steps.last().is_none_or(Step::is_contradiction) {
            return position;
        }
        for step in &steps {
            for &(subject, value) in &step.settled {
                position.enter(subject, value);
            }
            for (subject, digit) in step.eliminated() {
                if let Subject::Unknown(unknown) = subject {
                    position.strike(unknown, digit);
                }
            }
        }
        assert_eq!(puzzle.first_mistake(&position, &budget), None, "{puzzle}");
    }
    panic!("the hints for {puzzle} never end");
}

#[test]
fn hints_lead_to_the_solution() {
    let division = "?56?? / 1A = A?1; - ?4? = ???; - ??? = 1?; - 1? = 0";
    for text in [
        "SEND + MORE = MONEY",
        "DONALD + GERALD = ROBERT",
        "ABCD * 9 = DCBA",
        "HE * HE = SHE",
        division,
        GRID,
    ] {
        let puzzle = parsed(text);
        let position = hinted(&puzzle);
        let mut entered = Vec::new();
        for (unknown, given) in puzzle.givens().into_iter().enumerate() {
            entered.extend(
                position
                    .square(Subject::Unknown(unknown))
                    .digit
                    .or(given.map(Value::from)),
            );
        }
        assert_eq!(entered, as_values(&solutions(&puzzle)[0]), "{text}");
    }
}

#[test]
fn the_first_mistake_is_found_without_giving_the_answer() {
    let puzzle = parsed("SEND + MORE = MONEY");
    let mistake = |change: &dyn Fn(&mut Position)| {
        let mut position = Position::default();
        position.enter(Subject::Unknown(0), 9);
        change(&mut position);
        puzzle
            .first_mistake(&position, &Budget::default())
            .map(|mistake| mistake.message.english())
    };
    assert_eq!(mistake(&|position| position.strike(1, 4)), None);
    assert_eq!(
        mistake(&|position| position.enter(Subject::Unknown(1), 4)).unwrap(),
        "E is not 4."
    );
    assert_eq!(
        mistake(&|position| position.strike(1, 5)).unwrap(),
        "The right digit for E has been struck out."
    );
    assert_eq!(
        mistake(&|position| position.enter(Subject::Carry(3), 1)).unwrap(),
        "No solution has 1 as the carry into the thousands."
    );
}

#[test]
fn a_proof_ends_as_its_question_asks() {
    for (text, summary) in [
        ("2 + 2 = 5", "So the puzzle has no solution."),
        (
            "SEND + MORE = MONEY; M = 2",
            "So the puzzle has no solution.",
        ),
        ("A > (AB - A) * B; B > 0", "So the puzzle has no solution."),
        ("A + A + A = BA", "So the only solution is 5 + 5 + 5 = 15."),
        (
            "E + E = □; base 6; exclusive-blanks",
            "So there are 2 solutions: 1 + 1 = 2; 2 + 2 = 4.",
        ),
        (
            "AB + BA = 132; find A + B",
            "So A + B = 12 in every solution, such as 39 + 93 = 132.",
        ),
        (
            "A + A = B; total A",
            "So A is 1 (1 + 1 = 2), 2 (2 + 2 = 4), 3 (3 + 3 = 6) or 4 (4 + 4 = 8). Its values add up to 10.",
        ),
        (
            "AB + AB = CD; maximize CD",
            "So the greatest CD is 96. The only solution that reaches it is 48 + 48 = 96.",
        ),
    ] {
        assert_eq!(explained(&parsed(text)).summary.english(), summary);
    }
}

#[test]
fn awkward_puzzles_pass_the_checker() {
    explained(&parsed("AB x CD = EFG; A / B = C / DE; base 7"));
    explained(&parsed("A > (AB - A) * B"));
}

#[test]
fn a_count_from_a_search_is_not_called_verified() {
    let explanation = explained(&parsed("AB + CD = EF"));
    assert!(!explanation.is_verified(&Budget::default()));
}

#[test]
fn grades_rise_from_a_first_lesson() {
    let grade = |text: &str| parsed(text).explain().grade();
    assert_eq!(grade("4□ + □7 = 82"), 1);
    let rising = [
        "4□ + □7 = 82",
        "TO + GO = OUT",
        "SEND + MORE = MONEY",
        "CROSS + ROADS = DANGER",
    ]
    .map(grade);
    assert!(
        rising.is_sorted_by(|lower, higher| lower < higher),
        "{rising:?}"
    );
    for text in [
        "AB * AB = 144",
        "3AA1 is divisible by 9",
        "A679B is divisible by 72",
    ] {
        assert_eq!(parsed(text).explain().level(), Level::Easy, "{text}");
    }
}

#[test]
fn a_long_number_fits_the_stack_of_a_browser() {
    let text = format!("{} * 3 = {}", "□".repeat(900), "9".repeat(900));
    let small = std::thread::Builder::new().stack_size(1 << 20);
    let thread = small
        .spawn(move || parsed(&text).explain().conclusion())
        .unwrap();
    assert_eq!(thread.join().unwrap(), Conclusion::Solved);
}
