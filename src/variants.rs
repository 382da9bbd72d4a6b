//! The command line of a solution that has several variants.

use std::io::Write;

/// Writes `fn main` for a solution with several variants; the first is the default.
///
/// Each variant is a function, which `solve` receives as its third argument. `name = path` gives
/// a name to a function from elsewhere, as in `a_star = route::steps`.
///
/// On the command line a name has `-` for `_`. The program takes `--variant NAME`,
/// `--list-variants` and `--help`, which prints the doc comment given here.
///
/// ```no_run
/// use gridflood::{Input, Output, Result};
///
/// gridflood::variants! {
///     /// Input: one number. Output: the sum of the numbers up to it.
///     solve: formula, one_by_one = slow::sum
/// }
///
/// fn solve(input: &mut Input, out: &mut Output, sum: fn(usize) -> usize) -> Result<()> {
///     out.line(sum(input.number()?));
///     Ok(())
/// }
///
/// fn formula(n: usize) -> usize {
///     n * (n + 1) / 2
/// }
///
/// mod slow {
///     pub fn sum(n: usize) -> usize {
///         (1..=n).sum()
///     }
/// }
/// ```
#[macro_export]
macro_rules! variants {
    ($(#[doc = $help:literal])* $solve:ident : $($variant:ident $(= $path:path)?),+ $(,)?) => {
        fn main() {
            let chosen = $crate::chosen_variant(&[$($help),*], &[$(stringify!($variant)),+]);
            $(if chosen == stringify!($variant) {
                $(let $variant = $path;)?
                $crate::run(|input, out| $solve(input, out, $variant));
            })+
        }
    };
}

/// The function that the arguments ask for. Exits if they ask for something else.
pub fn chosen_variant(help: &[&str], functions: &[&'static str]) -> &'static str {
    let mut args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    let name_of = |function: &&str| function.trim_start_matches("r#").replace('_', "-");
    let names = || functions.iter().map(name_of).collect::<Vec<String>>();
    let mut chosen = functions[0];
    while let Some(arg) = args.next() {
        let wanted = match arg.as_str() {
            "--list-variants" => answer(&names().join("\n")),
            "--help" | "-h" => answer(&usage(help, &names())),
            "--variant" => {
                args.next().unwrap_or_else(|| misuse("--variant needs a name", &names()))
            }
            _ => match arg.strip_prefix("--variant=") {
                Some(name) => name.into(),
                None => misuse(&format!("unknown argument {arg:?}"), &names()),
            },
        };
        chosen = match functions.iter().find(|function| name_of(function) == name_of(&&*wanted)) {
            Some(function) => function,
            None => misuse(&format!("unknown variant {wanted:?}"), &names()),
        };
    }
    chosen
}

fn usage(help: &[&str], names: &[String]) -> String {
    let mut text = String::new();
    for line in help {
        text += line.strip_prefix(' ').unwrap_or(line);
        text += "\n";
    }
    format!(
        "{text}\nReads stdin and writes stdout.\n  \
         --variant NAME    one of {} (the first is the default)\n  \
         --list-variants   print those names\n  \
         --help            print this text",
        names.join(", ")
    )
}

fn answer(text: &str) -> ! {
    let _ = writeln!(std::io::stdout(), "{}", text.trim_start());
    std::process::exit(0)
}

fn misuse(problem: &str, names: &[String]) -> ! {
    std::eprintln!("{problem}; use --variant {}, --list-variants or --help", names.join("|"));
    std::process::exit(2)
}
