//! The functions of a module that the C runtime supplies.

use crate::c::ir::expr::Callee;

/// The functions of the mathematical library, in double and in single precision. Rust carries its
/// own for WebAssembly, which are large, and differ in the last bit from those of a native build.
/// `cbrt` is not among them: a native build uses Rust's too, which unlike glibc's is exact on cubes.
const MATH: &str = "c_acos c_acosf c_asin c_asinf c_atan c_atanf c_atan2 c_atan2f \
    c_cos c_cosf c_cosh c_coshf c_exp c_expf c_exp2 c_exp2f c_expm1 c_expm1f c_fmod c_fmodf \
    c_hypot c_hypotf c_log c_logf c_log10 c_log10f c_log1p c_log1pf c_log2 c_log2f c_pow c_powf \
    c_sin c_sinf c_sinh c_sinhf c_tan c_tanf c_tanh c_tanhf";

/// What `sg-core` and the guest code import.
pub fn import(module: &str, name: &str) -> Option<Callee> {
    Some(match (module, name) {
        ("judge", "read") => Callee::Import("read_input"),
        ("judge", "write") => Callee::Import("write_output"),
        ("judge", "exit") => Callee::Import("quit"),
        ("judge", "request_stack") => Callee::STACK_REQUEST,
        ("judge", "discard") => Callee::Runtime("discard_bytes"),
        _ => return None,
    })
}

/// What replaces a function of Rust's own runtime.
pub fn substitute(name: &str) -> Option<Callee> {
    Some(Callee::Runtime(match name {
        "memcpy" | "memmove" => "copy_bytes",
        "memset" => "fill_bytes",
        "memcmp" | "bcmp" => "compare_bytes",
        // Rust's versions add a large number, which the x87 unit would round twice.
        "rint" | "roundeven" => "nearest",
        _ => MATH.split_whitespace().find(|wrapper| wrapper.strip_prefix("c_") == Some(name))?,
    }))
}
