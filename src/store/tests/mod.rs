mod badges;
mod studies;
mod versions;

use std::collections::BTreeSet;
use std::fs;

use atomic_write_file::AtomicWriteFile;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::formats::{Holds, SavedFile, Unusable};
use super::*;
use crate::games::omok::{Game, Match, Outcome, Player, Rule, Size, Stone};
use crate::games::{Aids, GameId, Lang, Saved, SavedGame, Slot, ThemeName};

const WON: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

impl Saved {
    /// None unless the text is a stored game that can have been played.
    pub fn from_json(json: &str) -> Option<Self> {
        formats::decode::<SavedFile>(json.as_bytes())
            .ok()?
            .restore()
    }
}

impl Store {
    pub fn finished(&mut self) -> Vec<Saved> {
        self.records().iter().filter_map(StoredGame::open).collect()
    }
}

fn omok(moves: &str) -> Saved {
    let state = Match::against(
        Player::Person,
        Stone::Black,
        Game::from_names(Rule::Renju, moves),
    );
    Saved {
        slot: Slot {
            daily: None,
            id: GameId(rand::random()),
            aids: Aids::default(),
        },
        played_at: 0,
        game: SavedGame::Omok(state.into(), None),
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures")
            .join(name),
    )
    .unwrap()
}

fn json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn open(home: &TempDir) -> Store {
    Store::at(home.path().into())
}

fn put(home: &TempDir, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = home.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

fn line(saved: &Saved) -> Vec<u8> {
    formats::encode(&SavedFile::new(saved)).unwrap()
}

#[test]
fn a_new_game_shelves_the_old_one_which_can_be_taken_up_again() {
    let (home, first, second) = (TempDir::new().unwrap(), omok("j10"), omok("k11"));
    open(&home).save(&first);
    open(&home).save(&second);
    let mut store = open(&home);
    assert_eq!(store.unfinished(), [second.clone(), first.clone()]);

    assert_eq!(store.resume(first.slot.id), Some(first.clone()));
    store.release();
    assert_eq!(store.in_progress(), std::slice::from_ref(&first));
    assert_eq!(store.unfinished(), [first, second]);
    assert_eq!(store.take_errors(), []);
}

#[test]
fn a_result_counts_once_wherever_the_process_died() {
    let won = omok(WON);
    for already_recorded in [false, true] {
        let home = TempDir::new().unwrap();
        put(&home, &format!("playing/{}.json", won.slot.id), line(&won));

        if already_recorded {
            put(&home, "records.jsonl", line(&won));
        }
        assert_eq!(open(&home).in_progress(), []);
        assert_eq!(
            fs::read(home.path().join("records.jsonl")).unwrap(),
            line(&won)
        );
        assert_eq!(
            fs::read_dir(home.path().join("playing")).unwrap().count(),
            0
        );
    }
}

#[test]
fn a_game_open_in_one_arcade_is_left_alone_by_another() {
    let (home, mine, theirs) = (TempDir::new().unwrap(), omok("j10"), omok("k11"));
    let (mut one, mut other) = (open(&home), open(&home));
    one.save(&mine);
    assert_eq!(other.in_progress(), []);
    assert_eq!(other.resume(mine.slot.id), None);
    other.save(&theirs);
    drop(one);
    assert_eq!(other.in_progress(), [mine]);
}

#[test]
fn arcades_at_once_lose_none_of_each_others_results_or_settings() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for (puzzle, setting) in [("a", Setting::Ascii(true)), ("b", Setting::Mouse(false))] {
            let mut store = open(&home);
            scope.spawn(move || {
                for _ in 0..20 {
                    let begun = omok("a1");
                    store.save(&begun);
                    store.save(&Saved {
                        slot: begun.slot,
                        ..omok(WON)
                    });
                }
                store.change(setting);
                store.achieve(Progress {
                    puzzles: [puzzle.to_owned()].into(),
                    ..Progress::default()
                });
                assert_eq!(store.take_errors(), []);
            });
        }
    });
    let mut store = open(&home);
    assert_eq!((store.finished().len(), store.unfinished().len()), (40, 0));
    assert_eq!(
        (store.settings().ascii, store.settings().mouse),
        (true, false)
    );
    assert_eq!(store.progress().puzzles.len(), 2);
}

#[test]
fn a_damaged_save_is_set_aside_intact_and_the_rest_loads() {
    let (sound, damaged) = (omok("j10"), omok("j10 k11"));
    let text = String::from_utf8(line(&damaged)).unwrap();
    let false_ending = text.replace("null", "\"black_five\"");
    for bytes in [
        "",
        &text[..40],
        &text.replace("K11", "J10"),
        &text.replace(":19", ":99"),
        &false_ending,
    ] {
        let home = TempDir::new().unwrap();
        open(&home).save(&sound);
        put(&home, &format!("playing/{}.json", damaged.slot.id), bytes);
        let mut store = open(&home);
        assert_eq!(store.in_progress(), std::slice::from_ref(&sound));
        let [StoreError::Damaged { kept_at }] = &store.take_errors()[..] else {
            panic!("no fault for {bytes}")
        };
        assert_eq!(fs::read_to_string(kept_at).unwrap(), bytes);
        assert!(kept_at.starts_with(home.path().join("damaged")));
    }
}

#[test]
fn a_torn_line_costs_no_other_record() {
    let (home, before, after) = (TempDir::new().unwrap(), omok(WON), omok(WON));
    put(
        &home,
        "records.jsonl",
        [line(&before), line(&omok(WON))[..30].to_vec()].concat(),
    );
    let mut store = open(&home);
    store.save(&after);
    let whole = fs::read(home.path().join("records.jsonl")).unwrap();
    assert_eq!(store.finished(), [after.clone(), before.clone()]);
    let [StoreError::Damaged { kept_at }] = &store.take_errors()[..] else {
        panic!("no fault")
    };
    assert_eq!(fs::read(kept_at).unwrap(), whole);

    let mut later = open(&home);
    assert_eq!(
        (later.finished(), later.take_errors()),
        (vec![after, before], vec![])
    );
}

#[test]
fn what_a_kill_left_is_cleared_and_what_is_in_use_stays() {
    let (home, live, dead) = (TempDir::new().unwrap(), omok("j10"), GameId(7));
    let mut other = open(&home);
    other.save(&live);
    let half_written = |name: String| {
        let path = put(&home, &name, "");
        let folder = path.parent().unwrap();
        let files =
            || BTreeSet::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
        let before = files();
        let writing = AtomicWriteFile::open(&path).unwrap();
        let temporary = files().difference(&before).next().unwrap().clone();
        // Closed, as a kill leaves it: Windows would keep an open file's name.
        drop(writing);
        fs::write(&temporary, "").unwrap();
        temporary
    };
    let files = [
        (half_written(SETTINGS.into()), false),
        (half_written(format!("playing/{dead}.json")), false),
        (put(&home, &format!("locks/{dead}"), ""), false),
        (half_written(format!("playing/{}.json", live.slot.id)), true),
        (home.path().join(format!("locks/{}", live.slot.id)), true),
        (put(&home, ".notes.txt.backup", ""), true),
    ];
    open(&home).tidy();
    for (path, stays) in files {
        assert_eq!(path.exists(), stays, "{path:?}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_once() {
    let home = TempDir::new().unwrap();
    let mut store = Store::at(put(&home, "a-file", "").join("home"));
    assert_eq!((store.in_progress(), store.take_errors()), (vec![], vec![]));
    store.save(&omok("j10"));
    assert!(matches!(
        store.take_errors()[..],
        [StoreError::Unwritable { .. }]
    ));
    store.save(&omok(WON));
    store.change(Setting::Ascii(true));
    assert_eq!((store.finished(), store.take_errors()), (vec![], vec![]));
}

#[cfg(unix)]
#[test]
fn what_may_hold_a_token_is_its_owners_alone_even_if_an_older_release_wrote_it() {
    use std::os::unix::fs::PermissionsExt;

    let home = TempDir::new().unwrap();
    let mut store = Store::at(home.path().into());
    let others_may = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o077 != 0;
    store.save(&omok("h10 h11 i10 i11 j10 j11 k10 k11 l10"));
    let saved = omok("j10");
    store.save(&saved);
    let journals = hosted::Journals::open(home.path()).unwrap();
    journals.journal("A").begin(&[]).unwrap();
    for name in [
        "records.jsonl",
        &format!("playing/{}.json", saved.slot.id),
        "hosted/A.jsonl",
    ] {
        assert!(!others_may(&home.path().join(name)), "{name}");
    }

    for name in ["records.jsonl", "playing", "hosted"] {
        let path = home.path().join(name);
        fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        store.tidy();
        assert!(!others_may(&path), "{name}");
    }
}
