//! Lists what files declare, under their full names.

use super::range;
use opforge_dsl::tooling::{Group, GroupKind, Item, ItemKind, Name, Op, Param, Row};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Op,
    Type,
    Function,
    Method,
    Attr,
    Trait,
    Constraint,
    Rules,
    Rule,
    Pass,
    Driver,
    Target,
    Dialect,
    Family,
}

#[derive(Clone)]
pub struct Declaration<'a> {
    pub name: String,
    pub sort: Sort,
    pub file: usize,
    /// The name as it is written, and the whole declaration.
    pub written: Range<usize>,
    pub whole: Range<usize>,
    pub doc: &'a str,
    pub item: &'a Item,
    /// For an op of a family: its row, and its template with the file of that.
    pub row: Option<(&'a Row, usize, &'a Op)>,
    /// For a family, the prefixes that its rows see.
    pub prefixes: Vec<String>,
    /// The group that it stands in.
    pub owner: Option<GroupKind>,
}

impl<'a> Declaration<'a> {
    /// For an op or a type, what declares it, each with its file: a template comes before its row.
    pub fn parts(&self) -> Vec<(usize, &'a Op)> {
        match (self.row, &self.item.kind) {
            (Some((row, file, template)), _) => vec![(file, template), (self.file, &row.op)],
            (None, ItemKind::Op(op) | ItemKind::Type(op)) => vec![(self.file, op)],
            _ => vec![],
        }
    }

    /// The names that arguments can be given by, each with its file.
    pub fn parameters(&self) -> Vec<(usize, &'a Name)> {
        if let ItemKind::Driver(_, params) = &self.item.kind {
            return params.iter().map(|param| (self.file, &param.name)).collect();
        }
        let named = |(file, op)| parameters(op).into_iter().map(move |name| (file, name));
        self.parts().into_iter().flat_map(named).filter(|(_, name)| self.row.is_none() || name.text != "row").collect()
    }
}

pub fn listed(op: &Op) -> impl Iterator<Item = &Param> {
    op.signature.operands.iter().chain(&op.signature.attributes)
}

/// Its operands, attributes, regions and successors.
pub fn parameters(op: &Op) -> Vec<&Name> {
    let of_clauses = op.body.iter().filter_map(|item| match &item.kind {
        ItemKind::Region { name, .. } | ItemKind::Successor(name, ..) => Some(name),
        _ => None,
    });
    listed(op).map(|param| &param.name).chain(of_clauses).collect()
}

/// Where an item stands.
#[derive(Clone, Default)]
pub struct Site {
    pub file: usize,
    pub owner: Option<GroupKind>,
    /// What names are tried under, each with its dot, before they are tried bare.
    pub prefixes: Vec<String>,
    /// Put before the names of ops and types, and before those of functions.
    pub dialect: String,
    pub namespace: String,
}

impl Site {
    pub fn using(&mut self, names: &[Name]) {
        self.prefixes.extend(names.iter().map(|name| format!("{}.", name.text)));
    }

    pub fn inside(&self, group: &Group) -> Site {
        let mut site = Site { owner: Some(group.kind), ..self.clone() };
        if group.kind == GroupKind::Family {
            site.using(&group.uses);
            return site;
        }
        site.namespace = format!("{}.", group.name.text);
        site.prefixes = vec![site.namespace.clone()];
        site.using(&group.uses);
        site.prefixes.extend_from_slice(&self.prefixes);
        if group.kind == GroupKind::Dialect {
            site.dialect = site.namespace.clone();
        }
        site
    }

    /// What `item` declares here: its name as written, its full name and its sort.
    pub fn declared_by<'a>(&self, item: &'a Item) -> Option<(&'a Name, String, Sort)> {
        let (name, prefix, sort) = match &item.kind {
            _ if self.owner == Some(GroupKind::Family) => return None,
            ItemKind::Op(op) => (&op.name, &*self.dialect, Sort::Op),
            ItemKind::Type(op) => (&op.name, &*self.dialect, Sort::Type),
            ItemKind::Attr(name, _) => (name, &*self.dialect, Sort::Attr),
            ItemKind::Trait(name) => (name, &*self.dialect, Sort::Trait),
            ItemKind::Constraint(name, _) => (name, &*self.dialect, Sort::Constraint),
            ItemKind::Function(own) if self.owner == Some(GroupKind::Interface) => (&own.name, "", Sort::Method),
            ItemKind::Function(own) if item.tags.is_empty() => (&own.name, &*self.namespace, Sort::Function),
            ItemKind::Rule(rule) => (&rule.name, &*self.namespace, Sort::Rule),
            ItemKind::Pass(name, ..) => (name, "", Sort::Pass),
            ItemKind::Driver(name, _) => (name, "", Sort::Driver),
            ItemKind::Group(group) => match group.kind {
                GroupKind::Dialect => (&group.name, "", Sort::Dialect),
                GroupKind::Interface => (&group.name, "", Sort::Trait),
                GroupKind::Target => (&group.name, "", Sort::Target),
                GroupKind::Family => (&group.name, &*self.dialect, Sort::Family),
                GroupKind::Rules | GroupKind::Conversion | GroupKind::Analysis => (&group.name, "", Sort::Rules),
            },
            _ => return None,
        };
        Some((name, format!("{prefix}{}", name.text), sort))
    }
}

/// Adds what `items` declare. Their tables of rows must wait until all families are known.
pub fn collect<'a>(
    items: &'a [Item],
    mut site: Site,
    found: &mut Vec<Declaration<'a>>,
    tables: &mut Vec<(Site, &'a Item)>,
) {
    for item in items {
        let declared = site.declared_by(item).map(|(written, name, sort)| Declaration {
            name,
            sort,
            file: site.file,
            written: range(written.span),
            whole: range(item.span),
            doc: &item.doc,
            item,
            row: None,
            prefixes: match &item.kind {
                ItemKind::Group(group) if sort == Sort::Family => site.inside(group).prefixes,
                _ => vec![],
            },
            owner: site.owner,
        });
        found.extend(declared);
        match &item.kind {
            ItemKind::Use(names) => site.using(names),
            ItemKind::Group(group) => collect(&group.items, site.inside(group), found, tables),
            ItemKind::Rows(..) => tables.push((site.clone(), item)),
            _ => {}
        }
    }
}

/// The ops that `family` makes of `row`, which stands in `table`.
pub fn instances<'a>(family: &Declaration<'a>, row: &'a Row, table: &'a Item, site: &Site) -> Vec<Declaration<'a>> {
    let ItemKind::Group(group) = &family.item.kind else { return vec![] };
    let name = &row.op.name.text;
    let (base, overload) = name.split_at(name.find('.').unwrap_or(name.len()));
    let instance = |item: &'a Item| {
        let ItemKind::Op(template) = &item.kind else { return None };
        let own = template.name.text.replace("{name}", name).replace("{base}", base).replace("{overload}", overload);
        Some(Declaration {
            name: format!("{}{own}", site.dialect),
            sort: Sort::Op,
            file: site.file,
            written: range(row.op.name.span),
            whole: row.op.name.span.start as usize..row.value.span.end as usize,
            doc: if row.doc.is_empty() { &item.doc } else { &row.doc },
            item: table,
            row: Some((row, family.file, template)),
            prefixes: vec![],
            owner: site.owner,
        })
    };
    group.items.iter().filter_map(instance).collect()
}
