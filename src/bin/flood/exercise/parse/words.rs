//! One line of a description, taken word by word.

/// What is wrong with a description.
#[derive(Debug, PartialEq)]
pub struct ParseError {
    /// In the solution's file, from 1.
    pub line: usize,
    pub problem: String,
}

impl ParseError {
    pub fn at(line: usize, problem: &str) -> ParseError {
        ParseError { line, problem: problem.into() }
    }
}

pub type Parsed<T> = Result<T, ParseError>;

#[derive(Clone)]
pub struct Words {
    pub line: usize,
    /// The column of its first word.
    pub indent: usize,
    /// What has not been taken yet, last first. A quoted text keeps its opening quote.
    left: Vec<String>,
}

impl Words {
    pub fn new(line: usize, text: &str) -> Parsed<Words> {
        let text = text.replace('\t', "    ");
        let mut rest = text.trim_start();
        let mut words = Words { line, indent: text.len() - rest.len(), left: Vec::new() };
        while !rest.is_empty() && !rest.starts_with("//") {
            let unclosed = || words.error("expected a closing \"");
            let (word, after) = first_word(rest).ok_or_else(unclosed)?;
            words.left.push(word);
            rest = after.trim_start();
        }
        words.left.reverse();
        Ok(words)
    }

    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// A line that ends in a comma goes on in the next.
    pub fn goes_on(&self) -> bool {
        self.left.first().is_some_and(|last| last == ",")
    }

    pub fn append(&mut self, next: Words) {
        self.left.splice(..0, next.left);
    }

    /// The word that comes after `skipped` others.
    pub fn peek(&self, skipped: usize) -> &str {
        self.left.iter().rev().nth(skipped).map_or("", String::as_str)
    }

    /// Takes the words of `phrase`, if they come next.
    pub fn take(&mut self, phrase: &str) -> bool {
        let comes = phrase.split(' ').enumerate().all(|(index, word)| self.peek(index) == word);
        if comes {
            self.skip(phrase.split(' ').count());
        }
        comes
    }

    pub fn skip(&mut self, count: usize) {
        self.left.truncate(self.left.len().saturating_sub(count));
    }

    pub fn expect(&mut self, phrase: &str) -> Parsed<()> {
        self.expect_as(phrase, &format!("`{phrase}`"))
    }

    /// The error says that this was `wanted`.
    pub fn expect_as(&mut self, phrase: &str, wanted: &str) -> Parsed<()> {
        self.take(phrase).then_some(()).ok_or_else(|| self.expected(wanted))
    }

    /// Takes the first of the phrases that comes next, and gives what it stands for.
    pub fn take_one_of<T>(
        &mut self,
        choices: impl IntoIterator<Item = (&'static str, T)>,
    ) -> Option<T> {
        choices.into_iter().find(|(phrase, _)| self.take(phrase)).map(|(_, meaning)| meaning)
    }

    /// Takes the next word, if `meaning` finds one in it.
    pub fn take_as<T>(&mut self, meaning: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let meant = meaning(self.left.last()?)?;
        self.left.pop();
        Some(meant)
    }

    pub fn name(&mut self) -> Option<String> {
        self.take_as(|word| word.starts_with(char::is_alphabetic).then(|| word.into()))
    }

    pub fn quoted(&mut self) -> Option<String> {
        self.take_as(|word| word.strip_prefix('"').map(String::from))
    }

    /// Makes a word of each `-` and `^` in the next word, and reads `10⁵` as `10^5`.
    pub fn split_off_signs(&mut self) {
        let lowered = |letter: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == letter);
        let base = self.peek(0).trim_end_matches(|letter| lowered(letter).is_some());
        let digits = self.peek(0)[base.len()..].chars().filter_map(lowered);
        let exponent: String = digits.map(|digit| digit.to_string()).collect();
        let word = if exponent.is_empty() { base.into() } else { format!("{base}^{exponent}") };
        if word.contains(['-', '^']) && !word.starts_with('"') {
            self.left.pop();
            let spaced = word.replace('-', " - ").replace('^', " ^ ");
            self.left.extend(spaced.split_whitespace().rev().map(String::from));
        }
    }

    /// Whether the words of `phrase` come anywhere in the rest of the line.
    pub fn has(&self, phrase: &str) -> bool {
        let backwards: Vec<&str> = phrase.rsplit(' ').collect();
        self.left.windows(backwards.len()).any(|words| words == backwards)
    }

    /// Calls `item` for each of the items between the commas, up to the end of the line.
    pub fn list(&mut self, mut item: impl FnMut(&mut Words) -> Parsed<()>) -> Parsed<()> {
        item(self)?;
        while self.take(",") {
            item(self)?;
        }
        self.expect_end()
    }

    pub fn expect_end(&self) -> Parsed<()> {
        self.is_empty().then_some(()).ok_or_else(|| self.expected("a comma or the end of the line"))
    }

    pub fn expected(&self, wanted: &str) -> ParseError {
        self.error(&match self.peek(0) {
            "" => format!("expected {wanted}, found the end of the line"),
            text if text.starts_with('"') => format!("expected {wanted}, found {text}\""),
            word => format!("expected {wanted}, found `{word}`"),
        })
    }

    pub fn error(&self, problem: &str) -> ParseError {
        ParseError::at(self.line, problem)
    }

    pub fn require(&self, holds: bool, problem: &str) -> Parsed<()> {
        holds.then_some(()).ok_or_else(|| self.error(problem))
    }
}

/// The word that `text` begins with, and what follows. `None` if a quote is never closed.
fn first_word(text: &str) -> Option<(String, &str)> {
    if let Some(quoted) = text.strip_prefix('"') {
        let mut word = String::from('"');
        let mut letters = quoted.chars();
        loop {
            match letters.next()? {
                '"' => return Some((word, letters.as_str())),
                '\\' => word.push(letters.next()?),
                letter => word.push(letter),
            }
        }
    }
    if let Some(rest) = text.strip_prefix("..=").or_else(|| text.strip_prefix("..")) {
        return Some(("..".into(), rest));
    }
    let ends_word = |&(at, letter): &(usize, char)| {
        text[at..].starts_with("..") || !(letter.is_alphanumeric() || "_-^.".contains(letter))
    };
    let end = text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at);
    let (word, rest) = text.split_at(end.max(text.chars().next()?.len_utf8()));
    Some((word.into(), rest))
}
