//! Writes the books that `book` reads.

use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use super::search::{EVERY_GUESS, NO_CEILING, Search};
use super::split::unsolved_groups;
use super::symmetry::{Renaming, Untried, distinct_guesses};
use crate::games::baseball::{Code, Mode};

/// Exact for three digits; for more, what half a minute allows.
fn width(mode: Mode) -> usize {
    match mode {
        Mode::Classic | Mode::Normal => EVERY_GUESS,
        Mode::Hard => 8,
        Mode::VeryHard => 2,
    }
}

pub fn write_book(mode: Mode) -> Option<String> {
    let (secrets, stop) = (mode.codes(), AtomicBool::new(false));
    let mut search = Search::new(mode, secrets.len(), usize::MAX, &stop);
    search.set_width(width(mode));

    let mut kinds: Vec<_> = distinct_guesses(mode, secrets, Untried::ALL).collect();
    kinds.dedup_by(|a, b| Renaming::between(*a, *b).is_some());
    let mut openings = Vec::new();
    for guess in kinds {
        let choice = search.weigh(guess, secrets, Untried::ALL, NO_CEILING);
        openings.push((choice.ok()??.total, guess));
    }
    openings.sort_by_key(|&(total, _)| total);

    let mut author = Author {
        mode,
        search,
        deepest: usize::MAX,
        text: String::new(),
    };
    for (total, guess) in openings {
        writeln!(author.text, "{guess} {total}").ok()?;
        author.write_replies(guess, secrets, Untried::ALL, 1)?;
        // Only players choose the weaker opening, and the live search soon catches up with them.
        author.deepest = 2;
    }
    Some(author.text)
}

struct Author<'a> {
    mode: Mode,
    search: Search<'a>,
    deepest: usize,
    text: String,
}

impl Author<'_> {
    fn write_replies(
        &mut self,
        guess: Code,
        secrets: &[Code],
        untried: Untried,
        depth: usize,
    ) -> Option<()> {
        let untried = untried.after(guess);
        for (score, group) in unsolved_groups(self.mode, guess, secrets) {
            if group.len() > 2 && depth <= self.deepest {
                let next = self.search.best(&group, untried, NO_CEILING).ok()??.guess;
                writeln!(self.text, "{:depth$}{score} {next}", "").ok()?;
                self.write_replies(next, &group, untried, depth + 1)?;
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_book_is_what_the_solver_writes() {
        let shipped = include_str!("../../../../assets/baseball/classic.txt");
        assert_eq!(write_book(Mode::Classic).as_deref(), Some(shipped));
    }
}
