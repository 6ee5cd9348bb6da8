//! What every stored game has, whichever game it is. Its version is that game's.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::baseball::BaseballFile;
use super::daily::RoundFields;
use super::omok::OmokFile;
use super::rpg::RpgFile;
use super::{Document, Holds, as_text};
use crate::games::{Aids, GameId, Saved, SavedGame, Slot, daily};

#[derive(Serialize, Deserialize)]
pub struct SavedFile {
    #[serde(with = "hexadecimal")]
    pub id: GameId,
    played_at: i64,
    #[serde(with = "AidsFields")]
    marks: Aids,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<RoundFields>,
    game: GameFile,
}

as_text!(hexadecimal, GameId, GameId::to_string, GameId::read);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aids")]
struct AidsFields {
    hints: bool,
    undo: bool,
    seeded: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GameFile {
    Omok(Box<OmokFile>),
    Baseball(Box<BaseballFile>),
    Rpg(Box<RpgFile>),
}

impl SavedFile {
    /// What the file claims, without replaying it.
    pub fn is_finished(&self) -> bool {
        match &self.game {
            GameFile::Omok(file) => file.is_finished(),
            GameFile::Baseball(file) => file.is_finished(),
            GameFile::Rpg(file) => file.is_finished(),
        }
    }

    pub fn is_online(&self) -> bool {
        matches!(&self.game, GameFile::Omok(file) if file.is_online())
    }
}

impl Document for SavedFile {
    fn version(&self) -> u64 {
        match &self.game {
            GameFile::Omok(file) => file.version(),
            GameFile::Baseball(file) => file.version(),
            GameFile::Rpg(file) => file.version(),
        }
    }

    fn version_of(data: &Value) -> u64 {
        let versions = [
            ("omok", OmokFile::VERSION),
            ("baseball", BaseballFile::VERSION),
            ("rpg", RpgFile::VERSION),
        ];
        let named = versions
            .into_iter()
            .find(|(name, _)| data["game"].get(name).is_some());
        named.map_or(1, |(_, version)| version)
    }
}

impl Holds for SavedFile {
    type Contents = Saved;

    fn new(saved: &Saved) -> Self {
        Self {
            id: saved.slot.id,
            played_at: saved.played_at,
            marks: saved.slot.aids,
            daily: saved.slot.daily.map(RoundFields::new),
            game: match &saved.game {
                SavedGame::Omok(state, ticket) => {
                    GameFile::Omok(OmokFile::new(state, ticket.as_ref()).into())
                }
                SavedGame::Baseball(game) => GameFile::Baseball(BaseballFile::new(game).into()),
                SavedGame::Rpg(run, dice) => GameFile::Rpg(RpgFile::new(run, dice).into()),
            },
        }
    }

    fn restore(&self) -> Option<Saved> {
        let round = self.daily.map(RoundFields::restore);
        let road = round.map(|it| daily::road(it.day));
        let game = match &self.game {
            GameFile::Omok(file) => file
                .restore()
                .map(|(state, ticket)| SavedGame::Omok(state.into(), ticket)),
            GameFile::Baseball(file) => file.restore().map(|game| SavedGame::Baseball(game.into())),
            GameFile::Rpg(file) => file
                .restore()
                .map(|(run, dice)| SavedGame::Rpg(run.on(road).into(), dice)),
        };
        Some(Saved {
            slot: Slot {
                id: self.id,
                aids: self.marks,
                daily: round,
            },
            played_at: self.played_at,
            game: game?,
        })
    }
}
