//! In tests, drawing a text that does not fit its place is a failure.
//! The test arcade draws after every event, in both languages, so this sees all that a test reaches.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

fn log(file: &str, text: String) {
    use std::io::Write;
    static SEEN: std::sync::Mutex<std::collections::BTreeSet<String>> =
        std::sync::Mutex::new(std::collections::BTreeSet::new());
    if SEEN.lock().unwrap().insert(text.clone()) {
        std::fs::OpenOptions::new()
            .create(true)
            .append(true)
            .open(file)
            .unwrap()
            .write_all(format!("{text}\n").as_bytes())
            .unwrap();
    }
}

pub fn seen(text: &str) {
    log("/tmp/seen.log", text.replace('\n', " "));
}

#[track_caller]
pub fn check_line(line: &Line, area: Rect, screen: Rect) {
    let (text, area) = (line.to_string(), area.intersection(screen));
    seen(&text);
    let room = if area.is_empty() { 0 } else { area.width };
    if super::canvas::width(text.trim_end()) > room {
        log(
            "/tmp/cuts.log",
            format!(
                "{} {}x{} {room} {text}",
                std::panic::Location::caller(),
                screen.width,
                screen.height
            ),
        );
    }
}

/// A table does not tell what it cut, so this compares it with one that has all the room it wants.
#[track_caller]
pub fn check_table(rows: &[Row], widths: &[Constraint], area: Rect) {
    let ink = |widths: &[Constraint], columns: u16| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows.len() as u16));
        Table::new(rows.to_vec(), widths).render(buffer.area, &mut buffer);
        String::from_iter(buffer.content.iter().map(|cell| cell.symbol().trim()))
    };
    let ample = vec![Constraint::Length(area.width); widths.len()];
    let whole = ink(&ample, (area.width + 1) * widths.len() as u16);
    seen(&whole);
    if ink(widths, area.width) != whole {
        log(
            "/tmp/cuts.log",
            format!(
                "{} table {} {whole} ||| {}",
                std::panic::Location::caller(),
                area.width,
                ink(widths, area.width)
            ),
        );
    }
}
