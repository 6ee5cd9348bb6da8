//! What number baseball says.
