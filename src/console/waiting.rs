//! Shows on the terminal that a long wait is not a hang.

use std::io::{self, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

/// A shorter wait needs no explaining.
const NOTICEABLE: Duration = Duration::from_millis(500);

/// Does `work`. If it takes long, `label` is written during it, and `eraser` after it.
pub fn explain_wait<T>(
    (label, eraser): (&str, &str),
    mut screen: impl Write + Send,
    work: impl FnOnce() -> T,
) -> T {
    let (working, end_of_work) = channel::<()>();
    let watch = move || {
        if end_of_work.recv_timeout(NOTICEABLE) == Err(RecvTimeoutError::Timeout) {
            show(&mut screen, label)?;
            let _ = end_of_work.recv();
            show(&mut screen, eraser)?;
        }
        io::Result::Ok(())
    };
    thread::scope(|scope| {
        // A label that cannot be shown is no reason to stop the work.
        let _ = thread::Builder::new().spawn_scoped(scope, watch);
        let result = work();
        drop(working);
        result
    })
}

fn show(screen: &mut impl Write, text: &str) -> io::Result<()> {
    screen.write_all(text.as_bytes())?;
    screen.flush()
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn the_label_appears_during_the_work_and_is_erased_after_it() {
        let (mut shown, screen) = io::pipe().unwrap();
        let mut label = [0; 4];
        // This work lasts until the label is there.
        explain_wait(("...\r", "   \r"), screen, || shown.read_exact(&mut label)).unwrap();
        assert_eq!((&label, io::read_to_string(shown).unwrap()), (b"...\r", "   \r".into()));
    }
}
