//! Reads a grammar's text. `common.grammar` describes the format.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::vec::IntoIter;

use super::folded;
use super::term::{Head, Term};
use crate::prose::words::is_unspaced;

/// A stem matches a word that is at most this many letters longer.
const LONGEST_ENDING: usize = 3;

#[derive(Default)]
pub(super) struct Grammar {
    /// The rules of each category, by its index.
    pub rules: Vec<Vec<Rule>>,
    categories: BTreeMap<&'static str, usize>,
    words: BTreeSet<String>,
    stems: BTreeSet<String>,
}

pub(super) struct Rule {
    pub pattern: Piece,
    /// How many `<…>` the pattern has.
    pub captures: usize,
    pub meaning: Template,
}

pub(super) enum Piece {
    Word(String),
    Stem(String),
    /// A category or a kind of item, and the index of its capture if it is one.
    Part(Part, Option<usize>),
    Sequence(Vec<Piece>),
    Choice(Vec<Piece>),
    Optional(Box<Piece>),
    Repeated(Box<Piece>),
}

#[derive(Clone, Copy)]
pub(super) enum Part {
    Category(usize),
    Item(ItemKind),
}

/// The parts that the text itself supplies.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum ItemKind {
    /// A whole number in figures.
    Figures,
    /// A word of the puzzle, or an expression.
    Formula,
    /// Figures with dashes or dots between them, such as `1-9`.
    Dashed,
    Statement,
    Asked,
    Label,
    /// A line or a bracket to write the answer in.
    AnswerLine,
}

/// A term with holes for what a pattern captures.
pub(super) enum Template {
    Constant(Term),
    Capture(usize),
    Apply(Head, Vec<Template>),
}

impl Template {
    pub fn filled(&self, captures: &[Term]) -> Term {
        match self {
            Self::Constant(term) => term.clone(),
            Self::Capture(index) => captures[*index].clone(),
            Self::Apply(head, arguments) => Term::apply(
                *head,
                arguments
                    .iter()
                    .map(|argument| argument.filled(captures))
                    .collect(),
            ),
        }
    }
}

pub(super) fn has_stem(word: &str, stem: &str) -> bool {
    word.strip_prefix(stem).is_some_and(|ending| {
        ending.chars().count() <= LONGEST_ENDING && ending.chars().all(char::is_alphabetic)
    })
}

type Symbols = Peekable<IntoIter<&'static str>>;

impl Grammar {
    /// The error is the first line that is faulty.
    pub fn read(sources: &[&'static str]) -> Result<Self, &'static str> {
        let mut grammar = Self::default();
        let mut category = None;
        for line in sources.iter().flat_map(|source| source.lines()) {
            if line.trim().is_empty() || line.trim_start().starts_with("# ") || line == "#" {
                continue;
            }
            let mut rule = line;
            if !line.starts_with(' ') {
                let (name, rest) = line.split_once(':').ok_or(line)?;
                category = Some(grammar.category(name));
                rule = rest;
            }
            if !rule.trim().is_empty() {
                let rule = grammar.rule(rule).ok_or(line)?;
                grammar.rules[category.ok_or(line)?].push(rule);
            }
        }
        Ok(grammar)
    }

    pub fn index_of(&self, category: &str) -> Option<usize> {
        self.categories.get(category).copied()
    }

    pub fn knows(&self, word: &str) -> bool {
        let shortened = word
            .char_indices()
            .rev()
            .take(LONGEST_ENDING)
            .map(|(end, _)| &word[..end]);
        self.words.contains(word)
            || shortened
                .chain([word])
                .any(|stem| self.stems.contains(stem) && has_stem(word, stem))
    }

    /// The categories that are used and have no rule.
    #[cfg(test)]
    pub fn undefined(&self) -> impl Iterator<Item = &'static str> {
        self.categories
            .iter()
            .filter(|&(_, &index)| self.rules[index].is_empty())
            .map(|(&name, _)| name)
    }

    fn category(&mut self, name: &'static str) -> usize {
        *self.categories.entry(name).or_insert_with(|| {
            self.rules.push(Vec::new());
            self.rules.len() - 1
        })
    }

    fn rule(&mut self, text: &'static str) -> Option<Rule> {
        let (pattern, meaning) = text.split_once("=>").unwrap_or((text, ""));
        let mut captures = 0;
        let mut symbols = split(pattern, "()[]{}|");
        let pattern = self.choice(&mut symbols, &mut captures)?;
        let mut meaning = split(meaning, "(),");
        let template = match (meaning.peek(), captures) {
            (Some(_), _) => template(&mut meaning, captures)?,
            (None, 0) => Template::Constant(Term::Nothing),
            (None, 1) => Template::Capture(0),
            (None, _) => return None,
        };
        (symbols.next().is_none() && meaning.next().is_none()).then_some(Rule {
            pattern,
            captures,
            meaning: template,
        })
    }

    fn choice(&mut self, symbols: &mut Symbols, captures: &mut usize) -> Option<Piece> {
        let mut choices = vec![self.sequence(symbols, captures)?];
        while symbols.next_if_eq(&"|").is_some() {
            choices.push(self.sequence(symbols, captures)?);
        }
        Some(one_or(choices, Piece::Choice))
    }

    fn sequence(&mut self, symbols: &mut Symbols, captures: &mut usize) -> Option<Piece> {
        let mut pieces = Vec::new();
        while let Some(symbol) = symbols.next_if(|symbol| !matches!(*symbol, "|" | ")" | "]" | "}"))
        {
            let closer = match symbol {
                "(" => ")",
                "[" => "]",
                "{" => "}",
                _ => {
                    pieces.push(self.piece(symbol, captures)?);
                    continue;
                }
            };
            let inner = self.choice(symbols, captures)?;
            symbols.next_if_eq(&closer)?;
            pieces.push(match symbol {
                "[" => Piece::Optional(inner.into()),
                "{" => Piece::Repeated(inner.into()),
                _ => inner,
            });
        }
        (!pieces.is_empty()).then(|| one_or(pieces, Piece::Sequence))
    }

    fn piece(&mut self, symbol: &'static str, captures: &mut usize) -> Option<Piece> {
        if let Some(name) = symbol.strip_prefix('@') {
            return Some(Piece::Part(self.part(name), None));
        }
        if let Some(name) = symbol.strip_prefix('<') {
            *captures += 1;
            return Some(Piece::Part(
                self.part(name.strip_suffix('>')?),
                Some(*captures - 1),
            ));
        }
        if let Some(quoted) = symbol.strip_prefix('"') {
            return Some(Piece::Word(quoted.strip_suffix('"')?.to_owned()));
        }
        // The text is parted into words in the same way.
        let mut words = Vec::new();
        for word in folded(symbol)
            .split(['-', '\''])
            .filter(|word| !word.is_empty())
        {
            if word.starts_with(is_unspaced) {
                words.extend(word.chars().map(|letter| self.word(&letter.to_string())));
            } else {
                words.push(self.word(word));
            }
        }
        (!words.is_empty()).then(|| one_or(words, Piece::Sequence))
    }

    fn word(&mut self, word: &str) -> Piece {
        if let Some(stem) = word.strip_suffix('*') {
            self.stems.insert(stem.to_owned());
            return Piece::Stem(stem.to_owned());
        }
        self.words.insert(word.to_owned());
        Piece::Word(word.to_owned())
    }

    fn part(&mut self, name: &'static str) -> Part {
        match name.parse() {
            Ok(kind) => Part::Item(kind),
            Err(_) => Part::Category(self.category(name)),
        }
    }
}

fn one_or(mut pieces: Vec<Piece>, several: fn(Vec<Piece>) -> Piece) -> Piece {
    if pieces.len() == 1 {
        pieces.remove(0)
    } else {
        several(pieces)
    }
}

fn template(symbols: &mut Symbols, captures: usize) -> Option<Template> {
    let symbol = symbols.next()?;
    if let Some(number) = symbol.strip_prefix('$') {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        return (index < captures).then_some(Template::Capture(index));
    }
    if let Ok(number) = symbol.parse() {
        return Some(Template::Constant(Term::Number(number)));
    }
    if symbol == "nothing" {
        return Some(Template::Constant(Term::Nothing));
    }
    let mut arguments = Vec::new();
    if symbols.next_if_eq(&"(").is_some() {
        loop {
            arguments.push(template(symbols, captures)?);
            if symbols.next_if_eq(&",").is_none() {
                break;
            }
        }
        symbols.next_if_eq(&")")?;
    }
    Some(Template::Apply(symbol.parse().ok()?, arguments))
}

/// Parts a text at spaces and round each of these marks. A mark in double quotes stays in its word.
fn split(text: &'static str, marks: &str) -> Symbols {
    let mut symbols = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = if first == '"' {
            rest[1..].find('"').map_or(rest.len(), |end| end + 2)
        } else if marks.contains(first) {
            first.len_utf8()
        } else {
            rest.find(|character: char| character == ' ' || marks.contains(character))
                .unwrap_or(rest.len())
        };
        symbols.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    symbols.into_iter().peekable()
}
