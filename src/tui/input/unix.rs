//! The terminal's bytes, as crossterm's events.
//!
//! crossterm's own reader is not used here: it waits for ever for the end of a
//! marked paste, and spins once the terminal has closed.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use super::LONGEST_PASTE;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A paste or a sequence that pauses for this long has ended.
const LONGEST_PAUSE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Reader {
    unfinished: Vec<u8>,
    ready: VecDeque<Event>,
}

impl Reader {
    /// None if nothing comes within `patience`. It fails once the terminal has closed.
    pub fn read(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        let mut bytes = [0; 4096];
        while self.ready.is_empty() {
            let is_midway = !self.unfinished.is_empty();
            if has_input(if is_midway {
                Some(LONGEST_PAUSE)
            } else {
                patience
            })? {
                match retry_on_intr(|| rustix::io::read(io::stdin(), &mut bytes))? {
                    0 => return Err(ErrorKind::UnexpectedEof.into()),
                    count => self.parse(&bytes[..count]),
                }
            } else if is_midway {
                self.give_up();
            } else {
                break;
            }
        }
        Ok(self.ready.pop_front())
    }

    fn parse(&mut self, bytes: &[u8]) {
        for (index, &byte) in bytes.iter().enumerate() {
            self.unfinished.push(byte);
            let kept = PASTE_START.len() + LONGEST_PASTE;
            if self.unfinished.len() > kept + PASTE_END.len() {
                // Of what is too long, only enough to see the end mark stays.
                self.unfinished.remove(kept);
            }

            let may_begin_sequence = bytes.get(index + 1).is_some_and(|&next| next != ESC);
            if self.unfinished != [ESC] || !may_begin_sequence {
                self.try_to_finish();
            }
        }
    }

    fn try_to_finish(&mut self) {
        if self.may_be_answer() && self.unfinished.last().is_some_and(u8::is_ascii_alphabetic) {
            return self.spell_out();
        }
        match terminput::Event::parse_from(&self.unfinished) {
            Ok(None) => return,
            Ok(Some(event)) => self
                .ready
                .extend(terminput_crossterm::to_crossterm(event).ok()),
            Err(_) => {}
        }
        self.unfinished = Vec::new();
    }

    fn give_up(&mut self) {
        if self.unfinished.starts_with(PASTE_START) {
            self.parse(PASTE_END);
        } else if self.may_be_answer() {
            self.spell_out();
        }
        self.unfinished = Vec::new();
    }

    /// The parser would drop these answers. It takes the others for keys.
    fn may_be_answer(&self) -> bool {
        let openings: [&[u8]; 2] = [b"\x1b[?", b"\x1b[6;"];
        let agrees = |opening: &[u8]| self.unfinished.iter().zip(opening).all(|(a, b)| a == b);
        openings.into_iter().any(agrees)
    }

    /// As keys, which is how Windows delivers an answer.
    fn spell_out(&mut self) {
        let key = |byte| match byte {
            ESC => KeyCode::Esc,
            byte => KeyCode::Char(char::from(byte)),
        };
        let keys = self.unfinished.drain(..).map(key);
        self.ready.extend(keys.map(|code| Event::Key(code.into())));
    }
}

fn has_input(patience: Option<Duration>) -> io::Result<bool> {
    let (stdin, timeout) = (
        io::stdin(),
        patience.and_then(|it| Timespec::try_from(it).ok()),
    );
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    Ok(retry_on_intr(|| poll(&mut watched, timeout.as_ref()))? > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn events(reads: &[&[u8]]) -> Vec<Event> {
        let mut reader = Reader::default();
        reads.iter().for_each(|bytes| reader.parse(bytes));
        reader.give_up();
        reader.ready.into()
    }

    #[test]
    fn keys_survive_being_split_or_joined() {
        let [esc, up, stone] =
            [KeyCode::Esc, KeyCode::Up, KeyCode::Char('돌')].map(|code| Event::Key(code.into()));
        assert_eq!(
            events(&[b"\x1b\x1b\x1b[A\x1b"]),
            [esc.clone(), esc.clone(), up.clone(), esc]
        );
        assert_eq!(events(&[b"\x1b[", b"A\xeb\x8f", b"\x8c\xff"]), [up, stone]);
    }

    #[test]
    fn a_paste_ends_at_its_mark_or_at_a_pause_and_has_a_limit() {
        let pasted = [Event::Paste("h8\x1b[A".to_owned())];
        assert_eq!(events(&[PASTE_START, b"h8\x1b[A", PASTE_END]), pasted);
        assert_eq!(events(&[PASTE_START, b"h8\x1b[A"]), pasted);
        let long = vec![b'a'; LONGEST_PASTE + 99];
        let [Event::Paste(text), Event::Key(_)] =
            &events(&[PASTE_START, &long, PASTE_END, b"1"])[..]
        else {
            panic!("no paste and key");
        };
        assert_eq!(text.len(), LONGEST_PASTE);
    }
}
