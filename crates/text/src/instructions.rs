//! A puzzle's rules in a player's words, for the page and the worksheet alike. Each is a whole sentence.

use sumsmith_model::{
    CrossCell, Digits, GridRules, Joint, Kind, Layout, LeadingZeros, Message, NumberBoard, Op,
    Puzzle, Question, Role, Shape, WallRule, Writer, digit_char, message,
};

/// All the rules, then the question.
pub fn all(puzzle: &Puzzle) -> Vec<Message> {
    let mut sentences = usual(puzzle);
    sentences.extend(special(puzzle));
    sentences.extend(question(puzzle));
    if !puzzle.phrase.is_empty() {
        sentences.push(message!(
            "text-what-does-it-spell",
            digits = puzzle.phrase_text()
        ));
    }
    sentences
}

/// The rules that it shares with others of its sort. A sheet says them once.
pub fn usual(puzzle: &Puzzle) -> Vec<Message> {
    match &puzzle.layout {
        Layout::Lines | Layout::Workings(_) => usual_for_digits(puzzle),
        Layout::Grid(grid) => {
            let mut sentences = vec![message!(
                "text-use-each-once",
                least = 1,
                most = grid.cells()
            )];
            sentences.extend(steps(grid.rules));
            sentences
        }
        Layout::Numbers(board) => usual_for_numbers(puzzle, board),
    }
}

/// The rules that hold for this puzzle and not for all of its sort, and its goal.
pub fn special(puzzle: &Puzzle) -> Vec<Message> {
    let mut sentences = match &puzzle.layout {
        Layout::Lines | Layout::Workings(_) => special_for_digits(puzzle),
        Layout::Grid(_) => Vec::new(),
        Layout::Numbers(board) => special_for_numbers(board),
    };
    if let Some(goal) = &puzzle.goal {
        let formula = Writer::letters(puzzle).printed().expr(&goal.expr);
        sentences.push(if goal.maximize {
            message!("text-make-large", formula = formula)
        } else {
            message!("text-make-small", formula = formula)
        });
    }
    sentences
}

/// Its question, if it has one.
pub fn question(puzzle: &Puzzle) -> Option<Message> {
    let writer = Writer::letters(puzzle).printed();
    Some(match puzzle.question.as_ref()? {
        Question::Value(asked) => message!("text-what-is", formula = writer.expr(asked)),
        Question::HowManySolutions => message!("text-how-many-solutions"),
        Question::HowManyValues(asked) => {
            message!("text-how-many-values", formula = writer.expr(asked))
        }
        Question::Total(asked) => message!("text-total-of-values", formula = writer.expr(asked)),
    })
}

/// How the sums of a grid or a cross-math board are worked.
pub fn steps(rules: GridRules) -> Vec<Message> {
    let mut sentences = vec![if rules.precedence {
        message!("text-work-by-precedence", fractions = rules.fractions)
    } else {
        message!("text-work-left-to-right", fractions = rules.fractions)
    }];
    if rules.no_negatives {
        sentences.push(message!("text-no-negatives"));
    }
    sentences
}

fn usual_for_digits(puzzle: &Puzzle) -> Vec<Message> {
    let mut sentences = Vec::new();
    if puzzle.has_letters() && !puzzle.rules.shared_digits {
        sentences.push(message!("text-letters-differ"));
    }
    if puzzle.has_blanks() {
        sentences.push(message!("text-box-hides-a-digit"));
    }
    if puzzle.rules.leading_zeros != LeadingZeros::Any {
        sentences.push(message!("text-no-leading-zero"));
    }
    sentences
}

fn special_for_digits(puzzle: &Puzzle) -> Vec<Message> {
    let rules = puzzle.rules;
    let all = Digits::below(rules.base);
    let listed =
        |digits: Digits| Message::list(Joint::Commas, (digits & all).iter().map(digit_char));
    let mut sentences = Vec::new();
    if rules.base > 10 {
        sentences.push(message!(
            "text-base-above-ten",
            base = rules.base,
            last = digit_char(rules.base - 1)
        ));
    } else if rules.base < 10 {
        sentences.push(message!(
            "text-base",
            base = rules.base,
            last = digit_char(rules.base - 1)
        ));
    }
    if rules.digits & all != all && puzzle.has_letters() {
        sentences.push(message!(
            "text-letters-take-only",
            digits = listed(rules.digits)
        ));
    }
    let has_one_to_nine_once = has_one_to_nine_once(puzzle);
    if has_one_to_nine_once {
        sentences.push(message!("text-one-to-nine-once"));
    } else if rules.blank_digits & all != all && puzzle.has_blanks() {
        sentences.push(message!(
            "text-boxes-take-only",
            digits = listed(rules.blank_digits)
        ));
    }
    match rules.leading_zeros {
        LeadingZeros::Any => sentences.push(message!("text-leading-zero-allowed")),
        LeadingZeros::Never => sentences.push(message!("text-lone-letter-not-zero")),
        LeadingZeros::Single => {}
    }
    if rules.shared_digits && puzzle.letters().count() > 1 {
        sentences.push(message!("text-letters-may-be-equal"));
    }
    if rules.exclusive_blanks && !has_one_to_nine_once {
        sentences.push(message!("text-boxes-take-unused-digits"));
    }
    if rules.distinct_blanks && !has_one_to_nine_once {
        sentences.push(message!("text-boxes-differ"));
    }
    if rules.digits_as_letters {
        sentences.push(message!("text-digits-are-letters"));
    }
    sentences
}

/// Whether its rules for boxes come to just that.
fn has_one_to_nine_once(puzzle: &Puzzle) -> bool {
    let one_to_nine = Digits::between(1, 9);
    let mut symbols = 0;
    puzzle.each_number(&mut |word| symbols += word.len());
    let printed = puzzle.printed_digits() & one_to_nine;
    puzzle.rules.exclusive_blanks
        && puzzle.rules.distinct_blanks
        && !puzzle.has_letters()
        && symbols == one_to_nine.len()
        && printed.len() + puzzle.unknowns.len() == one_to_nine.len()
        && puzzle.rules.blank_digits & Digits::below(puzzle.base()) == one_to_nine
}

fn usual_for_numbers(puzzle: &Puzzle, board: &NumberBoard) -> Vec<Message> {
    let mut sentences = vec![match &board.shape {
        Shape::CrossMath { .. } => message!("text-cross-math"),
        Shape::Snake { .. } => message!("text-snake"),
        Shape::Wall {
            rule: WallRule::Sum,
            ..
        } => message!("text-wall-of-sums"),
        Shape::Wall {
            rule: WallRule::Product,
            ..
        } => message!("text-wall-of-products"),
        Shape::Wall {
            rule: WallRule::Difference,
            ..
        } => message!("text-wall-of-differences"),
        Shape::MagicSquare { .. } => message!("text-magic-square"),
        Shape::MagicTriangle { .. } => message!("text-magic-triangle"),
        Shape::Equations(Kind::Signs) => message!("text-signs"),
        Shape::Equations(_) if puzzle.has_role(Role::Named) => message!("text-pictures"),
        Shape::Equations(_) => message!("text-missing-number"),
    }];
    if let Shape::CrossMath {
        cells,
        steps: rules,
    } = &board.shape
    {
        // With one sign an equation, there is no order to speak of.
        let signs_in = |places: &[(usize, usize)]| {
            places
                .iter()
                .filter(|&&(row, column)| matches!(cells[row][column], CrossCell::Sign(_)))
                .count()
        };
        if puzzle.lines().iter().any(|line| signs_in(&line.places) > 1) {
            sentences.extend(steps(*rules));
        }
    }
    if board.rules.bank.is_some() {
        sentences.push(message!("text-use-the-tiles"));
    }
    sentences
}

fn special_for_numbers(board: &NumberBoard) -> Vec<Message> {
    let mut sentences = Vec::new();
    if let Shape::MagicSquare {
        total: Some(total), ..
    }
    | Shape::MagicTriangle {
        total: Some(total), ..
    } = board.shape
    {
        sentences.push(message!("text-magic-total", total = total));
    }
    if let Some((least, most)) = board.rules.range {
        sentences.push(message!("text-numbers-from-to", least = least, most = most));
    }
    if board.rules.distinct {
        sentences.push(message!("text-numbers-differ"));
    }
    if let Some(signs) = &board.rules.signs {
        let signs = Message::list(
            Joint::And,
            signs.iter().map(|&sign| Op::from(sign).printed()),
        );
        sentences.push(message!("text-signs-only", signs = signs));
    }
    sentences
}
