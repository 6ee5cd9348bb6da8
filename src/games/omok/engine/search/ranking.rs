//! A node's moves, handed out from the most probable down.

use crate::games::omok::engine::cell::Cell;
use crate::games::omok::engine::network::simd::vectorised;
use crate::games::omok::engine::network::{Key, NAT};

#[derive(Clone, Default)]
pub struct Ranking {
    keys: Vec<Key>,
    /// The logit that a certain move would have.
    certainty: i32,
}

impl Ranking {
    /// Turns the logits that `fill` gives into probabilities: a softmax, in integers.
    pub fn renew(&mut self, fill: impl FnOnce(&mut Vec<Key>)) {
        fill(&mut self.keys);
        self.certainty = vectorised(
            #[inline(always)]
            || {
                let top = highest(&self.keys).logit();
                let mut total = 1i32;
                for key in &self.keys {
                    total = total.wrapping_add(weight(top.wrapping_sub(key.logit())));
                }
                top + log_weight(total)
            },
        );
    }

    /// The best move left and its surprisal: minus the log of its probability.
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let index = vectorised(
            #[inline(always)]
            || {
                let best = highest(&self.keys);
                let mut index = 0;
                for (i, &key) in (0u32..).zip(&self.keys) {
                    index |= if key == best { i } else { 0 };
                }
                index as usize
            },
        );
        let key = (index < self.keys.len()).then(|| self.keys.swap_remove(index))?;
        Some((key.cell(), self.certainty - key.logit()))
    }
}

#[inline(always)]
fn highest(keys: &[Key]) -> Key {
    keys.iter().fold(Key::LEAST, |best, &key| best.higher(key))
}

/// 256ths of a halving in a unit of logit, times 16: log2(e) is 1.4427.
const HALVINGS: i32 = 5909 / NAT;
const TOP_WEIGHT_BITS: i32 = 16;

/// About 2¹⁶ / e^`shortfall`, straight between powers of two.
#[inline(always)]
pub fn weight(shortfall: i32) -> i32 {
    let halvings = shortfall.wrapping_mul(HALVINGS) >> 4;
    (512 - (halvings & 255)) << (TOP_WEIGHT_BITS - 9) >> (halvings >> 8).clamp(0, 31)
}

/// The inverse of [`weight`], with the sign turned.
fn log_weight(weight: i32) -> i32 {
    let whole = weight.ilog2() as i32;
    let fraction = ((i64::from(weight) << 8 >> whole) - 256) as i32;
    ((whole - TOP_WEIGHT_BITS) * 256 + fraction) * 16 / HALVINGS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_best_first_with_the_surprise_of_a_softmax() {
        let logits = [-300, 40, 100, 100 - NAT];
        let mut ranking = Ranking::default();
        let keys = (0..)
            .zip(logits)
            .map(|(i, logit)| Key::new(Cell::from_index(i), logit));
        ranking.renew(|filled| filled.extend(keys));
        let odds = logits.map(|logit| (logit as f32 / NAT as f32).exp());
        for index in [2, 1, 3, 0] {
            let (cell, surprisal) = ranking.pop().unwrap();
            let exact = (odds.iter().sum::<f32>() / odds[index]).ln() * NAT as f32;
            assert_eq!(cell.index(), index);
            assert!(
                (surprisal as f32 - exact).abs() < 6.0,
                "{surprisal} for {exact}"
            );
        }
        assert_eq!(ranking.pop(), None);
    }
}
