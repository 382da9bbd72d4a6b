//! The standings as a table, or as JSON.

use super::standings::{ContenderResult, Standings};
use super::statistics::Timing;
use crate::judge::Verdict;
use crate::sys::json::Json;
use crate::sys::table::{self, Cell};
use crate::sys::terminal::{indented, megabytes, paint, printable, Style};

const FORMAT_VERSION: f64 = 1.0;
const WIDTH: usize = 100;
const BAR: f64 = 10.0;

pub fn table(standings: &Standings) -> String {
    let everyone: Vec<&ContenderResult> =
        standings.results.iter().chain([&standings.baseline]).collect();
    let row = |head: &str, cell: &dyn Fn(&ContenderResult) -> Option<Cell>| {
        let cells = everyone.iter().map(|one| cell(one).unwrap_or_else(|| Cell::right("- ")));
        [Cell::left(head).within(32)].into_iter().chain(cells).collect::<Vec<Cell>>()
    };
    // Every cell ends in a space, or in the winner's star.
    let plain = |text: String| Cell::right(text + " ");
    let timed = |one: &ContenderResult, time: Timing, winner: Option<&ContenderResult>| match winner
    {
        Some(winner) if std::ptr::eq(winner, one) => {
            Cell::right(format!("{:.2}*", time.median)).styled(Style::Good)
        }
        _ => plain(format!("{:.2}", time.median)),
    };
    let mut rows =
        vec![row("ms", &|one| Some(plain(one.name.clone()).within(20).styled(Style::Bold)))];
    for (index, input) in standings.inputs.iter().enumerate() {
        let winner = standings.winner(|one| one.time_on(index));
        rows.push(row(input, &|one| match one.time_on(index) {
            Some(time) => Some(timed(one, time, winner)),
            None => one.judgements.get(index).map(|judgement| {
                plain(judgement.verdict.code().into()).styled(judgement.verdict.style())
            }),
        }));
    }
    let slowest = everyone.iter().filter_map(|one| standings.ratio(one)).fold(1.0, f64::max);
    let bar = |ratio: f64| {
        format!(
            "{:1$}",
            "█".repeat((ratio / slowest * BAR).round().max(1.0) as usize),
            BAR as usize
        )
    };
    let rank = |one: &ContenderResult| match standings.rank(one, ContenderResult::total) {
        _ if std::ptr::eq(one, &standings.baseline) => None,
        Some(rank) => Some(plain(rank.to_string())),
        None => Some(plain(if one.is_wrong() { "wrong" } else { "??" }.into()).styled(Style::Bad)),
    };
    rows.extend([
        Vec::new(),
        row("total", &|one| {
            Some(timed(one, one.total()?, standings.winner(ContenderResult::total)))
        }),
        row("noise", &|one| Some(plain(format!("±{:.2}", one.total()?.noise)).styled(Style::Dim))),
        row("ratio to the fastest", &|one| Some(plain(format!("{:.2}×", standings.ratio(one)?)))),
        row("", &|one| Some(Cell::right(bar(standings.ratio(one)?)))),
        row("rank", &rank),
        row("peak memory", &|one| Some(plain(megabytes(one.peak_memory?)))),
        row("Rust bundle", &|one| {
            Some(plain(format!("{:.1} kB", one.bundle_bytes? as f64 / 1000.0)))
        }),
    ]);
    let mut method = format!(
        "Medians of {} runs of the whole process. A * marks a clear winner.",
        standings.rounds
    );
    if let Some(trusted) = &standings.trusted {
        let note = format!(
            "\nThe answers to the generated inputs come from {}, which is assumed to be right.",
            printable(trusted)
        );
        method += &note;
    }
    for ContenderResult { name, remark, .. } in &standings.results {
        method.extend(
            remark.iter().map(|remark| format!("\n{} is compiled as {remark}.", printable(name))),
        );
    }
    format!(
        "{}\n\n{}{}",
        table::render(&rows, WIDTH),
        paint(Style::Dim, &method),
        conclusion(standings)
    )
}

fn conclusion(standings: &Standings) -> String {
    let leaders: Vec<&str> =
        standings.leaders(ContenderResult::total).iter().map(|one| &*one.name).collect();
    let mut text = match standings.winner(ContenderResult::total) {
        Some(winner) => format!("\nFastest: {}.", printable(&winner.name)),
        None if leaders.len() > 1 => {
            let names = Some(leaders.join(", ")).filter(|names| table::width(names) < WIDTH - 20);
            format!(
                "\nToo close to call: {}.",
                printable(&names.unwrap_or("those of rank 1".into()))
            )
        }
        None => String::new(),
    };
    for contender in &standings.results {
        let judgements = standings.inputs.iter().zip(&contender.judgements);
        let unpassed = judgements.filter(|(_, judgement)| !judgement.is_accepted());
        if let Some((input, judgement)) = unpassed.min_by_key(|(_, it)| it.verdict.is_unknown()) {
            let place = if judgement.verdict == Verdict::CompileError {
                String::new()
            } else {
                format!(" on {input}")
            };
            let heading =
                printable(&format!("{}: {}{place}", contender.name, judgement.verdict.code()));
            text +=
                &format!("\n{}\n{}", paint(Style::Bad, &heading), indented(&judgement.in_full()));
        }
    }
    text
}

pub fn json(exercise: &str, standings: &Standings) -> Json {
    let name_of =
        |one: Option<&ContenderResult>| one.map_or(Json::Null, |one| Json::text(&one.name));
    let input = |(index, name): (usize, &String)| {
        Json::Object(vec![
            ("name", Json::text(name)),
            (
                "read_only_ms",
                Json::number(standings.baseline.time_on(index).map(|time| time.median)),
            ),
            ("winner", name_of(standings.winner(|one| one.time_on(index)))),
        ])
    };
    Json::Object(vec![
        ("version", Json::Number(FORMAT_VERSION)),
        ("exercise", Json::text(exercise)),
        ("rounds", Json::Number(standings.rounds as f64)),
        ("winner", name_of(standings.winner(ContenderResult::total))),
        ("read_only_ms", Json::number(standings.baseline.total().map(|time| time.median))),
        ("inputs", Json::List(standings.inputs.iter().enumerate().map(input).collect())),
        (
            "contenders",
            Json::List(standings.results.iter().map(|one| result_json(standings, one)).collect()),
        ),
    ])
}

fn result_json(standings: &Standings, one: &ContenderResult) -> Json {
    let result = |(index, input): (usize, &String)| {
        let (judgement, time) = (&one.judgements[index], one.time_on(index));
        Json::Object(vec![
            ("input", Json::text(input)),
            (
                "verdict",
                if judgement.verdict.is_unknown() {
                    Json::Null
                } else {
                    Json::text(judgement.verdict.code())
                },
            ),
            (
                "reason",
                if judgement.is_accepted() { Json::Null } else { Json::text(&judgement.in_full()) },
            ),
            ("ms", Json::number(time.map(|time| time.median))),
            ("noise_ms", Json::number(time.map(|time| time.noise))),
        ])
    };
    Json::Object(vec![
        ("name", Json::text(&one.name)),
        ("correct", Json::Bool(one.is_right())),
        ("rank", Json::number(standings.rank(one, ContenderResult::total).map(|rank| rank as f64))),
        ("total_ms", Json::number(one.total().map(|time| time.median))),
        ("noise_ms", Json::number(one.total().map(|time| time.noise))),
        ("ratio", Json::number(standings.ratio(one))),
        ("peak_memory_bytes", Json::number(one.peak_memory.map(|bytes| bytes as f64))),
        ("bundle_bytes", Json::number(one.bundle_bytes.map(|bytes| bytes as f64))),
        ("results", Json::List(standings.inputs.iter().enumerate().map(result).collect())),
    ])
}
