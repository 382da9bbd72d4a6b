//! `flood new`

mod destination;
mod http;
mod listen;
mod problem;
mod template;

use super::args::{Args, Command, Flag};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::say;
use crate::workspace::Exercise;
use destination::Destination;
use problem::Problem;

const LISTEN: Flag =
    Flag { spelling: "--listen", help: "get the problem from the Competitive Companion extension" };
const PORT: Flag = Flag {
    spelling: "--port N",
    help: "listen on this port (default: a port that the extension uses)",
};

pub const COMMAND: Command = Command {
    name: "new",
    operands: &["[NAME]"],
    summary: "Start a solution, with a first case",
    details:
        "It writes NAME.rs here, or in src/bin/ inside a project that has gridflood, and a case\n\
         under testdata/NAME/. With --listen, the cases are the problem's samples, and its title\n\
         gives the name if you do not. It overwrites nothing. Your own template.rs, here or at\n\
         the top of the project, takes the place of the built-in template.",
    flags: &[&[LISTEN, PORT]],
    examples: &["flood new knight", "flood new --listen"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let wrong = |problem| Err(Failure::Usage(format!("{problem}; see flood new --help")));
    let port = args.parsed(&PORT, "a number from 1 to 65535", |&port: &u16| port > 0)?;
    let name = args.operands.first().map(|name| name.strip_suffix(".rs").unwrap_or(name));
    match (name, args.has(&LISTEN)) {
        (_, false) if port.is_some() => return wrong("--port needs --listen"),
        (None, false) => return wrong("NAME is missing"),
        _ => {}
    }
    let destination = Destination::here()?;
    name.map(|name| destination.check_free(name)).transpose()?;
    let names = match name.filter(|_| !args.has(&LISTEN)) {
        Some(name) => destination.start(name, None).map(|()| vec![name.into()])?,
        None => from_browser(&destination, name, port)?,
    };
    let name = if let [only] = &names[..] { only } else { "NAME" };
    let cases = Exercise::named(name)?.case_folder();
    say(&format!(
        "\nNext:\n  \
         1. Edit {name}.rs: the description at its top, and the code, which is only the template's.\n  \
         2. Keep the statement's samples, and no case that does not fit it, in {},\n     \
         as pairs of .in and .out files.\n  \
         3. flood test {name}, then flood stress {name}, then flood bundle {name} -o FILE",
        cases.display()
    ))
}

/// Returns the names of the new solutions.
fn from_browser(
    destination: &Destination,
    name: Option<&str>,
    port: Option<u16>,
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    listen::receive(port, |problem: &Problem| {
        let name = match name {
            Some(name) if problem.batch.size == 1 => name.into(),
            Some(contest) => destination.free_name(&format!("{contest}-{}", problem.short_name())),
            None => destination.free_name(&problem.short_name()),
        };
        destination.start(&name, Some(problem))?;
        problem.warning().map_or(Ok(()), |warning| say(&format!("{name}: {warning}")))?;
        names.push(name);
        Ok(())
    })?;
    Ok(names)
}
