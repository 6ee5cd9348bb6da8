//! Number baseball's saved games.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::games::baseball::{
    Clue, Clues, Code, Contest, Count, Duel, Ending, Game, Help, Mark, Mode, Notepad, Reverse,
    Rival, Score, Side, Skill, Solo,
};

pub mod options;
#[cfg(test)]
mod tests;

/// No reverse game comes near this, and finding a conflict among many more would take long.
const MOST_SCORES: usize = 40;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename_all = "kebab-case")]
enum ModeName {
    Classic,
    Normal,
    Hard,
    VeryHard,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Skill", rename_all = "kebab-case")]
enum SkillName {
    Rookie,
    Regular,
    Ace,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending", rename_all = "kebab-case")]
enum EndingName {
    Won,
    Tied,
    Lost,
    GivenUp,
    Found,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Help")]
struct HelpFields {
    hint: bool,
    assist: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct BaseballFile {
    #[serde(with = "ModeName")]
    mode: Mode,
    /// The guesses tell this too, but only when they are replayed.
    ending: Option<StoredEnding>,
    play: Play,
    #[serde(with = "HelpFields", default, skip_serializing_if = "is_default")]
    help: Help,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredEnding(#[serde(with = "EndingName")] Ending);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Play {
    Solo(PlayerSide),
    Duel {
        player: PlayerSide,
        computer: ComputerSide,
    },
    /// The computer's guesses, each with the score that it was given.
    Reverse(Vec<(String, String)>),
    Friends {
        top: PlayerSide,
        bottom: PlayerSide,
    },
    Challenge {
        player: PlayerSide,
        count: Option<SendersCount>,
    },
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SendersCount {
    guesses: usize,
    helped: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct PlayerSide {
    /// The secret that this side guesses at.
    secret: String,
    guesses: Vec<String>,
    /// A character for each digit from 0 to 9.
    notes: String,
    assist: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct ComputerSide {
    #[serde(with = "SkillName")]
    skill: Skill,
    secret: String,
    guesses: Vec<String>,
}

impl BaseballFile {
    pub const VERSION: u64 = 2;

    /// The releases that read only version 1 know no game with a friend.
    pub fn version(&self) -> u64 {
        match self.play {
            Play::Solo(_) | Play::Duel { .. } | Play::Reverse(_) => 1,
            Play::Friends { .. } | Play::Challenge { .. } => 2,
        }
    }

    pub fn new(game: &Game) -> Self {
        let pair = |clue: &Clue| (clue.guess.to_string(), clue.score.to_string());
        let (play, help) = match game {
            Game::Contest {
                contest,
                assist,
                help,
            } => (Self::contest(contest, *assist), *help),
            Game::Reverse(game) => {
                let pairs = game.clues().list().iter().map(pair).collect();
                (Play::Reverse(pairs), Help::default())
            }
        };
        Self {
            mode: game.clues().mode(),
            ending: game.ending().map(StoredEnding),
            play,
            help,
        }
    }

    fn contest(contest: &Contest, assist: bool) -> Play {
        let person = |game: &Solo| PlayerSide {
            secret: game.secret().to_string(),
            guesses: guesses(game.clues()),
            notes: (0..10)
                .map(|digit| symbol(game.notes.mark(digit)))
                .collect(),
            assist,
        };
        let player = person(contest.player());
        match contest {
            Contest::Solo(_) => Play::Solo(player),
            Contest::Challenge(_, count) => Play::Challenge {
                player,
                count: count.map(|count| SendersCount {
                    guesses: count.guesses(),
                    helped: count.helped,
                }),
            },
            Contest::Duel(duel) => match (duel.rival(), duel.side(Side::Bottom)) {
                (Rival::Friend, bottom) => Play::Friends {
                    top: player,
                    bottom: person(bottom),
                },
                (Rival::Computer(skill), bottom) => Play::Duel {
                    player,
                    computer: ComputerSide {
                        skill,
                        secret: bottom.secret().to_string(),
                        guesses: guesses(bottom.clues()),
                    },
                },
            },
        }
    }

    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    /// Replays the file. It is valid if saving the outcome would write the same file.
    pub fn restore(&self) -> Option<Game> {
        let solo = |side: &PlayerSide| Some(Solo::new(self.mode, self.code(&side.secret)?));
        let duel = |rival, top: &PlayerSide, bottoms_secret| {
            let (own, other) = (self.code(bottoms_secret)?, self.code(&top.secret)?);
            Some(Contest::Duel(Duel::new(self.mode, rival, own, other)))
        };
        let game = match &self.play {
            Play::Solo(player) => self.replay(Contest::Solo(solo(player)?), player, &[])?,
            Play::Duel { player, computer } => {
                let contest = duel(Rival::Computer(computer.skill), player, &computer.secret)?;
                self.replay(contest, player, &computer.guesses)?
            }
            Play::Friends { top, bottom } => {
                let mut contest = duel(Rival::Friend, top, &bottom.secret)?;
                *contest.notes_mut(Side::Bottom) = self.notes(bottom)?;
                self.replay(contest, top, &bottom.guesses)?
            }
            Play::Challenge { player, count } => {
                let count = count
                    .as_ref()
                    .and_then(|it| Count::new(it.guesses, it.helped));
                self.replay(Contest::Challenge(solo(player)?, count), player, &[])?
            }
            Play::Reverse(pairs) => self.load_reverse(pairs)?,
        };
        (Self::new(&game) == *self).then_some(game)
    }

    fn replay(
        &self,
        mut contest: Contest,
        player: &PlayerSide,
        replies: &[String],
    ) -> Option<Game> {
        let mut replies = replies.iter();
        for guess in &player.guesses {
            for guess in [guess].into_iter().chain(replies.next()) {
                contest.guess(self.code(guess)?).ok()?;
            }
        }
        // If the guesses did not end it, someone gave up.
        if self.is_finished() {
            contest.give_up();
        }
        *contest.notes_mut(Side::Top) = self.notes(player)?;
        Some(Game::Contest {
            contest: Box::new(contest),
            assist: player.assist,
            help: self.help,
        })
    }

    fn notes(&self, side: &PlayerSide) -> Option<Notepad> {
        let mut notes = Notepad::default();
        for (digit, written) in (0..10).zip(side.notes.chars()) {
            let mut marks = Mark::all(self.mode, digit).into_iter();
            notes.set(digit, marks.find(|&mark| symbol(mark) == written)?);
        }
        Some(notes)
    }

    fn load_reverse(&self, pairs: &[(String, String)]) -> Option<Game> {
        let clue = |(guess, score): &(String, String)| {
            Some(Clue {
                guess: self.code(guess)?,
                score: Score::from_notation(self.mode, score).ok()?,
            })
        };
        let clues: Option<Vec<_>> = pairs.iter().take(MOST_SCORES).map(clue).collect();
        Some(Game::Reverse(Reverse::with_clues(self.mode, &clues?)))
    }

    fn code(&self, text: &str) -> Option<Code> {
        Code::parse(self.mode, text).ok()
    }
}

fn guesses(clues: &Clues) -> Vec<String> {
    let list = clues.list().iter();
    list.map(|clue| clue.guess.to_string()).collect()
}

fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Blank => '.',
        Mark::Out => 'x',
        Mark::In => 'o',
        Mark::At(place) => char::from(b'1' + place as u8),
    }
}
