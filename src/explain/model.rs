//! A puzzle as a person reasons about it: unknowns and carries, columns, rows and sums.

use std::ops::Range;

use crate::puzzle::{
    Addition, Alphametic, Constraint, Digits, Expr, Family, Grid, Op, Puzzle, Set, Symbol, Word, Working,
};

/// An unknown, by its index in the puzzle; the carries are numbered on after them.
pub(super) type Var = usize;

/// Past this many columns, further sums are reasoned about as whole numbers only.
const MOST_COLUMNS: usize = 2000;

pub(super) struct Carry {
    /// The column that it goes into.
    pub(super) column: usize,
    /// Its value when its candidate is 0; negative where several words stand on the total's side.
    pub(super) least: i64,
}

/// `addends + carry_in = totals + base × carry_out`.
pub(super) struct Column {
    pub(super) rule: usize,
    pub(super) place: usize,
    pub(super) addends: Vec<Symbol>,
    pub(super) totals: Vec<Symbol>,
    pub(super) carry_in: Option<Var>,
    pub(super) carry_out: Option<Var>,
    /// Each unknown and carry, with how often it counts on the left less how often on the right.
    pub(super) terms: Vec<(Var, i64)>,
    /// The same balance for the printed digits.
    pub(super) constant: i64,
}

/// A sum's addends less its totals: a constant, and a weight for each unknown, the heaviest first.
pub(super) struct Weights {
    pub(super) terms: Vec<(Var, i128)>,
    pub(super) constant: i128,
}

/// One equation or condition.
pub(super) struct Rule {
    pub(super) constraint: Constraint,
    pub(super) unknowns: Vec<Var>,
    /// The words on each side, if it is a sum once its subtractions are moved across.
    pub(super) sum: Option<(Vec<Word>, Vec<Word>)>,
    pub(super) columns: Range<usize>,
    pub(super) weights: Option<Weights>,
}

pub(super) struct Model<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) base: u8,
    pub(super) unknowns: usize,
    /// What the rules allow each unknown and carry before any reasoning.
    pub(super) start: Vec<Digits>,
    pub(super) givens: Vec<(Var, u8)>,
    /// The unknowns that all differ from one another.
    pub(super) group: Vec<Var>,
    /// For each unknown, a word that it starts, if that keeps it from 0.
    pub(super) leads: Vec<Option<&'p Word>>,
    pub(super) carries: Vec<Carry>,
    pub(super) columns: Vec<Column>,
    pub(super) rules: Vec<Rule>,
    /// The rule whose columns are those of the drawn working.
    pub(super) drawn: Option<usize>,
    /// For each sum of a grid, its sets.
    pub(super) sets: Vec<Vec<Set>>,
    /// For each unknown and carry: what kind it is, and the kinds that it must differ from, as bits.
    kinds: Vec<(u8, u8)>,
}

impl<'p> Model<'p> {
    /// The puzzle must have one alignment.
    pub(super) fn new(puzzle: &'p Puzzle) -> Self {
        let mut model = Self {
            puzzle,
            base: 10,
            unknowns: 0,
            start: Vec::new(),
            givens: Vec::new(),
            group: Vec::new(),
            leads: Vec::new(),
            carries: Vec::new(),
            columns: Vec::new(),
            rules: Vec::new(),
            drawn: None,
            sets: Vec::new(),
            kinds: Vec::new(),
        };
        match &puzzle.family {
            Family::Grid(grid) => model.add_grid(grid),
            Family::Alphametic(puzzle) => model.add_alphametic(puzzle),
        }
        model
    }

    pub(super) fn grid(&self) -> Option<&'p Grid> {
        self.puzzle.grid()
    }

    pub(super) fn alphametic(&self) -> Option<&'p Alphametic> {
        self.puzzle.alphametic()
    }

    pub(super) fn carry(&self, var: Var) -> Option<&Carry> {
        self.carries.get(var.checked_sub(self.unknowns)?)
    }

    /// The number that a candidate stands for.
    pub(super) fn value(&self, var: Var, candidate: u8) -> i64 {
        i64::from(candidate) + self.carry(var).map_or(0, |carry| carry.least)
    }

    #[inline]
    pub(super) fn must_differ(&self, a: Var, b: Var) -> bool {
        a != b && self.kinds[a].1 & self.kinds[b].0 != 0
    }

    /// Whether it is one of `group`.
    #[inline]
    pub(super) fn is_grouped(&self, var: Var) -> bool {
        self.kinds[var].0 & self.kinds[var].1 != 0
    }

    fn add_grid(&mut self, grid: &Grid) {
        self.unknowns = grid.cells();
        self.start = vec![grid.numbers(); self.unknowns];
        self.givens =
            grid.givens.iter().enumerate().filter_map(|(cell, given)| Some((cell, (*given)?))).collect();
        self.group = (0..self.unknowns).collect();
        self.kinds = vec![(1, 1); self.unknowns];
        let domains = grid.domains();
        self.sets = (0..grid.sums.len()).map(|sum| grid.sets(sum, &domains)).collect();
    }

    fn add_alphametic(&mut self, puzzle: &'p Alphametic) {
        let rules = puzzle.rules;
        (self.base, self.unknowns, self.start) = (rules.base, puzzle.unknowns.len(), puzzle.allowed());
        let (distinct, exclusive) = (u8::from(!rules.shared_digits), u8::from(rules.exclusive_blanks));
        self.kinds = puzzle
            .unknowns
            .iter()
            .map(|it| if it.blank { (2, exclusive) } else { (1, distinct | exclusive << 1) })
            .collect();
        self.group = puzzle.letters().filter(|_| !rules.shared_digits).collect();
        self.leads = self.puzzle.leads();
        let in_working = puzzle.constraints().len() - puzzle.statements.len();
        for (index, constraint) in puzzle.constraints().iter().enumerate() {
            // A given that breaks a rule stays a rule, so that a step shows the clash.
            let fits = |&(var, digit): &(Var, u8)| {
                self.start[var].has(digit)
                    && (digit != 0 || self.leads[var].is_none())
                    && !self
                        .givens
                        .iter()
                        .any(|&(other, taken)| other == var || taken == digit && self.must_differ(var, other))
            };
            match constraint.given().filter(fits).filter(|_| index >= in_working) {
                Some(given) => self.givens.push(given),
                None => self.add_rule(constraint),
            }
        }
        self.drawn = match puzzle.layout().0.as_deref() {
            Some(Working::Sum(_)) => Some(0),
            Some(Working::Product(it)) if !it.partials.is_empty() => Some(in_working - 1),
            _ => None,
        };
    }

    fn add_rule(&mut self, constraint: &Constraint) {
        let sum = as_sum(constraint);
        let first = self.columns.len();
        if let Some((addends, totals)) = &sum
            && addends.len() + totals.len() < 62
            && first < MOST_COLUMNS
        {
            self.add_columns(addends, totals);
        }
        let weights = sum.as_ref().and_then(|(addends, totals)| weigh(addends, totals, self.base));
        self.rules.push(Rule {
            constraint: constraint.clone(),
            unknowns: constraint.unknowns(),
            sum,
            columns: first..self.columns.len(),
            weights,
        });
    }

    fn add_columns(&mut self, addends: &[Word], totals: &[Word]) {
        let (base, width) =
            (i64::from(self.base), addends.iter().chain(totals).map(|word| word.len()).max().unwrap_or(0));
        let (mut carry_in, mut least, mut most) = (None, 0, 0);
        for place in 0..width {
            let symbols = |words: &[Word]| words.iter().filter_map(|word| word.at(place)).collect::<Vec<_>>();
            let (addends, totals) = (symbols(addends), symbols(totals));
            let (mut terms, mut constant) = (Vec::<(Var, i64)>::new(), 0);
            for (symbol, sign) in addends.iter().map(|it| (it, 1)).chain(totals.iter().map(|it| (it, -1))) {
                let Some(var) = symbol.unknown() else {
                    constant += sign * i64::from(symbol.digit(&[]));
                    continue;
                };
                match terms.iter_mut().find(|term| term.0 == var) {
                    Some(term) => term.1 += sign,
                    None => terms.push((var, sign)),
                }
            }
            let nines = |symbols: &[Symbol]| {
                symbols.iter().filter(|it| it.unknown().is_some()).count() as i64 * (base - 1)
            };
            least = -(nines(&totals) - least - constant).div_euclid(base);
            most = (most + constant + nines(&addends)).div_euclid(base);
            (least, most) = (least.min(0), most.max(0));
            let carry_out = (place + 1 < width && least < most).then(|| {
                self.carries.push(Carry { column: self.columns.len() + 1, least });
                self.start.push(Digits::between(0, (most - least) as u8));
                self.kinds.push((0, 0));
                self.start.len() - 1
            });
            terms.extend(
                carry_in.map(|carry| (carry, 1)).into_iter().chain(carry_out.map(|carry| (carry, -base))),
            );
            self.columns.push(Column {
                rule: self.rules.len(),
                place,
                addends,
                totals,
                carry_in,
                carry_out,
                terms,
                constant,
            });
            carry_in = carry_out;
        }
    }
}

fn as_sum(constraint: &Constraint) -> Option<(Vec<Word>, Vec<Word>)> {
    let Addition { addends, totals } = Addition::of(constraint)?;
    (addends.len() > 1)
        .then(|| (addends.into_iter().cloned().collect(), totals.into_iter().cloned().collect()))
}

/// `None` if the words are too long for 128 bits, with room to spare.
fn weigh(addends: &[Word], totals: &[Word], base: u8) -> Option<Weights> {
    let (mut weights, mut constant) = (std::collections::BTreeMap::new(), 0);
    for (word, sign) in addends.iter().map(|word| (word, 1)).chain(totals.iter().map(|word| (word, -1))) {
        i128::from(base).checked_pow(word.len() as u32).filter(|&size| size < 1 << 96)?;
        for (place, symbol) in word.iter().rev().enumerate() {
            let weight = sign * i128::from(base).pow(place as u32);
            match symbol.unknown() {
                Some(var) => *weights.entry(var).or_insert(0) += weight,
                None => constant += weight * i128::from(symbol.digit(&[])),
            }
        }
    }
    let mut terms: Vec<(Var, i128)> = weights.into_iter().filter(|term| term.1 != 0).collect();
    terms.sort_by_key(|term| -term.1.abs());
    Some(Weights { terms, constant })
}

impl Rule {
    /// The expression and the word that it must come to, if one side of the equation is a word.
    pub(super) fn result(&self) -> Option<(&Expr, &Word)> {
        let (left, right) = self.constraint.sides()?;
        right.word().map(|word| (left, word)).or(left.word().map(|word| (right, word)))
    }

    /// The number, the digit and the row of `number × digit = row`.
    pub(super) fn row(&self) -> Option<(&Word, Symbol, &Word)> {
        let (work, row) = self.result()?;
        let (a, b) = work.two_words(Op::Multiply)?;
        if b.len() == 1 { Some((a, b[0], row)) } else { (a.len() == 1).then(|| (b, a[0], row)) }
    }
}
