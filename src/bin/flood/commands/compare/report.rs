//! The standings as a table, or as JSON.

use super::contenders::Contender;
use super::standings::Standings;
use super::statistics::Timing;
use crate::judge::{Judgement, Verdict};
use crate::sys::json::Json;
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{counted, indented, megabytes, paint, printable, Style};

const FORMAT_VERSION: f64 = 1.0;
const WIDTH: usize = 100;
const BAR: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A column for each contender, and a row for each input.
    Columns,
    /// A row for each contender.
    Rows,
}

pub fn text(standings: &Standings, layout: Layout) -> String {
    let table = match layout {
        Layout::Columns => in_columns(standings),
        Layout::Rows => in_rows(standings),
    };
    let notes = paint(Style::Dim, &notes(standings, layout).join("\n"));
    let mut text = format!("{}\n\n{notes}{}", table::render(&table, WIDTH), conclusion(standings));
    for one in &standings.results {
        let Some(index) = one.first_unpassed() else { continue };
        // A row says enough of a failure, but not why flood could not tell.
        if layout == Layout::Columns || one.judgements[index].verdict.is_unknown() {
            let heading = printable(&format!("{}: {}", one.name, failure(standings, one, index)));
            let reason = indented(&one.judgements[index].in_full());
            text += &format!("\n{}\n{reason}", paint(Style::Bad, &heading));
        }
    }
    text
}

/// Such as `WA on no-way`.
fn failure(standings: &Standings, one: &Contender, index: usize) -> String {
    match one.judgements[index].verdict {
        Verdict::CompileError => Verdict::CompileError.code().into(),
        verdict => format!("{} on {}", verdict.code(), standings.inputs[index]),
    }
}

fn in_rows(standings: &Standings) -> Vec<Vec<Cell>> {
    let head = ["program", "passed", "first failure"].map(Cell::left);
    let head = head.into_iter().chain(["total ms", "rank"].map(Cell::right));
    let row = |one: &Contender| {
        let style = if one.is_right() { Style::Good } else { Style::Bad };
        let failure = one.first_unpassed().map(|index| failure(standings, one, index));
        let rank = standings.rank(one, Contender::total);
        vec![
            Cell::left(&one.name).within(40),
            Cell::right(format!("{} of {}", one.passed(), one.judgements.len())).styled(style),
            Cell::left(failure.unwrap_or_default()).within(28),
            Cell::right(one.total().map_or("-".into(), |time| format!("{:.1}", time.median))),
            Cell::right(rank.map_or("-".into(), |rank| rank.to_string())),
        ]
    };
    let head = head.map(|cell| cell.styled(Style::Bold)).collect();
    [head].into_iter().chain(standings.results.iter().map(row)).collect()
}

fn in_columns(standings: &Standings) -> Vec<Vec<Cell>> {
    let everyone: Vec<&Contender> = standings.results.iter().chain([&standings.baseline]).collect();
    let row = |head: &str, cell: &dyn Fn(&Contender) -> Option<Cell>| {
        let cells = everyone.iter().map(|one| cell(one).unwrap_or_else(|| Cell::right("- ")));
        [Cell::left(head).within(32)].into_iter().chain(cells).collect::<Vec<Cell>>()
    };
    // Every cell ends in a space, or in the winner's star.
    let plain = |text: String| Cell::right(text + " ");
    let bad = |text: &str| plain(text.into()).styled(Style::Bad);
    let timed = |one: &Contender, time: Timing, winner: Option<&Contender>| match winner {
        Some(winner) if std::ptr::eq(winner, one) => {
            Cell::right(format!("{:.2}*", time.median)).styled(Style::Good)
        }
        _ => plain(format!("{:.2}", time.median)),
    };
    let mut rows =
        vec![row("ms", &|one| Some(plain(one.name.clone()).within(20).styled(Style::Bold)))];
    for (index, input) in standings.inputs.iter().enumerate() {
        let winner = standings.winner(|one| one.time_on(index));
        let verdict = |one: &Contender| Some(one.judgements.get(index)?.verdict);
        rows.push(row(input, &|one| match one.time_on(index) {
            Some(time) => Some(timed(one, time, winner)),
            None => verdict(one).map(|it| plain(it.code().into()).styled(it.style())),
        }));
    }
    let slowest = everyone.iter().filter_map(|one| standings.ratio(one)).fold(1.0, f64::max);
    let bar = |ratio: f64| "█".repeat((ratio / slowest * BAR).round().max(1.0) as usize);
    let rank = |one: &Contender| match standings.rank(one, Contender::total) {
        _ if std::ptr::eq(one, &standings.baseline) => None,
        Some(rank) => Some(plain(rank.to_string())),
        None if one.judgements.iter().any(Judgement::is_failure) => Some(bad("wrong")),
        None => Some(bad("??")),
    };
    rows.extend([
        Vec::new(),
        row("total", &|one| Some(timed(one, one.total()?, standings.winner(Contender::total)))),
        row("noise", &|one| Some(plain(format!("±{:.2}", one.total()?.noise)).styled(Style::Dim))),
        row("ratio to the fastest", &|one| Some(plain(format!("{:.2}×", standings.ratio(one)?)))),
        row("", &|one| Some(Cell::right(format!("{:10}", bar(standings.ratio(one)?))))),
        row("rank", &rank),
        row("peak memory", &|one| Some(plain(megabytes(one.peak_memory?)))),
        row("Rust bundle", &|one| {
            Some(plain(format!("{:.1} kB", one.bundle_bytes? as f64 / 1000.0)))
        }),
    ]);
    rows
}

fn notes(standings: &Standings, layout: Layout) -> Vec<String> {
    let advice = match layout {
        Layout::Columns => "A * marks a clear winner.",
        Layout::Rows => "flood test -c FILE explains a failure.",
    };
    let runs = counted(standings.rounds, "run");
    let mut notes = vec![format!("Medians of {runs} of the whole process. {advice}")];
    notes.extend(standings.trusted.iter().map(|trusted| {
        format!("The answers to the generated inputs come from {trusted}, which is assumed to be right.")
    }));
    for one in standings.results.iter().filter(|_| layout == Layout::Columns) {
        let remark = one.program.iter().flat_map(|program| &program.remark);
        notes.extend(remark.map(|remark| format!("{} is compiled as {remark}.", one.name)));
    }
    if !standings.skipped.is_empty() {
        notes.push(format!("Skipped, as not programs: {}.", standings.skipped.join(", ")));
    }
    notes.iter().map(|note| printable(note)).collect()
}

fn conclusion(standings: &Standings) -> String {
    let leaders: Vec<&str> =
        standings.leaders(Contender::total).iter().map(|one| &*one.name).collect();
    let names = printable(&leaders.join(", "));
    match standings.winner(Contender::total) {
        Some(winner) => format!("\nFastest: {}.", printable(&winner.name)),
        None if leaders.len() < 2 => String::new(),
        None if table::width(&names) < WIDTH - 20 => format!("\nToo close to call: {names}."),
        None => "\nToo close to call: those of rank 1.".into(),
    }
}

pub fn json(exercise: &str, standings: &Standings) -> Json {
    let name_of = |one: Option<&Contender>| one.map_or(Json::Null, |one| Json::text(&one.name));
    let input = |(index, name): (usize, &String)| {
        Json::object([
            ("name", Json::text(name)),
            ("read_only_ms", median(standings.baseline.time_on(index))),
            ("winner", name_of(standings.winner(|one| one.time_on(index)))),
        ])
    };
    let contenders = standings.results.iter().map(|one| result_json(standings, one));
    Json::object([
        ("version", Json::Number(FORMAT_VERSION)),
        ("exercise", Json::text(exercise)),
        ("rounds", Json::Number(standings.rounds as f64)),
        ("winner", name_of(standings.winner(Contender::total))),
        ("read_only_ms", median(standings.baseline.total())),
        ("skipped", Json::List(standings.skipped.iter().map(|name| Json::text(name)).collect())),
        ("inputs", Json::List(standings.inputs.iter().enumerate().map(input).collect())),
        ("contenders", Json::List(contenders.collect())),
    ])
}

fn median(time: Option<Timing>) -> Json {
    Json::number(time.map(|time| time.median))
}

fn result_json(standings: &Standings, one: &Contender) -> Json {
    let result = |(index, input): (usize, &String)| {
        let (judgement, time) = (&one.judgements[index], one.time_on(index));
        let verdict = Some(judgement.verdict).filter(|verdict| !verdict.is_unknown());
        let reason = (!judgement.is_accepted()).then(|| judgement.in_full());
        Json::object([
            ("input", Json::text(input)),
            ("verdict", verdict.map_or(Json::Null, |verdict| Json::text(verdict.code()))),
            ("reason", reason.map_or(Json::Null, Json::Text)),
            ("ms", median(time)),
            ("noise_ms", Json::number(time.map(|time| time.noise))),
        ])
    };
    Json::object([
        ("name", Json::text(&one.name)),
        ("correct", Json::Bool(one.is_right())),
        ("rank", Json::number(standings.rank(one, Contender::total).map(|rank| rank as f64))),
        ("total_ms", median(one.total())),
        ("noise_ms", Json::number(one.total().map(|time| time.noise))),
        ("ratio", Json::number(standings.ratio(one))),
        ("peak_memory_bytes", Json::number(one.peak_memory.map(|bytes| bytes as f64))),
        ("bundle_bytes", Json::number(one.bundle_bytes.map(|bytes| bytes as f64))),
        ("passed", Json::Number(one.passed() as f64)),
        ("results", Json::List(standings.inputs.iter().enumerate().map(result).collect())),
    ])
}
