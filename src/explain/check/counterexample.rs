//! Enumeration: are there values that satisfy all of some facts?

use std::cell::Cell;
use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;

use super::super::model::Model;
use super::super::site::Fact;
use super::{bounds, columns};
use crate::puzzle::{Constraint, Digits, Expr, Grid, GridSum, NoValue, Symbol};
use crate::solve::Budget;

/// `None` if the budget ran out, or the answer rests on a number too large to work out.
pub(super) fn exists(model: &Model, facts: impl Iterator<Item = Fact>, budget: &Budget) -> Option<bool> {
    let (mut candidates, mut cited, mut rules) = (model.start.clone(), Vec::new(), Vec::new());
    let mut different = false;
    for fact in facts {
        let (var, digits) = match fact {
            Fact::Candidates(var, digits) => (var, digits),
            Fact::NoLeadingZero(var) => (var, Digits::ALL.without(0)),
            Fact::Different => {
                different = true;
                continue;
            }
            rule => {
                rules.push(rule);
                continue;
            }
        };
        candidates[var] = candidates[var] & digits;
        cited.push(var);
    }
    if cited.iter().any(|&var| candidates[var].is_empty()) {
        return Some(false);
    }
    let mut search = Search {
        model,
        different,
        budget,
        ticks: 0,
        vars: Vec::new(),
        rules: &rules,
        unsure: Cell::new(false),
    };
    let Some((rule, remainder)) = rules.iter().find_map(|fact| match *fact {
        Fact::Size(rule, _) if model.rules[rule].weights.is_some() => Some((rule, false)),
        Fact::Remainder(rule) => Some((rule, true)),
        _ => None,
    }) else {
        search.vars = rules.iter().flat_map(|&fact| mentioned(model, fact)).chain(cited).collect();
        search.vars.sort_unstable();
        search.vars.dedup();
        return match search.only_columns() {
            Some(cited) => {
                let differs = |var| different && model.is_grouped(var);
                columns::balance(model, &cited, &search.vars, &candidates, differs, budget)
            }
            None => search
                .descend(&candidates, &mut vec![false; candidates.len()])
                .filter(|&found| !(found && search.unsure.get())),
        };
    };
    let (constant, mut weights) = weights(model, rule);
    cited.into_iter().for_each(|var| _ = weights.entry(var).or_default());
    let mut terms: Vec<_> = weights.into_iter().collect();
    terms.sort_by_key(|&(var, weight)| (candidates[var].len() > 1, -weight.abs()));
    let mut totals = |sign: i128, modulus| {
        let terms: Vec<_> = terms.iter().map(|&(var, weight)| (var, sign * weight)).collect();
        search.totals(&terms, &candidates, (Digits::NONE, sign * constant), modulus, &mut BTreeMap::new())
    };
    if remainder {
        return totals(1, Some(i128::from(model.base) - 1));
    }
    // The addends can be enough, and they can be little enough.
    Some(totals(1, None)? && totals(-1, None)?)
}

fn weights(model: &Model, rule: usize) -> (i128, BTreeMap<usize, i128>) {
    let (mut constant, mut weights) = (0, BTreeMap::new());
    let sides = model.rules[rule].sum.iter().flat_map(|(addends, totals)| [(addends, 1), (totals, -1)]);
    for (word, mut unit) in sides.flat_map(|(words, sign)| words.iter().map(move |word| (word, sign))) {
        for symbol in word.iter().rev() {
            match *symbol {
                Symbol::Digit(digit) => constant += unit * i128::from(digit),
                Symbol::Unknown(var) => *weights.entry(var.into()).or_default() += unit,
            }
            unit *= i128::from(model.base);
        }
    }
    (constant, weights)
}

/// The unknowns and carries that a fact's truth depends on.
fn mentioned(model: &Model, fact: Fact) -> Vec<usize> {
    let mut vars = Vec::new();
    match fact {
        Fact::Column(at) => {
            let column = &model.columns[at];
            vars.extend(
                column
                    .addends
                    .iter()
                    .chain(&column.totals)
                    .filter_map(|symbol| symbol.unknown())
                    .chain(column.carry_in)
                    .chain(column.carry_out),
            );
        }
        Fact::Rule(rule) | Fact::Size(rule, _) => vars = model.rules[rule].constraint.unknowns(),
        Fact::Ending(rule, places) => {
            model.rules[rule].constraint.each_word(&mut |word| {
                vars.extend(word.iter().rev().take(places).filter_map(|symbol| symbol.unknown()))
            });
        }
        Fact::Sum(sum) => vars.extend(model.grid().into_iter().flat_map(|grid| grid.cells_of(sum))),
        _ => {}
    }
    vars
}

pub(super) fn sum_holds(grid: &Grid, sum: usize, values: &[u8]) -> bool {
    let numbers: Vec<u8> = grid.cells_of(sum).map(|cell| values[cell]).collect();
    GridSum::work_out(&grid.sums[sum].ops, &numbers, grid.rules) == Some(grid.sums[sum].total)
}

struct Search<'a> {
    model: &'a Model<'a>,
    different: bool,
    rules: &'a [Fact],
    vars: Vec<usize>,
    budget: &'a Budget,
    ticks: u64,
    /// A fact was let pass because its numbers are past the limit.
    unsure: Cell<bool>,
}

impl Search<'_> {
    fn tick(&mut self) -> Option<()> {
        self.ticks += 1;
        (!self.ticks.is_multiple_of(256) || self.budget.stop().is_none()).then_some(())
    }

    /// The cited columns, if they are all the rules and no blank has to differ from a letter.
    fn only_columns(&self) -> Option<Vec<usize>> {
        let model = self.model;
        let is_plain = |&var: &usize| {
            model.is_grouped(var) || self.vars.iter().all(|&other| !model.must_differ(var, other))
        };
        let column = |fact: &Fact| if let Fact::Column(at) = *fact { Some(at) } else { None };
        let cited: Vec<usize> = self.rules.iter().map(column).collect::<Option<_>>()?;
        (!cited.is_empty() && self.vars.iter().all(is_plain)).then_some(cited)
    }

    /// Whether some choice makes a weighted total at least 0 or, with a modulus, a multiple of it.
    /// `failed` remembers totals that came to nothing with the same digits used.
    fn totals(
        &mut self,
        terms: &[(usize, i128)],
        candidates: &[Digits],
        (used, total): (Digits, i128),
        modulus: Option<i128>,
        failed: &mut BTreeMap<(usize, Digits, i128), i128>,
    ) -> Option<bool> {
        self.tick()?;
        let Some((&(var, weight), rest)) = terms.split_first() else {
            return Some(modulus.map_or(total >= 0, |modulus| total % modulus == 0));
        };
        let key = (terms.len(), used, modulus.map_or(0, |modulus| total.rem_euclid(modulus)));
        let open = |var: usize| {
            if self.different && self.model.is_grouped(var) {
                candidates[var] - used
            } else {
                candidates[var]
            }
        };
        let best = |&(var, weight): &(usize, i128)| {
            open(var).iter().map(|digit| weight * i128::from(digit)).max().unwrap_or(0)
        };
        if failed.get(&key).is_some_and(|&tried| modulus.is_some() || tried >= total)
            || modulus.is_none() && total + terms.iter().map(best).sum::<i128>() < 0
        {
            return Some(false);
        }
        let mut digits: Vec<u8> = open(var).iter().collect();
        digits.sort_by_key(|&digit| -weight * i128::from(digit));
        for digit in digits {
            let used = if self.model.is_grouped(var) { used.with(digit) } else { used };
            if self.totals(rest, candidates, (used, total + weight * i128::from(digit)), modulus, failed)? {
                return Some(true);
            }
        }
        failed.insert(key, total);
        Some(false)
    }

    fn descend(&mut self, candidates: &[Digits], chosen: &mut [bool]) -> Option<bool> {
        self.tick()?;
        let grouped = self.vars.iter().filter(|&&var| self.different && self.model.is_grouped(var));
        let too_few =
            grouped.clone().fold(Digits::NONE, |all, &var| all | candidates[var]).len() < grouped.count();
        if too_few || self.vars.iter().any(|&var| candidates[var].is_empty()) {
            return Some(false);
        }
        let mut wanted = Vec::new();
        for &fact in self.rules {
            let open: Vec<usize> =
                mentioned(self.model, fact).into_iter().filter(|&var| candidates[var].len() > 1).collect();
            if !self.may_hold(fact, candidates, open.is_empty()) {
                return Some(false);
            }
            wanted.extend(open);
        }
        let unchosen = || self.vars.iter().copied().filter(|&var| !chosen[var]);
        let settled = unchosen().find(|&var| candidates[var].len() == 1);
        let Some(var) = settled
            .or_else(|| self.next(&wanted, candidates))
            .or_else(|| unchosen().min_by_key(|&var| candidates[var].len()))
        else {
            return Some(true);
        };
        chosen[var] = true;
        for digit in candidates[var].iter() {
            let mut next = candidates.to_vec();
            next[var] = Digits::only(digit);
            self.vars
                .iter()
                .filter(|&&other| self.different && self.model.must_differ(var, other))
                .for_each(|&other| next[other] = next[other].without(digit));
            if self.descend(&next, chosen)? {
                return Some(true);
            }
        }
        chosen[var] = false;
        Some(false)
    }

    /// Rules about whole numbers go by their high digits, with single digits first and results last.
    fn next(&self, wanted: &[usize], candidates: &[Digits]) -> Option<usize> {
        let mut ranked = Vec::new();
        for &fact in self.rules {
            let (Fact::Rule(rule) | Fact::Size(rule, _) | Fact::Ending(rule, _)) = fact else { continue };
            let Constraint::Compare(left, _, right) = &self.model.rules[rule].constraint else { continue };
            for side in [left, right] {
                side.each_word(&mut |word| {
                    ranked.extend(
                        word.unknowns()
                            .enumerate()
                            .map(|(at, var)| (side.word().is_some(), word.len() > 1, at, var)),
                    )
                });
            }
        }
        let best = ranked.into_iter().filter(|rank| wanted.contains(&rank.3)).min().map(|rank| rank.3);
        best.or_else(|| wanted.iter().copied().min_by_key(|&var| candidates[var].len()))
    }

    fn let_pass(&self) -> bool {
        self.unsure.set(true);
        true
    }

    /// Exact when `whole`; otherwise false only if the fact surely fails.
    fn may_hold(&self, fact: Fact, candidates: &[Digits], whole: bool) -> bool {
        let (model, base) = (self.model, self.model.base);
        let values = || candidates.iter().map(|digits| digits.least().unwrap_or(0)).collect::<Vec<u8>>();
        match fact {
            Fact::Column(at) => {
                let column = &model.columns[at];
                let side =
                    |symbols: &[Symbol], carry: Option<usize>, unit: i64, end: fn(Digits) -> Option<u8>| {
                        let digit = |symbol: &Symbol| {
                            symbol
                                .unknown()
                                .map_or_else(|| symbol.digit(&[]), |var| end(candidates[var]).unwrap_or(0))
                        };
                        symbols.iter().map(|symbol| i64::from(digit(symbol))).sum::<i64>()
                            + carry
                                .map_or(0, |var| unit * model.value(var, end(candidates[var]).unwrap_or(0)))
                    };
                let above = |end| side(&column.addends, column.carry_in, 1, end);
                let below = |end| side(&column.totals, column.carry_out, base.into(), end);
                above(Digits::least) <= below(Digits::greatest)
                    && below(Digits::least) <= above(Digits::greatest)
            }
            Fact::Sum(sum) => !whole || model.grid().is_some_and(|grid| sum_holds(grid, sum, &values())),
            Fact::Ending(rule, places) => {
                let end = |side: &Expr| {
                    side.value(base, &values())
                        .ok()?
                        .whole()
                        .map(|value| value.mod_floor(&BigInt::from(base).pow(places as u32)))
                };
                !whole
                    || model.rules[rule].constraint.sides().is_some_and(|(left, right)| {
                        let is_vast = |side: &Expr| side.value(base, &values()) == Err(NoValue::TooLarge);
                        if is_vast(left) || is_vast(right) {
                            self.let_pass()
                        } else {
                            end(left) == end(right)
                        }
                    })
            }
            Fact::Rule(rule) | Fact::Size(rule, _) if whole => {
                model.rules[rule].constraint.holds(base, &values()).unwrap_or_else(|_| self.let_pass())
            }
            Fact::Rule(rule) | Fact::Size(rule, _) => {
                let Constraint::Compare(left, comparison, right) = &model.rules[rule].constraint else {
                    return true;
                };
                let (Some([a, b]), Some([c, d])) =
                    (bounds::of(left, base, candidates), bounds::of(right, base, candidates))
                else {
                    return true;
                };
                let orders = [a.cmp(&d), b.cmp(&c)];
                orders
                    .into_iter()
                    .chain((orders[0] != orders[1]).then_some(std::cmp::Ordering::Equal))
                    .any(|order| comparison.accepts(order))
            }
            _ => true,
        }
    }
}
