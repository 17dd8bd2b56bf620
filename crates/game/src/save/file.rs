//! A saved game's text, in this format and in those before it.

use serde::Deserialize;
use serde_json::error::Category;
use sumsmith_model::{Error, ErrorKind, message};
use sumsmith_prove::Level;

use super::{Change, FORMAT, Save, VERSION, damaged};

/// What every version has.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Deserialize)]
struct Version1 {
    puzzle: String,
    title: Option<String>,
    level: Option<Level>,
    grade: Option<u8>,
    seconds: u32,
    hints: u32,
    revealed: bool,
    /// The moves that showed the solution. With no such list, any move may have.
    reveals: Option<Vec<usize>>,
    moves: Vec<Box<[Change]>>,
    undone: usize,
    /// Where the latest guess began, and where those around it did.
    checkpoint: Option<usize>,
    #[serde(default)]
    outer_checkpoints: Vec<usize>,
}

impl From<Version1> for Save {
    fn from(mut old: Version1) -> Self {
        let reveals = match old.reveals {
            Some(reveals) => reveals,
            None if old.revealed => (0..old.moves.len()).collect(),
            None => Vec::new(),
        };
        for index in reveals {
            for change in old.moves.get_mut(index).into_iter().flatten() {
                change.shown = true;
            }
        }
        // The first release left a guess open when its start was undone.
        let done = old.moves.len().saturating_sub(old.undone);
        let checkpoints = old.outer_checkpoints.into_iter().chain(old.checkpoint);
        let (guesses, mut undone_guesses): (Vec<_>, Vec<_>) =
            checkpoints.partition(|&began| began <= done);
        undone_guesses.reverse();
        Self {
            level: old.level,
            grade: old.grade,
            seconds: old.seconds,
            hints: old.hints,
            revealed: old.revealed,
            moves: old.moves,
            undone: old.undone,
            guesses,
            undone_guesses,
            ..Self::new(old.puzzle, old.title)
        }
    }
}

/// Reads JSON, and puts any fault in a player's words.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        damaged(match error.classify() {
            Category::Eof => message!("game-save-cut-short"),
            Category::Data => message!("game-save-part-missing", line = line, column = column),
            Category::Syntax | Category::Io => {
                message!("game-save-broken", line = line, column = column)
            }
        })
    })
}

impl Save {
    /// A file of this size holds some hundred thousand moves.
    pub const BYTES: usize = 8 << 20;

    /// Whether a file's text is meant as a saved game, even a damaged one.
    pub fn is_meant_by(text: &str) -> bool {
        let start = text.trim_start_matches('\u{feff}').trim_start();
        let inside_braces = start.strip_prefix('{').unwrap_or_default();
        inside_braces.trim_start().starts_with('"') || text.contains(FORMAT)
    }

    /// Reads a saved game of any version so far, as one of the present version.
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > Self::BYTES {
            return Err(ErrorKind::TooLong.because(message!("game-save-too-long")));
        }
        let text = text.trim_start_matches('\u{feff}');
        let header: Header = parse(text)?;
        if header.format.as_deref() != Some(FORMAT) {
            return Err(ErrorKind::Damaged.because(message!("game-save-foreign")));
        }
        match header.version {
            Some(1) => parse::<Version1>(text).map(Self::from),
            Some(VERSION) => parse(text),
            Some(later) if later > VERSION => Err(ErrorKind::Damaged
                .because(message!("game-save-later", version = later))
                .with_help(message!("game-update"))),
            _ => Err(damaged(message!("game-save-no-version"))),
        }
    }
}
