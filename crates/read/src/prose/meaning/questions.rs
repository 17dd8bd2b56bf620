//! What a sentence asks: a value, the greatest or least one, how many there are, or their sum.

use sumsmith_model::{Expr, Goal, Question};

use super::{Failure, Interpreter, Outcome, require};
use crate::prose::grammar::{Head, Term};

impl Interpreter<'_> {
    pub(super) fn ask(&mut self, head: Head, arguments: &[Term]) -> Outcome {
        self.is_asking = true;
        self.may_choose = head == Head::Find;
        let question = self.question(head, arguments)?;
        self.is_asking = false;
        self.may_choose = false;
        if let Some(question) = question {
            let asked = self
                .state
                .builder
                .puzzle
                .question
                .get_or_insert(question.clone());
            require(*asked == question)?;
        }
        Ok(())
    }

    /// `None` if the solutions themselves, or the best of them, are the answer.
    fn question(&mut self, head: Head, arguments: &[Term]) -> Outcome<Option<Question>> {
        let question = match (head, arguments) {
            (Head::Solve, []) => return Ok(None),
            (Head::Ways, []) => Question::HowManySolutions,
            (Head::Ways, [letters]) => {
                let members = self.members(letters)?;
                require(
                    members.iter().all(is_one_symbol)
                        && members.len() == self.state.builder.puzzle.unknowns.len(),
                )?;
                Question::HowManySolutions
            }
            (Head::HowMany, [thing]) => Question::HowManyValues(self.unknown_number(thing)?),
            (Head::Total, [thing]) => Question::Total(self.unknown_number(thing)?),
            (Head::Find, [thing]) => return self.find(thing),
            _ => return Err(Failure::Unclear),
        };
        require(self.state.builder.puzzle.goal.is_none())?;
        Ok(Some(question))
    }

    fn find(&mut self, thing: &Term) -> Outcome<Option<Question>> {
        let had_goal = self.state.builder.puzzle.goal.is_some();
        let mut members = self.members(thing)?;
        require(!members.iter().any(Expr::is_literal))?;
        if members.len() > 1 {
            // A solution shows every letter and every word, and nothing that is worked out from them.
            require(members.iter().all(|member| member.word().is_some()))?;
            return Ok(None);
        }
        let asked = members.remove(0);
        let puzzle = &self.state.builder.puzzle;
        match &puzzle.goal {
            Some(goal) if !had_goal => {
                // "Find A. Find the greatest B." are two problems, and the first has no goal.
                require(puzzle.question.is_none())?;
                Ok((goal.expr != asked).then_some(Question::Value(asked)))
            }
            Some(_) => {
                require(self.state.is_sealed)?;
                Ok(Some(Question::Value(asked)))
            }
            None => Ok(Some(Question::Value(asked))),
        }
    }

    fn unknown_number(&mut self, thing: &Term) -> Outcome<Expr> {
        let number = self.single(thing)?;
        require(!number.is_literal())?;
        Ok(number)
    }

    /// A number at its greatest or least. There can be only one such in a problem.
    pub(super) fn best(&mut self, thing: &Term, maximize: bool) -> Outcome<Expr> {
        require(self.may_choose)?;
        // In "the remainder when N is divided by the largest two-digit number", that is not N.
        let is_unnamed = matches!(
            thing.parts(),
            Some((Head::The, [Term::Apply(..), Term::Nothing]))
        );
        require(!is_unnamed || self.state.topics.is_empty())?;
        let expr = self.unknown_number(thing)?;
        let goal = &mut self.state.builder.puzzle.goal;
        require(goal.is_none())?;
        *goal = Some(Goal {
            maximize,
            expr: expr.clone(),
        });
        Ok(expr)
    }
}

fn is_one_symbol(number: &Expr) -> bool {
    number
        .word()
        .is_some_and(|word| word.len() == 1 && !word.is_literal())
}
