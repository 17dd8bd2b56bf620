//! Simple HTML: tags that style text or break lines, tables, and entities.

use super::placed::{self, Placed, find, starts_with};
use super::subscripts::lowered;
use super::table::{self, CELL_END, ROW_END, RULE};
use sumsmith_model::prose::is_among;

const STYLES: &str = "a b i u s em strong span font tt code var big small mark kbd samp tbody thead tfoot html body img";
const BLOCKS: &str =
    "p div pre center blockquote li ul ol h1 h2 h3 h4 h5 h6 section article caption";
const OTHERS: &str = "br hr sup sub table tr td th";

struct Tag {
    name: String,
    closes: bool,
    /// It draws a line above or below what it holds.
    border: Option<Side>,
    length: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Top,
    Bottom,
}

/// The known tag that these start with.
fn tag(chars: &[Placed]) -> Option<Tag> {
    const LONGEST: usize = 1000;
    let inside = chars.split_first().filter(|(open, _)| open.c == '<')?.1;
    let end = inside
        .iter()
        .take(LONGEST)
        .position(|it| it.c == '>' || it.c == '<')
        .filter(|&end| inside[end].c == '>')?;
    let typed = placed::text(&inside[..end]).to_lowercase();
    let (name, attributes) = typed
        .trim_matches('/')
        .split_once(char::is_whitespace)
        .unwrap_or((typed.trim_matches('/'), ""));
    let is_known = [STYLES, BLOCKS, OTHERS]
        .iter()
        .any(|names| is_among(names, name));
    let border = [("border-top", Side::Top), ("border-bottom", Side::Bottom)]
        .into_iter()
        .find(|it| attributes.contains(it.0));
    (is_known && (attributes.trim().is_empty() || attributes.contains(['=', '"']))).then(|| Tag {
        name: name.into(),
        closes: typed.starts_with('/'),
        border: border.map(|it| it.1),
        length: end + 2,
    })
}

/// The text of the entity that these start with, and its length.
fn entity(chars: &[Placed]) -> Option<(String, usize)> {
    // That build hands any text with an entity on to the full one.
    let length = chars
        .iter()
        .take(if chars[0].c == '&' { 32 } else { 0 })
        .position(|it| it.c == ';')?
        + 1;
    let typed = placed::text(&chars[..length]);
    let text = html_escape::decode_html_entities(&typed);
    (text != typed && !typed[1..].contains('&')).then(|| (text.into(), length))
}

/// A table that is being gathered.
struct Table {
    /// Where its text starts in the output, and that of its present row.
    start: usize,
    row: usize,
    is_underlined: bool,
}

pub(super) fn unwrap(chars: Vec<Placed>) -> Vec<Placed> {
    // `A<B>C` has no tag that shows it to be HTML.
    let is_telling = |at: usize| {
        tag(&chars[at..])
            .is_some_and(|tag| tag.closes || tag.name.len() > 1 && !is_among(STYLES, &tag.name))
            || entity(&chars[at..]).is_some()
    };
    if !(0..chars.len()).any(is_telling) {
        return chars;
    }
    let (mut plain, mut rest) = (Vec::<Placed>::with_capacity(chars.len()), &chars[..]);
    let (mut table, mut subscript, mut underline) = (None::<Table>, None, None);
    let mut may_have_comments = true;
    while let Some(&first) = rest.first() {
        if may_have_comments && starts_with(rest, "<!--") {
            let end = find(rest, "-->");
            may_have_comments = end.is_some();
            rest = &rest[end.map_or(0, |end| end + 3)..];
            continue;
        }
        let Some(tag) = tag(rest) else {
            let (text, length) = entity(rest).unwrap_or_else(|| (first.c.into(), 1));
            plain.extend(first.spelt(&text));
            rest = &rest[length..];
            continue;
        };
        rest = &rest[tag.length..];
        match (&*tag.name, tag.closes, &mut table) {
            ("table", false, None) => {
                table = Some(Table {
                    start: plain.len(),
                    row: plain.len(),
                    is_underlined: false,
                })
            }
            ("table", true, Some(Table { start, .. })) => {
                let body = plain.split_off((*start).min(plain.len()));
                plain.extend(table::drawn(&body, false, first));
                table = None;
            }
            ("tr" | "td" | "th", false, Some(table)) => {
                table.row = if tag.name == "tr" {
                    plain.len()
                } else {
                    table.row.min(plain.len())
                };
                table.is_underlined |= tag.border == Some(Side::Bottom);
                if tag.border == Some(Side::Top)
                    && plain.get(table.row).is_none_or(|it| it.c != RULE)
                {
                    plain.insert(table.row, Placed { c: RULE, ..first });
                }
            }
            ("td" | "th", true, Some(_)) => plain.push(Placed {
                c: CELL_END,
                ..first
            }),
            ("tr", true, Some(table)) => {
                plain.push(Placed {
                    c: if std::mem::take(&mut table.is_underlined) {
                        RULE
                    } else {
                        ROW_END
                    },
                    ..first
                });
            }
            ("hr", _, Some(_)) => plain.push(Placed { c: RULE, ..first }),
            ("hr", ..) => plain.extend(first.spelt("\n────\n")),
            ("sup", false, _) => plain.extend(first.spelt("^(")),
            ("sup", true, _) => plain.extend(first.spelt(")")),
            ("sub", false, _) => subscript = Some(plain.len()),
            ("sub", true, _) => {
                let inside =
                    plain.split_off(subscript.take().unwrap_or(plain.len()).min(plain.len()));
                plain.extend(lowered(&inside, first));
            }
            ("u", false, _) => underline = Some(plain.len()),
            // An underlined row with a sign stands above a rule.
            ("u", true, None) => {
                let inside = plain
                    .get(underline.take().unwrap_or(plain.len())..)
                    .unwrap_or_default();
                if placed::trim(inside)
                    .first()
                    .is_some_and(|it| "+-−×x".contains(it.c))
                {
                    plain.extend(first.spelt("\n────"));
                }
            }
            (name, ..) if name == "br" || is_among(BLOCKS, name) => {
                let line = plain.iter().rev().take_while(|it| it.c != '\n');
                let next = rest.iter().find(|it| it.c != ' ');
                // A tag that ends a line of the source makes one break with it.
                if line.take(200).any(|it| !it.c.is_whitespace())
                    && next.is_none_or(|it| it.c != '\n')
                {
                    plain.extend(first.spelt("\n"));
                }
            }
            _ => {}
        }
    }
    if let Some((Table { start, .. }, &last)) = table.zip(chars.last()) {
        let body = plain.split_off(start.min(plain.len()));
        plain.extend(table::drawn(&body, false, last));
    }
    plain
}
