//! The search against one that solves every choice of words.

use std::ops::{ControlFlow, Range, RangeInclusive};

use proptest::prelude::*;
use sumsmith_model::{Budget, Operator};
use sumsmith_prove::{Explain, Level};
use sumsmith_read::parse;
use sumsmith_solve::Solve;
use sumsmith_solve::patterns::Patterns;
use sumsmith_testing::seeded;

use super::{Search, SearchOptions, Shard};
use crate::figures::{equation_text, in_base};

fn options(addends: RangeInclusive<usize>, base: u8) -> SearchOptions {
    SearchOptions {
        addends,
        base,
        ..SearchOptions::default()
    }
}

fn lines_of(search: &Search) -> Vec<String> {
    let mut lines = Vec::new();
    let stopped = search.each(&Budget::default(), |line| {
        lines.push(line.to_owned());
        ControlFlow::Continue(())
    });
    assert_eq!(stopped, None);
    lines.sort();
    lines
}

fn found(words: &str, options: SearchOptions) -> Vec<String> {
    lines_of(&Search::new(words, options).unwrap())
}

fn is_wanted(text: &str, options: &SearchOptions) -> bool {
    let puzzle = parse(text).unwrap();
    options
        .include
        .iter()
        .all(|word| text.split([' ', ';']).any(|used| used == word))
        && (!options.ideal || puzzle.unknowns.len() == usize::from(options.base))
        && puzzle.solve().is_unique()
}

fn found_naively(words: &[String], options: &SearchOptions) -> Vec<String> {
    let mut lines = Vec::new();
    let mut choices: Vec<Vec<usize>> = (0..words.len()).map(|word| vec![word]).collect();
    while let Some(addends) = choices.pop() {
        if addends.len() < *options.addends.end() {
            let last = addends[addends.len() - 1];
            let first_allowed = if options.repeats { last } else { last + 1 };
            for word in first_allowed..words.len() {
                choices.push([&addends[..], &[word]].concat());
            }
        }
        if !options.addends.contains(&addends.len()) {
            continue;
        }
        let operands: Vec<&str> = addends.iter().map(|&word| words[word].as_str()).collect();
        for total in (0..words.len()).filter(|total| !addends.contains(total)) {
            let text =
                equation_text(&operands, options.operator, &words[total]) + &in_base(options.base);
            if is_wanted(&text, options) {
                lines.push(text);
            }
        }
    }
    lines.sort();
    lines
}

fn different_words(
    word: impl Strategy<Value = String>,
    count: Range<usize>,
) -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set(word, count).prop_map(Vec::from_iter)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_search_agrees_with_a_naive_one(
        words in different_words("[a-f]{1,4}", 5..8),
        base in 3..8u8,
        most in 2..5usize,
        repeats in any::<bool>(),
        ideal in prop::bool::weighted(0.25),
        multiplies in prop::bool::weighted(0.25),
        includes_first in prop::bool::weighted(0.25),
    ) {
        let mut options = SearchOptions { repeats, ideal, ..options(2..=most, base) };
        if multiplies {
            options.operator = Operator::Multiply;
        }
        if includes_first {
            options.include.push(words[0].clone());
        }
        prop_assert_eq!(found(&words.join("\n"), options.clone()), found_naively(&words, &options));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn pattern_tables_agree_with_a_naive_search(
        words in different_words("[a-d]{1,2}[a-k]{0,4}", 26..27),
        repeats in any::<bool>(),
    ) {
        let options = SearchOptions { repeats, ..options(2..=2, 10) };
        let expected = found_naively(&words, &options);
        prop_assert!(!expected.is_empty());
        for uses_vectors in [false, true] {
            let mut search = Search::new(&words.join("\n"), options.clone()).unwrap();
            search.index.patterns = Some(Patterns::new(uses_vectors));
            // Tables are made only for patterns that keep coming.
            for _ in 0..40 {
                prop_assert_eq!(&lines_of(&search), &expected);
            }
        }
    }

    #[test]
    fn shards_share_out_the_whole_search(words in different_words("[a-h]{2,5}", 20..21)) {
        let share = |shard| found(&words.join("\n"), SearchOptions { shard, ..options(2..=3, 10) });
        let mut all: Vec<_> = (1..=3).flat_map(|index| share(Shard { index, of: 3 })).collect();
        all.sort();
        prop_assert!(!all.is_empty());
        prop_assert_eq!(all, share(Shard { index: 1, of: 1 }));
    }
}

#[test]
fn each_level_keeps_just_the_puzzles_that_explaining_gives_it() {
    let words = "to go out odd send more money cross roads danger base ball games eat that apple";
    let all = found(words, options(2..=2, 10));
    for level in Level::ALL {
        let mut expected = all.clone();
        expected.retain(|text| parse(text).unwrap().explain().level() == level);
        assert!(!expected.is_empty(), "{level}");
        assert_eq!(
            found(
                words,
                SearchOptions {
                    level: Some(level),
                    ..options(2..=2, 10)
                }
            ),
            expected
        );
    }
}

#[test]
fn options_are_read_from_json_as_flags_are_typed() {
    let read =
        serde_json::from_str(r#"{"addends": "2..4", "operator": "-", "shard": "2/3", "base": 8}"#);
    let expected = SearchOptions {
        operator: Operator::Subtract,
        shard: Shard { index: 2, of: 3 },
        ..options(2..=4, 8)
    };
    assert_eq!(read.ok(), Some(expected));
}

#[test]
fn a_subtraction_is_an_addition_written_from_its_total() {
    let subtracting = SearchOptions {
        operator: Operator::Subtract,
        ..options(2..=2, 10)
    };
    assert_eq!(
        found("send more money", subtracting),
        ["money - send = more"]
    );
}

#[test]
fn more_than_64_letters_are_told_apart() {
    let filler: Vec<String> = ('一'..)
        .take(62)
        .map(|letter| String::from(letter).repeat(12))
        .collect();
    let words = format!("send\n{}\nmore\nmoney", filler.join("\n"));
    let options = SearchOptions {
        total: Some("money".into()),
        ..options(2..=2, 10)
    };
    assert_eq!(found(&words, options), ["send + more = money"]);
}
