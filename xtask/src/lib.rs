//! The workspace's tools. `README.md` in this folder is their manual.
//!
//! Data flows one way: workspace → problems → programs → runs → verdicts → report.

pub mod bundle;
mod cargo;
pub mod commands;
mod explore;
mod files;
mod judges;
mod measure;
mod parallel;
mod scaffold;
mod terminal;
mod verify;
mod workspace;
