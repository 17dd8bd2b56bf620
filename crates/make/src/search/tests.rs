//! The search against one that solves every choice of words.

use std::ops::{Range, RangeInclusive};
use sumsmith_solve::Solve;

use proptest::prelude::*;

use super::*;
use sumsmith_model::Op;
use sumsmith_prove::Level;
use sumsmith_solve::patterns::Patterns;
use sumsmith_testing::seeded;

fn query(addends: RangeInclusive<usize>, base: u8) -> SearchOptions {
    SearchOptions {
        addends,
        base,
        ..SearchOptions::default()
    }
}

fn search(list: &WordList, query: SearchOptions) -> Search {
    Search {
        index: Index::new(list.clone(), query).unwrap(),
        notes: Vec::new(),
    }
}

fn lines(search: &Search) -> Vec<String> {
    let mut lines = Vec::new();
    let stopped = search.each(&Budget::default(), |line| {
        lines.push(line.to_owned());
        ControlFlow::Continue(())
    });
    assert_eq!(stopped, None);
    lines.sort();
    lines
}

fn naive(list: &WordList, query: &SearchOptions) -> Vec<String> {
    let (count, mut lines) = (list.words.len(), Vec::new());
    let mut choices: Vec<Vec<usize>> = (0..count).map(|word| vec![word]).collect();
    while let Some(addends) = choices.pop() {
        let next = addends[addends.len() - 1] + usize::from(!query.repeats)..count;
        choices.extend(
            next.filter(|_| addends.len() < *query.addends.end())
                .map(|word| [&addends[..], &[word]].concat()),
        );
        for total in (0..count)
            .filter(|total| !addends.contains(total) && query.addends.contains(&addends.len()))
        {
            let text = |word: &usize| list.words[*word].spelling.as_str();
            let left = addends
                .iter()
                .map(text)
                .collect::<Vec<_>>()
                .join(&format!(" {} ", Op::from(query.operator).sign()));
            let line = format!(
                "{left} = {}{}",
                text(&total),
                if query.base == 10 {
                    String::new()
                } else {
                    format!("; base {}", query.base)
                }
            );
            let puzzle = sumsmith_read::parse(&line).unwrap();
            let included = query
                .include
                .iter()
                .all(|word| addends.iter().chain([&total]).any(|it| text(it) == word));
            if included
                && (!query.ideal || puzzle.names().len() == usize::from(query.base))
                && puzzle.only_solution(&Budget::default()).is_some()
            {
                lines.push(line);
            }
        }
    }
    lines.sort();
    lines
}

fn list(
    words: impl Strategy<Value = String>,
    count: Range<usize>,
) -> impl Strategy<Value = WordList> {
    prop::collection::vec(words, count).prop_map(|words| WordList::read(&words.join("\n")).unwrap())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_query_agrees_with_a_naive_search(
        list in list("[a-f]{1,4}", 5..8), base in 3..8u8, most in 2..5usize, switches in any::<[bool; 4]>(),
    ) {
        let operator = if switches[2] && switches[3] { Operator::Multiply } else { Operator::Add };
        let include = Vec::from_iter((switches[2] && !switches[3]).then(|| list.words[0].spelling.clone()));
        let query = SearchOptions { repeats: switches[0], ideal: switches[1] && switches[2], operator, include, ..query(2..=most, base) };
        prop_assert_eq!(lines(&search(&list, query.clone())), naive(&list, &query));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn pattern_tables_agree_with_a_naive_search(list in list("[a-d]{1,2}[a-k]{0,4}", 26..27), repeats in any::<bool>()) {
        let query = SearchOptions { repeats, ..query(2..=2, 10) };
        let expected = naive(&list, &query);
        prop_assert!(!expected.is_empty());
        for vectors in [false, true] {
            let mut search = search(&list, query.clone());
search.index.patterns = Some(Patterns::new(vectors));
            // Tables are made only for patterns that keep coming.
            for _ in 0..40 {
                prop_assert_eq!(&lines(&search), &expected);
            }
        }
    }

    #[test]
    fn shards_share_out_the_whole_search(list in list("[a-h]{2,5}", 20..21)) {
        let shard = |shard| lines(&search(&list, SearchOptions { shard, ..query(2..=3, 10) }));
        let mut all: Vec<_> = (1..=3).flat_map(|index| shard(Shard { index, of: 3 })).collect();
        all.sort();
        prop_assert!(!all.is_empty());
        prop_assert_eq!(all, shard(Shard { index: 1, of: 1 }));
    }
}

#[test]
fn each_level_keeps_just_the_puzzles_that_explaining_gives_it() {
    let list = WordList::read(
        "to go out odd send more money cross roads danger base ball games eat that apple",
    )
    .unwrap();
    let all = lines(&search(&list, query(2..=2, 10)));
    let levels: Vec<_> = all
        .iter()
        .map(|line| sumsmith_read::parse(&line).unwrap().explain().level())
        .collect();
    for level in Level::ALL {
        let expected: Vec<_> = all
            .iter()
            .zip(&levels)
            .filter(|it| *it.1 == level)
            .map(|it| it.0.clone())
            .collect();
        assert!(!expected.is_empty(), "{level}");
        assert_eq!(
            lines(&search(
                &list,
                SearchOptions {
                    level: Some(level),
                    ..query(2..=2, 10)
                }
            )),
            expected
        );
    }
}

#[test]
fn options_are_read_from_json_as_flags_are_typed() {
    let options =
        serde_json::from_str(r#"{"addends": "2..4", "operator": "-", "shard": "2/3", "base": 8}"#);
    let (operator, shard) = (Operator::Subtract, Shard { index: 2, of: 3 });
    assert_eq!(
        options.ok(),
        Some(SearchOptions {
            operator,
            shard,
            ..query(2..=4, 8)
        })
    );
}

#[test]
fn a_subtraction_is_an_addition_written_from_its_total() {
    let list = WordList::read("send more money").unwrap();
    assert_eq!(
        lines(&search(
            &list,
            SearchOptions {
                operator: Operator::Subtract,
                ..query(2..=2, 10)
            }
        )),
        ["money - send = more"]
    );
}

#[test]
fn more_than_64_letters_are_told_apart() {
    let filler: String = ('一'..)
        .take(62)
        .map(|letter| format!("{}\n", String::from(letter).repeat(12)))
        .collect();
    let list = WordList::read(&format!("send\n{filler}more\nmoney")).unwrap();
    let total = Some("money".into());
    assert_eq!(
        lines(&search(
            &list,
            SearchOptions {
                total,
                ..query(2..=2, 10)
            }
        )),
        ["send + more = money"]
    );
}
