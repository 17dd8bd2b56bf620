//! What is to be printed, before any puzzle is solved: sections of prose and puzzles.

mod fence;
mod markdown;
mod own_words;

use std::ops::Range;

use sumsmith_model::{Budget, Error, Message, Puzzle, message};
use sumsmith_read::{ReadOptions, batch};
use sumsmith_solve::many;

pub(crate) use own_words::OwnWords;

/// A handout or a book: Markdown with each puzzle in a fence marked `puzzle`. A plain list of
/// puzzles is a document of one section with no prose.
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(crate) outline: Outline,
    pub(crate) problems: Vec<Problem>,
    /// What was left out of the text, or settled for in making its puzzles.
    notes: Vec<Message>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) sections: Vec<Section>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Section {
    /// What stands before the first heading has none.
    pub(crate) heading: Option<String>,
    /// How many headings it stands beneath.
    pub(crate) depth: u8,
    /// The author's instructions, which stand in place of Sumsmith's.
    pub(crate) instructions: Option<String>,
    pub(crate) parts: Vec<SectionPart>,
}

#[derive(Clone, Debug)]
pub(crate) enum SectionPart {
    Prose(Paragraph),
    /// Puzzles that follow one another, by their indices in the document.
    Puzzles(Range<usize>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph {
    pub(crate) spans: Vec<Span>,
    /// How many lists and quotations it is inside.
    pub(crate) depth: u8,
    /// The bullet or the number of a list's item.
    pub(crate) marker: Option<String>,
    /// Whether it follows the one before as a new line does, with no space between.
    pub(crate) is_close: bool,
}

/// Text in one style.
#[derive(Clone, Debug, Default)]
pub(crate) struct Span {
    pub(crate) text: String,
    pub(crate) is_bold: bool,
    pub(crate) is_italic: bool,
}

/// A puzzle, with the sentences in which its author set it.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) puzzle: Puzzle,
    pub(crate) own_words: Option<OwnWords>,
}

impl From<Puzzle> for Problem {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            own_words: None,
        }
    }
}

impl Problem {
    /// All its text that a user chose.
    pub(crate) fn texts(&self) -> Vec<String> {
        let mut texts = self.puzzle.names();
        texts.extend(self.puzzle.title.clone());
        if let Some(words) = &self.own_words {
            texts.extend(words.before.iter().chain(&words.after).cloned());
        }
        texts
    }
}

impl Paragraph {
    pub(crate) fn plain(text: String) -> Self {
        Self {
            spans: vec![Span {
                text,
                ..Span::default()
            }],
            ..Self::default()
        }
    }
}

impl Section {
    /// The indices of all its puzzles.
    pub(crate) fn puzzles(&self) -> Range<usize> {
        let start = self.runs().next().map_or(0, |run| run.start);
        start..self.runs().last().map_or(0, |run| run.end)
    }

    /// Its runs of puzzles with no prose between them.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts.iter().filter_map(|part| match part {
            SectionPart::Puzzles(run) => Some(run.clone()),
            SectionPart::Prose(_) => None,
        })
    }
}

impl Outline {
    /// All its text that a user chose.
    pub(crate) fn texts(&self) -> Vec<String> {
        let mut texts: Vec<String> = self.title.iter().chain(&self.author).cloned().collect();
        for section in &self.sections {
            texts.extend(section.heading.iter().chain(&section.instructions).cloned());
            for part in &section.parts {
                if let SectionPart::Prose(paragraph) = part {
                    texts.extend(paragraph.spans.iter().map(|span| span.text.clone()));
                }
            }
        }
        texts
    }
}

impl Document {
    /// A plain list of puzzles.
    pub fn of(puzzles: Vec<Puzzle>) -> Self {
        let section = Section {
            parts: vec![SectionPart::Puzzles(0..puzzles.len())],
            ..Section::default()
        };
        Self {
            outline: Outline {
                sections: vec![section],
                ..Outline::default()
            },
            problems: puzzles.into_iter().map(Problem::from).collect(),
            notes: Vec::new(),
        }
    }

    /// Reads puzzles with nothing between them.
    pub fn read_list(text: &str, options: &ReadOptions) -> Result<Self, Error> {
        Ok(Self::of(read_puzzles(text, options)?))
    }

    /// Whether a text is Markdown with a fence marked `puzzle`.
    pub fn is_document(text: &str) -> bool {
        text.split(['\n', '\r']).any(|line| {
            let line = line.trim_start_matches(['\u{feff}', '>', ' ', '\t']);
            let info = line.trim_start_matches(['`', '~']);
            line.len() - info.len() >= 3 && markdown::is_marked(info, markdown::PUZZLE)
        })
    }

    /// Reads Markdown. A fence that holds the arguments of `new` has its puzzles made, within the budget.
    pub fn read(text: &str, options: &ReadOptions, budget: &Budget) -> Result<Self, Error> {
        markdown::read(text, options, budget)
    }

    /// Its puzzles, in order.
    pub fn puzzles(&self) -> impl ExactSizeIterator<Item = &Puzzle> + Clone {
        self.problems.iter().map(|problem| &problem.puzzle)
    }

    /// What its author should know: what was left out, and what had to be assumed of each puzzle.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks = self.notes.clone();
        for (number, puzzle) in (1usize..).zip(self.puzzles()) {
            for remark in puzzle.remarks() {
                remarks.push(message!(
                    "model-about-puzzle",
                    number = number,
                    remark = remark
                ));
            }
        }
        remarks
    }
}

/// The lines of a block are one puzzle if they are fair together and not apart, as a system is.
fn read_puzzles(text: &str, options: &ReadOptions) -> Result<Vec<Puzzle>, Error> {
    let apart = many::read_all(text, options)?;
    let blocks = batch::blocks(text);
    if blocks.len() == 1 || apart.len() <= blocks.len() {
        return Ok(apart);
    }
    let by_block: Result<Vec<Vec<Puzzle>>, Error> = blocks
        .into_iter()
        .map(|block| many::read_all(&block.text?, options))
        .collect();
    // A block may mean nothing by itself, as a board's bank does.
    Ok(by_block.map_or(apart, |puzzles| puzzles.concat()))
}
