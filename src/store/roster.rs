//! Who has anything stored, and what.

use std::collections::HashMap;

use super::games::Games;
use super::history::History;
use crate::name::Name;
use crate::score::{Score, Tally};
use crate::unicode::name_key;

/// What the files hold of one person.
#[derive(Clone, Default)]
pub struct Member {
    /// `None` for the unnamed player. An edited score may have any text here.
    pub name: Option<String>,
    /// Finished games and hands.
    pub games: usize,
    pub unfinished: usize,
    /// The lessons begun.
    pub lessons: usize,
    pub row: Option<Tally>,
}

/// Everyone in the files, and a named `player` who has nothing yet. The latest to finish a game
/// come first.
pub fn of(history: &History, games: &Games, score: &Score, player: &Option<Name>) -> Vec<Member> {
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
    for game in games.all() {
        let count = |member: &mut Member| member.unfinished += usize::from(!game.has_ended());
        game.people().into_iter().for_each(|person| add(person.map(Name::as_str), &count));
    }
    for marks in &history.lessons {
        add(marks.name.as_ref().map(Name::as_str), &|member| member.lessons += 1);
    }
    for row in &score.conecta4.players {
        add(Some(&row.name), &|member| member.row = Some(row.tally()));
    }
    let others = games.conecta4.names.iter().chain([player]).flatten();
    others.filter(|it| !it.is_erased()).for_each(|name| add(Some(name.as_str()), &|_| {}));
    members
}
