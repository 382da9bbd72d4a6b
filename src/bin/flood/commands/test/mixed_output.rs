//! `out` keeps its text until the solution ends. This finds code that conflicts with that, which a
//! student may not expect.

use crate::commands::options::Target;
use crate::rust::tokens::{has_word, Token};
use crate::sys::files::has_extension;
use crate::workspace::{Exercise, Solution};
use std::path::Path;

const EXIT: &str = "note: `out` holds its text until the end, and process::exit loses that text;\n\
                    return from the function instead, or call out.flush() first";
const PRINT: &str =
    "note: `out` holds its text until the end, so what println! prints comes first;\n\
                     print everything with `out`, or call out.flush() before println!";

/// What may explain a wrong answer of `target`, if that is a Rust source.
pub fn advice(exercise: &Exercise, target: &Target) -> Vec<&'static str> {
    let file = match target {
        Target::Solution { .. } => exercise.solution.as_ref().and_then(|it| it.tokens().ok()),
        Target::Program { command } => {
            let paths = [command.as_str()].into_iter().chain(command.split(' ').next());
            let source = paths.map(Path::new).find(|path| has_extension(path, "rs"));
            source.and_then(|path| Solution::read(path).ok()?.tokens().ok())
        }
    };
    file.map_or(Vec::new(), |file| advice_on(&file.inner))
}

fn advice_on(code: &[Token]) -> Vec<&'static str> {
    let uses_out = count(code, &["out", "."]) > 0 || has_word(code, &["Output"]);
    if !uses_out || !has_word(code, &["gridflood"]) {
        return Vec::new();
    }
    let exits = count(code, &["exit", "("]);
    let prints = count(code, &["println", "!"]) + count(code, &["print", "!"]);
    // Someone who flushes that often knows the rule already.
    let is_flushed = count(code, &["out", ".", "flush"]) >= exits + prints;
    let found = [(exits, EXIT), (prints, PRINT)].into_iter();
    found.filter(|&(uses, _)| uses > 0 && !is_flushed).map(|(_, advice)| advice).collect()
}

/// How often these tokens stand in a row, at any depth.
fn count(code: &[Token], wanted: &[&str]) -> usize {
    let is_match = |row: &&[Token]| row.iter().zip(wanted).all(|(token, text)| token.is(text));
    let inner: usize = code.iter().map(|token| count(&token.inner, wanted)).sum();
    inner + code.windows(wanted.len()).filter(is_match).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rust::lexer::{lex, DocComments};

    #[test]
    fn only_code_that_mixes_them_is_advised() {
        let advised = |body: &str| {
            let text = format!("fn main() {{ gridflood::run(|input, out| {{ {body} }}) }}");
            advice_on(&lex(&text, "a.rs", DocComments::Keep).ok().unwrap().inner)
        };
        assert_eq!(advised("out.line(1); std::process::exit(0)"), [EXIT]);
        assert_eq!(advised("out.line(1); print!(\"2\")"), [PRINT]);
        assert!(advised("out.line(1); out.flush(); exit(0)").is_empty());
        assert!(advised("out.line(\"exit(0)\"); eprintln!(); /* println!() */").is_empty());
        assert!(advised("println!(); exit(0)").is_empty());
    }
}
