//! Compresses machine code straight into text. `templates/carrier.c` holds the inverse.
//!
//! Each bit is guessed from the bits that came after the same byte before, and two after the same
//! byte. An arithmetic coder spends less on a bit the better the guess. It writes one long
//! fraction in base 90, so its digits are the text. More contexts would pack 7% tighter, but
//! take longer to unpack than a solution takes to run.

const BASE: u64 = 90;

pub fn pack(bytes: &[u8]) -> String {
    // By context and by the byte's bits so far: how often a 0 and a 1 have come lately.
    let mut counts = vec![[[0u8; 2]; 256]; 512];
    let (mut coder, mut contexts) = (Coder { digits: Vec::new(), range: 1 }, [0, 256]);
    for byte in bytes.iter().map(|&byte| byte as usize) {
        for place in (0..8).rev() {
            let (so_far, bit) = ((256 + byte) >> (place + 1), byte >> place & 1);
            let [near, far] = contexts.map(|context| counts[context][so_far].map(u64::from));
            coder.put(bit, [0, 1].map(|bit| 3 + 6 * near[bit] + 4 * far[bit]));
            for context in contexts {
                let seen = &mut counts[context][so_far];
                seen[bit] = seen[bit].saturating_add(1);
                seen[1 - bit] -= seen[1 - bit] / 2;
            }
        }
        contexts = [byte, 256 + contexts[0]];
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
