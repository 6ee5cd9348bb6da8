//! `oraksil rpg` and `oraksil simulate`.

use std::io::{self, Write};

use anyhow::Result;
use clap::ValueEnum;

use super::Shared;
use crate::games::rpg::Tier;
use crate::games::rpg::bots::{self, Bot, Plan, Simulation};
use crate::plain;
use crate::text::rpg::simulation;
use crate::tui::Launch;

#[derive(clap::Args)]
pub struct Args {
    /// Play line by line on standard input and output
    #[arg(long)]
    plain: bool,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<()> {
        if self.plain {
            shared.plain(plain::rpg::play)
        } else {
            shared.full_screen(Launch::Rpg)
        }
    }
}

#[derive(clap::Args)]
pub struct SimulateArgs {
    /// Runs for each row of the table
    #[arg(long, value_name = "N", default_value_t = 2000,
          value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// Measure only this bot, on the first tier
    #[arg(long, ignore_case = true)]
    bot: Option<BotFlag>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotFlag {
    Random,
    #[value(name = "always-1")]
    AlwaysOne,
    Planner,
}

impl SimulateArgs {
    pub fn run(self, shared: &Shared) -> Result<()> {
        let only = |bot| vec![vec![(bot, Tier::FIRST)]];
        let groups = match self.bot {
            None => bots::trials(),
            Some(BotFlag::Random) => only(Bot::RandomKeys),
            Some(BotFlag::AlwaysOne) => only(Bot::AlwaysOne),
            Some(BotFlag::Planner) => only(Bot::Planner(Plan::default())),
        };
        let (lang, dice, mut out) = (shared.lang(), shared.dice(), io::stdout().lock());
        writeln!(out, "{}", simulation::heading(lang))?;
        for group in groups {
            for (bot, tier) in group {
                let result = Simulation::of(bot, tier, self.runs, dice.clone());
                writeln!(out, "{}", simulation::row(bot, tier, &result, lang))?;
            }
            writeln!(out)?;
        }
        Ok(writeln!(out, "{}", simulation::legend(self.runs, lang))?)
    }
}
