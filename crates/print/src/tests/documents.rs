//! Markdown with puzzles in it.

use serde_json::json;
use sumsmith_locales::InEnglish;

use super::{after, document, paragraphs, sheet_of};
use crate::Document;

const HANDOUT: &str = "\
---
title: \"Week 3\"
author: Ada
---
Read *slowly*. See [the archive](https://example.org/old).

# Sums

```instructions
Find the hidden digits.
```

~~~puzzle
TO + GO = OUT
I + BB = ILL
~~~

Both are from an old magazine whose name is far too long to be cut off at forty characters.

# Problems

```puzzle
The four-digit number 3AA1 is divisible by 9.
What is A?
```
";

#[test]
fn prose_credits_and_a_problems_sentences_stay_as_written() {
    assert!(Document::is_document(HANDOUT) && !Document::is_document("TO + GO = OUT\n```\npuzzle"));
    let all = paragraphs(&sheet_of(&document(HANDOUT).unwrap(), json!({"hints": true})).unwrap());
    assert_eq!(all[..2], ["Week 3", "Ada"]);
    for written in [
        "Read slowly. See the archive (https://example.org/old).",
        "Find the hidden digits.",
        "Both are from an old magazine whose name is far too long to be cut off at forty characters.",
        "The four-digit number 3AA1 is divisible by 9.",
        "What is A?",
    ] {
        assert!(all.contains(&written.into()), "{written} in {all:?}");
    }
    // Only the section with no instructions of its own has the usual ones.
    let usual = all.concat().matches("Each letter is a different").count();
    assert_eq!(usual, 1, "{all:?}");
    // Each heading stands over its puzzles, its hints and its answers.
    assert_eq!(
        all.iter()
            .filter(|&paragraph| paragraph == "Problems")
            .count(),
        3
    );
    assert!(after(&all, "Answers").contains("A = 7"));
}

#[test]
fn a_fence_can_hold_the_arguments_of_new() {
    let text = "```puzzle\nsumsmith new letters --operator - --base=8 --no-digits -n 3 --seed 1\nnew grid --operators \"+-\" --seed 2\n```";
    let puzzles: Vec<String> = document(text)
        .unwrap()
        .puzzles()
        .map(ToString::to_string)
        .collect();
    assert_eq!(puzzles.len(), 4);
    assert!(
        puzzles[..3]
            .iter()
            .all(|puzzle| puzzle.contains(" - ") && puzzle.ends_with("base 8")),
        "{puzzles:?}"
    );
    assert!(
        document(text)
            .unwrap()
            .puzzles()
            .map(ToString::to_string)
            .eq(puzzles)
    );
}

#[test]
fn a_fault_is_placed_in_the_whole_file() {
    for (fence, cause) in [
        ("TO + = OUT", "line 4"),
        ("new letters -n 3", "needs a `--seed`"),
        (
            "new letters --colour red --seed 1",
            "unknown field `colour`",
        ),
        ("new letters --seed x", "whole number"),
        ("new letters -n 99999 --seed 1", "at most 10,000"),
        (
            "new alphametic --words list.txt --seed 1",
            "not the name of a file",
        ),
        ("new sudoku --seed 1", "unknown variant"),
    ] {
        let error = document(&format!("# Title\n\n```puzzle\n{fence}\n```"))
            .unwrap_err()
            .english();
        assert!(
            error.starts_with("line 4") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn sorting_moves_no_puzzle_past_a_heading() {
    let text = "# One\n```puzzle\nSEND + MORE = MONEY\nTO + GO = OUT\n```\n# Two\n```puzzle\nI + BB = ILL\n```";
    let sheet = sheet_of(&document(text).unwrap(), json!({"sort": "level"})).unwrap();
    let order: Vec<String> = sheet.versions[0]
        .items
        .iter()
        .map(|item| item.puzzle().to_string())
        .collect();
    assert_eq!(
        order,
        ["TO + GO = OUT", "SEND + MORE = MONEY", "I + BB = ILL"]
    );
}
