//! Players that move without search. Each picks by a softmax over the network's ratings, with
//! `power_decay` in place of the exponential.

use rand::RngExt;

use super::{Network, Outlook, Public};
use crate::domino::rules::{Move, Moves, TileSet};
use crate::random::Random;

/// How strongly a player prefers the better move: the softmax's inverse temperature.
#[derive(Clone, Copy, Debug)]
pub struct Skill(f32);

impl Skill {
    /// The rivals that the machine reckons with, all as likely until their choices tell: one who
    /// plays anything, a casual one and two good ones.
    ///
    /// The four numbers were chosen by judgement. They are not fitted to anyone's games, and no
    /// command makes them. `tapicu tune` plays with them, so a change needs a new `policy.bin`.
    const RIVALS: [Self; 4] = [Self(0.0), Self(15.0), Self(35.0), Self(70.0)];

    pub fn of_a_stranger(random: &mut Random) -> Self {
        Self::RIVALS[random.random_range(0..Self::RIVALS.len())]
    }
}

#[derive(Clone, Copy)]
pub struct Policy<'a>(pub &'a Network);

impl Policy<'_> {
    pub fn tuned() -> Self {
        Self(Network::tuned())
    }

    pub fn worth(self, outlook: &Outlook, play: Move) -> f32 {
        self.0.worth(&outlook.after(play))
    }

    /// The move that the network likes best for the player on turn, who holds `hand`.
    pub fn best(self, public: &Public, hand: TileSet) -> Option<Move> {
        let mut moves = Moves::of(hand, public.ends);
        if !moves.is_choice() {
            return moves.next();
        }
        let outlook = Outlook::new(public, hand);
        let rated = moves.map(|play| (self.worth(&outlook, play), play));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play)
    }

    /// A move as a player of `skill` would pick it.
    pub fn sample(
        self,
        public: &Public,
        hand: TileSet,
        skill: Skill,
        random: &mut Random,
    ) -> Option<Move> {
        let mut moves = Moves::of(hand, public.ends);
        if !moves.is_choice() {
            return moves.next();
        }
        let odds = self.odds(public, hand, skill);
        let mut left = random.random::<f32>() * odds.iter().sum::<f32>();
        let mut chosen = None;
        for (play, odds) in moves.zip(odds) {
            chosen = Some(play);
            left -= odds;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    /// The chance that `sample` gives `play`.
    pub fn likelihood(self, public: &Public, hand: TileSet, skill: Skill, play: Move) -> f32 {
        let mut moves = Moves::of(hand, public.ends);
        if !moves.is_choice() {
            return 1.0;
        }
        let (odds, play) = (self.odds(public, hand, skill), play.canonical(public.ends));
        let Some(index) = moves.position(|each| each == play) else {
            panic!("{play:?} cannot be played from {hand:?}");
        };
        odds[index] / odds.iter().sum::<f32>()
    }

    /// The softmax before it is divided by its sum: in the order of the moves, then zeros.
    fn odds(self, public: &Public, hand: TileSet, Skill(skill): Skill) -> [f32; Moves::MOST] {
        let mut odds = [0.0; Moves::MOST];
        let (outlook, mut count) = (Outlook::new(public, hand), 0);
        for (slot, play) in odds.iter_mut().zip(Moves::of(hand, public.ends)) {
            *slot = if skill > 0.0 { skill * self.worth(&outlook, play) } else { 0.0 };
            count += 1;
        }
        let top = odds[..count].iter().copied().fold(f32::MIN, f32::max);
        odds[..count].iter_mut().for_each(|slot| *slot = power_decay(top - *slot));
        odds
    }
}

/// `(1 + x/8)^-8`, for `x` of 0 or more. It follows `exp(-x)` only while `x` is small, and then has
/// a heavier tail: 0.39 against 0.37 at 1, twice as much at 4, and twelve times as much at 8. So a
/// bad move is rare, and yet never rules a hand out. Plain arithmetic is also quicker than `exp`,
/// and gives the same bits on every platform.
fn power_decay(x: f32) -> f32 {
    let root = 1.0 / (1.0 + x / 8.0);
    let (square, fourth) = (root * root, root * root * (root * root));
    fourth * square * square
}
