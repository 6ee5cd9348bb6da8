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
    defence_cost = 8, by 5;
    /// The depth that making a three costs.
    three_cost = 12, by 4;
    /// The depth that making a four costs.
    four_cost = 11, by 5;
    /// The depth by which a later move is reduced, for each nat of surprisal.
    reduction = 11, by 4;
    /// How much that grows with each ply of depth, in sixteenths.
    reduction_growth = 8, by 8;
    /// The depth given back to every reduced move.
    reduction_relief = 8, by 8;
    /// The surprisal past which a move is skipped at no depth.
    widest = 130, by 50;
    /// How much that grows with each ply of depth.
    widening = 32, by 16;
    /// The moves tried while all lose, before the position is taken for lost.
    losing_moves = 10, by 5;
    /// The lead over beta that ends a node unsearched, for each ply of depth.
    futility = 105, by 40;
    /// The shortfall from alpha that leaves a node to its fours, for each ply of depth.
    razoring = 200, by 90;
    /// The logit added to the move that last refuted a sibling.
    killer = 80, by 48;
    /// The most logit that a move's record adds or takes.
    history = 96, by 48;
    /// The most fours in a row that are tried at the horizon.
    horizon_fours = 12, by 5;
    /// Half the width of the first aspiration window.
    aspiration = 50, by 30;
    /// The depth taken from a node that has no stored move.
    unexplored = 6, by 6;
}
