//! All that the page may ask. It keeps no state: a request holds the game, and the reply its next form.

mod board;
mod context;
mod division;
#[cfg(feature = "full")]
mod file;
mod film;
mod hint;
mod learn;
mod make;
mod play;
#[cfg(feature = "full")]
mod print;
mod refusal;
mod solve;
#[cfg(test)]
mod tests;
mod walk;
mod words;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Budget, Error, ErrorKind, message};

use context::Context;
use play::Playing;
use refusal::Failure;

/// Room for the largest saved game in base64.
pub const REQUEST_BYTES: usize = 12 << 20;
/// Lists take many times their text in memory, so all but a file or a game is held to this.
const DETAIL_BYTES: usize = 2 << 20;
const REQUEST_TIME: Duration = Duration::from_secs(20);
/// The reason why a request can't be read may quote all of it.
const MOST_QUOTED_WORDS: usize = 40;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ask {
    Languages,
    Words,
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
    Choices,
    Make,
    /// The static site starts with an engine that has no tables of encodings and can't print. It fetches a
    /// second for this and the next.
    #[cfg(feature = "full")]
    Decode,
    #[cfg(feature = "full")]
    Print,
}

/// What is read first. Each question then reads its own fields from the same bytes, since a tagged
/// enum would first copy the whole request into a tree.
#[derive(Deserialize)]
struct Envelope<'a> {
    ask: Ask,
    language: Option<String>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    #[serde(borrow)]
    text: Option<&'a RawValue>,
    #[serde(borrow)]
    base64: Option<&'a RawValue>,
}

/// Answers one JSON request of the page's with JSON, in which `error` holds a refusal. This is for
/// Sumsmith's own page and fuzz targets, and may change in any release.
pub fn respond(request: &[u8], budget: &Budget) -> String {
    if request.len() > REQUEST_BYTES {
        return refusal(too_large());
    }
    let envelope: Envelope = match fields(request) {
        Ok(envelope) => envelope,
        Err(error) => return refusal(error),
    };
    let context = Context::new(
        envelope.language.as_deref(),
        budget.clone().within(REQUEST_TIME),
    );
    answer(&envelope, request, &context).unwrap_or_else(|failure| failure.reply(&context))
}

/// The reply to a request that is refused before its language is known.
pub fn refusal(error: Error) -> String {
    Failure::from(error).reply(&Context::new(None, Budget::default()))
}

pub fn too_large() -> Error {
    ErrorKind::TooLong.because(message!("page-too-large"))
}

fn answer(envelope: &Envelope, bytes: &[u8], context: &Context) -> Result<String, Failure> {
    let bulk = [envelope.game, envelope.text, envelope.base64];
    let bulk_bytes: usize = bulk.into_iter().flatten().map(|raw| raw.get().len()).sum();
    if bytes.len() - bulk_bytes > DETAIL_BYTES {
        return Err(too_large().into());
    }
    let in_hand = || {
        Playing::resume(
            envelope.game.map_or("{}", RawValue::get),
            fields(bytes)?,
            context,
        )
    };
    let starting = |game| Playing::new(game, fields(bytes)?, context).state();
    let typed = || fields::<solve::Typed>(bytes)?.drawable(context);
    Ok(match envelope.ask {
        Ask::Languages => json(&words::languages()),
        Ask::Words => json(&words::words(context.wording.language)),
        Ask::Open => json(&starting(play::open(fields(bytes)?, context)?)?),
        Ask::New => json(&starting(make::game(fields(bytes)?, context)?)?),
        Ask::Daily => json(&starting(make::daily(fields(bytes)?, context)?)?),
        Ask::Play => json(&in_hand()?.play(fields(bytes)?)?),
        Ask::Hint => json(&in_hand()?.hint(fields(bytes)?)?),
        Ask::Check => json(&in_hand()?.check(fields(bytes)?)?),
        Ask::Sets => json(&in_hand()?.sets(fields(bytes)?)?),
        Ask::Read => json(&solve::reading(&typed()?, context)),
        Ask::Solve => json(&solve::solutions(&typed()?, fields(bytes)?, context)?),
        Ask::Explain => json(&walk::explanation(&typed()?, context)?),
        Ask::Compose => json(&make::composed(fields(bytes)?, context)?),
        Ask::Course => json(&learn::course(context)),
        Ask::Lesson => json(&learn::lesson(fields(bytes)?, context)?),
        Ask::Choices => json(&make::choices(context)),
        Ask::Make => json(&make::puzzles(fields(bytes)?, context)?),
        #[cfg(feature = "full")]
        Ask::Decode => json(&file::decode(fields(bytes)?, context)?),
        #[cfg(feature = "full")]
        Ask::Print => json(&print::worksheet(fields(bytes)?, context)?),
    })
}

/// Reads some of a request's fields.
fn fields<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Error> {
    serde_json::from_slice(bytes).map_err(|error| {
        let cause = error.to_string();
        let words: Vec<String> = cause
            .split(' ')
            .take(MOST_QUOTED_WORDS)
            .map(clipped)
            .collect();
        ErrorKind::Options.because(message!("page-bad-request", cause = words.join(" ")))
    })
}

pub fn json(reply: &impl Serialize) -> String {
    // Only a map whose keys are not text could fail, and no reply has one.
    serde_json::to_string(reply).unwrap_or_default()
}
