//! Reads a crate into the tree, with the files of its modules.

use super::layout::KeptTokens;
use super::resolve_cfg::CfgResolver;
use super::tree::{ItemNode, ItemTree, NodeId, SOLUTION};
use crate::rust::imports::{self, Import};
use crate::rust::items::{items, Item, ItemKind};
use crate::rust::lexer::{lex, DocComments};
use crate::rust::tokens::{has_word, text_at, Token};
use crate::sys::failure::Result;
use std::path::{Path, PathBuf};

/// A `#[path]` can make a module include itself, or others many times over.
const MAX_MODULE_DEPTH: usize = 32;
const MAX_MODULE_BYTES: usize = 16_000_000;

pub struct CrateLoader<'a> {
    tree: &'a mut ItemTree,
    root: NodeId,
    cfg_resolver: CfgResolver<'a>,
    read: &'a dyn Fn(&Path) -> Option<String>,
    bytes_read: usize,
}

/// Where the items of one module stand.
#[derive(Clone)]
struct ModuleContext {
    parent: NodeId,
    /// The folders in which `mod name;` and `#[path]` look.
    by_name: PathBuf,
    by_path: PathBuf,
}

impl<'a> CrateLoader<'a> {
    /// Adds the crate whose root is `file`, which was read from `path`.
    pub fn load(
        tree: &'a mut ItemTree,
        cfg_resolver: CfgResolver<'a>,
        read: &'a dyn Fn(&Path) -> Option<String>,
        mut file: Token,
        path: &Path,
    ) -> Result<NodeId> {
        let root = tree.add(ItemNode::new(ItemKind::Module, "", None));
        let folder = path.with_file_name("");
        let around = ModuleContext { parent: root, by_name: folder.clone(), by_path: folder };
        cfg_resolver.resolve(&mut file);
        CrateLoader { tree, root, cfg_resolver, read, bytes_read: 0 }
            .add_content(&mut file, around)?;
        tree.nodes[root].tokens = vec![file];
        Ok(root)
    }

    /// Moves the items in `group` into the tree.
    fn add_content(&mut self, group: &mut Token, around: ModuleContext) -> Result<()> {
        let content = std::mem::take(&mut group.inner);
        let mut wanted = KeptTokens::default();
        for item in items(&content) {
            match self.is_left_out(item, around.parent) {
                true => wanted.skip(&item.tokens[0]),
                false => wanted.keep(item.tokens.to_vec()),
            }
        }
        items(&wanted.into_tokens()).try_for_each(|item| self.add(item.tokens.to_vec(), &around))
    }

    /// Stricter lints would apply to the whole bundle, and a library's crate attributes do not
    /// apply to a module.
    fn is_left_out(&self, item: Item, parent: NodeId) -> bool {
        let attribute = item.attributes().next().map_or("", |content| text_at(content, 0));
        match item.kind() {
            ItemKind::Inner if parent == self.root && parent != SOLUTION => attribute != "allow",
            ItemKind::Inner => matches!(attribute, "deny" | "forbid"),
            _ => false,
        }
    }

    fn add(&mut self, mut tokens: Vec<Token>, around: &ModuleContext) -> Result<()> {
        let item = Item { tokens: &tokens };
        let kind = item.kind();
        let name = if kind == ItemKind::MacroCall { "" } else { item.name() };
        let id = self.tree.add(ItemNode::new(kind, name, Some(around.parent)));
        let last = tokens.len() - 1;
        match kind {
            ItemKind::Use => {
                let declaration = item.declaration();
                for import in imports::leaves(&declaration[1..declaration.len() - 1]) {
                    let leaf = ItemNode::new(ItemKind::Import, &import.name, Some(id));
                    self.tree.add(ItemNode { import, ..leaf });
                }
            }
            ItemKind::ExternCrate => {
                let alias = tokens[last - 1].name().to_string();
                let import = Import { path: vec![item.name().into()], name: alias.clone() };
                self.tree.nodes[id] =
                    ItemNode { import, ..ItemNode::new(kind, &alias, Some(around.parent)) };
            }
            ItemKind::Impl | ItemKind::TraitImpl | ItemKind::Trait => {
                self.add_content(
                    &mut tokens[last],
                    ModuleContext { parent: id, ..around.clone() },
                )?;
            }
            ItemKind::Module => self.add_module(id, &mut tokens, around)?,
            _ => {}
        }
        self.tree.nodes[id].tokens = tokens;
        Ok(())
    }

    /// Turns the `;` of `mod name;` into braces around the file's content.
    fn add_module(
        &mut self,
        id: NodeId,
        tokens: &mut [Token],
        around: &ModuleContext,
    ) -> Result<()> {
        let item = Item { tokens };
        let given = item.attribute("path").map(|content| around.by_path.join(unquoted(content)));
        let own = around.by_name.join(item.name());
        let has_chosen_path = item
            .attributes()
            .any(|content| text_at(content, 0) == "cfg_attr" && has_word(content, &["path"]));
        let mut inside = ModuleContext {
            parent: id,
            by_name: given.clone().unwrap_or(own.clone()),
            by_path: given.clone().unwrap_or(own.clone()),
        };
        let may_be_hidden = has_word(tokens, &["cfg", "cfg_attr"]) || self.tree.is_conditional(id);
        let end = &mut tokens[tokens.len() - 1];
        if self.tree.ancestors(id).count() > MAX_MODULE_DEPTH + 1 {
            return Err(end.line.refuse(format!("modules nest over {MAX_MODULE_DEPTH} deep")));
        } else if has_chosen_path {
            return Err(end.line.refuse("a bundle cannot choose a module's file by `cfg_attr`"));
        } else if end.is("{") {
            return self.add_content(end, inside);
        }
        let usual = [own.with_extension("rs"), own.join("mod.rs")];
        let paths = given.as_ref().map_or(&usual[..], std::slice::from_ref);
        match paths.iter().find_map(|path| Some((path, (self.read)(path)?))) {
            Some((path, text)) => {
                *end = self.braced(&text, path, end)?;
                inside.by_path = path.with_file_name("");
                inside.by_name = given.as_ref().map_or(own, |_| inside.by_path.clone());
                self.add_content(end, inside)
            }
            None if may_be_hidden => Ok(()),
            None => Err(end.line.refuse(format!("cannot read {}", paths[0].display()))),
        }
    }

    /// A module's file as the braces that take the place of `semicolon`.
    fn braced(&mut self, text: &str, path: &Path, semicolon: &Token) -> Result<Token> {
        self.bytes_read += text.len();
        if self.bytes_read > MAX_MODULE_BYTES {
            return Err(semicolon
                .line
                .refuse(format!("modules hold over {MAX_MODULE_BYTES} bytes")));
        }
        let docs = if self.root == SOLUTION { DocComments::Keep } else { DocComments::Drop };
        let mut file = lex(text, &path.to_string_lossy(), docs)?;
        self.cfg_resolver.resolve(&mut file);
        if let Some(first) = file.inner.first_mut() {
            first.before.insert(0, '\n');
        }
        Ok(Token {
            before: " ".into(),
            text: "{".into(),
            before_close: format!("{}\n", file.before_close.trim_end()),
            after: semicolon.after.clone(),
            ..file
        })
    }
}

/// The text of `path = "text"`.
fn unquoted(attribute: &[Token]) -> &str {
    text_at(attribute, 2).trim_start_matches('r').trim_matches('#').trim_matches('"')
}
