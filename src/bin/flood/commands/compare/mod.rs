//! `flood compare`

mod race;
mod report;
mod source;
mod statistics;

use super::options::{judge_for, variants, CHECKER, MEMORY, TIME};
use crate::build;
use crate::build::bundle::{bundle, Language};
use crate::commands::args::{Args, Command, Flag};
use crate::exercises::shapes::{shaped, Shape};
use crate::exercises::Rules;
use crate::judge::Program;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::files::Scratch;
use crate::sys::terminal::{say, Progress};
use crate::workspace::{Case, Exercise, Library};
use race::Contender;

const WITH: Flag = Flag {
    spelling: "--with NAME=COMMAND...",
    help: "add a command, or a .c, .cpp, .py or .rs file",
};
const FOLDER: Flag = Flag { spelling: "-d, --dir DIR", help: "take only the cases in this folder" };
const JSON: Flag = Flag { spelling: "--json", help: "print the report as JSON" };
const SOURCE: Flag =
    Flag { spelling: "--source", help: "put the variants' code side by side instead" };

pub const COMMAND: Command = Command {
    name: "compare",
    operands: &["EXERCISE"],
    summary: "Judge and time the variants side by side",
    details:
        "The inputs are the recorded cases, and every generated shape at the judge's full size.\n\
              A contender with a wrong answer gets no rank.",
    flags: &[WITH, FOLDER, JSON, SOURCE, TIME, MEMORY, CHECKER],
    examples: &["flood compare cses1192 --with mine=./a.out", "flood compare lesson --source"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let exercise = Exercise::find(&args.operands[0])?;
    if args.has(&SOURCE) {
        [JSON, WITH, FOLDER].iter().try_for_each(|other| args.refuse_both(&SOURCE, other))?;
        return say(&source::side_by_side(exercise.solution()?)?);
    }
    let (scratch, mut progress) = (Scratch::new()?, Progress::default());
    progress.show("compiling");
    let (judge, recorded) =
        (judge_for(&exercise, args, &scratch)?, exercise.cases(args.text(&FOLDER))?);
    let mut cases = recorded.load(&scratch)?;
    if let Some(Case { name, .. }) = cases.iter().find(|case| case.answer.is_none()) {
        return Err(Failure::Refused(format!("the case {name} has no {name}.out or {name}.ans")));
    }
    let contenders = contenders(&exercise, args, &scratch)?;
    if let Some(rules) = exercise.rules().filter(|_| !args.has(&FOLDER)) {
        cases.extend(generated(rules, &scratch, &mut progress)?);
    }
    if cases.is_empty() {
        return Err(Failure::Refused(format!("no cases: {}", recorded.none_found())));
    }
    let race = race::run(&judge, contenders, floor(&scratch)?, &cases, &mut progress)?;
    drop(progress);
    say(&if args.has(&JSON) {
        report::json(&exercise.name, &race).to_string()
    } else {
        report::table(&race)
    })?;
    if race.contenders.iter().all(Contender::is_right) {
        Ok(())
    } else {
        Err(Failure::Verdict)
    }
}

fn contenders(exercise: &Exercise, args: &Args, scratch: &Scratch) -> Result<Vec<Contender>> {
    let mut contenders = Vec::new();
    if exercise.solution.is_some() || !args.has(&WITH) {
        let solution = exercise.solution()?;
        let library = Library::for_solution(&solution.path)?;
        for program in variants(exercise, None, scratch)? {
            let bundled = bundle(solution, Some(&program.name), &library, Language::Rust);
            contenders.push(Contender::new(
                program.name.clone(),
                program,
                bundled.ok().map(|bundle| bundle.text.len()),
            ));
        }
    }
    for given in args.all(&WITH) {
        let is_whole =
            |(name, command): &(&str, &str)| !name.is_empty() && !command.trim().is_empty();
        let Some((name, command)) = given.split_once('=').filter(is_whole) else {
            return Err(Failure::Usage(format!(
                "--with takes NAME=COMMAND, such as mine=./a.out, not '{given}'"
            )));
        };
        if contenders.iter().any(|contender| contender.name == name) {
            return Err(Failure::Usage(format!("there is a contender called '{name}' already")));
        }
        contenders.push(Contender::new(
            name.into(),
            Program::from_command(command, scratch)?,
            None,
        ));
    }
    Ok(contenders)
}

fn floor(scratch: &Scratch) -> Result<Contender> {
    let path = build::floor(scratch)?;
    Ok(Contender::new("read only".into(), Program::at(path, "floor"), None))
}

fn generated(rules: &Rules, scratch: &Scratch, progress: &mut Progress) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for shape in Shape::ALL {
        let name = format!("gen {}", shape.name());
        progress.show(&name);
        let Some(puzzles) = shaped(rules, shape, rules.full_size, 1) else { continue };
        let text = (rules.write)(&puzzles);
        let input = scratch.write(format!("{name}.in"), &text)?;
        let answer = (rules.answer)(&rules.read(text).or_cannot("read", &name)?);
        cases.push(Case {
            answer: Some(scratch.write(format!("{name}.out"), answer)?),
            name,
            input,
        });
    }
    Ok(cases)
}
