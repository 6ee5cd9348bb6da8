//! The full-screen arcade: the only module that names ratatui or crossterm.

mod app;
mod canvas;
mod cells;
mod chrome;
mod context;
#[cfg(test)]
mod cut_off;
mod downgrade;
mod help;
mod input;
mod inquiry;
mod job;
mod judging;
mod keys;
mod launch;
mod page;
mod picture;
mod route;
mod runtime;
mod screens;
#[cfg(unix)]
mod signals;
mod startup;
mod terminal;
#[cfg(test)]
mod testing;
mod theme;
mod wall_clock;
mod widgets;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use canvas::{Canvas, Look};
use context::Context;
use job::Job;
use keys::{Arrow, Key, Keymap};
pub use launch::Launch;
use page::{Page, screen};
use runtime::{Event, Events, Runtime};
pub use startup::Startup;
use terminal::Terminal;
use theme::Theme;

use crate::store::{self, Store};
use crate::text::shell;

/// No more events than this wait, or are handled between two frames. A source
/// that floods is made to wait, so it keeps out neither the others nor the drawing.
const MOST_EVENTS: usize = 64;

/// Runs the arcade until the player leaves or the terminal goes away.
pub fn run(launch: Launch, startup: Startup) -> Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(shell::NEEDS_TERMINAL.of(startup.lang.unwrap_or(startup.locale)));
    }
    let (sender, events) = mpsc::sync_channel(MOST_EVENTS);
    #[cfg(unix)]
    signals::watch(&sender)?;
    let mut runtime = Runtime::new(launch, startup, Store::at(store::home()?), sender.clone());
    let mut terminal = Terminal::enter()?;
    input::watch(sender, terminal.inquiry.awaited.clone());
    runtime.handle(Terminal::resized(), Instant::now());

    while runtime.is_running() {
        let now = Instant::now();
        if let Some(text) = runtime.take_copied() {
            // Old Windows consoles cannot, and the text is on the screen to be selected.
            let _ = terminal.copy(&text);
        }
        if terminal
            .show(runtime.frame(now), runtime.wants_mouse())
            .is_err()
        {
            // The terminal has closed: nobody is left to tell, and every move is saved.
            break;
        }
        let first = next_event(&events, runtime.next_wake(now));
        let waiting = events.try_iter().take(MOST_EVENTS);
        // A full queue drops the wakes that are sent to it, so one always follows.
        for event in [first].into_iter().chain(waiting).chain([Event::Wake]) {
            terminal.inquiry.hear(&event);
            match event {
                #[cfg(unix)]
                Event::Suspend => {
                    let missed = drain_input(&mut terminal, &events);
                    runtime.handle(Event::Wake, Instant::now());
                    terminal.suspend();
                    runtime.handle(Event::Continued, Instant::now());
                    missed
                        .into_iter()
                        .for_each(|event| runtime.handle(event, Instant::now()));
                }
                #[cfg(unix)]
                Event::Continued => terminal.continued(),
                Event::Repaint => terminal.repaint(),
                event => runtime.handle(event, Instant::now()),
            }
        }
    }
    drop(runtime);
    drain_input(&mut terminal, &events);
    Ok(())
}

/// Reads the mouse reports and the answers that are still on their way, which the
/// shell would otherwise show at its prompt. Returns any events that are not input.
fn drain_input(terminal: &mut Terminal, events: &Receiver<Event>) -> Vec<Event> {
    const QUIET: Duration = Duration::from_millis(60);
    const AT_MOST: Duration = Duration::from_secs(1);
    let was_captured = terminal.capture_mouse(false).unwrap_or(false);
    let (start, mut missed) = (Instant::now(), Vec::new());
    loop {
        let for_mouse = (was_captured && start.elapsed() < AT_MOST).then_some(QUIET);
        let patience = for_mouse.max(terminal.inquiry.patience());
        match patience.and_then(|it| events.recv_timeout(it).ok()) {
            None => return missed,
            Some(Event::Input(_)) => {}
            Some(event) => {
                terminal.inquiry.hear(&event);
                missed.push(event);
            }
        }
    }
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
