//! How long a player waits for a new puzzle: `cargo bench --bench new`.
//!
//! Each time is that of a whole run of the program on one thread, start-up included. Each puzzle is
//! checked before its time counts.

use std::process::Command;
use std::time::{Duration, Instant};

use sumsmith::Puzzle;

const RUNS: usize = 140;
const TARGET: Duration = Duration::from_millis(150);
const KINDS: [&str; 8] = [
    "grid",
    "alphametic",
    "missing-digits",
    "letters",
    "multiplication",
    "division",
    "root",
    "crossword",
];
const THEMES: [&str; 14] = [
    "animals", "colours", "fantasy", "food", "home", "music", "nature", "ocean", "school",
    "science", "space", "sport", "travel", "weather",
];

fn time(kind: &[&str], level: &str, seed: usize) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumsmith"));
    command.arg("new").args(kind).args([
        "--level",
        level,
        "--threads",
        "1",
        "--seed",
        &seed.to_string(),
    ]);
    let start = Instant::now();
    let output = command.output().expect("the program runs");
    let time = start.elapsed();
    let puzzle =
        Puzzle::read_bytes(&output.stdout, &Default::default()).expect("it prints a puzzle");
    assert!(
        puzzle.solve().is_unique() && puzzle.explain().level().name() == level,
        "{puzzle}"
    );
    time
}

fn main() {
    println!("kind           level     median      95th   slowest   95th under {TARGET:?}");
    for kind in KINDS {
        for level in ["easy", "medium", "hard", "expert"] {
            let arguments = |seed: usize| match kind {
                "alphametic" => vec![kind, "--theme", THEMES[seed % THEMES.len()]],
                _ => vec![kind],
            };
            let mut times: Vec<_> = (0..RUNS)
                .map(|seed| time(&arguments(seed), level, seed))
                .collect();
            times.sort();
            let [median, high, slowest] = [RUNS / 2, RUNS * 95 / 100, RUNS - 1].map(|at| times[at]);
            let verdict = if high < TARGET { "yes" } else { "NO" };
            println!(
                "{kind:<14} {level:<6} {median:>9.1?} {high:>9.1?} {slowest:>9.1?}   {verdict}"
            );
        }
    }
}
