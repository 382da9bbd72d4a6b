//! `flood new`

mod destination;
mod http;
mod listen;
mod problem;
mod template;

use super::args::{Args, Command, Flag};
use crate::exercise::site::{CExport, Site};
use crate::sys::failure::{Failure, Result};
use crate::sys::terminal::say;
use destination::{Destination, NewSolution};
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
    flags: &[LISTEN, PORT],
    examples: &["flood new knight", "flood new --listen"],
    run,
};

fn run(args: &Args) -> Result<()> {
    let wrong = |problem| Err(Failure::Usage(format!("{problem}; see flood new --help")));
    let port = args.parsed(&PORT, "a number from 1 to 65535", |&port: &u16| port > 0)?;
    let name = args.operands.first().map(|name| name.strip_suffix(".rs").unwrap_or(name));
    match (name, args.has(&LISTEN)) {
        (_, false) if port.is_some() => wrong("--port needs --listen"),
        (None, false) => wrong("NAME is missing"),
        (Some(name), false) => from_template(name),
        (name, true) => from_browser(name, port),
    }
}

fn from_template(name: &str) -> Result<()> {
    let destination = Destination::here()?;
    destination.check_free(name)?;
    let NewSolution { name, source, cases } = destination.start(name, None)?;
    say(&format!(
        "\nNext:\n  \
         1. Put the statement's samples in the folder {cases}, as pairs of .in and .out files.\n     \
         Delete any case there that does not fit the statement.\n  \
         2. Edit {source}: the description at its top, and the code.\n  \
         3. {}",
        last_steps(&name, None, 4)
    ))
}

fn from_browser(name: Option<&str>, port: Option<u16>) -> Result<()> {
    let destination = Destination::here()?;
    name.map(|name| destination.check_free(name)).transpose()?;
    let mut started = Vec::new();
    let mut site = None;
    listen::receive(port, |problem: &Problem| {
        let name = match name {
            Some(name) if problem.batch.size == 1 => name.into(),
            Some(contest) => destination.free_name(&format!("{contest}-{}", problem.short_name())),
            None => destination.free_name(&problem.short_name()),
        };
        site = problem.link.as_deref().and_then(Site::of_link);
        started.push(destination.start(&name, Some(problem))?);
        problem.warning().map_or(Ok(()), |warning| say(&format!("{name}: {warning}")))
    })?;
    let (name, source) = match &started[..] {
        [only] => (only.name.as_str(), only.source.as_str()),
        _ => ("NAME", "each solution"),
    };
    say(&format!(
        "\nNext:\n  \
         1. Edit {source}. Until then its code is only the template's.\n  \
         2. {}",
        last_steps(name, site, 3)
    ))
}

fn last_steps(name: &str, site: Option<&Site>, number: usize) -> String {
    let ending = match site.filter(|site| !site.takes_rust()) {
        None => "rs",
        Some(site) if site.c_export == CExport::OnlyAsCpp => "cpp",
        Some(_) => "c",
    };
    format!(
        "flood test {name}, then flood stress {name}\n  \
         {number}. flood bundle {name} -o submit.{ending}"
    )
}
