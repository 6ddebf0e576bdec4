//! Renaming, joining and erasing a player: says what will change, asks, and has it done.

use super::players::{choose, follow_the_settings, holdings, label, member, read_player};
use crate::common::{Name, printable};
use crate::store::{Contents, Member, Renaming, Store, WhyUnchanged};
use crate::ui::{Answer, Lang, Question, Session, join_lines};

/// Brings the files up to date for a renaming or an erasure, or gives the reason why none can be
/// made now. This may finish an earlier one, and so change the player's settings.
pub fn prepare(session: &mut Session) -> Result<(), String> {
    let checked = session.store(|store| store.prepare_renaming().map(drop));
    follow_the_settings(session);
    checked.map_err(|why| explain(why, session.console.lang))
}

pub fn rename(session: &mut Session) -> Option<()> {
    let (lang, mut roster) = (session.console.lang, session.store(Store::roster));
    let from = choose(session, lang.rename_prompt(), &roster)?.name.clone();
    // The player is left out of the roster, so that their own name can be spelt in a new way.
    roster.retain(|other| other.name != from);
    let question = Question::new(lang.new_name_prompt(), lang.rename_help());
    let read = |answer: &Answer| read_player(answer, &roster, lang)?.ok_or(lang.name_reserved());
    let to = session.ask_or_cancel(&question, read)?;
    confirm(session, &Renaming { from, to })
}

pub fn erase(session: &mut Session) -> Option<()> {
    let (lang, roster) = (session.console.lang, session.store(Store::roster));
    let from = choose(session, lang.erase_prompt(), &roster)?.name.clone();
    confirm(session, &Renaming { from, to: Name::erased() })
}

/// Shows the plan, and carries it out if the player agrees and it still holds.
fn confirm(session: &mut Session, renaming: &Renaming) -> Option<()> {
    let (lang, shown) = (session.console.lang, plan(session, renaming));
    let question = Question::new(lang.confirm_change(), lang.confirm_help());
    let agrees = session.confirm(&question.with_options(shown.clone()))?;
    if !agrees {
        return None;
    }
    if plan(session, renaming) != shown {
        session.say(lang.plan_has_changed());
        return confirm(session, renaming);
    }
    let outcome = session.store(|store| store.rename(renaming));
    session.say(match outcome {
        Ok(true) => lang.done(),
        Ok(false) => lang.change_is_unfinished(),
        Err(why) => lang.nothing_has_changed(&explain(why, lang)),
    });
    follow_the_settings(session);
    Some(())
}

/// What `renaming` would change, in words. It is found by renaming a copy of the files.
fn plan(session: &mut Session, renaming: &Renaming) -> String {
    let roster = session.store(Store::roster);
    let nothing = Member { name: renaming.from.clone(), ..Member::default() };
    let from = member(&roster, renaming.from.as_deref()).unwrap_or(&nothing);
    let mut copy = session.store(|store| Contents::clone(&store.contents()));
    let dropped = renaming.change_games(&mut copy);
    if renaming.to.is_erased() {
        return erasure(session, &Member { unfinished: dropped.unfinished, ..from.clone() });
    }
    let lang = session.console.lang;
    let (old, new) = (&label(from, lang), renaming.to.as_str());
    let mut lines = vec![lang.will_rename(old, new, &holdings(from, lang))];
    let other = member(&roster, Some(new)).filter(|other| other.name != from.name);
    let theirs = other.map(|it| holdings(it, lang)).filter(|it| *it != lang.nothing_yet());
    lines.extend(theirs.map(|theirs| lang.will_join(new, &theirs)));
    let finished = renaming.change_history(&mut session.store(Store::history)).len();
    let together = finished + dropped.unfinished;
    lines.extend((together > 0).then(|| lang.games_together_go(together)));
    for kind in dropped.clashes {
        lines.push(lang.one_unfinished_game_goes(&lang.game_title(kind), new, old));
    }
    // Any line after the first tells of a join, and two who are joined cannot be parted again.
    lines.extend((lines.len() > 1).then(|| lang.cannot_be_undone()));
    join_lines(&lines)
}

/// What erasing `member` would take, and which set-aside files would still have the name.
fn erasure(session: &mut Session, member: &Member) -> String {
    let lang = session.console.lang;
    let files =
        member.name.iter().flat_map(|it| session.store(|store| store.files.set_aside_with(it)));
    let files = printable(&lang.series(files, Lang::and));
    let last = if files.is_empty() { lang.cannot_be_undone() } else { lang.name_stays_in(&files) };
    join_lines(&[lang.will_erase(&label(member, lang), &holdings(member, lang)), last])
}

fn explain(why: WhyUnchanged, lang: Lang) -> String {
    match why {
        WhyUnchanged::OtherProgram => lang.other_tapicu_is_open(),
        WhyUnchanged::Unwritable => lang.a_file_is_unwritable(),
    }
}
