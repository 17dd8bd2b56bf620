//! Gives a board the rules, the conditions and the question that its sentences and the options state.

use sumsmith_model::limits::UNKNOWNS;
use sumsmith_model::{
    Comparison, Constraint, Entry, Expr, Fault, Goal, GridRules, Kind, Layout, NumberBoard,
    NumberRules, Op, Puzzle, Question, Role, Shape, Symbol, Value, WallRule, message,
};

use super::phrases::Meaning;
use super::sentences::{Phrase, Said};
use super::unknowns::Unknowns;

/// The kind that the sentences name, if they name one. Lines that have the same total are a magic square.
pub(super) fn kind_named(said: &Said) -> Option<Kind> {
    let named = said.phrases.iter().find_map(|phrase| match phrase.meaning {
        Meaning::Names(kind) => Some(kind),
        Meaning::WallOf(_) => Some(Kind::Wall),
        _ => None,
    });
    let has_one_total = said.has(Meaning::Total) || said.has(Meaning::SameTotal);
    named.or((has_one_total && said.has(Meaning::Diagonals)).then_some(Kind::MagicSquare))
}

pub(super) fn puzzle(shape: Shape, unknowns: Unknowns, said: &Said) -> Result<Puzzle, Fault> {
    let mut board = NumberBoard {
        shape,
        rules: NumberRules::default(),
    };
    let mut puzzle = Puzzle {
        unknowns: unknowns.list,
        statements: said.statements.clone(),
        ..Puzzle::default()
    };
    for phrase in &said.phrases {
        if !apply(phrase, said, &mut board, &mut puzzle) {
            return Err(
                Fault::new(phrase.span.clone(), message!("boards-phrase-does-not-fit"))
                    .help(message!("boards-phrase-does-not-fit-help")),
            );
        }
    }
    let places = puzzle
        .unknowns
        .iter()
        .filter(|unknown| unknown.role != Role::Sign)
        .count();
    use_each_once(&mut board, places, said);
    puzzle.layout = Layout::Numbers(board);
    Ok(puzzle)
}

/// Sets something that may be said only once, or twice in the same way.
fn set<T: PartialEq>(setting: &mut Option<T>, value: T) -> bool {
    match setting {
        Some(before) => *before == value,
        None => setting.replace(value).is_none(),
    }
}

/// False if the phrase does not fit this kind of board, or contradicts another.
fn apply(phrase: &Phrase, said: &Said, board: &mut NumberBoard, puzzle: &mut Puzzle) -> bool {
    let Phrase {
        meaning,
        numbers,
        signs,
        formula,
        ..
    } = phrase.clone();
    let kind = board.shape.kind();
    let is_magic = matches!(kind, Kind::MagicSquare | Kind::MagicTriangle);
    match (meaning, &mut board.shape, formula) {
        (Meaning::Nothing | Meaning::UpsideDown, ..) => true,
        (Meaning::Names(named), Shape::MagicSquare { rows, .. }, _) => {
            named == kind && numbers.iter().all(|&side| side == rows.len() as Value)
        }
        (Meaning::Names(Kind::CrossMath), Shape::Equations(_), _) => true,
        (Meaning::Names(named), ..) => named == kind,
        (Meaning::WallOf(wanted), Shape::Wall { rule, .. }, _) => {
            let is_first = *rule == WallRule::Sum && !said.has(Meaning::WallOf(WallRule::Sum));
            std::mem::replace(rule, wanted) == wanted || is_first
        }
        (
            Meaning::Total,
            Shape::MagicSquare { total, .. } | Shape::MagicTriangle { total, .. },
            _,
        ) => set(total, numbers[0]),
        (Meaning::SameTotal, ..) => is_magic,
        (Meaning::RowsAndColumns, ..) => {
            kind == Kind::CrossMath
                || said.has(Meaning::Diagonals)
                || said.has(Meaning::Names(Kind::MagicSquare))
        }
        (Meaning::Diagonals, ..) => kind == Kind::MagicSquare,
        (Meaning::PlainRange | Meaning::Range, ..) => {
            numbers[0] <= numbers[1] && set(&mut board.rules.range, (numbers[0], numbers[1]))
        }
        (Meaning::Bank, ..) => {
            let mut tiles = numbers;
            tiles.sort_unstable();
            set(&mut board.rules.bank, tiles)
        }
        (Meaning::Once, ..) => kind != Kind::Signs,
        (Meaning::Positive, ..) => {
            for unknown in puzzle
                .with_role(Role::Number)
                .chain(puzzle.with_role(Role::Named))
                .collect::<Vec<_>>()
            {
                let zero = Expr::Constant(0.into());
                puzzle.statements.push(Constraint::Compare(
                    Symbol::Unknown(unknown as u16).into(),
                    Comparison::Greater,
                    zero,
                ));
            }
            true
        }
        (Meaning::Signs, ..) if signs.len() == 4 => true,
        (Meaning::Signs, ..) => kind == Kind::Signs && set(&mut board.rules.signs, signs),
        (
            Meaning::Precedence | Meaning::LeftToRight | Meaning::Fractions | Meaning::NoNegatives,
            Shape::CrossMath { steps, .. },
            _,
        ) => {
            add_step_rule(meaning, steps);
            !(said.has(Meaning::Precedence) && said.has(Meaning::LeftToRight))
        }
        (
            Meaning::Precedence | Meaning::Fractions,
            Shape::Snake { .. } | Shape::Equations(_),
            _,
        ) => true,
        (Meaning::Find, _, Some(asked)) => set(&mut puzzle.question, Question::Value(asked)),
        (Meaning::HowManyValues, _, Some(asked)) => {
            set(&mut puzzle.question, Question::HowManyValues(asked))
        }
        (Meaning::TotalOfValues, _, Some(asked)) => {
            set(&mut puzzle.question, Question::Total(asked))
        }
        (Meaning::HowMany, ..) => set(&mut puzzle.question, Question::HowManySolutions),
        (Meaning::Maximize | Meaning::Minimize, _, Some(expr)) => set(
            &mut puzzle.goal,
            Goal {
                maximize: meaning == Meaning::Maximize,
                expr,
            },
        ),
        // The solution shows these. A question would have to name boxes that have no names.
        (Meaning::FindTop, ..) => {
            kind == Kind::Wall && ask_if_named(&top_row(&board.shape), puzzle)
        }
        (Meaning::FindTotal, ..) => {
            is_magic
                && (kind == Kind::MagicTriangle || ask_if_named(&top_row(&board.shape), puzzle))
        }
        _ => false,
    }
}

fn add_step_rule(meaning: Meaning, steps: &mut GridRules) {
    match meaning {
        Meaning::Precedence => steps.precedence = true,
        Meaning::Fractions => steps.fractions = true,
        Meaning::NoNegatives => steps.no_negatives = true,
        _ => {}
    }
}

fn top_row(shape: &Shape) -> Vec<Entry> {
    match shape {
        Shape::Wall { rows, .. }
        | Shape::MagicSquare { rows, .. }
        | Shape::MagicTriangle { rows, .. } => rows[0].clone(),
        Shape::CrossMath { .. } | Shape::Snake { .. } | Shape::Equations(_) => Vec::new(),
    }
}

/// Asks for the sum of these entries. An empty place among them gets a letter, so that the question can name it.
fn ask_if_named(entries: &[Entry], puzzle: &mut Puzzle) -> bool {
    for entry in entries {
        if let Entry::Unknown(index) = *entry
            && puzzle.unknowns[usize::from(index)].role == Role::Number
        {
            let is_free = |letter: &String| {
                !puzzle
                    .unknowns
                    .iter()
                    .any(|unknown| unknown.name.eq_ignore_ascii_case(letter))
            };
            let Some(name) = ('a'..='w').map(String::from).find(is_free) else {
                return false;
            };
            puzzle.unknowns[usize::from(index)] = sumsmith_model::Unknown {
                name,
                role: Role::Named,
            };
        }
    }
    let rest = entries[1..]
        .iter()
        .map(|entry| (Op::Add, entry.expr()))
        .collect();
    set(
        &mut puzzle.question,
        Question::Value(Expr::chain(entries[0].expr(), rest)),
    )
}

/// "1 to 9, once each" and a list of all the numbers include those that are printed already. What is left is the bank.
fn use_each_once(board: &mut NumberBoard, places: usize, said: &Said) {
    if board.rules.bank.is_none() && !said.has(Meaning::Range) && !said.has(Meaning::Once) {
        return;
    }
    let printed = board.shape.givens();
    let is_magic = matches!(board.shape.kind(), Kind::MagicSquare | Kind::MagicTriangle);
    let rules = &mut board.rules;
    if let Some(tiles) = &mut rules.bank {
        if is_magic
            && tiles.len() == places + printed.len()
            && printed.iter().all(|number| tiles.contains(number))
        {
            for number in &printed {
                if let Some(index) = tiles.iter().position(|tile| tile == number) {
                    tiles.remove(index);
                }
            }
        }
        return;
    }
    let size = rules
        .range
        .map_or(0, |(least, most)| (most - least).unsigned_abs() + 1);
    let fills_the_shape =
        is_magic && said.has(Meaning::Range) && size == (places + printed.len()) as u64;
    if !fills_the_shape && !said.has(Meaning::Once) {
        return;
    }
    match rules.range {
        Some((least, most)) if size <= UNKNOWNS as u64 => {
            // A cross-math board prints results, which use up no number.
            let is_used = |number: &Value| printed.contains(number) && size > places as u64;
            rules.bank = Some((least..=most).filter(|number| !is_used(number)).collect());
            rules.range = None;
        }
        _ => rules.distinct = true,
    }
}
