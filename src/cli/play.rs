//! `sumsmith play`.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::time::{SystemTime, UNIX_EPOCH};

use super::context::Context;
use super::failure::{Failure, Status, tell};
use super::input::Input;
use super::server;
use sumsmith_game::{Game, Save, link};
use sumsmith_model::{Error, ErrorKind, Setting, message};
use sumsmith_read::ReadOptions;

const EXAMPLES: &str = "\
Examples:
  sumsmith play
  sumsmith play \"SEND + MORE = MONEY\"
  sumsmith play monday.txt
  sumsmith play --no-open --port 0";

/// A browser keeps saved games by address, so this never changes.
const PORT: u16 = 7867;
/// If it is taken, so many of the ports after it are tried before any other.
const NEXT_PORTS: u16 = 9;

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
    match text.parse::<axum::http::Uri>() {
        Ok(uri) if matches!(uri.scheme_str(), Some("http" | "https")) => Ok(text.into()),
        _ => Err("expected an address that starts with https:// or http://"),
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

    let listener = listen(args.port, context)?;
    let failed = |error: std::io::Error| {
        ErrorKind::System.because(message!("cli-cannot-serve", cause = error.to_string()))
    };
    let address = format!("http://{}/", listener.local_addr().map_err(failed)?);
    let budget = context.budget();
    // The game is of use even if nobody reads the address.
    let _ = writeln!(std::io::stdout(), "{address}");
    tell(&context.say(&message!("cli-running")));
    if !args.no_open {
        let no_browser = context.say(&message!("cli-note", note = message!("cli-no-browser")));
        // A text browser would hold this thread until it ends.
        std::thread::spawn(move || {
            if webbrowser::open(&address).is_err() {
                tell(&no_browser);
            }
        });
    }
    server::serve(listener, start, budget).map_err(failed)?;
    Ok(Status::Stopped)
}

/// The game that `INPUT` holds or starts.
fn opening(argument: &str, args: &Args, context: &Context) -> Result<Save, Failure> {
    let mut input = Input::open(Some(argument), context)?.encoded_as(&args.options.encoding);
    let text = input.text_within(Save::BYTES, sumsmith_read::too_long())?;
    let game = game_in(&text, args, context).map_err(|error| input.blame(error))?;
    Ok(game.save)
}

fn game_in(text: &str, args: &Args, context: &Context) -> Result<Game, Error> {
    let budget = context.budget();
    if let Some(link) = link::within(text) {
        return Game::new(&sumsmith_read::stored(&link::read(&link)?)?, budget);
    }
    if Save::is_meant_by(text) {
        return Game::resume(Save::read(text)?, budget);
    }
    let puzzle = sumsmith_solve::read(text, &args.options, budget)?;
    context.notes(&puzzle.remarks());
    Game::new(&puzzle, budget)
}

fn listen(port: Option<u16>, context: &Context) -> Result<TcpListener, Error> {
    let wanted = port.unwrap_or(PORT);
    let bind = |port: u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let mut bound = bind(wanted);
    if port.is_none()
        && bound
            .as_ref()
            .is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse)
    {
        context.note(&message!("cli-port-taken", port = PORT));
        bound = (PORT + 1..=PORT + NEXT_PORTS)
            .find_map(|port| bind(port).ok())
            .map_or_else(|| bind(0), Ok);
    }
    bound.map_err(|error| {
        let help = message!(
            "cli-choose-port",
            option = Setting::Port,
            any = Setting::Port.to(0)
        );
        ErrorKind::System
            .because(message!(
                "cli-cannot-listen",
                port = wanted,
                cause = error.kind().to_string()
            ))
            .with_help(help)
    })
}
