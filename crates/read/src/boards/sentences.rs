//! Reads the sentences round a board. A sentence is used whole or not at all.

use std::borrow::Cow;
use std::ops::Range;

use sumsmith_model::{Comparison, Constraint, Expr, Operator, Value};

use super::formula::{FormulaReader, Naming};
use super::pattern::{Part, patterns_for};
use super::phrases::{IDLE_WORDS, Meaning, WEIGHTY_STEMS};
use super::token::{ELLIPSIS, Piece, Token, is_spelt, span_of};
use super::unknowns::Unknowns;

/// A phrase that was found, with what stood in its gaps.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub meaning: Meaning,
    pub numbers: Vec<Value>,
    pub signs: Vec<Operator>,
    pub formula: Option<Expr>,
    pub span: Range<usize>,
}

/// All that the sentences say.
#[derive(Default)]
pub(super) struct Said<'t> {
    pub phrases: Vec<Phrase>,
    pub statements: Vec<Constraint>,
    pub unread: Vec<&'t [Token]>,
}

impl Said<'_> {
    pub fn has(&self, meaning: Meaning) -> bool {
        self.phrases.iter().any(|phrase| phrase.meaning == meaning)
    }
}

/// Parts lines into sentences and clauses, without the marks that end them.
pub(super) fn sentences_of<'t>(
    lines: impl IntoIterator<Item = &'t [Token]>,
    text: &str,
) -> Vec<&'t [Token]> {
    let mut sentences = Vec::new();
    for line in lines {
        let mut start = 0;
        for (index, token) in line.iter().enumerate() {
            let is_inside_number = line
                .get(index + 1)
                .is_some_and(|next| token.touches(next) && matches!(next.piece, Piece::Number(_)));
            let ends_question = &text[token.span.clone()] == "?"
                && index > start
                // A dollar sign may have been dropped between them.
                && !text[line[index - 1].span.end..token.span.start].contains(char::is_whitespace)
                && !matches!(line[index - 1].piece, Piece::Sign(_) | Piece::Compare(_))
                && matches!(line[start].piece, Piece::Word(_));
            if token.is_mark(";") || token.is_mark(".!") && !is_inside_number || ends_question {
                sentences.push(&line[start..index]);
                start = index + 1;
            }
        }
        sentences.push(&line[start..]);
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

pub(super) fn read<'t>(
    sentences: &[&'t [Token]],
    unknowns: &mut Unknowns,
    naming: Naming,
) -> Said<'t> {
    let mut said = Said::default();
    for &sentence in sentences {
        let mut reader = SentenceReader {
            unknowns: Cow::Borrowed(unknowns),
            naming,
            sentence_length: sentence.len(),
            said: Said::default(),
        };
        if reader.whole_formula(sentence, !said.statements.is_empty()) || reader.phrases(sentence) {
            said.phrases.append(&mut reader.said.phrases);
            said.statements.append(&mut reader.said.statements);
            if let Cow::Owned(more) = reader.unknowns {
                *unknowns = more;
            }
        } else {
            said.unread.push(sentence);
        }
    }
    said
}

/// Whether a sentence holds a number, a sign or a word that could change a rule.
pub(super) fn is_weighty(sentence: &[Token]) -> bool {
    sentence.iter().any(|token| match &token.piece {
        Piece::Word(word) => WEIGHTY_STEMS
            .split_whitespace()
            .any(|stem| word.to_lowercase().starts_with(stem)),
        Piece::Mark(_) => false,
        _ => true,
    })
}

/// Whether an unread sentence could change a rule or be part of the board. One that is not in
/// English always could.
pub(super) fn could_matter(sentence: &[Token]) -> bool {
    is_weighty(sentence)
        || !sentence
            .iter()
            .any(|token| is_idle(token) && token.span.len() > 2)
}

fn is_idle(token: &Token) -> bool {
    let Piece::Word(word) = &token.piece else {
        return false;
    };
    let word = word.to_lowercase();
    IDLE_WORDS.split_whitespace().any(|idle| idle == word)
}

struct SentenceReader<'a> {
    /// They are copied only if the sentence adds to them.
    unknowns: Cow<'a, Unknowns>,
    naming: Naming,
    sentence_length: usize,
    said: Said<'a>,
}

impl SentenceReader<'_> {
    /// Reads a sentence that is one equation, or `… = ?` under another equation.
    fn whole_formula(&mut self, sentence: &[Token], has_equation: bool) -> bool {
        if let [asked @ .., equals, blank] = sentence
            && equals.piece == Piece::Compare(Comparison::Equal)
            && blank.piece == Piece::Blank
            && (has_equation || !self.naming.new_shapes)
        {
            let mut reader = FormulaReader::new(asked, &self.unknowns, self.naming);
            if let Some(expr) = reader.expression()
                && reader.rest.is_empty()
                && !expr.is_literal()
                && reader.unknowns.list.len() == self.unknowns.list.len()
            {
                self.said.phrases.push(Phrase {
                    formula: Some(expr),
                    ..Phrase::new(Meaning::Find, span_of(sentence))
                });
                return true;
            }
        }
        let mut reader = FormulaReader::new(sentence, &self.unknowns, self.naming);
        match reader.comparisons() {
            Some(constraints) if reader.rest.is_empty() => {
                if let Cow::Owned(more) = reader.unknowns {
                    self.unknowns = Cow::Owned(more);
                }
                self.said.statements = constraints;
                true
            }
            _ => false,
        }
    }

    /// Reads a sentence as phrases, equations and idle words. False if anything else is left over.
    fn phrases(&mut self, sentence: &[Token]) -> bool {
        // Inside a sentence, a word is a name only if the board or an equation has it.
        self.naming.any_word = false;
        self.naming.ordinary_names = false;
        let mut rest = sentence;
        while let Some(first) = rest.first() {
            if let Some(after) = self.equation(rest).or_else(|| self.phrase(rest)) {
                rest = after;
            } else if is_punctuation(rest) || is_idle(first) {
                rest = &rest[1..];
            } else {
                return false;
            }
        }
        true
    }

    fn equation<'t>(&mut self, tokens: &'t [Token]) -> Option<&'t [Token]> {
        let mut reader = FormulaReader::new(tokens, &self.unknowns, self.naming);
        self.said.statements.extend(reader.comparisons()?);
        let rest = reader.rest;
        if let Cow::Owned(more) = reader.unknowns {
            self.unknowns = Cow::Owned(more);
        }
        Some(rest)
    }

    fn phrase<'t>(&mut self, tokens: &'t [Token]) -> Option<&'t [Token]> {
        for pattern in patterns_for(tokens[0].word()) {
            let mut phrase = Phrase::new(pattern.meaning, 0..0);
            if let Some(rest) = self.fit(&pattern.parts, tokens, &mut phrase) {
                phrase.span = span_of(&tokens[..tokens.len() - rest.len()]);
                self.said.phrases.push(phrase);
                return Some(rest);
            }
        }
        None
    }

    /// What is left of the tokens once the pattern has been fitted to their start.
    fn fit<'t>(
        &self,
        pattern: &[Part],
        mut tokens: &'t [Token],
        phrase: &mut Phrase,
    ) -> Option<&'t [Token]> {
        let whole = tokens.len();
        for part in pattern {
            // A hyphen or a colon inside a phrase is as good as a space.
            if tokens.len() < whole && is_joiner(tokens) && !part.may_start_with_hyphen() {
                tokens = &tokens[1..];
            }
            let length = match part {
                Part::Number => numbers_at(tokens, 1..=1, &mut phrase.numbers)?,
                Part::Numbers => numbers_at(tokens, 2..=usize::MAX, &mut phrase.numbers)?,
                Part::Signs => signs_at(tokens, &mut phrase.signs)?,
                Part::End if tokens.is_empty() && whole == self.sentence_length => 0,
                Part::End => return None,
                Part::Formula => {
                    let mut reader = FormulaReader::new(
                        tokens,
                        &self.unknowns,
                        Naming {
                            new_shapes: false,
                            ..self.naming
                        },
                    );
                    phrase.formula = Some(reader.expression().filter(|expr| !expr.is_literal())?);
                    tokens.len() - reader.rest.len()
                }
                Part::Word {
                    choices,
                    is_optional,
                } => match tokens.first() {
                    Some(token) if is_one_of(token, choices) => 1,
                    _ if *is_optional => 0,
                    _ => return None,
                },
            };
            tokens = &tokens[length..];
        }
        (tokens.len() < whole).then_some(tokens)
    }
}

impl Phrase {
    fn new(meaning: Meaning, span: Range<usize>) -> Self {
        Self {
            meaning,
            numbers: Vec::new(),
            signs: Vec::new(),
            formula: None,
            span,
        }
    }
}

fn is_one_of(token: &Token, words: &[&str]) -> bool {
    let stands_for = match &token.piece {
        Piece::Word(word) => return words.iter().any(|wanted| is_spelt(word, wanted)),
        Piece::Number(figures) => return words.iter().any(|wanted| figures.is_written(wanted)),
        Piece::Sign(Operator::Subtract) | Piece::Mark(ELLIPSIS) => "to",
        Piece::Sign(Operator::Multiply) => "×",
        Piece::Compare(Comparison::Equal) => "equals",
        _ => return false,
    };
    words.contains(&stands_for)
}

fn is_joiner(tokens: &[Token]) -> bool {
    match tokens {
        [hyphen, word, ..] if hyphen.piece == Piece::Sign(Operator::Subtract) => {
            hyphen.touches(word) && matches!(word.piece, Piece::Word(_))
        }
        [mark, _, ..] => mark.is_mark(":#"),
        _ => false,
    }
}

fn is_punctuation(tokens: &[Token]) -> bool {
    tokens[0].is_mark(",:()\"“”`") || tokens[0].piece == Piece::Filler || is_joiner(tokens)
}

/// Reads so many numbers, which commas, brackets and "and" may part, and returns how many tokens they take.
fn numbers_at(
    tokens: &[Token],
    wanted: std::ops::RangeInclusive<usize>,
    numbers: &mut Vec<Value>,
) -> Option<usize> {
    let is_list = *wanted.end() > 1;
    let (mut found, mut length) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        match &token.piece {
            Piece::Number(figures) if found < *wanted.end() => {
                numbers.push(figures.value(&token.span).ok()?);
                found += 1;
                length = index + 1;
            }
            Piece::Mark(']' | '}') if is_list => length = index + 1,
            _ if is_list && (token.is_mark(",[{|") || token.is_word("and")) => {}
            _ => break,
        }
    }
    wanted.contains(&found).then_some(length)
}

/// Reads two or more signs, which commas, "and" and "or" may part, and returns how many tokens they take.
fn signs_at(tokens: &[Token], signs: &mut Vec<Operator>) -> Option<usize> {
    let mut length = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.piece {
            Piece::Sign(sign) => signs.push(sign),
            _ if token.is_word("x") => signs.push(Operator::Multiply),
            _ if token.is_mark(",")
                || token.is_word("and|or")
                || token.is_mark(":") && index == 0 =>
            {
                continue;
            }
            _ => break,
        }
        length = index + 1;
    }
    signs.sort_unstable();
    signs.dedup();
    (!signs.is_empty()).then_some(length)
}
