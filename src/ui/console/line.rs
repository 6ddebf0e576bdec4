//! Reads one line of input in bounded memory.

use std::io;
use std::io::{BufRead, Read};

use crate::ui::text::Lang;

const MAX_BYTES: usize = 4096;

/// A line without a leading BOM or surrounding spaces, or else the cause of its refusal.
type Line = Result<String, String>;

/// `None` at the end of input. The excess of an overlong line is dropped as it is read.
pub fn read_line(input: &mut impl BufRead, lang: Lang) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let room = MAX_BYTES + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() == room {
        input.skip_until(b'\n')?;
    }
    bytes.pop_if(|last| *last == b'\r');
    Ok(Some(match str::from_utf8(&bytes) {
        _ if bytes.len() > MAX_BYTES => Err(lang.line_too_long(MAX_BYTES)),
        Ok(text) => Ok(text.trim_start().trim_start_matches('\u{feff}').trim().to_owned()),
        Err(_) => Err(lang.line_not_utf8()),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_the_next_line_is_intact() {
        let lang = Lang::drawn(crate::ui::text::LangCode::En);
        for ending in ["\n", "\r\n"] {
            for length in MAX_BYTES - 2..MAX_BYTES + 5 {
                let long = "a".repeat(length);
                let mut input = io::Cursor::new(format!("{long}{ending}\u{feff} b "));
                let expected =
                    if length <= MAX_BYTES { Ok(long) } else { Err(lang.line_too_long(MAX_BYTES)) };
                assert_eq!(read_line(&mut input, lang).unwrap(), Some(expected));
                assert_eq!(read_line(&mut input, lang).unwrap(), Some(Ok("b".into())));
                assert_eq!(read_line(&mut input, lang).unwrap(), None);
            }
        }
    }
}
