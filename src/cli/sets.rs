//! `sumsmith sets`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::Context;
use super::failure::{Failure, Status};
use super::input::Input;
use sumsmith_model::prose::{counted, grouped};
use sumsmith_model::{Digits, GridRules, GridSum};
use sumsmith_page::json;
use sumsmith_read::read_sum;

const EXAMPLES: &str = "\
Examples:
  sumsmith sets \"A+BxC=119\"
  sumsmith sets \".-9+.=-5\"
  sumsmith sets --census";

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
struct Tally {
    sets: usize,
    sums: usize,
}

#[derive(Serialize)]
struct CensusReport {
    #[serde(flatten)]
    all: Tally,
    census: Vec<Tally>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    if args.census {
        return context.print(&census(args, args.rules));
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
    context.print(&if args.json {
        json(&SetsReport {
            count: sets.len(),
            sets: if args.count { &[] } else { &sets },
        }) + "\n"
    } else if args.count {
        format!("{}\n", sets.len())
    } else {
        sets.iter()
            .map(|set| set.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n")
            .collect()
    })?;
    if sets.is_empty() {
        super::failure::note("no set satisfies this sum");
    }
    Ok(if sets.is_empty() {
        Status::NoSolution
    } else {
        Status::Done
    })
}

fn census(args: &Args, rules: GridRules) -> String {
    let sums = GridSum::census(rules);
    let mut table = BTreeMap::<usize, usize>::new();
    sums.values()
        .for_each(|&sets| *table.entry(sets).or_default() += 1);
    let all: usize = sums.values().sum();
    if args.json {
        let census = table
            .into_iter()
            .map(|(sets, sums)| Tally { sets, sums })
            .collect();
        return json(&CensusReport {
            all: Tally {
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
                "█".repeat((sums * 60).div_ceil(most))
            )
        })
        .collect();
    format!(
        "sets  sums\n{rows}\n{} sets over {}.\n",
        grouped(all as u64),
        counted(sums.len() as u64, "different sum")
    )
}
