//! A game move by move, and its line in the list of games.

use super::{picture, review};
use crate::common::Ply;
use crate::conecta4::advice::Review;
use crate::conecta4::machine::Prover;
use crate::conecta4::rules::{Disc, Ending, Game};
use crate::ui::{Console, Lang, Steps, join_lines};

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
            let (better, heading) =
                (console.think(|| moment.mistake.recommended()), lang.a_mistake());
            return review::explain(console, &game.before(ply), moment, better, [&heading, "", ""]);
        }
        let Some(played) = game.moves().get(ply.earlier_moves()) else {
            return picture::update(console, game);
        };
        let (mover, verdict) = match game.players[played.disc].name() {
            None if self.review.chance == Some(ply) => {
                (lang.machine_title(), lang.chance_given(ply))
            }
            None => (lang.machine_title(), String::new()),
            name if game.hinted.contains(&ply) => (lang.person(name), lang.was_hinted()),
            name if self.review.is_complete => (lang.person(name), lang.no_mistake()),
            name => (lang.person(name), lang.no_mistake_found()),
        };
        let (column, row) = picture::numbers(played.cell);
        let text = lang.player_drops(&lang.player(&mover, played.disc.symbol()), column, row);
        let board = picture::with_answer(console, &game.before(ply), played.cell.column());
        console.beside(&board, "", &join_lines(&[text, verdict]), "")
    }
}

/// Who played, at which level, and who won. A person comes before the machine.
pub fn summary(game: &Game, lang: Lang) -> String {
    let mut discs = Disc::BOTH;
    discs.sort_by_key(|&disc| (game.players[disc].name().is_none(), game.winner() != Some(disc)));
    let [first, second] = &discs.map(|disc| picture::with_level(game, disc, lang));
    let result = match game.board().ending() {
        Some(Ending::Won(disc, _)) if disc == discs[0] => lang.beat(first, second),
        Some(Ending::Won(..)) => lang.lost_to(first, second),
        Some(Ending::Draw) => lang.drew_with(first, second),
        Some(Ending::BothWon(_)) | None => lang.versus(first, second) + ".",
    };
    format!("{}: {result}", lang.conecta4_title())
}
