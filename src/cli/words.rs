//! Loads a word list, and says what was left out of it.

use std::path::Path;

use super::failure::{Failure, note};
use super::input::Input;
use crate::puzzle::limits::LIST_BYTES;
use crate::read::decode::decode;
use crate::read::words::{WordList, too_long};
use crate::render::text::grouped;

/// Skipped entries named on standard error.
const SHOWN: usize = 20;

/// The list in a file, on standard input (`-` or `None`), or typed in the file's place.
pub(super) fn load(argument: Option<&str>) -> Result<WordList, Failure> {
    let mut input = match argument {
        Some(typed) if is_typed_list(typed) => Input::typed(typed),
        Some(path) if path != "-" => Input::file(Path::new(path))?,
        _ => Input::open(None)?,
    };
    // UTF-16 takes twice the bytes; the reader holds the text itself to the limit.
    let bytes = input.bytes(2 * LIST_BYTES + 2, too_long())?;
    let list = decode(&bytes).and_then(|text| WordList::read(&text)).map_err(|error| input.blame(error))?;
    let entries =
        |count: usize| format!("{} entr{}", grouped(count as u64), if count == 1 { "y" } else { "ies" });
    if list.skipped_count > 0 {
        note(&format!("skipped {} of the word list:", entries(list.skipped_count)));
    }
    for skipped in list.skipped.iter().take(SHOWN) {
        note(&format!("  line {}: `{}`: {}", skipped.line, skipped.entry, skipped.reason));
    }
    if list.skipped_count > SHOWN {
        note(&format!("  and {} more", grouped((list.skipped_count - SHOWN) as u64)));
    }
    if list.duplicates > 0 {
        note(&format!("left out {} that repeated an earlier word", entries(list.duplicates)));
    }
    Ok(list)
}

fn is_typed_list(argument: &str) -> bool {
    argument.contains([',', ';', ' ', '\n'])
        && !argument.contains(['/', '\\', '.'])
        && !Path::new(argument).exists()
}
