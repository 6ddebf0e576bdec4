//! A running program, answered one prompt at a time.

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Far beyond any wait. It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);
/// Far beyond any test. It bounds every loop that answers until some screen comes.
const MOST_ANSWERS: usize = 10_000;

pub struct Program {
    child: Child,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    answers: usize,
    /// What the last answer printed, up to and with the next prompt.
    pub screen: String,
}

/// Runs `command` to its end on `input`.
pub fn feed(mut command: Command, input: impl Into<Vec<u8>>) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

/// Kills a program on both sides of the instant at which it saves a change. `kill_after` asks for
/// the change, kills after a delay, and tells whether the change was saved.
///
/// A save takes microseconds on one system and milliseconds on another. So the delay grows while
/// the change is lost and shrinks while it is saved, until each has happened often.
pub fn kill_around_a_save(mut kill_after: impl FnMut(Duration) -> bool) {
    const OFTEN: usize = 20;
    let (mut delay, mut lost, mut saved) = (Duration::ZERO, 0, 0);
    for _ in 0..2000 {
        if kill_after(delay) {
            (saved, delay) = (saved + 1, delay / 2);
        } else {
            (lost, delay) = (lost + 1, delay * 5 / 4 + Duration::from_micros(5));
        }
        if lost >= OFTEN && saved >= OFTEN {
            return;
        }
        assert!(delay < PATIENCE / 10, "the change is never saved");
    }
    panic!("{lost} kills came before the save, and {saved} after it");
}

impl Program {
    pub fn start(command: Command) -> Self {
        let mut program = Self::spawn(command);
        program.read_until("> ");
        program
    }

    /// Starts it without waiting for a prompt.
    pub fn spawn(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Self::connect(child, stdin, stdout)
    }

    pub fn connect(
        child: Child,
        stdin: impl Write + Send + 'static,
        mut stdout: impl Read + Send + 'static,
    ) -> Self {
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = stdout.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { child, input: Box::new(stdin), output, answers: 0, screen: String::new() }
    }

    /// Types each of the answers, which are separated by `;`, and returns the last screen.
    pub fn say(&mut self, answers: &str) -> String {
        answers.split(';').map(|answer| self.say_bytes(answer.as_bytes())).last().unwrap()
    }

    pub fn say_bytes(&mut self, answer: &[u8]) -> String {
        self.answers += 1;
        assert!(self.answers <= MOST_ANSWERS, "still answering at:\n{}", self.screen);
        self.send(&[answer, b"\n"].concat());
        self.read_until("> ");
        self.screen.clone()
    }

    /// Types without waiting.
    pub fn send(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).unwrap();
    }

    /// Types each digit as a column, and returns the last screen.
    pub fn drop_discs(&mut self, moves: &str) -> String {
        for digit in moves.bytes() {
            assert!(!self.say_bytes(&[digit]).contains("No válido"), "{}", self.screen);
        }
        self.screen.clone()
    }

    /// Plays the first starred tile, or else draws.
    pub fn play_any_tile(&mut self) -> String {
        let hand = self.screen.rsplit_once("Tus fichas:").unwrap().1;
        let answer = hand.find("]*").map_or("t".into(), |end| hand[end - 5..end].to_owned());
        if self.say(&answer).contains("¿Lado") { self.say("d") } else { self.screen.clone() }
    }

    /// Whether the last screen ended without a prompt.
    pub fn has_ended(&self) -> bool {
        !self.screen.ends_with("> ")
    }

    /// Ends the input, and checks that the program then exits with code 0.
    pub fn close(mut self) -> String {
        self.input = Box::new(std::io::sink());
        self.read_until("\0");
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        self.screen.clone()
    }

    /// Kills it, and returns what it had printed since the last screen.
    pub fn kill(mut self) -> String {
        self.child.kill().unwrap();
        self.read_until("\0");
        self.screen.clone()
    }

    /// The most memory that it has used, in kB.
    #[cfg(target_os = "linux")]
    pub fn peak_memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
    }

    /// Reads until the output ends with `ending`, or ends.
    pub fn read_until(&mut self, ending: &str) {
        let mut bytes = Vec::new();
        while !bytes.ends_with(ending.as_bytes()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(more) => bytes.extend(more),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    panic!("stuck after:\n{}", String::from_utf8_lossy(&bytes))
                }
            }
        }
        self.screen = String::from_utf8_lossy(&bytes).into_owned();
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
