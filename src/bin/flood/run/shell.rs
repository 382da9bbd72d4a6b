//! The little that `flood` knows of a shell's syntax.

/// Outside quotes, these need a real shell.
const OPERATORS: &str = "|&;<>()$`\\*?[]{}!\n";

/// The words of `command`, if all that it uses of the shell is spaces and quotes.
pub fn words(command: &str) -> Option<Vec<String>> {
    let mut words: Vec<String> = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    for letter in command.chars() {
        match (quote, letter) {
            (Some(open), _) if open == letter => quote = None,
            (Some('"'), '$' | '`' | '\\') => return None,
            (None, '#' | '~') if word.is_none() => return None,
            (None, _) if OPERATORS.contains(letter) => return None,
            (None, ' ' | '\t') => words.extend(word.take()),
            (None, '\'' | '"') => {
                quote = Some(letter);
                word.get_or_insert_with(String::new);
            }
            _ => word.get_or_insert_with(String::new).push(letter),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// `word` as it must be typed to stay one word.
pub fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-+.,:/=@%".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_operators_need_a_shell() {
        assert_eq!(
            words(r#"'my file.cpp'  -DA="b c" ''"#).unwrap(),
            ["my file.cpp", "-DA=b c", ""]
        );
        assert_eq!(words("echo '$HOME > x'").unwrap(), ["echo", "$HOME > x"]);
        for command in ["a | b", "a > b", "echo \"$HOME\"", "~/a", "a *.txt", "a 'b"] {
            assert_eq!(words(command), None, "{command}");
        }
    }

    #[test]
    fn a_quoted_word_stays_text() {
        assert_eq!(quoted("cases/1.in"), "cases/1.in");
        assert_eq!(quoted("it's $x"), r"'it'\''s $x'");
    }
}
