//! From bytes to text, in the encodings that editors save.

/// What Windows-1252 has from 0x80 to 0x9f, with NUL for its five gaps. Its other bytes are the
/// first 256 characters of Unicode.
const WINDOWS_1252: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

/// UTF-8, UTF-16 in either byte order, or Windows-1252, without its BOM. `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = match utf16_order(bytes) {
        Some(unit) => utf16(bytes, unit)?,
        None => utf8_or_windows_1252(bytes),
    };
    (!text.contains('\0')).then(|| text.trim_start_matches('\u{feff}').to_owned())
}

/// How two bytes make a unit, if the text that starts with `bytes` is UTF-16.
pub fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// An editor that takes UTF-8 for Windows-1252 leaves both in one file.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let windows_1252 = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or('\0'),
        _ => char::from(byte),
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(windows_1252));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_1252_is_read_alone_or_among_utf8() {
        assert_eq!(decode(b"\x80 O\x92Neil \x9f \xd1u \xc3\xb1u").unwrap(), "€ O’Neil Ÿ Ñu ñu");
        assert_eq!(decode(b"gap \x81"), None);
    }
}
