//! Reads affine maps and sets: on their own, and with values of the program in place of their variables.

use super::Parsed;
use super::parse::{Parser, Use};
use crate::ir::*;
use std::sync::Arc;

/// The variables that an expression may name.
#[derive(Default)]
struct Variables<'t> {
    /// The loops, then the symbols.
    names: [Vec<Use<'t>>; 2],
    /// Values become variables as they are met.
    takes_values: bool,
    /// The current expression as it is written, with the variables as `d0` and `s0`.
    written: String,
}

impl Variables<'_> {
    fn map(&self, results: Vec<(Affine, String)>) -> Arc<AffineMap> {
        let (results, written): (_, Vec<_>) = results.into_iter().unzip();
        Arc::new(AffineMap {
            loops: self.names[0].len(),
            symbols: self.names[1].len(),
            results,
            written: Written(written),
        })
    }
}

impl<'t> Parser<'t> {
    /// `(d0)[s0]`, up to and with `separator` and `(`.
    fn affine_header(&mut self, separator: &str) -> Parsed<Variables<'t>> {
        let name = |this: &mut Self| Ok(Use { at: this.text.here(), name: this.text.word("a name")?, index: 0 });
        self.text.expect("(")?;
        let names = [self.list(")", name)?, if self.text.eat("[") { self.list("]", name)? } else { Vec::new() }];
        let mut seen = rustc_hash::FxHashSet::default();
        if let Some(again) = names.iter().flatten().find(|own| !seen.insert(own.name)) {
            return self.text.error(again.at, format!("`{}` is named twice", again.name));
        }
        self.text.expect(separator)?;
        self.text.expect("(").map(|()| Variables { names, ..Variables::default() })
    }

    pub(super) fn bare_map(&mut self) -> Parsed<Attr> {
        let mut variables = self.affine_header("->")?;
        let results = self.list(")", |this| this.affine_result(&mut variables))?;
        Ok(Attr::Map(variables.map(results)))
    }

    pub(super) fn affine_map(&mut self) -> Parsed<Attr> {
        self.text.expect("<")?;
        let map = self.bare_map()?;
        self.text.expect(">").map(|()| map)
    }

    pub(super) fn affine_set(&mut self) -> Parsed<Attr> {
        self.text.expect("<")?;
        let (mut variables, mut equalities) = (self.affine_header(":")?, Vec::new());
        let constraints = self.list(")", |this| {
            let (left, left_text) = this.affine_result(&mut variables)?;
            let Some(relation) = [">=", "<=", "=="].into_iter().find(|relation| this.text.eat(relation)) else {
                return this.text.expected("`>=`, `<=` or `==`");
            };
            let (right, right_text) = this.affine_result(&mut variables)?;
            equalities.push(relation == "==");
            let difference = if relation == "<=" { right.plus(&left, -1) } else { left.plus(&right, -1) };
            Ok((difference, format!("{left_text} {relation} {right_text}")))
        })?;
        self.text.expect(">").map(|()| Attr::Set(variables.map(constraints), equalities.into()))
    }

    /// `%i + 1, symbol(%n)`, up to a closing bracket: the map, and the values of its loops and then of its symbols.
    pub(super) fn affine_subscripts(&mut self) -> Parsed<(Attr, Vec<Use<'t>>)> {
        let (mut variables, mut results) = (Variables { takes_values: true, ..Variables::default() }, Vec::new());
        while if results.is_empty() { !matches!(self.text.peek(), Some(b']' | b')')) } else { self.text.eat(",") } {
            results.push(self.affine_result(&mut variables)?);
        }
        Ok((Attr::Map(variables.map(results)), variables.names.concat()))
    }

    /// `#map(%i)[%n]`, or the same with a set.
    pub(super) fn affine_application(&mut self) -> Parsed<(Attr, Vec<Use<'t>>)> {
        let (at, attr) = (self.text.here(), self.attribute()?);
        self.text.expect("(")?;
        let loops = self.list(")", Self::value_use)?;
        let symbols = if self.text.eat("[") { self.list("]", Self::value_use)? } else { Vec::new() };
        match attr.as_map().map(|map| (map.loops, map.symbols)) {
            Some(counts) if counts == (loops.len(), symbols.len()) => Ok((attr, [loops, symbols].concat())),
            Some((loops, symbols)) => {
                self.text.error(at, format!("this takes {loops} dimensions and {symbols} symbols"))
            }
            None => self.text.error(at, "expected an affine map or set"),
        }
    }

    /// A number, a value, or an applied map. Of several results, `word` says which counts.
    pub(super) fn affine_bound(&mut self, word: &str) -> Parsed<(Attr, Vec<Use<'t>>)> {
        let single = |symbols, result| Attr::Map(Arc::new(AffineMap { symbols, ..AffineMap::new(0, vec![result]) }));
        let (has_word, at) = (self.text.eat(word), self.text.here());
        let (map, values) = match self.text.peek() {
            Some(b'%') => (single(1, Term::Symbol(0).into()), vec![self.value_use()?]),
            Some(b'-' | b'0'..=b'9') => (single(0, self.text.integer()?.into()), Vec::new()),
            _ => self.affine_application()?,
        };
        if !has_word && map.as_map().is_some_and(|map| map.results.len() > 1) {
            return self.text.error(at, format!("a bound with several results needs `{word}` before it"));
        }
        Ok((map, values))
    }

    fn affine_result(&mut self, variables: &mut Variables<'t>) -> Parsed<(Affine, String)> {
        Ok((self.affine_sum(variables)?, std::mem::take(&mut variables.written)))
    }

    fn affine_sum(&mut self, variables: &mut Variables<'t>) -> Parsed<Affine> {
        let mut sum = self.affine_factor(variables).and_then(|first| self.affine_product(first, variables))?;
        while let Some((token, sign)) = [("+", 1), ("-", -1)].into_iter().find(|(token, _)| self.text.eat(token)) {
            variables.written += &format!(" {token} ");
            let first = self.affine_factor(variables)?;
            sum = sum.plus(&self.affine_product(first, variables)?, sign);
        }
        Ok(sum)
    }

    fn affine_product(&mut self, left: Affine, variables: &mut Variables<'t>) -> Parsed<Affine> {
        let Some(op) = TermOp::ALL.into_iter().find(|op| self.text.eat(op.word())) else { return Ok(left) };
        variables.written += &format!(" {} ", op.word());
        let (at, right) = (self.text.here(), self.affine_factor(variables)?);
        if right.loops_needed() > 0 && (op != TermOp::Multiply || left.loops_needed() > 0) {
            return self.text.error(at, "this is not affine: it must be a constant or a symbol");
        }
        self.nested(|this| this.affine_product(Affine::combine(op, left, right), variables))
    }

    fn affine_factor(&mut self, variables: &mut Variables<'t>) -> Parsed<Affine> {
        self.nested(|this| {
            if matches!(this.text.rest().as_bytes(), [b'-', b'0'..=b'9', ..] | [b'0'..=b'9', ..]) {
                return this
                    .text
                    .integer()
                    .inspect(|number| variables.written += &number.to_string())
                    .map(Affine::from);
            }
            if this.text.eat("-") {
                variables.written.push('-');
                return Ok(Affine::default().plus(&this.affine_factor(variables)?, -1));
            }
            if this.text.eat("(") {
                variables.written.push('(');
                let inner = this.affine_sum(variables)?;
                variables.written.push(')');
                return this.text.expect(")").map(|()| inner);
            }
            let term = Affine::from(this.affine_variable(variables)?);
            variables.written += &term.to_string();
            Ok(term)
        })
    }

    fn affine_variable(&mut self, variables: &mut Variables<'t>) -> Parsed<Term> {
        let (at, is_symbol) = (self.text.here(), variables.takes_values && self.text.eat("symbol"));
        is_symbol.then(|| self.text.expect("(")).transpose()?;
        let used = if variables.takes_values {
            self.value_use()?
        } else {
            Use { at, name: self.text.word("a name")?, index: 0 }
        };
        is_symbol.then(|| self.text.expect(")")).transpose()?;
        let find = |names: &[Use]| names.iter().position(|known| (known.name, known.index) == (used.name, used.index));
        if let Some(term) =
            find(&variables.names[0]).map(Term::Loop).or_else(|| find(&variables.names[1]).map(Term::Symbol))
        {
            return Ok(term);
        }
        if !variables.takes_values {
            return self.text.error(at, format!("this map has no `{}`", used.name));
        }
        let names = &mut variables.names[usize::from(is_symbol)];
        names.push(used);
        Ok(if is_symbol { Term::Symbol(names.len() - 1) } else { Term::Loop(names.len() - 1) })
    }
}
