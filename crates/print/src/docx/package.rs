//! The small parts of a DOCX, which stand round its text: styles, settings, heads and feet.

use super::xml::{ParagraphStyle, RunStyle, field, twips};
use crate::content::Script;
use crate::pages::inner_margin;
use crate::svg::escaped;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const WORD_TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml";
/// The parts that the text refers to, each after its sort.
const LINKED_PARTS: [(&str, &str); 6] = [
    ("styles", "styles"),
    ("settings", "settings"),
    ("header", "header1"),
    ("header", "header2"),
    ("footer", "footer1"),
    ("footer", "footer2"),
];
pub(super) const DEEPEST_HEADING: u8 = 6;

/// The declaration and the opening tag of a part.
pub(super) fn opening(root: &str) -> String {
    format!(
        r#"{DECLARATION}<w:{root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{RELATIONSHIPS}">"#
    )
}

fn part(root: &str, content: &str) -> String {
    format!("{}{content}</w:{root}>", opening(root))
}

/// Each part but the text itself, after its name.
pub(super) fn parts(script: &Script) -> Vec<(&'static str, String)> {
    let small = RunStyle {
        is_muted: true,
        ..RunStyle::sized(8.5)
    };
    let aligned = |side, runs: &str| {
        ParagraphStyle {
            alignment: Some(side),
            ..ParagraphStyle::default()
        }
        .paragraph(runs, small.size)
    };
    let number = field("PAGE", &small.run("1"));
    let running_head = if script.options.book {
        small.run(&script.title)
    } else {
        String::new()
    };
    let settings = if script.options.book {
        r#"<w:mirrorMargins/><w:evenAndOddHeaders/><w:updateFields w:val="true"/>"#
    } else {
        ""
    };
    vec![
        ("[Content_Types].xml", content_types()),
        ("_rels/.rels", package_relationships()),
        ("docProps/core.xml", properties(script)),
        ("word/_rels/document.xml.rels", text_relationships()),
        (
            "word/styles.xml",
            part("styles", &styles(script.language_code())),
        ),
        ("word/settings.xml", part("settings", settings)),
        (
            "word/header1.xml",
            part("hdr", &aligned("right", &running_head)),
        ),
        (
            "word/header2.xml",
            part("hdr", &aligned("left", &running_head)),
        ),
        ("word/footer1.xml", part("ftr", &aligned("right", &number))),
        ("word/footer2.xml", part("ftr", &aligned("left", &number))),
    ]
}

fn content_types() -> String {
    let mut overrides = String::new();
    for (sort, name) in [("document.main", "document")]
        .into_iter()
        .chain(LINKED_PARTS)
    {
        overrides += &format!(
            r#"<Override PartName="/word/{name}.xml" ContentType="{WORD_TYPE}.{sort}+xml"/>"#
        );
    }
    format!(
        r#"{DECLARATION}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>{overrides}</Types>"#
    )
}

fn relationship(id: &str, sort: &str, target: &str) -> String {
    format!(r#"<Relationship Id="{id}" Type="{sort}" Target="{target}"/>"#)
}

fn relationships(each: &[String]) -> String {
    format!(
        r#"{DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>"#,
        each.concat()
    )
}

fn package_relationships() -> String {
    relationships(&[
        relationship(
            "text",
            &format!("{RELATIONSHIPS}/officeDocument"),
            "word/document.xml",
        ),
        relationship(
            "core",
            "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties",
            "docProps/core.xml",
        ),
    ])
}

fn text_relationships() -> String {
    relationships(&LINKED_PARTS.map(|(sort, name)| {
        relationship(
            name,
            &format!("{RELATIONSHIPS}/{sort}"),
            &format!("{name}.xml"),
        )
    }))
}

fn properties(script: &Script) -> String {
    format!(
        r#"{DECLARATION}<cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title><dc:creator>{}</dc:creator><dc:language>{}</dc:language></cp:coreProperties>"#,
        escaped(&script.title),
        escaped(script.author().unwrap_or_default()),
        script.language_code()
    )
}

fn styles(language: &str) -> String {
    let mut xml = format!(
        r#"<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="21"/><w:lang w:val="{language}"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:before="0" w:after="0"/></w:pPr></w:pPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>"#
    );
    for level in 1..=DEEPEST_HEADING {
        xml += &format!(
            r#"<w:style w:type="paragraph" w:styleId="Heading{level}"><w:name w:val="heading {level}"/><w:basedOn w:val="Normal"/><w:pPr><w:keepNext/><w:outlineLvl w:val="{}"/></w:pPr><w:rPr><w:b/></w:rPr></w:style>"#,
            level - 1
        );
    }
    xml
}

/// The left and the right margin of a right-hand page. Only the word processor will know how many
/// pages a book has, so its margin at the spine goes by a generous guess.
pub(super) fn side_margins(script: &Script) -> (f32, f32) {
    let margin = script.options.paper.margin();
    if !script.options.book {
        return (margin, margin);
    }
    let pages_each = if script.options.worked { 2 } else { 1 };
    (inner_margin(pages_each * script.puzzle_count()), margin)
}

/// The properties of a section. In a book each starts on the right, and its first page has no head.
pub(super) fn section_properties(script: &Script) -> String {
    let (width, height) = script.options.paper.size();
    let margin = twips(script.options.paper.margin());
    let (left, right) = side_margins(script);
    let mut xml = String::from(
        r#"<w:sectPr><w:headerReference w:type="default" r:id="header1"/><w:headerReference w:type="even" r:id="header2"/><w:footerReference w:type="default" r:id="footer1"/><w:footerReference w:type="even" r:id="footer2"/>"#,
    );
    if script.options.book {
        xml += r#"<w:type w:val="oddPage"/>"#;
    }
    xml += &format!(
        r#"<w:pgSz w:w="{}" w:h="{}"/><w:pgMar w:top="{margin}" w:right="{}" w:bottom="{margin}" w:left="{}" w:header="{edge}" w:footer="{edge}" w:gutter="0"/>"#,
        twips(width),
        twips(height),
        twips(right),
        twips(left),
        edge = margin / 2
    );
    if script.options.book {
        xml += "<w:titlePg/>";
    }
    xml + "</w:sectPr>"
}
