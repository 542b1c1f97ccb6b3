//! The crates that judges offer.

pub struct OfferedCrate {
    /// Its name on crates.io.
    pub name: &'static str,
    pub version: &'static str,
    /// Those that are known to be on, besides its default ones.
    pub features: &'static [&'static str],
}

impl OfferedCrate {
    pub fn name_in_code(&self) -> String {
        self.name.replace("ac-library-rs", "ac-library").replace('-', "_")
    }
}

const fn plain(name: &'static str, version: &'static str) -> OfferedCrate {
    OfferedCrate { name, version, features: &[] }
}

const fn derive(name: &'static str, version: &'static str) -> OfferedCrate {
    OfferedCrate { name, version, features: &["derive"] }
}

/// From a user's copy of the judge's manifest of 2025. The feature of `proconio` is assumed.
#[rustfmt::skip]
pub const ATCODER: &[OfferedCrate] = &[
    plain("ac-library-rs", "0.2.0"), plain("alga", "0.9.3"), plain("amplify", "4.9.0"),
    plain("amplify_derive", "4.0.1"), plain("amplify_num", "0.5.3"), plain("argio", "0.2.0"),
    plain("ascii", "1.1.0"), plain("az", "1.2.1"), plain("bitset-fixed", "0.1.0"),
    plain("bitvec", "1.0.1"), plain("bstr", "1.12.0"), plain("btreemultimap", "0.1.1"),
    plain("counter", "0.7.0"), plain("easy-ext", "1.0.2"), plain("either", "1.15.0"),
    plain("fixedbitset", "0.5.7"), plain("getrandom", "0.3.3"), plain("glidesort", "0.1.2"),
    plain("hashbag", "0.1.12"), plain("im-rc", "15.1.0"), plain("indexing", "0.4.1"),
    plain("indexmap", "2.11.0"), plain("itertools", "0.14.0"), plain("itertools-num", "0.1.3"),
    plain("lazy_static", "1.5.0"), plain("libm", "0.2.15"), plain("maplit", "1.0.2"),
    plain("memoise", "0.3.2"), plain("multimap", "0.10.1"), plain("multiversion", "0.8.0"),
    plain("nalgebra", "0.34.0"), plain("ndarray", "0.16.1"), plain("num", "0.4.3"),
    plain("num-bigint", "0.4.6"), plain("num-complex", "0.4.6"), plain("num-derive", "0.4.2"),
    plain("num-integer", "0.1.46"), plain("num-iter", "0.1.45"), plain("num-rational", "0.4.2"),
    plain("num-traits", "0.2.19"), plain("omniswap", "0.1.0"), plain("once_cell", "1.21.3"),
    plain("ordered-float", "5.0.0"), plain("pathfinding", "4.14.0"),
    plain("permutohedron", "0.2.4"), plain("petgraph", "0.8.2"), plain("primal", "0.3.3"),
    derive("proconio", "0.5.0"), plain("rand", "0.9.2"), plain("rand_chacha", "0.9.0"),
    plain("rand_core", "0.9.3"), plain("rand_distr", "0.5.1"), plain("rand_hc", "0.4.0"),
    plain("rand_pcg", "0.9.0"), plain("rand_xorshift", "0.4.0"), plain("rand_xoshiro", "0.7.0"),
    plain("recur-fn", "2.2.0"), plain("regex", "1.11.2"), plain("rpds", "1.1.1"),
    plain("rustc-hash", "2.1.1"), plain("smallvec", "1.15.1"), plain("static_assertions", "1.1.0"),
    plain("statrs", "0.18.0"), plain("superslice", "1.0.0"), plain("tap", "1.0.1"),
    plain("text_io", "0.1.13"), plain("thiserror", "2.0.16"), plain("varisat", "0.2.2"),
];
