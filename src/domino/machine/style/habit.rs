//! What can be said of a player's style in a player's words, once the evidence is clear.
//!
//! The thresholds were chosen by judgement. A test holds them to saying nothing of random moves.

use super::learning::{self, Choice, Example, MEMORY};
use super::{ByTrait, Style, Trait};
use crate::common::sort;

/// How many standard errors a habit must stand from what random moves would give.
const LEAST_EVIDENCE: f32 = 3.5;
/// A second habit is named only if it weighs this share of the first.
const LEAST_SHARE: f32 = 0.25;
/// A player is consistent if the fitted styles give this chance, on average, to the moves made.
const CONSISTENT: f64 = 0.75;

/// One trait, or two that a player would not tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Points,
    Doubles,
    Suits,
    Following,
    Blocking,
    SoundMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub theme: Theme,
    /// Whether the player seeks it, or else avoids it.
    pub is_sought: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Portrait {
    /// One or two, the strongest first.
    pub habits: Vec<Habit>,
    pub is_consistent: bool,
}

impl Theme {
    pub const ALL: [Self; 6] = {
        use Theme::*;
        [Points, Doubles, Suits, Following, Blocking, SoundMoves]
    };

    fn traits(self) -> &'static [Trait] {
        match self {
            Self::Points => &[Trait::Points],
            Self::Doubles => &[Trait::Doubles],
            Self::Suits => &[Trait::Suits],
            Self::Following => &[Trait::Followers, Trait::EndsFollowed],
            Self::Blocking => &[Trait::Blocking, Trait::BlockingByMemory],
            Self::SoundMoves => &[Trait::Network],
        }
    }

    /// The theme's weight in `style`, scaled to a usual turn. Negative if the player avoids it.
    fn sway(self, style: &Style) -> f32 {
        self.traits().iter().map(|&each| style.weight(each) * each.usual_gap()).sum()
    }

    /// How far the moves made exceed random moves in this theme, in standard errors.
    fn z_score(self, choices: &[&Choice]) -> f32 {
        let (mut excess, mut variance) = (0.0, f32::MIN_POSITIVE);
        for choice in choices {
            let amount = |traits: &ByTrait| -> f32 {
                self.traits().iter().map(|&each| traits[each as usize] / each.usual_gap()).sum()
            };
            let amounts: Vec<f32> = choice.moves.iter().map(amount).collect();
            let count = amounts.len() as f32;
            let mean = amounts.iter().sum::<f32>() / count;
            excess += amounts[choice.chosen] - mean;
            variance += amounts.iter().map(|each| (each - mean).powi(2)).sum::<f32>() / count;
        }
        excess / variance.sqrt()
    }
}

/// `None` until a habit is clear. It has to show in the moves themselves, and every fitted style
/// has to agree on it, which rules out a theme that merely goes along with another.
pub fn portrait(examples: &[Example]) -> Option<Portrait> {
    let styles = learning::fit(examples);
    let choices: Vec<&Choice> = learning::latest(examples, MEMORY).iter().flatten().collect();
    let weighed_habit = |theme: Theme| {
        let z_score = theme.z_score(&choices);
        let sways = styles.iter().map(|style| theme.sway(style) * z_score.signum());
        let is_clear = z_score.abs() >= LEAST_EVIDENCE && sways.clone().all(|sway| sway > 0.0);
        is_clear.then(|| (sways.sum::<f32>(), Habit { theme, is_sought: z_score > 0.0 }))
    };
    let mut habits: Vec<(f32, Habit)> = Theme::ALL.into_iter().filter_map(weighed_habit).collect();
    sort::by(&mut habits, |a, b| b.0.total_cmp(&a.0));
    let &(strongest, _) = habits.first()?;
    habits.retain(|&(weight, _)| weight >= LEAST_SHARE * strongest);

    let foreseen = |style| choices.iter().map(|choice| choice.likelihood(style)).sum::<f64>();
    let mean = styles.iter().map(foreseen).sum::<f64>() / (styles.len() * choices.len()) as f64;
    Some(Portrait {
        habits: habits.into_iter().take(2).map(|(_, habit)| habit).collect(),
        is_consistent: mean >= CONSISTENT,
    })
}
