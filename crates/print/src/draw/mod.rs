//! Cards, figures and paragraphs as drawings.

mod card;
mod cells;
mod columns;
mod drawing;
mod text;

pub(crate) use card::{CardPainter, USUAL_MEASURE, picture};
pub(crate) use drawing::{BLACK, Drawing, FAINT, Grey, Meaning, Paint, Pen, Point, Shape};
