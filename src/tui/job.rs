//! Work off the drawing thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use super::{Event, Events};

/// A job's work, ready for a thread, given the channel that wakes the loop.
pub type Work = Box<dyn FnOnce(Events) + Send>;

/// A page's end of a job. Dropping it stops the work and discards its answers,
/// so a search that undo has overtaken can never be heard from.
pub struct Job<T> {
    news: Receiver<T>,
    stop: Arc<AtomicBool>,
}

/// The worker's end of a job.
pub struct Link<T> {
    news: Sender<T>,
    stop: Arc<AtomicBool>,
    events: Events,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn new(work: impl FnOnce(&Link<T>) + Send + 'static) -> (Self, Work) {
        let (sender, news) = mpsc::channel();
        let job = Self {
            news,
            stop: Arc::default(),
        };
        let stop = Arc::clone(&job.stop);
        (
            job,
            Box::new(move |events| {
                work(&Link {
                    news: sender,
                    stop,
                    events,
                })
            }),
        )
    }

    /// The oldest answer not yet taken.
    pub fn poll(&self) -> Option<T> {
        self.news.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<T> Link<T> {
    pub fn send(&self, news: T) {
        if self.news.send(news).is_ok() {
            Event::wake(&self.events);
        }
    }

    /// Sends the answer of work that has none when it is stopped.
    pub fn offer(&self, news: Option<T>) {
        if let Some(news) = news {
            self.send(news);
        }
    }

    /// Set once nobody waits for this job.
    pub fn stop(&self) -> &AtomicBool {
        &self.stop
    }
}
