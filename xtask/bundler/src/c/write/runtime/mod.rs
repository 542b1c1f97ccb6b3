//! The C that generated code calls, and the choice of what a bundle needs of it.
//!
//! The files beside this one are made of paragraphs, which blank lines separate. A paragraph
//! opens with a comment that lists, before a colon, the names that it defines, and it may use
//! those above it. All listed names are shortened in a bundle, so none may be the C library's.

use super::tokens;
use std::collections::BTreeSet;

const WITHOUT_MATH: [&str; 3] =
    [include_str!("system.c"), include_str!("integers.c"), include_str!("floats.c")];
const MATH: &str = include_str!("math.c");
/// Starts the name of the wrapper of a function of `<math.h>`.
const WRAPPER: &str = "c_";
/// The functions that Rust may call and C89 lacks.
const FROM_C99: [&str; 5] = ["exp2", "expm1", "hypot", "log1p", "log2"];
const WITH_TWO_ARGUMENTS: [&str; 4] = ["atan2", "fmod", "hypot", "pow"];
/// A larger one would leave too few addresses for the heap.
const LARGEST_STACK_WITH_32_BITS: u64 = 256 << 20;

/// `_GNU_SOURCE` has the value that g++ gives it, and keeps POSIX in view under `-std=c89`.
const INCLUDES: &str = "\
#define _GNU_SOURCE 1
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <ucontext.h>
#endif
";

/// Everything that stands above the generated code.
pub struct Runtime {
    pub source: String,
    /// The names that it defines.
    pub names: BTreeSet<String>,
}

/// The bounds of Rust's stack, which are multiples of 64 KiB that fit an `int`.
pub struct Stack {
    pub start: u64,
    pub end: u64,
}

struct Paragraph {
    names: Vec<String>,
    text: String,
    needs_math: bool,
}

impl Runtime {
    /// The part of the runtime that code with the tokens `used` needs.
    pub fn for_code(used: &BTreeSet<&str>, stack: &Stack) -> Runtime {
        let mut all: Vec<_> = WITHOUT_MATH.iter().flat_map(|it| paragraphs(it, false)).collect();
        all.extend(paragraphs(MATH, true));
        let wrapped = used.iter().filter_map(|name| name.strip_prefix(WRAPPER));
        all.extend(wrapped.filter(|&function| function != "memcmp").map(wrapper));

        let mut wanted = used.clone();
        let mut needed = Vec::new();
        for paragraph in all.iter().rev() {
            if paragraph.names.iter().any(|name| wanted.contains(&**name)) {
                wanted.extend(tokens::split(&paragraph.text));
                needed.insert(0, paragraph);
            }
        }
        let mut source = INCLUDES.to_owned();
        if needed.iter().any(|paragraph| paragraph.needs_math) {
            source += "#include <math.h>\n";
        }
        let Stack { start, end } = *stack;
        let narrow_end = end.min(start + LARGEST_STACK_WITH_32_BITS);
        source += &format!(
            "enum{{STACK_START={start},HEAP_START=sizeof(size_t)<8?{narrow_end}:{end}}};\n"
        );
        source.extend(needed.iter().flat_map(|paragraph| [&paragraph.text, "\n"]));
        let names = needed.iter().flat_map(|paragraph| paragraph.names.clone());
        let bounds = ["STACK_START", "HEAP_START"].map(String::from);
        Runtime { source, names: names.chain(bounds).collect() }
    }
}

fn paragraphs(file: &str, needs_math: bool) -> Vec<Paragraph> {
    // A checkout on Windows may have CRLF.
    let file = file.replace("\r\n", "\n");
    let after_heading = file.split("\n\n/* ").skip(1);
    let paragraph = |text: &str| {
        let names = text.split_once(':')?.0.split(", ").map(String::from).collect();
        Some(Paragraph { names, text: format!("/* {text}"), needs_math })
    };
    after_heading.filter_map(paragraph).collect()
}

/// Calls `function` of `<math.h>`, or its stand-in under VC++ before 2013.
fn wrapper(function: &str) -> Paragraph {
    let (in_double, ty, round) = match function.strip_suffix('f') {
        Some(in_double) => (in_double, "float", "round_f32"),
        None => (function, "double", "round_f64"),
    };
    let (parameters, arguments) = match WITH_TWO_ARGUMENTS.contains(&in_double) {
        true => (format!("{ty} a,{ty} b"), "a,b"),
        false => (format!("{ty} a"), "a"),
    };
    let mut body = format!("return {round}({function}({arguments}));");
    if FROM_C99.contains(&in_double) {
        body = format!(
            "\n#if defined _MSC_VER&&_MSC_VER<1800\nreturn {round}(old_{in_double}({arguments}));\n\
             #else\n{body}\n#endif\n"
        );
    }
    let name = format!("{WRAPPER}{function}");
    let text = format!("static {ty} {name}({parameters}){{{body}}}");
    Paragraph { names: vec![name], text, needs_math: true }
}

#[cfg(test)]
mod tests {
    use super::{paragraphs, tokens, Runtime, Stack, MATH, WITHOUT_MATH};

    fn runtime(used: &str) -> Runtime {
        Runtime::for_code(&tokens::split(used).into_iter().collect(), &Stack { start: 0, end: 9 })
    }

    #[test]
    fn code_gets_what_it_names_and_what_that_needs() {
        let Runtime { source, names } = runtime("load_word(a)");
        let expected = "HEAP_START STACK_START i32 i64 load64 load_word memory u32 u64 u8 word";
        assert_eq!(Vec::from_iter(names).join(" "), expected);
        assert!(!source.contains("<math.h>"));
    }

    #[test]
    fn only_a_function_from_c99_has_a_stand_in() {
        let (log, log2) = (runtime("c_logf(a)").source, runtime("c_log2(a)").source);
        assert!(log.contains("<math.h>") && log.contains("(logf(a))") && !log.contains("_MSC_VER"));
        assert!(log2.contains("(log2(a))") && log2.contains("double old_log2("));
    }

    #[test]
    fn a_paragraph_uses_only_names_from_above_and_has_all_that_it_lists() {
        let files = WITHOUT_MATH.into_iter().chain([MATH]);
        let all: Vec<_> = files.flat_map(|file| paragraphs(file, false)).collect();
        for (at, paragraph) in all.iter().enumerate() {
            let has = |name: &&String| tokens::split(&paragraph.text).contains(&name.as_str());
            assert_eq!(paragraph.names.iter().find(|name| !has(name)), None);
            assert_eq!(all[at + 1..].iter().flat_map(|later| &later.names).find(has), None);
        }
    }
}
