//! The terminal's input, read on its own thread and put in the arcade's terms.

mod answers;
mod burst;
#[cfg(unix)]
mod unix;

use std::thread;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::inquiry::Awaited;
use super::terminal::Terminal;
use super::{Arrow, Event, Events, Key};
use crate::games::omok::record::MOST_BYTES;
use answers::Answers;
use burst::Burst;

/// Past the most that any page takes, so that a paste cut short here is refused there.
const LONGEST_PASTE: usize = MOST_BYTES + 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Pointer(Pointer),
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Click(Position),
    Hover(Position),
}

pub fn watch(events: Events, awaited: Awaited) {
    thread::spawn(move || {
        #[cfg(unix)]
        let mut reader = unix::Reader::default();
        #[cfg(unix)]
        let mut read = |patience| reader.read(patience);
        let (mut answers, mut burst) = (Answers::default(), Burst::default());
        loop {
            let for_answer = answers.patience(awaited.get());
            let Ok(event) = read(for_answer.or(burst.patience())) else {
                break;
            };
            let sift = |event| answers.add(event, awaited.get());
            let sifted = match event.map(translate) {
                Some(events) => Some(events.into_iter().flat_map(sift).collect()),
                None => for_answer.map(|_| answers.give_up()),
            };
            let ready = match sifted {
                Some(events) => events.into_iter().flat_map(|it| burst.add(it)).collect(),
                None => burst.end(),
            };
            ready.into_iter().try_for_each(|event| events.send(event))?;
        }
        events.send(Event::Quit)
    });
}

/// None if nothing comes within `patience`.
#[cfg(not(unix))]
fn read(patience: Option<std::time::Duration>) -> std::io::Result<Option<event::Event>> {
    let is_ready = patience.map_or(Ok(true), event::poll)?;
    is_ready.then(event::read).transpose()
}

fn translate(event: event::Event) -> Vec<Event> {
    match event {
        // Windows reports releases too.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            // Esc and a key that are read together arrive as Alt+key. With Ctrl as
            // well it is Windows' AltGr, which only types a character.
            let escaped = key.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr(key);
            escaped
                .then(|| press(Key::Esc))
                .into_iter()
                .chain(from_key(key))
                .collect()
        }
        event::Event::Mouse(mouse) => from_mouse(mouse).map(Event::Input).into_iter().collect(),
        event::Event::Paste(text) => vec![Event::Input(Input::Paste(text))],
        // On Unix a signal tells of this. On Windows crossterm gives a size that is one too large.
        event::Event::Resize(..) => vec![Event::Repaint, Terminal::resized()],
        _ => Vec::new(),
    }
}

fn is_alt_gr(key: KeyEvent) -> bool {
    cfg!(windows)
        && key
            .modifiers
            .contains(KeyModifiers::ALT | KeyModifiers::CONTROL)
}

fn press(key: Key) -> Event {
    Event::Input(Input::Key(key))
}

fn from_key(event: KeyEvent) -> Option<Event> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr(event);
    let key = match event.code {
        KeyCode::Char(letter) if control => match letter.to_ascii_lowercase() {
            'c' => return Some(Event::Quit),
            #[cfg(unix)]
            'z' => return Some(Event::Suspend),
            'l' => return Some(Event::Repaint),
            'g' => return Some(Event::Bell),
            'j' => Key::Enter,
            'h' => Key::Backspace,
            _ => return None,
        },
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(press(key))
}

fn from_mouse(event: MouseEvent) -> Option<Input> {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Pointer(Pointer::Click(at))),
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(Input::Pointer(Pointer::Hover(at))),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::Wheel(Arrow::Up))),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::Wheel(Arrow::Down))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_arrive_once_and_an_escape_is_never_swallowed() {
        let one = KeyCode::Char('1');
        let cases = [
            (
                KeyEvent::new(one, KeyModifiers::NONE),
                vec![press(Key::Char('1'))],
            ),
            (
                KeyEvent::new_with_kind(one, KeyModifiers::NONE, KeyEventKind::Release),
                vec![],
            ),
            (
                KeyEvent::new(one, KeyModifiers::ALT),
                vec![press(Key::Esc), press(Key::Char('1'))],
            ),
            (
                KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL),
                vec![Event::Quit],
            ),
            (
                KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL),
                vec![press(Key::Enter)],
            ),
            (
                KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL),
                vec![],
            ),
        ];
        for (key, events) in cases {
            assert_eq!(translate(event::Event::Key(key)), events, "{key:?}");
        }
    }
}
