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
    use std::os::windows::io::{AsRawHandle, RawHandle};

    use super::Size;

    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleScreenBufferInfo(console: RawHandle, info: *mut [i16; 11]) -> i32;
        fn GetConsoleMode(console: RawHandle, mode: *mut u32) -> i32;
        fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    }

    pub fn size() -> Option<Size> {
        let (stdout, mut info) = (std::io::stdout().as_raw_handle(), [0; 11]);
        // SAFETY: the call writes a `CONSOLE_SCREEN_BUFFER_INFO`, which is eleven 16-bit numbers.
        let failed = unsafe { GetConsoleScreenBufferInfo(stdout, &mut info) } == 0;
        let [.., left, top, right, bottom, _, _] = info;
        let span = |first: i16, last: i16| usize::from(first.abs_diff(last)) + 1;
        (!failed).then(|| Size { columns: span(left, right), rows: span(top, bottom) })
    }

    /// Returns false for an old console, which would print the codes as text.
    pub fn enable_color_codes() -> bool {
        let (stdout, mut mode) = (std::io::stdout().as_raw_handle(), 0);
        // SAFETY: the first call writes one `u32`, and both refuse a handle that is no console's.
        unsafe {
            let is_console = GetConsoleMode(stdout, &mut mode) != 0;
            !is_console || SetConsoleMode(stdout, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    }
}
