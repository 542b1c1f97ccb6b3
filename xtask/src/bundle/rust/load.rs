//! Reads both crates into a [`Tree`], finding the files of modules as rustc does.

use super::file::SourceFile;
use super::tree::{unraw, FileId, Import, Kind, Node, NodeId, Origin, TraitImpl, Tree};
use super::{cfg, operators, Platform, LIBRARY};
use anyhow::Result;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Ident, ImplItem, Item, ItemImpl, ItemMod, ItemUse, Lit, Type, UseTree};

pub fn load(main: &Path, library: &Path, platform: Platform) -> Result<Tree> {
    let mut loader = Loader { tree: Tree::default(), platform, open_files: Vec::new() };
    let mut roots = Vec::new();
    for (origin, path) in [(Origin::Solver, main), (Origin::Library, library)] {
        let (file, syntax) = loader.read(path, origin)?;
        let place = Place { origin, file, parent: origin.root(), module: origin.root() };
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
    platform: Platform,
    /// The files of the modules being read, to catch one that contains itself.
    open_files: Vec<PathBuf>,
}

/// Where the next node goes.
#[derive(Clone, Copy)]
struct Place {
    origin: Origin,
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
    fn read(&mut self, path: &Path, origin: Origin) -> Result<(FileId, syn::File)> {
        let (mut file, syntax) = SourceFile::parse(path)?;
        cfg::strip(&mut file, &syntax, origin, self.platform);
        self.tree.files.push(file);
        Ok((FileId(self.tree.files.len() - 1), syntax))
    }

    fn add(&mut self, at: Place, kind: Kind, name: Option<&Ident>, range: Range<usize>) -> NodeId {
        self.tree.nodes.push(Node {
            kind,
            name: name.map(unraw),
            origin: at.origin,
            parent: at.parent,
            module: at.module,
            file: at.file,
            own: range.clone(),
            range,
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
                Item::ExternCrate(item) if item.ident == LIBRARY => {
                    if item.rename.is_some() {
                        let cause = "cannot bundle a renamed `extern crate`; rename it with `use`";
                        return Err(self.tree[place.file].error(range.start, cause));
                    }
                    self.tree.files[place.file.0].cut(range);
                }
                _ => {
                    let (kind, name) = classify(item);
                    let id = self.add(place, kind, name, range);
                    let mut code = Code::default();
                    code.visit_item(item);
                    self.code(place, id, code)?;
                }
            }
        }
        Ok(())
    }

    fn members(&mut self, place: Place, block: &ItemImpl, range: Range<usize>) -> Result<()> {
        let owner = match &*block.self_ty {
            Type::Path(owner) if owner.qself.is_none() => segments(&owner.path),
            _ => Vec::new(),
        };
        let parent = self.add(place, Kind::Impl { owner }, None, range);
        self.tree.nodes[parent.0].own.end = block.brace_token.span.open().byte_range().start;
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
            let id = self.add(Place { parent, ..place }, Kind::Member { takes_self }, name, range);
            let mut code = Code::default();
            code.visit_impl_item(member);
            self.code(place, id, code)?;
        }
        Ok(())
    }

    fn code(&mut self, place: Place, id: NodeId, code: Code) -> Result<()> {
        if let Some(module) = code.file_module {
            let cause = "cannot bundle a module file that is declared inside a function";
            return Err(self.tree[place.file].error(module.span().byte_range().start, cause));
        }
        let first = self.tree.nodes.len();
        for declaration in code.uses {
            self.imports(place, declaration, true);
        }
        self.tree.nodes[id.0].inner_imports = self.tree.ids().skip(first).collect();
        self.tree.nodes[id.0].operators = code.operators.traits;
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
        let (file, syntax) = self.read(&path, place.origin)?;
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

fn classify(item: &Item) -> (Kind, Option<&Ident>) {
    match item {
        Item::Const(item) if item.ident != "_" => (Kind::Value, Some(&item.ident)),
        Item::Static(item) => (Kind::Value, Some(&item.ident)),
        Item::Fn(item) => (Kind::Value, Some(&item.sig.ident)),
        Item::Struct(item) => (Kind::Type, Some(&item.ident)),
        Item::Enum(item) => (Kind::Type, Some(&item.ident)),
        Item::Union(item) => (Kind::Type, Some(&item.ident)),
        Item::Type(item) => (Kind::Alias, Some(&item.ident)),
        Item::Macro(item) if item.ident.is_some() => (Kind::Macro, item.ident.as_ref()),
        Item::Trait(item) => {
            let members = item.items.iter().filter_map(|member| match member {
                syn::TraitItem::Fn(member) => Some(unraw(&member.sig.ident)),
                syn::TraitItem::Const(member) => Some(unraw(&member.ident)),
                _ => None,
            });
            (Kind::Trait { members: members.collect() }, Some(&item.ident))
        }
        Item::Impl(ItemImpl { trait_: Some((_, path, _)), self_ty, .. }) => {
            let trait_name = segments(path).pop().unwrap_or_default();
            let mut subjects = Paths(vec![segments(path)]);
            subjects.visit_type(self_ty);
            // Inference can pick a trait's argument that no code names, but never that of `From`.
            if trait_name == "From" {
                subjects.visit_path(path);
            }
            let plain = matches!(**self_ty, Type::Path(_))
                && path.segments.iter().all(|segment| segment.arguments.is_none());
            (Kind::TraitImpl(TraitImpl { trait_name, subjects: subjects.0, plain }), None)
        }
        _ => (Kind::Opaque, None),
    }
}

fn segments(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| unraw(&segment.ident)).collect()
}

/// Every path in a piece of syntax.
struct Paths(Vec<Vec<String>>);

impl Visit<'_> for Paths {
    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(segments(path));
        visit::visit_path(self, path);
    }
}

/// What an item's code holds that its tokens alone do not tell.
#[derive(Default)]
struct Code<'a> {
    uses: Vec<&'a ItemUse>,
    file_module: Option<&'a ItemMod>,
    operators: operators::Applied,
}

impl<'a> Visit<'a> for Code<'a> {
    fn visit_item_use(&mut self, declaration: &'a ItemUse) {
        self.uses.push(declaration);
    }

    fn visit_item_mod(&mut self, module: &'a ItemMod) {
        if module.content.is_none() {
            self.file_module = Some(module);
        }
        visit::visit_item_mod(self, module);
    }

    fn visit_expr_binary(&mut self, binary: &'a syn::ExprBinary) {
        self.operators.note(binary);
        visit::visit_expr_binary(self, binary);
    }

    fn visit_macro(&mut self, call: &'a syn::Macro) {
        self.operators.visit_macro(call);
    }
}
