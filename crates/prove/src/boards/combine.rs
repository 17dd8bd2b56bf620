//! Adding and subtracting linear sums until one unknown is left: equal pictures gathered, the
//! difference of two lines, the brick that is counted twice, and the middle of a magic square.

use num_integer::Integer;
use smallvec::{SmallVec, smallvec};
use sumsmith_model::{Kind, Layout, LineName, Number, Shape};
use sumsmith_proof::boards::{Finding, Idea, Link, Pattern};
use sumsmith_solve::boards::Polynomial;

use super::state::{Board, State};

/// Multiples of the board's sums.
type Parts = SmallVec<[(i64, usize); 4]>;

/// A linear equation `polynomial = 0`, and the multiples of the board's sums that add up to it.
#[derive(Clone)]
struct Combination {
    polynomial: Polynomial,
    parts: Parts,
}

/// The sums that are linear in their open unknowns, and have some.
pub(super) struct LinearSums<'a> {
    board: &'a Board<'a>,
    state: &'a State,
    sums: Vec<Combination>,
}

impl Combination {
    /// `own_times × self + other_times × other`
    fn with(&self, own_times: i128, other_times: i128, other: &Self) -> Option<Self> {
        let polynomial = Polynomial::default()
            .plus(own_times, &self.polynomial)?
            .plus(other_times, &other.polynomial)?;
        let mut parts = Parts::new();
        for (times, source) in [(own_times, self), (other_times, other)] {
            for &(multiple, sum) in &source.parts {
                let multiple = multiple.checked_mul(times.try_into().ok()?)?;
                match parts.iter_mut().find(|(_, known)| *known == sum) {
                    Some((before, _)) => *before = before.checked_add(multiple)?,
                    None => parts.push((multiple, sum)),
                }
            }
        }
        parts.retain(|(multiple, _)| *multiple != 0);
        Some(Self { polynomial, parts }.in_lowest_terms())
    }

    fn in_lowest_terms(mut self) -> Self {
        let common = self
            .parts
            .iter()
            .fold(0, |common: i64, (multiple, _)| common.gcd(multiple));
        if common > 1 {
            for (multiple, _) in &mut self.parts {
                *multiple /= common;
            }
            for term in &mut self.polynomial.terms {
                term.coefficient /= i128::from(common);
            }
        }
        self
    }

    /// What it says of one unknown in terms of the other that it has, if that needs no fraction.
    fn as_link(&self, sum: usize, unknown: usize, sought: usize) -> Option<Link> {
        let own = self.polynomial.coefficient_of(&[unknown as u16]);
        if own.abs() != 1 {
            return None;
        }
        let moved = |factors: &[u16]| {
            i64::try_from(self.polynomial.coefficient_of(factors).checked_mul(-own)?).ok()
        };
        Some(Link {
            sum,
            unknown,
            times: moved(&[sought as u16])?,
            constant: moved(&[])?,
        })
    }

    /// Itself with an unknown taken out by a multiple of `other`, which has it.
    fn without(&self, unknown: usize, other: &Self) -> Option<Self> {
        let factors = [unknown as u16];
        match self.polynomial.coefficient_of(&factors) {
            0 => Some(self.clone()),
            own => self.with(
                other.polynomial.coefficient_of(&factors),
                own.checked_neg()?,
                other,
            ),
        }
    }
}

impl<'a> LinearSums<'a> {
    pub fn of(board: &'a Board, state: &'a State) -> Self {
        let known = |unknown: usize| state.is_known[unknown].then(|| state.values[unknown].into());
        let linear = |index: usize| {
            let difference = board.differences[index].as_ref()?;
            if difference.below.is_some() || board.open_in(state, index).is_empty() {
                return None;
            }
            let polynomial = difference.above.with_known(known)?;
            polynomial.is_linear().then(|| Combination {
                polynomial,
                parts: smallvec![(1, index)],
            })
        };
        Self {
            board,
            state,
            sums: (0..board.sums.sums.len()).filter_map(linear).collect(),
        }
    }

    /// What a combination shows, if no more than one unknown is left in it.
    fn idea(&self, combination: &Combination, pattern: Pattern) -> Option<Idea> {
        let unknowns = combination.polynomial.unknowns();
        if unknowns.len() > 1 {
            return None;
        }
        let mut parts = combination.parts.to_vec();
        let mut total = i64::try_from(combination.polynomial.coefficient_of(&[]))
            .ok()?
            .checked_neg()?;
        let unknown = match unknowns[..] {
            [] if total != 0 => return Some(Idea::Clash { parts, total }),
            [unknown] => unknown,
            _ => return None,
        };
        let mut times =
            i64::try_from(combination.polynomial.coefficient_of(&[unknown as u16])).ok()?;
        if times < 0 {
            (times, total) = (times.checked_neg()?, total.checked_neg()?);
            for (multiple, _) in &mut parts {
                *multiple = multiple.checked_neg()?;
            }
        }
        let value = Number::Small(total.into())
            .apply(sumsmith_model::Op::Divide, &Number::Small(times.into()))
            .ok()?;
        let result = Finding {
            unknown,
            obstacle: self.board.obstacle(self.state, unknown, &value),
            value,
        };
        Some(Idea::Combine {
            parts,
            pattern,
            times,
            total,
            result,
        })
    }

    /// One sum in which one unknown stands several times.
    pub fn gathered(&self) -> Option<Idea> {
        self.sums
            .iter()
            .find_map(|sum| self.idea(sum, Pattern::Gathered))
    }

    pub fn two_sums(&self) -> Option<Idea> {
        for (index, first) in self.sums.iter().enumerate() {
            for second in &self.sums[index + 1..] {
                let theirs = second.polynomial.unknowns();
                for unknown in first
                    .polynomial
                    .unknowns()
                    .into_iter()
                    .filter(|unknown| theirs.contains(unknown))
                {
                    if let Some(idea) = first
                        .without(unknown, second)
                        .and_then(|both| self.idea(&both, Pattern::TwoSums))
                    {
                        return Some(idea);
                    }
                }
            }
        }
        None
    }

    /// These lines, each so many times, if all are linear and open.
    fn of_lines(&self, lines: &[(i128, LineName)]) -> Option<Combination> {
        let mut combined = Combination {
            polynomial: Polynomial::default(),
            parts: Parts::new(),
        };
        for &(times, name) in lines {
            let sum = self
                .sums
                .iter()
                .find(|sum| self.board.sums.sums[sum.parts[0].1].name == Some(name))?;
            combined = combined.with(1, times, sum)?;
        }
        Some(combined)
    }

    /// The total of a magic square, from the sum of all its numbers.
    pub fn shared_out(&self) -> Option<Idea> {
        let sums = &self.board.sums;
        let tiles = self
            .sums
            .iter()
            .find(|sum| Some(sum.parts[0].1) == sums.all_tiles)?;
        let rows = sums
            .sums
            .iter()
            .filter_map(|sum| sum.name)
            .filter(|name| matches!(name, LineName::Row(_)));
        let rows = self.of_lines(&rows.map(|row| (1, row)).collect::<Vec<_>>())?;
        self.idea(&rows.with(1, -1, tiles)?, Pattern::SharedOut).filter(|idea| matches!(idea, Idea::Combine { result, .. } if Some(result.unknown) == sums.total))
    }

    /// The combinations that a wall or a 3×3 magic square is known for.
    pub fn named_pattern(&self) -> Option<Idea> {
        let Layout::Numbers(numbers) = &self.board.puzzle.layout else {
            return None;
        };
        match &numbers.shape {
            Shape::Wall { rows, .. } => {
                let tops = (1..rows.len()).flat_map(|row| (1..=row).map(move |place| (row, place)));
                tops.into_iter().find_map(|(row, place)| {
                    let bricks = [(row, place), (row + 1, place), (row + 1, place + 1)];
                    let combined = self.of_lines(
                        &bricks.map(|(row, place)| (1, LineName::Brick { row, place })),
                    )?;
                    self.idea(&combined, Pattern::CountedTwice)
                        .filter(|idea| matches!(idea, Idea::Combine { times: 2, .. }))
                })
            }
            Shape::MagicSquare { rows, .. } if rows.len() == 3 => {
                // The middle row is both added and taken away, so it drops out.
                let (falling, rising) = (LineName::FallingDiagonal, LineName::RisingDiagonal);
                let lines = [
                    (1, LineName::Column(2)),
                    (1, falling),
                    (1, rising),
                    (-1, LineName::Row(1)),
                    (-1, LineName::Row(3)),
                ];
                self.idea(&self.of_lines(&lines)?, Pattern::Middle)
                    .filter(|idea| matches!(idea, Idea::Combine { times: 3, .. }))
            }
            _ => None,
        }
    }

    /// What elimination finds, from as few sums as it can.
    pub fn several(&self) -> Option<Idea> {
        let mut best = self.by_elimination(self.sums.clone())?;
        let chains = self
            .board
            .open(self.state)
            .filter_map(|unknown| self.chain_from(unknown));
        if let Some(chain) = chains.min_by_key(effort_of_chain) {
            return Some(chain);
        }
        for sum in best.sums() {
            let wanted = best.sums();
            let mut fewer = self.sums.clone();
            fewer.retain(|combination| {
                combination.parts[0].1 != sum && wanted.contains(&combination.parts[0].1)
            });
            if let Some(shorter) = self.by_elimination(fewer) {
                best = shorter;
            }
        }
        Some(best)
    }

    /// Writes other unknowns in terms of this one, a sum at a time, until a sum has no other left.
    fn chain_from(&self, sought: usize) -> Option<Idea> {
        let mut chain: Vec<(Link, Combination)> = Vec::new();
        let mut unused: Vec<&Combination> = self.sums.iter().collect();
        // A wall is built from the bottom up.
        if self.board.puzzle.kind() == Kind::Wall {
            unused.reverse();
        }
        loop {
            let mut next = None;
            for (position, &sum) in unused.iter().enumerate() {
                let mut others = sum.polynomial.unknowns();
                others.retain(|&mut other| {
                    other != sought && chain.iter().all(|(link, _)| link.unknown != other)
                });
                if others.len() > 1 || !others.is_empty() && next.is_some() {
                    continue;
                }
                let mut reduced = sum.clone();
                for (link, equation) in &chain {
                    reduced = reduced.without(link.unknown, equation)?;
                }
                let last = sum.parts[0].1;
                if let [other] = others[..] {
                    next = reduced
                        .as_link(last, other, sought)
                        .map(|link| (position, link, reduced));
                } else if reduced.polynomial.unknowns()[..] == [sought] {
                    let links = self.links_needed(&chain, last);
                    return self.idea(&reduced, Pattern::Chain { links, last });
                }
            }
            let (position, link, equation) = next?;
            unused.remove(position);
            chain.push((link, equation));
        }
    }

    /// The links of a chain on which this sum rests.
    fn links_needed(&self, chain: &[(Link, Combination)], last: usize) -> Vec<Link> {
        let sums = &self.board.sums.sums;
        let mut needed = sums[last].unknowns.clone();
        let mut links = Vec::new();
        for (link, _) in chain.iter().rev() {
            if needed.contains(&link.unknown) {
                needed.extend(&sums[link.sum].unknowns);
                links.push(link.clone());
            }
        }
        links.reverse();
        links
    }

    fn by_elimination(&self, mut sums: Vec<Combination>) -> Option<Idea> {
        let mut ideas = Vec::new();
        sums.sort_by_key(|sum| sum.polynomial.terms.len());
        for index in 0..sums.len() {
            let pivot = sums[index].clone();
            let Some(&unknown) = pivot.polynomial.unknowns().first() else {
                continue;
            };
            for (other, sum) in sums.iter_mut().enumerate() {
                if other != index && sum.polynomial.coefficient_of(&[unknown as u16]) != 0 {
                    *sum = sum.without(unknown, &pivot)?;
                    ideas.extend(self.idea(sum, Pattern::Several));
                }
            }
        }
        ideas.into_iter().min_by_key(Idea::cost)
    }
}

/// Orders chains by their length, then by how much they take away, which is where pupils slip, and
/// then by the size of their numbers.
fn effort_of_chain(idea: &Idea) -> (usize, usize, u64) {
    let mut minus_signs = 0;
    let mut size: u64 = 0;
    if let Idea::Combine {
        pattern: Pattern::Chain { links, .. },
        ..
    } = idea
    {
        for link in links {
            minus_signs += usize::from(link.times < 0 || link.constant < 0);
            size = size.saturating_add(link.constant.unsigned_abs());
        }
    }
    (idea.sums().len(), minus_signs, size)
}
