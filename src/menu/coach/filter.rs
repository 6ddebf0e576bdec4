//! The games that the words after `partidas`, `repasar` or `practicar` ask for.

use super::learner::Learner;
use super::logbook::Logbook;
use crate::common::{Name, Outcome, sort};
use crate::store::{Kind, Record};
use crate::ui::{Answer, Session};

pub const DOMINOES: &[&str] = &["domino", "dominoes"];
pub const FOUR: &[&str] = &["cuatro", "four", "cuatro en raya", "conecta4", "four in a row"];
pub const UNNAMED: &[&str] =
    &["sin nombre", "el usuario sin nombre", "unnamed", "the unnamed user"];
/// The words that complete an option's label, as in `practicar tus fallos`. They ask for nothing.
pub const REST_OF_LABEL: &[&str] = &[
    "",
    "tus fallos",
    "la ultima partida",
    "la mano",
    "your mistakes",
    "the last game",
    "the hand",
];

const OUTCOMES: &[(Outcome, &[&str])] = &[
    (Outcome::Win, &["ganadas", "ganada", "won"]),
    (Outcome::Loss, &["perdidas", "perdida", "lost"]),
    (Outcome::Draw, &["empatadas", "empatada", "drawn"]),
];

/// A field that is `None` lets any game through.
#[derive(Clone, Default)]
pub struct Filter {
    kind: Option<Kind>,
    /// `Some(None)` is the unnamed player.
    person: Option<Option<Name>>,
    /// How the game ended, and for whom.
    outcome: Option<(Outcome, Option<Name>)>,
}

impl Filter {
    /// Reads a game, a name, or a game and then a name. Returns `None` for a name that is not in
    /// `games`. A player called Domino is found by typing the name exactly as it is written.
    pub fn read<'a>(request: &Answer, games: impl Iterator<Item = &'a Record>) -> Option<Self> {
        let mut names = Vec::from_iter(games.flat_map(Record::people).flatten());
        sort::by_key(&mut names, |name| name.as_str());
        names.dedup();
        let is_an_exact_name = names.iter().any(|name| name.as_str() == request.typed());
        for (kind, words) in [(Kind::Domino, DOMINOES), (Kind::Conecta4, FOUR)] {
            let rest = request.after(words).filter(|_| !is_an_exact_name);
            if let Some(filter) = rest.and_then(|rest| Self::read_person(&rest, &names)) {
                return Some(Self { kind: Some(kind), ..filter });
            }
        }
        Self::read_person(request, &names)
    }

    /// `read`, for a request that also has a word such as `perdidas`, in any place. The outcome is
    /// that of the person named, or else of `player`.
    pub fn read_with_outcome(
        request: &Answer,
        games: &[Record],
        player: Option<&Name>,
    ) -> Option<Self> {
        let mut words = Vec::from_iter(request.typed().split_whitespace());
        let outcome_of = |word: &str| Answer::new(word).pick(OUTCOMES);
        let outcome =
            outcome_of(words.remove(words.iter().position(|it| outcome_of(it).is_some())?))?;
        let filter = Self::read(&Answer::new(&words.join(" ")), games.iter())?;
        let whose = filter.person.clone().unwrap_or(player.cloned());
        Some(Self { outcome: Some((outcome, whose)), ..filter })
    }

    fn read_person(words: &Answer, names: &[&Name]) -> Option<Self> {
        let person = match find(names, words) {
            Some(name) => Some(Some(name.clone())),
            None if words.is(UNNAMED) => Some(None),
            None if words.is(REST_OF_LABEL) => None,
            None => return None,
        };
        Some(Self { person, ..Self::default() })
    }

    pub fn has(&self, game: &Record) -> bool {
        self.kind.is_none_or(|kind| kind == game.kind().game())
            && self.person.as_ref().is_none_or(|person| game.is_of(person.as_ref()))
            && self
                .outcome
                .as_ref()
                .is_none_or(|(outcome, whose)| game.outcome_for(whose.as_ref()) == Some(*outcome))
    }

    /// Like `has`, except that a filter with no name takes only the player's own games.
    pub fn has_for_the_player(&self, game: &Record, session: &Session) -> bool {
        self.has(game) && (self.person.is_some() || session.is_own(game))
    }

    /// The place in `book` of the newest game that the filter means, and which of that game's
    /// learners it means.
    pub fn newest(&self, book: &Logbook, session: &Session) -> Option<(usize, Vec<Learner>)> {
        let index =
            book.entries.iter().position(|entry| self.has_for_the_player(&entry.game, session))?;
        let (all, person) = (&book.entries[index].learners, self.person.as_ref());
        let person = person.map_or(session.player(), Option::as_ref);
        let one = all.iter().find(|learner| learner.is(person));
        Some((index, one.map_or(all.clone(), |one| vec![one.clone()])))
    }
}

/// The name that `answer` gives. "José" and "Jose" may be two people, so accents are ignored only
/// if no name matches with them.
fn find<'a>(names: &[&'a Name], answer: &Answer) -> Option<&'a Name> {
    if answer.key().is_empty() {
        return None;
    }
    let is_like = |name: &&&Name| Answer::new(name.as_str()).key() == answer.key();
    let with_accents = names.iter().find(|name| name.matches(answer.typed()));
    with_accents.or_else(|| names.iter().find(is_like)).copied()
}

/// The shortest words after `practicar` that lead to `learner`.
pub fn words_for(learner: &Learner, book: &Logbook, session: &Session) -> String {
    let lang = session.console.lang;
    let game = lang.game_title(learner.kind).to_lowercase();
    let name = learner.name.as_ref().map_or(lang.unnamed(), |name| name.as_str().into());
    let leads_there = |words: &String| {
        let filter = Filter::read(&Answer::new(words), book.entries.iter().map(|it| &it.game));
        let newest = filter.and_then(|filter| filter.newest(book, session));
        newest.is_some_and(|(_, learners)| learners == [learner.clone()])
    };
    [learner.word(lang), game.clone()]
        .into_iter()
        .find(leads_there)
        .unwrap_or(format!("{game} {name}"))
}
