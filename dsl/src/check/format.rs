//! Reads `syntax` strings, which are both the parser and the printer of an op or a type.

use super::call::param_named;
use super::{Checked, count};
use crate::ast::Name;
use crate::program::*;
use crate::source::{Span, did_you_mean, fault};

const MAX_NESTING: usize = 8;
const STYLES: [(&str, Style); 8] = [
    ("short", Style::Short),
    ("quoted", Style::Quoted),
    ("items", Style::Items),
    ("full", Style::Full),
    ("raw", Style::Raw),
    ("bare", Style::Bare),
    ("braced", Style::Braced),
    ("symbol", Style::Symbol),
];
const JOINTS: [(&str, Joint); 6] = [
    ("mixed", Joint::Mixed),
    ("entries", Joint::Entries),
    ("subscripts", Joint::Subscripts),
    ("applied", Joint::Applied),
    ("lower", Joint::Lower),
    ("upper", Joint::Upper),
];

struct Reader<'a> {
    text: &'a str,
    at: usize,
    span: Span,
    owner: &'a str,
    params: &'a [ParamDef],
    results: &'a [ResultDef],
}

pub(super) fn parse(
    program: &Program,
    span: Span,
    owner: &str,
    params: &[ParamDef],
    results: &[ResultDef],
) -> Checked<Vec<Piece>> {
    Ok(Reader { text: program.text(span), at: 0, span, owner, params, results }.group(0)?.pieces)
}

/// `<a, b>`.
pub(super) fn default_for_type(params: usize) -> Vec<Piece> {
    let token = |text: &str| Piece::Token(text.to_owned());
    let param =
        |at| if at == 0 { vec![token("<"), Piece::Param(0)] } else { vec![token(","), Piece::Space, Piece::Param(at)] };
    (0..params).flat_map(param).chain((params > 0).then(|| token(">"))).collect()
}

/// An op must be readable from what its syntax prints.
pub(super) fn check_complete(def: &OpDef, pieces: &[Piece], span: Span) -> Checked<()> {
    let pieces = Piece::flattened(pieces);
    for (at, param) in def.params.iter().enumerate() {
        let shows = |piece: &&Piece| match piece {
            Piece::Operands => matches!(param.role, Role::Operand { .. }),
            Piece::Attrs => matches!(param.role, Role::Attribute(_)),
            _ => def.is_shown_by(piece, at),
        };
        if !pieces.iter().any(shows) {
            return fault(span, format!("the syntax of {} leaves out `{{{}}}`", def.name, param.name));
        }
    }
    let is_shown = |at| {
        let is_own = |values: &Values| [Values::Results, Values::Result(at)].contains(values);
        pieces.iter().any(|piece| match piece {
            Piece::Types(values) | Piece::ResultTypes(values) => is_own(values),
            Piece::Giving { .. } => def.results[at].many,
            _ => false,
        })
    };
    if def.results.iter().enumerate().any(|(at, result)| result.infer.is_none() && !is_shown(at)) {
        return fault(span, format!("the syntax of {} leaves out `{{type(results)}}`", def.name));
    }
    Ok(())
}

impl Reader<'_> {
    fn span_of(&self, start: usize, end: usize) -> Span {
        Span::new(self.span.file, self.span.start as usize + start, self.span.start as usize + end)
    }

    fn group(&mut self, depth: usize) -> Checked<Group> {
        let mut group = Group::default();
        while let Some(first) = self.text[self.at..].chars().next() {
            let (start, rest) = (self.at, &self.text[self.at..]);
            let run = |test: fn(char) -> bool| rest.find(|c| !test(c)).unwrap_or(rest.len());
            let (piece, length) = match first {
                _ if rest.starts_with("{{") || rest.starts_with("}}") && depth == 0 => (Piece::Token(first.into()), 2),
                '}' if depth > 0 => {
                    self.at += 1;
                    return Ok(group);
                }
                '{' if rest.starts_with("{else}") && (1..MAX_NESTING).contains(&depth) => {
                    self.at += "{else}".len();
                    return Ok(Group { otherwise: self.group(depth + 1)?.pieces, ..group });
                }
                '{' if rest.starts_with("{?") && depth < MAX_NESTING => {
                    self.at += 2;
                    (Piece::Optional(self.group(depth + 1)?.into()), 0)
                }
                '{' if let Some(end) = rest.find('}') => {
                    group.decisive.extend(rest.starts_with("{^").then_some(group.pieces.len()));
                    (self.directive(rest[1..end].trim_start_matches('^'), start + 1)?, end + 1)
                }
                '{' | '}' => {
                    return fault(self.span_of(start, start + 1), "this brace has no partner; double it for a brace");
                }
                _ if first.is_whitespace() || first == '\\' => (Piece::Space, run(|c| c.is_whitespace() || c == '\\')),
                _ => {
                    let word = run(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
                    let length = if rest.starts_with("->") { 2 } else { word.max(first.len_utf8()) };
                    (Piece::Token(rest[..length].to_owned()), length)
                }
            };
            group.pieces.push(piece);
            self.at += length;
        }
        if depth > 0 { fault(self.span, "a `{?` is never closed") } else { Ok(group) }
    }

    fn directive(&self, text: &str, start: usize) -> Checked<Piece> {
        let span = self.span_of(start, start + text.len());
        let param = |name: &str| param_named(self.owner, self.params, &Name { text: name.trim().to_owned(), span });
        let with_role = |name: &str, wanted: &str, test: fn(&Role) -> bool| match param(name)? {
            at if test(&self.params[at].role) => Ok(at),
            _ => fault(span, format!("`{}` must be {wanted}", name.trim())),
        };
        let operand = |name| with_role(name, "an operand", |role| matches!(role, Role::Operand { .. }));
        let attribute = |name| with_role(name, "an attribute", |role| matches!(role, Role::Attribute(_)));
        let values = |name| match name {
            "operands" if param(name).is_err() => Ok(Values::Operands),
            "result" | "results" => Ok(Values::Results),
            _ if let Some(at) = self.results.iter().position(|result| result.name == name) => Ok(Values::Result(at)),
            _ => operand(name).map(Values::Param),
        };
        let Some((function, inner)) = text.strip_suffix(')').and_then(|text| text.split_once('(')) else {
            return Ok(match text {
                _ if let Some((name, word)) = text.split_once(" or ") => {
                    Piece::Styled(attribute(name)?, Style::Or(word.trim().to_owned()))
                }
                "attrs" => Piece::Attrs,
                "argument" => Piece::Argument,
                "paired_arguments" => Piece::PairedArguments,
                "keywords" => Piece::Keywords,
                "same_arguments" => Piece::SameArguments,
                "arguments" | "typed_arguments" if param(text).is_err() => {
                    Piece::Arguments { typed: text != "arguments" }
                }
                "operands" if param(text).is_err() => Piece::Operands,
                _ => Piece::Param(param(text)?),
            });
        };
        let (style, joint) =
            (STYLES.iter().find(|(name, _)| *name == function), JOINTS.iter().find(|(name, _)| *name == function));
        Ok(match (function, &inner.split(',').map(str::trim).collect::<Vec<_>>()[..]) {
            (_, [name]) if let Some((_, style)) = style => Piece::Styled(attribute(name)?, style.clone()),
            (_, [a, b]) if let Some(&(_, form)) = joint => {
                Piece::Joint { operands: operand(a)?, attribute: attribute(b)?, form }
            }
            ("type" | "types", [name]) => Piece::Types(values(name)?),
            ("flag", [name, words @ ..]) if words.len() <= 2 => {
                Piece::Styled(attribute(name)?, Style::Flag(words.iter().map(ToString::to_string).collect()))
            }
            ("first" | "rest", [name]) => Piece::Part { group: operand(name)?, is_first: function == "first" },
            ("first_type" | "rest_types", [name]) => {
                Piece::Types(Values::Part { group: operand(name)?, is_first: function == "first_type" })
            }
            ("jumps", [values @ .., name]) => {
                let successors = with_role(name, "variadic successors", |role| {
                    matches!(role, Role::Successor { segments: Some(_), .. })
                })?;
                Piece::Jumps { values: values.first().map(|name| attribute(name)).transpose()?, successors }
            }
            ("payload", [name, pick, word @ ..]) if word.len() <= 1 => {
                let region = with_role(name, "a region", |role| matches!(role, Role::Region(_)))?;
                Piece::Payload(region, pick.to_string(), word.first().map(ToString::to_string))
            }
            ("labeled", [values, names]) => Piece::Labeled { operands: operand(values)?, symbols: attribute(names)? },
            ("spelled", [read, write, names @ ..]) => {
                let attributes = names.iter().map(|name| attribute(name)).collect::<Checked<_>>()?;
                Piece::Spelled(Spelling { read: read.to_string(), write: write.to_string(), attributes }.into())
            }
            ("argument", [at, ty]) if let (Ok(at), Some(ty)) = (at.parse::<u8>(), Scalar::from_name(ty)) => {
                Piece::ArgumentAt(at.into(), ty)
            }
            ("argument_list", [word, count, dictionaries]) => {
                let kept_in = |name| Some(name).filter(|&name| name != "_").map(attribute).transpose();
                let (count, dictionaries) = (kept_in(*count)?, kept_in(*dictionaries)?);
                Piece::ArgumentList(ArgumentList { word: word.to_string(), count, dictionaries }.into())
            }
            ("typed", [name]) => Piece::Typed(with_role(name, "a variadic operand", |role| {
                matches!(role, Role::Operand { arity: Arity::Many, .. })
            })?),
            ("mark", [word, name]) => Piece::Mark { word: word.to_string(), name: name.to_string() },
            ("giving", [word, ty]) if self.results.last().is_some_and(|last| last.many) => {
                Piece::Giving { word: word.to_string(), ty: ty.to_string() }
            }
            ("when", [test]) => Piece::When(test.to_string()),
            ("pairs", [a, b, word]) => Piece::Pairs([operand(a)?, operand(b)?], word.to_string()),
            ("returns", [name]) => Piece::ResultTypes(values(name)?),
            ("shaped", [name]) => Piece::ShapedType(operand(name)?),
            ("assign", [name]) => Piece::Assign(operand(name)?),
            ("signature", [name, maker @ ..]) => {
                Piece::Signature(attribute(name)?, maker.first().map(ToString::to_string))
            }
            ("elements", [name, ty]) => Piece::Elements { attribute: attribute(name)?, ty: attribute(ty)? },
            ("cases", [name, regions]) => {
                let regions = with_role(
                    regions,
                    "a variadic region",
                    |role| matches!(role, Role::Region(region) if region.many),
                )?;
                Piece::Cases { values: attribute(name)?, regions }
            }
            (_, args) => {
                let others = ["type", "returns", "shaped", "assign", "signature", "elements", "cases", "flag", "jumps"];
                let known = STYLES.iter().map(|(name, _)| *name).chain(JOINTS.map(|(name, _)| name)).chain(others);
                let hint = did_you_mean(function, known.filter(|known| *known != function));
                return fault(
                    span,
                    format!("there is no directive `{function}` that takes {}{hint}", count(args.len(), "name")),
                );
            }
        })
    }
}
