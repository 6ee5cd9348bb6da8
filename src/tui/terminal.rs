//! Entering the terminal, writing frames to it, and leaving it as it was found.
//!
//! `ratatui::Terminal` is not used: it writes even when nothing changed, and its
//! drop aborts the process once the terminal has closed.

use std::io::{self, BufWriter, Stdout};
use std::{panic, process};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

/// Room for a whole frame, so that the terminal gets it in one write.
const FRAME_BYTES: usize = 1 << 16;
/// Rust's own exit code for a panic.
const PANICKED: i32 = 101;

pub struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// Empty when the screen's contents are unknown.
    shown: Buffer,
    mouse: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Holding the output keeps another thread from drawing over the report.
            let _output = io::stdout().lock();
            restore_modes();
            report(panic);
            process::exit(PANICKED);
        }));
        // Themes answer NO_COLOR. Left to crossterm, it would erase bold and reverse too.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal = Self {
            backend,
            shown: Buffer::default(),
            mouse: false,
        };
        set_modes()?;
        Ok(terminal)
    }

    pub fn size() -> Size {
        terminal::size().unwrap_or_default().into()
    }

    /// Writes what differs from the last frame, and nothing if nothing does.
    pub fn show(&mut self, frame: Buffer, mouse: bool) -> io::Result<()> {
        self.capture_mouse(mouse)?;
        if self.shown.area != frame.area {
            queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        let changes = self.shown.diff(&frame);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        self.shown = frame;
        self.backend.flush()
    }

    /// Returns whether that changed anything.
    pub fn capture_mouse(&mut self, mouse: bool) -> io::Result<bool> {
        match (std::mem::replace(&mut self.mouse, mouse), mouse) {
            (false, true) => execute!(self.backend, EnableMouseCapture)?,
            (true, false) => execute!(self.backend, DisableMouseCapture)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Makes the next frame a whole one.
    pub fn repaint(&mut self) {
        self.shown = Buffer::default();
    }

    /// Hands the terminal to the shell until the process is continued.
    #[cfg(unix)]
    pub fn suspend(&mut self) {
        restore_modes();
        super::signals::stop_until_continued();
        // If the terminal has gone meanwhile, the next frame finds out.
        let _ = set_modes();
        self.repaint();
    }

    /// After a stop that gave no warning, the shell has turned raw mode off behind crossterm's back.
    #[cfg(unix)]
    pub fn continued(&mut self) {
        let _ = terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode());
        self.repaint();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore_modes();
    }
}

fn set_modes() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide)?;
    // Old Windows consoles lack this mode, and send a paste as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Tries every step, since the terminal may be gone or lack a mode.
fn restore_modes() {
    let mut out = io::stdout();
    let _ = execute!(out, DisableMouseCapture);
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, ResetColor, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_reported() {
        const INSIDE: &str = "ORAKSIL_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::enter().unwrap();
            std::thread::spawn(|| panic!("a job went wrong"))
                .join()
                .unwrap();
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(INSIDE, "1");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), PANICKED.cast_unsigned());
        let (before_report, _) = output.split_once("a job went wrong").unwrap();
        for mode_off in ["?1003l", "?2004l", "?1049l", "?25h"] {
            assert!(
                before_report.contains(mode_off),
                "no {mode_off} in {output:?}"
            );
        }
    }
}
