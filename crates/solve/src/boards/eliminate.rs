//! Gaussian elimination in whole numbers. A product of unknowns counts as one more unknown.

use num_integer::Integer;

use super::polynomial::{Factors, Polynomial};

/// The equations contradict one another, or need a fraction.
pub struct Contradiction;

/// Equations `… = 0` that follow from these, each with a term that no other has. Any that would
/// overflow is left out, which loses nothing but speed.
pub fn eliminate(equations: Vec<Polynomial>) -> Result<Vec<Polynomial>, Contradiction> {
    let mut reduced: Vec<(Factors, Polynomial)> = Vec::new();
    'equations: for mut equation in equations {
        for (pivot, other) in &reduced {
            match without_term(equation, pivot, other) {
                Some(shorter) => equation = shorter,
                None => continue 'equations,
            }
        }
        // Products go first, so that what is left is linear where it can be.
        let longest = equation.terms.iter().max_by_key(|term| term.factors.len());
        let pivot = match longest {
            None => continue,
            Some(term) if term.factors.is_empty() => return Err(Contradiction),
            Some(term) => term.factors.clone(),
        };
        let mut kept = Vec::with_capacity(reduced.len() + 1);
        for (other_pivot, other) in reduced {
            if let Some(shorter) = without_term(other, &pivot, &equation) {
                kept.push((other_pivot, shorter));
            }
        }
        kept.push((pivot, equation));
        reduced = kept;
    }
    let equations: Vec<Polynomial> = reduced.into_iter().map(|(_, equation)| equation).collect();
    if equations.iter().any(needs_a_fraction) {
        return Err(Contradiction);
    }
    Ok(equations)
}

/// The equation less the multiple of `other` that takes this term out of it, in lowest terms.
fn without_term(
    mut equation: Polynomial,
    factors: &[u16],
    other: &Polynomial,
) -> Option<Polynomial> {
    let own = equation.coefficient_of(factors);
    if own == 0 {
        return Some(equation);
    }
    let theirs = other.coefficient_of(factors);
    for term in &mut equation.terms {
        term.coefficient = term.coefficient.checked_mul(theirs)?;
    }
    let mut equation = equation.plus(own.checked_neg()?, other)?;
    let common = common_divisor(equation.terms.iter().map(|term| term.coefficient));
    if common > 1 {
        let common = i128::try_from(common).ok()?;
        for term in &mut equation.terms {
            term.coefficient /= common;
        }
    }
    Some(equation)
}

fn common_divisor(numbers: impl Iterator<Item = i128>) -> u128 {
    let mut common = 0;
    for number in numbers {
        common = number.unsigned_abs().gcd(&common);
        if common == 1 {
            break;
        }
    }
    common
}

/// Whether the unknown terms are all multiples of some number, and the constant is not.
fn needs_a_fraction(equation: &Polynomial) -> bool {
    let unknown_terms = equation
        .terms
        .iter()
        .filter(|term| !term.factors.is_empty());
    let common = common_divisor(unknown_terms.map(|term| term.coefficient));
    !equation
        .coefficient_of(&[])
        .unsigned_abs()
        .is_multiple_of(common)
}
