//! Numbers stacked above a rule: a sum in columns, or the frame of a long multiplication.

use super::blanks::{decimals, figures, words};
use super::page::{Cell, Found, Page, span};
use super::product;
use super::row::Row;
use super::stack::{self, Stack};
use crate::builder::Builder;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Constraint, Expr, Op, Sum, Word, Working};
use sumsmith_model::{Fault, Message, Setting};

/// What a stack of rows is.
enum Shape {
    Sum,
    /// Its first factor is this row.
    Product(usize),
    /// An equation that has been wrapped, with one word on each line.
    Equation,
}

pub(super) fn read(page: &Page, builder: &mut Builder) -> Found {
    let Some(mut stack) = stack::find(page)? else {
        return Ok(None);
    };
    match shape(&mut stack, builder) {
        Shape::Equation => return Ok(None),
        Shape::Product(first) => {
            drop_titles(page.text, &mut stack, first, builder)?;
            product::read(
                page.text,
                &stack.rows,
                page.is_flush(stack.extent()),
                builder,
            )?;
        }
        Shape::Sum => {
            stack::doubt_first_row(page, &mut stack, builder);
            refuse_lost_sign(&stack)?;
            sums(page.text, &stack, builder)?;
        }
    }
    Ok(Some(stack.extent()))
}

fn shape(stack: &mut Stack, builder: &Builder) -> Shape {
    let has_equals = stack.first_rule().is_none() && stack.rows.iter().any(|row| row.has("="));
    match first_factor(stack, builder) {
        Some(_) if has_equals && stack.rows.len() > 3 => Shape::Equation,
        Some(first) => Shape::Product(first),
        None if has_equals && !is_plain_sum(&stack.rows) => Shape::Equation,
        None => Shape::Sum,
    }
}

/// The row of the multiplicand, if a sign or a second rule shows that there is one.
fn first_factor(stack: &mut Stack, builder: &Builder) -> Option<usize> {
    let first = match stack.first_rule() {
        Some(rule) => rule.checked_sub(2)?,
        None => (0..stack.rows.len() - 2)
            .find(|&at| stack.rows[at + 1].has("×"))
            .unwrap_or(0),
    };
    if stack.rows[..first + 2].iter().any(|row| row.has("+-")) {
        return None;
    }
    let has_partials = first == 0 && stack.rows.len() > 3 && stack.ruled.last() == Some(&true);
    (product::take_sign(&mut stack.rows, first, builder) || has_partials).then_some(first)
}

/// Whether the rows only add and subtract, with any `=` just before the total.
fn is_plain_sum(rows: &[Row]) -> bool {
    let is_equals = |sign: &Option<Cell>| sign.as_ref().is_some_and(|it| it.is("="));
    let multiplies = |row: &Row| {
        row.has("×") || row.figures[0].is("*") && row.figures.get(1).is_some_and(Cell::is_letter)
    };
    !rows[..rows.len() - 1]
        .iter()
        .any(|row| is_equals(&row.before))
        && !rows[..rows.len() - 2]
            .iter()
            .any(|row| is_equals(&row.after))
        && !rows.iter().any(multiplies)
        && rows[..2].iter().any(|row| row.before.is_none())
}

/// Takes off the words above a multiplication's two factors.
fn drop_titles(
    text: &str,
    stack: &mut Stack,
    count: usize,
    builder: &mut Builder,
) -> Result<(), Fault> {
    for row in &stack.rows[..count] {
        if row.sign().is_some() {
            return Err(Fault::new(
                span(&row.figures),
                "a multiplication in columns has two factors",
            )
            .help("write a longer product on one line, as in A * B * C = D"));
        }
        builder.note(format!(
            "`{}`, above the two factors, was read as a title",
            clipped(&text[span(&row.figures)])
        ));
    }
    stack.drop_first(count);
    Ok(())
}

/// Rows with no sign and no rule are added, but not if their last is too long to be their sum.
fn refuse_lost_sign(stack: &Stack) -> Result<(), Fault> {
    let [terms @ .., total] = &stack.rows[..] else {
        return Ok(());
    };
    let longest = terms.iter().map(|row| row.figures.len()).max().unwrap_or(0);
    let is_bare = stack.first_rule().is_none() && stack.rows.iter().all(|row| row.sign().is_none());
    match is_bare && (4..=10).contains(&terms.len()) && total.figures.len() > longest + 1 {
        true => Err(Fault::new(
            span(&total.figures),
            "these rows have no sign, and the last is too long to be their sum",
        )
        .help("a long multiplication needs `x` before its multiplier")),
        false => Ok(()),
    }
}

/// One sum, or a running one in which each total starts the next.
fn sums(text: &str, stack: &Stack, builder: &mut Builder) -> Result<(), Fault> {
    let (rows, last) = (&stack.rows, stack.rows.len() - 1);
    let mut totals: Vec<usize> = (0..=last).filter(|&row| stack.ruled[row]).collect();
    match totals.last() {
        None => totals.push(last),
        Some(&total) if total < last => {
            return Err(Fault::new(
                span(&rows[total + 1].figures),
                "this row comes after the total",
            )
            .help(
                Message::from("a long multiplication needs `x` before its multiplier")
                    .then("for several puzzles, use " + Setting::Batch),
            ));
        }
        Some(_) => {}
    }
    if let Some(total) = totals
        .iter()
        .find(|&&total| total + 1 < last && rows[total + 1].sign().is_none())
    {
        return Err(Fault::new(
            span(&rows[total + 1].figures),
            "this row follows a total, and has no sign",
        )
        .help(
            Message::from("write + or - before it")
                .then("for several puzzles, part them by empty lines and use " + Setting::Batch),
        ));
    }
    if let Some(sign) = rows[last].sign() {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            "the last row is the total, and has no sign",
        )
        .help("expected a rule and the total under the last row that is added"));
    }
    let mut first = 0;
    if let Some(numbers) = decimals(text, &figures(rows), builder)? {
        for &total in &totals {
            let terms = operators(&rows[first..total], builder)?
                .into_iter()
                .zip(numbers[first..total].iter().cloned());
            let sum = Expr::chain(numbers[first].clone(), terms.skip(1).collect());
            builder.state(
                Constraint::equal(sum, numbers[total].clone()),
                span(&rows[total].figures),
            )?;
            first = total;
        }
        return Ok(());
    }
    let words = words(text, &figures(rows), false, builder)?;
    for &total in &totals {
        let ops = operators(&rows[first..total], builder)?;
        let terms: Vec<(Op, Word)> = ops
            .into_iter()
            .zip(words[first..total].iter().cloned())
            .collect();
        let sum = Sum {
            terms,
            total: words[total].clone(),
        };
        match totals.len() {
            1 => builder.puzzle.set_workings(vec![Working::Sum(sum)]),
            _ => builder.state(sum.equation(), span(&rows[total].figures))?,
        }
        first = total;
    }
    Ok(())
}

/// How each row above a rule counts towards the total.
fn operators(rows: &[Row], builder: &mut Builder) -> Result<Vec<Op>, Fault> {
    let [first, rest @ ..] = rows else {
        return Ok(Vec::new());
    };
    if rest.is_empty() {
        return Err(
            Fault::new(span(&first.figures), "this is the only row above its rule")
                .help("expected two or more numbers to add, each on its own line"),
        );
    }
    if let Some(sign) = rows.iter().filter_map(Row::sign).find(|sign| sign.is("×")) {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            "a working in columns either adds or multiplies two numbers",
        )
        .help("write this one on one line, as in A * B + C = D"));
    }
    if let Some(sign) = first
        .before
        .as_ref()
        .filter(|sign| sign.is("-") && rest.iter().any(|row| row.sign().is_some()))
    {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            "the first row has nothing to be subtracted from",
        )
        .help("put it lower, or name `-` as a blank with " + Setting::Blank.to('-')));
    }
    // Signs after the rows stand between them if the first row has one.
    let is_infix = first.after.is_some();
    let signs: Vec<Option<&Cell>> = (rows.windows(2))
        .map(|pair| {
            pair[1]
                .before
                .as_ref()
                .or(pair[usize::from(!is_infix)].after.as_ref())
                .filter(|sign| !sign.is("="))
        })
        .map(|sign| sign.or(first.before.as_ref().filter(|sign| !sign.is("="))))
        .collect();
    let subtracts = signs.iter().flatten().any(|sign| sign.is("-"));
    match signs.iter().position(Option::is_none) {
        Some(row) if subtracts => {
            return Err(Fault::new(
                span(&rest[row].figures),
                "this row has no sign, and another is subtracted",
            )
            .help("write + or - before it"));
        }
        Some(_) if rest.len() == 1 => {
            builder.note(
                "the rows have no sign, and were added; write - or x before the second for another reading",
            );
        }
        _ => {}
    }
    let op = |sign: &Option<&Cell>| {
        if sign.is_some_and(|sign| sign.is("-")) {
            Op::Subtract
        } else {
            Op::Add
        }
    };
    Ok(std::iter::once(Op::Add)
        .chain(signs.iter().map(op))
        .collect())
}
