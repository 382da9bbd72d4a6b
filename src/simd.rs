//! Vector code and CPU detection, behind safe functions. The library's only `unsafe`.
//!
//! Judges pass no CPU flag, so hot loops are compiled twice and chosen at run time.
//! `--cfg gridflood_portable` leaves the vector twin out.

pub(crate) type Block = [u8; 64];

/// What the running code may use. Only [`with_best_cpu`] vouches for AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Cpu {
    #[cfg(all(target_arch = "x86_64", not(gridflood_portable)))]
    avx2: bool,
}

/// Runs `work` compiled for this processor. Only what is inlined into `work` gains, so it and
/// the functions it calls are marked `#[inline(always)]`.
#[allow(unsafe_code)]
pub(crate) fn with_best_cpu<T>(work: impl FnOnce(Cpu) -> T) -> T {
    #[cfg(all(target_arch = "x86_64", not(gridflood_portable)))]
    {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn with_avx2<T>(work: impl FnOnce(Cpu) -> T) -> T {
            work(Cpu { avx2: true })
        }
        use std::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("popcnt") {
            // SAFETY: the three features were just detected.
            return unsafe { with_avx2(work) };
        }
    }
    work(Cpu::PORTABLE)
}

impl Cpu {
    pub(crate) const PORTABLE: Cpu = Cpu {
        #[cfg(all(target_arch = "x86_64", not(gridflood_portable)))]
        avx2: false,
    };

    /// Bit `i` says whether `block[i]` is `byte`.
    ///
    /// The portable twin takes eight bytes at a time. XOR zeroes the matches. Adding 0x7f to a
    /// byte's low seven bits carries into its top bit unless they are zero, and a multiplication
    /// then slides each top bit to its own place in the last byte:
    ///
    /// ```text
    /// bytes      .  #  #  .  .  #  .  .
    /// ^ '.'     00 0d 0d 00 00 0d 00 00
    /// is zero   80 00 00 80 80 00 80 80
    /// gathered   1  0  0  1  1  0  1  1
    /// ```
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn matches(self, block: &Block, byte: u8) -> u64 {
        #[cfg(all(target_arch = "x86_64", not(gridflood_portable)))]
        if self.avx2 {
            use core::arch::x86_64::*;
            // SAFETY: `avx2` is true only after detection, and both loads lie within `block`.
            return unsafe {
                let (half, byte) = (block.as_ptr().cast(), _mm256_set1_epi8(byte as i8));
                let low = _mm256_cmpeq_epi8(_mm256_loadu_si256(half), byte);
                let high = _mm256_cmpeq_epi8(_mm256_loadu_si256(half.add(1)), byte);
                _mm256_movemask_epi8(low) as u32 as u64 | (_mm256_movemask_epi8(high) as u64) << 32
            };
        }
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        block.chunks_exact(8).rev().fold(0, |bits, chunk| {
            let mut eight = [0; 8];
            eight.copy_from_slice(chunk);
            let other = u64::from_le_bytes(eight) ^ u64::from_le_bytes([byte; 8]);
            let zero = !(((other & LOW) + LOW) | other | LOW);
            bits << 8 | zero.wrapping_mul(0x0002_0408_1020_4081) >> 56
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn both_twins_match_byte_by_byte(
            flips in prop::collection::vec(prop_oneof![Just(0), Just(1), Just(0x80), any::<u8>()], 64),
            byte: u8,
        ) {
            let block: Block = core::array::from_fn(|i| byte ^ flips[i]);
            let expected = (0..64).map(|i| ((block[i] == byte) as u64) << i).sum::<u64>();
            prop_assert_eq!(Cpu::PORTABLE.matches(&block, byte), expected);
            prop_assert_eq!(with_best_cpu(|cpu| cpu.matches(&block, byte)), expected);
        }
    }
}
