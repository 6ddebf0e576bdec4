//! The score as `score.dat` holds it.

use super::by_level::ByLevel;
use super::counts::{Conecta4, Player};
use super::{Score, Tally, foreign};
use crate::level::Rung;
use crate::storage::{Fields, Format, Import, Part, Upgrade};

impl Format for Score {
    const FILE: &str = "score.dat";
    const VERSION: usize = 1;
    const UPGRADES: &[Upgrade] = &[];
    const IMPORT: Option<Import<Self>> =
        Some(|text| Ok(Self { domino: Tally::new(foreign::counts(text)?), ..Self::default() }));

    fn read(mut fields: Fields) -> Self {
        Self {
            domino: fields.object("domino", Tally::read),
            domino_levels: fields.object("domino_levels", ByLevel::read),
            matches: fields.take("matches").and_then(Part::fields).map(Tally::read),
            conecta4: fields.object("conecta4", read_conecta4),
            counted: fields.list("counted", Part::value),
            unknown: fields.into_unknown(),
        }
    }

    fn has_more_than(&self, other: &Self) -> bool {
        self.exceeds(other)
    }
}

fn read_conecta4(mut fields: Fields) -> Conecta4 {
    Conecta4 {
        players: fields.list("players", read_player),
        machine: fields.object("machine", ByLevel::read),
        unknown: fields.into_unknown(),
    }
}

fn read_player(part: Part) -> Option<Player> {
    let mut fields = part.fields()?;
    let name = fields.require("name")?.value()?;
    let rung = fields.take("rung").and_then(Part::count).map(Rung::nearest);
    Some(Player { name, rung, tally: Tally::read(fields) })
}
