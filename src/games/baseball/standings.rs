//! For each mode, a ranking of solo wins and a count of the other games.

use super::{Challenge, Clues, Contest, DuelResult, Game, Mode, Rival};
use crate::games::Aids;

/// The games whose skill the records show.
const RECENT: usize = 20;

#[derive(Default)]
pub struct Standings {
    modes: [ModeStandings; Mode::ALL.len()],
    latest: Option<(Mode, i64)>,
}

#[derive(Default)]
pub struct ModeStandings {
    /// Ranked solo wins as guesses and time: the fewest first, and among equals the earliest.
    pub ranking: Vec<(usize, i64)>,
    /// Won, tied and lost: against each skill, and by the first of two friends.
    pub duels: [[usize; 3]; 3],
    pub friends: [usize; 3],
    /// Every play against a friend's count: its time, and its result unless help voided that.
    challenges: Vec<(Challenge, i64, Option<DuelResult>)>,
    pub reverse: usize,
    pub given_up: usize,
    unranked: usize,
    /// The last games in which the player chose every guess, with their times; the latest first.
    pub recent: Vec<(i64, Clues)>,
}

/// The mean skill of the latest games, and of as many before them.
#[derive(Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub earlier: f64,
    pub later: f64,
}

impl Trend {
    /// `skills` has the latest first. It takes two games.
    pub fn of(skills: &[f64]) -> Option<Self> {
        let games = Some(skills.len() / 2).filter(|&games| games > 0)?;
        let mean = |from: usize| skills[from..from + games].iter().sum::<f64>() / games as f64;
        Some(Self {
            games,
            earlier: mean(games),
            later: mean(0),
        })
    }
}

impl Standings {
    pub fn of(&self, mode: Mode) -> &ModeStandings {
        &self.modes[mode as usize]
    }

    pub fn last_played(&self) -> Option<Mode> {
        self.latest.map(|(mode, _)| mode)
    }

    /// A loss always counts, or asking for a hint would undo it.
    pub fn count(&mut self, finished: &Game, at: i64, aids: Aids) {
        let mode = finished.clues().mode();
        if self.latest.is_none_or(|(_, latest)| latest < at) {
            self.latest = Some((mode, at));
        }
        let standings = &mut self.modes[mode as usize];
        match finished.contest() {
            None => standings.reverse += 1,
            Some(contest) => standings.count(contest, at, aids),
        }
    }
}

impl ModeStandings {
    fn count(&mut self, contest: &Contest, at: i64, aids: Aids) {
        let Some(result) = contest.result() else {
            return;
        };
        let (clues, is_lost) = (contest.player().clues(), result == DuelResult::Lost);
        let counts = is_lost || aids.is_ranked();
        match contest {
            Contest::Duel(duel) => match duel.rival() {
                Rival::Friend => return self.friends[result as usize] += 1,
                Rival::Computer(skill) if counts => {
                    self.duels[skill as usize][result as usize] += 1
                }
                Rival::Computer(_) => self.unranked += 1,
            },
            // Its secret may be known from an earlier play, so it shows no skill either.
            Contest::Challenge(game, count @ Some(_)) => {
                let result = (is_lost || !aids.hints).then_some(result);
                return self
                    .challenges
                    .push((game.as_challenge(*count), at, result));
            }
            _ if is_lost => self.given_up += 1,
            Contest::Solo(_) if counts => {
                let win = (clues.list().len(), at);
                let place = self.ranking.partition_point(|&better| better < win);
                self.ranking.insert(place, win);
            }
            _ => self.unranked += 1,
        }
        // A first guess alone shows no skill.
        let place = self.recent.partition_point(|&(later, _)| later >= at);
        if !aids.hints && clues.list().len() > 1 && place < RECENT {
            self.recent.insert(place, (at, clues.clone()));
            self.recent.truncate(RECENT);
        }
    }

    /// Won, tied and lost. Only the first play of a code counts.
    pub fn challenges(&self) -> [usize; 3] {
        let (mut plays, mut tally) = (self.challenges.clone(), [0; 3]);
        plays.sort_by_cached_key(|&(challenge, at, _)| (challenge.digits(), at));
        plays.dedup_by_key(|&mut (challenge, ..)| challenge);
        for result in plays.into_iter().filter_map(|(.., result)| result) {
            tally[result as usize] += 1;
        }
        tally
    }

    pub fn unranked(&self) -> usize {
        self.unranked + self.challenges.len() - self.challenges().iter().sum::<usize>()
    }

    /// From 1. Wins in as many guesses share a rank.
    pub fn rank(&self, guesses: usize) -> usize {
        1 + self.ranking.partition_point(|&(fewer, _)| fewer < guesses)
    }

    /// How many wins took 1 guess, 2 guesses and so on. The last count includes all longer ones.
    pub fn histogram<const BARS: usize>(&self) -> [usize; BARS] {
        let mut bars = [0; BARS];
        for &(guesses, _) in &self.ranking {
            bars[guesses.clamp(1, BARS) - 1] += 1;
        }
        bars
    }

    pub fn mean_guesses(&self) -> Option<f64> {
        let total: usize = self.ranking.iter().map(|&(guesses, _)| guesses).sum();
        (total > 0).then(|| total as f64 / self.ranking.len() as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::{Code, Count, Duel, Help, Skill, Solo};

    const HINTS: Aids = Aids {
        hints: true,
        undo: false,
        seeded: false,
    };

    /// Given up, unless `guesses` end it.
    fn played(mut contest: Contest, guesses: &str) -> Game {
        for guess in guesses.split_whitespace() {
            contest.guess(Code::of(guess)).unwrap();
        }
        contest.give_up();
        Game::Contest {
            contest: contest.into(),
            assist: false,
            help: Help::default(),
        }
    }

    fn solo() -> Solo {
        Solo::new(Mode::Classic, Code::of("425"))
    }

    #[test]
    fn help_voids_a_win_or_a_tie_and_never_a_loss() {
        let duel = |rival| {
            Contest::Duel(Duel::new(
                Mode::Classic,
                rival,
                Code::of("789"),
                Code::of("425"),
            ))
        };
        let ace = || duel(Rival::Computer(Skill::Ace));
        let challenge = || Contest::Challenge(solo(), Count::new(2, false));
        for (contest, guesses, unaided, aided) in [
            (Contest::Solo(solo()), "425", "ranked", "unranked"),
            (Contest::Solo(solo()), "123", "given up", "given up"),
            (ace(), "425 123", "duel won", "unranked"),
            (ace(), "425 789", "duel tied", "unranked"),
            (ace(), "123 789", "duel lost", "duel lost"),
            (ace(), "123 123", "duel lost", "duel lost"),
            (challenge(), "425", "challenge won", "unranked"),
            (challenge(), "123 425", "challenge tied", "unranked"),
            (
                challenge(),
                "123 456 425",
                "challenge lost",
                "challenge lost",
            ),
            (challenge(), "", "challenge lost", "challenge lost"),
            (
                Contest::Challenge(solo(), None),
                "425",
                "unranked",
                "unranked",
            ),
            (
                duel(Rival::Friend),
                "123 789",
                "friends lost",
                "friends lost",
            ),
        ] {
            let game = played(contest, guesses);
            for (aids, expected) in [(Aids::default(), unaided), (HINTS, aided)] {
                let mut standings = Standings::default();
                standings.count(&game, 0, aids);
                assert_eq!(
                    counted(standings.of(Mode::Classic)),
                    [expected],
                    "{guesses}"
                );
            }
        }
    }

    #[test]
    fn only_the_first_play_of_a_code_counts() {
        let mut standings = Standings::default();
        for (at, guesses) in [(9, "425"), (5, "123 456 425"), (7, "425")] {
            let challenge = Contest::Challenge(solo(), Count::new(2, false));
            standings.count(&played(challenge, guesses), at, Aids::default());
        }
        let classic = standings.of(Mode::Classic);
        assert_eq!((classic.challenges(), classic.unranked()), ([0, 0, 1], 2));
    }

    /// The name of each counter that is not 0.
    fn counted(it: &ModeStandings) -> Vec<String> {
        let singles = [
            ("ranked", it.ranking.len()),
            ("given up", it.given_up),
            ("unranked", it.unranked()),
        ];
        let mut all = Vec::from(singles.map(|(name, count)| (name.to_owned(), count)));
        for (kind, tally) in [
            ("duel", it.duels[2]),
            ("challenge", it.challenges()),
            ("friends", it.friends),
        ] {
            all.extend(
                ["won", "tied", "lost"]
                    .map(|end| format!("{kind} {end}"))
                    .into_iter()
                    .zip(tally),
            );
        }
        all.into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(name, _)| name)
            .collect()
    }

    #[test]
    fn skill_is_followed_over_the_latest_unaided_games() {
        let (mut standings, game) = (
            Standings::default(),
            played(Contest::Solo(solo()), "123 425"),
        );
        for at in (0..30).map(|turn| turn * 7 % 30) {
            standings.count(&game, at, if at == 28 { HINTS } else { Aids::default() });
        }
        let times = Vec::from_iter(standings.of(Mode::Classic).recent.iter().map(|&(at, _)| at));
        assert_eq!(times, Vec::from_iter((9..30).rev().filter(|&at| at != 28)));

        let trend = Trend {
            games: 2,
            earlier: 0.375,
            later: 0.875,
        };
        assert_eq!(Trend::of(&[1.0, 0.75, 0.5, 0.25, 0.0]), Some(trend));
        assert_eq!(Trend::of(&[1.0]), None);
    }
}
