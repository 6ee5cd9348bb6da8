//! The omok server and its client. `docs/network.md` describes the protocol.

mod client;
mod invitation;
mod secret;
mod server;
mod session;
mod wire;

pub use client::Report;
pub use invitation::Invitation;
pub use secret::{Code, Token};
pub use server::serve;
pub use session::{News, Request, Reservation, Session};
pub use wire::Presence;
