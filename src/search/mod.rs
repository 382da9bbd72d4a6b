//! A search whose rule is one line: you give the rule, and it runs the loop. If the rule does not
//! fit in a line, write the loop yourself with [`frontier`](crate::frontier), which is faster too.
//!
//! Start with [`Search::on`], add what the statement adds, then ask [`from`](Search::from) some
//! sources: an [`Inquiry`] has the questions.
//!
//! **Write the rules in the order of this table**, since a rule sees what those before it have set.
//! If the compiler says that there is *no method named* `moves`, `state` or `cell_state`, that call
//! comes too late: move it up. A search has one state; for several things, make it a tuple.
//!
//! | the statement has | add |
//! |---|---|
//! | other moves: a king's, a knight's, waiting | [`moves`](Search::moves) |
//! | several levels | [`levels`](Search::levels) |
//! | a state that cells change: keys, walls broken | [`cell_state`](Search::cell_state) |
//! | or one that moves change: a facing, a cycle of time | [`state`](Search::state) |
//! | a cost for entering a cell: 0 and 1, small or any | [`cell_costs`](Search::cell_costs) |
//! | one for the move: a turn, a slope | [`costs`](Search::costs) |
//! | a rule on both cells of a move, or on the time | [`allow`](Search::allow) |
//! | moves that go on, as on ice | [`slides`](Search::slides) |
//! | moves of its own: teleports, a leap as long as the cell says | [`jumps`](Search::jumps), [`only_jumps`](Search::only_jumps) |
//!
//! A walker may break one wall, and wading through `~` takes three seconds:
//!
//! ```
//! use gridflood::{search::Search, Input};
//!
//! let map = Input::new("S#~E\n.#~~\n".as_bytes()).grid_to_end(b".#~SE")?;
//! let mut search = Search::on(&map, |_| true)
//!     .cell_state(1_u8, |hammers, cell| hammers.checked_sub((cell == b'#') as u8))
//!     .cell_costs(|cell| if cell == b'~' { 3 } else { 1 });
//! assert_eq!(search.from(map.position_of(b'S')).cost_to_any(b'E'), Some(5));
//! # Ok::<(), gridflood::Error>(())
//! ```
//!
//! A *node* is a cell in a state. The search settles each node once, at its least cost, and tries
//! each move from it once. So arriving sooner must never be worse; where it can be, as among
//! blizzards, make the time part of the state.
//!
//! [`bfs::flood`](crate::bfs::flood) is the plain twin. With nothing but walls and four moves,
//! [`route`](crate::route) is faster; and where walking is free, [`fewest_jumps`] is.
//!
//! # Traps
//!
//! **A jump and a change of level have no direction:** their [`by`](Step::by) is `None`. So
//! `.state(Dir::Right, |step| step.by)` forbids them. To keep the facing through them, write:
//!
//! ```
//! # use gridflood::{search::Search, Dir, Input};
//! let map = Input::new("S\nE\n".as_bytes()).grid_to_end(b"SE").unwrap();
//! let mut search = Search::on(&map, |_| true)
//!     .levels(2)
//!     .state(Dir::Right, |step| step.by.or(Some(step.from.state)));
//! assert_eq!(search.from(map.position_of(b'S')).cost_to_any(b'E'), Some(1));
//! ```
//!
//! **To wait on a cell is to enter it.** So a walker cannot wait or turn on a source that is not
//! open. Leave the source open, and if he may not come back to it, say so with `allow`:
//!
//! ```
//! # use gridflood::{search::Search, Input, Offset, Pos};
//! let map = Input::new("SG.".as_bytes()).grid_to_end(b".SG").unwrap();
//! let mut search = Search::on(&map, |_| true)
//!     .moves(&Offset::STEP_OR_WAIT)
//!     .state(0, |step| Some((step.from.state + 1) % 5))
//!     .allow(|step| step.to.cell != b'S' || step.from.cell == b'S')
//!     .allow(|step| step.to.cell != b'G' || step.to.state == 0);
//! assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 2)), Some(6));
//! ```
//!
//! **What a rule remembers lasts from one question to the next.** A flag such as "this teleport is
//! used" spoils the second question. Make the flag and the search afresh for each question:
//!
//! ```
//! # use gridflood::{search::Search, Input};
//! let map = Input::new("So#oE".as_bytes()).grid_to_end(b"#oSE").unwrap();
//! let ask = || {
//!     let mut is_used = false;
//!     let mut search = Search::on(&map, |cell| cell != b'#').jumps(|from, targets| {
//!         if from.cell == b'o' && !std::mem::replace(&mut is_used, true) {
//!             targets.extend(map.positions_of(b'o'));
//!         }
//!     });
//!     search.from(map.position_of(b'S')).cost_to_any(b'E')
//! };
//! assert_eq!([ask(), ask()], [Some(3); 2]);
//! ```
//!
//! # The source
//!
//! Each file uses only those above it.
//!
//! ```text
//! flags       how far a question has got with each node
//! pricing     which queue a question runs on
//! rule        what a rule sees, and how rules stack up
//! layers      a number for each state
//! board       all that is kept between questions
//! sweep       the loop
//! answers     a route, and every cell's cost
//! report      what `flood show` is told
//! question    the questions
//! free_walk   a search of its own, on tiles
//! ```

mod answers;
mod board;
mod flags;
mod free_walk;
mod layers;
mod pricing;
mod question;
#[cfg(gridflood_trace)]
mod report;
mod rule;
mod sweep;

pub use answers::{CostMap, Way};
pub use free_walk::fewest_jumps;
pub use question::Inquiry;
pub use rule::{Spot, Step};

use crate::{Dir, Grid, Move, Pos};
use alloc::vec::Vec;
use board::Board;
use core::convert::TryInto;
use core::hash::Hash;
use core::marker::PhantomData;
use layers::Layers;
use pricing::{Even, Priced, Pricing};
use rule::{Allowed, CellCosts, CellState, Jumps, Rule, Rules, Slides, StepCosts, StepState};

/// The rules of a search that has a state, which the rule `Q` changes.
type WithState<F, S, Q> = Rules<F, Even, (Layers<S>, Q)>;
/// The rules `R`, and then `Q`.
type Then<F, P, R, Q> = Rules<F, P, (R, Q)>;

/// A map of `T`, moves `M`, a state `S` and the rules `R`, ready for any number of questions.
///
/// The first question copies the map, in O(cells) time and a `T` and a byte a cell; each further
/// state takes a byte a cell when it is first reached, and [`costs`](Search::costs) up to four more
/// a node. A question then takes O(moves) for each node that it settles, or O(moves × log cost)
/// with costs. It panics if states × cells passes 2³¹.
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
    board: Option<Board<T, M>>,
}

impl<'map, T: Copy, F: Fn(T) -> bool> Search<'map, T, Dir, (), Rules<F, Even, ()>> {
    /// A search that moves up, down, left and right, at a cost of 1, into the cells of `map` whose
    /// value `is_open`. No rule ever sees a move into another cell, so the goal must be open, and
    /// so must a door, or a wall that can be broken.
    ///
    /// If `is_open` captures a variable, it is asked at each step, and so may change between
    /// questions. If it captures nothing, it is asked once about each cell, which is faster; it must
    /// then not depend on a `static` that changes.
    pub fn on(map: &'map Grid<T>, is_open: F) -> Self {
        let moves = Dir::ALL.to_vec();
        let rule = Rules { is_open, pricing: PhantomData, steps: () };
        Search { map, moves, levels: 1, first_state: (), rule, board: None }
    }

    /// Makes these `moves` instead. One that goes nowhere is a wait, or a turn on the spot. It
    /// does nothing unless it changes the [`state`](Search::state), which shows how to wait.
    ///
    /// ```
    /// use gridflood::{search::Search, Grid, Offset, Pos};
    /// let board = Grid::filled(8, 8, ());
    /// let mut knight = Search::on(&board, |_| true).moves(&Offset::KNIGHT);
    /// assert_eq!(knight.from([Pos::new(0, 0)]).cost_to(Pos::new(7, 7)), Some(6));
    /// ```
    pub fn moves<M: Move>(self, moves: &[M]) -> Search<'map, T, M, (), Rules<F, Even, ()>> {
        let Search { map, levels, rule, .. } = self;
        Search { map, moves: moves.to_vec(), levels, first_state: (), rule, board: None }
    }
}

impl<'map, T: Copy, M: Move, F: Fn(T) -> bool> Search<'map, T, M, (), Rules<F, Even, ()>> {
    /// Gives the walker a state, which is `first` at every source and changes with the cells that
    /// it enters. `after` takes the state and a cell's value, and gives the next state, or `None`
    /// to stay out. It is not asked about a source's own cell. Use a tuple for several things.
    ///
    /// It comes after [`moves`](Search::moves) and before any other rule, since they see it.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let map = Input::new("k.D.".as_bytes()).grid_to_end(b".kD").unwrap();
    /// let mut search = Search::on(&map, |_| true).cell_state(false, |has_key, cell| match cell {
    ///     b'k' => Some(true),
    ///     b'D' if !has_key => None,
    ///     _ => Some(has_key),
    /// });
    /// assert_eq!(search.from([Pos::new(0, 1)]).cost_to(Pos::new(0, 3)), Some(4));
    /// ```
    pub fn cell_state<S, G>(
        self,
        first: S,
        after: G,
    ) -> Search<'map, T, M, S, WithState<F, S, CellState<G>>>
    where
        S: Copy + Eq + Hash,
        G: Fn(S, T) -> Option<S>,
    {
        self.with_state(first, CellState(after))
    }

    /// Like [`cell_state`](Search::cell_state), but `after` sees the whole step. That is slower,
    /// since it must be asked about every move from every node.
    ///
    /// ```
    /// use gridflood::{search::Search, Grid, Pos};
    /// let map = Grid::filled(3, 3, ());
    /// let mut must_turn = Search::on(&map, |_| true)
    ///     .state(None, |step| (step.by != step.from.state).then_some(step.by));
    /// assert_eq!(must_turn.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 2)), Some(4));
    /// ```
    ///
    /// To wait for a gate that opens every fifth second, keep the time in its cycle. The states
    /// must come round again like this, or a search that has no way to its goal never ends.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Offset, Pos};
    /// let map = Input::new(".G.".as_bytes()).grid_to_end(b".G").unwrap();
    /// let mut search = Search::on(&map, |_| true)
    ///     .moves(&Offset::STEP_OR_WAIT)
    ///     .state(0, |step| Some((step.from.state + 1) % 5))
    ///     .allow(|step| step.to.cell != b'G' || step.to.state == 0);
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 2)), Some(6));
    /// ```
    pub fn state<S, G>(
        self,
        first: S,
        after: G,
    ) -> Search<'map, T, M, S, WithState<F, S, StepState<G>>>
    where
        S: Copy + Eq + Hash,
        G: FnMut(Step<T, M, S>) -> Option<S>,
    {
        self.with_state(first, StepState(after))
    }

    fn with_state<S: Copy + Eq + Hash, Q>(
        self,
        first_state: S,
        later: Q,
    ) -> Search<'map, T, M, S, WithState<F, S, Q>> {
        let Search { map, moves, levels, rule, .. } = self;
        let steps = (Layers::starting_with(first_state), later);
        let rule = Rules { is_open: rule.is_open, pricing: PhantomData, steps };
        Search { map, moves, levels, first_state, rule, board: None }
    }
}

impl<'map, T: Copy, M: Move, S, O, P: Pricing, R> Search<'map, T, M, S, Rules<O, P, R>>
where
    S: Copy + Eq + Hash,
    O: Fn(T) -> bool,
    R: Rule<T, M, S>,
{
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
        Search { levels: count, board: None, ..self }
    }

    /// Makes entering a cell cost what `cost` says of its value: any integer, or a `bool` for 0
    /// and 1. A source's own cell is not paid for. It is faster than [`costs`](Search::costs), and
    /// adds up and panics in the same way.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let tolls = Input::new("1 900\n5 2\n".as_bytes()).grid_of_numbers_to_end(0..=999).unwrap();
    /// let mut search = Search::on(&tolls, |_| true).cell_costs(|toll| toll);
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(1, 1)), Some(7));
    /// ```
    pub fn cell_costs<C, F>(
        self,
        cost: F,
    ) -> Search<'map, T, M, S, Then<O, Priced, R, CellCosts<F>>>
    where
        C: TryInto<u64>,
        F: Fn(T) -> C,
    {
        self.with_rule(CellCosts(cost))
    }

    /// Gives each step its `cost`: any integer, or a `bool` for 0 and 1. The first costs that a
    /// search is given take the place of the 1 a step, and any more are added to them. A question
    /// panics if a cost is negative, or a total passes 2⁶⁴ − 1; to forbid a step, put
    /// [`allow`](Search::allow) first.
    ///
    /// ```
    /// use gridflood::{search::Search, Dir, Grid, Pos};
    /// let map = Grid::filled(3, 3, ());
    /// let mut search = Search::on(&map, |_| true)
    ///     .state(Dir::Right, |step| step.by.or(Some(step.from.state)))
    ///     .costs(|step| if step.to.state == step.from.state { 1 } else { 1001 });
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(2, 2)), Some(1004));
    /// ```
    pub fn costs<C, F>(self, cost: F) -> Search<'map, T, M, S, Then<O, Priced, R, StepCosts<F>>>
    where
        C: TryInto<u64>,
        F: FnMut(Step<T, M, S>) -> C,
    {
        self.with_rule(StepCosts(cost))
    }

    /// Takes only the steps that are `allowed`. It sees the state and the cost that the rules
    /// before it have set, so a limit on `step.to.cost` must come after the costs. A step to a
    /// settled node may be skipped without asking.
    ///
    /// A rule on the time may close a cell, as fire does. For one that opens a cell, the time must
    /// be in the [`state`](Search::state): a node is left only once, as early as it can be.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let heights = Input::new("ad\nbc\n".as_bytes()).grid_to_end(b"abcd").unwrap();
    /// let mut climb = Search::on(&heights, |_| true)
    ///     .allow(|step| step.to.cell <= step.from.cell.saturating_add(1));
    /// assert_eq!(climb.from([Pos::new(0, 0)]).cost_to_any(b'd'), Some(3));
    /// ```
    pub fn allow<F>(self, allowed: F) -> Search<'map, T, M, S, Then<O, P, R, Allowed<F>>>
    where
        F: FnMut(Step<T, M, S>) -> bool,
    {
        self.with_rule(Allowed(allowed))
    }

    /// Makes a move go on while the cell that it has entered `is_slippery` and the next is open.
    /// The whole slide is one step, so no other rule, and no goal, sees the cells that it passes.
    /// It takes time for each of them. A change of level and a jump do not slide.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Pos};
    /// let ice = Input::new("...\n#..\n".as_bytes()).grid_to_end(b".#").unwrap();
    /// let mut search = Search::on(&ice, |cell| cell != b'#').slides(|cell| cell == b'.');
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to(Pos::new(0, 1)), Some(4));
    /// ```
    pub fn slides<F>(self, is_slippery: F) -> Search<'map, T, M, S, Then<O, P, R, Slides<F>>>
    where
        F: Fn(T) -> bool,
    {
        self.with_rule(Slides(is_slippery))
    }

    /// Adds moves of your own. `add_jumps` is called once for each node that a question leaves,
    /// cheapest first, and pushes the cells to jump to. A jump is a step like any other, whose
    /// [`by`](Step::by) is `None`: see the [traps](self#traps). A question panics if one leads off the grid. With no other rule,
    /// [`route::steps_by_pads`](crate::route::steps_by_pads) is faster.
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
    pub fn jumps<F>(self, add_jumps: F) -> Search<'map, T, M, S, Then<O, P, R, Jumps<F>>>
    where
        F: FnMut(Spot<T, S>, &mut Vec<Pos>),
    {
        self.with_rule(Jumps(add_jumps))
    }

    /// Like [`jumps`](Search::jumps), but they take the place of the [`moves`](Search::moves).
    /// The changes of [level](Search::levels) stay.
    ///
    /// ```
    /// use gridflood::{search::Search, Input, Offset, Pos};
    /// let map = Input::new("3 9 1 1 0".as_bytes()).grid_of_numbers_to_end(0..=9).unwrap();
    /// let mut search = Search::on(&map, |_| true).only_jumps(|from, targets| {
    ///     for cols in [-from.cell, from.cell] {
    ///         targets.extend(from.pos.step(Offset::new(0, cols), map.size()));
    ///     }
    /// });
    /// assert_eq!(search.from([Pos::new(0, 0)]).cost_to_any(0), Some(2));
    /// ```
    pub fn only_jumps<F>(self, add_jumps: F) -> Search<'map, T, M, S, Then<O, P, R, Jumps<F>>>
    where
        F: FnMut(Spot<T, S>, &mut Vec<Pos>),
    {
        Search { moves: Vec::new(), board: None, ..self }.jumps(add_jumps)
    }

    /// Begins a question. All `sources` cost 0, and are walked from even if they are not open.
    /// Panics if one is off the grid.
    #[track_caller]
    pub fn from(
        &mut self,
        sources: impl IntoIterator<Item = Pos>,
    ) -> Inquiry<'_, T, M, S, Rules<O, P, R>> {
        let Search { map, moves, levels, first_state, rule, board } = self;
        let is_wall = |cell| Rules::<O, P, R>::HAS_FIXED_WALLS && !(rule.is_open)(cell);
        let board = board.get_or_insert_with(|| Board::new(map, *levels, moves, is_wall));
        Inquiry::new(board, rule, *first_state, sources)
    }

    fn with_rule<N, Q>(self, later: Q) -> Search<'map, T, M, S, Then<O, N, R, Q>> {
        let Search { map, moves, levels, first_state, rule, board } = self;
        let rule =
            Rules { is_open: rule.is_open, pricing: PhantomData, steps: (rule.steps, later) };
        Search { map, moves, levels, first_state, rule, board }
    }
}
