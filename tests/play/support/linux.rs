//! Another user, and system calls that fail.

use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{BINARY, Folder};

const NOBODY: u32 = 65534;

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

/// Does `work` in a thread where `call` fails with `error`, as it does in the programs started there.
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
