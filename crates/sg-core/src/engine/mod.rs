//! Long sequences of octal games and of Grundy's game.
