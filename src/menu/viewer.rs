//! Tus partidas: the list of finished games, and the viewer that steps through one of them.

use super::coach::{Exercise, Learner, Source, review};
use super::command;
use super::games::{self, PAGE, open_game, summary};
use super::screen::{AtTable, Page, Practice, Screen, Viewer};
use crate::common::Ply;
use crate::conecta4::screens::Conecta4Table;
use crate::domino::screens::DominoTable;
use crate::store::{Kind, Record};
use crate::ui::{Answer, Frame, GAP, Lang, Question, Session, Style, Table, Turn, join_lines};

pub const NEXT: &[&str] = &["+", "seguir", "siguiente", "mas", "next", "more"];
pub const PREVIOUS: &[&str] = &["-", "anterior", "atras", "menos", "previous"];

pub fn show_list(session: &mut Session, Page { filter, index }: Page) -> Screen {
    let (lang, games) = (session.console.lang, games::matching(session, &filter));
    let (first, end) = (index * PAGE, games.len().min((index + 1) * PAGE));
    if first >= end {
        return Screen::Main(None);
    }
    let (has_next, has_previous) = (end < games.len(), index > 0);
    let title = session.console.paint(Style::Strong, lang.list_title(first + 1, end, games.len()));
    let rows = (first..end).map(|place| format!("{}. {}", place + 1, summary(&games[place], lang)));
    let keys = [has_next.then(|| lang.older_key()), has_previous.then(|| lang.newer_key())];
    let keys = Vec::from_iter(keys.into_iter().flatten().chain([lang.go_back()])).join(GAP);
    let mut question = Question::new(lang.game_prompt(), lang.list_help())
        .with_options(join_lines(&[title, Vec::from_iter(rows).join("\n"), keys]));
    question.default = has_next.then(|| lang.next_default());
    let page = |index| Screen::List(Page { filter: filter.clone(), index });
    let accept =
        |session: &mut Session, answer: &Answer| match command::run(session, answer, None, None) {
            Some(next) => Ok(next?.unwrap_or(page(index))),
            None if answer.is_number() => open_game(session, &games, answer, filter.clone()),
            None if answer.is(NEXT) => {
                has_next.then(|| page(index + 1)).ok_or(lang.no_older_games())
            }
            None if answer.is(PREVIOUS) => {
                has_previous.then(|| page(index - 1)).ok_or(lang.no_newer_games())
            }
            None if answer.goes_back() => Ok(Screen::Main(None)),
            None => Err(lang.not_among(&[&lang.a_games_number(), "V"])),
        };
    session.ask(&question, accept).unwrap_or(Screen::Quit)
}

/// A move's number follows these words.
const GO_TO: &[&str] = &["ir", "ir a", "jugada", "go", "go to", "goto"];
const END: &[&str] = &["final", "fin", "ir final", "ir al final", "end", "go end"];
const MISTAKE: &[&str] = &["fallo", "siguiente fallo", "mistake", "next mistake"];

pub fn show_step(session: &mut Session, viewer: Viewer) -> Screen {
    let (lang, Viewer { game, steps, ply, .. }) = (session.console.lang, &viewer);
    let heading = session.console.paint(Style::Strong, lang.step_title(*ply, game.plies()));
    session.console.pin(join_lines(&[heading, steps.word(&session.console, *ply)]));
    session.last_shown = if let Record::Conecta4(it) = game { Some(it.before(*ply)) } else { None };
    session.answered.extend(steps.mistakes().contains(ply).then(|| game.position_before(*ply)));

    let help = join_lines(&[lang.viewer_help(), lang.step_help(game.kind() == Kind::Conecta4)]);
    let mut question = Question::new(lang.option_prompt(), help);
    question.default = (!viewer.is_at_the_end()).then(|| lang.next_default());
    // A listener is told the keys once a run.
    question.options =
        lang.update(viewer.keys(lang), session.console.once(lang.recap(lang.viewer_keys())));
    let next = loop {
        match session.ask(&question, |session, answer| viewer.serve(session, answer)) {
            Some(None) => {}
            next => break next.flatten().unwrap_or(Screen::Quit),
        }
    };
    session.console.unpin();
    next
}

impl Viewer {
    fn is_at_the_end(&self) -> bool {
        self.ply.0 > self.game.plies()
    }

    fn next_mistake(&self) -> Option<Ply> {
        self.steps.mistakes().into_iter().filter(|&mistake| mistake > self.ply).min()
    }

    /// The keys that work at this step.
    fn keys(&self, lang: Lang) -> String {
        let (has_moves, has_next) = (self.game.plies() > 0, !self.is_at_the_end());
        let keys = [
            has_next.then(|| lang.next_key()),
            (self.ply > Ply::FIRST).then(|| lang.previous_key()),
            has_moves.then(|| lang.go_to_key()),
            has_next.then(|| lang.end_key()),
            self.next_mistake().map(|_| lang.mistake_key()),
            has_moves.then(|| lang.review_word()),
            Some(lang.go_back()),
        ];
        let is_four = self.game.kind() == Kind::Conecta4;
        let tries = (has_next || !self.game.is_over()).then(|| lang.step_keys(is_four));
        let keys = Vec::from_iter(keys.into_iter().flatten()).join(GAP);
        join_lines(&[tries.unwrap_or_default(), keys])
    }

    /// The screen that `answer` leads to, or `None` to stay at this step.
    fn serve(&self, session: &mut Session, answer: &Answer) -> Result<Option<Screen>, String> {
        let lang = session.console.lang;
        if let Some(ply) = self.destination(answer, lang) {
            return Ok(Some(Screen::Browse(Self { ply: ply?, ..self.clone() })));
        } else if let Some(next) = command::run(session, answer, None, self.stored_game()) {
            return next;
        } else if answer.goes_back() {
            return Ok(Some(self.page.clone().map_or(Screen::Main(None), Screen::List)));
        } else if answer.is(review::REVIEW) && self.game.plies() > 0 {
            review::show(session, &self.game, review::Place::Viewer);
            return Ok(None);
        }
        self.ask_the_table(session, answer)
    }

    /// The step that `answer` asks for, or the cause of its refusal. `None` if it asks for none.
    fn destination(&self, answer: &Answer, lang: Lang) -> Option<Result<Ply, String>> {
        let (Ply(here), moves) = (self.ply, self.game.plies());
        let (number, refusal) = match answer {
            _ if answer.is(NEXT) => (here + 1, lang.at_the_end()),
            _ if answer.is(PREVIOUS) => (here - 1, lang.at_the_start()),
            _ if answer.is(END) => return Some(Ok(Ply(moves + 1))),
            _ if answer.is(MISTAKE) => {
                let refusal = lang.no_later_mistake(&games::mistakes(self, lang));
                return Some(self.next_mistake().ok_or(refusal));
            }
            _ => {
                let number = answer.after(GO_TO)?.key().parse().ok().filter(|&it| it <= moves);
                (number.unwrap_or(0), lang.no_such_move(moves))
            }
        };
        Some((1..=moves + 1).contains(&number).then_some(Ply(number)).ok_or(refusal))
    }

    /// Sets the step up at its table, which answers a question about it or takes a move.
    fn ask_the_table(
        &self,
        session: &mut Session,
        answer: &Answer,
    ) -> Result<Option<Screen>, String> {
        let lang = session.console.lang;
        let mut table: Box<dyn Table> = match &self.game {
            Record::Domino(saved) => DominoTable::at(saved, self.ply),
            Record::Conecta4(game) => Conecta4Table::set_up(game, Some(self.ply)),
        };
        let frame = Frame {
            starts_no_game: true,
            step_refusal: Some(lang.not_at_a_step()),
            ..Frame::default()
        };
        let turn = table.take_turn(session, answer, &frame)?;
        if turn == Turn::Hinted {
            session.answered.insert(self.game.position_before(self.ply));
        }
        let Some(game) = table.record().filter(|_| turn == Turn::Moved) else { return Ok(None) };

        session.console.unpin();
        session.say(lang.try_from_a_step(self.ply, self.game.plies()));
        let learner = Learner::new(game.kind(), session.player());
        let exercise = Exercise { game, ply: Some(self.ply), learner, source: Source::Position };
        let practice = Practice { origin: Some(Box::new(self.clone())), ..Practice::new(exercise) };
        Ok(Some(AtTable { table, practice: Some(practice) }.follow(session, turn)))
    }
}
