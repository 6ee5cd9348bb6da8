//! Standard input and output as lines of text.

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::lines::{self, Line};
use crate::text::narrow;

pub struct Console<'a> {
    /// From a thread of their own, so that a clock can run out during a wait.
    answers: Receiver<io::Result<String>>,
    output: &'a mut dyn Write,
}

pub enum Reply {
    Line(String),
    TooLate,
    Ended,
}

impl<'a> Console<'a> {
    pub fn new(mut input: impl BufRead + Send + 'static, output: &'a mut dyn Write) -> Self {
        let (sender, answers) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut read = std::iter::from_fn(|| read_answer(&mut input).transpose());
            read.try_for_each(|answer| sender.send(answer))
        });
        Self { answers, output }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Writes without ending the line.
    pub fn prompt(&mut self, text: impl Display) -> io::Result<()> {
        write!(self.output, "{text}")
    }

    /// The next line that is not blank, trimmed; none at the end of input.
    pub fn answer(&mut self) -> io::Result<Option<String>> {
        self.output.flush()?;
        self.answers.recv().ok().transpose()
    }

    pub fn answer_within(&mut self, time: Duration) -> io::Result<Reply> {
        self.output.flush()?;
        match self.answers.recv_timeout(time) {
            Ok(line) => line.map(Reply::Line),
            Err(RecvTimeoutError::Timeout) => Ok(Reply::TooLate),
            Err(RecvTimeoutError::Disconnected) => Ok(Reply::Ended),
        }
    }
}

fn read_answer(mut input: impl BufRead) -> io::Result<Option<String>> {
    while let Some(Line { text, cut_short }) = lines::read(&mut input)? {
        let text = narrow(&text);
        let line = text.trim_start_matches('\u{feff}').trim();
        if cut_short {
            // The mark keeps the start of an overlong line from passing as an answer.
            return Ok(Some(format!("{line}...")));
        }
        if !line.is_empty() {
            return Ok(Some(line.to_owned()));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_survive_blank_lines_crlf_stray_bytes_and_overlong_lines() {
        let long = format!("1{}2\n", " ".repeat(9000));
        let typed = [
            b"\xef\xbb\xbf 12 \r\n\r\n\xff\n",
            long.as_bytes(),
            "３".as_bytes(),
        ]
        .concat();
        let mut output = Vec::new();
        let mut console = Console::new(io::Cursor::new(typed), &mut output);
        let answers: Vec<_> = std::iter::from_fn(|| console.answer().unwrap()).collect();
        assert_eq!(answers, ["12", "\u{fffd}", "1...", "3"]);
    }
}
