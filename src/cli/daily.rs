use anyhow::Result;
use chrono::Local;
use clap::ValueEnum;

use super::Shared;
use crate::games::GameKind;
use crate::games::daily::{Day, GAMES};
use crate::plain;
use crate::text::narrow;
use crate::tui::Launch;

#[derive(clap::Args)]
#[command(
    after_help = "A day's challenge is the same for everyone, so --seed changes nothing here."
)]
pub struct Args {
    /// Open this game at once [default: the day's page; with --plain, all three in turn]
    #[arg(ignore_case = true)]
    game: Option<GameFlag>,
    /// A past day, as practice [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = |it: &str| day(it, today()))]
    date: Option<Day>,
    /// Practise line by line on standard input and output
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameFlag {
    /// A puzzle
    Omok,
    /// A secret of four digits
    Baseball,
    /// A run
    Rpg,
}

impl From<GameFlag> for GameKind {
    fn from(flag: GameFlag) -> Self {
        match flag {
            GameFlag::Omok => Self::Omok,
            GameFlag::Baseball => Self::Baseball,
            GameFlag::Rpg => Self::Rpg,
        }
    }
}

fn today() -> Day {
    Local::now().date_naive().into()
}

fn day(typed: &str, today: Day) -> Result<Day, String> {
    match Day::read(&narrow(typed)) {
        Some(day) if day <= today => Ok(day),
        Some(_) => Err(format!("that day is in the future; today is {today}")),
        None => Err(format!(
            "no such date; give the year, month and day, as in {today}"
        )),
    }
}

impl Args {
    pub fn run(self, shared: &Shared) -> Result<()> {
        let game = self.game.map(GameKind::from);
        if !self.plain {
            return shared.full_screen(Launch::Daily(self.date, game));
        }
        let (day, ascii) = (self.date.unwrap_or_else(today), shared.is_ascii());
        let games = game.as_ref().map_or(&GAMES[..], std::slice::from_ref);
        shared.plain(|console, lang, _| plain::daily::play(console, lang, ascii, day, games))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_people_type_it_and_a_bad_one_says_why() {
        let today = Day::of("2026-03-09");
        for typed in [
            "2026-03-09",
            " 2026/3/9\r",
            "2026. 3. 9.",
            "20260309",
            "２０２６－０３－０９",
            "2026년 3월 9일",
        ] {
            assert_eq!(day(typed, today), Ok(today), "{typed}");
        }
        for typed in [
            "",
            "today",
            "26-03-09",
            "09-03-2026",
            "2026-02-29",
            "2026-03",
            "2026-3-99999999999",
        ] {
            assert!(
                day(typed, today).unwrap_err().contains("no such date"),
                "{typed}"
            );
        }
        assert!(day("2026-03-10", today).unwrap_err().contains("future"));
    }
}
