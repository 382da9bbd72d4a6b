//! Running a solution from stdin to stdout.

use super::{output, Input, Output, Result};

/// Runs `solve` from stdin to stdout, then checks that no input is left over. A submitted file
/// ignores what is left over.
///
/// On an error it prints what was answered so far, then the error on stderr, and exits 1.
///
/// ```no_run
/// gridflood::run(|input, out| {
///     out.line(input.number()? + input.number()?);
///     Ok(())
/// });
/// ```
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
    let mut input = Input::new(std::io::stdin());
    let mut out = Output { buffer: Vec::new(), sink: Some(Box::new(std::io::stdout())) };
    let result = solve(&mut input, &mut out);
    out.flush();
    result.unwrap_or_else(output::fail);
    #[cfg(not(gridflood_submitted))]
    if let Err(error) = input.finish() {
        let advice = "to leave the rest unread, call input.leave_rest_unread()";
        output::fail(crate::Error::other(format!("{error}; {advice}")));
    }
}
