//! What can go wrong around a game, as plain data: `store` and `net` report it,
//! and `text` has the words for it.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::PathBuf;

use super::omok::record::BadRecord;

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

/// Why an omok record did not open.
#[derive(Debug, PartialEq, Eq)]
pub enum OpenError {
    Unreadable(ErrorKind),
    /// A pipe or a device, which might never answer.
    NotAFile,
    /// A pipe that no program came to write to.
    NoWriter,
    Bad(BadRecord),
}

impl From<BadRecord> for OpenError {
    fn from(bad: BadRecord) -> Self {
        Self::Bad(bad)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetError {
    /// Worth trying again: no answer came, or the server is busy.
    Unreachable,
    NoGame,
    /// Both seats are others'.
    NoSeat,
    /// The game ended before this player came.
    Over,
    /// The request crossed a change in the game.
    Overtaken,
    /// In the server's words, made harmless.
    Refused(String),
    /// The answer is not a game of omok.
    Nonsense,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostError {
    /// `ORAKSIL_BIND` is no address.
    Setting,
    Listen(SocketAddr, ErrorKind),
    Storage,
}

/// Why a text is no invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadInvitation {
    TooLong { most: usize },
    Scheme,
    NoAddress,
    Address,
    NoCode,
    Symbol(char),
    Length { found: usize, needed: usize },
}
