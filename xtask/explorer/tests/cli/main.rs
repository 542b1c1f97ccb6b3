//! Tests of the `sg-explore` command, in one executable.

mod compile;
mod formulas;
mod heaps;
mod lists;
mod misere;
mod no_pattern;
mod patterns;
mod random;
mod refutation;
mod rules;
mod run;
mod tables;
mod vocabulary;
