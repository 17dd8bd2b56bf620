//! The folders depend only downward, and only `cli` touches the outside world.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 12] = [
    "error", "puzzle", "read", "solve", "explain", "generate", "game", "render", "report", "export", "api",
    "cli",
];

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

/// The files of its own folder that a file names after `super::`.
fn siblings_used(file: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(file).unwrap();
    let paths = text.split("super::").skip(1).map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap(),
        None => rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap(),
    });
    let names = paths.flat_map(|path| path.split(',')).map(|name| name.trim());
    let sibling = |name: &str| Some(file.with_file_name(format!("{name}.rs"))).filter(|it| it.exists());
    names
        .map(|name| sibling(name).unwrap_or_else(|| panic!("{} uses {name} from its parent", file.display())))
        .collect()
}

/// The files of `read` that a file imports from. A folder counts as its `mod.rs`.
fn read_files_used(file: &Path, root: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let own = file.parent().unwrap();
    let parent = if file.ends_with("mod.rs") { own.parent().unwrap() } else { own };
    let mut used = Vec::new();
    for (prefix, folder) in [("use super::", parent), ("use crate::read::", root), ("\nmod ", own)] {
        for rest in code.split(prefix).skip(1) {
            let path = rest.split(';').next().unwrap();
            let names = path.strip_prefix('{').map_or(vec![path], |list| list.split(',').collect());
            for name in names.iter().map(|name| name.trim().split([':', '}']).next().unwrap()) {
                let places = [folder.join(format!("{name}.rs")), folder.join(name).join("mod.rs")];
                used.push(places.into_iter().find(|it| it.exists()).unwrap_or(folder.join("mod.rs")));
            }
        }
    }
    used
}

#[test]
fn the_stages_of_reading_use_one_another_in_no_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/read");
    let mut left = sources(&root);
    left.retain(|file| {
        !file.iter().any(|part| ["tests", "tests.rs", "permute"].iter().any(|it| part == *it))
    });
    while let Some(leaf) =
        left.iter().position(|file| read_files_used(file, &root).iter().all(|it| !left.contains(it)))
    {
        left.remove(leaf);
    }
    assert_eq!(left, Vec::<PathBuf>::new());
}

#[test]
fn the_files_of_generate_and_cli_use_one_another_in_no_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut left = [sources(&root.join("generate")), sources(&root.join("cli"))].concat();
    left.retain(|file| !file.iter().any(|part| ["mod.rs", "tests.rs", "tests"].iter().any(|it| part == *it)));
    while let Some(leaf) =
        left.iter().position(|file| siblings_used(file).iter().all(|it| !left.contains(it)))
    {
        left.remove(leaf);
    }
    assert_eq!(left, Vec::<PathBuf>::new());
}
