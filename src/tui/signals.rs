//! Unix signals, as events.

use std::io;

use std::thread;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::terminal::Terminal;
use super::{Event, Events};

pub fn watch(events: &Events) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let sender = events.clone();
    thread::spawn(move || {
        let resized = |event| {
            sender
                .send(event)
                .and_then(|()| sender.send(Terminal::resized()))
        };
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => sender.send(Event::Suspend),
            // A stopped process is not told when its window changes size.
            SIGCONT => resized(Event::Continued),
            // Even back at its old size, a resized terminal may have lost what it showed.
            SIGWINCH => resized(Event::Repaint),
            _ => sender.send(Event::Quit),
        })
    });
    Ok(())
}

pub fn stop_until_continued() {
    // If the process cannot be stopped, play simply goes on.
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
}
