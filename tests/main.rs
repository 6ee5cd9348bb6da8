//! The built binary, from outside. These are one program because that builds and runs fastest.

mod architecture;
mod baseball_plain;
#[cfg(unix)]
mod baseball_screen;
#[cfg(unix)]
mod common;
#[cfg(unix)]
mod daily;
mod engine;
#[cfg(unix)]
mod kills;
#[cfg(feature = "lab")]
mod lab;
mod net;
mod omok;
mod rpg_plain;
#[cfg(unix)]
mod rpg_terminal;
#[cfg(unix)]
mod stray_input;
#[cfg(unix)]
mod terminal;
