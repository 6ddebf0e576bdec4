//! Fits text to the width of the screen.

use crate::ui::text::join;
use unicode_width::UnicodeWidthStr;

const INDENT: &str = "  ";
/// This many spaces separate two things that stand side by side, such as two options.
pub const GAP: &str = "   ";
/// A phrase in brackets, such as a tile, stays whole if it is no wider than this.
const SHORT_PHRASE: usize = 14;
/// Text beside a picture needs this many columns to read well.
const NARROWEST_TEXT: usize = 40;

/// The characters of `text` that are not part of a colour code.
fn shown(text: &str) -> impl Iterator<Item = char> {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_code, shown)| shown));
    std::iter::once(first).chain(rest).flat_map(str::chars)
}

/// Columns that `text` takes.
pub fn width(text: &str) -> usize {
    shown(text).collect::<String>().width()
}

/// Joins `items` with `separator`, going on in an indented line whenever the next would not fit.
fn fill(items: &[impl AsRef<str>], separator: &str, indent: &str, columns: usize) -> String {
    let mut items = items.iter().map(AsRef::as_ref);
    let mut text = items.next().unwrap_or_default().to_owned();
    for item in items {
        let line = text.rsplit('\n').next().unwrap_or_default();
        if line.trim().is_empty() || width(line) + separator.len() + width(item) <= columns {
            text.push_str(separator);
        } else if item.is_empty() {
            continue;
        } else {
            text.truncate(text.trim_end().len());
            text.push('\n');
            text.push_str(indent);
        }
        text.push_str(item);
    }
    text
}

/// What stands between the spaces of `text`, with each short phrase in brackets as one word.
fn words(text: &str) -> Vec<String> {
    let is_open = |phrase: &str| {
        let count = |brackets: [char; 2]| shown(phrase).filter(|c| brackets.contains(c)).count();
        count(['[', '(']) > count([']', ')'])
    };
    let pieces: Vec<&str> = text.split(' ').collect();
    let (mut words, mut rest) = (Vec::new(), &pieces[..]);
    while !rest.is_empty() {
        let phrases = (1..=rest.len()).map(|length| rest[..length].join(" "));
        let mut short_phrases = phrases.take_while(|phrase| width(phrase) <= SHORT_PHRASE);
        let length = short_phrases.position(|phrase| !is_open(&phrase)).unwrap_or(0) + 1;
        words.push(rest[..length].join(" "));
        rest = &rest[length..];
    }
    words
}

/// Breaks the lines that are too long: at their gaps if that helps, and then between words.
pub fn wrap(text: &str, columns: usize) -> String {
    let between_words = |line: &str| fill(&words(line), " ", INDENT, columns);
    let wrap_line = |line: &str| match line {
        _ if width(line) <= columns => line.to_owned(),
        _ if line.starts_with(' ') => between_words(line),
        _ => {
            let parts: Vec<_> = line.split(GAP).map(str::trim_start).collect();
            let lines = fill(&parts, GAP, "", columns);
            join(lines.split('\n').map(between_words), "\n")
        }
    };
    join(text.split('\n').map(wrap_line), "\n")
}

/// One thing a line, with no blank line and no indent, which is how a screen reader walks a text.
pub fn one_a_line(text: &str) -> String {
    let text = text.replace(GAP, "\n");
    join(text.lines().map(str::trim).filter(|line| !line.is_empty()), "\n")
}

/// `text` to the right of `picture`, or under it if that would leave it too little room.
pub fn beside(picture: &str, text: &str, columns: usize) -> String {
    let margin = margin_after(picture);
    if columns < margin + NARROWEST_TEXT {
        return format!("{picture}\n{text}");
    }
    side_by_side(picture, &wrap(text, columns - margin))
}

fn margin_after(block: &str) -> usize {
    block.lines().map(width).max().unwrap_or(0) + GAP.len()
}

/// Two blocks of lines, one to the right of the other.
pub fn side_by_side(left: &str, right: &str) -> String {
    let margin = margin_after(left);
    let (mut left, mut right) = (left.lines(), right.lines());
    let rows = std::iter::from_fn(|| match (left.next(), right.next()) {
        (left, None) => left.map(String::from),
        (left, Some(right)) => {
            let left = left.unwrap_or_default();
            Some(format!("{left}{}{right}", " ".repeat(margin - width(left))))
        }
    });
    join(rows, "\n")
}

/// A label and its items, none of them cut, with later lines aligned under the first item unless
/// that would take up a third of the screen.
pub fn list(label: &str, items: impl IntoIterator<Item = String>, columns: usize) -> String {
    let all: Vec<String> = std::iter::once(label.to_owned()).chain(items).collect();
    let aligned = " ".repeat(width(label) + 1);
    fill(&all, " ", if 3 * aligned.len() < columns { &aligned } else { INDENT }, columns)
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
    fn options_side_by_side_go_one_under_another() {
        assert_eq!(wrap("A. Uno   B. Dos y tres   C. Fin", 22), "A. Uno   B. Dos y tres\nC. Fin");
        assert_eq!(wrap("A. Uno   B. Dos y tres", 18), "A. Uno\nB. Dos y tres");
    }

    #[test]
    fn a_tile_in_a_sentence_stays_whole_at_any_width() {
        let tiles = ["[2 | 2]", "\x1b[7m[5 | 5]\x1b[0m."];
        for columns in 12..60 {
            let text = wrap(&format!("La máquina hace tapicú con {}", tiles.join(" y ")), columns);
            assert!(tiles.iter().all(|tile| text.contains(tile)), "{text}");
            assert!(text.lines().all(|line| width(line) <= columns), "{text}");
        }
    }

    #[test]
    fn a_list_keeps_its_items_whole() {
        let text = list("Tablero:", vec!["[1 | 1]".to_owned(); 10], 80);
        assert_eq!(text, format!("Tablero:{}\n         [1 | 1]", " [1 | 1]".repeat(9)));
    }
}
