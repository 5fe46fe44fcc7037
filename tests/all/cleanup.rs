//! `cse`, `inline`, and what `canonicalize` does to blocks and constants.

use super::support::*;
use expect_test::expect;
use opforge::Compiler;

fn after(pass: &str, text: &str) -> String {
    let output = optimized(&Compiler::new(), text, &[pass]);
    assert!(output.starts_with("module"), "{output}");
    output
}

#[test]
fn twins_merge_only_where_one_dominates_the_other() {
    let text = "func.func @main(%x: i32, %y: i32, %c: i1) -> i32 {
      %above = arith.muli %x, %y : i32
      cf.cond_br %c, ^left, ^right
    ^left:
      %again = arith.muli %y, %x : i32
      %l = arith.subi %again, %y : i32
      cf.br ^done(%l : i32)
    ^right:
      %r = arith.subi %above, %y : i32
      %other = arith.subi %y, %above : i32
      %both = arith.xori %r, %other : i32
      cf.br ^done(%both : i32)
    ^done(%z: i32):
      return %z : i32 }";
    let output = after("cse", text);
    assert_eq!((output.matches("muli").count(), output.matches("subi").count()), (1, 3), "{output}");
    for (c, expected) in [(1., 10.), (0., f64::from(10 ^ -10))] {
        check(
            &output,
            &[tensor("i32", &[], &[3.]), tensor("i32", &[], &[5.]), tensor("i1", &[], &[c])],
            &[&[expected]],
        );
    }
}

#[test]
fn ops_with_regions_merge_if_their_bodies_agree() {
    let branch = |name, op| {
        format!(
            "%{name} = scf.if %c -> i32 {{ %t = arith.{op} %x, %x : i32  scf.yield %t : i32 }} else {{ scf.yield %x : i32 }}\n"
        )
    };
    let body = [("a", "addi"), ("b", "addi"), ("d", "muli")].map(|(name, op)| branch(name, op)).concat();
    let text =
        format!("func.func @main(%x: i32, %c: i1) -> (i32, i32, i32) {{ {body} return %a, %b, %d : i32, i32, i32 }}");
    let output = after("cse", &text);
    assert_eq!(output.matches("scf.if").count(), 2, "{output}");
    check(&output, &[tensor("i32", &[], &[3.]), tensor("i1", &[], &[1.])], &[&[6.], &[6.], &[9.]]);
}

#[test]
fn loads_merge_unless_something_between_them_may_write_their_buffer() {
    let loads_left = |between: &str| {
        let text = format!(
            "func.func private @unknown()
            func.func @f(%m: memref<i32>, %other: memref<i32>, %x: i32, %c: i1) -> (i32, i32) {{
              %own = memref.alloc() : memref<i32>
              %view = memref.cast %m : memref<i32> to memref<i32, strided<[], offset: ?>>
              %a = memref.load %m[] : memref<i32>
              {between}
              %b = memref.load %m[] : memref<i32>
              return %a, %b : i32, i32 }}"
        );
        after("cse", &text).matches("memref.load").count()
    };
    assert_eq!(loads_left(""), 1);
    assert_eq!(loads_left("memref.store %x, %own[] : memref<i32>"), 1);
    assert_eq!(loads_left("memref.store %x, %other[] : memref<i32>"), 2);
    assert_eq!(loads_left("scf.if %c { memref.store %x, %view[] : memref<i32, strided<[], offset: ?>> }"), 2);
    assert_eq!(loads_left("call @unknown() : () -> ()"), 2);
}

#[test]
fn positions_in_different_nests_are_no_twins() {
    let nest = |size, name, inner: &str| {
        format!(
            "%e{name} = tensor.empty() : tensor<{size}xindex>
            %{name} = linalg.generic {{indexing_maps = [affine_map<(i) -> (i)>], iterator_types = [\"parallel\"]}}
              outs(%e{name} : tensor<{size}xindex>) {{
            ^bb0(%o{name}: index):
              %i{name} = linalg.index 0 : index
              {inner}
            }} -> tensor<{size}xindex>"
        )
    };
    let inner = nest(3, "b", "linalg.yield %ib : index")
        + "\n%v = tensor.extract %b[%last] : tensor<3xindex>
        %sum = arith.addi %v, %ia : index  linalg.yield %sum : index";
    let text = format!(
        "func.func @main() -> tensor<2xindex> {{ %last = arith.constant 2 : index\n{}\nreturn %a : tensor<2xindex> }}",
        nest(2, "a", &inner)
    );
    assert_eq!(after("cse", &text).matches("linalg.index").count(), 2);
}

#[test]
fn blocks_and_constants_are_tidied() {
    let text = "func.func @f(%x: i32, %c: i1) -> i32 {
      %true = arith.constant true
      cf.cond_br %true, ^taken(%x : i32), ^never
    ^never:
      cf.br ^taken(%x : i32)
    ^taken(%y: i32):
      %two = arith.constant 2 : i32
      %a = arith.divsi %y, %two : i32
      cf.br ^again(%a, %x : i32, i32)
    ^again(%z: i32, %unused: i32):
      %also_two = arith.constant 2 : i32
      %b = arith.divsi %z, %also_two : i32
      cf.cond_br %c, ^again(%b, %z : i32, i32), ^done
    ^done:
      return %b : i32 }";
    expect![[r#"
        module {
          func.func @f(%arg0: i32, %arg1: i1) -> i32 {
            %0 = arith.constant 2 : i32
            %1 = arith.divsi %arg0, %0 : i32
            cf.br ^bb1(%1 : i32)
          ^bb1(%arg2: i32):
            %2 = arith.divsi %arg2, %0 : i32
            cf.cond_br %arg1, ^bb1(%2 : i32), ^bb2
          ^bb2:
            return %2 : i32
          }
        }
    "#]]
    .assert_eq(&after("canonicalize", text));
}

#[test]
fn inlining_leaves_recursion_and_declarations_and_drops_what_it_has_used_up() {
    let text = "func.func private @outside(i32) -> i32
    func.func private @twice(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32  return %0 : i32 }
    func.func private @ping(%x: i32) -> i32 { %0 = call @pong(%x) : (i32) -> i32  return %0 : i32 }
    func.func private @pong(%x: i32) -> i32 {
      %0 = call @twice(%x) : (i32) -> i32
      %1 = call @ping(%0) : (i32) -> i32
      return %1 : i32 }
    func.func private @all(%x: i32) -> i32 {
      %0 = call @twice(%x) : (i32) -> i32
      %1 = call @outside(%0) : (i32) -> i32
      %2 = call @ping(%1) : (i32) -> i32
      return %2 : i32 }
    func.func @f(%x: i32) -> i32 { %0 = call @all(%x) : (i32) -> i32  return %0 : i32 }";
    let output = after("inline", text);
    let count = |word| output.matches(word).count();
    assert_eq!(
        ["@twice", "@all", "call @outside", "call @ping", "call @pong", "addi"].map(count),
        [0, 0, 1, 2, 1, 2],
        "{output}"
    );
}
