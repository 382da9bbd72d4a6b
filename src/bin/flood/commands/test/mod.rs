//! `flood test`

mod report;

use super::args::{Args, Command, Flag};
use super::options::{
    self, Target, CASES, CHECKER, CHECKER_STYLE, DEBUG, INTERACTOR, JUDGE, MEMORY, PROGRAM, TIME,
    VARIANT,
};
use crate::exercise::site::Site;
use crate::judge::{Judge, JudgeOptions, Verdict};
use crate::sys::failure::{unknown, Failure, Result};
use crate::sys::files::TempDir;
use crate::sys::terminal::{excerpt, paint, print_failure, printable, say, Style};
use crate::workspace::{self, Case, Depth, Exercise};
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
    flags: &[CASES, CASE, SUBFOLDERS, PROGRAM, VARIANT, ALL_VARIANTS, DEBUG, TIME, MEMORY, JUDGE,
             CHECKER, CHECKER_STYLE, INTERACTOR],
    examples: &["flood test cses1193", "flood test cses1193 -c 'mine.cpp -DLOCAL' -d downloads/tests"],
    run,
};

struct TestOptions {
    /// What an option names. Without one, each exercise has its usual program.
    target: Option<Target>,
    has_all_variants: bool,
    judge_options: JudgeOptions,
    site: Option<&'static Site>,
    depth: Depth,
    only_case: Option<String>,
    /// The options that say how to judge, which another command must repeat.
    judging_words: Vec<String>,
    /// Those that say where the cases are.
    place_words: Vec<String>,
}

fn run(args: &Args) -> Result<()> {
    [PROGRAM, VARIANT].iter().try_for_each(|other| args.refuse_both(&ALL_VARIANTS, other))?;
    let has_all_variants = args.has(&ALL_VARIANTS);
    let every_variant = has_all_variants.then_some(Target::Solution { variant: None });
    let options = TestOptions {
        target: Target::named(args)?.or(every_variant),
        has_all_variants,
        judge_options: options::judge_options(args)?,
        site: options::site(args)?,
        depth: if args.has(&SUBFOLDERS) { Depth::Subfolders } else { Depth::Top },
        only_case: args.text(&CASE).map(String::from),
        judging_words: args.repeated(options::TO_REPEAT),
        place_words: args.repeated(&[CASES]),
    };
    match (args.operands.first(), args.has(&PROGRAM), args.has(&CASES)) {
        (Some(operand), _, _) => test(&options::exercise(args)?, Some(operand), &options),
        (None, true, true) => {
            test(&Exercise::new("test", None).judged_by(options.site), None, &options)
        }
        (None, false, false) => test_all(args.text(&VARIANT), &options),
        _ => Err(Failure::Usage("name an exercise, or give both -c and -d".into())),
    }
}

/// What stops one exercise does not stop the others.
fn test_all(variant: Option<&str>, options: &TestOptions) -> Result<()> {
    let mut known_variants = BTreeSet::new();
    let mut failed: Vec<String> = Vec::new();
    let mut count = 0;
    for name in workspace::names() {
        let exercise = Exercise::named(&name).map(|exercise| exercise.judged_by(options.site));
        if let Ok(Exercise { solution, .. }) = &exercise {
            let Some(solution) = solution else { continue };
            known_variants.extend(solution.variant_names());
            if variant.is_some_and(|wanted| solution.variant_named(wanted).is_none()) {
                continue;
            }
        }
        count += 1;
        match exercise.and_then(|exercise| test(&exercise, Some(&name), options)) {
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

/// `operand` is how the user would name the exercise again.
fn test(exercise: &Exercise, operand: Option<&str>, options: &TestOptions) -> Result<()> {
    let target = options.target.clone().map_or_else(|| Target::usual(operand.unwrap_or("")), Ok)?;
    let temp_dir = TempDir::new()?;
    let mut source = exercise.cases(options.judge_options.cases.as_deref())?;
    source.depth = options.depth;
    let all_cases = source.load(&temp_dir)?;
    let cases = only(all_cases.clone(), options.only_case.as_deref())?;
    if cases.is_empty() {
        return fail(&format!("{}: no cases: {}", exercise.name, source.none_found()));
    }

    let judge = Judge::new(exercise, &options.judge_options, &temp_dir)?;
    let mut programs = match target.build(exercise, judge.compile_options, &temp_dir) {
        Err(Failure::DoesNotCompile { message, .. }) => {
            let verdict = paint(Style::Bad, Verdict::CompileError.code());
            say(&format!("{verdict}  {}\n{}", printable(&exercise.name), excerpt(&message, 60)))?;
            return Err(Failure::Verdict);
        }
        built => built?,
    };
    if !options.has_all_variants {
        programs.truncate(1);
    }
    judge.remember(&all_cases)?;
    let mut words = Vec::from_iter(operand.map(String::from));
    words.extend_from_slice(&options.judging_words);
    let is_variant = matches!(target, Target::Solution { variant: Some(_) }) || programs.len() > 1;
    let mut has_passed = true;
    for program in &programs {
        let mut again = [&words[..], &options.place_words].concat();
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

fn only(mut cases: Vec<Case>, wanted: Option<&str>) -> Result<Vec<Case>> {
    let Some(wanted) = wanted else { return Ok(cases) };
    let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
    cases.retain(|case| case.name == wanted);
    if cases.is_empty() {
        return Err(unknown("case", wanted, &names));
    }
    Ok(cases)
}
