//! A problem as Competitive Companion sends it. Its text cannot be trusted, so it is made safe here
//! for a comment or a file name.

use crate::exercise::Files;
use crate::sys::json::Json;

const MAX_TITLE_LENGTH: usize = 200;
const MAX_LINK_LENGTH: usize = 2000;
const MAX_NAME_LENGTH: usize = 40;
const MAX_SAMPLES: usize = 1000;
/// The largest number of milliseconds, of megabytes, or of problems in a contest.
const MAX_NUMBER: f64 = 1e6;

pub struct Problem {
    pub title: String,
    pub link: Option<String>,
    pub milliseconds: Option<u32>,
    pub megabytes: Option<u32>,
    pub samples: Vec<Sample>,
    pub batch: Batch,
    /// None, if it uses stdin and stdout, or files that a description cannot name.
    pub files: Option<Files>,
    has_odd_files: bool,
    pub is_interactive: bool,
}

pub struct Sample {
    pub input: String,
    pub answer: String,
}

/// The problems that one click sends.
pub struct Batch {
    pub id: String,
    pub size: u32,
}

impl Problem {
    /// The error says what is wrong with `body`.
    pub fn read(body: &[u8]) -> Result<Problem, String> {
        let text = std::str::from_utf8(body).map_err(|_| "it is not UTF-8")?;
        let json = Json::parse(text).map_err(|error| format!("it is not JSON: {error}"))?;
        let title = json.field("name").as_text().ok_or("it has no name")?;
        let tests = json.field("tests").as_list().ok_or("it has no list of tests")?;
        if tests.len() > MAX_SAMPLES {
            return Err(format!("it has over {MAX_SAMPLES} tests"));
        }
        let samples: Option<Vec<Sample>> = tests.iter().map(sample).collect();
        let samples = samples.ok_or("a test lacks its input or output")?;
        let is_interactive = matches!(json.field("interactive"), Json::Bool(true));
        let batch = json.field("batch");
        let files = files(&json);
        Ok(Problem {
            title: one_line(title),
            link: json.field("url").as_text().and_then(link),
            milliseconds: positive(json.field("timeLimit")),
            megabytes: positive(json.field("memoryLimit")),
            // The samples of an interactive problem are conversations, which no interactor reads.
            samples: if is_interactive { Vec::new() } else { samples },
            batch: Batch {
                id: batch.field("id").to_string(),
                size: positive(batch.field("size")).unwrap_or(1),
            },
            has_odd_files: files.is_none(),
            files: files.filter(|files| files.input.is_some() || files.output.is_some()),
            is_interactive,
        })
    }

    /// Small letters and digits with `-` between: of the title, or else of the link's end.
    pub fn short_name(&self) -> String {
        let end_of_link = self.link.iter().flat_map(|link| link.rsplit(['/', '=']));
        let mut names = [self.title.as_str()].into_iter().chain(end_of_link).map(hyphenated);
        names.find(|name| !name.is_empty()).unwrap_or("problem".into())
    }

    pub fn warning(&self) -> Option<&'static str> {
        if self.is_interactive {
            Some(
                "the problem is interactive, so its samples are not cases; put a program called \
                 interactor, and .in files for it, in the solution's folder under testdata",
            )
        } else if self.has_odd_files {
            Some("flood cannot use the names of this problem's files, so it uses stdin and stdout")
        } else {
            self.samples.is_empty().then_some("the page has no samples, so there are no cases")
        }
    }
}

/// None, unless each side is a standard stream or a file of its own with a plain name.
fn files(problem: &Json) -> Option<Files> {
    let name = |side: &str| match problem.field(side).field("type").as_text() {
        None | Some("stdin" | "stdout") => Some(None),
        _ => {
            let name = problem.field(side).field("fileName").as_text()?.trim();
            let is_stream = ["stdin", "stdout"].iter().any(|it| name.eq_ignore_ascii_case(it));
            (Files::is_plain_name(name) && !is_stream).then(|| Some(String::from(name)))
        }
    };
    let (input, output) = (name("input")?, name("output")?);
    let is_shared =
        input.as_ref().zip(output.as_ref()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
    (!is_shared).then_some(Files { input, output })
}

fn sample(test: &Json) -> Option<Sample> {
    let lines = |field| {
        let text = test.field(field).as_text()?;
        Some(format!("{text}{}", if text.is_empty() || text.ends_with('\n') { "" } else { "\n" }))
    };
    Some(Sample { input: lines("input")?, answer: lines("output")? })
}

fn positive(json: &Json) -> Option<u32> {
    let number = json.as_number().map(f64::round);
    number.filter(|number| (1.0..=MAX_NUMBER).contains(number)).map(|number| number as u32)
}

/// The title, changed so that it cannot look like a code fence, a link or the mark of a bundle.
fn one_line(title: &str) -> String {
    // rustc refuses a comment that changes the direction of writing.
    let is_gap = |letter: char| {
        let turns = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        turns || letter.is_control() || letter.is_whitespace()
    };
    let start: String = title.trim().chars().take(MAX_TITLE_LENGTH).collect();
    let words: Vec<&str> = start.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").replace('`', "'").replace("://", ": //")
}

fn link(url: &str) -> Option<String> {
    let encoded = |byte: u8| match byte.is_ascii_graphic() && !b"<>()`\"".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let is_link = url.starts_with("https://") || url.starts_with("http://");
    (is_link && url.len() <= MAX_LINK_LENGTH).then(|| url.bytes().map(encoded).collect())
}

fn hyphenated(text: &str) -> String {
    let text = text.to_ascii_lowercase().replace('\'', "");
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut name = words.filter(|word| !word.is_empty()).collect::<Vec<&str>>().join("-");
    name.truncate(MAX_NAME_LENGTH);
    name
}
