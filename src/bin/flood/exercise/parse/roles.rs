//! Works out what each number of a format stands for.

use crate::exercise::board::Axis;
use crate::exercise::bound::NumberId;
use crate::exercise::description::{Format, Role};

/// The last number first, since a number may take its role from a later one.
pub fn assign(format: &mut Format) {
    format.repeats.iter_mut().for_each(|repeat| assign(&mut repeat.body));
    for index in (0..format.numbers.len()).rev() {
        let id = format.inherited + index;
        let formats = format.parts_seeing(id);
        let role = direct_role(&formats, id).unwrap_or_else(|| indirect_role(&formats, id));
        format.numbers[index].role = role;
    }
}

fn direct_role(formats: &[&Format], id: NumberId) -> Option<Role> {
    for grid in formats.iter().flat_map(|format| &format.grids) {
        if grid.sides.row == id && grid.sides.col == id {
            return Some(Role::SquareSide);
        } else if let Some(axis) = Axis::ALL.into_iter().find(|&axis| grid.sides[axis] == id) {
            return Some(Role::Side(axis));
        }
    }
    let graphs = || formats.iter().flat_map(|format| &format.graphs);
    let repeats = formats.iter().flat_map(|format| &format.repeats);
    let mut counted = repeats.filter(|repeat| repeat.count == id).peekable();
    if graphs().any(|graph| graph.nodes.mentions(id)) {
        Some(Role::Nodes)
    } else if graphs().any(|graph| graph.edges == id) {
        Some(Role::Edges)
    } else if counted.peek().is_some() {
        Some(if counted.all(|repeat| repeat.body.is_flat()) { Role::Lines } else { Role::Rounds })
    } else {
        let mut lists = formats.iter().flat_map(|format| &format.lists);
        lists.any(|list| list.length == id).then_some(Role::Length)
    }
}

/// The role of a number that only stands in the bounds of others, as `n` in `repeat n-1 times`.
fn indirect_role(formats: &[&Format], id: NumberId) -> Role {
    let numbers = formats.iter().flat_map(|format| &format.numbers);
    let mut sizes = numbers.filter(|number| number.role != Role::Free && number.mentions(id));
    match sizes.clone().find(|size| size.is_derived).map(|size| size.role) {
        Some(role) if role.is_side() => role,
        Some(_) => Role::Length,
        None if sizes.next().is_some() => Role::Limit,
        None => Role::Free,
    }
}
