//! Writes programs of integer primitives as bit-vector formulas, and asks z3 about them.

use crate::compare::Pair;
use crate::runnable::Runnable;
use opforge_engine::Session;
use opforge_engine::eval::{Evaluator, Val};
use opforge_engine::interp::scalar::{Primitive, encode_int};
use opforge_engine::ir::{ValueId, View};
use opforge_engine::program::{Scalar, Sign};
use rustc_hash::FxHashMap;
use std::io::Write;
use std::process::{Command, Stdio};

const PARTS: usize = 16;

pub enum Answer {
    Holds,
    /// The first claim that is false, and the inputs that show it.
    Fails(usize, Vec<u64>),
    Unknown,
}

/// That for all inputs on which one program is defined, another is defined too and gives the same.
pub struct Claim {
    /// The most bits that one of its inputs has.
    pub widest: u32,
    widths: Vec<u32>,
    /// A formula over `x0`, `x1`, … that holds where the claim does not. It is empty if both compute the same terms.
    violation: String,
}

pub fn starts(solver: &str) -> bool {
    Command::new(solver).arg("-version").stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
}

impl Claim {
    /// `None` unless both programs are made of primitives on integers alone.
    pub fn of(session: &Session, pair: &Pair) -> Option<Self> {
        let mut formula = Formula::default();
        let (before, is_defined) = formula.program(session, &pair.before)?;
        let (after, stays_defined) = formula.program(session, &pair.after)?;
        let kept =
            stays_defined.iter().filter(|condition| !is_defined.contains(condition)).map(|kept| format!(" {kept}"));
        let equal = before.iter().zip(&after).filter(|(a, b)| a != b).map(|(a, b)| format!(" (= {a} {b})"));
        let due: String = kept.chain(equal).collect();
        let [arguments, _] = pair.before.ir.signature(pair.before.function);
        let widths: Vec<_> =
            arguments.iter().map(|ty| integer(ty.scalar()).map(Scalar::bits)).collect::<Option<_>>()?;
        let (lets, given, ends) = (formula.lets, is_defined.join(" "), ")".repeat(formula.names.len()));
        let violation =
            if due.is_empty() { due } else { format!("{lets}(and true {given} (not (and true{due}))){ends}") };
        Some(Self { widest: widths.iter().copied().max().unwrap_or(1), widths, violation })
    }

    pub fn is_evident(&self) -> bool {
        self.violation.is_empty()
    }

    /// Whether it multiplies or divides by something other than a number.
    pub fn multiplies(&self) -> bool {
        let terms = self.violation.split("(let ");
        terms
            .filter(|term| ["bvmul", "div", "rem"].iter().any(|name| term.contains(name)))
            .any(|term| !term.contains("(_ bv"))
    }
}

fn integer(ty: Option<Scalar>) -> Option<Scalar> {
    ty.filter(|ty| !ty.is_float())
}

fn literal(bits: u64, ty: Scalar) -> String {
    format!("(_ bv{bits} {})", ty.bits())
}

#[derive(Default)]
struct Formula {
    lets: String,
    names: FxHashMap<String, String>,
}

impl Formula {
    fn named(&mut self, term: String) -> String {
        let name = format!("t{}", self.names.len());
        self.names
            .entry(term)
            .or_insert_with_key(|term| {
                self.lets += &format!("(let (({name} {term})) ");
                name
            })
            .clone()
    }

    /// The terms of the results, and the conditions under which no check fails.
    fn program(&mut self, session: &Session, program: &Runnable) -> Option<(Vec<String>, Vec<String>)> {
        let ir = &program.ir;
        let [block] = ir.inner_blocks(program.function).collect::<Vec<_>>()[..] else { return None };
        let arguments = ir.block(block).args.iter().enumerate();
        let mut terms: FxHashMap<ValueId, String> = arguments.map(|(at, &value)| (value, format!("x{at}"))).collect();
        let mut conditions = Vec::new();
        for op in ir.ops(block) {
            let Some(primitive) = Evaluator::at(session, ir, op).primitive(op).ok()? else {
                let results = ir.op(op).operands.iter().map(|value| terms.get(value).cloned());
                return Some((results.collect::<Option<_>>()?, conditions));
            };
            let [Val::Str(name), args @ ..] = &primitive[..] else { return None };
            let from = match args.last()? {
                Val::Value(value, _) => integer(ir.type_of(*value).scalar())?,
                _ => Scalar::Index,
            };
            let term = |val: &Val, ty| match val {
                Val::Value(value, _) => terms.get(value).cloned(),
                Val::Bool(truth) => Some(literal((*truth).into(), ty)),
                Val::Int(number) => Some(literal(encode_int(*number, ty), ty)),
                _ => None,
            };
            if let ("check", [_, condition]) = (&**name, args) {
                conditions.push(format!("(distinct {} {})", term(condition, from)?, literal(0, from)));
                continue;
            }
            let result = ir.op(op).results().next()?;
            let to = integer(ir.type_of(result).scalar())?;
            let computed = match (&**name, args) {
                ("constant", [Val::Attr(attr)]) => term(&attr.into(), to)?,
                ("identity", [x]) => term(x, from)?,
                _ => {
                    let (primitive, args) = (Primitive::named(name)?, args.iter().map(|arg| term(arg, from)));
                    let mut args = args.collect::<Option<Vec<_>>>()?;
                    if matches!(
                        primitive,
                        Primitive::Add | Primitive::Multiply | Primitive::And | Primitive::Or | Primitive::Xor
                    ) {
                        args.sort();
                    }
                    if let (Primitive::Divide(_) | Primitive::Remainder(_), [_, divisor]) = (primitive, &args[..]) {
                        conditions.push(format!("(distinct {divisor} {})", literal(0, from)));
                    }
                    self.named(computation(primitive, &args, from, to)?)
                }
            };
            terms.insert(result, computed);
        }
        None
    }
}

/// What `Primitive::apply` computes on integers.
fn computation(primitive: Primitive, args: &[String], from: Scalar, to: Scalar) -> Option<String> {
    let by_sign =
        |sign, unsigned: &'static str, signed: &'static str| if sign == Sign::Unsigned { unsigned } else { signed };
    let function = match (primitive, args) {
        (Primitive::Select, [condition, yes, no]) => return Some(format!("(ite (= {condition} #b1) {yes} {no})")),
        (Primitive::Compare([less, equal, greater, _], sign), [a, b]) => {
            let below = by_sign(sign, "bvult", "bvslt");
            return Some(format!("(ite (ite ({below} {a} {b}) {less} (ite (= {a} {b}) {equal} {greater})) #b1 #b0)"));
        }
        (Primitive::Reinterpret, [x]) => return Some(x.clone()),
        (Primitive::Convert(_), [x]) if to.bits() <= from.bits() => {
            return Some(format!("((_ extract {} 0) {x})", to.bits() - 1));
        }
        (Primitive::Convert(sign), [x]) => {
            return Some(format!(
                "((_ {} {}) {x})",
                by_sign(sign, "zero_extend", "sign_extend"),
                to.bits() - from.bits()
            ));
        }
        (Primitive::Add, _) => "bvadd",
        (Primitive::Subtract, _) => "bvsub",
        (Primitive::Multiply, _) => "bvmul",
        (Primitive::Negate, _) => "bvneg",
        (Primitive::Divide(sign), _) => by_sign(sign, "bvudiv", "bvsdiv"),
        (Primitive::Remainder(sign), _) => by_sign(sign, "bvurem", "bvsrem"),
        (Primitive::And, _) => "bvand",
        (Primitive::Or, _) => "bvor",
        (Primitive::Xor, _) => "bvxor",
        (Primitive::ShiftLeft, _) => "bvshl",
        (Primitive::ShiftRight(sign), _) => by_sign(sign, "bvlshr", "bvashr"),
        _ => return None,
    };
    Some(format!("({function} {})", args.join(" ")))
}

/// Many easy claims may be too much for one question, so they are then asked in parts. The last are the hardest.
pub fn settle(solver: &str, claims: &[&Claim], resources: usize) -> Answer {
    let answer = ask(solver, claims, resources);
    if !matches!(answer, Answer::Unknown) || claims.len() < PARTS || claims.iter().any(|claim| claim.multiplies()) {
        return answer;
    }
    let size = claims.len().div_ceil(PARTS);
    for (at, part) in claims.chunks(size).enumerate().rev() {
        match ask(solver, part, resources) {
            Answer::Holds => {}
            Answer::Fails(which, inputs) => return Answer::Fails(at * size + which, inputs),
            Answer::Unknown => return Answer::Unknown,
        }
    }
    Answer::Holds
}

/// Asks about all claims at once. z3 counts its `resources` itself, so the answer does not depend on the clock.
fn ask(solver: &str, claims: &[&Claim], resources: usize) -> Answer {
    if claims.is_empty() {
        return Answer::Holds;
    }
    let mut script = format!("(set-option :rlimit {resources})(set-logic QF_BV)\n");
    let mut shown = String::new();
    for (which, claim) in claims.iter().enumerate() {
        let mut aliases = String::new();
        shown += &format!(" bad{which}");
        for (at, width) in claim.widths.iter().enumerate() {
            script += &format!("(declare-const x{at}_{which} (_ BitVec {width}))");
            aliases += &format!("(x{at} x{at}_{which})");
            shown += &format!(" x{at}_{which}");
        }
        script += &format!("(define-fun bad{which} () Bool (let ((unused true){aliases}) {}))\n", claim.violation);
    }
    let any: String = (0..claims.len()).map(|which| format!(" bad{which}")).collect();
    script += &format!("(assert (or false{any}))(check-sat)(get-value ({shown}))\n");
    let output = run(solver, script).unwrap_or_default();
    let mut words = output.split(['(', ')', ' ', '\n', '\r']).filter(|word| !word.is_empty());
    match words.next() {
        Some("unsat") => Answer::Holds,
        Some("sat") => model(claims, &words.collect::<Vec<_>>()).unwrap_or(Answer::Unknown),
        _ => Answer::Unknown,
    }
}

fn model(claims: &[&Claim], words: &[&str]) -> Option<Answer> {
    let values: FxHashMap<_, _> = words.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    let which = (0..claims.len()).find(|which| values.get(&*format!("bad{which}")) == Some(&"true"))?;
    let input = |at| match values.get(&*format!("x{at}_{which}"))?.split_at_checked(2)? {
        ("#x", digits) => u64::from_str_radix(digits, 16).ok(),
        (_, digits) => u64::from_str_radix(digits, 2).ok(),
    };
    Some(Answer::Fails(which, (0..claims[which].widths.len()).map(input).collect::<Option<_>>()?))
}

fn run(solver: &str, script: String) -> Option<String> {
    let mut command = Command::new(solver);
    command.args(["-smt2", "-in", "-memory:400"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let mut input = child.stdin.take()?;
    // It may write errors while it still reads.
    std::thread::scope(|scope| {
        scope.spawn(move || input.write_all(script.as_bytes()));
        String::from_utf8(child.wait_with_output().ok()?.stdout).ok()
    })
}
