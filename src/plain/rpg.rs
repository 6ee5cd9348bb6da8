//! The RPG, line by line.
