//! Generated inputs need a program that answers them. This chooses it, for `stress` and `compare`.

use super::judging::Judge;
use super::verdict::how_it_failed;
use crate::compile::other_languages::CompileOptions;
use crate::compile::Build;
use crate::run::{self, Ending, Limits, Program, PLAIN_VARIANT};
use crate::sys::failure::{Failure, Result};
use crate::workspace::{Case, Exercise};

/// `against`, which is a variant or a command; else the built-in `queue` of an exercise that takes
/// a built-in one's rules; else the solution's own `queue`, if it has one.
pub fn choose(
    exercise: &Exercise,
    against: Option<&str>,
    judge: &Judge,
) -> Result<Option<Program>> {
    let own = |name: &str| exercise.solution.as_ref().filter(|it| it.variant_named(name).is_some());
    let name = against.unwrap_or(PLAIN_VARIANT);
    let variant = |solution| Program::variant(solution, Some(name), Build::Plain, judge.temp_dir);
    let built_in = exercise.matching_built_in().filter(|_| against.is_none());
    let program = match (&built_in, own(name), against) {
        (Some(ours), _, _) => variant(ours)?.called(format!("the built-in {name}")),
        (None, Some(solution), _) => variant(solution)?,
        (None, None, Some(command)) => {
            let compile_options = CompileOptions { build: Build::Plain, ..judge.compile_options };
            run::from_command(command, compile_options, judge.temp_dir)?
        }
        (None, None, None) => return Ok(None),
    };
    Ok(Some(judge.prepare_trusted(program)))
}

/// The result of running the trusted program on an input.
pub enum TrustedRun {
    /// The judge remembers it until the next case of that name.
    Answered(Case),
    /// It failed: the case has no answer.
    Failed { case: Case, how: String },
}

/// Runs the `trusted` program on `input`, and makes a case of it.
pub fn ask(
    trusted: &Program,
    name: &str,
    input: &[u8],
    limits: Limits,
    judge: &Judge,
) -> Result<TrustedRun> {
    let mut case = judge.new_case(name, input)?;
    let run = run::within(trusted, &judge.input_file(&case)?, limits, judge.temp_dir)?;
    if run.ending != Ending::Exit(0) {
        return Ok(TrustedRun::Failed { case, how: how_it_failed(&run) });
    }
    case.answer = Some(judge.keep(format!("answers/{name}"), &run.output()?)?);
    Ok(TrustedRun::Answered(case))
}

/// A refusal for `place`, an input on which the trusted program failed.
pub fn failed_on(trusted: &Program, place: &str, how: &str) -> Failure {
    Failure::Refused(format!("on {place}, the trusted program ({}) failed: {how}", trusted.name))
}

/// Says how to describe an exercise, and what else one can do: `otherwise`.
pub fn undescribed(exercise: &Exercise, otherwise: &str) -> Failure {
    let name = &exercise.name;
    let advice = "give it `input:` lines in an ```exercise block (see flood gen --help)";
    Failure::Usage(format!("{name} does not describe its input; {advice}{otherwise}"))
}
