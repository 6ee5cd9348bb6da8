//! Unix signals and a closing terminal, as events.

use std::io;

use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::terminal::Terminal;
use super::{Event, Events};

pub fn watch(events: &Events) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let sender = events.clone();
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGTSTP => sender.send(Event::Suspend),
            // A stopped process is not told when its window changes size.
            SIGCONT => sender
                .send(Event::Continued)
                .and_then(|()| sender.send(Event::Resize(Terminal::size()))),
            _ => sender.send(Event::Quit),
        })
    });
    let sender = events.clone();
    thread::spawn(move || terminal_hangs_up().then(|| sender.send(Event::Quit)));
    Ok(())
}

/// Blocks until the terminal closes. SIGHUP does not always come, and crossterm
/// would read the dead terminal in a busy loop rather than report it.
fn terminal_hangs_up() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
}

pub fn stop_until_continued() {
    // If the process cannot be stopped, play simply goes on.
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
}
