//! The RPG: one hero, ten stages, one life.
