//! An RPG run as a snapshot. It holds the monster's rolled figures and the move
//! that was shown, so it means the same after the monsters are retuned.

use serde::{Deserialize, Serialize};

use super::as_number;
use crate::games::Dice;
use crate::games::rpg::{
    Battle, Chance, Ending, Foe, Hero, Journey, Monster, Move, Options, Run, Scene, Span, Species,
    Tally, Tier,
};

as_number!(tier_number, Tier, number);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Options", default = "Options::default")]
pub struct OptionsFields {
    #[serde(with = "tier_number")]
    tier: Tier,
}

#[derive(Serialize, Deserialize)]
pub struct RpgFile {
    tier: u32,
    stage: u32,
    day: u32,
    guardian_beaten: bool,
    flights: u32,
    last_met: Option<String>,
    hero: HeroFile,
    scene: SceneFile,
    tally: TallyFile,
    dice: DiceFile,
}

/// The generator's four words.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum DiceFile {
    /// In hexadecimal, since many readers of JSON round a number this large.
    Words([String; 4]),
    Version1 {
        s: [u64; 4],
    },
}

#[derive(Serialize, Deserialize)]
struct HeroFile {
    level: u32,
    experience: u32,
    threshold: u32,
    hp: u32,
    max_hp: u32,
    attack: [u32; 2],
    armour: u32,
    double: u32,
    defence: u32,
    flee: u32,
    build: [u32; 6],
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SceneFile {
    Battle(BattleFile),
    LevelUp,
    Road,
    Victory,
    Defeat(FoeFile),
}

#[derive(Serialize, Deserialize)]
struct FoeFile {
    id: String,
    elite: bool,
}

#[derive(Serialize, Deserialize)]
struct BattleFile {
    foe: FoeFile,
    hp: u32,
    max_hp: u32,
    attack: [u32; 2],
    armour: u32,
    experience: u32,
    #[serde(with = "MoveName")]
    intent: Move,
    phase: usize,
    step: usize,
    fury: u32,
    strain: u32,
    pursuit: u32,
    poison: u32,
    rust: u32,
}

/// Pins the stored names: a change to `Move` fails to compile until it is settled here.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Move", rename_all = "kebab-case")]
enum MoveName {
    Strike,
    Flurry,
    WindUp,
    Heavy,
    Doom,
    Drain,
    Venom,
    Rust,
    Counter,
    Guard,
    Mend,
    Swell,
    Hex,
    Bolt,
    Idle,
    Staggered,
}

#[derive(Serialize, Deserialize)]
struct TallyFile {
    turns: u32,
    battles: u32,
    kills: u32,
    escapes: u32,
    staggers: u32,
    damage_dealt: u32,
    damage_taken: u32,
}

impl RpgFile {
    /// Version 1 differs only in its dice.
    pub const VERSION: u64 = 2;

    pub fn new(run: &Run, dice: &Dice) -> Self {
        let journey = run.journey();
        Self {
            tier: journey.tier.number(),
            stage: journey.stage,
            day: journey.day,
            guardian_beaten: journey.guardian_beaten,
            flights: journey.flights,
            last_met: journey.last_met.map(|kind| kind.id.clone()),
            hero: HeroFile::new(run.hero()),
            scene: SceneFile::new(run.scene()),
            tally: TallyFile::new(run.tally()),
            dice: DiceFile::Words(dice.state().map(|word| format!("{word:016x}"))),
        }
    }

    /// None if the file is not of a run that can be played or shown.
    pub fn restore(&self) -> Option<(Run, Dice)> {
        let journey = Journey {
            tier: Tier::new(self.tier)?,
            stage: self.stage,
            day: self.day,
            guardian_beaten: self.guardian_beaten,
            flights: self.flights,
            last_met: self.last_met.as_deref().and_then(Species::named),
        };
        let (hero, scene) = (self.hero.restore()?, self.scene.restore()?);
        let run = Run::restore(hero, journey, scene, self.tally.restore())?;
        Some((run, self.dice.restore()?))
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.scene, SceneFile::Victory | SceneFile::Defeat(_))
    }
}

impl DiceFile {
    fn restore(&self) -> Option<Dice> {
        Dice::from_state(match self {
            Self::Words(words) => {
                let [a, b, c, d] = words
                    .each_ref()
                    .map(|word| u64::from_str_radix(word, 16).ok());
                [a?, b?, c?, d?]
            }
            Self::Version1 { s } => *s,
        })
    }
}

impl HeroFile {
    fn new(hero: &Hero) -> Self {
        Self {
            level: hero.level,
            experience: hero.experience,
            threshold: hero.threshold,
            hp: hero.hp,
            max_hp: hero.max_hp,
            attack: [hero.attack.min, hero.attack.max],
            armour: hero.armour,
            double: hero.double.points(),
            defence: hero.defence.points(),
            flee: hero.flee.points(),
            build: hero.build,
        }
    }

    fn restore(&self) -> Option<Hero> {
        let chance = |points| Some(Chance::new(points)).filter(|chance| chance.points() == points);
        Some(Hero {
            level: self.level,
            experience: self.experience,
            threshold: self.threshold,
            hp: self.hp,
            max_hp: self.max_hp,
            attack: Span::new(self.attack[0], self.attack[1]),
            armour: self.armour,
            double: chance(self.double)?,
            defence: chance(self.defence)?,
            flee: chance(self.flee)?,
            build: self.build,
        })
    }
}

impl SceneFile {
    fn new(scene: &Scene) -> Self {
        match *scene {
            Scene::Battle(battle) => Self::Battle(BattleFile::new(&battle)),
            Scene::LevelUp => Self::LevelUp,
            Scene::Road => Self::Road,
            Scene::Over(Ending::Victory) => Self::Victory,
            Scene::Over(Ending::Defeat(foe)) => Self::Defeat(FoeFile::new(foe)),
        }
    }

    fn restore(&self) -> Option<Scene> {
        Some(match self {
            Self::Battle(battle) => Scene::Battle(battle.restore()?),
            Self::LevelUp => Scene::LevelUp,
            Self::Road => Scene::Road,
            Self::Victory => Scene::Over(Ending::Victory),
            Self::Defeat(foe) => Scene::Over(Ending::Defeat(foe.restore()?)),
        })
    }
}

impl FoeFile {
    fn new(foe: Foe) -> Self {
        Self {
            id: foe.kind.id.clone(),
            elite: foe.elite,
        }
    }

    fn restore(&self) -> Option<Foe> {
        Some(Foe {
            kind: Species::named(&self.id)?,
            elite: self.elite,
        })
    }
}

impl BattleFile {
    fn new(battle: &Battle) -> Self {
        let monster = &battle.monster;
        Self {
            foe: FoeFile::new(monster.foe),
            hp: monster.hp,
            max_hp: monster.max_hp,
            attack: [monster.attack.min, monster.attack.max],
            armour: monster.armour,
            experience: monster.experience,
            intent: battle.intent,
            phase: battle.phase,
            step: battle.step,
            fury: battle.fury,
            strain: battle.strain,
            pursuit: battle.pursuit,
            poison: battle.poison,
            rust: battle.rust,
        }
    }

    fn restore(&self) -> Option<Battle> {
        Some(Battle {
            monster: Monster {
                foe: self.foe.restore()?,
                hp: self.hp,
                max_hp: self.max_hp,
                attack: Span::new(self.attack[0], self.attack[1]),
                armour: self.armour,
                experience: self.experience,
            },
            intent: self.intent,
            phase: self.phase,
            step: self.step,
            fury: self.fury,
            strain: self.strain,
            pursuit: self.pursuit,
            poison: self.poison,
            rust: self.rust,
        })
    }
}

impl TallyFile {
    fn new(tally: &Tally) -> Self {
        Self {
            turns: tally.turns,
            battles: tally.battles,
            kills: tally.kills,
            escapes: tally.escapes,
            staggers: tally.staggers,
            damage_dealt: tally.damage_dealt,
            damage_taken: tally.damage_taken,
        }
    }

    fn restore(&self) -> Tally {
        Tally {
            turns: self.turns,
            battles: self.battles,
            kills: self.kills,
            escapes: self.escapes,
            staggers: self.staggers,
            damage_dealt: self.damage_dealt,
            damage_taken: self.damage_taken,
        }
    }
}
