//! The worksheet that `sumsmith print` writes, for the page to download.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use super::make::MOST_PUZZLES;
use crate::puzzle::Puzzle;
use crate::read::Error;
use crate::render::sheet::{self, Contents, Paper, SheetOptions};
use crate::solve::Budget;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Key {
    #[default]
    Answers,
    Worked,
    None,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Options {
    title: Option<String>,
    paper: Paper,
    key: Key,
    large_print: bool,
}

pub(super) fn worksheet(texts: &[String], options: Options, budget: &Budget) -> Result<Value, Error> {
    if texts.len() > MOST_PUZZLES {
        return Err(Error::new(format!("the page prints at most {MOST_PUZZLES} puzzles at a time"))
            .with_help("`sumsmith print` takes any number"));
    }
    let puzzles: Vec<Puzzle> = texts.iter().map(|text| text.parse()).collect::<Result<_, _>>()?;
    let Options { title, paper, key, large_print } = options;
    let contents = if key == Key::None { Contents::Puzzles } else { Contents::Both };
    let options = SheetOptions {
        title,
        paper,
        large_print,
        contents,
        worked: key == Key::Worked,
        ..SheetOptions::default()
    };
    // The server reads no file on request, and so no system font.
    if let Some(glyph) = sheet::missing_glyphs(&puzzles, &options)?.first() {
        return Err(Error::new(format!("the built-in font has no “{glyph}”"))
            .with_help("use the browser's own Print, or `sumsmith print`, which can use other fonts"));
    }
    Ok(json!({ "pdf": STANDARD.encode(sheet::pdf(&puzzles, &options, budget)?) }))
}
