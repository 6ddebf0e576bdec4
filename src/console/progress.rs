//! A percentage on stderr that rewrites itself. Off a terminal it prints nothing.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::parallel;

pub struct Progress {
    label: String,
    steps: usize,
    done: AtomicUsize,
    shown: bool,
}

impl Progress {
    pub fn new(label: String, steps: usize) -> Self {
        let shown = io::stderr().is_terminal();
        let progress = Self { label, steps: steps.max(1), done: AtomicUsize::new(0), shown };
        progress.draw(&progress.line(0));
        progress
    }

    /// `parallel::map`, with a step for each job.
    pub fn map<T: Send>(
        label: String,
        threads: usize,
        count: usize,
        job: impl Fn(usize) -> T + Sync,
    ) -> Vec<T> {
        let progress = Self::new(label, count);
        parallel::map(threads, count, |index| {
            let result = job(index);
            progress.step();
            result
        })
    }

    /// Counts a finished step, from any thread.
    pub fn step(&self) {
        let before = self.done.fetch_add(1, Ordering::Relaxed);
        let percent = |done: usize| done * 100 / self.steps;
        if percent(before + 1) != percent(before) {
            self.draw(&self.line(percent(before + 1)));
        }
    }

    fn line(&self, percent: usize) -> String {
        format!("{} {percent:3}%", self.label)
    }

    fn draw(&self, line: &str) {
        if self.shown {
            // Progress that cannot be shown is no reason to stop the work.
            let _ = io::stderr().write_all(format!("{line}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.draw(&" ".repeat(self.line(100).chars().count()));
    }
}
