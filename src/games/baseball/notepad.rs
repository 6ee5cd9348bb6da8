//! The player's own notes on the digits. They may be wrong, and no rule reads them.

use super::Mode;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Blank,
    Out,
    In,
    /// Fixed to this place, counted from 0.
    At(usize),
}

impl Mark {
    /// The marks that `digit` can take, in the order that a key steps through them.
    pub fn all(mode: Mode, digit: u8) -> Vec<Self> {
        let places = (usize::from(digit == 0)..mode.places()).map(Self::At);
        [Self::Blank, Self::Out, Self::In]
            .into_iter()
            .chain(places)
            .collect()
    }

    /// The one after this for `digit`, and after the last none.
    pub fn next(self, mode: Mode, digit: u8) -> Self {
        let mut rest = Self::all(mode, digit)
            .into_iter()
            .skip_while(|&mark| mark != self);
        rest.nth(1).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notepad([Mark; 10]);

impl Notepad {
    pub fn mark(&self, digit: u8) -> Mark {
        self.0.get(usize::from(digit)).copied().unwrap_or_default()
    }

    pub fn set(&mut self, digit: u8, mark: Mark) {
        if let Some(slot) = self.0.get_mut(usize::from(digit)) {
            *slot = mark;
        }
    }

    /// The digit fixed to `place`, unless the notes put none or several there.
    pub fn fixed_to(&self, place: usize) -> Option<u8> {
        let mut fixed = (0..10).filter(|&digit| self.mark(digit) == Mark::At(place));
        fixed.next().filter(|_| fixed.next().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_steps_through_its_marks_and_zero_skips_the_first_place() {
        let mut notes = Notepad::default();
        let marks = [(); 5].map(|()| {
            notes.set(0, notes.mark(0).next(Mode::Normal, 0));
            notes.mark(0)
        });
        use Mark::*;
        assert_eq!(marks, [Out, In, At(1), At(2), Blank]);
    }

    #[test]
    fn a_place_is_fixed_by_exactly_one_digit() {
        let mut notes = Notepad::default();
        notes.set(4, Mark::At(1));
        assert_eq!((notes.fixed_to(0), notes.fixed_to(1)), (None, Some(4)));
        notes.set(7, Mark::At(1));
        assert_eq!(notes.fixed_to(1), None);
    }
}
