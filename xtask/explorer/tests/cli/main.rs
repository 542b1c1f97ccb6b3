//! Tests of the `sg-explore` command, in one executable.

mod compile;
mod formulas;
mod heaps;
mod lists;
mod misere;
mod moves;
mod no_pattern;
mod page;
mod patterns;
mod plots;
mod random;
mod refutation;
mod rules;
mod run;
mod tables;
mod vocabulary;
