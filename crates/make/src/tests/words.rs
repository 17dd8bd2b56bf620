//! Puzzles of words and of number names.

use std::collections::BTreeSet;

use serde_json::json;
use sumsmith_locales::InEnglish;
use sumsmith_prove::{Explain, Level};
use sumsmith_solve::Solve;

use super::{has_note, one, run_of, several, texts};
use crate::{languages, themes};

const NUMBER_NAMES: &str = include_str!("../../data/numbers/names.tsv");

#[test]
fn every_theme_is_a_clean_list() {
    for name in themes::names() {
        let list = themes::words(name).unwrap();
        assert_eq!(list.skipped_count + list.duplicates, 0, "{name}");
    }
}

#[test]
fn every_theme_gives_easy_puzzles_with_no_letter_revealed() {
    for name in themes::names() {
        let text = one(json!({"kind": "alphametic", "theme": name, "level": "easy"}))
            .puzzle
            .to_string();
        assert!(!text.contains(';'), "{name}: {text}");
    }
}

#[test]
fn a_theme_gives_every_level_from_words_alone() {
    for level in Level::ALL {
        let made = one(json!({"kind": "alphametic", "theme": "animals", "level": level}));
        assert_eq!(
            (made.level, made.notes()),
            (level, &[][..]),
            "{}",
            made.puzzle
        );
    }
}

#[test]
fn named_words_operators_and_bases_are_kept() {
    for operator in ["+", "-"] {
        let recipe = json!({"kind": "alphametic", "total": "Rosa", "include": "tom", "addends": 3, "operator": operator});
        let text = texts(recipe, 1).remove(0);
        assert!(text.contains("= ROSA") && text.contains("TOM "), "{text}");
        assert_eq!(text.matches(operator).count(), 2, "{text}");
    }
    assert!(
        texts(
            json!({"kind": "alphametic", "theme": "food", "operator": "*"}),
            1
        )[0]
        .contains(" * ")
    );
    assert!(
        texts(
            json!({"kind": "alphametic", "theme": "space", "base": 12}),
            1
        )[0]
        .ends_with("; base 12")
    );
}

#[test]
fn an_answer_is_the_coachs_own_or_a_long_new_word() {
    let answers = |phrase: serde_json::Value, count| {
        let mut answers = BTreeSet::new();
        for made in several(
            json!({"kind": "alphametic", "answer_phrase": phrase, "level": "medium"}),
            count,
        ) {
            let answer = made.puzzle.decoded(made.solution()).unwrap();
            assert!(
                !made.puzzle.to_string().contains(&answer),
                "{}",
                made.puzzle
            );
            answers.insert(answer);
        }
        answers
    };
    assert_eq!(
        answers(json!("Well done"), 2),
        ["WELL DONE".to_owned()].into()
    );
    let chosen = answers(json!(true), 5);
    assert!(
        chosen.len() == 5 && chosen.iter().all(|word| word.len() >= 6),
        "{chosen:?}"
    );
}

#[test]
fn a_short_list_alone_gives_what_it_has_and_then_says_so() {
    let mut recipe =
        json!({"kind": "alphametic", "words": "send more money", "no_other_words": true});
    let (all, ending) = run_of(&recipe, 20, 1);
    assert_eq!(all[0].puzzle.to_string(), "SEND + MORE = MONEY");
    assert!(
        ending
            .unwrap_err()
            .english()
            .contains(&format!("only {} ", all.len()))
    );
    recipe["level"] = json!("expert");
    let error = run_of(&recipe, 1, 1).1.unwrap_err().english();
    assert!(error.contains("give easy, medium"), "{error}");
}

#[test]
fn no_fewer_letters_revealed_would_make_it_easy() {
    let made = one(
        json!({"kind": "alphametic", "words": "cross roads danger", "no_other_words": true, "level": "easy"}),
    );
    let givens = made.puzzle.given_digits().count();
    assert!(givens > 0, "{}", made.puzzle);
    let bare = made.puzzle.without_givens();
    assert!(bare.solve().is_unique());
    for subset in (0..givens).flat_map(|size| crate::reveal::subsets(bare.unknowns.len(), size)) {
        let mut text = bare.to_string();
        for (letter, name) in bare.names().iter().enumerate() {
            if subset >> letter & 1 == 1 {
                text += &format!("; {name} = {}", made.solution()[letter]);
            }
        }
        assert_ne!(
            sumsmith_read::parse(&text).unwrap().explain().level(),
            Level::Easy,
            "{text}"
        );
    }
}

#[test]
fn each_of_ones_own_words_turns_up_and_what_was_settled_for_is_said() {
    for list in [
        "station nation fraction addition question position solution direction",
        "Olivia Noah Amelia Muhammad Isla Leo Ava Arthur",
    ] {
        let words: Vec<String> = list.split(' ').map(str::to_uppercase).collect();
        let mut used = BTreeSet::new();
        for made in several(
            json!({"kind": "alphametic", "words": words.join("\n"), "level": "easy"}),
            8,
        ) {
            let text = made.puzzle.to_string();
            let numbers: Vec<&str> = text
                .split(';')
                .next()
                .unwrap()
                .split(' ')
                .step_by(2)
                .collect();
            let own: Vec<&String> = words
                .iter()
                .filter(|word| numbers.contains(&word.as_str()))
                .collect();
            let has_others = has_note(&made, "make-note-common-words")
                || has_note(&made, "make-note-total-in-digits");
            assert_eq!(
                text.contains(';'),
                has_note(&made, "make-note-letters-revealed"),
                "{text}"
            );
            assert_eq!(own.len() < numbers.len(), has_others, "{text}");
            for number in numbers {
                assert!(
                    number.chars().all(char::is_alphabetic) || number.chars().all(char::is_numeric),
                    "{text}"
                );
            }
            used.extend(own);
        }
        assert_eq!(used.len(), words.len(), "{used:?}");
    }
}

#[test]
fn doubly_true_sums_are_true_in_words_in_every_language() {
    assert!(languages().count() >= 15);
    for ((code, _), row) in languages().zip(NUMBER_NAMES.lines().skip(1)) {
        let value = |name: &str| {
            let mut pairs = row
                .split(['\t', ' '])
                .filter_map(|pair| pair.split_once('='));
            let (number, _) = pairs.find(|&(_, known)| known == name).unwrap();
            number.parse::<u32>().unwrap()
        };
        let text = texts(json!({"kind": "doubly-true", "language": code}), 1).remove(0);
        let (addends, total) = text.split_once(" = ").unwrap();
        assert_eq!(
            addends.split(" + ").map(value).sum::<u32>(),
            value(total),
            "{text}"
        );
    }
}

#[test]
fn number_names_are_corrected_and_hold_only_letters() {
    for name in [" 16=ȘAISPREZECE ", " 60=ȘAIZECI ", " 90=ΕΝΕΝΗΝΤΑ "] {
        assert!(NUMBER_NAMES.contains(name), "{name}");
    }
    for (_, name) in NUMBER_NAMES
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
    {
        assert!(name.chars().all(char::is_uppercase), "{name}");
    }
}
