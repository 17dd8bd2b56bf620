//! Numbers stacked above a rule: a sum in columns, or the frame of a long multiplication.

use sumsmith_model::prose::clipped;
use sumsmith_model::{Constraint, Expr, Fault, Message, Op, Setting, Sum, Word, Working, message};

use super::blanks::{decimals, figures, words};
use super::page::{Cell, Found, Page, span};
use super::product;
use super::row::Row;
use super::stack::{self, Stack};
use crate::builder::Builder;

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
            stack::doubt_first_row(page, &mut stack, builder)?;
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
            .find(|&index| stack.rows[index + 1].has("×"))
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
    let is_equals = |sign: &Option<Cell>| sign.as_ref().is_some_and(|sign| sign.is("="));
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
                message!("read-multiplication-columns-two-factors"),
            )
            .help(message!("read-write-longer-product-line")));
        }
        builder.note(message!(
            "read-title-above-factors",
            word = clipped(&text[span(&row.figures)])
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
    // Four rows are two factors and two partial products, and ten can carry at most one digit.
    if is_bare && (4..=10).contains(&terms.len()) && total.figures.len() > longest + 1 {
        return Err(
            Fault::new(span(&total.figures), message!("read-rows-no-sign-last"))
                .help(message!("read-multiplier-needs-x")),
        );
    }
    Ok(())
}

/// One sum, or a running one in which each total starts the next.
fn sums(text: &str, stack: &Stack, builder: &mut Builder) -> Result<(), Fault> {
    let rows = &stack.rows;
    let totals = totals(stack)?;
    let mut first = 0;
    if let Some(numbers) = decimals(text, &figures(rows), builder)? {
        for &total in &totals {
            let operators = operators(&rows[first..total], builder)?;
            let terms = operators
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
        let operators = operators(&rows[first..total], builder)?;
        let terms: Vec<(Op, Word)> = operators
            .into_iter()
            .zip(words[first..total].iter().cloned())
            .collect();
        let sum = Sum {
            terms,
            total: words[total].clone(),
        };
        if totals.len() == 1 {
            builder.puzzle.set_workings(vec![Working::Sum(sum)]);
        } else {
            builder.state(sum.equation(), span(&rows[total].figures))?;
        }
        first = total;
    }
    Ok(())
}

/// The indices of the rows that are totals. The last row is one.
fn totals(stack: &Stack) -> Result<Vec<usize>, Fault> {
    let rows = &stack.rows;
    let last = rows.len() - 1;
    let mut totals: Vec<usize> = (0..=last).filter(|&row| stack.ruled[row]).collect();
    match totals.last() {
        None => totals.push(last),
        Some(&total) if total < last => {
            let advice = Message::advice([
                message!("read-multiplier-needs-x"),
                message!("read-for-several-use-batch", option = Setting::Batch),
            ]);
            return Err(Fault::new(
                span(&rows[total + 1].figures),
                message!("read-row-comes-after-total"),
            )
            .help(advice));
        }
        Some(_) => {}
    }
    for &total in &totals {
        if total + 1 < last && rows[total + 1].sign().is_none() {
            let advice = Message::advice([
                message!("read-write-sign-before"),
                message!("read-part-by-empty-lines", option = Setting::Batch),
            ]);
            return Err(Fault::new(
                span(&rows[total + 1].figures),
                message!("read-row-follows-total-no"),
            )
            .help(advice));
        }
    }
    if let Some(sign) = rows[last].sign() {
        return Err(
            Fault::new(sign.glyph.span.clone(), message!("read-last-row-total-no"))
                .help(message!("read-expected-rule-total-under")),
        );
    }
    Ok(totals)
}

/// How each row above a rule counts towards the total.
fn operators(rows: &[Row], builder: &mut Builder) -> Result<Vec<Op>, Fault> {
    let [first, rest @ ..] = rows else {
        return Ok(Vec::new());
    };
    if rest.is_empty() {
        return Err(
            Fault::new(span(&first.figures), message!("read-only-row-above-rule"))
                .help(message!("read-expected-two-more-numbers")),
        );
    }
    if let Some(sign) = rows.iter().filter_map(Row::sign).find(|sign| sign.is("×")) {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            message!("read-working-columns-either-adds"),
        )
        .help(message!("read-write-line-b-c")));
    }
    if let Some(sign) = first
        .before
        .as_ref()
        .filter(|sign| sign.is("-") && rest.iter().any(|row| row.sign().is_some()))
    {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            message!("read-first-row-nothing-subtracted"),
        )
        .help(Message::advice([
            message!("read-put-it-lower"),
            message!("read-if-blank-say-so", option = Setting::Blank.to('-')),
        ])));
    }
    let signs = signs_between(rows);
    if let Some(unsigned) = signs.iter().position(Option::is_none) {
        if signs.iter().flatten().any(|sign| sign.is("-")) {
            return Err(Fault::new(
                span(&rest[unsigned].figures),
                message!("read-row-no-sign-another"),
            )
            .help(message!("read-write-sign-before")));
        }
        if rest.len() == 1 {
            builder.note(message!("read-rows-no-sign-added"));
        }
    }
    let mut operators = vec![Op::Add];
    for sign in signs {
        let subtracts = sign.is_some_and(|sign| sign.is("-"));
        operators.push(if subtracts { Op::Subtract } else { Op::Add });
    }
    Ok(operators)
}

/// The sign of each row but the first. One that has none takes the sign before the first row.
fn signs_between(rows: &[Row]) -> Vec<Option<&Cell>> {
    let is_operator = |sign: &&Cell| !sign.is("=");
    // Signs after the rows stand between them if the first row has one.
    let is_infix = rows[0].after.is_some();
    let mut signs = Vec::new();
    for pair in rows.windows(2) {
        let trailing = if is_infix {
            &pair[0].after
        } else {
            &pair[1].after
        };
        let own = pair[1]
            .before
            .as_ref()
            .or(trailing.as_ref())
            .filter(is_operator);
        signs.push(own.or(rows[0].before.as_ref().filter(is_operator)));
    }
    signs
}
