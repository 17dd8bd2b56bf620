//! Grids: the Sum_Puzzle format, and what editors, people and other publishers make of it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::glyph::{Glyph, Kind, lines, span_of, trim};
use sumsmith_model::limits::{GRID_SIZE, TOTAL_DIGITS};
use sumsmith_model::prose::printable;
use sumsmith_model::{Fault, Message, Setting};
use sumsmith_model::{Grid, GridRules, GridSum, Operator, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Number(i64),
    /// A number past the limit.
    Vast,
    Unknown,
    Op(Operator),
    Equals,
    Other,
}

struct Line {
    items: Vec<(Item, Range<usize>)>,
    span: Range<usize>,
    /// Cells are parted by bars, tabs or commas, so that an unknown may be left empty.
    framed: bool,
}

const UNKNOWNS: &str = "._?□";

fn is_border(glyph: &Glyph) -> bool {
    matches!(
        glyph.kind,
        Kind::Tab
            | Kind::Sign('|' | ',' | ';' | '"' | '[' | ']' | '(' | ')' | '\u{2500}'..='\u{257f}')
    )
}

fn is_filler(text: &str, glyph: &Glyph) -> bool {
    glyph.is_space()
        || is_border(glyph)
        || glyph.is_sign("#█▓▒░")
        || text[glyph.span.clone()].starts_with(['■', '⬛'])
}

/// A frame, a rule or a row of `=`, which draws the grid and says nothing.
fn is_drawing(text: &str, line: &[Glyph]) -> bool {
    let only = |signs: &str| {
        line.iter()
            .all(|glyph| is_filler(text, glyph) || glyph.is_sign(signs))
    };
    let has_rule = line
        .windows(3)
        .any(|run| run.iter().all(|glyph| glyph.is_sign("-=_")));
    only("=‖") || only("+-=_:") && has_rule
}

fn items(text: &str, line: &[Glyph], blanks: &[char]) -> Line {
    let same_item = |a: &Glyph, b: &Glyph| {
        matches!(
            (a.kind, b.kind),
            (Kind::Digit(_), Kind::Digit(_)) | (Kind::Sign('_'), Kind::Sign('_'))
        )
    };
    let item = |run: &[Glyph]| match run[0].char() {
        c if blanks.contains(&c) || UNKNOWNS.contains(c) => Item::Unknown,
        '0'..='9' => run
            .iter()
            .map(Glyph::char)
            .collect::<String>()
            .parse()
            .map_or(Item::Vast, Item::Number),
        '+' => Item::Op(Operator::Add),
        '-' => Item::Op(Operator::Subtract),
        'x' | 'X' | '*' | '×' | '·' | 'х' | 'Х' => Item::Op(Operator::Multiply),
        '/' | '÷' | ':' => Item::Op(Operator::Divide),
        '=' => Item::Equals,
        _ => Item::Other,
    };
    let runs = line
        .chunk_by(same_item)
        .filter(|run| !is_filler(text, &run[0]));
    let items = runs.map(|run| (item(run), span_of(run))).collect();
    Line {
        items,
        span: span_of(trim(line)),
        framed: line.iter().any(is_border),
    }
}

impl Line {
    fn count(&self, wanted: fn(&Item) -> bool) -> usize {
        self.items.iter().filter(|(item, _)| wanted(item)).count()
    }

    fn ops(&self) -> usize {
        self.count(|item| matches!(item, Item::Op(_)))
    }

    fn is_operators(&self) -> bool {
        self.ops() >= 2
            && self.ops() + 1 >= self.items.len()
            && self.count(|item| matches!(item, Item::Unknown | Item::Equals)) == 0
    }

    /// Operators between single cells, with one slip at most.
    fn is_row(&self) -> bool {
        let is_cell = |item: &Item| matches!(item, Item::Unknown | Item::Number(_) | Item::Vast);
        let joined = self
            .items
            .windows(2)
            .any(|pair| is_cell(&pair[0].0) && is_cell(&pair[1].0));
        self.ops() >= 1
            && !joined
            && self.count(|item| *item == Item::Other) <= 1
            && self.count(|item| *item == Item::Equals) == 1
    }

    /// Whether it can stand above the grid. What could be a faulty row can't.
    fn is_title(&self) -> bool {
        let has_word = self
            .items
            .windows(3)
            .any(|run| run.iter().all(|(item, _)| *item == Item::Other));
        let has_cells = self.count(|item| *item == Item::Unknown) > 1 && self.ops() > 0;
        let is_sum = self.ops() > 1 || self.count(|item| *item == Item::Equals) > 0;
        match has_word {
            true => !(has_cells && self.ops() > 1 && self.count(|item| *item == Item::Equals) > 0),
            false => !has_cells && !is_sum,
        }
    }

    fn end(&self) -> Range<usize> {
        self.span.end..self.span.end
    }
}

fn solid_lines(text: &str, glyphs: &[Glyph], blanks: &[char]) -> Vec<Line> {
    lines(glyphs)
        .filter(|line| !is_drawing(text, line))
        .map(|line| items(text, line, blanks))
        .collect()
}

/// Whether the lines of operators have stars alone.
fn is_starred(text: &str, lines: &[Line]) -> bool {
    let items = lines
        .iter()
        .filter(|line| line.is_operators())
        .flat_map(|line| &line.items);
    items
        .filter(|(item, _)| matches!(item, Item::Op(op) if *op != Operator::Subtract))
        .all(|(_, span)| matches!(&text[span.clone()], "*" | "x" | "X" | "＊"))
}

/// Whether the text is meant as a grid, even a faulty one.
pub fn is_grid(text: &str, glyphs: &[Glyph], blanks: &[char]) -> bool {
    let lines = solid_lines(text, glyphs, blanks);
    let has_fillers = |line: &Line| line.is_operators() && text[line.span.clone()].contains('#');
    let is_dotted = |line: &&Line| {
        line.is_row()
            && line.count(|item| *item == Item::Unknown) >= 2
            && text[line.span.clone()].contains('.')
    };
    // A grid of equations in blanks ends with an equation, and a grid of cells with totals.
    let ends_in_equation = lines.last().is_some_and(|line| line.is_row());
    let crossed = lines
        .windows(2)
        .any(|pair| pair[0].is_row() && pair[0].ops() >= 2 && pair[1].is_operators());
    let operator_lines = lines.iter().filter(|line| line.is_operators()).count();
    let has_totals = lines.iter().any(|line| {
        line.items
            .iter()
            .skip(1)
            .any(|(item, _)| *item == Item::Equals)
    });
    // In a long division with stars for blanks, some rows look like operators.
    let rows = lines
        .iter()
        .filter(|line| line.count(|item| *item == Item::Equals) > 0)
        .count();
    lines.iter().any(has_fillers) && has_totals
        || crossed
            && (rows > 1 || !is_starred(text, &lines))
            && (!ends_in_equation || operator_lines >= 2)
        || lines.iter().filter(is_dotted).count() >= 3
}

/// The grid, with any prose above it as its title, and all prose as unread.
pub fn read(
    text: &str,
    glyphs: &[Glyph],
    mut rules: GridRules,
    blanks: &[char],
) -> Result<Puzzle, Fault> {
    let (mut lines, mut unread) = (Vec::new(), Vec::new());
    for line in solid_lines(text, glyphs, blanks) {
        let typed = text[line.span.clone()].trim();
        if typed
            .get(..6)
            .is_some_and(|start| start.eq_ignore_ascii_case("rules:"))
        {
            name_rules(&typed[6..], line.span.start + 6, &mut rules)?;
        } else if lines.is_empty() && line.is_title() {
            unread.push(printable(typed));
        } else {
            lines.push(line);
        }
    }
    let size = size_of(&lines);
    if size > GRID_SIZE {
        let message =
            format!("this grid is {size} cells across, and the limit is {GRID_SIZE}×{GRID_SIZE}");
        return Err(Fault::limit(lines[0].span.clone(), message));
    }
    let mut grid = Grid {
        size,
        givens: Vec::new(),
        sums: Vec::new(),
        rules,
    };
    let mut down = vec![Vec::new(); size];
    let end = span_of(trim(glyphs)).end;
    for index in 0..2 * size {
        let Some(line) = lines.get(index) else {
            let missing = if index + 1 == 2 * size {
                "the column totals"
            } else if index % 2 == 0 {
                "a row"
            } else {
                "a line of operators"
            };
            return Err(Fault::new(
                end..end,
                format!("the grid ends after {index} lines, and needs {}", 2 * size),
            )
            .help(format!("expected {missing} next")));
        };
        if index % 2 == 0 {
            row(line, &mut grid)?;
        } else if index + 1 < 2 * size {
            operators(line, size)?
                .into_iter()
                .zip(&mut down)
                .for_each(|(op, ops)| ops.push(op));
        } else {
            grid.sums.extend(
                down.drain(..)
                    .zip(totals(line, size)?)
                    .map(|(ops, total)| GridSum { ops, total }),
            );
        }
    }
    let is_prose = |line: &&Line| {
        line.count(|item| *item == Item::Other) > 3 && line.count(|item| *item == Item::Equals) == 0
    };
    let title = unread.first().cloned();
    unread.extend(
        lines[2 * size..]
            .iter()
            .map(|line| printable(&text[line.span.clone()])),
    );
    match lines[2 * size..].iter().find(|line| !is_prose(line)) {
        Some(extra) => Err(Fault::new(
            extra.span.clone(),
            "this line comes after the grid's column totals",
        )
        .help(Message::from("remove it").then("for several puzzles, use " + Setting::Batch))),
        None => Ok(Puzzle {
            title,
            unread,
            ..grid.into()
        }),
    }
}

/// The size that most lines speak for, so that one faulty line is blamed and not the rest.
fn size_of(lines: &[Line]) -> usize {
    let vote = |line: &Line| match line
        .items
        .iter()
        .position(|(item, _)| *item == Item::Equals)
    {
        Some(equals) => {
            line.items[..equals]
                .iter()
                .filter(|(item, _)| matches!(item, Item::Op(_)))
                .count()
                + 1
        }
        None => line
            .ops()
            .max(line.count(|item| matches!(item, Item::Number(_)))),
    };
    let mut votes = BTreeMap::from([(3, 0)]);
    lines
        .iter()
        .map(vote)
        .filter(|&size| size >= 3)
        .for_each(|size| *votes.entry(size).or_insert(0) += 1);
    votes
        .into_iter()
        .rev()
        .max_by_key(|&(_, count)| count)
        .map_or(3, |(size, _)| size)
}

fn name_rules(names: &str, start: usize, rules: &mut GridRules) -> Result<(), Fault> {
    for name in names
        .split([',', ' ', '\t', ';'])
        .filter(|name| !name.is_empty())
    {
        match name.to_lowercase().as_str() {
            "precedence" => rules.precedence = true,
            "fractions" => rules.fractions = true,
            "no-negatives" => rules.no_negatives = true,
            _ => {
                let at = start + names.find(name).unwrap_or(0);
                return Err(
                    Fault::new(at..at + name.len(), "this is not a rule for grids")
                        .help("expected precedence, fractions or no-negatives"),
                );
            }
        }
    }
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        in_words(count),
        if count == 1 { "" } else { "s" }
    )
}

fn in_words(count: usize) -> String {
    ["no", "one", "two", "three", "four", "five"]
        .get(count)
        .map_or(count.to_string(), |word| (*word).into())
}

fn row(line: &Line, grid: &mut Grid) -> Result<(), Fault> {
    let (size, most) = (grid.size, grid.cells() as i64);
    let mut items = line.items.iter().cloned().peekable();
    let mut ops = Vec::new();
    loop {
        let empty = line.framed && matches!(items.peek(), Some((Item::Op(_) | Item::Equals, _)));
        grid.givens.push(match items.next_if(|_| !empty) {
            None if empty => None,
            Some((Item::Unknown, _)) => None,
            Some((Item::Number(number), span))
                if grid.givens.contains(&Some(number as u8)) && number <= most =>
            {
                return Err(Fault::new(span, format!("{number} is given twice"))
                    .help("each number goes in once"));
            }
            Some((Item::Number(number), _)) if (1..=most).contains(&number) => Some(number as u8),
            other => {
                let span = other.map_or(line.end(), |(_, span)| span);
                return Err(Fault::new(span, "a cell is due here")
                    .help(format!("expected `.` or a number from 1 to {most}")));
            }
        });
        match items.next().unwrap_or((Item::Other, line.end())) {
            (Item::Op(op), _) if ops.len() + 1 < size => ops.push(op),
            (Item::Equals, _) if ops.len() + 1 == size => break,
            (Item::Equals, span) => {
                let message = format!(
                    "this row has {}, and a row needs {}",
                    counted(ops.len(), "operator"),
                    in_words(size - 1)
                );
                return Err(Fault::new(span, message).help("expected one of + - x /"));
            }
            (_, span) if ops.len() + 1 < size => {
                return Err(
                    Fault::new(span, "an operator is due here").help("expected one of + - x /")
                );
            }
            (_, span) => {
                return Err(Fault::new(
                    span,
                    format!("a row ends after {}", counted(size, "cell")),
                )
                .help("expected `=` and the total"));
            }
        }
    }
    let total = total(&mut items, line)?;
    grid.sums.push(GridSum { ops, total });
    items.next().map_or(Ok(()), |(_, span)| {
        Err(Fault::new(span, "this comes after the row's total")
            .help("a total is one whole number"))
    })
}

fn total(
    items: &mut impl Iterator<Item = (Item, Range<usize>)>,
    line: &Line,
) -> Result<i64, Fault> {
    let mut next = || items.next().unwrap_or((Item::Other, line.end()));
    let (sign, item) = match next() {
        (Item::Op(Operator::Subtract), _) => (-1, next()),
        item => (1, item),
    };
    match item {
        (Item::Number(number), _) => Ok(sign * number),
        (Item::Vast, span) => Err(Fault::limit(
            span,
            format!("this total is past the limit of {TOTAL_DIGITS} digits"),
        )),
        (_, span) => Err(Fault::new(span, "a total is due here")
            .help("expected a whole number, such as 14 or -5")),
    }
}

fn operators(line: &Line, size: usize) -> Result<Vec<Operator>, Fault> {
    let op = |(item, span): &(Item, Range<usize>)| match item {
        Item::Op(op) => Ok(*op),
        _ => Err(Fault::new(
            span.clone(),
            "the line between two rows holds only the columns' operators",
        )
        .help("expected one of + - x /")),
    };
    let ops = line.items.iter().map(op).collect::<Result<Vec<_>, _>>()?;
    if ops.len() == size {
        return Ok(ops);
    }
    let span = line
        .items
        .get(size)
        .map_or(line.end(), |(_, span)| span.clone());
    Err(Fault::new(
        span,
        format!(
            "this line has {}, and needs {}",
            counted(ops.len(), "operator"),
            in_words(size)
        ),
    )
    .help("expected one for each column"))
}

fn totals(line: &Line, size: usize) -> Result<Vec<i64>, Fault> {
    let mut items = line
        .items
        .iter()
        .filter(|(item, _)| *item != Item::Equals)
        .cloned()
        .peekable();
    let mut totals = Vec::new();
    while totals.len() < size && items.peek().is_some() {
        totals.push(total(&mut items, line)?);
    }
    match items.next() {
        None if totals.len() == size => Ok(totals),
        None => Err(Fault::new(
            line.end(),
            format!(
                "this line has {}, and needs {}",
                counted(totals.len(), "total"),
                in_words(size)
            ),
        )
        .help("expected one for each column")),
        Some((_, span)) => Err(Fault::new(
            span,
            format!("this comes after the {} column totals", in_words(size)),
        )),
    }
}

/// Refuses a text that is not exactly what Sumsmith writes for the grid that was read from it.
pub fn check_strict(text: &str, grid: &Grid) -> Result<(), Fault> {
    let rules = if text.starts_with("rules:") {
        grid.rules
    } else {
        GridRules::default()
    };
    let exact = format!(
        "{}\n",
        Grid {
            rules,
            ..grid.clone()
        }
    );
    let differ = text
        .char_indices()
        .zip(exact.chars().map(Some).chain([None]))
        .find(|((_, typed), due)| Some(*typed) != *due);
    let Some(((at, typed), due)) = differ else {
        return Ok(());
    };
    let found = match typed {
        '\u{feff}' => "no byte order mark, and is not in UTF-16".into(),
        '\r' => "no Windows line ends (CRLF)".into(),
        '\n' if due != Some('#') => "no empty lines".into(),
        ' ' | '\t' => "no spaces".into(),
        _ if at == 0 && typed.is_alphabetic() => "no title".into(),
        _ => due.map_or("nothing after the totals".into(), |due| {
            format!("`{}` here", due.escape_default())
        }),
    };
    Err(Fault::new(
        at..at + typed.len_utf8(),
        format!("the strict format has {found}"),
    )
    .help("without " + Setting::Strict + ", this is read"))
}

/// Givens such as `r1c2 = 8, r3c3 = 2`.
pub fn give(condition: &str, grid: &mut Grid) -> Result<(), Fault> {
    let mut start = 0;
    for given in condition.split([',', ';']) {
        let span = start..start + given.len();
        start = span.end + 1;
        let (name, number) = given.split_once('=').unwrap_or((given, ""));
        let cell =
            (0..grid.cells()).find(|&cell| grid.cell_name(cell).eq_ignore_ascii_case(name.trim()));
        let number = number
            .trim()
            .parse()
            .ok()
            .filter(|&number| grid.numbers().has(number));
        let Some((cell, number)) = cell.zip(number) else {
            return Err(
                Fault::new(span, "this is not a cell of the grid and a number for it")
                    .help("expected a given such as r1c2=8"),
            );
        };
        let clash = |other: &usize| {
            grid.givens[*other].is_some_and(|held| (held == number) != (*other == cell))
        };
        if let Some(other) = (0..grid.cells()).find(clash) {
            return Err(Fault::new(
                span,
                format!(
                    "{} already holds {}",
                    grid.cell_name(other),
                    grid.givens[other].unwrap_or(number)
                ),
            ));
        }
        grid.givens[cell] = Some(number);
    }
    Ok(())
}

/// One sum such as `A+BxC=119`, and the numbers given in it. A letter is an unknown.
pub fn read_sum(text: &str) -> Result<(GridSum, Vec<Option<u8>>), Fault> {
    let mut line = items(text, &super::glyph::scan(text), &[]);
    let cells = line
        .items
        .iter()
        .position(|(item, _)| *item == Item::Equals)
        .unwrap_or(line.items.len());
    for (item, span) in line.items[..cells].iter_mut().step_by(2) {
        if text[span.clone()].chars().all(char::is_alphabetic) {
            *item = Item::Unknown;
        }
    }
    if cells > 2 * GRID_SIZE {
        return Err(Fault::limit(
            line.span,
            format!("this sum is past the limit of {GRID_SIZE} cells"),
        ));
    }
    let mut grid = Grid {
        size: cells.div_ceil(2).max(3),
        givens: Vec::new(),
        sums: Vec::new(),
        rules: GridRules::default(),
    };
    row(&line, &mut grid)?;
    Ok((grid.sums.remove(0), grid.givens))
}
