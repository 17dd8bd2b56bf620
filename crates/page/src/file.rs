//! A file that the user has picked, as text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use sumsmith_game::Save;
use sumsmith_model::{ErrorKind, message};
use sumsmith_read::{ReadOptions, batch, decode};

use crate::context::Context;
use crate::make::MOST_PUZZLES;
use crate::refusal::{Failure, Remedy};

/// How PNG, JPEG and GIF files start.
const PICTURES: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];

#[derive(Deserialize)]
pub(crate) struct File {
    base64: String,
    encoding: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FileText {
    text: String,
    /// The puzzles of a list, or the one of a saved game. Any other file has none.
    puzzles: Vec<String>,
}

fn is_picture(bytes: &[u8]) -> bool {
    PICTURES.iter().any(|start| bytes.starts_with(start))
        || matches!(
            bytes.get(4..12),
            Some([b'f', b't', b'y', b'p', ..] | [.., b'W', b'E', b'B', b'P'])
        )
}

pub(crate) fn decode(file: File, context: &Context) -> Result<FileText, Failure> {
    let bytes = STANDARD
        .decode(file.base64)
        .map_err(|_| ErrorKind::Input.because(message!("page-file-not-whole")))?;
    if is_picture(&bytes) {
        let error = ErrorKind::Input
            .because(message!("page-file-is-picture"))
            .with_help(message!("page-file-is-picture-help"));
        return Err(error.into());
    }
    let label = file.encoding.as_deref();
    // This refuses what is not text in any encoding, such as a PDF.
    decode::encoding(&bytes, label)?;
    let text = decode::text(&bytes, label)
        .map_err(|error| Failure::with_remedy(error, Remedy::ChooseEncoding))?;
    let puzzles = if Save::is_meant_by(&text) {
        Save::read(&text)
            .map(|save| save.puzzle)
            .into_iter()
            .collect()
    } else {
        listed_puzzles(&text, context)?
    };
    Ok(FileText { text, puzzles })
}

/// The puzzles that empty lines part, as Make writes them. Equations on lines that follow each
/// other are one puzzle, here as when they are typed.
fn listed_puzzles(text: &str, context: &Context) -> Result<Vec<String>, Failure> {
    if !text.trim().lines().any(|line| line.trim().is_empty()) {
        return Ok(Vec::new());
    }
    let options = ReadOptions::default();
    let mut puzzles = Vec::new();
    for entry in batch::entries(text, &options) {
        if let Some(stop) = context.budget.stop() {
            return Err(sumsmith_model::Error::from(stop).into());
        }
        if sumsmith_solve::read_entry(&entry, &options, &context.budget).is_err() {
            return Ok(Vec::new());
        }
        puzzles.extend(entry.text);
        if puzzles.len() > MOST_PUZZLES {
            let error =
                ErrorKind::Limit.because(message!("page-file-too-many", limit = MOST_PUZZLES));
            return Err(error.into());
        }
    }
    if puzzles.len() < 2 {
        puzzles.clear();
    }
    Ok(puzzles)
}
