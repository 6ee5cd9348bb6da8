//! Games of the engine against itself, added to a file for the trainer. They tune the search too.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::opening;
use super::record::{Record, Turn};
use super::setting::Setting;
use super::spsa::Spsa;
use super::variant::Variant;
use super::weights::Weights;
use crate::games::Dice;
use crate::games::omok::engine::internals::{Cell, Forced, Limits, Network, Searcher, Tuning};
use crate::games::omok::{Point, Rule, Stone};
use crate::lab::NEVER;
use crate::lab::cores::Cores;

const LONGEST_GAME: usize = 110;
const OPENINGS_A_WRITE: u64 = 100;
const CUSTOMARY_OPENINGS: f64 = 0.2;
/// Each rule and size, and its share of the games in percent.
const VARIANTS: [(Rule, u8, u32); 9] = [
    (Rule::Renju, 19, 36),
    (Rule::Renju, 15, 26),
    (Rule::Standard, 15, 9),
    (Rule::Standard, 19, 4),
    (Rule::Freestyle, 15, 7),
    (Rule::Freestyle, 19, 4),
    (Rule::Freestyle, 20, 4),
    (Rule::Casual, 15, 4),
    (Rule::Casual, 19, 6),
];

#[derive(clap::Args)]
pub struct Args {
    /// The file of games, which is continued if it exists
    file: PathBuf,
    /// Stop when the file holds this many games
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 1000)]
    nodes: u32,
    /// A search figure to start the tuning from
    #[arg(long, value_name = "NAME=VALUE", num_args = 1..)]
    set: Vec<Setting>,
    #[command(flatten)]
    weights: Weights,
    #[command(flatten)]
    cores: Cores,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (network, nodes) = (self.weights.load()?, self.nodes.into());
        let mut file = File::options().create(true).append(true).open(&self.file)?;
        let mut stored = Record::read_all(&self.file)?.len() as u64;
        let mut tuning = Tuning::BEST;
        for setting in &self.set {
            setting.apply(&mut tuning).context(setting.name.clone())?;
        }
        let mut spsa = Spsa::new(tuning);
        while stored < self.games {
            let openings = OPENINGS_A_WRITE.min((self.games - stored).div_ceil(3));
            let rounds = self.cores.map(openings, |number| {
                let dice = &mut Dice::seed_from_u64(nodes << 32 | (stored + number));
                let (tunings, nudges) = spsa.rivals(dice);
                let pairing = Pairing::new(network, nodes, dice)?;
                Ok(Some((pairing.games(tunings, dice), nudges)))
            })?;
            // This ends any half line that a killed run left.
            let mut text = String::from("\n");
            for (games, nudges) in rounds {
                spsa.learn(&nudges, games[0].result - games[1].result);
                for game in games {
                    text += &(serde_json::to_string(&game)? + "\n");
                    stored += 1;
                }
            }
            file.write_all(text.as_bytes())?;
            println!("{stored} games:{spsa}");
        }
        Ok(())
    }
}

/// What the games from one opening have in common.
pub struct Pairing<'a> {
    network: &'a Network,
    nodes: u64,
    variant: Variant,
}

impl<'a> Pairing<'a> {
    pub fn new(network: &'a Network, nodes: u64, dice: &mut Dice) -> Result<Self> {
        let &(rule, lines, _) = VARIANTS.choose_weighted(dice, |it| it.2)?;
        Ok(Self {
            network,
            nodes,
            variant: Variant { lines, rule },
        })
    }

    /// An opening with both colours, and then a game that strays from the first.
    pub fn games(&self, [one, other]: [Tuning; 2], dice: &mut Dice) -> [Record; 3] {
        let opening = if dice.random_bool(CUSTOMARY_OPENINGS) {
            opening::customary(self.variant, dice)
        } else {
            opening::level(self.network, self.nodes / 2, self.variant, dice)
        };
        let [first, second] = [[one, other], [other, one]].map(|it| self.play(it, &opening));
        let strayed = self.play([one, other], &self.stray(&first, opening.len(), dice));
        [first, second, strayed]
    }

    /// Part of `game`, and then a move drawn from the policy, so that mistakes are learned too.
    fn stray(&self, game: &Record, opening: usize, dice: &mut Dice) -> Vec<Point> {
        let length = dice.random_range(opening..=opening.max(game.turns.len() * 3 / 4));
        let point = |turn: &Turn| turn.cell().point();
        let mut moves = Vec::from_iter(game.turns[..length].iter().map(point));
        let position = self.variant.position(&moves);
        moves.extend(Searcher::new(self.network, 0).sample_policy(&position, 30, 170, dice));
        moves
    }

    /// `tunings` are Black's and White's.
    fn play(&self, tunings: [Tuning; 2], opening: &[Point]) -> Record {
        let mut searchers = tunings.map(|tuning| {
            let mut searcher = Searcher::new(self.network, self.nodes as usize * 32);
            searcher.tuning = tuning;
            searcher
        });
        let limits = Limits {
            confirmations: 3,
            ..Limits::nodes(self.nodes)
        };
        let index = |point| Cell::at(point).index() as u16;
        let mut position = self.variant.position(opening);
        let mut turns = Vec::from_iter(opening.iter().map(|&point| Turn(index(point), None)));
        let winner = loop {
            let side = position.to_move();
            let turn = match position.forced() {
                Forced::Win(..) => break Some(side),
                Forced::Loss(_) => break Some(side.other()),
                Forced::Block(cell) => Turn(index(cell.point()), None),
                Forced::Nothing if turns.len() >= LONGEST_GAME => break None,
                Forced::Nothing => {
                    let found = searchers[side as usize]
                        .search(&position, limits, &NEVER)
                        .best;
                    let Some(&best) = found.line.first() else {
                        break None;
                    };
                    Turn(index(best), Some(found.score as i16))
                }
            };
            position.play(turn.cell());
            turns.push(turn);
        };
        Record {
            variant: self.variant,
            turns,
            result: winner.map_or(0.5, |stone| f32::from(stone == Stone::Black)),
        }
    }
}
