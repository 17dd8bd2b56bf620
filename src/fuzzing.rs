//! What each fuzz target does with its input. The inputs under tests/fixtures/fuzz, seeds and past
//! faults alike, also run as tests.

use std::ops::ControlFlow;
use std::time::Duration;

use serde_json::{Value, json};

use crate::error::{Error, as_option};
use crate::explain::{Conclusion, Failed};
use crate::export::{ExportOptions, Language, permute};
use crate::generate::{Search, SearchOptions};
use crate::puzzle::{Alphametic, Family, Position, Puzzle};
use crate::read::permute::Permutation;
use crate::read::{ReadOptions, batch, decode::decode};
use crate::render::explanation::{self, Style};
use crate::solve::{Budget, Flow};

fn brief() -> Budget {
    Budget::default().timeout(Duration::from_millis(20))
}

fn refused(error: &Error) {
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'), "{error:?}");
}

/// Solves, explains, draws and exports a puzzle, and holds the results against one another.
fn exercise(puzzle: &Puzzle) {
    let answer = puzzle.solve_within(&brief().solutions(300));
    for solution in answer.solutions().iter().take(2) {
        assert_ne!(puzzle.is_solved_by(solution.values()), Ok(false), "{puzzle}");
        crate::render::text::solution(solution, true);
        crate::api::json(solution);
    }
    if answer.stopped().is_some() {
        return;
    }
    if answer.count() == 0 {
        puzzle.plain_reason();
        puzzle.near_readings(&answer, &brief());
    }
    let explained = puzzle.explain_within(&brief());
    let is_asked = puzzle.question().is_some();
    let expected =
        [Conclusion::NoSolution, Conclusion::Solved, Conclusion::Several][answer.count().min(2) as usize];
    assert!(is_asked || [expected, Conclusion::Unfinished].contains(&explained.conclusion()), "{puzzle}");
    assert!(!matches!(explained.verify(&brief()), Err(Failed::Step(_))), "{puzzle}");
    explanation::text(&explained, Style { markdown: false, full: false, naming: as_option });
    let hint = puzzle.hint(&Position::default(), &brief());
    assert!(
        !matches!(puzzle.verify_hint(&Position::default(), hint, &brief()), Err(Failed::Step(_))),
        "{puzzle}"
    );
    for to in [Language::Minizinc, Language::Prolog] {
        let _ = puzzle.export(&ExportOptions { to, ..ExportOptions::default() }, &brief());
    }
}

fn read(bytes: &[u8], options: &ReadOptions) {
    Puzzle::read_bytes(bytes, options).map_or_else(|error| refused(&error), |puzzle| exercise(&puzzle));
}

/// One-line puzzles; the second line, if any, is a `--where` condition.
pub fn lines(bytes: &[u8]) {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    let conditions = lines.take(1).map(|line| String::from_utf8_lossy(line).into_owned()).collect();
    read(first, &ReadOptions { conditions, ..ReadOptions::default() });
}

/// Printed workings, alone and as a batch.
pub fn layouts(bytes: &[u8]) {
    let options = ReadOptions::default();
    read(bytes, &options);
    for entry in decode(bytes).iter().flat_map(|it| batch::entries(&it.text, &options)) {
        entry.read(&options).err().iter().for_each(refused);
    }
}

/// Problems in prose and markup.
pub fn pasted(bytes: &[u8]) {
    let Ok(puzzle) = Puzzle::read_bytes(bytes, &ReadOptions::default()).inspect_err(refused) else { return };
    assert!(
        puzzle.unread().iter().all(|text| !text.is_empty() && !text.contains(char::is_control)),
        "{puzzle:?}"
    );
    let check = puzzle.check(&brief());
    for solution in check.solutions() {
        assert_ne!(puzzle.is_solved_by(solution.values()), Ok(false), "{puzzle}");
        crate::render::text::solution(solution, true);
    }
    check.standing();
    // A small x reads back as a sign among capitals.
    let is_lettered =
        |it: &&Alphametic| it.workings.is_empty() && it.unknowns.iter().all(|it| !it.blank && it.name != "x");
    // In a word of two scripts, the one without spaces may read back as prose.
    let is_mixed = |text: &str| {
        let is_cased = |c: char| c.is_uppercase() || c.is_lowercase() || c.is_numeric();
        let is_uncased = |c: char| c.is_alphabetic() && !is_cased(c);
        text.split(' ').any(|word| word.contains(is_cased) && word.contains(is_uncased))
    };
    // Equations in letters are written back exactly, with all that their words and markup came to.
    let written = puzzle.alphametic().filter(is_lettered).map(ToString::to_string);
    // Minus signs in a row read back as a rule, and one after a `;` as a step of a working.
    if let Some(written) = written.filter(|it| !it.contains("--") && !it.contains("; -") && !is_mixed(it)) {
        let again = written.parse::<Puzzle>().unwrap_or_else(|error| panic!("{written}\n{error}"));
        assert_eq!((again.to_string(), again.unread), (written, Vec::new()));
    }
}

/// Grids and their single sums. What is written must be read back, strictly, as the same grid.
pub fn grids(bytes: &[u8]) {
    let strict = ReadOptions { strict: true, ..ReadOptions::default() };
    read(bytes, &strict);
    if let Ok(puzzle @ Puzzle { family: Family::Grid(_), .. }) =
        Puzzle::read_bytes(bytes, &ReadOptions::default())
    {
        assert_eq!(Puzzle::read(&puzzle.to_string(), &strict).map(|it| it.family), Ok(puzzle.family.clone()));
        exercise(&puzzle);
    }
    let _ = crate::read::read_sum(&String::from_utf8_lossy(bytes));
}

/// Word lists, through to a search whose puzzles must read back with one solution.
pub fn words(bytes: &[u8]) {
    let options = SearchOptions { addends: 2..=2 + bytes.len() % 2, ..SearchOptions::default() };
    let Ok(search) = decode(bytes).and_then(|it| Search::new(&it.text, options)).inspect_err(refused) else {
        return;
    };
    search.each(&brief(), |line| {
        assert_eq!(line.parse::<Puzzle>().map(|puzzle| puzzle.solve().is_unique()), Ok(true), "{line}");
        ControlFlow::Break(())
    });
}

/// The permutation language; what follows a `|` is a `--where` condition.
pub fn permutations(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut parts = text.split('|').map(str::to_owned);
    let source = parts.next().unwrap_or_default();
    if let Ok(source) = Permutation::read(&source, &parts.collect::<Vec<_>>()).inspect_err(refused) {
        let _ = (permute::compile(&source), permute::run(&source, &brief(), &mut |_| Flow::Continue(())));
    }
}

fn ask(request: &[u8]) -> Value {
    serde_json::from_str(&crate::api::respond(request, &brief())).expect("every reply is JSON")
}

/// Saved games and links: opened, then played on.
pub fn saves(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for field in ["text", "link"] {
        let game = ask(json!({ "ask": "open", field: text }).to_string().as_bytes())["game"].take();
        for question in ["play", "hint", "check"].into_iter().filter(|_| !game.is_null()) {
            ask(json!({ "ask": question, "game": game, "apply": true }).to_string().as_bytes());
        }
    }
}

/// Requests of the page.
pub fn requests(bytes: &[u8]) {
    ask(bytes);
}

#[cfg(test)]
#[test]
fn kept_inputs_pass() {
    type Target = fn(&[u8]);
    let targets: [(&str, Target); 8] = [
        ("lines", lines),
        ("layouts", layouts),
        ("pasted", pasted),
        ("grids", grids),
        ("words", words),
        ("permutations", permutations),
        ("saves", saves),
        ("requests", requests),
    ];
    for (name, target) in targets {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fuzz").join(name);
        let inputs: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(!inputs.is_empty(), "{name}");
        for path in inputs {
            println!("{}", path.display());
            target(&std::fs::read(path).unwrap());
        }
    }
}

/// Splices the kept problems and word lists into one another. `MUTATIONS` asks for a longer run.
#[cfg(test)]
#[test]
fn mutated_inputs_pass() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let count = std::env::var("MUTATIONS").map_or(500, |it| it.parse().unwrap());
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(count);
    let mut seeds: Vec<Vec<char>> = Vec::new();
    for name in ["pasted", "layouts", "words"] {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/fuzz").join(name);
        let texts =
            std::fs::read_dir(folder).unwrap().map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
        seeds.extend(texts.map(|bytes| String::from_utf8_lossy(&bytes).chars().collect()));
    }
    seeds.sort();
    let mut faults = Vec::new();
    for turn in 0..count {
        let mut chars = seeds.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..6) {
            let other = seeds.choose(&mut random).unwrap();
            let (at, from) = (random.random_range(0..=chars.len()), random.random_range(0..other.len()));
            let most = *[1, 1, 4, 30, 200].choose(&mut random).unwrap();
            let piece = other[from..].iter().take(random.random_range(0..=most)).copied();
            chars.splice(at..chars.len().min(at + random.random_range(0..=most)), piece);
        }
        let text: String = chars.into_iter().collect();
        let target = if turn % 10 == 0 { words } else { pasted };
        if std::panic::catch_unwind(|| target(text.as_bytes())).is_err() {
            faults.push(text);
        }
    }
    assert!(faults.is_empty(), "{} faults, as in {:#?}", faults.len(), &faults[..faults.len().min(5)]);
}
