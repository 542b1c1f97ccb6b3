//! All that the writer is given.

use super::body::Body;
use super::expr::Callee;
use super::{FunctionId, Signature, TypeId};

pub struct Program {
    /// Each comes after those that it calls directly, unless they call it back.
    pub functions: Vec<Function>,
    pub dispatchers: Vec<Dispatcher>,
    /// It takes nothing, and returns the exit status.
    pub entry: FunctionId,
    /// What memory holds at the start, apart from zeros.
    pub data: Vec<Data>,
    /// The address above all static data, a multiple of 64 KiB.
    pub data_end: u64,
    /// The bytes that `io::run_with_stack` asks for, or 0.
    pub requested_stack: u64,
}

pub struct Function {
    pub id: FunctionId,
    /// Its mangled name.
    pub symbol: String,
    pub body: Body,
}

/// Makes the indirect calls of one signature.
pub struct Dispatcher {
    pub ty: TypeId,
    pub signature: Signature,
    pub cases: Vec<Case>,
}

/// What an indirect call runs for one slot of the table.
pub struct Case {
    pub slot: u32,
    pub callee: Callee,
}

#[derive(Clone)]
pub struct Data {
    pub address: u32,
    pub bytes: Vec<u8>,
}
