//! Plays a bot through many runs and counts what happened.

use std::collections::BTreeMap;

use rand::SeedableRng;

use super::Bot;
use crate::games::Dice;
use crate::games::rpg::{Charm, Choice, Ending, Options, Run, Scene};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Simulation {
    pub runs: u32,
    pub endless: u32,
    /// The key presses of each winning run, in rising order.
    presses: Vec<u32>,
    /// By a charm's id, how often it was offered and how often taken.
    offers: BTreeMap<&'static str, (u32, u32)>,
    /// The sum of the stages that the runs reached.
    stages: u64,
    /// This and the rest are sums over the winning runs.
    turns: u64,
    battles: u64,
    extra_days: u64,
}

impl Simulation {
    /// A run that takes more key presses than this is counted as endless.
    pub const MOST_PRESSES: u32 = 5_000;

    /// The same `seeds` deal every bot the same first battles.
    pub fn of(bot: Bot, options: Options, runs: u32, mut seeds: Dice) -> Self {
        let mut simulation = Self {
            runs,
            ..Self::default()
        };
        for _ in 0..runs {
            let (dice, bots_dice) = (Dice::from_rng(&mut seeds), Dice::from_rng(&mut seeds));
            let (run, presses) = simulation.play(bot, options, dice, bots_dice);
            simulation.count(&run, presses);
        }
        simulation.presses.sort_unstable();
        simulation
    }

    fn play(
        &mut self,
        bot: Bot,
        options: Options,
        mut dice: Dice,
        mut bots_dice: Dice,
    ) -> (Run, u32) {
        let (mut run, _) = Run::start(options, &mut dice);
        let mut presses = 0;
        while presses < Self::MOST_PRESSES
            && let Some(choice) = bot.choose(&run, &mut bots_dice)
        {
            if let Scene::Offer(charms) = *run.scene() {
                for charm in charms {
                    let (offered, taken) = self.offers.entry(&charm.id).or_default();
                    *offered += 1;
                    *taken += u32::from(choice == Choice::Take(charm));
                }
            }
            // A refused key is a press like any other.
            let _ = run.choose(choice, &mut dice);
            presses += 1;
        }
        (run, presses)
    }

    fn count(&mut self, run: &Run, presses: u32) {
        self.stages += u64::from(run.journey().stage);
        match run.ending() {
            None => self.endless += 1,
            Some(Ending::Defeat(_)) => {}
            Some(Ending::Victory) => {
                self.presses.push(presses);
                self.turns += u64::from(run.tally().turns);
                self.battles += u64::from(run.tally().battles);
                self.extra_days += u64::from(run.journey().day - 1);
            }
        }
    }

    /// In percent.
    pub fn win_rate(&self) -> f64 {
        100.0 * self.presses.len() as f64 / f64::from(self.runs)
    }

    /// The share of runs won, plus a little for the stages reached, which tells losers apart.
    #[cfg(feature = "lab")]
    pub fn progress(&self) -> f64 {
        (self.presses.len() as f64 + self.stages as f64 / 50.0) / f64::from(self.runs)
    }

    /// The percentage of its offers in which a charm was taken.
    pub fn taken(&self, charm: &Charm) -> Option<f64> {
        let &(offered, taken) = self.offers.get(charm.id.as_str())?;
        Some(100.0 * f64::from(taken) / f64::from(offered))
    }

    /// The key presses that this percentage of the winning runs stay within.
    pub fn presses(&self, percentile: usize) -> Option<u32> {
        let last = self.presses.len().checked_sub(1)?;
        self.presses.get(last * percentile / 100).copied()
    }

    pub fn turns_a_fight(&self) -> Option<f64> {
        (self.battles > 0).then(|| self.turns as f64 / self.battles as f64)
    }

    pub fn extra_days(&self) -> Option<f64> {
        let wins = self.presses.len();
        (wins > 0).then(|| self.extra_days as f64 / wins as f64)
    }
}
