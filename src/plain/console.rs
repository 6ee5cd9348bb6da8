//! Standard input and output as lines of text.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::lines::{self, Line};
use crate::text::narrow;

pub struct Console<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Self {
        Self { input, output }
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
        loop {
            let Some(Line { text, cut_short }) = lines::read(&mut self.input)? else {
                return Ok(None);
            };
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
    }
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
        let (mut input, mut output) = (typed.as_slice(), Vec::new());
        let mut console = Console::new(&mut input, &mut output);
        let answers: Vec<_> = std::iter::from_fn(|| console.answer().unwrap()).collect();
        assert_eq!(answers, ["12", "\u{fffd}", "1...", "3"]);
    }
}
