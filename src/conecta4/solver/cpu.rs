//! The search compiled twice: for any processor, and for x86-64 with `popcnt`, BMI, AVX2 and
//! prefetching, which a default build may not assume. All of the solver's `unsafe` is here, and
//! `docs/solver.md` has what it gains.

#![allow(unsafe_code)]

use super::branches::KeyedNode;
use super::search::{Cpu, Search};
use super::{Bounds, Position};

#[derive(Clone, Copy)]
pub enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Modern(x86::Modern),
}

impl InstructionSet {
    /// The fastest that this processor has, unless `TAPICU_PORTABLE` is set.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let (Some(modern), None) = (x86::Modern::detect(), std::env::var_os("TAPICU_PORTABLE")) {
            return Self::Modern(modern);
        }
        Self::Portable
    }

    pub fn test(self, search: &mut Search, position: Position, alpha: i32) -> Option<Bounds> {
        match self {
            Self::Portable => search.test(Portable, position, alpha),
            #[cfg(target_arch = "x86_64")]
            Self::Modern(modern) => search.test(modern, position, alpha),
        }
    }
}

/// Asks Linux to back `memory` with 2 MB pages, so that a look-up spends less time on finding its
/// page. A refusal is harmless.
#[cfg(target_os = "linux")]
pub fn ask_for_huge_pages<T>(memory: &mut [T]) {
    use std::ffi::{c_int, c_void};
    unsafe extern "C" {
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }
    const MADV_HUGEPAGE: c_int = 14;
    const HUGE_PAGE: usize = 2 << 20;

    let start = memory.as_mut_ptr().cast::<c_void>();
    let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    if let Some(bytes) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its bytes.
        unsafe { madvise(start.byte_add(skipped), bytes, MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_memory: &mut [T]) {}

#[derive(Clone, Copy)]
struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn negamax(self, search: &mut Search, keyed: &KeyedNode, alpha: i32) -> Option<i32> {
        search.negamax(self, keyed, alpha)
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    use super::{Cpu, KeyedNode, Search};
    use crate::conecta4::solver::transposition::Bucket;

    /// Exists only on a processor that has the features of `negamax`.
    #[derive(Clone, Copy)]
    pub struct Modern(());

    impl Modern {
        pub fn detect() -> Option<Self> {
            let present = is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("avx2");
            present.then_some(Self(()))
        }
    }

    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
    fn negamax(cpu: Modern, search: &mut Search, keyed: &KeyedNode, alpha: i32) -> Option<i32> {
        search.negamax(cpu, keyed, alpha)
    }

    impl Cpu for Modern {
        #[inline(always)]
        fn negamax(self, search: &mut Search, keyed: &KeyedNode, alpha: i32) -> Option<i32> {
            // SAFETY: `self` came from `detect`, which found every feature that `negamax` uses.
            unsafe { negamax(self, search, keyed, alpha) }
        }

        #[inline(always)]
        fn prefetch(self, bucket: &Bucket) {
            // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
            unsafe { _mm_prefetch(std::ptr::from_ref(bucket).cast(), _MM_HINT_T0) }
        }
    }
}
