//! Reads a linked WebAssembly module, with the relocations that tell addresses from numbers.

use super::symbols;
use crate::c::ir::expr::Callee;
use crate::c::ir::{FunctionId, Referent, Signature, Type, TypeId};
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, KnownCustom, Linking,
    Operator, Parser, Payload, RelocationEntry, RelocationType, SymbolInfo, TypeRef, ValType,
};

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

/// Bytes that memory starts with.
pub struct Segment<'a> {
    pub address: u32,
    pub bytes: &'a [u8],
    /// Where the bytes are in the file.
    position: u64,
}

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<Signature>,
    pub functions: Vec<Function<'a>>,
    pub entry: Option<FunctionId>,
    pub table: BTreeMap<u32, FunctionId>,
    pub segments: Vec<Segment<'a>>,
    pub pages: u64,
    /// The addresses in code and data, by their position in the file.
    references: BTreeMap<u64, Referent>,
}

/// What is needed only while reading.
#[derive(Default)]
struct Reader<'a> {
    module: Module<'a>,
    /// The types of the functions whose code is still to come, the next one last.
    awaited: Vec<TypeId>,
    symbols: Vec<SymbolInfo<'a>>,
    code_position: u64,
    data_position: u64,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Module<'a>> {
        let mut reader = Reader::default();
        for payload in Parser::new(0).parse_all(wasm) {
            reader.section(payload?, wasm)?;
        }
        ensure!(!reader.symbols.is_empty(), "the linker ignored --emit-relocs");
        Ok(reader.module)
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

    /// What the addresses at `positions` of the file point to.
    pub fn references(&self, positions: Range<u64>) -> impl Iterator<Item = Referent> + '_ {
        self.references.range(positions).map(|(_, &referent)| referent)
    }

    /// What the addresses stored at `addresses` of memory point to.
    pub fn references_in_data(&self, addresses: Range<u32>) -> Vec<Referent> {
        let within = |segment: &Segment| {
            let position = |address: u32| {
                let offset = address.saturating_sub(segment.address) as usize;
                segment.position + offset.min(segment.bytes.len()) as u64
            };
            self.references(position(addresses.start)..position(addresses.end))
        };
        self.segments.iter().flat_map(within).collect()
    }
}

impl<'a> Reader<'a> {
    fn section(&mut self, payload: Payload<'a>, wasm: &[u8]) -> Result<()> {
        let module = &mut self.module;
        match payload {
            Payload::TypeSection(types) => {
                for ty in types.into_iter_err_on_gc_types() {
                    module.types.push(signature(&ty?)?);
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let wasmparser::Import { module: from, name, ty } = import?;
                    let (TypeRef::Func(ty), Some(c)) = (ty, symbols::import(from, name)) else {
                        bail!("the code needs the foreign symbol `{name}`, which C bundles lack");
                    };
                    let (ty, source) = (TypeId(ty as usize), Source::Runtime(c));
                    module.functions.push(Function { name, ty, source });
                }
            }
            Payload::FunctionSection(types) => {
                for ty in types {
                    self.awaited.push(TypeId(ty? as usize));
                }
                self.awaited.reverse();
            }
            Payload::MemorySection(memories) => {
                module.pages = memories.into_iter().next().context("no memory")??.initial;
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.name == ENTRY {
                        module.entry = Some(FunctionId(export.index as usize));
                    }
                }
            }
            Payload::StartSection { .. } => bail!("a start function has no translation to C"),
            Payload::ElementSection(elements) => {
                for element in elements {
                    self.element(element?)?;
                }
            }
            Payload::CodeSectionStart { unchecked_range: range, .. } => {
                self.code_position = range.start
            }
            Payload::CodeSectionEntry(body) => {
                let ty = self.awaited.pop().context("code without a type")?;
                module.functions.push(Function { name: "", ty, source: Source::Code(body) });
            }
            Payload::DataSection(segments) => {
                self.data_position = segments.range().start;
                for segment in segments {
                    let wasmparser::Data { kind, data: bytes, range } = segment?;
                    let DataKind::Active { offset_expr, .. } = kind else {
                        bail!("passive data has no translation to C");
                    };
                    let (address, position) = (constant(&offset_expr)?, range.end);
                    let position = position - bytes.len() as u64;
                    module.segments.push(Segment { address, bytes, position });
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        if let Linking::SymbolTable(symbols) = part? {
                            symbols.into_iter().try_for_each(|it| it.map(|it| self.symbol(it)))?;
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let base = match section.name() {
                        "reloc.CODE" => self.code_position,
                        "reloc.DATA" => self.data_position,
                        _ => return Ok(()),
                    };
                    for relocation in relocations.entries() {
                        self.relocation(relocation?, base, wasm)?;
                    }
                }
                _ => {}
            },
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
            self.module.table.insert(slot, FunctionId(function? as usize));
        }
        Ok(())
    }

    fn symbol(&mut self, symbol: SymbolInfo<'a>) {
        if let SymbolInfo::Func { index, name: Some(name), .. } = symbol {
            if let Some(function) = self.module.functions.get_mut(index as usize) {
                function.name = name;
                if let Some(substitute) = symbols::substitute(name) {
                    function.source = Source::Runtime(substitute);
                }
            }
        }
        self.symbols.push(symbol);
    }

    fn relocation(&mut self, relocation: RelocationEntry, base: u64, wasm: &[u8]) -> Result<()> {
        use RelocationType::*;
        let position = base + u64::from(relocation.offset);
        let mut value = wasmparser::BinaryReader::new(&wasm[position as usize..], 0);
        let referent = match (relocation.ty, self.symbols.get(relocation.index as usize)) {
            (FunctionIndexLeb | TypeIndexLeb | GlobalIndexLeb | TableNumberLeb, _) => None,
            (TableIndexSleb, _) => Some(Referent::Slot(value.read_var_i32()? as u32)),
            (TableIndexI32, _) => Some(Referent::Slot(value.read_u32()?)),
            (
                MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32,
                Some(SymbolInfo::Data { symbol, .. }),
            ) => symbol.and_then(|data| {
                // Data that is all zeros has no segment.
                let start = self.module.segments.get(data.index as usize)?.address + data.offset;
                Some(Referent::Data { start, end: start + data.size })
            }),
            (other, _) => bail!("the relocation {other:?} has no translation to C"),
        };
        self.module.references.extend(referent.map(|referent| (position, referent)));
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
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("the initialiser {other:?} has no translation to C"),
    }
}
