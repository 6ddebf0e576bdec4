//! The table of dominoes: a single game, the hands of a match, or an exercise.

use super::request::{self, Request};
use super::{habits, hint, lessons, picture};
use crate::common::{Level, Ply, parallel};
use crate::domino::advice::Principle;
use crate::domino::machine::{self, Opponent};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Action, Deal, Event, Game, Seat, Standing, Tile};
use crate::store::{Games, Kind, Record, Store};
use crate::ui::{
    Answer, Console, Frame, Mode, Question, Session, Table, Topic, Turn, Verdict, join_lines,
};

pub struct DominoTable {
    saved: SavedGame,
    level: Level,
    /// What the machine has learnt of the user. It is fixed when a hand starts.
    user: Opponent,
    /// True until a listener has been told the table and the options.
    is_new: bool,
}

impl DominoTable {
    fn new(saved: SavedGame, level: Level) -> Box<Self> {
        Box::new(Self { saved, level, user: Opponent::stranger(), is_new: true })
    }

    /// The single game or the match in `games`, or else a new one of this `kind`. A new one may be
    /// `offered` at another level than the player's own.
    pub fn resume(
        session: &mut Session,
        games: Games,
        kind: Kind,
        offered: Option<Level>,
    ) -> Box<Self> {
        let (lang, level) = (session.console.lang, session.domino_level());
        let player = session.player().cloned();
        session.say(player.as_ref().map(|it| lang.now_playing(it.as_str())).unwrap_or_default());
        if let Some(mut saved) = games.domino.or(games.hand) {
            saved.player = player;
            session.say(lang.domino_resumed(&lang.level(level)));
            return Self::new(saved, level);
        }
        let level = offered.unwrap_or(level);
        let game = deal(session, (kind == Kind::Match).then_some(Standing::START));
        if kind == Kind::Match {
            session.say(lang.match_new(&lang.level(level)));
            session.console.say_once(lang.match_rules());
        } else {
            session.say(lang.domino_new(&lang.level(level)));
        }
        if let Some((low, high)) = game.hand(Seat::User).iter().next().map(Tile::halves) {
            session.say(lang.you_start(low.index(), high.index()));
        }
        let mut saved = SavedGame::new(game);
        saved.player = player;
        Self::new(saved, level)
    }

    /// `saved` at its start, or before `ply`, or as it stands if it has not come so far.
    pub fn set_up(session: &mut Session, saved: &SavedGame, ply: Option<Ply>) -> Box<Self> {
        let (lang, level) = (session.console.lang, saved.level_played());
        let game = ply.map_or_else(|| saved.game.restarted(), |ply| saved.game.before(ply));
        if saved.game.is_over() {
            session.console.say_once(lang.same_deal(&lang.level(level)));
        }
        if game.turn() == Seat::User {
            session.say(picture::last_play(&game, lang));
        }
        Self::new(saved.with_game(game), level)
    }

    /// `saved` before `ply`, with nothing said.
    pub fn at(saved: &SavedGame, ply: Ply) -> Box<Self> {
        Self::new(saved.with_game(saved.game.before(ply)), saved.level_played())
    }

    /// Reads out the hand that is about to be played, and lets `hard` learn from the earlier games.
    fn begin_hand(&mut self, session: &mut Session, frame: &Frame) {
        let (lang, console, game) = (session.console.lang, &mut session.console, &self.saved.game);
        let mut lines = vec![picture::hand(console, game)];
        if std::mem::take(&mut self.is_new) {
            // Practice sets up one position after another, and lists the options only once.
            let keys = join_lines(&[picture::options(game, frame, lang), lang.table_queries()]);
            let keys = if frame.is_scored() { keys } else { console.once(keys) };
            // The turn's question follows, and has the ends.
            lines.extend([picture::table_with(console, game, ""), keys]);
        }
        console.say(lang.recap(join_lines(&lines)));
        if self.level == Level::Hard {
            let (history, own) =
                (session.store(Store::history), Record::Domino(self.saved.clone()));
            let earlier = history.games.split(|game| game.identity() == own.identity()).next();
            let examples = habits::studied(earlier.unwrap_or_default(), self.saved.player.as_ref());
            self.user = Opponent::learnt_from(&examples);
        }
    }

    /// Takes the game from the file if it went on elsewhere while the user was thinking.
    fn follow_the_file(&mut self, session: &mut Session) -> Option<Turn> {
        let games = session.store(Store::reload_if_moved_on)?;
        let Some(saved) = games.domino.or(games.hand) else { return Some(Turn::Left) };
        (self.saved, self.is_new) = (saved, true);
        Some(Turn::Started)
    }

    fn deal_next_hand(&mut self, session: &mut Session) -> Turn {
        self.saved = self.saved.with_game(deal(session, self.saved.game.next_standing()));
        let (lang, number) = (session.console.lang, self.saved.hand_number().unwrap_or(1));
        session.say(match self.saved.game.turn() {
            Seat::User => lang.you_open(number),
            Seat::Machine => lang.machine_opens(number),
        });
        Turn::Started
    }

    /// Does an action that was found legal, and tells what happened.
    fn act(&mut self, console: &mut Console, action: Action) -> Turn {
        let events = self.saved.game.act_legally(action).to_vec();
        picture::narrate(console, &self.saved.game, &events);
        if self.saved.game.is_over() {
            self.saved.level.get_or_insert(self.level);
        }
        match action {
            Action::Play(_) => Turn::Moved,
            Action::Draw => Turn::Advanced,
            Action::Resign => Turn::Resigned,
        }
    }
}

impl Table for DominoTable {
    fn machine_moves(&mut self, session: &mut Session) -> bool {
        let game = &self.saved.game;
        if game.turn() == Seat::User || game.is_over() {
            return false;
        }
        if game.log().last() == Some(&(Seat::User, Event::Passed)) {
            session.console.pause();
        }
        let (view, seed) = (game.view(), session.machine_seeds.advance());
        let choose = || machine::choose(&view, self.level, &self.user, seed, parallel::cores());
        let choice = session.console.think(choose);
        self.saved.level = Some(self.saved.level.unwrap_or(self.level).min(self.level));
        self.act(&mut session.console, choice.map_or(Action::Draw, Action::Play));
        true
    }

    fn question(&self, console: &Console, frame: &Frame) -> Option<Question> {
        let game = &self.saved.game;
        if game.is_over() {
            return picture::between_hands(game, frame, console.lang);
        }
        let aid = match frame.mode {
            Mode::Puzzle { topic: Topic::Domino(lesson), is_guided: true, .. } => {
                lessons::aid(console, &game.view(), lesson)
            }
            _ => String::new(),
        };
        Some(picture::turn_question(console, game, frame, &aid))
    }

    fn take_turn(
        &mut self,
        session: &mut Session,
        answer: &Answer,
        frame: &Frame,
    ) -> Result<Turn, String> {
        let lang = session.console.lang;
        let request = if frame.mode == Mode::Step {
            let request = request::read_at_a_step(session, answer, &self.saved.game)?;
            let position = picture::position(&session.console, &self.saved.game);
            session.console.shorten_pinned(position);
            request
        } else {
            request::read(session, answer, &self.saved.game)?
        };
        if request.changes_the_game()
            && let Some(turn) = self.follow_the_file(session)
        {
            return Ok(turn);
        }
        let (console, game) = (&mut session.console, &self.saved.game);
        match request {
            Request::Do(action) => return Ok(self.act(console, action)),
            Request::Hint(asked) => {
                let rows_below =
                    console.rows_of(&picture::turn_question(console, game, frame, "").options);
                hint::show(
                    console,
                    (&game.view(), self.level),
                    asked,
                    lesson(frame.topic()),
                    rows_below,
                );
                self.saved.note_hint();
                return Ok(Turn::Hinted);
            }
            Request::NextHand => return Ok(self.deal_next_hand(session)),
            Request::ResignMatch => {
                self.saved.resigned_after = true;
                return Ok(Turn::Resigned);
            }
            Request::Review => return Ok(Turn::AskedForReview),
            Request::Count => hint::show_count(console, &game.view()),
            Request::Table => console.say(lang.recap(picture::table(console, game))),
            Request::Hand if frame.mode == Mode::Step => {
                console.say(picture::hand(console, game));
                console.say(picture::machines_hand(console, game));
            }
            Request::Hand => console.say(lang.recap(picture::hand(console, game))),
            Request::Nothing => {}
        }
        Ok(Turn::Looked)
    }

    fn show(&mut self, session: &mut Session, turn: Turn, frame: &Frame) {
        let (console, game) = (&mut session.console, &self.saved.game);
        match turn {
            Turn::Arrived | Turn::Started if !game.is_over() => self.begin_hand(session, frame),
            // A move was tried at a step of a stored game.
            Turn::Moved if self.is_new && !game.is_over() => self.begin_hand(session, frame),
            Turn::Moved | Turn::Advanced if game.is_over() => {
                picture::show_ending(console, game, frame)
            }
            _ => {}
        }
    }

    fn judge(&mut self, console: &Console, topic: Option<Topic>) -> Verdict {
        let Some((_, (before, play))) = self.saved.game.users_plays().last() else {
            panic!("the user has made no move to judge");
        };
        match lesson(topic) {
            Some(lesson) => lessons::verdict(console, &before.view(), play, lesson),
            None => hint::verdict(console, &before.view(), play, self.level),
        }
    }

    /// A match stays saved between its hands.
    fn games(&self) -> Games {
        let saved = self.saved.final_outcome().is_none().then(|| self.saved.clone());
        match self.saved.hand_number() {
            Some(_) => Games { hand: saved, ..Games::default() },
            None => Games { domino: saved, ..Games::default() },
        }
    }

    fn record(&self) -> Option<Record> {
        Some(Record::Domino(self.saved.clone()))
    }
}

/// The principle of the puzzle on the table, if there is one.
fn lesson(topic: Option<Topic>) -> Option<Principle> {
    if let Some(Topic::Domino(principle)) = topic { Some(principle) } else { None }
}

fn deal(session: &mut Session, standing: Option<Standing>) -> Game {
    let seed = session.deal_seeds.advance();
    // A match that is resumed with the same `--seed` must not get its earlier deals again.
    let seed = standing.map_or(seed, |standing| seed.branch(standing.hand_number() as usize));
    Game::new(Deal::shuffled(&mut seed.random()), standing)
}
