//! Grids of letters and of numbers, with and without a header, and the other forms of input.

use gridflood::frontier::{Edge, Graph};
use gridflood::{Grid, Input, Pos, Result, Size};
use proptest::prelude::*;
use proptest::sample::{select, Index};
use std::fmt::Debug;
use std::io::{self, Read};

/// Hands its bytes over one by one, which leaves the fast paths little to take.
struct Trickle(io::Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Reads all of `text` at once and byte by byte, which must agree even on the message.
#[track_caller]
fn read<T: PartialEq + Debug>(
    text: impl AsRef<[u8]>,
    form: impl Fn(&mut Input) -> Result<T>,
) -> Result<T, String> {
    let bytes = || io::Cursor::new(text.as_ref().to_vec());
    let [whole, trickled] = [Input::new(bytes()), Input::new(Trickle(bytes()))].map(|mut input| {
        let value = form(&mut input).and_then(|value| input.finish().map(|()| value));
        value.map_err(|error| error.to_string())
    });
    assert_eq!(whole, trickled);
    whole
}

#[track_caller]
fn refusal<T: PartialEq + Debug>(
    text: impl AsRef<[u8]>,
    form: impl Fn(&mut Input) -> Result<T>,
) -> String {
    read(text, form).unwrap_err()
}

fn grid_of<T: Clone + Debug>(
    cell: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Grid<T>> {
    (1..5usize, prop_oneof![1..6usize, 30..150usize]).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(cell.clone(), rows * cols).prop_map(move |cells| {
            Grid::from_fn(Size::new(rows, cols), |pos| cells[pos.row * cols + pos.col].clone())
        })
    })
}

fn numbers() -> impl Strategy<Value = Grid<i64>> {
    let mostly_small = prop_oneof![40 => -9..=9i64, 1 => -200..200i64];
    prop_oneof![grid_of(-1..=1i64), grid_of(mostly_small), grid_of(any::<i64>())]
}

fn spelled<T: ToString>(grid: &Grid<T>, gap: &str, newline: &str) -> String {
    let line = |row| grid.row(row).iter().map(T::to_string).collect::<Vec<_>>().join(gap);
    (0..grid.rows()).map(line).collect::<Vec<_>>().join(newline)
}

pub fn damaged(text: String, at: Index, removed: usize, added: Option<u8>) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    let at = at.index(bytes.len());
    bytes.splice(at..at + removed, added);
    bytes
}

pub fn stray_byte() -> impl Strategy<Value = Option<u8>> {
    prop::option::of(prop_oneof![select(b"07-- \n,a#".to_vec()), any::<u8>()])
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn numbers_are_read_however_they_are_spelled(
        grid in numbers(),
        gap in select(vec![" ", " ", " ", "  ", "\t", ", ", "\u{a0}"]),
        newline in select(vec!["\n", "\r\n", " \n", "\n\n  "]),
    ) {
        let text = spelled(&grid, gap, newline);
        let all = || i64::MIN..=i64::MAX;
        prop_assert_eq!(&read(&text, |input| input.grid_of_numbers_in(grid.size(), all())).unwrap(), &grid);
        prop_assert_eq!(read(&text, |input| input.grid_of_numbers_to_end(all())), Ok(grid));
    }

    #[test]
    fn damaged_numbers_fare_the_same_on_the_fast_path(
        grid in numbers(),
        range in select(vec![-1..=1_i16, 0..=9, -9..=9, -200..=200]),
        at: Index,
        removed in 0..2usize,
        added in stray_byte(),
    ) {
        let bytes = damaged(spelled(&grid, " ", "\n"), at, removed, added);
        if let Ok(found) = read(bytes, |input| input.grid_of_numbers_in(grid.size(), range.clone())) {
            prop_assert!(found.size().positions().all(|pos| range.contains(&found[pos])));
        }
    }

    #[test]
    fn a_graph_keeps_its_edges_in_order(
        ends in prop::collection::vec((2..7usize, 2..7usize, any::<u32>()), 0..20),
    ) {
        let text = String::from_iter(ends.iter().map(|(from, to, cost)| format!("{from} {to} {cost}\n")));
        let edges = Vec::from_iter(ends.iter().map(|&(from, to, cost)| Edge { from, to, cost: cost.into() }));
        let one_way = read(&text, |input| input.one_way_edges_with_costs(2..=7, edges.len())).unwrap();
        prop_assert_eq!(one_way.node_range(), 2..8);
        for node in 2..8 {
            prop_assert!(one_way.edges_from(node).eq(edges.iter().copied().filter(|edge| edge.from == node)));
        }
        let both = edges.iter().flat_map(|&edge| [edge, Edge { from: edge.to, to: edge.from, ..edge }]);
        let two_way = read(&text, |input| input.two_way_edges_with_costs(2..=7, edges.len()));
        prop_assert_eq!(two_way, Ok(Graph::one_way(2..=7, &Vec::from_iter(both))));
    }

    #[test]
    fn letters_are_read_with_no_header(
        grid in grid_of(select(vec!['.', '#', 'a', 'A', 'b'])),
        gap in select(vec!["", "", " ", ","]),
        newline in select(vec!["\n", "\r\n", " \n", "\n\n  "]),
    ) {
        let expected = grid.map(|&cell| if cell == 'b' { b'B' } else { cell as u8 });
        let text = spelled(&grid, gap, newline);
        prop_assert_eq!(read(text, |input| input.grid_to_end(b".#aAB")), Ok(expected));
    }

    #[test]
    fn spaces_are_cells_if_the_alphabet_says_so(
        grid in grid_of(select(vec![' ', ' ', '#'])),
        space in select(vec![" ", " ", "\u{a0}"]),
        newline in select(vec!["\n", "\r\n"]),
        last in select(vec!["", "\n", "\r\n\u{1a}"]),
    ) {
        let expected = Ok(grid.map(|&cell| cell as u8));
        let rows = spelled(&grid, "", newline).replace(' ', space) + last;
        prop_assert_eq!(&read(format!("\u{feff}{rows}"), |input| input.grid_to_end(b" #")), &expected);
        let text = format!("{} {} {newline}{rows}", grid.rows(), grid.cols());
        let sized = read(text, |input| input.size().and_then(|size| input.grid(size, b" #")));
        prop_assert_eq!(sized, expected);
    }

    #[test]
    fn damaged_letters_fare_the_same_on_the_fast_path(
        grid in grid_of(select(vec!['.', '#'])),
        alphabet in select(vec![".#A", ".# "]),
        at: Index,
        removed in 0..2usize,
        added in stray_byte(),
    ) {
        let bytes = damaged(spelled(&grid, "", "\n"), at, removed, added);
        if let Ok(found) = read(bytes, |input| input.grid_to_end(alphabet.as_bytes())) {
            prop_assert!(found.size().positions().all(|pos| alphabet.contains(found[pos] as char)));
        }
    }
}

#[test]
fn a_grid_of_numbers_is_refused_with_line_and_cause() {
    let refusal = |text| refusal(text, |input| input.grid_of_numbers_in(Size::new(2, 2), -1..=1));
    assert_eq!(refusal("0 0\n0 2\n"), "line 2: a cell must be -1 to 1, found 2");
    assert_eq!(refusal("0 0\n0\n0\n"), "line 2: expected 2 numbers, found 1");
    assert_eq!(refusal("0 0 0\n0\n"), "line 1: expected 2 numbers, found 3");
    assert_eq!(refusal("0 0\n"), "line 2: expected a row of numbers, but the input ends");
    assert_eq!(refusal("0 1-1\n"), "line 1: expected a number, found '1-1'");
    assert_eq!(refusal("0 0.5\n"), "line 1: expected a number, found '0.5'");
    assert_eq!(refusal("0 - 1\n"), "line 1: expected a number, found '-'");
    assert_eq!(refusal("0 18446744073709551617 \n"), "line 1: the number is too large");
}

#[test]
fn a_grid_with_no_header_is_refused_with_line_and_cause() {
    let refusal = |text: &str| refusal(text, |input| input.grid_to_end(b".#"));
    assert_eq!(refusal("\n"), "line 2: expected a row, but the input ends");
    assert_eq!(refusal("..\n.\n"), "line 2: expected 2 cells, found 1");
    assert_eq!(refusal("..\n...\n"), "line 2: expected 2 cells, found 3");
    assert_eq!(refusal("..\nx.\n"), "line 2: expected one of '.#', found 'x.'");
    let cr_alone = "line 1: a line ends in CR alone: save the file with LF or CRLF";
    assert_eq!(refusal("..\r..\r"), cr_alone);
    assert_eq!(self::refusal(". \r .\r", |input| input.grid_to_end(b". ")), cr_alone);
    assert_eq!(self::refusal("1 2\r3 4\r", |input| input.grid_of_numbers_to_end(0..=9)), cr_alone);
    let too_wide = "line 1: a grid of 1 by 1000005 is too large";
    assert_eq!(refusal(&".".repeat(1_000_005)), too_wide);
}

#[test]
fn a_list_of_edges_is_refused_with_line_and_cause() {
    let refusal = |text, last, count| refusal(text, |input| input.two_way_edges(1..=last, count));
    assert_eq!(refusal("1 2\n0 1\n", 3, 2), "line 2: a node must be 1 to 3, found 0");
    assert_eq!(refusal("1 2\n", 3, 2), "line 2: expected a row of numbers, but the input ends");
    assert_eq!(refusal("1 2\n3\n1\n", 3, 2), "line 2: expected 2 numbers, found 1");
    assert_eq!(refusal("1 2 9\n2 3 9\n", 3, 2), "line 1: expected 2 numbers, found 3");
    let too_large = "line 1: a graph has at most 10000000 nodes, and as many edges";
    assert_eq!(refusal("1 1", usize::MAX, 1), too_large);
    assert_eq!(refusal("1 1", 1, 10_000_001), too_large);
}

#[test]
fn numbers_may_share_the_line_of_their_header() {
    let form =
        |input: &mut Input| input.size().and_then(|size| input.grid_of_numbers_in(size, 0..=9));
    assert_eq!(read("2 2 1 2 3 4", form), read("2 2\n1 2\n3 4", form));
}

#[test]
fn a_blank_line_parts_two_grids() {
    let sizes = |input: &mut Input| {
        Ok([input.grid_to_blank_line(b".")?.size(), input.grid_to_blank_line(b".")?.size()])
    };
    assert_eq!(read("..\r\n..\r\n \r\n...\r\n", sizes), Ok([Size::new(2, 2), Size::new(1, 3)]));
}

#[test]
fn a_row_whose_spaces_were_trimmed_is_refused() {
    let form = |input: &mut Input| input.size().and_then(|size| input.grid(size, b" #"));
    let trimmed = "line 3: expected 3 cells, found 1";
    assert_eq!(refusal("2 3\n# #\n#\n", form), trimmed);
    let lost = refusal("##\n\n##\n", |input| input.grid_to_end(b" #"));
    assert_eq!(lost, "line 2: expected a row, found an empty line");
    assert_eq!(refusal("1 2\n#\t\n", form), "line 2: expected 2 cells, found 1");
}

#[test]
fn a_size_of_the_solutions_own_making_has_the_same_limits() {
    for (size, cause) in [
        (Size::new(usize::MAX, 0), "a grid of 18446744073709551615 by 0 is too large"),
        (Size::new(10_001, 10_000), "a grid of 10001 by 10000 is too large"),
    ] {
        let expected = format!("line 1: {cause}");
        assert_eq!(refusal("0", |input| input.grid(size, b"0")), expected);
        assert_eq!(refusal("0", |input| input.grid_of_numbers_in(size, 0..=1)), expected);
    }
}

#[test]
fn only_all_zeros_end_the_cases() {
    let sides = |input: &mut Input| input.sides_unless_zeros::<3>();
    assert_eq!(read("0 0 0", sides), Ok(None));
    assert_eq!(refusal("0 0 1", sides), "line 1: a side must be 0 to 0, found 1");
    assert_eq!(refusal("1 0 1", sides), "line 1: a side must be 1 to 1000000, found 0");
    let levels = |input: &mut Input| {
        let [levels, rows, cols] = input.sides_unless_zeros()?.unwrap();
        input.grid(Size::new(levels * rows, cols), b".")
    };
    assert_eq!(refusal("1000 1000 101", levels), "line 1: a grid of 1000000 by 101 is too large");
    assert_eq!(refusal("", sides), "line 1: expected a number, but the input ends");
}

#[test]
fn literal_text_is_matched_word_by_word() {
    let form = |input: &mut Input| input.literal_text("type octile").map(drop);
    assert_eq!(read("\u{feff}type\t octile\r\n", form), Ok(()));
    assert_eq!(refusal("type octiles", form), "line 1: expected 'octile', found 'octiles'");
    assert_eq!(refusal("type\n", form), "line 2: expected 'octile', but the input ends");
    assert_eq!(
        refusal("x".repeat(999), form).len(),
        "line 1: expected 'type', found ''".len() + 24
    );
}

#[test]
fn a_mark_that_is_missing_or_repeated_is_refused_after_the_grid() {
    let form =
        |input: &mut Input| input.grid_to_end(b".S").and_then(|map| input.sole_mark(&map, b'S'));
    assert_eq!(read("..\n.s\n", form), Ok(Pos::new(1, 1)));
    assert_eq!(refusal("..\n..\n", form), "line 3: the grid has no 'S'");
    assert_eq!(refusal("\nS.\n\n..\n.S\n\n..\n", form), "line 8: row 3 has a second 'S'");
}

#[test]
fn utf_16_is_told_to_be_saved_as_utf_8() {
    for text in ["\u{feff}1 1\n.\n", "1 1\n.\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            for message in [
                refusal(&bytes, Input::size),
                refusal(&bytes, Input::word),
                refusal(&bytes, |input| input.grid_to_end(b"1.")),
                refusal(&bytes, |input| input.literal_text("1 1").map(drop)),
            ] {
                assert!(
                    message.ends_with("UTF-16 or another encoding: save the file as UTF-8"),
                    "{message}"
                );
            }
        }
    }
}

#[test]
fn a_word_ends_only_at_white_space() {
    let words = |input: &mut Input| Ok([input.word()?, input.word()?]);
    assert_eq!(read("\u{feff},a;b\u{a0}迷宮\r\n\u{1a}", words), Ok([",a;b".into(), "迷宮".into()]));
    assert_eq!(refusal("a\n", words), "line 2: expected a word, but the input ends");
}

#[test]
fn lines_are_read_as_they_are_written() {
    let counted = |input: &mut Input| (0..input.number()?).map(|_| input.whole_line()).collect();
    let rows = Ok(Vec::from([" #", "", "#  ,"].map(String::from)));
    for text in ["3\n #\n\n#  ,", "\u{feff}3 \r\n #\r\n\r\n#  ,\r\n\u{1a}", "3\n\u{a0}#\n\n#  ,\n"]
    {
        assert_eq!(read(text, counted), rows);
    }
    assert_eq!(read("1 the rest\n", counted), Ok(vec!["the rest".into()]));
    assert_eq!(refusal("2\n#\n", counted), "line 3: expected a line, but the input ends");
    assert!(refusal("2\r#\r#\r", counted).starts_with("line 1: a line ends in CR alone"));
    let all = |input: &mut Input| {
        let mut lines = Vec::new();
        input.until_end(|input| input.whole_line().map(|line| lines.push(line))).map(|()| lines)
    };
    assert_eq!(read(" a\n  b\n\n", all), Ok(vec![" a".into(), "  b".into()]));
}

#[test]
fn the_small_forms_give_their_values() {
    let size = Size::new(2, 4);
    assert_eq!(read("4 2", Input::size_cols_first), Ok(size));
    assert_eq!(read("3 1", |input| input.one_based_col_first(size)), Ok(Pos::new(0, 2)));
    assert_eq!(read("3 1", |input| input.zero_based_col_first(size)), Ok(Pos::new(1, 3)));
    assert_eq!(read("2 3 4", Input::sides_unless_zeros), Ok(Some([2, 3, 4])));
    assert_eq!(read(" -12", Input::signed), Ok(-12));
    let graph = read("0 1", |input| input.one_way_edges(0..=1, 1)).unwrap();
    assert!(graph.neighbours_of(0).eq([1]) && graph.neighbours_of(1).eq([]));
    let first_only = |input: &mut Input| {
        let first = input.number();
        input.leave_rest_unread();
        first
    };
    assert_eq!(read("7 and a remark", first_only), Ok(7));
}
