//! Which font draws each letter, and how wide text is.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::{self, name_id};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Message, Puzzle, Setting, is_invisible, message};
use unicode_bidi::{BidiInfo, Level};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::direction;
use crate::options::SheetOptions;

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
    /// These are used before the built-in one.
    pub preferred: Vec<FontFile>,
    /// These are used for what no other font has.
    pub fallback: Vec<FontFile>,
}

/// Whether it is a character or a mark of punctuation of Chinese, Japanese or Korean.
pub(crate) fn is_east_asian(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
}

impl FontFiles {
    /// Adds a font to be used before the built-in one.
    pub fn add(&mut self, bytes: Vec<u8>) -> Result<(), Error> {
        let file = FontFile {
            bytes: bytes.into(),
            index: 0,
        };
        if !file.is_font() {
            return Err(ErrorKind::Input
                .because(message!("print-not-a-font"))
                .with_help(message!("print-font-files")));
        }
        self.preferred.push(file);
        Ok(())
    }

    /// The letters and signs of the puzzles and their titles that none of the fonts has.
    pub fn missing<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        options: &SheetOptions,
    ) -> Result<Vec<String>, Error> {
        let mut texts = Vec::from_iter(options.title.clone());
        for puzzle in puzzles {
            texts.extend(puzzle.names());
            texts.extend(puzzle.title.clone());
        }
        self.missing_among(texts)
    }

    pub(crate) fn missing_among(&self, texts: Vec<String>) -> Result<Vec<String>, Error> {
        let fonts = Fonts::new(self)?;
        let mut missing = BTreeSet::new();
        for text in texts.iter().filter(|text| !text.is_ascii()) {
            let text = direction::one_line(text);
            let clusters = text
                .graphemes(true)
                .filter(|cluster| fonts.font_for(cluster, false).is_none());
            missing.extend(clusters.map(String::from));
        }
        Ok(missing.into_iter().collect())
    }

    /// Refuses the first of these letters that none of the fonts has.
    pub fn check(&self, letters: &[String]) -> Result<(), Error> {
        let fonts = Fonts::new(self)?;
        letters
            .iter()
            .try_for_each(|letter| fonts.shape(letter, false).check())
    }
}

impl FontFile {
    pub fn is_font(&self) -> bool {
        Face::from_slice(&self.bytes, self.index).is_some()
            && Font::new(self.bytes.clone().into(), self.index).is_some()
    }

    /// Those of the texts that the font in these bytes can draw.
    pub fn drawable<'t>(bytes: &[u8], index: u32, texts: &'t [String]) -> Vec<&'t String> {
        match ttf_parser::Face::parse(bytes, index) {
            Ok(face) => texts.iter().filter(|text| draws(&face, text)).collect(),
            Err(_) => Vec::new(),
        }
    }
}

fn draws(face: &ttf_parser::Face, text: &str) -> bool {
    let has_shape = |glyph| {
        // Pictures in a font are PNG, which only a build with that feature can embed.
        face.glyph_bounding_box(glyph).is_some()
            || face.is_color_glyph(glyph)
            || cfg!(feature = "raster-images") && face.glyph_raster_image(glyph, u16::MAX).is_some()
    };
    let has = |character: char| match face.glyph_index(character) {
        Some(glyph) => glyph.0 != 0 && (character.is_whitespace() || has_shape(glyph)),
        None => false,
    };
    text.chars()
        .all(|character| is_invisible(character) || has(character))
}

struct LoadedFont<'a> {
    face: Face<'a>,
    font: Font,
    /// The others serve for both weights.
    is_only_bold: bool,
    /// A font of pictures has digits too, which are not for text.
    has_latin: bool,
}

/// Glyphs of one font, from left to right. Their measures are for type of size 1.
pub(crate) struct GlyphRun {
    pub(crate) font: Font,
    pub(crate) text: String,
    pub(crate) glyphs: Vec<KrillaGlyph>,
    pub(crate) width: f32,
}

/// A text as glyphs.
#[derive(Default)]
pub(crate) struct ShapedText {
    pub(crate) runs: Vec<GlyphRun>,
    /// For type of size 1.
    pub(crate) width: f32,
    /// The first letter that no font has, and that is therefore left out.
    missing: Option<String>,
}

impl ShapedText {
    /// Refuses a text with a letter that no font has.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let Some(cluster) = &self.missing else {
            return Ok(());
        };
        let codes: Vec<String> = cluster
            .chars()
            .take(8)
            .map(|character| format!("U+{:04X}", u32::from(character)))
            .collect();
        let install = if cluster.contains(is_east_asian) {
            message!("print-install-cjk-font")
        } else {
            message!("print-install-font")
        };
        Err(ErrorKind::Unmet
            .because(message!(
                "print-no-font-has",
                letter = clipped(cluster),
                codes = codes.join(" ")
            ))
            .with_help(Message::advice([
                install,
                message!("print-name-a-font", option = Setting::Font),
            ])))
    }
}

/// What has been worked out for one weight, since most of a sheet is the same few letters and words.
#[derive(Default)]
struct WeightCache {
    shaped: RefCell<BTreeMap<String, Rc<ShapedText>>>,
    chosen: RefCell<BTreeMap<String, Option<usize>>>,
}

pub(crate) struct Fonts<'a> {
    loaded: Vec<LoadedFont<'a>>,
    regular: WeightCache,
    bold: WeightCache,
}

impl<'a> Fonts<'a> {
    pub(crate) fn new(files: &'a FontFiles) -> Result<Self, Error> {
        let of_file = |file: &'a FontFile| {
            LoadedFont::new(&file.bytes, file.bytes.clone().into(), file.index)
        };
        let built_in = |bytes: &'static [u8]| LoadedFont::new(bytes, bytes.into(), 0);
        let bold = built_in(dejavu::sans::bold()).map(|font| LoadedFont {
            is_only_bold: true,
            ..font
        });
        let all = files
            .preferred
            .iter()
            .map(of_file)
            .chain([bold, built_in(dejavu::sans::regular())])
            .chain(files.fallback.iter().map(of_file));
        Ok(Self {
            loaded: all
                .collect::<Option<_>>()
                .ok_or_else(|| ErrorKind::Unmet.because(message!("print-font-unreadable")))?,
            regular: WeightCache::default(),
            bold: WeightCache::default(),
        })
    }

    fn cache(&self, is_bold: bool) -> &WeightCache {
        if is_bold { &self.bold } else { &self.regular }
    }

    /// The first font that has a whole letter with its marks.
    fn font_for(&self, cluster: &str, is_bold: bool) -> Option<usize> {
        let mut chosen = self.cache(is_bold).chosen.borrow_mut();
        if let Some(&font) = chosen.get(cluster) {
            return font;
        }
        let font = self.loaded.iter().position(|font| {
            (is_bold || !font.is_only_bold)
                && (font.has_latin || !cluster.is_ascii())
                && draws(&font.face, cluster)
        });
        chosen.insert(cluster.into(), font);
        font
    }

    /// The names of the font families, in the order in which they are tried.
    pub(crate) fn families(&self) -> Vec<String> {
        let family = |font: &LoadedFont| {
            let names = font.face.names().into_iter();
            names
                .filter(|name| name.name_id == name_id::FAMILY)
                .find_map(|name| name.to_string())
        };
        let mut names: Vec<String> = self.loaded.iter().filter_map(family).collect();
        names.dedup();
        names
    }

    pub(crate) fn shape(&self, text: &str, is_bold: bool) -> Rc<ShapedText> {
        let cache = &self.cache(is_bold).shaped;
        if let Some(shaped) = cache.borrow().get(text) {
            return shaped.clone();
        }
        let directed = direction::directed(text);
        let bidi = BidiInfo::new(&directed, Some(Level::ltr()));
        let mut shaped = ShapedText::default();
        for paragraph in &bidi.paragraphs {
            let (levels, pieces) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for piece in pieces {
                let is_reversed = levels[piece.start].is_rtl();
                self.add_runs(&directed[piece], is_bold, is_reversed, &mut shaped);
            }
        }
        let shaped = Rc::new(shaped);
        cache.borrow_mut().insert(text.into(), shaped.clone());
        shaped
    }

    /// Shapes text of one direction, in as many fonts as it takes.
    fn add_runs(&self, text: &str, is_bold: bool, is_reversed: bool, shaped: &mut ShapedText) {
        let clusters: Vec<(&str, Option<usize>)> = text
            .graphemes(true)
            .filter(|cluster| !cluster.starts_with(direction::is_mark))
            .map(|cluster| (cluster, self.font_for(cluster, is_bold)))
            .collect();
        let first_run = shaped.runs.len();
        for same_font in clusters.chunk_by(|one, next| one.1 == next.1) {
            let text: String = same_font.iter().map(|&(cluster, _)| cluster).collect();
            if let (_, Some(font)) = same_font[0] {
                let run = self.loaded[font].run(text, is_reversed);
                shaped.width += run.width;
                shaped.runs.push(run);
            } else {
                // An SVG's viewer may have the font, so room is left for it. A wide character is a square.
                shaped.width += text.width() as f32 / 2.0;
                shaped.missing.get_or_insert(same_font[0].0.into());
            }
        }
        if is_reversed {
            shaped.runs[first_run..].reverse();
        }
    }
}

impl<'a> LoadedFont<'a> {
    fn new(bytes: &'a [u8], data: krilla::Data, index: u32) -> Option<Self> {
        let face = Face::from_slice(bytes, index)?;
        Some(Self {
            has_latin: draws(&face, "a"),
            face,
            font: Font::new(data, index)?,
            is_only_bold: false,
        })
    }

    fn run(&self, text: String, is_reversed: bool) -> GlyphRun {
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
        let mut glyphs = Vec::new();
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let next = starts.get(starts.partition_point(|&other| other <= start));
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(info.glyph_id),
                scaled(position.x_advance),
                scaled(position.x_offset),
                scaled(position.y_offset),
                0.0,
                start..next.copied().unwrap_or(text.len()),
                None,
            ));
        }
        GlyphRun {
            font: self.font.clone(),
            width: glyphs.iter().map(|glyph| glyph.x_advance).sum(),
            text,
            glyphs,
        }
    }
}
