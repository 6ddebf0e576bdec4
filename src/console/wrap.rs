//! Fits text to the width of the screen.

use crate::unicode;

pub const COLUMNS: usize = 80;
const INDENT: &str = "  ";

/// Columns that `text` takes, not counting colour codes.
fn width(text: &str) -> usize {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_code, shown)| shown));
    std::iter::once(first).chain(rest).flat_map(str::chars).map(unicode::width).sum()
}

/// Joins `items` with spaces, going on in an indented line whenever the next would not fit.
fn fill<'a>(items: impl IntoIterator<Item = &'a str>, indent: &str, columns: usize) -> String {
    let mut items = items.into_iter();
    let mut text = items.next().unwrap_or_default().to_owned();
    let mut used = width(&text);
    for item in items {
        if used + 1 + width(item) <= columns {
            text.push(' ');
            used += 1;
        } else if item.is_empty() {
            continue;
        } else {
            text.truncate(text.trim_end().len());
            text.push('\n');
            text.push_str(indent);
            used = indent.len();
        }
        text.push_str(item);
        used += width(item);
    }
    text
}

/// Breaks the lines that are too long at their spaces.
pub fn wrap(text: &str, columns: usize) -> String {
    let lines = text.split('\n').map(|line| fill(line.split(' '), INDENT, columns));
    lines.collect::<Vec<_>>().join("\n")
}

/// A label and its items, none of them cut, with later lines aligned under the first item.
pub fn list(label: &str, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    let all = std::iter::once(label).chain(items.iter().map(String::as_str));
    fill(all, &" ".repeat(width(label) + 1), COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_fit_are_untouched() {
        let text = "  Ana  Ganados: 2\n\n\x1b[1m123456789012345678\x1b[0m";
        assert_eq!(wrap(text, 18), text);
    }

    #[test]
    fn wide_characters_count_double() {
        assert_eq!(wrap("日本語 日本語", 12), "日本語\n  日本語");
    }

    #[test]
    fn a_list_keeps_its_items_whole() {
        let text = list("Tablero:", vec!["[1 | 1]".to_owned(); 10]);
        assert_eq!(text, format!("Tablero:{}\n         [1 | 1]", " [1 | 1]".repeat(9)));
    }
}
