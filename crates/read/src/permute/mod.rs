//! The permutation language: `dsl permute for "pro" domain v values 0 1 2 names A B end`.

mod condition;

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use sumsmith_model::limits::{PERMUTE_NAMES, PERMUTE_VALUES, PUZZLE_BYTES};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Constraint, Error, ErrorKind, Fault, Message, is_invisible, message};

/// GNU Prolog's integers end just above this many digits.
const MOST_DIGITS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Prolog,
    MiniZinc,
    Python,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Integer(i64),
    Atom(String),
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(formatter),
            Self::Atom(name) => formatter.write_str(name),
        }
    }
}

/// Names that each take a different value.
#[derive(Clone, Debug, PartialEq)]
pub struct Permutation {
    pub target: Target,
    pub domain: String,
    pub values: Vec<Value>,
    pub names: Vec<String>,
    /// An unknown is the index of a name or, counting on past the names, an index into `cited`.
    pub conditions: Vec<Constraint>,
    /// The indices of the values that conditions name, where the domain holds atoms.
    pub cited: Vec<usize>,
}

/// One word of the text.
struct Piece {
    text: String,
    span: Range<usize>,
}

impl Piece {
    fn fault(&self, message: Message) -> Fault {
        Fault::new(self.span.clone(), message)
    }
}

fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for part in text.split_inclusive(char::is_whitespace) {
        let word = part.trim_end();
        let visible: String = word
            .chars()
            .filter(|&character| !is_invisible(character))
            .nfc()
            .collect();
        if !visible.is_empty() {
            pieces.push(Piece {
                text: visible,
                span: start..start + word.len(),
            });
        }
        start += part.len();
    }
    pieces
}

fn unquoted(text: &str) -> &str {
    const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];
    text.strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES))
        .unwrap_or(text)
}

fn the_form() -> Message {
    message!("read-permute-form")
}

/// One of the two lists of a program.
struct ListForm {
    /// `value` or `name`, for a message to choose its words by.
    item: &'static str,
    /// The keyword that ends it.
    closer: &'static str,
    most: usize,
}

const VALUES: ListForm = ListForm {
    item: "value",
    closer: "names",
    most: PERMUTE_VALUES,
};
const NAMES: ListForm = ListForm {
    item: "name",
    closer: "end",
    most: PERMUTE_NAMES,
};

struct Parser {
    pieces: std::vec::IntoIter<Piece>,
    /// Just past the last word taken.
    end: usize,
}

impl Parser {
    /// The next word. `missing` is what to say if there is none.
    fn next(&mut self, missing: Message) -> Result<Piece, Fault> {
        let Some(piece) = self.pieces.next() else {
            return Err(Fault::new(self.end..self.end, missing).help(the_form()));
        };
        self.end = piece.span.end;
        match piece.text.chars().find(|character| character.is_control()) {
            Some(control) => Err(piece.fault(message!(
                "read-permute-control",
                code = format!("U+{:04X}", u32::from(control))
            ))),
            None => Ok(piece),
        }
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), Fault> {
        let piece = self.next(message!("read-permute-missing", keyword = keyword))?;
        if piece.text.eq_ignore_ascii_case(keyword) {
            return Ok(());
        }
        Err(piece
            .fault(message!(
                "read-permute-expected",
                keyword = keyword,
                found = clipped(&piece.text)
            ))
            .help(the_form()))
    }

    /// Different items, each with its bytes, up to the keyword that closes their list.
    fn list<T: Ord + Clone>(
        &mut self,
        form: &ListForm,
        read: impl Fn(&Piece) -> Result<T, Fault>,
    ) -> Result<Vec<(T, Range<usize>)>, Fault> {
        let mut items = Vec::new();
        let mut seen = BTreeSet::new();
        loop {
            let piece = self.next(message!("read-permute-missing", keyword = form.closer))?;
            if piece.text == form.closer && !items.is_empty() {
                return Ok(items);
            }
            check_item(&piece, form, items.len())?;
            let item = read(&piece)?;
            if !seen.insert(item.clone()) {
                let what = message!(
                    "read-permute-repeated",
                    item = form.item,
                    text = clipped(&piece.text)
                );
                return Err(piece.fault(what).help(message!("read-permute-list-once")));
            }
            items.push((item, piece.span));
        }
    }

    fn target(&mut self) -> Result<Target, Fault> {
        let piece = self.next(message!("read-permute-no-target"))?;
        match &*unquoted(&piece.text).to_lowercase() {
            "pro" | "prolog" => Ok(Target::Prolog),
            "mzn" | "minizinc" => Ok(Target::MiniZinc),
            "py" | "python" => Ok(Target::Python),
            _ => Err(piece
                .fault(message!(
                    "read-permute-unknown-target",
                    target = clipped(&piece.text)
                ))
                .help(message!("read-permute-targets"))),
        }
    }

    fn permutation(&mut self) -> Result<Permutation, Fault> {
        for keyword in ["dsl", "permute", "for"] {
            self.keyword(keyword)?;
        }
        let target = self.target()?;
        self.keyword("domain")?;
        let domain = self.next(message!("read-permute-no-domain"))?.text;
        self.keyword("values")?;
        let values = self.list(&VALUES, value)?;
        let names = self.list(&NAMES, |piece| Ok(piece.text.clone()))?;
        if let Some((_, span)) = names.get(values.len()) {
            let what = message!(
                "read-permute-too-few-values",
                names = names.len(),
                values = values.len()
            );
            return Err(Fault::new(span.clone(), what).help(message!("read-permute-no-value-left")));
        }
        if let Some(piece) = self.pieces.next() {
            return Err(piece.fault(message!("read-permute-after-end")));
        }
        Ok(Permutation {
            target,
            domain,
            values: values.into_iter().map(|(value, _)| value).collect(),
            names: names.into_iter().map(|(name, _)| name).collect(),
            conditions: Vec::new(),
            cited: Vec::new(),
        })
    }
}

/// Refuses a word that can't be the next item of a list, which has `count` so far.
fn check_item(piece: &Piece, form: &ListForm, count: usize) -> Result<(), Fault> {
    let text = &*piece.text;
    if text == form.closer {
        Err(piece.fault(message!("read-permute-empty-list", item = form.item)))
    } else if text == "end" {
        Err(piece
            .fault(message!(
                "read-permute-missing-before",
                keyword = form.closer
            ))
            .help(the_form()))
    } else if text.contains([',', ';']) || text.contains("..") {
        let what = message!(
            "read-permute-not-one",
            item = form.item,
            text = clipped(text)
        );
        Err(piece.fault(what).help(message!("read-permute-write-each")))
    } else if count == form.most {
        let what = message!("read-permute-too-many", item = form.item, limit = form.most);
        Err(Fault::limit(piece.span.clone(), what))
    } else {
        Ok(())
    }
}

fn value(piece: &Piece) -> Result<Value, Fault> {
    let signed = piece.text.replacen(['−', '–'], "-", 1);
    let digits = signed.strip_prefix(['-', '+']).unwrap_or(&signed);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(Value::Atom(unquoted(&piece.text).into()));
    }
    match signed.parse() {
        Ok(number) if digits.len() <= MOST_DIGITS => Ok(Value::Integer(number)),
        _ => Err(Fault::limit(
            piece.span.clone(),
            message!("read-permute-integer-too-long", limit = MOST_DIGITS),
        )),
    }
}

impl Permutation {
    pub fn read(text: &str, conditions: &[String]) -> Result<Self, Error> {
        if text.len() > PUZZLE_BYTES
            || conditions
                .iter()
                .any(|condition| condition.len() > PUZZLE_BYTES)
        {
            return Err(ErrorKind::TooLong.because(message!(
                "read-permute-too-long",
                mebibytes = PUZZLE_BYTES >> 20
            )));
        }
        let mut parser = Parser {
            pieces: pieces(text).into_iter(),
            end: 0,
        };
        let mut permutation = parser.permutation().map_err(|fault| fault.within(text))?;
        condition::read_all(conditions, &mut permutation)?;
        Ok(permutation)
    }

    /// The values, unless one is an atom.
    pub fn integers(&self) -> Option<Vec<i64>> {
        let integer = |value: &Value| match value {
            Value::Integer(number) => Some(*number),
            Value::Atom(_) => None,
        };
        self.values.iter().map(integer).collect()
    }

    /// The conditions whose last name to be drawn is this one. Those with no name go with the first.
    pub fn conditions_at(&self, name: usize) -> impl Iterator<Item = &Constraint> {
        self.conditions.iter().filter(move |condition| {
            let last = condition
                .unknowns()
                .into_iter()
                .rfind(|&unknown| unknown < self.names.len());
            last.unwrap_or(0) == name
        })
    }
}

#[cfg(test)]
mod tests {
    use sumsmith_locales::InEnglish;

    use super::*;

    #[test]
    fn any_white_space_parts_the_words() {
        let plain = Permutation::read(
            "dsl permute for \"pro\" domain v values -1 red names a B end",
            &[],
        )
        .unwrap();
        assert_eq!(
            plain.values,
            [Value::Integer(-1), Value::Atom("red".into())]
        );
        let saved = "\u{feff}dsl\tpermute\r\nfor “prolog”\u{a0}domain v\r\n values −1 'red'\n\nnames a B\rend\r\n";
        assert_eq!(Permutation::read(saved, &[]).unwrap(), plain);
    }

    #[test]
    fn errors_point_at_the_place() {
        for (rest, column, cause) in [
            (
                "\"pro\" domain v values 1 2 names A A end",
                35,
                "name `A` is repeated",
            ),
            (
                "\"pro\" domain v values 1 01 names A end",
                25,
                "value `01` is repeated",
            ),
            (
                "\"pro\" domain v values 1 names A B end",
                33,
                "more names than values",
            ),
            (
                "\"cobol\" domain v values 1 names A end",
                1,
                "unknown target",
            ),
            ("\"pro\" domain v values 1 names A", 32, "`end` is missing"),
            ("\"pro\" domain v values 1 end", 25, "`names` is missing"),
            (
                "\"pro\" domain v values 1, 2 names A end",
                23,
                "not one value",
            ),
            (
                "\"pro\" domain v values 1 names A end x",
                37,
                "nothing may follow",
            ),
        ] {
            let error = Permutation::read(&format!("dsl permute for\n{rest}"), &[]).unwrap_err();
            assert!(
                error.english().contains(cause) && error.position() == Some((2, column)),
                "{error:?}"
            );
        }
    }

    #[test]
    fn prolog_operators_mean_the_same_as_ours() {
        let read = |condition: &str| {
            Permutation::read(
                "dsl permute for pro domain v values 1 2 3 names first-x X Y end",
                &[condition.into()],
            )
        };
        let ours = read("(first-x + X) % 2 = Y; X != 1 and XY <= 20").unwrap();
        assert_eq!(
            read(r"(first-x+X) mod 2 =:= Y, X =\= 1, XY =< 20").unwrap(),
            ours
        );
        assert_eq!(
            (0..3)
                .map(|name| ours.conditions_at(name).count())
                .collect::<Vec<_>>(),
            [0, 1, 2]
        );
        assert!(
            read("X < Z")
                .unwrap_err()
                .english()
                .contains("`Z` is not one of the names")
        );
    }
}
