//! Drawings that are no one working: a crossword of equations, and workings side by side.

use sumsmith_model::{Fault, Setting, message};

use super::page::{Cell, Page, PageLine, chunks, span};

/// Of a wider gap between two rules, only this much is searched for a clear column.
const WIDEST_GAP: usize = 20;

/// Lines of signs alone, between two equations, join them downward.
pub(super) fn refuse_crossword(page: &Page) -> Result<(), Fault> {
    let is_sign = |cell: &Cell| cell.is("+-×÷/:=") || cell.may_be_times();
    let is_signs =
        |line: &PageLine| chunks(&line.cells).all(|chunk| matches!(chunk, [only] if is_sign(only)));
    let is_across = |line: &PageLine| {
        let inner = line.cells.get(1..line.cells.len() - 1).unwrap_or_default();
        inner.iter().any(|cell| cell.is("="))
            && inner.iter().any(|cell| cell.is("+-×÷/*x"))
            && !is_signs(line)
    };
    // A snake turns at the end of a line of boxes, with a sign beneath the last.
    let turns = |pair: &[PageLine]| {
        let last = &pair[0].cells[pair[0].cells.len() - 1];
        let below = &pair[1].cells[..];
        last.is("□")
            && pair[0].cells[1..].iter().any(|cell| cell.is("+-×÷"))
            && matches!(below, [sign] if is_sign(sign) && sign.start > 2 && sign.start == last.start)
    };
    if let Some(pair) = page.lines.windows(2).find(|pair| turns(pair)) {
        return Err(crossword(&pair[1]));
    }
    let Some(first) = page.lines.iter().position(is_across) else {
        return Ok(());
    };
    let lines = &page.lines[first..];
    let has_second = lines[1..].iter().any(is_across);
    let is_downward = |line: &&PageLine| {
        is_signs(line)
            && (has_second && !line.is_rule() || line.cells[0].start > 2 && line.cells.len() == 1)
    };
    let fewest_downward = if has_second { 1 } else { 2 };
    let is_crossed = lines.iter().filter(is_downward).count() >= fewest_downward;
    match lines.iter().find(is_downward) {
        Some(line) if is_crossed => Err(crossword(line)),
        _ => Ok(()),
    }
}

fn crossword(line: &PageLine) -> Fault {
    Fault::new(line.span(), message!("read-seems-crossword-snake-cells"))
        .help(message!("read-give-square-letter-write"))
}

/// Two rules on one line, with a gap between them that runs through the rows above and below.
pub(super) fn refuse_side_by_side(page: &Page) -> Result<(), Fault> {
    for run in page.lines.windows(4).filter(|run| run[2].is_rule()) {
        let rules: Vec<_> = chunks(&run[2].cells)
            .filter(|rule| rule.len() > 1)
            .collect();
        let [left, right, ..] = rules[..] else {
            continue;
        };
        let gap = left[left.len() - 1].ends[0]..right[0].start;
        let is_parted = |line: &PageLine| {
            let is_clear = |column: usize| {
                line.cells
                    .iter()
                    .all(|cell| !(cell.start..cell.ends[0]).contains(&column))
            };
            line.cells[0].start < gap.start
                && line.cells[line.cells.len() - 1].start >= gap.end
                && gap.clone().take(WIDEST_GAP).any(is_clear)
        };
        // In a square root, and in a sum with wide columns, the rule may be broken and the rows still one.
        let has_two_signs = run[..2]
            .iter()
            .any(|line| line.cells.iter().filter(|cell| cell.is("+-×x)")).count() > 1);
        if gap.len() > 1
            && (has_two_signs || left.len() > 2)
            && [&run[0], &run[1], &run[3]].into_iter().all(is_parted)
        {
            return Err(
                Fault::new(span(right), message!("read-two-workings-side-side")).help(message!(
                    "read-put-one-under-other",
                    option = Setting::Batch
                )),
            );
        }
    }
    Ok(())
}
