//! The phrases that may stand round a board, and what each means.
//!
//! A pattern is words parted by spaces. `a|b` is either word, a word that ends in `?` may be left out,
//! `#` is a number, `#…` a list of numbers, `±…` a list of signs, `$` a formula,
//! and `.` the end of a sentence that the pattern fills.

use sumsmith_model::{Kind, WallRule};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    /// It says what is true of the kind anyway.
    Nothing,
    Names(Kind),
    WallOf(WallRule),
    /// Each brick comes from the two above it.
    UpsideDown,
    /// The lines of a magic shape have one total.
    SameTotal,
    Total,
    /// Rows and columns are named. That is a magic square only if the diagonals are named too.
    RowsAndColumns,
    Diagonals,
    /// `numbers 1-20`: no more than the least and the greatest.
    PlainRange,
    /// "The numbers 1 to 9", which in a magic shape are used once each.
    Range,
    Bank,
    Once,
    Positive,
    Signs,
    Precedence,
    LeftToRight,
    Fractions,
    NoNegatives,
    Find,
    FindTop,
    FindTotal,
    HowMany,
    HowManyValues,
    TotalOfValues,
    Maximize,
    Minimize,
}

use Meaning::{
    Bank, Diagonals, Find, FindTop, FindTotal, Fractions, HowMany, HowManyValues, LeftToRight,
    Maximize, Minimize, Names, NoNegatives, Nothing, Once, PlainRange, Positive, Precedence, Range,
    RowsAndColumns, SameTotal, Signs, Total, TotalOfValues, UpsideDown, WallOf,
};

/// At each place the first pattern that fits is taken, so the longer stand before the shorter.
pub(super) const PHRASES: &[(&str, Meaning)] = &[
    // Questions.
    (
        "what|find is? the largest|greatest|maximum possible? value of $",
        Maximize,
    ),
    (
        "what|find is? the smallest|least|minimum possible? value of $",
        Minimize,
    ),
    ("maximize $", Maximize),
    ("minimize $", Minimize),
    (
        "what|find is? the magic constant|sum|total|number",
        FindTotal,
    ),
    (
        "what|which|find is? the? number is|goes|belongs? at|in|on the? top brick|block?",
        FindTop,
    ),
    ("what|find is? the top number|brick|block", FindTop),
    (
        "in? how many different? ways|solutions can? this? be? done? are? there?",
        HowMany,
    ),
    ("how many $", HowManyValues),
    ("how many", HowMany),
    ("total $", TotalOfValues),
    ("how much is $", Find),
    (
        "what|which number|value is|does $ stand|represent? for?",
        Find,
    ),
    (
        "what|find|calculate|compute|determine is? the? value|number? of? $",
        Find,
    ),
    ("work out the? value? of? $", Find),
    ("solve for $", Find),
    (
        "what|which|find is|are? the|all? missing? number|numbers|value|values|sign|signs|operator|operators|operations",
        Nothing,
    ),
    ("what|which of? ±…", Signs),
    ("what goes|belongs", Nothing),
    ("find|work out? the? value of? each|every", Nothing),
    // The kinds.
    (
        "addition|sum number? wall|walls|pyramid|pyramids",
        WallOf(WallRule::Sum),
    ),
    (
        "multiplication|product number? wall|walls|pyramid|pyramids",
        WallOf(WallRule::Product),
    ),
    (
        "subtraction|difference number? wall|walls|pyramid|pyramids",
        WallOf(WallRule::Difference),
    ),
    (
        "wall|walls|pyramid|pyramids|zahlenmauer|rechenmauer|zahlenpyramide|pyramide|pirámide|пирамида",
        Names(Kind::Wall),
    ),
    ("# x|by|× # magic square", Names(Kind::MagicSquare)),
    ("magic square|squares", Names(Kind::MagicSquare)),
    ("magisches quadrat", Names(Kind::MagicSquare)),
    ("carré magique", Names(Kind::MagicSquare)),
    ("cuadrado mágico", Names(Kind::MagicSquare)),
    ("магический квадрат", Names(Kind::MagicSquare)),
    ("zauberquadrat|幻方", Names(Kind::MagicSquare)),
    ("magic triangle|triangles", Names(Kind::MagicTriangle)),
    ("side|sides|zauberdreieck", Names(Kind::MagicTriangle)),
    ("cross math|maths", Names(Kind::CrossMath)),
    ("math|maths crossword", Names(Kind::CrossMath)),
    ("crossmath|snake", Names(Kind::CrossMath)),
    ("missing number", Nothing),
    // Walls.
    ("sum|total of the two|2", WallOf(WallRule::Sum)),
    ("adding|add up? the? two|2", WallOf(WallRule::Sum)),
    ("product of the two|2", WallOf(WallRule::Product)),
    ("multiplying|multiply the? two|2", WallOf(WallRule::Product)),
    (
        "positive|absolute? difference of|between the two|2",
        WallOf(WallRule::Difference),
    ),
    ("products", WallOf(WallRule::Product)),
    ("differences", WallOf(WallRule::Difference)),
    (
        "directly|immediately|just? below|beneath|under|underneath it|them?",
        Nothing,
    ),
    ("directly|immediately|just? above it", UpsideDown),
    // Magic shapes.
    (
        "magic|common|line? sum|sums|total|totals|constant of|is|are|equal|equals|be? to? #",
        Total,
    ),
    ("add|adds|adding|sum|sums|come|comes up? to #", Total),
    ("same|equal|one|common sum|sums|total|totals", SameTotal),
    (
        "add|adds|sum|sums up? to the same number|value|sum|total|amount",
        SameTotal,
    ),
    ("sums are equal", SameTotal),
    ("row|rows|column|columns", RowsAndColumns),
    ("the? two|both? main|long? diagonal|diagonals", Diagonals),
    // The numbers.
    ("numbers # to # .", PlainRange),
    ("numbers|digits # to|through #", Range),
    ("from|between? # to|through|and #", Range),
    (
        "numbers|bank|tiles|pool|use|using|place|put|arrange|available|given the|these? numbers|digits|tiles? #…",
        Bank,
    ),
    ("with #…", Bank),
    ("exactly|only|just|most? once", Once),
    ("different|distinct", Once),
    ("no number repeats|repeated", Once),
    ("without repeats|repeating|repetition", Once),
    ("positive", Positive),
    (
        "operators|signs|operations|use|using|insert|put|place|with the? signs|operators? ±…",
        Signs,
    ),
    // How a sum is worked.
    ("precedence|pemdas|bodmas|bidmas", Precedence),
    ("usual|standard|normal|the? order of operations", Precedence),
    ("from? left to right", LeftToRight),
    ("from? top to bottom", LeftToRight),
    ("fractions", Fractions),
    ("no negatives", NoNegatives),
    // Labels.
    (
        "puzzle|problem|question|exercise|level|no|number|board|task|day|challenge #",
        Nothing,
    ),
];

/// Words that change nothing, whatever their order. A sentence with any other word left over is unread.
pub(super) const IDLE_WORDS: &str = "a across all along an and answer are array at available be been belong belongs blank blanks block \
    blocks board box boxes brick bricks by can cell cells challenge circle circles complete completed contains correct \
    could daily diagram digits do down each easy empty enter entries entry equals equation equations every expert figure fill \
    filled following for found fun gap gaps given go goes good grid hard has have here hold holds if in insert integer integers \
    into is it its letter letters line lines luck made make makes mark marks math maths may medium missing must need \
    number numbers of partially partly picture pictures place please put puzzle question replace represent represents \
    sentence should shown sign signs so solve some spaces square squares stand stands statement symbol symbols that the their \
    them then these they this tile tiles to triangle true use used using value values where which whole whose with work write you";

/// Words that could change a rule. A sentence that holds one is never passed over.
pub(super) const WEIGHTY_STEMS: &str = "above add anti begin bottom diag differ div except fraction ignore left minus multipl \
    negative not order other preced produc repeat reverse right same semi subtr sum times total unless";
