//! The Gomocup (Piskvork) protocol, by which other programs play the engine.

mod command;
mod message;
mod session;
mod settings;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use crate::games::Dice;
use crate::games::omok::engine::Level;
use command::{Command, Commands, Rejection};
use session::Session;

/// How long a search may go on after `END`, so that a script can send its commands all at once.
const GRACE: Duration = Duration::from_millis(500);
const MOST_WAITING: usize = 1024;

/// A command, and the flag that ends any search it starts.
type Request = (Result<Command, Rejection>, Arc<AtomicBool>);

/// Answers commands until `END` or the end of input.
pub fn serve(
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
    level: Option<Level>,
    dice: Dice,
) -> io::Result<()> {
    let (sender, requests) = mpsc::sync_channel(MOST_WAITING);
    thread::Builder::new().spawn(move || listen(input, sender))?;
    let mut session = Session::new(level, dice);
    for (command, stop) in requests {
        // A pipe that has closed is noticed when the answer is written.
        let mut tell =
            |line: String| drop(writeln!(output, "{line}").and_then(|()| output.flush()));
        match command.and_then(|command| session.execute(command, &stop, &mut tell)) {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(output, "{answer}")?,
            Err(rejection) => writeln!(output, "{rejection}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// Reads on a thread of its own, so as to hear `YXSTOP` and `END` during a search.
fn listen(input: impl BufRead, sender: mpsc::SyncSender<Request>) {
    let mut stop = Arc::<AtomicBool>::default();
    for command in Commands::new(input) {
        match command {
            Ok(Command::Stop) => std::mem::take(&mut stop).store(true, Relaxed),
            Ok(Command::End) => {
                drop(sender);
                thread::sleep(GRACE);
                return stop.store(true, Relaxed);
            }
            command => {
                if sender.send((command, Arc::clone(&stop))).is_err() {
                    return;
                }
            }
        }
    }
}
