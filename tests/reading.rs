//! The puzzles that docs/reading.md shows, and the options that say how one was read.
#![cfg(feature = "cli")]

use std::process::Command;

use serde_json::{Value, json};

fn objects(arguments: &[&str]) -> Vec<Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_sumsmith"))
        .args(arguments)
        .arg("--json")
        .output()
        .unwrap();
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_puzzle_in_the_docs_has_one_solution() {
    let page = include_str!("../docs/reading.md").replace('\r', "");
    let blocks: Vec<_> = page
        .split("```puzzles\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let answers = objects(&["check", "--batch", block]);
        let expected = if block.contains("\n\n") || block.contains("\n ") {
            block.split("\n\n").count()
        } else {
            block.lines().count()
        };
        assert_eq!(answers.len(), expected, "{block}");
        assert!(
            answers
                .iter()
                .all(|answer| answer["unique"] == true && answer["notes"].is_null()),
            "{block}\n{answers:?}"
        );
    }
}

#[test]
fn keys_come_in_four_orders() {
    for (order, key) in [
        ("0-9", "OMY??ENDRS"),
        ("1-0", "MY??ENDRSO"),
        ("9-0", "SRDNE??YMO"),
        ("0-1", "OSRDNE??YM"),
    ] {
        assert_eq!(
            objects(&["solve", "SEND + MORE = MONEY", "--key", order])[0]["solutions"][0]["key"],
            key
        );
    }
}

#[test]
fn json_holds_the_reading_and_the_near_readings() {
    for command in ["solve", "check"] {
        let answer = &objects(&[command, "MONEY\nMORE\n-----\nSEND", "--show-reading"])[0];
        assert_eq!(answer["reading"], json!(["MONEY + MORE = SEND"]));
        assert_eq!(
            answer["near"],
            json!([{ "reading": "as a subtraction", "option": null, "count": 1, "complete": true }])
        );
        assert!(answer["notes"][0].as_str().unwrap().contains("no sign"));
    }
}

fn status(arguments: &[&str]) -> Option<i32> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_sumsmith"));
    program.args(arguments).output().unwrap().status.code()
}

#[test]
fn every_command_refuses_unread_text_unless_it_is_skipped() {
    let text = "ABA × CD = CDCD. No vowel is lucky. What is A + B?";
    for command in [
        &["solve"][..],
        &["check"],
        &["explain"],
        &["export", "--to", "prolog"],
    ] {
        assert_eq!(status(&[command, &[text]].concat()), Some(2), "{command:?}");
        assert_eq!(
            status(&[command, &[text, "--skip-unread"]].concat()),
            Some(0),
            "{command:?}"
        );
    }
    let answer = &objects(&["solve", text, "--skip-unread"])[0];
    assert_eq!(
        (&answer["count"], &answer["answer"]),
        (&json!(56), &json!("1"))
    );
    assert_eq!(answer["unread"], json!(["No vowel is lucky."]));
}

#[test]
fn the_only_solution_is_given_if_the_unread_text_can_change_nothing() {
    let answer = &objects(&["solve", "TO + GO = OUT. My uncle sent it."])[0];
    assert_eq!(
        (&answer["count"], &answer["unread"]),
        (&json!(1), &json!(["My uncle sent it."]))
    );
    assert_eq!(
        status(&["solve", "TO + GO = OUT. My uncle worked in another base."]),
        Some(2)
    );
    assert!(
        objects(&["solve", "TO + GO = OUT"])[0]
            .get("unread")
            .is_none()
    );
}

#[test]
fn a_file_in_another_encoding_must_be_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kot.txt");
    // КОТ + КТО = ТОК in Windows-1251.
    std::fs::write(&file, b"\xca\xce\xd2 + \xca\xd2\xce = \xd2\xce\xca\n").unwrap();
    for command in [&["solve"][..], &["solve", "--batch"]] {
        let arguments = [command, &[file.to_str().unwrap()]].concat();
        assert_eq!(status(&arguments), Some(2));
        let answer = &objects(&[&arguments[..], &["--encoding", "windows-1251"]].concat())[0];
        assert_eq!(
            answer["solutions"][0]["letters"],
            json!({ "К": 4, "О": 5, "Т": 9 })
        );
    }
}

#[test]
fn one_answer_is_fair_however_many_solutions_give_it() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("sheet.pdf");
    for (asked, check, print) in [("A + B", 0, 0), ("C", 1, 2)] {
        let puzzle = ["ABA * CD = CDCD", "--ask", asked];
        assert_eq!(status(&[&["check"], &puzzle[..]].concat()), Some(check));
        assert_eq!(
            status(&[&["print", "-o", sheet.to_str().unwrap()], &puzzle[..]].concat()),
            Some(print)
        );
    }
}

#[test]
fn every_strategy_keeps_blanks_apart_and_works_out_factorials() {
    for strategy in ["brute", "column"] {
        let count =
            |text: &str| objects(&["solve", text, "--strategy", strategy])[0]["count"].clone();
        assert_eq!(count("□ + □ = □; blank-digits 1-5; distinct-blanks"), 8);
        assert_eq!(count("ABC = A! + B! + C!"), 1);
    }
}
