//! The vector instructions that the engines use.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The best that the processor has. `SUMSMITH_VECTORS=avx2` or `baseline` asks for less, for comparison.
pub(super) fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| match std::env::var("SUMSMITH_VECTORS").as_deref() {
        Ok("baseline") => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        Ok("avx2") => Level::new().as_avx2().map_or(Level::baseline(), Level::Avx2),
        _ => Level::new(),
    });
    *LEVEL
}

/// Whether it can pack a vector's chosen lanes together quickly.
pub(super) fn packs_lanes() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return level().as_avx2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    !level().is_fallback()
}
