//! Turns the stack code of one function into statements.
//!
//! The stack holds expressions that are not evaluated yet, so that several instructions fold into
//! one statement. An expression goes to a temporary variable just before something could change
//! its value. A call is folded only into the assignment, test or return that follows it, because
//! C leaves the order of operands open.

use super::access::{Access, Direction};
use super::module::Module;
use super::numeric::{from_bits, Operation};
use crate::c::ir::body::{Body, Label, Statement, Target};
use crate::c::ir::expr::{Callee, Expr, Form, Var};
use crate::c::ir::{FunctionId, Signature, Type, TypeId};
use anyhow::{bail, Context, Result};
use wasmparser::{BlockType, FunctionBody, Operator};

/// The most parts in one expression. It bounds nesting and line length for old compilers.
const MOST_PARTS: usize = 24;

pub fn lift(module: &Module, function: FunctionId, code: &FunctionBody) -> Result<Body> {
    let Signature { parameters, result } = module.signature(function).clone();
    let mut body = Body {
        parameters: (0..parameters.len()).map(Var).collect(),
        variables: parameters,
        result,
        statements: Vec::new(),
    };
    for group in code.get_locals_reader()? {
        let (count, ty) = group?;
        body.variables.extend(vec![Type::try_from(ty)?; count as usize]);
    }
    let mut lifter = Lifter {
        module,
        first_temporary: body.variables.len(),
        body,
        stack: Vec::new(),
        blocks: Vec::new(),
        busy: Vec::new(),
        labels: 0,
        dead: None,
    };
    lifter.open(result, false);
    let mut operators = code.get_operators_reader()?;
    while !operators.eof() {
        lifter.instruction(&operators.read()?)?;
    }
    Ok(lifter.body)
}

struct Value {
    expr: Expr,
    ty: Type,
}

struct Block {
    label: Label,
    is_loop: bool,
    /// Where its value goes, if it has one.
    result: Option<Var>,
    /// The height of the stack outside it.
    height: usize,
}

struct Lifter<'a> {
    module: &'a Module<'a>,
    body: Body,
    stack: Vec<Value>,
    /// The first is the function itself.
    blocks: Vec<Block>,
    first_temporary: usize,
    /// The temporaries that may still be read.
    busy: Vec<Var>,
    labels: usize,
    /// In code that cannot run: how many blocks it has opened.
    dead: Option<usize>,
}

impl Lifter<'_> {
    fn instruction(&mut self, operator: &Operator) -> Result<()> {
        use Operator::*;
        match (&mut self.dead, operator) {
            (None, _) | (Some(0), End) => {}
            (Some(depth), _) => {
                *depth += usize::from(matches!(operator, Block { .. } | Loop { .. } | If { .. }));
                *depth -= usize::from(matches!(operator, End));
                return Ok(());
            }
        }
        if self.stack.is_empty() {
            self.busy = self.blocks.iter().filter_map(|block| block.result).collect();
        }
        let takes_call = matches!(
            operator,
            LocalSet { .. } | LocalTee { .. } | BrIf { .. } | I32Eqz | Drop | Return | End
        );
        self.spill(|expr| !takes_call && expr.has_call() || expr.forms().count() > MOST_PARTS);

        if let Some(operation) = Operation::of(operator) {
            let expr = operation.apply(|| self.pop())?;
            self.push(expr, operation.gives);
            return Ok(());
        }
        if let Some(access) = Access::of(operator) {
            return self.access(&access);
        }
        match *operator {
            Nop => {}
            I32Const { value } => self.push(Expr::constant(value.into(), Type::I32), Type::I32),
            I64Const { value } => self.push(Expr::constant(value, Type::I64), Type::I64),
            F32Const { value } => {
                let bits = Expr::constant(value.bits().into(), Type::I32);
                self.push(from_bits(bits, Type::F32), Type::F32);
            }
            F64Const { value } => {
                let bits = Expr::constant(value.bits() as i64, Type::I64);
                self.push(from_bits(bits, Type::F64), Type::F64);
            }
            LocalGet { local_index } => self.push_variable(Var(local_index as usize)),
            LocalSet { local_index } => self.assign(Var(local_index as usize))?,
            LocalTee { local_index } => {
                self.assign(Var(local_index as usize))?;
                self.push_variable(Var(local_index as usize));
            }
            Drop => {
                let value = self.pop()?;
                self.body.statements.extend(value.has_call().then_some(Statement::Run(value)));
            }
            Select | TypedSelect { .. } => {
                let (condition, otherwise) = (self.pop()?, self.pop()?);
                let Value { expr, ty } = self.stack.pop().context(UNDERFLOW)?;
                self.push(Expr::select(ty, condition, expr, otherwise), ty);
            }
            // The linker makes the stack pointer the first global, and code uses no other.
            GlobalGet { global_index: 0 } => {
                self.push(Expr::new(Form::StackPointer, Type::I64, []), Type::I64);
            }
            GlobalSet { global_index: 0 } => self.runtime("set_stack", &[Type::I64])?,
            MemoryCopy { .. } => self.runtime("copy_bytes", &[Type::I64; 3])?,
            MemoryFill { .. } => self.runtime("fill_bytes", &[Type::I64, Type::I32, Type::I64])?,
            Call { function_index } => {
                let function = FunctionId(function_index as usize);
                self.call(self.module.callee(function), self.module.signature(function))?;
            }
            CallIndirect { type_index, .. } => {
                let mut signature = self.module.types[type_index as usize].clone();
                signature.parameters.push(Type::I64);
                self.call(Callee::Indirect(TypeId(type_index as usize)), &signature)?;
            }
            _ => self.control(operator)?,
        }
        Ok(())
    }

    fn control(&mut self, operator: &Operator) -> Result<()> {
        match *operator {
            Operator::Block { blockty } => self.open(block_result(blockty)?, false),
            Operator::Loop { blockty } => self.open(block_result(blockty)?, true),
            Operator::End => self.close()?,
            Operator::Unreachable => self.leave(Statement::TRAP),
            Operator::Return => self.return_result()?,
            Operator::Br { relative_depth } => {
                let target = self.branch(relative_depth)?;
                self.leave(Statement::Jump(target));
            }
            Operator::BrIf { relative_depth } => {
                let condition = self.pop()?.tested();
                let target = self.branch(relative_depth)?;
                self.body.statements.push(Statement::JumpIf(condition, target));
            }
            Operator::BrTable { ref targets } => {
                let index = self.pop()?.unsigned(Type::I32);
                let cases = targets.targets().map(|depth| self.branch(depth?));
                let cases = cases.collect::<Result<_>>()?;
                let default = self.branch(targets.default())?;
                self.leave(Statement::Switch { index, cases, default });
            }
            _ => bail!("the instruction {operator:?} has no translation to C"),
        }
        Ok(())
    }

    fn open(&mut self, result: Option<Type>, is_loop: bool) {
        self.spill(|expr| expr.as_constant().is_none());
        let label = Label(self.labels);
        self.labels += 1;
        let result = result.map(|ty| self.temporary(ty));
        self.body.statements.extend(is_loop.then_some(Statement::Label(label)));
        self.blocks.push(Block { label, is_loop, result, height: self.stack.len() });
    }

    fn close(&mut self) -> Result<()> {
        let block = self.blocks.pop().context("a block ends twice")?;
        match (self.dead, block.result) {
            (None, _) if self.blocks.is_empty() => self.return_result()?,
            (None, Some(result)) => self.assign(result)?,
            _ => {}
        }
        self.dead = None;
        self.stack.truncate(block.height);
        self.body.statements.extend((!block.is_loop).then_some(Statement::Label(block.label)));
        block.result.into_iter().for_each(|result| self.push_variable(result));
        if self.blocks.is_empty() {
            self.return_result()?;
        }
        Ok(())
    }

    /// Hands the block at `depth` its value, and returns where to jump.
    fn branch(&mut self, depth: u32) -> Result<Target> {
        let block = self.blocks.iter().rev().nth(depth as usize).context("a jump leads nowhere")?;
        if let (Some(result), false) = (block.result, block.is_loop) {
            let value = self.stack.last().context(UNDERFLOW)?.expr.clone();
            self.body.statements.push(Statement::Assign(result, value));
        }
        Ok(Target::Label(block.label))
    }

    fn return_result(&mut self) -> Result<()> {
        let value = self.body.result.map(|ty| self.pop().map(|value| value.assigned(ty)));
        self.leave(Statement::Return(value.transpose()?));
        Ok(())
    }

    /// Adds a statement that does not fall through.
    fn leave(&mut self, statement: Statement) {
        self.body.statements.push(statement);
        self.dead = Some(0);
    }

    fn access(&mut self, access: &Access) -> Result<()> {
        let stored = (access.direction == Direction::Store).then(|| self.pop()).transpose()?;
        let offset = Expr::constant(access.offset as i64, Type::I64);
        let address = self.pop()?.unsigned(Type::I64);
        match stored {
            Some(value) => {
                self.spill(Expr::reads_memory);
                self.body.statements.push(access.store(address, offset, value));
            }
            None => self.push(access.load(address, offset), access.ty),
        }
        Ok(())
    }

    fn runtime(&mut self, name: &'static str, parameters: &[Type]) -> Result<()> {
        self.call(Callee::Runtime(name), &Signature { parameters: parameters.into(), result: None })
    }

    fn call(&mut self, callee: Callee, signature: &Signature) -> Result<()> {
        let popped = signature.parameters.iter().rev().map(|&ty| Ok(self.pop()?.assigned(ty)));
        let mut arguments = popped.collect::<Result<Vec<_>>>()?;
        arguments.reverse();
        self.spill(Expr::reads_memory);
        let call = Expr::new(Form::Call(callee), signature.result.unwrap_or(Type::I32), arguments);
        match signature.result {
            Some(ty) => self.push(call, ty),
            None => self.body.statements.push(Statement::Run(call)),
        }
        Ok(())
    }

    fn assign(&mut self, var: Var) -> Result<()> {
        let value = self.pop()?.assigned(self.body.variables[var.0]);
        self.spill(|expr| expr.forms().any(|form| *form == Form::Var(var)));
        self.body.statements.push(Statement::Assign(var, value));
        Ok(())
    }

    /// Evaluates now every expression on the stack that `must` be.
    fn spill(&mut self, must: impl Fn(&Expr) -> bool) {
        for at in 0..self.stack.len() {
            let Value { ref expr, ty } = self.stack[at];
            let is_temporary = matches!(expr.form, Form::Var(var) if var.0 >= self.first_temporary);
            if !is_temporary && must(expr) {
                let var = self.temporary(ty);
                let variable = Expr::new(Form::Var(var), ty, []);
                let value = std::mem::replace(&mut self.stack[at].expr, variable);
                self.body.statements.push(Statement::Assign(var, value.assigned(ty)));
            }
        }
    }

    fn temporary(&mut self, ty: Type) -> Var {
        let variables = &mut self.body.variables;
        let mut all = (self.first_temporary..variables.len()).map(Var);
        let free = all.find(|var| variables[var.0] == ty && !self.busy.contains(var));
        let var = free.unwrap_or_else(|| {
            variables.push(ty);
            Var(variables.len() - 1)
        });
        self.busy.push(var);
        var
    }

    fn push(&mut self, expr: Expr, ty: Type) {
        self.stack.push(Value { expr, ty });
    }

    fn push_variable(&mut self, var: Var) {
        let ty = self.body.variables[var.0];
        self.push(Expr::new(Form::Var(var), ty, []), ty);
    }

    fn pop(&mut self) -> Result<Expr> {
        Ok(self.stack.pop().context(UNDERFLOW)?.expr)
    }
}

const UNDERFLOW: &str = "an instruction lacks an operand";

fn block_result(ty: BlockType) -> Result<Option<Type>> {
    match ty {
        BlockType::Empty => Ok(None),
        BlockType::Type(ty) => ty.try_into().map(Some),
        BlockType::FuncType(_) => bail!("a block with several values has no translation to C"),
    }
}
