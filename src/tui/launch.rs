//! What the command line asks the arcade to open.

use super::route::{BaseballRoute, DailyRoute, OmokRoute, Route, RpgRoute};
use crate::games::baseball::{self, Challenge, Contest, Mode, Variant};
use crate::games::daily::Day;
use crate::games::omok::Flags;
use crate::games::omok::record::Opened;
use crate::games::{GameKind, Progress, Saved, SavedGame, Settings, rpg};

pub enum Launch {
    Menu,
    Omok(Flags),
    Review(Opened),
    Join(String),
    Baseball { mode: Option<Mode>, reverse: bool },
    Challenge(Challenge),
    Rpg(rpg::Flags),
    Daily(Option<Day>, Option<GameKind>),
}

impl Launch {
    /// The kind of game whose game in progress this may continue.
    pub(super) fn resumes(&self) -> Option<GameKind> {
        match self {
            Self::Menu | Self::Review(_) | Self::Join(_) | Self::Daily(..) => None,
            Self::Omok(_) => Some(GameKind::Omok),
            Self::Baseball { .. } | Self::Challenge(_) => Some(GameKind::Baseball),
            Self::Rpg(_) => Some(GameKind::Rpg),
        }
    }

    /// To `current` if the flags agree with it, or else to a new game, with no dialog.
    pub(super) fn route(
        self,
        current: Option<Saved>,
        last: &Settings,
        progress: &Progress,
    ) -> Route {
        if let Some(saved) = current.filter(|saved| self.agrees_with(&saved.game)) {
            return Route::Saved(saved);
        }
        match self {
            Self::Menu => Route::Menu,
            Self::Daily(day, game) => DailyRoute::Launch(day, game).into(),
            Self::Omok(flags) => OmokRoute::New(flags.over(last.omok)).into(),
            Self::Review(opened) => OmokRoute::Review(opened).into(),
            Self::Join(invitation) => OmokRoute::Join(invitation).into(),
            Self::Baseball { mode, reverse } => {
                let variant = if reverse {
                    Variant::Reverse
                } else {
                    Variant::Solo
                };
                BaseballRoute::Quick(variant, mode.unwrap_or(last.baseball.mode)).into()
            }
            Self::Challenge(challenge) => BaseballRoute::Challenge(challenge).into(),
            Self::Rpg(flags) => RpgRoute::New(flags.over(last.rpg, &progress.rpg)).into(),
        }
    }

    fn agrees_with(&self, game: &SavedGame) -> bool {
        match (self, game) {
            (Self::Omok(flags), SavedGame::Omok(state, _)) => flags.agree_with(state),
            (Self::Baseball { mode, reverse }, SavedGame::Baseball(game)) => {
                mode.is_none_or(|mode| mode == game.clues().mode())
                    && (!reverse || matches!(**game, baseball::Game::Reverse(_)))
            }
            (Self::Challenge(challenge), SavedGame::Baseball(game)) => {
                game.contest().and_then(Contest::challenge) == Some(*challenge)
            }
            (Self::Rpg(flags), SavedGame::Rpg(run, _)) => flags.agree_with(run),
            _ => false,
        }
    }
}
