//! Who is playing, and renaming or erasing a player.

use super::filter::UNNAMED;
use super::score::shorten;
use crate::conecta4::screens::read_name;
use crate::console::{Answer, GAP, Question};
use crate::name::Name;
use crate::session::Session;
use crate::store::{Member, Store};
use crate::text::{Lang, join_lines};
use crate::unicode::name_key;

/// A name may follow these words.
const I_AM: &[&str] = &["soy", "yo soy", "i am", "i'm", "i’m", "im"];
/// The others are reached by their names.
const MOST_LISTED: usize = 16;

/// Serves `soy Ana`, or gives the cause of its refusal. `None` if `answer` is something else.
pub fn claim(session: &mut Session, answer: &Answer) -> Option<Result<(), String>> {
    let name = answer.after(I_AM)?;
    if name.key().is_empty() {
        ask_who(session);
        return Some(Ok(()));
    }
    let (lang, roster) = (session.console.lang, session.store(Store::roster));
    Some(read_player(&name, &roster, lang).map(|player| greet(session, player, &roster)))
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
        // The console serves these once they are refused. After `soy` they are names.
        None if answer.quits() || answer.says_help() => Err(String::new()),
        None => read_player(answer, &roster, lang),
    };
    if let Some(player) = ask(session, question, &roster, read) {
        greet(session, player, &roster);
    }
}

/// The name as it is already written, if it is known.
fn read_player(answer: &Answer, roster: &[Member], lang: Lang) -> Result<Option<Name>, String> {
    let name = read_name(answer, None, lang)?;
    Ok(match by_name(roster, answer).and_then(|known| known.name.as_ref()) {
        Some(known) => Some(Name::new(known).unwrap_or(name)),
        None => Some(name).filter(|_| !answer.is(UNNAMED)),
    })
}

fn greet(session: &mut Session, player: Option<Name>, roster: &[Member]) {
    let (lang, known) = (session.console.lang, member(roster, player.as_ref().map(Name::as_str)));
    let holds = lang.you_have(&holdings(known.unwrap_or(&Member::default()), lang));
    session.say(lang.now_playing(&lang.person(player.as_ref())) + " " + &holds);
    if known.is_none() && session.player().is_none() && member(roster, None).is_some() {
        session.say(lang.unnamed_stays_apart());
    }
    session.just_played = None;
    session.store(|store| store.set_player(player));
}

pub fn rename(session: &mut Session) -> Option<()> {
    let (lang, roster) = (session.console.lang, session.store(Store::roster));
    let from = choose(session, lang.rename_prompt(), &roster)?;
    let question = Question::new(lang.new_name_prompt(), lang.rename_help());
    let to = session.ask_or_cancel(&question, |answer| read_name(answer, None, lang))?;
    let mut plan = lang.will_rename(&label(from, lang), to.as_str(), &holdings(from, lang));
    let other = member(&roster, Some(to.as_str())).filter(|other| other.name != from.name);
    // The games of the other spelling stay as they are, so the joined player keeps its name.
    let to = other.and_then(|other| Name::new(other.name.as_ref()?).ok()).unwrap_or(to);
    if let Some(other) = other {
        plan = join_lines(&[plan, lang.will_join(&label(other, lang), &holdings(other, lang))]);
    }
    confirm(session, plan, from, to)
}

pub fn erase(session: &mut Session) -> Option<()> {
    let (lang, roster) = (session.console.lang, session.store(Store::roster));
    let from = choose(session, lang.erase_prompt(), &roster)?;
    confirm(
        session,
        lang.will_erase(&label(from, lang), &holdings(from, lang)),
        from,
        Name::erased(),
    )
}

/// Shows the `plan`, and carries it out if the player agrees.
fn confirm(session: &mut Session, plan: String, from: &Member, to: Name) -> Option<()> {
    let lang = session.console.lang;
    let question = Question::new(lang.confirm_change(), lang.confirm_help()).with_options(plan);
    session.confirm(&question)?.then_some(())?;
    let is_done = session.store(|store| store.rename(from.name.as_deref(), to));
    session.say(if is_done { lang.done() } else { lang.change_not_done() });
    Some(())
}

fn choose<'a>(session: &mut Session, prompt: String, roster: &'a [Member]) -> Option<&'a Member> {
    let lang = session.console.lang;
    let read = |answer: &Answer| {
        let unnamed = member(roster, None).filter(|_| answer.is(UNNAMED));
        let found = by_number(roster, answer).or(by_name(roster, answer)).or(unnamed);
        found.ok_or_else(|| lang.no_such_member())
    };
    ask(session, Question::new(prompt, lang.roster_help()), roster, read)
}

/// Asks under the numbered `roster`. `V` goes back, unless it is somebody's name.
fn ask<T>(
    session: &mut Session,
    question: Question,
    roster: &[Member],
    read: impl Fn(&Answer) -> Result<T, String>,
) -> Option<T> {
    let lang = session.console.lang;
    let rows =
        roster.iter().zip(1..=MOST_LISTED).map(|(it, n)| format!("{n}. {}", label(it, lang)));
    let question = question.with_options(Vec::from_iter(rows).join(GAP));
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

/// `None` asks for the unnamed player. Accents count: Maria is not María until they are joined.
fn member<'a>(roster: &'a [Member], name: Option<&str>) -> Option<&'a Member> {
    let key = name.map(name_key);
    roster.iter().find(|member| member.name.as_deref().map(name_key) == key)
}

fn label(member: &Member, lang: Lang) -> String {
    member.name.as_deref().map_or(lang.person(None), shorten)
}

/// What the files hold of `member`, in words.
fn holdings(&Member { games, unfinished, lessons, row, .. }: &Member, lang: Lang) -> String {
    let parts = [
        (games > 0).then(|| lang.finished_games(games)),
        (unfinished > 0).then(|| lang.unfinished_games(unfinished)),
        (lessons > 0).then(|| lang.lessons_begun(lessons)),
        row.map(|row| lang.row_in_score(row.played())),
    ];
    let all = lang.series(parts.into_iter().flatten(), Lang::and);
    if all.is_empty() { lang.nothing_yet() } else { all }
}
