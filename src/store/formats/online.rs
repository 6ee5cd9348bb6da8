//! A seat in a game on the network.

use serde::{Deserialize, Serialize};

/// What a client needs in order to rejoin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatFile {}
