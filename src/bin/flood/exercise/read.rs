//! Reads an input by its description. It accepts the same spacing as the library's reader, and
//! leaves ranges and promises to `promises`.

use super::board::{Address, Axis, Board, PerAxis};
use super::description::{Coordinates, Format, GridRule, ListRule, Piece, Repeat, Until};
use super::graph::{Edge, GraphRule};
use super::input_data::InputData;
use super::symbol::Symbol;

/// Without a limit, a short text could keep the reader busy for ever.
const MAX_EMPTY_ROUNDS: usize = 100_000;

/// `None` if `text` is not in that format.
pub fn read(text: &str, format: &Format) -> Option<InputData> {
    let flattened = without_brackets(text, format);
    let mut reader = Reader::of(flattened.as_deref().unwrap_or(text));
    let input_data = reader.input_data(format, &[])?;
    reader.word().is_none().then_some(input_data)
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
}

impl<'a> Reader<'a> {
    fn of(text: &'a str) -> Reader<'a> {
        Reader { rest: text, empty_rounds: 0 }
    }

    fn input_data(&mut self, format: &Format, outer: &[i64]) -> Option<InputData> {
        let mut input_data =
            InputData { numbers: outer[..format.inherited].to_vec(), ..InputData::default() };
        for number in &format.numbers {
            input_data.numbers.push(*number.range(&input_data.numbers).start());
        }
        input_data.lists.resize(format.lists.len(), Vec::new());
        for piece in &format.layout {
            match *piece {
                Piece::Literal(ref literal) => self.literal(literal)?,
                Piece::Number(id) => {
                    input_data.numbers[id] = self.integer()?;
                    for (id, number) in format.own_numbers().filter(|(_, n)| n.is_derived) {
                        input_data.numbers[id] = number.low.value(&input_data.numbers);
                    }
                }
                Piece::List(index) => {
                    input_data.lists[index] =
                        self.list(&format.lists[index], &mut input_data.numbers)?;
                }
                Piece::Graph(index) => {
                    let edges = self.edges(&format.graphs[index], &mut input_data)?;
                    input_data.graphs.push(edges);
                }
                Piece::NamedCell(index) => input_data
                    .named_cells
                    .push(self.address(&format.named_cells[index].coordinates)?),
                Piece::LineEnd => {}
                Piece::Grid(index) => {
                    input_data
                        .boards
                        .push(self.board(&format.grids[index], &mut input_data.numbers)?);
                }
                Piece::Repeat(index) => {
                    input_data
                        .repeats
                        .push(self.rounds(&format.repeats[index], &mut input_data.numbers)?);
                }
            }
        }
        Some(input_data)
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
            rounds.push(self.input_data(&repeat.body, numbers)?);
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
        let mut letters = self.rest.chars();
        if rule.is_unstated {
            numbers[rule.length] = letters.clone().map_while(rank).count() as i64;
        }
        let word = (0..numbers[rule.length]).map(|_| rank(letters.next()?)).collect();
        self.rest = letters.as_str();
        word
    }

    /// The further numbers of each edge go to the lists of `input_data`.
    fn edges(&mut self, rule: &GraphRule, input_data: &mut InputData) -> Option<Vec<Edge>> {
        let mut edges = Vec::new();
        for _ in 0..input_data.numbers[rule.edges] {
            let mut node = || usize::try_from(self.integer()?.checked_sub(rule.origin)?).ok();
            edges.push(Edge { from: node()?, to: node()? });
            for &column in &rule.columns {
                input_data.lists[column].push(self.integer()?);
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
            let cols = std::iter::from_fn(|| first.symbol(rule)).count();
            let measured = PerAxis { level: 1, row: 1 + rows.count(), col: cols };
            rule.unstated
                .iter()
                .for_each(|&axis| numbers[rule.sides[axis]] = measured[axis] as i64);
        }
        let sides = PerAxis::from_fn(|axis| numbers[rule.sides[axis]].max(0) as usize);
        let count =
            Axis::ALL.iter().try_fold(1, |count: usize, &axis| count.checked_mul(sides[axis]))?;
        let cells: Option<Vec<Symbol>> = (0..count).map(|_| self.symbol(rule)).collect();
        cells.filter(|_| count > 0).map(|cells| Board { sides, cells })
    }

    fn symbol(&mut self, rule: &GridRule) -> Option<Symbol> {
        let is_gap = |letter| is_separator(letter) && !rule.allows(Symbol::letter(letter));
        self.rest = self.rest.trim_start_matches(is_gap);
        if rule.is_spaced {
            let mut ahead = *self;
            let word = ahead.word()?;
            // Digits with no gap between them are a packed row, unless they make a cell.
            let is_cell = |&symbol: &Symbol| rule.allows(symbol) && symbol.to_string() == word;
            if let Some(symbol) = Symbol::word(word).filter(is_cell) {
                *self = ahead;
                return Some(symbol);
            }
        }
        let mut letters = self.rest.chars();
        let written = Symbol::letter(letters.next()?);
        self.rest = letters.as_str();
        [written].into_iter().chain(written.in_other_case()).find(|&symbol| rule.allows(symbol))
    }

    fn address(&mut self, coordinates: &Coordinates) -> Option<Address> {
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
