//! The table's loop on 256-bit registers. Left to itself the compiler splits them, at half the speed.
#![allow(unsafe_code, reason = "AVX2 intrinsics, reached only through `count`, which needs that feature")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::table::{Bits, Register, Table};

#[derive(Clone, Copy)]
struct Wide(__m256i);

macro_rules! bitwise {
    ($($name:ident $method:ident $intrinsic:ident),*) => {$(
        impl std::ops::$name for Wide {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: a `Wide` exists only inside `count`.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}
bitwise!(BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

impl Register for Wide {
    #[inline(always)]
    fn load(bits: &Bits) -> Self {
        // SAFETY: `Bits` is 32 plain bytes, aligned to 32.
        Self(unsafe { *std::ptr::from_ref(bits).cast() })
    }

    #[inline(always)]
    fn store(self) -> Bits {
        // SAFETY: both are 32 plain bytes.
        Bits(unsafe { transmute::<__m256i, [u64; 4]>(self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: a `Wide` exists only inside `count`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn count(table: &Table, columns: &[[u8; 3]], leads: &[u8], enough: usize) -> usize {
    table.count::<Wide>(columns, leads, enough)
}
