//! The passes on TorchScript's scalars, containers and objects. `tests/pytorch` checks what such programs compute.

use super::support::*;
use opforge::Compiler;

/// The text after the passes has each of `present` and none of `absent`.
fn expect(text: &str, passes: &[&str], present: &[&str], absent: &[&str]) -> String {
    let printed = optimized(&Compiler::new(), text, passes);
    present.iter().for_each(|part| assert!(printed.contains(part), "no `{part}` in\n{printed}"));
    absent.iter().for_each(|part| assert!(!printed.contains(part), "`{part}` in\n{printed}"));
    printed
}

const WRITTEN_LIST: &str = "func.func @main(%n: !torch.int) -> (!torch.int, !torch.int, !torch.int) {
  %a = torch.prim.ListConstruct %n : (!torch.int) -> !torch.list<int>
  %b = torch.prim.ListConstruct %n : (!torch.int) -> !torch.list<int>
  %before = torch.aten.len.t %a : !torch.list<int> -> !torch.int
  %maybe = torch.derefine %a : !torch.list<int> to !torch.optional<list<int>>
  %alias = torch.prim.unchecked_cast %maybe : !torch.optional<list<int>> -> !torch.list<int>
  %same = torch.aten.append.t %alias, %n : !torch.list<int>, !torch.int -> !torch.list<int>
  %after = torch.aten.len.t %a : !torch.list<int> -> !torch.int
  %other = torch.aten.len.t %b : !torch.list<int> -> !torch.int
  return %before, %after, %other : !torch.int, !torch.int, !torch.int
}";

#[test]
fn a_list_that_is_written_to_is_neither_merged_nor_folded() {
    let merged = expect(WRITTEN_LIST, &["cse"], &[], &[]);
    assert_eq!([merged.matches("ListConstruct").count(), merged.matches("len.t").count()], [2, 3]);
    assert_eq!(expect(WRITTEN_LIST, &["canonicalize"], &["append.t"], &[]).matches("len.t").count(), 2);
    check(WRITTEN_LIST, &[tensor("i64", &[], &[7.])], &[&[1.], &[2.], &[1.]]);
}

#[test]
fn a_list_that_a_callee_writes_to_is_not_a_constant() {
    let text = "func.func private @grow(%xs: !torch.list<int>, %n: !torch.int) -> !torch.list<int> {
      %same = torch.aten.append.t %xs, %n : !torch.list<int>, !torch.int -> !torch.list<int>
      return %same : !torch.list<int>
    }
    func.func @main() -> !torch.int {
      %one = torch.constant.int 1
      %xs = torch.prim.ListConstruct : () -> !torch.list<int>
      %ys = call @grow(%xs, %one) : (!torch.list<int>, !torch.int) -> !torch.list<int>
      %zs = call @grow(%ys, %one) : (!torch.list<int>, !torch.int) -> !torch.list<int>
      %count = torch.aten.len.t %xs : !torch.list<int> -> !torch.int
      return %count : !torch.int
    }";
    expect(text, &["canonicalize"], &["len.t"], &[]);
    check(text, &[], &[&[2.]]);
}

#[test]
fn a_list_whose_length_depends_on_the_run_is_refused() {
    let text = "func.func @main(%n: !torch.int) -> !torch.int {
      %true = torch.constant.bool true
      %xs = torch.prim.ListConstruct : () -> !torch.list<int>
      torch.prim.Loop %n, %true, init() {
      ^bb0(%i: !torch.int):
        %same = torch.aten.append.t %xs, %i : !torch.list<int>, !torch.int -> !torch.list<int>
        torch.prim.Loop.condition %true, iter()
      } : (!torch.int, !torch.bool) -> ()
      %count = torch.aten.len.t %xs : !torch.list<int> -> !torch.int
      return %count : !torch.int
    }";
    check_refused(&Compiler::new(), text, &[tensor("i64", &[], &[2.])], "torch.aten.append.t");
}

#[test]
fn canonicalize_folds_sizes_optionals_and_branches() {
    let text = "func.func @main(%x: !torch.vtensor<[?,6],f32>) -> !torch.int {
      %none = torch.constant.none
      %last = torch.constant.int -1
      %maybe = torch.derefine %x : !torch.vtensor<[?,6],f32> to !torch.optional<vtensor>
      %is_none = torch.aten.__is__ %maybe, %none : !torch.optional<vtensor>, !torch.none -> !torch.bool
      %n = torch.prim.If %is_none -> (!torch.int) {
        torch.prim.If.yield %last : !torch.int
      } else {
        %y = torch.prim.unchecked_cast %maybe : !torch.optional<vtensor> -> !torch.vtensor
        %sizes = torch.aten.size %y : !torch.vtensor -> !torch.list<int>
        %six = torch.aten.__getitem__.t %sizes, %last : !torch.list<int>, !torch.int -> !torch.int
        %square = torch.aten.mul.int %six, %six : !torch.int, !torch.int -> !torch.int
        torch.prim.If.yield %square : !torch.int
      }
      return %n : !torch.int
    }";
    expect(text, &["canonicalize"], &["torch.constant.int 36"], &["torch.aten", "torch.prim"]);
}

const OBJECTS: &str = r#"torch.class_type @Counter {
  torch.attr private "step" : !torch.int
  torch.attr private "count" : !torch.int
  torch.method private "next", @Counter.next
}
torch.class_type @Pair {
  torch.attr private "a" : !torch.nn.Module<"Counter">
  torch.attr private "b" : !torch.nn.Module<"Counter">
  torch.method "forward", @Pair.forward
}
func.func private @Counter.next(%self: !torch.nn.Module<"Counter">) -> !torch.int {
  %step = torch.prim.GetAttr %self["step"] : !torch.nn.Module<"Counter"> -> !torch.int
  %count = torch.prim.GetAttr %self["count"] : !torch.nn.Module<"Counter"> -> !torch.int
  %next = torch.aten.add.int %count, %step : !torch.int, !torch.int -> !torch.int
  torch.prim.SetAttr %self["count"] = %next : !torch.nn.Module<"Counter">, !torch.int
  return %next : !torch.int
}
func.func private @Pair.forward(%self: !torch.nn.Module<"Pair">) -> !torch.int {
  %b = torch.prim.GetAttr %self["b"] : !torch.nn.Module<"Pair"> -> !torch.nn.Module<"Counter">
  %n = torch.prim.CallMethod %b["next"] () : !torch.nn.Module<"Counter">, () -> !torch.int
  return %n : !torch.int
}
%zero = torch.constant.int 0
%three = torch.constant.int 3
%a = torch.nn_module {
  torch.slot "step", %zero : !torch.int
  torch.slot "count", %zero : !torch.int
} : !torch.nn.Module<"Counter">
%b = torch.nn_module {
  torch.slot "step", %three : !torch.int
  torch.slot "count", %zero : !torch.int
} : !torch.nn.Module<"Counter">
%pair = torch.nn_module {
  torch.slot "a", %a : !torch.nn.Module<"Counter">
  torch.slot "b", %b : !torch.nn.Module<"Counter">
} : !torch.nn.Module<"Pair">"#;

#[test]
fn objects_become_slots_and_only_unwritten_slots_are_inlined() {
    let prepared =
        expect(OBJECTS, &["torch-prepare-for-globalize-object-graph"], &["call @Counter.next"], &["CallMethod"]);
    let wanted = ["func.func @forward()", "call @b.next()", "global_slot.get @b.step", "global_slot.set @a.count"];
    let global = expect(&prepared, &["torch-globalize-object-graph"], &wanted, &["nn.Module", "class_type"]);
    let inlined = expect(&global, &["torch-inline-global-slots"], &["global_slot.get @b.count"], &[".step"]);
    expect(&inlined, &["torch-erase-module-initializer"], &["still initializes"], &[]);
}

#[test]
fn a_slot_stays_if_it_shares_a_list_that_is_written_to() {
    let text = r#"torch.global_slot "private" @written : !torch.list<int>
    torch.global_slot "private" @shared : !torch.list<list<int>>
    torch.global_slot @public : !torch.int
    torch.global_slot.module_initializer {
      %one = torch.constant.int 1
      %inner = torch.prim.ListConstruct %one : (!torch.int) -> !torch.list<int>
      %outer = torch.prim.ListConstruct %inner : (!torch.list<int>) -> !torch.list<list<int>>
      torch.initialize.global_slots [
        @written(%inner : !torch.list<int>) @shared(%outer : !torch.list<list<int>>) @public(%one : !torch.int)
      ]
    }
    func.func @main() {
      %n = torch.global_slot.get @public : !torch.int
      %xs = torch.global_slot.get @written : !torch.list<int>
      %same = torch.aten.append.t %xs, %n : !torch.list<int>, !torch.int -> !torch.list<int>
      return
    }"#;
    expect(text, &["torch-inline-global-slots"], &["@written(", "@shared(", "@public("], &[]);
    let idle = "torch.global_slot.module_initializer { torch.initialize.global_slots [] }";
    expect(idle, &["torch-erase-module-initializer"], &["module"], &["torch"]);
}

#[test]
fn calling_conventions_take_bounds_and_spread_tuples() {
    let text =
        "func.func @f(%x: !torch.tensor {torch.type_bound = !torch.vtensor<[2],f32>}) -> !torch.tuple<tensor, int> {
      %one = torch.constant.int 1
      %none = call @nothing() : () -> !torch.none
      %both = torch.prim.TupleConstruct %x, %one : !torch.tensor, !torch.int -> !torch.tuple<tensor, int>
      return %both : !torch.tuple<tensor, int>
    }
    func.func private @nothing() -> !torch.none";
    let wanted = ["@f(%arg0: !torch.vtensor<[2],f32>) -> (!torch.tensor, !torch.int)", "call @nothing() : () -> ()"];
    expect(text, &["torch-adjust-calling-conventions"], &wanted, &["type_bound"]);
}

#[test]
fn sizes_in_tensors_become_scalars() {
    let text = "func.func @main(%x: !torch.vtensor<[5,?],f32>) -> !torch.int {
      %zero = torch.constant.int 0
      %last = torch.constant.int -1
      %three = torch.constant.int 3
      %sizes = torch.aten._shape_as_tensor %x : !torch.vtensor<[5,?],f32> -> !torch.vtensor<[2],si64>
      %scaled = torch.aten.mul.Scalar %sizes, %three : !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
      %one = torch.aten.select.int %scaled, %zero, %last
        : !torch.vtensor<[2],si64>, !torch.int, !torch.int -> !torch.vtensor<[],si64>
      %n = torch.aten.item %one : !torch.vtensor<[],si64> -> !torch.int
      return %n : !torch.int
    }";
    let scalar = expect(text, &["torch-scalarize-shapes"], &["size.int", "mul.int"], &["si64"]);
    check(&scalar, &[random(&[5, 4], 1)], &[&[12.]]);
}

#[test]
fn partial_conversions_leave_programs_that_run() {
    let text = "func.func @main(%x: !torch.vtensor<[],si64>) -> !torch.int {
      %true = torch.constant.bool true
      %one = torch.constant.int 1
      %n = torch.aten.item %x : !torch.vtensor<[],si64> -> !torch.int
      %power = torch.prim.Loop %n, %true, init(%one) {
      ^bb0(%i: !torch.int, %so_far: !torch.int):
        %doubled = torch.aten.add.int %so_far, %so_far : !torch.int, !torch.int -> !torch.int
        torch.prim.Loop.condition %true, iter(%doubled : !torch.int)
      } : (!torch.int, !torch.bool, !torch.int) -> !torch.int
      return %power : !torch.int
    }";
    for (pass, new, old) in [
        ("convert-torch-to-arith", "arith.addi", "add.int"),
        ("convert-torch-to-scf", "scf.for", "prim.Loop"),
        ("convert-torch-to-tensor", "tensor.extract", "aten.item"),
    ] {
        let converted = expect(text, &[pass], &[new, "torch_c."], &[old, "unrealized"]);
        check(&converted, &[tensor("si64", &[], &[5.])], &[&[32.]]);
    }
}

#[test]
fn the_seed_moves_to_a_global() {
    let text = "func.func @main() -> i64 {
      %seed = torch_c.get_next_seed : () -> i64
      return %seed : i64
    }";
    let wanted = ["ml_program.global private mutable @global_seed", "ml_program.global_store @global_seed"];
    expect(text, &["convert-torch-conversion-to-mlprogram"], &wanted, &["torch_c"]);
}
