//! What a finished run shows.

use crate::games::rpg::{Fight, Outcome, Role, Run, School, Step};

pub fn wins(run: &Run) -> impl Iterator<Item = &Fight> {
    run.chronicle().path.iter().filter_map(|step| match step {
        Step::Fight(fight) if fight.outcome == Outcome::Won => Some(fight),
        Step::Fight(_) | Step::Visit(_) => None,
    })
}

pub fn is_sure_handed(fight: &Fight) -> bool {
    fight.foe.kind.role == Role::Boss && fight.failures == 0
}

pub fn is_untouched(fight: &Fight) -> bool {
    fight.foe.kind.role != Role::Wanderer && fight.hp_lost == 0
}

/// How many charms of each school it ended with.
pub fn charms_by_school(run: &Run) -> impl Iterator<Item = usize> {
    let held = |school| run.charms().iter().filter(|it| it.school == school).count();
    School::ALL.map(held).into_iter()
}
