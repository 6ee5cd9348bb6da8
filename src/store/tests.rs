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
fn files_from_a_newer_release_are_never_changed() {
    const NEWER: &str = "{\"version\":99,\"data\":[\"who knows\"]}\n";
    let home = TempDir::new().unwrap();
    let names = [
        "settings.json",
        "progress.json",
        "playing/00000000000000ff.json",
    ];
    let paths = names.map(|name| put(&home, name, NEWER));
    let records = put(&home, "records.jsonl", format!("{NEWER}torn"));

    let mut store = open(&home);
    assert_eq!(store.settings(), Settings::default());
    store.change(Setting::Ascii(true));
    store.achieve(Progress {
        puzzles: ["a".to_owned()].into(),
        ..Progress::default()
    });
    store.save(&omok(WON));
    assert_eq!(store.finished().len(), 1);
    for path in paths {
        assert_eq!(fs::read_to_string(path).unwrap(), NEWER);
    }
    assert!(fs::read_to_string(records).unwrap().starts_with(NEWER));
    let newer = store
        .take_errors()
        .into_iter()
        .filter(|error| matches!(error, StoreError::Newer { .. }));
    assert_eq!(newer.count(), 4);
}

#[test]
fn each_game_counts_its_own_versions() {
    let decode = |json: String| formats::decode::<SavedFile>(json.as_bytes()).err();
    let (omok, rpg) = (fixture("v1/omok-won.json"), fixture("v2/rpg-battle.json"));
    for (json, error) in [
        (omok.replace(":1,", ":3,"), Some(Unusable::Newer)),
        (
            omok.replace(":1,", ":3,").replace("renju", "caro"),
            Some(Unusable::Newer),
        ),
        (omok.replace(":1,", ":0,"), Some(Unusable::Damaged)),
        (rpg.replace("heavy", "meteor"), Some(Unusable::Damaged)),
        (rpg.replacen(":2,", ":3,", 1), Some(Unusable::Newer)),
        (rpg.clone(), None),
    ] {
        assert_eq!(decode(json.clone()), error, "{json}");
    }
    let upgraded = Saved::from_json(&fixture("v1/rpg-battle.json")).unwrap();
    assert_eq!(line(&upgraded), rpg.as_bytes());
}

#[test]
fn an_odd_setting_costs_only_itself_and_survives_a_rewrite() {
    let home = TempDir::new().unwrap();
    let mut data = json!({
        "language": "ja", "theme": "light", "mouse": 3, "sound": {"volume": 7},
        "omok": {"level": 99, "size": 15, "coach": "on"}, "baseball": [1], "rpg": {"tier": null},
    });
    let path = put(
        &home,
        SETTINGS,
        json!({"version": 1, "data": data}).to_string(),
    );
    let mut store = open(&home);
    let mut expected = Settings {
        theme: Some(ThemeName::Light),
        ..Settings::default()
    };
    expected.omok.size = Size::SMALL;
    assert_eq!(store.settings(), expected);

    expected.omok.rule = Rule::Freestyle;
    store.change(Setting::Omok(expected.omok));
    assert_eq!((store.settings(), store.take_errors()), (expected, vec![]));
    let stored = json(&path);
    data["omok"]["rule"] = "freestyle".into();
    for field in [
        "/language",
        "/mouse",
        "/sound",
        "/omok/level",
        "/omok/coach",
        "/omok/rule",
    ] {
        assert_eq!(
            stored["data"].pointer(field),
            data.pointer(field),
            "{field}"
        );
    }
}

#[test]
fn unknown_fields_follow_a_game_into_the_records_and_stay_in_the_progress() {
    let (home, begun) = (TempDir::new().unwrap(), omok("a1"));
    let mut stored: Value = serde_json::from_slice(&line(&begun)).unwrap();
    stored["writer"] = "later".into();
    stored["data"]["marks"]["coach"] = true.into();
    stored["data"]["game"]["omok"]["handicap"] = json!([300, 3]);
    put(
        &home,
        &format!("shelved/{}.json", begun.slot.id),
        stored.to_string(),
    );
    let progress = put(
        &home,
        PROGRESS,
        r#"{"version":1,"data":{"badges":["trap"]}}"#,
    );

    let mut store = open(&home);
    for moves in ["a1 b1", WON] {
        store.save(&Saved {
            slot: begun.slot,
            ..omok(moves)
        });
    }
    store.achieve(Progress {
        puzzles: ["a".to_owned()].into(),
        ..Progress::default()
    });
    stored["data"]["game"]["omok"]["moves"] = WON.to_uppercase().into();
    stored["data"]["game"]["omok"]["ending"] = "black_five".into();
    assert_eq!(json(&home.path().join("records.jsonl")), stored);
    let progress = &json(&progress)["data"];
    assert_eq!(
        [&progress["badges"], &progress["puzzles"]],
        [&json!(["trap"]), &json!(["a"])]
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

#[test]
fn every_fixture_of_a_game_is_valid() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let texts = ["v1", "v2"]
        .into_iter()
        .flat_map(|version| fs::read_dir(folder.join(version)).unwrap())
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let games: Vec<_> = texts.filter(|text| text.contains("played_at")).collect();
    assert!(games.len() >= 12);
    for line in games.iter().flat_map(|text| text.lines()) {
        let saved = Saved::from_json(line).expect(line);
        let rewritten = String::from_utf8(self::line(&saved)).unwrap();
        assert_eq!(Saved::from_json(&rewritten), Some(saved));
    }
}

#[test]
fn version_1_opens_whole() {
    let fixture = |name: &str| fixture(&format!("v1/{name}"));
    let home = TempDir::new().unwrap();
    for name in ["settings.json", "progress.json", "records.jsonl"] {
        put(&home, name, fixture(name));
    }
    put(
        &home,
        "playing/00000000000000a1.json",
        fixture("omok-playing.json"),
    );
    let mut store = open(&home);

    let settings = store.settings();
    assert_eq!(
        (settings.language, settings.theme),
        (Some(Lang::Ko), Some(ThemeName::Light))
    );
    assert_eq!(
        (settings.ascii, settings.animation, settings.mouse),
        (true, false, false)
    );
    let options = settings.omok;
    assert_eq!(
        (options.computer, options.level.get(), options.side),
        (false, 5, Stone::White)
    );
    assert_eq!((options.size, options.rule), (Size::SMALL, Rule::Standard));
    assert_eq!(store.progress().puzzles, ["0badcafe".to_owned()].into());

    let games = [store.in_progress(), store.finished()].concat();
    let opened: Vec<_> = games
        .iter()
        .map(|saved| {
            let SavedGame::Omok(state, _) = &saved.game else {
                panic!("{saved:?}")
            };
            let game = state.game();
            (
                saved.played_at,
                saved.slot.aids.is_ranked(),
                state.side(),
                game.move_names(),
                game.outcome(),
            )
        })
        .collect();
    let winner = Stone::Black;
    assert_eq!(
        opened,
        [
            (
                1_798_200_300,
                false,
                Some(Stone::Black),
                "J10 K11".into(),
                None
            ),
            (
                1_798_200_200,
                false,
                Some(Stone::White),
                "H8".into(),
                Some(Outcome::Resignation { winner })
            ),
            (
                1_798_200_100,
                true,
                None,
                WON.to_uppercase(),
                Some(Outcome::Five { winner })
            ),
        ]
    );
    assert_eq!(store.take_errors(), []);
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

#[test]
fn version_2_omok_games_open_whole_and_are_written_as_they_were() {
    let [opening, ranked] = ["v2/omok-opening.json", "v2/omok-ranked.json"].map(|name| {
        let saved = Saved::from_json(&fixture(name)).unwrap();
        assert_eq!(line(&saved).trim_ascii(), fixture(name).trim().as_bytes());
        match saved.game {
            SavedGame::Omok(state, _) => state,
            other => panic!("{other:?}"),
        }
    });
    assert_eq!(opening.history().offered().len(), 1);
    assert_eq!(opening.time_left().unwrap().as_millis(), 290_500);
    assert_eq!(opening.name(opening.seat(Stone::White)).get(), "민수");

    let home = TempDir::new().unwrap();
    put(&home, LADDER, fixture("v1/ladder.json"));
    let ladder = open(&home).progress().ladder;
    assert_eq!(ladder.playing, Some(GameId(0xa3)));
    assert_eq!(ranked.standings().unwrap().1, Some(ladder.standing));
}

#[test]
fn settings_are_version_2_only_while_the_first_release_would_call_them_damaged() {
    let home = TempDir::new().unwrap();
    let path = put(&home, SETTINGS, fixture("v2/settings.json"));
    let mut store = open(&home);
    let Settings { name, mut omok, .. } = store.settings();
    assert_eq!(
        (
            name.get(),
            omok.opening.word(),
            omok.clock.unwrap().to_string()
        ),
        ("민수", "kagetsu", "30s".to_owned())
    );
    for (rule, version) in [(Rule::Renju, 1), (Rule::Casual, 2)] {
        omok.rule = rule;
        store.change(Setting::Omok(omok));
        assert_eq!(json(&path)["version"], version);
    }
}
