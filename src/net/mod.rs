//! The omok server and its client.
