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
        match (self.mouse, mouse) {
            (false, true) => queue!(self.backend, EnableMouseCapture)?,
            (true, false) => queue!(self.backend, DisableMouseCapture)?,
            _ => {}
        }
        self.mouse = mouse;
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

    /// Hands the terminal to the shell until the process is continued.
    pub fn suspend(&mut self) {
        #[cfg(unix)]
        {
            restore_modes();
            super::signals::stop_until_continued();
            self.reclaim();
        }
    }

    /// Sets the modes again and repaints, after something else has had the terminal.
    pub fn reclaim(&mut self) {
        // crossterm believes raw mode is still on unless told otherwise. If the
        // terminal is gone, the next frame finds out.
        let _ = terminal::disable_raw_mode().and_then(|()| set_modes());
        let _ = execute!(io::stdout(), DisableMouseCapture);
        self.mouse = false;
        self.shown = Buffer::default();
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
