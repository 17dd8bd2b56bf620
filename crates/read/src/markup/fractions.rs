//! Fractions drawn over three lines, put on one.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::placed::{Placed, fraction, lines};

pub(super) fn unstack(chars: Vec<Placed>) -> Vec<Placed> {
    let (lines, mut plain, mut at) = (lines(&chars), Vec::with_capacity(chars.len()), 0);
    while at < lines.len() {
        match lines
            .get(at..at + 3)
            .and_then(|run| joined(run[0], run[1], run[2]))
        {
            Some(line) => {
                plain.extend(line);
                at += 3;
            }
            None => {
                plain.extend(lines[at]);
                at += 1;
            }
        }
    }
    plain
}

/// The column in which each character starts.
fn columns(line: &[Placed]) -> Vec<usize> {
    let advance = |column: &mut usize, it: &Placed| {
        let next = if it.c == '\t' {
            (*column / 8 + 1) * 8
        } else {
            *column + it.c.width().unwrap_or(0)
        };
        Some(std::mem::replace(column, next))
    };
    line.iter().scan(0, advance).collect()
}

/// The runs of characters that are wanted.
fn runs(line: &[Placed], wanted: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let all = line.chunk_by(|a, b| wanted(a.c) == wanted(b.c)).map(|run| {
        end += run.len();
        end - run.len()..end
    });
    all.filter(|run| wanted(line[run.start].c)).collect()
}

/// The middle line with its bars as fractions, if it is an equation and all that is above and below stands at a bar.
fn joined(above: &[Placed], middle: &[Placed], below: &[Placed]) -> Option<Vec<Placed>> {
    const MOST_BARS: usize = 100;
    let is_sign = |it: &Placed| "=<>≤≥≠".contains(it.c);
    if !middle.iter().any(is_sign) || above.iter().chain(below).any(is_sign) {
        return None;
    }
    let (across, mut bars) = (columns(middle), runs(middle, |c| "-─—–―_━".contains(c)));
    let width = |bar: &Range<usize>| across[bar.start]..across[bar.end - 1] + 1;
    let (tops, bottoms) = (columns(above), columns(below));
    let covers = |line: &[Placed], columns: &[usize], bar: &Range<usize>| {
        let at = columns.partition_point(|&column| column < across[bar.start]);
        columns.get(at) == Some(&across[bar.start]) && !line[at].c.is_whitespace()
    };
    // One stroke is a minus, unless something stands right above it and below.
    let is_apart = |bar: &Range<usize>| {
        [bar.start.wrapping_sub(1), bar.end]
            .iter()
            .all(|&at| middle.get(at).is_none_or(|it| it.c.is_whitespace()))
    };
    bars.retain(|bar| {
        bar.len() > 1 || is_apart(bar) && covers(above, &tops, bar) && covers(below, &bottoms, bar)
    });
    let parts = |line: &[Placed], columns: &[usize]| {
        let mut parts: Vec<Option<Range<usize>>> = vec![None; bars.len()];
        for word in runs(line, |c| !c.is_whitespace()) {
            let overlaps = |bar: &Range<usize>| {
                columns[word.start] < width(bar).end && width(bar).start <= columns[word.end - 1]
            };
            parts[bars.iter().position(overlaps)?]
                .get_or_insert(word.clone())
                .end = word.end;
        }
        parts.into_iter().collect::<Option<Vec<_>>>()
    };
    if !(1..=MOST_BARS).contains(&bars.len()) {
        return None;
    }
    let (tops, bottoms) = (parts(above, &tops)?, parts(below, &bottoms)?);
    let (mut line, mut done) = (Vec::new(), 0);
    for ((bar, top), bottom) in bars.into_iter().zip(tops).zip(bottoms) {
        // In a grid, signs stand above and below a minus.
        let is_number = |part: &[Placed]| {
            part.iter()
                .any(|it| !it.c.is_whitespace() && !"+-−_─x×*/÷:|".contains(it.c))
        };
        if !is_number(&above[top.clone()]) || !is_number(&below[bottom.clone()]) {
            return None;
        }
        line.extend(&middle[done..bar.start]);
        line.extend(fraction(&above[top], &below[bottom], middle[bar.start]));
        done = bar.end;
    }
    line.extend(&middle[done..]);
    Some(line)
}
