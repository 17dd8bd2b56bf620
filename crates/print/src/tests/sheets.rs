//! What a sheet says about each puzzle.

use std::collections::BTreeSet;

use serde_json::json;
use sumsmith_locales::InEnglish;
use sumsmith_model::{DivisionStyle, LeadingZeros};
use sumsmith_solve::Solve;

use super::{GRID, after, docx_part, pages_of, paragraphs, sheet, sheet_of, texts_on};
use crate::Document;

#[test]
fn a_docx_is_compressed_has_a_title_and_keeps_it_as_text() {
    let title = "<w:p> & \"Week 3\"";
    let sheet = sheet(&["SEND + MORE = MONEY"], json!({"title": title})).unwrap();
    assert_eq!(paragraphs(&sheet)[0], title);
    let properties = docx_part(&sheet, "docProps/core.xml");
    assert!(
        properties.contains("<dc:title>&lt;w:p&gt; &amp;")
            && properties.contains("<dc:language>en<")
    );
    assert!(sheet.docx().unwrap().len() * 4 < docx_part(&sheet, "word/document.xml").len());
}

#[test]
fn a_question_and_all_of_a_few_solutions_are_asked_for_and_answered() {
    let puzzles = [
        "ABA * CD = CDCD; find A + B",
        "TWO + TWO = FOUR",
        "ODD + ODD = EVEN; how many",
    ];
    assert!(sheet(&puzzles, json!({})).is_err());
    let all = paragraphs(&sheet(&puzzles, json!({"find_all": true})).unwrap());
    assert!(
        all.iter()
            .any(|paragraph| paragraph.starts_with("What is A + B?"))
    );
    assert!(all.contains(&"Find all 7 solutions.".into()));
    let key = after(&all, "Answers");
    assert!(
        key.contains("A + B = 1") && key.contains("Answer: 2"),
        "{key}"
    );
    for two in [734, 765, 836, 846, 867, 928, 938] {
        assert!(
            key.contains(&format!("{two} + {two} = {}", 2 * two)),
            "{key}"
        );
    }
}

#[test]
fn statements_stand_as_they_were_written() {
    let all = paragraphs(&sheet(&["3AA1 is divisible by 9"], json!({"worked": true})).unwrap());
    assert!(all.contains(&"3AA1 is divisible by 9".into()), "{all:?}");
    assert!(
        all.iter().all(|paragraph| !paragraph.contains('%')),
        "{all:?}"
    );
}

#[test]
fn a_system_is_set_as_equal_lines() {
    let all = paragraphs(&sheet(&["A + B = 9; A - B = 3"], json!({"no_answers": true})).unwrap());
    assert!(
        all.contains(&"A + B = 9".into()) && all.contains(&"A − B = 3".into()),
        "{all:?}"
    );
}

#[test]
fn letters_and_digits_share_a_baseline() {
    let pages = pages_of(&sheet(&["9A5 + 1 = 976"], json!({})).unwrap());
    let texts = texts_on(&pages[0]);
    let row = texts
        .windows(3)
        .find(|row| row.iter().map(|(text, _)| *text).eq(["9", "A", "5"]))
        .unwrap();
    assert!(
        row.iter().all(|(_, (_, level))| *level == row[0].1.1),
        "{row:?}"
    );
}

#[test]
fn a_division_keeps_the_layout_it_was_typed_in() {
    let places = |style| {
        let mut puzzle = sumsmith_read::parse("CDAE / AB = FB; - CEG = AAE; - AAE").unwrap();
        puzzle.division_style = style;
        let pages = pages_of(&sheet_of(&Document::of(vec![puzzle]), json!({})).unwrap());
        let place = |letter: &str| {
            texts_on(&pages[0])
                .into_iter()
                .find(|(text, _)| *text == letter)
                .unwrap()
                .1
        };
        // D is only in the dividend, F only in the quotient.
        let ((dividend_x, dividend_y), (quotient_x, quotient_y)) = (place("D"), place("F"));
        (
            quotient_x > dividend_x + 40.0,
            quotient_y.total_cmp(&dividend_y),
        )
    };
    assert_eq!(places(None), (false, std::cmp::Ordering::Less));
    assert_eq!(
        places(Some(DivisionStyle::Corner)),
        (true, std::cmp::Ordering::Greater)
    );
    assert_eq!(
        places(Some(DivisionStyle::Colon)),
        (true, std::cmp::Ordering::Equal)
    );
}

#[test]
fn a_hint_is_past_the_leading_carry_and_short_of_the_answer() {
    let puzzles = ["SEND + MORE = MONEY", "TWO + TWO = FOUR; maximize FOUR"];
    let hints = after(
        &paragraphs(&sheet(&puzzles, json!({"hints": true, "no_answers": true})).unwrap()),
        "Hints",
    );
    assert!(hints.contains("Once you have M = 1"), "{hints}");
    assert!(
        !hints.contains("just the carry") && !hints.contains("Y = 2") && !hints.contains("1876"),
        "{hints}"
    );
}

#[test]
fn versions_differ_and_are_worth_the_same() {
    let puzzles = ["AB + B = BA", "SEND + MORE = MONEY", "4□ + □7 = 82"];
    let sheet = sheet(&puzzles, json!({"versions": 3, "points": true})).unwrap();
    assert_eq!(
        sheet.svgs().unwrap().iter().collect::<BTreeSet<_>>().len(),
        9
    );
    let all = paragraphs(&sheet);
    // Each is worth its grade, and has a caption on its sheet and another in its key.
    let captions: Vec<&String> = all
        .iter()
        .filter(|paragraph| paragraph.contains(" point"))
        .collect();
    assert_eq!(captions, captions[..3].repeat(6));
    assert!(
        all.iter()
            .any(|paragraph| paragraph.starts_with("Answers") && paragraph.ends_with("Version C"))
    );
}

#[test]
fn one_more_version_changes_none_of_the_others() {
    let document = super::document(
        "```puzzle\nnew alphametic --theme animals --level easy -n 6 --seed 1\n```",
    )
    .unwrap();
    let pictures = |versions| {
        sheet_of(&document, json!({"versions": versions}))
            .unwrap()
            .svgs()
            .unwrap()
    };
    assert!(pictures(3).starts_with(&pictures(2)));
}

#[test]
fn points_must_match_the_puzzles() {
    let with_points =
        |typed: &str| sheet(&["AB + B = BA", "TO + GO = OUT"], json!({"points": typed}));
    assert!(
        paragraphs(&with_points("2,5").unwrap())
            .iter()
            .any(|paragraph| paragraph.contains("/ 7"))
    );
    assert!(
        with_points("2,5,1")
            .unwrap_err()
            .english()
            .contains("points for 3 puzzles")
    );
    assert!(
        with_points("two")
            .unwrap_err()
            .english()
            .contains("whole numbers")
    );
}

/// The rules are taken from the words on the sheet alone, and must leave each puzzle its key's solution and no other.
#[test]
fn every_puzzle_is_solved_under_the_rules_printed_above_and_beside_it() {
    let puzzles = [
        "TO + GO = OUT",
        "AB + BA = CC; A = 2; B = 2; shared-digits",
        "AB + AB = BA; leading-zeros any; shared-digits; base 5; A = 0",
        "AB + B = BA; base 7",
        "4□ + □7 = 82",
        GRID,
        "rules: precedence\n1+2x.=7\n+#+#+\n4+.x6=34\n+#+#+\n.+8x9=79\n12#15#18",
    ];
    let sheet = sheet(&puzzles, json!({"no_answers": true})).unwrap();
    let all = paragraphs(&sheet);
    let starts: Vec<usize> = (1..=puzzles.len())
        .map(|number| {
            all.iter()
                .position(|paragraph| paragraph.starts_with(&format!("{number}. ")))
                .unwrap()
        })
        .chain([all.len()])
        .collect();
    for (index, item) in sheet.versions[0].items.iter().enumerate() {
        let mut puzzle = item.puzzle().clone();
        let name = match (puzzle.has_letters(), puzzle.has_blanks()) {
            (true, _) => "Alphametics:",
            (_, true) => "Missing digits:",
            _ => "Sum grids:",
        };
        let above = all[..starts[0]]
            .iter()
            .filter(|paragraph| paragraph.starts_with(name));
        let printed: String = above
            .chain(&all[starts[index]..starts[index + 1]])
            .cloned()
            .collect();
        if let sumsmith_model::Layout::Grid(grid) = &mut puzzle.layout {
            grid.rules.precedence = printed.contains("before +");
            assert_ne!(
                grid.rules.precedence,
                printed.contains("left to right"),
                "{printed}"
            );
        } else {
            let base = printed
                .split_once("in base ")
                .map(|(_, rest)| rest[..1].parse().unwrap());
            puzzle.rules.base = base.unwrap_or(10);
            puzzle.rules.shared_digits = !printed.contains("is a different digit");
            puzzle.rules.leading_zeros = if printed.contains("No number starts with 0") {
                LeadingZeros::Single
            } else {
                LeadingZeros::Any
            };
        }
        let answer = puzzle.solve();
        assert!(
            answer.is_unique() && answer.solutions()[0].values() == item.solutions[0],
            "{printed}"
        );
    }
}
