//! Which techniques each kind of puzzle can be made to practise.

use strum::VariantArray;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Joint, Message, message};
use sumsmith_prove::Technique;

/// A line for each kind: its name, then the names of its techniques.
const BY_KIND: &str = include_str!("../data/techniques.txt");

pub(crate) fn name_of(technique: Technique) -> &'static str {
    technique.into()
}

/// The techniques that puzzles of this kind can be made to need, the easiest first.
pub(crate) fn of_kind(kind: &str) -> Vec<Technique> {
    let listed: Vec<&str> = BY_KIND
        .lines()
        .filter_map(|line| line.split_once(':'))
        .filter(|(name, _)| *name == kind)
        .flat_map(|(_, techniques)| techniques.split_whitespace())
        .collect();
    let mut techniques = Technique::VARIANTS.to_vec();
    techniques.retain(|&technique| listed.contains(&name_of(technique)));
    techniques
}

/// The techniques that some kind of puzzle can be made to need, the easiest first.
pub fn technique_names() -> impl Iterator<Item = &'static str> {
    Technique::VARIANTS
        .iter()
        .map(|&technique| name_of(technique))
        .filter(|name| BY_KIND.split_whitespace().any(|listed| listed == *name))
}

/// The technique of this name, if puzzles of this kind can be made to need it.
pub(crate) fn named(typed: &str, kind: &str) -> Result<Technique, Error> {
    let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
    let offered = of_kind(kind);
    if let Some(&technique) = offered.iter().find(|&&known| name_of(known) == name) {
        return Ok(technique);
    }
    let exists = Technique::VARIANTS
        .iter()
        .any(|&known| name_of(known) == name);
    let cause = if exists {
        message!("make-technique-not-for-kind", technique = name, kind = kind)
    } else {
        message!("make-no-such-technique", name = clipped(typed))
    };
    let names = Message::list(Joint::Commas, offered.into_iter().map(name_of));
    let help = message!("make-techniques-are", kind = kind, names = names);
    Err(ErrorKind::Options.because(cause).with_help(help))
}
