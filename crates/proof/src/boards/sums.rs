//! The equations of a board as a proof speaks of them, and the letters that it calls the unknowns by.

use sumsmith_model::{
    Constraint, Expr, Layout, LineName, Op, Puzzle, Role, Shape, Symbol, Value, Writer,
};

/// The letters given to empty places. Those that look like a digit or a sign are left out.
const LETTERS: &str = "abcdefghkmnpqrstuvwyz";
/// What a proof calls the total of a magic shape, unless the board has that name already.
const TOTAL_NAMES: [&str; 3] = ["T", "S", "Σ"];

/// One line of the board, or one statement beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardSum {
    pub name: Option<LineName>,
    /// The equation or condition. A line's divisions are plain ones here.
    pub main: Constraint,
    /// What the rules demand on the way, such as that each division is exact.
    pub conditions: Vec<Constraint>,
    /// In the order in which they are written, each once.
    pub unknowns: Vec<usize>,
}

/// All that must hold on a board: its lines in their order, then its statements.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardSums {
    pub sums: Vec<BoardSum>,
    /// A magic shape with no total given has it as one more unknown, after the puzzle's own.
    pub total: Option<usize>,
    /// A magic shape that uses up its bank has one more sum, the last: its unknowns add up to what the tiles do.
    pub all_tiles: Option<usize>,
    /// A name for each unknown, that total included.
    pub labels: Vec<String>,
}

impl BoardSum {
    fn new(name: Option<LineName>, main: Constraint, conditions: Vec<Constraint>) -> Self {
        let mut unknowns = Vec::new();
        main.each_word(&mut |word| {
            for unknown in word.unknowns() {
                if !unknowns.contains(&unknown) {
                    unknowns.push(unknown);
                }
            }
        });
        Self {
            name,
            main,
            conditions,
            unknowns,
        }
    }

    /// Whether it holds for these values. What is too large to work out does not.
    pub fn holds(&self, values: &[Value]) -> bool {
        let holds = |constraint: &Constraint| constraint.holds(10, values) == Ok(true);
        holds(&self.main) && self.conditions.iter().all(holds)
    }
}

impl BoardSums {
    pub fn of(puzzle: &Puzzle) -> Self {
        let has_hidden_total = matches!(
            &puzzle.layout,
            Layout::Numbers(board) if matches!(board.shape, Shape::MagicSquare { total: None, .. } | Shape::MagicTriangle { total: None, .. })
        );
        let total = has_hidden_total.then_some(puzzle.unknowns.len());
        let mut sums = Vec::new();
        for mut line in puzzle.lines() {
            // A line such as `a = b = c` has several equations, and the last stands for it.
            let Some(Constraint::Compare(left, comparison, right)) = line.constraints.pop() else {
                continue;
            };
            let right = total.map_or_else(
                || with_plain_divisions(&right),
                |total| Symbol::Unknown(total as u16).into(),
            );
            let mut sum = BoardSum::new(
                Some(line.name),
                Constraint::Compare(with_plain_divisions(&left), comparison, right),
                line.constraints,
            );
            for unknown in sum.conditions.iter().flat_map(Constraint::unknowns) {
                if !sum.unknowns.contains(&unknown) {
                    sum.unknowns.push(unknown);
                }
            }
            sums.push(sum);
        }
        for statement in &puzzle.statements {
            sums.push(BoardSum::new(None, statement.clone(), Vec::new()));
        }
        let all_tiles = sum_of_tiles(puzzle).map(|equation| {
            sums.push(BoardSum::new(None, equation, Vec::new()));
            sums.len() - 1
        });
        let mut labels = labels(puzzle);
        if total.is_some() {
            let is_free =
                |name: &&str| !puzzle.unknowns.iter().any(|unknown| unknown.name == *name);
            labels.push(
                TOTAL_NAMES
                    .into_iter()
                    .find(is_free)
                    .unwrap_or("Σ′")
                    .to_owned(),
            );
        }
        Self {
            sums,
            total,
            all_tiles,
            labels,
        }
    }

    /// A value as the board shows it.
    pub fn numeral(&self, puzzle: &Puzzle, unknown: usize, value: Value) -> String {
        match sumsmith_model::Operator::with_value(value) {
            Some(sign)
                if puzzle
                    .unknowns
                    .get(unknown)
                    .is_some_and(|unknown| unknown.role == Role::Sign) =>
            {
                sign.printed().to_string()
            }
            _ => value.to_string(),
        }
    }

    /// A sum with the known values written in.
    pub fn text(&self, puzzle: &Puzzle, sum: usize, known: &[(usize, Value)]) -> String {
        self.writer(puzzle, known).constraint(&self.sums[sum].main)
    }

    /// Shows what is known by its value, and what is not by its label.
    pub(super) fn writer<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        known: &'a [(usize, Value)],
    ) -> Writer<'a> {
        let is_sign = |unknown: usize| {
            puzzle
                .unknowns
                .get(unknown)
                .is_some_and(|unknown| unknown.role == Role::Sign)
        };
        let writer =
            Writer::new(
                move |unknown| match known.iter().find(|(other, _)| *other == unknown) {
                    Some(&(_, value)) => self.numeral(puzzle, unknown, value),
                    None if is_sign(unknown) => format!("[{}]", self.labels[unknown]),
                    None => self.labels[unknown].clone(),
                },
            );
        writer.printed()
    }
}

fn sum_of_tiles(puzzle: &Puzzle) -> Option<Constraint> {
    let Layout::Numbers(board) = &puzzle.layout else {
        return None;
    };
    let tiles = board.rules.bank.as_ref()?;
    let is_magic = matches!(
        board.shape,
        Shape::MagicSquare { .. } | Shape::MagicTriangle { .. }
    );
    if !is_magic || tiles.len() != puzzle.unknowns.len() || tiles.is_empty() {
        return None;
    }
    let unknown = |index: usize| Expr::from(Symbol::Unknown(index as u16));
    let all = Expr::chain(
        unknown(0),
        (1..tiles.len())
            .map(|index| (Op::Add, unknown(index)))
            .collect(),
    );
    Some(Constraint::equal(
        all,
        Expr::Constant(tiles.iter().sum::<Value>().into()),
    ))
}

fn with_plain_divisions(expr: &Expr) -> Expr {
    let Expr::Chain(first, rest) = expr else {
        return expr.clone();
    };
    let plain = |(op, operand): &(Op, Expr)| {
        (
            if *op == Op::Quotient { Op::Divide } else { *op },
            with_plain_divisions(operand),
        )
    };
    Expr::Chain(
        Box::new(with_plain_divisions(first)),
        rest.iter().map(plain).collect(),
    )
}

/// A name for each unknown: its own, or else a small letter that the board does not use.
pub fn labels(puzzle: &Puzzle) -> Vec<String> {
    let is_free = |letter: &char| {
        !puzzle
            .unknowns
            .iter()
            .any(|unknown| unknown.name.eq_ignore_ascii_case(&letter.to_string()))
    };
    let mut letters: Vec<char> = LETTERS.chars().filter(is_free).collect();
    if letters.is_empty() {
        letters.push('□');
    }
    let mut labels = Vec::new();
    let mut unnamed = 0;
    for unknown in &puzzle.unknowns {
        if unknown.role.shows_name() {
            labels.push(unknown.name.clone());
            continue;
        }
        let (round, letter) = (unnamed / letters.len(), letters[unnamed % letters.len()]);
        let subscript: String = round
            .to_string()
            .chars()
            .filter_map(|digit| char::from_u32('₀' as u32 + digit.to_digit(10)?))
            .collect();
        labels.push(if round == 0 {
            letter.to_string()
        } else {
            format!("{letter}{subscript}")
        });
        unnamed += 1;
    }
    labels
}
