//! What is kept of the review of a game. A principle is stored as the key of its lesson.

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
pub struct Risk<P = String> {
    #[serde(rename = "move")]
    pub ply: Ply,
    /// The principle at stake.
    #[serde(rename = "kind")]
    pub principle: P,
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
    pub fn new<P: Copy>(
        judge: u64,
        risks: &[Risk<P>],
        mistakes: impl Iterator<Item = (Ply, P)>,
        key: fn(P) -> &'static str,
    ) -> Self {
        let stored_risk = |&Risk { ply, principle, wrong, right }: &Risk<P>| Risk {
            ply,
            principle: key(principle).into(),
            wrong,
            right,
        };
        let finding = |(ply, principle)| Finding { ply, principle: key(principle).into() };
        let risks = risks.iter().map(stored_risk).collect();
        Self { judge, risks, mistakes: mistakes.map(finding).collect() }
    }
}

impl<P> Risk<P> {
    pub fn new(ply: Ply, principle: P, wrong: usize, moves: usize) -> Self {
        Self { ply, principle, wrong, right: moves - wrong }
    }
}
