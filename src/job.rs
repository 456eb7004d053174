//! Work on another thread, which stops when nobody waits for it any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given a flag that is set once the job has been dropped.
    pub fn start(work: impl FnOnce(&Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let cancelled = Arc::default();
        let flag = Arc::clone(&cancelled);
        thread::spawn(move || sender.send(work(&flag)).is_ok());
        Self { result, cancelled }
    }

    pub fn finished(&self) -> Option<T> {
        self.wait(Duration::ZERO)
    }

    /// Its result, if that comes in time.
    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.result.recv_timeout(patience).ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_job_is_told_to_stop() {
        let (go, wait) = mpsc::channel();
        let (report, heard) = mpsc::channel();
        let job = Job::start(move |cancelled| {
            wait.recv().unwrap();
            report.send(cancelled.load(Ordering::Relaxed)).unwrap();
        });
        drop(job);
        go.send(()).unwrap();
        assert!(heard.recv().unwrap());
    }
}
