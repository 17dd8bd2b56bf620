//! Checking steps about the rules, the digits that are left, and the sums of a grid.

use std::collections::BTreeSet;

use super::algebra::{Fraction, Polynomial};
use super::lines::{agreeing, narrowing};
use super::record::Facts;
use super::{Verdict, demand};
use sumsmith_model::{Comparison, Constraint, Digits, Expr, Op, Operator, Symbol, Word, Working};
use sumsmith_proof::reason::{Assumption, Finding, Reason, Restatement, Var};

/// A finding that each unknown keeps to what `allows` it.
fn each(finding: &Finding, allows: impl Fn(Var) -> Digits, facts: Facts) -> Verdict {
    let is_dead = finding.is_dead_end
        && (0..facts.ground.legend.unknowns)
            .any(|var| (facts.candidates(var) & allows(var)).is_empty());
    narrowing(finding, is_dead, allows, facts)
}

/// The board's digits, with one more; 0 where there is none.
fn values(facts: Facts, more: &[(Var, u8)]) -> Vec<u8> {
    let mut values: Vec<_> = facts.record.placed[..facts.ground.legend.unknowns]
        .iter()
        .map(|it| it.unwrap_or(0))
        .collect();
    more.iter().for_each(|&(var, digit)| values[var] = digit);
    values
}

pub(super) fn check(reason: &Reason, finding: &Finding, facts: Facts) -> Verdict {
    let (ground, puzzle) = (facts.ground, facts.ground.puzzle);
    let only = |wanted: Var, digits: Digits| {
        move |var: Var| if var == wanted { digits } else { Digits::ALL }
    };
    match *reason {
        Reason::LeadingZeros => {
            let leads = puzzle.leads();
            each(
                finding,
                |var| {
                    if leads[var].is_some() {
                        Digits::ALL.without(0)
                    } else {
                        Digits::ALL
                    }
                },
                facts,
            )
        }
        // The facts already treat copies as one.
        Reason::Copies => each(finding, |_| Digits::ALL, facts),
        Reason::Rowless => each(finding, |var| by_own_rules(var, facts), facts),
        Reason::Restate { rule, ref how } => {
            demand(
                ground
                    .legend
                    .rules
                    .get(rule)
                    .and_then(|it| restates(it, how, facts))
                    == Some(true),
                "it restates a rule wrongly",
            )?;
            narrowing(finding, false, |_| Digits::ALL, facts)
        }
        Reason::Leftover { var, among, taken } => {
            demand(
                (facts.candidates(var) - among).is_empty()
                    && (taken - facts.record.taken(var)).is_empty(),
                "it miscounts what is left",
            )?;
            demand(
                (among - taken).len() == usize::from(!finding.is_dead_end),
                "it miscounts what is left",
            )?;
            narrowing(
                finding,
                finding.is_dead_end,
                only(var, among - taken),
                facts,
            )
        }
        Reason::OnlyPlace { digit, count } => {
            demand(
                ground
                    .used_up()
                    .is_some_and(|it| it.has(digit) && it.len() == count),
                "not every digit is used",
            )?;
            let places: Vec<_> = ground
                .all_different()
                .into_iter()
                .filter(|&var| facts.candidates(var).has(digit))
                .collect();
            let allows = |var: Var| {
                if places.iter().all(|&it| it == var) {
                    Digits::only(digit)
                } else {
                    Digits::ALL
                }
            };
            narrowing(finding, places.is_empty(), allows, facts)
        }
        Reason::Pair {
            vars: [a, b],
            digits,
        } => {
            demand(
                ground.must_differ(a, b)
                    && digits.len() == 2
                    && ((facts.candidates(a) | facts.candidates(b)) - digits).is_empty(),
                "they are no pair",
            )?;
            let ways: Vec<Assumption> = digits
                .iter()
                .map(|it| {
                    [(a, it), (b, digits.without(it).least().unwrap_or(0))]
                        .into_iter()
                        .collect()
                })
                .collect();
            agreeing(&ways, finding, facts)
        }
        Reason::Test {
            rule,
            values: ref shown,
            ref sides,
        } => {
            let (rule, all) = (
                facts.rule(rule).ok_or("there is no such rule")?,
                values(facts, &[]),
            );
            demand(
                rule.unknowns()
                    .into_iter()
                    .map(|var| (var, facts.record.placed[var]))
                    .eq(shown.iter().map(|it| (it.0, Some(it.1)))),
                "its digits are not those on the board",
            )?;
            if let (Some(sides), Constraint::Compare(left, _, right)) = (sides, rule) {
                demand(
                    [left, right]
                        .map(|it| it.value(puzzle.base(), &all).ok().map(|it| it.to_string()))
                        == sides.clone().map(Some),
                    "it works out wrongly",
                )?;
            }
            narrowing(
                finding,
                rule.holds(puzzle.base(), &all) == Ok(false),
                |_| Digits::ALL,
                facts,
            )
        }
        Reason::Condition { rule, var, among } => {
            let rule = facts.rule(rule).ok_or("there is no such rule")?;
            demand(
                rule.unknowns()
                    .into_iter()
                    .all(|it| it == var || facts.record.placed[it].is_some()),
                "more than one unknown is open",
            )?;
            demand(
                (facts.candidates(var) - among).is_empty(),
                "it leaves a candidate untried",
            )?;
            let left: Digits = among
                .iter()
                .filter(|&digit| {
                    rule.holds(puzzle.base(), &values(facts, &[(var, digit)])) != Ok(false)
                })
                .collect();
            narrowing(finding, left.is_empty(), only(var, left), facts)
        }
        Reason::FillIn { numbers, op } => {
            let words = match (puzzle.working().as_deref(), op) {
                (Some(Working::Product(it)), Op::Multiply) => {
                    [it.multiplicand.clone(), it.multiplier.clone()]
                }
                (Some(Working::Division(it)), Op::Divide) => {
                    [it.dividend.clone(), it.divisor.clone()]
                }
                (Some(Working::Division(it)), Op::Multiply) if it.remainder().is_none() => {
                    [it.divisor.clone(), it.quotient.clone()]
                }
                _ => return Err("there is no such working"),
            };
            demand(
                words.map(|it| facts.value(&it)) == numbers.map(Some),
                "its numbers are not those on the board",
            )?;
            // These two fix every row, so digits that make the working right are the only ones that do.
            let placed: Vec<_> = finding
                .changes
                .iter()
                .filter_map(|it| Some((it.var, it.left.single()?)))
                .collect();
            let is_whole = (0..ground.legend.unknowns).all(|var| {
                facts.record.placed[var].is_some() != placed.iter().any(|it| it.0 == var)
            });
            demand(
                is_whole
                    && !finding.is_dead_end
                    && puzzle.is_solved_by(&values(facts, &placed)) == Ok(true),
                "it fills in wrongly",
            )
        }
        Reason::Sets { .. } => agreeing(&sets(reason, facts)?, finding, facts),
        Reason::Divisors { sum, total } => {
            let grid = puzzle.grid().ok_or("there is no grid")?;
            let ops = &grid.sums[sum].ops;
            let has_fractions = grid.rules.fractions && ops.contains(&Operator::Divide);
            let is_whole = ops.iter().all(|&it| it == Operator::Multiply)
                || !(grid.rules.precedence || has_fractions);
            let multiplies = |var: Var| {
                grid.cells_of(sum)
                    .position(|it| it == var)
                    .is_some_and(|at| {
                        is_whole
                            && ops[at.saturating_sub(1)..]
                                .iter()
                                .all(|&it| it == Operator::Multiply)
                    })
            };
            demand(
                total == grid.sums[sum].total,
                "its total is not the puzzle's",
            )?;
            narrowing(
                finding,
                false,
                |var| {
                    if multiplies(var) {
                        grid.numbers()
                            .iter()
                            .filter(|&it| total % i64::from(it) == 0)
                            .collect()
                    } else {
                        Digits::ALL
                    }
                },
                facts,
            )
        }
        _ => Err("its reason is of another kind"),
    }
}

/// What the rules about this unknown alone allow it.
fn by_own_rules(var: Var, facts: Facts) -> Digits {
    let own: Vec<_> = facts.ground.legend.rules[..facts.ground.own_rules]
        .iter()
        .filter(|it| it.unknowns() == [var])
        .collect();
    facts.ground.start[var]
        .iter()
        .filter(|&digit| {
            own.iter().all(|it| {
                it.holds(facts.ground.base as u8, &values(facts, &[(var, digit)])) != Ok(false)
            })
        })
        .collect()
}

/// The sets that are left, once they are found to be the ones that the reason lists.
pub(super) fn sets(reason: &Reason, facts: Facts) -> Result<Vec<Assumption>, &'static str> {
    let (
        &Reason::Sets {
            sum,
            sets: ref listed,
            is_ordered,
        },
        Some(grid),
    ) = (reason, facts.ground.puzzle.grid())
    else {
        return Err("there is no grid");
    };
    let found = grid.sums[sum].sets(
        &grid
            .cells_of(sum)
            .map(|cell| facts.candidates(cell))
            .collect::<Vec<_>>(),
        grid.rules,
    );
    let written = |set: &sumsmith_model::Set| {
        if is_ordered {
            set.numbers[..grid.size].to_vec()
        } else {
            set.used.iter().collect()
        }
    };
    demand(
        found.iter().map(written).collect::<BTreeSet<_>>() == listed.iter().cloned().collect(),
        "its list of sets is wrong",
    )?;
    Ok(found
        .iter()
        .map(|set| grid.cells_of(sum).zip(set.numbers).collect())
        .collect())
}

fn restates(rule: &Constraint, how: &Restatement, facts: Facts) -> Option<bool> {
    let (ground, puzzle) = (facts.ground, facts.ground.puzzle);
    let polynomial = |expr: &Expr| Polynomial::of_expr(expr, ground.base, usize::MAX, &|_| None);
    let difference = |rule: &Constraint| match rule {
        Constraint::Compare(left, _, right) => polynomial(left)?.plus(&polynomial(right)?, -1),
        Constraint::Is(..) | Constraint::Any(_) => None,
    };
    Some(match *how {
        Restatement::MultiplyAcross { from } => {
            let fraction = |side: &Expr| match side.two_words(Op::Divide) {
                Some((top, bottom)) => polynomial(&top.into()).zip(polynomial(&bottom.into())),
                None => polynomial(side).zip(Some(Polynomial::constant(1))),
            };
            let (left, right) = facts.rule(from)?.sides()?;
            let ((a, b), (c, d)) = (fraction(left)?, fraction(right)?);
            rule.sides().is_some()
                && difference(rule)?.is_like(&a.times(&d)?.plus(&c.times(&b)?, -1)?)
        }
        Restatement::WithoutPoints { from, times } => {
            let (left, right) = facts.rule(from)?.sides()?;
            let (gap, over) = Fraction::of(left)?
                .plus(&Fraction::of(right)?, -1)
                .map(|it| (it.top, it.over))?;
            let scaled = |it: &Polynomial, times: i128| Polynomial::default().plus(it, times);
            ground.base == 10
                && rule.sides().is_some()
                && scaled(&gap, times)? == scaled(&difference(rule)?, over)?
        }
        Restatement::Cancel {
            from,
            ref whole,
            ref block,
            times,
        } => {
            let (block_of, leads) = (
                polynomial(&block.into())?,
                block[0]
                    .unknown()
                    .is_some_and(|it| puzzle.leads()[it].is_some()),
            );
            leads
                && rule.sides().is_some()
                && polynomial(&whole.into())? == Polynomial::default().plus(&block_of, times)?
                && difference(facts.rule(from).filter(|it| it.sides().is_some())?)?
                    .is_like(&difference(rule)?.times(&block_of)?)
        }
        Restatement::Swap(a, b) => {
            let mentions = |word: &Word| word.unknowns().any(|it| it == a || it == b);
            let mut is_asked = false;
            puzzle
                .asked_value()
                .into_iter()
                .chain(puzzle.goal.as_ref().map(|it| &it.expr))
                .for_each(|it| it.each_word(&mut |word| is_asked |= mentions(word)));
            let is_symmetric = |rule: &Constraint| {
                let swapped = |own: Polynomial| {
                    own.renamed(|var| {
                        if var == a || var == b {
                            a + b - var
                        } else {
                            var
                        }
                    }) == Some(own)
                };
                !rule.unknowns().iter().any(|&it| it == a || it == b)
                    || difference(rule).is_some_and(swapped)
            };
            let [first, second] = [a, b].map(|it| Expr::from(Symbol::Unknown(it as u16)));
            let others = |var: Var| {
                ground.rivals[var]
                    .iter()
                    .filter(|&&it| it != a && it != b)
                    .collect::<Vec<_>>()
            };
            *rule == Constraint::Compare(first, Comparison::Less, second)
                && !is_asked
                && ground.must_differ(a, b)
                && others(a) == others(b)
                && ground.start[a] == ground.start[b]
                && puzzle.leads()[a].is_some() == puzzle.leads()[b].is_some()
                && (0..ground.legend.rules.len())
                    .filter_map(|it| facts.rule(it))
                    .all(is_symmetric)
        }
        Restatement::Aim => {
            let (goal, Constraint::Compare(left, comparison, right)) =
                (puzzle.goal.as_ref()?, rule)
            else {
                return None;
            };
            *left == goal.expr
                && right.is_literal()
                && *comparison
                    == if goal.maximize {
                        Comparison::AtLeast
                    } else {
                        Comparison::AtMost
                    }
        }
    })
}
