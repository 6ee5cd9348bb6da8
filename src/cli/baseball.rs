use anyhow::Result;
use clap::ValueEnum;
use clap::error::ErrorKind;

use super::Shared;
use crate::games::baseball::{Challenge, Mode};
use crate::plain;
use crate::text::Lang;
use crate::text::baseball::challenge as text;
use crate::tui::Launch;

#[derive(clap::Args)]
pub struct Args {
    /// The kind of secret [default: the last used, at first classic]
    #[arg(long, ignore_case = true)]
    mode: Option<ModeFlag>,
    /// Think of a secret, and score the computer's guesses (1B 1S, 2S, nothing)
    #[arg(long)]
    reverse: bool,
    /// Play the secret in a friend's nine-digit code, against their count
    #[arg(long, value_name = "CODE", num_args = 1.., conflicts_with = "reverse")]
    challenge: Option<Vec<String>>,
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
        if let Some(words) = &self.challenge {
            let challenge = read_challenge(&words.join(" "), mode, shared.lang())
                .unwrap_or_else(|why| clap::Error::raw(ErrorKind::InvalidValue, why + "\n").exit());
            if !self.plain {
                return shared.full_screen(Launch::Challenge(challenge));
            }
            return shared.plain(|console, lang, dice| {
                plain::baseball::play_challenge(console, lang, challenge, dice)
            });
        }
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

fn read_challenge(code: &str, mode: Option<Mode>, lang: Lang) -> Result<Challenge, String> {
    let challenge = Challenge::parse(code).map_err(|reason| text::bad_challenge(lang, reason))?;
    match mode {
        Some(mode) if mode != challenge.mode => Err(text::other_mode(lang, challenge.mode)),
        _ => Ok(challenge),
    }
}
