//! One side of a match: this engine with some changes, or another program.

use std::num::{NonZeroU8, NonZeroU64};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::program::Program;
use super::setting::Setting;
use crate::games::omok::engine::Setup;
use crate::games::omok::engine::internals::{Limits, Network, Position, Searcher, Tuning};
use crate::games::omok::{Game, Point};
use crate::lab::NEVER;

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
    /// Of two settings with one name, the later prevails.
    pub fn new(
        network: &'static Network,
        allowance: Allowance,
        settings: &[Setting],
    ) -> Result<Self> {
        let mut entrant = Self {
            program: None,
            network,
            tuning: Tuning::BEST,
            allowance,
            threads: NonZeroU8::MIN,
        };
        for setting in settings {
            entrant.set(setting).context(setting.name.clone())?;
        }
        Ok(entrant)
    }

    fn set(&mut self, setting: &Setting) -> Result<()> {
        let value = &setting.value;
        match setting.name.as_str() {
            "program" => self.program = Some(value.to_owned()),
            "nodes" => self.allowance.nodes = Some(value.parse()?),
            "ms" => self.allowance.ms = Some(value.parse()?),
            "threads" => self.threads = value.parse()?,
            _ => setting.apply(&mut self.tuning)?,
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
            let report = searcher.search(&position, limits, &NEVER);
            let best = report.best.line.first().copied();
            best.or_else(|| game.legal_points().next())
                .context("has no move")
        }))
    }
}
