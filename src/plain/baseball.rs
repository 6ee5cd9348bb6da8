//! Number baseball, line by line.
