//! Guesses that differ only in the names of their digits.

use crate::games::baseball::{Code, Mode};

/// The digits that no guess has used. They are interchangeable, so 0, which cannot lead, is
/// never among them.
#[derive(Clone, Copy)]
pub struct Untried(u16);

const NONZERO: u16 = 0b11_1111_1110;

impl Untried {
    pub const ALL: Self = Self(NONZERO);

    pub fn after(self, guess: Code) -> Self {
        Self(self.0 & !guess.digit_set())
    }
}

/// One guess of each kind. Untried digits are interchangeable, and so are those that no
/// secret holds, so a guess need only take each sort in rising order.
pub fn distinct_guesses(
    mode: Mode,
    secrets: &[Code],
    untried: Untried,
) -> impl Iterator<Item = Code> {
    let held = secrets.iter().fold(0, |set, code| set | code.digit_set());
    let sorts = [untried.0 & held, NONZERO & !held];
    let codes = mode.codes().iter().copied();
    codes.filter(move |&code| sorts.iter().all(|&sort| takes_in_order(code, sort)))
}

fn takes_in_order(code: Code, mut sort: u16) -> bool {
    sort.count_ones() < 2
        || code.digits().all(|digit| {
            let bit = 1 << digit;
            let skips_one = sort & bit != 0 && sort & (bit - 1) != 0;
            sort &= !bit;
            !skips_one
        })
}

/// A renaming of digits and places that keeps every score and the mode's rule.
pub struct Renaming {
    digits: [u8; 10],
    swapped_places: (usize, usize),
}

impl Renaming {
    /// The one that turns `from` into `to`. None if just one of them holds a 0.
    pub fn between(from: Code, to: Code) -> Option<Self> {
        let zero = |code: Code| code.digits().position(|digit| digit == 0);
        let swapped_places = match (zero(from), zero(to)) {
            (None, None) => (0, 0),
            (one, other) => (one?, other?),
        };
        let used_then_unused = |code: Code| -> Vec<u8> {
            let unused = (1..10).filter(|digit| code.digit_set() >> digit & 1 == 0);
            code.digits().chain(unused).collect()
        };
        let mut sources = used_then_unused(from);
        sources.swap(swapped_places.0, swapped_places.1);
        let mut digits = [0; 10];
        for (source, target) in sources.into_iter().zip(used_then_unused(to)) {
            digits[usize::from(source)] = target;
        }
        Some(Self {
            digits,
            swapped_places,
        })
    }

    pub fn apply(&self, code: Code) -> Code {
        let mut digits: Vec<u8> = code.digits().map(|d| self.digits[usize::from(d)]).collect();
        digits.swap(self.swapped_places.0, self.swapped_places.1);
        Code::pack(&digits)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn openings_differ_only_in_where_the_zero_is() {
        let openings =
            |mode: Mode| -> Vec<_> { distinct_guesses(mode, mode.codes(), Untried::ALL).collect() };
        assert_eq!(openings(Mode::Classic), [Code::of("123")]);
        assert_eq!(openings(Mode::Normal), ["102", "120", "123"].map(Code::of));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_renaming_keeps_scores_and_the_rule(
            [from, to, other] in [(); 3].map(|()| select(Mode::Hard.codes())),
        ) {
            let has_zero = |code: Code| code.digit_set() & 1 == 1;
            let renaming = Renaming::between(from, to);
            prop_assert_eq!(renaming.is_some(), has_zero(from) == has_zero(to));
            if let Some(renaming) = renaming {
                prop_assert_eq!(renaming.apply(from), to);
                prop_assert_eq!(renaming.apply(other).score(to), other.score(from));
                prop_assert!(Mode::Hard.codes().contains(&renaming.apply(other)));
            }
        }
    }
}
