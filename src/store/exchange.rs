//! Omok records going to and coming from other programs.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::games::errors::OpenError;
use crate::games::omok::record::{BadRecord, Collection, MOST_BYTES, Opened, Record};

const WAIT_FOR_A_WRITER: Duration = Duration::from_secs(3);
/// Longer text is no path on any system.
const LONGEST_PATH: usize = 1 << 15;

/// A file, or a pipe such as `/dev/stdin`.
pub fn import(path: &Path) -> Result<Collection, OpenError> {
    let mut bytes = Vec::new();
    let mut file = open(path)?.take(MOST_BYTES as u64 + 1);
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(Collection::from_bytes(bytes)?)
}

/// Opening a named pipe blocks until something opens its other end, which may be never.
fn open(path: &Path) -> Result<File, OpenError> {
    if !is_special(path) {
        return File::open(path).map_err(unreadable);
    }
    let ((sender, opened), path) = (mpsc::channel(), path.to_owned());
    thread::spawn(move || sender.send(File::open(path)));
    let opened = opened.recv_timeout(WAIT_FOR_A_WRITER);
    opened.map_err(|_| OpenError::NoWriter)?.map_err(unreadable)
}

fn is_special(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

fn unreadable(error: io::Error) -> OpenError {
    OpenError::Unreadable(error.kind())
}

/// A record if the text is one, and otherwise a regular file if it names one.
pub fn import_typed(typed: &str) -> Result<Opened, OpenError> {
    let error = match Collection::from_text(typed).and_then(Collection::open) {
        Err(error) if typed.len() <= LONGEST_PATH => error,
        other => return Ok(other?),
    };
    let path = as_path(typed);
    let is_meant_as_path = error == BadRecord::UnknownFormat
        && path.extension().is_some()
        && typed.trim().lines().count() == 1;
    if is_special(&path) {
        Err(OpenError::NotAFile)
    } else if path.exists() || is_meant_as_path {
        Ok(import(&path)?.open()?)
    } else {
        Err(error.into())
    }
}

/// Terminals put quotes or backslashes in the path of a file dropped on them.
fn as_path(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    match (Path::new(&bare).strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) => home.join(inside),
        _ => bare.into(),
    }
}

/// Writes the record as SGF and, beside it, as a move list if it makes one. Returns the SGF's path.
pub fn export(home: &Path, record: &Record) -> io::Result<PathBuf> {
    let folder = home.join("exports");
    fs::create_dir_all(&folder)?;
    let day = chrono::Local::now().format("%Y%m%d");
    let is_vacant = |path: &PathBuf| !path.exists() && !path.with_extension("txt").exists();
    let path = (1..)
        .map(|number| folder.join(format!("omok-{day}-{number}.sgf")))
        .find(is_vacant)
        .unwrap_or_default();
    File::create_new(&path)?.write_all(record.to_sgf().as_bytes())?;
    if let Some(list) = record.to_list() {
        File::create_new(path.with_extension("txt"))?.write_all(list.as_bytes())?;
    }
    Ok(path)
}
