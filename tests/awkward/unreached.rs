//! A user's library in tests/bundles/libraries.rs. Nothing called `Kept..` or `idle` is needed.
pub mod used {
    pub fn two() -> u32 {
        let sort = 2; // only a local variable
        sort
    }
}
// The solution names none of the modules below.
pub mod plain {
    pub struct KeptByNothing;
}
pub mod by_macro_call {
    pub struct KeptByMacroCall;
    macro_rules! zero {
        ($t:ty) => { impl $t { pub fn zero() {} } };
    }
    zero!(KeptByMacroCall);
}
pub mod by_impl_for_std_type {
    pub struct KeptByImpl;
    impl From<KeptByImpl> for u32 {
        fn from(_: KeptByImpl) -> u32 { 0 }
    }
}
pub mod by_extension_trait {
    pub struct KeptByTrait;
    pub trait Extra { fn extra(&self) -> KeptByTrait { KeptByTrait } }
    impl<T> Extra for T {}
}
pub mod by_same_word {
    pub struct KeptBySameWord;
    pub fn sort() -> KeptBySameWord { KeptBySameWord }
}
pub mod by_thread_local {
    pub struct KeptByThreadLocal;
    thread_local! { pub static X: KeptByThreadLocal = KeptByThreadLocal; }
}
pub mod by_given_type {
    pub struct KeptByGivenType;
    crate::zeros!(KeptByGivenType = KeptByGivenType);
}
pub mod by_declaring_macro {
    crate::unit!(KeptByDeclaring);
}
// These are needed, though no path of the solution names them.
pub mod numbers {
    pub trait Zero {
        fn zero() -> Self;
        fn idle() {}
    }
    mod impls {
        crate::zeros!(u32 = 0);
    }
    #[macro_export]
    macro_rules! zeros {
        ($t:ty = $zero:expr) => { impl $crate::numbers::Zero for $t { fn zero() -> $t { $zero } } };
    }
}
pub mod made {
    #[macro_export]
    macro_rules! unit {
        ($name:ident) => {
            pub struct $name;
            impl $crate::numbers::Zero for $name { fn zero() -> $name { $name } }
        };
    }
    unit!(Made);
    impl Made {
        pub fn get(&self) -> u32 { 5 }
    }
}
pub mod prelude {
    pub use crate::{by_declaring_macro::*, by_extension_trait::*, by_same_word::*, plain::*};
    pub use crate::{made::*, numbers::*, used};
}
