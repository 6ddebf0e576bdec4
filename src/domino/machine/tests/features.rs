//! The features against a plain twin that counts tiles one by one, and the file of weights.

use std::collections::HashMap;

use crate::domino::machine::network::encoding::{Encoder, Part, up_to};
use crate::domino::machine::network::features::{self, Outlook};
use crate::domino::machine::network::{BadWeights, Network};
use crate::domino::machine::public::Public;
use crate::domino::rules::testing::choices;
use crate::domino::rules::{Action, Event, Game, Move, Pip, Tile};

/// Each feature's name, with the values of its parts.
type Values = Vec<(&'static str, Vec<usize>)>;

impl Encoder for Values {
    fn feature_of_each<T, const PARTS: usize>(
        &mut self,
        name: &'static str,
        subjects: impl IntoIterator<Item = T>,
        parts: impl Fn(T) -> [Part; PARTS],
    ) {
        let values = |subject| parts(subject).map(|part| part.value).to_vec();
        self.extend(subjects.into_iter().map(|subject| (name, values(subject))));
    }
}

/// The pips that the rival of the player on turn has ever lacked, and those still surely lacked.
fn lacked_pips(game: &Game) -> (Vec<Pip>, Vec<Pip>) {
    let (mut once, mut surely) = (Vec::new(), Vec::new());
    let mut replay = game.restarted();
    for action in game.actions() {
        let ends = replay.board().ends();
        if let (seat, Event::Drew(tiles)) = replay.act_legally(action)[0].clone()
            && seat != game.turn()
        {
            // A tile that stays in the hand may be of a suit that was lacked before.
            if tiles.len() > 1 {
                surely.clear();
            }
            for pips in [&mut once, &mut surely] {
                pips.extend([ends.unwrap().left, ends.unwrap().right]);
            }
            if replay.boneyard().is_empty() {
                surely.clear();
            }
        }
    }
    (once, surely)
}

fn count(tiles: &[Tile], keep: impl Fn(Tile) -> bool) -> usize {
    tiles.iter().filter(|&&tile| keep(tile)).count()
}

fn points(tiles: &[Tile]) -> i32 {
    tiles.iter().map(|tile| i32::from(tile.points())).sum()
}

fn plain_features(game: &Game, play: Move) -> Values {
    let mut next = game.clone();
    next.act_legally(Action::Play(play));
    let (ends, boneyard) = (next.board().ends().unwrap(), game.boneyard().len());
    let own: Vec<Tile> = next.hand(game.turn()).iter().collect();
    let rival = game.hand(game.turn().other());
    let unseen: Vec<Tile> = rival.iter().chain(game.boneyard().iter().copied()).collect();
    let (once, surely) = lacked_pips(game);
    let mut possible = unseen.clone();
    possible.retain(|tile| !surely.iter().any(|&pip| tile.has(pip)));

    let suit = |tiles: &[Tile], pip| count(tiles, |tile| tile.has(pip));
    let fitting = |tiles: &[Tile]| count(tiles, |tile| tile.has(ends.left) || tile.has(ends.right));
    let place = |tile| usize::from(own.contains(&tile)) + 2 * usize::from(unseen.contains(&tile));
    let mut all = Values::new();
    for pip in Pip::all() {
        let showing = [ends.left, ends.right].iter().filter(|&&end| end == pip).count();
        let out = suit(if surely.contains(&pip) { &unseen } else { &possible }, pip);
        let lacked = if surely.contains(&pip) { 2 } else { once.contains(&pip).into() };
        let double = place(Tile::double(pip));
        all.push(("suit", vec![showing, suit(&own, pip).min(4), out.min(6), double, lacked]));
    }
    for (end, other) in [(ends.left, ends.right), (ends.right, ends.left)] {
        let leads_to_held = |tile: Tile| {
            !tile.is_double()
                && own.iter().any(|&held| held != tile && held.has(tile.opposite(end)))
        };
        let leading =
            |tiles, wanted| count(tiles, |tile| tile.has(end) && leads_to_held(tile) == wanted);
        let parts = vec![
            suit(&own, end).min(3),
            leading(&own, true).min(2),
            leading(&possible, true).min(3),
            leading(&possible, false).min(3),
            suit(&own, other).min(1),
        ];
        all.push(("end", parts));
    }

    let rival_points = points(&possible) * rival.len() as i32 / possible.len() as i32;
    let surplus = ((points(&own) - rival_points).clamp(-24, 24) / 3 + 8) as usize;
    let (pool, not_fitting) = (possible.len() as f64, (possible.len() - fitting(&possible)) as f64);
    let stuck: f64 =
        (0..rival.len()).map(|n| (not_fitting - n as f64).max(0.0) / (pool - n as f64)).product();
    let lone = Pip::all().filter(|&pip| suit(&own, pip) == 1).count();
    all.extend([
        ("own hand", vec![own.len().min(12)]),
        ("rival hand", vec![rival.len().min(12)]),
        ("boneyard", vec![boneyard]),
        ("race", vec![own.len().min(6), rival.len().min(6)]),
        ("fitting", vec![fitting(&own).min(5), fitting(&possible).min(12)]),
        ("points", vec![surplus]),
        ("rival stuck", vec![(10.0 * stuck).ceil() as usize, boneyard.div_ceil(7)]),
        ("bridge", vec![if ends.differ() { place(Tile::new(ends.left, ends.right)) } else { 3 }]),
        ("lone suits", vec![lone.min(3), own.len().clamp(1, 4) - 1]),
    ]);
    all
}

#[test]
fn the_features_agree_with_their_plain_twin_and_each_value_has_its_own_row() {
    let mut meanings = HashMap::new();
    for game in choices().take(8000) {
        let (public, hand) = (Public::of(&game.view()), game.view().hand);
        for play in game.view().moves() {
            let (outlook, mut values) = (Outlook::new(&public, hand), Values::new());
            outlook.describe(play, &mut values);
            assert_eq!(values, plain_features(&game, play), "{play:?} in {game:?}");

            assert_eq!(outlook.after(play).rows().count(), values.len());
            for (row, meaning) in outlook.after(play).rows().zip(values) {
                assert_eq!(*meanings.entry(row).or_insert_with(|| meaning.clone()), meaning);
            }
        }
    }
    assert!(meanings.len() > 500, "{}", meanings.len());
    assert!(meanings.keys().all(|&row| row < features::layout().rows));
}

#[test]
#[should_panic(expected = "`tiles` is 15, and its range ends at 14")]
fn a_value_out_of_its_range_is_not_clamped() {
    up_to(14, "tiles", 15);
}

#[test]
fn weights_are_taken_only_whole_and_for_this_layout() {
    let file = include_bytes!("../network/policy.bin");
    assert!(Network::tuned().to_bytes() == file);
    let refusal = |bytes: &[u8]| Network::from_bytes(bytes).err();
    let (header, weights) = file.split_at(file.len() - 2 * Network::weight_count());
    assert_eq!(refusal(weights), Some(BadWeights::OtherLayout));

    // Two parts that change places leave the length as it was.
    let swapped =
        str::from_utf8(header).unwrap().replace("own 0-6, rival 0-6", "rival 0-6, own 0-6");
    assert_eq!(refusal(&[swapped.as_bytes(), weights].concat()), Some(BadWeights::OtherLayout));
    for missing in [1, 2, 64] {
        assert_eq!(refusal(&file[..file.len() - missing]), Some(BadWeights::WrongLength));
    }
    assert_eq!(refusal(&[file, &[0; 64][..]].concat()), Some(BadWeights::WrongLength));
    let huge = [header, &i16::MIN.to_le_bytes(), &weights[2..]].concat();
    assert_eq!(refusal(&huge), Some(BadWeights::TooLarge));
}
