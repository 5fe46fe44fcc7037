//! Reads a file: its aliases and resources, and the regions, blocks and names that ops live in.

use super::Parsed;
use super::cursor::Cursor;
use super::names::Names;
use super::parse_op::{Answer, Operands, Partial};
use super::read::{Decoded, Input};
use crate::ir::*;
use crate::memo::Memo;
use crate::{Context, Options, Session};
use opforge_dsl::program::OpKind;
use opforge_dsl::{Diagnostic, did_you_mean};
use rustc_hash::FxHashMap;
use std::sync::Arc;

const MAX_REGION_NESTING: usize = 2000;
/// Of types, attributes and affine expressions.
const MAX_NESTING: usize = 200;
/// Errors show their line if it is within so many bytes of the start.
const KEPT_TEXT: usize = 1 << 22;
const MAX_EXPANSION: usize = 1 << 20;

/// An operand as it is written.
#[derive(Clone, Copy)]
pub(super) struct Use<'t> {
    pub name: &'t str,
    pub index: usize,
    pub at: usize,
}

/// The position of an attribute that the op declares, or the name of another.
type SlotOrName = Result<usize, Arc<str>>;

pub(super) struct Parser<'t> {
    pub cx: &'t Context,
    options: ParseOptions,
    pub session: Session<'t>,
    pub text: Cursor<'t>,
    pub ir: Ir,
    pub aliases: FxHashMap<&'t str, Attr>,
    pub blobs: FxHashMap<String, Arc<Blob>>,
    /// Each use of a resource, which is checked once its bytes are known.
    pub resource_uses: Vec<(usize, Arc<Dense>)>,
    /// The names of the ops around the current one.
    pub enclosing: Vec<&'t str>,
    names: Names<'t>,
    /// Neighbouring functions tend to be of a size.
    last_name_count: usize,
    /// For the current region: each block, and where it was first named if it is not yet defined.
    labels: FxHashMap<&'t str, (BlockId, Option<usize>)>,
    depth: usize,
    pub decoded: Decoded,

    // Files repeat themselves, so what a piece of text has meant before is kept.
    pub known_types: FxHashMap<&'t str, Type>,
    pub known_dictionaries: FxHashMap<(OpKind, &'t str), Vec<(SlotOrName, Attr)>>,
    pub answers: Memo<Answer>,
    /// Room for reading ops in, which is used again and again.
    #[expect(clippy::vec_box, reason = "each is taken out and put back, which must not copy it")]
    pub spare: Vec<Box<Partial<'t>>>,
    pub spare_groups: Vec<Operands<'t>>,
    /// For each kind of op, the head of the last one.
    pub last_heads: Vec<Option<Arc<Head>>>,
}

#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Keeps the ops and types of unknown dialects as they are written.
    pub allow_unregistered: bool,
}

/// Reads MLIR text. Ops that stand outside a module are put into one. The result is not yet verified.
pub fn parse(cx: &Context, file: &str, text: &str, options: ParseOptions) -> Result<Ir, Diagnostic> {
    parse_with(cx, file, text, Decoded::default(), options).map(|(ir, _)| ir)
}

/// As [`parse`], for a file that may hold large weights.
pub fn parse_input(cx: &Context, file: &str, input: Input, options: ParseOptions) -> Result<Ir, Diagnostic> {
    parse_with(cx, file, &input.text, input.decoded, options).map(|(ir, _)| ir)
}

/// The module, and its resources by name.
pub(super) fn parse_with(
    cx: &Context,
    file: &str,
    text: &str,
    decoded: Decoded,
    options: ParseOptions,
) -> Parsed<(Ir, FxHashMap<String, Arc<Blob>>)> {
    let (length, text) = (text.len(), text.trim_start_matches('\u{feff}'));
    let mut parser = Parser::new(cx, file, text, options);
    parser.decoded = decoded.into_iter().map(|(at, bytes)| (at - (length - text.len()), bytes)).collect();
    if let Some(at) = memchr::memchr(super::stencil::MARK as u8, text.as_bytes()) {
        return parser.text.error(at, "the file has a zero byte here; it must be text in UTF-8");
    }
    parser.file()?;
    Ok((parser.ir, parser.blobs))
}

impl<'t> Parser<'t> {
    pub fn new(cx: &'t Context, file: &'t str, text: &'t str, options: ParseOptions) -> Self {
        Self {
            cx,
            options,
            session: Session::new(cx, Options::default()),
            text: Cursor::new(file, text),
            ir: Ir::new(file),
            aliases: FxHashMap::default(),
            blobs: FxHashMap::default(),
            resource_uses: Vec::new(),
            enclosing: Vec::new(),
            names: Names::default(),
            last_name_count: 0,
            labels: FxHashMap::default(),
            depth: 0,
            decoded: Decoded::default(),
            known_types: FxHashMap::default(),
            known_dictionaries: FxHashMap::default(),
            answers: Memo::default(),
            spare: Vec::new(),
            spare_groups: Vec::new(),
            last_heads: vec![None; cx.program.ops.len()],
        }
    }

    fn file(&mut self) -> Parsed {
        let (body, mut end_of_ops) = (self.ir.new_block(&[]), 0);
        while let Some(first) = self.text.peek() {
            if self.text.eat("{-#") {
                self.resources()?;
            } else if first == b'#' || first == b'!' {
                let name = self.text.sigil_name(first, "the name of an alias")?;
                self.text.expect("=")?;
                let value = if first == b'#' { self.attribute()? } else { Attr::Type(self.ty()?) };
                if self.aliases.insert(name, value).is_some() {
                    (self.known_types, self.known_dictionaries) = Default::default();
                }
            } else {
                self.op(body)?;
                end_of_ops = self.text.at;
            }
        }
        self.close_names()?;
        self.close_labels()?;
        self.check_resources()?;
        // The aliases of locations follow the ops that use them.
        let resolved = |(start, written): (&_, &Arc<str>)| Ok((*start, self.without_aliases(written, true)?));
        self.ir.written_locations = Arc::new(self.ir.written_locations.iter().map(resolved).collect::<Parsed<_>>()?);
        self.ir.text = self.text.text[..self.text.text.floor_char_boundary(end_of_ops.min(KEPT_TEXT))].into();
        let top = self.ir.top();
        match (self.ir.ops(body).take(2).collect::<Vec<_>>().as_slice(), self.cx.op_with(self.cx.traits.module)) {
            (&[only], Some(kind)) if self.ir.op(only).kind == kind => self.ir.move_op(only, top, None),
            (_, Some(kind)) => {
                let mut module = Op::new(kind, Location { line: 1, column: 1, origin: None });
                module.attrs.extend(self.cx.attribute_defaults(kind).iter().map(|_| Attr::None));
                module.regions.push(Some(body));
                self.ir.insert(module, &[], top, None);
            }
            (_, None) => return self.text.error(0, "no op with the trait `Module` is declared"),
        }
        Ok(())
    }

    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            return self.text.error(self.text.at, format!("this is nested deeper than the limit of {MAX_NESTING}"));
        }
        self.depth += 1;
        let result = crate::with_stack(|| work(self));
        self.depth -= 1;
        result
    }

    /// Items with commas between them, up to and with `close`.
    pub fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.text.eat(close) {
            if !items.is_empty() && !self.text.eat(",") {
                return self.text.expected(&format!("`,` or `{close}`"));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    #[inline]
    pub fn value_use(&mut self) -> Parsed<Use<'t>> {
        let (at, name) = (self.text.here(), self.text.sigil_name(b'%', "a value, such as `%0`")?);
        let is_numbered = self.text.text.as_bytes().get(self.text.at) == Some(&b'#') && self.text.eat("#");
        Ok(Use { name, index: if is_numbered { self.text.integer()? as usize } else { 0 }, at })
    }

    /// The value that `used` names. One that is defined further down gets a placeholder.
    #[inline]
    pub fn resolve(&mut self, used: Use<'t>, stated: Option<Type>) -> Parsed<ValueId> {
        if let Some(defined) = self.names.get(used.name) {
            return self.select(used, defined, stated);
        }
        let placeholder = self.ir.tables.new_value(stated.unwrap_or(Type::named("", vec![])), Definition::Pending);
        self.names.awaited.entry(used.name).or_default().push((used, placeholder));
        Ok(placeholder)
    }

    #[inline]
    fn select(&self, used: Use, (first, count): (ValueId, usize), stated: Option<Type>) -> Parsed<ValueId> {
        if used.index >= count {
            return self.text.error(used.at, format!("`{}` has only {count} results", used.name));
        }
        let value = ValueId(first.0 + used.index as u32);
        match stated.filter(|&stated| stated != self.ir.type_of(value) && stated.name() != Some("")) {
            None => Ok(value),
            Some(stated) => {
                let [actual, stated] = [self.ir.type_of(value), stated].map(|ty| super::type_text(self.cx, ty));
                let op = self.enclosing.last().map_or(String::new(), |op| format!("'{op}': "));
                self.text.error(used.at, format!("{op}`{}` has type {actual}, but is used here as {stated}", used.name))
            }
        }
    }

    /// Gives a name to `count` values in a row.
    pub fn define(&mut self, name: Use<'t>, first: ValueId, count: usize) -> Parsed {
        if !self.names.define(name.name, first, count) {
            return self.text.error(name.at, format!("`{}` is defined twice", name.name));
        }
        if self.names.awaited.is_empty() {
            return Ok(());
        }
        for (used, placeholder) in self.names.awaited.remove(name.name).unwrap_or_default() {
            let value = self.select(used, (first, count), Some(self.ir.type_of(placeholder)))?;
            self.ir.replace_value(placeholder, value);
        }
        Ok(())
    }

    pub fn close_names(&self) -> Parsed {
        let Some((used, _)) = self.names.awaited.values().flatten().min_by_key(|(used, _)| used.at) else {
            return Ok(());
        };
        let hint = did_you_mean(used.name, self.names.all().filter(|_| used.name.len() > 3));
        self.text.error(used.at, format!("`{}` is not defined{hint}", used.name))
    }

    fn close_labels(&self) -> Parsed {
        let missing = self.labels.iter().filter_map(|(name, (_, awaited))| Some(((*awaited)?, name))).min();
        missing.map_or(Ok(()), |(at, name)| self.text.error(at, format!("the block `{name}` is not defined")))
    }

    pub fn successor(&mut self) -> Parsed<BlockId> {
        let (at, name) = (self.text.here(), self.text.sigil_name(b'^', "a block, such as `^bb1`")?);
        Ok(self.labels.entry(name).or_insert_with(|| (self.ir.new_block(&[]), Some(at))).0)
    }

    /// A region whose entry block starts with `args`. `{}` has no block.
    pub fn region(&mut self, args: Vec<(Use<'t>, Type)>, isolated: bool) -> Parsed<Option<BlockId>> {
        self.text.expect("{")?;
        let outer_names =
            isolated.then(|| std::mem::replace(&mut self.names, Names::with_capacity(self.last_name_count)));
        let (outer_labels, known) = (std::mem::take(&mut self.labels), self.names.count());
        if self.enclosing.len() > MAX_REGION_NESTING {
            return self
                .text
                .error(self.text.at, format!("this is nested deeper than the limit of {MAX_REGION_NESTING}"));
        }
        let entry = crate::with_stack(|| self.blocks(args))?;
        self.close_labels()?;
        self.labels = outer_labels;
        if let Some(outer) = outer_names {
            self.close_names()?;
            self.last_name_count = std::mem::replace(&mut self.names, outer).count();
        } else {
            self.names.truncate(known);
        }
        Ok(entry)
    }

    fn blocks(&mut self, args: Vec<(Use<'t>, Type)>) -> Parsed<Option<BlockId>> {
        let has_entry = !args.is_empty() || !matches!(self.text.peek(), Some(b'^' | b'}'));
        let mut entry = has_entry.then(|| self.ir.new_block(&[]));
        let mut current = entry;
        entry.map_or(Ok(()), |entry| self.define_arguments(entry, args))?;
        while !self.text.eat("}") {
            match current.filter(|_| self.text.peek() != Some(b'^')) {
                Some(block) => self.op(block)?,
                None => {
                    let block = self.block_header()?;
                    current.replace(block).into_iter().for_each(|previous| self.ir.tables.link_block(block, previous));
                    entry.get_or_insert(block);
                }
            }
        }
        Ok(entry)
    }

    fn block_header(&mut self) -> Parsed<BlockId> {
        let (at, block) = (self.text.here(), self.successor()?);
        let name = &self.text.text[at..self.text.at];
        if self.labels.insert(name, (block, None)).is_some_and(|(_, awaited)| awaited.is_none()) {
            return self.text.error(at, format!("the block `{name}` is defined twice"));
        }
        let argument = |this: &mut Self| {
            let name = this.value_use()?;
            this.text.expect(":")?;
            let ty = this.ty()?;
            this.skip_location().map(|()| (name, ty))
        };
        let args = if self.text.eat("(") { self.list(")", argument)? } else { Vec::new() };
        self.define_arguments(block, args)?;
        self.text.expect(":").map(|()| block)
    }

    fn define_arguments(&mut self, block: BlockId, args: Vec<(Use<'t>, Type)>) -> Parsed {
        args.into_iter().try_for_each(|(name, ty)| {
            let value = self.ir.add_argument(block, ty);
            self.define(name, value, 1)
        })
    }

    /// Only ops keep their `loc(…)`.
    pub fn skip_location(&mut self) -> Parsed {
        if self.text.eat("loc") { self.text.skip_brackets() } else { Ok(()) }
    }

    /// Keeps the `loc(…)` of the op that starts at this line and column. Errors still point into the text itself.
    pub fn location(&mut self, start: (u32, u32)) -> Parsed {
        let at = self.text.here();
        if self.text.sees("loc") {
            self.skip_location()?;
            Arc::make_mut(&mut self.ir.written_locations).insert(start, self.text.text[at..self.text.at].into());
        }
        Ok(())
    }

    /// Whether `name` may be kept although nothing declares it: never in a dialect that is known.
    pub fn allows_unregistered(&self, name: &str) -> bool {
        let mut whole = self.cx.program.dialects.iter().filter(|own| !own.traits.contains(&self.cx.traits.open));
        self.options.allow_unregistered && !whole.any(|dialect| name.split('.').next() == Some(&dialect.name))
    }

    /// `text` with each alias in it replaced by what it stands for, so that it can be printed anywhere.
    pub fn without_aliases(&self, text: &str, inside_location: bool) -> Parsed<Arc<str>> {
        let (mut cursor, mut plain) = (Cursor::new("", text), String::new());
        while let Some(first) = text[cursor.at..].chars().next() {
            let start = cursor.at;
            let alias = match first {
                '"' => cursor.raw_string().ok().and(None),
                '#' | '!' => cursor.sigil_name(first as u8, "").ok().and_then(|name| self.aliases.get(name)),
                _ => None,
            };
            cursor.at = cursor.at.max(start + first.len_utf8());
            let found = alias.map_or(text[start..cursor.at].to_owned(), |attr| super::attr_text(self.cx, attr));
            plain += found
                .strip_prefix("loc(")
                .and_then(|inner| inner.strip_suffix(')'))
                .filter(|_| inside_location)
                .unwrap_or(&found);
            if plain.len() > text.len() + MAX_EXPANSION {
                return self
                    .text
                    .error(self.text.at, "the aliases in this stand for more than the limit of 1 MiB of text");
            }
        }
        Ok(plain.into())
    }
}
