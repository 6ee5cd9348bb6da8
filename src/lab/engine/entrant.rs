//! One side of a match: this engine with some changes, or another program.

use std::num::{NonZeroU8, NonZeroU64};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::program::Program;
use super::spsa;
use crate::games::omok::engine::Setup;
use crate::games::omok::engine::internals::{Limits, Network, Position, Searcher, Tuning};
use crate::games::omok::{Game, Point};

const DEFAULT_NODES: u64 = 10_000;
/// The time allowed for a move that is limited by nodes.
const UNTIMED_MS: u64 = 600_000;
const MOST_TABLE_BYTES: u64 = 32 << 20;

/// What a move may take.
#[derive(Clone, Copy, clap::Args)]
pub struct Allowance {
    /// Nodes a move [default: 10000, unless moves are timed]
    #[arg(long)]
    nodes: Option<NonZeroU64>,
    /// Milliseconds a move
    #[arg(long)]
    ms: Option<u32>,
}

pub struct Entrant {
    program: Option<String>,
    network: &'static Network,
    tuning: Tuning,
    allowance: Allowance,
    threads: NonZeroU8,
}

/// Gives one side's moves for the length of a game.
pub type Mover<'a> = Box<dyn FnMut(&Game) -> Result<Point> + 'a>;

impl Entrant {
    /// Reads `NAME=VALUE` settings, of which the later prevail.
    pub fn new(
        network: &'static Network,
        allowance: Allowance,
        settings: &[String],
    ) -> Result<Self> {
        let mut entrant = Self {
            program: None,
            network,
            tuning: Tuning::BEST,
            allowance,
            threads: NonZeroU8::MIN,
        };
        for setting in settings {
            entrant.set(setting).with_context(|| setting.clone())?;
        }
        Ok(entrant)
    }

    fn set(&mut self, setting: &str) -> Result<()> {
        let (name, value) = setting.split_once('=').context("expected NAME=VALUE")?;
        match name {
            "program" => self.program = Some(value.to_owned()),
            "nodes" => self.allowance.nodes = Some(value.parse()?),
            "ms" => self.allowance.ms = Some(value.parse()?),
            "threads" => self.threads = value.parse()?,
            _ => spsa::set(&mut self.tuning, name, value)?,
        }
        Ok(())
    }

    pub fn enter(&self, game: &Game) -> Result<Mover<'_>> {
        let Allowance { nodes, ms } = self.allowance;
        let nodes = nodes
            .map(u64::from)
            .or(ms.is_none().then_some(DEFAULT_NODES));
        let (ms, threads) = (ms.map_or(UNTIMED_MS, u64::from), self.threads.get());
        let time = Duration::from_millis(ms);
        if let Some(command) = &self.program {
            let info = [
                ("timeout_turn", ms),
                ("timeout_match", 0),
                ("max_node", nodes.unwrap_or(0)),
                ("thread_num", threads.into()),
            ];
            let mut program = Program::start(command, game, &info)?;
            return Ok(Box::new(move |game| program.choose(game, time)));
        }
        let nodes = nodes.unwrap_or(u64::MAX);
        let bytes = nodes.saturating_mul(64).min(MOST_TABLE_BYTES);
        let mut searcher = Searcher::new(self.network, bytes as usize);
        searcher.tuning = self.tuning;
        Ok(Box::new(move |game| {
            let limits = Limits {
                deadline: Some(Instant::now() + time),
                threads: threads.into(),
                ..Limits::nodes(nodes / u64::from(threads))
            };
            let position = Position::new(&Setup::from(game));
            let report = searcher.search(&position, limits, &AtomicBool::new(false));
            let best = report.best.line.first().copied();
            best.or_else(|| game.legal_points().next())
                .context("has no move")
        }))
    }
}
