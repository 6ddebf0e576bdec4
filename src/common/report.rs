//! What is kept of the review of a game. Each game has its own names for its principles.

use serde::{Deserialize, Serialize};

use super::ply::Ply;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The version of the judge that made the report.
    pub judge: u64,
    /// Version 1 of `history.dat` has none, and its reports are made again.
    #[serde(default)]
    pub risks: Vec<Risk>,
    /// From the one that has most to teach.
    pub mistakes: Vec<Finding>,
}

/// A person's unaided turn in which a mistake was possible. It is the same whichever move was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    #[serde(rename = "move")]
    pub ply: Ply,
    /// The principle at stake.
    #[serde(rename = "kind")]
    pub principle: String,
    /// How many of the legal moves were mistakes, and how many were not.
    pub wrong: usize,
    pub right: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    #[serde(rename = "move")]
    pub ply: Ply,
    #[serde(rename = "kind")]
    pub principle: String,
}

impl Report {
    pub fn new(
        judge: u64,
        risks: &[Risk],
        mistakes: impl Iterator<Item = (Ply, &'static str)>,
    ) -> Self {
        let mistakes =
            mistakes.map(|(ply, principle)| Finding { ply, principle: principle.into() });
        Self { judge, risks: risks.to_vec(), mistakes: mistakes.collect() }
    }
}

impl Risk {
    pub fn new(ply: Ply, principle: &str, wrong: usize, moves: usize) -> Self {
        Self { ply, principle: principle.into(), wrong, right: moves - wrong }
    }
}
