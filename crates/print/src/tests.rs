//! Sheets, read back from their cards, their drawings and their DOCX.

mod books;
mod documents;
mod sheets;

use std::io::{Cursor, Read};

use serde_json::Value as Json;
use sumsmith_model::{Budget, Error};
use sumsmith_read::ReadOptions;

use crate::draw::{Drawing, Shape};
use crate::{Contents, Document, Fonts, Script, Worksheet, pages};

const GRID: &str = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4";

fn sheet_of(document: &Document, options: Json) -> Result<Worksheet, Error> {
    Worksheet::of_document(
        document,
        serde_json::from_value(options).unwrap(),
        &Budget::default(),
        || {},
    )
}

fn sheet(puzzles: &[&str], options: Json) -> Result<Worksheet, Error> {
    let read = |text: &&str| {
        sumsmith_solve::read(text, &ReadOptions::default(), &Budget::default()).unwrap()
    };
    sheet_of(&Document::of(puzzles.iter().map(read).collect()), options)
}

fn document(markdown: &str) -> Result<Document, Error> {
    Document::read(markdown, &ReadOptions::default(), &Budget::default())
}

fn pages_of(sheet: &Worksheet) -> Vec<Drawing> {
    pages::lay_out(
        &Script::new(sheet),
        Contents::Both,
        &Fonts::new(&sheet.fonts).unwrap(),
    )
    .unwrap()
}

/// Each text of a page, with the start or the middle of its baseline.
fn texts_on(page: &Drawing) -> Vec<(&str, (f32, f32))> {
    let mut texts = Vec::new();
    for shape in &page.shapes {
        if let Shape::Text { text, at, .. } = shape {
            texts.push((text.as_str(), *at));
        }
    }
    texts
}

fn docx_part(sheet: &Worksheet, name: &str) -> String {
    let mut archive = zip::ZipArchive::new(Cursor::new(sheet.docx().unwrap())).unwrap();
    let mut xml = String::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    xml
}

/// The text of each paragraph of the DOCX that has any. A cell of a board is one.
fn paragraphs(sheet: &Worksheet) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for paragraph in docx_part(sheet, "word/document.xml").split("</w:p>") {
        let text: String = paragraph
            .split('<')
            .filter_map(|tag| Some(tag.split_once('>')?.1))
            .collect();
        let text = text
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&amp;", "&")
            .replace('\u{a0}', " ");
        if !text.is_empty() {
            paragraphs.push(text);
        }
    }
    paragraphs
}

/// What follows the paragraph that starts in this way.
fn after(paragraphs: &[String], heading: &str) -> String {
    let start = paragraphs
        .iter()
        .position(|paragraph| paragraph.starts_with(heading));
    paragraphs[start.unwrap()..].join("\n")
}
