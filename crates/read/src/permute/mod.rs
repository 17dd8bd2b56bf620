//! The permutation language: `dsl permute for "pro" domain v values 0 1 2 names A B end`.

mod condition;

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::glyph::is_invisible;
use sumsmith_model::Constraint;
use sumsmith_model::limits::{PERMUTE_NAMES, PERMUTE_VALUES, PUZZLE_BYTES};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Fault};

const FORM: &str = "the form is: dsl permute for \"pro\" domain v values 0 1 2 names A B end";
/// GNU Prolog's integers end just above this many digits.
const MOST_DIGITS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Prolog,
    MiniZinc,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Integer(i64),
    Atom(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(number) => number.fmt(f),
            Self::Atom(name) => f.write_str(name),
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

#[derive(Clone)]
struct Piece {
    text: String,
    span: Range<usize>,
}

fn pieces(text: &str) -> impl Iterator<Item = Piece> {
    let mut at = 0;
    text.split_inclusive(char::is_whitespace)
        .filter_map(move |piece| {
            let word = piece.trim_end();
            let span = at..at + word.len();
            at += piece.len();
            let text: String = word.chars().filter(|&c| !is_invisible(c)).nfc().collect();
            (!text.is_empty()).then_some(Piece { text, span })
        })
}

fn unquoted(text: &str) -> &str {
    let is_quote = |c| matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’');
    text.strip_prefix(is_quote)
        .and_then(|rest| rest.strip_suffix(is_quote))
        .unwrap_or(text)
}

struct Parser<I> {
    pieces: I,
    /// Just past the last word taken.
    end: usize,
}

impl<I: Iterator<Item = Piece>> Parser<I> {
    fn next(&mut self, wanted: &str) -> Result<Piece, Fault> {
        let missing = || Fault::new(self.end..self.end, format!("{wanted} is missing")).help(FORM);
        let piece = self.pieces.next().ok_or_else(missing)?;
        self.end = piece.span.end;
        match piece.text.chars().find(|c| c.is_control()) {
            Some(c) => Err(Fault::new(
                piece.span,
                format!("this holds the control character U+{:04X}", c as u32),
            )),
            None => Ok(piece),
        }
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), Fault> {
        let piece = self.next(&format!("`{keyword}`"))?;
        let wrong = || format!("expected `{keyword}`, and found `{}`", clipped(&piece.text));
        match piece.text.eq_ignore_ascii_case(keyword) {
            true => Ok(()),
            false => Err(Fault::new(piece.span.clone(), wrong()).help(FORM)),
        }
    }

    /// Different items, up to the keyword that closes their list.
    fn list<T: Ord + Clone>(
        &mut self,
        (noun, closer, most): (&str, &str, usize),
        read: impl Fn(&Piece) -> Result<T, Fault>,
    ) -> Result<Vec<(T, Range<usize>)>, Fault> {
        let (mut items, mut seen) = (Vec::new(), BTreeSet::new());
        loop {
            let piece = self.next(&format!("`{closer}`"))?;
            let fault = |message: String| Fault::new(piece.span.clone(), message);
            match &*piece.text {
                text if text == closer && items.is_empty() => {
                    return Err(fault(format!("there is no {noun} before this")));
                }
                text if text == closer => return Ok(items),
                "end" => return Err(fault(format!("`{closer}` is missing before this")).help(FORM)),
                text if text.contains([',', ';']) || text.contains("..") => {
                    return Err(
                        fault(format!("`{}` is not one {noun}", clipped(text))).help(format!(
                            "write each {noun} out, with only white space between them"
                        )),
                    );
                }
                _ if items.len() == most => {
                    return Err(Fault {
                        kind: ErrorKind::Limit,
                        ..fault(format!("this is past the limit of {most} {noun}s"))
                    });
                }
                _ => {}
            }
            let item = read(&piece)?;
            if !seen.insert(item.clone()) {
                return Err(
                    fault(format!("the {noun} `{}` is repeated", clipped(&piece.text)))
                        .help("list each one once"),
                );
            }
            items.push((item, piece.span));
        }
    }

    fn permutation(&mut self) -> Result<Permutation, Fault> {
        ["dsl", "permute", "for"]
            .into_iter()
            .try_for_each(|keyword| self.keyword(keyword))?;
        let piece = self.next("the target")?;
        let target = match &*unquoted(&piece.text).to_lowercase() {
            "pro" | "prolog" => Target::Prolog,
            "mzn" | "minizinc" => Target::MiniZinc,
            _ => {
                return Err(Fault::new(
                    piece.span,
                    format!("unknown target {}", clipped(&piece.text)),
                )
                .help("expected \"pro\", \"prolog\" or \"mzn\""));
            }
        };
        self.keyword("domain")?;
        let domain = self.next("the domain's name")?.text;
        self.keyword("values")?;
        let values = self.list(("value", "names", PERMUTE_VALUES), value)?;
        let names = self.list(("name", "end", PERMUTE_NAMES), |piece| {
            Ok(piece.text.clone())
        })?;
        if let Some((_, span)) = names.get(values.len()) {
            let message = format!(
                "there are more names than values: {} for {}",
                names.len(),
                values.len()
            );
            return Err(Fault::new(span.clone(), message).help("no value is left for this name"));
        }
        if let Some(piece) = self.pieces.next() {
            return Err(Fault::new(piece.span, "nothing may follow `end`"));
        }
        let (values, names) = (
            values.into_iter().map(|it| it.0).collect(),
            names.into_iter().map(|it| it.0).collect(),
        );
        Ok(Permutation {
            target,
            domain,
            values,
            names,
            conditions: Vec::new(),
            cited: Vec::new(),
        })
    }
}

fn value(piece: &Piece) -> Result<Value, Fault> {
    let signed = piece.text.replacen(['−', '–'], "-", 1);
    let digits = signed.strip_prefix(['-', '+']).unwrap_or(&signed);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(Value::Atom(unquoted(&piece.text).into()));
    }
    let number = signed
        .parse()
        .ok()
        .filter(|_| digits.len() <= MOST_DIGITS)
        .map(Value::Integer);
    number.ok_or_else(|| {
        Fault::limit(
            piece.span.clone(),
            format!("this integer is past the limit of {MOST_DIGITS} digits"),
        )
    })
}

impl Permutation {
    pub fn read(text: &str, conditions: &[String]) -> Result<Self, Error> {
        if text.len() > PUZZLE_BYTES || conditions.iter().any(|it| it.len() > PUZZLE_BYTES) {
            return Err(ErrorKind::TooLong.because("this program is past the limit of 1 MiB"));
        }
        let mut permutation = Parser {
            pieces: pieces(text),
            end: 0,
        }
        .permutation()
        .map_err(|it| it.within(text))?;
        condition::read_all(conditions, &mut permutation)?;
        Ok(permutation)
    }

    /// The values, unless one is an atom.
    pub fn integers(&self) -> Option<Vec<i64>> {
        self.values
            .iter()
            .map(|value| {
                if let Value::Integer(number) = value {
                    Some(*number)
                } else {
                    None
                }
            })
            .collect()
    }

    /// The conditions whose last name to be drawn is this one. Those with no name go with the first.
    pub fn conditions_at(&self, name: usize) -> impl Iterator<Item = &Constraint> {
        let last = |it: &Constraint| {
            it.unknowns()
                .into_iter()
                .rfind(|&at| at < self.names.len())
                .unwrap_or(0)
        };
        self.conditions.iter().filter(move |it| last(it) == name)
    }
}

#[cfg(test)]
mod tests {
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
                error.message().contains(cause) && error.position() == Some((2, column)),
                "{error}"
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
                .message()
                .contains("`Z` is not one of the names")
        );
    }
}
