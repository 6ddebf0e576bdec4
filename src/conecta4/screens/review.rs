//! A finished game in words: its review, its steps, and its line in the list of games.

use super::diagram::Diagram;
use super::lessons::lesson_on;
use super::{picture, reason};
use crate::common::{Ply, Report, sort};
use crate::conecta4::advice::review::deciding_threats;
use crate::conecta4::advice::{Mistake, Moment, Principle, Review};
use crate::conecta4::machine::Prover;
use crate::conecta4::rules::{Board, CellSet, Column, Disc, Ending, Game};
use crate::ui::{Console, Lang, Session, Steps, Style, WordedReview, join, join_lines};

/// The text, the position that it shows, and the principle that it teaches.
type Explanation = (String, Game, Option<Principle>);

/// What the coach keeps of a review. Its proofs build on each other, so they take one thread.
pub fn report(game: &Game) -> Report {
    Review::of(&mut Prover::default(), game).report(|it| lesson_on(it).key)
}

pub fn review(session: &mut Session, game: &Game) -> WordedReview {
    let (lang, console) = (session.console.lang, &session.console);
    let (review, better) = console.think(|| {
        let review = Review::of(&mut Prover::default(), game);
        let better = review.moments.first().map(|first| first.mistake.recommended());
        (review, better)
    });
    let hinted = (review.hinted > 0).then(|| lang.hinted_moves(review.hinted));
    let hinted = hinted.or(game.has_unknown_help().then(|| lang.help_not_noted()));
    let unproven = (!review.is_complete && better.is_none()).then(|| lang.not_all_proven());
    let chance = review.chance.map(|ply| lang.chance_given(ply));
    let (explanation, shown, principle) = match better {
        Some(better) => most_to_teach(console, game, &review.moments, better),
        None => {
            what_decided(console, game).unwrap_or_else(|| (lang.no_mistakes(), game.clone(), None))
        }
    };
    session.last_shown = Some(shown);
    let rows = review.moments.iter().map(|moment| (moment.ply, row(game, moment, lang)));
    let moves = game.line_of_moves();
    let is_from_empty = game.start() == Board::default() && game.opener() == Disc::Black;
    let one_by_one = join(moves.chars().map(String::from), ", ");
    let footer = is_from_empty.then(|| lang.line_of_moves(&lang.drawing(moves, one_by_one)));
    WordedReview {
        title: title(game, lang),
        mistakes: rows.collect(),
        notes: [chance, hinted, unproven].into_iter().flatten().collect(),
        explanation,
        lesson: principle.map(lesson_on),
        footer: footer.unwrap_or_default(),
        report: review.report(|principle| lesson_on(principle).key),
    }
}

fn title(game: &Game, lang: Lang) -> String {
    let players = Disc::BOTH.map(|disc| picture::player(game, disc, lang));
    let [black, white] = &players;
    match game.board().ending() {
        Some(Ending::Won(disc, _)) => {
            lang.review_of_a_win(&players[disc], &players[disc.other()], game.moves().len())
        }
        Some(Ending::BothWon(_)) => lang.review_of_two_wins(black, white),
        Some(Ending::Draw) => lang.review_of_a_draw(black, white),
        None => lang.review_of_a_line(game.moves().len()),
    }
}

fn row(game: &Game, Moment { ply, disc, mistake }: &Moment, lang: Lang) -> String {
    // Against the machine every mistake is the user's. The title tells whose each disc is.
    let who = if game.has_machine() { String::new() } else { lang.by_disc(disc.symbol()) };
    lang.mistake(*ply, &who, &lesson_on(mistake.reason.principle).name(lang))
}

/// The first of `moments`.
fn most_to_teach(
    console: &Console,
    game: &Game,
    moments: &[Moment],
    better: Column,
) -> Explanation {
    let (lang, first) = (console.lang, &moments[0]);
    let (before, principle) = (game.before(first.ply), first.mistake.reason.principle);
    let heading = console.paint(Style::Strong, lang.explained_mistake(first.ply, moments.len()));
    let heading = join_lines(&[heading, lang.recap(picture::in_words(&before, lang))]);
    (explain(console, &before, &first.mistake, better, &heading), before, Some(principle))
}

/// A mistake made at `before`, beside the better move and with its reason, after a `heading`.
fn explain(
    console: &Console,
    before: &Game,
    mistake: &Mistake,
    better: Column,
    heading: &str,
) -> String {
    let (lang, played) = (console.lang, mistake.played.column.number());
    let choice =
        lang.chose_column(&picture::player(before, before.turn(), lang), played, better.number());
    reason::beside(console, before, better, &mistake.reason, &join_lines(&[heading, &choice]))
}

/// For a game that a person lost, the threats that won it, on the board where the last was made.
fn what_decided(console: &Console, game: &Game) -> Option<Explanation> {
    let winner = game.winner().filter(|disc| game.players[disc.other()].name().is_some())?;
    let (lang, threats) = (console.lang, deciding_threats(game, winner));
    let board_after = |made_at: Option<Ply>| game.before(Ply(made_at.map_or(1, |ply| ply.0 + 1)));
    let last_made = threats.iter().map(|&(_, made_at)| made_at).max()?;
    let shown = board_after(last_made);
    let origin = |made_at: Option<Ply>| {
        made_at.map_or(lang.on_the_first_board(), |ply| lang.made_with_move(ply))
    };
    let mut origins = Vec::from_iter(threats.iter().map(|&(_, made_at)| origin(made_at)));
    origins.dedup();
    let mut text = vec![
        lang.no_mistakes(),
        lang.recap(picture::in_words(&shown, lang) + "\n" + &picture::turn(&shown, lang)),
        lang.decided_by(threats.len(), &lang.series(origins, Lang::and)),
    ];
    // A threat that was left open when it could be blocked was not decided by its row.
    let defence = Ply(game.moves().len() - 1);
    let playable = game.before(defence).board().filled().landings();
    let was_open = matches!(threats[..], [(only, _)] if playable.contains(only.cell));
    let was_judged = defence >= Ply::FIRST && !game.hinted.contains(defence);
    let openers_rows = CellSet::movers_rows((!game.start().filled()).len());
    let waited_on_own_row = threats.iter().filter(|_| !was_open).find(|(threat, made_at)| {
        !board_after(*made_at).board().filled().landings().contains(threat.cell)
            && openers_rows.contains(threat.cell) == (winner == game.opener())
    });
    text.extend((was_open && was_judged).then(|| lang.too_late_to_block()));
    text.extend(waited_on_own_row.map(|(it, _)| lang.row_falls_to(it.cell.row() + 1, false) + "."));
    let principle = match waited_on_own_row {
        Some(_) => Principle::OddEven,
        None if was_open || threats.len() > 1 => Principle::StopTwo,
        None => Principle::OpenLines,
    };
    text.push(reason::theme(principle, lang));
    let title = last_made.map_or(lang.at_first(), |ply| lang.after_move(ply));
    let threats = Vec::from_iter(threats.iter().map(|&(threat, _)| threat));
    let diagram =
        Diagram::new(console, title, shown.board(), winner.other()).with_threats(&threats, false);
    Some((Diagram::show(&[diagram], &join_lines(&text), ""), shown, Some(principle)))
}

pub struct Conecta4Steps {
    game: Game,
    review: Review,
}

impl Conecta4Steps {
    pub fn of(game: &Game) -> Self {
        Self { game: game.clone(), review: Review::of(&mut Prover::default(), game) }
    }
}

impl Steps for Conecta4Steps {
    fn mistakes(&self) -> Vec<Ply> {
        self.review.moments.iter().map(|moment| moment.ply).collect()
    }

    fn word(&self, console: &Console, ply: Ply) -> String {
        let (lang, game) = (console.lang, &self.game);
        if let Some(moment) = self.review.moments.iter().find(|moment| moment.ply == ply) {
            let (mistake, heading) =
                (&moment.mistake, console.paint(Style::Strong, lang.a_mistake()));
            return explain(
                console,
                &game.before(ply),
                mistake,
                console.think(|| mistake.recommended()),
                &heading,
            );
        }
        let Some(played) = game.moves().get(ply.earlier_moves()) else {
            return picture::update(console, game);
        };
        let (mover, verdict) = match game.players[played.disc].name() {
            None if self.review.chance == Some(ply) => {
                (lang.machine_title(), lang.chance_given(ply))
            }
            None => (lang.machine_title(), String::new()),
            name if game.hinted.contains(ply) => (lang.person(name), lang.was_hinted()),
            name if self.review.is_complete => (lang.person(name), lang.no_mistake()),
            name => (lang.person(name), lang.no_mistake_found()),
        };
        let (column, row) = picture::numbers(played.cell);
        let text = lang.player_drops(&lang.player(&mover, played.disc.symbol()), column, row);
        let diagram = Diagram::new(console, lang.move_title(column), played.before, played.disc);
        let diagram = diagram.with_moves(&[played.cell.column()], &[]);
        // The text has told the ear where the disc fell.
        let text = join_lines(&[text, verdict]);
        lang.drawing(Diagram::show(&[diagram], &text, ""), text)
    }
}

/// Who played, at which level, and who won. A person comes before the machine.
pub fn summary(game: &Game, lang: Lang) -> String {
    let mut discs = Disc::BOTH;
    sort::by_key(&mut discs, |&disc| {
        (game.players[disc].name().is_none(), game.winner() != Some(disc))
    });
    let [first, second] = &discs.map(|disc| picture::with_level(game, disc, lang));
    let result = match game.board().ending() {
        Some(Ending::Won(disc, _)) if disc == discs[0] => lang.beat(first, second),
        Some(Ending::Won(..)) => lang.lost_to(first, second),
        Some(Ending::Draw) => lang.drew_with(first, second),
        Some(Ending::BothWon(_)) | None => lang.versus(first, second) + ".",
    };
    format!("{}: {result}", lang.conecta4_title())
}
