//! Reads the names in declarations and in their clauses.

use super::declarations::{Sort, listed, parameters};
use super::is_in_word;
use super::patterns::Mode;
use super::reader::{Certainty, Reader, Target};
use opforge_dsl::Span;
use opforge_dsl::tooling::{Arg, Expr, Function, GroupKind, Item, ItemKind, Kind, Name, Op, Row, Statement};

pub const ROOT: [&str; 3] = ["result", "results", "root"];
/// The directives of `syntax` whose later arguments may be words of the text.
const WITH_WORDS: [&str; 6] = ["flag", "pairs", "payload", "mark", "giving", "argument_list"];

impl Reader<'_, '_> {
    pub fn items(&mut self, items: &[Item]) {
        for item in items {
            self.pass(item.span.start);
            let declared = self
                .site
                .declared_by(item)
                .and_then(|(written, name, sort)| self.exact(&name, written.span, &[sort]).map(|found| (found, name)));
            self.scoped(|reader| reader.item(item, declared));
        }
    }

    fn item(&mut self, item: &Item, declared: Option<(usize, String)>) {
        match &item.kind {
            ItemKind::Use(names) => {
                names.iter().for_each(|name| self.prefix(&name.text, name.span));
                self.site.using(names);
                self.pass(item.span.end);
            }
            ItemKind::Group(group) => {
                let sort = if group.kind == GroupKind::Target { Sort::Target } else { Sort::Trait };
                group.parent.iter().for_each(|parent| _ = self.global(&parent.text, parent.span, &[sort]));
                group.uses.iter().for_each(|name| self.prefix(&name.text, name.span));
                let inner = self.site.inside(group);
                let outer = std::mem::replace(&mut self.site, inner);
                self.pass(item.span.start);
                self.items(&group.items);
                self.site = outer;
                self.pass(item.span.end + 1);
            }
            ItemKind::Rows(families, rows) => {
                let found = families.iter().filter_map(|name| self.global(&name.text, name.span, &[Sort::Family]));
                let found: Vec<_> = found.collect();
                rows.iter().for_each(|row| self.scoped(|reader| reader.row(row, &found)));
            }
            ItemKind::Op(op) | ItemKind::Type(op) => {
                if self.site.owner == Some(GroupKind::Family) {
                    self.declare_implicit(&["row"]);
                }
                self.op(op, declared, None);
            }
            ItemKind::TypeRule(arm) => self.arm(arm),
            ItemKind::Constraint(_, pattern) => self.pattern(pattern, Mode::Test),
            ItemKind::Function(function) => {
                if declared.is_none() {
                    self.global(&function.name.text, function.name.span, &[Sort::Function]);
                } else if self.site.owner == Some(GroupKind::Interface) {
                    self.declare_implicit(&["root"]);
                }
                self.function(function);
            }
            ItemKind::Rule(rule) => self.rule(rule),
            ItemKind::Pass(_, _, steps) => self.steps(steps),
            ItemKind::Driver(_, params) => {
                params.iter().for_each(|param| self.declare(&param.name.text, param.name.span))
            }
            ItemKind::Syntax(text) => self.syntax(text),
            ItemKind::Clause(word, values) => {
                for (path, span) in values.iter().filter_map(|value| Some((value.path()?, value.span))) {
                    match &*word.text {
                        "apply" => _ = self.global(&path, span, &[Sort::Rules]),
                        "operands" => _ = self.global(&path, span, &[Sort::Function]),
                        _ => self.prefix(&path, span),
                    }
                }
            }
            _ => {}
        }
    }

    /// What `use` or `legal` names. It need only be the start of some other name.
    fn prefix(&mut self, name: &str, span: Span) {
        if self.exact(name, span, &[Sort::Dialect, Sort::Rules, Sort::Target, Sort::Op]).is_none() {
            let (index, start) = (self.index, format!("{name}."));
            let starting = index.visible(self.site.file).filter(|(full, _)| full.starts_with(&start));
            let files = starting.map(|(_, at)| index.declarations[at].file);
            let nearest = files.min_by_key(|&file| (file != self.site.file, index.files[file].layer, file));
            nearest.into_iter().for_each(|file| self.need(file));
        }
    }

    fn row(&mut self, row: &Row, families: &[usize]) {
        let (index, outer) = (self.index, self.site.prefixes.clone());
        for family in families.iter().map(|&family| &index.declarations[family]) {
            self.site.prefixes.extend_from_slice(&family.prefixes);
            for item in crate::syntax::inner_items(family.item) {
                let ItemKind::Op(template) = &item.kind else { continue };
                let generics = template.signature.generics.iter().map(|generic| &generic.name);
                for name in generics.chain(parameters(template)) {
                    self.locals.push((name.text.clone(), Some(Target::Local(family.file, name.span.start as usize))));
                }
            }
        }
        let name = format!("{}{}", self.site.dialect, row.op.name.text);
        let is_own = |&at: &usize| index.declarations[at].written.start == row.op.name.span.start as usize;
        let own = index
            .named(&name)
            .map(|(at, _)| at)
            .filter(is_own)
            .find(|&at| index.declarations[at].file == self.site.file);
        own.into_iter().for_each(|at| self.mention(row.op.name.span, Target::Global(at), Certainty::Sure));
        self.op(&row.op, own.map(|at| (at, name)), Some(&row.value));
        self.site.prefixes = outer;
    }

    fn op(&mut self, op: &Op, declared: Option<(usize, String)>, value: Option<&Expr>) {
        let outer = self.site.prefixes.clone();
        op.traits.iter().for_each(|name| _ = self.global(&name.text, name.span, &[Sort::Trait]));
        op.signature.attributes.iter().flat_map(|param| &param.kind).for_each(|kind| self.attribute_kind(kind));
        if let Some(dialect) = declared.as_ref().and_then(|(_, name)| self.index.dialect_of(name)) {
            self.site.prefixes.insert(0, format!("{dialect}."));
        }
        parameters(op).into_iter().for_each(|name| self.declare(&name.text, name.span));
        self.declare_implicit(&ROOT);
        self.signature(op);
        listed(op)
            .flat_map(|param| &param.default)
            .chain(value)
            .for_each(|code| self.scoped(|reader| reader.expr(code)));
        for item in &op.body {
            self.pass(item.span.start);
            self.scoped(|reader| reader.clause(item, declared.as_ref().map(|(at, _)| *at)));
        }
        self.site.prefixes = outer;
    }

    fn attribute_kind(&mut self, kind: &Expr) {
        match kind.path() {
            Some(path) => _ = self.global(&path, kind.span, &[Sort::Attr]),
            None => kind.children().into_iter().for_each(|inner| self.attribute_kind(inner)),
        }
    }

    fn clause(&mut self, item: &Item, op: Option<usize>) {
        match &item.kind {
            ItemKind::Syntax(text) => self.syntax(text),
            ItemKind::Means(value) => self.expr(value),
            ItemKind::Require(condition, message) => {
                [condition].into_iter().chain(message).for_each(|code| self.expr(code))
            }
            ItemKind::Transfer(analysis, fact) => {
                self.global(&analysis.text, analysis.span, &[Sort::Rules]);
                self.expr(fact);
            }
            ItemKind::Fold(arm) => self.fold(arm, op),
            ItemKind::Region { args, terminator, .. } => {
                args.iter().flatten().flat_map(|param| &param.kind).for_each(|kind| self.expr(kind));
                let Some(mut name) = terminator.as_ref() else { return };
                if let Kind::Call(callee, types) = &name.kind {
                    types.iter().flat_map(Arg::exprs).for_each(|code| self.expr(code));
                    name = callee;
                }
                self.global(&name.path().unwrap_or_default(), name.span, &[Sort::Op]);
            }
            ItemKind::Successor(_, operands, segments) => {
                [operands].into_iter().chain(segments).for_each(|name| _ = self.use_local(&name.text, name.span));
            }
            ItemKind::Function(function) => {
                self.global(&function.name.text, function.name.span, &[Sort::Method]);
                self.function(function);
            }
            ItemKind::Clause(word, accesses) if word.text == "effects" || word.text == "buffer" => {
                accesses.iter().flat_map(|access| access.children().into_iter().skip(1)).for_each(|x| self.expr(x));
            }
            ItemKind::Clause(_, values) => values.iter().for_each(|value| self.expr(value)),
            _ => {}
        }
    }

    fn function(&mut self, function: &Function) {
        function.params.iter().flat_map(|param| &param.default).for_each(|default| self.expr(default));
        for param in &function.params {
            param.kind.iter().for_each(|kind| self.pattern(kind, Mode::Test));
            self.declare(&param.name.text, param.name.span);
        }
        function.guard.iter().chain(&function.body).for_each(|code| self.expr(code));
    }

    fn steps(&mut self, steps: &Expr) {
        match &steps.kind {
            Kind::Block(statements, last) => {
                let run =
                    statements.iter().filter_map(|own| if let Statement::Run(step) = own { Some(step) } else { None });
                run.chain(last.as_deref()).for_each(|step| self.steps(step));
            }
            Kind::If(condition, yes, no) => {
                self.expr(condition);
                [yes].into_iter().chain(no).for_each(|branch| self.steps(branch));
            }
            Kind::Call(callee, args) => {
                let driver = self.global(&callee.path().unwrap_or_default(), callee.span, &[Sort::Driver]);
                self.arguments(driver, args);
            }
            _ => _ = self.global(&steps.path().unwrap_or_default(), steps.span, &[Sort::Pass]),
        }
    }

    /// The parameters and the functions that the directives of a `syntax` string name.
    fn syntax(&mut self, text: &Name) {
        let mut done = 0;
        while let Some(start) = text.text[done..].find('{').map(|brace| done + brace + 1) {
            let rest = &text.text[start..];
            if rest.starts_with(['{', '?']) {
                done = start + 1;
                continue;
            }
            let directive = rest.split('}').next().unwrap_or_default();
            let (function, names) = directive.split_once('(').unwrap_or(("", directive));
            let has_words = WITH_WORDS.contains(&function.trim_start_matches('^')) || names.contains(" or ");
            let mut offset = text.span.start as usize + start + directive.len() - names.len();
            for (at, word) in names.split_inclusive(|c| !is_in_word(c) && c != '.').enumerate() {
                let name = word.trim_end_matches(|c| !is_in_word(c));
                let span = Span { start: offset as u32, end: (offset + name.len()) as u32, ..text.span };
                match self.local(name).and_then(|slot| self.locals[slot].1) {
                    Some(target) if has_words && at > 0 => self.mention(span, target, Certainty::Doubtful),
                    Some(target) => self.mention(span, target, Certainty::Sure),
                    None if function.is_empty() => {}
                    None => _ = self.exact(name, span, &[Sort::Function]),
                }
                offset += word.len();
            }
            done = start + directive.len();
        }
    }
}
