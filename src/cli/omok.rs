//! `oraksil omok`.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use super::Shared;
use crate::games::omok::engine::Level;
use crate::games::omok::{Flags, Options, Rule, Size, Stone};
use crate::store::exchange;

use crate::tui::Launch;

use crate::plain;
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    /// A record to review: SGF, Gomocup .psq or a move list
    file: Option<PathBuf>,
    /// Whom to play [default: the last used; at first, the computer]
    #[arg(long, ignore_case = true)]
    opponent: Option<OpponentFlag>,
    /// The computer's strength [at first: 3]
    #[arg(long, value_name = "1..8", value_parser = super::engine::level)]
    level: Option<Level>,
    /// Your colour against the computer [at first: black]
    #[arg(long, ignore_case = true)]
    side: Option<SideFlag>,
    /// The board's lines each way [at first: 19]
    #[arg(long)]
    size: Option<SizeFlag>,
    /// The rule [at first: renju]
    #[arg(long, ignore_case = true)]
    rule: Option<RuleFlag>,
    /// Play line by line on standard input and output
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum OpponentFlag {
    Computer,
    Human,
}

#[derive(Clone, Copy, ValueEnum)]
enum SideFlag {
    Black,
    White,
}

#[derive(Clone, Copy, ValueEnum)]
enum SizeFlag {
    #[value(name = "19")]
    Full,
    #[value(name = "15")]
    Small,
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleFlag {
    Renju,
    Standard,
    Freestyle,
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<()> {
        if let Some(path) = &self.file {
            return self.review(path, shared);
        }
        let flags = self.flags();
        if !self.plain {
            return shared.full_screen(Launch::Omok(flags));
        }
        // A script gets the same game whatever was last played on the full screen.
        let state = flags.over(Options::default()).start();
        shared.plain(|console, lang, dice| Ok(plain::omok::play(console, lang, dice, state)?))
    }

    fn review(&self, path: &Path, shared: &Shared) -> Result<()> {
        let record = exchange::import(path).map_err(|why| {
            anyhow!(
                "{}: {}",
                path.display(),
                text::omok::record::open_error(shared.lang(), &why)
            )
        })?;
        if self.plain {
            shared.plain(|console, lang, _| Ok(plain::review::print(console, lang, &record)?))
        } else {
            shared.full_screen(Launch::Review(record.into()))
        }
    }

    fn flags(&self) -> Flags {
        Flags {
            computer: self.opponent.map(|flag| flag == OpponentFlag::Computer),
            level: self.level,
            side: self.side.map(|flag| match flag {
                SideFlag::Black => Stone::Black,
                SideFlag::White => Stone::White,
            }),
            size: self.size.map(|flag| match flag {
                SizeFlag::Full => Size::FULL,
                SizeFlag::Small => Size::SMALL,
            }),
            rule: self.rule.map(|flag| match flag {
                RuleFlag::Renju => Rule::Renju,
                RuleFlag::Standard => Rule::Standard,
                RuleFlag::Freestyle => Rule::Freestyle,
            }),
        }
    }
}
