//! What can go wrong with stored files.

use std::io::ErrorKind;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A file made no sense, and now lies untouched at `kept_at`.
    Damaged {
        kept_at: PathBuf,
    },
    /// A later release wrote this file, so it is left alone.
    Newer {
        path: PathBuf,
    },
    Unreadable {
        path: PathBuf,
    },
    Unwritable {
        folder: PathBuf,
        cause: ErrorKind,
    },
}
