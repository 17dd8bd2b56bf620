//! A sheet's parts in their order. Each chapter starts a page.

use std::ops::Range;

use sumsmith_model::{Message, message};

use super::Script;
use super::rules::SharedRules;
use crate::direction::prose;
use crate::document::{Paragraph, Section, SectionPart};
use crate::options::Contents;
use crate::version::Version;

pub(crate) struct Chapter<'a> {
    /// The prose before a book's first heading has none.
    pub(crate) title: Option<String>,
    /// The sheet's title with the letter of its version, for the head or the foot of a page.
    pub(crate) running_title: String,
    /// Whether its pages are numbered afresh, as those of a sheet that is handed out by itself are.
    pub(crate) starts_count: bool,
    /// Whether it is short lines of small type, which a wide page sets in two columns.
    pub(crate) is_in_columns: bool,
    pub(crate) elements: Vec<Element<'a>>,
}

pub(crate) enum Element<'a> {
    /// A chapter's own title has level 1, so these start at 2.
    Heading {
        level: u8,
        text: String,
    },
    Fields(Vec<Field>),
    Prose(Paragraph),
    /// A paragraph of rules, which stays with the puzzles after it.
    Instructions(String),
    Cards(Cards<'a>),
}

/// A run of cards. They are worded one at a time, by [`Script::card`], since all at once could fill the memory.
pub(crate) struct Cards<'a> {
    pub(crate) kind: CardKind,
    pub(crate) version: &'a Version,
    pub(crate) indices: Range<usize>,
}

#[derive(Clone)]
pub(crate) enum CardKind {
    Puzzle(SharedRules),
    Hint,
    Answer,
    Worked,
}

/// A line to write on, at the head of a sheet.
pub(crate) struct Field {
    pub(crate) label: String,
    pub(crate) after: String,
    /// Its part of the page's width.
    pub(crate) share: f32,
}

impl<'a> Script<'a> {
    /// Every version's puzzles, and then every key, so that the sheets can be handed out as they come.
    pub(crate) fn chapters(&self, contents: Contents) -> Vec<Chapter<'a>> {
        let versions = &self.sheet.versions;
        let mut chapters = Vec::new();
        if contents != Contents::Answers {
            for version in versions {
                chapters.extend(self.puzzle_chapters(version));
                if self.options.hints {
                    chapters.push(self.chapter_of(
                        CardKind::Hint,
                        message!("print-hints"),
                        version,
                    ));
                }
            }
        }
        if contents != Contents::Puzzles {
            for version in versions {
                let mut key = self.chapter_of(CardKind::Answer, message!("print-answers"), version);
                key.starts_count = versions.len() > 1;
                chapters.push(key);
                if self.options.worked {
                    chapters.push(self.chapter_of(
                        CardKind::Worked,
                        message!("print-worked-solutions"),
                        version,
                    ));
                }
            }
        }
        chapters
    }

    fn running_title(&self, version: &Version) -> String {
        let title = prose(&self.title);
        match version.letter {
            Some(letter) => format!(
                "{title} · {}",
                self.say(&message!("print-version", letter = letter))
            ),
            None => title,
        }
    }

    fn empty_chapter(&self, title: Option<String>, version: &Version) -> Chapter<'a> {
        Chapter {
            title,
            running_title: self.running_title(version),
            starts_count: false,
            is_in_columns: false,
            elements: Vec::new(),
        }
    }

    fn puzzle_chapters(&self, version: &'a Version) -> Vec<Chapter<'a>> {
        let sections = &self.sheet.outline.sections;
        if !self.options.book {
            let mut chapter = self.empty_chapter(Some(self.running_title(version)), version);
            chapter.starts_count = true;
            chapter.elements = self.head_of_handout(version);
            for section in sections {
                chapter.elements.extend(heading_of(section, 2));
                chapter
                    .elements
                    .extend(self.section_elements(section, version));
            }
            return vec![chapter];
        }
        let mut chapters: Vec<Chapter> = Vec::new();
        for section in sections {
            match chapters.last_mut() {
                Some(chapter) if section.depth > 0 => {
                    chapter.elements.extend(heading_of(section, 1));
                    chapter
                        .elements
                        .extend(self.section_elements(section, version));
                }
                _ => {
                    let mut title = section.heading.as_deref().map(prose);
                    if title.is_none() && !section.puzzles().is_empty() {
                        title = Some(self.say(&message!("print-puzzles")));
                    }
                    let mut chapter = self.empty_chapter(title, version);
                    chapter.elements = self.section_elements(section, version);
                    chapters.push(chapter);
                }
            }
        }
        chapters.retain(|chapter| chapter.title.is_some() || !chapter.elements.is_empty());
        chapters
    }

    /// The author, and the lines for a name, the date and the score.
    fn head_of_handout(&self, version: &Version) -> Vec<Element<'a>> {
        let mut elements = Vec::new();
        if let Some(author) = self.author() {
            let mut byline = Paragraph::plain(author.to_owned());
            byline.spans[0].is_italic = true;
            elements.push(Element::Prose(byline));
        }
        let field = |label: Message, after: String, share| Field {
            label: self.say(&label),
            after,
            share,
        };
        let score = version
            .points()
            .map(|total| field(message!("print-score"), format!("/ {total}"), 0.28));
        let (name_share, date_share) = if score.is_some() {
            (0.46, 0.26)
        } else {
            (0.66, 0.34)
        };
        let mut fields = Vec::new();
        if !self.options.no_name {
            fields.push(field(message!("print-name"), String::new(), name_share));
            fields.push(field(message!("print-date"), String::new(), date_share));
        }
        fields.extend(score);
        if !fields.is_empty() {
            elements.push(Element::Fields(fields));
        }
        elements
    }

    /// A section's prose and puzzles, with its instructions once, above the first puzzle.
    fn section_elements(&self, section: &Section, version: &'a Version) -> Vec<Element<'a>> {
        let rules = SharedRules::of(&version.items[section.puzzles()]);
        let mut instructions: Vec<String> = match &section.instructions {
            Some(own) if own.is_empty() => Vec::new(),
            Some(own) => vec![prose(own)],
            None => rules
                .paragraphs()
                .iter()
                .map(|paragraph| self.say(paragraph))
                .collect(),
        };
        let mut elements = Vec::new();
        for part in &section.parts {
            match part {
                SectionPart::Prose(paragraph) => elements.push(Element::Prose(paragraph.clone())),
                SectionPart::Puzzles(indices) => {
                    elements.extend(instructions.drain(..).map(Element::Instructions));
                    let kind = CardKind::Puzzle(rules.clone());
                    elements.push(Element::Cards(Cards {
                        kind,
                        version,
                        indices: indices.clone(),
                    }));
                }
            }
        }
        elements
    }

    /// The hints, the answers or the worked solutions, under the headings of the puzzles' sections.
    fn chapter_of(&self, kind: CardKind, name: Message, version: &'a Version) -> Chapter<'a> {
        let title = if self.options.book {
            name
        } else {
            message!(
                "print-part-of-sheet",
                part = name,
                title = self.running_title(version)
            )
        };
        let mut chapter = self.empty_chapter(Some(self.say(&title)), version);
        chapter.is_in_columns = !matches!(kind, CardKind::Answer);
        let sections = &self.sheet.outline.sections;
        for (index, section) in sections.iter().enumerate() {
            let beneath = sections[index + 1..]
                .iter()
                .take_while(|other| other.depth > section.depth);
            if std::iter::once(section)
                .chain(beneath)
                .all(|section| section.puzzles().is_empty())
            {
                continue;
            }
            chapter.elements.extend(heading_of(section, 2));
            chapter.elements.push(Element::Cards(Cards {
                kind: kind.clone(),
                version,
                indices: section.puzzles(),
            }));
        }
        chapter
    }
}

/// A section's heading, where the outermost ones have this level.
fn heading_of<'a>(section: &Section, top_level: u8) -> Option<Element<'a>> {
    Some(Element::Heading {
        level: top_level + section.depth,
        text: prose(section.heading.as_deref()?),
    })
}
