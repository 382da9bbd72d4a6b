//! `flood test`

mod report;

use super::args::{Args, Command, Flag};
use super::options::{self, Target, CASES, DEBUG, JUDGING, MEMORY, PROGRAM, VARIANT};
use crate::judge::{Judge, JudgeOptions, Verdict};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{excerpt, paint, print_failure, printable, say, Style};
use crate::workspace::{self, Depth, Exercise};
use report::TestRun;
use std::collections::BTreeSet;

const CASE: Flag = Flag { spelling: "--case NAME", help: "run only the case with this name" };
const ALL_VARIANTS: Flag =
    Flag { spelling: "--all-variants", help: "judge every variant, not only the default" };
const SUBFOLDERS: Flag = Flag { spelling: "--subfolders", help: "run the cases in subfolders too" };

pub const COMMAND: Command = Command {
    name: "test",
    operands: &["[EXERCISE|FILE.rs]"],
    summary: "Judge a solution on recorded cases",
    details: "A case is NAME.in with NAME.out, by default in testdata/EXERCISE/. Other names that judges\n\
              use work too, such as in/NAME with out/NAME. Without an exercise, all are judged.",
    flags: &[&[CASES, CASE, SUBFOLDERS, PROGRAM, VARIANT, ALL_VARIANTS, DEBUG, MEMORY], JUDGING],
    examples: &["flood test cses1193", "flood test cses1193 -c 'mine.cpp -DLOCAL' -d downloads/tests"],
    run,
};

fn run(args: &Args) -> Result<()> {
    [PROGRAM, VARIANT].iter().try_for_each(|other| args.refuse_both(&ALL_VARIANTS, other))?;
    let rules = options::judge_options(args)?;
    let nameless = Exercise::new("test", None).judged_by(options::site(args)?);
    match (args.operands.first(), args.has(&PROGRAM), args.has(&CASES)) {
        (Some(operand), _, _) => test(&options::exercise(args)?, Some(operand), args, &rules),
        (None, true, true) => test(&nameless, None, args, &rules),
        (None, false, false) => test_all(args, &rules),
        _ => Err(Failure::Usage("name an exercise, or give both -c and -d".into())),
    }
}

/// What stops one exercise does not stop the others.
fn test_all(args: &Args, rules: &JudgeOptions) -> Result<()> {
    let variant = args.text(&VARIANT);
    let site = options::site(args)?;
    let mut known_variants = BTreeSet::new();
    let mut failed: Vec<String> = Vec::new();
    let mut count = 0;
    for name in workspace::names() {
        let exercise = Exercise::named(&name).map(|exercise| exercise.judged_by(site));
        if let Ok(Exercise { solution, .. }) = &exercise {
            let Some(solution) = solution else { continue };
            known_variants.extend(solution.variant_names());
            if variant.is_some_and(|wanted| solution.variant_named(wanted).is_none()) {
                continue;
            }
        }
        count += 1;
        match exercise.and_then(|exercise| test(&exercise, Some(&name), args, rules)) {
            Ok(()) => {}
            Err(failure @ (Failure::Interrupted | Failure::StdoutClosed)) => return Err(failure),
            Err(failure) => {
                print_failure(&failure);
                failed.push(name);
            }
        }
        say("")?;
    }
    match variant {
        Some(name) if count == 0 => Err(unknown("variant", name, &Vec::from_iter(known_variants))),
        _ if failed.is_empty() => {
            say(&paint(Style::Good, &format!("all {count} exercises passed")))
        }
        _ => fail(&format!("failed: {}", failed.join(", "))),
    }
}

/// `name` is how the user would name the exercise again.
fn test(exercise: &Exercise, name: Option<&str>, args: &Args, rules: &JudgeOptions) -> Result<()> {
    let target = match args.has(&ALL_VARIANTS) {
        true => Target::Solution { variant: None },
        false => Target::of(name.unwrap_or_default(), args)?,
    };
    let temp_dir = TempDir::new()?;
    let mut source = exercise.cases(rules.cases.as_deref())?;
    source.depth = if args.has(&SUBFOLDERS) { Depth::Subfolders } else { Depth::Top };
    let all_cases = source.load(&temp_dir)?;
    let mut cases = all_cases.clone();
    cases.retain(|case| args.all(&CASE).all(|wanted| case.name == wanted));
    if let Some(wanted) = args.text(&CASE).filter(|_| cases.is_empty()) {
        return Err(unknown("case", wanted, &Vec::from_iter(all_cases.iter().map(|it| &it.name))));
    } else if cases.is_empty() {
        return fail(&format!("{}: no cases: {}", exercise.name, source.none_found()));
    }

    let judge = Judge::new(exercise, rules, &temp_dir)?;
    let mut programs = match target.build(exercise, judge.compile_options, &temp_dir) {
        Err(Failure::DoesNotCompile { message, .. }) => {
            let verdict = paint(Style::Bad, Verdict::CompileError.code());
            say(&format!("{verdict}  {}\n{}", printable(&exercise.name), excerpt(&message, 60)))?;
            return Err(Failure::Verdict);
        }
        built => built?,
    };
    if !args.has(&ALL_VARIANTS) {
        programs.truncate(1);
    }
    judge.remember(&all_cases)?;
    let mut words = Vec::from_iter(name.map(String::from));
    words.extend(args.repeated(options::TO_REPEAT));
    let is_variant = matches!(target, Target::Solution { variant: Some(_) }) || programs.len() > 1;
    let mut has_passed = true;
    for program in &programs {
        let mut again = [words.clone(), args.repeated(&[CASES])].concat();
        again.extend(["--variant".into(), program.name.clone()].into_iter().filter(|_| is_variant));
        let run = TestRun { exercise, judge: &judge, program, source: &source, again };
        has_passed &= run.judge_all(&cases)?;
    }
    if !has_passed {
        return Err(Failure::Verdict);
    }
    report::advise_stress(&judge, &all_cases, &words)
}

fn fail(summary: &str) -> Result<()> {
    say(&paint(Style::Bad, &printable(summary))).and(Err(Failure::Verdict))
}
