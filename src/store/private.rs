//! Saves, records and journals hold seats' tokens, so they are their owner's alone.
//! On Windows the user's own folder already sees to that.

use std::fs::{File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

pub fn options() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options
}

pub fn replace(path: &Path) -> io::Result<AtomicWriteFile> {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    atomic_write_file::unix::OpenOptionsExt::preserve_mode(options.mode(0o600), false);
    options.open(path)
}

/// Shuts others out of a file or folder that an earlier release made.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn restrict(path: &Path) {
    #[cfg(unix)]
    if let Ok(mode) = path.metadata().map(|it| it.permissions().mode())
        && mode & 0o077 != 0
    {
        // A disk without permissions cannot do this, and play goes on.
        let _ = std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700));
    }
}
