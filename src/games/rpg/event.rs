//! What happens in a run, for a front end to tell.

use super::{Foe, Gain, Move, Rank, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Met(Foe),
    /// The battle opens with the monster staggered.
    Ambushed,
    /// One hit of the hero's.
    Hit(u32),
    DoubleMissed,
    /// A double attack cancelled this move.
    Broke(Move),
    Stopped(Move),
    /// A stopped blow hurt the monster for this much.
    Rebounded(u32),
    DefenceFailed,
    /// The hero defended, and no blow came.
    Waited,
    Fled,
    FleeFailed,
    Staggered,
    /// The monster's blow landed, for this much in all.
    Struck(Move, u32),
    /// The monster spent its turn on something other than a blow.
    Used(Move),
    Mended(u32),
    Poisoned,
    /// The hero lost this much armour.
    Rusted(u32),
    PoisonBurned(u32),
    /// The monster entered this phase, counted from 0.
    Transformed(usize),
    /// The monster died and gave this much experience.
    Slew(Foe, u32),
    Died,
    Levelled(u32),
    /// A new rank, and the HP that came with it.
    BrokeThrough(Rank, u32),
    /// The figure that the gain raises, before and after.
    Gained(Gain, Span, Span),
    Rested(u32),
    /// This day began.
    Dawned(u32),
}
