//! The C for loads and stores.
//!
//! They go through `memcpy`, which allows any alignment and any mix of types. Addresses are not
//! checked: safe Rust stays inside its memory, and the stack pointer has a check of its own.

use super::numeric::from_bits;
use crate::c::ir::body::Statement;
use crate::c::ir::expr::{CType, Callee, Expr, Form};
use crate::c::ir::Type::{self, F32, F64, I32, I64};
use wasmparser::Operator::{self, *};

#[derive(Clone, Copy, PartialEq)]
enum Width {
    Byte,
    Half,
    Word,
    Double,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Load,
    /// A load that extends the sign.
    LoadSigned,
    Store,
}

pub struct Access {
    pub direction: Direction,
    pub ty: Type,
    /// What is added to the address.
    pub offset: u64,
    width: Width,
}

impl Access {
    pub fn of(operator: &Operator) -> Option<Access> {
        use {Direction::*, Width::*};
        let (direction, ty, width, place) = match operator {
            I32Load { memarg } => (Load, I32, Word, memarg),
            I64Load { memarg } => (Load, I64, Double, memarg),
            F32Load { memarg } => (Load, F32, Word, memarg),
            F64Load { memarg } => (Load, F64, Double, memarg),
            I32Load8U { memarg } => (Load, I32, Byte, memarg),
            I64Load8U { memarg } => (Load, I64, Byte, memarg),
            I32Load16U { memarg } => (Load, I32, Half, memarg),
            I64Load16U { memarg } => (Load, I64, Half, memarg),
            I64Load32U { memarg } => (Load, I64, Word, memarg),
            I32Load8S { memarg } => (LoadSigned, I32, Byte, memarg),
            I64Load8S { memarg } => (LoadSigned, I64, Byte, memarg),
            I32Load16S { memarg } => (LoadSigned, I32, Half, memarg),
            I64Load16S { memarg } => (LoadSigned, I64, Half, memarg),
            I64Load32S { memarg } => (LoadSigned, I64, Word, memarg),
            I32Store { memarg } => (Store, I32, Word, memarg),
            I64Store { memarg } => (Store, I64, Double, memarg),
            F32Store { memarg } => (Store, F32, Word, memarg),
            F64Store { memarg } => (Store, F64, Double, memarg),
            I32Store8 { memarg } => (Store, I32, Byte, memarg),
            I64Store8 { memarg } => (Store, I64, Byte, memarg),
            I32Store16 { memarg } => (Store, I32, Half, memarg),
            I64Store16 { memarg } => (Store, I64, Half, memarg),
            I64Store32 { memarg } => (Store, I64, Word, memarg),
            _ => return None,
        };
        Some(Access { direction, ty, offset: place.offset, width })
    }

    pub fn load(&self, address: Expr, offset: Expr) -> Expr {
        let (form, unsigned, signed) = match self.width {
            Width::Byte => (Form::Byte, CType::Small, CType::I8),
            Width::Half => (Form::Load("load16"), CType::U32, CType::I16),
            Width::Word => (Form::Load("load32"), CType::U32, CType::I32),
            Width::Double => (Form::Load("load64"), CType::U64, CType::I64),
        };
        let bits = match (self.width, offset.as_constant()) {
            (Width::Double, Some(0)) => Expr::new(Form::Load("load_word"), unsigned, [address]),
            _ => Expr::new(form, unsigned, [address, offset]),
        };
        match self.direction {
            Direction::LoadSigned => bits.cast(signed).cast(self.ty),
            _ => from_bits(bits, self.ty),
        }
    }

    pub fn store(&self, address: Expr, offset: Expr, value: Expr) -> Statement {
        let value = match (self.ty, value.as_constant(), self.width) {
            (F32, ..) => Expr::new(Form::Pure("f32_bits"), I32, [value]),
            (F64, ..) => Expr::new(Form::Pure("f64_bits"), I64, [value]),
            // Compilers warn about a constant that does not fit.
            (_, Some(bits), Width::Byte) => Expr::constant(i64::from(bits as u8), I32),
            (_, Some(bits), Width::Half) => Expr::constant(i64::from(bits as u16), I32),
            (_, Some(bits), Width::Word) => Expr::constant(bits as i64, I32),
            _ => value.assigned(self.ty),
        };
        let (name, operands) = match self.width {
            Width::Byte => {
                let place = Expr::new(Form::Byte, CType::Small, [address, offset]);
                return Statement::StoreByte { place, value };
            }
            Width::Half => ("store16", vec![address, offset, value]),
            Width::Word => ("store32", vec![address, offset, value]),
            Width::Double if offset.as_constant() == Some(0) => {
                ("store_word", vec![address, value])
            }
            Width::Double => ("store64", vec![address, offset, value]),
        };
        Statement::Run(Expr::new(Form::Call(Callee::Runtime(name)), I32, operands))
    }
}
