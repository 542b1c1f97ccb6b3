//! What one file cannot carry.

use super::Crates;
use std::fs;

#[test]
fn what_one_file_cannot_carry_is_refused_with_its_place() {
    for (main, expected) in [
        ("\ninclude!(\"x.rs\");", "main.rs:2: cannot bundle `include!`"),
        ("fn main() {\n\nf(include_str!(\"x\")); }", "main.rs:3: cannot bundle `include_str!`"),
        ("const V: &str = env!(\"V\");", "main.rs:1: cannot bundle `env!`"),
        ("extern crate sg_core as core2;", "main.rs:1: cannot bundle a renamed `extern crate`"),
        ("fn f() { #[path = \"x\"] mod m; }", "main.rs:1: cannot bundle a module file"),
        ("#[cfg_attr(unix, path = \"x\")] mod m;", "main.rs:1: cannot bundle a `path`"),
        ("\nmod absent;", "main.rs:2: the module has no file"),
        ("#[path = \"main.rs\"] mod again;", "main.rs contains itself"),
        ("fn main() {}\n\nfn (", "main.rs:3: unbalanced"),
        ("fn main() {}\nfn f() { let; }", "main.rs:2: expected"),
        ("fn main() {}\n\nstruct\n", "main.rs:3: unexpected end of input"),
        ("use sg_core::DATA;", "sg_core.rs:2: cannot bundle `include_bytes!`"),
        (
            "mod sg_core {} use ::sg_core::DATA;",
            "main.rs: `sg_core` is both a library and a module",
        ),
    ] {
        let library = "\npub const DATA: &[u8] = include_bytes!(\"x\");";
        let error = Crates::new(main, library).error();
        assert!(error.contains(expected), "{main}: {error}");
    }
    assert!(Crates::new(b"// \xff", "").error().contains("main.rs: stream did not contain valid"));

    let crates = Crates::new("mod both;", "");
    fs::create_dir(crates.folder.path().join("both")).unwrap();
    for file in ["both.rs", "both/mod.rs"] {
        fs::write(crates.folder.path().join(file), "").unwrap();
    }
    assert!(crates.error().contains("main.rs:1: the module has two files"));
}

#[test]
fn another_dependency_is_refused() {
    for (main, place) in [("\nuse rand_core::Rng;", "main.rs:2"), ("", "Cargo.toml of example")] {
        let mut crates = Crates::new(main, "");
        crates.solver.foreign_dependencies.push("rand-core".into());
        let error = crates.error();
        assert!(error.contains(&format!("{place}: cannot bundle the dependency `rand-core`")));
    }
}
