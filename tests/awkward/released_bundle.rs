fn main() {
    println!("{}", gridflood::Pos::new(1, 2).row);
}

// Made by `flood bundle`, with parts of gridflood (MIT).
pub mod gridflood {
mod pos {
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos { pub row: usize, pub col: usize }
impl Pos {
	pub const fn new(row: usize, col: usize) -> Pos { Pos { row, col } }
}
}

pub use pos::Pos;
}
