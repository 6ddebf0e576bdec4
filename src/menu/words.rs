//! The words that work at every menu, turn, puzzle and step. Each is declared here, with its help.

use super::coach::filter::{DOMINOES, FOUR};
use crate::store::Kind;
use crate::ui::{Answer, Lang, join};

#[derive(Clone, Copy, PartialEq)]
pub enum Word {
    Score,
    Play(Kind),
    Review,
    Practise,
    Progress,
    Learn,
    Games,
    Analyse,
    Settings,
    Level,
    IAm,
}

struct Row {
    word: Word,
    /// The Spanish and the English that help shows, and then any other spellings.
    spellings: &'static [&'static str],
    /// True if more may follow the word, such as a number or a name.
    takes_more: bool,
    help: fn(Lang) -> String,
}

impl Row {
    const fn alone(word: Word, spellings: &'static [&str], help: fn(Lang) -> String) -> Self {
        Self { word, spellings, takes_more: false, help }
    }

    const fn with_more(word: Word, spellings: &'static [&str], help: fn(Lang) -> String) -> Self {
        Self { word, spellings, takes_more: true, help }
    }

    fn shown(&self, lang: Lang) -> &'static str {
        self.spellings[lang.code as usize]
    }
}

const MATCH: &[&str] = &[
    "a 100",
    "match",
    "domino a 100",
    "domino a 100 puntos",
    "dominoes to 100",
    "dominoes to 100 points",
];
const PRACTISE: &[&str] = &["practicar", "practise", "reintentar", "practice", "retry"];
const PROGRESS: &[&str] = &["progreso", "progress", "tu progreso", "your progress"];
const GAMES: &[&str] = &["partidas", "games", "partida", "tus partidas", "game", "your games"];
const I_AM: &[&str] = &["soy", "i am", "yo soy", "i'm", "i’m", "im"];

/// Jugar's options come first, in their order.
const WORDS: &[Row] = &[
    Row::alone(Word::Play(Kind::Domino), DOMINOES, Lang::domino_word_help),
    Row::alone(Word::Play(Kind::Conecta4), FOUR, Lang::four_word_help),
    Row::with_more(Word::Review, &["repasar", "review"], Lang::review_word_help),
    Row::alone(Word::Settings, &["ajustes", "settings"], Lang::settings_word_help),
    Row::alone(Word::Play(Kind::Match), MATCH, Lang::match_word_help),
    Row::with_more(Word::Practise, PRACTISE, Lang::practise_word_help),
    Row::alone(Word::Progress, PROGRESS, Lang::progress_word_help),
    Row::with_more(Word::Learn, &["aprender", "learn"], Lang::learn_word_help),
    Row::with_more(Word::Games, GAMES, Lang::games_word_help),
    Row::with_more(Word::Analyse, &["analizar", "analyse", "analyze"], Lang::analyse_word_help),
    Row::alone(Word::Score, &["score", "score"], Lang::score_word_help),
    Row::with_more(Word::Level, &["nivel", "level", "domino level"], Lang::level_word_help),
    Row::with_more(Word::IAm, I_AM, Lang::i_am_word_help),
];

/// The word that `answer` begins with, and what was typed after it.
pub fn read(answer: &Answer) -> Option<(Word, Answer)> {
    WORDS.iter().find_map(|row| {
        let rest = answer.after(row.spellings)?;
        (row.takes_more || rest.key().is_empty()).then_some((row.word, rest))
    })
}

/// What follows `soy` where a name is asked for. There, `im` is the start of a name.
pub fn after_i_am(answer: &Answer) -> Option<Answer> {
    answer.after(I_AM).filter(|_| answer.after(&["im"]).is_none())
}

/// The spelling of `word` that screens show.
pub fn shown(word: Word, lang: Lang) -> &'static str {
    WORDS.iter().find(|row| row.word == word).map_or("", |row| row.shown(lang))
}

/// A line of help for each word that is `wanted`.
pub fn explained(wanted: impl Fn(Word) -> bool, lang: Lang) -> String {
    let rows = WORDS.iter().filter(|row| wanted(row.word));
    join(rows.map(|row| format!("{}: {}", row.shown(lang), (row.help)(lang))), "\n")
}

/// One sentence that names all the words.
pub fn listed(lang: Lang) -> String {
    lang.words_work_here(&lang.series(WORDS.iter().map(|row| row.shown(lang)), Lang::or))
}
