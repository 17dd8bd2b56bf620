//! The system's fonts.

use fontdb::{Database, FaceInfo};
use sumsmith_print::FontFile;

const REGULAR_WEIGHT: u16 = 400;

/// Installed fonts that draw as many of these letters as can be.
pub(crate) fn of_system(mut missing: Vec<String>) -> Vec<FontFile> {
    let mut fonts = Vec::new();
    if missing.is_empty() {
        return fonts;
    }
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces = by_preference(&database);
    while !missing.is_empty() {
        let Some(best) = fullest(&faces, &missing, &database) else {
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
            missing.retain(|letter| !found.contains(letter));
            fonts.push(font);
        }
    }
    fonts
}

/// Upright sans-serifs come first, and of the forms of Chinese characters the simplified ones.
fn by_preference(database: &Database) -> Vec<&FaceInfo> {
    // A "last resort" font draws every letter as a box.
    let mut faces: Vec<&FaceInfo> = database
        .faces()
        .filter(|face| !face.post_script_name.contains("LastResort"))
        .collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(REGULAR_WEIGHT),
            !name.contains("Emoji"),
            face.monospaced || name.contains("Mono"),
            !name.contains("Sans"),
            !name.contains("CJKsc") && !name.contains("SC"),
            name,
        )
    });
    faces
}

/// The index of the first face that draws the most of these letters, if any draws one.
fn fullest(faces: &[&FaceInfo], letters: &[String], database: &Database) -> Option<usize> {
    let mut best = None;
    let mut most = 0;
    for (place, face) in faces.iter().enumerate() {
        let count = database.with_face_data(face.id, |bytes, index| {
            FontFile::drawable(bytes, index, letters).len()
        });
        if let Some(count) = count
            && count > most
        {
            best = Some(place);
            most = count;
        }
        if most == letters.len() {
            break;
        }
    }
    best
}
