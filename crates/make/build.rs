//! Lists the word lists in `data/themes`, so that a new theme or language needs no change to the code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=data/themes");
    // The paths are relative, so that the list stays right if the source is moved after a build.
    let root = Path::new("data/themes");
    let mut table = String::from("&[\n");
    for folder in sorted_entries(root)? {
        let language = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in sorted_entries(&folder)? {
            let topic = file.file_stem().unwrap_or_default().to_string_lossy();
            let name = if language == "en" {
                topic.into_owned()
            } else {
                format!("{language}-{topic}")
            };
            writeln!(
                table,
                "Theme {{ name: {name:?}, language: {language:?}, words: include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {file:?})) }},"
            )?;
        }
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("themes.rs"),
        table + "]",
    )?;
    Ok(())
}
