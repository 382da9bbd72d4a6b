//! Vector code and CPU detection, behind safe functions. The library's only `unsafe`.
//!
//! `--cfg gridflood_portable` leaves the vector twins out.

/// Runs `work` compiled for AVX2 if this processor has it: judges pass no CPU flag. Only what is
/// inlined into `work` gains, so it and the functions it calls are marked `#[inline(always)]`.
#[allow(unsafe_code)]
pub(super) fn with_best_cpu<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(target_arch = "x86_64", not(gridflood_portable)))]
    {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        use std::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("popcnt") {
            // SAFETY: the three features were just detected.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// Bit `i` says whether `text[i]` is `byte`, for its first 64 bytes. They are compared with SSE2: on
/// a judge's input, AVX2 would save no more time than it takes to detect it.
#[inline]
#[allow(unsafe_code)]
pub(super) fn matches(text: &[u8], byte: u8) -> u64 {
    #[cfg(all(target_arch = "x86_64", not(gridflood_portable)))]
    if let Some(block) = text.get(..64) {
        use std::arch::x86_64::*;
        // SAFETY: every x86-64 has SSE2, and each part has 16 bytes.
        return block.chunks_exact(16).rfold(0, |bits, part| unsafe {
            let same =
                _mm_cmpeq_epi8(_mm_loadu_si128(part.as_ptr().cast()), _mm_set1_epi8(byte as _));
            bits << 16 | _mm_movemask_epi8(same) as u64
        });
    }
    text.iter().take(64).rfold(0, |bits, &other| bits << 1 | (other == byte) as u64)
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
            let block: [u8; 64] = std::array::from_fn(|i| byte ^ flips[i]);
            let expected = (0..64).map(|i| ((block[i] == byte) as u64) << i).sum::<u64>();
            prop_assert_eq!(matches(&block, byte), expected);
            prop_assert_eq!(matches(&block[1..], byte), expected >> 1);
        }
    }
}
