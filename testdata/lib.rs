//! The cases and answers of every problem. `README.md` in this folder gives their format.
