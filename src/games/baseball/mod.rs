//! Number baseball: guess distinct digits from strikes and balls.
