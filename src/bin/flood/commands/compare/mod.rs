//! `flood compare`

mod contest;
mod report;
mod source;
mod standings;
mod statistics;

use super::args::{Args, Command, Flag};
use super::options::{self, AGAINST, CASES, CHECKER, MEMORY, TIME};
use crate::build::{self, Build};
use crate::exercise::generate::{self, Plan, Scale};
use crate::exercise::Format;
use crate::judge::trusted::{self, Posed};
use crate::judge::{Judge, Terms};
use crate::run::{self, Program};
use crate::sys::failure::{Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::terminal::{note, say, Progress};
use crate::workspace::{Case, Exercise, Solution};
use contest::{Entrant, Readiness};
use standings::Contender;

const WITH: Flag =
    Flag { spelling: "--with NAME=COMMAND...", help: "add a source file, a script or a command" };
const JSON: Flag = Flag { spelling: "--json", help: "print the report as JSON" };
const SOURCE: Flag =
    Flag { spelling: "--source", help: "put the variants' code side by side instead" };

pub const COMMAND: Command = Command {
    name: "compare",
    operands: &["EXERCISE"],
    summary: "Judge and time the variants side by side",
    details: "The inputs are the recorded cases, and every shape at the description's full size.\n\
              A contender gets a rank only if it passes them all.",
    flags: &[WITH, CASES, JSON, SOURCE, TIME, MEMORY, AGAINST, CHECKER],
    examples: &["flood compare cses1192 --with mine=./a.out", "flood compare lesson --source"],
    run,
};

struct CompareOptions {
    guests: Vec<Guest>,
    terms: Terms,
    against: Option<String>,
    as_json: bool,
}

/// A contender that `--with` adds.
struct Guest {
    name: String,
    command: String,
}

fn run(args: &Args) -> Result<()> {
    [JSON, WITH, CASES].iter().try_for_each(|other| args.refuse_both(&SOURCE, other))?;
    let options = CompareOptions {
        guests: args.all(&WITH).map(guest).collect::<Result<_>>()?,
        terms: options::terms(args)?,
        against: args.text(&AGAINST).map(String::from),
        as_json: args.has(&JSON),
    };
    let exercise = Exercise::find(&args.operands[0])?;
    if args.has(&SOURCE) {
        return say(&source::side_by_side(exercise.solution()?)?);
    }
    let mut names = exercise.solution.as_ref().map(variant_names).unwrap_or_default();
    for Guest { name, .. } in &options.guests {
        if names.contains(name) {
            return Err(Failure::Usage(format!("there is a contender called '{name}' already")));
        }
        names.push(name.clone());
    }
    compare(&exercise, &options)
}

fn guest(given: &str) -> Result<Guest> {
    match given.split_once('=') {
        Some((name, command)) if !name.is_empty() && !command.trim().is_empty() => {
            Ok(Guest { name: name.into(), command: command.into() })
        }
        _ => Err(Failure::Usage(format!(
            "--with takes NAME=COMMAND, such as mine=./a.out, not '{given}'"
        ))),
    }
}

fn compare(exercise: &Exercise, options: &CompareOptions) -> Result<()> {
    let scratch = Scratch::new()?;
    let recorded = exercise.cases(options.terms.cases.as_deref())?;
    let mut cases = recorded.load(&scratch)?;
    if let Some(case) = cases.iter().find(|case| case.answer.is_none()) {
        return Err(Failure::Refused(format!(
            "the case {} has no answer: {}",
            case.name,
            case.lacks()
        )));
    }
    let no_cases = || Failure::Refused(format!("no cases: {}", recorded.none_found()));
    let generates = options.terms.cases.is_none() && exercise.description()?.input.is_some();
    if cases.is_empty() && !generates {
        return Err(no_cases());
    }
    let mut progress = Progress::default();
    progress.show("compiling");
    let judge = Judge::new(exercise, &options.terms, &scratch)?;
    let entrants = entrants(exercise, &options.guests, &judge)?;
    judge.protect(&cases);
    let mut witness = None;
    if let Some(format) = judge.description.input.as_ref().filter(|_| generates) {
        witness = choose_witness(exercise, options.against.as_deref(), &judge)?;
        if let Some(witness) = &witness {
            cases.extend(generated(format, witness, &judge, &mut progress)?);
        }
    }
    if cases.is_empty() {
        return Err(no_cases());
    }
    let floor = Program::at(build::floor(&scratch)?, "read only");
    let mut standings = contest::hold(&judge, entrants, floor, &cases, &mut progress)?;
    standings.witness = witness.map(|witness| witness.name);
    drop(progress);
    say(&if options.as_json {
        report::json(&exercise.name, &standings).to_string()
    } else {
        report::table(&standings)
    })?;
    standings.contenders.iter().all(Contender::is_right).then_some(()).ok_or(Failure::Verdict)
}

fn variant_names(solution: &Solution) -> Vec<String> {
    Some(solution.variant_names())
        .filter(|names| !names.is_empty())
        .unwrap_or_else(|| vec![run::PLAIN_MAIN.into()])
}

fn entrants(exercise: &Exercise, guests: &[Guest], judge: &Judge) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    if exercise.solution.is_some() || guests.is_empty() {
        let solution = exercise.solution()?;
        let names = variant_names(solution);
        let built = Program::variants(solution, None, Build::Plain, judge.scratch);
        let each = Readiness::of_all(built, names.len())?;
        for ((name, variant), readiness) in
            names.into_iter().zip(solution.variants(None)?).zip(each)
        {
            entrants.push(Entrant {
                name,
                readiness,
                bundle_bytes: build::bundle::size(solution, variant.as_deref()),
            });
        }
    }
    for Guest { name, command } in guests {
        let readiness = Readiness::of(run::from_command(command, judge.recipe, judge.scratch))?;
        entrants.push(Entrant { name: name.clone(), readiness, bundle_bytes: None });
    }
    Ok(entrants)
}

/// Who answers the generated inputs: the trusted program, or else the default variant. Nobody, if
/// the solution does not compile.
fn choose_witness(
    exercise: &Exercise,
    against: Option<&str>,
    judge: &Judge,
) -> Result<Option<Program>> {
    let default = || {
        Ok(judge.trusting(Program::variant(
            exercise.solution()?,
            None,
            Build::Plain,
            judge.scratch,
        )?))
    };
    match trusted::choose(exercise, against, judge)
        .and_then(|chosen| chosen.map_or_else(default, Ok))
    {
        Err(Failure::DoesNotCompile { .. }) if against.is_none() => {
            note(
                "no inputs are generated, as the solution that would answer them does not compile",
            );
            Ok(None)
        }
        chosen => chosen.map(Some),
    }
}

fn generated(
    format: &Format,
    witness: &Program,
    judge: &Judge,
    progress: &mut Progress,
) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for shape in generate::shapes_for(format) {
        let name = format!("gen {}", shape.name());
        progress.show(&name);
        let plan = Plan::plain(shape);
        let Ok(made) = generate::planned(format, plan, Scale::Full, 1) else { continue };
        match trusted::pose(witness, &name, made.text.as_bytes(), judge.scratch)? {
            Posed::Answered(case) => {
                judge.protect(std::slice::from_ref(&case));
                cases.push(case);
            }
            Posed::TurnedDown { how, .. } => {
                return Err(trusted::turned_down(witness, &plan.title(format), &how));
            }
        }
    }
    Ok(cases)
}
