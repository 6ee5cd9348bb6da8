//! That no message is cut off. In a test, drawing one that does not fit is a failure, and the test
//! arcade draws after every event in both languages. Those that no test draws are measured in the source.

use std::fs;
use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table, Widget};

use super::canvas::{width, wrap};

pub fn check_line(line: &Line, area: Rect, screen: Rect) {
    let (text, area) = (line.to_string(), area.intersection(screen));
    let room = if area.is_empty() { 0 } else { area.width };
    assert!(
        screen.width < 80 || width(text.trim_end()) <= room,
        "{text:?} has {room} columns on a screen of {}",
        screen.as_size()
    );
}

/// A table does not tell what it cut, so this compares it with one that has all the room it wants.
pub fn check_table(rows: &[Row], widths: &[Constraint], area: Rect) {
    let ink = |widths: &[Constraint], columns: u16| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows.len() as u16));
        Table::new(rows.to_vec(), widths).render(buffer.area, &mut buffer);
        String::from_iter(buffer.content.iter().map(|cell| cell.symbol().trim()))
    };
    let ample = vec![Constraint::Length(area.width); widths.len()];
    let whole = ink(&ample, (area.width + 1) * widths.len() as u16);
    assert_eq!(ink(widths, area.width), whole, "a table is cut off");
}

/// The columns and rows that the messages of a part of `text/` have at 80×24. The first match holds.
const PLACES: [(&str, u16, usize); 13] = [
    ("baseball/coach", 74, 2),
    ("baseball/", 79, 1),
    ("omok/setup", 66, 2),
    ("omok/opening/mod", 66, 3),
    ("omok/record", 70, 5),
    ("online/lobby", 66, 3),
    ("online/mod", 66, 3),
    ("omok/", 32, 5),
    ("online/play", 32, 4),
    ("rpg/", 76, 3),
    ("daily/", 40, 7),
    ("shell", 78, 2),
    ("", 74, 2),
];

/// Help scrolls, and the rest is not drawn on the full screen.
const UNBOUNDED: [&str; 5] = ["guide", "plain", "simulation", "web", "tests"];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|it| sources(it.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// A file's string literals outside its help topics, each with six columns for any `{value}`.
fn messages(source: &str) -> Vec<String> {
    let code = source.lines().take_while(|&line| line != "#[cfg(test)]");
    let code = String::from_iter(code.filter(|line| !line.trim_start().starts_with("//")));
    let code = code.replace("\\\"", "'").replace("'\"'", "");
    let (mut messages, mut in_topic) = (Vec::new(), 0_usize);
    for pair in Vec::from_iter(code.split('"')).chunks_exact(2) {
        in_topic = match pair[0].contains("body:") {
            true => 2,
            false => in_topic.saturating_sub(1),
        };
        let words = pair[1].split(['{', '}']).step_by(2);
        messages.extend(
            (in_topic == 0).then(|| Vec::from_iter(words).join("######").replace("\\n", "\n")),
        );
    }
    messages
}

#[test]
fn every_message_fits_its_place() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text");
    let (mut too_long, mut count) = (Vec::new(), 0);
    for path in sources(root.clone()) {
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        if UNBOUNDED.iter().any(|it| name.contains(it)) {
            continue;
        }
        let (_, columns, rows) = PLACES
            .into_iter()
            .find(|it| name.starts_with(it.0))
            .unwrap();
        let mut messages = messages(&fs::read_to_string(&path).unwrap());
        count += messages.len();
        messages.retain(|it| wrap(it, columns).len() > rows);
        too_long.extend(messages.into_iter().map(|it| format!("{name}: {it}")));
    }
    assert!(count > 2500, "only {count} messages were found");
    assert!(too_long.is_empty(), "{too_long:#?}");
}
