//! Batches: which lines are puzzles of their own.

use crate::ReadOptions;
use crate::batch::{blocks, entries};

/// The first line and the text of each entry, with `¶` for a line's end.
fn entries_of(text: &str) -> Vec<(usize, String)> {
    let text = text.replace('¶', "\n");
    let options = ReadOptions::default();
    entries(&text, &options)
        .map(|entry| (entry.line, entry.text.unwrap().trim().replace('\n', "¶")))
        .collect()
}

#[test]
fn a_heading_a_comment_or_a_footer_leaves_a_list_a_list() {
    for text in [
        "TO + GO = OUT¶I + BB = ILL¶Good luck!",
        "Monday's puzzles¶TO + GO = OUT¶I + BB = ILL",
        "TO + GO = OUT¶# a harder one¶I + BB = ILL",
        "## Week 3¶- TO + GO = OUT¶- I + BB = ILL",
        "- TO + GO = OUT¶¶- I + BB = ILL",
    ] {
        let texts: Vec<String> = entries_of(text).into_iter().map(|(_, text)| text).collect();
        assert_eq!(texts, ["TO + GO = OUT", "I + BB = ILL"], "{text}");
    }
}

#[test]
fn a_faulty_line_is_an_entry_of_its_own() {
    for faulty in [
        "SEND + MORE MONEY",
        "SEND + MORE =",
        "Only one vowel is odd.",
    ] {
        let lines: Vec<usize> = entries_of(&format!("TO + GO = OUT¶{faulty}¶I + BB = ILL"))
            .into_iter()
            .map(|(line, _)| line)
            .collect();
        assert_eq!(lines, [1, 2, 3], "{faulty}");
    }
}

#[test]
fn a_given_a_rule_or_a_question_ties_equations_together() {
    for tie in [
        "A = 3",
        "base 8",
        "find C",
        "What is C?",
        "No digit is zero.",
    ] {
        assert_eq!(
            entries_of(&format!("A + B = C¶C + A = D¶{tie}")).len(),
            1,
            "{tie}"
        );
    }
}

#[test]
fn a_board_keeps_the_bank_beneath_it() {
    let board = "? + 2 = ?¶+       +¶1 + ? = 4¶=       =¶4       9";
    let found = entries_of(&format!("{board}¶¶Numbers: 3 3 5¶¶TO + GO = OUT"));
    assert_eq!(
        found,
        [
            (1, format!("{board}¶¶Numbers: 3 3 5")),
            (9, "TO + GO = OUT".to_owned())
        ]
    );
}

#[test]
fn blocks_keep_a_system_whole() {
    let lines: Vec<usize> = blocks("A + B = C\nA < B\n\nD + E = F\nD < E\n")
        .iter()
        .map(|block| block.line)
        .collect();
    assert_eq!(lines, [1, 4]);
}
