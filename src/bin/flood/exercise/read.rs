//! Reads an input by its description. It accepts the same spacing as the library's reader, and
//! leaves ranges and promises to `promises`.

use super::board::{Address, Axis, Board, PerAxis};
use super::description::{Format, ListRule, NamedCell, Piece, Repeat, Until};
use super::graph::{Edge, GraphRule};
use super::grid_rule::GridRule;
use super::input_data::InputData;
use super::symbol::Symbol;

/// Without a limit, a short text could keep the reader busy for ever.
const MAX_EMPTY_ROUNDS: usize = 100_000;

/// `None` if `text` is not in that format.
pub fn read(text: &str, format: &Format) -> Option<InputData> {
    let flattened = without_brackets(text, format);
    let mut reader = Reader::of(flattened.as_deref().unwrap_or(text));
    let part = reader.part(format, &[])?;
    reader.word().is_none().then_some(part)
}

/// A cell of a grid, or a letter of a word, that the description does not have.
#[derive(Clone, Copy)]
pub struct UnknownCell<'a> {
    pub cell: &'a str,
    /// How many bytes there are from its start to the end of the text.
    pub from_end: usize,
}

impl<'a> UnknownCell<'a> {
    pub fn first(text: &'a str, format: &Format) -> Option<UnknownCell<'a>> {
        let mut reader = Reader::of(text);
        reader.part(format, &[]);
        reader.unknown_cell.filter(|_| without_brackets(text, format).is_none())
    }
}

/// A list of lists, as a size and then rows.
fn without_brackets(text: &str, format: &Format) -> Option<String> {
    let lists = text.trim_start_matches(is_separator).strip_prefix('[')?;
    if format.first_grid()?.allows(Symbol::letter('[')) {
        return None;
    }
    let cells = |row: &str| row.replace(|letter| is_separator(letter) || letter == '[', "");
    let rows: Vec<String> = lists.split(']').map(cells).filter(|row| !row.is_empty()).collect();
    Some(format!("{} {}\n{}", rows.len(), rows.first()?.len(), rows.join("\n")))
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '\u{feff}' | '\x1a')
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    rest: &'a str,
    /// The rounds that had no text, such as an empty list.
    empty_rounds: usize,
    unknown_cell: Option<UnknownCell<'a>>,
}

impl<'a> Reader<'a> {
    fn of(text: &'a str) -> Reader<'a> {
        Reader { rest: text, empty_rounds: 0, unknown_cell: None }
    }

    /// Remembers the next `length` bytes, if they are the first unknown cell.
    fn note_unknown(&mut self, length: usize) {
        let unknown = UnknownCell { cell: &self.rest[..length], from_end: self.rest.len() };
        self.unknown_cell.get_or_insert(unknown);
    }

    fn part(&mut self, format: &Format, outer: &[i64]) -> Option<InputData> {
        let mut part = InputData::default();
        let mut numbers = outer[..format.inherited].to_vec();
        format.numbers.iter().for_each(|number| numbers.push(number.low.value(&numbers)));
        part.lists.resize(format.lists.len(), Vec::new());
        for piece in &format.layout {
            let numbers = &mut numbers[..];
            match *piece {
                Piece::LineEnd => {}
                Piece::Literal(ref literal) => self.literal(literal)?,
                Piece::Number(id) => {
                    numbers[id] = self.integer()?;
                    for (id, number) in format.own_numbers().filter(|(_, it)| it.is_derived) {
                        numbers[id] = number.low.value(numbers);
                    }
                }
                Piece::NamedCell(at) => part.named_cells.push(self.cell(&format.named_cells[at])?),
                Piece::List(at) => part.lists[at] = self.list(&format.lists[at], numbers)?,
                Piece::Grid(at) => part.boards.push(self.board(&format.grids[at], numbers)?),
                Piece::Repeat(at) => part.repeats.push(self.rounds(&format.repeats[at], numbers)?),
                Piece::Graph(at) => {
                    part.graphs.push(self.edges(&format.graphs[at], numbers, &mut part.lists)?);
                }
            }
        }
        Some(InputData { numbers, ..part })
    }

    fn rounds(&mut self, repeat: &Repeat, numbers: &mut [i64]) -> Option<Vec<InputData>> {
        let mut rounds = Vec::new();
        loop {
            let mut ahead = *self;
            let is_over = match &repeat.until {
                Until::Counted => rounds.len() as i64 >= numbers[repeat.count],
                Until::Terminator(terminator) => ahead.literal(terminator).is_some(),
                Until::End => ahead.word().is_none(),
            };
            if is_over {
                *self = ahead;
                break;
            }
            let before = self.rest.len();
            rounds.push(self.part(&repeat.body, numbers)?);
            self.empty_rounds += (self.rest.len() == before) as usize;
            if self.empty_rounds > MAX_EMPTY_ROUNDS {
                return None;
            }
        }
        numbers[repeat.count] = rounds.len() as i64;
        Some(rounds)
    }

    fn list(&mut self, rule: &ListRule, numbers: &mut [i64]) -> Option<Vec<i64>> {
        let Some(alphabet) = &rule.alphabet else {
            return (0..numbers[rule.length]).map(|_| self.integer()).collect();
        };
        let rank = |letter: char| alphabet.index_of(Symbol::letter(letter)).map(|rank| rank as i64);
        self.rest = self.rest.trim_start_matches(|gap| is_separator(gap) && rank(gap).is_none());
        let known = self.rest.chars().take_while(|&letter| rank(letter).is_some());
        let most = if rule.is_unstated { usize::MAX } else { numbers[rule.length].max(0) as usize };
        let word: String = known.take(most).collect();
        self.rest = &self.rest[word.len()..];
        let word: Vec<i64> = word.chars().filter_map(rank).collect();
        let next =
            self.rest.chars().next().filter(|&next| word.len() < most && !is_separator(next));
        next.into_iter().for_each(|letter| self.note_unknown(letter.len_utf8()));
        if rule.is_unstated {
            numbers[rule.length] = word.len() as i64;
        }
        (word.len() as i64 >= numbers[rule.length]).then_some(word)
    }

    /// The further numbers of each edge go to the `lists`.
    fn edges(
        &mut self,
        rule: &GraphRule,
        numbers: &[i64],
        lists: &mut [Vec<i64>],
    ) -> Option<Vec<Edge>> {
        let mut edges = Vec::new();
        for _ in 0..numbers[rule.edges] {
            let mut node = || usize::try_from(self.integer()?.checked_sub(rule.origin)?).ok();
            edges.push(Edge { from: node()?, to: node()? });
            for &column in &rule.columns {
                lists[column].push(self.integer()?);
            }
        }
        Some(edges)
    }

    fn integer(&mut self) -> Option<i64> {
        self.word()?.parse().ok()
    }

    fn board(&mut self, rule: &GridRule, numbers: &mut [i64]) -> Option<Board> {
        if !rule.unstated.is_empty() {
            let rows = self.rest.trim_start_matches(['\r', '\n']).lines();
            let mut rows = rows.take_while(|row| !row.is_empty());
            let mut first = Reader::of(rows.next()?);
            let cols = std::iter::from_fn(|| first.symbol(rule, 0)).count();
            // An unknown cell belongs to the row too, so that it is met again and reported.
            let cols = cols + first.unknown_cell.is_some_and(|_| first.word().is_some()) as usize;
            let measured = PerAxis { level: 1, row: 1 + rows.count(), col: cols };
            for &axis in &rule.unstated {
                numbers[rule.sides[axis]] = measured[axis] as i64;
            }
        }
        let sides = PerAxis::from_fn(|axis| numbers[rule.sides[axis]].max(0) as usize);
        let count =
            Axis::ALL.iter().try_fold(1, |count: usize, &axis| count.checked_mul(sides[axis]))?;
        let cells: Option<Vec<Symbol>> = (0..count).map(|_| self.symbol(rule, sides.col)).collect();
        cells.filter(|_| count > 0).map(|cells| Board { sides, cells })
    }

    fn symbol(&mut self, rule: &GridRule, cols: usize) -> Option<Symbol> {
        const NUMBER_LENGTHS: std::ops::Range<usize> = 2..20;
        let is_gap = |letter| is_separator(letter) && !rule.allows(Symbol::letter(letter));
        let begins_a_word = self.rest.starts_with(is_gap);
        self.rest = self.rest.trim_start_matches(is_gap);
        if rule.is_spaced {
            let mut ahead = *self;
            let word = ahead.word()?;
            // Digits with no gap between them are a packed row, unless they make a cell.
            let is_cell = |&symbol: &Symbol| rule.allows(symbol) && symbol.to_string() == word;
            if let Some(symbol) = Symbol::word(word).filter(is_cell) {
                *self = ahead;
                return Some(symbol);
            } else if begins_a_word && word.len() != cols && NUMBER_LENGTHS.contains(&word.len()) {
                self.note_unknown(word.len());
            }
        }
        let letter = self.rest.chars().next()?;
        let written = Symbol::letter(letter);
        let other = written.in_other_case();
        // People type `a` for the mark `A`. But `a` beside the door `A` is a key.
        if !rule.allows(written) && !other.is_some_and(|other| rule.is_mark(other)) {
            self.note_unknown(letter.len_utf8());
        }
        let symbol = [written].into_iter().chain(other).find(|&symbol| rule.allows(symbol))?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(symbol)
    }

    fn cell(&mut self, NamedCell { coordinates, .. }: &NamedCell) -> Option<Address> {
        let mut address = Address::default();
        for &axis in &coordinates.axes {
            address[axis] = self.word()?.parse::<usize>().ok()?.checked_sub(coordinates.origin)?;
        }
        Some(address)
    }

    fn literal(&mut self, literal: &str) -> Option<()> {
        let mut wanted = literal.split(is_separator).filter(|word| !word.is_empty());
        wanted.all(|word| self.word() == Some(word)).then_some(())
    }

    /// Cut short where it is longer than any number or literal: a packed row must not be
    /// searched to its end for each of its cells.
    fn word(&mut self) -> Option<&'a str> {
        const LONGEST: usize = 64;
        let text = self.rest.trim_start_matches(is_separator);
        let letters = text.chars().take(LONGEST).take_while(|&letter| !is_separator(letter));
        let (word, rest) = text.split_at(letters.map(char::len_utf8).sum());
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}
