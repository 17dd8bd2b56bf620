//! What a sentence claims: that something holds, that a rule applies, or that something is asked.

use sumsmith_model::{KeyOrder, LeadingZeros, NO_UNKNOWNS};

use super::rules::Rule;
use super::{Failure, Interpreter, Outcome, require};
use crate::condition::Condition;
use crate::prose::grammar::{Head, Term};

impl Interpreter<'_> {
    /// Takes a claim as true.
    pub(super) fn claim(&mut self, term: &Term) -> Outcome {
        if *term == Term::Nothing {
            return Ok(());
        }
        let (head, arguments) = term.parts().ok_or(Failure::Unclear)?;
        match (head, arguments) {
            (Head::All | Head::Premise, claims) => {
                for claim in claims {
                    self.claim(claim)?;
                }
            }
            // "Find the three-digit number N if N is…" must bring in its number before anything is said of it.
            (Head::Provided, [question, claim]) if question.holds(&[Head::Length]) => {
                self.claim(question)?;
                self.claim(claim)?;
            }
            (Head::Provided, [question, claim]) => {
                self.claim(claim)?;
                self.claim(question)?;
            }
            (Head::Is, [subject, predicate]) => self.assert(subject, predicate)?,
            (Head::States | Head::Lets, &[Term::Item(item)]) => {
                self.state_formula(item, head == Head::Lets)?
            }
            (Head::Mention, [thing]) => {
                self.members(thing)?;
            }
            (Head::Becomes, [thing]) => {
                self.state.result = Some(self.single(thing)?);
                self.has_changed = true;
            }
            (Head::Base, [base]) => self.set_base(base)?,
            (Head::ZerosLead, []) => {
                self.state.builder.puzzle.rules.leading_zeros = LeadingZeros::Any
            }
            (Head::NoZerosLead, []) => {
                let rule = &mut self.state.builder.puzzle.rules.leading_zeros;
                if *rule == LeadingZeros::Any {
                    *rule = LeadingZeros::Single;
                }
            }
            (Head::Once, []) => self.defer(Rule::Once),
            (Head::Key, &[Term::Item(item)]) => {
                self.state.builder.puzzle.key = Some(key_order(&self.context.items[item].text)?)
            }
            (Head::Sample, givens) => require(givens.iter().all(|given| self.is_sample(given)))?,
            (Head::Solve | Head::Find | Head::HowMany | Head::Ways | Head::Total, _) => {
                self.ask(head, arguments)?
            }
            _ => {
                let conditions = self.conditions(term)?;
                self.state_all(conditions)?;
            }
        }
        Ok(())
    }

    /// The conditions under which a claim holds, for one that may be denied or be one of two.
    pub(super) fn conditions(&mut self, term: &Term) -> Outcome<Vec<Condition>> {
        match term.parts().ok_or(Failure::Unclear)? {
            (Head::All, claims) => {
                let mut all = Vec::new();
                for claim in claims {
                    all.extend(self.conditions(claim)?);
                }
                Ok(all)
            }
            (Head::Any, [first, second]) => Ok(vec![Condition::any(vec![
                self.conditions(first)?,
                self.conditions(second)?,
            ])]),
            (Head::Is, [subject, predicate]) => {
                let members = self.members(subject)?;
                self.satisfying(&members, predicate)
            }
            (Head::States, &[Term::Item(item)]) => self.formula_conditions(item),
            (Head::StatesOr, [Term::Item(item), values]) => self.formula_with_values(*item, values),
            (Head::StatesRemainder, [Term::Item(item), remainder]) => {
                self.formula_with_remainder(*item, remainder)
            }
            _ => Err(Failure::Unclear),
        }
    }

    /// Adds conditions to the puzzle. One with no unknown is dropped if true, and is not understood if false.
    pub(super) fn state_all(&mut self, conditions: Vec<Condition>) -> Outcome {
        let builder = &mut self.state.builder;
        for condition in conditions {
            let constraints = &condition.constraints;
            if constraints
                .iter()
                .all(|constraint| constraint.unknowns().is_empty())
            {
                let base = builder.puzzle.base();
                require(
                    constraints
                        .iter()
                        .all(|constraint| constraint.holds(base, NO_UNKNOWNS) == Ok(true)),
                )?;
            } else if !constraints
                .iter()
                .all(|constraint| builder.puzzle.statements.contains(constraint))
            {
                builder.state(condition, 0..0)?;
            }
        }
        Ok(())
    }

    pub(super) fn defer(&mut self, rule: Rule) {
        // "A digit from 1 to 9" is one rule, however it is parsed.
        if let (Some((sentence, Rule::Among(earlier_scope, earlier))), Rule::Among(scope, digits)) =
            (self.state.rules.last_mut(), &rule)
            && *sentence == self.sentence
            && earlier_scope == scope
        {
            *earlier = *earlier & *digits;
        } else {
            self.state.rules.push((self.sentence, rule));
        }
    }

    /// Another base has the whole text read again.
    pub(super) fn set_base(&mut self, base: &Term) -> Outcome {
        let base = u8::try_from(self.small_number(base)?).map_err(|_| Failure::Unclear)?;
        require((2..=36).contains(&base))?;
        if base != self.state.builder.plain.numbers {
            require(!self.state.has_named_base && !self.context.passage.has_settled_base)?;
            self.state.base = Some(base);
        }
        // In "the base-6 number 2A5_6", an underscore is a subscript that was not recognised.
        require(
            !self
                .context
                .items
                .iter()
                .any(|item| item.has("_") && item.glyphs.iter().any(|glyph| glyph.is_symbol())),
        )?;
        self.state.has_named_base = true;
        Ok(())
    }

    /// Whether these are only values, as an answer would give them.
    fn is_sample(&self, term: &Term) -> bool {
        match term {
            Term::Item(index) => {
                let item = &self.context.items[*index];
                !item.is_calculation() && !item.has("<>≠≤≥")
            }
            Term::Apply(Head::List, members) => members.iter().all(|member| self.is_sample(member)),
            _ => false,
        }
    }
}

/// The order that `0-9`, `1-0`, `9-0` or `0-1` names.
fn key_order(range: &str) -> Outcome<KeyOrder> {
    match range.split_once('-').ok_or(Failure::Unclear)? {
        ("0", "1") => Ok(KeyOrder::DownToOne),
        ("1", "0") => Ok(KeyOrder::UpFromOne),
        ("0", _) => Ok(KeyOrder::UpFromZero),
        (_, "0") => Ok(KeyOrder::DownToZero),
        _ => Err(Failure::Unclear),
    }
}
