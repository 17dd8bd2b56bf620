//! Making puzzles.

mod alphametic;
mod doubly_true;
mod grid;
mod letters;
mod maker;
pub(crate) mod search;
#[cfg(test)]
mod tests;
pub(crate) mod themes;
mod trial;
mod working;

pub(crate) use alphametic::WordRequest;
pub(crate) use doubly_true::{NumberRequest, languages};
pub(crate) use grid::GridRequest;
pub(crate) use maker::{Kind, Made, Maker, Request, Run, Unmade};
pub(crate) use working::{Calculation, WorkingRequest};
