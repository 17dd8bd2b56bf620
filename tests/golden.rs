//! The solutions and proofs of a few puzzles of every kind, frozen so that any change to them is seen.
//! After a deliberate change, `GOLDEN=overwrite cargo test --test golden` rewrites the files.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;
use std::process::Command;

fn hold_to(file: &str, arguments: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let output = Command::new(env!("CARGO_BIN_EXE_sumsmith"))
        .args(arguments)
        .arg(folder.join("puzzles.txt"))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(0));
    let printed = String::from_utf8(output.stdout).unwrap();
    if std::env::var_os("GOLDEN").is_some() {
        fs::write(folder.join(file), &printed).unwrap();
    }
    let frozen = fs::read_to_string(folder.join(file)).unwrap();
    for (index, (now, before)) in printed.lines().zip(frozen.lines()).enumerate() {
        assert_eq!(now, before, "line {} of {file}", index + 1);
    }
    assert_eq!(printed.lines().count(), frozen.lines().count(), "{file}");
}

#[test]
fn solutions_are_as_frozen() {
    hold_to("solutions.txt", &["solve", "--batch", "--limit", "3"]);
}

#[test]
fn proofs_are_as_frozen() {
    hold_to("proofs.txt", &["explain", "--batch", "--full"]);
}
