//! The network that a command plays with.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::games::omok::engine::internals::{FILE_BYTES, Network};

#[derive(clap::Args)]
pub struct Weights {
    /// Weights to play with, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

impl Weights {
    /// Kept for the rest of the run.
    pub fn load(&self) -> Result<&'static Network> {
        match &self.network {
            Some(path) => Ok(Box::leak(Box::new(read(path)?))),
            None => Ok(Network::built_in()),
        }
    }
}

pub fn read(path: &Path) -> Result<Network> {
    let name = path.display();
    let bytes = fs::read(path).with_context(|| name.to_string())?;
    let wrong = || {
        format!(
            "{name} has {} bytes, and a network has {FILE_BYTES}",
            bytes.len()
        )
    };
    Ok(Network::from_bytes(bytes.as_array().with_context(wrong)?))
}
