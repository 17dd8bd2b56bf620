//! Short cuts for the texts that batches hold by the million: plain additions and plain grids.

use sumsmith_model::limits::{CONSTRAINTS, WORD_SYMBOLS};
use sumsmith_model::{
    Alphametic, Constraint, Expr, Grid, GridRules, GridSum, LetterRules, Op, Operator, Symbol,
    Unknown, Word,
};

/// `None` unless the text is sums of ASCII words, parted by `;`, which the full reader takes the same way.
pub(super) fn addition(text: &str, rules: LetterRules) -> Option<Alphametic> {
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
                unknowns.push(Unknown::letter(char::from(letter)));
            }
            *symbol = Symbol::Unknown(*index);
        }
        Some(Expr::Word(word))
    };
    let mut equation = |text: &str| {
        let (left, total) = text.split_once('=')?;
        let mut addends = left.as_bytes().split(|&byte| byte == b'+');
        let (first, mut rest) = (
            word(addends.next()?)?,
            Vec::with_capacity(left.len() / 5 + 1),
        );
        for addend in addends {
            rest.push((Op::Add, word(addend)?));
        }
        Some(Constraint::equal(
            Expr::chain(first, rest),
            word(total.as_bytes())?,
        ))
    };
    let statements: Vec<_> = text.split(';').map(&mut equation).collect::<Option<_>>()?;
    (statements.len() <= CONSTRAINTS).then(|| Alphametic {
        rules,
        unknowns,
        statements,
        ..Alphametic::default()
    })
}

/// `None` unless the text is a 3×3 grid in the exact format, with no givens.
pub(super) fn grid(text: &str, rules: GridRules) -> Option<Grid> {
    let op = |sign: u8| {
        Operator::ALL
            .into_iter()
            .find(|op| op.sign() == char::from(sign))
    };
    let total = |typed: &str| {
        typed
            .parse()
            .ok()
            .filter(|_| typed.len() < 10 && !typed.starts_with('+'))
    };
    let mut lines = text.strip_suffix('\n').unwrap_or(text).split('\n');
    let (mut sums, mut down) = (Vec::with_capacity(6), [[Operator::Add; 3]; 2]);
    for row in 0..3 {
        let (cells, typed) = lines.next()?.split_at_checked(6)?;
        let &[b'.', first, b'.', second, b'.', b'='] = cells.as_bytes() else {
            return None;
        };
        sums.push(GridSum {
            ops: vec![op(first)?, op(second)?],
            total: total(typed)?,
        });
        if let Some(ops) = down.get_mut(row) {
            let &[a, b'#', b, b'#', c] = lines.next()?.as_bytes() else {
                return None;
            };
            *ops = [op(a)?, op(b)?, op(c)?];
        }
    }
    let mut totals = lines.next()?.split('#');
    for (&first, &second) in down[0].iter().zip(&down[1]) {
        sums.push(GridSum {
            ops: vec![first, second],
            total: total(totals.next()?)?,
        });
    }
    totals.next().or(lines.next()).is_none().then(|| Grid {
        size: 3,
        givens: vec![None; 9],
        sums,
        rules,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{ReadOptions, Source, alphametic, glyph::scan, read_grid};
    use sumsmith_model::Family;

    proptest! {
        #![proptest_config(sumsmith_testing::seeded(500))]

        #[test]
        fn a_plain_grid_reads_as_the_full_reader_does(grid in sumsmith_testing::grid()) {
            let text = sumsmith_model::Grid { givens: vec![None; 9], rules: Default::default(), ..grid }.to_string();
            let full = read_grid(&Source::plain(&text), &scan(&text), &ReadOptions::default()).unwrap();
            prop_assert_eq!(super::grid(&text, Default::default()).map(Family::Grid), Some(full.family));
        }

        #[test]
        fn the_short_cut_reads_as_the_full_reader_does(text in "( ?[abxAX]{1,3} ?\\+){0,3} ?(and|is|[abxAX]{1,3}) ?= ?[abcX]{1,4}(; a \\+ b ?= ?[abcX]{1,2})?") {
            if let Some(short) = super::addition(&text, Default::default()) {
                let full = alphametic::read(&Source::plain(&text), &scan(&text), &ReadOptions::default()).unwrap();
                prop_assert_eq!(full, short.into());
            }
        }
    }
}
