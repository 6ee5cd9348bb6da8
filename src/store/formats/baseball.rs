//! Number baseball's saved games and options.

use serde::{Deserialize, Serialize};

use crate::games::baseball::{
    Clue, Clues, Code, Contest, Duel, Ending, Game, Mark, Mode, Notepad, Options, Reverse, Score,
    Skill, Solo, Variant,
};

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
#[serde(remote = "Variant", rename_all = "kebab-case")]
enum VariantName {
    Solo,
    Duel,
    Reverse,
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
#[serde(remote = "Options", default = "Options::default")]
pub struct OptionsFields {
    #[serde(rename = "way", with = "VariantName")]
    variant: Variant,
    #[serde(with = "ModeName")]
    mode: Mode,
    #[serde(with = "SkillName")]
    skill: Skill,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct BaseballFile {
    #[serde(with = "ModeName")]
    mode: Mode,
    /// The guesses tell this too, but only when they are replayed.
    ending: Option<StoredEnding>,
    play: Play,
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
    pub const VERSION: u64 = 1;

    pub fn new(game: &Game) -> Self {
        let pair = |clue: &Clue| (clue.guess.to_string(), clue.score.to_string());
        Self {
            mode: game.clues().mode(),
            ending: game.ending().map(StoredEnding),
            play: match game {
                Game::Contest {
                    contest,
                    notes,
                    assist,
                } => Self::contest(contest, notes, *assist),
                Game::Reverse(game) => {
                    Play::Reverse(game.clues().list().iter().map(pair).collect())
                }
            },
        }
    }

    fn contest(contest: &Contest, notes: &Notepad, assist: bool) -> Play {
        let game = contest.player();
        let player = PlayerSide {
            secret: game.secret().to_string(),
            guesses: guesses(game.clues()),
            notes: (0..10).map(|digit| symbol(notes.mark(digit))).collect(),
            assist,
        };
        match contest.duel() {
            None => Play::Solo(player),
            Some(duel) => Play::Duel {
                player,
                computer: ComputerSide {
                    skill: duel.skill(),
                    secret: duel.computer().secret().to_string(),
                    guesses: guesses(duel.computer().clues()),
                },
            },
        }
    }

    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    /// Replays the file. It is valid if saving the outcome would write the same file.
    pub fn restore(&self) -> Option<Game> {
        let game = match &self.play {
            Play::Solo(player) => self.load_contest(player, None)?,
            Play::Duel { player, computer } => self.load_contest(player, Some(computer))?,
            Play::Reverse(pairs) => self.load_reverse(pairs)?,
        };
        (Self::new(&game) == *self).then_some(game)
    }

    fn load_contest(&self, player: &PlayerSide, computer: Option<&ComputerSide>) -> Option<Game> {
        let (mode, secret) = (self.mode, self.code(&player.secret)?);
        let mut contest = match computer {
            None => Contest::Solo(Solo::new(mode, secret)),
            Some(side) => Contest::Duel(Duel::new(
                mode,
                side.skill,
                self.code(&side.secret)?,
                secret,
            )),
        };
        let mut replies = computer.into_iter().flat_map(|side| &side.guesses);
        for guess in &player.guesses {
            for guess in [guess].into_iter().chain(replies.next()) {
                contest.guess(self.code(guess)?).ok()?;
            }
        }
        if self.ending == Some(StoredEnding(Ending::GivenUp)) {
            contest.give_up();
        }
        let mut notes = Notepad::default();
        for (digit, written) in (0..10).zip(player.notes.chars()) {
            let mut marks = Mark::all(mode, digit).into_iter();
            notes.set(digit, marks.find(|&mark| symbol(mark) == written)?);
        }
        Some(Game::Contest {
            contest: Box::new(contest),
            notes,
            assist: player.assist,
        })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::{DuelResult, DuelState, ReverseState};
    use crate::games::{Saved, SavedGame};

    const SOLO: &str = include_str!("../../../tests/fixtures/v1/baseball-solo.json");
    const DUEL: &str = include_str!("../../../tests/fixtures/v1/baseball-duel.json");
    const REVERSE: &str = include_str!("../../../tests/fixtures/v1/baseball-reverse.json");

    fn load(json: &str) -> Option<Game> {
        match Saved::from_json(json)?.game {
            SavedGame::Baseball(game) => Some(*game),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn version_1_opens_whole() {
        let Some(Game::Contest {
            contest,
            notes,
            assist,
        }) = load(SOLO)
        else {
            panic!()
        };
        assert_eq!(
            *contest.player().clues(),
            Clues::against(Mode::Hard, "2469", "1234 5678")
        );
        let marks = [0, 1, 2, 3].map(|digit| notes.mark(digit));
        assert_eq!(marks, [Mark::Blank, Mark::Out, Mark::In, Mark::At(0)]);
        assert!(!assist && !contest.is_over());

        let Some(Game::Contest { contest, .. }) = load(DUEL) else {
            panic!()
        };
        let duel = contest.duel().unwrap();
        assert_eq!(
            (duel.skill(), duel.state()),
            (Skill::Rookie, DuelState::Over(DuelResult::Won))
        );
        assert_eq!(duel.computer().secret(), Code::of("425"));
        assert_eq!(duel.computer().clues().list().len(), 2);

        let Some(Game::Reverse(game)) = load(REVERSE) else {
            panic!()
        };
        assert_eq!(game.clues().mode(), Mode::VeryHard);
        assert_eq!(*game.state(), ReverseState::Conflict(vec![1, 2]));
    }

    #[test]
    fn a_file_that_breaks_the_rules_is_invalid() {
        for (json, from, to) in [
            (SOLO, r#""2469""#, r#""2269""#),
            (SOLO, r#""5678""#, r#""567""#),
            (SOLO, r#""1234""#, r#""2469""#),
            (SOLO, r#""ending":null"#, r#""ending":"won""#),
            (SOLO, ".xo1", ".xo5"),
            (SOLO, ".xo1", ".x"),
            (DUEL, r#""won""#, r#""tied""#),
            (DUEL, r#"["123","835"]"#, r#"["835"]"#),
            (REVERSE, "1B1S", "1B4S"),
            (REVERSE, "1B1S", "0B5S"),
        ] {
            assert_eq!(load(&json.replace(from, to)), None, "{to}");
        }
    }
}
