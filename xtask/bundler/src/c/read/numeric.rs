//! The C for each instruction that computes a number from numbers.
//!
//! Division is not checked, since Rust has checked it already.

use crate::c::ir::expr::{CType, Expr, Form};
use crate::c::ir::Type::{self, F32, F64, I32, I64};
use wasmparser::Operator::{self, *};

/// An instruction without effects. Its operands have the type `takes`.
pub struct Operation {
    takes: Type,
    pub gives: Type,
    rule: Rule,
}

#[derive(Clone, Copy)]
enum Rule {
    Wrapping(&'static str),
    Unsigned(&'static str),
    Signed(&'static str),
    Shift(&'static str),
    SignedShift,
    Float(&'static str),
    Unary(&'static str),
    Binary(&'static str),
    Absolute,
    IsZero,
    /// A conversion of the operand's unsigned value.
    Convert,
    /// A conversion of its value in this signed type.
    ConvertSigned(CType),
}

impl Operation {
    pub fn of(operator: &Operator) -> Option<Operation> {
        let (takes, gives, rule) =
            integer(operator).or(float(operator)).or(conversion(operator))?;
        Some(Operation { takes, gives, rule })
    }

    /// `pop` gives the operands, the last one first.
    pub fn apply<E>(&self, mut pop: impl FnMut() -> Result<Expr, E>) -> Result<Expr, E> {
        let Operation { takes, gives, rule } = *self;
        let last = pop()?;
        Ok(match rule {
            Rule::Wrapping(symbol) => Expr::wrapping(symbol, takes, pop()?, last),
            Rule::Unsigned(symbol) => Expr::bounded(symbol, takes, pop()?, last),
            Rule::Signed(symbol @ ("/" | "%")) => {
                Expr::binary(symbol, full_signed(pop()?, takes), last.signed(takes)).cast(gives)
            }
            Rule::Signed(symbol) => Expr::binary(symbol, pop()?.signed(takes), last.signed(takes)),
            Rule::Shift(symbol) => match (pop()?, last.as_constant()) {
                // GCC would make a branch of a shifted truth value.
                (truth, Some(by @ 0..32)) if symbol == "<<" && truth.is_truth() => {
                    let [bit, zero] = [1 << by, 0].map(|it| Expr::constant(it, takes));
                    Expr::select(takes, truth, bit, zero)
                }
                (value, _) => Expr::binary(symbol, value.cast(takes), count(last, takes)),
            },
            Rule::SignedShift => {
                Expr::binary(">>", full_signed(pop()?, takes), count(last, takes)).cast(gives)
            }
            Rule::Float(symbol) if gives == F64 => {
                let operator = Expr::constant("+-*/".find(symbol).unwrap_or(0) as i64, I32);
                Expr::new(Form::Pure("arithmetic"), F64, [operator, pop()?, last])
            }
            Rule::Float(symbol) => rounded(Expr::binary(symbol, pop()?, last), gives),
            Rule::Unary(name) => self.call(name, vec![last]),
            Rule::Binary(name) => self.call(name, vec![pop()?, last]),
            Rule::Absolute => {
                let name = if takes == F32 { "copysign_f32" } else { "copysign_f64" };
                self.call(name, vec![last, Expr::constant(1, I32)])
            }
            Rule::IsZero => last.negated(),
            Rule::Convert => match (last.unsigned(takes), gives) {
                (value, F32 | F64) => rounded(value, gives),
                (value, I32) if value.ctype == CType::U64 => value.cast(I32),
                (value, _) => value,
            },
            Rule::ConvertSigned(ctype) => match gives {
                F32 | F64 => rounded(last.signed(takes), gives),
                I32 | I64 => last.assigned(takes).cast(ctype).cast(gives),
            },
        })
    }

    fn call(&self, name: &'static str, operands: Vec<Expr>) -> Expr {
        let operands: Vec<_> = operands.into_iter().map(|it| it.assigned(self.takes)).collect();
        match name {
            "trailing_zeros32" | "trailing_zeros64" | "leading_zeros32" | "leading_zeros64" => {
                Expr::new(Form::Pure(name), I32, operands)
            }
            "count_ones" => {
                let widened = operands.into_iter().map(|operand| operand.cast(self.takes));
                Expr::new(Form::Pure(name), I32, widened.collect::<Vec<_>>())
            }
            // These work in double, which holds every float, and then round once more.
            "square_root" | "round_up" | "round_down" | "round_to_zero" | "nearest" | "minimum"
            | "maximum" => {
                let doubles: Vec<_> = operands.into_iter().map(|it| it.cast(F64)).collect();
                rounded(Expr::new(Form::Pure(name), F64, doubles), self.gives)
            }
            _ => Expr::new(Form::Pure(name), self.gives, operands),
        }
    }
}

/// `value` in the signed C type that is as wide as `ty`.
fn full_signed(value: Expr, ty: Type) -> Expr {
    value.signed(ty).cast(if ty == I32 { CType::I32 } else { CType::I64 })
}

/// A shift takes its count modulo the width.
fn count(count: Expr, ty: Type) -> Expr {
    let mask = if ty == I32 { 31 } else { 63 };
    match count.as_constant() {
        Some(value) => Expr::constant(value as i64 & mask, ty),
        None => Expr::binary("&", count, Expr::constant(mask, ty)),
    }
}

/// Rounds `value` to `ty` if that is a float. A comparison passes through.
fn rounded(value: Expr, ty: Type) -> Expr {
    match ty {
        F32 => Expr::new(Form::Pure("round_f32"), ty, [value]),
        F64 => Expr::new(Form::Pure("round_f64"), ty, [value]),
        I32 | I64 => value,
    }
}

/// The float of type `ty` with these bits. An integer passes through.
pub fn from_bits(bits: Expr, ty: Type) -> Expr {
    match ty {
        F32 => Expr::new(Form::Pure("f32_from_bits"), ty, [bits]),
        F64 => Expr::new(Form::Pure("f64_from_bits"), ty, [bits]),
        I32 | I64 => bits,
    }
}

type Row = (Type, Type, Rule);

fn integer(operator: &Operator) -> Option<Row> {
    let (ty, rule) = match operator {
        I32Add => (I32, Rule::Wrapping("+")),
        I64Add => (I64, Rule::Wrapping("+")),
        I32Sub => (I32, Rule::Wrapping("-")),
        I64Sub => (I64, Rule::Wrapping("-")),
        I32Mul => (I32, Rule::Wrapping("*")),
        I64Mul => (I64, Rule::Wrapping("*")),
        I32DivU => (I32, Rule::Unsigned("/")),
        I64DivU => (I64, Rule::Unsigned("/")),
        I32RemU => (I32, Rule::Unsigned("%")),
        I64RemU => (I64, Rule::Unsigned("%")),
        I32DivS => (I32, Rule::Signed("/")),
        I64DivS => (I64, Rule::Signed("/")),
        I32RemS => (I32, Rule::Signed("%")),
        I64RemS => (I64, Rule::Signed("%")),
        I32And => (I32, Rule::Unsigned("&")),
        I64And => (I64, Rule::Unsigned("&")),
        I32Or => (I32, Rule::Unsigned("|")),
        I64Or => (I64, Rule::Unsigned("|")),
        I32Xor => (I32, Rule::Unsigned("^")),
        I64Xor => (I64, Rule::Unsigned("^")),
        I32Shl => (I32, Rule::Shift("<<")),
        I64Shl => (I64, Rule::Shift("<<")),
        I32ShrU => (I32, Rule::Shift(">>")),
        I64ShrU => (I64, Rule::Shift(">>")),
        I32ShrS => (I32, Rule::SignedShift),
        I64ShrS => (I64, Rule::SignedShift),
        I32Rotl => (I32, Rule::Binary("rotate_left32")),
        I64Rotl => (I64, Rule::Binary("rotate_left64")),
        I32Rotr => (I32, Rule::Binary("rotate_right32")),
        I64Rotr => (I64, Rule::Binary("rotate_right64")),
        I32Clz => (I32, Rule::Unary("leading_zeros32")),
        I64Clz => (I64, Rule::Unary("leading_zeros64")),
        I32Ctz => (I32, Rule::Unary("trailing_zeros32")),
        I64Ctz => (I64, Rule::Unary("trailing_zeros64")),
        I32Popcnt => (I32, Rule::Unary("count_ones")),
        I64Popcnt => (I64, Rule::Unary("count_ones")),
        I32Extend8S => (I32, Rule::ConvertSigned(CType::I8)),
        I64Extend8S => (I64, Rule::ConvertSigned(CType::I8)),
        I32Extend16S => (I32, Rule::ConvertSigned(CType::I16)),
        I64Extend16S => (I64, Rule::ConvertSigned(CType::I16)),
        I64Extend32S => (I64, Rule::ConvertSigned(CType::I32)),
        _ => return comparison(operator).map(|(ty, rule)| (ty, I32, rule)),
    };
    Some((ty, ty, rule))
}

fn comparison(operator: &Operator) -> Option<(Type, Rule)> {
    Some(match operator {
        I32Eqz => (I32, Rule::IsZero),
        I64Eqz => (I64, Rule::IsZero),
        I32Eq => (I32, Rule::Unsigned("==")),
        I64Eq => (I64, Rule::Unsigned("==")),
        I32Ne => (I32, Rule::Unsigned("!=")),
        I64Ne => (I64, Rule::Unsigned("!=")),
        I32LtU => (I32, Rule::Unsigned("<")),
        I64LtU => (I64, Rule::Unsigned("<")),
        I32GtU => (I32, Rule::Unsigned(">")),
        I64GtU => (I64, Rule::Unsigned(">")),
        I32LeU => (I32, Rule::Unsigned("<=")),
        I64LeU => (I64, Rule::Unsigned("<=")),
        I32GeU => (I32, Rule::Unsigned(">=")),
        I64GeU => (I64, Rule::Unsigned(">=")),
        I32LtS => (I32, Rule::Signed("<")),
        I64LtS => (I64, Rule::Signed("<")),
        I32GtS => (I32, Rule::Signed(">")),
        I64GtS => (I64, Rule::Signed(">")),
        I32LeS => (I32, Rule::Signed("<=")),
        I64LeS => (I64, Rule::Signed("<=")),
        I32GeS => (I32, Rule::Signed(">=")),
        I64GeS => (I64, Rule::Signed(">=")),
        F32Eq => (F32, Rule::Float("==")),
        F64Eq => (F64, Rule::Float("==")),
        F32Ne => (F32, Rule::Float("!=")),
        F64Ne => (F64, Rule::Float("!=")),
        F32Lt => (F32, Rule::Float("<")),
        F64Lt => (F64, Rule::Float("<")),
        F32Gt => (F32, Rule::Float(">")),
        F64Gt => (F64, Rule::Float(">")),
        F32Le => (F32, Rule::Float("<=")),
        F64Le => (F64, Rule::Float("<=")),
        F32Ge => (F32, Rule::Float(">=")),
        F64Ge => (F64, Rule::Float(">=")),
        _ => return None,
    })
}

fn float(operator: &Operator) -> Option<Row> {
    let (ty, rule) = match operator {
        F32Add => (F32, Rule::Float("+")),
        F64Add => (F64, Rule::Float("+")),
        F32Sub => (F32, Rule::Float("-")),
        F64Sub => (F64, Rule::Float("-")),
        F32Mul => (F32, Rule::Float("*")),
        F64Mul => (F64, Rule::Float("*")),
        F32Div => (F32, Rule::Float("/")),
        F64Div => (F64, Rule::Float("/")),
        F32Min => (F32, Rule::Binary("minimum")),
        F64Min => (F64, Rule::Binary("minimum")),
        F32Max => (F32, Rule::Binary("maximum")),
        F64Max => (F64, Rule::Binary("maximum")),
        F32Copysign => (F32, Rule::Binary("copysign_f32")),
        F64Copysign => (F64, Rule::Binary("copysign_f64")),
        F32Abs => (F32, Rule::Absolute),
        F64Abs => (F64, Rule::Absolute),
        F32Neg => (F32, Rule::Unary("negate_f32")),
        F64Neg => (F64, Rule::Unary("negate_f64")),
        F32Sqrt => (F32, Rule::Unary("square_root")),
        F64Sqrt => (F64, Rule::Unary("square_root")),
        F32Ceil => (F32, Rule::Unary("round_up")),
        F64Ceil => (F64, Rule::Unary("round_up")),
        F32Floor => (F32, Rule::Unary("round_down")),
        F64Floor => (F64, Rule::Unary("round_down")),
        F32Trunc => (F32, Rule::Unary("round_to_zero")),
        F64Trunc => (F64, Rule::Unary("round_to_zero")),
        F32Nearest => (F32, Rule::Unary("nearest")),
        F64Nearest => (F64, Rule::Unary("nearest")),
        _ => return None,
    };
    Some((ty, ty, rule))
}

/// rustc never lets a truncation trap, so the trapping ones may saturate like the others.
fn conversion(operator: &Operator) -> Option<Row> {
    Some(match operator {
        I32WrapI64 => (I64, I32, Rule::Convert),
        I64ExtendI32U => (I32, I64, Rule::Convert),
        I64ExtendI32S => (I32, I64, Rule::ConvertSigned(CType::I32)),
        I32TruncF32S | I32TruncSatF32S => (F32, I32, Rule::Unary("to_i32")),
        I32TruncF64S | I32TruncSatF64S => (F64, I32, Rule::Unary("to_i32")),
        I32TruncF32U | I32TruncSatF32U => (F32, I32, Rule::Unary("to_u32")),
        I32TruncF64U | I32TruncSatF64U => (F64, I32, Rule::Unary("to_u32")),
        I64TruncF32S | I64TruncSatF32S => (F32, I64, Rule::Unary("to_i64")),
        I64TruncF64S | I64TruncSatF64S => (F64, I64, Rule::Unary("to_i64")),
        I64TruncF32U | I64TruncSatF32U => (F32, I64, Rule::Unary("to_u64")),
        I64TruncF64U | I64TruncSatF64U => (F64, I64, Rule::Unary("to_u64")),
        F32ConvertI32U => (I32, F32, Rule::Convert),
        F32ConvertI64U => (I64, F32, Rule::Convert),
        F64ConvertI32U => (I32, F64, Rule::Convert),
        F64ConvertI64U => (I64, F64, Rule::Convert),
        F32ConvertI32S => (I32, F32, Rule::ConvertSigned(CType::I32)),
        F32ConvertI64S => (I64, F32, Rule::ConvertSigned(CType::I64)),
        F64ConvertI32S => (I32, F64, Rule::ConvertSigned(CType::I32)),
        F64ConvertI64S => (I64, F64, Rule::ConvertSigned(CType::I64)),
        F32DemoteF64 => (F64, F32, Rule::Convert),
        F64PromoteF32 => (F32, F64, Rule::Convert),
        I32ReinterpretF32 => (F32, I32, Rule::Unary("f32_bits")),
        I64ReinterpretF64 => (F64, I64, Rule::Unary("f64_bits")),
        F32ReinterpretI32 => (I32, F32, Rule::Unary("f32_from_bits")),
        F64ReinterpretI64 => (I64, F64, Rule::Unary("f64_from_bits")),
        _ => return None,
    })
}
