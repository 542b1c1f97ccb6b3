//! The workspace's tools. `README.md` in this folder is their manual.

pub mod bundle;
