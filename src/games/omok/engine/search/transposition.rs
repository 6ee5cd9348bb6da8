//! The transposition table, shared by all threads without locks: an entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Score;
use crate::games::omok::engine::cell::Cell;
use crate::games::omok::engine::network::simd::prefetch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `threshold` as this one.
    pub fn settles(&self, threshold: Score) -> bool {
        let wrong_way = if self.score >= threshold {
            Bound::Upper
        } else {
            Bound::Lower
        };
        self.bound != wrong_way
    }
}

/// Where a field lies in an entry's word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const fn then(self, bits: u32) -> Self {
        let shift = self.shift + self.bits;
        Self { shift, bits }
    }

    const fn mask(self) -> u64 {
        (1 << self.bits) - 1
    }

    const fn get(self, word: u64) -> u64 {
        word >> self.shift & self.mask()
    }

    const fn put(self, value: u64) -> u64 {
        (value & self.mask()) << self.shift
    }
}

const KEY: Field = Field { shift: 0, bits: 24 };
const SCORE: Field = KEY.then(16);
const BEST: Field = SCORE.then(Cell::BITS);
const DEPTH: Field = BEST.then(10);
const BOUND: Field = DEPTH.then(2);
const AGE: Field = BOUND.then(3);

const BUCKET_WORDS: usize = 4;
type Bucket = [AtomicU64; BUCKET_WORDS];

pub struct TranspositionTable {
    words: Box<[AtomicU64]>,
    /// The first word from which no bucket straddles two cache lines.
    start: usize,
    age: u64,
}

impl TranspositionTable {
    /// Zeroed words come straight from the system, and take neither time nor memory
    /// until used. Zeroed buckets would not, as they need aligning.
    #[expect(unsafe_code)]
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        let words = Box::<[AtomicU64]>::new_zeroed_slice((buckets + 1) * BUCKET_WORDS - 1);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&words);
        Self {
            start: words.as_ptr().addr().wrapping_neg() % size_of::<Bucket>() / size_of::<u64>(),
            // SAFETY: an `AtomicU64` is valid with all its bits zero.
            words: unsafe { words.assume_init() },
            age: 0,
        }
    }

    /// Makes what is stored so far the first to be replaced.
    pub const fn new_search(&mut self) {
        self.age += 1;
    }

    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| KEY.get(word) == KEY.get(hash))?;
        let best = BEST.get(word).checked_sub(1);
        Some(Entry {
            best: best.map(|index| Cell::from_index(index as usize)),
            score: (SCORE.get(word) as i16).into(),
            depth: DEPTH.get(word) as i32,
            bound: match BOUND.get(word) {
                0 => return None,
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
        })
    }

    pub fn put(&self, hash: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if KEY.get(word) == KEY.get(hash) => i64::MIN,
            word => {
                let staleness = self.age.wrapping_sub(AGE.get(word)) & AGE.mask();
                DEPTH.get(word) as i64 - 32 * staleness as i64
            }
        };
        let word = KEY.put(hash)
            | SCORE.put(entry.score as u64)
            | BEST.put(entry.best.map_or(0, |cell| cell.index() as u64 + 1))
            | DEPTH.put((entry.depth.max(0) as u64).min(DEPTH.mask()))
            | BOUND.put(entry.bound as u64)
            | AGE.put(self.age);
        if let Some(slot) = self.bucket(hash).iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        let buckets = self.words[self.start..].as_chunks().0;
        &buckets[((u128::from(hash) * buckets.len() as u128) >> 64) as usize]
    }
}

/// With small pages, a tenth of a search goes on finding where the entries are.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &[T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_ptr().cast_mut().cast::<std::ffi::c_void>();
    let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
    let bytes = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if bytes > 0 {
        let advice = rustix::mm::Advice::LinuxHugepage;
        // SAFETY: the range lies within `memory`, and the advice leaves its contents alone.
        // A system that refuses it is only slower.
        let _ = unsafe { rustix::mm::madvise(start.wrapping_byte_add(skipped), bytes, advice) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_under_its_own_hash_only() {
        let table = TranspositionTable::new(0);
        let entry = Entry {
            best: Some(Cell::from_index(399)),
            score: -29_990,
            depth: 1000,
            bound: Bound::Lower,
        };
        table.put(7, entry);
        assert_eq!(
            [0, 7, 8].map(|hash| table.get(hash)),
            [None, Some(entry), None]
        );
    }
}
