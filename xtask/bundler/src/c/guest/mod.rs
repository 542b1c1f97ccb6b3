//! The code that is pasted below a Rust bundle before that is compiled to WebAssembly.

// These two are modules here so that rustfmt and the tests see them.
#[cfg(test)]
mod allocator;
#[cfg(target_arch = "wasm32")]
mod entry;
#[cfg(test)]
mod tests;

/// The module to paste. It suits rustc 1.63.
pub const SOURCE: &str = concat!(
    "mod sg_guest {\nmod allocator {\n",
    include_str!("allocator.rs"),
    "}\nmod entry {\n",
    include_str!("entry.rs"),
    "}\n}\n"
);
