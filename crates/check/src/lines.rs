//! Checking steps about a column or another small equation.

use super::algebra::Polynomial;
use super::record::{Facts, by_digit};
use super::{Verdict, demand};
use sumsmith_model::{Addition, Digits, Symbol};
use sumsmith_proof::reason::{
    Assumption, ColumnId, Extreme, Finding, Line, Pool, Reason, Source, Spill, Style, Term, Var,
};

/// The left side less the right side, before any spill.
pub(super) struct Equation<'a> {
    facts: Facts<'a>,
    line: &'a Line,
    difference: Polynomial,
}

/// What the puzzle says of a column: this comes to 0.
fn column(id: ColumnId, style: Style, facts: Facts) -> Option<Polynomial> {
    let (rule, ground) = (facts.rule(id.rule)?, facts.ground);
    let sum = |symbols: &[Symbol]| {
        symbols.iter().try_fold(Polynomial::default(), |all, &it| {
            all.plus(&Polynomial::symbol(it), 1)
        })
    };
    let at = |word: &sumsmith_model::Word| {
        word.at(id.place)
            .map(Polynomial::symbol)
            .unwrap_or_default()
    };
    let (own, width) = match (style, by_digit(rule)) {
        (Style::Multiply, Some((number, digit, result))) => (
            at(number)
                .times(&Polynomial::symbol(digit))?
                .plus(&at(result), -1)?,
            number.len().max(result.len()),
        ),
        (Style::Multiply, None) => return None,
        _ => {
            let columns = Addition::of(rule)
                .filter(|it| it.totals.len() == 1)?
                .columns();
            (
                sum(&columns.get(id.place)?.addends)?.plus(&sum(&columns[id.place].totals)?, -1)?,
                columns.len(),
            )
        }
    };
    let carry = |place: usize| match place {
        _ if place == 0 || place == width => Some(Polynomial::default()),
        _ => ground
            .carry_into(ColumnId { place, ..id })
            .map(Polynomial::var),
    };
    own.plus(&carry(id.place)?, 1)?
        .plus(&carry(id.place + 1)?, -ground.base)?
        .given(|var| facts.record.placed[var])
}

fn whole(rule: usize, places: usize, facts: Facts) -> Option<Polynomial> {
    let (left, right) = facts.rule(rule)?.sides()?;
    let of = |side| {
        Polynomial::of_expr(side, facts.ground.base, places, &|var| {
            facts.record.placed[var]
        })
    };
    of(left)?.plus(&of(right)?, -1)
}

impl<'a> Equation<'a> {
    /// Confirms that the line is what its source says.
    pub(super) fn of(line: &'a Line, facts: Facts<'a>) -> Result<Self, &'static str> {
        const WRONG: &str = "its equation is not the puzzle's";
        let left = Polynomial::of_terms(&line.left).ok_or(WRONG)?;
        let difference = left
            .clone()
            .plus(&Polynomial::of_terms(&line.right).ok_or(WRONG)?, -1)
            .ok_or(WRONG)?;
        demand(
            line.left_value
                .is_none_or(|it| left == Polynomial::constant(it.into())),
            "it adds up wrongly",
        )?;
        demand(
            line.cancelled
                .iter()
                .all(|it| !difference.vars().contains(it)),
            "a letter does not cancel",
        )?;
        let equation = Self {
            facts,
            line,
            difference,
        };
        demand(equation.is_sourced() == Some(true), WRONG)?;
        Ok(equation)
    }

    fn with_carry(&self) -> Option<Polynomial> {
        match self.line.spill {
            Spill::Carry { var, worth } => self
                .difference
                .clone()
                .plus(&Polynomial::var(var), worth.into()),
            Spill::None => Some(self.difference.clone()),
            Spill::Multiple(_) => None,
        }
    }

    fn is_sourced(&self) -> Option<bool> {
        let (facts, base) = (self.facts, self.facts.ground.base);
        let known = |it: Polynomial| it.given(|var| facts.record.placed[var]);
        Some(match (&self.line.source, self.line.spill) {
            (&Source::Column(id, _), Spill::Multiple(of)) => {
                id.place == 0
                    && i128::from(of) == base
                    && known(self.difference.clone())?.is_like(&whole(id.rule, 1, facts)?)
            }
            (&Source::Column(id, style), _) => {
                known(self.with_carry()?)?.is_like(&column(id, style, facts)?)
            }
            (
                &Source::Substituted {
                    column: id,
                    style,
                    ref relation,
                    times,
                    ..
                },
                _,
            ) => {
                let relation = Self::of(relation, facts)
                    .ok()
                    .filter(|it| it.line.spill == Spill::None)?;
                let sign = if style == Style::Subtract { -1 } else { 1 };
                let is_two_way = !matches!(self.line.spill, Spill::Carry { var, .. } if facts.candidates(var).greatest() > Some(1));
                let restored = known(
                    self.with_carry()?
                        .plus(&relation.difference, times.into())?,
                )?;
                is_two_way
                    && restored == Polynomial::default().plus(&column(id, style, facts)?, sign)?
            }
            (&Source::Collected { rule, divided_by }, _) => {
                divided_by != 0
                    && known(Polynomial::default().plus(&self.with_carry()?, divided_by.into())?)?
                        == whole(rule, usize::MAX, facts)?
            }
            (
                &Source::Nines {
                    rule,
                    times,
                    all_digits,
                },
                Spill::Multiple(nine),
            ) => {
                let mut all = Polynomial::constant((-all_digits).into());
                if times != 0 {
                    (facts.ground.used_up()?.iter().map(i64::from).sum::<i64>() == all_digits)
                        .then_some(())?;
                    all = facts
                        .ground
                        .all_different()
                        .into_iter()
                        .try_fold(all, |sum, var| sum.plus(&Polynomial::var(var), 1))?;
                }
                let gap = known(self.difference.clone().plus(&all, times.into())?)?
                    .plus(&whole(rule, usize::MAX, facts)?, -1)?;
                i128::from(nine) == base - 1 && gap.is_multiple_of(base - 1)
            }
            (Source::Nines { .. }, _) => false,
        })
    }

    /// Every way to satisfy it from the pools. A carry in with no pool is 0 or 1.
    pub(super) fn ways(
        &self,
        pools: &[Pool],
        any_digit: Option<Var>,
    ) -> Result<Vec<Assumption>, &'static str> {
        let (facts, ground) = (self.facts, self.facts.ground);
        let out = if let Spill::Carry { var, .. } = self.line.spill {
            Some(var)
        } else {
            None
        };
        let mut ways = vec![Assumption::new()];
        demand(
            self.difference.vars().len() <= 4,
            "it has too many unknowns to try",
        )?;
        for var in self.difference.vars().into_iter().chain(out) {
            let digits = match pools.iter().find(|it| it.vars.contains(&var)) {
                Some(pool) => pool.digits,
                None if Some(var) == any_digit => Digits::below(ground.base as u8),
                None if Some(var) == out => ground.start[var],
                None if var >= ground.legend.unknowns => Digits::between(0, 1),
                None => return Err("it does not say which digits it tries"),
            };
            demand(
                (facts.candidates(var) - digits).is_empty(),
                "it leaves a candidate untried",
            )?;
            let extended = |way: &Assumption| {
                let free = digits
                    - way
                        .iter()
                        .filter(|it| ground.must_differ(it.0, var))
                        .map(|it| it.1)
                        .collect();
                free.iter()
                    .map(|digit| way.iter().copied().chain([(var, digit)]).collect())
                    .collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(extended).collect();
        }
        ways.retain(|way| {
            let difference = self.difference.at(|var| value_in(way, var).unwrap_or(0));
            match self.line.spill {
                Spill::None => difference == 0,
                Spill::Carry { var, worth } => {
                    difference + i128::from(worth) * i128::from(value_in(way, var).unwrap_or(0))
                        == 0
                }
                Spill::Multiple(of) => difference % i128::from(of) == 0,
            }
        });
        Ok(ways)
    }

    pub(super) fn check(&self, reason: &Reason, finding: &Finding) -> Verdict {
        let facts = self.facts;
        match *reason {
            Reason::Solve {
                ref pools,
                letter,
                fits,
                taken,
                ruled_out,
                ..
            } => {
                let mut ways = self.ways(pools, letter)?;
                if let Some(var) = letter {
                    demand(
                        ways.iter()
                            .filter_map(|way| value_in(way, var))
                            .collect::<Digits>()
                            == fits,
                        "other digits fit",
                    )?;
                    demand(
                        (taken - (facts.record.taken(var) & fits)).is_empty(),
                        "a digit is not taken",
                    )?;
                    demand(
                        (ruled_out - (fits - facts.candidates(var))).is_empty(),
                        "a digit is not ruled out",
                    )?;
                    ways.retain(|way| {
                        value_in(way, var).is_some_and(|digit| !(taken | ruled_out).has(digit))
                    });
                }
                agreeing(&ways, finding, facts)
            }
            Reason::Ways { .. } => agreeing(&self.listed(reason)?, finding, facts),
            Reason::Differ {
                letters: [a, b],
                when,
                ..
            } => {
                let rest = self
                    .difference
                    .given(|var| when.filter(|it| it.0 == var).map(|it| it.1))
                    .unwrap_or_default();
                let gap = rest
                    .renamed(|var| if var == b { a } else { var })
                    .unwrap_or_default();
                let is_nothing = if self.line.spill == Spill::None {
                    gap.0.is_empty()
                } else {
                    gap.vars().is_empty() && gap.is_multiple_of(facts.ground.base)
                };
                let is_single = rest.0.get(&vec![a]).is_some_and(|it| it.abs() == 1)
                    && !matches!(self.line.source, Source::Nines { .. });
                demand(
                    facts.ground.must_differ(a, b) && is_nothing && is_single,
                    "the letters need not be equal",
                )?;
                let allows = |var: Var| {
                    when.filter(|it| it.0 == var)
                        .map_or(Digits::ALL, |it| Digits::ALL.without(it.1))
                };
                narrowing(
                    finding,
                    when.is_none_or(|it| (facts.candidates(it.0) & allows(it.0)).is_empty()),
                    allows,
                    facts,
                )
            }
            Reason::Gap {
                sides: [ref left, ref right],
                ..
            } => {
                extreme(&self.line.left, left, facts)?;
                extreme(&self.line.right, right, facts)?;
                let [low, high] = if left.is_most {
                    [left, right]
                } else {
                    [right, left]
                };
                let is_dead = self.line.spill == Spill::None
                    && low.is_most
                    && !high.is_most
                    && low.total < high.total;
                demand(is_dead && finding.is_dead_end, "the sides can meet")
            }
            Reason::Bound {
                target,
                times,
                ref rest,
                ref ends,
                among,
                ..
            } => {
                let rest_of = Polynomial::of_terms(rest).unwrap_or_default();
                let moved = Polynomial::default()
                    .plus(&Polynomial::var(target), times.into())
                    .and_then(|it| it.plus(&rest_of, -1));
                demand(
                    times > 0
                        && moved
                            .zip(self.with_carry())
                            .is_some_and(|(a, b)| a.is_like(&b)),
                    "it is rearranged wrongly",
                )?;
                demand(
                    (facts.candidates(target) - among).is_empty(),
                    "it leaves a candidate out",
                )?;
                ends.iter().try_for_each(|end| extreme(rest, end, facts))?;
                let fits = |&digit: &u8| {
                    ends.iter().all(|end| {
                        if end.is_most {
                            times * i64::from(digit) <= end.total
                        } else {
                            times * i64::from(digit) >= end.total
                        }
                    })
                };
                let left: Digits = among.iter().filter(fits).collect();
                narrowing(
                    finding,
                    left.is_empty(),
                    |var| if var == target { left } else { Digits::ALL },
                    facts,
                )
            }
            Reason::CarryBound {
                ref ends,
                ref total,
                ..
            } => self.carry_bound(ends, total, finding),
            _ => Err("its reason is not about a line"),
        }
    }

    /// The ways, once they are found to be the ones that the reason lists.
    pub(super) fn listed(&self, reason: &Reason) -> Result<Vec<Assumption>, &'static str> {
        let Reason::Ways {
            pools,
            taken,
            alike,
            letters,
            ways: listed,
            ..
        } = reason
        else {
            return Err("it lists no ways");
        };
        let is_taken = |&var: &Var| (*taken - self.facts.record.taken(var)).is_empty();
        demand(letters.iter().all(is_taken), "a digit is not taken")?;
        let differ = matches!(letters[..], [a, b] if self.facts.ground.must_differ(a, b));
        demand(alike.is_empty() || differ, "the letters need not differ")?;
        let ways = self.ways(pools, None)?;
        let own: std::collections::BTreeSet<Vec<u8>> = ways
            .iter()
            .map(|way| {
                letters
                    .iter()
                    .filter_map(|&var| value_in(way, var))
                    .collect()
            })
            .collect();
        demand(
            listed.as_ref().is_none_or(|it| {
                it.iter()
                    .cloned()
                    .collect::<std::collections::BTreeSet<_>>()
                    == own
            }),
            "its list of ways is wrong",
        )?;
        Ok(ways)
    }

    fn carry_bound(
        &self,
        ends: &[Extreme],
        total: &[Option<(Var, u8)>],
        finding: &Finding,
    ) -> Verdict {
        let (facts, Spill::Carry { var: out, worth }) = (self.facts, self.line.spill) else {
            return Err("nothing is carried");
        };
        let right = Polynomial::of_terms(&self.line.right).unwrap_or_default();
        demand(
            ends.len() == total.len()
                && right
                    .0
                    .iter()
                    .all(|(vars, &times)| vars.is_empty() || vars.len() == 1 && times == 1),
            "no one digit is beneath",
        )?;
        let mut left = facts.candidates(out);
        for (end, beneath) in ends.iter().zip(total) {
            extreme(&self.line.left, end, facts)?;
            let is_true = |&(var, digit): &(Var, u8)| {
                facts.candidates(var).iter().all(|it| {
                    if end.is_most {
                        it >= digit
                    } else {
                        it <= digit
                    }
                })
            };
            demand(
                beneath.as_ref().is_none_or(is_true),
                "the digit beneath has other candidates",
            )?;
            let any = if end.is_most {
                0
            } else {
                facts.ground.base as u8 - 1
            };
            let right = right.at(|var| beneath.filter(|it| it.0 == var).map_or(any, |it| it.1));
            let sum = |carry: u8| i128::from(end.total + worth * i64::from(carry));
            left = left
                .iter()
                .filter(|&carry| {
                    if end.is_most {
                        sum(carry) >= right
                    } else {
                        sum(carry) <= right
                    }
                })
                .collect();
        }
        narrowing(
            finding,
            left.is_empty(),
            |var| if var == out { left } else { Digits::ALL },
            facts,
        )
    }
}

fn value_in(way: &Assumption, var: Var) -> Option<u8> {
    way.iter().find(|it| it.0 == var).map(|it| it.1)
}

/// A finding that only narrows, or is a dead end where `is_dead`.
pub(super) fn narrowing(
    finding: &Finding,
    is_dead: bool,
    allows: impl Fn(Var) -> Digits,
    facts: Facts,
) -> Verdict {
    demand(is_dead || !finding.is_dead_end, "it is no dead end")?;
    demand(
        finding.held.is_empty() && finding.span.is_none() && facts.follows(finding, allows),
        "its conclusion does not follow",
    )
}

/// A finding that says no more than all these ways have in common.
pub(super) fn agreeing(ways: &[Assumption], finding: &Finding, facts: Facts) -> Verdict {
    let holds = |way: &Assumption| {
        (finding.held
            - finding
                .holders
                .iter()
                .filter_map(|&var| value_in(way, var))
                .collect())
        .is_empty()
    };
    demand(
        ways.iter().all(holds),
        "a way does without a digit that it calls used",
    )?;
    let allows = |var: Var| {
        ways.iter().fold(Digits::NONE, |all, way| {
            all | value_in(way, var).map_or(Digits::ALL, Digits::only)
        })
    };
    narrowing(
        &Finding {
            held: Digits::NONE,
            ..finding.clone()
        },
        ways.is_empty(),
        allows,
        facts,
    )
}

/// Confirms that the terms come to `end.total` with its values, and can't go beyond that.
fn extreme(terms: &[Term], end: &Extreme, facts: Facts) -> Verdict {
    let sum = Polynomial::of_terms(terms).ok_or("its terms are too large")?;
    demand(
        sum.vars()
            .iter()
            .all(|var| end.values.iter().any(|it| it.0 == *var)),
        "it leaves an unknown without a value",
    )?;
    demand(
        sum.at(|var| {
            end.values
                .iter()
                .find(|it| it.0 == var)
                .map_or(0, |it| it.1)
        }) == i128::from(end.total),
        "it adds up wrongly",
    )?;
    demand(
        sum.0.keys().all(|vars| vars.len() < 2),
        "it is not a plain sum",
    )?;
    let (sign, group) = (
        if end.is_most { 1 } else { -1 },
        facts.ground.all_different(),
    );
    let mut most = sign * sum.at(|_| 0);
    for is_added in [true, false] {
        let mut weights: Vec<_> = sum
            .0
            .iter()
            .filter(|it| !it.0.is_empty() && (it.1 * sign > 0) == is_added)
            .map(|it| (it.0[0], it.1 * sign))
            .collect();
        weights.sort_by_key(|it| -it.1.abs());
        let best = |digits: Digits| {
            if is_added {
                digits.greatest()
            } else {
                digits.least()
            }
        };
        if weights.iter().any(|it| facts.candidates(it.0).is_empty()) {
            return Ok(());
        }
        let alone = |&(var, weight): &(Var, i128)| {
            weight * i128::from(best(facts.candidates(var)).unwrap_or(0))
        };
        // Letters that differ do no better than the best digits given to the heaviest.
        let mut free = weights
            .iter()
            .filter(|it| group.contains(&it.0))
            .fold(Digits::NONE, |all, it| all | facts.candidates(it.0));
        let dealt =
            weights.iter().map(
                |term| match best(free).filter(|_| group.contains(&term.0)) {
                    Some(digit) => {
                        free = free.without(digit);
                        term.1 * i128::from(digit)
                    }
                    None => alone(term),
                },
            );
        most += dealt.sum::<i128>().min(weights.iter().map(alone).sum());
    }
    demand(
        most <= sign * i128::from(end.total),
        "the digits can go beyond its bound",
    )
}
