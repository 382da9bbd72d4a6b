//! Compresses machine code straight into text. `templates/carrier.c` holds the inverse.
//!
//! Each bit is guessed from the bits that followed eight contexts before, and an arithmetic
//! coder spends less on it the better the guess. The coder writes one long fraction in base 90,
//! so its digits are the text. Machine code comes to about 0.62 characters a byte.

/// Which bits of the last four bytes make a context, and how much its counts weigh. Both were
/// found by hill-climbing on exported solutions.
pub const MASKS: [u32; 8] = [0, 0xff, 0xff000f0f, 0xf0f0f7, 0xf7f8, 0xff00, 0xff00f0, 0xf8ff0700];
pub const WEIGHTS: [u64; 8] = [4, 17, 11, 14, 17, 8, 13, 10];
/// A larger table packs 2% better, but its page faults would show in the judge's time.
const TABLE_BITS: u32 = 19;
const PRIOR: u64 = 16;
const BASE: u64 = 90;

pub fn pack(bytes: &[u8]) -> String {
    let mut counts = vec![[0u8; 2]; (1 << TABLE_BITS) + 256];
    let (mut coder, mut history) = (Coder { digits: Vec::new(), range: 1 }, 0u32);
    for &byte in bytes {
        let hash = |index: usize| {
            ((history & MASKS[index]) as u64 * 8 + index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let rows: [usize; 8] =
            std::array::from_fn(|index| (hash(index) >> (64 - TABLE_BITS)) as usize);
        for place in (0..8).rev() {
            let (so_far, bit) =
                ((256 + byte as usize) >> (place + 1), (byte >> place & 1) as usize);
            let mut odds = [PRIOR; 2];
            for (row, weight) in rows.iter().zip(WEIGHTS) {
                // A context that has only ever seen one bit is trusted twice as much.
                let seen = counts[row + so_far];
                let weight = weight << seen.contains(&0) as u32;
                odds = [0, 1].map(|bit| odds[bit] + seen[bit] as u64 * weight);
            }
            coder.put(bit, odds);
            for row in rows {
                let seen = &mut counts[row + so_far];
                seen[bit] = seen[bit].saturating_add(1);
                seen[1 - bit] -= seen[1 - bit] / 2;
            }
        }
        history = history << 8 | byte as u32;
    }
    // From `#` on, without the `?` of trigraphs and the `\` of escapes.
    let letters: Vec<char> = ('#'..='~').filter(|letter| !matches!(letter, '?' | '\\')).collect();
    coder.digits.iter().map(|&digit| letters[digit as usize]).collect()
}

/// The fractions from `digits` up to `digits + range`, in units of the last digit, all decode
/// to the bits put in so far.
struct Coder {
    digits: Vec<u8>,
    range: u64,
}

impl Coder {
    fn put(&mut self, bit: usize, odds: [u64; 2]) {
        while self.range >> 32 == 0 {
            self.range *= BASE;
            self.digits.push(0);
        }
        let cut = self.range / (odds[0] + odds[1]) * odds[0];
        self.range = if bit == 0 { cut } else { self.range - cut };
        let mut carry = cut * bit as u64;
        for digit in self.digits.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += *digit as u64;
            (*digit, carry) = ((carry % BASE) as u8, carry / BASE);
        }
    }
}
