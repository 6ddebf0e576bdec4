//! Shows on the terminal that a long wait is not a hang.

use std::io::{self, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

/// A shorter wait needs no explaining.
const NOTICEABLE: Duration = Duration::from_millis(500);

/// Does `work`. If it takes long, `label` stands on the cursor's line until it ends.
pub fn explain_wait<T>(label: &str, screen: impl Write + Send, work: impl FnOnce() -> T) -> T {
    let (working, end_of_work) = channel::<()>();
    let watch = move || {
        let mut screen = screen;
        if end_of_work.recv_timeout(NOTICEABLE) == Err(RecvTimeoutError::Timeout) {
            draw(&mut screen, label)?;
            let _ = end_of_work.recv();
            draw(&mut screen, &" ".repeat(label.chars().count()))?;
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

fn draw(screen: &mut impl Write, line: &str) -> io::Result<()> {
    write!(screen, "{line}\r")?;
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
        explain_wait("...", screen, || shown.read_exact(&mut label)).unwrap();
        assert_eq!((&label, io::read_to_string(shown).unwrap()), (b"...\r", "   \r".into()));
    }
}
