//! The commands of docs/projects.md, run as written.
#![cfg(all(feature = "cli", unix))]

use std::path::Path;
use std::process::Command;

use sumsmith_model::Puzzle;
use sumsmith_prove::Explain;
use sumsmith_read::ReadOptions;
use tempfile::TempDir;

/// The folder in which the shell blocks under this heading have been run, beside the examples.
fn built(heading: &str) -> TempDir {
    let section = include_str!("../docs/projects.md")
        .split("\n## ")
        .find(|section| section.starts_with(heading));
    let blocks = section
        .unwrap()
        .split("```")
        .filter_map(|block| block.strip_prefix("sh\n"));
    let programs = Path::new(env!("CARGO_BIN_EXE_sumsmith")).parent().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/examples");
    for name in ["handout.md", "book.md"] {
        std::fs::copy(examples.join(name), folder.path().join(name)).unwrap();
    }
    let output = Command::new("sh")
        .args(["-ec", &blocks.collect::<String>()])
        .env("PATH", format!("{}:{}", programs.display(), env!("PATH")))
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    folder
}

fn puzzles(folder: &TempDir, name: &str) -> Vec<Puzzle> {
    let text = std::fs::read_to_string(folder.path().join(name)).unwrap();
    sumsmith_solve::many::read_all(&text, &ReadOptions::default()).unwrap()
}

fn pages(folder: &TempDir, name: &str) -> usize {
    let pdf =
        String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap()).replace(' ', "");
    pdf.matches("/Type/Page").count() - pdf.matches("/Type/Pages").count()
}

#[test]
fn the_unit_rises_from_grade_one() {
    let folder = built("A three-week unit");
    let grades = |name| {
        puzzles(&folder, name)
            .iter()
            .map(|puzzle| puzzle.explain().grade())
            .collect::<Vec<_>>()
    };
    assert_eq!(grades("week1.txt"), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3]);
    assert_eq!(
        [
            grades("week2.txt").len(),
            grades("week3.txt").len(),
            grades("test.txt").len()
        ],
        [12, 8, 4]
    );
    for name in ["week1.pdf", "week2.pdf", "week2-key.pdf", "week3.pdf"] {
        assert!((1..=6).contains(&pages(&folder, name)), "{name}");
    }
    assert!(
        std::fs::read(folder.path().join("test.docx"))
            .unwrap()
            .starts_with(b"PK")
    );
}

#[test]
fn the_handout_comes_from_one_file() {
    let folder = built("A coach's handout");
    assert!((2..=4).contains(&pages(&folder, "handout.pdf")));
    assert!((2..=6).contains(&pages(&folder, "key.pdf")));
}

#[test]
fn the_book_has_a_hundred_puzzles() {
    let folder = built("A book of 100 puzzles");
    assert!((60..200).contains(&pages(&folder, "book.pdf")));
    assert_eq!(
        std::fs::read_dir(folder.path().join("pictures"))
            .unwrap()
            .count(),
        200
    );
}
