//! What the rest of the program asks of a puzzle, whichever its family.

use std::borrow::Cow;

use super::{
    Alphametic, Digits, Expr, Family, Goal, Grid, KeyOrder, NoValue, Puzzle, SetsFigure, Word, Working,
    digit_char,
};
use crate::error::Naming;

impl Puzzle {
    /// `"alphametic"` or `"grid"`.
    pub fn kind(&self) -> &'static str {
        match self.family {
            Family::Alphametic(_) => "alphametic",
            Family::Grid(_) => "grid",
        }
    }

    /// What had to be assumed in reading the text, such as lost indentation.
    pub fn notes(&self) -> &[String] {
        self.notes.plain()
    }

    /// The parts of the text that were not understood, and so have no bearing on the answer.
    pub fn unread(&self) -> &[String] {
        &self.unread
    }

    /// The notes, then a line for each part that was not read: all that is told beside an answer.
    pub(crate) fn remarks(&self, naming: Naming) -> Vec<String> {
        let mut remarks = self.notes.worded(naming);
        remarks.extend(self.unread.iter().map(|text| format!("not read: “{text}”")));
        remarks
    }

    /// The names of the unknowns: letters as first typed, blanks as `□1`, `□2`…, cells as `r1c1`…
    pub fn unknowns(&self) -> Vec<String> {
        match &self.family {
            Family::Alphametic(puzzle) => puzzle.unknowns.iter().map(|u| u.name.clone()).collect(),
            Family::Grid(grid) => (0..grid.cells()).map(|cell| grid.cell_name(cell)).collect(),
        }
    }

    pub(crate) fn alphametic(&self) -> Option<&Alphametic> {
        match &self.family {
            Family::Alphametic(puzzle) => Some(puzzle),
            Family::Grid(_) => None,
        }
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.family {
            Family::Alphametic(_) => None,
            Family::Grid(grid) => Some(grid),
        }
    }

    /// The base that its numbers are written in.
    pub(crate) fn base(&self) -> u8 {
        self.alphametic().map_or(10, Alphametic::base)
    }

    /// An unknown's value as it is written on the board.
    pub(crate) fn numeral(&self, value: u8) -> String {
        match self.family {
            Family::Alphametic(_) => digit_char(value).into(),
            Family::Grid(_) => value.to_string(),
        }
    }

    /// For each unknown, the values that the rules allow, before leading zeros and givens are counted.
    pub(crate) fn allowed(&self) -> Vec<Digits> {
        match &self.family {
            Family::Alphametic(puzzle) => puzzle.allowed(),
            Family::Grid(grid) => vec![grid.numbers(); grid.cells()],
        }
    }

    /// For each unknown, its value if that is given.
    pub(crate) fn givens(&self) -> Vec<Option<u8>> {
        match &self.family {
            Family::Alphametic(puzzle) => {
                let mut givens = vec![None; puzzle.unknowns.len()];
                puzzle.givens().for_each(|(unknown, digit)| givens[unknown] = Some(digit));
                givens
            }
            Family::Grid(grid) => grid.givens.clone(),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn without_givens(&self) -> Self {
        let mut bare = self.clone();
        match &mut bare.family {
            Family::Alphametic(puzzle) => puzzle.statements.retain(|it| it.given().is_none()),
            Family::Grid(grid) => grid.givens.fill(None),
        }
        bare
    }

    pub(crate) fn must_differ(&self, a: usize, b: usize) -> bool {
        self.alphametic().map_or(a != b, |puzzle| puzzle.must_differ(a, b))
    }

    /// For each unknown, a word that it starts, if that keeps it from 0.
    pub(crate) fn leads(&self) -> Vec<Option<&Word>> {
        let mut leads = vec![None; self.allowed().len()];
        if let Some(puzzle) = self.alphametic() {
            puzzle.each_leading_word(&mut |word| {
                if let Some(first) = word[0].unknown() {
                    leads[first].get_or_insert(word);
                }
            });
        }
        leads
    }

    /// Whether these values, one for each unknown, solve it. The goal is not weighed.
    pub(crate) fn is_solved_by(&self, values: &[u8]) -> Result<bool, NoValue> {
        match &self.family {
            Family::Alphametic(puzzle) => puzzle.is_solved_by(values),
            Family::Grid(grid) => {
                let holds =
                    |sum| grid.sum_holds(sum, &grid.cells_of(sum).map(|at| values[at]).collect::<Vec<_>>());
                let fits = grid.domains().iter().zip(values).all(|(domain, &value)| domain.has(value));
                Ok(fits
                    && values.iter().copied().collect::<Digits>() == grid.numbers()
                    && (0..grid.sums.len()).all(holds))
            }
        }
    }

    pub(crate) fn goal(&self) -> Option<&Goal> {
        self.alphametic()?.goal.as_ref()
    }

    /// The expression whose value is asked for.
    pub(crate) fn question(&self) -> Option<&Expr> {
        self.alphametic()?.question.as_ref()
    }

    /// The order of the key that its heading names.
    pub(crate) fn key_order(&self) -> Option<KeyOrder> {
        self.alphametic()?.key
    }

    /// The working that is drawn as its board, if it has one.
    pub(crate) fn working(&self) -> Option<Cow<'_, Working>> {
        self.alphametic()?.layout().0
    }

    /// `1062 spells MONY`, if it has an answer phrase.
    pub(crate) fn phrase_spelt(&self, values: &[u8]) -> Option<String> {
        let puzzle = self.alphametic()?;
        puzzle.decoded(values).map(|words| format!("{} spells {words}", puzzle.phrase_text()))
    }

    pub(crate) fn sets_figure(&self) -> Option<SetsFigure> {
        self.grid().map(Grid::sets_figure)
    }
}
