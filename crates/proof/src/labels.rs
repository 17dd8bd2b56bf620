//! The names that a proof gives to blanks, and to the numbers that hold them.

use sumsmith_model::{Joint, Layout, Mark, Message, Puzzle, Role, Word, Working, message};

/// The names that a proof writes on the board. Each number with blanks has a small letter, and its
/// blanks are numbered from the left.
pub struct Labels {
    /// For each unknown.
    pub unknowns: Vec<String>,
    numbers: Vec<LabelledNumber>,
}

struct LabelledNumber {
    word: Word,
    /// The blanks that are named after it.
    blanks: Vec<usize>,
    name: Option<NumberName>,
}

/// What a number of a working is called.
#[derive(Clone)]
pub(crate) enum NumberName {
    Row(String),
    /// `divisor`, `dividend`, `quotient`, `square` or `root`, as the messages select on it.
    Part(&'static str),
}

impl NumberName {
    /// As it stands in a calculation.
    pub(crate) fn in_formula(&self) -> Message {
        match self {
            Self::Row(letter) => message!("proof-name-row", letter = letter),
            Self::Part(part) => message!("proof-name-part", part = *part),
        }
    }

    /// As it stands in a sentence.
    pub(crate) fn in_sentence(&self) -> Message {
        match self {
            Self::Row(_) => self.in_formula(),
            Self::Part(part) => message!("proof-name-the-part", part = *part),
        }
    }
}

pub(crate) fn subscript(number: usize) -> String {
    let small = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
    number.to_string().chars().filter_map(small).collect()
}

/// The letters that can name numbers. The puzzle's own can't, nor those that look like digits or signs.
fn free_letters(names: &[String]) -> Vec<char> {
    let is_free = |letter: &char| {
        let is_used = names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&letter.to_string()));
        !is_used && !"lox".contains(*letter)
    };
    ('a'..='z').filter(is_free).chain('α'..='ω').collect()
}

/// The name of the working's number with this index.
fn name_in(working: &Working, index: usize, letter: String) -> Option<NumberName> {
    let parts: &[&'static str] = match working {
        Working::Cross(_) => return None,
        Working::Division(_) => &["divisor", "dividend", "quotient"],
        Working::Root(_) => &["square", "root"],
        _ => &[],
    };
    Some(
        parts
            .get(index)
            .map_or(NumberName::Row(letter), |part| NumberName::Part(part)),
    )
}

impl Labels {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut labels = Self {
            unknowns: puzzle.names(),
            numbers: Vec::new(),
        };
        if matches!(puzzle.layout, Layout::Numbers(_)) {
            labels.unknowns = crate::boards::labels(puzzle);
            return labels;
        }
        if !puzzle.has_blanks() {
            return labels;
        }
        let working = puzzle.working();
        let mut words: Vec<Word> = working
            .iter()
            .flat_map(|drawn| drawn.numbers())
            .cloned()
            .collect();
        let drawn_count = words.len();
        for rule in puzzle.constraints().iter() {
            rule.each_word(&mut |word| words.push(word.clone()));
        }
        let letters = free_letters(&labels.unknowns);
        let mut is_named: Vec<bool> = puzzle
            .unknowns
            .iter()
            .map(|unknown| unknown.role != Role::Blank)
            .collect();
        for (index, word) in words.into_iter().enumerate() {
            let count = labels.numbers.len();
            let primes = "′".repeat(count / letters.len());
            let letter = format!("{}{primes}", letters[count % letters.len()]);
            let mut blanks = Vec::new();
            for (place, symbol) in word.iter().enumerate() {
                if let Some(blank) = symbol.unknown()
                    && !is_named[blank]
                {
                    is_named[blank] = true;
                    labels.unknowns[blank] = format!("{letter}{}", subscript(place + 1));
                    blanks.push(blank);
                }
            }
            if blanks.is_empty() {
                continue;
            }
            let name = match &working {
                Some(working) if index < drawn_count => name_in(working, index, letter),
                _ => None,
            };
            labels.numbers.push(LabelledNumber { word, blanks, name });
        }
        labels
    }

    /// The names of the numbers that stand in one row of the board, if any has one.
    pub fn row_names(&self, marks: &[(usize, Mark)]) -> Option<Message> {
        let mut named: Vec<(usize, Message)> = Vec::new();
        for number in &self.numbers {
            let is_its_blank = |mark: &Mark| match mark {
                Mark::Symbol(symbol) => symbol
                    .unknown()
                    .is_some_and(|unknown| number.blanks.contains(&unknown)),
                _ => false,
            };
            if let Some(name) = &number.name
                && let Some((column, _)) = marks.iter().find(|(_, mark)| is_its_blank(mark))
            {
                named.push((*column, name.in_formula()));
            }
        }
        // From the left, since countries differ in where a division's divisor stands.
        named.sort_by_key(|(column, _)| *column);
        let names: Vec<Message> = named.into_iter().map(|(_, name)| name).collect();
        (!names.is_empty()).then_some(Message::List(Joint::Commas, names))
    }

    /// A number of one digit goes by the name of that digit.
    pub(crate) fn name_of(&self, word: &Word) -> Option<&NumberName> {
        if word.len() == 1 {
            return None;
        }
        self.numbers
            .iter()
            .find(|number| number.word == *word)?
            .name
            .as_ref()
    }
}
