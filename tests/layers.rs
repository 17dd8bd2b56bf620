//! The folders depend only downward, and only `cli` touches the outside world.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 10] =
    ["puzzle", "read", "solve", "explain", "generate", "game", "render", "export", "api", "cli"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn folders_use_only_those_before_them() {
    for (rank, folder) in FOLDERS.iter().enumerate() {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder));
        assert!(files.len() > 1, "{folder}");
        for file in files.iter().filter(|file| !file.iter().any(|part| part == "tests" || part == "tests.rs"))
        {
            let text = fs::read_to_string(file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let later = FOLDERS[rank + 1..].iter().map(|later| format!("crate::{later}"));
            let outside =
                ["std::fs", "std::thread", "std::process", "std::env", "eprintln!"].map(String::from);
            for barred in later.chain(outside.into_iter().filter(|_| *folder != "cli")) {
                assert!(!code.contains(&barred), "{} uses {barred}", file.display());
            }
        }
    }
}
