//! The vector instructions that the engines use.

use std::sync::OnceLock;

use fearless_simd::Level;

static LEVEL: OnceLock<Level> = OnceLock::new();

/// The best that the processor has, unless it was limited.
pub(super) fn level() -> Level {
    *LEVEL.get_or_init(Level::new)
}

/// Keeps to `baseline` or `avx2`, for comparison. It must come before any solving.
pub fn limit(name: &str) {
    let _ = LEVEL.set(match name {
        "baseline" => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        "avx2" => Level::new()
            .as_avx2()
            .map_or(Level::baseline(), Level::Avx2),
        _ => Level::new(),
    });
}

/// Whether it can pack a vector's chosen lanes together quickly.
pub(super) fn packs_lanes() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return level().as_avx2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    !level().is_fallback()
}
