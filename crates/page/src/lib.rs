//! All that the page may ask. It keeps no state: a request holds the game, and the reply its next form.

mod board;
mod controls;
mod film;
mod hint;
mod learn;
mod make;
mod play;
#[cfg(feature = "print")]
mod print;
mod solve;
mod steps;
#[cfg(test)]
mod tests;

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::decode::decode;
use sumsmith_solve::Budget;

/// Room for the largest saved game in base64.
pub const REQUEST_BYTES: usize = 12 << 20;
/// Lists take many times their text in memory, so all but a file or a game is held to this.
const DETAIL_BYTES: usize = 2 << 20;
const REQUEST_TIME: Duration = Duration::from_secs(20);
/// The static site starts with a build that has no PDF and DOCX writer. This reply has the page fetch
/// the full one and ask again.
#[cfg(not(feature = "print"))]
const LEFT_OUT: &str = r#"{"left_out":true}"#;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ask {
    Decode,
    Open,
    New,
    Daily,
    Play,
    Hint,
    Check,
    Sets,
    Read,
    Solve,
    Explain,
    Compose,
    Course,
    Lesson,
    Themes,
    Make,
    Print,
}

/// What is read first. Each question then reads its own fields from the same bytes, since a tagged
/// enum would first copy the whole request into a tree.
#[derive(Deserialize)]
struct Envelope<'a> {
    ask: Ask,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    #[serde(borrow)]
    text: Option<&'a RawValue>,
    #[serde(borrow)]
    base64: Option<&'a RawValue>,
}

/// Answers one JSON request of the page's with JSON, in which `error` holds a refusal. This is for
/// Sumsmith's own WebAssembly and fuzz targets, and may change in any release.
pub fn respond(request: &[u8], budget: &Budget) -> String {
    answer(request, &budget.clone().within(REQUEST_TIME)).unwrap_or_else(refusal)
}

pub fn too_large() -> Error {
    ErrorKind::TooLong.because(
        "this is past the limit of 1 MiB for a puzzle, 2 MiB for a list and 8 MiB for a saved game",
    )
}

fn answer(bytes: &[u8], budget: &Budget) -> Result<String, Error> {
    if bytes.len() > REQUEST_BYTES {
        return Err(too_large());
    }
    let Envelope {
        ask,
        game,
        text,
        base64,
    } = read(bytes)?;
    let bulk: usize = [game, text, base64]
        .into_iter()
        .flatten()
        .map(|it| it.get().len())
        .sum();
    if bytes.len() - bulk > DETAIL_BYTES {
        return Err(too_large());
    }
    let table = || play::Table::resume(game.map_or("{}", RawValue::get), read(bytes)?, budget);
    let drawable = || read::<solve::Typed>(bytes)?.drawable(budget);
    Ok(match ask {
        Ask::Decode => json(&file(read(bytes)?)?),
        Ask::Open => json(&play::Table::open(read(bytes)?, read(bytes)?, budget)?.state(budget)?),
        Ask::New => {
            json(&play::Table::new(make::game(read(bytes)?, budget)?, read(bytes)?).state(budget)?)
        }
        Ask::Daily => json(
            &play::Table::new(make::daily(read(bytes)?, budget)?, read(bytes)?).state(budget)?,
        ),
        Ask::Play => json(&table()?.play(read(bytes)?, budget)?),
        Ask::Hint => json(&table()?.hint(read(bytes)?, budget)?),
        Ask::Check => json(&table()?.check(read(bytes)?, budget)?),
        Ask::Sets => json(&table()?.sets(read(bytes)?)?),
        Ask::Read => json(&solve::reading(&drawable()?)),
        Ask::Solve => json(&solve::solutions(&drawable()?, read(bytes)?, budget)?),
        Ask::Explain => json(&steps::explanation(&drawable()?, budget)),
        Ask::Compose => json(&make::composed(read(bytes)?, budget)?),
        Ask::Course => json(&learn::course()),
        Ask::Lesson => json(&learn::lesson(read(bytes)?, budget)?),
        Ask::Themes => json(&make::themes()),
        Ask::Make => json(&make::puzzles(read(bytes)?, budget)?),
        #[cfg(feature = "print")]
        Ask::Print => json(&print::worksheet(read(bytes)?, budget)?),
        #[cfg(not(feature = "print"))]
        Ask::Print => LEFT_OUT.into(),
    })
}

fn read<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Error> {
    serde_json::from_slice(bytes).map_err(|error| {
        let cause: String = error
            .to_string()
            .split(' ')
            .take(40)
            .map(|word| clipped(word) + " ")
            .collect();
        ErrorKind::Options.because(format!("this request can't be read: {}", cause.trim_end()))
    })
}

pub fn json(reply: &impl Serialize) -> String {
    // Only a map whose keys are not text could fail, and no reply has one.
    serde_json::to_string(reply).unwrap_or_default()
}

#[derive(Deserialize)]
struct File {
    base64: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FileText {
    text: String,
    note: Option<String>,
}

fn file(File { base64 }: File) -> Result<FileText, Error> {
    let bytes = STANDARD
        .decode(base64)
        .map_err(|_| ErrorKind::Input.because("the file did not arrive whole"))?;
    decode(&bytes).map(|it| FileText {
        text: it.text,
        note: it.note,
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Refused {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    /// The fault is in a puzzle's text, which the editor can mend.
    editable: bool,
}

pub fn refusal(error: Error) -> String {
    #[derive(Serialize)]
    struct Reply {
        error: Refused,
    }
    let error = sumsmith_locales::Wording::named(controls::as_control).error(&error);
    let (kind, (line, column)) = (error.kind, error.position.unzip());
    let editable = !matches!(kind, ErrorKind::TooLong | ErrorKind::Damaged);
    json(&Reply {
        error: Refused {
            kind,
            message: error.message,
            help: error.help,
            line,
            column,
            editable,
        },
    })
}
