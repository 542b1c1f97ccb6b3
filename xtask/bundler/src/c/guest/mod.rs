//! The code that is pasted below a Rust bundle before that is compiled to WebAssembly.

// These are modules here so that rustfmt and the tests see them.
#[cfg(test)]
mod allocator;
#[cfg(target_arch = "wasm64")]
mod entry;
#[cfg(target_arch = "wasm64")]
mod libc;
#[cfg(test)]
mod tests;

/// The module to paste.
pub const SOURCE: &str = concat!(
    "mod sg_guest {\nmod allocator {\n",
    include_str!("allocator.rs"),
    "}\nmod entry {\n",
    include_str!("entry.rs"),
    "}\nmod libc {\n",
    include_str!("libc.rs"),
    "}\n}\n"
);
