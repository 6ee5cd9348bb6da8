//! Entering the terminal, writing frames to it, and leaving it as it was found.
//!
//! `ratatui::Terminal` is not used: it writes even when nothing changed, and its
//! drop aborts the process once the terminal has closed.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;

use super::inquiry::{Inquiry, Question};
use super::picture::{CellSize, Clipped, DELETE_ALL, Painter, Protocol};
use super::{Event, cells};

/// Room for a whole frame, so that the terminal gets it in one write.
const FRAME_BYTES: usize = 1 << 16;
/// Rust's own exit code for a panic.
const PANICKED: i32 = 101;

/// Whether the terminal may hold images of kitty's kind, which it keeps until told.
static HAS_IMAGES: AtomicBool = AtomicBool::new(false);

pub struct Frame {
    pub text: Buffer,
    pub picture: Option<(Protocol, Clipped)>,
    /// What later frames would like to know.
    pub questions: Vec<Question>,
}

pub struct Terminal {
    out: BufWriter<Stdout>,
    /// Empty when the screen's contents are unknown.
    shown: Buffer,
    painter: Painter,
    asked: Vec<Question>,
    pub inquiry: Inquiry,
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
        let terminal = Self {
            out: BufWriter::with_capacity(FRAME_BYTES, io::stdout()),
            shown: Buffer::default(),
            painter: Painter::default(),
            asked: Vec::new(),
            inquiry: Inquiry::default(),
            mouse: false,
        };
        set_modes()?;
        Ok(terminal)
    }

    /// The event that gives its size as it is now.
    pub fn resized() -> Event {
        let cell = terminal::window_size().ok().and_then(|it| {
            CellSize::new(
                it.width.checked_div(it.columns)?,
                it.height.checked_div(it.rows)?,
            )
        });
        Event::Resize(terminal::size().unwrap_or_default().into(), cell)
    }

    /// Writes what differs from the last frame, and nothing if nothing does.
    pub fn show(&mut self, frame: Frame, mouse: bool) -> io::Result<()> {
        self.capture_mouse(mouse)?;
        let is_whole = self.shown.area != frame.text.area
            || frame.questions.iter().any(|it| !self.asked.contains(it))
            || (frame.picture.as_ref()).is_some_and(|(_, it)| self.painter.is_misdrawn(it));
        let mut pictures = Vec::new();
        if is_whole {
            self.painter.forget(&mut pictures)?;
        }
        if let Some((Protocol::Kitty, _)) = frame.picture {
            HAS_IMAGES.store(true, Ordering::Relaxed);
        }
        self.painter.paint(&mut pictures, frame.picture)?;

        if !pictures.is_empty() {
            queue!(self.out, BeginSynchronizedUpdate)?;
        }
        if is_whole {
            // The font may have changed. Some terminals print a question, so the clearing comes after.
            self.inquiry.ask(&mut self.out, &frame.questions)?;
            queue!(self.out, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.text.area);
        }
        self.asked = frame.questions;
        self.write_text(frame.text)?;
        if !pictures.is_empty() {
            self.out.write_all(&pictures)?;
            queue!(self.out, EndSynchronizedUpdate)?;
        }
        self.out.flush()
    }

    /// Must touch no cell that is unchanged, since that would erase a sixel there.
    fn write_text(&mut self, text: Buffer) -> io::Result<()> {
        let changes = self.shown.diff(&text);
        if !changes.is_empty() {
            cells::write(&mut self.out, &changes)?;
        }
        self.shown = text;
        Ok(())
    }

    /// Returns whether that changed anything.
    pub fn capture_mouse(&mut self, mouse: bool) -> io::Result<bool> {
        match (std::mem::replace(&mut self.mouse, mouse), mouse) {
            (false, true) => execute!(self.out, EnableMouseCapture)?,
            (true, false) => execute!(self.out, DisableMouseCapture)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// By OSC 52. A terminal that will not says nothing.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.out, CopyToClipboard::to_clipboard_from(text))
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
    if HAS_IMAGES.swap(false, Ordering::Relaxed) {
        let _ = out.write_all(DELETE_ALL.as_bytes());
    }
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
