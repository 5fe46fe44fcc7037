//! The ops of random programs.

use super::*;

impl Generator {
    pub(super) fn arithmetic(&mut self) {
        let (ty, float) = (self.random.pick(&INTEGERS), self.random.pick(&["f32", "f64"]));
        let (a, b) = (self.value(ty), self.value(ty));
        let (ty, op) = match self.random.below(16) {
            0..=4 => {
                let names = "addi addi addi subi subi muli andi andi ori xori minsi maxsi minui maxui";
                (ty, format!("arith.{} {a}, {b} : {ty}", self.word(names)))
            }
            5 | 6 if ty != "i1" => {
                let names = "divsi divui remsi remui floordivsi ceildivsi ceildivui";
                let divisor = match self.random.pick(&[0, 0, 1, 2, 3, 8, 100, -3, -128]) {
                    0 => self.positive(ty, &b, 15),
                    number => self.constant(ty, number),
                };
                (ty, format!("arith.{} {a}, {divisor} : {ty}", self.word(names)))
            }
            7 if ty != "i1" => {
                let by = self.positive(ty, &b, bits(ty) / 2 - 1);
                (ty, format!("arith.{} {a}, {by} : {ty}", self.word("shli shrsi shrui")))
            }
            8 | 9 => {
                let predicate = self.word("eq ne slt sle sgt sge ult ule ugt uge");
                let holds = self.define("i1", format!("arith.cmpi {predicate}, {a}, {b} : {ty}"));
                let (yes, no) = self.random.pick(&[(&a, &b), (&b, &a)]);
                (ty, format!("arith.select {holds}, {yes}, {no} : {ty}"))
            }
            10 | 11 => match self.random.pick(&INTEGERS) {
                to if to == ty => (float, format!("arith.sitofp {} : i32 to {float}", self.value("i32"))),
                to if to == "index" || ty == "index" => {
                    (to, format!("arith.{} {a} : {ty} to {to}", self.word("index_cast index_castui")))
                }
                to if bits(to) < bits(ty) => (to, format!("arith.trunci {a} : {ty} to {to}")),
                to => (to, format!("arith.{} {a} : {ty} to {to}", self.word("extsi extui"))),
            },
            12 => {
                let (name, operands) = (self.word("add sub mul mins maxu and"), self.values(&["index"; 2]));
                ("index", format!("index.{name} {operands}"))
            }
            13 => {
                let (a, b) = (self.position(9), self.value("index"));
                let op = self.random.pick(&[
                    "apply affine_map<(d0, d1) -> (d0 * 3 - 7)>",
                    "apply affine_map<(d0, d1) -> ((d0 - 4) floordiv 3 + d1 mod 4)>",
                    "min affine_map<(d0, d1) -> (d0 ceildiv 2, d1)>",
                ]);
                ("index", format!("affine.{op}({a}, {b})"))
            }
            14 => {
                let (ty, condition) = (self.random.pick(&NUMBERS), self.value("i1"));
                (ty, format!("arith.select {condition}, {} : {ty}", self.values(&[ty; 2])))
            }
            _ => return self.floats(float),
        };
        self.define(ty, op);
    }

    fn floats(&mut self, ty: Type) {
        let (name, operands) = (self.word("addf subf mulf divf maximumf minimumf"), self.values(&[ty; 2]));
        let (x, y) = (self.define(ty, format!("arith.{name} {operands} : {ty}")), self.value(ty));
        let predicate = self.word("oeq olt oge one ueq ugt une uno");
        match (self.random.below(3), ty) {
            (0, "f32") => self.define("f64", format!("arith.extf {x} : f32 to f64")),
            (0, _) => self.define("f32", format!("arith.truncf {x} : f64 to f32")),
            (1, _) => self.define(ty, format!("arith.negf {x} : {ty}")),
            _ => self.define("i1", format!("arith.cmpf {predicate}, {x}, {y} : {ty}")),
        };
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        self.random.pick(&words.split(' ').collect::<Vec<_>>())
    }

    /// A number from 1 to `mask + 1`.
    fn positive(&mut self, ty: Type, x: &str, mask: u32) -> String {
        let (mask, one) = (self.constant(ty, mask), self.constant(ty, 1));
        let masked = self.define(ty, format!("arith.andi {x}, {mask} : {ty}"));
        self.define(ty, format!("arith.addi {masked}, {one} : {ty}"))
    }

    pub(super) fn memory(&mut self) {
        let (ty, size) = self.random.pick(&[(BUFFER, 8), (BUFFER, 8), (VIEW, 4)]);
        let (buffer, at, x) = (self.value(ty), self.position(size), self.value("i32"));
        match self.random.below(10) {
            0..=3 => _ = self.define("i32", format!("memref.load {buffer}[{at}] : {ty}")),
            4..=7 => self.line(format!("memref.store {x}, {buffer}[{at}] : {ty}")),
            8 => {
                let (source, dest) = (self.value(BUFFER), self.fresh(BUFFER));
                let op = self.word("copy add");
                let inputs =
                    if op == "add" { format!("{source}, {source} : {BUFFER},") } else { format!("{source} :") };
                self.line(format!("linalg.{op} ins({inputs} {BUFFER}) outs({dest} : {BUFFER})"));
            }
            _ => {
                let (condition, buffers) = (self.value("i1"), self.values(&[BUFFER; 2]));
                self.define(BUFFER, format!("arith.select {condition}, {buffers} : {BUFFER}"));
            }
        }
    }

    pub(super) fn tensors(&mut self) {
        let (a, b, x) = (self.value(TENSOR), self.value(TENSOR), self.value("i32"));
        let at = self.position(4);
        match self.random.below(6) {
            0 => _ = self.define("i32", format!("tensor.extract {a}[{at}] : {TENSOR}")),
            1 => _ = self.define(TENSOR, format!("tensor.insert {x} into {a}[{at}] : {TENSOR}")),
            2 => {
                let name = self.word("addi muli andi minsi");
                self.define(TENSOR, format!("arith.{name} {a}, {b} : {TENSOR}"));
            }
            3 => {
                let name = self.word("add sub mul");
                let op = format!("linalg.{name} ins({a}, {b} : {TENSOR}, {TENSOR}) outs({a} : {TENSOR}) -> {TENSOR}");
                self.define(TENSOR, op);
            }
            _ => {
                let traits = format!("{{indexing_maps = [{MAP}, {MAP}], iterator_types = [\"parallel\"]}}");
                let head = format!("linalg.generic {traits} ins({a} : {TENSOR}) outs({b} : {TENSOR}) {{");
                let (outer, results) = (self.scope.len(), self.results(&[TENSOR], head));
                let parameters = self.parameters(&["i32"; 2]);
                self.line(format!("^bb0({parameters}):"));
                let at = self.define("index", "linalg.index 0 : index".to_owned());
                self.define("i32", format!("arith.index_cast {at} : index to i32"));
                (0..3).for_each(|_| self.arithmetic());
                let x = self.value("i32");
                self.line(format!("linalg.yield {x} : i32 }} -> {TENSOR}"));
                self.scope.splice(outer.., results);
            }
        }
    }

    pub(super) fn call(&mut self) {
        let (callee, operands) = (self.random.below(self.callees), self.values(&["i32", "index", BUFFER, BUFFER]));
        let op = format!("func.call @f{callee}({operands}) : (i32, index, {BUFFER}, {BUFFER}) -> (i32, index)");
        let results = self.results(&["i32", "index"], op);
        self.scope.extend(results);
    }

    pub(super) fn control(&mut self) {
        let types = [self.random.pick(&CARRIED), self.random.pick(&CARRIED)];
        let (listed, size) = (types.join(", "), self.random.below(5));
        let (starts, condition) = (types.map(|ty| self.value(ty)), self.value("i1"));
        let (lower, step) = (self.position(3), self.random.pick(&[1, 1, 2, 3]));
        let input = self.scope.iter().position(|(_, ty)| *ty == "tensor<?xi32>").filter(|_| self.random.below(2) == 0);
        let upper = if let Some(at) = input { self.scope[at + 2].0.clone() } else { self.position(6) };
        let (stride, outer) = (self.constant("index", step), self.scope.len());
        let (at, [a, b]) = (self.bind("index"), types.map(|ty| self.bind(ty)));
        let carried = format!("{a} = {}, {b} = {}", starts[0], starts[1]);
        let results = match self.random.below(6) {
            0 | 1 => {
                self.scope.truncate(outer);
                let results = self.results(&types, format!("scf.if {condition} -> ({listed}) {{"));
                self.body(size, "scf.yield", &types);
                self.line("} else {".to_owned());
                self.body(size / 2, "scf.yield", &types);
                results
            }
            2 => {
                let signature = format!("(index, {listed}) -> (index, {listed})");
                let head = format!("scf.while ({at} = {lower}, {carried}) : {signature} {{");
                let results = self.results(&["index", types[0], types[1]], head);
                let (goes_on, passed) =
                    (self.define("i1", format!("index.cmp slt({at}, {upper})")), self.values(&types));
                self.line(format!("scf.condition({goes_on}) {at}, {passed} : index, {listed} }} do {{"));
                self.scope.truncate(outer);
                let (at, parameters) = (self.bind("index"), self.parameters(&types));
                self.line(format!("^bb0({at}: index, {parameters}):"));
                let next = self.define("index", format!("arith.addi {at}, {stride} : index"));
                self.body_passing(size, &format!("scf.yield {next},"), &types, &format!(": index, {listed}"));
                results
            }
            3 => {
                let head = format!("affine.for {at} = 1 to {} step {step} iter_args({carried})", self.random.below(6));
                let results = self.results(&types, format!("{head} -> ({listed}) {{"));
                self.body(size, "affine.yield", &types);
                results
            }
            _ => {
                let head = format!("scf.for {at} = {lower} to {upper} step {stride} iter_args({carried})");
                let results = self.results(&types, format!("{head} -> ({listed}) {{"));
                if let Some((input, ty)) = input.map(|at| self.scope[at].clone()) {
                    self.define("i32", format!("tensor.extract {input}[{at}] : {ty}"));
                }
                self.body(size, "scf.yield", &types);
                results
            }
        };
        self.line("}".to_owned());
        self.scope.splice(outer.., results);
    }

    /// A loop or a diamond of blocks. What follows it goes into its last block.
    pub(super) fn jumps(&mut self) {
        let ([first, second, last], ty) = ([(); 3].map(|()| self.name("^b")), self.random.pick(&NUMBERS));
        let (start, condition, trips) = (self.value(ty), self.value("i1"), self.position(4));
        let (one, outer) = (self.constant("index", 1), self.scope.len());
        if self.random.below(2) == 0 {
            self.line(format!("cf.cond_br {condition}, {first}, {last}({start} : {ty})\n{first}:"));
            self.body_passing(3, &format!("cf.br {last}("), &[ty], &format!(": {ty})"));
        } else {
            let (left, carried) = (self.bind("index"), self.bind(ty));
            self.line(format!(
                "cf.br {first}({trips}, {start} : index, {ty})\n{first}({left}: index, {carried}: {ty}):"
            ));
            let goes_on = self.define("i1", format!("arith.cmpi sge, {left}, {one} : index"));
            self.line(format!("cf.cond_br {goes_on}, {second}, {last}({carried} : {ty})\n{second}:"));
            let next = self.define("index", format!("arith.subi {left}, {one} : index"));
            self.body_passing(3, &format!("cf.br {first}({next},"), &[ty], &format!(": index, {ty})"));
        }
        self.scope.truncate(outer);
        let parameters = self.parameters(&[ty]);
        self.line(format!("{last}({parameters}):"));
    }
}
