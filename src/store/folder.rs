//! Versioned JSON files in one folder: read with care, written atomically.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::private;

use super::formats::{self, Holds, Unusable};
use crate::games::errors::StoreError;

pub enum Reading<T> {
    Found(T),
    /// There is no such file, or no longer: writing one loses nothing.
    Vacant,
    /// A file is there that must not be written over.
    Untouchable,
}

impl<T> Reading<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(document) => Some(document),
            Self::Vacant | Self::Untouchable => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        match self {
            Self::Found(document) => Reading::Found(change(document)),
            Self::Vacant => Reading::Vacant,
            Self::Untouchable => Reading::Untouchable,
        }
    }
}

/// Paths given to its methods are relative to the root.
pub struct Folder {
    root: PathBuf,
    errors: Vec<StoreError>,
    reported: usize,
}

impl Folder {
    pub fn new(root: PathBuf) -> Self {
        Self {
            root,
            errors: Vec::new(),
            reported: 0,
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn note(&mut self, error: StoreError) {
        let unwritable = |error: &StoreError| matches!(error, StoreError::Unwritable { .. });
        let repeats = |seen: &StoreError| *seen == error || unwritable(seen) && unwritable(&error);
        if !self.errors.iter().any(repeats) {
            self.errors.push(error);
        }
    }

    pub fn take_errors(&mut self) -> Vec<StoreError> {
        let unreported = self.errors[self.reported..].to_vec();
        self.reported = self.errors.len();
        unreported
    }

    /// The result of a write, with a failure noted.
    pub fn attempt<T>(&mut self, result: io::Result<T>) -> Option<T> {
        let folder = self.root.clone();
        result
            .map_err(|error| {
                self.note(StoreError::Unwritable {
                    folder,
                    cause: error.kind(),
                })
            })
            .ok()
    }

    /// The full path for a file about to be made.
    pub fn prepare(&self, path: &Path) -> io::Result<PathBuf> {
        let path = self.root.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    pub fn open_to_append(&self, path: &Path) -> io::Result<File> {
        private::options()
            .create(true)
            .read(true)
            .append(true)
            .open(self.prepare(path)?)
    }

    /// Makes other arcades wait until the returned file is dropped.
    pub fn lock(&self) -> io::Result<File> {
        let file = self.open_to_append(Path::new("locks/folder"))?;
        file.lock()?;
        Ok(file)
    }

    /// The files in a subfolder.
    pub fn list(&self, subfolder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.root.join(subfolder))
            .into_iter()
            .flatten()
            .flatten();
        entries
            .map(|entry| Path::new(subfolder).join(entry.file_name()))
            .collect()
    }

    pub fn bytes(&mut self, path: &Path) -> Reading<Vec<u8>> {
        let path = self.root.join(path);
        match fs::read(&path).map_err(|error| error.kind()) {
            Ok(bytes) => Reading::Found(bytes),
            Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Reading::Vacant,
            Err(_) => {
                self.note(StoreError::Unreadable { path });
                Reading::Untouchable
            }
        }
    }

    pub fn read<T: Holds>(&mut self, path: &Path) -> Reading<T::Contents> {
        let bytes = match self.bytes(path) {
            Reading::Found(bytes) => bytes,
            Reading::Vacant => return Reading::Vacant,
            Reading::Untouchable => return Reading::Untouchable,
        };
        match formats::decode::<T>(&bytes).map(|document| document.restore()) {
            Ok(Some(contents)) => Reading::Found(contents),
            Err(Unusable::Newer) => {
                self.note(StoreError::Newer {
                    path: self.root.join(path),
                });
                Reading::Untouchable
            }
            Ok(None) | Err(Unusable::Damaged) => self.move_aside(path),
        }
    }

    /// What a file that makes no sense reads as.
    pub fn move_aside<T>(&mut self, path: &Path) -> Reading<T> {
        if self.set_aside(path, |from, to| fs::rename(from, to)) {
            Reading::Vacant
        } else {
            Reading::Untouchable
        }
    }

    /// Carries a damaged file into `damaged/`, under a name that nothing has yet.
    pub fn set_aside(&mut self, path: &Path, carry: fn(&Path, &Path) -> io::Result<()>) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let vacant = (1..)
            .map(|number| Path::new("damaged").join(format!("{number}-{name}")))
            .find(|spot| !self.root.join(spot).exists())
            .unwrap_or_default();
        let path = self.root.join(path);
        let kept = self
            .prepare(&vacant)
            .and_then(|spot| carry(&path, &spot).map(|()| spot));
        let carried = kept.is_ok();
        self.note(StoreError::Damaged {
            kept_at: kept.unwrap_or(path),
        });
        carried
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = private::replace(&self.prepare(path)?)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// What to write over `path`: `contents`, and the fields there that this release does not know.
    pub fn encode<T: Holds>(&self, path: &Path, contents: &T::Contents) -> io::Result<Vec<u8>> {
        let former = fs::read(self.root.join(path)).unwrap_or_default();
        Ok(formats::rewrite(&T::new(contents), &former)?)
    }

    /// Writes over a file, unless it is a newer release's.
    pub fn replace<T: Holds>(&mut self, path: &Path, contents: &T::Contents) {
        let former = self.bytes(path).found().unwrap_or_default();
        if formats::decode::<T>(&former).err() != Some(Unusable::Newer) {
            let bytes = self.encode::<T>(path, contents);
            self.attempt(bytes.and_then(|bytes| self.write(path, &bytes)));
        }
    }

    /// Changes what is on disk now, so that another arcade's changes survive.
    pub fn update<T: Holds<Contents: Default>>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut T::Contents),
    ) {
        let Some(_lock) = self.attempt(self.lock()) else {
            return;
        };
        let mut contents = match self.read::<T>(path) {
            Reading::Found(contents) => contents,
            Reading::Vacant => Default::default(),
            Reading::Untouchable => return,
        };
        change(&mut contents);
        let bytes = self.encode::<T>(path, &contents);
        self.attempt(bytes.and_then(|bytes| self.write(path, &bytes)));
    }
}
