//! The paragraphs and tables of WordprocessingML. ECMA-376 fixes the order of the properties of each,
//! and these functions keep to it.

use crate::direction;
use crate::svg::escaped;

/// Twentieths of a point.
pub(super) fn twips(points: f32) -> u32 {
    (points * 20.0).round() as u32
}

#[derive(Clone, Copy, Default)]
pub(super) struct RunStyle {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) is_italic: bool,
    pub(super) is_muted: bool,
}

impl RunStyle {
    pub(super) fn sized(size: f32) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    fn properties(self) -> String {
        let mut xml = String::from("<w:rPr>");
        if self.is_bold {
            xml += "<w:b/>";
        }
        if self.is_italic {
            xml += "<w:i/>";
        }
        if self.is_muted {
            xml += r#"<w:color w:val="555555"/>"#;
        }
        let half_points = (2.0 * self.size).round();
        xml + &format!(r#"<w:sz w:val="{half_points}"/><w:szCs w:val="{half_points}"/></w:rPr>"#)
    }

    pub(super) fn run(self, text: &str) -> String {
        if text.is_empty() {
            return String::new();
        }
        format!(
            r#"<w:r>{}<w:t xml:space="preserve">{}</w:t></w:r>"#,
            self.properties(),
            escaped(&direction::embedded(text))
        )
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct ParagraphStyle {
    pub(super) heading: Option<u8>,
    pub(super) is_kept_with_next: bool,
    pub(super) starts_page: bool,
    pub(super) before: f32,
    pub(super) after: f32,
    pub(super) indent: f32,
    /// How far its first line stands out to the left.
    pub(super) hanging: f32,
    /// `center`, `left` or `right`.
    pub(super) alignment: Option<&'static str>,
}

impl ParagraphStyle {
    /// A paragraph of these runs. An empty one is as high as type of this size.
    pub(super) fn paragraph(self, runs: &str, size: f32) -> String {
        let mut xml = String::from("<w:p><w:pPr>");
        if let Some(level) = self.heading {
            xml += &format!(r#"<w:pStyle w:val="Heading{level}"/>"#);
        }
        if self.is_kept_with_next {
            xml += "<w:keepNext/>";
        }
        if self.starts_page {
            xml += "<w:pageBreakBefore/>";
        }
        if self.before + self.after > 0.0 {
            xml += &format!(
                r#"<w:spacing w:before="{}" w:after="{}"/>"#,
                twips(self.before),
                twips(self.after)
            );
        }
        if self.indent > 0.0 {
            xml += &format!(
                r#"<w:ind w:left="{}" w:hanging="{}"/>"#,
                twips(self.indent),
                twips(self.hanging)
            );
        }
        if let Some(alignment) = self.alignment {
            xml += &format!(r#"<w:jc w:val="{alignment}"/>"#);
        }
        format!(
            "{xml}{}</w:pPr>{runs}</w:p>",
            RunStyle::sized(size).properties()
        )
    }

    pub(super) fn text(self, text: &str, style: RunStyle) -> String {
        self.paragraph(&style.run(text), style.size)
    }
}

/// A paragraph that only takes up about this height.
pub(super) fn space(points: f32) -> String {
    ParagraphStyle::default().paragraph("", points)
}

/// A field, such as the page's number, with the text that it shows until it is worked out.
pub(super) fn field(instruction: &str, shown: &str) -> String {
    format!(r#"<w:fldSimple w:instr="{instruction}">{shown}</w:fldSimple>"#)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Borders {
    #[default]
    None,
    Box,
    /// A faint line to write on, or one between the rows of a table.
    Underline,
    /// The rule of a calculation.
    Rule,
}

#[derive(Clone, Copy, Default)]
pub(super) struct CellStyle {
    pub(super) width: f32,
    pub(super) span: usize,
    pub(super) borders: Borders,
    pub(super) is_tinted: bool,
    pub(super) is_centred: bool,
}

impl CellStyle {
    /// A cell of these paragraphs and tables, which must end in a paragraph.
    pub(super) fn cell(self, content: &str) -> String {
        let side = |name: &str, eighths: u8, colour: &str| {
            format!(r#"<w:{name} w:val="single" w:sz="{eighths}" w:space="0" w:color="{colour}"/>"#)
        };
        let mut xml = format!(
            r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>"#,
            twips(self.width)
        );
        if self.span > 1 {
            xml += &format!(r#"<w:gridSpan w:val="{}"/>"#, self.span);
        }
        let sides = match self.borders {
            Borders::None => String::new(),
            Borders::Box => ["top", "left", "bottom", "right"]
                .map(|name| side(name, 6, "777777"))
                .concat(),
            Borders::Underline => side("bottom", 6, "8C8C8C"),
            Borders::Rule => side("bottom", 10, "000000"),
        };
        if !sides.is_empty() {
            xml += &format!("<w:tcBorders>{sides}</w:tcBorders>");
        }
        if self.is_tinted {
            xml += r#"<w:shd w:val="clear" w:color="auto" w:fill="EAEAEA"/>"#;
        }
        if self.is_centred {
            xml += r#"<w:vAlign w:val="center"/>"#;
        }
        format!("{xml}</w:tcPr>{content}</w:tc>")
    }
}

/// A row that is never parted between pages, and is at least this high.
pub(super) fn row(cells: &str, height: f32) -> String {
    format!(
        r#"<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{}" w:hRule="atLeast"/></w:trPr>{cells}</w:tr>"#,
        twips(height)
    )
}

/// What comes before a table's rows. `padding` is the room at the right of each cell.
pub(super) fn table_start(widths: &[f32], padding: f32) -> String {
    let columns: String = widths
        .iter()
        .map(|&width| format!(r#"<w:gridCol w:w="{}"/>"#, twips(width)))
        .collect();
    format!(
        r#"<w:tbl><w:tblPr><w:tblW w:w="{}" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="{}" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>{columns}</w:tblGrid>"#,
        twips(widths.iter().sum()),
        twips(padding)
    )
}

/// A paragraph follows a table: two tables would merge without one, and a cell has to end in one.
pub(super) fn table_end() -> String {
    format!("</w:tbl>{}", space(6.0))
}

pub(super) fn table(widths: &[f32], padding: f32, rows: &str) -> String {
    table_start(widths, padding) + rows + &table_end()
}
