//! Proofs, hints and mistakes, in words.

use std::fmt;
use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use sumsmith_check::Verify;
use sumsmith_request::ProofReport;
use sumsmith_text::explanation::Style;

use crate::{Budget, Conclusion, Level, Locale, Subject, Value};

/// A puzzle solved step by step. It displays as `sumsmith explain` prints it, and serializes as
/// `sumsmith explain --json` does.
#[derive(Clone, Debug)]
pub struct Explanation {
    proof: sumsmith_proof::Explanation,
    locale: Locale,
    /// Worded when first asked for: a caller that only rates puzzles never pays for the words.
    steps: OnceLock<Vec<Step>>,
}

impl Explanation {
    pub(crate) fn new(proof: sumsmith_proof::Explanation, locale: Locale) -> Self {
        Self {
            proof,
            locale,
            steps: OnceLock::new(),
        }
    }

    /// The steps; those inside cases are reached through [`Step::cases`].
    pub fn steps(&self) -> &[Step] {
        self.steps
            .get_or_init(|| Step::all_of(self.proof.steps(), self.locale))
    }

    /// The band that the grade is in.
    pub fn level(&self) -> Level {
        self.proof.level()
    }

    /// From 1 to 10. It means little unless the conclusion is [`Conclusion::Solved`] or
    /// [`Conclusion::Answered`].
    pub fn grade(&self) -> u8 {
        self.proof.grade()
    }

    /// What the proof costs its reader. It is the same in every language.
    pub fn score(&self) -> u64 {
        self.proof.score()
    }

    /// Where the steps end.
    pub fn conclusion(&self) -> Conclusion {
        self.proof.conclusion()
    }

    /// Whether the checker, which shares no code with the techniques, confirms every step in time.
    pub fn is_verified(&self, budget: &Budget) -> bool {
        self.proof.is_verified(budget)
    }
}

impl PartialEq for Explanation {
    fn eq(&self, other: &Self) -> bool {
        self.proof == other.proof && self.locale == other.locale
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = Style {
            markdown: false,
            full: false,
            wording: self.locale.wording(),
        };
        formatter.write_str(&sumsmith_text::explanation::text(&self.proof, style))
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ProofReport::of(&self.proof, None, true, &self.locale.wording()).serialize(serializer)
    }
}

/// One step of a proof or a hint.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    technique: &'static str,
    text: String,
    placed: Vec<(Subject, Value)>,
    eliminated: Vec<(Subject, u8)>,
    cases: Vec<Case>,
}

impl Step {
    pub(crate) fn all_of(steps: &[sumsmith_proof::Step], locale: Locale) -> Vec<Self> {
        steps.iter().map(|step| Self::new(step, locale)).collect()
    }

    fn new(step: &sumsmith_proof::Step, locale: Locale) -> Self {
        let wording = locale.wording();
        let mut cases = Vec::new();
        for case in step.cases() {
            cases.push(Case {
                suppose: wording.say(&case.supposition),
                steps: Self::all_of(case.steps(), locale),
            });
        }
        Self {
            technique: step.technique(),
            text: wording.say(&step.message),
            placed: step.settled.clone(),
            eliminated: step.eliminated().collect(),
            cases,
        }
    }

    /// The name of its technique, such as `parity`. It is the same in every language.
    pub fn technique(&self) -> &str {
        self.technique
    }

    /// The reasoning, in a sentence or two.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The unknowns and carries whose values it finds.
    pub fn placed(&self) -> &[(Subject, Value)] {
        &self.placed
    }

    /// The digits that it rules out.
    pub fn eliminated(&self) -> impl Iterator<Item = (Subject, u8)> {
        self.eliminated.iter().copied()
    }

    /// The cases that it tries, if it splits.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }
}

/// One case of a step that splits.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    suppose: String,
    steps: Vec<Step>,
}

impl Case {
    /// What is supposed, such as `E = 5`.
    pub fn suppose(&self) -> &str {
        &self.suppose
    }

    /// What follows from that.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Something in a position that no solution agrees with.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    subject: Subject,
    text: String,
}

impl Mistake {
    pub(crate) fn new(mistake: &sumsmith_proof::Mistake, locale: Locale) -> Self {
        Self {
            subject: mistake.subject,
            text: locale.wording().say(&mistake.message),
        }
    }

    /// Where it is.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// What is wrong, without giving the answer.
    pub fn text(&self) -> &str {
        &self.text
    }
}
