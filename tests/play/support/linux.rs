//! A terminal, another user, and system calls that fail.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions, OutputModes, Winsize};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{BINARY, Folder, Program};

const NOBODY: u32 = 65534;

/// Starts `command` on a terminal that echoes nothing and leaves line ends as they are.
pub fn on_terminal(mut command: Command, columns: u16) -> Program {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let our_side = File::from(pty::openpt(flags).unwrap());
    pty::unlockpt(&our_side).unwrap();
    let its_side = File::from(pty::ioctl_tiocgptpeer(&our_side, flags).unwrap());
    let size = Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(&its_side, size).unwrap();
    let mut modes = termios::tcgetattr(&its_side).unwrap();
    modes.local_modes -= LocalModes::ECHO;
    modes.output_modes -= OutputModes::OPOST;
    termios::tcsetattr(&its_side, OptionalActions::Now, &modes).unwrap();

    let child = command.stdin(its_side.try_clone().unwrap()).stdout(its_side).spawn().unwrap();
    let mut program = Program::connect(child, our_side.try_clone().unwrap(), our_side);
    program.read_until("> ");
    program
}

/// The program, run by a user who owns `folder` and is not root.
pub fn as_folder_owner(folder: &Folder) -> Command {
    // An open file can be run by a user who may not enter the folders that lead to it.
    static OPEN_BINARY: LazyLock<File> = LazyLock::new(|| File::open(BINARY).unwrap());
    let mut command = folder.any_command(&format!("/proc/self/fd/{}", OPEN_BINARY.as_raw_fd()));
    if rustix::process::geteuid().is_root() {
        std::os::unix::fs::chown(folder.root(), Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY);
    }
    command
}

/// Does `work` in a thread where `call` fails with `error`, also for the programs it starts.
pub fn with_failing_call<T: Send>(call: i64, error: i32, work: impl FnOnce() -> T + Send) -> T {
    let (calls, fail) = ([(call, Vec::new())].into(), SeccompAction::Errno(error as u32));
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, fail, processor).unwrap();
    let filtered = || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        work()
    };
    std::thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}
