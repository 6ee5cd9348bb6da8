//! Omok records going to and coming from other programs.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::games::omok::record::{Flaw, MOST_BYTES, Record};

#[derive(Debug, PartialEq, Eq)]
pub enum Unopened {
    Unreadable(ErrorKind),
    Flawed(Flaw),
}

pub fn import(path: &Path) -> Result<Record, Unopened> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Unopened::Unreadable(error.kind()))?;
    if bytes.len() > MOST_BYTES {
        return Err(Unopened::Flawed(Flaw::TooLarge));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Record::parse(&text).map_err(Unopened::Flawed)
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
