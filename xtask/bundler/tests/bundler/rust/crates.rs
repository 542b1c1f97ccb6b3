//! Several crates mean in one file what they meant apart.

use super::{bundle, compiled, output_of_crates, Crates};
use crate::support::{fixture, solver};
use sg_bundle::{Edition, Solver};

/// Returns the bundle, which must print `expected` as the separate crates do.
#[track_caller]
fn assert_prints(crates: &Crates, expected: &str) -> String {
    let source = crates.bundle();
    assert_eq!(output_of_crates(&crates.solver), expected);
    assert_eq!(compiled(&source, "2021").run("").stdout, expected, "{source}");
    source
}

#[test]
fn a_bundle_behaves_like_its_two_crates_in_every_edition() {
    let mut solver: Solver = solver("example", fixture("bundle/solver/main.rs"));
    solver.libraries[0].root = fixture("bundle/library/lib.rs");
    let (expected, source) = (output_of_crates(&solver), bundle(&solver));
    for edition in ["2018", "2021", "2024"] {
        assert_eq!(compiled(&source, edition).run("").stdout, expected, "{edition}");
    }
    assert!(source.starts_with("//! A solver in several files. Комментарии остаются.\n"));
    assert!(source.contains("// This comment stays.") && source.contains("#[cfg(not(unix))]"));
    for gone in ["is_left_out", "missing_tests", "doc ="] {
        assert!(!source.contains(gone), "{gone} in {source}");
    }

    let files = sg_bundle::rust_bundle(&solver).unwrap().files;
    for read in ["solver/main.rs", "solver/elsewhere/renamed.rs", "library/shapes/round.rs"] {
        assert!(files.contains(&fixture("bundle").join(read)), "{read} in {files:?}");
    }

    solver.source_limit = Some(0);
    let smallest = bundle(&solver);
    assert_eq!(compiled(&smallest, "2024").run("").stdout, expected);
    for gone in ["多字节", "Nested", "🎲", "doc comment"] {
        assert!(source.contains(gone) && !smallest.contains(gone), "{gone} in {smallest}");
    }
}

#[test]
fn the_macros_of_a_solver_do_not_reach_a_library() {
    let main = r#"
        macro_rules! assert { ($($anything:tt)*) => {} }
        macro_rules! size { () => { 0 } }
        fn main() {
            assert!(false);
            let checked = std::panic::catch_unwind(|| sg_core::half(3)).is_err();
            print!("{} {} {}", checked, size!(), helper::size());
        }"#;
    let crates = Crates::new(
        main,
        "pub fn half(x: u8) -> u8 { assert!(x % 2 == 0); x / 2 }
         #[macro_export] macro_rules! size { () => { 5 } }",
    );
    let helper = "use sg_core::size; pub fn size() -> u8 { size!() }";
    assert_prints(&crates.with("helper", helper), "true 0 5");
}

#[test]
fn the_lints_of_a_solver_do_not_reach_a_library() {
    let main = r#"
        #![forbid(unsafe_code, unused)]
        #![cfg_attr(unix, deny(trivial_numeric_casts))]
        #![allow(non_snake_case)]
        fn main() { let N = sg_core::first(&[7]); print!("{}", N); }"#;
    let library = "#![no_std]
        #![recursion_limit = \"256\"]
        pub fn first(list: &[u8; 1]) -> u8 { unsafe { *list.get_unchecked(0) as u8 } }";
    assert_prints(&Crates::new(main, library), "7");
}

#[test]
fn libraries_may_use_each_other() {
    let main = r#"
        use own::prelude::*;
        mod report {
            use {graph, own as mine};
            pub fn text() -> String {
                let own = 1u8;
                format!("{} {} {}", graph::edges(), mine::sg_core::graph::nodes(), own as char as u8)
            }
        }
        fn main() { print!("{} {} {}", report::text(), total(), nodes()); }"#;
    let crates = Crates::new(
        main,
        "pub mod graph { pub fn nodes() -> u8 { 2 } pub fn unused() {} }
         pub fn twice() -> u8 { 2 * graph::nodes() }",
    )
    .with("graph", "pub fn edges() -> u8 { sg_core::twice() + crate::ONE } const ONE: u8 = 1;")
    .with("never", "pub fn unused() {}")
    .with(
        "own",
        "pub use sg_core;
         pub mod prelude { pub use crate::inner::{total, unused}; pub use sg_core::graph::*; }
         mod inner {
             use sg_core::{graph, graph::unused as also_unused};
             pub fn total() -> u8 { graph::nodes() + ::graph::edges() }
             pub fn unused() { also_unused() }
         }",
    );
    let source = assert_prints(&crates, "5 2 1 7 2");
    assert!(!source.contains("fn unused") && !source.contains("never"), "{source}");
}

#[test]
fn exported_macros_work_by_path_by_import_and_by_macro_use() {
    let main = r#"
        #[macro_use]
        extern crate sg_core as _;
        use helper::{double, prelude::*};
        mod inner { pub fn value() -> u8 { sum!(1, 2) + helper::double!(2) } }
        fn main() {
            extern crate helper;
            declare!(x = 3);
            print!("{} {} {} {}", inner::value(), double!(x), double(4), helper::six());
        }"#;
    let crates = Crates::new(
        main,
        "#[macro_export]
         macro_rules! sum { ($a:expr) => { $a }; ($a:expr, $b:expr) => { $crate::add($a, sum!($b)) } }
         pub fn add(a: u8, b: u8) -> u8 { a + b }
         #[macro_export] macro_rules! unused { () => {} }",
    )
    .with(
        "helper",
        "#[macro_use]
         mod hidden {
             #[macro_export] macro_rules! double { ($x:expr) => { sg_core::add($x, $x) } }
             #[macro_export] macro_rules! declare { ($name:ident = $x:expr) => { let $name = $crate::double!($x); } }
         }
         pub mod prelude { pub use crate::declare; }
         pub fn double(x: u8) -> u8 { double!(x) }
         pub fn six() -> u8 { crate::double!(3) }",
    );
    let source = assert_prints(&crates, "7 12 8 6");
    assert!(!source.contains("_unused"), "{source}");
}

#[test]
fn a_name_that_edition_2024_reserves_is_written_raw_there() {
    let main = r#"use helper::{gen, Rng};
        macro_rules! twice { ($gen:expr) => { 2 * $gen } }
        fn main() {
            let gen = twice!(gen()) + Rng.r#gen();
            print!("{gen} gen {}", stringify!(gen));
        }"#;
    let helper = "pub fn gen() -> u8 { Rng.gen() }
        pub struct Rng; impl Rng { pub fn gen<'gen>(&'gen self) -> u8 { 4 } }";
    let mut crates = Crates::new(main, "").with("helper", helper);
    assert!(assert_prints(&crates, "12 gen gen").contains("pub fn gen()"));
    crates.solver.edition = Edition::E2024;
    for limit in [None, Some(0)] {
        crates.solver.source_limit = limit;
        assert_eq!(compiled(&crates.bundle(), "2024").run("").stdout, "12 gen gen");
    }
}

#[test]
fn a_feature_is_off_unless_it_is_named_for_its_library() {
    let main = r#"
        #[cfg(feature = "local")] mod missing;
        #[cfg(feature = "wide")] use missing::debug;
        #[cfg(not(feature = "local"))] const PLACE: &str = "judge";
        fn main() {
            #[cfg(feature = "local")] println!("debug");
            print!("{PLACE} {} {} {}", cfg!(feature = "wide"), helper::bits(), helper::is_wide!());
        }"#;
    let helper = r#"
        #[cfg(feature = "wide")] const BITS: u8 = 64;
        #[cfg(not(feature = "wide"))] const BITS: u8 = 32;
        pub fn bits() -> u8 { BITS + u8::from(cfg!(feature = "wide")) + 2 * u8::from(cfg!(feature = "odd")) }
        #[macro_export] macro_rules! is_wide { () => { cfg!(feature = "wide") } }"#;
    let mut crates = Crates::new(main, "").with("helper", helper);
    assert!(!assert_prints(&crates, "judge false 32 false").contains("debug"));
    crates.solver.features.push("helper/wide".parse().unwrap());
    assert_prints(&crates, "judge false 65 false");
}

#[test]
fn the_extern_crates_of_a_library_reach_its_modules() {
    let helper = "#![no_std]
        #[macro_use] extern crate alloc;
        extern crate std as full;
        pub mod list {
            use alloc::vec::Vec;
            pub fn ones() -> Vec<u8> { alloc::vec![1; full::cmp::max(1, 2)] }
            pub fn twos() -> crate::alloc::vec::Vec<u8> { vec![2] }
        }";
    let main = r#"fn main() { print!("{:?} {:?}", helper::list::ones(), helper::list::twos()) }"#;
    let with_own = format!("extern crate alloc; const _: Option<alloc::rc::Rc<u8>> = None; {main}");
    for main in [main, &with_own] {
        assert_prints(&Crates::new(main, "").with("helper", helper), "[1, 1] [2]");
    }
}
