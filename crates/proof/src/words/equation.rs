//! A small equation as it is written down, and where it comes from.

use super::{Here, Said, Voice, list, number};
use crate::reason::{Factor, Line, Source, Spill, Style, Term, Var};

impl Voice<'_> {
    pub(super) fn open(&self, var: Var, here: Here) -> String {
        match self.carry(var).zip(here) {
            Some((id, (column, style))) if id == column => Self::carry_noun(style).into(),
            Some((_, (_, style))) => format!("{} out", Self::carry_noun(style)),
            None => self.unknown(var),
        }
    }

    /// With these values put in.
    pub(super) fn terms(&self, terms: &[Term], values: &[(Var, u8)], here: Here) -> String {
        let value = |var: Var| {
            values
                .iter()
                .find(|it| it.0 == var)
                .map(|it| it.1.to_string())
        };
        let factor = |factor: &Factor| match *factor {
            Factor::Number(it) => number(it),
            Factor::Open(var) => value(var).unwrap_or_else(|| self.open(var, here)),
        };
        // 3T would be taken for a number where the puzzle has numbers like it.
        let may_join = here.is_none_or(|it| it.1 != Style::Multiply) && !self.mixes_digits();
        let term = |(at, term): (usize, &Term)| {
            let is_joined = may_join
                && matches!(term.factors[..], [Factor::Number(_), Factor::Open(var)] if value(var).is_none() && self.carry(var).is_none());
            let sign = [["", "−"], [" + ", " − "]][at.min(1)][usize::from(term.is_taken_away)];
            format!(
                "{sign}{}",
                term.factors
                    .iter()
                    .map(factor)
                    .collect::<Vec<_>>()
                    .join(if is_joined { "" } else { " × " })
            )
        };
        terms.iter().enumerate().map(term).collect()
    }

    fn mixes_digits(&self) -> bool {
        let is_mixed =
            |word: &sumsmith_model::Word| (1..word.len()).contains(&word.unknowns().count());
        self.labels.has_blanks()
            || self.puzzle.base() > 10
            || self.legend.numbers.iter().any(is_mixed)
            || self
                .puzzle
                .alphametic()
                .is_some_and(|it| it.rules.digits_as_letters)
    }

    /// `D + E ends in Y`.
    pub(super) fn relation(&self, line: &Line) -> String {
        let here = line.column();
        let (left, right) = (
            self.terms(&line.left, &[], here),
            self.terms(&line.right, &[], here),
        );
        let is_digit = matches!(&line.right[..], [only] if only.factors.len() == 1);
        match (line.spill, &line.source) {
            (Spill::None, _) => format!("{left} = {right}"),
            (Spill::Carry { worth, .. }, Source::Substituted { .. }) => {
                format!(
                    "{left} = {right} or {right} {} {}",
                    if worth < 0 { '+' } else { '−' },
                    worth.abs()
                )
            }
            (_, Source::Nines { .. }) => format!("{left} leaves the same remainder as {right}"),
            (_, Source::Column(_, Style::Subtract)) => format!("{left} gives {right}"),
            _ if is_digit => format!("{left} ends in {right}"),
            _ => format!("{left} ends like {right}"),
        }
    }

    /// Where the line comes from, up to the line itself.
    pub(super) fn origin(&self, line: &Line) -> Said {
        let cancelled = list(line.cancelled.iter().map(|&var| self.unknown(var)), "and");
        let cancels = match line.cancelled.len() {
            0 => String::new(),
            count => format!(
                "{cancelled} {}, so ",
                if count == 1 { "cancels" } else { "cancel" }
            ),
        };
        let nine = self.puzzle.base() - 1;
        match &line.source {
            &Source::Column(id, _) => Said {
                full: format!("In {}, {cancels}", self.column(id)),
                brief: format!("{}: {cancels}", self.brief_column(id)),
            },
            Source::Substituted {
                column,
                relation,
                is_recalled,
                ..
            } => {
                let (known, from) = (
                    self.relation(relation),
                    relation.column().map_or(*column, |it| it.0),
                );
                let (full, brief) = (self.column(*column), self.brief_column(*column));
                match is_recalled {
                    true => Said {
                        full: format!("With {known} again, in {full} "),
                        brief: format!("{brief}, with {known}: "),
                    },
                    false => Said {
                        full: format!(
                            "From {}, {known}. Putting that into {full}, ",
                            self.column(from)
                        ),
                        brief: format!("{}: {known}, so in {brief} ", self.brief_column(from)),
                    },
                }
            }
            &Source::Collected { rule, divided_by } => {
                let divided = if divided_by == 1 {
                    String::new()
                } else {
                    format!(" and dividing by {divided_by}")
                };
                let within = if self
                    .legend
                    .rules
                    .iter()
                    .filter(|it| it.sides().is_some())
                    .count()
                    > 1
                {
                    format!(" in {}", self.rule(rule))
                } else {
                    String::new()
                };
                Said {
                    full: format!("Collecting by place value{within}{divided}, "),
                    brief: format!("collecting{within}{divided}: "),
                }
            }
            Source::Nines { times: 0, .. } => Said {
                full: format!(
                    "A number and the sum of its digits leave the same remainder on division by {nine}. So "
                ),
                brief: format!("digit sums, dividing by {nine}: "),
            },
            Source::Nines { all_digits, .. } => Said {
                full: format!(
                    "Add up each side's digits and divide by {nine}. As all the letters add up to {all_digits}, "
                ),
                brief: format!("digit sums, dividing by {nine}, all letters making {all_digits}: "),
            },
        }
    }

    pub(super) fn equation(&self, line: &Line) -> Said {
        let (origin, relation) = (self.origin(line), self.relation(line));
        Said::each(|tone| format!("{}{relation}", origin.of(tone)))
    }
}
