//! What the RPG says.
