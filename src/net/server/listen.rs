//! Connections: how many, and for how long.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{io, net};

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::{task, time};

use super::error::ApiError;
use super::rooms::Rooms;
use super::routes;
use crate::store::hosted::Journals;

const MOST_CONNECTIONS: usize = 4096;
/// Connections past the limit that are being told so. Any more are just closed.
const MOST_TURNED_AWAY: usize = 32;
/// For those, the journals in use, and the rest of the process.
const SPARE_FILES: usize = 96;
const MOST_HEAD_BYTES: usize = 16 << 10;
/// For a request's head to arrive, counted from the last answer.
const IDLE_TIME: Duration = Duration::from_secs(30);
/// No other timeout catches a client that asks and never reads.
const LIFETIME: Duration = Duration::from_mins(10);
const TURN_AWAY_TIME: Duration = Duration::from_secs(1);

/// Needs a runtime's context.
pub fn bind(address: net::SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    // So that a killed server gets its port back. On Windows it would share a live one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_nodelay(true)?;
    socket.bind(address)?;
    socket.listen(MOST_CONNECTIONS as u32)
}

/// Until `stop` comes.
pub async fn answer(
    listener: TcpListener,
    journals: Journals,
    routes: Router<Arc<Rooms>>,
    stop: impl Future,
) {
    let most = connections_allowed();
    // A quarter is kept for requests that do not wait, so that moves always get in.
    let rooms = Arc::new(Rooms::new(journals, most - most / 4));
    task::spawn(Arc::clone(&rooms).tidy());
    tokio::select! {
        _ = stop => rooms.stop_clocks().await,
        () = accept(listener, routes::complete(routes, Arc::clone(&rooms)), most) => {}
    }
}

async fn accept(mut listener: TcpListener, routes: Router, most: usize) {
    let refusal = Router::new().fallback(ApiError::TooManyConnections);
    let admitted = Arc::new(Semaphore::new(most));
    let turned_away = Arc::new(Semaphore::new(MOST_TURNED_AWAY));
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        if let Ok(permit) = Arc::clone(&admitted).try_acquire_owned() {
            let serving = serve_connection(stream, routes.clone(), true);
            task::spawn(async move { (serving.await, permit) });
        } else if let Ok(permit) = Arc::clone(&turned_away).try_acquire_owned() {
            let serving = time::timeout(
                TURN_AWAY_TIME,
                serve_connection(stream, refusal.clone(), false),
            );
            task::spawn(async move { (serving.await, permit) });
        }
    }
}

async fn serve_connection(stream: TcpStream, routes: Router, keep_alive: bool) {
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIME)
            .max_buf_size(MOST_HEAD_BYTES)
            .keep_alive(keep_alive)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))
    );
    if time::timeout(LIFETIME, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        // However it ends, it is over.
        let _ = time::timeout(IDLE_TIME, connection).await;
    }
}

fn connections_allowed() -> usize {
    let files = open_files(MOST_CONNECTIONS + SPARE_FILES);
    files.saturating_sub(SPARE_FILES).max(8)
}

/// Raises the limit on open files, often just 256 or 1,024, as near to `wanted` as it may go.
#[cfg(unix)]
fn open_files(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let up_to_wanted = |files: Option<u64>| files.unwrap_or(u64::MAX).min(wanted as u64);
    let limit = getrlimit(Resource::Nofile);
    let (now, most) = (up_to_wanted(limit.current), up_to_wanted(limit.maximum));
    let raised = Rlimit {
        current: Some(most),
        ..limit
    };
    let is_raised = now < most && setrlimit(Resource::Nofile, raised).is_ok();
    (if is_raised { most } else { now }) as usize
}

#[cfg(not(unix))]
fn open_files(wanted: usize) -> usize {
    wanted
}
