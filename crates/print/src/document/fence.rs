//! What a `puzzle` fence holds: puzzles, or the arguments of `new`.

use std::ops::{ControlFlow, Range};

use serde_json::{Map, Value};
use sumsmith_make::{Maker, Recipe};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Budget, Error, ErrorKind, Fault, Message, message};
use sumsmith_read::ReadOptions;
use sumsmith_solve::many;

use super::{OwnWords, Problem, read_puzzles};

/// The options of `new` whose value is a plain number, which JSON does not put in quotes.
const NUMBER_OPTIONS: [&str; 3] = ["base", "givens", "digits"];

/// The puzzles of one fence, and notes on those that were made. `room` is how many more the sheet holds.
pub(super) fn read(
    text: &str,
    room: usize,
    options: &ReadOptions,
    budget: &Budget,
) -> Result<(Vec<Problem>, Vec<Message>), Error> {
    let mut problems = Vec::new();
    let mut notes = Vec::new();
    if text.lines().next().is_some_and(is_command) {
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            let span = start..start + line.trim_end().len();
            start += line.len();
            if !span.is_empty() {
                let made = make(line, room - problems.len(), &mut notes, budget);
                problems.extend(made.map_err(|error| placed(&error, span, text))?);
            }
        }
        return Ok((problems, notes));
    }
    problems.extend(read_puzzles(text, options)?.into_iter().map(Problem::from));
    if problems.len() > room {
        return Err(many::too_many());
    }
    // An option that adds a condition or a question would not show in the author's sentences.
    if let [only] = &mut problems[..]
        && options.are_rules_only()
    {
        only.own_words = OwnWords::of(text, &only.puzzle);
    }
    Ok((problems, notes))
}

/// The same error, marked at a line of the fence.
fn placed(error: &Error, span: Range<usize>, text: &str) -> Error {
    let fault = Fault {
        span,
        kind: error.kind(),
        message: error.message().clone(),
        help: error.help().cloned(),
    };
    fault.within(text)
}

/// Whether a line calls `new`, and is not an equation that starts with that word.
fn is_command(line: &str) -> bool {
    let mut words = line
        .split_whitespace()
        .skip_while(|&word| word == "sumsmith");
    words.next() == Some("new")
        && words
            .next()
            .is_some_and(|kind| kind.starts_with(char::is_lowercase) && kind != "x")
}

fn make(
    line: &str,
    room: usize,
    notes: &mut Vec<Message>,
    budget: &Budget,
) -> Result<Vec<Problem>, Error> {
    let command = NewCommand::parse(line)?;
    if command.count > room as u64 {
        return Err(many::too_many());
    }
    let maker = Maker::within(command.recipe, command.seed, budget)?;
    notes.extend_from_slice(maker.notes());
    let mut problems = Vec::new();
    let on_the_run = maker.run(command.count, budget, |made| {
        for note in made.notes() {
            if !notes.contains(note) {
                notes.push(note.clone());
            }
        }
        problems.push(made.puzzle.into());
        ControlFlow::Continue(())
    })?;
    notes.extend(on_the_run);
    Ok(problems)
}

struct NewCommand {
    recipe: Recipe,
    count: u64,
    seed: u64,
}

fn refusal(cause: Message) -> Error {
    let help = message!(
        "print-new-example",
        example = "new letters --grade 1..3 -n 6 --seed 1"
    );
    ErrorKind::Options.because(cause).with_help(help)
}

impl NewCommand {
    fn parse(line: &str) -> Result<Self, Error> {
        let words = match shlex::split(line) {
            Some(words) if is_command(line) => words,
            _ => return Err(refusal(message!("print-new-expected"))),
        };
        let mut words = words.into_iter().skip_while(|word| word != "new").skip(1);
        let kind = words.next().unwrap_or_default();
        let mut fields = fields_of(words.collect())?;
        fields.insert("kind".into(), kind.into());
        let count = take_number(&mut fields, "n")?.unwrap_or(1);
        // Without a seed, a key that is printed later would belong to other puzzles.
        let seed = take_number(&mut fields, "seed")?
            .ok_or_else(|| refusal(message!("print-new-needs-seed")))?;
        if let Some(Value::String(words)) = fields.get("words")
            && !words.contains([' ', ','])
        {
            return Err(refusal(message!("print-new-reads-no-file")));
        }
        let recipe = serde_json::from_value(fields.into()).map_err(|error| {
            refusal(message!("print-new-bad-option", reason = error.to_string()))
        })?;
        Ok(Self {
            recipe,
            count,
            seed,
        })
    }
}

fn is_flag(word: &str) -> bool {
    word == "-n"
        || word
            .strip_prefix("--")
            .is_some_and(|name| name.starts_with(char::is_alphabetic))
}

/// Flags and their values, as the fields of a recipe.
fn fields_of(words: Vec<String>) -> Result<Map<String, Value>, Error> {
    let mut fields = Map::new();
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        if !is_flag(&word) {
            return Err(refusal(message!(
                "print-new-stray-word",
                word = clipped(&word)
            )));
        }
        let (flag, text) = match word.split_once('=') {
            Some((flag, text)) => (flag, Some(text.to_owned())),
            None => (word.as_str(), words.next_if(|next| !is_flag(next))),
        };
        let name = flag.trim_start_matches('-').replace('-', "_");
        let value = match text {
            None => Value::Bool(true),
            Some(text) if NUMBER_OPTIONS.contains(&name.as_str()) => {
                text.parse::<u64>().map_or(text.into(), Value::from)
            }
            Some(text) => text.into(),
        };
        match fields.get_mut(&name) {
            Some(Value::Array(earlier)) => earlier.push(value),
            Some(earlier) => *earlier = vec![earlier.take(), value].into(),
            None => drop(fields.insert(name, value)),
        }
    }
    Ok(fields)
}

fn take_number(fields: &mut Map<String, Value>, name: &str) -> Result<Option<u64>, Error> {
    let Some(value) = fields.remove(name) else {
        return Ok(None);
    };
    match value.as_str().and_then(|text| text.parse().ok()) {
        Some(number) => Ok(Some(number)),
        None => Err(refusal(message!("print-new-number-expected", name = name))),
    }
}
