//! The omok server and its client. `docs/network.md` describes the protocol.

mod client;
mod invitation;
mod secret;
mod server;
mod wire;

pub use client::{Client, NetError, Report};
pub use invitation::{BadInvitation, Invitation};
pub use secret::{Code, Token};
pub use server::{HostError, Hosting, serve};
pub use wire::{Act, Offer, Presence, Proposal};
