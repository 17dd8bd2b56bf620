//! An alphametic as text, in letters or filled in.

use std::fmt;

use super::{Alphametic, Constraint, Expr, Notation, Op, Symbol, Token, Word, Working, digit_char};

/// Writes the parts of an alphametic, showing each unknown by a function of its index.
pub(crate) struct Writer<'a> {
    unknown: Box<dyn Fn(usize) -> String + 'a>,
    notation: Notation,
    /// The space after a sign.
    glue: char,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(unknown: impl Fn(usize) -> String + 'a) -> Self {
        Self { unknown: Box::new(unknown), notation: Notation::Typed, glue: ' ' }
    }

    /// Shows letters as typed, and blanks as `□`.
    pub(crate) fn letters(puzzle: &'a Alphametic) -> Self {
        // Beside other shapes a box would be read back as one of them.
        let shapes =
            puzzle.unknowns.iter().any(|it| !it.blank && it.name.starts_with(|c| ('■'..='◿').contains(&c)));
        Self::new(move |index| match &puzzle.unknowns[index] {
            unknown if unknown.blank => if shapes { "#" } else { "□" }.into(),
            unknown => unknown.name.clone(),
        })
    }

    /// Shows each unknown as its digit.
    pub(crate) fn digits(values: &'a [u8]) -> Self {
        Self::new(|index| digit_char(values[index]).into())
    }

    pub(crate) fn printed(self) -> Self {
        Self { notation: Notation::Printed, ..self }
    }

    /// Printed, and such that a line can break only before a sign.
    #[cfg(feature = "print")]
    pub(crate) fn unbroken(self) -> Self {
        Self { glue: '\u{a0}', ..self.printed() }
    }

    pub(crate) fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Digit(digit) => digit_char(digit).into(),
            Symbol::Unknown(index) => (self.unknown)(index.into()),
        }
    }

    pub(crate) fn word(&self, word: &Word) -> String {
        word.iter().map(|&symbol| self.symbol(symbol)).collect()
    }

    pub(crate) fn sign(&self, op: Op) -> &'static str {
        if self.notation == Notation::Typed { op.sign() } else { op.printed() }
    }

    fn text(&self, tokens: Vec<Token>) -> String {
        let mut text = String::new();
        for token in tokens {
            match token {
                Token::Symbol(symbol) => text += &self.symbol(symbol),
                Token::Number(digits) | Token::Raised(digits) => text += &digits,
                Token::Sign(sign) => text += sign,
                Token::Space => text.push(' '),
                Token::Glue => text.push(self.glue),
            }
        }
        text
    }

    pub(crate) fn expr(&self, expr: &Expr) -> String {
        self.text(expr.tokens(self.notation))
    }

    pub(crate) fn constraint(&self, constraint: &Constraint) -> String {
        self.text(constraint.tokens(self.notation))
    }

    /// One text for each, but `□ = □□ = □` stays a chain: written twice, its middle would be two more blanks.
    pub(crate) fn statements<'c>(&self, statements: impl IntoIterator<Item = &'c Constraint>) -> Vec<String> {
        let (mut texts, mut last) = (Vec::<String>::new(), None);
        for statement in statements {
            let text = self.constraint(statement);
            let Constraint::Compare(left, _, right) = statement else {
                texts.push(text);
                last = None;
                continue;
            };
            let shared = last.replace(right).filter(|&it| it == left).map(|it| self.expr(it));
            match texts.last_mut().zip(shared.filter(|it| it.contains(['□', '#']))) {
                Some((chain, shared)) => *chain += &text[shared.len()..],
                None => texts.push(text),
            }
        }
        texts
    }

    /// The working in unspaced columns, if there is one, then the statements on one line.
    pub(crate) fn puzzle(&self, working: Option<&Working>, statements: &[Constraint]) -> String {
        let statements = self.statements(statements);
        let board = working.map(|working| {
            let mut board = working.board();
            if let Working::Root(it) = working {
                // The root's digits stand over pairs, and here they are to read as one number.
                let columns = board.columns - it.root.len()..;
                board.rows[0].marks.iter_mut().zip(columns).for_each(|(mark, column)| mark.0 = column);
            }
            board.text(false, &[], |symbol| self.symbol(symbol))
        });
        board
            .into_iter()
            .chain((!statements.is_empty()).then(|| statements.join("; ")))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl Alphametic {
    /// The rules that are not the default, the goal, the question and the phrase, as a puzzle's text names them.
    pub(crate) fn directives(&self, writer: &Writer) -> Vec<String> {
        let mut extras = self.rules.names();
        if let Some(goal) = &self.goal {
            extras.push(format!(
                "{} {}",
                if goal.maximize { "maximize" } else { "minimize" },
                writer.expr(&goal.expr)
            ));
        }
        extras.extend(self.question.iter().map(|question| format!("find {}", writer.expr(question))));
        if !self.phrase.is_empty() {
            extras.push(format!("decode {}", self.phrase_text()));
        }
        extras
    }

    /// The answer phrase in digits.
    pub(crate) fn phrase_text(&self) -> String {
        let words = self.phrase.iter().map(|word| word.iter().copied().map(digit_char).collect::<String>());
        words.collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Alphametic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let writer = Writer::letters(self);
        let mut text = writer.puzzle(self.workings.first(), &self.statements);
        if self.workings.windows(2).any(|pair| pair[0].board() != pair[1].board()) {
            // Indentation would claim an alignment that the puzzle leaves open.
            text = text.lines().map(str::trim_start).collect::<Vec<_>>().join("\n");
        }
        let extras = self.directives(&writer);
        match extras.is_empty() {
            true => f.write_str(&text),
            false => write!(
                f,
                "{text}{}{}",
                if self.statements.is_empty() { "\n" } else { "; " },
                extras.join("; ")
            ),
        }
    }
}
