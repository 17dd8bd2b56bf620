//! All that a sheet says, in its language and in no format: chapters of headings, prose and cards.

mod answer;
mod board;
mod card;
mod chapters;
mod figure;
mod proof;
mod puzzle;
mod rules;

use sumsmith_model::{DivisionStyle, Message, Operator, Puzzle, Role, Value, message};

pub(crate) use card::{Card, CaseLine, Piece, TextRole};
pub(crate) use chapters::{CardKind, Cards, Chapter, Element, Field};
pub(crate) use figure::{Cell, Figure, FigureRow, FigureSize, Look};

use crate::Worksheet;
use crate::direction::{one_line, prose};
use crate::item::Item;
use crate::options::SheetOptions;
use rules::SharedRules;

/// A worksheet, and the way in which its language writes arithmetic.
pub(crate) struct Script<'a> {
    sheet: &'a Worksheet,
    pub(crate) options: &'a SheetOptions,
    pub(crate) title: String,
    times_sign: String,
    division_sign: String,
    /// How the language's schools lay a long division out, if not in a bracket.
    division_style: Option<DivisionStyle>,
}

impl<'a> Script<'a> {
    pub(crate) fn new(sheet: &'a Worksheet) -> Self {
        let say = |message: Message| sheet.wording.say(&message);
        let title = match sheet
            .options
            .title
            .as_ref()
            .or(sheet.outline.title.as_ref())
        {
            Some(title) => one_line(title),
            None => say(rules::name_of_all(&sheet.versions[0].items)),
        };
        Self {
            sheet,
            options: &sheet.options,
            title,
            times_sign: say(message!("print-times-sign")),
            division_sign: say(message!("print-division-sign")),
            division_style: match say(message!("print-division-layout")).as_str() {
                "corner" => Some(DivisionStyle::Corner),
                "colon" => Some(DivisionStyle::Colon),
                _ => None,
            },
        }
    }

    /// The words of a message, with the language's own signs.
    pub(crate) fn say(&self, message: &Message) -> String {
        self.with_own_signs(&self.sheet.wording.say(message))
    }

    fn with_own_signs(&self, text: &str) -> String {
        text.replace('×', &self.times_sign)
            .replace('÷', &self.division_sign)
    }

    /// A value of an unknown as it is printed: a digit, a number or a sign.
    fn numeral(&self, puzzle: &Puzzle, unknown: usize, value: Value) -> String {
        match Operator::with_value(value) {
            Some(sign) if puzzle.unknowns[unknown].role == Role::Sign => {
                self.with_own_signs(&String::from(sign.printed()))
            }
            _ => puzzle.numeral(unknown, value),
        }
    }

    pub(crate) fn author(&self) -> Option<&str> {
        self.sheet.outline.author.as_deref()
    }

    pub(crate) fn language_code(&self) -> &'static str {
        self.sheet.wording.language.code()
    }

    pub(crate) fn puzzle_count(&self) -> usize {
        self.sheet.versions[0].items.len()
    }

    /// The card of the puzzle with this index, in one run of cards.
    pub(crate) fn card(&self, cards: &Cards, index: usize) -> Card {
        let item = &cards.version.items[index];
        let pieces = match &cards.kind {
            CardKind::Puzzle(shared_rules) => self.puzzle_pieces(item, shared_rules, None),
            CardKind::Hint => self.hint_pieces(item),
            CardKind::Answer => self.answer_pieces(item),
            CardKind::Worked => self.worked_pieces(item),
        };
        Card {
            number: Some(index + 1),
            caption: self.caption(item),
            description: one_line(&item.puzzle().to_string()),
            pieces,
        }
    }

    /// What follows a puzzle's number: its title, its level and its points.
    fn caption(&self, item: &Item) -> String {
        let mut parts = Vec::from_iter(own_title(item));
        if let Some(rating) = item.rating
            && !self.options.no_levels
        {
            parts.push(self.say(&rating.level.message()));
        }
        if let Some(points) = item.points {
            parts.push(
                self.say(&message!("print-points", points = points))
                    .replace(' ', "\u{a0}"),
            );
        }
        parts.join(" · ")
    }

    /// A puzzle or its answer as a card that stands alone, under its title.
    pub(crate) fn picture(&self, item: &Item, is_answer: bool) -> Card {
        let rules = SharedRules::of_picture(item.puzzle());
        let pieces = match &item.solutions[..] {
            _ if !is_answer => self.puzzle_pieces(item, &rules, None),
            [only] if item.puzzle().question.is_none() => {
                self.puzzle_pieces(item, &rules, Some(only))
            }
            _ => self.answer_pieces(item),
        };
        let title = self
            .options
            .title
            .as_deref()
            .map(|title| prose(&one_line(title)))
            .or(own_title(item));
        Card {
            number: None,
            description: title
                .clone()
                .unwrap_or_else(|| self.say(&rules::name_of_all(std::slice::from_ref(item)))),
            caption: title.unwrap_or_default(),
            pieces,
        }
    }
}

/// The line that stood above a puzzle, unless that is printed among its own sentences.
fn own_title(item: &Item) -> Option<String> {
    if item.problem.own_words.is_some() {
        return None;
    }
    Some(prose(&one_line(item.puzzle().title.as_deref()?)))
}
