//! The flags that the menu and every game take.

use std::io::{self, BufReader};

use anyhow::Result;
use clap::ValueEnum;
use rand::SeedableRng;

use crate::games::{Dice, Graphics};
use crate::plain::Console;
use crate::text::Lang;
use crate::tui::{self, Launch, Startup};

#[derive(clap::Args)]
pub struct Shared {
    /// Language [default: Korean under a Korean locale, else English]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<LangFlag>,
    /// Draw with ASCII only, for terminals that show lines and stones too wide
    #[arg(long, global = true)]
    ascii: bool,
    /// Draw the omok board in pixels: if the terminal says it can, as sixel without asking, or never
    #[arg(long, global = true, ignore_case = true, value_name = "WHEN")]
    graphics: Option<GraphicsFlag>,
    /// Start a new, unranked game that the same number always repeats
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LangFlag {
    Ko,
    En,
}

#[derive(Clone, Copy, ValueEnum)]
enum GraphicsFlag {
    Auto,
    On,
    Off,
}

impl Shared {
    fn chosen_lang(&self) -> Option<Lang> {
        self.lang.map(|flag| match flag {
            LangFlag::Ko => Lang::Ko,
            LangFlag::En => Lang::En,
        })
    }

    pub fn lang(&self) -> Lang {
        self.chosen_lang().unwrap_or_else(locale)
    }

    pub fn is_ascii(&self) -> bool {
        self.ascii
    }

    /// Opens the arcade.
    pub fn full_screen(&self, launch: Launch) -> Result<()> {
        let mut startup = Startup::new(self.chosen_lang(), locale(), self.ascii, self.seed);
        startup.graphics = self.graphics.map(|flag| match flag {
            GraphicsFlag::Auto => Graphics::Auto,
            GraphicsFlag::On => Graphics::On,
            GraphicsFlag::Off => Graphics::Off,
        });
        tui::run(launch, startup)
    }

    pub fn dice(&self) -> Dice {
        Dice::seed_from_u64(self.seed.unwrap_or_else(rand::random))
    }

    /// Plays a line-by-line game on standard input and output.
    pub fn plain(&self, play: impl FnOnce(&mut Console, Lang, Dice) -> Result<()>) -> Result<()> {
        let (input, mut output) = (BufReader::new(io::stdin()), io::stdout().lock());
        play(
            &mut Console::new(input, &mut output),
            self.lang(),
            self.dice(),
        )
    }
}

fn locale() -> Lang {
    Lang::of_locale(sys_locale::get_locale().as_deref())
}
