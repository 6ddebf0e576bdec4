//! Who has anything stored, and what.

use std::collections::HashMap;

use super::contents::Contents;
use super::history::History;
use crate::common::{Name, name_key};
use crate::score::Score;

/// What the files hold of one person.
#[derive(Clone, Default)]
pub struct Member {
    /// `None` for the unnamed player. An edited score may have any text here.
    pub name: Option<String>,
    /// Finished games and hands.
    pub games: usize,
    /// The games that wait at this player's tables.
    pub unfinished: usize,
    /// The lessons that are passed, and those that are only begun.
    pub passed: usize,
    pub begun: usize,
    /// The results in the rows of Score that bear the name.
    pub results: u64,
}

/// Everyone in the files, and the `player` at the keyboard if they have a name. Whoever finished a
/// game last comes first.
pub fn of(
    history: &History,
    games: &Contents,
    score: &Score,
    player: Option<&Name>,
) -> Vec<Member> {
    let (mut members, mut places) = (Vec::new(), HashMap::new());
    let mut add = |name: Option<&str>, count: &dyn Fn(&mut Member)| {
        let place = *places.entry(name.map(name_key)).or_insert(members.len());
        if place == members.len() {
            members.push(Member { name: name.map(String::from), ..Member::default() });
        }
        count(&mut members[place]);
    };
    for person in history.games.iter().rev().flat_map(|game| game.people()) {
        add(person.map(Name::as_str), &|member| member.games += 1);
    }
    for owner in &games.players {
        let (name, unfinished) = (owner.name.as_ref().map(Name::as_str), owner.games.unfinished());
        if name.is_some() || !unfinished.is_empty() {
            // The spelling in a player's own entry wins over any that a game has.
            add(name, &|it| (it.name, it.unfinished) = (name.map(String::from), unfinished.len()));
        }
    }
    for game in games.all_games() {
        game.people().into_iter().for_each(|person| add(person.map(Name::as_str), &|_| {}));
    }
    for marks in &history.lessons {
        add(marks.name.as_ref().map(Name::as_str), &|member| match marks.passed {
            true => member.passed += 1,
            false => member.begun += 1,
        });
    }
    for row in score.conecta4.players.iter().chain(score.named_domino_players()) {
        add(Some(&row.name), &|it| it.results = it.results.saturating_add(row.tally().played()));
    }
    let seated = games.players.iter().flat_map(|it| &it.games.conecta4.names).flatten();
    let others = seated.chain(player).filter(|name| !name.is_erased());
    others.for_each(|name| add(Some(name.as_str()), &|_| {}));
    members
}
