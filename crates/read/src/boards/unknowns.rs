//! The unknowns of a board, in reading order.

use std::ops::Range;

use sumsmith_model::limits::UNKNOWNS;
use sumsmith_model::{Entry, Fault, Role, Unknown, letter_key, message};

use super::table::{Cell, Content};

#[derive(Clone, Default)]
pub(super) struct Unknowns {
    pub list: Vec<Unknown>,
    unnamed: usize,
}

impl Unknowns {
    fn add(&mut self, unknown: Unknown, span: &Range<usize>) -> Result<u16, Fault> {
        if self.list.len() == UNKNOWNS {
            return Err(Fault::limit(
                span.clone(),
                message!("boards-too-many-unknowns", limit = UNKNOWNS),
            ));
        }
        self.list.push(unknown);
        Ok((self.list.len() - 1) as u16)
    }

    /// A new empty place for a number or a sign.
    pub fn unnamed(&mut self, role: Role, span: &Range<usize>) -> Result<u16, Fault> {
        self.unnamed += 1;
        self.add(Unknown::unnamed(self.unnamed, role), span)
    }

    pub fn find(&self, name: &str) -> Option<u16> {
        let is_it = |unknown: &Unknown| {
            unknown.role == Role::Named && letter_key(&unknown.name).eq(letter_key(name))
        };
        Some(self.list.iter().position(is_it)? as u16)
    }

    /// The unknown with this name, which is added if it is new.
    pub fn named(&mut self, name: &str, span: &Range<usize>) -> Result<u16, Fault> {
        match self.find(name) {
            Some(index) => Ok(index),
            None => self.add(
                Unknown {
                    name: name.to_owned(),
                    role: Role::Named,
                },
                span,
            ),
        }
    }

    /// What a cell that is due to hold a number holds.
    pub fn entry(&mut self, cell: &Cell) -> Result<Entry, Fault> {
        Ok(match &cell.content {
            Content::Number(figures) => Entry::Given(figures.value(&cell.span)?),
            Content::Name(name) => Entry::Unknown(self.named(name, &cell.span)?),
            Content::Empty | Content::Blank | Content::Circle => {
                Entry::Unknown(self.unnamed(Role::Number, &cell.span)?)
            }
            Content::Sign(_) | Content::Equals => {
                return Err(Fault::new(cell.span.clone(), message!("boards-number-due")));
            }
        })
    }
}
