//! The marks that start each line of a comment, a quotation or a list, and Markdown's emphasis.

use super::placed::{Placed, find, lines, starts_with, trim};

const MARKS: [&str; 11] = ["///", "//", "%%", "%", "##", "#", "*", ">", ";", "--", "-"];

/// The mark that a line starts with, and its column.
fn mark_of(line: &[Placed]) -> Option<(&'static str, usize)> {
    let column = line
        .iter()
        .take_while(|it| it.c == ' ' || it.c == '\t')
        .count();
    let is_whole = |mark: &str| {
        mark.starts_with(['/', '%'])
            || line
                .get(column + mark.len())
                .is_none_or(|next| next.c.is_whitespace())
    };
    MARKS
        .into_iter()
        .find(|mark| starts_with(&line[column..], mark) && is_whole(mark))
        .map(|mark| (mark, column))
}

/// Whether the mark of these lines is a margin, and neither a blank nor a sign.
fn is_margin(mark: &str, rests: &[&[Placed]], is_whole_text: bool) -> bool {
    let has = |line: &[Placed], wanted: &dyn Fn(char) -> bool| line.iter().any(|it| wanted(it.c));
    let any = |wanted: &dyn Fn(char) -> bool| rests.iter().any(|line| has(line, wanted));
    let is_rule =
        |line: &&[Placed]| trim(line).len() > 2 && !has(trim(line), &|c| !"-=_─—".contains(c));
    let has_word = |line: &[Placed]| {
        line.windows(2)
            .any(|pair| pair.iter().all(|it| it.c.is_alphabetic()))
    };
    let is_sentence = |line: &&[Placed]| {
        has(line, &|c| "=<>".contains(c))
            || has(line, &char::is_lowercase) && has(trim(line), &|c| c == ' ') && has_word(line)
    };
    let starts_word = |line: &&[Placed]| {
        trim(line).first().is_some_and(|it| it.c.is_alphabetic()) && has_word(line)
    };
    match mark {
        // Two steps of a division on one line start alike: `- CEG = AAE`.
        "-" => {
            rests.len() > 1
                && rests.iter().all(is_sentence)
                && rests
                    .iter()
                    .any(|line| has(line, &|c| "+*×".contains(c) || c.is_lowercase()))
        }
        ";" | "--" => rests.iter().any(is_rule) && any(&char::is_alphanumeric),
        "#" | "##" | "*" if rests.len() == 1 => is_whole_text && rests.iter().all(starts_word),
        "#" | "##" | "*" => {
            let is_unused = !any(&|c| mark.contains(c)) && any(&char::is_alphabetic);
            rests.iter().any(is_rule)
                || is_whole_text && is_unused
                || rests.iter().all(|it| is_sentence(it) && starts_word(it))
        }
        _ => is_whole_text || rests.len() > 1,
    }
}

pub(super) fn strip(chars: Vec<Placed>, blanks: &[char]) -> Vec<Placed> {
    let is_fence = |line: &&[Placed]| {
        let line = trim(line);
        starts_with(line, "```") && line.iter().skip(3).all(|it| it.c.is_ascii_alphabetic())
            || [("/*", 2), ("/**", 3), ("*/", 2)]
                .iter()
                .any(|&(fence, length)| line.len() == length && starts_with(line, fence))
    };
    let lines: Vec<_> = lines(&chars)
        .into_iter()
        .filter(|line| !is_fence(line))
        .collect();
    let solid = lines.iter().filter(|line| !trim(line).is_empty()).count();
    let mut plain = Vec::with_capacity(chars.len());
    for run in lines.chunk_by(|a, b| mark_of(a) == mark_of(b)) {
        let rests = mark_of(run[0])
            .filter(|(mark, _)| !mark.contains(blanks) || run.len() > 2)
            .and_then(|(mark, column)| {
                let rests: Vec<_> = run
                    .iter()
                    .map(|line| &line[column + mark.len()..])
                    .collect();
                is_margin(mark, &rests, run.len() == solid).then_some(rests)
            });
        plain.extend(rests.as_deref().unwrap_or(run).concat());
    }
    plain
}

/// Takes the stars off `**SEND + MORE = MONEY**` and `**Note:**`, where they can't be blanks or powers.
pub(super) fn strip_emphasis(chars: Vec<Placed>, blanks: &[char]) -> Vec<Placed> {
    let mut plain = Vec::with_capacity(chars.len());
    for mut line in lines(&chars) {
        while let Some(open) = find(line, "**").filter(|_| !blanks.contains(&'*'))
            && let Some(length) = find(&line[open + 2..], "**")
        {
            let (before, inside, after) = (
                &line[..open],
                &line[open + 2..][..length],
                &line[open + length + 4..],
            );
            let has_small = inside
                .iter()
                .filter(|it| it.c.is_lowercase() && it.c != 'x')
                .count()
                > 1;
            let is_operator = |it: &Placed| "+-×/=*".contains(it.c);
            let is_emphasis = before.last().is_none_or(|it| it.c.is_whitespace())
                && after.first().is_none_or(|it| !it.c.is_alphanumeric())
                && inside.first().is_some_and(|it| it.c.is_alphabetic())
                && inside.last().is_some_and(|it| !it.c.is_whitespace())
                && !trim(before).last().is_some_and(is_operator)
                && !trim(after).first().is_some_and(is_operator)
                && (has_small || inside.iter().any(|it| "=+".contains(it.c)));
            if !is_emphasis {
                break;
            }
            plain.extend(before.iter().chain(inside));
            line = after;
        }
        plain.extend(line);
    }
    plain
}
