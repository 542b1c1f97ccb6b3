//! `cargo xtask` as its users run it.

mod bundle;
mod data;
mod every_bundle;
#[cfg(unix)]
mod interactive;
#[cfg(unix)]
mod judging;
mod listen;
mod new;
#[cfg(unix)]
mod own_program;
mod scratch;
#[cfg(unix)]
mod slow_programs;
mod verify;
mod workflow;
