//! `sumsmith permute`.

use super::context::Context;
use super::failure::{Failure, Status, note, notes};
use super::input::Input;
use super::output::Written;
use sumsmith_export::permute;
use sumsmith_read::permute::Permutation;
use sumsmith_solve::{Flow, Outcome, Stop};

const EXAMPLES: &str = "\
Examples:
  sumsmith permute money.dsl -o money.pl
  sumsmith permute money.dsl --where \"(D + E) mod 10 = Y\" --where \"M > 0\"
  sumsmith permute 'dsl permute for \"pro\" domain v values a b c names X Y end' --run";

/// Compile the permutation language to Prolog or MiniZinc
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
    if !args.run && !args.count {
        let program = permute::compile(&source)?;
        notes(&program.notes);
        return context.print(&program.text);
    }
    let values: Vec<_> = source.values.iter().map(ToString::to_string).collect();
    let (mut output, mut written, mut count, mut line) =
        (context.output()?, Written::default(), 0, String::new());
    let flow = permute::run(&source, context.budget(), &mut |chosen| {
        count += 1;
        if !args.count {
            line.clear();
            source
                .names
                .iter()
                .zip(chosen)
                .for_each(|(name, &at)| line.extend([name, "=", &values[at], " "]));
            line.pop();
            line.push('\n');
            written
                .keep(output.put(line.as_bytes()))
                .map_break(|()| Stop::Enough)?;
        }
        Flow::Continue(())
    });
    written.result()?;
    let stopped = flow.break_value();
    let status = Status::of(&Outcome {
        count,
        stopped,
        ..Outcome::default()
    });
    if args.count {
        let line = match stopped {
            None => count.to_string(),
            Some(_) => context.say(&sumsmith_model::message!("cli-at-least", count = count)),
        };
        output.put((line + "\n").as_bytes())?;
    }
    output.finish()?;
    match stopped {
        Some(stop) => note(&format!("{}: the list is incomplete", stop.cause())),
        None if count == 0 => note("no assignment meets the conditions"),
        None => {}
    }
    Ok(status)
}
