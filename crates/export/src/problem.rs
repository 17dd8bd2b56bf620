//! What a puzzle of any kind comes to, for a program that knows nothing of its layout.

use std::ops::ControlFlow;

use sumsmith_model::{
    Argument, Budget, Digits, Domain, Error, ErrorKind, Group, Layout, Message, Op, Operator,
    Puzzle, Role, Setting, Stop, Value, digit_char, message,
};
use sumsmith_solve::Solve;
use sumsmith_solve::strategy::{Model, Plan, Strategy};

/// Past this many assignments, brute force takes more than a lesson.
const MOST_ASSIGNMENTS: u64 = 100_000_000;
/// The values that the solver may try in finding how large a board's numbers can be.
const BOUNDING_WORK: u64 = 50_000_000;

/// The values that an unknown is drawn from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pool {
    /// In rising order.
    Listed(Vec<Value>),
    Between(Value, Value),
}

impl Pool {
    fn of_digits(digits: Digits) -> Self {
        Self::Listed(digits.iter().map(Value::from).collect())
    }

    /// Its values as unbroken runs, each with its first and its last.
    pub(crate) fn runs(&self) -> Vec<(Value, Value)> {
        match self {
            Self::Listed(values) => {
                let runs = values.chunk_by(|one, next| one + 1 == *next);
                runs.map(|run| (run[0], run[run.len() - 1])).collect()
            }
            Self::Between(least, most) => vec![(*least, *most)],
        }
    }

    /// Its least and its greatest value.
    pub(crate) fn ends(&self) -> (Value, Value) {
        match self {
            Self::Listed(values) => {
                let least = values.iter().min().copied();
                (
                    least.unwrap_or(0),
                    values.iter().max().copied().unwrap_or(0),
                )
            }
            Self::Between(least, most) => (*least, *most),
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.runs()
            .iter()
            .map(|&(first, last)| first.abs_diff(last) + 1)
            .sum()
    }
}

pub(crate) struct Problem<'a> {
    /// As it was given.
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) model: Model,
    pub(crate) pools: Vec<Pool>,
    /// The sets of unknowns that differ from one another.
    pub(crate) distinct: Vec<Vec<usize>>,
    /// The tiles that the unknowns share, if some tile is there more than once.
    pub(crate) tiles: Option<Vec<Value>>,
    /// The unknowns that the user wants drawn first.
    pub(crate) order: Vec<usize>,
    /// The greatest number that is tried, where the puzzle itself sets no end.
    found_bound: Option<Value>,
}

impl<'a> Problem<'a> {
    pub(crate) fn of(
        puzzle: &'a Puzzle,
        order: Option<&str>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let model = match puzzle.layout {
            Layout::Lines | Layout::Workings(_) | Layout::Grid(_) => Model::of(puzzle, budget)?,
            // Only the order of drawing is taken from this model, so its pools can stay empty.
            Layout::Numbers(_) => Model {
                puzzle: puzzle.clone(),
                is_grid: false,
                pools: vec![Digits::NONE; puzzle.unknowns.len()],
                leading: Vec::new(),
                constraints: puzzle.constraints().into_owned(),
            },
        };
        let mut problem = Self {
            puzzle,
            pools: model.pools.iter().copied().map(Pool::of_digits).collect(),
            distinct: Vec::new(),
            tiles: None,
            order: model.order(order)?,
            found_bound: None,
            model,
        };
        if !puzzle.has_small_domains() {
            problem.find_pools(budget)?;
        }
        for group in puzzle.groups() {
            problem.add_group(group);
        }
        problem.distinct.retain(|unknowns| unknowns.len() > 1);
        Ok(problem)
    }

    fn find_pools(&mut self, budget: &Budget) -> Result<(), Error> {
        let bank = self
            .puzzle
            .groups()
            .into_iter()
            .find_map(|group| match group {
                Group::Bank { tiles, .. } => Some(tiles),
                Group::Distinct(_) => None,
            });
        for (unknown, domain) in self.puzzle.value_domains().into_iter().enumerate() {
            self.pools[unknown] = match (domain, &bank) {
                (Domain::Small(values), _) => Pool::of_digits(values),
                (_, Some(tiles)) => {
                    let mut tiles = tiles.clone();
                    tiles.retain(|&tile| domain.has(tile));
                    tiles.dedup();
                    Pool::Listed(tiles)
                }
                (
                    Domain::Range {
                        least,
                        most: Some(most),
                    },
                    None,
                ) => Pool::Between(least, most),
                (Domain::Range { least, most: None }, None) => {
                    Pool::Between(least, self.bound(budget)?)
                }
            };
        }
        Ok(())
    }

    /// A round number that no unknown passes in any solution. A program needs somewhere to stop.
    fn bound(&mut self, budget: &Budget) -> Result<Value, Error> {
        if let Some(bound) = self.found_bound {
            return Ok(bound);
        }
        let mut without_goal = self.puzzle.clone();
        without_goal.goal = None;
        let mut greatest = 1;
        let outcome = without_goal.each_solution(&budget.clone().work(BOUNDING_WORK), |solution| {
            greatest = solution.values().iter().copied().fold(greatest, Value::max);
            ControlFlow::Continue(())
        });
        if outcome.stopped().is_some() {
            let no_bound = ErrorKind::Unmet
                .because(message!("export-no-bound"))
                .with_help(message!(
                    "export-give-range",
                    option = Setting::Numbers.to("0-100")
                ));
            return Err(budget.stop().map_or(no_bound, |stop: Stop| stop.into()));
        }
        let unit = Value::pow(10, greatest.ilog10()).max(10);
        let bound = (greatest / unit + 1).saturating_mul(unit);
        self.found_bound = Some(bound);
        Ok(bound)
    }

    fn add_group(&mut self, group: Group) {
        match group {
            Group::Bank { tiles, .. } if tiles.windows(2).any(|pair| pair[0] == pair[1]) => {
                self.tiles = Some(tiles)
            }
            Group::Bank { unknowns, .. } | Group::Distinct(unknowns) => {
                self.distinct.push(unknowns)
            }
        }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.puzzle.names()
    }

    pub(crate) fn role(&self, unknown: usize) -> Role {
        self.puzzle.unknowns[unknown].role
    }

    pub(crate) fn must_differ(&self, one: usize, other: usize) -> bool {
        self.distinct
            .iter()
            .any(|group| group.contains(&one) && group.contains(&other))
    }

    /// Whether this unknown takes one of the `tiles`.
    pub(crate) fn takes_tile(&self, unknown: usize) -> bool {
        self.tiles.is_some() && self.role(unknown) != Role::Sign
    }

    /// Those of the unknowns drawn so far that this one must differ from.
    pub(crate) fn rivals(&self, unknown: usize, drawn: &[usize]) -> Vec<usize> {
        drawn
            .iter()
            .copied()
            .filter(|&earlier| self.must_differ(earlier, unknown))
            .collect()
    }

    /// Those of the unknowns drawn so far that have taken a tile, if this one takes one too.
    pub(crate) fn tiles_used(&self, unknown: usize, drawn: &[usize]) -> Option<Vec<usize>> {
        let used = drawn
            .iter()
            .copied()
            .filter(|&earlier| self.takes_tile(earlier));
        self.takes_tile(unknown).then(|| used.collect())
    }

    /// The characters that stand for this unknown's values from 0, unless those are shown as numbers.
    pub(crate) fn characters(&self, unknown: usize) -> Option<String> {
        let role = self.role(unknown);
        if role == Role::Sign {
            Some(Operator::ALL.map(|sign| Op::from(sign).sign()).concat())
        } else if role.is_digit() && self.puzzle.base() > 10 {
            Some((0..self.puzzle.base()).map(digit_char).collect())
        } else {
            None
        }
    }

    /// What a teacher would call this unknown's pool.
    pub(crate) fn pool_name(&self, unknown: usize) -> &'static str {
        match self.role(unknown) {
            Role::Blank
                if self
                    .puzzle
                    .letters()
                    .any(|letter| self.pools[letter] != self.pools[unknown]) =>
            {
                "other_digit"
            }
            Role::Letter | Role::Blank => "digit",
            Role::Cell => "cell",
            Role::Number | Role::Named => "candidate",
            Role::Sign => "sign",
        }
    }

    /// Each different pool once, after its name.
    pub(crate) fn named_pools(&self) -> Vec<(&'static str, &Pool)> {
        let mut named: Vec<(&str, &Pool)> = Vec::new();
        for (unknown, pool) in self.pools.iter().enumerate() {
            let name = self.pool_name(unknown);
            if named.iter().all(|&(known, _)| known != name) {
                named.push((name, pool));
            }
        }
        named
    }

    pub(crate) fn plan(&self, strategy: Strategy) -> Plan {
        Plan::new(&self.model, strategy, &self.order)
    }

    /// The puzzle, and what a reader of the program should know about its unknowns.
    pub(crate) fn description(&self) -> String {
        let mut text = self.puzzle.to_string();
        if let Some(bound) = self.found_bound {
            text += &format!(
                "\n\nThe search stops at {bound}: Sumsmith has shown that no solution has a larger number."
            );
        }
        if self.puzzle.has_role(Role::Sign) {
            text += "\n\nA sign is 0, 1, 2 or 3, for + - * or /.";
        }
        text
    }

    pub(crate) fn too_slow(&self) -> Option<Message> {
        let mut count = Some(1u64);
        for (unknown, pool) in self.pools.iter().enumerate() {
            let taken = (0..unknown).filter(|&earlier| {
                self.pools[earlier] == *pool && self.must_differ(earlier, unknown)
            });
            let free = pool.len().saturating_sub(taken.count() as u64);
            count = count.and_then(|count| count.checked_mul(free));
        }
        warning_for(count)
    }
}

/// A warning, if brute force has too many assignments to go through.
pub fn too_slow(model: &Model) -> Option<Message> {
    warning_for(model.assignments())
}

fn warning_for(assignments: Option<u64>) -> Option<Message> {
    match assignments {
        Some(..=MOST_ASSIGNMENTS) => None,
        Some(count) => Some(message!(
            "export-brute-too-slow",
            count = Argument::Count(count)
        )),
        None => Some(message!("export-brute-endless")),
    }
}

/// What a program that searches in this way does, for its opening comment.
pub(crate) fn about_strategy(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Brute => "Brute force: draw every unknown, then build the numbers and test them.",
        Strategy::Column => {
            "From the right, draw only what the next test needs, and make that test at once."
        }
    }
}
