//! The games that the server referees.
