//! A bundle carries what its solver reaches, and no more.

use super::{assert_compiles, Crates};

/// Bundles `main` with `library`, in which every word that starts with `unused` must be pruned.
/// That the bundle compiles shows that the rest was kept.
#[track_caller]
fn assert_pruned(main: &str, library: &str) {
    let source = Crates::new(main, library).bundle();
    assert!(!source.to_lowercase().replace("allow(unused)", "").contains("unused"), "{source}");
    assert_compiles(&source);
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
    pub fn get() -> N { N(size(3) as u64) }
    fn size(side: usize) -> usize { side * side }
    pub fn square<T: Copy + std::ops::Mul<Output = T>>(x: T) -> T { x * x }
    mod product {
        const TABLE: u64 = 1;
        impl std::ops::Mul for crate::N { type Output = Self; fn mul(self, _: Self) -> Self { Self(TABLE) } }
    }";

#[test]
fn an_operator_is_pruned_if_no_code_can_apply_it_to_its_type() {
    assert_pruned(
        "fn area(a: u64) -> u64 { a * a } fn main() { area(*&sg_core::get().0 + 2); }",
        &PRODUCT.replace("TABLE", "UNUSED"),
    );
}

#[test]
fn a_sum_is_kept_only_for_code_that_can_hold_its_type() {
    let library = "pub struct N;
        impl std::iter::Sum for N { fn sum<I>(_unused: I) -> N { N } }
        pub fn total() -> u8 { (1..4).sum() }";
    assert_pruned("fn main() { let _ = (sg_core::N, sg_core::total()); }", library);
    let main = "fn main() { let _: sg_core::N = None::<sg_core::N>.into_iter().sum(); }";
    assert_compiles(&Crates::new(main, library).bundle());
}

#[test]
fn an_operator_is_kept_however_it_is_applied() {
    for main in [
        "fn main() { let x = sg_core::get(); let _ = x * x; }",
        "fn main() { let x = 1; let x = (x, sg_core::get()).1; let _ = x * x; }",
        "macro_rules! n { ($x:ident) => { let $x = sg_core::get(); } }
         fn main() { let x = 1; let _ = x; n!(x); let _ = x * x; }",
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
fn a_method_is_pruned_if_its_namesake_is_called_where_its_type_cannot_be() {
    assert_pruned(
        "fn main() { let _ = (sg_core::Reader, sg_core::first()); }",
        "pub struct Reader;
         impl Reader { pub fn next(&self) { let _unused = 1; } }
         pub fn first() -> Option<u8> { (0..9).next() }",
    );
}

#[test]
fn a_method_is_kept_however_its_type_arrives() {
    assert_pruned(
        "use sg_core::{Colour::*, Make as _};
         macro_rules! last { ($x:expr) => { $x.t.g() } }
         fn field() { sg_core::outer().t.a(); }
         fn closure() { sg_core::with(|t| t.b()); }
         fn item() { for t in sg_core::outer() { t.c(); } }
         fn from_trait() { 1u8.make().d(); }
         fn operator() { (-sg_core::Sign).e(); }
         fn variant() { Red.f(); }
         fn in_macro() { last!(sg_core::outer()); }
         fn generated() { sg_core::generated().h(); }
         fn main() { field(); closure(); item(); from_trait(); operator(); variant(); in_macro(); generated(); }",
        "pub struct T;
         impl T {
             pub fn a(&self) {} pub fn b(&self) {} pub fn c(&self) {} pub fn d(&self) {}
             pub fn e(&self) {} pub fn g(&self) {} pub fn h(&self) {} pub fn unused(&self) {}
         }
         pub struct Outer { pub t: T }
         pub fn outer() -> Outer { Outer { t: T } }
         impl Iterator for Outer { type Item = T; fn next(&mut self) -> Option<T> { None } }
         pub fn with(_: impl Fn(T)) {}
         pub trait Make { fn make(&self) -> T { T } } impl Make for u8 {}
         pub struct Sign; impl std::ops::Neg for Sign { type Output = T; fn neg(self) -> T { T } }
         pub enum Colour { Red } impl Colour { pub fn f(&self) {} }
         pub struct U; impl U { pub fn h(&self) {} }
         macro_rules! generate { () => { pub fn generated() -> U { U } } } generate!();",
    );
}

#[test]
fn a_prelude_brings_only_what_is_used() {
    assert_pruned(
        "use sg_core::prelude::*;
         macro_rules! twice { ($x:expr) => { nim::value() + $x } }
         fn main() { let _ = twice!(1); }",
        "pub mod prelude { pub use crate::{games::*, unused::*, types::Unused}; }
         pub mod games { pub mod nim { pub fn value() -> u8 { 0 } } pub mod unused_game { pub fn value() {} } }
         pub mod unused { pub fn f() {} }
         // Unused types.
         mod types { use std::collections::HashMap as UnusedMap; pub struct Unused; } // Unused too.",
    );
}

const SHOW: &str = "
    pub trait Show { fn show(&self) {} }
    pub fn show(value: impl Show) { value.show() }
    pub fn wide() -> i128 { 0 }
    pub fn narrow(x: u8) -> u8 { (x as i16 / 2) as u8 }
    impl Show for i32 {} impl Show for u8 {} impl Show for u32 {} impl Show for i16 {}
    impl Show for i64 {} impl Show for i128 {} impl Show for f64 {} impl Show for char {}
    impl Show for String {} impl<A, B, C> Show for (A, B, C) {}";

#[test]
fn over_the_limit_a_trait_for_many_types_keeps_those_that_its_callers_can_produce() {
    let all = ["i16", "i64", "i128", "f64", "char", "String", "(A,B,C)"];
    for (argument, kept) in [
        ("7", &[][..]),
        ("sg_core::narrow(1).count_ones()", &[]),
        ("7i64", &["i64"]),
        ("sg_core::wide()", &["i128"]),
        ("1e9", &["f64"]),
        ("\"x\".chars().next().unwrap()", &["char"]),
        ("format!(\"x\")", &["char", "String"]),
        ("(1, 2, 3)", &["(A,B,C)"]),
    ] {
        let mut crates = Crates::new(format!("fn main() {{ sg_core::show({argument}) }}"), SHOW);
        crates.solver.source_limit = Some(0);
        let source = crates.bundle();
        let tight: String = source.split_whitespace().collect();
        let found = all.into_iter().filter(|name| tight.contains(&format!("Showfor{name}")));
        assert_eq!(found.collect::<Vec<_>>(), kept, "{argument}");
        assert_compiles(&source);
    }
}

#[test]
fn within_the_limit_no_type_is_guessed() {
    let main = "fn main() { sg_core::show(std::env::var(\"A\").unwrap_or_default()) }";
    assert_compiles(&Crates::new(main, SHOW).bundle());
}

#[test]
fn the_only_integer_type_of_a_trait_is_kept_for_a_literal() {
    assert_pruned(
        "fn main() { sg_core::take(7) }",
        "pub trait Wide {} impl Wide for i64 {} pub fn take(_: impl Wide) {}",
    );
}

#[test]
fn what_a_bundle_never_compiles_is_cut() {
    assert_pruned(
        "fn main() { const _: () = assert!(cfg!(sg_bundle)); sg_core::Pool::new().run(); }",
        "pub struct Pool { #[cfg(not(sg_bundle))] unused: u8, size: u8 }
         impl Pool {
             pub fn new() -> Pool { Pool { #[cfg(not(sg_bundle))] unused: 0, size: 1 } }
             #[cfg(not(sg_bundle))] pub fn run(&self) { unused() }
             #[cfg(sg_bundle)]
             pub fn run(&self) {
                 #[cfg(any(test, not(sg_bundle)))] { use crate::unused; unused(); }
                 match self.size { #[cfg(test)] 0 => unused(), _ => {} }
             }
         }
         fn unused() {}",
    );
}
