//! All the English of proofs. It prints reasons, and works nothing out; another language would be
//! another folder like this one.

mod equation;
mod frame;
mod lines;
mod names;
mod numbers;
mod others;

pub use names::Labels;

use super::reason::{
    Assumption, Change, ColumnId, Finding, Legend, Line, Pool, Reason, Style, Var,
};
use sumsmith_model::{Digits, Expr, Notation, Puzzle, Token, Word};

pub struct Voice<'a> {
    puzzle: &'a Puzzle,
    legend: &'a Legend,
    labels: Labels,
    /// How many of the rules are the puzzle's own.
    own_rules: usize,
}

/// A step as whole sentences, and in a few words for a table.
struct Said {
    full: String,
    brief: String,
}

impl Said {
    fn each(say: impl Fn(Tone) -> String) -> Self {
        Self {
            full: say(Tone::Full),
            brief: say(Tone::Brief),
        }
    }

    fn of(&self, tone: Tone) -> &str {
        if tone == Tone::Full {
            &self.full
        } else {
            &self.brief
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Full,
    Brief,
}

/// The column that a step is about, so that its carries need no longer names.
type Here = Option<(ColumnId, Style)>;

/// `a, b and c`; with no word, `a, b, c`.
fn list(items: impl IntoIterator<Item = String>, word: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    match (items.is_empty(), word) {
        (true, _) => last,
        (false, "") => format!("{}, {last}", items.join(", ")),
        (false, _) => format!("{} {word} {last}", items.join(", ")),
    }
}

/// `2, 3 or 7`, `2 to 6 or 9`.
fn digits(set: Digits, word: &str) -> String {
    let all: Vec<u8> = set.iter().collect();
    let runs = all.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u8::to_string).collect(),
    });
    list(runs, word)
}

fn is_or_are(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

fn number(value: impl Into<i128>) -> String {
    let value = value.into();
    if value < 0 {
        format!("−{}", value.unsigned_abs())
    } else {
        value.to_string()
    }
}

impl<'a> Voice<'a> {
    pub fn new(puzzle: &'a Puzzle, legend: &'a Legend) -> Self {
        let own_rules = puzzle.alphametic().map_or(0, |it| it.constraints().len());
        Self {
            puzzle,
            legend,
            labels: Labels::of(puzzle),
            own_rules,
        }
    }

    /// The step in full and in brief. `rows` is how many its table has, if it is a split.
    pub fn step(
        &self,
        reason: &Reason,
        finding: &Finding,
        rows: Option<usize>,
    ) -> (String, String) {
        let said = match rows {
            Some(rows) => self.split(reason, finding, rows),
            None if reason.line().is_some() => self.about_line(reason, finding),
            None if matches!(reason, Reason::Limit { .. }) => self.limited(reason, finding),
            None if reason.isolation().is_some() => self.about_number(reason, finding),
            None => self.about_other(reason, finding),
        };
        (said.full, said.brief)
    }

    fn tokens(&self, tokens: Vec<Token>, word: impl Fn(&Word) -> String) -> String {
        let is_symbol = |token: &Token| matches!(token, Token::Symbol(_));
        let piece = |run: &[Token]| match &run[0] {
            Token::Symbol(_) => word(
                &run.iter()
                    .filter_map(|it| {
                        if let Token::Symbol(symbol) = it {
                            Some(*symbol)
                        } else {
                            None
                        }
                    })
                    .collect(),
            ),
            Token::Number(digits) | Token::Raised(digits) => digits.clone(),
            Token::Sign(sign) => (*sign).into(),
            _ => " ".into(),
        };
        tokens
            .chunk_by(|a, b| is_symbol(a) && is_symbol(b))
            .map(piece)
            .collect()
    }

    fn expr(&self, expr: &Expr) -> String {
        self.tokens(expr.tokens(Notation::Printed), |word| self.word(word))
    }

    /// A long one is named by its last number.
    fn rule(&self, rule: usize) -> String {
        const MOST_WORDS: usize = 6;
        let (constraint, mut words) = (&self.legend.rules[rule], Vec::new());
        constraint.each_word(&mut |word| words.push(word));
        match words.last().filter(|_| words.len() > MOST_WORDS) {
            Some(last) => format!("the line that ends in {}", self.word(last)),
            None => self.tokens(constraint.tokens(Notation::Printed), |word| self.word(word)),
        }
    }

    /// That an unknown or a carry has one of these values.
    fn claim(&self, var: Var, values: Digits, here: Here, tone: Tone) -> String {
        let (text, is) = (
            digits(values, "or"),
            if values.len() == 1 { "=" } else { "is" },
        );
        match (self.carry(var), here, tone) {
            (Some(id), Some((column, style)), _) if id == column => {
                format!("{} {is} {text}", Self::carry_noun(style))
            }
            (Some(id), Some((column, style)), _)
                if id.rule == column.rule && id.place == column.place + 1 =>
            {
                let verb = if style == Style::Subtract {
                    "borrows"
                } else {
                    "carries"
                };
                format!(
                    "{}{verb} {text}",
                    if tone == Tone::Full {
                        "the column "
                    } else {
                        ""
                    }
                )
            }
            (Some(id), _, Tone::Brief) if self.borrows(id.rule) => {
                format!("{text} borrowed from {}", self.brief_column(id))
            }
            (Some(id), _, Tone::Brief) => format!("{text} carried into {}", self.brief_column(id)),
            (Some(_), _, Tone::Full) => format!("{} is {text}", self.subject(var, false)),
            (None, _, Tone::Full) if self.puzzle.grid().is_some() => {
                format!("{} is {text}", self.subject(var, false))
            }
            (None, ..) => format!("{} {is} {text}", self.unknown(var)),
        }
    }

    fn change(&self, change: &Change, here: Here, tone: Tone) -> String {
        let is_shorter =
            change.left.len() > 2 && change.gone.len() <= 2 && self.carry(change.var).is_none();
        match tone {
            Tone::Full if is_shorter => {
                format!(
                    "{} is not {}",
                    self.subject(change.var, false),
                    digits(change.gone, "or")
                )
            }
            Tone::Brief if is_shorter => {
                format!(
                    "{} ≠ {}",
                    self.unknown(change.var),
                    digits(change.gone, "or")
                )
            }
            _ => self.claim(change.var, change.left, here, tone),
        }
    }

    fn joined(parts: Vec<String>, tone: Tone) -> String {
        if tone == Tone::Full {
            list(parts, "and")
        } else {
            parts.join(", ")
        }
    }

    /// The changes that `is_said` picks, and the digits that are used up.
    fn conclusion(
        &self,
        finding: &Finding,
        here: Here,
        tone: Tone,
        is_said: impl Fn(&Change) -> bool,
    ) -> String {
        let is_filled = finding.places_letter(self.legend)
            && finding.changes.iter().all(|it| it.left.len() == 1)
            && tone == Tone::Brief;
        let is_news = |it: &&Change| {
            is_said(it) && !(is_filled && self.is_plain_to_see(it.var, it.left, here))
        };
        let mut parts: Vec<_> = finding
            .changes
            .iter()
            .filter(is_news)
            .map(|it| self.change(it, here, tone))
            .collect();
        if !finding.held.is_empty() {
            let (noun, held) = (
                if self.puzzle.grid().is_some() {
                    "cell"
                } else {
                    "letter"
                },
                finding.held,
            );
            parts.push(match tone {
                Tone::Full => format!("no other {noun} is {}", digits(held, "or")),
                Tone::Brief => format!("{} used up", digits(held, "and")),
            });
        }
        Self::joined(parts, tone)
    }

    /// `2, 3, 7 left`. Where most digits are left, it names only those that are neither left nor taken.
    fn pools(&self, pools: &[Pool], taken: Digits, here: Here) -> String {
        const MOST_LISTED: usize = 5;
        let letters = || pools.iter().filter(|it| self.carry(it.vars[0]).is_none());
        let all = letters().fold(Digits::NONE, |all, it| all | it.digits);
        let untaken = Digits::below(self.puzzle.base()) - taken;
        let shared = if all.len() > MOST_LISTED && (untaken - all).len() <= 2 {
            untaken
        } else {
            all
        };
        let is_own =
            |it: &Pool| (shared - it.digits).len() > 2 || it.digits.len() <= 2 && it.digits != all;
        let is_listed = (shared != untaken || all.len() <= MOST_LISTED) && !letters().all(is_own);
        let pool = |it: &Pool| match (self.carry(it.vars[0]), here) {
            (Some(id), Some((column, style))) => {
                let way = if id == column { "" } else { " out" };
                Some(format!(
                    "{}{way} {}",
                    Self::carry_noun(style),
                    digits(it.digits, "or")
                ))
            }
            _ => {
                let names = list(it.vars.iter().map(|&var| self.unknown(var)), "");
                match shared - it.digits {
                    _ if is_own(it) => Some(format!("{names} from {}", digits(it.digits, ""))),
                    gone => (!gone.is_empty()).then(|| format!("{names} ≠ {}", digits(gone, "or"))),
                }
            }
        };
        let left = is_listed.then(|| format!("{} left", digits(shared, "")));
        let parts: Vec<_> = left
            .into_iter()
            .chain(pools.iter().filter_map(pool))
            .collect();
        if parts.is_empty() {
            String::new()
        } else {
            format!(" ({})", parts.join("; "))
        }
    }

    /// That a column of known digits carries nothing goes without saying.
    fn is_plain_to_see(&self, var: Var, values: Digits, here: Here) -> bool {
        let is_out = |(id, (column, _)): (ColumnId, (ColumnId, Style))| id != column;
        values == Digits::only(0) && self.carry(var).zip(here).is_some_and(is_out)
    }

    fn assumed(&self, reason: &Reason, case: &Assumption, tone: Tone) -> String {
        let here = reason.line().and_then(Line::column);
        let said = case
            .iter()
            .filter(|it| !self.is_plain_to_see(it.0, Digits::only(it.1), here));
        Self::joined(
            said.map(|&(var, digit)| self.claim(var, Digits::only(digit), here, tone))
                .collect(),
            tone,
        )
    }

    /// `E = 4`, to head a row.
    pub fn label(&self, reason: &Reason, case: &Assumption) -> String {
        self.spelt_factor(reason, case)
            .or_else(|| self.filled_sum(reason, case))
            .unwrap_or_else(|| self.assumed(reason, case, Tone::Brief))
    }

    pub fn suppose(&self, reason: &Reason, case: &Assumption) -> String {
        format!("Suppose {}.", self.assumed(reason, case, Tone::Full))
    }

    fn split(&self, reason: &Reason, finding: &Finding, rows: usize) -> Said {
        let opening = match reason {
            Reason::EachDigit { var, among } => {
                let name = self
                    .carry(*var)
                    .map_or_else(|| self.unknown(*var), |_| self.subject(*var, false));
                Said {
                    full: format!("{} is {}.", self.subject(*var, true), digits(*among, "or")),
                    brief: format!("try {name}"),
                }
            }
            Reason::Ways {
                line, pools, taken, ..
            } => {
                let (said, pools) = (
                    self.equation(line),
                    self.pools(pools, *taken, line.column()),
                );
                Said {
                    full: format!("{}{pools}.", said.full),
                    brief: format!("{}{pools}", said.brief),
                }
            }
            Reason::EachValue { number, values } => {
                let (word, values) = (
                    &self.legend.numbers[*number],
                    values.iter().map(i128::to_string),
                );
                Said {
                    full: format!(
                        "{} is {}.",
                        self.word_subject(word, true),
                        list(values, "or")
                    ),
                    brief: format!("try {}", self.word(word)),
                }
            }
            Reason::Sets { sum, sets, .. } => {
                let name = self.sum_name(*sum);
                Said {
                    full: format!(
                        "{} has {} sets left.",
                        sumsmith_model::prose::capital(&name),
                        sets.len()
                    ),
                    brief: format!("try the sets of {name}"),
                }
            }
            _ => self.factors(reason),
        };
        let survivor: Assumption = finding
            .changes
            .iter()
            .filter_map(|it| Some((it.var, it.left.single()?)))
            .collect();
        let left = || {
            self.spelt_factor(reason, &survivor)
                .or_else(|| self.filled_sum(reason, &survivor))
                .unwrap_or_else(|| self.assumed(reason, &survivor, Tone::Full))
        };
        let (verdict, brief) = match (rows, finding.is_dead_end, survivor.is_empty()) {
            (0, true, _) => ("None fits.".into(), ", but none fits".into()),
            (0, ..) => (
                format!("Only {} fits.", left()),
                format!(", and only {} fits", self.label(reason, &survivor)),
            ),
            (_, true, _) => ("Each case fails.".into(), String::new()),
            (_, _, true) => ("Follow each case.".into(), String::new()),
            (1, ..) => (
                format!("The other case fails, so {}.", left()),
                String::new(),
            ),
            _ => (
                format!("The other cases fail, so {}.", left()),
                String::new(),
            ),
        };
        Said {
            full: format!("{} {verdict}", opening.full),
            brief: opening.brief + &brief,
        }
    }
}
