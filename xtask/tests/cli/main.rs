//! `cargo xtask` as its users run it.

mod bundle;
#[cfg(unix)]
mod compiling;
mod copy;
mod data;
mod dependencies;
mod every_bundle;
#[cfg(unix)]
mod grading;
#[cfg(unix)]
mod interactive;
mod listen;
mod new;
#[cfg(unix)]
mod own_program;
#[cfg(unix)]
mod packages;
mod run;
mod scratch;
#[cfg(unix)]
mod slow_programs;
mod verify;
mod workflow;
