//! Turns a solver into one file for a judge.
