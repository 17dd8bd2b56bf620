//! The system's fonts.

use sumsmith_model::Error;
use sumsmith_model::Puzzle;
use sumsmith_print::{FontFile, FontFiles, SheetOptions};

/// Refuses a letter that neither these fonts nor the system's have, before time is spent on proofs.
pub(super) fn check(
    given: &FontFiles,
    puzzles: &[Puzzle],
    options: &SheetOptions,
) -> Result<(), Error> {
    let missing = given.missing(puzzles, options)?;
    FontFiles {
        fallback: of_system(missing.clone()),
        ..given.clone()
    }
    .check(&missing)
}

/// Installed fonts that draw as many of these letters as can be. Upright sans-serifs come first.
pub(super) fn of_system(mut missing: Vec<String>) -> Vec<FontFile> {
    let (mut fonts, mut database) = (Vec::new(), fontdb::Database::new());
    if !missing.is_empty() {
        database.load_system_fonts();
    }
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            !name.contains("Emoji"),
            face.monospaced,
            !name.contains("Sans"),
            name,
        )
    });
    // A "last resort" font draws every letter as a box.
    faces.retain(|face| !face.post_script_name.contains("LastResort"));
    while !missing.is_empty() {
        let drawn = |id| {
            database.with_face_data(id, |bytes, index| {
                FontFile::drawable(bytes, index, &missing).len()
            })
        };
        let counts = faces
            .iter()
            .enumerate()
            .filter_map(|(at, face)| Some((at, drawn(face.id)?)));
        let Some((best, 1..)) = counts.rev().max_by_key(|&(_, count)| count) else {
            break;
        };
        let font = database.with_face_data(faces.remove(best).id, |bytes, index| FontFile {
            bytes: bytes.to_vec().into(),
            index,
        });
        if let Some(font) = font.filter(FontFile::is_font) {
            let found: Vec<String> = FontFile::drawable(&font.bytes, font.index, &missing)
                .into_iter()
                .cloned()
                .collect();
            missing.retain(|text| !found.contains(text));
            fonts.push(font);
        }
    }
    fonts
}
