//! Runs numbered jobs on several threads, with the same result on any number of them.

use std::any::Any;
use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::random::Seed;

/// So many numbered games or steps, each of which takes its own branch of `seed`.
#[derive(Clone, Copy)]
pub struct Series {
    pub length: usize,
    pub seed: Seed,
    pub threads: usize,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// `job(0)` to `job(count - 1)`, in that order. The calling thread works too, so a system that
/// refuses to start threads only makes it slower.
pub fn map<T: Send + 'static>(
    threads: usize,
    count: usize,
    job: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let mut results = Vec::with_capacity(count);
    for boxed in map_boxed(threads, count, &|index| Box::new(job(index))) {
        results.push(*boxed.downcast().unwrap_or_else(|_| unreachable!("each job gives a T")));
    }
    results
}

type Boxed = Box<dyn Any + Send>;

/// Not generic, so that the code for threads is compiled once.
fn map_boxed(threads: usize, count: usize, job: &(dyn Fn(usize) -> Boxed + Sync)) -> Vec<Boxed> {
    let results: Vec<Mutex<Option<Boxed>>> = (0..count).map(|_| Mutex::new(None)).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < count) {
            if let Ok(mut result) = results[index].lock() {
                *result = Some(job(index));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    // A job that panics has stopped the scope, so every result is there.
    results.into_iter().filter_map(|result| result.into_inner().ok()?).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_come_in_order_on_any_number_of_threads() {
        let squares: Vec<usize> = (0..500).map(|n| n * n).collect();
        for threads in [1, 2, 7] {
            assert_eq!(super::map(threads, 500, |n| n * n), squares);
        }
    }
}
