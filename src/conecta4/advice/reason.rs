//! Why one column is better than another, as a principle and the threats that show it.

use super::principle::{Principle, Threat, good_threats};
use crate::common::{Course, Outcome, sort};
use crate::conecta4::machine::{BUDGET, ColumnScore, POLISH, Prover, known, narrow};
use crate::conecta4::rules::{CellSet, Column};
use crate::conecta4::solver::{Bounds, Position};

/// A win or a loss within this many turns is *near*: a person could have seen it coming.
pub const NEAR: usize = 4;

#[derive(Clone, Debug)]
pub struct Reason {
    pub principle: Principle,
    /// The move that the reason is about.
    pub first: ColumnScore,
    /// True if that is the better of the two moves, and false if it is the worse.
    pub is_praise: bool,
    /// Best play from that move on: to the end if it is near, and else one or two moves.
    pub line: Vec<Column>,
    pub threats: Vec<Threat>,
    /// True if the threats are the player's own, and not the rival's.
    pub is_own: bool,
    pub is_near: bool,
}

impl Reason {
    /// A reason that shows only its move: no reply, and no threat.
    fn bare(principle: Principle, first: ColumnScore, is_praise: bool) -> Self {
        let (line, threats) = (vec![first.column], Vec::new());
        Self { principle, first, is_praise, line, threats, is_own: true, is_near: false }
    }

    /// The near win or loss that tells the two columns apart, and the nearer if there are both.
    pub fn near(prover: &mut Prover, better: ColumnScore, worse: ColumnScore) -> Option<Self> {
        let win = better.wins_in().filter(|&turns| !worse.wins_within(turns));
        let loss = worse.loses_in().filter(|&turns| !better.loses_within(turns));
        let ends = [(win, better), (loss, worse)].into_iter();
        let near = ends.filter(|(turns, _)| turns.is_some_and(|turns| turns <= NEAR));
        Self::of_ending(prover, near.min_by_key(|(turns, _)| *turns)?.1)
    }

    /// How the game ends after `first`, which wins or loses soon.
    pub fn of_ending(prover: &mut Prover, first: ColumnScore) -> Option<Self> {
        let line = winning_line(prover, first)?;
        let is_own = first.outcome() == Some(Outcome::Win);
        let cells =
            |principle: Principle, it: &ColumnScore| principle.cells(it.position, it.column);
        let (last, earlier) = line.split_last()?;
        let two = match earlier {
            [.., attack, _] if is_own => cells(Principle::MakeTwo, attack),
            [.., slip, _, _] => cells(Principle::StopTwo, slip),
            _ => CellSet::EMPTY,
        };
        let mut attacks = earlier.iter().rev().skip(1).step_by(2);
        let is_forced = attacks.len() > 1
            && attacks.all(|attack| !cells(Principle::ForcedRun, attack).is_empty());
        let won_at = cells(Principle::WinNow, last);
        let principle = match earlier.len() {
            0 => Principle::WinNow,
            1 if won_at == cells(Principle::NotUnder, &first) => Principle::NotUnder,
            1 => Principle::Block,
            // With no second threat, the loser has run out of moves that are not under the first.
            _ if two.is_empty() => Principle::OddEven,
            _ if is_forced => Principle::ForcedRun,
            _ if is_own => Principle::MakeTwo,
            _ => Principle::StopTwo,
        };
        // Of three threats, those shown are the one that is blocked and the one that wins.
        let shown = Some(deciding_cells(&line)).filter(|it| it.has_several()).unwrap_or(two);
        let threats = match earlier.last() {
            Some(defence) if !two.is_empty() => Threat::among(defence.position.passed(), shown),
            _ => Threat::among(last.position, won_at),
        };
        let (threats, line) =
            (threats.take(2).collect(), line.iter().map(|it| it.column).collect());
        Some(Self { principle, first, is_praise: is_own, line, threats, is_own, is_near: true })
    }

    /// The threat that decides the game, if `worse` changes the proven result by spending it or by
    /// letting the rival make it, and `better` does not.
    pub fn standing(prover: &mut Prover, better: ColumnScore, worse: ColumnScore) -> Option<Self> {
        let ColumnScore { position, column, .. } = worse;
        if better.outcome()? <= worse.outcome()? || position.wins_with(better.column) {
            return None;
        }
        let reason = |principle, reply, threat, is_own| {
            let (line, threats) = (vec![column, reply], vec![threat]);
            Self { line, threats, is_own, ..Self::bare(principle, worse, false) }
        };
        let next = position.after(column);
        let spent = Principle::KeepThreat.cells(position, column);
        if let Some(own) = Threat::among(position, spent).next()
            && better.outcome() == Some(Outcome::Win)
            && !next.can_win_now()
            && deciding_cells(&winning_line(prover, better)?).contains(own.cell)
        {
            return Some(reason(Principle::KeepThreat, column, own, true));
        }
        let allowed = threats_to_make(next) - threats_to_make(position.after(better.column));
        if allowed.is_empty() || worse.outcome() != Some(Outcome::Loss) {
            return None;
        }
        let line = winning_line(prover, worse)?;
        let reply = line.get(1)?.column;
        let made = Principle::OddEven.cells(next, reply) & allowed & deciding_cells(&line);
        let threat = Threat::among(line.get(2)?.position.passed(), made).next()?;
        Some(reason(Principle::OddEven, reply, threat, false))
    }

    /// The standing threat that `first` makes on its player's rows, if best play wins by it.
    pub fn made(prover: &mut Prover, first: ColumnScore) -> Option<Self> {
        let ColumnScore { position, column, .. } = first;
        let made = good_threats(position, column);
        if made.is_empty() || first.outcome() != Some(Outcome::Win) {
            return None;
        }
        let deciding = made & deciding_cells(&winning_line(prover, first)?);
        let threats = vec![Threat::among(position.after(column).passed(), deciding).next()?];
        Some(Self { threats, ..Self::bare(Principle::OddEven, first, true) })
    }

    /// The advice that picks `best` out of all the columns, and that rules out one of `others`.
    pub fn advised(best: ColumnScore, others: &[ColumnScore]) -> Option<Self> {
        let (lines, gaps) = (Principle::OpenLines, Principle::RowGaps);
        let rule = |advice: &[Principle], it: &ColumnScore| {
            Course::ruling_out(advice, &it.position, it.column)
        };
        if rule(&[lines], &best).is_none() && others.iter().any(|it| rule(&[lines], it).is_some()) {
            return Some(Self::bare(lines, best, true));
        }
        let gives_a_gap = others.iter().find(|it| rule(&[gaps], it).is_some())?;
        rule(&[gaps, lines], &best).is_none().then(|| Self::bare(gaps, *gives_a_gap, false))
    }

    /// Plays out `worse`, which a player of the lessons up to `lesson` should not have chosen. The
    /// rival's reply keeps the result that is proven. `None` if no such reply shows the principle.
    pub fn against(prover: &mut Prover, worse: ColumnScore, lesson: Principle) -> Option<Self> {
        let ColumnScore { position, column, .. } = worse;
        // Only the lesson on forced blocks looks further ahead than a double threat.
        let is_taught = |loss: &Self| {
            let is_a_run = [loss.principle, lesson] == [Principle::ForcedRun; 2];
            is_a_run || (loss.principle <= lesson && loss.turns() <= 2)
        };
        let loss = worse.loses_within(NEAR).then(|| Self::of_ending(prover, worse)).flatten();
        if let Some(loss) = loss.filter(is_taught) {
            return Some(loss);
        } else if lesson == Principle::OpenLines {
            return Some(Self::bare(lesson, worse, false));
        }
        let next = position.after(column);
        let under = [Principle::KeepThreat, Principle::RowGaps];
        if let Some(broken) =
            under.into_iter().find(|&it| it <= lesson && it.applies(position, column))
        {
            let line = vec![column, best_reply(prover, worse, &|reply| reply == column)?.column];
            let threats = Threat::among(position, position.landing(column).above()).collect();
            return Some(Self { line, threats, ..Self::bare(broken, worse, false) });
        }
        let stands = |reply| !next.wins_with(reply) && !good_threats(next, reply).is_empty();
        if lesson == Principle::OddEven && next.columns().any(stands) {
            let reply = best_reply(prover, worse, &stands)?.column;
            let made = Threat::among(next.after(reply).passed(), good_threats(next, reply));
            let (line, threats) = (vec![column, reply], made.take(1).collect());
            return Some(Self { line, threats, is_own: false, ..Self::bare(lesson, worse, false) });
        }
        Some(Self::missed(prover, worse, lesson))
    }

    /// Plays out `worse`, which passes up an attack by `principle`. It shows the threats that the
    /// player is left with, and the rival's best reply if that is found in time.
    pub fn missed(prover: &mut Prover, mut worse: ColumnScore, principle: Principle) -> Self {
        narrow(prover, &mut worse, Bounds::is_exact, POLISH);
        let next = worse.position.after(worse.column);
        let mut reason = Self::bare(principle, worse, false);
        reason.line.extend(best_reply(prover, worse, &|_| true).map(|reply| reply.column));
        let made = next.passed().threats() - worse.position.threats();
        let shown = if principle == Principle::WinNow { next.filled().landings() } else { made };
        reason.threats.extend(Threat::among(next.passed(), shown).take(2));
        reason
    }

    /// Whether this is about an attack that was not made.
    pub fn is_missed(&self) -> bool {
        let is_an_attack = !self.principle.only_forbids() && self.principle != Principle::OpenLines;
        is_an_attack && self.is_own && !self.is_praise
    }

    /// How many turns the line takes. For a near reason, those that the winner needs.
    pub fn turns(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Whether the first threat is on a row that its owner gets as the columns fill up.
    pub fn is_on_owners_row(&self) -> bool {
        let own_rows = CellSet::movers_rows(self.first.position.empty());
        own_rows.contains(self.threats[0].cell) == self.is_own
    }
}

/// The standing threats that the side to move can make at once.
fn threats_to_make(position: Position) -> CellSet {
    let made = position.columns().map(|column| Principle::OddEven.cells(position, column));
    made.fold(CellSet::EMPTY, |all, cells| all | cells)
}

/// Where the winner of `line` makes four, and the other threat if the loser has just blocked one.
fn deciding_cells(line: &[ColumnScore]) -> CellSet {
    let last_two = line.iter().rev().zip([Principle::WinNow, Principle::Block]);
    last_two.fold(CellSet::EMPTY, |all, (it, test)| all | test.cells(it.position, it.column))
}

/// Of equally good moves, the line takes the one that a person would expect.
const EXPECTED: [Principle; 5] = {
    use Principle::*;
    [WinNow, Block, MakeTwo, ForcedRun, OddEven]
};

/// The moves from `first` to the one that wins. `None` for a draw, or if the budget runs out.
pub fn winning_line(prover: &mut Prover, mut first: ColumnScore) -> Option<Vec<ColumnScore>> {
    narrow(prover, &mut first, Bounds::is_exact, BUDGET);
    first.winners_moves().filter(|_| first.bounds.is_exact())?;
    let (mut line, mut last) = (vec![first], first);
    while !last.position.wins_with(last.column) {
        last = best_reply(prover, last, &|_| true)?;
        line.push(last);
    }
    Some(line)
}

/// A reply to `last` that is `wanted`, and that keeps what is proven of the score.
fn best_reply(
    prover: &mut Prover,
    last: ColumnScore,
    wanted: &dyn Fn(Column) -> bool,
) -> Option<ColumnScore> {
    let (position, bounds) = (last.position.after(last.column), -last.bounds);
    // A rank takes a search, so each is worked out once and not at each comparison.
    let rank = |column| EXPECTED.iter().take_while(|it| !it.applies(position, column)).count();
    let columns = position.centre_first().filter(|&it| wanted(it));
    let mut ranked = Vec::from_iter(columns.map(|column| (rank(column), column)));
    sort::by_key(&mut ranked, |&(rank, _)| rank);
    let keeps_the_score = |&column: &Column| {
        let mut reply = known(position, column);
        prover.test(&mut reply, bounds.lower - 1, BUDGET) && reply.bounds.lower >= bounds.lower
    };
    let column = ranked.into_iter().map(|(_, column)| column).find(keeps_the_score)?;
    Some(ColumnScore { position, column, bounds })
}
