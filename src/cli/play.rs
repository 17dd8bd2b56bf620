//! `sumsmith play`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::{SystemTime, UNIX_EPOCH};

use super::context::Context;
use super::failure::{Failure, Status, as_flag, note, notes, tell};
use super::input::Input;
use super::server;
use sumsmith_game::{Game, Save, link};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::ReadOptions;

const EXAMPLES: &str = "\
Examples:
  sumsmith play
  sumsmith play \"SEND + MORE = MONEY\"
  sumsmith play monday.txt
  sumsmith play --no-open --port 0";

/// A browser keeps saved games by address, so this never changes.
const PORT: u16 = 7867;

/// Open the game in the browser
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// A puzzle's text or link, the path of a puzzle or a saved game, or - for standard input
    /// [default: the game that you left]
    input: Option<String>,
    /// The port to serve on, or 0 for any [default: 7867]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// The address of a public copy of the game, for the links that this one copies
    #[arg(long, value_name = "URL", value_parser = web_address)]
    link_address: Option<String>,
    #[command(flatten)]
    options: ReadOptions,
}

/// What the page reads first.
#[derive(serde::Serialize)]
struct Start {
    engine: &'static str,
    run: String,
    game: Option<Save>,
    link_address: Option<String>,
}

fn web_address(text: &str) -> Result<String, &'static str> {
    let uri: Option<axum::http::Uri> = text.parse().ok();
    match uri.is_some_and(|it| matches!(it.scheme_str(), Some("http" | "https"))) {
        true => Ok(text.into()),
        false => Err("expected an address that starts with https:// or http://"),
    }
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let game = args
        .input
        .as_deref()
        .map(|input| opening(input, args, context))
        .transpose()?;
    // The page opens the game once for each run, not again at every reload.
    let run = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_nanos()
        .to_string();
    let link_address = args.link_address.clone();
    let start = sumsmith_page::json(&Start {
        engine: "server",
        run,
        game,
        link_address,
    });

    let listener = listen(args.port)?;
    let failed =
        |error: std::io::Error| ErrorKind::System.because(format!("can't serve the game: {error}"));
    let address = format!("http://{}/", listener.local_addr().map_err(failed)?);
    let budget = context.budget();
    // The game is of use even if nobody reads the address.
    let _ = writeln!(std::io::stdout(), "{address}");
    tell(
        "Sumsmith is running at this address. Press Ctrl-C to stop it; the browser keeps your game.",
    );
    if !args.no_open {
        // A text browser would hold this thread until it ends.
        std::thread::spawn(move || {
            if webbrowser::open(&address).is_err() {
                note("no browser could be started: open the address yourself");
            }
        });
    }
    server::serve(listener, start, budget).map_err(failed)?;
    Ok(Status::Stopped)
}

/// The game that `INPUT` holds or starts.
fn opening(argument: &str, args: &Args, context: &Context) -> Result<Save, Failure> {
    let mut input = Input::open(Some(argument), context)?;
    let text = input.text_within(Save::BYTES, sumsmith_read::too_long())?;
    let linked = link::within(&text).map(|it| link::read(&it)).transpose()?;
    let text = linked.unwrap_or(text);
    let game = match Save::is_meant_by(&text) {
        true => Save::read(&text).and_then(|save| Game::resume(save, context.budget())),
        false => sumsmith_read::read(&text, &args.options).and_then(|puzzle| {
            notes(&sumsmith_locales::Wording::named(as_flag).say_all(&puzzle.remarks()));
            Game::new(&puzzle, context.budget())
        }),
    };
    game.map(|game| game.save)
        .map_err(|error| input.blame(error))
}

fn listen(port: Option<u16>) -> Result<TcpListener, Error> {
    let wanted = port.unwrap_or(PORT);
    let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match bind(wanted) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse && port.is_none() => {
            note(&format!(
                "port {PORT} is taken, perhaps by another `sumsmith play`; games saved there won't show here"
            ));
            (PORT + 1..PORT + 10).find_map(|port| bind(port).ok()).map_or_else(|| bind(0), Ok)
        }
        bound => bound,
    }
    .map_err(|error| {
        ErrorKind::System
            .because(format!("can't listen on port {wanted}: {}", error.kind()))
            .with_help("choose another with --port, or any with --port 0")
    })
}
