//! Points and lines of play, as the manager is told them.

use crate::games::omok::Point;
use crate::games::omok::engine::{Report, Variation};

pub fn point(point: Point) -> String {
    format!("{},{}", point.column, point.row)
}

/// A line for each move of `report`, best first.
pub fn report(report: &Report) -> impl Iterator<Item = String> {
    let variations = std::iter::once(&report.best).chain(&report.others);
    (1..).zip(variations).map(|(rank, it)| {
        let (depth, nodes) = (report.depth, report.nodes);
        format!(
            "MESSAGE rank {rank} depth {depth} nodes {nodes} {}",
            variation(it)
        )
    })
}

pub fn variation(variation: &Variation) -> String {
    let score = match variation.plies_to_five() {
        Some(plies @ 0..) => format!("+M{plies}"),
        Some(plies) => format!("-M{}", -plies),
        None => format!("{:+}", variation.score),
    };
    let line: Vec<_> = variation.line.iter().copied().map(point).collect();
    format!("score {score} line {}", line.join(" "))
}
