//! An alphametic: unknown digits, and the equations and conditions on them.

use std::borrow::Cow;

use super::{Constraint, Digits, Expr, KeyOrder, LeadingZeros, LetterRules, NoValue, Symbol, Word, Working};

/// A letter, or one blank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unknown {
    /// A letter as first typed; `□1`, `□2`… for blanks.
    pub(crate) name: String,
    pub(crate) blank: bool,
}

/// An expression whose best value is wanted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Goal {
    pub(crate) maximize: bool,
    pub(crate) expr: Expr,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Alphametic {
    pub(crate) rules: LetterRules,
    pub(crate) unknowns: Vec<Unknown>,
    /// The written working. Several are the ways that its rows could line up when the text does
    /// not show it: they have the same rows, and no solution in common.
    pub(crate) workings: Vec<Working>,
    /// The equations and conditions that were typed as such.
    pub(crate) statements: Vec<Constraint>,
    pub(crate) goal: Option<Goal>,
    /// The expression whose value is asked for. It adds no constraint.
    pub(crate) question: Option<Expr>,
    /// Words in digits, for the solver to turn into letters.
    pub(crate) phrase: Vec<Vec<u8>>,
    /// The order in which its heading says that the letters spell a key.
    pub(crate) key: Option<KeyOrder>,
}

impl Alphametic {
    pub(crate) fn base(&self) -> u8 {
        self.rules.base
    }

    /// The indices of the unknowns that are letters.
    pub(crate) fn letters(&self) -> impl Iterator<Item = usize> + Clone {
        self.unknowns.iter().enumerate().filter(|(_, unknown)| !unknown.blank).map(|(index, _)| index)
    }

    /// The indices of the unknowns that are blanks.
    pub(crate) fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        self.unknowns.iter().enumerate().filter(|(_, unknown)| unknown.blank).map(|(index, _)| index)
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.letters().next().is_some()
    }

    pub(crate) fn has_blanks(&self) -> bool {
        self.unknowns.iter().any(|unknown| unknown.blank)
    }

    /// Whether these two unknowns must have different digits.
    pub(crate) fn must_differ(&self, a: usize, b: usize) -> bool {
        match (self.unknowns[a].blank, self.unknowns[b].blank) {
            (false, false) => a != b && !self.rules.shared_digits,
            (true, true) => a != b && self.rules.distinct_blanks,
            _ => self.rules.exclusive_blanks,
        }
    }

    /// The puzzle once for each way that its rows line up; nearly always just itself.
    pub(crate) fn alignments(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        (0..self.workings.len().max(1)).map(|index| match self.workings.len() {
            0 | 1 => Cow::Borrowed(self),
            _ => Cow::Owned(Self { workings: vec![self.workings[index].clone()], ..self.clone() }),
        })
    }

    /// All that must hold: the (first) working's equations, then the statements.
    pub(crate) fn constraints(&self) -> Cow<'_, [Constraint]> {
        match self.workings.first() {
            None => Cow::Borrowed(&self.statements),
            Some(working) => {
                let mut all = working.constraints(self.base());
                all.extend_from_slice(&self.statements);
                Cow::Owned(all)
            }
        }
    }

    /// The working to draw, and the statements that it leaves out. A typed sum, difference or
    /// product is set out in columns too.
    pub(crate) fn layout(&self) -> (Option<Cow<'_, Working>>, &[Constraint]) {
        if let Some(working) = self.workings.first() {
            return (Some(Cow::Borrowed(working)), &self.statements);
        }
        match self.statements.first().and_then(Working::from_equation) {
            Some(working) => (Some(Cow::Owned(working)), &self.statements[1..]),
            None => (None, &self.statements),
        }
    }

    /// Visits each word that is written as a number in its own right, and so has a first digit.
    pub(crate) fn each_number<'a>(&'a self, visit: &mut impl FnMut(&'a Word)) {
        if let Some(working) = self.workings.first() {
            working.numbers().into_iter().for_each(&mut *visit);
        }
        for statement in self.statements.iter().filter(|statement| statement.given().is_none()) {
            statement.each_word(visit);
        }
    }

    /// Visits each word whose first symbol can't be 0.
    pub(crate) fn each_leading_word<'a>(&'a self, visit: &mut impl FnMut(&'a Word)) {
        let shortest = match self.rules.leading_zeros {
            LeadingZeros::Never => 1,
            LeadingZeros::Single => 2,
            LeadingZeros::Any => return,
        };
        self.each_number(&mut |word| {
            if word.len() >= shortest {
                visit(word);
            }
        });
    }

    /// The digits that the rules allow each unknown, before leading zeros and givens are counted.
    pub(crate) fn allowed(&self) -> Vec<Digits> {
        let all = Digits::below(self.base());
        let mut blank = all & self.rules.blank_digits;
        if self.rules.exclusive_blanks {
            self.each_number(&mut |word| {
                let printed = word.iter().filter(|symbol| symbol.unknown().is_none());
                blank = blank - printed.map(|symbol| symbol.digit(&[])).collect();
            });
        }
        self.unknowns
            .iter()
            .map(|unknown| if unknown.blank { blank } else { all & self.rules.digits })
            .collect()
    }

    /// The digits that each unknown can take: `allowed`, less leading zeros, and with the givens.
    pub(crate) fn domains(&self) -> Vec<Digits> {
        let mut domains = self.allowed();
        self.each_leading_word(&mut |word| {
            if let Symbol::Unknown(first) = word[0] {
                domains[usize::from(first)] = domains[usize::from(first)].without(0);
            }
        });
        for (unknown, digit) in self.givens() {
            domains[unknown] = domains[unknown] & Digits::only(digit);
        }
        domains
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = (usize, u8)> {
        self.statements.iter().filter_map(Constraint::given)
    }

    /// Whether these digits, one for each unknown, solve the puzzle. The goal is not weighed.
    pub(crate) fn is_solved_by(&self, values: &[u8]) -> Result<bool, NoValue> {
        let in_domain = self.domains().iter().zip(values).all(|(domain, &value)| domain.has(value));
        let clash = |a: usize| (0..a).any(|b| values[a] == values[b] && self.must_differ(a, b));
        if !in_domain || (0..values.len()).any(clash) {
            return Ok(false);
        }
        for statement in &self.statements {
            if !statement.holds(self.base(), values)? {
                return Ok(false);
            }
        }
        Ok(self.workings.is_empty() || self.working_for(values).is_some())
    }

    /// The alignment of the working that these digits satisfy.
    pub(crate) fn working_for(&self, values: &[u8]) -> Option<&Working> {
        let holds = |constraint: &Constraint| constraint.holds(self.base(), values) == Ok(true);
        self.workings.iter().find(|working| working.constraints(self.base()).iter().all(holds))
    }

    /// The letter that has this digit; `None` if none has, or if several have.
    pub(crate) fn letter_for(&self, digit: u8, values: &[u8]) -> Option<&str> {
        let mut owners = self.letters().filter(|&letter| values[letter] == digit);
        owners.next().filter(|_| owners.next().is_none()).map(|letter| self.unknowns[letter].name.as_str())
    }

    /// The answer phrase in letters, if there is one.
    pub(crate) fn decoded(&self, values: &[u8]) -> Option<String> {
        let words: Vec<_> = self.phrase.iter().map(|word| self.spell(word, values)).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    /// Digits as letters, with `?` for a digit that no one letter has.
    pub(crate) fn spell(&self, digits: &[u8], values: &[u8]) -> String {
        digits.iter().map(|&digit| self.letter_for(digit, values).unwrap_or("?")).collect()
    }
}
