//! Parts a text into grapheme clusters. Unicode's tables are slow, and most of a puzzle needs none.

use unicode_segmentation::UnicodeSegmentation;

/// The box that Sumsmith writes for a blank.
pub(crate) const BOX: char = '□';

/// Whether a character is visible or white, one column wide, in its usual form, and never joins
/// another such character in a cluster.
pub(crate) fn is_plain(character: char) -> bool {
    matches!(character, ' '..='~' | BOX)
}

/// The character, if a cluster is one plain character.
pub(crate) fn as_plain(cluster: &str) -> Option<char> {
    let mut characters = cluster.chars();
    let first = characters.next()?;
    (is_plain(first) && characters.as_str().is_empty()).then_some(first)
}

/// Each extended grapheme cluster, after the byte at which it starts.
pub(crate) fn clusters(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        let cluster = first_cluster(&text[start..])?;
        end += cluster.len();
        Some((start, cluster))
    })
}

#[inline]
fn first_cluster(text: &str) -> Option<&str> {
    let mut characters = text.chars();
    let first = characters.next()?;
    let is_next_apart = characters
        .next()
        .is_none_or(|next| next.is_ascii() || is_plain(next));
    if first == '\n' || is_plain(first) && is_next_apart {
        return Some(&text[..first.len_utf8()]);
    }
    text.graphemes(true).next()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(sumsmith_testing::seeded(1000))]

        #[test]
        fn the_clusters_are_unicodes(
            text in "[a1 #□\t\r\n\u{301}\u{200d}\u{fe0f}\u{20e3}\u{600}🇫🇷👩🍎क्\u{1100}\u{1161}]{0,12}"
        ) {
            prop_assert_eq!(Vec::from_iter(clusters(&text)), Vec::from_iter(text.grapheme_indices(true)));
        }
    }
}
