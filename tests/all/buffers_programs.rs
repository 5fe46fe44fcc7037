//! Random programs on tensors, in which old values stay in use, so that many writes must not be in place.

const LONG: &str = "tensor<8xi32>";
const SHORT: &str = "tensor<4xi32>";
const NEST: &str =
    "{indexing_maps = [affine_map<(i) -> (MAP)>, affine_map<(i) -> (i)>], iterator_types = [\"parallel\"]}";

/// `@main` takes two tensors of 8 numbers and a number, and gives the same.
pub fn program(seed: u64) -> String {
    let mut writer = Writer { state: seed, text: String::new(), names: 0, values: Vec::new(), functions: 0 };
    for name in ["private @f0", "private @f1", "@main"] {
        writer.function(name);
    }
    writer.text
}

struct Writer {
    state: u64,
    text: String,
    names: usize,
    /// Those in sight, with their types.
    values: Vec<(String, &'static str)>,
    functions: usize,
}

impl Writer {
    fn below(&mut self, count: usize) -> usize {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.state >> 33) as usize % count
    }

    fn line(&mut self, text: String) {
        self.text += &(text + "\n");
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn new_value(&mut self, ty: &'static str) -> String {
        let name = format!("%{}", self.name());
        self.values.push((name.clone(), ty));
        name
    }

    fn define(&mut self, ty: &'static str, op: String) -> String {
        let name = self.new_value(ty);
        self.line(format!("{name} = {op}"));
        name
    }

    /// Mostly one of the latest, so that chains of writes in place come about too.
    fn any(&mut self, ty: &str) -> String {
        let fitting: Vec<_> = self.values.iter().rev().filter(|own| own.1 == ty).map(|own| own.0.clone()).collect();
        let reach = [1, 1, 2, fitting.len()][self.below(4)].min(fitting.len());
        fitting[self.below(reach)].clone()
    }

    /// Mostly puts a tensor out of sight once it is written, so that the write can be in place.
    fn retire(&mut self, name: &str) {
        let at = self.values.iter().position(|own| own.0 == name).filter(|_| self.below(5) > 0);
        if let Some(at) = at.filter(|&at| self.values[..at].iter().any(|own| own.1 == self.values[at].1)) {
            self.values[at].1 = "";
        }
    }

    fn condition(&mut self) -> String {
        let x = self.any("i32");
        self.define("i1", format!("arith.trunci {x} : i32 to i1"))
    }

    /// From 0 to 3.
    fn index(&mut self) -> String {
        let x = self.any("i32");
        let wide = self.define("", format!("arith.index_cast {x} : i32 to index"));
        self.define("", format!("arith.andi {wide}, %c3 : index"))
    }

    fn function(&mut self, name: &str) {
        self.values = vec![("%a".into(), LONG), ("%b".into(), LONG), ("%n".into(), "i32")];
        self.line(format!("func.func {name}(%a: {LONG}, %b: {LONG}, %n: i32) -> ({LONG}, {LONG}, i32) {{"));
        (0..4).for_each(|n| self.line(format!("%c{n} = arith.constant {n} : index")));
        self.line(format!(
            "%k = arith.constant 31 : i32\n%e8 = tensor.empty() : {LONG}\n%e4 = tensor.empty() : {SHORT}"
        ));
        self.define(SHORT, format!("arith.constant dense<[5, 6, 7, 9]> : {SHORT}"));
        if self.below(2) == 0 {
            self.write("%e8", LONG, false);
        }
        self.steps(if name == "@main" { 3 } else { 1 }, 8);
        let [x, y, n] = self.passed([LONG, LONG, "i32"]);
        self.line(format!("return {x}, {y}, {n} : {LONG}, {LONG}, i32\n}}"));
        self.functions += 1;
    }

    fn steps(&mut self, depth: usize, most: usize) {
        for _ in 0..1 + self.below(most) {
            if depth > 0 && self.below(3) == 0 { self.control(depth - 1) } else { self.step() }
        }
    }

    fn write(&mut self, dest: &str, ty: &'static str, reads: bool) -> String {
        let (x, n, at) = (self.any(ty), self.any("i32"), self.index());
        let map = ["i", "i", "(i + 1) mod 4"][self.below(3)];
        let nest = format!("linalg.generic {} ins({x} : {ty}) outs({dest} : {ty}) {{", NEST.replace("MAP", map));
        let body = |other: &str| {
            format!(
                "{nest}\n^bb0(%x: i32, %y: i32):\n%z = arith.subi {other}, %x : i32\nlinalg.yield %z : i32\n}} -> {ty}"
            )
        };
        let op = match self.below(if reads { 5 } else { 3 }) {
            0 => format!("linalg.fill ins({n} : i32) outs({dest} : {ty}) -> {ty}"),
            1 => format!("linalg.add ins({x}, {} : {ty}, {ty}) outs({dest} : {ty}) -> {ty}", self.any(ty)),
            2 => body(&n),
            3 => body("%y"),
            _ => format!("tensor.insert {n} into {dest}[{at}] : {ty}"),
        };
        self.retire(dest);
        self.define(ty, op)
    }

    /// Lets an element count in the latest number, which every body hands on.
    fn observe(&mut self, x: &str, ty: &str) {
        let (at, so_far) = (self.index(), self.latest_number());
        let read = self.define("", format!("tensor.extract {x}[{at}] : {ty}"));
        let scaled = self.define("", format!("arith.muli {so_far}, %k : i32"));
        self.define("i32", format!("arith.addi {read}, {scaled} : i32"));
    }

    fn latest_number(&self) -> String {
        self.values.iter().rfind(|own| own.1 == "i32").map(|own| own.0.clone()).unwrap()
    }

    fn part(&mut self) -> String {
        ["[0] [4] [1]".into(), "[1] [4] [2]".into(), format!("[{}] [4] [1]", self.index())][self.below(3)].clone()
    }

    fn step(&mut self) {
        let ty = [LONG, LONG, SHORT][self.below(3)];
        let (x, whole, part) = (self.any(ty), self.any(LONG), self.part());
        let op = match self.below(11) {
            0..3 => return drop(self.write(&x, ty, true)),
            3 | 4 => return drop(self.write(if ty == LONG { "%e8" } else { "%e4" }, ty, false)),
            5 => return self.observe(&x, ty),
            6 => (SHORT, format!("tensor.extract_slice {whole}{part} : {LONG} to {SHORT}")),
            7 => (LONG, format!("tensor.insert_slice {} into {whole}{part} : {SHORT} into {LONG}", self.any(SHORT))),
            8 => (ty, format!("arith.select {}, {x}, {} : {ty}", self.condition(), self.any(ty))),
            9 => {
                let (grid, n) = ("tensor<2x4xi32>", self.any("i32"));
                let shape = format!("[[0, 1]] output_shape [2, 4] : {LONG} into {grid}");
                let rows = self.define("", format!("tensor.expand_shape {whole} {shape}"));
                let rows = self.define("", format!("tensor.insert {n} into {rows}[%c1, %c2] : {grid}"));
                (LONG, format!("tensor.collapse_shape {rows} [[0, 1]] : {grid} into {LONG}"))
            }
            _ => {
                let slice = self.define(SHORT, format!("tensor.extract_slice {whole}{part} : {LONG} to {SHORT}"));
                let slice = self.write(&slice, SHORT, true);
                (LONG, format!("tensor.insert_slice {slice} into {whole}{part} : {SHORT} into {LONG}"))
            }
        };
        if op.0 == LONG {
            self.retire(&whole);
        }
        self.define(op.0, op.1);
    }

    fn passed(&mut self, types: [&'static str; 3]) -> [String; 3] {
        let (ty, tensors) = (types[self.below(2)], [types[0], types[1]].map(|ty| self.any(ty)));
        let x = if self.below(2) == 0 { self.any(ty) } else { tensors[usize::from(ty != types[0])].clone() };
        self.observe(&x, ty);
        let [x, y] = tensors;
        [x, y, self.latest_number()]
    }

    /// Some steps, and the values that they end with. Only what came before `mark` stays in sight.
    fn body(&mut self, mark: usize, depth: usize, types: [&'static str; 3]) -> String {
        self.steps(depth, 4);
        let passed = self.passed(types).join(", ");
        self.values.truncate(mark);
        passed
    }

    fn arguments(&mut self, types: [&'static str; 3]) -> String {
        types.map(|ty| format!("{}: {ty}", self.new_value(ty))).join(", ")
    }

    fn control(&mut self, depth: usize) {
        let kind = self.below(8);
        let types = [LONG, if kind > 5 { LONG } else { [LONG, SHORT][self.below(2)] }, "i32"];
        let (list, result, starts) = (types.join(", "), self.name(), self.passed(types));
        let (condition, trips, i, mark) = (self.condition(), self.index(), self.name(), self.values.len());
        starts[..2].iter().filter(|_| kind > 1).for_each(|start| self.retire(start));
        let carried = |this: &mut Self| [0, 1, 2].map(|at| format!("{} = {}", this.new_value(types[at]), starts[at]));
        match kind {
            0 | 1 => {
                self.line(format!("%{result}:3 = scf.if {condition} -> ({list}) {{"));
                for end in ["} else {", "}"] {
                    let passed = self.body(mark, depth, types);
                    self.line(format!("scf.yield {passed} : {list}\n{end}"));
                }
            }
            2 | 3 => {
                let carried = carried(self).join(", ");
                self.line(format!(
                    "%{result}:3 = scf.for %{i} = %c0 to {trips} step %c1 iter_args({carried}) -> ({list}) {{"
                ));
                let passed = self.body(mark, depth, types);
                self.line(format!("scf.yield {passed} : {list}\n}}"));
            }
            4 => {
                let (carried, all) = (carried(self).join(", "), format!("{list}, index"));
                self.line(format!("%{result}:4 = scf.while ({carried}, %{i} = %c0) : ({all}) -> ({all}) {{"));
                let (passed, args) = (self.body(mark, 0, types), self.arguments(types));
                self.line(format!(
                    "%{i}m = arith.cmpi ult, %{i}, {trips} : index\nscf.condition(%{i}m) {passed}, %{i} : {all}"
                ));
                self.line(format!("}} do {{\n^bb0({args}, %{i}j: index):\n%{i}k = arith.addi %{i}j, %c1 : index"));
                let passed = self.body(mark, depth, types);
                self.line(format!("scf.yield {passed}, %{i}k : {all}\n}}"));
            }
            5 => self.blocks(&result, depth, types, &trips),
            6 if self.functions > 0 => {
                let callee = self.below(self.functions);
                self.line(format!("%{result}:3 = func.call @f{callee}({}) : ({list}) -> ({list})", starts.join(", ")));
            }
            _ => {
                self.line(format!(
                    "%{result} = scf.forall (%{i}) in (2) shared_outs(%{i}s = {}) -> {LONG} {{",
                    starts[0]
                ));
                let own = self.define(SHORT, format!("tensor.extract_slice %{i}s[%{i}] [4] [2] : {LONG} to {SHORT}"));
                let own = self.write(&own, SHORT, true);
                let write =
                    format!("tensor.parallel_insert_slice {own} into %{i}s[%{i}] [4] [2] : {SHORT} into {LONG}");
                self.line(format!("scf.forall.in_parallel {{ {write} }}\n}}"));
                self.values.truncate(mark);
                return self.values.push((format!("%{result}"), LONG));
            }
        }
        self.values.extend((0..3).map(|at| (format!("%{result}#{at}"), types[at])));
    }

    /// A loop of blocks, around a block that may be passed by.
    fn blocks(&mut self, result: &str, depth: usize, types: [&'static str; 3], trips: &str) {
        let (list, i, mark, starts) = (types.join(", "), self.name(), self.values.len(), self.passed(types).join(", "));
        self.line(format!(
            "%{result}:3 = scf.execute_region -> ({list}) {{\ncf.br ^head({starts}, %c0 : {list}, index)"
        ));
        let args = self.arguments(types);
        self.line(format!("^head({args}, %{i}: index):"));
        self.steps(0, 2);
        let (condition, passed) = (self.condition(), self.passed(types).join(", "));
        self.line(format!("cf.cond_br {condition}, ^side, ^join({passed} : {list})\n^side:"));
        let (passed, args) = (self.body(self.values.len(), depth, types), self.arguments(types));
        self.line(format!("cf.br ^join({passed} : {list})\n^join({args}):"));
        self.line(format!("%{i}k = arith.addi %{i}, %c1 : index\n%{i}m = arith.cmpi ult, %{i}, {trips} : index"));
        let passed = self.passed(types).join(", ");
        self.line(format!("cf.cond_br %{i}m, ^head({passed}, %{i}k : {list}, index), ^done\n^done:"));
        let passed = self.body(mark, 0, types);
        self.line(format!("scf.yield {passed} : {list}\n}}"));
    }
}
