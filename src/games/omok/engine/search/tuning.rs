//! The search's adjustable figures. Depths are in sixteenths of a ply, logits in 64ths of a nat.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr, by $step:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            pub const BEST: Self = Self { $($name: $value,)* };

            /// Each figure's name, the figure, and a change that is large enough to measure.
            #[cfg(feature = "lab")]
            pub fn parameters(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that an answer to a three costs.
    defence_cost = 13, by 4;
    /// The depth that making a three costs.
    three_cost = 12, by 4;
    /// The depth that making a four costs.
    four_cost = 16, by 5;
    /// The depth that a four costs when it only puts off the answer to a three.
    delay_cost = 16, by 5;
    /// How far past the horizon a three is still answered.
    overrun = 12, by 8;
    /// The depth by which a later move is reduced, for each nat of surprisal.
    reduction = 10, by 4;
    /// How much that grows with each ply of depth, in sixteenths.
    reduction_growth = 9, by 8;
    /// The depth given back to every reduced move.
    reduction_relief = 2, by 8;
    /// More given back on the principal variation.
    principal_relief = 4, by 10;
    /// More taken where a refutation was expected.
    cut_reduction = 5, by 10;
    /// More taken from answers to a three.
    defence_reduction = 10, by 10;
    /// The most taken, or given back, for how far the value is from alpha.
    shortfall_reduction = 18, by 12;
    /// The depth below which only cells close to a stone are tried.
    far_depth = 56, by 24;
    /// The surprisal past which a move is skipped at no depth.
    widest = 135, by 45;
    /// How much that grows with each ply of depth.
    widening = 37, by 16;
    /// The depth that the root is taken to have on top of its own.
    root_widening = 26, by 32;
    /// How much a node's reduction counts against its depth there, in sixteenths.
    narrowing = 7, by 20;
    /// The moves tried while all lose, before the position is taken for lost.
    losing_moves = 9, by 4;
    /// The lead over beta that ends a node unsearched, for each ply of depth.
    futility = 75, by 30;
    /// More lead, when facing a three.
    threat_margin = 155, by 70;
    /// More lead, when facing a four-three or two threes.
    fork_margin = 120, by 70;
    /// The shortfall from alpha that leaves a node to its fours.
    razoring_base = 140, by 80;
    /// How much that grows with each ply of depth.
    razoring = 155, by 70;
    /// How much of beta's size is added to both margins, in 256ths.
    doubt = 10, by 40;
    /// The logit added to the move that last refuted a sibling.
    killer = 27, by 40;
    /// The most logit that a move's record adds or takes.
    history = 150, by 56;
    /// The most fours in a row that are tried at the horizon.
    horizon_fours = 12, by 5;
    /// Half the width of the first aspiration window.
    aspiration = 40, by 22;
    /// The depth taken from a node that has no stored move.
    unexplored = 12, by 7;
    /// The depth given up each time the root's score passes its window.
    high_relief = 7, by 6;
    /// The depth added where the value is expected to rise, for 128 points more than usual.
    rise_depth = 8, by 6;
    /// The same where it is expected to fall.
    fall_depth = 5, by 6;
    /// The most depth that both add.
    most_extension = 4, by 3;
    /// The depth given back to reduced moves, for 128 points of expected rise.
    rise_relief = 8, by 10;
    /// How much the lead that ends a node grows with the expected fall.
    fall_margin = 20, by 16;
    /// The depth taken from a later move each time the count of moves tried doubles.
    count_reduction = 7, by 4;
    /// How much of a lead over beta is not believed, in sixteenths.
    damping = 5, by 3;
    /// How far a value is drawn towards the one before it, in sixteenths.
    smoothing = 2, by 2;
    /// The logit added to the move with which the opponent last refuted a sibling's move.
    reply = 34, by 30;
    /// The logit added to the move that last refuted the same move.
    counter = 42, by 36;
    /// How fast a move's record changes.
    history_rate = 30, by 10;
    /// How much a failure counts in that record, where a refutation counts 32.
    history_malus = 14, by 6;
}
