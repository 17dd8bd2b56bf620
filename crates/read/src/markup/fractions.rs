//! Fractions drawn over three lines, put on one.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::placed::{Placed, fraction, lines};

const MOST_BARS: usize = 100;
const TAB_STOP: usize = 8;

pub(super) fn unstack(chars: &[Placed]) -> Vec<Placed> {
    let lines = lines(chars);
    let mut plain = Vec::with_capacity(chars.len());
    let mut rest = &lines[..];
    while let Some(first) = rest.first() {
        if let [above, middle, below, after @ ..] = rest
            && let Some(line) = joined(above, middle, below)
        {
            plain.extend(line);
            rest = after;
        } else {
            plain.extend(*first);
            rest = &rest[1..];
        }
    }
    plain
}

/// A line, with the column in which each character starts.
struct MeasuredLine<'a> {
    chars: &'a [Placed],
    columns: Vec<usize>,
}

impl<'a> MeasuredLine<'a> {
    fn new(chars: &'a [Placed]) -> Self {
        let mut columns = Vec::with_capacity(chars.len());
        let mut column = 0;
        for placed in chars {
            columns.push(column);
            column = match placed.character {
                '\t' => (column / TAB_STOP + 1) * TAB_STOP,
                character => column + character.width().unwrap_or(0),
            };
        }
        Self { chars, columns }
    }

    /// The indices of each run of characters that are wanted.
    fn runs(&self, wanted: impl Fn(&Placed) -> bool) -> Vec<Range<usize>> {
        let mut runs = Vec::new();
        let mut start = 0;
        for run in self
            .chars
            .chunk_by(|left, right| wanted(left) == wanted(right))
        {
            if wanted(&run[0]) {
                runs.push(start..start + run.len());
            }
            start += run.len();
        }
        runs
    }

    fn columns_of(&self, run: &Range<usize>) -> Range<usize> {
        self.columns[run.start]..self.columns[run.end - 1] + 1
    }

    fn shows_in(&self, column: usize) -> bool {
        let index = self.columns.partition_point(|&start| start < column);
        self.columns.get(index) == Some(&column) && !self.chars[index].is_white()
    }

    /// What stands at each bar, by the bars' columns. `None` if a bar has nothing, or a word no bar.
    fn parts(&self, bars: &[Range<usize>]) -> Option<Vec<&'a [Placed]>> {
        let mut parts: Vec<Option<Range<usize>>> = vec![None; bars.len()];
        for word in self.runs(|placed| !placed.is_white()) {
            let own = self.columns_of(&word);
            let bar = bars
                .iter()
                .position(|bar| own.start < bar.end && bar.start < own.end)?;
            parts[bar].get_or_insert(word.clone()).end = word.end;
        }
        parts
            .into_iter()
            .map(|part| Some(&self.chars[part?]))
            .collect()
    }
}

/// The middle line with its bars as fractions, if it is an equation and all that is above and below stands at a bar.
fn joined(above: &[Placed], middle: &[Placed], below: &[Placed]) -> Option<Vec<Placed>> {
    if !middle.iter().any(Placed::is_comparison)
        || above.iter().chain(below).any(Placed::is_comparison)
    {
        return None;
    }
    let [above, across, below] = [above, middle, below].map(MeasuredLine::new);
    let mut bars = across.runs(|placed| placed.is_any("-─—–―_━"));
    // One stroke is a minus, unless it is apart and something stands right above it and below.
    bars.retain(|bar| {
        let is_apart = middle[..bar.start].last().is_none_or(Placed::is_white)
            && middle.get(bar.end).is_none_or(Placed::is_white);
        let column = across.columns[bar.start];
        bar.len() > 1 || is_apart && above.shows_in(column) && below.shows_in(column)
    });
    if !(1..=MOST_BARS).contains(&bars.len()) {
        return None;
    }
    let bar_columns: Vec<Range<usize>> = bars.iter().map(|bar| across.columns_of(bar)).collect();
    let tops = above.parts(&bar_columns)?;
    let bottoms = below.parts(&bar_columns)?;
    // In a grid, signs stand above and below a minus.
    let is_number = |part: &&[Placed]| {
        part.iter()
            .any(|placed| !placed.is_white() && !placed.is_any("+-−_─x×*/÷:|"))
    };
    if !tops.iter().chain(&bottoms).all(is_number) {
        return None;
    }
    let mut line = Vec::new();
    let mut done = 0;
    for (index, bar) in bars.iter().enumerate() {
        line.extend(&middle[done..bar.start]);
        line.extend(fraction(tops[index], bottoms[index], middle[bar.start]));
        done = bar.end;
    }
    line.extend(&middle[done..]);
    Some(line)
}
