//! The marks that start each line of a comment, a quotation or a list, and Markdown's emphasis.

use super::placed::{self, Placed, find, lines, starts_with, trim};

const MARKS: [&str; 12] = [
    "///", "//", "%%", "%", "###", "##", "#", "*", ">", ";", "--", "-",
];

/// The mark that a line starts with, and its column.
fn mark_of(line: &[Placed]) -> Option<(&'static str, usize)> {
    let column = line
        .iter()
        .take_while(|placed| placed.is_any(" \t"))
        .count();
    let is_whole = |mark: &str| {
        mark.starts_with(['/', '%']) || line.get(column + mark.len()).is_none_or(Placed::is_white)
    };
    let mark = MARKS
        .into_iter()
        .find(|mark| starts_with(&line[column..], mark) && is_whole(mark))?;
    Some((mark, column))
}

fn is_rule(line: &str) -> bool {
    line.trim().chars().count() > 2
        && line
            .trim()
            .chars()
            .all(|character| "-=_─—".contains(character))
}

fn has_word(line: &str) -> bool {
    line.split(|character: char| !character.is_alphabetic())
        .any(|word| word.chars().count() > 1)
}

fn is_sentence(line: &str) -> bool {
    line.contains(['=', '<', '>'])
        || line.contains(char::is_lowercase) && line.trim().contains(' ') && has_word(line)
}

fn starts_with_word(line: &str) -> bool {
    line.trim_start().starts_with(char::is_alphabetic) && has_word(line)
}

/// Whether the mark before these lines is a margin, and neither a blank nor a sign.
fn is_margin(mark: &str, rests: &[&[Placed]], is_whole_text: bool) -> bool {
    let rests: Vec<String> = rests.iter().map(|rest| placed::text(rest)).collect();
    let all = rests.concat();
    let has_rule = rests.iter().any(|rest| is_rule(rest));
    match mark {
        // Two steps of a division on one line start alike: `- CEG = AAE`.
        "-" => {
            let is_no_division = all.contains(['+', '*', '×']) || all.contains(char::is_lowercase);
            rests.len() > 1 && rests.iter().all(|rest| is_sentence(rest)) && is_no_division
        }
        ";" | "--" => has_rule && all.contains(char::is_alphanumeric),
        "#" | "##" | "###" | "*" if rests.len() == 1 => {
            starts_with_word(&all)
                && (is_whole_text || mark != "*" && all.matches(char::is_lowercase).count() > 2)
        }
        "#" | "##" | "###" | "*" => {
            let is_unused = !all.contains(|character| mark.contains(character))
                && all.contains(char::is_alphabetic);
            has_rule
                || is_whole_text && is_unused
                || rests
                    .iter()
                    .all(|rest| is_sentence(rest) && starts_with_word(rest))
        }
        _ => is_whole_text || rests.len() > 1,
    }
}

fn is_fence(line: &[Placed]) -> bool {
    let line = placed::text(trim(line));
    let is_markdown = line
        .strip_prefix("```")
        .is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_alphabetic()));
    is_markdown || matches!(&*line, "/*" | "/**" | "*/")
}

/// In LaTeX, `%` starts a comment, unless the whole text is one.
pub(super) fn strip(chars: &[Placed], blanks: &[char], is_latex: bool) -> Vec<Placed> {
    let mut lines = lines(chars);
    lines.retain(|line| !is_fence(line));
    let solid_lines = lines.iter().filter(|line| !trim(line).is_empty()).count();
    let mut plain = Vec::with_capacity(chars.len());
    for run in lines.chunk_by(|line, next| mark_of(line) == mark_of(next)) {
        let is_whole_text = run.len() == solid_lines;
        let mut kept = run.to_vec();
        if let Some((mark, column)) = mark_of(run[0]) {
            let rests: Vec<&[Placed]> = run
                .iter()
                .map(|line| &line[column + mark.len()..])
                .collect();
            let may_be_blanks = mark.contains(blanks) && run.len() <= 2;
            let is_comment = is_latex && mark.starts_with('%') && !is_whole_text;
            if !may_be_blanks && !is_comment && is_margin(mark, &rests, is_whole_text) {
                kept = rests;
            }
        }
        plain.extend(kept.concat());
    }
    plain
}

/// Takes the stars off `**SEND + MORE = MONEY**` and `**Note:**`, where they can't be blanks or powers.
pub(super) fn strip_emphasis(chars: &[Placed], blanks: &[char]) -> Vec<Placed> {
    if blanks.contains(&'*') {
        return chars.to_vec();
    }
    let mut plain = Vec::with_capacity(chars.len());
    for mut line in lines(chars) {
        while let Some(open) = find(line, "**")
            && let Some(length) = find(&line[open + 2..], "**")
        {
            let before = &line[..open];
            let inside = &line[open + 2..][..length];
            let after = &line[open + length + 4..];
            if !is_emphasis(before, inside, after) {
                break;
            }
            plain.extend(before.iter().chain(inside));
            line = after;
        }
        plain.extend(line);
    }
    plain
}

fn is_emphasis(before: &[Placed], inside: &[Placed], after: &[Placed]) -> bool {
    let is_operator = |placed: &Placed| placed.is_any("+-×/=*");
    let is_small = |placed: &&Placed| placed.character.is_lowercase() && placed.character != 'x';
    let stands_apart = before.last().is_none_or(Placed::is_white)
        && !after.first().is_some_and(Placed::is_alphanumeric);
    let is_operand = trim(before).last().is_some_and(is_operator)
        || trim(after).first().is_some_and(is_operator);
    let is_tight = inside
        .first()
        .is_some_and(|first| first.character.is_alphabetic())
        && !inside.last().is_some_and(Placed::is_white);
    let says_something = inside.iter().filter(is_small).count() > 1
        || inside.iter().any(|placed| placed.is_any("=+"));
    stands_apart && !is_operand && is_tight && says_something
}
