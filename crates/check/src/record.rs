//! What the checker has accepted so far, and what one step may rely on.

use sumsmith_model::{
    Addition, Comparison, Constraint, Digits, Op, Position, Puzzle, Subject, Symbol, Word, Working,
};
use sumsmith_proof::Step;
use sumsmith_proof::reason::{ColumnId, Finding, Legend, Span, Var};

/// What the puzzle says before any step.
pub(super) struct Ground<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) legend: &'a Legend,
    pub(super) base: i128,
    /// How many of the legend's rules are the puzzle's own.
    pub(super) own_rules: usize,
    pub(super) start: Vec<Digits>,
    pub(super) rivals: Vec<Vec<Var>>,
    /// For each unknown, all that the working makes equal to it, itself included.
    pub(super) equals: Vec<Vec<Symbol>>,
}

/// The number and the digit of `number × digit = result`, and the result.
pub(super) fn by_digit(rule: &Constraint) -> Option<(&Word, Symbol, &Word)> {
    let (left, right) = rule.sides()?;
    let (work, result) = right
        .word()
        .map(|it| (left, it))
        .or(left.word().map(|it| (right, it)))?;
    let (a, b) = work.two_words(Op::Multiply)?;
    if b.len() == 1 {
        Some((a, b[0], result))
    } else {
        (a.len() == 1).then(|| (b, a[0], result))
    }
}

impl<'a> Ground<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, legend: &'a Legend) -> Option<Self> {
        let own = puzzle
            .alphametic()
            .map(|it| it.constraints())
            .unwrap_or_default();
        let (mut start, base) = (puzzle.allowed(), puzzle.base());
        let unknowns = start.len();
        (legend.rules.starts_with(&own) && legend.unknowns == unknowns).then_some(())?;
        for id in &legend.carries {
            let rule = legend.rules.get(id.rule)?;
            let most = match (Addition::of(rule), by_digit(rule)) {
                (Some(sum), _) if sum.totals.len() == 1 => {
                    u8::try_from(sum.addends.len() - 1).ok()?
                }
                (_, Some((_, Symbol::Digit(digit), _))) => digit.saturating_sub(1),
                (_, Some(_)) => base - 2,
                _ => return None,
            };
            start.push(Digits::between(0, most));
        }
        let rivals = (0..start.len())
            .map(|a| {
                (0..unknowns)
                    .filter(|&b| a < unknowns && puzzle.must_differ(a, b))
                    .collect()
            })
            .collect();
        let mut equals: Vec<_> = (0..start.len())
            .map(|var| vec![Symbol::Unknown(var as u16)])
            .collect();
        let in_working = own.len() - puzzle.alphametic().map_or(0, |it| it.statements.len());
        for (a, b) in own[..in_working].iter().flat_map(equal_symbols) {
            let class = |symbol: Symbol| {
                symbol
                    .unknown()
                    .map_or(vec![symbol], |var| equals[var].clone())
            };
            let mut all = [class(a), class(b)].concat();
            all.sort_unstable();
            all.dedup();
            all.iter()
                .filter_map(|it| it.unknown())
                .for_each(|var| equals[var] = all.clone());
        }
        Some(Self {
            puzzle,
            legend,
            base: base.into(),
            own_rules: own.len(),
            start,
            rivals,
            equals,
        })
    }

    pub(super) fn must_differ(&self, a: Var, b: Var) -> bool {
        self.rivals[a].contains(&b)
    }

    pub(super) fn carry_into(&self, id: ColumnId) -> Option<Var> {
        Some(self.legend.unknowns + self.legend.carries.iter().position(|it| *it == id)?)
    }

    /// Unknowns that all differ from one another.
    pub(super) fn all_different(&self) -> Vec<Var> {
        let mut group = Vec::new();
        for var in (0..self.legend.unknowns).filter(|&var| !self.rivals[var].is_empty()) {
            group.extend(
                group
                    .iter()
                    .all(|&it| self.must_differ(var, it))
                    .then_some(var),
            );
        }
        group
    }

    /// Their digits, if every one of those must be used.
    pub(super) fn used_up(&self) -> Option<Digits> {
        let group = self.all_different();
        Some(
            group
                .iter()
                .fold(Digits::NONE, |all, &var| all | self.start[var]),
        )
        .filter(|it| it.len() == group.len())
    }

    pub(super) fn var_of(&self, subject: Subject) -> Option<Var> {
        match subject {
            Subject::Unknown(var) => Some(var),
            Subject::Carry(place) => self
                .carry_into(ColumnId { rule: 0, place })
                .filter(|_| matches!(self.puzzle.working().as_deref(), Some(Working::Sum(_)))),
        }
    }
}

/// Those of `A = B` and of `ABC - DEF = 0`.
fn equal_symbols(rule: &Constraint) -> Vec<(Symbol, Symbol)> {
    let Constraint::Compare(left, Comparison::Equal, right) = rule else {
        return Vec::new();
    };
    let is_zero = right.word().is_some_and(|it| it[..] == [Symbol::Digit(0)]);
    let words = left
        .word()
        .zip(right.word())
        .or(left.two_words(Op::Subtract).filter(|_| is_zero));
    words
        .filter(|(a, b)| a.len() == b.len())
        .map_or(Vec::new(), |(a, b)| {
            a.iter().copied().zip(b.iter().copied()).collect()
        })
}

#[derive(Clone)]
pub(super) struct Record<'a> {
    pub(super) ground: &'a Ground<'a>,
    /// What stands on the board.
    pub(super) placed: Vec<Option<u8>>,
    /// For each unknown and carry, the steps that narrowed it and what they left. Step 0 is the player.
    notes: Vec<Vec<(usize, Digits)>>,
    spans: Vec<(usize, usize, Span)>,
    /// The restated rules that steps have stated.
    pub(super) stated: Vec<usize>,
}

impl<'a> Record<'a> {
    pub(super) fn new(ground: &'a Ground<'a>, position: &Position) -> Self {
        let placed = ground
            .start
            .iter()
            .enumerate()
            .map(|(var, digits)| digits.single().filter(|_| var >= ground.legend.unknowns));
        let mut record = Self {
            ground,
            placed: placed.collect(),
            notes: vec![Vec::new(); ground.start.len()],
            spans: Vec::new(),
            stated: Vec::new(),
        };
        let (givens, leads) = (ground.puzzle.givens(), ground.puzzle.leads());
        let in_order: Vec<(Var, u8)> = match ground.puzzle.alphametic() {
            Some(it) => it.given_digits().collect(),
            None => givens
                .iter()
                .enumerate()
                .filter_map(|(var, it)| Some((var, (*it)?)))
                .collect(),
        };
        // A given that breaks a rule is not written in, and a step must show the clash.
        for (var, digit) in in_order {
            if record.placed[var].is_none()
                && (ground.start[var] - record.taken(var)).has(digit)
                && (digit != 0 || leads[var].is_none())
            {
                record.placed[var] = Some(digit);
            }
        }
        let subjects = (0..ground.legend.unknowns)
            .map(Subject::Unknown)
            .chain((1..=ground.legend.carries.len()).map(Subject::Carry));
        for (var, square) in
            subjects.filter_map(|it| Some((ground.var_of(it)?, position.square(it))))
        {
            record.notes[var].push((0, square.allows()));
            record.placed[var] = record.placed[var].or(square
                .digit
                .map(|value| u8::try_from(value).unwrap_or(u8::MAX)));
        }
        record
    }

    pub(super) fn taken(&self, var: Var) -> Digits {
        self.ground.rivals[var]
            .iter()
            .filter_map(|&it| self.placed[it])
            .collect()
    }

    pub(super) fn supposing(&self, var: Var, digits: Digits) -> Self {
        let mut record = self.clone();
        record.notes[var].push((0, digits));
        record
    }

    /// Places a digit, and its copies.
    pub(super) fn place(&mut self, var: Var, digit: u8) {
        for copy in self.ground.equals[var]
            .iter()
            .filter_map(|it| it.unknown())
            .filter(|&it| !self.ground.must_differ(it, var))
        {
            self.placed[copy].get_or_insert(digit);
            self.notes[copy].push((0, Digits::only(digit)));
        }
    }

    pub(super) fn accept(&mut self, step: &Step) {
        let Finding {
            changes,
            held,
            holders,
            span,
            ..
        } = &step.finding;
        for change in changes {
            self.notes[change.var].push((step.number, change.left));
            change
                .left
                .single()
                .into_iter()
                .for_each(|digit| self.place(change.var, digit));
        }
        for var in (0..self.ground.legend.unknowns).filter(|&var| {
            !held.is_empty() && holders.iter().all(|&it| self.ground.must_differ(it, var))
        }) {
            self.notes[var].push((step.number, Digits::ALL - *held));
        }
        self.spans
            .extend(span.map(|(number, span)| (step.number, number, span)));
    }
}

/// The record, less what a step does not cite.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub(super) record: &'a Record<'a>,
    pub(super) ground: &'a Ground<'a>,
    /// `None` stands for all steps.
    pub(super) uses: Option<&'a [usize]>,
}

impl Facts<'_> {
    fn cites(self, step: usize) -> bool {
        step == 0 || self.uses.is_none_or(|it| it.contains(&step))
    }

    pub(super) fn known(self, symbol: Symbol) -> Option<u8> {
        symbol
            .unknown()
            .map_or_else(|| Some(symbol.digit(&[])), |var| self.record.placed[var])
    }

    pub(super) fn candidates(self, var: Var) -> Digits {
        let own = |symbol: &Symbol| {
            let Some(var) = symbol.unknown() else {
                return Digits::only(symbol.digit(&[]));
            };
            let noted = self.record.notes[var]
                .iter()
                .filter(|it| self.cites(it.0))
                .fold(self.ground.start[var], |all, it| all & it.1);
            (noted & self.record.placed[var].map_or(Digits::ALL, Digits::checked))
                - self.record.taken(var)
        };
        self.ground.equals[var]
            .iter()
            .map(own)
            .fold(Digits::ALL, |all, digits| all & digits)
    }

    pub(super) fn digits(self, symbol: Symbol) -> Digits {
        symbol.unknown().map_or_else(
            || Digits::only(symbol.digit(&[])),
            |var| self.candidates(var),
        )
    }

    pub(super) fn value(self, symbols: &[Symbol]) -> Option<i128> {
        symbols.iter().try_fold(0i128, |value, &it| {
            value
                .checked_mul(self.ground.base)?
                .checked_add(self.known(it)?.into())
        })
    }

    /// Its least may be above its most, if it can have no value.
    pub(super) fn span(self, number: usize) -> Span {
        let end = |pick: fn(Digits) -> Option<u8>, none: u8| {
            self.ground.legend.numbers[number]
                .iter()
                .fold(0, |value, &it| {
                    value * self.ground.base + i128::from(pick(self.digits(it)).unwrap_or(none))
                })
        };
        let found = self
            .record
            .spans
            .iter()
            .filter(|it| it.1 == number && self.cites(it.0));
        let own = Span {
            least: end(Digits::least, self.ground.base as u8 - 1),
            most: end(Digits::greatest, 0),
        };
        found.fold(own, |all, it| Span {
            least: all.least.max(it.2.least),
            most: all.most.min(it.2.most),
        })
    }

    /// A rule that the puzzle has, or that a step has stated.
    pub(super) fn rule(&self, rule: usize) -> Option<&Constraint> {
        self.ground
            .legend
            .rules
            .get(rule)
            .filter(|_| rule < self.ground.own_rules || self.record.stated.contains(&rule))
    }

    /// Whether the finding claims no more than that each unknown keeps to what `allows` it.
    pub(super) fn follows(self, finding: &Finding, allows: impl Fn(Var) -> Digits) -> bool {
        let holds = |it: &sumsmith_proof::reason::Change| {
            ((self.candidates(it.var) & allows(it.var)) - it.left).is_empty()
                && (it.left & it.gone).is_empty()
                && (self.candidates(it.var) - it.gone - it.left).is_empty()
        };
        finding.changes.iter().all(holds)
    }
}
