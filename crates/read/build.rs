//! Lists the grammars, so that a language is one file in `grammar` and no change to the code.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=grammar");
    // The paths are relative, so that the list stays right if the source is moved after a build.
    let folder = Path::new("grammar");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "grammar")
            && !path.ends_with("common.grammar")
        {
            paths.push(path);
        }
    }
    paths.sort();
    let items: Vec<String> = paths
        .iter()
        .map(|path| format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {path:?}))"))
        .collect();
    let list = format!("&[{}]", items.join(", "));
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("grammars.rs"),
        list,
    )?)
}
