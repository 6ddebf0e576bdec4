//! The weights of the move ordering: one for each feature and each role that the mover can have.

use super::node::Node;

/// As many as one vector multiplication takes.
pub const FEATURES: usize = 16;
pub const ROLES: usize = 12;

/// The weights as `weights.in` has them, with a row for each feature.
pub type WeightTable = [[i16; ROLES]; FEATURES];
pub const FITTED: WeightTable = include!("weights.in");

/// How far off a test's horizon is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Far,
    Middle,
    Near,
}

impl Stage {
    /// The limits were chosen by trial, for speed.
    #[inline(always)]
    pub fn of(node: &Node, alpha: i32) -> Self {
        match node.horizon(alpha) {
            ..=14 => Self::Near,
            15..=26 => Self::Middle,
            _ => Self::Far,
        }
    }
}

#[derive(Default)]
pub struct Weights([[i16; FEATURES]; ROLES]);

impl Weights {
    pub fn new(table: &WeightTable) -> Self {
        Self(std::array::from_fn(|role| table.map(|row| row[role])))
    }

    /// Each stage has four roles: the first player holding out, the first trying to win, the second
    /// holding out, and the second trying to win.
    #[inline(always)]
    pub fn of_role(&self, node: &Node, alpha: i32) -> &[i16; FEATURES] {
        &self.0[4 * Stage::of(node, alpha) as usize + 2 * node.side() + usize::from(alpha >= 0)]
    }
}
