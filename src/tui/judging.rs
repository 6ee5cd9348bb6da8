//! Judges finished games for badges, off the drawing thread.

use std::sync::atomic::Ordering;

use super::{Context, Job};
use crate::games::badges::Badges;
use crate::store::{Store, Unjudged};

/// Answers with the games that it judged, and every badge held after them.
pub type Judging = Job<(Unjudged, Badges)>;

/// None if no game waits.
pub fn start(store: &mut Store, ctx: &mut Context) -> Option<Judging> {
    let (unjudged, mut badges) = (store.unjudged()?, store.badges());
    Some(ctx.spawn(move |link| {
        // Records that cannot be read now are tried again at the next start.
        let Ok(games) = unjudged.games() else {
            return;
        };
        for saved in games.take_while(|_| !link.stop().load(Ordering::Relaxed)) {
            if let Some(finished) = saved.finished() {
                badges.judge(finished, link.stop());
            }
        }
        link.send((unjudged, badges));
    }))
}
