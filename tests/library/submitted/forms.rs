//! A solution that reads the forms that its arguments name, and prints what it has read.

use gridflood::frontier::Graph;
use gridflood::{BitGrid, Grid, Input, Legend, Output, Result};
use std::fmt::Debug;
use std::io::Read;

const LEGEND: Legend = Legend { open: b'.', wall: b'#' };

/// Hands its bytes over in pieces of at most this size.
pub struct Pieces<R>(pub R, pub usize);

impl<R: Read> Read for Pieces<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.1.min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

#[allow(dead_code)]
fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    gridflood::run(|input, out| {
        *input = Input::new(Pieces(std::io::stdin(), args[0].parse().unwrap()));
        args[1..].iter().try_for_each(|form| read(form, input, out))
    });
}

pub fn read(form: &str, input: &mut Input, out: &mut Output) -> Result<()> {
    let found: Box<dyn Debug> = match form {
        "number" => Box::new(input.number()?),
        "signed" => Box::new(input.signed()?),
        "word" => Box::new(input.word()?),
        "line" => Box::new(input.whole_line()?),
        "literal" => Box::new(input.literal_text("map 7")?.number()?),
        "at_end" => Box::new(input.at_end()?),
        "place" => Box::new(input.size().and_then(|size| input.one_based(size))?),
        "letters" => Box::new(letters(input, b".#AB")?),
        "drawn" => Box::new(letters(input, b" #AB")?),
        "commas" => Box::new(letters(input, b",#AB")?),
        "mark" => Box::new(letters(input, b".#AB").and_then(|map| input.sole_mark(&map, b'A'))?),
        "numbers" => {
            Box::new(input.size().and_then(|size| input.grid_of_numbers_in(size, -99..=99))?)
        }
        "bits" => Box::new(input.size().and_then(|size| input.bits(size, LEGEND))?),
        "marked" => Box::new(input.size().and_then(|size| input.marked_bits(size, LEGEND, *b"A"))?),
        "drawn_bits" => Box::new(drawn_bits(input)?),
        "nested" => Box::new(input.sized_or_nested(LEGEND)?),
        "to_blank" => Box::new(input.grid_to_blank_line(b".#AB")?),
        "drawn_to_blank" => Box::new(input.grid_to_blank_line(b" #AB")?),
        "to_end" => Box::new(input.grid_to_end(b".#AB")?),
        "drawn_to_end" => Box::new(input.grid_to_end(b" #AB")?),
        "numbers_to_end" => Box::new(input.grid_of_numbers_to_end(-99..=99)?),
        "edges" => Box::new(edges(input)?),
        _ => return act(form, input, out),
    };
    writeln!(out, "{found:?}")
}

fn letters(input: &mut Input, alphabet: &[u8]) -> Result<Grid<u8>> {
    let size = input.size()?;
    input.grid(size, alphabet)
}

fn drawn_bits(input: &mut Input) -> Result<BitGrid> {
    let size = input.size()?;
    input.bits_of_kinds(size, b" AB", b"#")
}

fn edges(input: &mut Input) -> Result<Graph<u64>> {
    let count = input.number()?;
    input.two_way_edges_with_costs(1..=9, count)
}

fn act(form: &str, input: &mut Input, out: &mut Output) -> Result<()> {
    match form {
        "cases" => {
            while let Some(size) = input.size_unless_zeros()? {
                out.line(input.grid(size, b".#")?.rows());
            }
            out.line("done");
        }
        "rounds" => {
            input.until_end(|input| letters(input, b".#").map(|map| out.line(map.rows())))?
        }
        "heading" => out.line("Case"),
        "finish" => input.finish()?,
        "refuse" => return Err(input.refuse("unlucky")),
        "println" => println!("direct"),
        "exit" => std::process::exit(0),
        "files" => input.read_from_file("ice.in").and_then(|()| out.write_to_file("ice.out"))?,
        _ => panic!("no form is called {form}"),
    }
    Ok(())
}
