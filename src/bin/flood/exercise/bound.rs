//! An end of a range, as a statement writes it: `10^5`, `n` or `n*(n-1)/2`.

/// Counts the numbers that a line can see, in the order in which they are described.
pub type NumberId = usize;

#[derive(Clone)]
pub enum Bound {
    Fixed(i64),
    Earlier(NumberId),
    Formula(Operator, Box<[Bound; 2]>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    /// Rounds down.
    Over,
    Power,
    Min,
    Max,
}

impl Bound {
    /// Its value, given the numbers before it.
    pub fn value(&self, earlier: &[i64]) -> i64 {
        match self {
            Bound::Fixed(value) => *value,
            Bound::Earlier(id) => earlier[*id],
            Bound::Formula(operator, sides) => {
                operator.saturating(sides[0].value(earlier), sides[1].value(earlier))
            }
        }
    }

    pub fn mentions(&self, id: NumberId) -> bool {
        match self {
            Bound::Fixed(_) => false,
            Bound::Earlier(own) => *own == id,
            Bound::Formula(_, sides) => sides.iter().any(|side| side.mentions(id)),
        }
    }

    pub fn join(self, operator: Operator, right: Bound) -> Bound {
        Bound::Formula(operator, Box::new([self, right]))
    }
}

impl Operator {
    /// A result that does not fit is the nearest one that does.
    pub fn saturating(self, left: i64, right: i64) -> i64 {
        match self {
            Operator::Plus => left.saturating_add(right),
            Operator::Minus => left.saturating_sub(right),
            Operator::Times => left.saturating_mul(right),
            Operator::Over => left.div_euclid(right.max(1)),
            Operator::Power => left.saturating_pow(right.clamp(0, 64) as u32),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        }
    }
}
