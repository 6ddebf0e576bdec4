//! Turns JSON as people write it into strict JSON, with every line where it was.

/// Removes comments and trailing commas, and makes every kind of space a plain one.
pub fn to_strict(text: &str) -> String {
    let (mut strict, mut rest) = (String::with_capacity(text.len()), text);
    // Where the last comma is in `strict`, while only spaces and comments have followed it.
    let mut last_comma = None;
    while let Some(first) = rest.chars().next() {
        let comment = comment_length(rest);
        let length = match first {
            '"' => string_length(rest),
            _ => comment.unwrap_or(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if comment.is_some() || first.is_whitespace() {
            strict.extend(token.chars().map(|c| if matches!(c, '\n' | '\r') { c } else { ' ' }));
            continue;
        }
        if let (Some(comma), '}' | ']') = (last_comma, first) {
            strict.replace_range(comma..=comma, " ");
        }
        last_comma = (first == ',').then_some(strict.len());
        strict.push_str(token);
    }
    strict
}

/// The length of the comment that `text` starts with, if it does.
fn comment_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |end| 2 + end + 2)),
        // A file pasted from a chat comes between two lines of backticks.
        [b'/', b'/', ..] | [b'#' | b'`', ..] => Some(text.find(['\n', '\r']).unwrap_or(text.len())),
        _ => None,
    }
}

/// The length of the string that `text` starts with, quotes included.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    for (index, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !escaped {
            return index + 1;
        }
        escaped = byte == b'\\' && !escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use serde_json::{Value, json};

    use super::*;
    use crate::random::Seed;

    #[test]
    fn comments_and_spaces_between_any_tokens_change_no_value_and_no_line() {
        let tokens = r##"{ "a//b" : [ 1 , "\\" , "/*\"#,]" , ] , "é" : { } , }"##.split(' ');
        let fillers = ["", "\u{a0}", "\r\n", "// \" ,\n", "# é }\r", "/**/", "/* \" // \n */"];
        let expected = json!({"a//b": [1, "\\", "/*\"#,]"], "é": {}});
        let mut random = Seed(1).random();
        for _ in 0..500 {
            let pieces = tokens.clone().map(|token| [*fillers.choose(&mut random).unwrap(), token]);
            let text: String = pieces.flatten().collect();
            let strict = to_strict(&text);
            assert_eq!(serde_json::from_str::<Value>(&strict).unwrap(), expected, "{text}");
            assert_eq!(strict.lines().count(), text.lines().count());
        }
    }
}
