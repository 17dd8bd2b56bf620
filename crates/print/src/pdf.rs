//! Drawings as the pages of a PDF.

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;

use super::drawing::{Drawing, Grey, Shape};
use super::fonts::Fonts;
use sumsmith_model::{Error, ErrorKind, Setting};

pub(super) fn write(pages: &[Drawing], title: &str, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let mut document = Document::new();
    document.set_metadata(
        Metadata::new()
            .title(title.into())
            .creator("Sumsmith".into()),
    );
    for drawing in pages {
        let mut page = document.start_page_with(
            PageSettings::from_wh(drawing.width, drawing.height).unwrap_or_default(),
        );
        let mut surface = page.surface();
        drawing
            .shapes
            .iter()
            .try_for_each(|shape| draw(shape, &mut surface, fonts))?;
    }
    document.finish().map_err(|_| {
        ErrorKind::Unmet
            .because("a font can't be embedded in the PDF")
            .with_help("name another with " + Setting::Font)
    })
}

fn fill(grey: Grey) -> Fill {
    Fill {
        paint: luma::Color::new(grey).into(),
        ..Fill::default()
    }
}

fn draw(shape: &Shape, surface: &mut Surface, fonts: &Fonts) -> Result<(), Error> {
    match shape {
        Shape::Text {
            at: (x, y),
            text,
            pen,
            centred,
        } => {
            fonts.check(text)?;
            surface.set_stroke(None);
            surface.set_fill(Some(fill(pen.grey)));
            let mut x = if *centred {
                x - fonts.width(text, *pen) / 2.0
            } else {
                *x
            };
            for run in fonts.shape(text, pen.bold).iter() {
                surface.draw_glyphs(
                    Point::from_xy(x, *y),
                    &run.glyphs,
                    run.font.clone(),
                    &run.text,
                    pen.size,
                    false,
                );
                x += run.width * pen.size;
            }
        }
        Shape::Path {
            points,
            stroke,
            fill: inside,
        } => {
            let mut path = PathBuilder::new();
            for (index, &(x, y)) in points.iter().enumerate() {
                match index {
                    0 => path.move_to(x, y),
                    _ if (x, y) == points[0] => path.close(),
                    _ => path.line_to(x, y),
                }
            }
            surface.set_fill(inside.map(fill));
            surface.set_stroke(stroke.map(|(width, grey)| Stroke {
                paint: luma::Color::new(grey).into(),
                width,
                ..Stroke::default()
            }));
            path.finish().inspect(|path| surface.draw_path(path));
        }
    }
    Ok(())
}
