//! Writes random programs that end, stay in bounds and have no undefined behaviour.

const INTEGERS: [&str; 8] = ["i1", "i8", "i8", "i32", "i32", "i64", "index", "index"];
const NUMBERS: [&str; 8] = ["i1", "i8", "i32", "i32", "i64", "index", "f32", "f64"];
const BUFFER: &str = "memref<8xi32>";
const VIEW: &str = "memref<4xi32, strided<[1], offset: ?>>";
const TENSOR: &str = "tensor<4xi32>";
const CARRIED: [&str; 7] = ["i1", "i8", "i32", "index", "index", "f32", TENSOR];
const MAP: &str = "affine_map<(d0) -> (d0)>";

type Type = &'static str;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58476d1ce4e5b9);
        ((mixed ^ mixed >> 27).wrapping_mul(0x94d049bb133111eb) >> 33) as usize % count
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A small number, or one near the ends of an integer of so many bits.
    pub fn integer(&mut self, bits: u32) -> i64 {
        let (most, small) = (i64::MAX >> (64 - bits), self.below(20) as i64);
        let found =
            self.pick(&[0, 1, -1, small, small, small, -small, most, -most - 1, most - small % 3, most / 2 + 1]);
        found << (64 - bits) >> (64 - bits)
    }
}

fn bits(ty: Type) -> u32 {
    ty[1..].parse().unwrap_or(64)
}

pub struct Generator {
    random: Random,
    text: String,
    names: usize,
    scope: Vec<(String, Type)>,
    depth: usize,
    /// How many functions `@f0`, `@f1`, … are there to call.
    callees: usize,
}

/// A program whose `main` takes an i8, an i32, an i64, an f32 and a `tensor<?xi32>`.
pub fn program(seed: u64) -> String {
    let mut this =
        Generator { random: Random(seed), text: String::new(), names: 0, scope: vec![], depth: 0, callees: 0 };
    for callee in 0..this.random.below(3) {
        this.function(&format!("private @f{callee}"), &["i32", "index", BUFFER, BUFFER], &["i32", "index"], 6);
        this.callees += 1;
    }
    let results = ["i1", "i1", "i8", "i32", "i32", "i32", "i64", "index", "f32", "f64", TENSOR];
    this.function("@main", &["i8", "i32", "i64", "f32", "tensor<?xi32>"], &results, 24);
    this.text
}

impl Generator {
    fn line(&mut self, line: String) {
        self.text += &format!("{}{line}\n", "  ".repeat(self.depth));
    }

    fn name(&mut self, sigil: &str) -> String {
        self.names += 1;
        format!("{sigil}{}", self.names)
    }

    fn bind(&mut self, ty: Type) -> String {
        let name = self.name("%v");
        self.scope.push((name.clone(), ty));
        name
    }

    fn define(&mut self, ty: Type, op: String) -> String {
        let name = self.bind(ty);
        self.line(format!("{name} = {op}"));
        name
    }

    fn constant(&mut self, ty: Type, value: impl std::fmt::Display) -> String {
        self.define(ty, format!("arith.constant {value} : {ty}"))
    }

    fn parameters(&mut self, types: &[Type]) -> String {
        types.iter().map(|ty| format!("{}: {ty}", self.bind(ty))).collect::<Vec<_>>().join(", ")
    }

    fn values(&mut self, types: &[Type]) -> String {
        types.iter().map(|ty| self.value(ty)).collect::<Vec<_>>().join(", ")
    }

    /// Mostly a recent value of this type, and sometimes a new one.
    fn value(&mut self, ty: Type) -> String {
        let found: Vec<_> = self.scope.iter().rev().filter(|(_, own)| *own == ty).map(|(x, _)| x.clone()).collect();
        if found.is_empty() || self.random.below(7) == 0 {
            return self.fresh(ty);
        }
        let reach = self.random.pick(&[2, 4, found.len()]).min(found.len());
        found[self.random.below(reach)].clone()
    }

    fn fresh(&mut self, ty: Type) -> String {
        match ty {
            "f32" | "f64" => {
                let not_finite = if ty == "f32" { ["0x7F800000", "0x7FC00000"] } else { ["0xFFF0000000000000"; 2] };
                let value =
                    self.random.pick(&["0.0", "-0.0", "1.0", "-2.5", "0.1", "3.0e38", not_finite[0], not_finite[1]]);
                self.constant(ty, value)
            }
            BUFFER => {
                let (x, kind) = (self.value("i32"), self.random.pick(&["alloc", "alloca"]));
                let buffer = self.define(ty, format!("memref.{kind}() : {ty}"));
                self.line(format!("linalg.fill ins({x} : i32) outs({buffer} : {ty})"));
                buffer
            }
            VIEW => {
                let (whole, at) = (self.value(BUFFER), self.position(5));
                self.define(ty, format!("memref.subview {whole}[{at}] [4] [1] : {BUFFER} to {ty}"))
            }
            TENSOR => {
                let [a, b] = [self.random.integer(32), self.random.integer(32)];
                let elements = if self.random.below(2) == 0 { format!("{a}") } else { format!("[{a}, 2, {b}, 0]") };
                self.constant(ty, format!("dense<{elements}>"))
            }
            _ => {
                let value = self.random.integer(bits(ty));
                self.constant(ty, if ty == "i1" { -value } else { value })
            }
        }
    }

    /// An index below `count`.
    fn position(&mut self, count: usize) -> String {
        if self.random.below(2) == 0 {
            let at = self.random.below(count.min(3));
            return self.constant("index", at);
        }
        let (x, count) = (self.value("index"), self.constant("index", count));
        self.define("index", format!("arith.remui {x}, {count} : index"))
    }

    fn function(&mut self, head: &str, inputs: &[Type], results: &[Type], size: usize) {
        self.scope.clear();
        let parameters = self.parameters(inputs);
        self.line(format!("func.func {head}({parameters}) -> ({}) {{", results.join(", ")));
        if let Some((input, ty @ "tensor<?xi32>")) = self.scope.last().cloned() {
            let zero = self.constant("index", 0);
            self.define("index", format!("tensor.dim {input}, {zero} : {ty}"));
        }
        self.body(size, "return", results);
        self.line("}".to_owned());
    }

    fn body(&mut self, size: usize, terminator: &str, types: &[Type]) {
        self.body_passing(size, terminator, types, &format!(": {}", types.join(", ")));
    }

    /// Some ops, and a terminator that has values between `before` and `after`. What they define goes out of scope.
    fn body_passing(&mut self, size: usize, before: &str, types: &[Type], after: &str) {
        let outer = self.scope.len();
        self.depth += 1;
        for _ in 0..size {
            match self.random.below(if self.depth < 4 { 24 } else { 18 }) {
                0..=9 => self.arithmetic(),
                10..=14 => self.memory(),
                15..=17 => self.tensors(),
                18 if self.depth == 1 => self.jumps(),
                19 if self.callees > 0 => self.call(),
                _ => self.control(),
            }
        }
        let values = self.values(types);
        self.line(format!("{before} {values} {after}"));
        self.depth -= 1;
        self.scope.truncate(outer);
    }

    /// Starts an op whose results come into scope only after its regions.
    fn results(&mut self, types: &[Type], op: String) -> Vec<(String, Type)> {
        let results: Vec<_> = types.iter().map(|&ty| (self.name("%v"), ty)).collect();
        self.line(format!("{} = {op}", results.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", ")));
        results
    }
}

#[path = "properties_ops.rs"]
mod ops;
