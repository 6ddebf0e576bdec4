//! Mends hand edits.

/// Strict JSON from JSON as people write it, with every line and every string as it was.
pub fn mend(text: &str) -> String {
    let (mut is_in_string, mut is_escaped) = (false, false);
    // A file pasted from a chat has no-break spaces, and comes between two lines of backticks.
    let plain = |c: char| {
        is_in_string ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        match c {
            '`' if !is_in_string => '#',
            _ if !is_in_string && c.is_whitespace() && !c.is_ascii() => ' ',
            _ => c,
        }
    };
    // The comments go first, because a quote in one of them opens no string.
    strip(&strip(text).chars().map(plain).collect::<String>())
}

/// `text` with spaces for its comments and trailing commas. A `/*` that is never closed stays, so
/// that the parser names its line.
fn strip(text: &str) -> String {
    let mut stripped = format!("{text}\n.");
    if json_strip_comments::strip(&mut stripped).is_err() {
        return text.into();
    }
    let is_unclosed = !stripped.ends_with('.');
    let end = text.rfind("/*").filter(|_| is_unclosed).unwrap_or(text.len());
    // Each byte of a comment has become a space, its line ends too.
    let with_line_ends = |(index, c)| if text.as_bytes()[index] == b'\n' { '\n' } else { c };
    stripped[..end].char_indices().map(with_line_ends).chain(text[end..].chars()).collect()
}
