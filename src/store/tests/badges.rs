//! Badges, and which records are still to be judged for them.

use super::*;
use crate::games::badges::{Badge, Badges};

fn waiting(store: &mut Store) -> Vec<GameId> {
    let unjudged = store.unjudged();
    let games = unjudged.iter().flat_map(|it| it.games().unwrap());
    games.map(|saved| saved.slot.id).collect()
}

fn award(store: &mut Store, ids: &[&str]) -> Vec<Badge> {
    let judged = store.unjudged().unwrap();
    let badges = Badges(ids.iter().map(|&id| (id.to_owned(), 7)).collect());
    store.award(&judged, badges)
}

#[test]
fn each_game_is_judged_once_and_each_badge_is_new_once() {
    let home = TempDir::new().unwrap();
    let (mut store, games) = (open(&home), [omok(WON), omok(WON)]);
    assert_eq!(waiting(&mut store), []);
    store.save(&games[0]);
    assert_eq!(waiting(&mut store), [games[0].slot.id]);
    assert_eq!(award(&mut store, &["trap"]), [Badge::Trap]);
    assert_eq!(waiting(&mut open(&home)), []);

    store.save(&games[1]);
    assert_eq!(waiting(&mut store), [games[1].slot.id]);
    assert_eq!(award(&mut store, &["trap", "edge"]), [Badge::Edge]);
    assert_eq!(open(&home).badges().earned().count(), 2);
}

#[test]
fn the_records_are_judged_again_for_other_badges_or_once_they_have_been_mended() {
    let home = TempDir::new().unwrap();
    let (mut store, game) = (open(&home), omok(WON));
    put(&home, "records.jsonl", "torn\n");
    store.save(&game);
    put(&home, "badges.json", fixture("v1/badges.json"));
    assert_eq!(store.badges().earned_at(Badge::Trap), Some(1_798_300_000));
    assert_eq!(waiting(&mut store), [game.slot.id]);

    assert_eq!(award(&mut store, &["trap"]), []);
    assert!(store.badges().0.contains_key("of-another-release"));
    assert_eq!(store.records().len(), 1);
    let later = omok(WON);
    store.save(&later);
    assert_eq!(waiting(&mut store), [game.slot.id, later.slot.id]);
}
