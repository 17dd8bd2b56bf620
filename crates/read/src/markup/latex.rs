//! LaTeX as contests write it. A command that is not known stays as it is, for the reader to name.

use super::placed::{self, Placed, fraction, operand, starts_with, trim, trim_start};
use super::subscripts::lowered;
use super::table::{self, CELL_END, GAP, HOLE, ROW_END, RULE};

/// Groups inside one another; deeper braces are left as text.
const DEEPEST: usize = 50;

/// The character that a command draws.
fn symbol(name: &str) -> Option<char> {
    Some(match name {
        "times" | "cdot" => '×',
        "ast" => '*',
        "div" => '÷',
        "le" | "leq" | "leqslant" => '≤',
        "ge" | "geq" | "geqslant" => '≥',
        "ne" | "neq" => '≠',
        "lt" => '<',
        "gt" => '>',
        "bmod" => '%',
        "ldots" | "dots" | "cdots" => '…',
        "sim" => '~',
        "lbrace" => '{',
        "rbrace" => '}',
        "vert" => '|',
        "square" | "Box" => '□',
        "blacksquare" => '■',
        "triangle" | "bigtriangleup" | "vartriangle" => '△',
        "blacktriangle" => '▲',
        "triangledown" | "bigtriangledown" | "nabla" => '▽',
        "blacktriangledown" => '▼',
        "Diamond" | "diamond" => '◇',
        "diamondsuit" => '♢',
        "lozenge" => '◊',
        "blacklozenge" => '◆',
        "bigcirc" | "circ" => '○',
        "bullet" => '●',
        "star" => '☆',
        "bigstar" => '★',
        "heartsuit" => '♡',
        "clubsuit" => '♣',
        "spadesuit" => '♠',
        _ => {
            return GREEK
                .iter()
                .find(|(letter, _)| *letter == name)
                .map(|&(_, drawn)| drawn);
        }
    })
}

#[rustfmt::skip]
const GREEK: [(&str, char); 21] = [
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("theta", 'θ'), ("lambda", 'λ'), ("mu", 'μ'),
    ("pi", 'π'), ("sigma", 'σ'), ("phi", 'φ'), ("psi", 'ψ'), ("omega", 'ω'), ("Gamma", 'Γ'), ("Delta", 'Δ'),
    ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Pi", 'Π'), ("Sigma", 'Σ'), ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'),
];

/// Whether it changes only how its argument looks.
fn is_font(name: &str) -> bool {
    matches!(
        name,
        "mathrm"
            | "mathbf"
            | "mathit"
            | "mathsf"
            | "mathtt"
            | "mathbb"
            | "mathcal"
            | "boldsymbol"
            | "bm"
            | "operatorname"
            | "ensuremath"
            | "mathop"
            | "mathbin"
    )
}

/// Whether its argument is text, even inside a formula.
fn is_text(name: &str) -> bool {
    matches!(
        name,
        "text"
            | "textrm"
            | "textbf"
            | "textit"
            | "texttt"
            | "textsf"
            | "textsc"
            | "textnormal"
            | "emph"
            | "mbox"
            | "hbox"
    )
}

/// Whether it draws nothing, and takes no argument.
fn is_silent(name: &str) -> bool {
    matches!(
        name,
        "big"
            | "Big"
            | "bigg"
            | "Bigg"
            | "bigl"
            | "bigr"
            | "Bigl"
            | "Bigr"
            | "displaystyle"
            | "textstyle"
            | "limits"
    ) || matches!(
        name,
        "rm" | "bf" | "it" | "tt" | "sf" | "large" | "Large" | "small" | "normalsize"
    ) || matches!(
        name,
        "centering" | "noindent" | "nonumber" | "notag" | "hfill"
    )
}

fn is_display(environment: &str) -> bool {
    matches!(
        environment.trim_end_matches('*'),
        "equation" | "displaymath" | "math"
    )
}

fn is_table(environment: &str) -> bool {
    matches!(
        environment,
        "array"
            | "tabular"
            | "align"
            | "aligned"
            | "alignat"
            | "alignedat"
            | "eqnarray"
            | "gather"
            | "gathered"
            | "split"
            | "cases"
            | "matrix"
    )
}

fn has_commands(chars: &[Placed]) -> bool {
    chars.windows(3).any(|run| {
        let is_name =
            run[1].character.is_ascii_alphabetic() && run[2].character.is_ascii_lowercase();
        run[0].character == '\\' && (is_name || run[1].is_any("(["))
    })
}

/// Whether dollars open and close formulas. In `SE$D` and in `$5 and $6` they are something else.
fn has_dollar_pairs(chars: &[Placed]) -> bool {
    let is_dollar = |index: usize| {
        chars[index].character == '$' && (index == 0 || chars[index - 1].character != '\\')
    };
    let dollars: Vec<usize> = (0..chars.len()).filter(|&index| is_dollar(index)).collect();
    let is_figure = |placed: Option<&Placed>| {
        placed.is_some_and(|placed| placed.character.is_ascii_alphanumeric())
    };
    let is_pair = |pair: &[usize]| {
        pair[1] == pair[0] + 1
            || !is_figure(chars[..pair[0]].last()) && !is_figure(chars.get(pair[1] + 1))
    };
    dollars.len().is_multiple_of(2) && dollars.chunks(2).any(is_pair)
}

pub(super) fn is_latex(chars: &[Placed], blanks: &[char]) -> bool {
    has_commands(chars) || !blanks.contains(&'$') && has_dollar_pairs(chars)
}

pub(super) fn unwrap(chars: Vec<Placed>, blanks: &[char]) -> Vec<Placed> {
    if !is_latex(&chars, blanks) {
        return chars;
    }
    let mut reader = Reader {
        rest: &chars,
        has_dollars: !blanks.contains(&'$'),
        in_math: false,
        display_start: None,
        tables: 0,
        depth: 0,
    };
    reader.until(End::Text)
}

/// What ends a stretch of the source.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Text,
    Brace,
    Table,
}

struct Reader<'a> {
    rest: &'a [Placed],
    has_dollars: bool,
    in_math: bool,
    /// Where the output of an open `$$` starts.
    display_start: Option<usize>,
    /// How many tables are open.
    tables: usize,
    depth: usize,
}

/// Reading the source.
impl Reader<'_> {
    fn eat(&mut self, prefix: &str) -> bool {
        let found = starts_with(self.rest, prefix);
        if found {
            self.rest = &self.rest[prefix.len()..];
        }
        found
    }

    fn until(&mut self, end: End) -> Vec<Placed> {
        let mut out = Vec::new();
        while !self.rest.is_empty() {
            if end == End::Brace && self.eat("}") {
                break;
            }
            if end == End::Table && self.eat("\\end") {
                self.braced();
                break;
            }
            self.step(&mut out);
        }
        out
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Vec<Placed>) -> Vec<Placed> {
        if self.depth == DEEPEST {
            return Vec::new();
        }
        self.depth += 1;
        let out = read(self);
        self.depth -= 1;
        out
    }

    /// A group in braces, or one character or command.
    fn argument(&mut self) -> Vec<Placed> {
        self.rest = trim_start(self.rest);
        self.nested(|reader| {
            let mut out = Vec::new();
            if !reader.rest.is_empty() {
                reader.step(&mut out);
            }
            out
        })
    }

    /// What stands in the next braces, as it is typed. Spaces may come before them.
    fn braced(&mut self) -> String {
        if starts_with(trim_start(self.rest), "{") {
            self.rest = trim_start(self.rest);
        }
        self.between('{', '}')
    }

    /// What stands between these brackets, as it is typed; nothing if they don't come next.
    fn between(&mut self, open: char, close: char) -> String {
        const LONGEST: usize = 500;
        let mut depth = 0;
        for (index, placed) in self.rest.iter().enumerate().take(LONGEST) {
            if placed.character == open {
                depth += 1;
            } else if index == 0 {
                break;
            } else if placed.character == close {
                depth -= 1;
            }
            if depth == 0 {
                let inside = placed::text(&self.rest[1..index]);
                self.rest = &self.rest[index + 1..];
                return inside;
            }
        }
        String::new()
    }

    /// Reads one character, group or command.
    fn step(&mut self, out: &mut Vec<Placed>) {
        let first = self.rest[0];
        self.rest = &self.rest[1..];
        let follows_digit = out.last().is_some_and(Placed::is_digit);
        match first.character {
            '\\' => self.command(first, out),
            '{' if self.eat(",}") => self.comma_in_number(first, out),
            ',' if self.eat("\\!") => self.comma_in_number(first, out),
            '{' if self.depth < DEEPEST => {
                out.extend(self.nested(|reader| reader.until(End::Brace)))
            }
            '$' if self.has_dollars => self.dollar(first, out),
            // After a digit it is more likely a per cent sign, and before a closing `$` a remainder.
            '%' if !follows_digit && !self.formula_closes_on_line() => {
                self.rest = &self.rest[self.line().len()..];
            }
            '&' if self.tables > 0 => out.push(first.to(CELL_END)),
            '~' if self.tables > 0 => out.push(first.to(GAP)),
            '~' if !follows_digit => out.push(first.to(' ')),
            '_' if self.starts_subscript(out) => {
                drop_last_spaces(out);
                let base = self.argument();
                out.extend(lowered(&base, first));
            }
            '^' => self.exponent(first, out),
            _ if first.is_white() && self.in_math => self.space(first, out),
            _ => out.push(first),
        }
    }

    /// The rest of the line, without its end.
    fn line(&self) -> &[Placed] {
        const LONGEST: usize = 10_000;
        &self.rest[..self
            .rest
            .iter()
            .take(LONGEST)
            .take_while(|placed| placed.character != '\n')
            .count()]
    }

    fn formula_closes_on_line(&self) -> bool {
        self.in_math && self.line().iter().any(|placed| placed.character == '$')
    }

    fn starts_subscript(&self, out: &[Placed]) -> bool {
        let is_in_word = out.last().is_some_and(Placed::is_alphanumeric)
            && self.rest.first().is_some_and(Placed::is_digit);
        let is_line = self.rest.first().is_some_and(|next| next.character == '_')
            || out.last().is_some_and(|last| last.character == '_');
        !is_line && (self.in_math || self.tables > 0 || starts_with(self.rest, "{") || is_in_word)
    }
}

/// Drawing what was read.
impl Reader<'_> {
    /// A display that holds a whole equation gets a line of its own. Any other is part of its
    /// sentence, since some sites put `$$` round every letter.
    fn dollar(&mut self, place: Placed, out: &mut Vec<Placed>) {
        // In `$A$$B$` the two dollars close one formula and open the next.
        let is_display = (!self.in_math || self.display_start.is_some()) && self.eat("$");
        self.in_math = !self.in_math;
        if !is_display || self.tables > 0 {
            return;
        }
        let Some(start) = self.display_start.take() else {
            self.display_start = Some(out.len());
            return;
        };
        let start = start.min(out.len());
        if let [_, inside @ .., _] = trim(&out[start..])
            && inside.iter().any(Placed::is_comparison)
        {
            out.insert(start, place.to('\n'));
            // The mark that ends the sentence stays with the equation.
            if !trim_start(self.rest)
                .first()
                .is_some_and(|next| next.is_any(".,;?，。．；"))
            {
                out.push(place.to('\n'));
            }
        }
    }

    /// `{,}` groups thousands if three figures follow it, and is otherwise a decimal comma.
    fn comma_in_number(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let following = self
            .rest
            .iter()
            .take_while(|placed| placed.is_alphanumeric())
            .count();
        let whole: Vec<&Placed> = out
            .iter()
            .rev()
            .take(2)
            .take_while(|placed| placed.is_alphanumeric())
            .collect();
        let is_zero = matches!(whole[..], [only] if only.character == '0');
        let has_drawn_figure = following < 3
            && self
                .rest
                .get(following)
                .is_some_and(|next| next.character == '\\')
            && !self.starts_with_operator(following);
        if whole.is_empty() || following == 0 && !has_drawn_figure {
            out.push(place.to(','));
        } else if is_zero || following != 3 && !has_drawn_figure {
            out.push(place.to('.'));
        }
    }

    /// Whether a command that draws an operator or a comparison stands this far ahead.
    fn starts_with_operator(&self, distance: usize) -> bool {
        let name = self
            .rest
            .iter()
            .skip(distance + 1)
            .take_while(|placed| placed.character.is_ascii_alphabetic());
        let name: String = name.map(|placed| placed.character).collect();
        symbol(&name).is_some_and(|drawn| "×÷≤≥≠<>".contains(drawn))
    }

    /// What follows an exponent is a factor, and no part of it: `2^{A}3^{B}`.
    fn exponent(&mut self, caret: Placed, out: &mut Vec<Placed>) {
        let is_braced = starts_with(trim_start(self.rest), "{");
        let exponent = self.argument();
        out.push(caret);
        out.extend(operand(&exponent, caret));
        let next = if self.in_math {
            trim_start(self.rest)
        } else {
            self.rest
        };
        let is_one_number = !is_braced
            && (!self.in_math
                || exponent.iter().all(Placed::is_digit)
                    && self.rest.first().is_some_and(Placed::is_digit));
        let starts_factor = next
            .first()
            .is_some_and(|next| next.is_alphanumeric() && next.character != 'x')
            || starts_with(next, "\\overline");
        if starts_factor && !is_one_number {
            out.extend(caret.spelt(" × "));
        }
    }

    /// In a formula a space between two symbols is nothing: `A B` is one word.
    fn space(&mut self, place: Placed, out: &mut Vec<Placed>) {
        self.rest = trim_start(self.rest);
        let is_symbol = |placed: &Placed| {
            placed.is_alphanumeric() && placed.character != 'x'
                || !placed.character.is_ascii() && !placed.is_any("×÷≤≥≠−")
        };
        let is_prose = |pair: &[Placed]| {
            matches!(pair, [first, second] if first.character.is_lowercase()
                && second.character.is_lowercase()
                && second.origin == first.origin + first.character.len_utf8())
        };
        let joins = out.last().is_some_and(is_symbol)
            && self.rest.first().is_some_and(is_symbol)
            && !is_prose(&out[out.len().saturating_sub(2)..])
            && !is_prose(self.rest.get(..2).unwrap_or_default())
            && self.rest.get(1).is_none_or(|next| next.character != '/');
        if !joins && out.last().is_none_or(|last| last.character != ' ') {
            out.push(place.to(' '));
        }
    }

    fn command(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let letters = self
            .rest
            .iter()
            .take_while(|placed| placed.character.is_ascii_alphabetic())
            .count();
        let (name, rest) = self.rest.split_at(letters.max(1).min(self.rest.len()));
        let name = placed::text(name);
        self.rest = rest;
        if let Some(symbol) = symbol(&name) {
            return self.figure(&[place.to(symbol)], out);
        }
        match &*name {
            "(" | ")" => self.in_math = name == "(",
            "[" | "]" => {
                self.in_math = name == "[";
                out.push(place.to('\n'));
            }
            "\\" | "cr" | "newline" | "par" | "item" => {
                self.between('[', ']');
                out.push(place.to(if self.tables > 0 { ROW_END } else { '\n' }));
            }
            "," | ";" | ":" | "!" | " " if self.in_math || self.tables > 0 => {}
            "," | ";" | ":" | " " | "enspace" => out.push(place.to(' ')),
            "quad" | "qquad" => out.extend(place.spelt("  ")),
            "#" | "%" | "&" | "_" | "$" | "{" | "}" => out.extend(place.spelt(&name)),
            "hline" | "cline" | "midrule" | "toprule" | "bottomrule" if self.tables > 0 => {
                if name == "cline" {
                    self.braced();
                }
                out.push(place.to(RULE));
            }
            "frac" | "dfrac" | "tfrac" | "cfrac" => self.fraction(place, out),
            "sqrt" => self.root(place, out),
            "overline" | "bar" => self.overline(place, out),
            "underline" | "uline" | "boxed" | "fbox" | "framebox" => {
                self.boxed(name.ends_with("line"), place, out)
            }
            "enclose" | "longdiv" => {
                if name == "longdiv" || self.braced() == "longdiv" {
                    out.push(place.to(')'));
                }
                out.extend(self.argument());
            }
            "phantom" | "hphantom" => self.phantom(place, out),
            "multicolumn" => {
                const WIDEST: usize = 100;
                let columns = self.braced().parse().unwrap_or(1).clamp(1, WIDEST);
                self.braced();
                out.extend(std::iter::repeat_n(place.to(CELL_END), columns - 1));
            }
            "begin" => self.environment(place, out),
            "end" => {
                self.in_math &= !is_display(&self.braced());
                out.push(place.to('\n'));
            }
            "left" | "right" => {
                self.eat(".");
            }
            "hspace" | "vspace" | "label" | "tag" | "color" | "textcolor" | "vphantom"
            | "documentclass" | "usepackage" => {
                self.between('[', ']');
                self.braced();
            }
            name if is_font(name) => {
                let inside = self.argument();
                self.figure(&inside, out);
            }
            name if is_text(name) => {
                let in_math = std::mem::replace(&mut self.in_math, false);
                out.extend(self.argument());
                self.in_math = in_math;
            }
            name if is_silent(name) => {}
            name => out.extend(place.spelt(&format!("\\{name}"))),
        }
    }

    /// Adds what a command drew, and joins it to a symbol before it: `3 \triangle` is one word.
    fn figure(&self, drawn: &[Placed], out: &mut Vec<Placed>) {
        let is_figure = |placed: &Placed| {
            !placed.character.is_lowercase()
                && (placed.is_alphanumeric() || ('■'..='♣').contains(&placed.character))
        };
        let last_solid = out.iter().rfind(|placed| placed.character != ' ');
        if (self.in_math || self.tables > 0)
            && drawn.first().is_some_and(is_figure)
            && last_solid.is_some_and(is_figure)
        {
            drop_last_spaces(out);
        }
        out.extend(drawn);
    }

    /// After a whole number, a fraction of plain numbers makes a mixed number.
    fn fraction(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let above = self.argument();
        let below = self.argument();
        let is_plain = |part: &[Placed]| trim(part).iter().all(Placed::is_digit);
        let follows_digit = out
            .iter()
            .rfind(|placed| placed.character != ' ')
            .is_some_and(Placed::is_digit);
        if self.in_math && follows_digit && is_plain(&above) && is_plain(&below) {
            out.extend(
                [
                    &[place.to(' ')],
                    trim(&above),
                    &[place.to('/')],
                    trim(&below),
                ]
                .concat(),
            );
        } else {
            out.extend(fraction(&above, &below, place));
        }
    }

    fn root(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let degree = self.between('[', ']');
        let inside = self.argument();
        if degree.is_empty() {
            out.extend(place.spelt("√(").chain(inside).chain(place.spelt(")")));
        } else {
            out.extend(
                place
                    .spelt("(")
                    .chain(inside)
                    .chain(place.spelt(&format!(")^(1/{degree})"))),
            );
        }
    }

    /// It takes the room of its argument. Inside a number, that may be where a digit is hidden.
    fn phantom(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let hidden = self.argument();
        let is_inside_number = out.last().is_some_and(Placed::is_alphanumeric)
            && self.rest.first().is_some_and(Placed::is_alphanumeric);
        if is_inside_number && hidden.iter().any(Placed::is_alphanumeric) {
            return out.push(place.to(HOLE));
        }
        out.extend(
            hidden
                .iter()
                .filter(|placed| placed.character != ' ')
                .map(|placed| placed.to(GAP)),
        );
    }

    /// A line over a word says that it is one number; over the digits after a point, that they repeat.
    fn overline(&mut self, place: Placed, out: &mut Vec<Placed>) {
        const LONGEST_DECIMAL: usize = 200;
        let in_math = std::mem::replace(&mut self.in_math, true);
        let inside = self.argument();
        self.in_math = in_math;
        let digits = out
            .iter()
            .rev()
            .take(LONGEST_DECIMAL)
            .take_while(|placed| placed.is_alphanumeric())
            .count();
        let is_after_point = matches!(&out[..out.len() - digits], [.., figure, point] if point.character == '.' && figure.is_alphanumeric());
        let mut drawn = trim(&inside).to_vec();
        if is_after_point && drawn.len() <= LONGEST_DECIMAL {
            drawn.extend_from_within(..);
            drawn.push(place.to('…'));
        }
        self.figure(&drawn, out);
    }

    /// An empty box or line is a blank, and after `=` a long line is for the answer. In a table, a
    /// line under a whole row is a rule.
    fn boxed(&mut self, is_underline: bool, place: Placed, out: &mut Vec<Placed>) {
        let is_spaced_out = starts_with(trim_start(self.rest), "{\\hspace")
            || starts_with(trim_start(self.rest), "{\\qquad");
        let inside = self.argument();
        if trim(&inside).is_empty() {
            let is_long = is_underline && (inside.len() > 2 || is_spaced_out) && self.tables == 0;
            let drawn: Vec<Placed> = place.spelt(if is_long { " ___" } else { "□" }).collect();
            return self.figure(&drawn, out);
        }
        let is_row = is_underline && self.tables > 0 && trim(&inside).len() > 1;
        self.figure(&inside, out);
        let ahead = trim_start(self.rest);
        if is_row && (starts_with(ahead, "\\\\") || starts_with(ahead, "\\phantom")) {
            while starts_with(self.rest, "\\phantom") {
                self.step(out);
            }
            out.push(place.to(RULE));
        }
    }

    fn environment(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let name = self.braced();
        let name = name.trim_end_matches('*');
        if !is_table(name) || self.depth == DEEPEST {
            self.in_math |= is_display(name);
            return out.push(place.to('\n'));
        }
        let mut columns = String::new();
        if matches!(name, "array" | "tabular" | "alignat" | "alignedat") {
            self.rest = trim_start(self.rest);
            self.between('[', ']');
            columns = self.braced();
        }
        let in_math = std::mem::replace(&mut self.in_math, true);
        self.tables += 1;
        let body = self.nested(|reader| reader.until(End::Table));
        self.tables -= 1;
        self.in_math = in_math;
        out.extend(table::drawn(&body, columns.starts_with('l'), place));
    }
}

fn drop_last_spaces(chars: &mut Vec<Placed>) {
    while chars.pop_if(|last| last.character == ' ').is_some() {}
}
