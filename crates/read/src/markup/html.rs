//! HTML: tags that style text or break lines, tables, entities, and the parts of a page that don't show.

use std::ops::Range;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::placed::{self, Placed};
use super::subscripts::lowered;
use super::table::{self, CELL_END, ROW_END, RULE};

/// What a tag does to the text. A tag that is not known stays as it was typed, for the reader to name.
#[derive(Clone, Copy, PartialEq)]
enum Element {
    /// It changes only how its text looks.
    Style,
    /// It starts and ends a line.
    Block,
    /// Its text is not shown.
    Hidden,
    Rule,
    Raised,
    Lowered,
    Underlined,
    Table,
    Row,
    Cell,
}

fn element(name: &[u8]) -> Option<Element> {
    Some(match str::from_utf8(name).ok()? {
        "a" | "b" | "i" | "em" | "strong" | "span" | "font" | "tt" | "code" | "var" | "big"
        | "small" | "mark" | "kbd" | "samp" | "nobr" => Element::Style,
        "tbody" | "thead" | "tfoot" | "colgroup" | "col" | "img" | "meta" | "link" | "head" => {
            Element::Style
        }
        "math" | "mrow" | "mi" | "mo" | "mn" | "mtext" => Element::Style,
        "html" | "body" | "main" | "header" | "footer" | "section" | "article" | "div" | "p"
        | "br" | "pre" | "center" => Element::Block,
        "blockquote" | "li" | "ul" | "ol" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "caption"
        | "figure" | "figcaption" => Element::Block,
        "title" | "script" | "style" | "nav" | "template" | "noscript" => Element::Hidden,
        "hr" => Element::Rule,
        "sup" => Element::Raised,
        "sub" => Element::Lowered,
        "u" => Element::Underlined,
        "table" => Element::Table,
        "tr" => Element::Row,
        "td" | "th" => Element::Cell,
        _ => return None,
    })
}

/// A table that is being gathered.
struct OpenTable {
    /// Where its text starts in the output, and that of its present row.
    start: usize,
    row_start: usize,
    has_cell: bool,
    row_is_underlined: bool,
}

#[derive(Default)]
struct Document {
    shown: Vec<Placed>,
    table: Option<OpenTable>,
    /// Where the text of an open `sub` or `u` starts.
    lowered_start: Option<usize>,
    underlined_start: Option<usize>,
    is_hidden: bool,
    /// A tag has just ended a line, so that a line end in the source adds no empty one.
    has_just_broken: bool,
    /// Something has shown that the text is HTML. `A<B>C` has nothing such.
    is_html: bool,
}

pub(super) fn unwrap(chars: Vec<Placed>) -> Vec<Placed> {
    if !chars.iter().any(|placed| placed.is_any("<&")) {
        return chars;
    }
    let source = placed::text(&chars);
    let starts: Vec<usize> = source.char_indices().map(|(start, _)| start).collect();
    let index_of = |byte: usize| starts.partition_point(|&start| start < byte);
    let typed =
        |bytes: Range<usize>| &chars[index_of(bytes.start)..index_of(bytes.end.max(bytes.start))];

    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut document = Document::default();
    let mut done = 0;
    for Ok(token) in Tokenizer::new_with_emitter(source.as_str(), emitter) {
        let end = match &token {
            Token::StartTag(tag) => tag.span.end,
            Token::EndTag(tag) => tag.span.end,
            Token::String(text) | Token::Comment(text) => text.span.end,
            Token::Doctype(doctype) => doctype.span.end,
            _ => continue,
        };
        let own = typed(done..end);
        done = done.max(end);
        if let Some(&place) = own.first() {
            document.take(&token, own, place);
        }
    }
    if !document.is_html {
        return chars;
    }
    // The tokenizer drops a tag that the text ends in, such as the `<b` of `a<b`.
    document.shown.extend(typed(done..source.len()));
    if let Some(&last) = chars.last() {
        document.close_table(last);
    }
    document.shown
}

impl Document {
    /// Takes a token, which was typed as these characters.
    fn take(&mut self, token: &Token<usize>, typed: &[Placed], place: Placed) {
        match token {
            Token::StartTag(tag) => {
                // In `a<b and c>d`, `and` and `c` are no attributes.
                let is_comparison = tag.name.len() == 1
                    && tag.name[0] != b'p'
                    && tag.attributes.values().any(|value| value.is_empty());
                match element(&tag.name) {
                    Some(element) if !is_comparison => {
                        self.is_html |= tag.name.len() > 1
                            && element != Element::Style
                            && typed[1].character.is_lowercase()
                            || element == Element::Table;
                        self.open(element, tag, place);
                    }
                    _ => self.add(typed),
                }
            }
            Token::EndTag(tag) => match element(&tag.name) {
                Some(element) => {
                    self.is_html = true;
                    self.close(element, place);
                }
                None => self.add(typed),
            },
            Token::String(text) => {
                let decoded = decoded(&String::from_utf8_lossy(text), typed, place);
                self.is_html |= decoded != typed && typed.iter().any(|placed| placed.is_any(";#"));
                self.add(&decoded);
            }
            Token::Comment(_) if !placed::starts_with(typed, "<!--") => self.add(typed),
            _ => self.is_html = true,
        }
    }

    fn add(&mut self, text: &[Placed]) {
        let spaces = text
            .iter()
            .take_while(|placed| placed.character == ' ')
            .count();
        let repeats_break =
            self.has_just_broken && text.get(spaces).is_some_and(|next| next.character == '\n');
        self.has_just_broken = false;
        if !self.is_hidden {
            self.shown.extend(if repeats_break {
                &text[spaces + 1..]
            } else {
                text
            });
        }
    }

    fn break_line(&mut self, place: Placed) {
        const FURTHEST: usize = 200;
        let line = self
            .shown
            .iter()
            .rev()
            .take(FURTHEST)
            .take_while(|placed| placed.character != '\n');
        if !self.is_hidden && line.into_iter().any(|placed| !placed.is_white()) {
            self.shown.push(place.to('\n'));
            self.has_just_broken = true;
        }
    }

    fn open(&mut self, element: Element, tag: &StartTag<usize>, place: Placed) {
        match element {
            Element::Style => {}
            Element::Block => self.break_line(place),
            Element::Hidden => self.is_hidden = true,
            Element::Rule if self.table.is_some() => self.shown.push(place.to(RULE)),
            Element::Rule => {
                self.break_line(place);
                self.shown.extend(place.spelt("────\n"));
                self.has_just_broken = true;
            }
            Element::Raised => self.shown.extend(place.spelt("^(")),
            Element::Lowered => self.lowered_start = Some(self.shown.len()),
            Element::Underlined => self.underlined_start = Some(self.shown.len()),
            Element::Table => {
                // A table that only holds another lays out the page.
                self.close_table(place);
                self.table = Some(OpenTable {
                    start: self.shown.len(),
                    row_start: self.shown.len(),
                    has_cell: false,
                    row_is_underlined: false,
                });
            }
            Element::Row | Element::Cell if self.table.is_none() => self.break_line(place),
            Element::Row => {
                self.close_row(place);
                self.draw_borders(tag, place);
            }
            Element::Cell => self.open_cell(tag, place),
        }
    }

    fn close(&mut self, element: Element, place: Placed) {
        match element {
            Element::Style | Element::Rule | Element::Cell => {}
            Element::Block => self.break_line(place),
            Element::Hidden => self.is_hidden = false,
            Element::Raised => self.shown.push(place.to(')')),
            Element::Lowered => {
                let start = self.lowered_start.take().unwrap_or(usize::MAX);
                let inside = self.shown.split_off(start.min(self.shown.len()));
                self.shown.extend(lowered(&inside, place));
            }
            // An underlined row with a sign stands above a rule.
            Element::Underlined => {
                let start = self.underlined_start.take().unwrap_or(usize::MAX);
                let inside = placed::trim(self.shown.get(start..).unwrap_or_default());
                if self.table.is_none() && inside.first().is_some_and(|first| first.is_any("+-−×x"))
                {
                    self.shown.extend(place.spelt("\n────"));
                }
            }
            Element::Table => self.close_table(place),
            Element::Row => self.close_row(place),
        }
    }

    /// A cell ends where the next starts, since its end tag may be left out.
    fn open_cell(&mut self, tag: &StartTag<usize>, place: Placed) {
        const WIDEST_SPAN: usize = 100;
        let Some(table) = &mut self.table else {
            return;
        };
        let columns = attribute(tag, "colspan")
            .parse()
            .unwrap_or(1)
            .clamp(1, WIDEST_SPAN);
        let ends = if table.has_cell { columns } else { columns - 1 };
        table.has_cell = true;
        self.shown
            .extend(std::iter::repeat_n(place.to(CELL_END), ends));
        self.draw_borders(tag, place);
    }

    fn draw_borders(&mut self, tag: &StartTag<usize>, place: Placed) {
        let Some(table) = &mut self.table else {
            return;
        };
        let style = attribute(tag, "style");
        table.row_is_underlined |= style.contains("border-bottom");
        let start = table.row_start.min(self.shown.len());
        if style.contains("border-top")
            && self
                .shown
                .get(start)
                .is_none_or(|first| first.character != RULE)
        {
            self.shown.insert(start, place.to(RULE));
        }
    }

    fn close_row(&mut self, place: Placed) {
        let Some(table) = &mut self.table else {
            return;
        };
        self.shown.push(place.to(if table.row_is_underlined {
            RULE
        } else {
            ROW_END
        }));
        table.row_start = self.shown.len();
        table.has_cell = false;
        table.row_is_underlined = false;
    }

    fn close_table(&mut self, place: Placed) {
        self.close_row(place);
        if let Some(table) = self.table.take() {
            let body = self.shown.split_off(table.start.min(self.shown.len()));
            self.shown.extend(table::drawn(&body, false, place));
        }
    }
}

fn attribute(tag: &StartTag<usize>, name: &str) -> String {
    let value = tag.attributes.get(name.as_bytes());
    value
        .map(|value| String::from_utf8_lossy(value).to_lowercase())
        .unwrap_or_default()
}

/// Text whose entities the tokenizer has decoded, each character with the place where it was typed.
fn decoded(text: &str, mut typed: &[Placed], mut place: Placed) -> Vec<Placed> {
    let mut decoded = Vec::new();
    for character in text.chars() {
        let mut length = 0;
        if let Some(&next) = typed.first() {
            place = next;
            length = 1;
        }
        if place.character == '&' && (character != '&' || placed::starts_with(typed, "&amp;")) {
            let name = typed
                .iter()
                .skip(1)
                .take_while(|placed| placed.is_alphanumeric() || placed.character == '#')
                .count();
            length +=
                name + usize::from(typed.get(name + 1).is_some_and(|end| end.character == ';'));
        }
        typed = &typed[length..];
        decoded.push(place.to(character));
    }
    decoded
}
