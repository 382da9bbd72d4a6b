//! The little that `flood` knows of a shell: `sh`, or on Windows `cmd`.

use crate::sys::terminal::printable;
use std::ffi::{OsStr, OsString};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    Sh,
    Cmd,
}

/// The shell of this system.
pub const SHELL: Shell = if cfg!(windows) { Shell::Cmd } else { Shell::Sh };

/// No start-up commands, no `!NAME!`, and then one script in quotes that `cmd` removes.
const CMD: [&str; 5] = ["cmd", "/D", "/V:OFF", "/S", "/C"];
const CMD_BUILT_IN: &str = "break call cd chdir cls copy del dir echo erase exit for if md mkdir \
                            move path pause popd pushd rd rem ren rename rmdir set start type ver";

/// `words` as they must be typed on this system, and safe to print.
pub fn command_line(words: &[String]) -> String {
    printable(&Vec::from_iter(words.iter().map(|word| SHELL.quoted(word))).join(" "))
}

/// The command for an executable and its arguments. `cmd` does not know the quoting of `std`.
pub fn command(words: &[OsString]) -> Command {
    let (executable, arguments) = (&words[0], &words[1..]);
    let mut command = Command::new(executable);
    // As on a judge, Python reads and prints UTF-8, whatever the system's language is.
    command.env("PYTHONUTF8", "1").env_remove("PYTHONIOENCODING");
    match arguments.split_last() {
        #[cfg(windows)]
        Some((script, options)) if executable == CMD[0] && *options == CMD[1..] => {
            let script = format!("\"{}\"", script.to_string_lossy());
            std::os::windows::process::CommandExt::raw_arg(command.args(options), script)
        }
        _ => command.args(arguments),
    };
    command
}

impl Shell {
    /// The words of `command`, if all that it uses of the shell is spaces and quotes.
    pub fn words(self, command: &str) -> Option<Vec<String>> {
        let (quotes, operators) = match self {
            Shell::Sh => ("'\"", "|&;<>()$`\\*?[]{}!\n"),
            // A variable, a group, or a backslash before a quote.
            Shell::Cmd if command.matches('%').count() > 1 => return None,
            Shell::Cmd if command.trim_start().starts_with('(') => return None,
            Shell::Cmd if command.contains(r#"\""#) => return None,
            Shell::Cmd => ("\"", "|&<>^\n"),
        };
        let mut words: Vec<String> = Vec::new();
        let mut word: Option<String> = None;
        let mut quote = None;
        let mut letters = command.chars().peekable();
        while let Some(letter) = letters.next() {
            match (quote, letter) {
                (Some('"'), '"') if self == Shell::Cmd && letters.next_if_eq(&'"').is_some() => {
                    word.get_or_insert_with(String::new).push(letter)
                }
                (Some(open), _) if open == letter => quote = None,
                (Some('"'), '$' | '`' | '\\') if self == Shell::Sh => return None,
                (None, '#' | '~') if self == Shell::Sh && word.is_none() => return None,
                (None, _) if operators.contains(letter) => return None,
                (None, ' ' | '\t') => words.extend(word.take()),
                (None, _) if quotes.contains(letter) => {
                    quote = Some(letter);
                    word.get_or_insert_with(String::new);
                }
                _ => word.get_or_insert_with(String::new).push(letter),
            }
        }
        words.extend(word);
        quote.is_none().then_some(words)
    }

    pub fn quoted(self, word: &str) -> String {
        let signs = if self == Shell::Sh { "_-+.,:/=@%" } else { r"_-+.:/\" };
        if !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || signs.contains(it)) {
            return word.into();
        }
        match self {
            Shell::Sh => format!("'{}'", word.replace('\'', r"'\''")),
            // `cmd` replaces `%NAME%` even inside quotes. It leaves `%"NAME"%`, which is no variable.
            Shell::Cmd => word.split('%').map(in_windows_quotes).collect::<Vec<_>>().join("%"),
        }
    }

    /// The executable and the arguments that run `script`.
    pub fn running(self, script: &str) -> Vec<OsString> {
        let words = match self {
            Shell::Sh => vec!["sh", "-c", script, "sh"],
            Shell::Cmd => [&CMD[..], &[script]].concat(),
        };
        words.into_iter().map(OsString::from).collect()
    }

    /// Gives one more argument to the script in `words`, as data and never as code.
    pub fn add_argument(self, words: &mut Vec<OsString>, argument: &OsStr) {
        match self {
            Shell::Sh => {
                let script = words[2].to_string_lossy();
                if !["$1", "${1", "$@"].iter().any(|place| script.contains(place)) {
                    words[2].push(" \"$@\"");
                }
                words.push(argument.into());
            }
            Shell::Cmd => {
                words[CMD.len()].push(format!(" {}", self.quoted(&argument.to_string_lossy())))
            }
        }
    }

    /// Whether a line can start with `name`, though that is no file.
    pub fn knows(self, name: &str) -> bool {
        match self {
            Shell::Sh => {
                let question = ["-c", "command -v -- \"$1\"", "sh", name];
                let answer = Command::new("sh").args(question).output();
                name.contains('=') || answer.map_or(true, |answer| answer.status.success())
            }
            Shell::Cmd => {
                // As in `@echo off`, `echo.` and `dir/b`.
                let first = name.trim_start_matches('@').split('/').next().unwrap_or_default();
                let first = first.trim_end_matches('.');
                CMD_BUILT_IN.split(' ').any(|known| known.eq_ignore_ascii_case(first))
            }
        }
    }
}

/// A quote is written as `""`, because `cmd` would take `\"` for the end of the quotes.
fn in_windows_quotes(text: &str) -> String {
    let piece = |piece: &str| {
        let last_backslashes = &piece[piece.trim_end_matches('\\').len()..];
        format!("\"{piece}{last_backslashes}\"")
    };
    text.split('"').map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::Shell::{Cmd, Sh};
    use super::*;

    #[test]
    fn quotes_group_words_and_operators_need_a_shell() {
        assert_eq!(
            Sh.words(r#"'my file.cpp'  -DA="b c" ''"#).unwrap(),
            ["my file.cpp", "-DA=b c", ""]
        );
        assert_eq!(Sh.words("echo '$HOME > x'").unwrap(), ["echo", "$HOME > x"]);
        for command in ["a | b", "a > b", "echo \"$HOME\"", "~/a", "a *.txt", "a 'b"] {
            assert_eq!(Sh.words(command), None, "{command}");
        }
    }

    #[test]
    fn windows_has_backslashes_in_paths_and_only_double_quotes() {
        let words = |command| Cmd.words(command).unwrap();
        assert_eq!(words(r"sub\my.c  -DLOCAL"), [r"sub\my.c", "-DLOCAL"]);
        assert_eq!(words(r#""a & b\yes.exe" it's "" 5%"#), [r"a & b\yes.exe", "it's", "", "5%"]);
        assert_eq!(words(r"\\school\a(1).exe $x *"), [r"\\school\a(1).exe", "$x", "*"]);
        assert_eq!(words(r#""d""e""#), [r#"d"e"#]);
        for command in ["a | b", "a>b", "a && b", "a ^b", "(a)", "a \"%TEMP%\"", r#"a\"b""#] {
            assert_eq!(Cmd.words(command), None, "{command}");
        }
    }

    #[test]
    fn a_quoted_word_stays_text() {
        assert_eq!(Sh.quoted("cases/1.in"), "cases/1.in");
        assert_eq!(Sh.quoted("it's $x"), r"'it'\''s $x'");
        assert_eq!(Cmd.quoted(r"cases\1.in"), r"cases\1.in");
        assert_eq!(Cmd.quoted(r#""a b\" & c\"#), r#""""a b\\"" & c\\""#);
        assert_eq!(Cmd.quoted("a%OS%b"), r#""a"%"OS"%"b""#);
    }

    #[test]
    fn every_short_word_is_text_to_cmd() {
        let mut words = vec![String::new()];
        for shorter in 0..1 + 7 + 7 * 7 + 7 * 7 * 7 {
            let longer = "a \"\\%&^".chars().map(|letter| format!("{}{letter}", words[shorter]));
            words.extend(longer.collect::<Vec<_>>());
        }
        for word in words {
            let typed = Cmd.quoted(&word);
            let mut outside_quotes = typed.split('"').step_by(2);
            let is_plain = typed == word && !word.contains([' ', '"', '%', '&', '^']);
            assert!(is_plain || outside_quotes.all(|text| ["", "%"].contains(&text)), "{typed}");
            assert!(typed.split('%').skip(1).all(|name| name.starts_with('"')), "{typed}");
        }
    }

    #[test]
    fn a_script_gets_its_arguments_as_data() {
        let with_two = |shell: Shell, script| {
            let mut words = shell.running(script);
            ["7", "a & b"].iter().for_each(|it| shell.add_argument(&mut words, it.as_ref()));
            words
        };
        assert_eq!(with_two(Sh, "a | b")[2..], ["a | b \"$@\"", "sh", "7", "a & b"]);
        assert_eq!(with_two(Sh, "a $1 | b")[2], "a $1 | b");
        assert_eq!(with_two(Cmd, "a | b")[CMD.len()..], ["a | b 7 \"a & b\""]);
    }
}
