//! The analyses, as a loaded file asks them.

use super::support::*;

/// What `question` gives for each `probe.at` of the program, in order. In it, `x` and `y` are the operands.
fn answers(rules: &str, question: &str, text: &str) -> Vec<String> {
    let compiler = loaded(&format!(
        r#"{rules}
        op probe.at(values: ..Any; answer: Str?) {{
          syntax "{{values}} {{attrs}} : {{type(values)}}"
          effects reads(values)
        }}
        pass ask = sweep(questions)
        fn asked(op, x, y) = {question}
        rules questions {{
          rule ask: probe.at(xs, _) where asked(root, xs[0], xs[-1]) != "unasked" => {{
            let answer = asked(root, xs[0], xs[-1]);
            probe.at(xs, "{{answer}}")
          }}
        }}"#
    ))
    .allowing_unregistered(true);
    let output = optimized(&compiler, text, &["ask"]);
    assert!(output.contains("module"), "{output}");
    output.split("answer = \"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

/// A function with the constants `%c0`, `%c1`, `%c4` and `%c64`.
fn function(arguments: &str, body: &str) -> String {
    let constants = [0, 1, 4, 64].map(|n| format!("%c{n} = arith.constant {n} : index\n")).concat();
    format!("func.func @main({arguments}) {{\n{constants}{body}\nreturn\n}}\n")
}

const RANGE: &str = "[ranges(x).low, ranges(x).high]";

#[test]
fn constants_follow_only_the_ways_that_are_taken() {
    let body = "%r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c4) -> index {
        %is_four = arith.cmpi eq, %a, %c4 : index
        %next = scf.if %is_four -> index { scf.yield %a : index } else { scf.yield %n : index }
        scf.yield %next : index }
      %twice = func.call @twice(%r) : (index) -> index
      %nothing = arith.muli %n, %c0 : index
      %opaque = \"some.op\"(%c4) : (index) -> index
      probe.at %twice : index  probe.at %nothing : index  probe.at %opaque : index";
    let callee = "func.func private @twice(%x: index) -> index { %y = index.add %x, %x  return %y : index }";
    assert_eq!(answers("", "constants(x)", &(function("%n: index", body) + callee)), ["8", "0", "varies"]);
}

#[test]
fn a_stored_constant_lasts_until_an_alias_is_written() {
    let body = "%own = memref.alloc() : memref<4xindex>
      memref.store %c4, %own[%c0] : memref<4xindex>
      memref.store %c64, %a[%c0] : memref<4xindex>
      memref.store %n, %a[%c1] : memref<4xindex>
      %beside = memref.load %a[%c0] : memref<4xindex>
      memref.store %n, %b[%c1] : memref<4xindex>
      %aliased = memref.load %a[%c0] : memref<4xindex>
      \"some.op\"() : () -> ()
      %private = memref.load %own[%c0] : memref<4xindex>
      \"some.region\"() ({ memref.store %n, %own[%n] : memref<4xindex> }) : () -> ()
      %changed = memref.load %own[%c0] : memref<4xindex>
      probe.at %beside : index  probe.at %aliased : index  probe.at %private : index  probe.at %changed : index";
    let text = function("%n: index, %a: memref<4xindex>, %b: memref<4xindex>", body);
    assert_eq!(answers("", "constants(x)", &text), ["64", "varies", "4", "varies"]);
}

#[test]
fn ranges_wrap_around_as_their_type_does() {
    let body = "%seven = arith.constant 7 : i8  %most = arith.constant 124 : i8  %less = arith.constant 120 : i8
      %low = arith.andi %x, %seven : i8
      %fits = arith.addi %low, %less : i8
      %some_wrap = arith.addi %low, %most : i8
      %all_wrap = arith.addi %fits, %less : i8
      %wide = arith.extui %x : i8 to i64
      %rest = affine.apply affine_map<(d0) -> (d0 mod 5 + 1)>(%n)
      probe.at %fits : i8  probe.at %some_wrap : i8  probe.at %all_wrap : i8  probe.at %wide : i64
      probe.at %rest : index";
    let found = answers("", RANGE, &function("%x: i8, %n: index", body));
    assert_eq!(found, ["[120, 127]", "[-128, 127]", "[-16, -9]", "[0, 255]", "[1, 5]"]);
}

#[test]
fn counters_have_the_ranges_of_their_loops() {
    let body = "scf.for %i = %c1 to %c64 step %c4 { probe.at %i : index }
      scf.parallel (%i, %j) = (%c0, %c1) to (%c64, %c4) step (%c1, %c1) { probe.at %j : index }
      scf.forall (%i) in (7) { probe.at %i : index }
      affine.for %i = 2 to min affine_map<(d0) -> (9, d0)>(%n) { probe.at %i : index }
      rt.parallel %c64, %c1 : index { ^bb0(%from: index, %to: index): probe.at %to : index }
      linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]}
        outs(%m : memref<5xf32>) { ^bb0(%e: f32):
          %i = linalg.index 0 : index  probe.at %i : index  linalg.yield %e : f32 }
      %grown = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c1) -> index {
        %next = arith.addi %a, %c1 : index  scf.yield %next : index }
      probe.at %grown : index";
    let found = answers("", RANGE, &function("%n: index, %m: memref<5xf32>", body));
    let any = format!("[{}, {}]", i64::MIN, i64::MAX);
    assert_eq!(found, ["[1, 61]", "[1, 3]", "[0, 6]", "[2, 8]", "[0, 64]", "[0, 4]", &any]);
}

#[test]
fn indices_are_bounded_by_sizes_that_are_not_known() {
    let body = "%n = tensor.dim %t, %c0 : tensor<?xf32>
      %last = arith.subi %n, %c1 : index
      scf.for %i = %c0 to %n step %c4 iter_args(%own = %t) -> tensor<?xf32> {
        %next = arith.addi %i, %c1 : index
        %mirrored = arith.subi %last, %i : index
        probe.at %i, %own : index, tensor<?xf32>
        probe.at %mirrored, %t : index, tensor<?xf32>
        probe.at %next, %t : index, tensor<?xf32>
        probe.at %i, %other : index, tensor<?xf32>
        %tile = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%i)[%n]
        scf.for %j = %c0 to %tile step %c1 {
          %at = arith.addi %i, %j : index
          probe.at %at, %t : index, tensor<?xf32> }
        %written = tensor.insert %e into %own[%i] : tensor<?xf32>
        scf.yield %written : tensor<?xf32> }";
    let text = function("%t: tensor<?xf32>, %other: tensor<?xf32>, %e: f32", body);
    assert_eq!(answers("", "always(x >= 0 && x < y.shape[0])", &text), ["true", "true", "false", "false", "true"]);
}

#[test]
fn the_positions_of_two_nests_are_not_taken_for_one() {
    let nest = |name: &str, inside: &str| {
        format!(
            "linalg.generic {{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]}}
              outs(%m : memref<5xf32>) {{ ^bb0(%e{name}: f32):
                %{name} = linalg.index 0 : index  {inside}  linalg.yield %e{name} : f32 }}"
        )
    };
    let text = function("%m: memref<5xf32>", &nest("i", &nest("j", "probe.at %i, %j : index, index")));
    assert_eq!(answers("", "always(x <= y)", &text), ["false"]);
}

#[test]
fn buffers_alias_by_where_they_come_from() {
    let pairs = ["a, %b", "a, %own", "own, %either", "kept, %either", "kept, %found", "own, %found", "g, %h", "g, %a"];
    let probes = pairs.map(|pair| format!("probe.at %{pair} : memref<f32>, memref<f32>\n")).concat();
    let body = "%own = memref.alloc() : memref<f32>  %kept = memref.alloca() : memref<f32>
      %either = scf.if %c -> memref<f32> { scf.yield %own : memref<f32> } else { scf.yield %a : memref<f32> }
      %found = \"some.op\"(%either) : (memref<f32>) -> memref<f32>
      %g = memref.get_global @g : memref<f32>  %h = memref.get_global @h : memref<f32>\n";
    let text = function("%a: memref<f32>, %b: memref<f32>, %c: i1", &(body.to_owned() + &probes))
        + "memref.global @g : memref<f32>\nmemref.global @h : memref<f32>";
    let found = answers("", "may_alias(x, y)", &text);
    assert_eq!(found, ["true", "false", "true", "false", "false", "true", "false", "true"]);
}

#[test]
fn purity_sees_through_calls_and_recursion() {
    let callee = |name, body| format!("func.func private @{name}(%m: memref<i1>) -> i1 {{ {body} return %x : i1 }}\n");
    let load = "%x = memref.load %m[] : memref<i1>";
    let call = |name| format!("%x = func.call @{name}(%m) : (memref<i1>) -> i1");
    let callees = [
        callee("scratch", format!("{load} %own = memref.alloca() : memref<i1> memref.store %x, %own[] : memref<i1>")),
        callee("writes", format!("{load} memref.store %x, %m[] : memref<i1>")),
        callee("endless", call("endless")),
        callee("ping", call("pong")),
        callee("pong", call("ping") + " cf.assert %x, \"no\""),
        "func.func private @declared(memref<i1>) -> i1".to_owned(),
    ];
    let body = ["scratch", "writes", "endless", "ping", "declared"]
        .map(|name| format!("scf.execute_region {{ {}  probe.at %x : i1  scf.yield }}\n", call(name)));
    let text = function("%m: memref<i1>", &body.concat()) + &callees.concat();
    let found = answers("", "[changes_nothing(producer(x)), surely_ends(producer(x))]", &text);
    assert_eq!(found, ["[true, true]", "[false, true]", "[true, false]", "[false, false]", "[false, false]"]);
}

#[test]
fn a_buffer_is_live_while_a_read_may_follow() {
    let body = "%m = memref.alloc() : memref<f32>
      scf.for %i = %c0 to %c4 step %c1 { probe.at %m : memref<f32> }
      probe.at %m : memref<f32>
      probe.at %a : memref<f32>";
    assert_eq!(answers("", "is_read_after(x, op)", &function("%a: memref<f32>", body)), ["true", "false", "true"]);
}

#[test]
fn a_value_that_only_feeds_itself_is_not_needed() {
    let body = "%r:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%a = %c1, %b = %c1) -> (index, index) {
        %idle = arith.muli %a, %b : index  %used = arith.addi %b, %i : index  scf.yield %idle, %used : index, index }
      probe.at %r#1 : index";
    let rules = "op probe.keep(x: Any)";
    let text = function("", &format!("{body} \"probe.keep\"(%r#1) : (index) -> ()"));
    assert_eq!(answers(rules, "[needed(y) for y in yielded(producer(x).body)]", &text), ["[false, true]"]);
}

#[test]
fn multiples_lanes_and_layouts_are_followed() {
    let body = "%c12 = arith.constant 12 : index
      scf.for %i = %c0 to %c64 step %c12 { probe.at %i : index }
      %may_wrap = arith.muli %n, %c12 : index  probe.at %may_wrap : index";
    assert_eq!(answers("", "multiples(x)", &function("%n: index", body)), ["12", "4"]);

    let body = "%s = vector.step : vector<4xindex>  %b = vector.broadcast %n : index to vector<4xindex>
      %row = arith.addi %b, %s : vector<4xindex>  %wide = arith.addi %row, %s : vector<4xindex>
      %may_wrap = arith.index_cast %row : vector<4xindex> to vector<4xi8>
      probe.at %row : vector<4xindex>  probe.at %wide : vector<4xindex>  probe.at %may_wrap : vector<4xi8>";
    assert_eq!(answers("", "is_consecutive(x)", &function("%n: index", body)), ["true", "false", "false"]);

    let body = "%m = memref.alloc() {alignment = 64} : memref<8x4xf32>
      %rows = memref.subview %m[%n, 0] [2, 4] [1, 1] : memref<8x4xf32> to memref<2x4xf32, strided<[4, 1], offset: ?>>
      %part = memref.subview %m[0, 2] [2, 2] [1, 1] : memref<8x4xf32> to memref<2x2xf32, strided<[4, 1], offset: 2>>
      probe.at %m : memref<8x4xf32>
      probe.at %rows : memref<2x4xf32, strided<[4, 1], offset: ?>>
      probe.at %part : memref<2x2xf32, strided<[4, 1], offset: 2>>";
    let found = answers("", "[layouts(x).contiguous, layouts(x).alignment]", &function("%n: index", body));
    assert_eq!(found, ["[true, 64]", "[true, 16]", "[false, 8]"]);
}

#[test]
fn an_op_of_a_loaded_file_gives_its_own_facts() {
    let rules = "op my.digit(x: index) -> index: Pure { transfer ranges = {low: 0, high: 9} }
      op my.double(x: index) -> index: Pure { means x + x }";
    let body = "%d = \"my.digit\"(%n) : (index) -> index  %e = \"my.double\"(%d) : (index) -> index
      probe.at %e : index";
    assert_eq!(answers(rules, RANGE, &function("%n: index", body)), ["[0, 18]"]);
}

#[test]
fn a_loaded_file_adds_an_analysis_of_each_direction() {
    let body = "%a = arith.addi %n, %n : index  %b = arith.muli %n, %n : index
      probe.at %a : index
      %r = scf.if %c -> index { cf.assert %c, \"\"  scf.yield %a : index } else { scf.yield %n : index }
      %q = arith.divui %n, %r : index
      probe.at %b : index  probe.at %r : index";
    let text = function("%n: index, %c: i1", body);
    let ask = |direction: &str, members: &str, question| {
        let lattice = "fn unknown(_) = false\nfn join(a, b) = a || b";
        answers(&format!("analysis mine: {direction} {{\n{lattice}\n{members}\n}}"), question, &text)
    };
    let from_sum = "rule sum: arith.addi(..) => true";
    assert_eq!(ask("forward", from_sum, "mine(x)"), ["true", "false", "true"]);
    let into_divisor = "rule divide: arith.divui(..) => [false, true]";
    assert_eq!(ask("backward", into_divisor, "mine(x)"), ["true", "false", "true"]);
    let asserts = "rule assert: cf.assert(..) => true\nfn otherwise(op) = mine(op)";
    assert_eq!(ask("dense.forward", asserts, "mine(op)"), ["false", "true", "true"]);
    assert_eq!(ask("dense.backward", asserts, "mine(op)"), ["true", "false", "false"]);
    assert_eq!(ask("summary", "rule assert: cf.assert(..) => true", "mine(producer(x))"), ["false", "false", "true"]);
}

#[test]
fn a_guard_gets_facts_about_what_earlier_rewrites_built() {
    let rules = "op my.clip(x: index) -> index: Pure
      pass unsign = greedy(unsigned)
      rules unsigned {
        rule clip: my.clip(x) => arith.andi(x, 255)
        rule divide: arith.divsi(a, b, _) where always(a >= 0 && b > 0) => arith.divui(a, b)
      }";
    let body = "%a = \"my.clip\"(%n) : (index) -> index  %b = arith.divsi %a, %c4 : index
      %c = arith.divsi %b, %c4 : index  %d = arith.divsi %n, %c : index  vector.print %d : index";
    let output = optimized(&loaded(rules), &function("%n: index", body), &["unsign"]);
    assert_eq!([output.matches("divui").count(), output.matches("divsi").count()], [2, 1], "{output}");
}
