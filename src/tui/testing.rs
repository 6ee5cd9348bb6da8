//! The whole arcade without a terminal, for tests of screens.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;
use tempfile::TempDir;

use super::canvas::width;
use super::downgrade::Depth;
use super::input::{Input, Pointer};
use super::wall_clock::WallClock;
use super::{Arrow, Event, Key, Launch, Runtime, Startup};
use crate::games::Saved;
use crate::store::Store;
use crate::text::Lang;

pub struct Arcade {
    runtime: Runtime,
    events: Receiver<Event>,
    startup: Startup,
    /// Moves only with keys, and when a test says so.
    now: Instant,
    home: TempDir,
}

fn clock_at(time: &str) -> WallClock {
    let time = chrono::NaiveDateTime::parse_from_str(time, "%F %R").unwrap();
    WallClock::Set(time, Instant::now())
}

impl Arcade {
    /// At 80×24 with seed 1, in a folder of its own, at noon on Monday 9 March 2026.
    pub fn new(launch: Launch, lang: Lang) -> Self {
        Self::with_seed(launch, lang, Some(1))
    }

    pub fn with_seed(launch: Launch, lang: Lang, seed: Option<u64>) -> Self {
        let startup = Startup {
            lang: None,
            ascii: false,
            seed,
            locale: lang,
            depth: Depth::Rgb,
            no_color: false,
            graphics: None,
            is_multiplexed: false,
            wall_clock: clock_at("2026-03-09 12:00"),
        };
        Self::start(launch, startup, TempDir::new().unwrap())
    }

    fn start(launch: Launch, startup: Startup, home: TempDir) -> Self {
        let (sender, events) = mpsc::sync_channel(super::MOST_EVENTS);
        let runtime = Runtime::new(launch, startup, Store::at(home.path().into()), sender);
        let mut arcade = Self {
            runtime,
            events,
            startup,
            now: Instant::now(),
            home,
        };
        arcade.resize(80, 24);
        arcade
    }

    /// Quits, and starts again in the same folder with no seed.
    pub fn restart(self, launch: Launch) -> Self {
        drop(self.runtime);
        Self::start(
            launch,
            Startup {
                seed: None,
                ..self.startup
            },
            self.home,
        )
    }

    /// The same, when the local time is this: `2026-03-09 23:59`.
    pub fn restart_at(mut self, time: &str, launch: Launch) -> Self {
        self.startup.wall_clock = clock_at(time);
        self.restart(launch)
    }

    /// What has been sent to the clipboard since the last call.
    pub fn copied(&mut self) -> Option<String> {
        self.runtime.take_copied()
    }

    /// A second view of what has been stored.
    pub fn store(&self) -> Store {
        Store::at(self.home.path().into())
    }

    /// The one game in progress as it is on disk, though this arcade has it open.
    pub fn saved(&self) -> Saved {
        let mut files = self.home.path().join("playing").read_dir().unwrap();
        let json = std::fs::read_to_string(files.next().unwrap().unwrap().path());
        Saved::from_json(&json.unwrap()).unwrap()
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.runtime.handle(event, self.now);
        self.draw_in_both_languages();
        self
    }

    /// Drawing fails the test if it cuts a text off.
    fn draw_in_both_languages(&mut self) {
        let own = self.runtime.app.settings.language;
        for lang in [Lang::Ko, Lang::En] {
            self.runtime.app.settings.language = Some(lang);
            self.runtime.frame(self.now);
        }
        self.runtime.app.settings.language = own;
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Size::new(width, height), None))
    }

    /// Keys by name with spaces between. Any other word is typed: `"123 Enter Left"`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.tap(keys, Duration::from_millis(300))
    }

    /// The same, with this pause before each key.
    pub fn tap(&mut self, keys: &str, pause: Duration) -> &mut Self {
        for word in keys.split_whitespace() {
            let keys = match word {
                "Up" => vec![Key::Arrow(Arrow::Up)],
                "Down" => vec![Key::Arrow(Arrow::Down)],
                "Left" => vec![Key::Arrow(Arrow::Left)],
                "Right" => vec![Key::Arrow(Arrow::Right)],
                "Enter" => vec![Key::Enter],
                "Esc" => vec![Key::Esc],
                "Bksp" => vec![Key::Backspace],
                "Tab" => vec![Key::Tab],
                "Home" => vec![Key::Home],
                "End" => vec![Key::End],
                "PgUp" => vec![Key::PageUp],
                "PgDn" => vec![Key::PageDown],
                "Space" => vec![Key::Char(' ')],
                typed => typed.chars().map(Key::Char).collect(),
            };
            for key in keys {
                self.now += pause;
                self.send(Event::Input(Input::Key(key)));
            }
        }
        self
    }

    /// Lets time pass with no key, waking the arcade whenever it asks.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while self.now < end {
            self.now = self
                .runtime
                .next_wake(self.now)
                .map_or(end, |wake| wake.min(end));
            self.send(Event::Wake);
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Input(Input::Paste(text.to_owned())))
    }

    pub fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.send(Event::Input(Input::Pointer(Pointer::Click(Position::new(
            x, y,
        )))))
    }

    /// Clicks where `text` first shows.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let spot = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((&line[..line.find(text)?], y)));
        let (before, y) = spot.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"));
        self.click(width(before), y)
    }

    /// Lets every job finish (so not on the network) and every animation play out.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            self.runtime
                .workers
                .drain(..)
                .for_each(|worker| worker.join().unwrap());
            self.now += Duration::from_secs(60);
            self.send(Event::Wake);
            if self.runtime.workers.is_empty() {
                return self;
            }
        }
    }

    /// Takes the jobs' news until `text` shows: for jobs that never finish.
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !self.screen().contains(text) {
            assert!(
                Instant::now() < deadline,
                "no {text:?} on\n{}",
                self.screen()
            );
            let event = self.events.recv_timeout(deadline - Instant::now());
            self.send(event.unwrap_or_else(|_| panic!("no {text:?} on\n{}", self.screen())));
        }
        self
    }

    pub fn is_running(&self) -> bool {
        self.runtime.is_running()
    }

    /// Whether the arcade would sleep until the next key, or midnight.
    pub fn is_idle(&self) -> bool {
        let midnight = self.startup.wall_clock.midnight(self.now);
        self.runtime
            .next_wake(self.now)
            .is_none_or(|wake| Some(wake) == midnight)
    }

    /// The screen as a terminal would show it, without its colours.
    pub fn screen(&self) -> String {
        let frame = self.runtime.frame(self.now).text;
        let line = |y| {
            let (mut text, mut x) = (String::new(), 0);
            while x < frame.area.width {
                text.push_str(frame[(x, y)].symbol());
                x += width(frame[(x, y)].symbol()).max(1);
            }
            text.trim_end().to_owned()
        };
        (0..frame.area.height)
            .map(line)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The screen, and under it a map of its styles with a key, so that a snapshot holds both.
    pub fn picture(&self) -> String {
        let frame = self.runtime.frame(self.now).text;
        let symbols = || ('a'..='z').chain('A'..='Z').chain('À'..='ɏ');
        let mut styles = Vec::new();
        let mut map = String::new();
        for row in frame.content.chunks(frame.area.width.into()) {
            let mut symbol_of = |cell: &Cell| {
                // A blank shows only its ground.
                let is_blank = cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED);
                let style = match is_blank {
                    true => format!("on {}", cell.bg),
                    false => format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier),
                };
                if !styles.contains(&style) {
                    styles.push(style.clone());
                }
                let index = styles.iter().position(|known| *known == style);
                symbols().nth(index.unwrap()).unwrap()
            };
            map.extend(row.iter().map(&mut symbol_of));
            map.push('\n');
        }
        let key = symbols().zip(styles);
        let key = key.map(|(symbol, style)| format!("{symbol}: {}", style.replace(" NONE", "")));
        format!(
            "{}\n\n{map}\n{}",
            self.screen(),
            Vec::from_iter(key).join("\n")
        )
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text),
            "no {text:?} on\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} on\n{}",
            self.screen()
        );
        self
    }
}
