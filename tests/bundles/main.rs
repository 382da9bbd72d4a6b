//! `flood bundle`: the submitted files, in and outside Cargo projects.

#[path = "../common/mod.rs"]
mod common;

mod crates;
mod differential;
mod editions;
mod export;
mod libraries;
mod projects;
mod rust;
#[path = "../sizes/mod.rs"]
mod sizes;
