//! Lines of input, read without holding more than any real line needs.

use std::io::{self, BufRead, Read};

/// No answer or command is nearly this long, so the rest of a longer line is dropped unread.
const LONGEST: u64 = 4096;

pub struct Line {
    pub text: String,
    pub cut_short: bool,
}

/// The next line, with its line end; none at the end of input.
pub fn read(mut input: impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if (&mut input).take(LONGEST).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let cut_short = bytes.len() as u64 == LONGEST && !bytes.ends_with(b"\n");
    if cut_short {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes).into_owned();
    Ok(Some(Line { text, cut_short }))
}
