//! The 24 game, in which four numbers may be put in any order and in any brackets. It is refused by
//! name, since its numbers side by side would read as one.

use sumsmith_model::{Comparison, Error, Fault, message};

use super::token::{Piece, Token, span_of};

const TARGET: &str = "24";
const CARDS: usize = 4;
const WORDS_BEFORE: &str = "make|makes|get|obtain|reach|form";
const WORDS_AFTER: &str = "game|puzzle|点";

/// A quick test that every text of the game passes.
pub(super) fn may_be(text: &str) -> bool {
    text.contains(TARGET)
}

/// `lines` are the tokens of the text.
pub(super) fn refusal(text: &str, lines: &[Vec<Token>]) -> Option<Error> {
    let numbers = lines.iter().flatten().filter(|token| is_number(token));
    if numbers.count() != CARDS + 1 || !may_be(text) {
        return None;
    }
    let tokens = lines.concat();
    if !is_bare(&tokens) && !is_in_words(&tokens) {
        return None;
    }
    let fault = Fault::new(span_of(&tokens), message!("boards-twenty-four"));
    Some(fault.help(message!("boards-twenty-four-help")).within(text))
}

fn is_target(token: &Token) -> bool {
    matches!(&token.piece, Piece::Number(figures) if figures.is_written(TARGET))
}

fn is_number(token: &Token) -> bool {
    matches!(token.piece, Piece::Number(_))
}

/// `4 7 8 8 = 24`
fn is_bare(tokens: &[Token]) -> bool {
    let [cards @ .., equals, target] = tokens else {
        return false;
    };
    equals.piece == Piece::Compare(Comparison::Equal)
        && is_target(target)
        && cards
            .iter()
            .all(|card| is_number(card) || card.is_mark(","))
}

/// "Use 4, 7, 8 and 8 to make 24", with no equation or board.
fn is_in_words(tokens: &[Token]) -> bool {
    let is_drawn =
        |token: &Token| matches!(token.piece, Piece::Compare(_) | Piece::Blank | Piece::Box);
    let names_the_game = |pair: &[Token]| {
        pair[0].is_word(WORDS_BEFORE) && is_target(&pair[1])
            || is_target(&pair[0]) && pair[1].is_word(WORDS_AFTER)
    };
    // A question mark at the very end is no blank.
    let body = &tokens[..tokens.len().saturating_sub(1)];
    !body.iter().any(is_drawn) && tokens.windows(2).any(names_the_game)
}
