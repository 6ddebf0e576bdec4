//! One stay in Practicar, from position to position.

use super::game::Learner;
use super::logbook::{Entry, Logbook};
use super::queue::{Item, Queue, Status};
use crate::console::{Answer, Style};
use crate::ply::Ply;
use crate::session::Session;
use crate::store::{Notes, Record, Store, Try};
use crate::text::{Lang, LangCode, join_lines};

/// What a game makes of the move tried.
pub enum Verdict {
    /// It is no mistake. The text says what is good about it.
    Good(String),
    /// It is a mistake. The text says what follows from it, and does not name a better move.
    Mistake(String),
}

#[derive(Clone)]
pub struct Visit {
    /// The game from which the visit began.
    pub last: Record,
    /// None of that game had been practised then, so its mistakes go before even the missed ones.
    is_last_new: bool,
    /// Whose mistakes it goes through. Two people narrow to one at the first mistake.
    learners: Vec<Learner>,
    /// The mistakes that it has set up, each as its game and its number.
    seen: Vec<(Record, Ply)>,
    pub game: Record,
    /// The move that is to be made again, or `None` to play from the start.
    pub number: Option<Ply>,
    /// The game's tries so far, while the next one still counts towards retiring a mistake.
    counting: Option<Vec<Try>>,
    /// The next move gets a verdict.
    pub awaits_try: bool,
    /// Whether there may be another mistake to go on to.
    pub has_next: bool,
}

impl Visit {
    /// Starts from `last`, or else from the newest game. `wish` is empty, the number of a move, or
    /// a learner's word. `None` if there is no game, and an error is the cause of a refusal.
    pub fn begin(
        session: &mut Session,
        last: Option<&Record>,
        wish: &Answer,
    ) -> Result<Option<Self>, String> {
        let (lang, mut book) = (session.console.lang, Logbook::open(session, last));
        let Some(newest) = book.entries.first() else { return Ok(None) };
        let (learners, number) = read_wish(wish, &book, newest, lang)?;
        // The learner's own last game leads, whoever has played since.
        let place = book.games_of(&learners).next().map_or(0, |(place, _)| place);
        book.entries.drain(..place);
        book.judge(session, vec![0]);
        let game = book.entries[0].game.clone();
        let mut visit = Self {
            last: game.clone(),
            is_last_new: book.entries[0].tries.is_empty(),
            learners,
            seen: Vec::new(),
            game,
            number,
            counting: None,
            awaits_try: true,
            has_next: false,
        };
        match number {
            Some(_) => visit.set_up(session, &book, Item { place: 0, number }),
            None => visit.take_next(session, book),
        }
        Ok(Some(visit))
    }

    /// The same position once more.
    pub fn again(&self, session: &mut Session) -> Self {
        session.console.say(self.heading(session.console.lang));
        Self { awaits_try: true, ..self.clone() }
    }

    fn heading(&self, lang: Lang) -> String {
        lang.practice_from(self.number.unwrap_or(Ply::FIRST))
    }

    pub fn next(&self, session: &mut Session) -> Self {
        let (mut visit, book) = (self.clone(), Logbook::open(session, Some(&self.last)));
        visit.take_next(session, book);
        visit
    }

    /// Sets up the first mistake that this visit has not seen, or else the last game's start.
    fn take_next(&mut self, session: &mut Session, mut book: Logbook) {
        let queue = Queue::ready(session, &mut book, |book| self.queue(book));
        let (place, number) = queue.mistakes().next().unzip();
        self.set_up(session, &book, Item { place: place.unwrap_or(0), number });
    }

    fn queue(&self, book: &Logbook) -> Queue {
        let is_seen = |item: &Item| {
            let game = book.entries[item.place].game.identity();
            self.seen.iter().any(|(seen, at)| seen.identity() == game && Some(*at) == item.number)
        };
        let mut queue = Queue::of(book, &self.learners);
        queue.0.retain(|item| !is_seen(item));
        if self.is_last_new {
            queue.0.sort_by_key(|item| item.place > 0);
        }
        queue
    }

    fn set_up(&mut self, session: &mut Session, book: &Logbook, Item { place, number }: Item) {
        let (lang, entry) = (session.console.lang, &book.entries[place]);
        (self.game, self.number, self.counting) = (entry.game.clone(), number, None);
        if let Some((number, learner)) = number.and_then(|it| Some((it, entry.mover(it)?))) {
            let is_mistake = entry.mistakes_of(learner).any(|mistake| mistake.ply == number);
            self.counting = is_mistake.then(|| entry.tries.clone());
            self.learners = vec![learner.clone()];
            self.seen.push((entry.game.clone(), number));
        }
        let queue = self.queue(book);
        (self.awaits_try, self.has_next) = (true, !queue.0.is_empty());
        let whose = lang.series(self.learners.iter().map(|each| each.word(lang)), Lang::nor);
        let left = match (queue.size(lang), number) {
            (Some(size), _) => lang.mistakes_left(&size),
            (None, Some(_)) if self.has_next => lang.more_games_to_judge(),
            (None, Some(_)) => lang.no_other_mistake(),
            (None, None) if self.has_next => lang.no_recent_mistakes(),
            (None, None) if self.seen.is_empty() => lang.no_mistakes_left(&whose),
            (None, None) => lang.all_mistakes_seen(),
        };
        let games_ago = book.games_of(&self.learners).take_while(|(at, _)| *at < place).count();
        let age = if games_ago > 0 { lang.games_ago(games_ago) } else { String::new() };
        session.console.say(join_lines(&[self.heading(lang), age + &left]));
    }

    /// Says the verdict on the move that was awaited, and what it does to the mistake.
    pub fn give(&mut self, session: &mut Session, verdict: Verdict) {
        self.awaits_try = false;
        let status = self.note_try(session, matches!(verdict, Verdict::Good(_)));
        let (lang, console) = (session.console.lang, &mut session.console);
        let (headline, detail, note) = match (verdict, status) {
            (Verdict::Good(why), Some(Status::Retired)) => (lang.good_try(), why, lang.retired()),
            (Verdict::Good(why), Some(_)) => (lang.good_try(), why, lang.once_more_to_retire()),
            (Verdict::Good(why), None) => (lang.good_try(), why, String::new()),
            (Verdict::Mistake(what), _) => {
                (lang.poor_try(), what, console.once(lang.how_to_try_again()))
            }
        };
        let headline = console.paint(Style::Strong, headline);
        console.say(join_lines(&[format!("{headline} {detail}"), note]));
    }

    /// Keeps the first try of this visit at a mistake, and returns what the mistake's status is now.
    pub fn note_try(&mut self, session: &mut Session, good: bool) -> Option<Status> {
        let (mut tries, number) = (self.counting.take()?, self.number?);
        let attempt = Try { ply: number, good };
        session.store(|store| store.add_notes(Notes::new(&self.game, None, vec![attempt])));
        session.store(Store::save_notes);
        tries.push(attempt);
        Some(Status::of(number, &tries))
    }

    /// The board is no longer the one that was set up. The next move gets a verdict, but is no try
    /// at the mistake.
    pub fn leave_position(&mut self) {
        (self.counting, self.awaits_try) = (None, true);
    }
}

/// Whose mistakes are to be practised, and from which move of the `newest` game if that is given.
fn read_wish(
    wish: &Answer,
    book: &Logbook,
    newest: &Entry,
    lang: Lang,
) -> Result<(Vec<Learner>, Option<Ply>), String> {
    if wish.key().is_empty() {
        return Ok((newest.learners.clone(), None));
    }
    if wish.is_number() {
        let number = wish.key().parse().ok().map(Ply);
        let mover = number.and_then(|number| newest.mover(number));
        return Ok((vec![mover.ok_or_else(|| lang.not_an_own_move())?.clone()], number));
    }
    let learners = book.learners();
    let answers_to = |learner: &&Learner| {
        let word = |code| Answer::new(&learner.word(Lang::drawn(code)));
        LangCode::ALL.iter().any(|&(_, code)| word(code).key() == wish.key())
    };
    // "José" and "Jose" may both have games, so the exact name comes first.
    let found = learners.iter().find(|each| each.is_called(wish.typed()));
    let found = found.or(learners.iter().find(answers_to));
    Ok((vec![found.ok_or_else(|| lang.no_such_learner())?.clone()], None))
}
