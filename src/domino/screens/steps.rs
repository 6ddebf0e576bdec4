//! A game or a hand move by move, and its line in the list of games.

use super::{ending, picture, reason, review};
use crate::common::{Outcome, Ply, parallel};
use crate::domino::advice::{Review, Wanted};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Event, Seat};
use crate::ui::{Console, GAP, Lang, Steps, Style, join_lines};

pub struct DominoSteps {
    saved: SavedGame,
    review: Review,
}

impl DominoSteps {
    pub fn of(saved: &SavedGame) -> Self {
        Self { saved: saved.clone(), review: saved.review(Wanted::Figures, parallel::cores()) }
    }
}

impl Steps for DominoSteps {
    fn mistakes(&self) -> Vec<Ply> {
        self.review.moments.iter().map(|moment| moment.ply).collect()
    }

    /// A step is one of the user's plays. It begins with what has happened since the one before.
    fn word(&self, console: &Console, ply: Ply) -> String {
        let (lang, before) = (console.lang, &self.saved.game.before(ply));
        let is_users_play = |entry: &(Seat, Event)| matches!(entry, (Seat::User, Event::Played(_)));
        let since = before.log().rsplit(is_users_play).next().unwrap_or_default();
        let since = picture::tell(before, since, lang).replace('\n', GAP);
        let Some((_, (_, play))) = self.saved.game.users_plays().nth(ply.earlier_moves()) else {
            return join_lines(&[
                since,
                ending::all_tiles(console, before),
                summary(&self.saved, lang),
            ]);
        };
        let verdict = match self.review.moments.iter().find(|moment| moment.ply == ply) {
            Some(moment) => {
                let heading = console.paint(Style::Strong, lang.a_mistake());
                let theme = reason::theme(moment.mistake.reason.principle, lang);
                format!("{heading} {theme}\n{}", review::verdict(moment, lang))
            }
            None => {
                let played = lang.you_played(&picture::choice(play, &before.view(), lang));
                let note = match before.view().moves().is_choice() {
                    true if self.saved.hinted().contains(&ply) => lang.was_hinted(),
                    true if self.review.unexplained == Some(ply) => lang.unexplained(ply),
                    true => lang.no_mistake(),
                    false => lang.was_forced(),
                };
                format!("{played} {note}")
            }
        };
        let hands = [picture::position(console, before), picture::machines_hand(console, before)];
        join_lines(&[since, lang.update(hands.join("\n"), String::new()), verdict])
    }
}

/// Who played, at which level, and who won the game or the hand.
pub fn summary(saved: &SavedGame, lang: Lang) -> String {
    let title = saved.hand_number().map_or(lang.domino_title(), |hand| lang.hand_title(hand));
    let machine = lang.the_machine();
    let machine = saved.level.map_or(machine.clone(), |it| lang.aside(&machine, &lang.level(it)));
    let user = saved.player.as_ref().map_or(lang.a_user(), |name| name.as_str().into());
    let result = match saved.game.outcome(Seat::User) {
        Some(Outcome::Win) => lang.beat(&user, &machine),
        Some(Outcome::Draw) => lang.drew_with(&user, &machine),
        Some(Outcome::Loss) | None => lang.lost_to(&user, &machine),
    };
    format!("{title}: {result}")
}
