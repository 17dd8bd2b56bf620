//! Drawings as the pages of a tagged PDF, with its language and its outline.

use std::num::NonZeroU16;

use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ArtifactType, ContentTag, Tag, TagGroup, TagTree};
use sumsmith_model::{Error, ErrorKind, Setting, message};

use crate::content::Script;
use crate::direction::one_line;
use crate::draw::{Drawing, Grey, Meaning, Paint, Pen, Point, Shape};
use crate::fonts::Fonts;

/// The built-in font has no italic, so its upright letters lean by this much.
const SLANT: f32 = 0.2;

/// What a screen reader and a viewer's sidebar go by.
#[derive(Default)]
struct Structure {
    groups: Vec<TagGroup>,
    /// The headings that may still get others beneath them, each after its level.
    open_headings: Vec<(u8, OutlineNode)>,
    outline: Outline,
}

pub(crate) fn write(pages: Vec<Drawing>, script: &Script, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let mut document = krilla::Document::new();
    let mut structure = Structure::default();
    for (index, drawing) in pages.into_iter().enumerate() {
        let settings = PageSettings::from_wh(drawing.width, drawing.height).unwrap_or_default();
        let mut page = document.start_page_with(settings);
        draw_page(&drawing, index, &mut page.surface(), &mut structure, fonts)?;
    }
    structure.close_headings(0);
    let mut tree = TagTree::new().with_lang(Some(script.language_code().into()));
    for group in structure.groups {
        tree.push(group);
    }
    document.set_tag_tree(tree);
    document.set_outline(structure.outline);
    document.set_metadata(metadata(script));
    document.finish().map_err(|_| {
        ErrorKind::Unmet
            .because(message!("print-font-not-embeddable"))
            .with_help(message!("print-name-a-font", option = Setting::Font))
    })
}

fn metadata(script: &Script) -> Metadata {
    let mut metadata = Metadata::new()
        .title(script.title.clone())
        .language(script.language_code().into())
        .creator("Sumsmith".into());
    if let Some(author) = script.author() {
        metadata = metadata.authors(vec![author.into()]);
    }
    if script.options.book {
        metadata = metadata.page_layout(PageLayout::TwoPageRight);
    }
    metadata
}

fn draw_page(
    drawing: &Drawing,
    index: usize,
    surface: &mut Surface,
    structure: &mut Structure,
    fonts: &Fonts,
) -> Result<(), Error> {
    // A letter that no font has is refused before any tag is opened, since each must be closed.
    for shape in &drawing.shapes {
        if let Shape::Text { text, pen, .. } = shape {
            fonts.shape(text, pen.is_bold).check()?;
        }
    }
    structure.start(&Meaning::Decoration, index, (0.0, 0.0), surface);
    for shape in &drawing.shapes {
        match shape {
            Shape::Text {
                at,
                text,
                pen,
                is_centred,
            } => {
                let shift = if *is_centred {
                    fonts.width(text, *pen) / 2.0
                } else {
                    0.0
                };
                draw_text(text, (at.0 - shift, at.1), *pen, surface, fonts);
            }
            Shape::Path { points, paint } => draw_path(points, *paint, surface),
            Shape::Mark { at, meaning } => {
                surface.end_tagged();
                structure.start(meaning, index, *at, surface);
            }
        }
    }
    surface.end_tagged();
    Ok(())
}

impl Structure {
    /// Starts the content that has this meaning.
    fn start(&mut self, meaning: &Meaning, page: usize, (x, y): Point, surface: &mut Surface) {
        match meaning {
            Meaning::Decoration => {
                surface.start_tagged(ContentTag::Artifact(Artifact::with_kind(
                    ArtifactType::Layout,
                )));
                return;
            }
            Meaning::Continuation => {}
            Meaning::Paragraph => self.groups.push(TagGroup::new(Tag::P)),
            Meaning::Figure(text) => self
                .groups
                .push(TagGroup::new(Tag::Figure(Some(text.clone())))),
            Meaning::Heading { level, text } => {
                let text = one_line(text);
                let rank = NonZeroU16::new((*level).into()).unwrap_or(NonZeroU16::MIN);
                self.groups
                    .push(TagGroup::new(Tag::Hn(rank, Some(text.clone()))));
                self.close_headings(*level);
                let destination = XyzDestination::new(page, geom::Point::from_xy(x, y));
                self.open_headings
                    .push((*level, OutlineNode::new(text, destination)));
            }
        }
        let content = surface.start_tagged(ContentTag::Other);
        if let Some(group) = self.groups.last_mut() {
            group.push(content);
        }
    }

    /// Files each open heading of this level or a deeper one beneath the one before it.
    fn close_headings(&mut self, level: u8) {
        while let Some((_, node)) = self
            .open_headings
            .pop_if(|(open_level, _)| *open_level >= level)
        {
            match self.open_headings.last_mut() {
                Some((_, parent)) => parent.push_child(node),
                None => self.outline.push_child(node),
            }
        }
    }
}

fn fill(grey: Grey) -> Fill {
    Fill {
        paint: luma::Color::new(grey).into(),
        ..Fill::default()
    }
}

fn draw_text(text: &str, (mut x, y): Point, pen: Pen, surface: &mut Surface, fonts: &Fonts) {
    surface.set_stroke(None);
    surface.set_fill(Some(fill(pen.grey)));
    if pen.is_italic {
        surface.push_transform(&Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * y, 0.0));
    }
    for run in &fonts.shape(text, pen.is_bold).runs {
        surface.draw_glyphs(
            geom::Point::from_xy(x, y),
            &run.glyphs,
            run.font.clone(),
            &run.text,
            pen.size,
            false,
        );
        x += run.width * pen.size;
    }
    if pen.is_italic {
        surface.pop();
    }
}

fn draw_path(points: &[Point], paint: Paint, surface: &mut Surface) {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    for &(x, y) in &points[1..] {
        if (x, y) == points[0] {
            path.close();
        } else {
            path.line_to(x, y);
        }
    }
    surface.set_fill(paint.fill.map(fill));
    surface.set_stroke(paint.stroke.map(|stroke| Stroke {
        paint: luma::Color::new(stroke.grey).into(),
        width: stroke.width,
        ..Stroke::default()
    }));
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}
