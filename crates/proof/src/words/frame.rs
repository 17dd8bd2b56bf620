//! The words around the steps: what comes before and after them, tables, hints and mistakes.

use super::{Voice, digits, list};
use crate::Ending;
use crate::reason::{Finding, Pool, Reason, Source, Var};
use sumsmith_model::prose::counted;
use sumsmith_model::{Notation, Working, Writer};

impl Voice<'_> {
    /// `was_aligned` if the rows had to be lined up first.
    pub fn preface(&self, was_aligned: bool) -> Option<String> {
        let (base, mut sentences) = (self.puzzle.base(), Vec::new());
        if let Some(grid) = self.puzzle.grid() {
            sentences.push(grid.rules.describe());
            sentences.extend((grid.size > 3).then(|| "Cell r1c2 is in row 1, column 2.".into()));
        }
        let said = [
            (
                was_aligned,
                "The rows are lined up as a search found that they must be, or else in the first way.".into(),
            ),
            (
                base != 10,
                format!(
                    "The puzzle is in base {base}, so a column carries at {base}. The steps write numbers in base 10."
                ),
            ),
            (
                self.numbers_columns() && !self.legend.carries.is_empty(),
                "Columns count from the right.".into(),
            ),
            (
                self.labels.has_blanks()
                    && matches!(
                        self.puzzle.working().as_deref(),
                        Some(Working::Division(_) | Working::Root(_))
                    ),
                "A digit that is brought down is filled in with the one above it.".into(),
            ),
        ];
        sentences.extend(said.into_iter().filter(|it| it.0).map(|it| it.1));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// A solution on one line.
    fn solution(&self, values: &[u8]) -> String {
        let Some(puzzle) = self.puzzle.alphametic() else {
            let rows = values
                .chunks(values.len().isqrt())
                .map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
            return rows.collect::<Vec<_>>().join(" / ");
        };
        let writer = Writer::digits(values).printed();
        let letters = || {
            puzzle
                .letters()
                .map(|var| format!("{} = {}", self.unknown(var), values[var]))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match (
            puzzle.workings().first(),
            puzzle
                .statements
                .iter()
                .filter(|it| it.given().is_none())
                .collect::<Vec<_>>()
                .as_slice(),
        ) {
            (Some(Working::Product(it)), _) => format!(
                "{} × {} = {}",
                writer.word(&it.multiplicand),
                writer.word(&it.multiplier),
                writer.word(&it.product)
            ),
            (Some(Working::Division(it)), _) => {
                let [dividend, divisor, quotient] =
                    [&it.dividend, &it.divisor, &it.quotient].map(|it| writer.word(it));
                format!("{dividend} ÷ {divisor}, with quotient {quotient}")
            }
            (Some(Working::Root(it)), _) => {
                format!(
                    "√{}, with {} on top",
                    writer.word(&it.radicand),
                    writer.word(&it.root)
                )
            }
            (Some(Working::Sum(it)), _) if it.terms.len() <= 6 => writer.constraint(&it.equation()),
            (None, [only]) if only.tokens(Notation::Typed).len() <= 60 => writer.constraint(only),
            _ if puzzle.has_blanks() => (0..values.len())
                .map(|var| format!("{} = {}", self.unknown(var), values[var]))
                .collect::<Vec<_>>()
                .join(", "),
            _ => letters(),
        }
    }

    /// What a case arrives at.
    pub fn result(&self, values: &[u8]) -> String {
        match self
            .puzzle
            .asked_value()
            .and_then(|it| Some((it, it.value(self.puzzle.base(), values).ok()?)))
        {
            Some((asked, value)) => format!("{} = {value}", self.expr(asked)),
            None => format!("solution: {}", self.solution(values)),
        }
    }

    pub fn closing(&self, ending: &Ending) -> String {
        match ending {
            Ending::Solutions { listed, swaps } => self.solutions(&listed.iter().map(|all| all.iter().map(|&value| value as u8).collect()).collect::<Vec<_>>(), swaps),
            Ending::Values(values) => {
                let asked = self.puzzle.asked_value().map_or(String::new(), |it| self.expr(it));
                let every = if self.puzzle.goal.as_ref().is_some() { "every best" } else { "every" };
                format!(
                    "So {asked} {} {} in {every} solution.",
                    if values.len() == 1 { "=" } else { "is" },
                    list(values.iter().cloned(), "or")
                )
            }
            Ending::Described { outcome, open, is_free } => {
                let pool = |it: &Pool| {
                    format!(
                        "{} from {}",
                        list(it.vars.iter().map(|&var| self.subject(var, false)), "and"),
                        digits(it.digits, "and")
                    )
                };
                let (open, best) = (
                    open.iter().map(pool).collect::<Vec<_>>().join("; "),
                    if self.puzzle.goal.as_ref().is_some() { " that are best" } else { "" },
                );
                match is_free {
                    true => format!(
                        "The rest is free: any choice of {open} that keeps the rules about digits works. That makes {outcome}."
                    ),
                    false => format!("A search finds {outcome}{best}, too many to list. They have {open}."),
                }
            }
            Ending::Unaligned => {
                "The rows can line up in more than one way, and nothing settles which.".into()
            }
            Ending::Unfinished => {
                "The explanation is incomplete: it ran out of time, or passed the limit on its length.".into()
            }
        }
    }

    fn solutions(&self, listed: &[Vec<u8>], swaps: &[[Var; 2]]) -> String {
        let Some(first) = listed.first() else {
            return "So the puzzle has no solution.".into();
        };
        let (all, count) = (
            listed
                .iter()
                .map(|it| self.solution(it))
                .collect::<Vec<_>>()
                .join("; "),
            listed.len() << swaps.len(),
        );
        let best = self
            .puzzle
            .goal
            .as_ref()
            .and_then(|goal| Some((goal, goal.expr.value(self.puzzle.base(), first).ok()?)));
        let start = best.as_ref().map_or("So".into(), |(goal, value)| {
            format!(
                "So the {} {} is {value}, and",
                if goal.maximize { "greatest" } else { "least" },
                self.expr(&goal.expr)
            )
        });
        let such = if best.is_some() {
            " that reaches it"
        } else {
            ""
        };
        let swapped = list(
            swaps
                .iter()
                .map(|&[a, b]| format!("{} with {}", self.unknown(a), self.unknown(b))),
            "or",
        );
        let swapped = if swaps.is_empty() {
            swapped
        } else {
            format!(", and what comes of swapping {swapped}")
        };
        match count {
            1 if self.puzzle.grid().is_some() || all.is_empty() => {
                "Each step was forced, so this is the only solution.".into()
            }
            1 => format!(
                "{start} the only solution{such} is {all}.{}",
                self.puzzle
                    .phrase_spelt(first)
                    .map_or(String::new(), |it| format!(
                        " {}.",
                        sumsmith_locales::InEnglish::english(&it)
                    ))
            ),
            _ => format!(
                "{start} there are {count} {}solutions: {all}{swapped}.",
                if best.is_some() { "such " } else { "" }
            ),
        }
    }

    /// Where to look, without the reasoning.
    pub fn look(&self, reason: &Reason, finding: &Finding) -> String {
        let number = |it: usize| self.word_subject(&self.legend.numbers[it], false);
        match reason {
            Reason::Board(_) => String::new(),
            Reason::LeadingZeros => "Look at how the numbers start.".into(),
            Reason::Copies => "Look for digits that must be the same as others.".into(),
            Reason::Rowless => "Look for a digit that has no row of its own.".into(),
            Reason::Restate { .. } => "Look for a simpler way to write the equation.".into(),
            Reason::Leftover { var, .. } | Reason::EachDigit { var, .. } => {
                format!("Look at what is left for {}.", self.subject(*var, false))
            }
            Reason::OnlyPlace { digit, .. } => format!("Look at where {digit} can go."),
            Reason::Pair { vars: [a, b], .. } => {
                format!(
                    "Compare {} with {}.",
                    self.subject(*a, false),
                    self.subject(*b, false)
                )
            }
            Reason::Exact { isolation, .. } => {
                format!("You can work out {}.", number(isolation.target))
            }
            Reason::Estimate { isolation, .. } => {
                format!("Look at how big {} can be.", number(isolation.target))
            }
            Reason::Limit { var, .. } => {
                format!("Look at how big {} can be.", self.subject(*var, false))
            }
            Reason::EachValue { number: it, .. } => format!("Look at what {} can be.", number(*it)),
            Reason::Ending { isolation, .. } => {
                format!("Look at the last digits of {}.", number(isolation.target))
            }
            Reason::Test { rule, .. } | Reason::Condition { rule, .. } => {
                format!("Look at {}.", self.rule(*rule))
            }
            Reason::FillIn { .. } => {
                format!(
                    "The last {} can be worked out.",
                    counted(finding.changes.len() as u64, "digit")
                )
            }
            Reason::Sets { sum, .. } | Reason::Divisors { sum, .. } => {
                format!("Look at {}.", self.sum_name(*sum))
            }
            Reason::Factors { rule, .. } => format!("Look at the factors in {}.", self.rule(*rule)),
            Reason::Solve { line, .. }
            | Reason::Differ { line, .. }
            | Reason::Gap { line, .. }
            | Reason::Ways { line, .. }
            | Reason::Bound { line, .. }
            | Reason::CarryBound { line, .. } => match &line.source {
                Source::Column(id, _) => format!("Look at {}.", self.column(*id)),
                Source::Substituted {
                    column, relation, ..
                } => format!(
                    "Look at {} and {} together.",
                    self.column(relation.column().map_or(*column, |it| it.0)),
                    self.column(*column)
                ),
                Source::Collected { .. } => {
                    "Look at what each unknown is worth in all its places.".into()
                }
                Source::Nines { .. } => "Add up the digits on each side.".into(),
            },
        }
    }

    pub fn mistake(&self, var: Var, entered: Option<u8>) -> String {
        let noun = if self.puzzle.grid().is_some() {
            "number"
        } else {
            "digit"
        };
        match entered {
            Some(digit) => format!("{} is not {digit}.", self.subject(var, true)),
            None => format!(
                "The right {noun} for {} has been struck out.",
                self.subject(var, false)
            ),
        }
    }
}
