//! Stands in for the vector search on processors that it is not written for.

use super::{Equation, Level, MOST};
use crate::puzzle::Digits;
use crate::solve::Visit;
use crate::solve::budget::{Flow, Meter};

/// There is never one.
pub(super) enum Batch {}

impl Batch {
    pub(super) fn new<T>(_: &Equation<T>, _: &[Level], _: bool) -> Option<Self> {
        None
    }

    pub(super) fn depth(&self) -> usize {
        match *self {}
    }

    pub(super) fn push<T>(
        &mut self,
        _: &[u8; MOST],
        _: Digits,
        _: &T,
        _: &T,
        _: &mut Meter,
        _: Visit,
    ) -> Flow {
        match *self {}
    }

    pub(super) fn flush(&mut self, _: &mut Meter, _: Visit) -> Flow {
        match *self {}
    }
}
