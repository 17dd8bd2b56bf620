//! What a printer asks of a book.

use serde_json::json;

use super::{document, pages_of, sheet_of, texts_on};
use crate::draw::Shape;
use crate::pages::inner_margin;

const BOOK: &str = "\
# A Small Book

## Letters
```puzzle
new letters --grade 1..3 -n 14 --seed 1
```
## Boards
```puzzle
new cross-math --bank --level easy --seed 1
new wall --level easy --seed 1
new magic-square --level easy --seed 1
new magic-triangle --level easy --seed 1
new pictures --level easy --seed 1
new missing-number --seed 1
new signs --level easy --seed 1
```
";

#[test]
fn a_book_keeps_to_what_printers_ask() {
    let options = json!({"book": true, "paper": "6x9", "hints": true, "worked": true});
    let sheet = sheet_of(&document(BOOK).unwrap(), options).unwrap();
    let pages = pages_of(&sheet);
    assert_eq!(pages.len() % 2, 0);
    assert_eq!(texts_on(&pages[0])[0].0, "A Small Book");
    let contents = texts_on(&pages[2]);
    assert_eq!((contents[0].0, contents.len()), ("Contents", 11));
    for entry in contents[1..].chunks(2) {
        let number: usize = entry[1].0.parse().unwrap();
        assert_eq!(
            (number % 2, texts_on(&pages[number - 1])[0].0),
            (1, entry[0].0)
        );
    }
    for (number, page) in (1..).zip(&pages) {
        assert!(page.smallest_type() > 6.99, "page {number}");
        for shape in &page.shapes {
            if let Shape::Path { paint, .. } = shape {
                assert!(
                    paint.stroke.is_none_or(|stroke| stroke.width >= 0.75),
                    "page {number}"
                );
            }
        }
        let texts = texts_on(page);
        if number > 4
            && let Some(&(figures, (left, _))) = texts.last()
        {
            assert_eq!(
                (figures, left > page.width / 2.0),
                (&*number.to_string(), number % 2 == 1)
            );
        }
        if number % 2 == 1 {
            assert!(
                texts
                    .iter()
                    .all(|(_, (left, _))| *left >= inner_margin(pages.len()) - 0.01),
                "page {number}"
            );
        }
    }
    assert!(sheet.pdf().unwrap().starts_with(b"%PDF") && sheet.docx().is_ok());
}

#[test]
fn a_sections_instructions_stand_once() {
    let sheet = sheet_of(
        &document(BOOK).unwrap(),
        json!({"book": true, "paper": "6x9"}),
    )
    .unwrap();
    let pages = pages_of(&sheet);
    let texts = pages.iter().flat_map(texts_on);
    assert_eq!(
        texts
            .filter(|(text, _)| text.starts_with("Each letter is"))
            .count(),
        1
    );
}
