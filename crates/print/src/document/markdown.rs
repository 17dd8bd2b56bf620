//! Markdown as a document's sections.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use sumsmith_model::limits::{SHEET_BYTES, SHEET_PUZZLES};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Budget, Error, message};
use sumsmith_read::ReadOptions;
use sumsmith_solve::many;

use super::{Document, Paragraph, Section, SectionPart, Span, fence};
use crate::direction::{is_mark, is_unprintable, one_line};

pub(super) const PUZZLE: &str = "puzzle";
const INSTRUCTIONS: &str = "instructions";
/// Lists and quotations are indented no further than this.
const DEEPEST: usize = 5;

/// Whether a fence's info string starts with this word.
pub(super) fn is_marked(info: &str, word: &str) -> bool {
    info.split_whitespace()
        .next()
        .is_some_and(|first| first.eq_ignore_ascii_case(word))
}

/// A block whose text is taken as it is.
#[derive(Clone, Copy)]
enum RawBlock {
    FrontMatter,
    /// With the line at which its text starts.
    Puzzles(usize),
    Instructions,
    Code,
    Html,
}

struct MarkdownReader<'a> {
    options: &'a ReadOptions,
    budget: &'a Budget,
    document: Document,
    /// The instructions of the front matter, which hold wherever a section has none of its own.
    instructions: Option<String>,
    paragraph: Paragraph,
    raw: Option<(RawBlock, String)>,
    /// The next number of each list that is open. A list of bullets and a quotation have none.
    nesting: Vec<Option<u64>>,
    bold: usize,
    italic: usize,
    /// The address of each link that is open.
    links: Vec<String>,
}

pub(super) fn read(text: &str, options: &ReadOptions, budget: &Budget) -> Result<Document, Error> {
    if text.len() > SHEET_BYTES {
        return Err(many::too_many());
    }
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let mut reader = MarkdownReader {
        options,
        budget,
        document: Document::default(),
        instructions: None,
        paragraph: Paragraph::default(),
        raw: None,
        nesting: Vec::new(),
        bold: 0,
        italic: 0,
        links: Vec::new(),
    };
    reader.document.outline.sections.push(Section::default());
    let line_starts: Vec<usize> = text
        .match_indices('\n')
        .map(|(index, _)| index + 1)
        .collect();
    for (event, span) in
        Parser::new_ext(&text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter()
    {
        let line = 1 + line_starts.partition_point(|&start| start <= span.start);
        reader.take(event, line)?;
    }
    Ok(reader.finish())
}

impl MarkdownReader<'_> {
    fn take(&mut self, event: Event, line: usize) -> Result<(), Error> {
        match event {
            Event::Start(tag) => self.open(tag, line),
            Event::End(tag) => self.close(tag)?,
            Event::Text(text) | Event::Code(text) | Event::Html(text) => self.add_text(&text),
            Event::InlineHtml(text) if !text.starts_with("<!--") => self.add_text(&text),
            Event::SoftBreak => self.add_text(" "),
            Event::HardBreak => {
                self.end_paragraph();
                self.paragraph.is_close = true;
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: Tag, line: usize) {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => self.links.push(dest_url.into_string()),
            Tag::Image { dest_url, .. } => {
                let note = message!("print-note-picture-left-out", name = clipped(&dest_url));
                self.document.notes.push(message!(
                    "model-about-line",
                    number = line,
                    remark = note
                ));
            }
            Tag::List(first_number) => self.nest(first_number),
            Tag::BlockQuote(_) => self.nest(None),
            Tag::Item => self.start_item(),
            Tag::Heading { .. } => self.end_paragraph(),
            Tag::MetadataBlock(_) => self.start_raw(RawBlock::FrontMatter),
            Tag::HtmlBlock => self.start_raw(RawBlock::Html),
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) if is_marked(&info, PUZZLE) => {
                self.start_raw(RawBlock::Puzzles(line + 1))
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(info)) if is_marked(&info, INSTRUCTIONS) => {
                self.start_raw(RawBlock::Instructions)
            }
            Tag::CodeBlock(_) => self.start_raw(RawBlock::Code),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) -> Result<(), Error> {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Link => self.end_link(),
            TagEnd::List(_) | TagEnd::BlockQuote(_) => {
                self.end_paragraph();
                self.nesting.pop();
                self.paragraph = Paragraph::default();
            }
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            TagEnd::Heading(level) => self.end_heading(level),
            TagEnd::CodeBlock | TagEnd::MetadataBlock(_) | TagEnd::HtmlBlock => self.end_raw()?,
            _ => {}
        }
        Ok(())
    }

    fn section(&mut self) -> &mut Section {
        let sections = &mut self.document.outline.sections;
        let last = sections.len() - 1;
        &mut sections[last]
    }

    fn add_text(&mut self, text: &str) {
        if let Some((_, raw)) = &mut self.raw {
            return raw.push_str(text);
        }
        let span = Span {
            text: text.replace(is_mark, "").replace(is_unprintable, " "),
            is_bold: self.bold > 0,
            is_italic: self.italic > 0,
        };
        match self.paragraph.spans.last_mut() {
            Some(last) if (last.is_bold, last.is_italic) == (span.is_bold, span.is_italic) => {
                last.text += &span.text
            }
            _ => self.paragraph.spans.push(span),
        }
    }

    /// Paper can't be clicked, and a link is often a credit, so its address is printed.
    fn end_link(&mut self) {
        let address = self.links.pop().unwrap_or_default();
        let is_shown = self
            .paragraph
            .spans
            .last()
            .is_some_and(|span| span.text.ends_with(&address));
        if address.contains("://") && !is_shown {
            self.add_text(&format!(" ({address})"));
        }
    }

    fn nest(&mut self, first_number: Option<u64>) {
        self.end_paragraph();
        self.nesting.push(first_number);
    }

    fn start_item(&mut self) {
        self.end_paragraph();
        self.paragraph.is_close = true;
        self.paragraph.marker = Some(match self.nesting.last_mut() {
            Some(Some(number)) => {
                *number += 1;
                format!("{}.", *number - 1)
            }
            _ => "•".to_owned(),
        });
    }

    fn end_paragraph(&mut self) {
        if self.paragraph.spans.is_empty() {
            return;
        }
        let mut paragraph = std::mem::take(&mut self.paragraph);
        paragraph.depth = self.nesting.len().min(DEEPEST) as u8;
        self.section().parts.push(SectionPart::Prose(paragraph));
    }

    fn end_heading(&mut self, level: HeadingLevel) {
        let spans = std::mem::take(&mut self.paragraph).spans;
        let text: String = spans.into_iter().map(|span| span.text).collect();
        self.document.outline.sections.push(Section {
            heading: Some(one_line(&text)),
            depth: level as u8,
            ..Section::default()
        });
    }

    fn start_raw(&mut self, block: RawBlock) {
        self.end_paragraph();
        self.raw = Some((block, String::new()));
    }

    fn end_raw(&mut self) -> Result<(), Error> {
        let Some((block, text)) = self.raw.take() else {
            return Ok(());
        };
        match block {
            RawBlock::FrontMatter => self.read_front_matter(&text),
            RawBlock::Puzzles(line) => self.add_puzzles(&text, line)?,
            RawBlock::Instructions => self.section().instructions = Some(one_line(&text)),
            RawBlock::Html if text.trim_start().starts_with("<!--") => {}
            RawBlock::Code | RawBlock::Html => {
                for line in text.lines() {
                    // The spaces of such a block are part of what it shows.
                    self.add_text(&line.replace(' ', "\u{a0}"));
                    self.end_paragraph();
                    self.paragraph.is_close = true;
                }
                self.paragraph.is_close = false;
            }
        }
        Ok(())
    }

    fn read_front_matter(&mut self, text: &str) {
        for (key, value) in text.lines().filter_map(|line| line.split_once(':')) {
            let value = one_line(value);
            let unquoted = ['"', '\'']
                .into_iter()
                .find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
            let value = Some(unquoted.unwrap_or(&value).to_owned());
            match key.trim().to_lowercase().as_str() {
                "title" => self.document.outline.title = value,
                "author" => self.document.outline.author = value,
                INSTRUCTIONS => self.instructions = value,
                other => self
                    .document
                    .notes
                    .push(message!("print-note-unknown-key", key = clipped(other))),
            }
        }
    }

    fn add_puzzles(&mut self, text: &str, line: usize) -> Result<(), Error> {
        let start = self.document.problems.len();
        let (problems, notes) = fence::read(text, SHEET_PUZZLES - start, self.options, self.budget)
            .map_err(|error| {
                if error.place().is_some() {
                    error.starting_at_line(line)
                } else {
                    error.about_line(line)
                }
            })?;
        for note in notes {
            self.document
                .notes
                .push(message!("model-about-line", number = line, remark = note));
        }
        self.document.problems.extend(problems);
        let end = self.document.problems.len();
        let parts = &mut self.section().parts;
        match parts.last_mut() {
            Some(SectionPart::Puzzles(run)) => run.end = end,
            _ => parts.push(SectionPart::Puzzles(start..end)),
        }
        Ok(())
    }

    fn finish(mut self) -> Document {
        let outline = &mut self.document.outline;
        // Instructions that stand before the first heading hold for the whole document.
        let mut instructions = outline.sections[0]
            .instructions
            .clone()
            .or(self.instructions);
        if outline.sections[0].parts.is_empty() && outline.sections.len() > 1 {
            outline.sections.remove(0);
        }
        // A first heading that outranks all others is the title, unless the front matter has one.
        if let [first, rest @ ..] = &mut outline.sections[..]
            && outline.title.is_none()
            && first.depth == 1
            && rest.iter().all(|section| section.depth > 1)
        {
            outline.title = first.heading.take();
            instructions = first.instructions.clone().or(instructions);
        }
        let headed = outline
            .sections
            .iter()
            .filter(|section| section.heading.is_some());
        let top = headed.map(|section| section.depth).min().unwrap_or(0);
        for section in &mut outline.sections {
            section.depth = section.depth.saturating_sub(top);
            section.instructions = section.instructions.take().or(instructions.clone());
        }
        self.document
    }
}
