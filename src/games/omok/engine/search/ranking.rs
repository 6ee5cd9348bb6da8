//! A node's moves, handed out from the most probable down.

use crate::games::omok::engine::cell::Cell;
use crate::games::omok::engine::network::NAT;
use crate::games::omok::engine::network::simd::vectorised;

#[derive(Clone, Default)]
pub struct Ranking {
    /// Logit in the high bits, cell in the low.
    keys: Vec<i32>,
    /// The logit that a certain move would have.
    certainty: i32,
}

impl Ranking {
    pub fn clear(&mut self) {
        self.keys.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, cell: Cell, logit: i32) {
        self.keys.push(logit << Cell::BITS | cell.index() as i32);
    }

    /// Turns logits into probabilities, once all are in: a softmax, in integers.
    pub fn normalise(&mut self) {
        self.certainty = vectorised(
            #[inline(always)]
            || {
                let top = highest(&self.keys) >> Cell::BITS;
                let mut total = 1i32;
                for key in &self.keys {
                    total = total.wrapping_add(weight(top.wrapping_sub(key >> Cell::BITS)));
                }
                top + log_weight(total)
            },
        );
    }

    /// The best move left and its surprisal: minus the log of its probability.
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let (key, index) = vectorised(
            #[inline(always)]
            || {
                let best = highest(&self.keys);
                let mut index = 0;
                for (i, &key) in (0u32..).zip(&self.keys) {
                    index |= if key == best { i } else { 0 };
                }
                (best, index as usize)
            },
        );
        (index < self.keys.len()).then(|| {
            self.keys.swap_remove(index);
            (
                Cell::from_index(key as usize),
                self.certainty - (key >> Cell::BITS),
            )
        })
    }
}

#[inline(always)]
fn highest(keys: &[i32]) -> i32 {
    keys.iter().fold(i32::MIN, |best, &key| best.max(key))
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
        for (index, &logit) in logits.iter().enumerate() {
            ranking.push(Cell::from_index(index), logit);
        }
        ranking.normalise();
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
