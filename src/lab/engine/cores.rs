//! Runs the same work on several cores.

use std::thread;

use anyhow::{Result, anyhow};

#[derive(Clone, Copy, clap::Args)]
pub struct Cores {
    /// Games played at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Cores {
    pub fn run(self, work: impl Fn() -> Result<()> + Sync) -> Result<()> {
        let all = || thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let jobs = 0..self.jobs.map_or_else(all, usize::from);
            let jobs: Vec<_> = jobs.map(|_| scope.spawn(&work)).collect();
            jobs.into_iter()
                .try_for_each(|job| job.join().map_err(|_| anyhow!("a job panicked"))?)
        })
    }
}
