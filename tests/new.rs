//! `sumsmith new` as a script sees it.
#![cfg(feature = "cli")]

use std::process::{Command, Output};

fn sumsmith(arguments: &str, more: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sumsmith"))
        .args(arguments.split(' '))
        .args(more)
        .output()
        .unwrap()
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads_and_a_batch_reads_them() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzles.txt");
    let path = file.to_str().unwrap();
    for kind in [
        "grid --precedence",
        "alphametic --theme food --answer-phrase",
        "doubly-true --level easy",
        "multiplication --level easy",
        "division --keyword",
        "missing-digits --once",
        "letters --grade 1..6",
        "crossword",
        "root --base 8",
        "cross-math --bank --level easy",
        "wall --max 20",
        "magic-square --size 3",
        "magic-triangle --level easy",
        "pictures --level easy",
        "missing-number --no-carries",
        "signs --level easy",
    ] {
        let arguments = format!("new {kind} -n 6 --seed 5 --threads");
        assert!(
            sumsmith(&arguments, &["4", "-o", path]).status.success(),
            "{kind}"
        );
        assert_eq!(
            sumsmith(&arguments, &["1"]).stdout,
            std::fs::read(&file).unwrap(),
            "{kind}"
        );
        assert_eq!(
            sumsmith("solve --batch --count", &[path]).stdout,
            b"1\n".repeat(6),
            "{kind}"
        );
    }
}

#[test]
fn a_request_that_cannot_be_met_leaves_the_file_as_it_was() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "last week's puzzles").unwrap();
    let output = sumsmith(
        "new alphametic --words ab,cd,efghi --no-other-words -o",
        &[file.path().to_str().unwrap()],
    );
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        "last week's puzzles"
    );
}

#[test]
fn a_time_limit_keeps_what_was_made() {
    let output = sumsmith("new grid -n 100000000 --timeout 0.5 --json", &[]);
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("incomplete"));
    assert!(output.stdout.starts_with(b"{\"kind\":\"grid\"") && output.stdout.ends_with(b"}\n"));
}

#[test]
fn check_points_to_compose_whose_offers_a_batch_reads() {
    let points = |puzzle| {
        String::from_utf8_lossy(&sumsmith("check", &[puzzle]).stdout).contains("sumsmith compose")
    };
    assert!(points("TWO + TWO = FOUR") && points("CAT + DOG = HORSE") && !points("TO + GO = OUT"));
    let offers = String::from_utf8(sumsmith("compose -n 5", &["TWO + TWO = FOUR"]).stdout).unwrap();
    assert_eq!(
        sumsmith("solve --batch --count", &[&offers]).stdout,
        b"1\n".repeat(5)
    );
}
