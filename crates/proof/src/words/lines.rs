//! Steps about a column or another small equation.

use super::{Here, Said, Tone, Voice, digits, is_or_are, list, number};
use crate::reason::{
    Change, Extreme, Factor, Finding, Line, Pool, Reason, Source, Spill, Style, Term, Var,
};
use sumsmith_model::Digits;

impl Voice<'_> {
    pub(super) fn about_line(&self, reason: &Reason, finding: &Finding) -> Said {
        Said::each(|tone| {
            let text = match reason {
                Reason::Solve {
                    line,
                    pools,
                    letter: None,
                    ..
                } => self.totted_up(line, pools, finding, tone),
                Reason::Solve { .. } => self.solved(reason, finding, tone),
                Reason::Differ {
                    line,
                    letters,
                    when,
                } => self.differing(line, *letters, *when, finding, tone),
                Reason::Gap { line, sides } => self.apart(line, sides, tone),
                Reason::Ways { .. } => self.ways(reason, finding, tone),
                Reason::Bound { line, .. } => {
                    let so = if tone == Tone::Full { ", so " } else { " → " };
                    format!(
                        "{}{so}{}",
                        self.equation(line).of(tone),
                        self.bound(reason, finding, tone)
                    )
                }
                Reason::CarryBound { line, ends, total } => {
                    self.carry_bounded(line, ends, total, finding, tone)
                }
                _ => String::new(),
            };
            if tone == Tone::Full { text + "." } else { text }
        })
    }

    /// For a table, where the step before has just written the same line down.
    pub fn sequel(&self, reason: &Reason, finding: &Finding) -> Option<String> {
        match reason {
            _ if finding.is_dead_end => None,
            Reason::Bound { .. } => {
                Some(format!("also {}", self.bound(reason, finding, Tone::Brief)))
            }
            Reason::Differ {
                line,
                letters,
                when: Some(_),
            } => {
                let [a, b] = letters.map(|var| self.unknown(var));
                Some(format!(
                    "also {a} ≠ {b}{}",
                    self.hence(finding, line.column(), Tone::Brief, "", |_| true)
                ))
            }
            _ => None,
        }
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
        if pools.is_empty() {
            String::new()
        } else {
            self.pools(pools, Digits::NONE, here)
        }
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
        match (
            line.left_value.filter(|_| pools.is_empty()),
            finding.is_dead_end,
        ) {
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
            (None, true) if pools.is_empty() && line.is_leading_carry(self.legend) => {
                format!("{origin}the {right} can only be a carry, but the carry is 0 or 1")
            }
            (None, false) if line.is_leading_carry(self.legend) => {
                let found = self.hence(finding, here, tone, ", so ", |_| true);
                format!("{origin}the {right} can only be a carry{found}")
            }
            (None, true) if pools.is_empty() && line.left_value.is_none() && here.is_some() => {
                let noun = here.map_or("", |it| Self::carry_noun(it.1));
                format!(
                    "{origin}{}, which no {noun} of 0 or 1 fits",
                    self.relation(line)
                )
            }
            (None, true) => {
                format!(
                    "{origin}{}{}, which can't be",
                    self.relation(line),
                    self.given(pools, here)
                )
            }
            (None, false) if line.is_its_own_answer() && finding.changes.len() == 1 => {
                format!("{origin}{}", self.relation(line))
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
        let &Reason::Solve {
            ref line,
            ref pools,
            letter: Some(letter),
            fits,
            taken,
            ruled_out,
        } = reason
        else {
            return String::new();
        };
        let (here, origin, name) = (line.column(), self.origin(line), self.unknown(letter));
        let is_beneath =
            matches!(&line.right[..], [only] if only.factors == [Factor::Open(letter)]);
        let is_sum = matches!(line.source, Source::Column(_, Style::Add | Style::Multiply))
            && matches!(&line.right[..], [digit, _] if digit.factors == [Factor::Open(letter)])
            && line.spill == Spill::None;
        let value = line.left_value.filter(|_| {
            (is_beneath || is_sum)
                && !matches!(line.spill, Spill::Multiple(_) if matches!(line.source, Source::Nines { .. }))
        });
        let body = match value {
            _ if line.is_leading_carry(self.legend) && is_beneath => {
                format!("{name} is just the carry")
            }
            Some(value) => self.added_up(line, value),
            None => self.relation(line),
        };
        let start = format!("{}{body}{}", origin.of(tone), self.given(pools, here));
        let part = |set: Digits, why: &str| {
            (!set.is_empty())
                .then(|| format!("{} {} {why}", digits(set, "and"), is_or_are(set.len())))
        };
        let refused = list(
            [part(taken, "taken"), part(ruled_out, "ruled out")]
                .into_iter()
                .flatten(),
            "and",
        );
        let so = if tone == Tone::Full { ", so " } else { " → " };
        let is_stated = line.is_its_own_answer();
        // In a table, 7 + 5 = 12 shows its carry plainly enough.
        let is_said = |it: &Change| match it.var == letter {
            true => !(is_stated && finding.changes.len() == 1 && it.left.len() == 1),
            false => tone == Tone::Full || value.is_none_or(|it| it < 0),
        };
        match (finding.is_dead_end, fits.single()) {
            (true, _) if fits.is_empty() && value.is_some() && line.spill == Spill::None => {
                format!(
                    "{start}, which can't be {}",
                    self.terms(&line.right, &[], here)
                )
            }
            (true, _) if fits.is_empty() => format!("{start}, which no {name} fits"),
            (true, Some(digit)) if is_stated => {
                format!(
                    "{start}, but {digit} is {}",
                    if taken.is_empty() {
                        "ruled out"
                    } else {
                        "taken"
                    }
                )
            }
            (true, Some(digit)) if tone == Tone::Brief => format!(
                "{start} → {name} = {digit}, {}",
                if taken.is_empty() {
                    "ruled out"
                } else {
                    "taken"
                }
            ),
            (true, Some(digit)) => format!(
                "{start}{so}{name} = {digit}, which is {}",
                if taken.is_empty() {
                    "ruled out"
                } else {
                    "taken"
                }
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
                let is_about_letter = finding.changes.iter().any(|it| it.var == letter);
                let is_said = |it: &Change| it.var == letter || !is_about_letter;
                format!(
                    "{start} and not 0{}",
                    self.hence(finding, here, tone, ", so ", is_said)
                )
            }
            (false, _) if refused.is_empty() || fits.len() > 4 => {
                start + &self.hence(finding, here, tone, ", so ", is_said)
            }
            (false, _) if tone == Tone::Brief => {
                format!(
                    "{start}, {refused}{}",
                    self.hence(finding, here, tone, "", is_said)
                )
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
        let (start, [a, b], here) = (
            self.equation(line),
            letters.map(|var| self.unknown(var)),
            line.column(),
        );
        let (start, rest) = (
            start.of(tone),
            self.hence(finding, here, tone, ", so ", |_| true),
        );
        match (when, tone) {
            (None, Tone::Full) => format!("{start}, so {a} = {b}. But they differ"),
            (None, Tone::Brief) => format!("{start}, but {a} ≠ {b}"),
            (Some((var, value)), Tone::Full) => {
                format!(
                    "{start}. With {} = {value}, {a} would equal {b}{rest}",
                    self.open(var, here)
                )
            }
            (Some(_), Tone::Brief) => format!("{start}, {a} ≠ {b}{rest}"),
        }
    }

    /// `D + G = 2. But D + G is at least 3 + 4 = 7`.
    fn apart(&self, line: &Line, sides: &[Extreme; 2], tone: Tone) -> String {
        let (here, is) = (line.column(), if tone == Tone::Full { " is" } else { "" });
        let bounded = |(terms, end): (&Vec<Term>, &Extreme)| {
            let (name, end) = (
                self.terms(terms, &[], here),
                self.reckoned(terms, end, here, tone),
            );
            format!("{name}{is} {end}")
        };
        let both = || [&line.left, &line.right].into_iter().zip(sides);
        let open: Vec<_> = both()
            .filter(|it| !it.1.values.is_empty())
            .map(bounded)
            .collect();
        match tone {
            Tone::Full => format!("{}. But {}", self.equation(line).full, list(open, "and")),
            // A column can be seen on the board, but an equation that was worked out must be written.
            Tone::Brief if here.is_none() => {
                format!("{}, but {}", self.equation(line).brief, list(open, "and"))
            }
            Tone::Brief => {
                let known = both().filter(|it| it.1.values.is_empty());
                let known = known.map(|it| format!(", not {}", self.terms(it.0, &[], here)));
                format!(
                    "{}{}{}",
                    self.origin(line).brief,
                    open.join(", but "),
                    known.collect::<String>()
                )
            }
        }
    }

    fn ways(&self, reason: &Reason, finding: &Finding, tone: Tone) -> String {
        let Reason::Ways {
            line,
            pools,
            taken,
            alike,
            letters,
            ways,
        } = reason
        else {
            return String::new();
        };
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
                    self.conclusion(finding, here, tone, |it| {
                        letters.contains(&it.var) == is_letter
                    })
                });
                let only = match alike.is_empty() {
                    true => "Only".into(),
                    false => format!("They can't both be {}, so only", digits(*alike, "or")),
                };
                format!(
                    "{start}. {only} {own} fit{}",
                    if others.is_empty() {
                        others
                    } else {
                        format!(", so {others}")
                    }
                )
            }
            None | Some([_]) => start + &self.hence(finding, here, tone, ", so ", |_| true),
            Some(ways) => {
                let (names, ways) = (
                    letters.iter().map(|&var| self.unknown(var)),
                    ways.iter()
                        .map(|way| tuple(way.iter().map(u8::to_string).collect())),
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
        let word = [["at least", "at most"], ["≥", "≤"]][usize::from(tone == Tone::Brief)]
            [usize::from(end.is_most)];
        match terms {
            [only] if only.factors.len() == 1 => format!("{word} {}", number(end.total)),
            _ => format!(
                "{word} {} = {}",
                self.terms(terms, &end.values, here),
                number(end.total)
            ),
        }
    }

    /// What a line shows of one of its terms.
    fn bound(&self, reason: &Reason, finding: &Finding, tone: Tone) -> String {
        let &Reason::Bound {
            ref line,
            target,
            times,
            ref rest,
            ref ends,
            among,
        } = reason
        else {
            return String::new();
        };
        let here = line.column();
        let factors = (times != 1)
            .then_some(Factor::Number(times))
            .into_iter()
            .chain([Factor::Open(target)])
            .collect();
        let subject = self.terms(
            &[Term {
                is_taken_away: false,
                factors,
            }],
            &[],
            here,
        );
        let ends = list(
            ends.iter().map(|end| self.reckoned(rest, end, here, tone)),
            "and",
        );
        let found = match finding.is_dead_end {
            true => format!(", but {}", self.claim(target, among, here, tone)),
            // Unless it settles something, the bound says it all.
            false => {
                let lead = if times == 1 {
                    ". That leaves "
                } else {
                    ". So "
                };
                let is_said = |it: &Change| times != 1 || it.left.len() <= 2;
                self.hence(
                    finding,
                    here,
                    tone,
                    if finding.places_letter(self.legend) {
                        lead
                    } else {
                        ". So "
                    },
                    is_said,
                )
            }
        };
        format!(
            "{subject}{} {ends}{found}",
            if tone == Tone::Full { " is" } else { "" }
        )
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
                format!(
                    " while {} {} {digit}",
                    self.unknown(var),
                    if end.is_most { "≥" } else { "≤" }
                )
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
