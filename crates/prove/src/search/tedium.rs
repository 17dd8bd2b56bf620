//! What tires a class, beyond the length of a proof. It decides which proof is shown, and never the grade.

use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Change, Finding};

use super::memory::Site;
use super::plan::PlannedCase;
use crate::setup::Setup;

/// A step that places nothing must be kept in mind, and its reader can't yet see what it is for.
const FOR_GROUNDWORK: u32 = 10;
/// A carry with several values is harder still to keep in mind, since the board does not show it.
const FOR_OPEN_CARRY: u32 = 16;
/// What a step of algebra costs beyond this is counted twice, since much of its work is not shown.
const LIGHT_ALGEBRA: u32 = 20;
/// An inequality in many letters is harder to follow than a table of plain estimates.
const FOR_LONG_INEQUALITY: u32 = 80;
/// Few classes have met casting out nines.
const FOR_NINES: u32 = 100;
/// A class works a written sum a column at a time, and seldom thinks of expanding it.
const FOR_EXPANDING_COLUMNS: u32 = 16;
const FOR_ROW: u32 = 2;
/// More steps than this crowd one cell of a table.
const SHORT_ROW: usize = 3;
const FOR_STEP_OF_LONG_ROW: u32 = 8;
/// A table inside a table is easy to get lost in.
const FOR_INNER_TABLE: u32 = 16;

pub(super) fn surcharge(finding: &Finding, site: &Site, setup: &Setup) -> u32 {
    let technique = site.technique;
    let mut surcharge = 0;
    if site.is_algebra {
        surcharge += finding.cost.saturating_sub(LIGHT_ALGEBRA);
    }
    if site.is_algebra && technique == Technique::Size {
        surcharge += FOR_LONG_INEQUALITY;
    }
    if technique == Technique::CastingOutNines {
        surcharge += FOR_NINES;
    }
    if technique == Technique::PlaceValue && !setup.columns.is_empty() {
        surcharge += FOR_EXPANDING_COLUMNS;
    }
    if finding.is_dead_end {
        return surcharge;
    }
    if !finding.changes.iter().any(Change::is_placing) {
        surcharge += FOR_GROUNDWORK;
    }
    let leaves_carry_open = |change: &Change| setup.is_carry(change.var) && !change.is_placing();
    if finding.placings(setup.unknowns()) == 0 && finding.changes.iter().any(leaves_carry_open) {
        surcharge += FOR_OPEN_CARRY;
    }
    surcharge
}

pub(super) fn surcharge_for_row(row: &PlannedCase) -> u32 {
    let steps = row.branch.first_split().unwrap_or(row.branch.moves.len());
    let for_length = FOR_STEP_OF_LONG_ROW * steps.saturating_sub(SHORT_ROW) as u32;
    let for_table = if row.branch.has_table() {
        FOR_INNER_TABLE
    } else {
        0
    };
    FOR_ROW + for_length + for_table
}
