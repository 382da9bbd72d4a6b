//! The solution and the library as one tree of items, with their module files read in.

use super::cfg::{self, Target};
use super::imports::{self, Import};
use super::syntax::{attribute, attributes_length, impl_subject, items, keyword_index};
use super::tokens::{self, text_at, Docs, Token};
use crate::sys::failure::Result;
use std::path::{Path, PathBuf};

/// A `#[path]` can make a module include itself.
const MAX_MODULE_DEPTH: usize = 32;

pub type Id = usize;
pub const SOLUTION: Id = 0;
pub const LIBRARY: Id = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Solution,
    Library,
}

impl Side {
    pub fn root(self) -> Id {
        match self {
            Side::Solution => SOLUTION,
            Side::Library => LIBRARY,
        }
    }

    pub fn docs(self) -> Docs {
        match self {
            Side::Solution => Docs::Keep,
            Side::Library => Docs::Drop,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Module,
    /// Its children are its leaves.
    Use,
    Import,
    /// A function, constant or static.
    Value,
    Type,
    Alias,
    Trait,
    TraitImpl,
    /// Its children are its members.
    Impl,
    Member,
    Macro,
    MacroCall,
    ExternCrate,
    Other,
}

pub struct Item {
    pub role: Role,
    pub side: Side,
    pub name: String,
    /// A module's or `impl`'s braces come last, and are empty: the content is in `children`.
    pub tokens: Vec<Token>,
    /// What an import leads to.
    pub path: Vec<String>,
    pub parent: Id,
    pub module: Id,
    pub children: Vec<Id>,
    /// The module outside which it cannot be named, unless it is public.
    pub private_to: Option<Id>,
}

pub struct Tree {
    pub items: Vec<Item>,
}

/// Where a crate's module files come from.
pub struct Loader<'a> {
    pub target: Target,
    pub read: &'a dyn Fn(&Path) -> Option<String>,
}

/// The folders in which a module's children are found.
pub struct Folders {
    pub by_name: PathBuf,
    pub by_path: PathBuf,
}

impl Folders {
    pub fn beside(file: &Path) -> Folders {
        let folder = file.parent().unwrap_or(Path::new(""));
        Folders { by_name: folder.into(), by_path: folder.into() }
    }
}

impl Tree {
    pub fn new() -> Tree {
        let mut tree = Tree { items: Vec::new() };
        for side in [Side::Solution, Side::Library] {
            tree.items.push(Item::bare(Role::Module, side, side.root(), side.root()));
        }
        tree
    }

    /// Makes `file` the root module of the loader's side.
    pub fn plant(&mut self, mut file: Token, path: &Path, loader: &Loader) -> Result<()> {
        let root = loader.target.side.root();
        cfg::apply(&mut file, loader.target);
        let content = std::mem::take(&mut file.inner);
        self.items[root].tokens = vec![file];
        self.add_all(root, &content, &Folders::beside(path), loader)
    }

    /// `id`, then the modules and blocks around it.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> + '_ {
        std::iter::successors(Some(id), |&id| (id > LIBRARY).then(|| self.items[id].parent))
    }

    pub fn is_visible(&self, id: Id, from: Id) -> bool {
        self.items[id].private_to.map_or(true, |scope| self.lineage(from).any(|id| id == scope))
    }

    fn add_all(&mut self, parent: Id, tokens: &[Token], at: &Folders, by: &Loader) -> Result<()> {
        items(tokens).try_for_each(|item| self.add(parent, item.to_vec(), at, by))
    }

    fn add(&mut self, parent: Id, mut tokens: Vec<Token>, at: &Folders, by: &Loader) -> Result<()> {
        let in_impl = self.items[parent].role == Role::Impl;
        let module = if in_impl { self.items[parent].module } else { parent };
        let (keyword, last) = (keyword_index(&tokens), tokens.len() - 1);
        let role = match role_of(&tokens[keyword.min(last)..]) {
            Role::Value if in_impl => Role::Member,
            role => role,
        };
        let words = tokens.iter().skip(keyword + 1).filter(|t| !t.is("mut") && !t.is("!"));
        let name = words.map(Token::name).next().unwrap_or_default().to_string();
        let private_to = self.privacy(&tokens[attributes_length(&tokens)..], module);
        let bare = Item::bare(role, by.target.side, parent, module);
        let id = self.adopt(Item { name, private_to, ..bare });
        match role {
            Role::Use => {
                for Import { path, name, .. } in imports::leaves(&tokens[keyword + 1..last]) {
                    let bare = Item::bare(Role::Import, by.target.side, id, module);
                    self.adopt(Item { name, path, private_to, ..bare });
                }
            }
            Role::Impl => self.add_all(id, &std::mem::take(&mut tokens[last].inner), at, by)?,
            Role::Module => {
                let folders = self.open_module(id, &mut tokens, at, by)?;
                self.add_all(id, &std::mem::take(&mut tokens[last].inner), &folders, by)?;
            }
            _ => {}
        }
        self.items[id].tokens = tokens;
        Ok(())
    }

    pub fn adopt(&mut self, item: Item) -> Id {
        let id = self.items.len();
        self.items[item.parent].children.push(id);
        self.items.push(item);
        id
    }

    fn privacy(&self, tokens: &[Token], module: Id) -> Option<Id> {
        match tokens {
            [word, limit, ..] if word.is("pub") && limit.is("(") => {
                let Item { parent, side, .. } = self.items[module];
                Some(if text_at(&limit.inner, 0) == "super" { parent } else { side.root() })
            }
            [word, ..] if word.is("pub") => None,
            _ => Some(module),
        }
    }

    /// Turns the `;` of `mod name;` into braces round the file's content.
    fn open_module(
        &self,
        id: Id,
        tokens: &mut [Token],
        at: &Folders,
        by: &Loader,
    ) -> Result<Folders> {
        let name = &self.items[id].name;
        let given = attribute(tokens, "path").map(|content| text_at(content, 2).trim_matches('"'));
        let (given, own) = (given.map(|path| at.by_path.join(path)), at.by_name.join(name));
        let end = &mut tokens[tokens.len() - 1];
        if end.is("{") {
            let folder = given.unwrap_or(own);
            return Ok(Folders { by_name: folder.clone(), by_path: folder });
        }
        if self.lineage(id).count() > MAX_MODULE_DEPTH {
            return Err(end.origin.refuse(format!("modules nest over {MAX_MODULE_DEPTH} deep")));
        }
        let usual = [own.with_extension("rs"), own.join("mod.rs")];
        let paths = given.as_ref().map_or(&usual[..], std::slice::from_ref);
        let Some((path, text)) = paths.iter().find_map(|path| Some((path, (by.read)(path)?)))
        else {
            let missing = paths[0].display();
            return Err(end.origin.refuse(format!("cannot read {missing} for module `{name}`")));
        };
        let mut file = tokens::lex(&text, &path.to_string_lossy(), by.target.side.docs())?;
        cfg::apply(&mut file, by.target);
        if let Some(first) = file.inner.first_mut() {
            first.before.insert(0, '\n');
        }
        let before_close = format!("{}\n", file.before_close.trim_end());
        let after = end.after.clone();
        *end = Token { before: " ".into(), text: "{".into(), before_close, after, ..file };
        let beside = Folders::beside(path);
        Ok(if given.is_some() { beside } else { Folders { by_name: own, ..beside } })
    }
}

impl Item {
    pub fn bare(role: Role, side: Side, parent: Id, module: Id) -> Item {
        let (name, tokens, path, children) = Default::default();
        Item { role, side, name, tokens, path, parent, module, children, private_to: None }
    }
}

fn role_of(tokens: &[Token]) -> Role {
    let has_body = tokens[tokens.len() - 1].is("{");
    match text_at(tokens, 0) {
        "mod" if tokens.len() == 3 => Role::Module,
        "use" if tokens.len() > 2 => Role::Use,
        "fn" | "const" | "static" => Role::Value,
        "struct" | "enum" | "union" => Role::Type,
        "type" => Role::Alias,
        "trait" => Role::Trait,
        "impl" if impl_subject(&tokens[1..]).iter().any(|t| t.is("for")) => Role::TraitImpl,
        "impl" if has_body => Role::Impl,
        "macro_rules" => Role::Macro,
        "crate" if text_at(tokens, 1) != "::" => Role::ExternCrate,
        first if first != "#" && tokens.iter().any(|token| token.is("!")) => Role::MacroCall,
        _ => Role::Other,
    }
}
