//! Pieces that several screens draw, as methods of the canvas.

mod bars;
pub mod form;
mod frames;
mod list;

/// The index `by` steps on in a ring of `len`.
pub fn cycle(index: usize, by: isize, len: usize) -> usize {
    (index as isize + by).rem_euclid(len.max(1) as isize) as usize
}

/// The item `by` steps after `current` in a ring of `all`.
pub fn next_of<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let index = all.iter().position(|item| *item == current).unwrap_or(0);
    all.get(cycle(index, by, all.len()))
        .copied()
        .unwrap_or(current)
}

/// The first row to show of a list, so that `selected` stays near the middle.
pub fn first_visible(selected: usize, len: usize, rows: u16) -> usize {
    let rows = usize::from(rows);
    selected
        .saturating_sub(rows / 2)
        .min(len.saturating_sub(rows))
}
