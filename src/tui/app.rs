//! The arcade's state: which screen shows, what lies over it, and where input goes.

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::context::{Effect, Seeds};
use super::downgrade;
use super::help::Help;
use super::input::Input;
use super::inquiry::{Abilities, Answer};
use super::page::{AnyPage, Showing};
use super::screens::Screen;
use super::screens::menu::{Home, MenuScreen};
use super::terminal::Frame;
use super::{Canvas, Context, Key, Startup, chrome};
use crate::games::badges::Badges;
use crate::games::{Progress, Setting, Settings};
use crate::net::News;
use crate::text::shell::Notice;

/// A warning outlasts this much typing, so that a fast player still sees it.
const NOTICE_TIME: Duration = Duration::from_secs(6);
/// Far beyond any real terminal; a frame's memory grows with its area.
const LARGEST: Size = Size::new(1024, 512);

pub struct App {
    screen: Screen,
    beneath: Vec<Screen>,
    help: Option<Help>,
    notices: Vec<(Notice, Instant)>,
    area: Rect,
    startup: Startup,
    seeds: Seeds,
    home: PathBuf,
    pub abilities: Abilities,
    pub settings: Settings,
    pub progress: Progress,
    pub badges: Badges,
    pub effects: Vec<Effect>,
}

impl App {
    pub fn new(
        startup: Startup,
        mut settings: Settings,
        progress: Progress,
        home: PathBuf,
    ) -> Self {
        settings.ascii |= startup.ascii;
        settings.graphics = startup.graphics.unwrap_or(settings.graphics);
        if let Some(lang) = startup.lang {
            settings.apply(Setting::Language(lang));
        }
        Self {
            screen: MenuScreen::from(Home::default()).into(),
            beneath: Vec::new(),
            help: None,
            notices: Vec::new(),
            area: Rect::ZERO,
            startup,
            seeds: Seeds::new(startup.seed),
            home,
            abilities: Abilities::default(),
            settings,
            progress,
            badges: Badges::default(),
            effects: Vec::new(),
        }
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn wants_mouse(&self) -> bool {
        self.settings.mouse && self.screen.page().wants_mouse()
    }

    pub fn is_seeded(&self) -> bool {
        self.seeds.are_chosen()
    }

    pub fn open(&mut self, screen: Screen) {
        self.beneath.clear();
        self.screen = screen;
    }

    pub fn push(&mut self, screen: Screen) {
        self.beneath.push(mem::replace(&mut self.screen, screen));
    }

    pub fn replace(&mut self, screen: Screen) {
        self.screen = screen;
    }

    /// Whether there was a screen to go back to.
    pub fn pop(&mut self, now: Instant) -> bool {
        let Some(screen) = self.beneath.pop() else {
            return false;
        };
        self.screen = screen;
        self.with_page(now, |page, ctx| page.uncover(ctx));
        true
    }

    pub fn notify(&mut self, notice: Notice, now: Instant) {
        self.notices.push((notice, now));
    }

    pub fn resize(&mut self, size: Size) {
        self.area = Rect::new(
            0,
            0,
            size.width.min(LARGEST.width),
            size.height.min(LARGEST.height),
        );
    }

    pub fn learn(&mut self, answer: Answer, now: Instant) {
        self.abilities.learn(answer);
        if let Answer::Ground { is_light } = answer {
            self.context(now).remember(Setting::LightTerminal(is_light));
        }
    }

    pub fn context(&mut self, now: Instant) -> Context<'_> {
        self.split(now).2
    }

    /// The screens beneath, the one showing, and a context for any of them.
    fn split(&mut self, now: Instant) -> (&mut [Screen], &mut Screen, Context<'_>) {
        let ctx = Context {
            look: self.startup.look(&self.settings, self.abilities, now),
            progress: &self.progress,
            badges: &self.badges,
            home: &self.home,
            wall_clock: self.startup.wall_clock,
            seeds: &mut self.seeds,
            effects: &mut self.effects,
        };
        (&mut self.beneath, &mut self.screen, ctx)
    }

    pub fn wake(&mut self, now: Instant) {
        let (beneath, top, mut ctx) = self.split(now);
        for screen in beneath.iter_mut().chain([top]) {
            screen.page_mut().wake(&mut ctx);
        }
    }

    pub fn is_online(&self) -> bool {
        let lowest = self.beneath.first().unwrap_or(&self.screen);
        lowest.page().is_online()
    }

    pub fn hear(&mut self, news: News, now: Instant) {
        let (beneath, top, mut ctx) = self.split(now);
        let lowest = beneath.first_mut().unwrap_or(top);
        lowest.page_mut().hear(news, &mut ctx);
    }

    /// At midnight at the latest, for the pages that show the date.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        let wakes = [
            self.screen.page().next_wake(now),
            self.startup.wall_clock.midnight(now),
        ];
        wakes
            .into_iter()
            .flatten()
            .min()
            .filter(|_| self.is_page_in_view())
    }

    fn is_page_in_view(&self) -> bool {
        self.help.is_none() && chrome::fits(self.area)
    }

    pub fn elapse(&mut self, time: Duration, now: Instant) {
        if self.is_page_in_view() {
            self.with_page(now, |page, ctx| page.elapse(time, ctx));
        }
    }

    fn with_page(&mut self, now: Instant, act: impl FnOnce(&mut dyn AnyPage, &mut Context)) {
        let (_, top, mut ctx) = self.split(now);
        act(top.page_mut(), &mut ctx);
    }

    pub fn input(&mut self, input: Input, now: Instant) {
        // A player who cannot see the game must not move in it.
        if !chrome::fits(self.area) {
            return;
        }
        let body = chrome::body(self.area);
        match input {
            Input::Key(key) => self.key(key, now),
            Input::Paste(text) if self.help.is_none() => {
                self.with_page(now, |page, ctx| page.paste(&text, ctx));
            }
            Input::Paste(_) => {}
            Input::Pointer(pointer) => {
                let look = self.startup.look(&self.settings, self.abilities, now);
                match Canvas::probe(self.area, look, pointer, |canvas| self.overlay(canvas)) {
                    Some(key) => self.key(key, now),
                    None if self.help.is_some() => {}
                    None => self.with_page(now, |page, ctx| page.on_pointer(pointer, body, ctx)),
                }
            }
        }
    }

    fn key(&mut self, key: Key, now: Instant) {
        self.notices.retain(|(_, since)| now < *since + NOTICE_TIME);
        if let Some(help) = self.help.take() {
            let look = self.startup.look(&self.settings, self.abilities, now);
            self.help = help.after(key, self.screen.page(), chrome::body(self.area), look.lang);
        } else if key.shortcut() == Help::KEY && !self.screen.page().is_writing() {
            self.help = Some(Help::default());
        } else {
            self.with_page(now, |page, ctx| page.on_key(key, ctx));
        }
    }

    pub fn frame(&self, now: Instant) -> Frame {
        let look = self.startup.look(&self.settings, self.abilities, now);
        let mut buffer = Buffer::empty(self.area);
        buffer.set_style(self.area, look.theme.ground);
        let mut picture = None;
        if chrome::fits(self.area) {
            picture = self
                .screen
                .page()
                .draw(&mut buffer, chrome::body(self.area), look);
            self.overlay(&mut Canvas::new(&mut buffer, look));
        } else {
            chrome::too_small(&mut Canvas::new(&mut buffer, look), self.area);
        }
        let pictures = self.startup.pictures(&self.settings, self.abilities);
        let picture = picture.map(|it| it.clip(&buffer));
        downgrade::apply(&mut buffer, look, self.startup.depth);
        Frame {
            text: buffer,
            picture: pictures.map(|(protocol, _)| protocol).zip(picture),
            questions: self.startup.questions(&self.settings),
        }
    }

    /// Everything around and over the page. A click on it stands for a key.
    fn overlay(&self, canvas: &mut Canvas<Key>) {
        let page = self.screen.page();
        let mut legends = page.legends();
        if let Some(help) = &self.help {
            help.render(canvas, chrome::body(self.area), page);
            legends = Help::legends();
        } else if !page.is_writing() {
            legends.push(Help::legend());
        }
        chrome::header(canvas, self.area, page.title(canvas.lang));
        chrome::footer(canvas, self.area, &legends);
        chrome::notices(
            canvas,
            self.area,
            self.notices.iter().map(|(notice, _)| notice),
        );
    }
}
