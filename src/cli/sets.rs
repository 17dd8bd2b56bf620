//! `sumsmith sets`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::Input;
use sumsmith_model::{Argument, Digits, GridRules, GridSum, message};
use sumsmith_page::json;
use sumsmith_read::read_sum;

const EXAMPLES: &str = "\
Examples:
  sumsmith sets \"A+BxC=119\"
  sumsmith sets \".-9+.=-5\"
  sumsmith sets --census";

/// The width of the census's longest bar.
const LONGEST_BAR: usize = 60;

/// List the sets of one grid sum, or count those of every sum
#[derive(clap::Args)]
#[command(before_help = EXAMPLES)]
pub(super) struct Args {
    /// A sum of three to five cells, each a letter, a dot or a given number
    sum: Option<String>,
    /// Show how many three-cell sums have each number of sets
    #[arg(long, conflicts_with = "sum")]
    census: bool,
    /// Print only how many sets there are
    #[arg(long)]
    count: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: GridRules,
}

#[derive(Serialize)]
struct SetsReport<'a> {
    count: usize,
    sets: &'a [&'a [u8]],
}

#[derive(Serialize)]
struct SetsAndSums {
    sets: usize,
    sums: usize,
}

#[derive(Serialize)]
struct CensusReport {
    #[serde(flatten)]
    all: SetsAndSums,
    census: Vec<SetsAndSums>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    if args.census {
        return context.print(&census(args, context));
    }
    let mut input = Input::open(args.sum.as_deref(), context)?;
    let typed = input.text()?;
    let (sum, givens) =
        read_sum(typed.trim_end()).map_err(|fault| input.blame(fault.within(&typed)))?;
    let size = givens.len();
    let candidates: Vec<_> = givens
        .iter()
        .map(|given| given.map_or(Digits::between(1, (size * size) as u8), Digits::only))
        .collect();
    let found = sum.sets(&candidates, args.rules);
    let sets: Vec<_> = found.iter().map(|set| &set.numbers[..size]).collect();
    let text = if args.json {
        let listed = if args.count { &[][..] } else { &sets };
        json(&SetsReport {
            count: sets.len(),
            sets: listed,
        }) + "\n"
    } else if args.count {
        format!("{}\n", sets.len())
    } else {
        let line = |set: &&[u8]| set.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        sets.iter().map(line).collect()
    };
    context.print(&text)?;
    if sets.is_empty() {
        context.note(&message!("cli-no-set"));
        return Ok(Status::NoSolution);
    }
    Ok(Status::Done)
}

fn census(args: &Args, context: &Context) -> String {
    let sums = GridSum::census(args.rules);
    let mut table = BTreeMap::<usize, usize>::new();
    for &sets in sums.values() {
        *table.entry(sets).or_default() += 1;
    }
    let all: usize = sums.values().sum();
    if args.json {
        let census = table
            .into_iter()
            .map(|(sets, sums)| SetsAndSums { sets, sums })
            .collect();
        return json(&CensusReport {
            all: SetsAndSums {
                sets: all,
                sums: sums.len(),
            },
            census,
        }) + "\n";
    }
    if args.count {
        return format!("{all}\n");
    }
    let most = table.values().copied().max().unwrap_or(1);
    let rows: String = table
        .iter()
        .map(|(sets, sums)| {
            format!(
                "{sets:>4}  {sums:>4}  {}\n",
                "█".repeat((sums * LONGEST_BAR).div_ceil(most))
            )
        })
        .collect();
    let heading = context.say(&message!("cli-census-heading"));
    let total = context.say(&message!(
        "cli-census-total",
        sets = Argument::count(all),
        sums = Argument::count(sums.len())
    ));
    format!("{heading}\n{rows}\n{total}\n")
}
