//! A drawing as SVG. Its text stays text, so that it can be edited and read aloud.

use sumsmith_model::Error;

use crate::direction::directed;
use crate::draw::{Drawing, Grey, Paint, Pen, Point, Shape};
use crate::fonts::Fonts;

/// Refuses a letter that no font has, since its width is not known.
pub(crate) fn write(drawing: &Drawing, title: &str, fonts: &Fonts) -> Result<String, Error> {
    for shape in &drawing.shapes {
        if let Shape::Text { text, pen, .. } = shape {
            fonts.shape(text, pen.is_bold).check()?;
        }
    }
    Ok(unchecked(drawing, title, fonts))
}

/// Leaves a letter that no font has to the viewer's own fonts.
pub(crate) fn unchecked(drawing: &Drawing, title: &str, fonts: &Fonts) -> String {
    let is_unsafe = |character: char| !character.is_alphanumeric() && character != '-';
    let families: String = fonts
        .families()
        .iter()
        .map(|name| format!("'{}', ", name.replace(is_unsafe, " ")))
        .collect();
    let width = drawing.width.ceil();
    let height = drawing.height.ceil();
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="{families}Verdana, sans-serif" role="img">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
    ];
    for shape in &drawing.shapes {
        match shape {
            Shape::Text {
                at,
                text,
                pen,
                is_centred,
            } => lines.push(text_element(*at, text, *pen, *is_centred)),
            Shape::Path { points, paint } => lines.push(path_element(points, *paint)),
            Shape::Mark { .. } => {}
        }
    }
    lines.join("\n") + "\n</svg>\n"
}

fn text_element((x, y): Point, text: &str, pen: Pen, is_centred: bool) -> String {
    let mut attributes = format!(
        r#"x="{x:.2}" y="{y:.2}" font-size="{:.2}" fill="{}""#,
        pen.size,
        colour(pen.grey)
    );
    if pen.is_bold {
        attributes += r#" font-weight="bold""#;
    }
    if pen.is_italic {
        attributes += r#" font-style="italic""#;
    }
    if is_centred {
        attributes += r#" text-anchor="middle""#;
    }
    if text.starts_with(' ') {
        attributes += r#" xml:space="preserve""#;
    }
    format!("<text {attributes}>{}</text>", escaped(&directed(text)))
}

fn path_element(points: &[Point], paint: Paint) -> String {
    let name = if points.first() == points.last() {
        "polygon"
    } else {
        "polyline"
    };
    let points: Vec<String> = points
        .iter()
        .map(|(x, y)| format!("{x:.2},{y:.2}"))
        .collect();
    let mut attributes = format!(
        r#"points="{}" fill="{}""#,
        points.join(" "),
        paint.fill.map_or("none".into(), colour)
    );
    if let Some(stroke) = paint.stroke {
        attributes += &format!(
            r#" stroke="{}" stroke-width="{:.2}""#,
            colour(stroke.grey),
            stroke.width
        );
    }
    format!("<{name} {attributes}/>")
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

/// Text that stays text in XML.
pub(crate) fn escaped(text: &str) -> String {
    let text = text.replace(crate::direction::is_unprintable, " ");
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
