//! Every order of a few digits.

use std::sync::OnceLock;

use sumsmith_model::Digits;

/// Up to eight small numbers, four bits each, the first lowest.
#[derive(Clone, Copy, Default)]
pub(super) struct Packed(pub(super) u32);

impl Packed {
    pub(super) fn rising(digits: Digits) -> Self {
        Self(
            digits
                .iter()
                .zip(0..)
                .fold(0, |all, (digit, at)| all | u32::from(digit) << (4 * at)),
        )
    }

    /// These numbers, by the first `slots` ranks of an order.
    pub(super) fn in_order(self, order: Self, slots: usize) -> Self {
        Self(
            (0..slots)
                .map(|slot| (self.get(order.get(slot)) as u32) << (4 * slot))
                .sum(),
        )
    }

    #[inline(always)]
    pub(super) fn get(self, at: usize) -> usize {
        (self.0 >> (4 * at) & 15) as usize
    }
}

/// The orders of `0..slots`.
pub(super) fn orders(slots: usize) -> &'static [u32] {
    static ORDERS: [OnceLock<Vec<u32>>; 9] = [const { OnceLock::new() }; 9];
    ORDERS[slots].get_or_init(|| {
        let Some(last) = slots.checked_sub(1) else {
            return vec![0];
        };
        let inserted = |order: u32, at: usize| {
            let before = order & ((1 << (4 * at)) - 1);
            before | (last as u32) << (4 * at) | (order - before) << 4
        };
        orders(last)
            .iter()
            .flat_map(|&order| (0..slots).map(move |at| inserted(order, at)))
            .collect()
    })
}

#[cfg(test)]
#[test]
fn each_order_comes_once() {
    let different: std::collections::BTreeSet<_> = orders(6).iter().collect();
    assert_eq!((orders(6).len(), different.len()), (720, 720));
    for &order in orders(6) {
        assert_eq!(
            (0..6)
                .map(|at| Packed(order).get(at) as u8)
                .collect::<Digits>(),
            Digits::below(6)
        );
    }
}
