//! The package's own library in tests/bundles/differential.rs. `GF` stands for gridflood's name there.
#![deny(unsafe_code)]

pub mod shapes {
    pub struct Square(pub i64);

    impl Square {
        pub fn area(&self) -> i64 {
            crate::twice!(self.secret()) / 2 + GF::Pos::new(1, 0).row as i64
        }

        pub(crate) fn secret(&self) -> i64 {
            self.0 * self.0
        }
    }

    pub trait Measured {
        fn measure(self) -> i64;
    }

    impl Measured for u8 {
        fn measure(self) -> i64 {
            self as i64 + super::TWO
        }
    }
}

pub const TWO: i64 = 2;

#[macro_export]
macro_rules! twice {
    ($value:expr) => {
        $crate::TWO * $value
    };
}

pub mod prelude {
    #[macro_export]
    macro_rules! countdown {
        () => {
            0
        };
        ($first:tt $($rest:tt)*) => {
            1 + countdown!($($rest)*)
        };
    }

    pub use countdown;
    pub use GF as grids;
}

pub fn unused_elsewhere() -> i64 {
    vec![twice!(1)][0]
}
