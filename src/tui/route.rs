//! Where a page can send the player. A route is only data: the runtime builds the page.

use crate::games::baseball::{self, Challenge, Code, Mode, Skill, Variant};
use crate::games::daily::Day;
use crate::games::omok::puzzle::Puzzle;
use crate::games::omok::record::Opened;
use crate::games::omok::study::Study;
use crate::games::omok::{self, Game, Match, Rule, Size};
use crate::games::rpg::{self, Species};
use crate::games::{GameId, GameKind, Saved};
use crate::net::Reservation;

pub enum Route {
    Menu,
    Settings,
    Records,
    /// Omok's studies, with the board and the rule for a new one.
    Studies(Size, Rule),
    /// The choices before a game, where it has any.
    NewGame(GameKind),
    /// An unfinished game as it is now, unless another arcade has it open.
    Resume(GameId),
    /// A game to continue or, if it is finished, to look back on.
    Saved(Saved),
    Omok(OmokRoute),
    Baseball(BaseballRoute),
    Rpg(RpgRoute),
    Daily(DailyRoute),
}

pub enum OmokRoute {
    Setup,
    /// If it is to be ranked, an unfinished ranked game is continued instead.
    New(omok::Options),
    /// Plays on from a position in a review.
    TakeOver(Box<Match>),
    Lobby,
    /// The lobby, already joining this invitation.
    Join(String),
    Online(Box<Reservation>),
    /// With the text to open, if it was pasted.
    OpenRecord(Option<String>),
    /// A record's review, or the list of a file's games.
    Review(Opened),
    /// The study that is stored under this id, or else this one.
    Study(GameId, Box<Study>),
    /// The editor, starting from these stones.
    SetUp(Box<Game>),
    /// With the one to select.
    Puzzles(Option<Puzzle>),
    /// One from the list, or else those that suit the player.
    Puzzle(Option<Puzzle>),
    Lessons,
}

pub enum BaseballRoute {
    Setup(baseball::Options),
    New(baseball::Options),
    /// From the command line, which leaves the variant last chosen as it is.
    Quick(Variant, Mode),
    /// With the player's secret, unless it is to be drawn.
    Duel(Mode, Skill, Option<Code>),
    /// With the secret that each has hidden.
    Friends(Mode, [Code; 2]),
    /// Plays a friend's code.
    Challenge(Challenge),
    /// Asks for the secret of a new code.
    MakeCode(Mode),
    ShowCode(Challenge),
    Review(Box<baseball::Game>),
}

pub enum RpgRoute {
    Setup(rpg::Options),
    /// The setup instead, if the hero or the tier is locked.
    New(rpg::Options),
    Pack(Box<rpg::Run>),
    /// What is known, and the monster to open at.
    Bestiary(rpg::Progress, Option<&'static Species>),
}

pub enum DailyRoute {
    /// With the game last selected.
    Day(Day, Option<GameKind>),
    /// From the command line: today unless a day is given, and the game to open over its page.
    Launch(Option<Day>, Option<GameKind>),
    Share(String),
}

impl From<DailyRoute> for Route {
    fn from(route: DailyRoute) -> Self {
        Self::Daily(route)
    }
}

impl From<OmokRoute> for Route {
    fn from(route: OmokRoute) -> Self {
        Self::Omok(route)
    }
}

impl From<BaseballRoute> for Route {
    fn from(route: BaseballRoute) -> Self {
        Self::Baseball(route)
    }
}

impl From<RpgRoute> for Route {
    fn from(route: RpgRoute) -> Self {
        Self::Rpg(route)
    }
}
