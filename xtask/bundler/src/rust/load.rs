//! Reads the crates into a [`Tree`], finding the files of modules as rustc does.

use super::classify::{classify, interface, member_interface, segments};
use super::file::SourceFile;
use super::tree::{unraw, Crate, CrateId, ExternCrate, FileId, Import, Kind, Node, NodeId, Tree};
use super::{cfg, operators, Configuration};
use crate::Solver;
use anyhow::{ensure, Result};
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{
    Expr, Ident, ImplItem, Item, ItemExternCrate, ItemImpl, ItemMod, ItemUse, Lit, Type, UseTree,
};

pub fn load(solver: &Solver, configuration: Configuration) -> Result<Tree> {
    let mut loader = Loader { tree: Tree::default(), configuration, open_files: Vec::new() };
    let libraries = solver.libraries.iter().map(|library| (&*library.name, &library.root));
    let mut roots = Vec::new();
    for (name, path) in [("", &solver.main)].into_iter().chain(libraries) {
        ensure!(loader.tree.library(name).is_none(), "two libraries are named {name}");
        let krate = CrateId(loader.tree.crates.len());
        let features = solver.features.iter().filter(|it| it.library == name);
        let features = features.map(|it| it.name.clone()).collect();
        loader.tree.crates.push(Crate { name: name.into(), macros_from: Vec::new(), features });
        let (file, syntax) = loader.read(path, krate, true)?;
        let place = Place { krate, file, parent: krate.root(), module: krate.root() };
        loader.add(place, Kind::Module { body: Some(file) }, None, 0..0);
        roots.push((place, syntax, Folders::beside(path)));
    }
    for (place, syntax, folders) in roots {
        loader.items(place, &syntax.items, &folders)?;
    }
    Ok(loader.tree)
}

struct Loader {
    tree: Tree,
    configuration: Configuration,
    /// The files of the modules being read, to catch one that contains itself.
    open_files: Vec<PathBuf>,
}

/// Where the next node goes.
#[derive(Clone, Copy)]
struct Place {
    krate: CrateId,
    file: FileId,
    parent: NodeId,
    module: NodeId,
}

/// Where the files of a module's submodules are.
struct Folders {
    by_name: PathBuf,
    by_path_attribute: PathBuf,
}

impl Folders {
    fn at(folder: PathBuf) -> Folders {
        Folders { by_name: folder.clone(), by_path_attribute: folder }
    }

    fn beside(file: &Path) -> Folders {
        Folders::at(file.parent().unwrap_or(file).to_owned())
    }
}

impl Loader {
    fn read(&mut self, path: &Path, krate: CrateId, is_root: bool) -> Result<(FileId, syn::File)> {
        let id = FileId(self.tree.files.len());
        let (mut file, syntax) = SourceFile::parse(id, krate, path)?;
        cfg::strip(&mut file, &syntax, is_root, &self.tree[krate].features, self.configuration);
        self.tree.files.push(file);
        Ok((id, syntax))
    }

    fn add(&mut self, at: Place, kind: Kind, name: Option<&Ident>, range: Range<usize>) -> NodeId {
        self.tree.nodes.push(Node {
            kind,
            name: name.map(unraw),
            krate: at.krate,
            parent: at.parent,
            module: at.module,
            file: at.file,
            own: range.clone(),
            range,
            interface: Vec::new(),
            inner_imports: Vec::new(),
            operators: Default::default(),
        });
        NodeId(self.tree.nodes.len() - 1)
    }

    fn items(&mut self, place: Place, items: &[Item], folders: &Folders) -> Result<()> {
        for item in items {
            let range = item.span().byte_range();
            if self.tree[place.file].is_cut(range.end - 1) {
                continue;
            }
            match item {
                Item::Mod(module) => self.module(place, module, range, folders)?,
                Item::Impl(block) if block.trait_.is_none() => self.members(place, block, range)?,
                Item::Use(declaration) => {
                    let start = declaration.use_token.span.byte_range().end;
                    let paths = start..declaration.semi_token.span.byte_range().start;
                    let parent = self.add(place, Kind::Use { paths }, None, range);
                    self.imports(Place { parent, ..place }, declaration, false);
                }
                Item::ExternCrate(item) if self.tree.library(&unraw(&item.ident)).is_some() => {
                    self.extern_crate(place, item, range)?;
                }
                Item::ExternCrate(item) if place.module == place.krate.root() => {
                    self.outside_crate(place, item, range);
                }
                _ => {
                    let (kind, name) = classify(item, place.krate);
                    let exported = matches!(kind, Kind::Macro { exported: true });
                    let module = if exported { place.krate.root() } else { place.module };
                    let id = self.add(Place { module, ..place }, kind, name, range.clone());
                    self.tree.nodes[id.0].interface = interface(item, range);
                    self.code(place, id, |visitor| visitor.visit_item(item))?;
                }
            }
        }
        Ok(())
    }

    /// Cuts the `extern crate` of a library, and notes whether it brings in macros.
    fn extern_crate(
        &mut self,
        place: Place,
        item: &ItemExternCrate,
        range: Range<usize>,
    ) -> Result<()> {
        if item.rename.as_ref().is_some_and(|(_, name)| name != "_") {
            let cause = "cannot bundle a renamed `extern crate`; rename it with `use`";
            return Err(self.tree[place.file].error(range.start, cause));
        }
        if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use")) {
            let library = self.tree.library(&unraw(&item.ident));
            self.tree.crates[place.krate.0].macros_from.extend(library);
        }
        self.tree.files[place.file.0].cut(range);
        Ok(())
    }

    /// Notes the `extern crate` of a crate that is not bundled. Only the root of the bundle may load
    /// macros, so a library loses its `#[macro_use]`.
    fn outside_crate(&mut self, place: Place, item: &ItemExternCrate, range: Range<usize>) {
        let node = self.add(place, Kind::Opaque, None, range);
        let file = &mut self.tree.files[place.file.0];
        let attribute = item.attrs.iter().find(|it| it.path().is_ident("macro_use"));
        let attribute = attribute.map(|it| it.span().byte_range());
        let macro_use = attribute.clone().map(|range| file.text[range].to_owned());
        if let Some(range) = attribute.filter(|_| place.krate != CrateId::SOLVER) {
            file.cut(range);
        }
        let alias = item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias).to_string();
        self.tree.extern_crates.push(ExternCrate {
            node,
            name: item.ident.to_string(),
            alias,
            macro_use,
        });
    }

    fn members(&mut self, place: Place, block: &ItemImpl, range: Range<usize>) -> Result<()> {
        let owner = match &*block.self_ty {
            Type::Path(owner) if owner.qself.is_none() => segments(&owner.path),
            _ => Vec::new(),
        };
        let parent = self.add(place, Kind::Impl { owner }, None, range);
        let node = &mut self.tree.nodes[parent.0];
        node.own.end = block.brace_token.span.open().byte_range().start;
        node.interface.push(node.own.clone());
        for member in &block.items {
            let range = member.span().byte_range();
            if self.tree[place.file].is_cut(range.end - 1) {
                continue;
            }
            let (name, takes_self) = match member {
                ImplItem::Fn(member) => (Some(&member.sig.ident), member.sig.receiver().is_some()),
                ImplItem::Const(member) => (Some(&member.ident), false),
                _ => (None, false),
            };
            let id = self.add(
                Place { parent, ..place },
                Kind::Member { takes_self },
                name,
                range.clone(),
            );
            self.tree.nodes[id.0].interface.push(member_interface(member, range));
            self.code(place, id, |visitor| visitor.visit_impl_item(member))?;
        }
        Ok(())
    }

    /// Notes the imports and the operators in the code of `id`, through which `walk` leads a visitor.
    fn code<'a>(
        &mut self,
        place: Place,
        id: NodeId,
        walk: impl Fn(&mut dyn Visit<'a>),
    ) -> Result<()> {
        let (mut code, mut operators) = (Code::default(), operators::Applied::default());
        walk(&mut code);
        walk(&mut operators);
        if let Some(module) = code.file_module {
            let cause = "cannot bundle a module file that is declared inside a function";
            return Err(self.tree[place.file].error(module.span().byte_range().start, cause));
        }
        for item in code.extern_crates {
            if self.tree.library(&unraw(&item.ident)).is_some() {
                self.extern_crate(place, item, item.span().byte_range())?;
            }
        }
        let first = self.tree.nodes.len();
        for declaration in code.uses {
            if !self.tree[place.file].is_cut(declaration.use_token.span.byte_range().start) {
                self.imports(place, declaration, true);
            }
        }
        self.tree.nodes[id.0].inner_imports = self.tree.ids().skip(first).collect();
        self.tree.nodes[id.0].operators = operators.traits;
        Ok(())
    }

    fn imports(&mut self, place: Place, declaration: &ItemUse, inner: bool) {
        let root = declaration.leading_colon.iter().map(|_| String::new()).collect();
        let mut pending: Vec<(Vec<String>, _)> = vec![(root, &declaration.tree)];
        while let Some((mut path, branch)) = pending.pop() {
            let (last, rename) = match branch {
                UseTree::Path(step) => {
                    path.push(step.ident.to_string());
                    pending.push((path, &step.tree));
                    continue;
                }
                UseTree::Group(group) => {
                    pending.extend(group.items.iter().rev().map(|branch| (path.clone(), branch)));
                    continue;
                }
                UseTree::Name(leaf) => (leaf.ident.to_string(), None),
                UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
                UseTree::Glob(_) => ("*".to_owned(), None),
            };
            path.push(last);
            let import = Import { path, rename, inner };
            let name = import.rename.as_deref().map(unraw).or_else(|| import.target().pop());
            let name = name.filter(|_| !import.is_glob());
            let id = self.add(place, Kind::Import(import), None, 0..0);
            self.tree.nodes[id.0].name = name;
        }
    }

    fn module(
        &mut self,
        place: Place,
        module: &ItemMod,
        range: Range<usize>,
        folders: &Folders,
    ) -> Result<()> {
        let id = self.add(place, Kind::Module { body: None }, Some(&module.ident), range);
        self.tree.nodes[id.0].own.end = module.ident.span().byte_range().end;
        let inside = Place { parent: id, module: id, ..place };
        let chosen = self.path_attribute(id, module)?.map(|to| folders.by_path_attribute.join(to));
        let folder = folders.by_name.join(unraw(&module.ident));
        if let Some((_, items)) = &module.content {
            return self.items(inside, items, &Folders::at(chosen.unwrap_or(folder)));
        }

        let at = module.mod_token.span.byte_range().start;
        let refuse = |cause: String| Err(self.tree[place.file].error(at, cause));
        let (flat, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
        let both = format!("{} and {}", flat.display(), nested.display());
        let path = match (chosen, flat.is_file(), nested.is_file()) {
            (Some(path), ..) => path,
            (None, true, false) => flat.clone(),
            (None, false, true) => nested,
            (None, true, true) => return refuse(format!("the module has two files, {both}")),
            (None, false, false) => return refuse(format!("the module has no file; tried {both}")),
        };
        match path.canonicalize() {
            Err(cause) => return refuse(format!("cannot read {}: {cause}", path.display())),
            Ok(file) if self.open_files.contains(&file) => {
                return refuse(format!("{} contains itself", path.display()));
            }
            Ok(file) => self.open_files.push(file),
        }
        let (file, syntax) = self.read(&path, place.krate, false)?;
        self.tree.nodes[id.0].kind = Kind::Module { body: Some(file) };
        let mut folders = Folders::beside(&path);
        if path == flat {
            folders.by_name = folder;
        }
        self.items(Place { file, ..inside }, &syntax.items, &folders)?;
        self.open_files.pop();
        Ok(())
    }

    /// Reads and cuts the `#[path = ".."]` of a module.
    fn path_attribute(&mut self, id: NodeId, module: &ItemMod) -> Result<Option<String>> {
        let file = self.tree[id].file;
        if self.tree.has_word(id, "cfg_attr") && self.tree.has_word(id, "path") {
            let cause = "cannot bundle a `path` under `cfg_attr`; give each `cfg` its own `mod`";
            return Err(self.tree[file].error(self.tree[id].range.start, cause));
        }
        for attribute in module.attrs.iter().filter(|attribute| attribute.path().is_ident("path")) {
            if let Ok(Expr::Lit(value)) = attribute.meta.require_name_value().map(|it| &it.value) {
                if let Lit::Str(path) = &value.lit {
                    self.tree.files[file.0].cut(attribute.span().byte_range());
                    return Ok(Some(path.value()));
                }
            }
        }
        Ok(None)
    }
}

/// The declarations inside an item's code.
#[derive(Default)]
struct Code<'a> {
    uses: Vec<&'a ItemUse>,
    extern_crates: Vec<&'a ItemExternCrate>,
    file_module: Option<&'a ItemMod>,
}

impl<'a> Visit<'a> for Code<'a> {
    fn visit_item_use(&mut self, declaration: &'a ItemUse) {
        self.uses.push(declaration);
    }

    fn visit_item_extern_crate(&mut self, item: &'a ItemExternCrate) {
        self.extern_crates.push(item);
    }

    fn visit_item_mod(&mut self, module: &'a ItemMod) {
        if module.content.is_none() {
            self.file_module = Some(module);
        }
        visit::visit_item_mod(self, module);
    }
}
