use anyhow::Result;
use clap::ValueEnum;

use super::Shared;
use crate::games::baseball::Mode;
use crate::plain;
use crate::tui::Launch;

#[derive(clap::Args)]
pub struct Args {
    /// The kind of secret [default: the last used, at first classic]
    #[arg(long, ignore_case = true)]
    mode: Option<ModeFlag>,
    /// Think of a secret, and score the computer's guesses (1B 1S, 2S, nothing)
    #[arg(long)]
    reverse: bool,
    /// Play line by line on standard input and output
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ModeFlag {
    /// 3 digits from 1 to 9
    Classic,
    /// 3 digits from 0 to 9, the first not 0
    Normal,
    /// 4 digits from 0 to 9, the first not 0
    Hard,
    /// 5 digits from 0 to 9, the first not 0
    VeryHard,
}

impl From<ModeFlag> for Mode {
    fn from(flag: ModeFlag) -> Self {
        match flag {
            ModeFlag::Classic => Self::Classic,
            ModeFlag::Normal => Self::Normal,
            ModeFlag::Hard => Self::Hard,
            ModeFlag::VeryHard => Self::VeryHard,
        }
    }
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<()> {
        let mode = self.mode.map(Mode::from);
        if !self.plain {
            let reverse = self.reverse;
            return shared.full_screen(Launch::Baseball { mode, reverse });
        }
        let mode = mode.unwrap_or_default();
        shared.plain(|console, lang, dice| {
            if self.reverse {
                plain::baseball::play_reverse(console, lang, mode)
            } else {
                plain::baseball::play(console, lang, mode, dice)
            }
        })
    }
}
