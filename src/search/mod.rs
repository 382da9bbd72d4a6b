//! The general search: you give the rule that makes your exercise new, and it runs the loop.
//!
//! Start with [`Search::on`], add what the statement adds, then ask [`from`](Search::from) some
//! sources. Everything combines, in the order of this table.
//!
//! | the statement has | add |
//! |---|---|
//! | other moves: a king's, a knight's, waiting | [`moves`](Search::moves) |
//! | several levels | [`levels`](Search::levels) |
//! | something carried: keys, a facing, walls broken | [`state`](Search::state) |
//! | costs: 0 and 1, small or any | [`costs`](Search::costs) |
//! | a rule on both cells of a move, or on the time | [`allow`](Search::allow) |
//! | moves of its own: teleports, sliding on ice | [`jumps`](Search::jumps), [`only_jumps`](Search::only_jumps) |
//!
//! A walker may break one wall, and wading through `~` takes three seconds:
//!
//! ```
//! use gridflood::{search::Search, Input};
//!
//! let map = Input::new("S#~E\n.#~~\n".as_bytes()).grid_to_end(b".#~SE")?;
//! let mut search = Search::on(&map, |_| true)
//!     .state(0, |step| Some(step.from.state + (step.to.cell == b'#') as u8).filter(|&n| n <= 1))
//!     .costs(|step| if step.to.cell == b'~' { 3 } else { 1 });
//! assert_eq!(search.from(map.position_of(b'S')).cost_to_any(b'E'), Some(5));
//! # Ok::<(), gridflood::Error>(())
//! ```
//!
//! A *node* is a cell in a state. The search settles each node once, at its least cost, and tries
//! each move from it once. So arriving sooner must never be worse; where it can be, as among
//! blizzards, make the time part of the state.
//!
//! [`bfs::flood`](crate::bfs::flood) is the plain twin. With nothing but walls and four moves,
//! [`route`](crate::route) is faster.

mod answers;
mod fence;
mod frontier;
mod layers;
mod question;
mod rule;
mod stamps;
mod sweep;

pub use answers::{CostMap, Way};
pub use question::Inquiry;
pub use rule::{Spot, Step};

use crate::{Dir, Grid, Move, Pos};
use alloc::vec::Vec;
use core::convert::TryInto;
use core::hash::Hash;
use rule::{Judging, Jumping, OpenCells, Rule};
use sweep::Arena;

/// A map of `T`, moves `M`, a state `S` and the rules `R`, ready for any number of questions.
///
/// The first question copies the map, in O(cells) time and a `T` and a byte a cell; each further
/// state takes a byte a cell when it is first reached. A question then takes O(moves) for each
/// node that it settles, or O(moves × log nodes) with costs of 128 or more. It panics if states ×
/// cells passes 2³¹.
///
/// ```
/// use gridflood::{search::Search, Grid, Pos};
/// let map = Grid::filled(3, 3, b'.');
/// let mut search = Search::on(&map, |cell| cell != b'#');
/// for (goal, moves) in [(Pos::new(0, 1), 1), (Pos::new(2, 2), 4)] {
///     assert_eq!(search.from([Pos::new(0, 0)]).cost_to(goal), Some(moves));
/// }
/// ```
#[must_use = "a search does nothing until it is asked `from` some sources"]
pub struct Search<'map, T, M, S, R> {
    map: &'map Grid<T>,
    moves: Vec<M>,
    levels: usize,
    first_state: S,
    rule: R,
    /// Made for the first question, when the moves and the levels are known.
    arena: Option<Arena<T, M, S>>,
}

impl<'map, T: Copy, F: Fn(T) -> bool> Search<'map, T, Dir, (), OpenCells<F>> {
    /// A search that moves up, down, left and right, at a cost of 1, into the cells of `map` whose
    /// value `is_open`. No rule ever sees a move into another cell.
    pub fn on(map: &'map Grid<T>, is_open: F) -> Self {
        let moves = Dir::ALL.to_vec();
        Search { map, moves, levels: 1, first_state: (), rule: OpenCells(is_open), arena: None }
    }

    /// Makes these `moves` instead. One that goes nowhere is a wait, or a turn on the spot.
    ///
    /// ```
    /// use gridflood::{search::Search, Grid, Offset, Pos};
    /// let board = Grid::filled(8, 8, ());
    /// let mut knight = Search::on(&board, |_| true).moves(&Offset::KNIGHT);
    /// assert_eq!(knight.from([Pos::new(0, 0)]).cost_to(Pos::new(7, 7)), Some(6));
    /// ```
    pub fn moves<M: Move>(self, moves: &[M]) -> Search<'map, T, M, (), OpenCells<F>> {
        let Search { map, levels, rule, .. } = self;
        Search { map, moves: moves.to_vec(), levels, first_state: (), rule, arena: None }
    }
}

impl<'map, T: Copy, M: Move, F: Fn(T) -> bool> Search<'map, T, M, (), OpenCells<F>> {
    /// Gives the walker a state, which is `first` at every source. `after` gives the state after a
    /// step, or `None` to refuse the step. Use a tuple for several things.
    ///
    /// It comes after [`moves`](Search::moves) and before any other rule, since they see it.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let map = Input::new("k.D.".as_bytes()).grid_to_end(b".kD").unwrap();
    /// let mut search = Search::on(&map, |_| true).state(false, |step| match step.to.cell {
    ///     b'k' => Some(true),
    ///     b'D' if !step.from.state => None,
    ///     _ => Some(step.from.state),
    /// });
    /// assert_eq!(search.from([Pos::new(0, 1)]).cost_to(Pos::new(0, 3)), Some(4));
    /// ```
    pub fn state<S: Copy + Eq + Hash>(
        self,
        first: S,
        mut after: impl FnMut(Step<T, M, S>) -> Option<S>,
    ) -> Search<'map, T, M, S, impl Rule<T, M, S>> {
        let judge = move |step: &mut Step<T, M, S>| {
            let Some(state) = after(*step) else { return false };
            step.to.state = state;
            true
        };
        let Search { map, moves, levels, rule: earlier, .. } = self;
        let rule = Judging::<_, _, false> { earlier, judge };
        Search { map, moves, levels, first_state: first, rule, arena: None }
    }
}

impl<'map, T: Copy, M: Move, S: Copy + Eq + Hash, R: Rule<T, M, S>> Search<'map, T, M, S, R> {
    /// Takes the map's rows as `count` levels, one under the other as a file has them. The moves
    /// stay within a level, and two more lead to the same place a level up and a level down.
    /// Panics unless `count` divides the rows.
    ///
    /// ```
    /// use gridflood::{search::Search, Input};
    /// let map = Input::new("S.\n#.\n\n##\nE.\n".as_bytes()).grid_to_end(b".#SE").unwrap();
    /// let mut search = Search::on(&map, |cell| cell != b'#').levels(2);
    /// assert_eq!(search.from(map.position_of(b'S')).cost_to_any(b'E'), Some(4));
    /// ```
    #[track_caller]
    pub fn levels(self, count: usize) -> Self {
        assert!(self.map.rows().checked_rem(count) == Some(0), "the levels must divide the rows");
        Search { levels: count, arena: None, ..self }
    }

    /// Gives each step its `cost`: any integer, or a `bool` for 0 and 1. A question panics if a
    /// cost is negative, or a total passes 2⁶⁴ − 1; to forbid a step, use [`allow`](Search::allow).
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let tolls = Input::new("1 900\n5 2\n".as_bytes()).number_grid_to_end(0..=999).unwrap();
    /// let mut search = Search::on(&tolls, |_| true).costs(|step| step.to.cell);
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(1, 1)), Some(7));
    /// ```
    pub fn costs<C: TryInto<u64>>(
        self,
        mut cost: impl FnMut(Step<T, M, S>) -> C,
    ) -> Search<'map, T, M, S, impl Rule<T, M, S>> {
        let judge = move |step: &mut Step<T, M, S>| {
            let Ok(cost) = cost(*step).try_into() else {
                panic!("a cost must be 0 to 2⁶⁴ − 1")
            };
            step.to.cost = step.from.cost.checked_add(cost).expect("the total cost is too large");
            true
        };
        self.with_rule(|earlier| Judging::<_, _, true> { earlier, judge })
    }

    /// Takes only the steps that are `allowed`. It sees the state and the cost that the rules
    /// before it have set. A step to a settled node may be skipped without asking.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let heights = Input::new("ad\nbc\n".as_bytes()).grid_to_end(b"abcd").unwrap();
    /// let mut climb = Search::on(&heights, |_| true).allow(|step| step.to.cell <= step.from.cell + 1);
    /// assert_eq!(climb.from([Pos::new(0, 0)]).cost_to_any(b'd'), Some(3));
    /// ```
    pub fn allow(
        self,
        mut allowed: impl FnMut(Step<T, M, S>) -> bool,
    ) -> Search<'map, T, M, S, impl Rule<T, M, S>> {
        let judge = move |step: &mut Step<T, M, S>| allowed(*step);
        self.with_rule(|earlier| Judging::<_, _, false> { earlier, judge })
    }

    /// Adds moves of your own. `add_jumps` is called once for each node that a question leaves,
    /// cheapest first, and pushes the cells to jump to. A jump is a step like any other, whose
    /// [`by`](Step::by) is `None`. A question panics if one leads off the grid.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let map = Input::new(".o#o.".as_bytes()).grid_to_end(b".#o").unwrap();
    /// let mut search = Search::on(&map, |cell| cell != b'#').jumps(|from, targets| {
    ///     if from.cell == b'o' {
    ///         targets.extend(map.positions_of(b'o'));
    ///     }
    /// });
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 4)), Some(3));
    /// ```
    pub fn jumps(
        self,
        add_jumps: impl FnMut(Spot<T, S>, &mut Vec<Pos>),
    ) -> Search<'map, T, M, S, impl Rule<T, M, S>> {
        self.with_rule(|earlier| Jumping { earlier, add_jumps })
    }

    /// Like [`jumps`](Search::jumps), but they take the place of the [`moves`](Search::moves).
    ///
    /// ```
    /// use gridflood::{search::Search, Dir, Input, Pos};
    /// let ice = Input::new("...\n#..\n".as_bytes()).grid_to_end(b".#").unwrap();
    /// let slide = |mut pos: Pos, dir| {
    ///     while let Some(next) = pos.step(dir, ice.size()).filter(|&next| ice[next] == b'.') {
    ///         pos = next;
    ///     }
    ///     pos
    /// };
    /// let mut search = Search::on(&ice, |cell| cell == b'.')
    ///     .only_jumps(|from, targets| targets.extend(Dir::ALL.map(|dir| slide(from.pos, dir))));
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 1)), Some(4));
    /// ```
    pub fn only_jumps(
        self,
        add_jumps: impl FnMut(Spot<T, S>, &mut Vec<Pos>),
    ) -> Search<'map, T, M, S, impl Rule<T, M, S>> {
        Search { moves: Vec::new(), arena: None, ..self }.jumps(add_jumps)
    }

    /// Begins a question. All `sources` cost 0, and are walked from even if they are not open.
    /// Panics if one is off the grid.
    #[track_caller]
    pub fn from(&mut self, sources: impl IntoIterator<Item = Pos>) -> Inquiry<'_, T, M, S, R> {
        let Search { map, moves, levels, first_state, rule, arena } = self;
        let is_open = |cell| rule.is_open(cell);
        let arena =
            arena.get_or_insert_with(|| Arena::new(map, *levels, moves, *first_state, is_open));
        Inquiry::new(arena, rule, sources)
    }

    fn with_rule<Q>(self, change: impl FnOnce(R) -> Q) -> Search<'map, T, M, S, Q> {
        let Search { map, moves, levels, first_state, rule, arena } = self;
        Search { map, moves, levels, first_state, rule: change(rule), arena }
    }
}
