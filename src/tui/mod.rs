//! The full-screen arcade: the only module that names ratatui or crossterm.

mod app;
mod canvas;
mod chrome;
mod context;
mod downgrade;
mod help;
mod input;
mod job;
mod keys;
mod page;
mod runtime;
pub mod screens;
#[cfg(unix)]
mod signals;
mod terminal;
#[cfg(test)]
mod testing;
mod theme;
mod widgets;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use anyhow::{Result, bail};

pub use app::{Launch, Startup};
use canvas::{Canvas, Look};
use context::Context;
use job::Job;
use keys::{Arrow, Key, Keymap};
use page::{Page, screen};
use runtime::{Event, Runtime};
use terminal::Terminal;
use theme::Theme;

use crate::store::{self, Store};
use crate::text::shell;

/// Runs the arcade until the player leaves or the terminal goes away.
pub fn run(launch: Launch, startup: Startup) -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(shell::NEEDS_TERMINAL.of(startup.lang.unwrap_or(startup.locale)));
    }
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(&sender)?;
    let mut runtime = Runtime::new(launch, startup, Store::at(store::home()?), sender.clone());
    let mut terminal = Terminal::enter()?;
    input::watch(sender);
    runtime.handle(Event::Resize(Terminal::size()), Instant::now());

    while runtime.is_running() {
        let now = Instant::now();
        if terminal
            .show(runtime.frame(now), runtime.wants_mouse())
            .is_err()
        {
            // The terminal has closed: nobody is left to tell, and every move is saved.
            break;
        }
        let first = next_event(&events, runtime.next_wake(now));
        for event in std::iter::once(first).chain(events.try_iter()) {
            match event {
                #[cfg(unix)]
                Event::Suspend => terminal.suspend(),
                #[cfg(unix)]
                Event::Continued => terminal.continued(),
                Event::Repaint => terminal.repaint(),
                event => runtime.handle(event, Instant::now()),
            }
        }
    }
    Ok(())
}

/// Blocks, at no cost, until something happens or an animation is due.
fn next_event(events: &Receiver<Event>, wake_at: Option<Instant>) -> Event {
    let Some(wake_at) = wake_at else {
        return events.recv().unwrap_or(Event::Quit);
    };
    match events.recv_timeout(wake_at.saturating_duration_since(Instant::now())) {
        Ok(event) => event,
        Err(RecvTimeoutError::Timeout) => Event::Wake,
        Err(RecvTimeoutError::Disconnected) => Event::Quit,
    }
}
