//! `cargo xtask` as its users run it.

mod bundle;
mod copy;
mod data;
mod every_bundle;
#[cfg(unix)]
mod grading;
#[cfg(unix)]
mod interactive;
mod listen;
mod new;
#[cfg(unix)]
mod own_program;
mod scratch;
#[cfg(unix)]
mod slow_programs;
mod verify;
mod workflow;
