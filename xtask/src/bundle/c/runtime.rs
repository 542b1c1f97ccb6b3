//! Picks the parts of `runtime.c` that a bundle needs.

use std::collections::BTreeSet;

const RUNTIME: &str = include_str!("runtime.c");

/// The size of the stack, in pages of 64 KiB. It lies above the data, whose addresses stay short.
const STACK_PAGES: u64 = 16;

/// The C for what `sg-core` imports from the module `judge`.
pub fn import(module: &str, name: &str) -> Option<&'static str> {
    match (module, name) {
        ("judge", "read") => Some("get"),
        ("judge", "write") => Some("put"),
        ("judge", "exit") => Some("quit"),
        _ => None,
    }
}

/// The C for a function of Rust's own runtime that C's library does faster.
pub fn substitute(name: &str) -> Option<&'static str> {
    match name {
        "memcpy" | "memmove" => Some("C"),
        "memset" => Some("Z"),
        "memcmp" | "bcmp" => Some("compare"),
        _ => None,
    }
}

/// Everything that must stand above `code`, whose data takes `pages` of memory.
pub fn prelude(code: &str, pages: u64) -> String {
    let mut named: BTreeSet<_> = words(code).chain(["start"]).collect();
    let mut needed = Vec::new();
    for paragraph in RUNTIME.rsplit("\n\n") {
        let (comment, definition) = paragraph.split_once("*/\n").unwrap_or_default();
        if words(comment).next().is_some_and(|name| named.contains(name)) {
            named.extend(words(definition));
            needed.push(format!("{}\n", definition.trim_end()));
        }
    }
    needed.reverse();
    let math = ["sqrt", "floor", "ceil"].iter().any(|name| named.contains(name));
    let headers = ["errno", "signal", "stdio", "stdlib", "string"].into_iter();
    let includes = headers.chain(math.then_some("math")).map(|it| format!("#include <{it}.h>\n"));
    let (floor, stack) = (pages << 16, STACK_PAGES << 16);
    format!(
        "{}#define FLOOR {floor}u\n#define STACK {stack}u\n\
         typedef void V;typedef unsigned U;typedef unsigned long long W;\
         typedef int I;typedef long long J;\n\
         static unsigned char*M;static U N={},P=FLOOR+STACK;\n{}",
        includes.collect::<String>(),
        pages + STACK_PAGES,
        needed.concat()
    )
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}
