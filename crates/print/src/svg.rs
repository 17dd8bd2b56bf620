//! A drawing as SVG. Its text stays text, so that it can be edited and read aloud.

use super::direction::directed;
use super::drawing::{Drawing, Grey, Shape};
use super::fonts::Fonts;
use sumsmith_model::Error;

pub(super) fn write(drawing: &Drawing, title: &str, fonts: &Fonts) -> Result<String, Error> {
    let quoted = |name: &String| {
        format!(
            "'{}', ",
            name.replace(|c: char| !c.is_alphanumeric() && c != '-', " ")
        )
    };
    let families: String = fonts.families().iter().map(quoted).collect();
    let (width, height) = (drawing.width.ceil(), drawing.height.ceil());
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="{families}Verdana, sans-serif" role="img">"#
        ),
        format!("<title>{}</title>", escaped(title)),
        format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
    ];
    for shape in &drawing.shapes {
        lines.push(match shape {
            Shape::Text { at: (x, y), text, pen, centred } => {
                fonts.check(text)?;
                let weight = if pen.bold { r#" font-weight="bold""# } else { "" };
                let anchor = if *centred { r#" text-anchor="middle""# } else { "" };
                format!(
                    r#"<text x="{x:.2}" y="{y:.2}" font-size="{:.2}" fill="{}"{weight}{anchor}>{}</text>"#,
                    pen.size,
                    colour(pen.grey),
                    escaped(&directed(text))
                )
            }
            Shape::Path { points, stroke, fill } => {
                let name = if points.first() == points.last() { "polygon" } else { "polyline" };
                let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.2},{y:.2}")).collect();
                let stroke = stroke
                    .map(|(width, grey)| format!(r#" stroke="{}" stroke-width="{width:.2}""#, colour(grey)));
                let fill = fill.map_or("none".into(), colour);
                format!(
                    r#"<{name} points="{}" fill="{fill}"{}/>"#,
                    points.join(" "),
                    stroke.unwrap_or_default()
                )
            }
        });
    }
    Ok(lines.join("\n") + "\n</svg>\n")
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
