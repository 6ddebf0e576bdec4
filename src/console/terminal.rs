//! What std cannot ask of the terminal on stdout: its size, and on Windows, to take colour codes.

#![allow(unsafe_code)]

#[derive(Clone, Copy)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

pub use system::{enable_color_codes, size};

#[cfg(unix)]
mod system {
    use std::ffi::{c_int, c_ulong};

    use super::Size;

    const STDOUT: c_int = 1;
    /// `TIOCGWINSZ`, on the systems where its number is known.
    const GET_SIZE: Option<c_ulong> = if cfg!(any(target_vendor = "apple", target_os = "freebsd")) {
        Some(0x4008_7468)
    } else if cfg!(any(target_os = "linux", target_os = "android")) && COMMON_PROCESSOR {
        Some(0x5413)
    } else {
        None
    };
    const COMMON_PROCESSOR: bool = cfg!(target_arch = "x86_64")
        || cfg!(any(target_arch = "x86", target_arch = "aarch64", target_arch = "arm"));

    unsafe extern "C" {
        fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
    }

    pub fn size() -> Option<Size> {
        let mut winsize = [0_u16; 4];
        // SAFETY: this request writes a `struct winsize`, which is four `u16`.
        let failed = unsafe { ioctl(STDOUT, GET_SIZE?, winsize.as_mut_ptr()) } != 0;
        let [rows, columns, ..] = winsize.map(usize::from);
        (!failed && columns > 0 && rows > 0).then_some(Size { columns, rows })
    }

    pub fn enable_color_codes() -> bool {
        true
    }
}

#[cfg(windows)]
mod system {
    use std::io::{self, Write};
    use std::os::windows::io::{AsRawHandle, RawHandle};

    use super::Size;

    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleScreenBufferInfo(console: RawHandle, info: *mut [i16; 11]) -> i32;
        fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
        fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    }

    fn screen_buffer_info() -> Option<[i16; 11]> {
        let (stdout, mut info) = (io::stdout().as_raw_handle(), [0; 11]);
        // SAFETY: the call writes a `CONSOLE_SCREEN_BUFFER_INFO`, which is eleven 16-bit numbers.
        (unsafe { GetConsoleScreenBufferInfo(stdout, &mut info) } != 0).then_some(info)
    }

    pub fn size() -> Option<Size> {
        let [.., left, top, right, bottom, _, _] = screen_buffer_info()?;
        let span = |first: i16, last: i16| usize::from(first.abs_diff(last)) + 1;
        Some(Size { columns: span(left, right), rows: span(top, bottom) })
    }

    /// Returns false for a console that would print the codes as text.
    pub fn enable_color_codes() -> bool {
        let (stdout, mut mode) = (io::stdout().as_raw_handle(), 0);
        // SAFETY: the call writes one `u32`.
        let is_console = unsafe { GetConsoleMode(stdout, &mut mode) } != 0;
        // SAFETY: the call takes no pointer of ours, and refuses a bad handle or mode.
        let enable =
            || unsafe { SetConsoleMode(stdout, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) };
        !is_console || (enable() != 0 && !prints_codes())
    }

    /// Wine's console accepts the mode and ignores it, which shows when a code moves the cursor.
    fn prints_codes() -> bool {
        let cursor_column = || screen_buffer_info().map(|[_, _, column, ..]| column);
        let send = |text: &str| write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush());
        let before = cursor_column();
        let has_moved = send("\x1b[0m").is_ok() && cursor_column() != before;
        if has_moved {
            let _ = send("\r    \r");
        }
        has_moved
    }
}
