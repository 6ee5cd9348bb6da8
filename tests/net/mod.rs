//! Network play through the built binary, on loopback only.

#[cfg(unix)]
mod arcades;
#[cfg(unix)]
mod faulty_servers;
mod limits;
mod options;
mod pages;
mod routes;
mod server;
