//! Finds the functions and the data that the entry point can still reach.
//!
//! Data is reached through its address. A function of the table is reached once its slot is
//! known to reached code or data, and some reached code makes an indirect call of its type.

use crate::c::ir::body::Bodies;
use crate::c::ir::expr::{Callee, Form};
use crate::c::ir::{FunctionId, Referent, TypeId};
use crate::c::read::module::Module;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Reached {
    /// Each function comes after those that it calls directly, unless they call it back.
    pub functions: Vec<FunctionId>,
    pub indirect_calls: BTreeSet<TypeId>,
    pub referents: BTreeSet<Referent>,
}

/// A function that an indirect call may run.
pub struct Candidate {
    pub slot: u32,
    pub function: FunctionId,
}

impl Reached {
    pub fn from(entry: FunctionId, module: &Module, bodies: &Bodies) -> Reached {
        let mut search =
            Search { module, bodies, seen: BTreeSet::new(), found: Reached::default() };
        let mut pending = vec![entry];
        while !pending.is_empty() {
            pending.drain(..).for_each(|function| search.function(function));
            let found = &search.found;
            let candidates =
                found.indirect_calls.iter().flat_map(|&ty| found.candidates(ty, module));
            pending.extend(candidates.map(|it| it.function).filter(|it| !search.seen.contains(it)));
        }
        search.found
    }

    pub fn candidates(&self, ty: TypeId, module: &Module) -> Vec<Candidate> {
        let all = module.table.iter().map(|(&slot, &function)| Candidate { slot, function });
        all.filter(|it| self.referents.contains(&Referent::Slot(it.slot)))
            .filter(|it| *module.signature(it.function) == module.types[ty.0])
            .collect()
    }
}

struct Search<'a> {
    module: &'a Module<'a>,
    bodies: &'a Bodies,
    seen: BTreeSet<FunctionId>,
    found: Reached,
}

impl Search<'_> {
    fn function(&mut self, id: FunctionId) {
        let (true, Some(body)) = (self.seen.insert(id), self.bodies.get(&id)) else { return };
        for form in body.forms() {
            match *form {
                Form::Call(Callee::Function(callee)) => self.function(callee),
                Form::Call(Callee::Indirect(ty)) => self.found.indirect_calls.extend([ty]),
                Form::Address(_, referent) => self.referent(referent),
                _ => {}
            }
        }
        self.found.functions.push(id);
    }

    fn referent(&mut self, first: Referent) {
        let mut pending = vec![first];
        while let Some(referent) = pending.pop() {
            if let (true, Referent::Data { start, end }) =
                (self.found.referents.insert(referent), referent)
            {
                pending.extend(self.module.references_in_data(start..end));
            }
        }
    }
}
