//! Tests of the `sg-explore` command, in one executable.

mod heaps;
mod no_pattern;
mod patterns;
mod rules;
mod run;
mod tables;
mod vocabulary;
