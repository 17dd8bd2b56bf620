//! A column, or a whole equation, as a small equation in what is still open.

use num_integer::Integer;
use smallvec::SmallVec;

use crate::model::{Column, Entry, Out};
use crate::state::View;
use sumsmith_model::Op;
use sumsmith_proof::reason::{Factor, Formula, Line, Source, Spill, Style, Term, Var};

/// Where a small equation comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Column(usize),
    /// A column, simplified by the relation that another gives.
    Substituted {
        column: usize,
        by: usize,
    },
    Collected(usize),
    Nines(usize),
}

/// Its terms, products, constant and spill add up to 0.
#[derive(Clone, Debug)]
pub(super) struct Form {
    /// Unknowns, and the carry in.
    pub(super) terms: SmallVec<[(Var, i64); 6]>,
    pub(super) products: SmallVec<[([Var; 2], i64); 1]>,
    pub(super) constant: i64,
    pub(super) spill: Spill,
    /// What the relation was multiplied by, the equation divided by, or the sum of all digits taken.
    pub(super) scale: i64,
}

/// Weights past this could overflow when they are multiplied by digits and added up.
const HEAVIEST: i64 = 1 << 48;

impl Form {
    fn constant(constant: i64) -> Self {
        Self {
            terms: SmallVec::new(),
            products: SmallVec::new(),
            constant,
            spill: Spill::None,
            scale: 1,
        }
    }

    #[inline]
    fn add(&mut self, var: Var, times: i64) {
        match self.terms.iter_mut().find(|term| term.0 == var) {
            Some(term) => term.1 += times,
            None => self.terms.push((var, times)),
        }
    }

    #[inline]
    fn add_entry(&mut self, entry: &Entry, sign: i64, view: View) {
        let times = entry.times.map_or(Some(1), |it| view.digit_of(it));
        let (own, other) = (
            entry.symbol.unknown().unwrap_or(0),
            entry.times.and_then(|it| it.unknown()).unwrap_or(0),
        );
        match (view.digit_of(entry.symbol), times) {
            (Some(a), Some(b)) => self.constant += sign * i64::from(a) * i64::from(b),
            (None, Some(b)) => self.add(own, sign * i64::from(b)),
            (Some(a), None) => self.add(other, sign * i64::from(a)),
            (None, None) => self.products.push(([own, other], sign)),
        }
    }

    fn of_column(column: &Column, view: View) -> Self {
        let (mut form, base) = (Self::constant(0), i64::from(view.model.base));
        column
            .left
            .iter()
            .for_each(|entry| form.add_entry(entry, entry.sign, view));
        column
            .right
            .iter()
            .for_each(|entry| form.add_entry(entry, -entry.sign, view));
        if let Some(carry) = column.carry_in {
            match view.known(carry) {
                Some(value) => form.constant += column.carry_sign() * i64::from(value),
                None => form.terms.push((carry, column.carry_sign())),
            }
        }
        match column.out {
            Out::None => {}
            Out::Ignored => form.spill = Spill::Multiple(base),
            Out::Carry(var) => match view.known(var) {
                Some(value) => form.constant -= column.carry_sign() * base * i64::from(value),
                None => {
                    form.spill = Spill::Carry {
                        var,
                        worth: -column.carry_sign() * base,
                    }
                }
            },
        }
        form.terms.retain(|term| term.1 != 0);
        form
    }

    fn plus(mut self, other: &Self, times: i64) -> Option<Self> {
        let scaled = |value: i64| value.checked_mul(times).filter(|it| it.abs() < HEAVIEST);
        for &(var, weight) in &other.terms {
            self.add(var, scaled(weight)?);
        }
        self.constant += scaled(other.constant)?;
        self.terms.retain(|term| term.1 != 0);
        Some(self)
    }

    /// `None` unless it is linear in what is open.
    fn of_formula(formula: &Formula, view: View) -> Option<Self> {
        match formula {
            Formula::Constant(value) => {
                Self::constant(0).plus(&Self::constant(i64::try_from(*value).ok()?), 1)
            }
            Formula::Number(number) => {
                let (mut form, mut weight) = (Self::constant(0), 1);
                for &symbol in view.model.legend.numbers[*number].iter().rev() {
                    form.add_entry(
                        &Entry {
                            sign: 1,
                            symbol,
                            times: None,
                        },
                        weight,
                        view,
                    );
                    weight =
                        Some(weight * i64::from(view.model.base)).filter(|&it| it < HEAVIEST)?;
                }
                Some(form)
            }
            Formula::Apply(left, op, right) => {
                let (left, right) = (
                    Self::of_formula(left, view)?,
                    Self::of_formula(right, view)?,
                );
                match op {
                    Op::Add => left.plus(&right, 1),
                    Op::Subtract => left.plus(&right, -1),
                    _ if left.terms.is_empty() => Self::constant(0).plus(&right, left.constant),
                    _ if right.terms.is_empty() => Self::constant(0).plus(&left, right.constant),
                    _ => None,
                }
            }
            Formula::Power(..) => None,
        }
    }

    fn of_rule(rule: usize, view: View) -> Option<Self> {
        let [left, right] = view.model.rules[rule].sides.as_ref()?;
        let mut form = Self::of_formula(left, view)?.plus(&Self::of_formula(right, view)?, -1)?;
        form.terms.sort_by_key(|term| -term.1.abs());
        Some(form).filter(|it| !it.terms.is_empty() && it.terms[0].1.abs() < HEAVIEST)
    }

    pub(super) fn of(origin: Origin, view: View) -> Option<Self> {
        let columns = &view.model.columns;
        match origin {
            Origin::Column(column) => Some(Self::of_column(&columns[column], view)),
            Origin::Substituted { column, by } => {
                let relation = Self::of_column(&columns[by], view);
                let is_plain = relation.spill == Spill::None
                    && relation.terms.iter().all(|it| !view.model.is_carry(it.0));
                if !is_plain || !(2..=3).contains(&relation.terms.len()) {
                    return None;
                }
                let form = Self::of_column(&columns[column], view);
                if matches!(form.spill, Spill::Carry { var, .. } if view.digits(var).0 != 0b11) {
                    return None;
                }
                let reduced = |times: i64| {
                    Some(Self {
                        scale: times,
                        ..form.clone().plus(&relation, -times)?
                    })
                };
                let best = [1, -1, 2, -2]
                    .into_iter()
                    .filter_map(reduced)
                    .min_by_key(|it| it.terms.len())?;
                (best.terms.len() < form.terms.len() && best.letters(view).len() <= 2)
                    .then_some(best)
            }
            Origin::Collected(rule) => {
                let form = Self::of_rule(rule, view)?;
                let scale = form
                    .terms
                    .iter()
                    .fold(form.constant, |all, term| all.gcd(&term.1))
                    .abs();
                let terms = form
                    .terms
                    .iter()
                    .map(|&(var, times)| (var, times / scale))
                    .collect();
                Some(Self {
                    terms,
                    scale,
                    ..Self::constant(form.constant / scale)
                })
            }
            Origin::Nines(rule) => Self::of_rule(rule, view)?.cast_out(view),
        }
    }

    /// Its remainders on division by one less than the base. Where every digit is used, a multiple
    /// of their sum is taken away too, if that leaves fewer letters.
    fn cast_out(&self, view: View) -> Option<Self> {
        let (model, nine) = (view.model, i64::from(view.model.base) - 1);
        let mut all = Self::constant(0);
        if let Some(digits) = model.used_up() {
            all.constant = -digits.iter().map(i64::from).sum::<i64>();
            for &var in &model.group {
                all.add_entry(
                    &Entry {
                        sign: 1,
                        symbol: sumsmith_model::Symbol::Unknown(var as u16),
                        times: None,
                    },
                    1,
                    view,
                );
            }
        }
        let reduced = |times: i64| {
            let mut form = self.clone().plus(&all, -times)?;
            form.terms
                .iter_mut()
                .for_each(|term| term.1 = (term.1 + nine / 2).rem_euclid(nine) - nine / 2);
            form.terms.retain(|term| term.1 != 0);
            Some(Self {
                constant: -(-form.constant).rem_euclid(nine),
                spill: Spill::Multiple(nine),
                scale: times,
                ..form
            })
        };
        let tried = [0, 1, -1, 2, -2]
            .into_iter()
            .take(if all.terms.is_empty() { 1 } else { 5 });
        tried
            .filter(|_| nine > 2)
            .filter_map(reduced)
            .min_by_key(|it| it.terms.len())
            .filter(|it| it.terms.len() <= 2)
    }

    /// The open unknowns.
    pub(super) fn letters(&self, view: View) -> SmallVec<[Var; 6]> {
        let mut letters = SmallVec::new();
        for var in self
            .products
            .iter()
            .flat_map(|it| it.0)
            .chain(self.terms.iter().map(|it| it.0))
        {
            if !view.model.is_carry(var) && !letters.contains(&var) {
                letters.push(var);
            }
        }
        letters
    }

    pub(super) fn carry_in(&self, view: View) -> Option<(Var, i64)> {
        self.terms
            .iter()
            .copied()
            .find(|term| view.model.is_carry(term.0))
    }

    /// The equation as the reader is to see it.
    pub(super) fn line(&self, origin: Origin, view: View) -> Line {
        let (model, scale) = (view.model, self.scale);
        let source = match origin {
            Origin::Column(at) => return self.column_line(&model.columns[at], view),
            Origin::Substituted { column, by } => {
                let relation = Self::of_column(&model.columns[by], view);
                let relation = relation
                    .collected(Source::Column(
                        model.columns[by].id,
                        model.columns[by].style,
                    ))
                    .into();
                let Column { id, style, .. } = model.columns[column];
                Source::Substituted {
                    column: id,
                    style,
                    relation,
                    times: scale,
                    is_recalled: false,
                }
            }
            Origin::Collected(rule) => Source::Collected {
                rule,
                divided_by: scale,
            },
            Origin::Nines(rule) => {
                let all_digits = model
                    .used_up()
                    .map_or(0, |it| it.iter().map(i64::from).sum());
                Source::Nines {
                    rule,
                    times: scale,
                    all_digits: if scale == 0 { 0 } else { all_digits },
                }
            }
        };
        self.collected(source)
    }

    /// With each unknown once, on the side where it is added.
    fn collected(&self, source: Source) -> Line {
        let side = |sign: i64| {
            let products = self
                .products
                .iter()
                .filter(|it| it.1 * sign > 0)
                .map(|it| added(it.0.map(Factor::Open).into()));
            let terms = self
                .terms
                .iter()
                .filter(|it| it.1 * sign > 0)
                .map(|it| weighted(it.0, it.1.abs()));
            let mut side: Vec<_> = products.chain(terms).collect();
            if self.constant * sign > 0 || side.is_empty() {
                side.push(added(vec![Factor::Number((self.constant * sign).max(0))]));
            }
            side
        };
        Line {
            source,
            left: side(1),
            right: side(-1),
            spill: self.spill,
            cancelled: Vec::new(),
            left_value: None,
            carry_in: None,
        }
    }

    /// As the column is written, with a tall one's letters collected.
    fn column_line(&self, column: &Column, view: View) -> Line {
        let open = self.letters(view);
        let cancels = |&var: &Var| {
            let is_in = |side: &[Entry]| {
                side.iter()
                    .any(|it| it.times.is_none() && it.symbol.unknown() == Some(var))
            };
            view.is_open(var)
                && !open.contains(&var)
                && (is_in(&column.right) && is_in(&column.left) || column.style == Style::Subtract)
        };
        let cancelled: Vec<_> = column.letters().into_iter().filter(cancels).collect();
        let factor = |symbol: sumsmith_model::Symbol| {
            view.digit_of(symbol)
                .map_or(Factor::Open(symbol.unknown().unwrap_or(0)), |it| {
                    Factor::Number(it.into())
                })
        };
        let term = |entry: &Entry| Term {
            is_taken_away: entry.sign < 0,
            factors: [Some(entry.symbol), entry.times]
                .into_iter()
                .flatten()
                .map(factor)
                .collect(),
        };
        let side = |entries: &[Entry]| {
            let stays = |entry: &&Entry| {
                entry.times.is_some()
                    || entry
                        .symbol
                        .unknown()
                        .is_none_or(|it| !cancelled.contains(&it))
            };
            entries.iter().filter(stays).map(term).collect::<Vec<_>>()
        };
        let (mut left, mut right) = (side(&column.left), side(&column.right));
        if column.style == Style::Add && left.len() > 3 {
            left = gathered(left);
        }
        let carry = column.carry_in.map(|var| {
            view.known(var)
                .map_or(Factor::Open(var), |it| Factor::Number(it.into()))
        });
        let carry = carry.filter(|it| *it != Factor::Number(0));
        left.extend(carry.map(|it| Term {
            is_taken_away: column.carry_sign() < 0,
            factors: vec![it],
        }));
        if let Out::Carry(var) = column.out
            && let Some(carried @ 1..) = view.known(var)
        {
            let worth = i64::from(carried) * i64::from(view.model.base);
            let side = if column.style == Style::Subtract {
                &mut left
            } else {
                &mut right
            };
            match side
                .first_mut()
                .filter(|it| !it.is_taken_away)
                .map(|it| &mut it.factors[..])
            {
                Some([Factor::Number(digit)]) => *digit += worth,
                _ if column.style == Style::Subtract => {
                    side.insert(0, added(vec![Factor::Number(worth)]))
                }
                _ => side.push(added(vec![Factor::Number(worth)])),
            }
        }
        for side in [&mut left, &mut right] {
            if side.first().is_none_or(|it| it.is_taken_away) {
                side.insert(0, added(vec![Factor::Number(0)]));
            }
        }
        let left_value = left.iter().map(value).sum();
        Line {
            source: Source::Column(column.id, column.style),
            left,
            right,
            spill: self.spill,
            cancelled,
            left_value,
            carry_in: column
                .carry_in
                .map_or(Some(0), |var| view.known(var).map(i64::from)),
        }
    }
}

fn added(factors: Vec<Factor>) -> Term {
    Term {
        is_taken_away: false,
        factors,
    }
}

pub(super) fn weighted(var: Var, times: i64) -> Term {
    let number = (times.abs() != 1).then_some(Factor::Number(times.abs()));
    Term {
        is_taken_away: times < 0,
        factors: number.into_iter().chain([Factor::Open(var)]).collect(),
    }
}

fn value(term: &Term) -> Option<i64> {
    let number = |factor: &Factor| {
        if let Factor::Number(it) = factor {
            Some(*it)
        } else {
            None
        }
    };
    term.factors
        .iter()
        .map(number)
        .product::<Option<i64>>()
        .map(|it| if term.is_taken_away { -it } else { it })
}

/// Each letter once, and the known digits as one number.
fn gathered(terms: Vec<Term>) -> Vec<Term> {
    if terms
        .iter()
        .any(|it| it.is_taken_away || it.factors.len() > 1)
    {
        return terms;
    }
    let mut form = Form::constant(terms.iter().filter_map(value).sum());
    for term in &terms {
        if let Factor::Open(var) = term.factors[0] {
            form.add(var, 1);
        }
    }
    let known = (form.constant > 0).then(|| added(vec![Factor::Number(form.constant)]));
    form.terms
        .iter()
        .map(|it| weighted(it.0, it.1))
        .chain(known)
        .collect()
}
