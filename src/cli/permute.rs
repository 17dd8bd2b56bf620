//! `sumsmith permute`.

use sumsmith_export::permute;
use sumsmith_model::{Error, Flow, Outcome, Stop, message};
use sumsmith_read::permute::Permutation;

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::Input;
use super::output::FirstFailure;

const EXAMPLES: &str = "\
Examples:
  sumsmith permute money.dsl -o money.pl
  sumsmith permute money.dsl --where \"(D + E) mod 10 = Y\" --where \"M > 0\"
  sumsmith permute 'dsl permute for \"pro\" domain v values a b c names X Y end' --run";

/// Compile the permutation language to Prolog, MiniZinc or Python
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// The source's text, a file's path, or - for standard input (the default)
    input: Option<String>,
    /// A constraint, tested as soon as its names have values, such as "A + B = C" or "X != red"
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<String>,
    /// List the assignments here and now, in place of writing a program
    #[arg(long)]
    run: bool,
    /// Print only how many assignments there are
    #[arg(long)]
    count: bool,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    let mut input = match args.input.as_deref() {
        Some(text) if text.split_whitespace().next() == Some("dsl") && text != "dsl" => {
            Input::typed(text)
        }
        other => Input::open(other, context)?,
    };
    let source =
        Permutation::read(&input.text()?, &args.conditions).map_err(|error| input.blame(error))?;
    if args.run || args.count {
        return list(&source, args.count, context);
    }
    let program = permute::compile(&source)?;
    context.notes(program.notes());
    context.print(&program.text)
}

/// Lists the assignments, or only counts them.
fn list(source: &Permutation, only_counts: bool, context: &Context) -> Result<Status, Failure> {
    let values: Vec<String> = source.values.iter().map(ToString::to_string).collect();
    let mut output = context.output()?;
    let mut written = FirstFailure::default();
    let mut count = 0;
    let mut line = String::new();
    let flow = permute::run(source, context.budget(), &mut |chosen| {
        count += 1;
        if only_counts {
            return Flow::Continue(());
        }
        line.clear();
        for (name, &value) in source.names.iter().zip(chosen) {
            line.extend([name, "=", &values[value], " "]);
        }
        line.pop();
        line.push('\n');
        written
            .keep(output.put(line.as_bytes()))
            .map_break(|()| Stop::Enough)
    });
    written.result()?;
    let stopped = flow.break_value();
    if stopped == Some(Stop::TooLarge) {
        return Err(Error::from(Stop::TooLarge).into());
    }
    if only_counts {
        let line = match stopped {
            None => count.to_string(),
            Some(_) => context.say(&message!("cli-at-least", count = count)),
        };
        output.put((line + "\n").as_bytes())?;
    }
    output.finish()?;
    match stopped {
        Some(Stop::Cancelled) => context.note(&message!("export-list-stopped-by-user")),
        Some(_) => context.note(&message!("export-list-stopped-by-time")),
        None if count == 0 => context.note(&message!("export-no-assignment")),
        None => {}
    }
    Ok(Status::of(&Outcome {
        count,
        stopped,
        ..Outcome::default()
    }))
}
