//! The bundler's tests, as one executable.

mod c;
mod rust;
mod support;
