//! Tus partidas: the list of finished games, and the viewer that steps through one of them.

use super::command::{self, Command};
use super::games::{self, PAGE, summary, view_game};
use super::screen::{AtTable, Next, Page, Practice, Screen, Viewer};
use super::words;
use crate::common::Ply;
use crate::conecta4::screens::Conecta4Table;
use crate::domino::screens::DominoTable;
use crate::store::{Kind, Record};
use crate::ui::{
    Answer, Frame, GAP, Lang, Mode, Question, Session, Style, Table, Turn, join, join_lines,
};

const NEXT: &[&str] = &["+", "seguir", "siguiente", "mas", "next", "more"];
const PREVIOUS: &[&str] = &["-", "anterior", "atras", "menos", "previous"];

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
    let keys = join(keys.into_iter().flatten().chain([lang.go_back()]), GAP);
    let mut question = Question::new(lang.game_prompt(), lang.list_help())
        .with_options(join_lines(&[title, join(rows, "\n"), keys]));
    question.default = has_next.then(|| lang.next_default());
    let page = |index| Screen::List(Page { filter: filter.clone(), index });
    command::ask(session, question, &|| page(index), &mut |session, answer| {
        if answer.is_number() {
            view_game(session, &games, answer, filter.clone())
        } else if answer.is(NEXT) {
            has_next.then(|| page(index + 1)).ok_or(lang.no_older_games())
        } else if answer.is(PREVIOUS) {
            has_previous.then(|| page(index - 1)).ok_or(lang.no_newer_games())
        } else if answer.goes_back() {
            Ok(Screen::Main(None))
        } else {
            Err(lang.not_among(&[&lang.a_games_number(), "V"]))
        }
    })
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
    if steps.mistakes().contains(ply) {
        session.note_explained(game.position_before(*ply));
    }

    let help = join_lines(&[
        lang.viewer_help(),
        lang.step_help(game.kind() == Kind::Conecta4),
        words::listed(lang),
    ]);
    let mut question = Question::new(lang.option_prompt(), help);
    question.default = (!viewer.is_at_the_end()).then(|| lang.next_default());
    // With a screen reader, the keys are read out only the first time.
    question.options =
        lang.update(viewer.keys(lang), session.console.once(lang.recap(lang.viewer_keys())));
    let next = loop {
        match session.ask(&question, |session, answer| viewer.serve(session, answer)) {
            Some(Next::Stay) => {}
            Some(Next::Go(screen)) => break screen,
            None => break Screen::Quit,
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
        let keys = join(keys.into_iter().flatten(), GAP);
        join_lines(&[tries.unwrap_or_default(), keys])
    }

    fn serve(&self, session: &mut Session, answer: &Answer) -> Result<Next, String> {
        if let Some(ply) = self.destination(answer, session.console.lang)? {
            Ok(Next::Go(Screen::Browse(Self { ply, ..self.clone() })))
        } else if let Some(command) = Command::read(answer, None) {
            command.serve(session, Screen::Browse(self.clone()), None)
        } else if answer.goes_back() {
            Ok(Next::Go(self.page.clone().map_or(Screen::Main(None), Screen::List)))
        } else {
            self.ask_the_table(session, answer)
        }
    }

    /// The step that `answer` asks for, or `None` if it asks for none, or the cause of its refusal.
    fn destination(&self, answer: &Answer, lang: Lang) -> Result<Option<Ply>, String> {
        let (Ply(here), moves) = (self.ply, self.game.plies());
        let ply = if answer.is(NEXT) {
            (!self.is_at_the_end()).then(|| Ply(here + 1)).ok_or(lang.at_the_end())
        } else if answer.is(PREVIOUS) {
            (self.ply > Ply::FIRST).then(|| Ply(here - 1)).ok_or(lang.at_the_start())
        } else if answer.is(END) {
            Ok(Ply(moves + 1))
        } else if answer.is(MISTAKE) {
            self.next_mistake().ok_or(lang.no_later_mistake(&games::mistakes(self, lang)))
        } else if let Some(number) = answer.after(GO_TO) {
            let number = number.key().parse().ok().filter(|number| (1..=moves).contains(number));
            number.map(Ply).ok_or(lang.no_such_move(moves))
        } else {
            return Ok(None);
        };
        ply.map(Some)
    }

    /// Sets the step up at its table, which answers a question about it or takes a move.
    fn ask_the_table(&self, session: &mut Session, answer: &Answer) -> Result<Next, String> {
        let mut table: Box<dyn Table> = match &self.game {
            Record::Domino(saved) => DominoTable::at(saved, self.ply),
            Record::Conecta4(game) => Conecta4Table::set_up(game, Some(self.ply)),
        };
        let turn = table.take_turn(session, answer, &Frame::bare(Mode::Step))?;
        if turn == Turn::Hinted {
            session.revealed.insert(self.game.position_before(self.ply));
        }
        let Some(game) = table.record().filter(|_| turn == Turn::Moved) else {
            return Ok(Next::Stay);
        };
        session.console.unpin();
        session.say(session.console.lang.try_from_a_step(self.ply, self.game.plies()));
        let practice = Practice::Step { viewer: Box::new(self.clone()), game };
        Ok(Next::Go(AtTable::practising(table, practice).follow(session, turn)))
    }
}
