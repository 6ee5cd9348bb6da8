//! What a monster can do with its turn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    Strike,
    /// Several light hits, so that armour counts several times.
    Flurry,
    /// Does nothing yet, and cannot stop the hero from fleeing.
    WindUp,
    /// Staggers the monster if it is stopped.
    Heavy,
    /// A heavy blow that few heroes outlive.
    Doom,
    /// Heals the monster by half the damage done.
    Drain,
    /// Poisons the hero for the rest of the battle.
    Venom,
    /// Eats part of the hero's armour for the rest of the battle.
    Rust,
    /// Strikes only if it was hit this turn.
    Counter,
    /// Has more armour this turn.
    Guard,
    Mend,
    /// Gains several turns of fury at once.
    Swell,
    /// Lowers the hero's defence chance for the rest of the battle.
    Hex,
    /// Takes some of the hero's ki.
    Sap,
    /// Leaves the battle, taking its experience along.
    Bolt,
    Idle,
    /// Loses its turn, and a double attack cannot miss it.
    Staggered,
}

impl Move {
    /// How many hits it is, and each one's percentage of the monster's attack.
    pub(super) fn force(self) -> Option<(u32, u32)> {
        match self {
            Self::Strike | Self::Drain => Some((1, 100)),
            Self::Venom | Self::Rust => Some((1, 80)),
            Self::Flurry => Some((4, 50)),
            Self::Counter => Some((1, 160)),
            Self::Heavy => Some((1, 260)),
            Self::Doom => Some((1, 400)),
            _ => None,
        }
    }

    /// Whether defending has a blow to stop. A counter never comes for a hero who waits.
    pub fn can_be_stopped(self) -> bool {
        self.force().is_some() && self != Self::Counter
    }

    /// Whether stopping it staggers the monster.
    pub fn is_heavy(self) -> bool {
        matches!(self, Self::Heavy | Self::Doom)
    }

    /// Whether a double attack cancels it and staggers the monster.
    pub fn is_breakable(self) -> bool {
        matches!(
            self,
            Self::Guard | Self::Mend | Self::Swell | Self::Hex | Self::Sap | Self::Bolt
        )
    }
}
