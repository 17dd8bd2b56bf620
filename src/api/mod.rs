//! All that the page may ask. It keeps no state: a request holds the game, and the reply its next form.

mod board;
mod make;
mod play;
#[cfg(feature = "print")]
mod print;
mod solve;
mod steps;

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::Move;
use crate::read::{Error, clipped, decode::decode};
use crate::solve::Budget;
use play::Table;

/// Room for the largest saved game in base64.
pub(crate) const REQUEST_BYTES: usize = 12 << 20;
const REQUEST_TIME: Duration = Duration::from_secs(20);
pub(crate) const TOO_LARGE: &str = "this is past the limit of 1 MiB for a puzzle and 8 MiB for a saved game";

/// web/js/types.js describes the replies.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    /// A file's bytes as text.
    Decode {
        base64: String,
    },
    /// A game from a link, or from the text of a puzzle or a saved game.
    Open {
        link: Option<String>,
        #[serde(flatten)]
        typed: solve::Typed,
        #[serde(default)]
        clearing: bool,
    },
    New {
        recipe: make::Recipe,
        seed: u64,
        #[serde(default)]
        clearing: bool,
    },
    Daily {
        /// Year, month and day.
        date: (u16, u8, u8),
        kind: make::Kind,
        #[serde(default)]
        clearing: bool,
    },
    /// The game after a move, or as it stands.
    Play {
        #[serde(flatten)]
        table: Table,
        r#move: Option<Move>,
    },
    Hint {
        #[serde(flatten)]
        table: Table,
        #[serde(default)]
        apply: bool,
    },
    Check(Table),
    Sets {
        #[serde(flatten)]
        table: Table,
        sum: usize,
    },
    Read(solve::Typed),
    Solve(solve::Typed),
    Explain(solve::Typed),
    Themes,
    Make {
        recipe: make::Recipe,
        seed: u64,
        count: usize,
    },
    #[cfg(feature = "print")]
    Print {
        puzzles: Vec<String>,
        #[serde(default)]
        options: print::Options,
    },
}

/// Answers one JSON request of the page's with JSON, in which `error` holds a refusal. This is for
/// Sumsmith's own WebAssembly and fuzz targets, and may change in any release.
pub fn respond(request: &[u8], budget: &Budget) -> String {
    let request = match request.len() > REQUEST_BYTES {
        true => Err(Error::new(TOO_LARGE)),
        false => serde_json::from_slice(request).map_err(|error| {
            Error::new(format!("this request can't be read: {}", clipped(&error.to_string())))
        }),
    };
    let budget = budget.clone().within(REQUEST_TIME);
    request.and_then(|request| answer(request, &budget)).unwrap_or_else(|error| refusal(&error)).to_string()
}

fn answer(request: Request, budget: &Budget) -> Result<Value, Error> {
    match request {
        Request::Decode { base64 } => {
            let bytes = STANDARD.decode(base64).map_err(|_| Error::new("the file did not arrive whole"))?;
            Ok(json!({ "text": decode(&bytes)? }))
        }
        Request::Open { link, typed, clearing } => play::open(link.as_deref(), &typed, clearing, budget),
        Request::New { recipe, seed, clearing } => {
            play::state(&make::game(&recipe, seed, budget)?, clearing, budget)
        }
        Request::Daily { date, kind, clearing } => {
            play::state(&make::daily(date, kind, budget)?, clearing, budget)
        }
        Request::Play { table, r#move } => table.play(r#move, budget),
        Request::Hint { table, apply } => table.hint(apply, budget),
        Request::Check(table) => table.check(budget),
        Request::Sets { table, sum } => table.sets(sum, budget),
        Request::Read(typed) => Ok(solve::reading(&typed.drawable(budget)?)),
        Request::Solve(typed) => solve::solutions(&typed.drawable(budget)?, budget),
        Request::Explain(typed) => Ok(solve::explanation(&typed.drawable(budget)?, budget)),
        Request::Themes => Ok(make::themes()),
        Request::Make { recipe, seed, count } => make::puzzles(&recipe, seed, count, budget),
        #[cfg(feature = "print")]
        Request::Print { puzzles, options } => print::worksheet(&puzzles, options, budget),
    }
}

pub(crate) fn refusal(error: &Error) -> Value {
    let (line, column) = error.position().unzip();
    json!({ "error": { "message": error.message(), "help": error.help(), "line": line, "column": column } })
}
