//! The Rust bundler, on small libraries of its own.

mod bundle_support;

use bundle_support::{fixture, succeed, Program};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use xtask::bundle::{Bundler, Language, Solver};

fn bundle(solver: &Solver) -> anyhow::Result<String> {
    Bundler::new(Language::Rust, None)?.source(solver)
}

fn solver_at(main: &Path, library: &Path) -> Solver {
    let (main, library) = (main.into(), library.into());
    Solver {
        name: "example".into(),
        main,
        library,
        other_dependencies: Vec::new(),
        source_limit: Some(16_000),
    }
}

/// A solver and a library in a temporary folder.
struct Crates {
    folder: TempDir,
    solver: Solver,
}

impl Crates {
    fn new(main: impl AsRef<[u8]>, library: &str) -> Crates {
        let folder = TempDir::with_prefix("with space ").unwrap();
        let solver = solver_at(&folder.path().join("main.rs"), &folder.path().join("lib.rs"));
        fs::write(&solver.main, main).unwrap();
        fs::write(&solver.library, library).unwrap();
        Crates { folder, solver }
    }

    fn error(&self) -> String {
        format!("{:#}", bundle(&self.solver).unwrap_err())
    }
}

fn compiled(source: &str, edition: &str) -> Program {
    Program::rust(source, Path::new("rustc"), &["--edition", edition])
}

/// Bundles `main` with `library`, in which every word that starts with `unused` must be pruned.
/// That the bundle compiles shows that the rest was kept.
fn assert_pruned(main: &str, library: &str) {
    let source = bundle(&Crates::new(main, library).solver).unwrap();
    assert!(!source.to_lowercase().replace("unused_imports", "").contains("unused"), "{source}");
    Program::rust(&source, Path::new("rustc"), &["--edition", "2021", "--emit=metadata"]);
}

#[test]
fn a_bundle_behaves_like_its_two_crates_in_every_edition() {
    let solver = solver_at(&fixture("bundle/solver/main.rs"), &fixture("bundle/library/lib.rs"));
    let folder = TempDir::new().unwrap();
    let rustc = |file: &Path, flags: &[&str]| {
        let mut command = Command::new("rustc");
        succeed(command.args(["--edition", "2021"]).arg(file).args(flags).current_dir(&folder));
    };
    rustc(&solver.library, &["--crate-type=lib", "--crate-name=sg_core"]);
    rustc(&solver.main, &["--extern=sg_core=libsg_core.rlib"]);
    let expected = succeed(&mut Command::new(folder.path().join("main"))).stdout;

    let source = bundle(&solver).unwrap();
    for edition in ["2018", "2021", "2024"] {
        assert_eq!(compiled(&source, edition).run("").stdout.as_bytes(), expected, "{edition}");
    }
    assert_eq!(bundle(&solver).unwrap(), source);
    assert!(source.starts_with("//! A solver in several files. Комментарии остаются.\n"));
    assert!(source.contains("// This comment stays.") && source.contains("#[cfg(not(unix))]"));
    for gone in ["is_left_out", "missing_tests", "多字节", "Nested", "🎲", "doc comment", "doc ="]
    {
        assert!(!source.contains(gone), "{gone} in {source}");
    }
}

#[test]
fn the_solver_comes_first_as_written() {
    let main = "// é\nuse sg_core::f;\n\nfn  main( ) {\n    f( ) ; /* odd */\n}\n";
    let source = bundle(&Crates::new(main, "pub fn f() {}").solver).unwrap();
    assert!(source.starts_with(main), "{source}");
    let from_windows = format!("\u{feff}{}", main.replace('\n', "\r\n"));
    assert_eq!(bundle(&Crates::new(from_windows, "pub fn f() {}").solver).unwrap(), source);
}

#[test]
fn a_solver_that_uses_no_library_gets_none() {
    let main = "fn main() {}\n";
    assert_eq!(bundle(&Crates::new(main, "pub fn f() {}").solver).unwrap(), main);
}

#[test]
fn items_of_one_name_are_told_apart_by_their_paths() {
    assert_pruned(
        "extern crate sg_core;
         use sg_core::a;
         fn main() { let b = Vec::<u8>::new().len(); a::value(b); sg_core::Used::make(); }",
        "pub mod a { pub fn value(_: usize) {} pub fn unused() {} }
         pub mod b { pub fn value() { let _unused = 1; } }
         pub use {a::unused, types::{Used, Unused}};
         mod types {
             pub struct Used;
             impl Used { pub fn make() { Self::inner() } fn inner() {} pub fn unused(&self) {} }
             pub struct Unused;
             impl Unused { pub fn new() {} pub fn make() {} pub fn len(&self) {} }
             impl Clone for Unused { fn clone(&self) -> Self { Unused } }
             impl From<Unused> for Used { fn from(_: Unused) -> Used { Used } }
         }",
    );
}

#[test]
fn a_constructor_is_kept_only_for_its_own_type() {
    assert_pruned(
        "fn main() { let _ = (sg_core::A::new(), sg_core::B, String::new()); }",
        "pub struct A; impl A { pub fn new() -> A { A } }
         pub struct B; impl B { pub fn new(_unused: u8) -> B { B } }",
    );
}

#[test]
fn members_are_found_behind_aliases_and_projections() {
    assert_pruned(
        "use sg_core::{Has, T};
         fn main() {
             type Local = T<u8>;
             Local::a(); sg_core::Alias::b(); <T<u8>>::c(); T::<u8>::d(); <u8 as Has>::It::e();
         }",
        "pub struct T<X>(X); pub type Alias = T<u8>;
         pub trait Has { type It; } impl Has for u8 { type It = Alias; }
         impl<X> T<X> { pub fn a() {} pub fn b() {} pub fn c() {} pub fn unused() {} }
         impl Alias { pub fn d() {} pub fn e() {} }",
    );
}

#[test]
fn globs_that_form_a_cycle_resolve() {
    assert_pruned(
        "use sg_core::a::*; fn main() { let _ = (deep(), Red); }",
        "pub mod a { pub use crate::b::*; }
         pub mod b { pub use crate::a::*; pub use super::c::{deep, Colour::*}; }
         mod c { pub fn deep() {} pub fn unused() {} pub enum Colour { Red } }",
    );
}

#[test]
fn an_import_inside_a_macro_is_followed() {
    assert_pruned(
        "macro_rules! open { ($name:ident) => { use sg_core::$name::*; } }
         open!(a);
         fn main() { f(); }",
        "pub mod a { pub fn f() {} pub fn unused() {} }",
    );
}

#[test]
fn write_reaches_an_inherent_write_fmt() {
    assert_pruned(
        "fn main() { writeln!(sg_core::Out, \"{}\", 1); }",
        "pub struct Out;
         impl Out { pub fn write_fmt(&self, _: std::fmt::Arguments) {} pub fn unused(&self) {} }",
    );
}

const PRODUCT: &str = "
    #[derive(Clone, Copy)] pub struct N(pub u64);
    pub fn get() -> N { N(2 * size(3) as u64) }
    fn size(side: usize) -> usize { side * side }
    pub fn square<T: Copy + std::ops::Mul<Output = T>>(x: T) -> T { x * x }
    mod product {
        const TABLE: u64 = 1;
        impl std::ops::Mul for crate::N { type Output = Self; fn mul(self, _: Self) -> Self { Self(TABLE) } }
    }";

#[test]
fn an_operator_is_pruned_if_no_code_can_apply_it_to_its_type() {
    assert_pruned(
        "fn area(a: u64) -> u64 { a * a } fn main() { area(*&sg_core::get().0 * 2); }",
        &PRODUCT.replace("TABLE", "UNUSED"),
    );
}

#[test]
fn an_operator_is_kept_however_it_is_applied() {
    for main in [
        "fn main() { let x = sg_core::get(); let _ = x * x; }",
        "fn main() { sg_core::square(sg_core::get()); }",
        "fn main() { let x = sg_core::get(); assert_eq!((x * x).0, 1); }",
        "use std::ops::Mul as _; fn main() { let _ = sg_core::get().mul(sg_core::get()); }",
        "macro_rules! sq { ($x:expr) => { $x * $x } } fn main() { let _ = sq!(sg_core::get()); }",
        "struct S(sg_core::N); fn f(s: S) { let _ = s.0 * s.0; } fn main() { f(S(sg_core::get())) }",
    ] {
        assert_pruned(main, PRODUCT);
    }
}

#[test]
fn white_space_goes_only_as_far_as_a_limit_asks() {
    let body = "    let t = x < -y && &x != &&y.clone() as &i32 || x / *&y > 1 .max(x - -y);\n";
    let library = |lines: usize| {
        let body = format!("{body}    all += t as i32;\n").repeat(lines);
        format!("pub fn f(x: i32, y: i32) -> i32 {{\n    let mut all = 0;\n{body}    all\n}}")
    };
    let main = "fn main() { println!(\"{}\", sg_core::f(-9, 2)); }";
    for (lines, sample) in
        [(100, "\tlet t = x < -y &&"), (190, "\tlet t=x< -y&&"), (216, ";let t=")]
    {
        let source = bundle(&Crates::new(main, &library(lines)).solver).unwrap();
        assert!(source.len() <= 16_000 && source.contains(sample), "{lines}: {}", source.len());
        assert_eq!(compiled(&source, "2024").run("").stdout, format!("{lines}\n"));
    }
}

#[test]
fn variables_are_shortened_last_and_keep_their_meaning() {
    let library = format!(
        "pub struct Pair {{ pub field: i32, pub other: i32 }}
         fn helper(x: i32) -> i32 {{ x + 1 }}
         pub fn f(argument: i32) -> String {{
             let (field, other, captured, a) = (argument, 2, 3, 4);
             let first = Some(a).map(helper).unwrap();
             let (helper, iffy, mut accumulator) = (first, vec![Pair {{ field: 0, other }}], 0);
             let pair = Pair {{ field, other: iffy[0].other }};
             {}
             format!(\"{{captured}} {{}} {{}}\", accumulator + helper, pair.field + pair.other)
         }}",
        "accumulator += argument;".repeat(1000)
    );
    let main = "fn main() { print!(\"{}\", sg_core::f(7)); }";
    let source = bundle(&Crates::new(main, &library).solver).unwrap();
    assert!(source.contains("ac+=ar;"), "{source}");
    assert_eq!(compiled(&source, "2021").run("").stdout, "3 7005 9");
}

#[test]
fn what_one_file_cannot_carry_is_refused_with_its_place() {
    for (main, expected) in [
        ("\ninclude!(\"x.rs\");", "main.rs:2: cannot bundle `include!`"),
        ("fn main() {\n\nf(include_str!(\"x\")); }", "main.rs:3: cannot bundle `include_str!`"),
        ("const V: &str = env!(\"V\");", "main.rs:1: cannot bundle `env!`"),
        ("#[cfg(feature = \"x\")] fn f() {}", "main.rs:1: cannot bundle a Cargo feature"),
        ("extern crate sg_core as core2;", "main.rs:1: cannot bundle a renamed `extern crate`"),
        ("fn f() { #[path = \"x\"] mod m; }", "main.rs:1: cannot bundle a module file"),
        ("#[cfg_attr(unix, path = \"x\")] mod m;", "main.rs:1: cannot bundle a `path`"),
        ("\nmod absent;", "main.rs:2: the module has no file"),
        ("#[path = \"main.rs\"] mod again;", "main.rs contains itself"),
        ("fn main() {}\n\nfn (", "main.rs:3: unbalanced"),
        ("fn main() {}\nfn f() { let; }", "main.rs:2: expected"),
        ("fn main() {}\n\nstruct\n", "main.rs:3: unexpected end of input"),
        ("use sg_core::DATA;", "lib.rs:2: cannot bundle `include_bytes!`"),
        ("fn f() { sg_core::m!(); }", "lib.rs:3: cannot bundle an exported macro"),
    ] {
        let library = "\npub const DATA: &[u8] = include_bytes!(\"x\");
                       #[macro_export] macro_rules! m { () => {} }";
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
        crates.solver.other_dependencies.push("rand-core".into());
        let error = crates.error();
        assert!(error.contains(&format!("{place}: cannot bundle the dependency `rand-core`")));
    }
}

#[test]
fn compiling_gives_a_program_or_the_compilers_words() {
    let (bundler, folder) = (Bundler::new(Language::Rust, None).unwrap(), TempDir::new().unwrap());
    let program = bundler.compile("fn main() { print!(\"ran\") }", folder.path()).unwrap();
    assert_eq!(succeed(&mut Command::new(program)).stdout, b"ran");
    let error = bundler.compile("fn main() { absent() }", folder.path()).unwrap_err();
    assert!(format!("{error:#}").contains("cannot find function `absent`"));
}

#[test]
fn a_missing_compiler_is_named() {
    for language in [Language::Rust, Language::C] {
        let error = Bundler::new(language, Some(Path::new("no-such-rustc"))).unwrap_err();
        assert_eq!(error.to_string(), "cannot run no-such-rustc");
    }
}
