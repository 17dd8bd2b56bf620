//! A short cut for the commonest text by far, `word + word = word`, which batches hold by the million.

use crate::puzzle::limits::WORD_SYMBOLS;
use crate::puzzle::{Alphametic, Constraint, Expr, LetterRules, Op, Symbol, Unknown, Word};

/// `None` unless the text is ASCII words added up to one, which the full reader takes the same way.
pub(super) fn addition(text: &str, rules: LetterRules) -> Option<Alphametic> {
    let (left, total) = text.split_once('=')?;
    // Among capitals, a small x may be a sign; on several lines, this may be a sum in columns.
    if text.trim_ascii().contains(['\n', '\r', '\x0c'])
        || text.contains('x') && text.bytes().any(|byte| byte.is_ascii_uppercase())
    {
        return None;
    }
    let (mut unknowns, mut indices) = (Vec::with_capacity(16), [u16::MAX; 32]);
    let mut word = |typed: &[u8]| {
        let typed = Some(typed.trim_ascii()).filter(|typed| {
            (1..=WORD_SYMBOLS).contains(&typed.len()) && typed.iter().all(u8::is_ascii_alphabetic)
        })?;
        let mut word = Word(smallvec::smallvec![Symbol::Digit(0); typed.len()]);
        for (symbol, &letter) in word.0.iter_mut().zip(typed) {
            let index = &mut indices[usize::from(letter & 31)];
            if *index == u16::MAX {
                *index = unknowns.len() as u16;
                unknowns.push(Unknown { name: char::from(letter).into(), blank: false });
            }
            *symbol = Symbol::Unknown(*index);
        }
        Some(Expr::Word(word))
    };
    let mut addends = left.as_bytes().split(|&byte| byte == b'+');
    let (first, mut rest) = (word(addends.next()?)?, Vec::with_capacity(left.len() / 5 + 1));
    for addend in addends {
        rest.push((Op::Add, word(addend)?));
    }
    let equation = Constraint::equal(Expr::chain(first, rest), word(total.as_bytes())?);
    Some(Alphametic { rules, unknowns, statements: vec![equation], ..Alphametic::default() })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{ReadOptions, glyph::scan, read_alphametic};
    use crate::puzzle::Family;

    proptest! {
        #![proptest_config(crate::solve::tests::seeded(500))]

        #[test]
        fn the_short_cut_reads_as_the_full_reader_does(text in "( ?[abxAX]{1,3} ?\\+){0,3} ?(and|is|[abxAX]{1,3}) ?= ?[abcX]{1,4}") {
            if let Some(short) = super::addition(&text, Default::default()) {
                let full = read_alphametic(&text, &scan(&text), &ReadOptions::default()).unwrap();
                prop_assert_eq!((full.family, full.notes), (Family::Alphametic(short), Vec::new()));
            }
        }
    }
}
