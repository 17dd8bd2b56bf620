//! Proofs and sheets in every language say what the English says, with no English left in them.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Cursor};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use sumsmith::Locale;

/// Common in our English, and no word of any other language that we write.
const ENGLISH_WORDS: &str = "the and with that which must only each carry digit digits letter letters \
    number numbers row column answer answers puzzles than from leaves left sum times is even odd prime square";

/// A kind, and how many of it to make.
const MADE: [(&str, &str); 12] = [
    ("letters", "40"),
    ("missing-digits", "40"),
    ("grid", "20"),
    ("multiplication", "6"),
    ("division", "6"),
    ("cross-math", "15"),
    ("wall", "20"),
    ("magic-square", "15"),
    ("magic-triangle", "10"),
    ("pictures", "15"),
    ("missing-number", "10"),
    ("signs", "10"),
];

/// Blocks of puzzles, one for each kind, after those of the golden files.
static PUZZLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut lists = vec![include_str!("golden/puzzles.txt").to_owned()];
    for (kind, count) in MADE {
        lists.push(text_of(&["new", kind, "-n", count, "--seed", "1"], ""));
    }
    lists
});

fn run(arguments: &[&str], input: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    fs::write(&path, input).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_sumsmith"))
        .args(arguments)
        .stdin(fs::File::open(path).unwrap())
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{arguments:?}: {errors}");
    output.stdout
}

fn text_of(arguments: &[&str], input: &str) -> String {
    String::from_utf8(run(arguments, input)).unwrap()
}

fn translations() -> Vec<&'static str> {
    let mut codes: Vec<&str> = Locale::all().into_iter().map(Locale::code).collect();
    codes.retain(|&code| code != "en");
    assert!(codes.len() >= 5, "{codes:?}");
    codes
}

/// The value of each field with one of these names, at any depth.
fn add_texts(json: &Value, names: &[&str], texts: &mut Vec<String>) {
    match json {
        Value::Array(items) => {
            for item in items {
                add_texts(item, names, texts);
            }
        }
        Value::Object(fields) => {
            for (name, value) in fields {
                match value.as_str() {
                    Some(text) if names.contains(&name.as_str()) => texts.push(text.to_owned()),
                    _ => add_texts(value, names, texts),
                }
            }
        }
        _ => {}
    }
}

/// Every sentence of every proof.
fn sentences(language: &str) -> Vec<String> {
    let arguments = ["explain", "--batch", "--json", "--language", language];
    let mut sentences = Vec::new();
    for line in text_of(&arguments, &PUZZLES.join("\n\n")).lines() {
        let proof: Value = serde_json::from_str(line).unwrap();
        add_texts(&proof["steps"], &["text", "suppose"], &mut sentences);
        sentences.push(proof["closing"].as_str().unwrap().to_owned());
    }
    sentences
}

fn numbers_in(sentence: &str) -> BTreeSet<&str> {
    let pieces = sentence.split(|character: char| !character.is_ascii_digit());
    pieces.filter(|piece| !piece.is_empty()).collect()
}

fn english_in(text: &str) -> Vec<&str> {
    let is_english = |word: &&str| ENGLISH_WORDS.split(' ').any(|common| common == *word);
    let words = text.split(|character: char| !character.is_alphabetic());
    words.filter(is_english).collect()
}

fn assert_none(faults: &BTreeSet<String>) {
    let first_few: Vec<_> = faults.iter().take(30).collect();
    assert!(faults.is_empty(), "{} faults: {first_few:#?}", faults.len());
}

/// The prover's own tests hold the English of a step to its reason.
#[test]
fn each_step_of_a_proof_has_the_same_numbers_and_no_english() {
    let english = sentences("en");
    assert!(english.len() > 1000);
    let mut faults = BTreeSet::new();
    for language in translations() {
        let translated = sentences(language);
        assert_eq!(translated.len(), english.len(), "{language}");
        for (ours, theirs) in english.iter().zip(&translated) {
            if numbers_in(ours) != numbers_in(theirs) || !english_in(theirs).is_empty() {
                faults.insert(format!("{language}: {theirs} / {ours}"));
            }
        }
    }
    assert_none(&faults);
}

fn sheet_texts(language: &str) -> Vec<String> {
    let mut puzzles = Vec::new();
    for (kind, _) in MADE {
        puzzles.push(text_of(&["new", kind, "--seed", "2"], ""));
    }
    puzzles.push("3AA1 is divisible by 9; find A".to_owned());
    let flags = "print --format docx --worked --hints --points --language";
    let arguments: Vec<&str> = flags.split(' ').chain([language]).collect();
    let docx = Cursor::new(run(&arguments, &puzzles.join("\n\n")));
    let mut archive = zip::ZipArchive::new(docx).unwrap();
    let xml = io::read_to_string(archive.by_name("word/document.xml").unwrap()).unwrap();
    let mut texts = Vec::new();
    for element in xml.split('<') {
        if let Some((_, text)) = element.split_once('>') {
            texts.push(text.to_owned());
        }
    }
    texts
}

#[test]
fn a_sheet_and_its_key_have_no_english() {
    assert!(english_in(&sheet_texts("en").join(" ")).len() > 50);
    let mut faults = BTreeSet::new();
    for language in translations() {
        for text in sheet_texts(language) {
            if !english_in(&text).is_empty() {
                faults.insert(format!("{language}: {text}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_new_alphametic_has_the_words_of_its_language_unless_others_are_named() {
    let made = |options: &[&str]| {
        text_of(
            &[&["new", "alphametic", "--seed", "1"], options].concat(),
            "",
        )
    };
    for (language, theme) in [
        ("es", "es-common"),
        ("ru", "ru-common"),
        ("zh", "zh-phrases"),
    ] {
        assert_eq!(made(&["--language", language]), made(&["--theme", theme]));
    }
    assert_eq!(
        made(&["--language", "de", "--theme", "space"]),
        made(&["--theme", "space"])
    );
}
