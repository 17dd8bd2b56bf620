//! Boards of whole numbers: cross-math, walls, magic shapes, and equations of pictures, boxes or signs.
//!
//! `table` finds the cells, `cross_math` and `shapes` make a shape of them, `sentences` reads the
//! words round it by the patterns in `phrases`, and `rules` applies what they say.

mod cross_math;
mod figures;
mod formula;
mod pattern;
mod phrases;
mod rules;
mod sentences;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod twenty_four;
mod unknowns;

use sumsmith_model::limits::{BOARD_ROWS, SIGN_GAPS};
use sumsmith_model::{
    Error, Fault, Joint, Kind, Message, Puzzle, Role, Setting, Shape, WallRule, message,
};

use crate::ReadOptions;
use cross_math::Crossing;
use formula::Naming;
use phrases::Meaning;
use sentences::{Said, sentences_of};
use shapes::Figure;
use table::CellTable;
use token::{Piece, Token, lines_of, span_of};
use unknowns::Unknowns;

/// The largest board takes less than this, frames and all. A longer text is left to the other readers.
const LONGEST_TEXT: usize = 32 << 10;
/// A line of no more words than this, above a cross-math board, is its title.
const TITLE_WORDS: usize = 5;
/// The kinds that are written as plain equations after their name.
const EQUATION_KINDS: [Kind; 3] = [Kind::Pictures, Kind::MissingNumber, Kind::Signs];
/// The kinds that are drawn beneath their name.
const DRAWN_KINDS: [Kind; 4] = [
    Kind::CrossMath,
    Kind::Wall,
    Kind::MagicSquare,
    Kind::MagicTriangle,
];

/// A board, and why it should not be answered if some of its text was not read.
#[derive(Clone, Debug)]
pub struct BoardReading {
    pub puzzle: Puzzle,
    pub refusal: Option<Error>,
    /// The unread text can change no rule, so a board with exactly one solution may be answered.
    pub is_waived_if_unique: bool,
}

/// Reads a text that draws a board, names a kind of board, or gives a range of whole numbers.
/// `None` for any other text.
pub fn read(text: &str, options: &ReadOptions) -> Option<Result<BoardReading, Error>> {
    let has_range = options.numbers.is_some() || text.contains("numbers ");
    let may_be_drawn =
        text.trim().contains(['\n', '\r']) || text.contains("[[") || text.contains("\\begin");
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let may_be_board = may_be_drawn || has_range || starts_with_kind(text);
    if !may_be_board && !twenty_four::may_be(text) {
        return None;
    }
    let reader = BoardReader::new(text, options);
    if let Some(refusal) = twenty_four::refusal(text, &reader.lines) {
        return Some(Err(refusal));
    }
    if !may_be_board {
        return None;
    }
    let reading = if may_be_drawn { reader.drawn() } else { None };
    let reading = reading.or_else(|| reader.declared_equations())?;
    Some(reading.map_err(|fault| reader.blame(fault)))
}

/// Plain equations with their lone boxes, pictures and names as whole numbers, and blanks between
/// numbers as signs. It is the reading to take where digits give no solution.
pub fn as_whole_numbers(text: &str, options: &ReadOptions) -> Option<Result<BoardReading, Error>> {
    let is_plain_alphametic = text.bytes().all(|byte| {
        byte.is_ascii_uppercase() || byte.is_ascii_digit() || b" +-*/=;\r\n".contains(&byte)
    });
    if is_plain_alphametic
        || text.len() > LONGEST_TEXT
        || options.strict
        || is_about_digits(options)
    {
        return None;
    }
    // A name stands beside a number. Without one, `send + more = money` can only be in digits.
    if !text.contains(|character: char| character.is_numeric()) {
        return None;
    }
    let reader = BoardReader::new(text, options);
    let reading = reader.equations(&reader.lines, false)?;
    Some(reading.map_err(|fault| reader.blame(fault)))
}

/// Whether a block of a batch draws one board.
pub fn is_drawn(text: &str) -> bool {
    text.len() <= LONGEST_TEXT
        && BoardReader::new(text, &ReadOptions::default())
            .drawn()
            .is_some()
}

/// Whether a block of a batch is only a list of tiles, which belongs to the board before it.
pub fn is_bank(text: &str) -> bool {
    if text.len() > LONGEST_TEXT || has_heading(text) || text.contains('=') {
        return false;
    }
    let lines = lines_of(text);
    let sentences = sentences_of(lines.iter().map(Vec::as_slice), text);
    let said = sentences::read(&sentences, &mut Unknowns::default(), Naming::default());
    said.unread.is_empty() && said.has(Meaning::Bank) && rules::kind_named(&said).is_none()
}

/// Whether a text's first line names a kind of drawn board, as Sumsmith writes it.
pub fn has_heading(text: &str) -> bool {
    DRAWN_KINDS.into_iter().any(|kind| {
        text.strip_prefix(<&str>::from(kind))
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['\n', ';']))
    })
}

/// Whether a text starts as `pictures: …` does.
pub fn starts_with_kind(text: &str) -> bool {
    let start = text
        .trim_start_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
    EQUATION_KINDS.into_iter().any(|kind| {
        start
            .strip_prefix(<&str>::from(kind))
            .is_some_and(|rest| rest.starts_with(':'))
    })
}

/// Whether an option is set that means something only where the unknowns are digits.
fn is_about_digits(options: &ReadOptions) -> bool {
    options.letter_rules() != Ok(Default::default()) || options.decode.is_some()
}

struct BoardReader<'a> {
    /// The puzzle's text, then a line for each option that is written as a sentence could be.
    text: String,
    own_length: usize,
    /// Where each of those lines starts, and its option.
    option_lines: Vec<(usize, Setting)>,
    lines: Vec<Vec<Token>>,
    option_tokens: Vec<Vec<Token>>,
    options: &'a ReadOptions,
}

impl<'a> BoardReader<'a> {
    fn new(own_text: &str, options: &'a ReadOptions) -> Self {
        let stated = [
            (Setting::Numbers, "numbers ", options.numbers.as_deref()),
            (Setting::Ask, "find ", options.ask.as_deref()),
            (Setting::Maximize, "maximize ", options.maximize.as_deref()),
            (Setting::Minimize, "minimize ", options.minimize.as_deref()),
        ];
        let conditions = options
            .conditions
            .iter()
            .map(|condition| (Setting::Where, "", Some(condition.as_str())));
        let mut text = own_text.to_owned();
        let mut option_lines = Vec::new();
        for (setting, keyword, value) in stated.into_iter().chain(conditions) {
            if let Some(value) = value {
                text.push('\n');
                option_lines.push((text.len(), setting));
                text += keyword;
                text += value;
            }
        }
        let mut lines = lines_of(&text);
        let own_lines = lines
            .iter()
            .position(|line| span_of(line).start > own_text.len())
            .unwrap_or(lines.len());
        let option_tokens = lines.split_off(own_lines);
        Self {
            own_length: own_text.len(),
            text,
            option_lines,
            lines,
            option_tokens,
            options,
        }
    }

    fn blame(&self, fault: Fault) -> Error {
        let Some(&(start, setting)) = self
            .option_lines
            .iter()
            .rfind(|(start, _)| *start <= fault.span.start)
        else {
            return fault.within(&self.text[..self.own_length]);
        };
        Fault {
            span: fault.span.start - start..fault.span.end - start,
            ..fault
        }
        .within(&self.text[start..])
        .in_option(setting)
    }

    /// The sentences of these lines, and then those of the options.
    fn sentences<'t>(&'t self, lines: impl Iterator<Item = &'t [Token]>) -> Vec<&'t [Token]> {
        let of_options = self.option_tokens.iter().map(Vec::as_slice);
        sentences_of(lines.chain(of_options), &self.text)
    }

    fn drawn(&self) -> Option<Result<BoardReading, Fault>> {
        let mut first_fault = None;
        for table in table::tables(&self.lines) {
            match self.of_table(&table) {
                Some(Ok(reading)) => return Some(Ok(reading)),
                Some(Err(fault)) => first_fault = first_fault.or(Some(fault)),
                None => {}
            }
        }
        first_fault.map(Err)
    }

    fn of_table(&self, table: &CellTable) -> Option<Result<BoardReading, Fault>> {
        let sentences = self.sentences(table.around.iter().copied());
        // The board's letters are not known yet, so this first look only finds its kind.
        let first_look = sentences::read(&sentences, &mut Unknowns::default(), Naming::default());
        let named = rules::kind_named(&first_look).or_else(|| self.kind_mentioned(&first_look));
        let is_declared = named == Some(Kind::CrossMath)
            || first_look.has(Meaning::Bank)
            || first_look.has(Meaning::PlainRange);
        let mut unknowns = Unknowns::default();
        let mut is_upside_down = false;
        let shape = if let Some(crossing) = Crossing::of(table) {
            let is_another_kind = crossing.has_names()
                || crossing.looks_like_a_grid()
                || table.is_ruled
                || is_about_digits(self.options);
            if !crossing.runs_down() || is_another_kind && !is_declared {
                return None;
            }
            crossing.shape(self.options.grid_rules(), &mut unknowns)
        } else if let Some(figure) = Figure::of(table, named) {
            is_upside_down = figure.is_upside_down;
            figure.entries(&mut unknowns).map(|rows| match figure.kind {
                Kind::MagicSquare => Shape::MagicSquare { rows, total: None },
                Kind::MagicTriangle => Shape::MagicTriangle { rows, total: None },
                _ => Shape::Wall {
                    rows,
                    rule: WallRule::Sum,
                },
            })
        } else {
            return misshapen(table, named?).map(Err);
        };
        let has_names = unknowns
            .list
            .iter()
            .any(|unknown| unknown.role == Role::Named);
        let said = if has_names {
            sentences::read(&sentences, &mut unknowns, Naming::default())
        } else {
            first_look
        };
        if said.has(Meaning::UpsideDown) && !is_upside_down {
            return Some(Err(Fault::new(
                table.span(),
                message!("boards-wall-not-upside-down"),
            )));
        }
        Some(shape.and_then(|shape| self.finish(shape, unknowns, said, table.span().start)))
    }

    /// The kind that a sentence names, though the rest of it could not yet be read.
    fn kind_mentioned(&self, said: &Said) -> Option<Kind> {
        let pairs: Vec<&[Token]> = said
            .unread
            .iter()
            .flat_map(|sentence| sentence.windows(2))
            .collect();
        let pieces = sentences::read(&pairs, &mut Unknowns::default(), Naming::default());
        rules::kind_named(&pieces).or_else(|| {
            let words = || said.unread.iter().copied().flatten();
            words()
                .any(|token| token.is_word("brick|bricks"))
                .then_some(Kind::Wall)
        })
    }

    /// Equations after the name of their kind, or with a range of whole numbers.
    fn declared_equations(&self) -> Option<Result<BoardReading, Fault>> {
        let mut lines = self.lines.clone();
        if starts_with_kind(&self.text) {
            let first = lines.iter_mut().find(|line| !line.is_empty())?;
            let colon = first.iter().position(|token| token.is_mark(":"))?;
            let name = span_of(&first[..colon]);
            first.drain(..=colon);
            return Some(
                self.equations(&lines, true)
                    .unwrap_or_else(|| Err(Fault::new(name, message!("boards-no-equation")))),
            );
        }
        let is_range = |sentence: &&[Token]| sentence.len() == 4 && sentence[0].is_word("numbers");
        if self.options.numbers.is_none()
            && !self
                .sentences(lines.iter().map(Vec::as_slice))
                .iter()
                .any(is_range)
        {
            return None;
        }
        Some(self.equations(&lines, true).unwrap_or_else(|| {
            Err(Fault::new(
                span_of(&lines.concat()),
                message!("boards-no-equation"),
            ))
        }))
    }

    fn equations(
        &self,
        lines: &[Vec<Token>],
        any_word: bool,
    ) -> Option<Result<BoardReading, Fault>> {
        let is_shape = |token: &Token| matches!(&token.piece, Piece::Picture(picture) if picture.starts_with(|shape| ('■'..='☆').contains(&shape)));
        let has = |piece: Piece| lines.iter().flatten().any(|token| token.piece == piece);
        let boxes_are_pictures =
            lines.iter().flatten().any(is_shape) || has(Piece::Box) && has(Piece::Circle);
        let naming = Naming {
            any_word,
            ordinary_names: true,
            new_shapes: true,
            boxes_are_pictures,
        };
        let mut unknowns = Unknowns::default();
        let said = sentences::read(
            &self.sentences(lines.iter().map(Vec::as_slice)),
            &mut unknowns,
            naming,
        );
        let holds_equation = |sentence: &&[Token]| {
            sentence
                .iter()
                .any(|token| matches!(token.piece, Piece::Compare(_)))
        };
        if said.statements.is_empty()
            || unknowns.list.is_empty()
            || !any_word && said.unread.iter().any(holds_equation)
        {
            return None;
        }
        let has_role = |role| unknowns.list.iter().any(|unknown| unknown.role == role);
        let kind = if has_role(Role::Sign) {
            Kind::Signs
        } else if has_role(Role::Named) {
            Kind::Pictures
        } else {
            Kind::MissingNumber
        };
        if unknowns
            .list
            .iter()
            .filter(|unknown| unknown.role == Role::Sign)
            .count()
            > SIGN_GAPS
        {
            return Some(Err(Fault::limit(
                span_of(&lines.concat()),
                message!("boards-too-many-gaps", limit = SIGN_GAPS),
            )));
        }
        Some(self.finish(Shape::Equations(kind), unknowns, said, 0))
    }

    /// `drawing_start` is the byte at which the board's drawing starts.
    fn finish(
        &self,
        shape: Shape,
        unknowns: Unknowns,
        mut said: Said,
        drawing_start: usize,
    ) -> Result<BoardReading, Fault> {
        if is_about_digits(self.options) {
            let start = span_of(
                self.lines
                    .iter()
                    .find(|line| !line.is_empty())
                    .map_or(&[], Vec::as_slice),
            );
            return Err(Fault::new(start, message!("boards-rules-for-digits")));
        }
        let is_cross_math = shape.kind() == Kind::CrossMath;
        let mut puzzle = rules::puzzle(shape, unknowns, &said)?;
        if let Some(option) = said
            .unread
            .iter()
            .find(|sentence| span_of(sentence).start > self.own_length)
        {
            return Err(Fault::new(
                span_of(option),
                message!("boards-option-not-read"),
            ));
        }
        // A cross-math board shows all its own rules, so its title can say nothing about them.
        if let Some(first) = said.unread.first()
            && is_cross_math
            && first.len() <= TITLE_WORDS
            && span_of(first).end <= drawing_start
            && first
                .iter()
                .all(|token| matches!(token.piece, Piece::Word(_) | Piece::Mark(_)))
            && !sentences::is_weighty(first)
        {
            puzzle.title = Some(self.text[span_of(first)].to_owned());
            said.unread.remove(0);
        }
        puzzle.unread = said
            .unread
            .iter()
            .map(|sentence| self.text[span_of(sentence)].to_owned())
            .collect();
        let refusal = match said.unread.first() {
            Some(sentence) if !self.options.skip_unread => {
                let help = message!("boards-unread-help", setting = Setting::SkipUnread);
                Some(
                    self.blame(
                        Fault::new(span_of(sentence), message!("boards-unread"))
                            .help(Message::advice([message!("boards-forms"), help])),
                    ),
                )
            }
            _ => None,
        };
        let is_waived_if_unique = !said
            .unread
            .iter()
            .any(|sentence| sentences::could_matter(sentence));
        Ok(BoardReading {
            puzzle,
            refusal,
            is_waived_if_unique,
        })
    }
}

/// Why a table is not the shape that the words round it name.
fn misshapen(table: &CellTable, named: Kind) -> Option<Fault> {
    if table.is_ruled || table.cells().any(|cell| cell.content.is_sign()) {
        return None;
    }
    let lengths = Message::list(Joint::And, table.rows.iter().take(BOARD_ROWS).map(Vec::len));
    let message = match named {
        Kind::Wall => message!("boards-wall-misshapen", lengths = lengths),
        Kind::MagicSquare => message!("boards-square-misshapen", lengths = lengths),
        Kind::MagicTriangle => message!("boards-triangle-misshapen", lengths = lengths),
        _ => return None,
    };
    Some(Fault::new(table.span(), message).help(message!("boards-mark-blanks")))
}
