//! Which font draws each letter, and how wide text is.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{self, name_id};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_bidi::{BidiInfo, Level};
use unicode_segmentation::UnicodeSegmentation;

use super::direction;
use super::drawing::{self, Drawing, Pen};
use super::options::SheetOptions;
use sumsmith_model::Puzzle;
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_read::glyph::is_invisible;

/// A TrueType or OpenType font.
#[derive(Clone, Debug)]
pub struct FontFile {
    pub bytes: Arc<Vec<u8>>,
    /// Which font of a collection.
    pub index: u32,
}

/// Fonts beside the built-in one.
#[derive(Clone, Debug, Default)]
pub struct FontFiles {
    pub preferred: Vec<FontFile>,
    /// Used for what no other font has.
    pub fallback: Vec<FontFile>,
}

impl FontFiles {
    pub fn add(&mut self, bytes: Vec<u8>) -> Result<(), Error> {
        let font = Some(FontFile {
            bytes: bytes.into(),
            index: 0,
        })
        .filter(FontFile::is_font);
        let refusal = || {
            ErrorKind::Input
                .because("this is not a font")
                .with_help("expected a .ttf, .otf or .ttc file")
        };
        self.preferred.push(font.ok_or_else(refusal)?);
        Ok(())
    }

    /// The letters and signs of the puzzles and their titles that none of the fonts has.
    pub fn missing<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        options: &SheetOptions,
    ) -> Result<Vec<String>, Error> {
        let fonts = Fonts::new(self)?;
        let texts = puzzles
            .into_iter()
            .flat_map(|it| it.names().into_iter().chain(it.title.clone()));
        let texts: BTreeSet<_> = texts.chain(options.title.clone()).collect();
        let missing: BTreeSet<_> = texts
            .iter()
            .flat_map(|text| fonts.missing(&drawing::plain(text)))
            .collect();
        Ok(missing.into_iter().collect())
    }

    /// Refuses the first of these letters that none of the fonts has.
    pub fn check(&self, letters: &[String]) -> Result<(), Error> {
        let fonts = Fonts::new(self)?;
        letters.iter().try_for_each(|letter| fonts.check(letter))
    }
}

impl FontFile {
    pub fn is_font(&self) -> bool {
        Face::from_slice(&self.bytes, self.index).is_some()
            && Font::new(self.bytes.clone().into(), self.index).is_some()
    }

    /// Those of the texts that the font in these bytes can draw.
    pub fn drawable<'t>(bytes: &[u8], index: u32, texts: &'t [String]) -> Vec<&'t String> {
        let face = ttf_parser::Face::parse(bytes, index).ok();
        texts
            .iter()
            .filter(|text| face.as_ref().is_some_and(|face| draws(face, text)))
            .collect()
    }
}

fn draws(face: &ttf_parser::Face, text: &str) -> bool {
    let shows = |glyph| {
        // Pictures in a font are PNG, which only the command line's build can embed.
        face.glyph_bounding_box(glyph).is_some()
            || face.is_color_glyph(glyph)
            || cfg!(feature = "cli") && face.glyph_raster_image(glyph, u16::MAX).is_some()
    };
    let has = |c: char| {
        face.glyph_index(c)
            .is_some_and(|glyph| glyph.0 != 0 && (c.is_whitespace() || shows(glyph)))
    };
    text.chars().all(|c| is_invisible(c) || has(c))
}

struct Loaded<'a> {
    face: Face<'a>,
    font: Font,
    /// `None` if it serves for both weights.
    bold: Option<bool>,
    /// A font of pictures has digits too, which are not for text.
    has_latin: bool,
}

/// Glyphs of one font, from left to right. Their measures are for type of size 1.
pub(super) struct Run {
    pub(super) font: Font,
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) width: f32,
}

/// A word or a letter, measured for wrapping.
#[derive(Debug)]
struct Piece<'t> {
    text: &'t str,
    space: &'static str,
    width: f32,
    gap: f32,
}

impl textwrap::core::Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.gap.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

pub(super) struct Fonts<'a> {
    loaded: Vec<Loaded<'a>>,
    /// By weight, since most of a sheet is the same few letters and words.
    shaped: [RefCell<BTreeMap<String, Rc<[Run]>>>; 2],
    chosen: [RefCell<BTreeMap<String, Option<usize>>>; 2],
}

impl<'a> Fonts<'a> {
    pub(super) fn new(files: &'a FontFiles) -> Result<Self, Error> {
        let load = |bytes: &'a [u8], data: krilla::Data, index, bold| {
            let face = Face::from_slice(bytes, index)?;
            Some(Loaded {
                has_latin: draws(&face, "a"),
                face,
                font: Font::new(data, index)?,
                bold,
            })
        };
        let given =
            |file: &'a FontFile| load(&file.bytes, file.bytes.clone().into(), file.index, None);
        let built_in = [
            (dejavu::sans::bold(), Some(true)),
            (dejavu::sans::regular(), None),
        ];
        let built_in = built_in.map(|(bytes, bold)| load(bytes, bytes.into(), 0, bold));
        let all = files
            .preferred
            .iter()
            .map(given)
            .chain(built_in)
            .chain(files.fallback.iter().map(given));
        let loaded = all
            .collect::<Option<_>>()
            .ok_or_else(|| ErrorKind::Unmet.because("a font can't be read"))?;
        Ok(Self {
            loaded,
            shaped: Default::default(),
            chosen: Default::default(),
        })
    }

    /// The first font that has a whole letter with its marks.
    fn choose(&self, cluster: &str, bold: bool) -> Option<usize> {
        let mut chosen = self.chosen[usize::from(bold)].borrow_mut();
        if let Some(&font) = chosen.get(cluster) {
            return font;
        }
        let suits = |it: &Loaded| {
            it.bold.is_none_or(|it| it == bold)
                && (it.has_latin || !cluster.is_ascii())
                && draws(&it.face, cluster)
        };
        *chosen
            .entry(cluster.into())
            .or_insert(self.loaded.iter().position(suits))
    }

    /// The letters of a text that no font has.
    pub(super) fn missing(&self, text: &str) -> Vec<String> {
        text.graphemes(true)
            .filter(|cluster| self.choose(cluster, false).is_none())
            .map(Into::into)
            .collect()
    }

    pub(super) fn check(&self, text: &str) -> Result<(), Error> {
        let Some(cluster) = self.missing(text).into_iter().next() else {
            return Ok(());
        };
        let codes: Vec<_> = cluster
            .chars()
            .take(8)
            .map(|c| format!("U+{:04X}", c as u32))
            .collect();
        Err(ErrorKind::Unmet
            .because(format!(
                "no font has `{}` ({})",
                sumsmith_model::prose::clipped(&cluster),
                codes.join(" ")
            ))
            .with_help(
                Message::from("install a font that has it").or("name one with " + Setting::Font),
            ))
    }

    /// The names of the font families, in the order in which they are tried.
    pub(super) fn families(&self) -> Vec<String> {
        let family = |it: &Loaded| {
            it.face
                .names()
                .into_iter()
                .filter(|name| name.name_id == name_id::FAMILY)
                .find_map(|name| name.to_string())
        };
        let mut names: Vec<_> = self.loaded.iter().filter_map(family).collect();
        names.dedup();
        names
    }

    /// Letters that no font has are left out, so `check` the text before it is drawn.
    pub(super) fn shape(&self, text: &str, bold: bool) -> Rc<[Run]> {
        let cache = &self.shaped[usize::from(bold)];
        if let Some(runs) = cache.borrow().get(text) {
            return runs.clone();
        }
        let directed = direction::directed(text);
        let (bidi, mut runs) = (BidiInfo::new(&directed, Some(Level::ltr())), Vec::new());
        for paragraph in &bidi.paragraphs {
            let (levels, pieces) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for piece in pieces {
                let (first, is_reversed) = (runs.len(), levels[piece.start].is_rtl());
                let clusters = directed[piece]
                    .graphemes(true)
                    .filter(|it| !it.starts_with(direction::is_mark));
                let clusters: Vec<_> = clusters.map(|it| (it, self.choose(it, bold))).collect();
                for same in clusters.chunk_by(|a, b| a.1 == b.1) {
                    let text = same.iter().map(|(cluster, _)| *cluster).collect();
                    runs.extend(
                        same[0]
                            .1
                            .map(|font| self.loaded[font].run(text, is_reversed)),
                    );
                }
                if is_reversed {
                    runs[first..].reverse();
                }
            }
        }
        cache
            .borrow_mut()
            .entry(text.into())
            .or_insert(runs.into())
            .clone()
    }

    pub(super) fn width(&self, text: &str, pen: Pen) -> f32 {
        self.shape(text, pen.bold)
            .iter()
            .map(|run| run.width)
            .sum::<f32>()
            * pen.size
    }

    /// The pen, made smaller if the text would be wider than `width`.
    pub(super) fn fitted(&self, text: &str, pen: Pen, width: f32) -> Pen {
        Pen {
            size: pen.size * (width / self.width(text, pen).max(width)),
            ..pen
        }
    }

    /// The lines of a text within a width. A word is broken only if it is wider than that.
    pub(super) fn wrap(&self, text: &str, pen: Pen, width: f32) -> Vec<String> {
        let mut pieces = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let parts = if self.width(word, pen) > width {
                word.graphemes(true).collect()
            } else {
                vec![word]
            };
            for (left, text) in (0..parts.len()).rev().zip(parts) {
                let space = if left == 0 { " " } else { "" };
                pieces.push(Piece {
                    text,
                    space,
                    width: self.width(text, pen),
                    gap: self.width(space, pen),
                });
            }
        }
        let line = |line: &[Piece]| {
            line.iter()
                .flat_map(|it| [it.text, it.space])
                .collect::<String>()
        };
        let lines = wrap_first_fit(&pieces, &[width.into()])
            .into_iter()
            .filter(|line| !line.is_empty());
        let mut lines: Vec<_> = lines
            .map(|it| line(it).trim_end().replace('\u{a0}', " "))
            .collect();
        direction::carry_over(&mut lines);
        lines
    }

    /// A paragraph that stands against the right edge if it starts with right-to-left prose.
    pub(super) fn heading(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        let mut drawing = Drawing::sized(width, 0.0);
        for line in self.wrap(text, pen, width) {
            let x = if text.starts_with(direction::ISOLATE) {
                width - self.width(&line, pen)
            } else {
                0.0
            };
            drawing.text((x, drawing.height + pen.leading() / 2.0), line, pen);
            drawing.height += pen.leading();
        }
        drawing
    }

    pub(super) fn paragraph(&self, text: &str, pen: Pen, width: f32) -> Drawing {
        let mut drawing = Drawing::default();
        for line in self.wrap(text, pen, width) {
            drawing.width = drawing.width.max(self.width(&line, pen));
            drawing.text((0.0, drawing.height + pen.leading() / 2.0), line, pen);
            drawing.height += pen.leading();
        }
        drawing
    }
}

impl Loaded<'_> {
    fn run(&self, text: String, is_reversed: bool) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        // A ligature such as `fi` would hide that a word has two letters there.
        let no_ligatures = rustybuzz::Feature::new(ttf_parser::Tag::from_bytes(b"liga"), 0, ..);
        let shaped = rustybuzz::shape(&self.face, &[no_ligatures], buffer);
        let mut starts: Vec<usize> = shaped
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize)
            .collect();
        starts.sort_unstable();
        let scaled = |units: i32| units as f32 / self.face.units_per_em() as f32;
        let glyph = |(info, at): (&rustybuzz::GlyphInfo, &rustybuzz::GlyphPosition)| {
            let start = info.cluster as usize;
            let end = starts
                .get(starts.partition_point(|&it| it <= start))
                .copied()
                .unwrap_or(text.len());
            let id = GlyphId::new(info.glyph_id);
            KrillaGlyph::new(
                id,
                scaled(at.x_advance),
                scaled(at.x_offset),
                scaled(at.y_offset),
                0.0,
                start..end,
                None,
            )
        };
        let glyphs: Vec<_> = shaped
            .glyph_infos()
            .iter()
            .zip(shaped.glyph_positions())
            .map(glyph)
            .collect();
        Run {
            font: self.font.clone(),
            width: glyphs.iter().map(|glyph| glyph.x_advance).sum(),
            text,
            glyphs,
        }
    }
}
