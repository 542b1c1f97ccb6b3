//! `cargo xtask` as its users run it.

mod explore;
mod new;
#[cfg(unix)]
mod own_program;
mod scratch;
mod verify;
mod workflow;
