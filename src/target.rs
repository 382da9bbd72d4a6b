//! What the library is being built for.

/// Whether this build is carried in a C file, for a judge that takes no Rust. Such a file has
/// 10 kB, so it leaves fast paths out.
pub(crate) const IS_C_EXPORT: bool = cfg!(gridflood_export);
