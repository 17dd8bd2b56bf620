//! What a sheet can add for a class or a book, read back from its DOCX and its SVG.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::Value;
use sumsmith::{Budget, Puzzle, SheetOptions, Worksheet};

fn sheet(puzzles: &[&str], options: Value) -> Result<Worksheet, sumsmith::Error> {
    let puzzles: Vec<Puzzle> = puzzles.iter().map(|text| text.parse().unwrap()).collect();
    Worksheet::new(
        &puzzles,
        serde_json::from_value::<SheetOptions>(options).unwrap(),
        &Budget::default(),
    )
}

/// The nodes of one type, in the document's order.
fn nodes<'a>(tree: &'a Value, kind: &str) -> Vec<&'a Value> {
    match tree {
        Value::Object(node) if node.get("type").is_some_and(|it| it == kind) => vec![&node["data"]],
        Value::Object(node) => node.values().flat_map(|it| nodes(it, kind)).collect(),
        Value::Array(all) => all.iter().flat_map(|it| nodes(it, kind)).collect(),
        _ => Vec::new(),
    }
}

fn document(bytes: &[u8]) -> Value {
    serde_json::to_value(docx_rs::read_docx(bytes).unwrap().document).unwrap()
}

fn paragraphs(sheet: &Worksheet) -> Vec<String> {
    let text = |paragraph: &Value| {
        let runs = nodes(paragraph, "text")
            .into_iter()
            .map(|it| it["text"].as_str().unwrap());
        runs.collect::<String>().replace('\u{a0}', " ")
    };
    nodes(&document(&sheet.docx().unwrap()), "paragraph")
        .into_iter()
        .map(text)
        .collect()
}

/// What follows the heading that starts in this way.
fn after(paragraphs: &[String], heading: &str) -> String {
    paragraphs
        .iter()
        .skip_while(|it| !it.starts_with(heading))
        .cloned()
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn a_docx_has_real_tables_and_keeps_a_title_as_text() {
    let title = "<w:p> & \"Week 3\"";
    let sheet = sheet(
        &["SEND + MORE = MONEY"],
        serde_json::json!({"title": title}),
    )
    .unwrap();
    assert_eq!(paragraphs(&sheet)[0], title);
    let document = document(&sheet.docx().unwrap());
    let cells_with_e = |table: &&Value| {
        nodes(table, "text")
            .iter()
            .filter(|it| it["text"] == "E")
            .count()
    };
    assert!(
        nodes(&document, "table")
            .iter()
            .map(cells_with_e)
            .any(|count| count >= 3)
    );
}

#[test]
fn a_question_and_all_of_a_few_solutions_are_asked_for_and_answered() {
    let puzzles = ["ABA * CD = CDCD; find A + B", "TWO + TWO = FOUR"];
    assert!(sheet(&puzzles, serde_json::json!({})).is_err());
    let all = paragraphs(&sheet(&puzzles, serde_json::json!({"find_all": true})).unwrap());
    assert!(
        all.iter().any(|it| it.starts_with("What is A + B?"))
            && all.contains(&"Find all 7 solutions.".into())
    );
    let key = after(&all, "Answers");
    assert!(key.contains("A + B = 1"), "{key}");
    for two in [734, 765, 836, 846, 867, 928, 938] {
        assert!(
            key.contains(&format!("{two} + {two} = {}", 2 * two)),
            "{key}"
        );
    }
}

#[test]
fn a_hint_gives_the_first_idea_and_not_the_answer() {
    let puzzles = ["SEND + MORE = MONEY", "TWO + TWO = FOUR; maximize FOUR"];
    let all = paragraphs(
        &sheet(
            &puzzles,
            serde_json::json!({"hints": true, "no_answers": true}),
        )
        .unwrap(),
    );
    let hints = after(&all, "Hints");
    assert!(
        hints.contains("M = 1") && !hints.contains("S = 9") && !hints.contains("1876"),
        "{hints}"
    );
}

#[test]
fn versions_differ_and_are_worth_the_same() {
    let puzzles = ["AB + B = BA", "SEND + MORE = MONEY", "4□ + □7 = 82"];
    let sheet = sheet(&puzzles, serde_json::json!({"versions": 3, "points": true})).unwrap();
    assert_eq!(
        sheet.svgs().unwrap().iter().collect::<BTreeSet<_>>().len(),
        9
    );
    let all = paragraphs(&sheet);
    // Each is worth its grade, and has a caption on its sheet and another in its key.
    let captions: Vec<_> = all.iter().filter(|it| it.contains(" point")).collect();
    assert_eq!(captions, captions[..3].repeat(6));
    assert!(
        all.iter()
            .any(|it| it.starts_with("Answers") && it.ends_with("Version C")),
        "{all:?}"
    );
}

#[test]
fn points_must_match_the_puzzles() {
    let points = |typed: &str| {
        sheet(
            &["AB + B = BA", "TO + GO = OUT"],
            serde_json::json!({"points": typed}),
        )
    };
    assert!(
        paragraphs(&points("2,5").unwrap())
            .iter()
            .any(|it| it.contains("/ 7"))
    );
    assert!(
        points("2,5,1")
            .unwrap_err()
            .message()
            .contains("points for 3 puzzles")
    );
    assert!(
        points("two")
            .unwrap_err()
            .message()
            .contains("whole numbers")
    );
}

#[test]
fn a_folder_gets_one_svg_for_each_puzzle_and_each_answer() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "print",
        "AB + B = BA\nTO + GO = OUT",
        "-o",
        "art/",
        "--answers",
        "art/",
    ];
    let run = Command::new(env!("CARGO_BIN_EXE_sumsmith"))
        .current_dir(&folder)
        .args(arguments)
        .status();
    assert!(run.unwrap().success());
    let read = |name: &str| std::fs::read_to_string(folder.path().join("art").join(name)).unwrap();
    assert_eq!(
        std::fs::read_dir(folder.path().join("art"))
            .unwrap()
            .count(),
        4
    );
    assert!(read("puzzle-2.svg").contains(">G<") && !read("puzzle-1.svg").contains(">9<"));
    assert!(read("answer-1.svg").contains(">9<"));
}
