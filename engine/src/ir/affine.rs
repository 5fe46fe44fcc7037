//! Affine expressions, kept as sums so that equal ones look equal.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TermOp {
    Multiply,
    FloorDivide,
    CeilDivide,
    Modulo,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Term {
    Loop(usize),
    Symbol(usize),
    Op(TermOp, Box<[Affine; 2]>),
}

/// A constant plus multiples of terms, which are sorted and distinct.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Affine {
    pub terms: Vec<(Term, i64)>,
    pub constant: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    pub loops: usize,
    pub symbols: usize,
    pub results: Vec<Affine>,
    pub written: Written,
}

/// The results of a map as its file has them. MLIR keeps the form of an expression, so it is printed in that form.
/// Maps that differ only in this are equal.
#[derive(Clone, Debug, Default, Eq)]
pub struct Written(pub(crate) Vec<String>);

impl PartialEq for Written {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::hash::Hash for Written {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl AffineMap {
    pub fn new(loops: usize, results: Vec<Affine>) -> Self {
        Self { loops, symbols: 0, results, written: Written::default() }
    }

    pub fn is_identity(&self) -> bool {
        self.results.iter().map(Affine::as_loop).eq((0..self.loops).map(Some))
    }

    /// `(d0, d1)[s0]`.
    pub(crate) fn variables_text(&self) -> String {
        let names = |letter: char, count| (0..count).map(|at| format!("{letter}{at}")).collect::<Vec<_>>().join(", ");
        let symbols = if self.symbols > 0 { format!("[{}]", names('s', self.symbols)) } else { String::new() };
        format!("({}){symbols}", names('d', self.loops))
    }

    pub(crate) fn results_text(&self) -> String {
        match &self.written.0[..] {
            [] => self.results.iter().map(Affine::to_string).collect::<Vec<_>>().join(", "),
            written => written.join(", "),
        }
    }
}

impl TermOp {
    pub(crate) const ALL: [Self; 4] = [Self::Multiply, Self::FloorDivide, Self::CeilDivide, Self::Modulo];

    pub(crate) fn word(self) -> &'static str {
        ["*", "floordiv", "ceildiv", "mod"][self as usize]
    }

    fn apply(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Multiply => Some(a.wrapping_mul(b)),
            _ if b <= 0 => None,
            Self::FloorDivide => Some(a.div_euclid(b)),
            Self::CeilDivide => Some(a.div_euclid(b) + i64::from(a.rem_euclid(b) != 0)),
            Self::Modulo => Some(a.rem_euclid(b)),
        }
    }
}

impl From<i64> for Affine {
    fn from(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }
}

impl From<Term> for Affine {
    fn from(term: Term) -> Self {
        Self { terms: vec![(term, 1)], constant: 0 }
    }
}

impl Affine {
    pub fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn as_loop(&self) -> Option<usize> {
        if let ([(Term::Loop(index), 1)], 0) = (&self.terms[..], self.constant) { Some(*index) } else { None }
    }

    /// `self + other * factor`.
    pub fn plus(mut self, other: &Affine, factor: i64) -> Affine {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(factor));
        for (term, multiple) in &other.terms {
            let multiple = multiple.wrapping_mul(factor);
            match self.terms.binary_search_by(|(own, _)| own.cmp(term)) {
                Ok(at) => self.terms[at].1 = self.terms[at].1.wrapping_add(multiple),
                Err(at) => self.terms.insert(at, (term.clone(), multiple)),
            }
        }
        self.terms.retain(|&(_, multiple)| multiple != 0);
        self
    }

    pub fn combine(op: TermOp, a: Affine, b: Affine) -> Affine {
        match (op, a.as_constant(), b.as_constant()) {
            (_, Some(x), Some(y)) if let Some(value) = op.apply(x, y) => value.into(),
            (TermOp::Multiply, Some(factor), _) => Affine::default().plus(&b, factor),
            (TermOp::Multiply, _, Some(factor)) => Affine::default().plus(&a, factor),
            (TermOp::Modulo, _, Some(1)) => 0.into(),
            (_, _, Some(1)) => a,
            _ => Term::Op(op, [a, b].into()).into(),
        }
    }

    /// How much the value grows when loop `index` does by one, if that is the same everywhere.
    pub fn step_along(&self, index: usize) -> Option<i64> {
        self.terms.iter().try_fold(0, |step, (term, multiple)| match term {
            Term::Loop(own) if *own == index => Some(*multiple),
            Term::Op(_, sides) if sides.iter().any(|side| side.step_along(index) != Some(0)) => None,
            _ => Some(step),
        })
    }

    pub fn renumber(&self, position: &impl Fn(usize) -> usize) -> Affine {
        self.terms.iter().fold(self.constant.into(), |sum: Affine, (term, multiple)| {
            let term = match term {
                Term::Loop(index) => Term::Loop(position(*index)),
                Term::Symbol(_) => term.clone(),
                Term::Op(op, sides) => Term::Op(*op, [sides[0].renumber(position), sides[1].renumber(position)].into()),
            };
            sum.plus(&term.into(), *multiple)
        })
    }

    /// One more than the highest loop that occurs.
    pub fn loops_needed(&self) -> usize {
        let needed = |(term, _): &(Term, i64)| match term {
            Term::Loop(index) => index + 1,
            Term::Symbol(_) => 0,
            Term::Op(_, sides) => sides[0].loops_needed().max(sides[1].loops_needed()),
        };
        self.terms.iter().map(needed).max().unwrap_or(0)
    }

    pub fn evaluate(&self, loops: &[i64]) -> Option<i64> {
        self.terms.iter().try_fold(self.constant, |sum, (term, multiple)| {
            let value = match term {
                Term::Loop(index) => *loops.get(*index)?,
                Term::Symbol(_) => return None,
                Term::Op(op, sides) => op.apply(sides[0].evaluate(loops)?, sides[1].evaluate(loops)?)?,
            };
            Some(sum.wrapping_add(value.wrapping_mul(*multiple)))
        })
    }
}

impl fmt::Display for Affine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = |side: &Affine| match &side.terms[..] {
            [] | [(Term::Loop(_) | Term::Symbol(_), 1)] if side.terms.is_empty() || side.constant == 0 => {
                side.to_string()
            }
            _ => format!("({side})"),
        };
        for (at, (term, multiple)) in self.terms.iter().enumerate() {
            let text = match term {
                Term::Loop(index) => format!("d{index}"),
                Term::Symbol(index) => format!("s{index}"),
                Term::Op(op, sides) => {
                    let word = op.word();
                    let text = format!("{} {word} {}", side(&sides[0]), side(&sides[1]));
                    if *multiple == 1 { text } else { format!("({text})") }
                }
            };
            f.write_str([["", "-"], [" + ", " - "]][usize::from(at > 0)][usize::from(*multiple < 0)])?;
            match multiple.unsigned_abs() {
                1 => f.write_str(&text)?,
                times => write!(f, "{text} * {times}")?,
            }
        }
        match self.constant {
            constant if self.terms.is_empty() => write!(f, "{constant}"),
            0 => Ok(()),
            constant => write!(f, " {} {}", if constant < 0 { '-' } else { '+' }, constant.unsigned_abs()),
        }
    }
}

impl fmt::Display for AffineMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "affine_map<{} -> ({})>", self.variables_text(), self.results_text())
    }
}
