//! Reads a linked WebAssembly module.

use crate::c::ir::expr::Callee;
use crate::c::ir::program::Data;
use crate::c::ir::{FunctionId, Signature, Type, TypeId};
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, KnownCustom, Name,
    NameMap, Operator, Parser, Payload, TypeRef, ValType,
};

/// The module from which `sg-core` and the guest code import the runtime's functions, by name.
const RUNTIME: &str = "judge";
/// The function that the guest code exports.
const ENTRY: &str = "sg_start";

impl TryFrom<ValType> for Type {
    type Error = anyhow::Error;

    fn try_from(ty: ValType) -> Result<Type> {
        Ok(match ty {
            ValType::I32 => Type::I32,
            ValType::I64 => Type::I64,
            ValType::F32 => Type::F32,
            ValType::F64 => Type::F64,
            _ => bail!("the WebAssembly type {ty} has no translation to C"),
        })
    }
}

pub struct Function<'a> {
    /// Its mangled name.
    pub name: &'a str,
    pub ty: TypeId,
    pub source: Source<'a>,
}

pub enum Source<'a> {
    /// The C runtime supplies it.
    Runtime(Callee),
    Code(FunctionBody<'a>),
}

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<Signature>,
    pub functions: Vec<Function<'a>>,
    pub entry: Option<FunctionId>,
    pub table: BTreeMap<u32, FunctionId>,
    pub data: Vec<Data>,
    pub pages: u64,
    /// While reading: the types of the functions whose code is still to come, the next one last.
    awaited: Vec<TypeId>,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Module<'a>> {
        let mut module = Module::default();
        for payload in Parser::new(0).parse_all(wasm) {
            module.section(payload?)?;
        }
        Ok(module)
    }

    pub fn signature(&self, function: FunctionId) -> &Signature {
        &self.types[self.functions[function.0].ty.0]
    }

    /// How C calls `function`.
    pub fn callee(&self, function: FunctionId) -> Callee {
        match self.functions[function.0].source {
            Source::Runtime(callee) => callee,
            Source::Code(_) => Callee::Function(function),
        }
    }

    fn section(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                for ty in types.into_iter_err_on_gc_types() {
                    self.types.push(signature(&ty?)?);
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let wasmparser::Import { module: from, name, ty } = import?;
                    let (TypeRef::Func(ty), RUNTIME) = (ty, from) else {
                        bail!("the code needs the foreign symbol `{name}`, which C bundles lack");
                    };
                    let source = Source::Runtime(Callee::Runtime(String::from(name).leak()));
                    self.functions.push(Function { name, ty: TypeId(ty as usize), source });
                }
            }
            Payload::FunctionSection(types) => {
                for ty in types {
                    self.awaited.push(TypeId(ty? as usize));
                }
                self.awaited.reverse();
            }
            Payload::MemorySection(memories) => {
                self.pages = memories.into_iter().next().context("no memory")??.initial;
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.name == ENTRY {
                        self.entry = Some(FunctionId(export.index as usize));
                    }
                }
            }
            Payload::StartSection { .. } => bail!("a start function has no translation to C"),
            Payload::ElementSection(elements) => {
                for element in elements {
                    self.element(element?)?;
                }
            }
            Payload::CodeSectionEntry(body) => {
                let ty = self.awaited.pop().context("code without a type")?;
                self.functions.push(Function { name: "", ty, source: Source::Code(body) });
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let wasmparser::Data { kind, data, .. } = segment?;
                    let DataKind::Active { offset_expr, .. } = kind else {
                        bail!("passive data has no translation to C");
                    };
                    self.data.push(Data { address: constant(&offset_expr)?, bytes: data.into() });
                }
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(parts) = section.as_known() {
                    for part in parts {
                        if let Name::Function(names) = part? {
                            self.name_functions(names)?;
                        }
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn element(&mut self, element: wasmparser::Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("this kind of function table has no translation to C");
        };
        for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
            self.table.insert(slot, FunctionId(function? as usize));
        }
        Ok(())
    }

    fn name_functions(&mut self, names: NameMap<'a>) -> Result<()> {
        for naming in names {
            let wasmparser::Naming { index, name } = naming?;
            self.functions.get_mut(index as usize).context("a name has no function")?.name = name;
        }
        Ok(())
    }
}

fn signature(ty: &FuncType) -> Result<Signature> {
    ensure!(ty.results().len() <= 1, "a function with several results has no translation to C");
    Ok(Signature {
        parameters: ty.params().iter().map(|&ty| ty.try_into()).collect::<Result<_>>()?,
        result: ty.results().first().map(|&ty| ty.try_into()).transpose()?,
    })
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I64Const { value } => Ok(value as u32),
        other => bail!("the initialiser {other:?} has no translation to C"),
    }
}
