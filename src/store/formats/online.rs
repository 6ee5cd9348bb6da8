//! A seat in a game on the network.

use serde::{Deserialize, Serialize};

/// What a client needs in order to rejoin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatFile {
    pub invitation: String,
    pub token: String,
    /// Whether this arcade runs the server.
    pub host: bool,
    /// Which game of the series this is, from 1.
    pub round: u32,
}
