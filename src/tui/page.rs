//! What every page of every screen provides.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::input::Pointer;
use super::keys::Legend;
use super::picture::Picture;
use super::{Canvas, Context, Key, Keymap, Look};
use crate::net::News;
use crate::text::{Lang, Topic, korean};

/// A page maps keys to its own actions, acts on them, and draws itself.
/// What depends on its actions is reached through [`AnyPage`].
pub trait Page {
    type Action
    where
        Self: Sized;

    /// The header: a name, and details such as the options in force.
    fn title(&self, lang: Lang) -> (&'static str, String);

    fn keys(&self) -> Keymap<Self::Action>
    where
        Self: Sized;

    fn act(&mut self, action: Self::Action, ctx: &mut Context)
    where
        Self: Sized;

    /// `area` is at least 80 by 22, and already has the theme's ground.
    fn render(&self, canvas: &mut Canvas<Self::Action>, area: Rect)
    where
        Self: Sized;

    /// What help teaches beside the keys.
    fn guide(&self) -> &'static [Topic];

    /// Sees each key first, and may drop one that cannot have been meant.
    fn ignores(&mut self, _key: Key, _now: Instant) -> bool {
        false
    }

    /// Whether a `?` is part of what is being written, and so opens no help.
    fn is_writing(&self) -> bool {
        false
    }

    /// Without the mouse, the terminal can select the page's text.
    fn wants_mouse(&self) -> bool {
        true
    }

    /// The screen that lay over this one has gone back.
    fn uncover(&mut self, _ctx: &mut Context) {}

    /// Pasted text, raw. It is never taken for keys.
    fn paste(&mut self, _text: &str, _ctx: &mut Context) {}

    /// A job has news, or the time from [`Page::next_wake`] has come. It may be neither.
    fn wake(&mut self, _ctx: &mut Context) {}

    /// The page has been on the screen, and uncovered, for this much longer.
    fn elapse(&mut self, _time: Duration, _ctx: &mut Context) {}

    /// When a clock or an animation next needs a frame. An idle page asks for none.
    fn next_wake(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// The network session lasts for as long as the lowest page says so.
    fn is_online(&self) -> bool {
        false
    }

    /// The session's news, which goes to the lowest page.
    fn hear(&mut self, _news: News, _ctx: &mut Context) {}
}

/// A [`Page`] with its action type hidden, which is how the app holds it.
pub trait AnyPage: Page {
    fn legends(&self) -> Vec<Legend>;
    fn draw(&self, buffer: &mut Buffer, area: Rect, look: Look) -> Option<Picture>;
    fn on_key(&mut self, key: Key, ctx: &mut Context);
    fn on_pointer(&mut self, pointer: Pointer, area: Rect, ctx: &mut Context);
}

impl<P: Page> AnyPage for P {
    fn legends(&self) -> Vec<Legend> {
        self.keys().legends()
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, look: Look) -> Option<Picture> {
        let mut canvas = Canvas::new(buffer, look);
        self.render(&mut canvas, area);
        canvas.into_picture()
    }

    fn on_key(&mut self, key: Key, ctx: &mut Context) {
        if self.ignores(key, ctx.look.now) {
            return;
        }
        match (self.keys().action(key), key) {
            (Some(action), _) => self.act(action, ctx),
            // Korean input was left on, and made one syllable of several keys.
            (None, Key::Char(typed)) => {
                korean::keys_behind(typed)
                    .chars()
                    .for_each(|key| self.on_key(key.into(), ctx));
            }
            (None, _) => {}
        }
    }

    fn on_pointer(&mut self, pointer: Pointer, area: Rect, ctx: &mut Context) {
        if let Some(action) = Canvas::probe(area, ctx.look, pointer, |c| self.render(c, area)) {
            self.act(action, ctx);
        }
    }
}

/// A page, or an enum of them of which one is showing.
pub trait Showing {
    fn page(&self) -> &dyn AnyPage;
    fn page_mut(&mut self) -> &mut dyn AnyPage;
}

impl<P: Page> Showing for P {
    fn page(&self) -> &dyn AnyPage {
        self
    }

    fn page_mut(&mut self) -> &mut dyn AnyPage {
        self
    }
}

/// Declares an enum of pages or of other such enums, with a `From` for each.
macro_rules! screen {
    ($(#[$doc:meta])* pub enum $name:ident { $($variant:ident($inner:ty)),+ $(,)? }) => {
        $(#[$doc])*
        pub enum $name {
            $($variant(Box<$inner>)),+
        }

        $(impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$variant(Box::new(inner))
            }
        })+

        impl $crate::tui::page::Showing for $name {
            fn page(&self) -> &dyn $crate::tui::page::AnyPage {
                match self {
                    $(Self::$variant(inner) => $crate::tui::page::Showing::page(&**inner)),+
                }
            }

            fn page_mut(&mut self) -> &mut dyn $crate::tui::page::AnyPage {
                match self {
                    $(Self::$variant(inner) => $crate::tui::page::Showing::page_mut(&mut **inner)),+
                }
            }
        }
    };
}
pub(super) use screen;
