//! Network play through the built binary, on loopback only.

mod arcades;
#[path = "../common/mod.rs"]
mod common;
mod limits;
mod routes;
mod server;
