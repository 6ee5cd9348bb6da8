//! A fixed piece of work, whose node count changes whenever the search or the network does.

use std::sync::atomic::AtomicBool;

use super::Setup;
use super::network::Network;
use super::position::Position;
use super::search::{Limits, Searcher};
use crate::games::omok::{Point, Rule, Size};

const POSITIONS: [(Rule, Size, &str); 6] = [
    (Rule::Renju, Size::FULL, "j10 k11 m8"),
    (
        Rule::Renju,
        Size::FULL,
        "j10 j11 l12 k11 i11 k9 k10 l10 m11 j8 i7",
    ),
    (Rule::Renju, Size::FULL, "d4 e5 g4 f6 g7 e4 e6 f5 d5 f7"),
    (Rule::Renju, Size::SMALL, "h8 i9 f6 g9 h9 h10 f8 g7"),
    (Rule::Standard, Size::SMALL, "c3 d5 f4 e6 f7 e4"),
    (Rule::Freestyle, Size::LARGEST, "b10 c12 e11 d9 f9"),
];

/// Searches each position to `depth` on one thread, and counts the nodes.
pub fn bench(depth: u8) -> u64 {
    let limits = Limits {
        depth,
        ..Limits::nodes(u64::MAX)
    };
    let mut searcher = Searcher::new(Network::built_in(), 8 << 20);
    let nodes = POSITIONS.map(|(rule, size, names)| {
        let moves: Vec<_> = names
            .split(' ')
            .flat_map(|name| Point::from_name(name, size))
            .collect();
        let position = Position::new(&Setup::after(size, rule, &moves));
        searcher
            .search(&position, limits, &AtomicBool::new(false))
            .nodes
    });
    nodes.iter().sum()
}
