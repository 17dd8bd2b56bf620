//! Going through the ways to satisfy a small equation.

use smallvec::SmallVec;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Assumption, Balance, Finding, Inference, Pool, Var};

use super::Form;
use crate::view::{View, with_held};

/// A step lists no more ways than this.
const MOST_LISTED: usize = 6;
/// The ways of a product come from the times table, and are hard to see unless they are listed.
const MOST_PRODUCTS_LISTED: usize = 9;
const MOST_LETTERS: usize = 3;
/// What a reader can be asked to go through unaided: in a column, and where the weights are large.
const MOST_LIGHT_TRIES: usize = 15;
const MOST_HEAVY_TRIES: usize = 10;
/// The letters, and the carries of two columns.
const MOST_CHOICES: usize = 8;
/// The values of a carry that goes without saying.
const PLAIN_CARRY: Digits = Digits(0b11);

const COST_OF_WORKING_OUT: usize = 7;
const COST_WITH_CARRY_IN: usize = 10;
const COST_OF_LISTING: usize = 8;
const COST_OF_RELATION: usize = 12;
const COST_OF_DEAD_END: u32 = 2;
/// A reader is reminded of no more digits than this.
const MOST_POOL_COST: usize = 6;

#[derive(Clone, Copy)]
struct Choice {
    var: Var,
    digits: Digits,
    weight: i64,
}

/// A value for each choice.
type Way = [u8; MOST_CHOICES];

pub(crate) struct Ways<'a> {
    form: &'a Form,
    view: View<'a>,
    /// The letters, then the carries among the terms, then the carry out.
    choices: SmallVec<[Choice; MOST_CHOICES]>,
    letters: usize,
    /// How many of the choices are tried. A carry out follows from them.
    tried: usize,
}

impl<'a> Ways<'a> {
    pub fn new(form: &'a Form, view: View<'a>) -> Self {
        let choice = |var: Var| Choice {
            var,
            digits: view.digits(var),
            weight: form.weight(var),
        };
        let mut choices = SmallVec::new();
        for &var in &form.letters(view) {
            choices.push(choice(var));
        }
        let letters = choices.len();
        for var in form.carries(view) {
            choices.push(choice(var));
        }
        let tried = choices.len();
        if let Balance::Carry { var, .. } = form.balance {
            choices.push(choice(var));
        }
        Self {
            form,
            view,
            choices,
            letters,
            tried,
        }
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    fn carries_in(&self) -> usize {
        self.tried - self.letters
    }

    /// How many choices a reader goes through, working out one letter from the others.
    pub fn tries(&self) -> usize {
        let sizes = || {
            self.choices[..self.tried]
                .iter()
                .map(|choice| choice.digits.len().max(1))
        };
        let worked_out = sizes().take(self.letters).max().unwrap_or(1);
        let all = sizes().fold(1, usize::saturating_mul) / worked_out;
        // Two letters that are simply added are tried as pairs, which stand for both orders.
        if self.letters == MOST_LETTERS && self.has_pair() {
            all * 5 / 12
        } else {
            all
        }
    }

    fn has_pair(&self) -> bool {
        let letters = &self.choices[..self.letters];
        let is_pair = |one: &Choice, other: &Choice| {
            one.weight == other.weight
                && one.weight != 0
                && self.view.setup.must_differ(one.var, other.var)
        };
        letters
            .iter()
            .any(|one| letters.iter().any(|other| is_pair(one, other)))
    }

    /// Whether a step can go through them without showing its work.
    pub fn are_few_to_try(&self) -> bool {
        if self.letters < 2 && self.carries_in() < 2 {
            return true;
        }
        if self.letters > MOST_LETTERS || self.choices.len() > MOST_CHOICES {
            return false;
        }
        let base = i64::from(self.view.setup.base);
        let is_light = self.choices[..self.letters]
            .iter()
            .all(|choice| choice.weight.abs() < base);
        self.tries()
            <= if is_light {
                MOST_LIGHT_TRIES
            } else {
                MOST_HEAVY_TRIES
            }
    }

    /// Whether what the ways show is said even if they are too many to list, as for `E + 1 = N`.
    pub fn are_always_told(&self) -> bool {
        self.letters < 2
            || self.letters == 2 && self.carries_in() == 0 && self.form.products.is_empty()
    }

    fn most_listed(&self) -> usize {
        if self.form.products.is_empty() {
            MOST_LISTED
        } else {
            MOST_PRODUCTS_LISTED
        }
    }

    fn each(&self, visit: &mut impl FnMut(&[u8])) {
        self.extend(0, self.form.constant, &mut [0; MOST_CHOICES], visit);
    }

    fn extend(&self, index: usize, sum: i64, way: &mut Way, visit: &mut impl FnMut(&[u8])) {
        if index == self.tried {
            if self.completes(sum, way) {
                visit(&way[..self.choices.len()]);
            }
            return;
        }
        let Choice {
            var,
            mut digits,
            weight,
        } = self.choices[index];
        for (earlier, &digit) in self.choices[..index].iter().zip(way.iter()) {
            if self.view.setup.must_differ(var, earlier.var) {
                digits = digits.without(digit);
            }
        }
        if index + 1 == self.letters
            && let Some(fitting) = self.last_letter(sum)
        {
            digits = digits & fitting;
        }
        let is_last = index + 1 == self.tried;
        for digit in digits.iter() {
            way[index] = digit;
            let sum = sum + weight * i64::from(digit);
            if !is_last {
                self.extend(index + 1, sum, way, visit);
            } else if self.completes(sum, way) {
                visit(&way[..self.choices.len()]);
            }
        }
    }

    /// The digits that are worth trying for the last letter, where the sum so far all but gives it. In a
    /// column that is the digit under the line, give or take the carry in.
    fn last_letter(&self, sum: i64) -> Option<Digits> {
        let weight = self.choices[self.letters - 1].weight;
        if weight.abs() != 1 || self.carries_in() > 1 || !self.form.products.is_empty() {
            return None;
        }
        let carry_in = self.choices[..self.tried].get(self.letters);
        let mut fitting = Digits::NONE;
        for carry in carry_in
            .map_or(Digits::only(0), |choice| choice.digits)
            .iter()
        {
            let needed =
                -weight * (sum + carry_in.map_or(0, |choice| choice.weight) * i64::from(carry));
            let digit = match self.form.balance {
                Balance::Equal => needed,
                Balance::Carry { worth, .. } if worth.abs() == 10 => needed.rem_euclid(10),
                _ => return None,
            };
            if (0..64).contains(&digit) {
                fitting = fitting.with(digit as u8);
            }
        }
        Some(fitting)
    }

    /// Whether the equation holds, given the sum of its terms. It writes the carry out into the way.
    #[inline]
    fn completes(&self, mut sum: i64, way: &mut Way) -> bool {
        for (vars, sign) in &self.form.products {
            let value = |var: Var| {
                self.choices
                    .iter()
                    .position(|choice| choice.var == var)
                    .map_or(0, |index| i64::from(way[index]))
            };
            sum += sign * value(vars[0]) * value(vars[1]);
        }
        match self.form.balance {
            Balance::Equal => sum == 0,
            Balance::AtLeast => sum >= 0,
            Balance::Multiple(divisor) => sum % divisor == 0,
            Balance::Carry { worth, .. } => {
                // Nearly every column adds in base 10, and dividing by a constant is far quicker.
                let carry = if worth == -10 { sum / 10 } else { sum / -worth };
                way[self.tried] = carry as u8;
                sum + carry * worth == 0
                    && (0..64).contains(&carry)
                    && self.choices[self.tried].digits.has(carry as u8)
            }
        }
    }

    fn count(&self) -> usize {
        let mut count = 0;
        self.each(&mut |_| count += 1);
        count
    }

    /// Each way as a case.
    pub fn cases(&self) -> Vec<Assumption> {
        let mut cases = Vec::new();
        self.each(&mut |way| {
            cases.push(
                self.choices
                    .iter()
                    .map(|choice| choice.var)
                    .zip(way.iter().copied())
                    .collect(),
            )
        });
        cases
    }

    /// Whether a letter has one candidate, which is better placed before the others are tried.
    pub fn has_single(&self) -> bool {
        let letters = &self.choices[..self.letters];
        letters.len() > 1 && letters.iter().any(|choice| choice.digits.len() < 2)
    }

    /// Whether a way gives this unknown or carry a value.
    pub fn has(&self, var: Var) -> bool {
        self.choices.iter().any(|choice| choice.var == var)
    }

    /// Whether each way of the other equation fills part of this one, and leaves one letter at most.
    pub fn follows_from(&self, other: &Self) -> bool {
        let is_shared = |choice: &Choice| other.has(choice.var);
        let letters = &self.choices[..self.letters];
        self.choices.len() <= MOST_CHOICES
            && self.choices.iter().any(is_shared)
            && letters.iter().filter(|choice| !is_shared(choice)).count() <= 1
    }

    /// Adds each way that agrees with these values, joined to them.
    pub fn add_extensions(&self, values: &Assumption, ways: &mut Vec<Assumption>) {
        let mut agreeing = Self {
            choices: self.choices.clone(),
            ..*self
        };
        for choice in &mut agreeing.choices {
            for &(var, digit) in values {
                if var == choice.var {
                    choice.digits = Digits::only(digit);
                } else if self.view.setup.must_differ(var, choice.var) {
                    choice.digits = choice.digits.without(digit);
                }
            }
        }
        agreeing.each(&mut |way| {
            let mut joined = values.clone();
            for (choice, &digit) in self.choices.iter().zip(way) {
                if !joined.contains(&(choice.var, digit)) {
                    joined.push((choice.var, digit));
                }
            }
            ways.push(joined);
        });
    }

    /// The different values of the letters, in order.
    pub fn listed(&self) -> Vec<Vec<u8>> {
        let mut ways = Vec::new();
        self.each(&mut |way| ways.push(way[..self.letters].to_vec()));
        ways.dedup();
        ways
    }

    fn cost(&self, count: usize) -> u32 {
        let pool = self.choices[..self.letters]
            .iter()
            .fold(Digits::NONE, |all, choice| all | choice.digits);
        let pool = pool.len().min(MOST_POOL_COST);
        let cost = match self.letters {
            0 | 1 if self.carries_in() > 0 => COST_WITH_CARRY_IN + self.tries() / 3 + self.letters,
            0 | 1 => COST_OF_WORKING_OUT + self.letters + usize::from(count > 1),
            letters if count == 0 => COST_OF_LISTING + pool + self.tries() / 5 + letters / 2,
            letters if count <= self.most_listed() => {
                COST_OF_LISTING + pool + self.tries() / 5 + (count + 1) * letters + 1
            }
            _ => COST_OF_RELATION + pool + self.tries() / 2,
        };
        cost as u32
    }

    pub fn find(&self) -> Option<Finding> {
        let mut support = [Digits::NONE; MOST_CHOICES];
        let mut held = Digits::ALL;
        let mut count = 0;
        self.each(&mut |way| {
            count += 1;
            held = held & way[..self.letters].iter().copied().collect();
            for (digits, &digit) in support.iter_mut().zip(way) {
                *digits = digits.with(digit);
            }
        });
        let cost = self.cost(count);
        if count == 0 {
            return Some(Finding::dead_end(cost + COST_OF_DEAD_END));
        }
        if count > self.most_listed() && !self.are_always_told() {
            return None;
        }
        let found = self.view.narrowed(
            self.choices.iter().map(|choice| choice.var).zip(support),
            cost,
        );
        if self.letters < 2 || count > self.most_listed() {
            return found;
        }
        with_held(found, &self.letter_vars(), held, cost)
    }

    fn letter_vars(&self) -> SmallVec<[Var; 4]> {
        self.choices[..self.letters]
            .iter()
            .map(|choice| choice.var)
            .collect()
    }

    /// The digits that would fit as both of two letters, if those did not have to differ.
    fn alike(&self) -> Digits {
        let [one, other] = self.choices[..self.tried] else {
            return Digits::NONE;
        };
        if !self.view.setup.must_differ(one.var, other.var) {
            return Digits::NONE;
        }
        let fits = |&digit: &u8| {
            let sum = self.form.constant + (one.weight + other.weight) * i64::from(digit);
            self.completes(sum, &mut [digit; MOST_CHOICES])
        };
        (one.digits & other.digits).iter().filter(fits).collect()
    }

    fn does_carry_out_matter(&self) -> bool {
        let mut free = Self {
            choices: self.choices.clone(),
            ..*self
        };
        for choice in &mut free.choices[self.tried..] {
            choice.digits = self.view.setup.start[choice.var];
        }
        free.count() != self.count()
    }

    /// A carry in is named unless it is 0 or 1 and never more, and a carry out only if that rules out a way.
    pub fn carry_pools(&self) -> Vec<Pool> {
        let mut pools = Vec::new();
        for (index, choice) in self.choices.iter().enumerate().skip(self.letters) {
            let is_named = if index < self.tried {
                choice.digits != PLAIN_CARRY || self.view.setup.start[choice.var] != PLAIN_CARRY
            } else {
                self.does_carry_out_matter()
            };
            if is_named {
                pools.push(Pool {
                    vars: vec![choice.var],
                    digits: choice.digits,
                });
            }
        }
        pools
    }

    /// `lists_all` for a split, whose ways are its cases.
    pub fn inference(self, lists_all: bool) -> Inference {
        match self.letters {
            0 => Inference::Carries {
                pools: self.carry_pools(),
            },
            1 => self.solving(),
            _ => self.listing(lists_all),
        }
    }

    fn solving(mut self) -> Inference {
        let letter = self.choices[0].var;
        self.choices[0].digits = Digits::below(self.view.setup.base);
        let fits: Digits = self.listed().iter().map(|way| way[0]).collect();
        let taken = fits & self.view.taken(letter);
        let ruled_out = fits - taken - self.view.digits(letter);
        Inference::Solve {
            pools: self.carry_pools(),
            letter,
            fits,
            taken,
            ruled_out,
        }
    }

    fn listing(mut self, lists_all: bool) -> Inference {
        let letters = self.letter_vars().to_vec();
        let count = self.count();
        let tries = self.tries();
        let ways = (lists_all || count <= self.most_listed()).then(|| self.listed());
        // One pool for all the letters is less to read, so each joins it if that adds no way and little work.
        let all = letters
            .iter()
            .fold(Digits::NONE, |all, &var| all | self.view.digits(var));
        for (index, &var) in letters.iter().enumerate() {
            self.choices[index].digits = all;
            let is_more_work = self.tries() > tries && !self.are_few_to_try();
            if !self.view.setup.is_in_group[var] || self.count() != count || is_more_work {
                self.choices[index].digits = self.view.digits(var);
            }
        }
        let mut pools = Pool::gather(
            self.choices[..self.letters]
                .iter()
                .map(|choice| (choice.var, choice.digits)),
        );
        pools.extend(self.carry_pools());
        let taken = self.view.taken_from_all(&letters);
        Inference::Ways {
            pools,
            taken,
            alike: self.alike(),
            letters,
            ways,
        }
    }
}
