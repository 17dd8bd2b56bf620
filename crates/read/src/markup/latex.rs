//! LaTeX as contests write it. A command that is not known stays as it is, for the reader to name.

use super::placed::{self, Placed, fraction, operand, starts_with, trim};
use super::subscripts::lowered;
use super::table::{self, CELL_END, GAP, ROW_END, RULE};
use sumsmith_model::prose::is_among;

/// Groups inside one another; deeper braces are left as text.
const DEEPEST: usize = 50;

/// Each command, then the character that it draws.
const SYMBOLS: &str = "times × cdot × ast * div ÷ le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > \
    bmod % ldots … dots … cdots … sim ~ lbrace { rbrace } vert | \
    square □ Box □ blacksquare ■ triangle △ bigtriangleup △ vartriangle △ Delta Δ blacktriangle ▲ triangledown ▽ \
    bigtriangledown ▽ nabla ▽ blacktriangledown ▼ Diamond ◇ diamond ◇ diamondsuit ♢ lozenge ◊ blacklozenge ◆ \
    bigcirc ○ circ ○ bullet ● star ☆ bigstar ★ heartsuit ♡ clubsuit ♣ spadesuit ♠ \
    alpha α beta β gamma γ delta δ theta θ lambda λ mu μ pi π sigma σ phi φ psi ψ omega ω \
    Gamma Γ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω";
/// These change only how their argument looks.
const FONTS: &str = "mathrm mathbf mathit mathsf mathtt mathbb mathcal boldsymbol bm operatorname ensuremath mathop mathbin";
const TEXTS: &str = "text textrm textbf textit texttt textsf textsc textnormal emph mbox hbox";
const SILENT: &str = "left right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle textstyle rm bf it tt sf large Large \
    small normalsize centering noindent nonumber notag limits hfill";
/// These and their argument draw nothing that is read.
const SKIPPED: &str = "hspace vspace label tag color vphantom";
const DISPLAYS: &str = "equation displaymath math";
const TABLES: &str =
    "array tabular align aligned alignat alignedat eqnarray gather gathered split cases matrix";

fn symbol(name: &str) -> Option<&'static str> {
    let mut table = SYMBOLS.split(' ');
    std::iter::from_fn(|| table.next().zip(table.next()))
        .find(|it| it.0 == name)
        .map(|it| it.1)
}

pub(super) fn unwrap(chars: Vec<Placed>, blanks: &[char]) -> Vec<Placed> {
    let is_command = |run: &[Placed]| {
        run[0].c == '\\'
            && (run[1].c.is_ascii_alphabetic() && run[2].c.is_ascii_lowercase()
                || "([".contains(run[1].c))
    };
    let has_commands = chars.windows(3).any(is_command);
    // Dollars in pairs open a formula; `SE$D` and `$5 and $6` are something else.
    let dollars: Vec<_> = (0..chars.len())
        .filter(|&at| chars[at].c == '$' && (at == 0 || chars[at - 1].c != '\\'))
        .collect();
    let is_pair = |pair: &[usize]| {
        let is_figure = |at: Option<usize>| {
            at.and_then(|at| chars.get(at))
                .is_some_and(|it| it.c.is_ascii_alphanumeric())
        };
        matches!(*pair, [open, close] if close == open + 1 || !is_figure(open.checked_sub(1)) && !is_figure(Some(close + 1)))
    };
    let has_dollars = !blanks.contains(&'$')
        && (has_commands || dollars.chunks(2).any(is_pair) && dollars.len() % 2 == 0);
    if !has_commands && !has_dollars {
        return chars;
    }
    let mut reader = Reader {
        rest: &chars,
        has_dollars,
        in_math: false,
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
    /// How many tables are open.
    tables: usize,
    depth: usize,
}

impl Reader<'_> {
    fn eat(&mut self, prefix: &str) -> bool {
        let found = starts_with(self.rest, prefix);
        self.rest = &self.rest[if found { prefix.len() } else { 0 }..];
        found
    }

    fn skip_spaces(&mut self) {
        self.rest = &self.rest[self
            .rest
            .iter()
            .take_while(|it| it.c.is_whitespace())
            .count()..];
    }

    fn until(&mut self, end: End) -> Vec<Placed> {
        let mut out = Vec::new();
        while !self.rest.is_empty() {
            if end == End::Brace && self.eat("}") {
                break;
            }
            if end == End::Table && self.eat("\\end") {
                self.raw('{', '}');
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
        self.skip_spaces();
        self.nested(|reader| {
            let mut out = Vec::new();
            if !reader.rest.is_empty() {
                reader.step(&mut out);
            }
            out
        })
    }

    /// What stands between these brackets, as it is typed; nothing if they don't come next.
    fn raw(&mut self, open: char, close: char) -> String {
        const LONGEST: usize = 500;
        let mut depth = 0;
        let closes = |it: &Placed| {
            depth += i32::from(it.c == open) - i32::from(it.c == close);
            depth == 0
        };
        let opens = self.rest.first().is_some_and(|it| it.c == open);
        let Some(end) = self
            .rest
            .iter()
            .take(if opens { LONGEST } else { 0 })
            .position(closes)
        else {
            return String::new();
        };
        let inside = placed::text(&self.rest[1..end]);
        self.rest = &self.rest[end + 1..];
        inside
    }

    /// Reads one character, group or command.
    fn step(&mut self, out: &mut Vec<Placed>) {
        let first = self.rest[0];
        self.rest = &self.rest[1..];
        match first.c {
            '\\' => self.command(first, out),
            '{' if self.depth < DEEPEST => {
                out.extend(self.nested(|reader| reader.until(End::Brace)))
            }
            '$' if self.has_dollars => {
                // `$$` sets a formula on a line of its own.
                let is_display = self.eat("$");
                self.in_math ^= true;
                out.extend(first.spelt(if is_display && self.tables == 0 {
                    "\n"
                } else {
                    ""
                }));
            }
            '&' if self.tables > 0 => out.push(Placed {
                c: CELL_END,
                ..first
            }),
            '~' if self.tables > 0 => out.push(Placed { c: GAP, ..first }),
            '~' if !out.last().is_some_and(|it| it.c.is_ascii_digit()) => {
                out.extend(first.spelt(" "))
            }
            '_' if self.in_math
                || starts_with(self.rest, "{")
                || self.tables > 0
                || out.last().is_some_and(|it| it.c.is_alphanumeric())
                    && self.rest.first().is_some_and(|it| it.c.is_ascii_digit()) =>
            {
                out.truncate(trim_end(out));
                let base = self.argument();
                out.extend(lowered(&base, first));
            }
            '^' => {
                let exponent = self.argument();
                out.extend([first].into_iter().chain(operand(&exponent, first)));
            }
            c if c.is_whitespace() && self.in_math => self.space(first, out),
            _ => out.push(first),
        }
    }

    /// In a formula a space between two symbols is nothing: `A B` is one word.
    fn space(&mut self, place: Placed, out: &mut Vec<Placed>) {
        self.skip_spaces();
        let is_symbol =
            |c: char| c.is_alphanumeric() && c != 'x' || !c.is_ascii() && !"×÷≤≥≠−".contains(c);
        let is_prose = |run: &[Placed]| matches!(run, [a, b] if a.c.is_lowercase() && b.c.is_lowercase() && b.at == a.at + a.c.len_utf8());
        let joins = out.last().is_some_and(|it| is_symbol(it.c))
            && self.rest.first().is_some_and(|it| is_symbol(it.c))
            && !is_prose(&out[out.len().saturating_sub(2)..])
            && !is_prose(self.rest.get(..2).unwrap_or_default());
        if !joins && out.last().is_none_or(|it| it.c != ' ') {
            out.extend(place.spelt(" "));
        }
    }

    fn command(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let length = self
            .rest
            .iter()
            .take_while(|it| it.c.is_ascii_alphabetic())
            .count()
            .max(1)
            .min(self.rest.len());
        let name = placed::text(&self.rest[..length]);
        self.rest = &self.rest[length..];
        if let Some(symbol) = symbol(&name) {
            return self.figure(place.spelt(symbol).collect(), out);
        }
        match &*name {
            "(" | ")" | "[" | "]" => {
                self.in_math = "([".contains(&name);
                out.extend(place.spelt(if "[]".contains(&name) { "\n" } else { "" }));
            }
            "\\" | "cr" | "newline" | "par" | "item" => {
                self.raw('[', ']');
                out.push(Placed {
                    c: if self.tables > 0 { ROW_END } else { '\n' },
                    ..place
                });
            }
            "," | ";" | ":" | "!" | " " if self.in_math || self.tables > 0 => {}
            "," | ";" | ":" | " " | "enspace" => out.extend(place.spelt(" ")),
            "quad" | "qquad" => out.extend(place.spelt("  ")),
            "#" | "%" | "&" | "_" | "$" | "{" | "}" => out.extend(place.spelt(&name)),
            "hline" | "cline" | "midrule" | "toprule" | "bottomrule" if self.tables > 0 => {
                self.raw('{', '}');
                out.push(Placed { c: RULE, ..place });
            }
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                let (above, below) = (self.argument(), self.argument());
                out.extend(fraction(&above, &below, place));
            }
            "sqrt" => {
                let (degree, inside) = (self.raw('[', ']'), self.argument());
                let (before, after) = if degree.is_empty() {
                    ("√(", ")".into())
                } else {
                    ("(", format!(")^(1/{degree})"))
                };
                out.extend(place.spelt(before).chain(inside).chain(place.spelt(&after)));
            }
            "overline" | "bar" => self.overline(place, out),
            "underline" | "boxed" | "fbox" | "framebox" => self.boxed(&name, place, out),
            "enclose" | "longdiv" => {
                let is_division = name == "longdiv" || self.raw('{', '}') == "longdiv";
                out.extend(
                    place
                        .spelt(if is_division { ")" } else { "" })
                        .chain(self.argument()),
                );
            }
            "phantom" | "hphantom" => {
                let hidden = self.argument();
                out.extend(
                    hidden
                        .iter()
                        .filter(|it| it.c != ' ')
                        .map(|&it| Placed { c: GAP, ..it }),
                );
            }
            "multicolumn" => {
                let columns = self.raw('{', '}').parse().unwrap_or(1usize).clamp(1, 100);
                self.raw('{', '}');
                out.extend(std::iter::repeat_n(
                    Placed {
                        c: CELL_END,
                        ..place
                    },
                    columns - 1,
                ));
            }
            "textcolor" => _ = self.raw('{', '}'),
            "end" => {
                self.in_math &= !is_among(DISPLAYS, self.raw('{', '}').trim_end_matches('*'));
                out.extend(place.spelt("\n"));
            }
            "begin" => self.environment(place, out),
            name if is_among(FONTS, name) => {
                let inside = self.argument();
                self.figure(inside, out);
            }
            name if is_among(TEXTS, name) => {
                let in_math = std::mem::replace(&mut self.in_math, false);
                out.extend(self.argument());
                self.in_math = in_math;
            }
            name if is_among(SKIPPED, name) => _ = self.raw('{', '}'),
            name if is_among(SILENT, name) => _ = matches!(name, "left" | "right") && self.eat("."),
            name => out.extend(place.spelt(&format!("\\{name}"))),
        }
    }

    /// Adds what a command drew, and joins it to a symbol before it: `3 \triangle` is one word.
    fn figure(&self, drawn: Vec<Placed>, out: &mut Vec<Placed>) {
        let is_figure = |it: &Placed| {
            !it.c.is_lowercase() && (it.c.is_alphanumeric() || ('■'..='♣').contains(&it.c))
        };
        if (self.in_math || self.tables > 0)
            && drawn.first().is_some_and(is_figure)
            && out[..trim_end(out)].last().is_some_and(is_figure)
        {
            out.truncate(trim_end(out));
        }
        out.extend(drawn);
    }

    /// A line over a word says that it is one number; over the digits after a point, that they repeat.
    fn overline(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let in_math = std::mem::replace(&mut self.in_math, true);
        let inside = self.argument();
        self.in_math = in_math;
        let word = out
            .iter()
            .rev()
            .take(50)
            .take_while(|it| it.c.is_alphanumeric())
            .count();
        let is_after_point = matches!(out[..out.len() - word], [.., figure, point] if point.c == '.' && figure.c.is_alphanumeric());
        let mut drawn = trim(&inside).to_vec();
        if is_after_point {
            drawn.extend(
                trim(&inside)
                    .iter()
                    .copied()
                    .take(200)
                    .chain(place.spelt("…")),
            );
        }
        self.figure(drawn, out);
    }

    /// An empty box or line is a blank. In a table, a line under a whole row is a rule.
    fn boxed(&mut self, name: &str, place: Placed, out: &mut Vec<Placed>) {
        let inside = self.argument();
        if trim(&inside).is_empty() {
            return self.figure(place.spelt("□").collect(), out);
        }
        let is_row = name == "underline" && self.tables > 0 && trim(&inside).len() > 1;
        self.figure(inside, out);
        let ahead = &self.rest[self
            .rest
            .iter()
            .take_while(|it| it.c.is_whitespace())
            .count()..];
        if is_row && (starts_with(ahead, "\\\\") || starts_with(ahead, "\\phantom")) {
            while starts_with(self.rest, "\\phantom") {
                self.step(out);
            }
            out.push(Placed { c: RULE, ..place });
        }
    }

    fn environment(&mut self, place: Placed, out: &mut Vec<Placed>) {
        let name = self.raw('{', '}');
        let name = name.trim_end_matches('*');
        if !is_among(TABLES, name) || self.depth == DEEPEST {
            self.in_math |= is_among(DISPLAYS, name);
            return out.extend(place.spelt("\n"));
        }
        self.raw('[', ']');
        let has_columns = matches!(name, "array" | "tabular" | "alignat" | "alignedat");
        let columns = if has_columns {
            self.raw('{', '}')
        } else {
            String::new()
        };
        let in_math = std::mem::replace(&mut self.in_math, true);
        self.tables += 1;
        let body = self.nested(|reader| reader.until(End::Table));
        self.tables -= 1;
        self.in_math = in_math;
        out.extend(table::drawn(&body, columns.starts_with('l'), place));
    }
}

/// The length without the spaces at the end.
fn trim_end(chars: &[Placed]) -> usize {
    chars.len() - chars.iter().rev().take_while(|it| it.c == ' ').count()
}
