//! Single words that bear on how a sentence is read. All are in lower case.

use sumsmith_model::prose::is_among;

/// Words that say nothing about the digits. A stretch of these alone is decoration.
const FILLER: &str = "a an the this that these those here there it its they them their we you your us i me let let's \
    suppose assume take given if then where when while with and so such also now please hint clue note \
    is are be been being was can could may must will would should do does has have in on of for by to as at from into \
    each every all any what which how solve crack find fill place put use using used replace work out try make makes \
    hold holds true correct complete determine shown below above following letter letters symbol symbols digit digits \
    number numbers integer integers box boxes blank blanks stand stands represent represents represented denote denotes \
    value values puzzle problem question exercise equation equations sum addition subtraction multiplication division \
    cryptarithm alphametic cryptarithmetic calculation missing hidden unknown decimal consider know known satisfy satisfies \
    what's only statement additions multiplications divisions squares stars spaces";

/// What may stand between a subject and what is said of it.
pub(super) const LINKS: &str =
    "is are be must will should to also both all each exactly evenly that which always";
pub(super) const ARTICLES: &str = "the a an";

/// What may follow a whole phrase. After anything else it may be part of a longer one: `A + B squared`.
pub(super) const FOLLOWERS: &str = "if when where given in such so for then and but here is are be can could does do \
    has have take takes equal equals represent represents stand stands that which with satisfies satisfy makes make \
    gives give must will what find how while using from";

/// Words that deny what stands beside them, or leave it open.
pub(super) const DOUBTS: &str = "not no never nor neither none cannot can't don't doesn't isn't aren't unless except \
    excluding without whether or either show prove why false least most than some nicht kein не pas";
/// Words that confine a rule to some of the digits.
pub(super) const PARTS: &str = "leading first last units tens hundreds thousands middle top bottom row rows column \
    columns carry carries vowels consonants other others remaining rest answer product quotient divisor multiplier total result";
/// Arithmetic in words, which makes the equation beside it say something else.
pub(super) const OPERATIONS: &str = "plus minus times twice half double squared cubed mod modulo divided multiplied \
    remainder more less than factorial reversed";

/// What follows these only shows how an answer looks.
pub(super) const EXAMPLES: &str =
    "example e.g eg instance sample format beispiel z.b exemple ejemplo esempio например 例如";
/// So may what follows these, unless one of `CONDITIONS` comes between.
pub(super) const ANSWERS: &str = "answer answers solution solutions write output respond return like such lösung antwort ответ 答案";
pub(super) const CONDITIONS: &str =
    "if where when given that with which take assume suppose let hint clue";
/// A question that starts so asks whether something holds.
pub(super) const YES_OR_NO: &str = "is are does do can could must will would";

pub(super) const LETTERS: &str = "letter letters symbol symbols variables shapes";
pub(super) const BLANKS: &str =
    "box boxes blank blanks square squares star stars asterisk asterisks space spaces gaps";
pub(super) const DIGITS: &str = "digit digits number numbers integer integers numerals";
/// What a number follows in a heading.
pub(super) const HEADINGS: &str = "puzzle problem question exercise task q no";

pub(super) fn is_filler(word: &str) -> bool {
    is_among(FILLER, word)
        || word
            .strip_suffix("-digit")
            .and_then(sumsmith_model::prose::number_named)
            .is_some()
}
