//! No sibling modules import each other in a ring, and no screen imports another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

use crate::{crate_folders, root};

/// A path from the root of a crate, such as `screens::play`.
type Names = Vec<String>;

/// What one file says.
#[derive(Default)]
struct Module {
    children: Vec<String>,
    /// Every path in it, as written.
    paths: Vec<Names>,
    /// The path that each name in a `use` stands for.
    imports: BTreeMap<String, Names>,
}

impl Module {
    fn add_use(&mut self, mut path: Names, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(more) => {
                path.push(more.ident.to_string());
                return self.add_use(path, &more.tree);
            }
            UseTree::Group(group) => {
                return (group.items.iter()).for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.push(last.to_string());
        self.imports.insert(name.to_string(), path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    /// A module that is written inline holds tests, or a prelude.
    fn visit_item_mod(&mut self, item: &ItemMod) {
        let is_a_file =
            item.content.is_none() && !item.attrs.iter().any(|it| it.path().is_ident("path"));
        self.children
            .extend(is_a_file.then(|| item.ident.to_string()));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|it| it.ident.to_string());
        self.paths.push(names.collect());
        visit::visit_path(self, path);
    }
}

#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(source: &Path) -> Self {
        let mut whole = Self::default();
        whole.add(source, Vec::new());
        whole
    }

    fn add(&mut self, source: &Path, names: Names) {
        let stem = source.join(names.join("/"));
        let files = ["lib.rs", "main.rs", "mod.rs"].map(|file| stem.join(file));
        let mut files = files.into_iter().chain([stem.with_extension("rs")]);
        let text = files.find_map(|file| fs::read_to_string(file).ok());
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(&text.expect("a module has a file")).unwrap());
        for child in &module.children {
            self.add(source, [&names[..], std::slice::from_ref(child)].concat());
        }
        self.0.insert(names, module);
    }

    /// The module that defines what `path` names from `at`, through any re-exports.
    fn home(&self, mut at: Names, path: &[String]) -> Names {
        for (index, name) in path.iter().enumerate() {
            let module = &self.0[&at];
            match (name.as_str(), module.imports.get(name)) {
                ("crate", _) => at.clear(),
                ("super", _) => _ = at.pop(),
                ("self", _) => {}
                _ if module.children.contains(name) => at.push(name.clone()),
                (_, Some(import)) if import[0] != *name => {
                    return self.home(at, &[import, &path[index + 1..]].concat());
                }
                _ => break,
            }
        }
        at
    }

    /// Each pair of siblings of which the first, or one of its children, imports the second.
    fn sibling_imports(&self) -> BTreeSet<(String, String)> {
        let pairs = self.0.iter().flat_map(|(from, module)| {
            module.paths.iter().filter_map(move |path| {
                let to = self.home(from.clone(), path);
                let fork = from.iter().zip(&to).position(|(a, b)| a != b)?;
                Some((from[..=fork].join("::"), to[..=fork].join("::")))
            })
        });
        pairs.collect()
    }

    /// The imports that are left when those that lead into no ring are taken away.
    fn rings(&self) -> BTreeSet<(String, String)> {
        let mut imports = self.sibling_imports();
        loop {
            let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
            let before = imports.len();
            imports.retain(|(from, to)| importers.contains(to) && imported.contains(from));
            if imports.len() == before {
                return imports;
            }
        }
    }
}

#[test]
fn no_sibling_modules_import_each_other_in_a_ring() {
    let crates = crate_folders()
        .into_iter()
        .map(|(_, folder)| folder.join("src"));
    let others = ["src", "examples/snake", "examples/minesweeper"].map(|it| root().join(it));
    let rings = (crates.chain(others)).map(|source| (Crate::read(&source).rings(), source));
    let rings: Vec<_> = rings.filter(|(rings, _)| !rings.is_empty()).collect();
    assert!(rings.is_empty(), "{rings:?}");
}

#[test]
fn the_ui_is_in_layers_and_no_screen_imports_another() {
    let layers = ["nav", "widgets", "hud", "screens"];
    let layer = |name: &str| layers.iter().position(|layer| *layer == name);
    let is_screen = |name: &str| name.starts_with("screens::") && name.matches("::").count() == 1;
    let imports = Crate::read(&root().join("crates/tetris_ui/src")).sibling_imports();
    assert!(imports.contains(&("screens".into(), "nav".into())));
    for (from, to) in imports {
        let goes_up = layer(&from)
            .zip(layer(&to))
            .is_some_and(|(from, to)| from < to);
        assert!(!goes_up && !is_screen(&from), "{from} imports {to}");
    }
}

#[test]
fn a_ring_is_found_through_a_child_and_a_re_export() {
    let source = tempfile::tempdir().unwrap();
    fs::create_dir(source.path().join("a")).unwrap();
    for (file, text) in [
        ("lib.rs", "mod a; mod b; mod c; pub use b::B;"),
        ("a/mod.rs", "mod inner; pub struct A;"),
        ("a/inner.rs", "use crate::{B, c::C};"),
        ("b.rs", "pub struct B(super::a::A);"),
        ("c.rs", "pub struct C;"),
    ] {
        fs::write(source.path().join(file), text).unwrap();
    }
    let ring = [("a", "b"), ("b", "a")].map(|(from, to)| (from.into(), to.into()));
    assert_eq!(Crate::read(source.path()).rings(), ring.into());
}
