//! Number baseball's saved games and options.

use serde::{Deserialize, Serialize};

use crate::games::baseball::{
    Clue, Clues, Code, Contest, Duel, DuelResult, DuelState, Mark, Mode, Notepad, Reverse,
    ReverseState, Score, Skill, Solo, SoloState, Variant,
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

/// The options last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BaseballOptions {
    #[serde(rename = "way", with = "VariantName")]
    pub variant: Variant,
    #[serde(with = "ModeName")]
    pub mode: Mode,
    #[serde(with = "SkillName")]
    pub skill: Skill,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BaseballFile {
    #[serde(with = "ModeName")]
    pub mode: Mode,
    /// The guesses tell this too, but the records cannot afford to replay them.
    pub ending: Option<Ending>,
    pub play: Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Tied,
    Lost,
    GivenUp,
    /// By the computer, in reverse.
    Found,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Play {
    Solo(PlayerSide),
    Duel {
        player: PlayerSide,
        computer: ComputerSide,
    },
    /// The computer's guesses, each with the score that it was given.
    Reverse(Vec<(String, String)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerSide {
    /// The secret that this side guesses at.
    pub secret: String,
    pub guesses: Vec<String>,
    /// A character for each digit from 0 to 9.
    notes: String,
    assist: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComputerSide {
    #[serde(with = "SkillName")]
    pub skill: Skill,
    secret: String,
    guesses: Vec<String>,
}

/// A game that has passed the rules.
#[derive(Debug, PartialEq)]
pub enum Loaded {
    Contest {
        contest: Box<Contest>,
        notes: Notepad,
        assist: bool,
    },
    Reverse(Reverse),
}

impl BaseballFile {
    pub fn of_contest(contest: &Contest, notes: &Notepad, assist: bool) -> Self {
        let game = contest.player();
        let player = PlayerSide {
            secret: game.secret().to_string(),
            guesses: guesses(game.clues()),
            notes: (0..10).map(|digit| symbol(notes.mark(digit))).collect(),
            assist,
        };
        let play = match contest.duel() {
            None => Play::Solo(player),
            Some(duel) => Play::Duel {
                player,
                computer: ComputerSide {
                    skill: duel.skill(),
                    secret: duel.computer().secret().to_string(),
                    guesses: guesses(duel.computer().clues()),
                },
            },
        };
        Self {
            mode: game.clues().mode(),
            ending: Ending::of(contest),
            play,
        }
    }

    pub fn of_reverse(game: &Reverse) -> Self {
        let pair = |clue: &Clue| (clue.guess.to_string(), clue.score.to_string());
        Self {
            mode: game.clues().mode(),
            ending: matches!(game.state(), ReverseState::Solved(_)).then_some(Ending::Found),
            play: Play::Reverse(game.clues().list().iter().map(pair).collect()),
        }
    }

    /// Cheap, and safe on a file that has not been validated.
    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_valid(&self) -> bool {
        self.load().is_some()
    }

    /// Replays the file. It is valid if saving the outcome would write the same file.
    pub fn load(&self) -> Option<Loaded> {
        let loaded = match &self.play {
            Play::Solo(player) => self.load_contest(player, None)?,
            Play::Duel { player, computer } => self.load_contest(player, Some(computer))?,
            Play::Reverse(pairs) => self.load_reverse(pairs)?,
        };
        let rewritten = match &loaded {
            Loaded::Contest {
                contest,
                notes,
                assist,
            } => Self::of_contest(contest, notes, *assist),
            Loaded::Reverse(game) => Self::of_reverse(game),
        };
        (rewritten == *self).then_some(loaded)
    }

    fn load_contest(&self, player: &PlayerSide, computer: Option<&ComputerSide>) -> Option<Loaded> {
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
        if self.ending == Some(Ending::GivenUp) {
            contest.give_up();
        }
        let mut notes = Notepad::default();
        for (digit, written) in (0..10).zip(player.notes.chars()) {
            let mut marks = Mark::all(mode, digit).into_iter();
            notes.set(digit, marks.find(|&mark| symbol(mark) == written)?);
        }
        Some(Loaded::Contest {
            contest: Box::new(contest),
            notes,
            assist: player.assist,
        })
    }

    fn load_reverse(&self, pairs: &[(String, String)]) -> Option<Loaded> {
        let clue = |(guess, score): &(String, String)| {
            Some(Clue {
                guess: self.code(guess)?,
                score: Score::from_notation(self.mode, score).ok()?,
            })
        };
        let clues: Option<Vec<_>> = pairs.iter().take(MOST_SCORES).map(clue).collect();
        Some(Loaded::Reverse(Reverse::with_clues(self.mode, &clues?)))
    }

    fn code(&self, text: &str) -> Option<Code> {
        Code::parse(self.mode, text).ok()
    }
}

impl Ending {
    fn of(contest: &Contest) -> Option<Self> {
        match (contest.player().state(), contest.duel().map(Duel::state)) {
            (SoloState::GivenUp, _) => Some(Self::GivenUp),
            (SoloState::Solved, None) | (_, Some(DuelState::Over(DuelResult::Won))) => {
                Some(Self::Won)
            }
            (_, Some(DuelState::Over(DuelResult::Tied))) => Some(Self::Tied),
            (_, Some(DuelState::Over(DuelResult::Lost))) => Some(Self::Lost),
            _ => None,
        }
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
    use crate::store::formats::{Saved, SavedGame, decode};

    const SOLO: &str = include_str!("../../../tests/fixtures/v1/baseball-solo.json");
    const DUEL: &str = include_str!("../../../tests/fixtures/v1/baseball-duel.json");
    const REVERSE: &str = include_str!("../../../tests/fixtures/v1/baseball-reverse.json");

    fn load(json: &str) -> Option<Loaded> {
        match decode::<Saved>(json.as_bytes()).unwrap().game {
            SavedGame::Baseball(file) => file.load(),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn version_1_opens_whole() {
        let Some(Loaded::Contest {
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

        let Some(Loaded::Contest { contest, .. }) = load(DUEL) else {
            panic!()
        };
        let duel = contest.duel().unwrap();
        assert_eq!(
            (duel.skill(), duel.state()),
            (Skill::Rookie, DuelState::Over(DuelResult::Won))
        );
        assert_eq!(duel.computer().secret(), Code::of("425"));
        assert_eq!(duel.computer().clues().list().len(), 2);

        let Some(Loaded::Reverse(game)) = load(REVERSE) else {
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
