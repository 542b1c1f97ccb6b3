//! C expressions that compute what WebAssembly's do, with no more casts than they need.
//!
//! A WebAssembly integer is held in an unsigned C type, where arithmetic wraps. It may also sit in
//! any C type that converts to the right value: a narrower one that is never negative, or `int`
//! for a negative constant. The constructors cast only where C would compute in the wrong type.

use super::{FunctionId, Type, TypeId};

/// A local variable, by its index in its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Var(pub usize);

/// The integer types are in the order in which C's arithmetic promotes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CType {
    I8,
    I16,
    /// An `int` that is not negative.
    Small,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl From<Type> for CType {
    fn from(ty: Type) -> CType {
        match ty {
            Type::I32 => CType::U32,
            Type::I64 => CType::U64,
            Type::F32 => CType::F32,
            Type::F64 => CType::F64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Callee {
    Function(FunctionId),
    /// The last argument is a slot of the table.
    Indirect(TypeId),
    /// A function of the runtime that has an effect, such as writing memory or output.
    Runtime(&'static str),
}

impl Callee {
    /// What `io::run_with_stack` calls, with the size that it is given.
    pub const STACK_REQUEST: Callee = Callee::Runtime("request_stack");
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    pub form: Form,
    pub ctype: CType,
    pub operands: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// The value is negative only if the type is signed.
    Constant(i128),
    Var(Var),
    StackPointer,
    /// The byte of memory at an address and an offset.
    Byte,
    /// A function of the runtime that reads memory.
    Load(&'static str),
    /// A function of its operands alone.
    Pure(&'static str),
    Call(Callee),
    Cast,
    Not,
    Binary(&'static str),
    Select,
}

impl Expr {
    pub fn new(form: Form, ctype: impl Into<CType>, operands: impl Into<Vec<Expr>>) -> Expr {
        Expr { form, ctype: ctype.into(), operands: operands.into() }
    }

    /// The integer of type `ty` with the low bits of `value`.
    pub fn constant(value: i64, ty: Type) -> Expr {
        let (signed, unsigned) = match ty {
            Type::I32 => (i64::from(value as i32), u64::from(value as u32)),
            _ => (value, value as u64),
        };
        let (value, ctype) = match signed {
            0..=0x7FFF_FFFF => (signed.into(), CType::Small),
            -0x7FFF_FFFF..0 => (signed.into(), CType::I32),
            _ if unsigned <= u32::MAX.into() => (unsigned.into(), CType::U32),
            _ => (unsigned.into(), CType::U64),
        };
        Expr::new(Form::Constant(value), ctype, [])
    }

    pub fn as_constant(&self) -> Option<i128> {
        match self.form {
            Form::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it is a comparison or a negation.
    pub fn is_truth(&self) -> bool {
        matches!(self.form, Form::Not | Form::Binary("==" | "!=" | "<" | ">" | "<=" | ">="))
    }

    fn is_negative(&self) -> bool {
        self.as_constant().is_some_and(|value| value < 0)
    }

    pub fn cast(self, ctype: impl Into<CType>) -> Expr {
        let ctype = ctype.into();
        match self.as_constant() {
            _ if self.ctype == ctype => self,
            Some(0..=0xFFFF_FFFF) if matches!(ctype, CType::U32 | CType::U64) => {
                Expr { ctype, ..self }
            }
            _ => Expr::new(Form::Cast, ctype, [self]),
        }
    }

    /// For a place where C converts to `ty` by itself, as in an assignment.
    pub fn assigned(mut self, ty: Type) -> Expr {
        match self.form {
            Form::Cast if self.ctype == ty.into() => self.operands.remove(0),
            _ => self,
        }
    }

    /// In a C type that holds its value as an unsigned `ty`.
    pub fn unsigned(self, ty: Type) -> Expr {
        if self.is_negative() {
            self.cast(ty)
        } else {
            self
        }
    }

    /// In a C type that holds its value as a signed `ty`.
    pub fn signed(self, ty: Type) -> Expr {
        let inner = self.assigned(ty);
        match (inner.ctype, ty) {
            (CType::I8 | CType::I16 | CType::Small | CType::I32, _) => inner,
            (_, Type::I32) => inner.cast(CType::I32),
            _ => inner.cast(CType::I64),
        }
    }

    pub fn binary(symbol: &'static str, left: Expr, right: Expr) -> Expr {
        let ctype = match symbol {
            "==" | "!=" | "<" | ">" | "<=" | ">=" => CType::Small,
            "<<" | ">>" => left.ctype,
            _ => left.ctype.max(right.ctype),
        };
        Expr::new(Form::Binary(symbol), ctype, [left, right])
    }

    /// `+`, `-` or `*`, which must wrap in `ty`.
    pub fn wrapping(symbol: &'static str, ty: Type, left: Expr, right: Expr) -> Expr {
        match (symbol, left.as_constant(), right.as_constant()) {
            ("+", Some(0), _) => right,
            ("+", _, Some(0)) => left,
            ("+", _, Some(value @ ..0)) => {
                Expr::wrapping("-", ty, left, Expr::constant(-value as i64, ty))
            }
            _ if left.ctype == ty.into() || right.ctype == ty.into() => {
                Expr::binary(symbol, left, right)
            }
            (_, _, Some(0..)) => Expr::binary(symbol, left, right.cast(ty)),
            _ => Expr::binary(symbol, left.cast(ty), right),
        }
    }

    /// An unsigned operation that cannot overflow: a comparison, a division, or one on bits.
    pub fn bounded(symbol: &'static str, ty: Type, left: Expr, right: Expr) -> Expr {
        if symbol == "&" && left.form == Form::Byte && right.as_constant() == Some(255) {
            return left;
        }
        let [left, right] = balanced(ty, [left, right]);
        Expr::binary(symbol, left, right)
    }

    /// rustc selects where it wants no branch. C compilers often make one of `?:`, so that is
    /// kept for floats and for a minimum or maximum, which they recognise.
    pub fn select(ty: Type, condition: Expr, then: Expr, otherwise: Expr) -> Expr {
        let is_extreme = [&then, &otherwise].iter().all(|&it| condition.operands.contains(it));
        let name = match ty {
            Type::I32 if !is_extreme => "select32",
            Type::I64 if !is_extreme => "select64",
            _ => {
                let [then, otherwise] = balanced(ty, [then, otherwise]);
                let ctype = then.ctype.max(otherwise.ctype);
                return Expr::new(Form::Select, ctype, [condition.tested(), then, otherwise]);
            }
        };
        Expr::new(Form::Pure(name), ty, [condition, then.assigned(ty), otherwise.assigned(ty)])
    }

    /// For a place where only being zero or not counts.
    pub fn tested(mut self) -> Expr {
        match &self.form {
            Form::Binary("!=") if self.operands[1].as_constant() == Some(0) => {
                self.operands.remove(0)
            }
            Form::Not if self.operands[0].form == Form::Not => {
                self.operands.remove(0).operands.remove(0)
            }
            _ => self,
        }
    }

    /// 1 if it is zero, else 0.
    pub fn negated(self) -> Expr {
        let opposite = match self.form {
            Form::Binary("==") => "!=",
            Form::Binary("!=") => "==",
            // A NaN is neither below nor above.
            Form::Binary(_) if self.operands[0].ctype >= CType::F32 => "",
            Form::Binary("<") => ">=",
            Form::Binary(">") => "<=",
            Form::Binary("<=") => ">",
            Form::Binary(">=") => "<",
            _ => "",
        };
        match opposite {
            "" => Expr::new(Form::Not, CType::Small, [self]),
            _ => Expr { form: Form::Binary(opposite), ..self },
        }
    }

    /// The forms of itself and of all its parts.
    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(&next.operands);
            Some(&next.form)
        })
    }

    pub fn has_call(&self) -> bool {
        self.forms().any(|form| matches!(form, Form::Call(_)))
    }

    pub fn reads_memory(&self) -> bool {
        self.forms().any(|form| matches!(form, Form::Byte | Form::Load(_) | Form::StackPointer))
    }
}

/// A negative constant has its unsigned value only beside an operand of the full type.
fn balanced(ty: Type, pair: [Expr; 2]) -> [Expr; 2] {
    if pair.iter().any(|operand| operand.ctype == ty.into()) {
        pair
    } else {
        pair.map(|operand| operand.unsigned(ty))
    }
}
