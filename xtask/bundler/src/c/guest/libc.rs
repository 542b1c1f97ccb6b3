//! Sends the calls that a native build makes to the C library there too.
//!
//! For WebAssembly, Rust carries its own versions of these functions. They are large, and differ in
//! the last bit from those of a native build. `cbrt` is not among them: a native build uses Rust's
//! too, which unlike glibc's is exact on cubes.

/// Defines each function as a call of the runtime's function of that name with `c_` in front.
macro_rules! from_c {
    ($parameters:tt -> $result:ty: $($name:ident)*) => {
        $(from_c!($name $parameters -> $result);)*
    };
    ($name:ident($($parameter:ident: $ty:ty),*) -> $result:ty) => {
        #[no_mangle]
        unsafe extern "C" fn $name($($parameter: $ty),*) -> $result {
            #[link(wasm_import_module = "judge")]
            extern "C" {
                #[link_name = ::core::concat!("c_", ::core::stringify!($name))]
                fn imported($($parameter: $ty),*) -> $result;
            }
            imported($($parameter),*)
        }
    };
}

from_c!((a: f64) -> f64: acos asin atan cos cosh exp exp2 expm1 log log10 log1p log2);
from_c!((a: f64) -> f64: sin sinh tan tanh);
from_c!((a: f32) -> f32: acosf asinf atanf cosf coshf expf exp2f expm1f logf log10f log1pf log2f);
from_c!((a: f32) -> f32: sinf sinhf tanf tanhf);
from_c!((a: f64, b: f64) -> f64: atan2 fmod hypot pow);
from_c!((a: f32, b: f32) -> f32: atan2f fmodf hypotf powf);
from_c!((a: *const u8, b: *const u8, length: usize) -> i32: memcmp);
