//! Omok records going to and coming from other programs.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::games::errors::OpenError;
use crate::games::omok::record::{BadRecord, MOST_BYTES, Record};

pub fn import(path: &Path) -> Result<Record, OpenError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| OpenError::Unreadable(error.kind()))?;
    if bytes.len() > MOST_BYTES {
        return Err(OpenError::Bad(BadRecord::TooLarge));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Record::parse(&text).map_err(OpenError::Bad)
}

/// A record if the text is one, and otherwise a file if it names one.
pub fn import_typed(typed: &str) -> Result<Record, OpenError> {
    Record::parse(typed).or_else(|error| {
        let path = as_path(typed);
        let is_meant_as_path =
            matches!(error, BadRecord::NotAMove { number: 1, .. }) && path.extension().is_some();
        if path.exists() || is_meant_as_path {
            import(&path)
        } else {
            Err(OpenError::Bad(error))
        }
    })
}

/// Terminals put quotes or backslashes in the path of a file dropped on them.
fn as_path(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    match (Path::new(&bare).strip_prefix("~"), std::env::home_dir()) {
        (Ok(inside), Some(home)) => home.join(inside),
        _ => bare.into(),
    }
}

/// Writes the record as SGF and, beside it, as a move list. Returns the SGF's path.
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
    File::create_new(path.with_extension("txt"))?.write_all(record.to_list().as_bytes())?;
    Ok(path)
}
