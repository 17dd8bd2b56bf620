//! Lists the language files for `include_str!`, so that a new language needs no change to any code.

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
    println!("cargo::rerun-if-changed=.");
    // The paths are relative, so that the list stays right if the source is moved after a build.
    let root = Path::new(".");
    // A browser fetches the one language that it needs, so only English is built in there.
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut list = String::from("&[\n");
    for folder in sorted_entries(root)? {
        if !folder.join("model.ftl").exists() {
            continue;
        }
        let language = folder.file_name().unwrap_or_default();
        if is_for_browser && language != "en" {
            writeln!(
                list,
                "File {{ language: {language:?}, topic: ALL_TOPICS, source: \"\" }},"
            )?;
            continue;
        }
        for file in sorted_entries(&folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                let topic = file.file_stem().unwrap_or_default();
                writeln!(
                    list,
                    "File {{ language: {language:?}, topic: {topic:?}, source: include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {file:?})) }},"
                )?;
            }
        }
    }
    list.push(']');
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("files.rs"), list)?;
    Ok(())
}
