//! The three counts of a `score.dat` that another program wrote, as text or as JSON.
//!
//! A wrong guess would be a wrong score, so whatever can be read in two ways is refused.

use crate::common::{Foreign, fold_case_and_accents};
use crate::store::disk::{mend, whole_number};

/// Three counts take far less.
const LONGEST: usize = 64 << 10;

/// The labels of wins, of losses and of draws.
const LABELS: [&str; 3] = [
    "ganados ganadas ganado ganada victorias wins won win victories",
    "perdidos perdidas perdido perdida derrotas losses lost loss defeats",
    "empatados empatadas empatado empatada empates empate tablas draws drawn draw ties tied tie",
];

/// The names of the other game, without their spaces.
const FOUR_IN_A_ROW: &str =
    "conecta4 conectacuatro connect4 connectfour enraya 4enlinea cuatroenlinea 4inarow fourinarow";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    /// An index into `LABELS`.
    Label(usize),
    /// `None` is a number that is not surely a count, such as `-1`, `2.5` or `1.000`.
    Number(Option<u64>),
    /// `:` or `=`.
    Equals,
    OtherWord,
}

/// The wins, the losses and the draws at dominoes.
pub fn counts(text: &str) -> Result<[u64; 3], Foreign> {
    if text.len() > LONGEST {
        return Err(Foreign::Unrecognised);
    }
    let text = &mend(&without_number_signs(text));
    if text.contains(char::is_numeric) && !text.contains(char::is_alphabetic) {
        return Err(Foreign::Unlabelled);
    }
    let Some(before) = before_four_in_a_row(text) else { return labelled_counts(text) };
    match fold_case_and_accents(before).contains("domino").then(|| labelled_counts(before)) {
        Some(Ok(counts)) => Ok(counts),
        _ => labelled_counts(text).and(Err(Foreign::OfFourInARow)),
    }
}

/// Drops the `#` of `Jugador #1`, which would otherwise open a comment.
fn without_number_signs(text: &str) -> String {
    let is_kept =
        |&(at, c): &(usize, char)| c != '#' || !text[at + 1..].starts_with(char::is_numeric);
    text.char_indices().filter(is_kept).map(|(_, c)| c).collect()
}

/// What stands before the first name of four in a row, if `text` has one.
fn before_four_in_a_row(text: &str) -> Option<&str> {
    let letters = Vec::from_iter(text.char_indices().filter(|(_, c)| c.is_alphanumeric()));
    let plain = |c: char| if c == 'í' { 'i' } else { c.to_ascii_lowercase() };
    let is_at = |start: usize, name: &str| {
        letters[start..].iter().take(name.len()).map(|it| plain(it.1)).eq(name.chars())
    };
    let start = (0..letters.len()).find(|&at| FOUR_IN_A_ROW.split(' ').any(|it| is_at(at, it)))?;
    Some(&text[..letters[start].0])
}

fn labelled_counts(text: &str) -> Result<[u64; 3], Foreign> {
    let tokens = tokens(&table_as_pairs(text).unwrap_or_else(|| text.to_owned()));
    let assigned = each_label(&tokens, |_, after| first_count(after_equals(after)?));
    let label_first = each_label(&tokens, |_, after| first_count(after));
    let number_first = each_label(&tokens, |before, after| {
        let nearest_first = before.iter().rev().skip_while(|token| **token == Token::OtherWord);
        first_count(nearest_first).filter(|_| after_equals(after).is_none())
    });
    assigned.or(label_first.xor(number_first)).ok_or(Foreign::Unrecognised)
}

/// The count that `find` gives each label, from the tokens before and after its only place.
fn each_label(
    tokens: &[Token],
    find: impl Fn(&[Token], &[Token]) -> Option<u64>,
) -> Option<[u64; 3]> {
    let count =
        |label| match tokens.split(|token| *token == Token::Label(label)).collect::<Vec<_>>()[..] {
            [before, after] => find(before, after),
            _ => None,
        };
    Some([count(0)?, count(1)?, count(2)?])
}

/// What follows the `:` or `=` that ends a label of one or more words.
fn after_equals(after_label: &[Token]) -> Option<&[Token]> {
    let end = after_label.iter().position(|token| *token != Token::OtherWord)?;
    after_label[end..].strip_prefix(&[Token::Equals])
}

/// The count that `tokens` start with, unless another number is next to it, as in `1 000`.
fn first_count<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Option<u64> {
    let mut tokens = tokens.into_iter();
    match (tokens.next()?, tokens.next()) {
        (_, Some(Token::Number(_))) => None,
        (Token::Number(count), _) => *count,
        _ => None,
    }
}

/// A row of headings over a row of numbers, as `heading: number` for each column.
fn table_as_pairs(text: &str) -> Option<String> {
    let [headings, numbers] = text.trim().lines().collect::<Vec<_>>()[..] else { return None };
    let separator = [';', ',', '|', ' '].into_iter().find(|&each| numbers.contains(each))?;
    let [headings, numbers] = [headings, numbers]
        .map(|row| row.split(separator).filter(|cell| !cell.is_empty()).collect::<Vec<_>>());
    let is_table = headings.len() == numbers.len() && !headings.concat().contains(char::is_numeric);
    let pairs =
        headings.iter().zip(numbers).map(|(heading, number)| format!("{heading}: {number}\n"));
    is_table.then(|| pairs.collect())
}

fn tokens(text: &str) -> Vec<Token> {
    let token = |piece: &str| match piece.trim_matches(['.', ',']).trim_end_matches('-') {
        ":" | "=" => Some(Token::Equals),
        word if word.contains(char::is_alphabetic) => {
            let word = fold_case_and_accents(word);
            LABELS
                .iter()
                .position(|labels| labels.split(' ').any(|label| label == word))
                .map(Token::Label)
                .or(Some(Token::OtherWord))
        }
        "" => None,
        number => Some(Token::Number(whole_number(number).ok())),
    };
    pieces(text).split_whitespace().filter_map(token).collect()
}

/// `text` with a space around each word, number, `:` and `=`. `gamesWon` is two words.
fn pieces(text: &str) -> String {
    let (mut pieces, mut previous) = (String::new(), ' ');
    for c in text.chars() {
        let is_part_of_number = matches!(c, '.' | ',' | '-') && !previous.is_alphabetic();
        let starts_word = c.is_alphabetic()
            && (!previous.is_alphabetic() || (previous.is_lowercase() && c.is_uppercase()));
        match c {
            ':' | '=' => pieces.extend([' ', c, ' ']),
            _ if starts_word => pieces.extend([' ', c]),
            _ if c.is_alphanumeric() || is_part_of_number => pieces.push(c),
            _ => pieces.push(' '),
        }
        previous = c;
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labelled_counts_are_read_in_any_order_and_layout() {
        let texts = [
            "Partidas jugadas: 21\nPartidas ganadas: 12\nPartidas perdidas: 9\nEmpates: 0",
            "EMPATES=0;VICTORIAS=12;DERROTAS=9",
            "Empatados: 0.000000\nGanados: 12.000000\nPerdidos: 9.000000",
            "Won 12.0, lost 9.0, tied 0.0.",
            "Ganados - 12\r\nPérdidas - 9\r\nEmpatados - 0",
            "Total: 12 partidas ganadas, 9 perdidas y 0 empatadas",
            "Ganados: 12, perdidos: 9, empates en total: 0, jugados 21",
            "wins\n12\nlosses\n9\ndraws\n0",
            "wins,12\nlosses,9\ndraws,0",
            "games played,games won,games lost,ties\n21,12,9,0\n",
            "Ganados  Perdidos  Empatados\n   12        9          0",
            r#"{"stats":{"gamesWon":12,"gamesLost":"9","games_drawn":0},"day":"2020-01-02"}"#,
            "{'ganados': 12, 'perdidos': 9, 'empatados': 0}",
            "[stats]\nwins = 12 # games won\nlosses = 9\ndraws = 0",
            "/* wins, losses */ wins=12 losses=9 draws=0",
            r##"{"url": "http://x", "tag": "#a", "wins": 12, "losses": 9, "draws": 0}"##,
            "Jugador #1 Ganados: 12 Perdidos: 9 Empatados: 0",
            "// ganados, perdidos y empatados\nganados=12\nperdidos=9\nempatados=0",
            "[Dominó]\nwins=12\nlosses=9\ndraws=0\n[conecta4]\nwins=1\nlosses=2\ndraws=3",
        ];
        for text in texts {
            assert_eq!(counts(text), Ok([12, 9, 0]), "{text}");
        }
    }

    #[test]
    fn what_is_missing_or_can_be_read_in_two_ways_is_refused() {
        let texts = [
            "high score: 12",
            "wins: 12, losses: 9",
            "wins: -12, losses: 9, draws: 0",
            "wins: 1.5, losses: 9, draws: 0",
            "ganados: 1.000, perdidos: 9, empates: 0",
            "ganados: 1 000, perdidos: 9, empates: 0",
            "wins: 99999999999999999999999, losses: 9, draws: 0",
            "user wins: 12, machine wins: 9, losses: 9, draws: 0",
            "Ana wins 12 losses 9 draws 0\nPlayer #2 wins 1 losses 2 draws 3",
            "21 wins 12 losses 9 draws 0",
            "wins losses draws 12 9 0",
            r#"{"wins": null, "played": 21, "losses": 9, "draws": 0}"#,
            r#"{"played": 21, "wins": 12, "losses": 9, "draws": null}"#,
        ];
        for text in texts {
            assert_eq!(counts(text), Err(Foreign::Unrecognised), "{text}");
        }
        assert_eq!(counts("[12, 9, 0]"), Err(Foreign::Unlabelled));
    }

    #[test]
    fn the_counts_of_four_in_a_row_are_not_taken_for_dominoes() {
        let texts = [
            "[conecta4]\nwins = 12\nlosses = 9\ndraws = 0",
            "[domino]\n[Connect Four]\nwins = 12\nlosses = 9\ndraws = 0",
            "12 ganadas, 9 perdidas y 0 empatadas al 4 en línea",
            r#"{"cuatroEnRaya": {"wins": 12, "losses": 9, "draws": 0}}"#,
        ];
        for text in texts {
            assert_eq!(counts(text), Err(Foreign::OfFourInARow), "{text}");
        }
    }
}
