//! Tries again after a failure that may pass, as when an antivirus holds a file for a moment.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Read,
    Write,
    Lock,
}

impl Task {
    /// How long to go on trying, and the pause between tries.
    fn patience(self) -> [Duration; 2] {
        match self {
            Self::Read | Self::Write => [300, 20],
            Self::Lock => [1000, 1],
        }
        .map(Duration::from_millis)
    }
}

/// A failure that lasts is waited for once. After that its task gets a single try each time, so
/// that play is not slowed.
#[derive(Default)]
pub struct Retries {
    failing: RefCell<BTreeSet<(Task, PathBuf)>>,
}

impl Retries {
    pub fn run<T>(
        &self,
        task: Task,
        path: &Path,
        mut attempt: impl FnMut() -> io::Result<T>,
    ) -> io::Result<T> {
        let failed_last_time = self.failing.borrow_mut().remove(&(task, path.to_owned()));
        let ([patience, pause], start) = (task.patience(), Instant::now());
        loop {
            let result = attempt();
            if !result.as_ref().is_err_and(may_pass) {
                return result;
            }
            if failed_last_time || start.elapsed() > patience {
                self.failing.borrow_mut().insert((task, path.to_owned()));
                return result;
            }
            std::thread::sleep(pause);
        }
    }

    /// Gives every task its whole patience again.
    pub fn renew(&self) {
        self.failing.borrow_mut().clear();
    }
}

fn may_pass(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, IsADirectory, NotADirectory, NotFound, ReadOnlyFilesystem};
    !matches!(
        error.kind(),
        NotFound | NotADirectory | IsADirectory | ReadOnlyFilesystem | FileTooLarge
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a read that fails `failures` times, and returns its tries and whether it succeeded.
    fn read(retries: &Retries, failures: usize, kind: ErrorKind) -> (usize, bool) {
        let mut tries = 0;
        let result = retries.run(Task::Read, Path::new("file"), || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(kind.into()) }
        });
        (tries, result.is_ok())
    }

    #[test]
    fn a_passing_failure_is_retried_and_a_lasting_one_is_waited_for_once() {
        let (retries, denied) = (Retries::default(), ErrorKind::PermissionDenied);
        assert_eq!(read(&retries, 1, denied), (2, true));
        assert_eq!(read(&retries, 1, ErrorKind::NotFound), (1, false));
        assert!(matches!(read(&retries, usize::MAX, denied), (2.., false)));
        assert_eq!(read(&retries, 1, denied), (1, false));
        retries.renew();
        assert_eq!(read(&retries, 1, denied), (2, true));
    }
}
