//! Who is playing, and choosing among the players.

use super::coach::filter::UNNAMED;
use super::score::shorten;
use super::words;
use crate::common::{Name, name_key};
use crate::conecta4::screens::read_name;
use crate::store::{Member, Store};
use crate::ui::{Answer, Backlog, GAP, Lang, Question, Session, join};

/// The list shows no more players than this. The others can still be typed by name.
const MOST_LISTED: usize = 16;

/// Makes `name` the player, or gives the cause of its refusal. With no name, asks who is playing.
pub fn switch_to(session: &mut Session, name: &Answer) -> Result<(), String> {
    if name.key().is_empty() {
        ask_who(session);
        return Ok(());
    }
    let (lang, roster) = (session.console.lang, session.store(Store::roster));
    seat(session, read_player(name, &roster, lang)?, &roster);
    Ok(())
}

pub fn ask_who(session: &mut Session) {
    let (lang, mut roster) = (session.console.lang, session.store(Store::roster));
    if session.player().is_some() && member(&roster, None).is_none() {
        roster.push(Member::default());
    }
    let question = Question::new(lang.who_prompt(), lang.who_help());
    let read = |answer: &Answer| match by_number(&roster, answer) {
        Some(Member { name: Some(name), .. }) => {
            read_name(&Answer::new(name), None, lang).map(Some)
        }
        Some(_) => Ok(None),
        // Refusing `salir` or `ayuda` lets the console serve them. After `soy` they are names.
        None if answer.quits() || answer.says_help() => Err(String::new()),
        None => read_player(answer, &roster, lang),
    };
    if let Some(player) = ask(session, question, &roster, read) {
        seat(session, player, &roster);
    }
}

/// The player that `answer` names, where `None` is the unnamed one. A name that is in `roster`
/// keeps the spelling that it has there.
pub fn read_player(answer: &Answer, roster: &[Member], lang: Lang) -> Result<Option<Name>, String> {
    if let Some(name) = words::after_i_am(answer) {
        return read_player(&name, roster, lang);
    } else if answer.is(UNNAMED) {
        return Ok(None);
    }
    let name = read_name(answer, None, lang)?;
    let known = by_name(roster, answer).and_then(|known| Name::new(known.name.as_ref()?).ok());
    Ok(known.or(Some(name)))
}

/// Seats `player` at the keyboard, and says what they have stored.
fn seat(session: &mut Session, player: Option<Name>, roster: &[Member]) {
    let was_unnamed = session.player().is_none();
    session.store(|store| store.set_player(player.clone()));
    follow_the_settings(session);
    let (lang, known) = (session.console.lang, member(roster, player.as_ref().map(Name::as_str)));
    let holds = lang.you_have(&holdings(known.unwrap_or(&Member::default()), lang));
    session.say(lang.now_playing(&lang.person(player.as_ref())) + " " + &holds);
    let may_be_theirs = |unnamed: &Member| known.is_none() || unnamed.unfinished > 0;
    if was_unnamed && player.is_some() && member(roster, None).is_some_and(may_be_theirs) {
        session.console.say_once(lang.unnamed_stays_apart());
    }
    session.just_played = None;
}

/// Takes up the language and the reader mode of whoever is playing now, and tells of any change.
/// The puzzles that were lined up go, since they bear the last player's name and language.
pub fn follow_the_settings(session: &mut Session) {
    let before = session.console.lang;
    session.apply_settings();
    session.backlog = Backlog::default();
    let lang = session.console.lang;
    if lang.code != before.code {
        session.say(lang.language_is_set());
    }
    if lang.is_spoken != before.is_spoken {
        session.say(lang.screen_reader_is_set());
    }
}

pub fn choose<'a>(
    session: &mut Session,
    prompt: String,
    roster: &'a [Member],
) -> Option<&'a Member> {
    let lang = session.console.lang;
    let read = |answer: &Answer| {
        let unnamed = member(roster, None).filter(|_| answer.is(UNNAMED));
        let found = by_number(roster, answer).or(by_name(roster, answer)).or(unnamed);
        found.ok_or_else(|| lang.no_such_member())
    };
    ask(session, Question::new(prompt, lang.roster_help()), roster, read)
}

/// Lists `roster` with numbers, and asks `question`. `V` goes back, unless it is somebody's name.
fn ask<T>(
    session: &mut Session,
    question: Question,
    roster: &[Member],
    read: impl Fn(&Answer) -> Result<T, String>,
) -> Option<T> {
    let lang = session.console.lang;
    let rows =
        roster.iter().zip(1..=MOST_LISTED).map(|(it, n)| format!("{n}. {}", label(it, lang)));
    let question = question.with_options(join(rows, GAP));
    session.ask_or_cancel(&question, |answer| match by_name(roster, answer) {
        None if answer.goes_back() => Ok(None),
        _ => read(answer).map(Some),
    })?
}

fn by_number<'a>(roster: &'a [Member], answer: &Answer) -> Option<&'a Member> {
    roster.get(answer.key().parse::<usize>().ok()?.checked_sub(1)?)
}

fn by_name<'a>(roster: &'a [Member], answer: &Answer) -> Option<&'a Member> {
    let typed = [answer.typed(), answer.typed().trim_end_matches(['.', ')'])];
    typed.into_iter().find_map(|name| member(roster, Some(name)))
}

/// The member called `name`, where `None` is the unnamed player. Maria is not María.
pub fn member<'a>(roster: &'a [Member], name: Option<&str>) -> Option<&'a Member> {
    let key = name.map(name_key);
    roster.iter().find(|member| member.name.as_deref().map(name_key) == key)
}

pub fn label(member: &Member, lang: Lang) -> String {
    member.name.as_deref().map_or(lang.person(None), shorten)
}

/// What the files hold of `member`, in words.
pub fn holdings(
    &Member { games, unfinished, passed, begun, results, .. }: &Member,
    lang: Lang,
) -> String {
    let parts = [
        (games > 0).then(|| lang.finished_games(games)),
        (unfinished > 0).then(|| lang.unfinished_games(unfinished)),
        (passed > 0).then(|| lang.so_many_passed(passed)),
        (begun > 0).then(|| lang.lessons_begun(begun)),
        (results > 0).then(|| lang.results_in_score(results)),
    ];
    let all = lang.series(parts.into_iter().flatten(), Lang::and);
    if all.is_empty() { lang.nothing_yet() } else { all }
}
