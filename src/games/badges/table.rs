//! Every badge, with its stored id and its feat. `text::badges` has the words.

use super::Feat::{self, Baseball, Omok, Rpg};
use super::rpg;
use crate::games::baseball::Skill;
use crate::games::omok::engine::Threat;
use crate::games::rpg::Tier;

macro_rules! badges {
    ($($name:ident $id:literal $feat:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Badge {
            $($name),+
        }

        const TABLE: &[(Badge, &str, Feat)] = &[$((Badge::$name, $id, $feat)),+];
    };
}

// An id stays for good. A new entry makes every arcade judge its records again.
badges! {
    FirstWin "first-win" Omok(|win| win.is_against_computer());
    FourThree "four-three" Omok(|win| win.came_by(Threat::FourThree));
    DoubleFour "double-four" Omok(|win| win.came_by(Threat::DoubleFour));
    Trap "trap" Omok(|win| win.came_by(Threat::Trap));
    ChainOfFours "chain-of-fours" Omok(|win| win.fours_in_a_row() >= 5);
    Overline "overline" Omok(|win| win.is_overline());
    Edge "edge" Omok(|win| win.touches_edge());
    Comeback "comeback" Omok(|win| win.fours_survived() >= 5);
    Swift "swift" Omok(|win| win.level() >= 4 && win.stones() <= 12);
    SecondMover "second-mover" Omok(|win| win.level() >= 5 && win.is_whites());
    GiantKiller "giant-killer" Omok(|win| win.level() >= 7);
    Dan "dan" Omok(|win| win.leaves_a_dan());
    NoWaste "no-waste" Baseball(|it| it.is_solved_in(4..) && it.wastes_no_guess());
    Consistent "consistent" Baseball(|it| it.places() >= 4 && it.is_solved_in(4..) && it.heeds_every_clue());
    Probe "probe" Baseball(|it| it.ends_with_a_probe());
    AllBalls "all-balls" Baseball(|it| it.walks());
    FiveDigits "five-digits" Baseball(|it| it.places() == 5 && it.is_solved_in(..=7));
    Ace "ace" Baseball(|it| it.beats(Skill::Ace));
    CloseCall "close-call" Baseball(|it| it.wins_by_an_inning());
    Stumper "stumper" Baseball(|it| it.places() == 3 && it.stumps_the_computer());
    Guardian "guardian" Rpg(|run| run.journey().guardian_beaten);
    Victory "victory" Rpg(|run| run.is_won());
    SureHanded "sure-handed" Rpg(|run| rpg::wins(run).any(rpg::is_sure_handed));
    Untouched "untouched" Rpg(|run| rpg::wins(run).any(rpg::is_untouched));
    NoRest "no-rest" Rpg(|run| run.is_won() && run.journey().day == 1);
    LastBreath "last-breath" Rpg(|run| run.is_won() && run.hero().hp <= run.hero().max_hp / 10);
    Elders "elders" Rpg(|run| rpg::wins(run).filter(|it| it.foe.elite).count() >= 5);
    OneSchool "one-school" Rpg(|run| rpg::charms_by_school(run).any(|held| held >= 4));
    EverySchool "every-school" Rpg(|run| rpg::charms_by_school(run).all(|held| held >= 1));
    Monk "monk" Rpg(|run| run.is_won() && run.hero().class.id == "monk");
    Shaman "shaman" Rpg(|run| run.is_won() && run.hero().class.id == "shaman");
    LastRoad "last-road" Rpg(|run| run.is_won() && run.journey().tier == Tier::TOP);
}

impl Badge {
    pub const COUNT: usize = TABLE.len();

    /// Each game's stand together.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(badge, ..)| badge)
    }

    pub(super) fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(super) fn feat(self) -> Feat {
        TABLE[self as usize].2
    }
}
