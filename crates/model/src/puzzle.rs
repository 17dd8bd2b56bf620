//! The one model of a puzzle, whatever its kind.

use std::borrow::Cow;

use crate::{
    Board, BoardLine, Constraint, Digits, Domain, Expr, Goal, Grid, Group, KeyOrder, Kind, Layout,
    LeadingZeros, LetterRules, NoValue, Notes, Question, Role, SetsFigure, Symbol, Unknown, Value,
    Word, Working, Written, digit_char,
};

/// Unknowns, what must hold of them, what is asked, and how it is all set out.
///
/// `Display` writes text that reads back as the same puzzle, rules included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzle {
    pub unknowns: Vec<Unknown>,
    /// The rules for letters and blanks. A grid or a board of whole numbers carries its own.
    pub rules: LetterRules,
    pub layout: Layout,
    /// The equations and conditions that stand beside the layout, as the engines take them.
    pub statements: Vec<Constraint>,
    /// How some of those statements were written.
    pub written: Vec<Written>,
    pub goal: Option<Goal>,
    pub question: Option<Question>,
    /// Words in digits, for the solver to turn into letters.
    pub phrase: Vec<Vec<u8>>,
    /// The order in which its heading says that the letters spell a key.
    pub key: Option<KeyOrder>,
    /// How its division was typed, if it has one that was not typed under a bracket.
    pub division_style: Option<crate::DivisionStyle>,
    /// The line of prose that stood above the puzzle.
    pub title: Option<String>,
    /// What the reader had to assume, for the user to see.
    pub notes: Notes,
    /// The parts of the text that the reader made nothing of.
    pub unread: Vec<String>,
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        let cell = |index: usize| Unknown {
            name: grid.cell_name(index),
            role: Role::Cell,
        };
        Self {
            unknowns: (0..grid.cells()).map(cell).collect(),
            layout: Layout::Grid(grid),
            ..Self::default()
        }
    }
}

/// The unknowns.
impl Puzzle {
    /// The name of its sort. To decide what to do, ask about its unknowns, groups or board instead.
    pub fn kind(&self) -> Kind {
        match &self.layout {
            Layout::Lines | Layout::Workings(_) => Kind::Alphametic,
            Layout::Grid(_) => Kind::Grid,
            Layout::Numbers(board) => board.shape.kind(),
        }
    }

    /// The base that its numbers are written in.
    pub fn base(&self) -> u8 {
        self.rules.base
    }

    /// The notes, then a line for each part that was not read: all that is told beside an answer.
    pub fn remarks(&self) -> Vec<crate::Message> {
        let mut remarks = self.notes.to_vec();
        for text in &self.unread {
            remarks.push(crate::message!("model-not-read", text = text));
        }
        remarks
    }

    /// The names of the unknowns: letters as first typed, blanks as `□1`, `□2`…, cells as `r1c1`…
    pub fn names(&self) -> Vec<String> {
        self.unknowns
            .iter()
            .map(|unknown| unknown.name.clone())
            .collect()
    }

    /// The indices of the unknowns that have this role.
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.unknowns.len()).filter(move |&index| self.unknowns[index].role == role)
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.with_role(role).next().is_some()
    }

    pub fn letters(&self) -> impl Iterator<Item = usize> + Clone {
        self.with_role(Role::Letter)
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        self.with_role(Role::Blank)
    }

    pub fn has_letters(&self) -> bool {
        self.has_role(Role::Letter)
    }

    pub fn has_blanks(&self) -> bool {
        self.has_role(Role::Blank)
    }

    /// Whether every unknown is a digit of a number that is written in columns.
    pub fn is_in_digits(&self) -> bool {
        self.unknowns.iter().all(|unknown| unknown.role.is_digit())
    }

    /// A value of this unknown as it is written on the board.
    pub fn numeral(&self, unknown: usize, value: impl Into<Value>) -> String {
        let value = value.into();
        let small = u8::try_from(value).unwrap_or(u8::MAX);
        match self.unknowns[unknown].role {
            Role::Letter | Role::Blank => digit_char(small).to_string(),
            Role::Cell | Role::Number | Role::Named => value.to_string(),
            Role::Sign => crate::Operator::with_value(value)
                .map_or("?", |sign| crate::Op::from(sign).sign())
                .to_owned(),
        }
    }
}

/// Domains and groups.
impl Puzzle {
    /// Whether every domain is a bit set, as `allowed` and `domains` and the digit engines need.
    pub fn has_small_domains(&self) -> bool {
        !matches!(self.layout, Layout::Numbers(_))
    }

    /// What each unknown may be, with leading zeros and givens counted.
    pub fn value_domains(&self) -> Vec<Domain> {
        match &self.layout {
            Layout::Numbers(board) => self
                .unknowns
                .iter()
                .map(|unknown| board.rules.domain(unknown.role))
                .collect(),
            _ => self.domains().into_iter().map(Domain::Small).collect(),
        }
    }

    /// The small values that the rules allow each unknown, before leading zeros and givens are counted.
    ///
    /// # Panics
    /// Unless the puzzle [has small domains](Self::has_small_domains).
    pub fn allowed(&self) -> Vec<Digits> {
        assert!(
            self.has_small_domains(),
            "whole numbers do not fit a bit set"
        );
        if let Layout::Grid(grid) = &self.layout {
            return vec![grid.numbers(); grid.cells()];
        }
        let all = Digits::below(self.base());
        let for_letters = all & self.rules.digits;
        let mut for_blanks = all & self.rules.blank_digits;
        if self.rules.exclusive_blanks {
            for_blanks = for_blanks - self.printed_digits();
        }
        self.unknowns
            .iter()
            .map(|unknown| {
                if unknown.is_blank() {
                    for_blanks
                } else {
                    for_letters
                }
            })
            .collect()
    }

    /// The small values that each unknown can take: `allowed`, less leading zeros, and with the givens.
    ///
    /// # Panics
    /// Unless the puzzle [has small domains](Self::has_small_domains).
    pub fn domains(&self) -> Vec<Digits> {
        if let Layout::Grid(grid) = &self.layout {
            return grid.domains();
        }
        let mut domains = self.allowed();
        self.each_leading_word(&mut |word| {
            if let Some(first) = word[0].unknown() {
                domains[first] = domains[first].without(0);
            }
        });
        for (unknown, digit) in self.given_digits() {
            domains[unknown] = domains[unknown] & Digits::only(digit);
        }
        domains
    }

    /// The digits that are printed in its numbers.
    pub fn printed_digits(&self) -> Digits {
        let mut printed = Digits::NONE;
        self.each_number(&mut |word| {
            for symbol in word.iter() {
                if let Symbol::Digit(digit) = symbol {
                    printed = printed.with(*digit);
                }
            }
        });
        printed
    }

    /// The unknowns that a statement such as `E = 4` gives, each with its digit.
    pub fn given_digits(&self) -> impl Iterator<Item = (usize, u8)> {
        let given = self.statements.iter().filter_map(Constraint::given);
        given.filter(|&(unknown, _)| self.unknowns[unknown].role.is_digit())
    }

    /// For each unknown, its digit or its cell's number if that is given. A number that is printed
    /// on a board of whole numbers is no unknown.
    pub fn givens(&self) -> Vec<Option<u8>> {
        if let Layout::Grid(grid) = &self.layout {
            return grid.givens.clone();
        }
        let mut givens = vec![None; self.unknowns.len()];
        for (unknown, digit) in self.given_digits() {
            givens[unknown] = Some(digit);
        }
        givens
    }

    pub fn without_givens(&self) -> Self {
        let mut bare = self.clone();
        match &mut bare.layout {
            Layout::Lines | Layout::Workings(_) => bare
                .statements
                .retain(|statement| statement.given().is_none()),
            Layout::Grid(grid) => grid.givens.fill(None),
            Layout::Numbers(_) => {}
        }
        bare
    }

    /// The unknowns that must differ or that share a bank.
    pub fn groups(&self) -> Vec<Group> {
        match &self.layout {
            Layout::Lines | Layout::Workings(_) => self.digit_groups(),
            Layout::Grid(grid) => vec![Group::Bank {
                unknowns: (0..grid.cells()).collect(),
                tiles: grid.numbers().iter().map(Value::from).collect(),
            }],
            Layout::Numbers(board) => board.groups(&self.unknowns),
        }
    }

    fn digit_groups(&self) -> Vec<Group> {
        let mut groups = Vec::new();
        if !self.rules.shared_digits && self.has_letters() {
            groups.push(Group::Distinct(self.letters().collect()));
        }
        if self.rules.distinct_blanks && self.has_blanks() {
            groups.push(Group::Distinct(self.blanks().collect()));
        }
        if self.rules.exclusive_blanks {
            for letter in self.letters() {
                for blank in self.blanks() {
                    groups.push(Group::Distinct(vec![letter, blank]));
                }
            }
        }
        groups
    }

    /// Whether these two unknowns must have different values. It says in constant time what
    /// `groups` says, but for a bank of whole numbers.
    pub fn must_differ(&self, one: usize, other: usize) -> bool {
        if one == other {
            return false;
        }
        match (self.unknowns[one].role, self.unknowns[other].role) {
            (Role::Letter, Role::Letter) => !self.rules.shared_digits,
            (Role::Blank, Role::Blank) => self.rules.distinct_blanks,
            (Role::Letter, Role::Blank) | (Role::Blank, Role::Letter) => {
                self.rules.exclusive_blanks
            }
            (Role::Cell, Role::Cell) => true,
            (Role::Number | Role::Named, Role::Number | Role::Named) => {
                matches!(&self.layout, Layout::Numbers(board) if board.rules.distinct)
            }
            _ => false,
        }
    }
}

/// Constraints, and what they mean.
impl Puzzle {
    /// All that must hold: what the layout demands, then the statements. Of several workings, it
    /// takes the first.
    pub fn constraints(&self) -> Cow<'_, [Constraint]> {
        let mut all = match &self.layout {
            Layout::Lines => return Cow::Borrowed(&self.statements),
            Layout::Workings(workings) => workings[0].constraints(self.base()),
            Layout::Grid(_) | Layout::Numbers(_) => self
                .lines()
                .into_iter()
                .flat_map(|line| line.constraints)
                .collect(),
        };
        if let Layout::Numbers(board) = &self.layout {
            for taken in board.taken_numbers() {
                for unknown in 0..self.unknowns.len() {
                    let (unknown, taken) = (
                        Symbol::Unknown(unknown as u16).into(),
                        Expr::Constant(taken.into()),
                    );
                    all.push(Constraint::Compare(
                        unknown,
                        crate::Comparison::NotEqual,
                        taken,
                    ));
                }
            }
        }
        all.extend_from_slice(&self.statements);
        Cow::Owned(all)
    }

    /// The reference meaning: whether these values, one for each unknown, solve the puzzle. The
    /// goal is not weighed.
    pub fn is_solved_by<V: Copy + Into<Value>>(&self, values: &[V]) -> Result<bool, NoValue> {
        for (domain, &value) in self.value_domains().iter().zip(values) {
            if !domain.has(value.into()) {
                return Ok(false);
            }
        }
        if !self.groups().iter().all(|group| group.holds(values)) {
            return Ok(false);
        }
        let constraints = match &self.layout {
            Layout::Workings(_) if self.working_for(values).is_none() => return Ok(false),
            Layout::Workings(_) => Cow::Borrowed(&self.statements[..]),
            _ => self.constraints(),
        };
        for constraint in constraints.iter() {
            if !constraint.holds(self.base(), values)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Visits each word that is written as a number in its own right, and so has a first digit.
    pub fn each_number<'a>(&'a self, visit: &mut impl FnMut(&'a Word)) {
        if let Some(working) = self.workings().first() {
            for word in working.numbers() {
                visit(word);
            }
        }
        for statement in &self.statements {
            if statement.given().is_none() {
                statement.each_word(visit);
            }
        }
    }

    /// Visits each word whose first symbol can't be 0.
    pub fn each_leading_word<'a>(&'a self, visit: &mut impl FnMut(&'a Word)) {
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

    /// For each unknown, a word that it starts, if that keeps it from 0.
    pub fn leads(&self) -> Vec<Option<&Word>> {
        let mut leads = vec![None; self.unknowns.len()];
        self.each_leading_word(&mut |word| {
            if let Some(first) = word[0].unknown() {
                leads[first].get_or_insert(word);
            }
        });
        leads
    }

    /// The value that a solution gives the goal, if there is a goal and it has one.
    pub fn goal_value(&self, values: &[Value]) -> Option<crate::Number> {
        self.goal.as_ref()?.expr.value(self.base(), values).ok()
    }

    /// The expression of `find X`, if that is its question.
    pub fn asked_value(&self) -> Option<&Expr> {
        match &self.question {
            Some(Question::Value(expr)) => Some(expr),
            _ => None,
        }
    }
}

/// The layout and the board.
impl Puzzle {
    /// The ways that its written working could line up: none if it has no working, and nearly always one.
    pub fn workings(&self) -> &[Working] {
        match &self.layout {
            Layout::Workings(workings) => workings,
            _ => &[],
        }
    }

    /// Sets it out as these workings or, if there are none, as plain lines.
    pub fn set_workings(&mut self, workings: Vec<Working>) {
        self.layout = if workings.is_empty() {
            Layout::Lines
        } else {
            Layout::Workings(workings)
        };
    }

    /// The puzzle once for each way that its rows line up; nearly always just itself.
    pub fn alignments(&self) -> impl Iterator<Item = Cow<'_, Self>> {
        let workings = self.workings();
        (0..workings.len().max(1)).map(move |index| {
            if workings.len() <= 1 {
                return Cow::Borrowed(self);
            }
            Cow::Owned(Self {
                layout: Layout::Workings(vec![workings[index].clone()]),
                ..self.clone()
            })
        })
    }

    /// The alignment of the working that these digits satisfy.
    pub fn working_for<V: Copy + Into<Value>>(&self, values: &[V]) -> Option<&Working> {
        let holds = |constraint: &Constraint| constraint.holds(self.base(), values) == Ok(true);
        self.workings()
            .iter()
            .find(|working| working.constraints(self.base()).iter().all(holds))
    }

    /// The working to draw, and the statements that it leaves out. A typed sum, difference or
    /// product of words is set out in columns too.
    pub fn drawn_working(&self) -> (Option<Cow<'_, Working>>, &[Constraint]) {
        if let Some(working) = self.workings().first() {
            return (Some(Cow::Borrowed(working)), &self.statements);
        }
        if self.layout == Layout::Lines
            && let Some((first, rest)) = self.statements.split_first()
            && matches!(self.source_of(first), crate::Statement::Plain(_))
            && let Some(working) = Working::from_equation(first)
        {
            return (Some(Cow::Owned(working)), rest);
        }
        (None, &self.statements)
    }

    /// The working that is drawn as its board, if it has one.
    pub fn working(&self) -> Option<Cow<'_, Working>> {
        self.drawn_working().0
    }

    /// The picture that every front end draws. `None` if it is only lines of equations.
    pub fn board(&self) -> Option<Board> {
        match &self.layout {
            Layout::Lines | Layout::Workings(_) => Some(self.working()?.board()),
            Layout::Grid(grid) => Some(grid.board()),
            Layout::Numbers(numbers) => numbers.board(),
        }
    }

    /// The statements that its board leaves out, as they were written.
    pub fn beside_board(&self) -> Vec<crate::Statement<'_>> {
        self.as_written(self.drawn_working().1)
    }

    /// The equations of its board that a player can point to. A working in columns has none.
    pub fn lines(&self) -> Vec<BoardLine> {
        match &self.layout {
            Layout::Lines | Layout::Workings(_) => Vec::new(),
            Layout::Grid(grid) => grid.lines(),
            Layout::Numbers(numbers) => numbers.lines(),
        }
    }

    /// The mean number of sets of a grid's sums.
    pub fn sets_figure(&self) -> Option<SetsFigure> {
        match &self.layout {
            Layout::Grid(grid) => Some(grid.sets_figure()),
            _ => None,
        }
    }
}

/// Digits as letters.
impl Puzzle {
    /// The letter that has this digit; `None` if none has, or if several have.
    pub fn letter_for<V: Copy + Into<Value>>(&self, digit: u8, values: &[V]) -> Option<&str> {
        let mut owners = self
            .letters()
            .filter(|&letter| values[letter].into() == Value::from(digit));
        match (owners.next(), owners.next()) {
            (Some(letter), None) => Some(&self.unknowns[letter].name),
            _ => None,
        }
    }

    /// The answer phrase in letters, if there is one.
    pub fn decoded<V: Copy + Into<Value>>(&self, values: &[V]) -> Option<String> {
        if self.phrase.is_empty() {
            return None;
        }
        let words: Vec<_> = self
            .phrase
            .iter()
            .map(|word| self.spell(word, values))
            .collect();
        Some(words.join(" "))
    }

    /// `1062 spells MONY`, if it has an answer phrase.
    pub fn phrase_spelt<V: Copy + Into<Value>>(&self, values: &[V]) -> Option<crate::Message> {
        let letters = self.decoded(values)?;
        Some(crate::message!(
            "model-phrase-spells",
            digits = self.phrase_text(),
            letters = letters
        ))
    }

    /// Digits as letters, with `?` for a digit that no one letter has.
    pub fn spell<V: Copy + Into<Value>>(&self, digits: &[u8], values: &[V]) -> String {
        digits
            .iter()
            .map(|&digit| self.letter_for(digit, values).unwrap_or("?"))
            .collect()
    }
}
