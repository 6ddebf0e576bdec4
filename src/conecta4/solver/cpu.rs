//! The search compiled twice: for any processor, and for x86-64 with `popcnt`, BMI, AVX2 and
//! prefetching, which a default build may not assume. All of the solver's `unsafe` is here, and
//! `docs/measurements.md` has what it gains.

#![allow(unsafe_code)]

use super::branches::KeyedNode;
use super::position::{Bounds, Position};
use super::search::{Cpu, Search};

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
