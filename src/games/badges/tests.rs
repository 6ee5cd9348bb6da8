use rand::SeedableRng;

use super::Badge::*;
use super::*;
use crate::games::baseball::{self, Clue, Code, Contest, Duel, Mode, Reverse, Rival, Skill, Solo};
use crate::games::omok::engine::Level;
use crate::games::omok::rank::{Rank, Standing};
use crate::games::omok::{Game, Match, Outcome, Player, Rule, Stone};
use crate::games::rpg::{
    Charm, Chronicle, Class, Ending, Fight, Foe, Hero, Journey, Run, Scene, School, Species, Step,
    Tier,
};
use crate::games::{Aids, Dice, GameId, Saved, Slot, rpg};

fn saved(game: SavedGame, played_at: i64, aids: Aids) -> Saved {
    let slot = Slot {
        id: GameId(1),
        daily: None,
        aids,
    };
    Saved {
        slot,
        played_at,
        game,
    }
}

fn judged(games: &[Saved]) -> Badges {
    let mut badges = Badges::default();
    for saved in games {
        badges.judge(saved.finished().unwrap(), &AtomicBool::new(false));
    }
    badges
}

fn earned(game: SavedGame) -> Vec<Badge> {
    Vec::from_iter(judged(&[saved(game, 0, Aids::default())]).earned())
}

fn omok(opponent: Player, side: Stone, game: Game) -> SavedGame {
    SavedGame::Omok(Match::against(opponent, side, game).into(), None)
}

fn level(number: u8) -> Player {
    Player::Engine(Level::new(number).unwrap())
}

const BLACK_FIVE: &str = "g10 a1 h10 c1 i10 e1 j10 g1 k10";
const WHITE_FIVE: &str = "a1 g10 c1 h10 e1 i10 g1 j10 i1 k10";
/// Black closes five rows of three, and fills in each one's fourth stone.
const FIVE_FOURS: &str = "b17 a17 c17 s1 d17 q1 b14 a14 c14 o1 d14 m1 b11 a11 c11 k1 d11 i1 \
    b8 a8 c8 s3 d8 q3 b5 a5 c5 o3 d5 m3";

#[test]
fn the_way_that_omok_was_won_earns_its_badge() {
    let chain = format!("{FIVE_FOURS} e17 f17 e14 f14 e11 f11 e8 f8 e5 s5 f5");
    let four_in_a_row = format!("{FIVE_FOURS} e17 f17 e14 f14 e11 f11 e5 s5 f5");
    let table: [(Rule, &str, &[Badge]); 10] = [
        (Rule::Renju, BLACK_FIVE, &[]),
        (Rule::Renju, "a10 a1 b10 c1 c10 e1 d10 g1 e10", &[Edge]),
        (
            Rule::Renju,
            "g10 f10 h10 a1 i10 c1 j11 e1 j12 g1 j10 k10 j13 j14 j9",
            &[FourThree],
        ),
        (
            Rule::Freestyle,
            "g10 f10 h10 j14 i10 c1 j11 e1 j12 g1 j13 i1 j10 k10 j9",
            &[DoubleFour],
        ),
        // White's four can only be blocked on J10, where Black would have two threes.
        (
            Rule::Renju,
            "h10 i9 i10 h8 j11 g7 j12 a1 e5 f6 s19 j10",
            &[Trap],
        ),
        (
            Rule::Freestyle,
            "h10 i9 i10 h8 j11 g7 j12 a1 e5 f6 s19 j10",
            &[],
        ),
        (
            Rule::Renju,
            "a1 g10 c1 h10 e1 i10 g1 k10 i1 l10 k1 j10",
            &[Overline],
        ),
        (Rule::Renju, WHITE_FIVE, &[]),
        (Rule::Renju, &chain, &[ChainOfFours]),
        (Rule::Renju, &four_in_a_row, &[]),
    ];
    for (rule, moves, badges) in table {
        let game = omok(Player::Person, Stone::Black, Game::from_names(rule, moves));
        assert_eq!(earned(game), badges, "{rule:?} {moves}");
    }
}

#[test]
fn who_was_beaten_at_omok_earns_its_badge() {
    let ranked = |rank| {
        Player::Ranked(Standing {
            rank: Rank::new(rank).unwrap(),
            games: 20,
            points: 1,
            step: 0,
        })
    };
    let weathered = format!(
        "{FIVE_FOURS} e17 f17 e14 f14 e11 f11 e8 f8 e5 f5 s19 n10 q19 o10 o19 p10 m19 q10 k19 r10"
    );
    let table: [(Player, Stone, &str, &[Badge]); 10] = [
        (level(3), Stone::Black, BLACK_FIVE, &[FirstWin]),
        (level(8), Stone::White, BLACK_FIVE, &[]),
        (Player::Remote, Stone::Black, BLACK_FIVE, &[]),
        (level(4), Stone::White, WHITE_FIVE, &[FirstWin, Swift]),
        (level(6), Stone::Black, BLACK_FIVE, &[FirstWin, Swift]),
        (
            level(7),
            Stone::White,
            WHITE_FIVE,
            &[FirstWin, Swift, SecondMover, GiantKiller],
        ),
        (level(4), Stone::White, &weathered, &[FirstWin, Comeback]),
        (Player::Person, Stone::White, &weathered, &[]),
        (ranked(16), Stone::Black, BLACK_FIVE, &[FirstWin]),
        (ranked(17), Stone::Black, BLACK_FIVE, &[FirstWin, Dan]),
    ];
    for (opponent, side, moves, badges) in table {
        let game = omok(opponent, side, Game::from_names(Rule::Renju, moves));
        assert_eq!(earned(game), badges, "{opponent:?} {side:?} {moves}");
    }
}

#[test]
fn a_trap_counts_though_black_resigns_in_it() {
    let mut game = Game::from_names(Rule::Renju, "h10 i9 i10 h8 j11 g7 j12 a1 e5 f6");
    let winner = Stone::White;
    game.declare(Outcome::Resignation { winner }).unwrap();
    assert_eq!(earned(omok(Player::Remote, winner, game)), [Trap]);
}

#[test]
fn help_earns_nothing_and_a_badge_keeps_its_first_date() {
    let win = |at, aids| {
        let game = Game::from_names(Rule::Renju, BLACK_FIVE);
        saved(omok(level(1), Stone::Black, game), at, aids)
    };
    let (none, mut hinted) = (Aids::default(), Aids::default());
    hinted.hints = true;
    let mut badges = judged(&[win(1, hinted), win(5, none), win(9, none)]);
    assert_eq!(badges.earned_at(FirstWin), Some(5));
    badges.merge(judged(&[win(7, none)]));
    assert_eq!(badges.earned_at(FirstWin), Some(5));
    badges.merge(judged(&[win(3, none)]));
    assert_eq!(badges.earned_at(FirstWin), Some(3));
}

struct Feats {
    hero: &'static str,
    tier: Tier,
    day: u32,
    hp_percent: u32,
    /// The monster, whether it was an elder, the failed rolls and the HP lost.
    fights: Vec<(&'static str, bool, u32, u32)>,
    schools: Vec<School>,
}

impl Feats {
    /// A win that shows nothing more.
    fn plain() -> Self {
        Self {
            hero: "swordsman",
            tier: Tier::FIRST,
            day: 2,
            hp_percent: 11,
            fights: vec![("haetae", false, 0, 1), ("imugi", false, 1, 1)],
            schools: vec![School::Wall, School::Wall, School::Wall, School::Ki],
        }
    }

    /// With no HP left, it died at the boss.
    fn earned(self) -> Vec<Badge> {
        let class = Class::named(self.hero).unwrap();
        let mut hero = Hero::new(class, self.tier);
        (hero.max_hp, hero.hp) = (100, self.hp_percent);
        let journey = Journey {
            stage: Journey::LAST_STAGE,
            day: self.day,
            guardian_beaten: true,
            ..Journey::new(class, self.tier)
        };
        let foe = |id: &str, elite| Foe {
            kind: Species::named(id).unwrap(),
            elite,
        };
        let fight = |&(id, elite, failures, hp_lost): &(&str, bool, u32, u32)| {
            Step::Fight(Fight {
                stage: 1,
                foe: foe(id, elite),
                outcome: match (id, hero.hp) {
                    ("imugi", 0) => rpg::Outcome::Died,
                    _ => rpg::Outcome::Won,
                },
                turns: 3,
                failures,
                hp_lost,
            })
        };
        let chronicle = Chronicle {
            path: self.fights.iter().map(fight).collect(),
            ..Chronicle::default()
        };
        let mut charms = Vec::new();
        for school in self.schools {
            let mut all = Charm::all().iter();
            charms.extend(all.find(|it| it.school == school && !charms.contains(it)));
        }
        let ending = match hero.hp {
            0 => Ending::Defeat(foe("imugi", false)),
            _ => Ending::Victory,
        };
        let run = Run::restore(hero, charms, journey, Scene::Over(ending), chronicle).unwrap();
        earned(SavedGame::Rpg(run.into(), Dice::seed_from_u64(1)))
    }
}

#[test]
fn each_feat_of_a_run_earns_its_badge_and_no_other() {
    assert_eq!(Feats::plain().earned(), [Guardian, Victory]);
    type Change = fn(&mut Feats);
    let table: [(Change, Badge); 10] = [
        (|it| it.fights[1].2 = 0, SureHanded),
        (|it| it.fights[0].3 = 0, Untouched),
        (|it| it.day = 1, NoRest),
        (|it| it.hp_percent = 10, LastBreath),
        (|it| it.fights.extend([("wisp", true, 0, 0); 5]), Elders),
        (|it| it.schools.push(School::Wall), OneSchool),
        (|it| it.schools = School::ALL.into(), EverySchool),
        (|it| it.hero = "monk", Monk),
        (|it| it.hero = "shaman", Shaman),
        (|it| it.tier = Tier::TOP, LastRoad),
    ];
    for (change, badge) in table {
        let mut feats = Feats::plain();
        change(&mut feats);
        assert_eq!(feats.earned(), [Guardian, Victory, badge]);
    }
}

#[test]
fn a_death_earns_nothing_that_needs_a_win() {
    let death = Feats {
        hero: "monk",
        tier: Tier::TOP,
        day: 1,
        hp_percent: 0,
        fights: vec![("imugi", false, 0, 0)],
        ..Feats::plain()
    };
    assert_eq!(death.earned(), [Guardian]);
}

fn codes(mode: Mode, digits: &str) -> Vec<Code> {
    let code = |word| {
        *mode
            .codes()
            .iter()
            .find(|it| it.to_string() == word)
            .unwrap()
    };
    digits.split_whitespace().map(code).collect()
}

fn contest(mut contest: Contest, guesses: &[Code]) -> SavedGame {
    for &guess in guesses {
        contest.guess(guess).unwrap();
    }
    SavedGame::Baseball(Box::new(baseball::Game::Contest {
        contest: contest.into(),
        help: Default::default(),
        assist: false,
    }))
}

#[test]
fn how_a_secret_was_found_earns_its_badge() {
    let table: [(Mode, &str, &[Badge]); 10] = [
        (Mode::Classic, "123 456 789", &[]),
        (Mode::Classic, "123 456 789 798", &[NoWaste]),
        (Mode::Classic, "123 123 456 789 798", &[]),
        (Mode::Hard, "1234 1235 1236 1237", &[Consistent]),
        (Mode::Hard, "1234 1235 1236", &[]),
        (Mode::Hard, "1234 1234 1236 1237", &[]),
        (Mode::Hard, "1234 1234 2143", &[AllBalls]),
        (Mode::Classic, "123 123 124 567 127", &[Probe]),
        (
            Mode::VeryHard,
            "12345 12345 12345 12345 12345 12345 67890",
            &[FiveDigits],
        ),
        (
            Mode::VeryHard,
            "12345 12345 12345 12345 12345 12345 12345 67890",
            &[],
        ),
    ];
    for (mode, guesses, badges) in table {
        let list = codes(mode, guesses);
        let solo = Contest::Solo(Solo::new(mode, list[list.len() - 1]));
        assert_eq!(earned(contest(solo, &list)), badges, "{guesses}");
    }
}

#[test]
fn a_duel_earns_a_badge_only_when_it_is_won() {
    let mode = Mode::Classic;
    let table: [(Skill, &str, &[Badge]); 4] = [
        (Skill::Regular, "123 456", &[]),
        (Skill::Ace, "123 456", &[Ace]),
        (Skill::Ace, "123 789", &[]),
        (Skill::Rookie, "456 798 123 781", &[CloseCall]),
    ];
    for (skill, guesses, badges) in table {
        let secrets = codes(mode, "789 123");
        let duel = Contest::Duel(Duel::new(
            mode,
            Rival::Computer(skill),
            secrets[0],
            secrets[1],
        ));
        assert_eq!(
            earned(contest(duel, &codes(mode, guesses))),
            badges,
            "{guesses}"
        );
    }
}

#[test]
fn a_secret_that_takes_the_computer_six_guesses_earns_a_badge() {
    let mode = Mode::Classic;
    for (guesses, badges) in [
        ("123 456 457 458 459 789", &[Stumper][..]),
        ("123 456 457 458 789", &[]),
    ] {
        let secret = codes(mode, "789")[0];
        let clue = |guess: Code| Clue {
            guess,
            score: guess.score(secret),
        };
        let clues = Vec::from_iter(codes(mode, guesses).into_iter().map(clue));
        let game = baseball::Game::Reverse(Reverse::with_clues(mode, &clues));
        assert_eq!(earned(SavedGame::Baseball(game.into())), badges);
    }
}
