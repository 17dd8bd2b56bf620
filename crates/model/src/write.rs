//! A puzzle as text, with its unknowns open or filled in.

use std::fmt;

use crate::{
    BoardLine, Constraint, Expr, Joint, Layout, Mark, Message, Notation, Op, Property, Puzzle,
    Role, Statement, Symbol, Token, Value, Word, Working, WrittenForm, digit_char, message,
};

/// Writes the parts of a puzzle, showing each unknown by a function of its index.
pub struct Writer<'a> {
    unknown: Box<dyn Fn(usize) -> String + 'a>,
    notation: Notation,
    /// The space after a sign.
    glue: char,
}

impl<'a> Writer<'a> {
    pub fn new(unknown: impl Fn(usize) -> String + 'a) -> Self {
        Self {
            unknown: Box::new(unknown),
            notation: Notation::Typed,
            glue: ' ',
        }
    }

    /// Shows letters and names as typed, and empty places as `□`.
    pub fn letters(puzzle: &'a Puzzle) -> Self {
        // Beside other shapes a box would be read back as one of them.
        let is_shape = |character| ('■'..='◿').contains(&character);
        let has_shapes = puzzle
            .unknowns
            .iter()
            .any(|unknown| unknown.role.shows_name() && unknown.name.starts_with(is_shape));
        let blank = if has_shapes { "#" } else { "□" };
        let writer = Self::new(move |index| {
            let unknown = &puzzle.unknowns[index];
            match unknown.role {
                Role::Letter | Role::Named | Role::Cell => unknown.name.clone(),
                Role::Blank | Role::Number => blank.to_owned(),
                Role::Sign => "?".to_owned(),
            }
        });
        writer.for_numbers_of(puzzle)
    }

    /// Shows each unknown as its digit.
    pub fn digits(digits: &'a [u8]) -> Self {
        Self::new(|index| digit_char(digits[index]).into())
    }

    /// Shows each unknown as its value in a solution.
    pub fn filled<V: Copy + Into<Value>>(puzzle: &'a Puzzle, values: &'a [V]) -> Self {
        Self::new(|index| puzzle.numeral(index, values[index])).for_numbers_of(puzzle)
    }

    /// Whole numbers are always decimal, so their constants need no quotes.
    pub fn for_numbers_of(mut self, puzzle: &Puzzle) -> Self {
        if !puzzle.has_small_domains() {
            self.notation = Notation::Decimal;
        }
        self
    }

    pub fn printed(self) -> Self {
        Self {
            notation: Notation::Printed,
            ..self
        }
    }

    /// Printed, and such that a line can break only before a sign.
    pub fn unbroken(self) -> Self {
        Self {
            glue: '\u{a0}',
            ..self.printed()
        }
    }

    pub fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Digit(digit) => digit_char(digit).into(),
            Symbol::Unknown(index) => (self.unknown)(index.into()),
        }
    }

    pub fn word(&self, word: &Word) -> String {
        word.iter().map(|&symbol| self.symbol(symbol)).collect()
    }

    pub fn sign(&self, op: Op) -> &'static str {
        if self.notation == Notation::Printed {
            op.printed()
        } else {
            op.sign()
        }
    }

    pub fn tokens(&self, tokens: &[Token]) -> String {
        let mut text = String::new();
        for token in tokens {
            match token {
                Token::Symbol(symbol) => text += &self.symbol(*symbol),
                Token::Number(digits) | Token::Raised(digits) => text += digits,
                Token::Sign(sign) => text += sign,
                Token::Space => text.push(' '),
                Token::Glue => text.push(self.glue),
            }
        }
        text
    }

    pub fn expr(&self, expr: &Expr) -> String {
        self.tokens(&expr.tokens(self.notation))
    }

    /// A constraint in signs alone. For people, [`said`](Self::said) is better.
    pub fn constraint(&self, constraint: &Constraint) -> String {
        self.tokens(&constraint.tokens(self.notation))
    }

    /// A statement for people: as it was written, with any words in their language. It has no full stop.
    pub fn said(&self, statement: Statement) -> Message {
        match statement {
            Statement::Plain(Constraint::Is(property, number)) => {
                self.has_property(number, *property)
            }
            Statement::Plain(Constraint::Any(alternatives)) => {
                let all_of = |parts: &Vec<Constraint>| {
                    Message::List(
                        Joint::And,
                        parts
                            .iter()
                            .map(|part| self.said(Statement::Plain(part)))
                            .collect(),
                    )
                };
                Message::List(Joint::Or, alternatives.iter().map(all_of).collect())
            }
            Statement::Plain(comparison) => Message::Verbatim(self.constraint(comparison)),
            Statement::Written(written) => self.said_form(&written.form),
        }
    }

    fn has_property(&self, number: &Expr, property: Property) -> Message {
        let number = self.expr(number);
        match property {
            Property::Prime => message!("model-is-prime", number = number),
            Property::Square => message!("model-is-square", number = number),
            Property::Cube => message!("model-is-cube", number = number),
            Property::Triangular => message!("model-is-triangular", number = number),
            Property::Even => message!("model-is-even", number = number),
            Property::Odd => message!("model-is-odd", number = number),
        }
    }

    fn said_form(&self, form: &WrittenForm) -> Message {
        // A divisor that was written in words is decimal in every base, and is shown with no quotes.
        let text = |expr: &Expr| self.tokens(&expr.tokens(self.notation.without_quotes()));
        match form {
            WrittenForm::Divisible { number, divisor } => {
                message!(
                    "model-is-divisible",
                    number = text(number),
                    divisor = text(divisor)
                )
            }
            WrittenForm::NotDivisible { number, divisor } => {
                message!(
                    "model-is-not-divisible",
                    number = text(number),
                    divisor = text(divisor)
                )
            }
            WrittenForm::Leaves {
                number,
                divisor,
                remainder,
            } => {
                message!(
                    "model-leaves-remainder",
                    number = text(number),
                    divisor = text(divisor),
                    remainder = text(remainder)
                )
            }
            WrittenForm::Division {
                dividend,
                divisor,
                quotient,
                remainder,
            } => message!(
                "model-division-with-remainder",
                division = text(&dividend.clone().then(Op::Divide, divisor.clone())),
                quotient = text(quotient),
                remainder = text(remainder),
            ),
            WrittenForm::Notation(tokens) => Message::Verbatim(self.tokens(tokens)),
        }
    }

    /// A statement in the notation of a puzzle's text, which is the same in every language.
    fn stored(&self, statement: Statement) -> String {
        let form = match statement {
            Statement::Plain(constraint) => return self.constraint(constraint),
            Statement::Written(written) => &written.form,
        };
        // Numbers in such a sentence are decimal, so small constants need no quotes.
        let text = |expr: &Expr| match expr {
            Expr::Constant(value) => value.to_string(),
            _ => self.expr(expr),
        };
        match form {
            WrittenForm::Divisible { number, divisor } => {
                format!("{} is divisible by {}", self.expr(number), text(divisor))
            }
            WrittenForm::NotDivisible { number, divisor } => format!(
                "{} is not divisible by {}",
                self.expr(number),
                text(divisor)
            ),
            WrittenForm::Leaves {
                number,
                divisor,
                remainder,
            } => {
                format!(
                    "{} leaves a remainder of {} when divided by {}",
                    self.expr(number),
                    text(remainder),
                    text(divisor)
                )
            }
            WrittenForm::Division {
                dividend,
                divisor,
                quotient,
                remainder,
            } => {
                let division = self.expr(&dividend.clone().then(Op::Divide, divisor.clone()));
                format!(
                    "{division} = {} remainder {}",
                    self.expr(quotient),
                    self.expr(remainder)
                )
            }
            WrittenForm::Notation(tokens) => self.tokens(tokens),
        }
    }

    /// One text for each, in the notation of a puzzle's text. But `□ = □□ = □` stays a chain: written
    /// twice, its middle would be two more blanks.
    pub fn statements(&self, statements: &[Statement]) -> Vec<String> {
        let mut texts: Vec<String> = Vec::new();
        let mut last_side = None;
        for &statement in statements {
            let text = self.stored(statement);
            let Statement::Plain(Constraint::Compare(left, _, right)) = statement else {
                texts.push(text);
                last_side = None;
                continue;
            };
            let left_text = self.expr(left);
            let goes_on = last_side == Some(left) && left_text.contains(['□', '#']);
            match texts.last_mut() {
                Some(chain) if goes_on => *chain += &text[left_text.len()..],
                _ => texts.push(text),
            }
            last_side = Some(right);
        }
        texts
    }

    /// The working in unspaced columns, if there is one, then the statements on one line.
    pub fn puzzle(&self, working: Option<&Working>, statements: &[Statement]) -> String {
        let mut lines = Vec::new();
        if let Some(working) = working {
            lines.push(self.working(working));
        }
        if !statements.is_empty() {
            lines.push(self.statements(statements).join("; "));
        }
        lines.join("\n")
    }

    fn working(&self, working: &Working) -> String {
        let mut board = working.board();
        if let Working::Root(root) = working {
            // The root's digits stand over pairs, and here they are to read as one number.
            let first_column = board.columns - root.root.len();
            for (index, (column, _)) in board.rows[0].marks.iter_mut().enumerate() {
                *column = first_column + index;
            }
        }
        board.text(false, &[], |symbol| self.symbol(symbol))
    }
}

impl Puzzle {
    /// The rules that are not the default, the goal, the question and the phrase, as a puzzle's text names them.
    pub fn directives(&self, writer: &Writer) -> Vec<String> {
        let mut directives = self.rules.names();
        if self.would_read_as_shared_digits() {
            directives.push("distinct-letters".to_owned());
        }
        if let Some(goal) = &self.goal {
            let keyword = if goal.maximize {
                "maximize"
            } else {
                "minimize"
            };
            directives.push(format!("{keyword} {}", writer.expr(&goal.expr)));
        }
        if let Some(question) = &self.question {
            directives.push(match question.expr() {
                Some(expr) => format!("{} {}", question.keyword(), writer.expr(expr)),
                None => question.keyword().to_owned(),
            });
        }
        if !self.phrase.is_empty() {
            directives.push(format!("decode {}", self.phrase_text()));
        }
        directives
    }

    /// In a problem in words that only describes a number, letters may be equal unless it says otherwise.
    fn would_read_as_shared_digits(&self) -> bool {
        let is_in_words = |written: &crate::Written| {
            matches!(
                written.form,
                WrittenForm::Divisible { .. }
                    | WrittenForm::NotDivisible { .. }
                    | WrittenForm::Leaves { .. }
            )
        };
        !self.rules.shared_digits
            && self.layout == Layout::Lines
            && self.letters().count() > 1
            && self.written.iter().any(is_in_words)
    }

    /// A line of its board as the board shows it: `□ + 7 = 12`.
    pub fn line_text(&self, line: &BoardLine, writer: &Writer) -> String {
        let Some(board) = self.board() else {
            return String::new();
        };
        let marks: Vec<Mark> = line
            .places
            .iter()
            .filter_map(|&place| board.mark_at(place))
            .collect();
        if !marks.contains(&Mark::Sign('=')) {
            // Bricks and magic lines have no signs on the board.
            return line
                .constraints
                .last()
                .map(|equation| writer.constraint(equation))
                .unwrap_or_default();
        }
        let text_of = |&mark: &Mark| match mark {
            Mark::Symbol(symbol) => writer.symbol(symbol),
            Mark::Sign(sign) if writer.notation == Notation::Printed => {
                crate::printed_sign(sign).to_string()
            }
            Mark::Sign(sign) => sign.to_string(),
            Mark::Given(number) | Mark::Total(number) => number.to_string(),
        };
        marks.iter().map(text_of).collect::<Vec<_>>().join(" ")
    }

    /// The answer phrase in digits.
    pub fn phrase_text(&self) -> String {
        let word_text = |word: &Vec<u8>| word.iter().copied().map(digit_char).collect::<String>();
        self.phrase
            .iter()
            .map(word_text)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The puzzle filled in with a solution, in the form of its own text and with no rules.
    pub fn filled_text(&self, values: &[Value]) -> String {
        let writer = Writer::filled(self, values);
        let mut statements = self.as_written(&self.statements);
        if statements.len() + self.workings().len() > 1 {
            statements.retain(|statement| !statement.is_given());
        }
        match &self.layout {
            Layout::Lines | Layout::Workings(_) => {
                writer.puzzle(self.working_for(values), &statements)
            }
            Layout::Grid(grid) => {
                let cells: Vec<Option<u8>> = values
                    .iter()
                    .map(|&value| u8::try_from(value).ok())
                    .collect();
                grid.text_with(&cells)
            }
            Layout::Numbers(board) => board
                .drawing(&writer)
                .into_iter()
                .chain(writer.statements(&statements))
                .collect::<Vec<_>>()
                .join("\n"),
        }
    }

    fn text_in_digits(&self) -> String {
        let writer = Writer::letters(self);
        let mut text = writer.puzzle(self.workings().first(), &self.as_written(&self.statements));
        if self
            .workings()
            .windows(2)
            .any(|pair| pair[0].board() != pair[1].board())
        {
            // Indentation would claim an alignment that the puzzle leaves open.
            text = text
                .lines()
                .map(str::trim_start)
                .collect::<Vec<_>>()
                .join("\n");
        }
        let directives = self.directives(&writer);
        if !directives.is_empty() {
            text += if self.statements.is_empty() {
                "\n"
            } else {
                "; "
            };
            text += &directives.join("; ");
        }
        text
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.layout {
            Layout::Lines | Layout::Workings(_) => formatter.write_str(&self.text_in_digits()),
            Layout::Grid(grid) => grid.fmt(formatter),
            Layout::Numbers(board) => formatter.write_str(&board.text(self)),
        }
    }
}
