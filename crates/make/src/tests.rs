//! What is made is checked by the solver and by `explain`, from its text.

use sumsmith_prove::Explain;
use sumsmith_solve::Solve;
mod kinds;
mod runs;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::*;
use sumsmith_model::Error;
use sumsmith_model::{Family, GridRules, Operator, Puzzle, SetsFigure};
use sumsmith_prove::Level;
use sumsmith_read::{ReadOptions, batch};
use sumsmith_solve::Budget;

/// Reads the puzzle back from its text, and solves and grades it again.
fn check(made: &Made) {
    let text = made.puzzle.to_string();
    let entries: Vec<_> = batch::entries(&text, &ReadOptions::default()).collect();
    assert_eq!(entries.len(), 1, "{text}");
    let puzzle = entries[0].read(&ReadOptions::default()).unwrap();
    let (answer, proof) = (puzzle.solve(), puzzle.explain());
    assert!(
        answer.is_fair() && answer.solutions()[0].values() == made.solution,
        "{text}"
    );
    assert!(
        proof.is_fair() && (answer.is_unique() || puzzle.asked_value().is_some()),
        "{text}"
    );
    assert_eq!(
        (proof.level(), proof.grade(), proof.score()),
        (made.level, made.grade, made.score),
        "{text}"
    );
}

/// So many puzzles of a recipe in JSON, and the notes on the run.
fn run_of(recipe: &serde_json::Value, count: u64, threads: usize) -> (Vec<Made>, Vec<String>) {
    let (maker, mut all) = (
        Maker::new(serde_json::from_value(recipe.clone()).unwrap(), 1924).unwrap(),
        Vec::new(),
    );
    let notes = maker.several(count, &Budget::default().threads(threads), |made| {
        all.push(made);
        ControlFlow::Continue(())
    });
    let notes = notes.unwrap_or_else(|error| panic!("{recipe}: {error}"));
    assert_eq!(all.len() as u64, count);
    (all, notes)
}

fn several(recipe: serde_json::Value, count: u64) -> Vec<Made> {
    let all = run_of(&recipe, count, 1).0;
    all.iter().for_each(check);
    all
}

fn texts(recipe: serde_json::Value, count: u64) -> Vec<String> {
    several(recipe, count)
        .iter()
        .map(|it| it.puzzle.to_string())
        .collect()
}

/// Up to `count` puzzles, each checked, and the error that ended the run early.
fn run(kind: Kind, level: Option<Level>, count: usize) -> (Vec<Made>, Option<Error>) {
    let mut all = Vec::new();
    let ending = Maker::new(
        Recipe {
            level,
            ..Recipe::new(kind)
        },
        1924,
    )
    .unwrap()
    .each(&Budget::default(), |made| {
        check(&made);
        assert!(
            level.is_none_or(|level| level == made.level),
            "{}",
            made.puzzle
        );
        all.push(made);
        if all.len() < count {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!(
        all.iter()
            .map(|made| made.puzzle.to_string())
            .collect::<BTreeSet<_>>()
            .len(),
        all.len()
    );
    (all, ending.err())
}

fn own(words: &str) -> Kind {
    Kind::Alphametic(WordOptions {
        words: Some(words.into()),
        no_other_words: true,
        ..WordOptions::default()
    })
}

fn made(kind: Kind, level: Option<Level>, count: usize) -> Vec<Made> {
    let (all, error) = run(kind.clone(), level, count);
    assert_eq!(error, None, "{level:?}");
    all
}

fn theme(name: &str) -> WordOptions {
    WordOptions {
        theme: Some(name.into()),
        ..WordOptions::default()
    }
}

fn text(request: WordOptions) -> String {
    made(Kind::Alphametic(request), None, 1)[0]
        .puzzle
        .to_string()
}

#[test]
fn every_theme_gives_every_level_from_words_alone() {
    for name in themes::names() {
        assert_eq!(
            themes::words(name).map(|list| list.skipped_count + list.duplicates),
            Ok(0),
            "{name}"
        );
        for level in Level::ALL {
            let puzzle = made(Kind::Alphametic(theme(name)), Some(level), 1)
                .remove(0)
                .puzzle;
            assert!(!puzzle.to_string().contains(';'), "{puzzle}");
        }
    }
}

#[test]
fn grids_and_workings_come_at_every_level() {
    let working = |kind: fn(WorkingOptions) -> Kind, keyword: Option<&str>| {
        kind(WorkingOptions {
            keyword: keyword.map(Into::into),
            ..WorkingOptions::default()
        })
    };
    for level in Level::ALL.map(Some) {
        made(Kind::Grid(GridOptions::default()), level, 5);
        made(
            Kind::Grid(GridOptions {
                size: 4,
                ..GridOptions::default()
            }),
            level,
            1,
        );
        made(working(Kind::Multiplication, None), level, 1);
        made(working(Kind::Division, None), level, 1);
    }
    made(
        Kind::Grid(GridOptions {
            size: 5,
            ..GridOptions::default()
        }),
        Some(Level::Easy),
        1,
    );
    for calculation in [Kind::Multiplication, Kind::Division] {
        for Made {
            puzzle, solution, ..
        } in made(working(calculation, Some("Black horse")), None, 3)
        {
            let Family::Alphametic(it) = puzzle.family() else {
                panic!("{puzzle}")
            };
            assert_eq!(it.spell(&it.phrase[0], &solution), "BLACKHORSE");
        }
    }
}

#[test]
fn a_grid_keeps_to_its_sets_givens_operators_and_rules() {
    let rules = GridRules {
        precedence: true,
        no_negatives: true,
        fractions: false,
    };
    let young = GridOptions {
        givens: Some(2),
        operators: vec![Operator::Add, Operator::Subtract],
        rules,
        ..GridOptions::default()
    };
    let steered = (4..=40).step_by(4).map(|sets| GridOptions {
        sets: Some(SetsFigure {
            hundredths: 100 * sets,
        }),
        ..GridOptions::default()
    });
    for request in steered.chain([young]) {
        for Made { puzzle, .. } in made(Kind::Grid(request.clone()), None, 2) {
            let Family::Grid(grid) = puzzle.family() else {
                panic!("{puzzle}")
            };
            assert!(
                request.sets.is_none_or(|sets| grid
                    .sets_figure()
                    .hundredths
                    .abs_diff(sets.hundredths)
                    <= 50),
                "{puzzle}"
            );
            assert_eq!(
                (grid.givens.iter().flatten().count(), grid.rules),
                (request.givens.unwrap_or(0), request.rules)
            );
            assert!(
                grid.sums
                    .iter()
                    .flat_map(|sum| &sum.ops)
                    .all(|op| request.operators.contains(op)),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn named_words_operators_and_bases_are_kept() {
    let named = || WordOptions {
        total: Some("Rosa".into()),
        include: vec!["tom".into()],
        ..theme("common")
    };
    for (operator, sign) in [(Operator::Add, " + "), (Operator::Subtract, " - ")] {
        let text = text(WordOptions {
            operator,
            addends: Some(3..=3),
            ..named()
        });
        assert!(
            text.contains("= ROSA") && text.contains("TOM ") && text.matches(sign).count() == 2,
            "{text}"
        );
    }
    assert!(
        text(WordOptions {
            operator: Operator::Multiply,
            ..theme("food")
        })
        .contains(" * ")
    );
    assert!(
        text(WordOptions {
            base: 12,
            ..theme("space")
        })
        .ends_with("; base 12")
    );
}

#[test]
fn an_answer_phrase_decodes_to_another_word() {
    let known: Vec<_> = ["animals", "common"]
        .iter()
        .flat_map(|name| themes::words(name).unwrap().words)
        .map(|it| it.spelling.to_uppercase())
        .collect();
    for Made {
        puzzle, solution, ..
    } in made(
        Kind::Alphametic(WordOptions {
            answer_phrase: Some(String::new()),
            ..theme("animals")
        }),
        None,
        5,
    ) {
        let Family::Alphametic(it) = puzzle.family() else {
            panic!("{puzzle}")
        };
        let word = it.spell(&it.phrase[0], &solution);
        assert!(
            known.contains(&word) && !puzzle.to_string().contains(&word),
            "{puzzle}: {word}"
        );
    }
}

#[test]
fn a_short_list_alone_gives_what_it_has_and_then_says_so() {
    let (all, error) = run(own("send more money"), None, 20);
    assert_eq!(all[0].puzzle.to_string(), "SEND + MORE = MONEY");
    assert!(
        error
            .unwrap()
            .message()
            .contains(&format!("only {} ", all.len()))
    );
    let error = run(own("send more money"), Some(Level::Expert), 1)
        .1
        .unwrap();
    assert!(
        error.help().unwrap().contains("give easy, medium"),
        "{error}"
    );
}

#[test]
fn no_fewer_letters_revealed_would_make_it_easy() {
    let text = made(own("cross roads danger"), Some(Level::Easy), 1)[0]
        .puzzle
        .to_string();
    let bare = sumsmith_read::parse(&text.split(';').next().unwrap()).unwrap();
    let (givens, names, answer) = (
        text.matches(';').count() as u32,
        bare.unknowns(),
        bare.solve(),
    );
    assert!(givens > 0, "{text}");
    for chosen in (0..1u32 << names.len()).filter(|chosen| chosen.count_ones() < givens) {
        let given = |at: usize| format!("; {} = {}", names[at], answer.solutions()[0].values()[at]);
        let givens: String = (0..names.len())
            .filter(|at| chosen >> at & 1 == 1)
            .map(given)
            .collect();
        assert_ne!(
            sumsmith_read::parse(&format!("{bare}{givens}"))
                .unwrap()
                .explain()
                .level(),
            Level::Easy,
            "{givens}"
        );
    }
}

#[test]
fn doubly_true_sums_are_true_in_words_in_every_language() {
    let table = include_str!("../data/numbers/names.tsv");
    assert!(languages().count() >= 15);
    for (code, _) in languages() {
        let row = table
            .lines()
            .find(|row| row.starts_with(&format!("{code}\t")))
            .unwrap();
        let value = |name: &str| {
            let mut pairs = row
                .split(['\t', ' '])
                .filter_map(|pair| pair.split_once('='));
            pairs
                .find(|pair| pair.1 == name)
                .unwrap()
                .0
                .parse::<u32>()
                .unwrap()
        };
        let request = NumberOptions {
            language: code.into(),
            addends: None,
            base: 10,
        };
        let text = made(Kind::DoublyTrue(request), None, 1)[0]
            .puzzle
            .to_string();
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
    let table = include_str!("../data/numbers/names.tsv");
    for name in [" 16=ȘAISPREZECE ", " 60=ȘAIZECI ", " 90=ΕΝΕΝΗΝΤΑ "] {
        assert!(table.contains(name), "{name}");
    }
    for (_, name) in table
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
    {
        assert!(name.chars().all(char::is_uppercase), "{name}");
    }
}
