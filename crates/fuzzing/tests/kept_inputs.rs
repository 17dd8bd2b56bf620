//! The inputs under tests/fixtures/fuzz, seeds and past faults alike, as they are and spliced together.

use std::fs;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sumsmith_fuzzing::Reached;

type Target = fn(&[u8]) -> Reached;

const TARGETS: [(&str, Target); 9] = [
    ("lines", sumsmith_fuzzing::lines),
    ("layouts", sumsmith_fuzzing::layouts),
    ("pasted", sumsmith_fuzzing::pasted),
    ("grids", sumsmith_fuzzing::grids),
    ("boards", sumsmith_fuzzing::boards),
    ("words", sumsmith_fuzzing::words),
    ("permutations", sumsmith_fuzzing::permutations),
    ("saves", sumsmith_fuzzing::saves),
    ("requests", sumsmith_fuzzing::requests),
];
const MUTATIONS: u64 = 200;
/// The most characters that one splice takes or replaces.
const SPLICE_LENGTHS: [usize; 5] = [1, 1, 4, 30, 200];

fn inputs(target: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/fuzz");
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder.join(target)).unwrap() {
        inputs.push(fs::read(entry.unwrap().path()).unwrap());
    }
    inputs.sort();
    inputs
}

#[test]
fn kept_inputs_pass_and_some_of_each_kind_are_worked_to_the_end() {
    for (name, target) in TARGETS {
        let mut finished = 0;
        for input in inputs(name) {
            println!("{name}: {}", String::from_utf8_lossy(&input));
            if target(&input) == Reached::End {
                finished += 1;
            }
        }
        assert!(finished > 0, "no input of `{name}` was checked in full");
    }
}

fn spliced(seeds: &[Vec<char>], random: &mut ChaCha8Rng) -> String {
    let mut text = seeds.choose(random).unwrap().clone();
    for _ in 0..random.random_range(1..6) {
        let other = seeds.choose(random).unwrap();
        let most = *SPLICE_LENGTHS.choose(random).unwrap();
        let piece = &other[random.random_range(0..other.len())..];
        let piece = &piece[..piece.len().min(random.random_range(0..=most))];
        let start = random.random_range(0..=text.len());
        let end = text.len().min(start + random.random_range(0..=most));
        text.splice(start..end, piece.iter().copied());
    }
    text.into_iter().collect()
}

/// `MUTATIONS` in the environment asks for a longer run.
fn assert_splices_pass(folders: &[&str], target: Target) {
    let count = std::env::var("MUTATIONS").map_or(MUTATIONS, |count| count.parse().unwrap());
    let mut seeds: Vec<Vec<char>> = Vec::new();
    for input in folders.iter().flat_map(|folder| inputs(folder)) {
        seeds.push(String::from_utf8_lossy(&input).chars().collect());
    }
    let mut random = ChaCha8Rng::seed_from_u64(count);
    let mut faults = Vec::new();
    for _ in 0..count {
        let text = spliced(&seeds, &mut random);
        if std::panic::catch_unwind(|| target(text.as_bytes())).is_err() {
            faults.push(text);
        }
    }
    let first_few = &faults[..faults.len().min(5)];
    assert!(faults.is_empty(), "{} faults: {first_few:#?}", faults.len());
}

#[test]
fn spliced_problems_pass() {
    assert_splices_pass(&["pasted", "layouts", "words"], sumsmith_fuzzing::pasted);
}

#[test]
fn spliced_boards_pass() {
    assert_splices_pass(&["boards"], sumsmith_fuzzing::boards);
}

#[test]
fn spliced_word_lists_pass() {
    assert_splices_pass(&["words"], sumsmith_fuzzing::words);
}
