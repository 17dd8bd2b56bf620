//! Steps about a column or another small equation.

use super::{Here, Said, Tone, Voice, digits, is_or_are, list, number};
use crate::explain::reason::{
    Change, Extreme, Factor, Finding, Line, Pool, Reason, Source, Spill, Style, Term, Var,
};
use crate::puzzle::Digits;

impl Said {
    fn each(say: impl Fn(Tone) -> String) -> Self {
        Self { full: say(Tone::Full), brief: say(Tone::Brief) }
    }

    fn of(&self, tone: Tone) -> &str {
        if tone == Tone::Full { &self.full } else { &self.brief }
    }
}

impl Voice<'_> {
    fn open(&self, var: Var, here: Here) -> String {
        match self.carry(var).zip(here) {
            Some((id, (column, style))) if id == column => Self::carry_noun(style).into(),
            Some((_, (_, style))) => format!("{} out", Self::carry_noun(style)),
            None => self.unknown(var),
        }
    }

    /// With these values put in.
    fn terms(&self, terms: &[Term], values: &[(Var, u8)], here: Here) -> String {
        let value = |var: Var| values.iter().find(|it| it.0 == var).map(|it| it.1.to_string());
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
                term.factors.iter().map(factor).collect::<Vec<_>>().join(if is_joined { "" } else { " × " })
            )
        };
        terms.iter().enumerate().map(term).collect()
    }

    fn mixes_digits(&self) -> bool {
        let is_mixed = |word: &crate::puzzle::Word| (1..word.len()).contains(&word.unknowns().count());
        self.labels.has_blanks()
            || self.puzzle.base() > 10
            || self.legend.numbers.iter().any(is_mixed)
            || self.puzzle.alphametic().is_some_and(|it| it.rules.digits_as_letters)
    }

    /// `D + E ends in Y`.
    fn relation(&self, line: &Line) -> String {
        let here = line.column();
        let (left, right) = (self.terms(&line.left, &[], here), self.terms(&line.right, &[], here));
        let is_digit = matches!(&line.right[..], [only] if only.factors.len() == 1);
        match (line.spill, &line.source) {
            (Spill::None, _) => format!("{left} = {right}"),
            (Spill::Carry { worth, .. }, Source::Substituted { .. }) => {
                format!("{left} = {right} or {} {}", worth.abs(), if worth < 0 { "more" } else { "less" })
            }
            (_, Source::Nines { .. }) => format!("{left} leaves the same remainder as {right}"),
            (_, Source::Column(_, Style::Subtract)) => format!("{left} gives {right}"),
            _ if is_digit => format!("{left} ends in {right}"),
            _ => format!("{left} ends like {right}"),
        }
    }

    /// Where the line comes from, up to the line itself.
    fn origin(&self, line: &Line) -> Said {
        let cancelled = list(line.cancelled.iter().map(|&var| self.unknown(var)), "and");
        let cancels = match line.cancelled.len() {
            0 => String::new(),
            count => format!("{cancelled} {}, so ", if count == 1 { "cancels" } else { "cancel" }),
        };
        let nine = self.puzzle.base() - 1;
        match &line.source {
            &Source::Column(id, _) => Said {
                full: format!("In {}, {cancels}", self.column(id)),
                brief: format!("{}: {cancels}", self.brief_column(id)),
            },
            Source::Substituted { column, relation, is_recalled, .. } => {
                let (known, from) = (self.relation(relation), relation.column().map_or(*column, |it| it.0));
                let (full, brief) = (self.column(*column), self.brief_column(*column));
                match is_recalled {
                    true => Said {
                        full: format!("With {known} again, in {full} "),
                        brief: format!("{brief}, with {known}: "),
                    },
                    false => Said {
                        full: format!("From {}, {known}. Putting that into {full}, ", self.column(from)),
                        brief: format!("{}: {known}, so in {brief} ", self.brief_column(from)),
                    },
                }
            }
            &Source::Collected { rule, divided_by } => {
                let divided =
                    if divided_by == 1 { String::new() } else { format!(" and dividing by {divided_by}") };
                let within = if self.legend.rules.iter().filter(|it| it.sides().is_some()).count() > 1 {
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

    pub(super) fn about_line(&self, reason: &Reason, finding: &Finding) -> Said {
        Said::each(|tone| {
            let text = match reason {
                Reason::Solve { line, pools, letter: None, .. } => self.totted_up(line, pools, finding, tone),
                Reason::Solve { .. } => self.solved(reason, finding, tone),
                Reason::Differ { line, letters, when } => {
                    self.differing(line, *letters, *when, finding, tone)
                }
                Reason::Gap { line, sides } => self.apart(line, sides, tone),
                Reason::Ways { .. } => self.ways(reason, finding, tone),
                Reason::Bound { .. } => self.bounded(reason, finding, tone),
                Reason::CarryBound { line, ends, total } => {
                    self.carry_bounded(line, ends, total, finding, tone)
                }
                _ => String::new(),
            };
            if tone == Tone::Full { text + "." } else { text }
        })
    }

    /// `, so Y = 2` in a sentence, and ` → Y = 2` in a table.
    fn hence(
        &self,
        finding: &Finding,
        here: Here,
        tone: Tone,
        lead: &str,
        is_said: impl Fn(&Change) -> bool,
    ) -> String {
        match self.conclusion(finding, here, tone, is_said) {
            nothing if nothing.is_empty() => nothing,
            found => format!("{}{found}", if tone == Tone::Full { lead } else { " → " }),
        }
    }

    fn given(&self, pools: &[Pool], here: Here) -> String {
        if pools.is_empty() { String::new() } else { self.pools(pools, Digits::NONE, here) }
    }

    /// `7 + 5 = 12`.
    fn added_up(&self, line: &Line, value: i64) -> String {
        let left = self.terms(&line.left, &[], line.column());
        if matches!(&line.left[..], [only] if only.factors.len() == 1) {
            format!("there is only {left}")
        } else {
            format!("{left} = {}", number(value))
        }
    }

    fn totted_up(&self, line: &Line, pools: &[Pool], finding: &Finding, tone: Tone) -> String {
        let (here, origin) = (line.column(), self.origin(line));
        let (origin, right) = (origin.of(tone), self.terms(&line.right, &[], here));
        match (line.left_value.filter(|_| pools.is_empty()), finding.is_dead_end) {
            (Some(value), true) => {
                let fault = match (line.spill, here) {
                    (Spill::None, _) => "not",
                    (_, Some((_, Style::Subtract))) => "which does not give",
                    _ if matches!(&line.right[..], [only] if only.factors.len() == 1) => {
                        "which does not end in"
                    }
                    _ => "which does not end like",
                };
                format!("{origin}{}, {fault} {right}", self.added_up(line, value))
            }
            (Some(value), false) => format!(
                "{origin}{}{}",
                self.added_up(line, value),
                self.hence(finding, here, tone, ", so ", |_| true)
            ),
            (None, true) if pools.is_empty() && line.left_value.is_none() && here.is_some() => {
                let noun = here.map_or("", |it| Self::carry_noun(it.1));
                format!("{origin}{}, which no {noun} of 0 or 1 fits", self.relation(line))
            }
            (None, true) => {
                format!("{origin}{}{}, which can't be", self.relation(line), self.given(pools, here))
            }
            (None, false) => format!(
                "{origin}{}{}{}",
                self.relation(line),
                self.given(pools, here),
                self.hence(finding, here, tone, ", so ", |_| true)
            ),
        }
    }

    fn solved(&self, reason: &Reason, finding: &Finding, tone: Tone) -> String {
        let &Reason::Solve { ref line, ref pools, letter: Some(letter), fits, taken, ruled_out } = reason
        else {
            return String::new();
        };
        let (here, origin, name) = (line.column(), self.origin(line), self.unknown(letter));
        let is_beneath = matches!(&line.right[..], [only] if only.factors == [Factor::Open(letter)]);
        let is_sum = matches!(line.source, Source::Column(_, Style::Add | Style::Multiply))
            && matches!(&line.right[..], [digit, _] if digit.factors == [Factor::Open(letter)])
            && line.spill == Spill::None;
        let value = line.left_value.filter(|_| {
            (is_beneath || is_sum)
                && !matches!(line.spill, Spill::Multiple(_) if matches!(line.source, Source::Nines { .. }))
        });
        let body = match value {
            _ if line.is_leading_carry(self.legend) && is_beneath => format!("{name} is just the carry"),
            Some(value) => self.added_up(line, value),
            None => self.relation(line),
        };
        let start = format!("{}{body}{}", origin.of(tone), self.given(pools, here));
        let part = |set: Digits, why: &str| {
            (!set.is_empty()).then(|| format!("{} {} {why}", digits(set, "and"), is_or_are(set.len())))
        };
        let refused = list([part(taken, "taken"), part(ruled_out, "ruled out")].into_iter().flatten(), "and");
        let so = if tone == Tone::Full { ", so " } else { " → " };
        // In a table, 7 + 5 = 12 shows its carry plainly enough.
        let is_stated = line.spill == Spill::None
            && matches!((&line.left[..], &line.right[..]), ([a], [b]) if a.factors.len() + b.factors.len() == 2)
            && line.left_value.is_none();
        let is_said = |it: &Change| match it.var == letter {
            true => {
                !(is_stated && finding.changes.len() == 1 && it.left.len() == 1 && line.column().is_none())
            }
            false => tone == Tone::Full || value.is_none_or(|it| it < 0),
        };
        match (finding.is_dead_end, fits.single()) {
            (true, _) if fits.is_empty() && value.is_some() && line.spill == Spill::None => {
                format!("{start}, which can't be {}", self.terms(&line.right, &[], here))
            }
            (true, _) if fits.is_empty() => format!("{start}, which no {name} fits"),
            (true, Some(digit)) if tone == Tone::Brief => format!(
                "{start} → {name} = {digit}, {}",
                if taken.is_empty() { "ruled out" } else { "taken" }
            ),
            (true, Some(digit)) => format!(
                "{start}{so}{name} = {digit}, which is {}",
                if taken.is_empty() { "ruled out" } else { "taken" }
            ),
            (true, None) if ruled_out.is_empty() => format!(
                "{start}{so}{name} is {}, {} taken",
                digits(fits, "or"),
                if fits.len() == 2 { "both" } else { "all" }
            ),
            (true, None) => format!("{start}{so}{name} is {}, but {refused}", digits(fits, "or")),
            (false, _)
                if line.is_leading_carry(self.legend)
                    && is_beneath
                    && ruled_out == Digits::only(0)
                    && taken.is_empty() =>
            {
                format!(
                    "{start} and not 0{}",
                    self.hence(finding, here, tone, ", so ", |it| it.var == letter)
                )
            }
            (false, _) if refused.is_empty() || fits.len() > 4 => {
                start + &self.hence(finding, here, tone, ", so ", is_said)
            }
            (false, _) if tone == Tone::Brief => {
                format!("{start}, {refused}{}", self.hence(finding, here, tone, "", is_said))
            }
            (false, _) => format!(
                "{start}, so {name} is {}. But {refused}{}",
                digits(fits, "or"),
                self.hence(finding, here, tone, ", so ", is_said)
            ),
        }
    }

    fn differing(
        &self,
        line: &Line,
        letters: [Var; 2],
        when: Option<(Var, u8)>,
        finding: &Finding,
        tone: Tone,
    ) -> String {
        let (start, [a, b], here) =
            (self.equation(line), letters.map(|var| self.unknown(var)), line.column());
        let (start, rest) = (start.of(tone), self.hence(finding, here, tone, ", so ", |_| true));
        match (when, tone) {
            (None, Tone::Full) => format!("{start}, so {a} = {b}. But they differ"),
            (None, Tone::Brief) => format!("{start}, but {a} ≠ {b}"),
            (Some((var, value)), Tone::Full) => {
                format!("{start}. With {} = {value}, {a} would equal {b}{rest}", self.open(var, here))
            }
            (Some(_), Tone::Brief) => format!("{start}, {a} ≠ {b}{rest}"),
        }
    }

    /// `D + G = 2. But D + G is at least 3 + 4 = 7`.
    fn apart(&self, line: &Line, sides: &[Extreme; 2], tone: Tone) -> String {
        let (here, is) = (line.column(), if tone == Tone::Full { " is" } else { "" });
        let bounded = |(terms, end): (&Vec<Term>, &Extreme)| {
            let (name, end) = (self.terms(terms, &[], here), self.reckoned(terms, end, here, tone));
            format!("{name}{is} {end}")
        };
        let both = || [&line.left, &line.right].into_iter().zip(sides);
        let open: Vec<_> = both().filter(|it| !it.1.values.is_empty()).map(bounded).collect();
        match tone {
            Tone::Full => format!("{}. But {}", self.equation(line).full, list(open, "and")),
            Tone::Brief => {
                let known = both().filter(|it| it.1.values.is_empty());
                let known = known.map(|it| format!(", not {}", self.terms(it.0, &[], here)));
                format!("{}{}{}", self.origin(line).brief, open.join(", but "), known.collect::<String>())
            }
        }
    }

    fn ways(&self, reason: &Reason, finding: &Finding, tone: Tone) -> String {
        let Reason::Ways { line, pools, taken, alike, letters, ways } = reason else { return String::new() };
        let (here, ways) = (line.column(), ways.as_deref());
        let start = self.equation(line).of(tone).to_owned() + &self.pools(pools, *taken, here);
        let tuple = |items: Vec<String>| format!("({})", items.join(", "));
        // The ways show what each letter may be.
        let is_said = |it: &Change| it.left.len() == 1 || !letters.contains(&it.var);
        match ways {
            Some([]) if tone == Tone::Full => format!("{start}, and nothing fits"),
            Some([]) => format!("{start}: nothing fits"),
            Some([_]) if tone == Tone::Full => {
                let [own, others] = [true, false].map(|is_letter| {
                    self.conclusion(finding, here, tone, |it| letters.contains(&it.var) == is_letter)
                });
                let only = match alike.is_empty() {
                    true => "Only".into(),
                    false => format!("They can't both be {}, so only", digits(*alike, "or")),
                };
                format!(
                    "{start}. {only} {own} fit{}",
                    if others.is_empty() { others } else { format!(", so {others}") }
                )
            }
            None | Some([_]) => start + &self.hence(finding, here, tone, ", so ", |_| true),
            Some(ways) => {
                let (names, ways) = (
                    letters.iter().map(|&var| self.unknown(var)),
                    ways.iter().map(|way| tuple(way.iter().map(u8::to_string).collect())),
                );
                format!(
                    "{start}{}{} is {}{}",
                    if tone == Tone::Full { ", so " } else { " → " },
                    tuple(names.collect()),
                    list(ways, "or"),
                    self.hence(finding, here, tone, ". So ", is_said)
                )
            }
        }
    }

    /// `at most 9 + 8 + 1 = 18`.
    fn reckoned(&self, terms: &[Term], end: &Extreme, here: Here, tone: Tone) -> String {
        let word =
            [["at least", "at most"], ["≥", "≤"]][usize::from(tone == Tone::Brief)][usize::from(end.is_most)];
        match terms {
            [only] if only.factors.len() == 1 => format!("{word} {}", number(end.total)),
            _ => format!("{word} {} = {}", self.terms(terms, &end.values, here), number(end.total)),
        }
    }

    fn bounded(&self, reason: &Reason, finding: &Finding, tone: Tone) -> String {
        let &Reason::Bound { ref line, target, times, ref rest, ref ends, among } = reason else {
            return String::new();
        };
        let (here, start) = (line.column(), self.equation(line));
        let factors =
            (times != 1).then_some(Factor::Number(times)).into_iter().chain([Factor::Open(target)]).collect();
        let subject = self.terms(&[Term { is_taken_away: false, factors }], &[], here);
        let ends = list(ends.iter().map(|end| self.reckoned(rest, end, here, tone)), "and");
        let found = match finding.is_dead_end {
            true => format!(", but {}", self.claim(target, among, here, tone)),
            // Unless it settles something, the bound says it all.
            false => {
                let lead = if times == 1 { ". That leaves " } else { ". So " };
                let is_said = |it: &Change| times != 1 || it.left.len() <= 2;
                self.hence(
                    finding,
                    here,
                    tone,
                    if finding.places_letter(self.legend) { lead } else { ". So " },
                    is_said,
                )
            }
        };
        if tone == Tone::Full {
            format!("{}, so {subject} is {ends}{found}", start.full)
        } else {
            format!("{} → {subject} {ends}{found}", start.brief)
        }
    }

    fn carry_bounded(
        &self,
        line: &Line,
        ends: &[Extreme],
        total: &[Option<(Var, u8)>],
        finding: &Finding,
        tone: Tone,
    ) -> String {
        let here = line.column();
        let end = |(end, digit): (&Extreme, &Option<(Var, u8)>)| {
            let beneath = digit.map(|(var, digit)| {
                format!(" while {} {} {digit}", self.unknown(var), if end.is_most { "≥" } else { "≤" })
            });
            self.reckoned(&line.left, end, here, tone) + &beneath.unwrap_or_default()
        };
        let ends = list(ends.iter().zip(total).map(end), "and");
        let found = if finding.is_dead_end {
            ", which can't be".into()
        } else {
            self.hence(finding, here, tone, ", so ", |_| true)
        };
        match tone {
            Tone::Full => format!("{}. It comes to {ends}{found}", self.equation(line).full),
            Tone::Brief => format!("{}, {ends}{found}", self.equation(line).brief),
        }
    }
}
