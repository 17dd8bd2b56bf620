//! The grades and techniques that each kind of puzzle can be made to have, as `survey` has found them.

use strum::VariantArray;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Joint, Message, message};
use sumsmith_prove::Technique;

use crate::aim::TOP_GRADE;
use crate::recipe::Recipe;

/// Each line is a kind, a column, a colon and a list.
const TABLE: &str = include_str!("../data/reach.txt");

/// The grades that a kind gives with its usual options.
pub(crate) const GRADES: &str = "grades";
/// The techniques that it gives with its usual options.
pub(crate) const TECHNIQUES: &str = "techniques";
/// The further techniques that it gives with some other options.
pub(crate) const OTHER_TECHNIQUES: &str = "techniques-with-other-options";

/// What may be asked of a recipe.
pub(crate) struct Reach {
    pub(crate) grades: Vec<u8>,
    /// The easiest first.
    techniques: Vec<Technique>,
    /// Whether these are known to be there. Otherwise they are only worth trying.
    pub(crate) is_surveyed: bool,
}

pub(crate) fn name_of(technique: Technique) -> &'static str {
    technique.into()
}

fn entries(kind: &str, column: &str) -> Vec<&'static str> {
    let heading = format!("{kind} {column}:");
    let list = TABLE.lines().find_map(|line| line.strip_prefix(&heading));
    list.unwrap_or_default().split_whitespace().collect()
}

/// The techniques in these columns of a kind, the easiest first.
pub(crate) fn techniques_in(kind: &str, columns: &[&str]) -> Vec<Technique> {
    let listed: Vec<&str> = columns
        .iter()
        .flat_map(|column| entries(kind, column))
        .collect();
    let mut techniques = Technique::VARIANTS.to_vec();
    techniques.retain(|&technique| listed.contains(&name_of(technique)));
    techniques
}

/// The techniques that puzzles of this kind can be made to need with some options, the easiest first.
pub(crate) fn techniques_of(kind: &str) -> Vec<Technique> {
    techniques_in(kind, &[TECHNIQUES, OTHER_TECHNIQUES])
}

/// The techniques that some kind of puzzle can be made to need, the easiest first.
pub fn technique_names() -> impl Iterator<Item = &'static str> {
    let lists = TABLE.lines().filter_map(|line| line.split_once(':'));
    let listed: Vec<&str> = lists
        .flat_map(|(_, list)| list.split_whitespace())
        .collect();
    Technique::VARIANTS
        .iter()
        .map(|&technique| name_of(technique))
        .filter(move |name| listed.contains(name))
}

impl Reach {
    /// Every grade and technique is worth trying.
    pub(crate) fn unlimited() -> Self {
        Self {
            grades: (1..=TOP_GRADE).collect(),
            techniques: Technique::VARIANTS.to_vec(),
            is_surveyed: false,
        }
    }

    pub(crate) fn of(recipe: &Recipe) -> Self {
        let kind = recipe.kind.name();
        if !recipe.has_usual_options() {
            return Self {
                techniques: techniques_of(kind),
                ..Self::unlimited()
            };
        }
        let grades = entries(kind, GRADES).into_iter();
        Self {
            grades: grades.filter_map(|grade| grade.parse().ok()).collect(),
            techniques: techniques_in(kind, &[TECHNIQUES]),
            is_surveyed: true,
        }
    }

    /// The technique of this name, if it may be asked for.
    pub(crate) fn technique_named(&self, typed: &str, kind: &str) -> Result<Technique, Error> {
        let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
        let is_it = |technique: &Technique| name_of(*technique) == name;
        let cause = match Technique::VARIANTS.iter().copied().find(is_it) {
            Some(technique) if self.techniques.contains(&technique) => return Ok(technique),
            Some(technique) if techniques_of(kind).contains(&technique) => {
                message!(
                    "make-technique-needs-options",
                    technique = name,
                    kind = kind
                )
            }
            Some(_) => message!("make-technique-not-for-kind", technique = name, kind = kind),
            None => message!("make-no-such-technique", name = clipped(typed)),
        };
        let names = Message::list(Joint::Commas, self.techniques.iter().copied().map(name_of));
        let help = message!("make-techniques-are", kind = kind, names = names);
        Err(ErrorKind::Options.because(cause).with_help(help))
    }
}
