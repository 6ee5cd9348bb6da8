//! Holds the source to what `docs/architecture.md` says of it.

use std::fs;
use std::path::{Path, PathBuf};

/// Each top module, and the others that it may import.
const IMPORTS: [(&str, &[&str]); 9] = [
    ("games", &[]),
    ("text", &["games"]),
    ("store", &["games"]),
    ("lab", &["games", "lines"]),
    ("gomocup", &["games", "lines"]),
    ("plain", &["games", "text", "lines"]),
    ("net", &["games", "text", "store"]),
    ("tui", &["games", "text", "store", "net"]),
    (
        "cli",
        &[
            "games", "text", "store", "net", "tui", "plain", "gomocup", "lab",
        ],
    ),
];

/// Each line of code under a folder of `src/`, with its file. Tests and comments are left out.
fn code(folder: &str) -> Vec<(PathBuf, String)> {
    let mut paths = vec![
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(folder),
    ];
    let mut lines = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() && !path.ends_with("tests") {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.lines().take_while(|&line| line != "mod tests {");
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            lines.extend(code.map(|line| (path.clone(), line.to_owned())));
        }
    }
    assert!(!lines.is_empty(), "no code in {folder}");
    lines
}

#[track_caller]
fn none_in(folder: &str, is_wrong: impl Fn(&Path, &str) -> bool) {
    let mut wrong = code(folder);
    wrong.retain(|(path, line)| is_wrong(path, line));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn names_any(line: &str, names: &[&str]) -> bool {
    names.iter().any(|name| line.contains(name))
}

#[test]
fn imports_point_down() {
    for (module, allowed) in IMPORTS {
        none_in(module, |_, line| {
            line.split("crate::").skip(1).any(|path| {
                let top = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                // A group, as in `crate::{a, b}`, has no name here and so is refused.
                top != module && !allowed.contains(&top)
            })
        });
    }
}

#[test]
fn only_the_full_screen_names_the_terminal_crates() {
    for (module, _) in IMPORTS.into_iter().filter(|&(module, _)| module != "tui") {
        none_in(module, |_, line| names_any(line, &["ratatui", "crossterm"]));
    }
}

#[test]
fn korean_is_written_in_text_alone() {
    for (module, _) in IMPORTS.into_iter().filter(|&(module, _)| module != "text") {
        none_in(module, |path, line| {
            !path.ends_with("record/list.rs") && line.contains(|c| ('가'..='힣').contains(&c))
        });
    }
}

#[test]
fn games_and_pages_reach_no_file_socket_or_system_generator() {
    let outside = [
        "fs::",
        "Tcp",
        "env::",
        "process::",
        "rand::random",
        "rand::rng(",
    ];
    none_in("games", |_, line| names_any(line, &outside));
    none_in("tui/screens", |_, line| {
        names_any(line, &outside)
            || names_any(line, &["thread::", "Store::", "Session", "Instant::now"])
    });
}

#[test]
fn only_the_omok_engine_has_threads_and_a_clock_among_the_games() {
    none_in("games", |path, line| {
        let is_engine = path.components().any(|part| part.as_os_str() == "engine");
        !is_engine && names_any(line, &["thread::", "Instant", "SystemTime"])
    });
}
