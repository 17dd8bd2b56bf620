//! Problems in words, with their answers. They are model-written, in the manner of contests.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sumsmith_solve::Solve;
use sumsmith_testing::seeded;

use crate::ReadOptions;

/// Each line is what must come of a text, a tab, and the text with `¶` for a line's end. `=41` is
/// an answer, `#8` a number of solutions, and `!` a refusal.
const PROBLEMS: &str = include_str!("problems.tsv");

fn problems() -> Vec<(&'static str, String)> {
    let parted = PROBLEMS.lines().filter_map(|line| line.split_once('\t'));
    parted
        .map(|(outcome, text)| (outcome, text.replace('¶', "\n")))
        .collect()
}

/// What a front end would make of a text, in the forms that the file has.
fn outcomes(text: &str) -> Vec<String> {
    let Ok(reading) = crate::reading(text, &ReadOptions::default()) else {
        return vec!["!".to_owned()];
    };
    if reading
        .refusal
        .is_some_and(|refusal| !refusal.waived_if_unique || !reading.puzzle.solve().is_unique())
    {
        return vec!["!".to_owned()];
    }
    let answer = reading.puzzle.solve();
    let written = reading.puzzle.to_string();
    let again = crate::parse(&written).unwrap_or_else(|error| panic!("{written}: {error:?}"));
    assert_eq!(
        (again.solve().count, again.solve().only_answer()),
        (answer.count, answer.only_answer()),
        "{written}"
    );
    let mut outcomes = vec![format!("#{}", answer.count)];
    outcomes.extend(answer.only_answer().map(|value| format!("={value}")));
    outcomes
}

#[test]
fn each_problem_is_answered_or_refused_as_it_should_be() {
    let mut wrong = Vec::new();
    for (wanted, text) in problems() {
        let got = outcomes(&text);
        if !got.iter().any(|outcome| outcome == wanted) {
            wrong.push(format!("{text}: {got:?}, not {wanted}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn skipping_unread_text_answers_what_was_read() {
    let text = "A + B = 9. If A is even, B is odd. Find A + B.";
    let options = ReadOptions {
        skip_unread: true,
        ..ReadOptions::default()
    };
    let puzzle = crate::read(text, &options).unwrap();
    assert_eq!(puzzle.to_string(), "A + B = 9; find A + B");
    assert_eq!(puzzle.unread, ["If A is even, B is odd."]);
    assert_eq!(crate::stored(text), Ok(puzzle));
}

/// Problems with several solutions, whose every sentence is understood.
const UNDERSTOOD: [&str; 10] = [
    "AB - BA = 27. The sum of A and B is less than 10. What is the largest possible value of AB?",
    "A + B = 9, where A and B are non-zero digits. How many solutions are there?",
    "The four-digit number 4A5B is divisible by 45. How many values can A take?",
    "A + B + C = 9. The digits 0 and 9 are excluded. A exceeds B by 2.",
    "A two-digit number is four times the sum of its digits. Find the sum of all such numbers.",
    "In the addition TWO + TWO = FOUR, each letter stands for a different digit. Find the smallest value of FOUR.",
    "Use each of the digits 1 to 5 at most once: □ + □ = □.",
    "Si AB + BA = 121, donde A y B son cifras distintas, halla el mayor valor de AB.",
    "Die vierstellige Zahl 18P6 ist durch 3 teilbar. Wie viele Werte kann P annehmen?",
    "Число 18А6 делится на 3. Найдите наибольшее значение А.",
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_strange_word_in_a_sentence_is_never_passed_over(
        text in select(&UNDERSTOOD[..]),
        place in any::<Index>(),
        word in prop_oneof![select(&["unless", "second", "excluded", "except", "nearly"][..]).prop_map(String::from), "[b-z][a-z]{5,8}"],
    ) {
        let right = outcomes(text);
        prop_assert_ne!(&right, &["!"]);
        let mut words: Vec<&str> = text.split(' ').collect();
        let place = place.index(words.len());
        words.insert(place, &word);
        let got = outcomes(&words.join(" "));
        prop_assert!(got == ["!"] || got == right, "{}: {:?}", words.join(" "), got);
    }

    #[test]
    fn a_denial_is_refused_or_changes_the_puzzle(text in select(&UNDERSTOOD[..7]), place in any::<Index>()) {
        let mut words: Vec<&str> = text.split(' ').collect();
        words.insert(place.index(words.len()), "not");
        if let Ok(denied) = crate::parse(&words.join(" ")) {
            prop_assert_ne!(denied.to_string(), crate::parse(text).unwrap().to_string());
        }
    }

    #[test]
    fn shuffled_words_and_markup_are_read_or_refused(
        problem in any::<Index>(),
        other in any::<Index>(),
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..12_usize, select(&SCRAPS[..])), 1..4),
    ) {
        let problems = problems();
        let mut text: Vec<char> = problem.get(&problems).1.chars().collect();
        let donor: Vec<char> = other.get(&problems).1.chars().collect();
        for (place, source, length, scrap) in edits {
            let place = place.index(text.len() + 1);
            let taken = donor[source.index(donor.len())..].iter().copied().take(length);
            text.splice(place..text.len().min(place + length / 2), taken.chain(scrap.chars()));
        }
        let text = String::from_iter(text);
        if let Ok(puzzle) = crate::stored(&text) {
            prop_assert!(crate::parse(&puzzle.to_string()).is_ok(), "{}\nwas written as\n{}", text, puzzle);
        }
    }
}

const SCRAPS: [&str; 24] = [
    "", "", "", " ", "\n", "$", "$$", "{", "}", "\\frac", "_", "^", "%", "<td>", "</table>",
    "<table>", "&#", "(", ")", ",", " or ", "□", "…", "₇",
];
