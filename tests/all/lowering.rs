//! The lowerings to the llvm dialect, and the translation to LLVM IR.

use super::support::*;
use opforge::Compiler;
use opforge_codegen::Library;

const CHAIN: [&str; 7] = [
    "convert-linalg-to-loops",
    "convert-scf-to-cf",
    "convert-vector-to-llvm",
    "convert-memref-to-llvm",
    "convert-func-to-llvm",
    "convert-arith-to-llvm",
    "reconcile-unrealized-casts",
];

/// The LLVM IR, or the error.
fn translated(text: &str) -> String {
    let compiler = Compiler::new();
    compiler.parse("test.mlir", text).and_then(|ir| compiler.translate(&ir)).unwrap_or_else(|error| error.to_string())
}

/// Lowers `text`, and hands its function `name` to `call`.
///
/// # Safety
/// `F` must be a pointer to a C function of the type that `name` gets.
unsafe fn with_function<F>(text: &str, passes: &[&str], name: &str, call: impl FnOnce(F)) {
    let lowered = optimized(&Compiler::new(), text, passes);
    let code = translated(&lowered);
    let library = Library::load(code.clone()).unwrap_or_else(|error| panic!("{error}\n{lowered}\n{code}"));
    // SAFETY: the caller vouches for the type, and the library outlives the call.
    call(unsafe { std::mem::transmute_copy(&library.address(name).unwrap()) });
}

/// MLIR's descriptor of a matrix.
#[repr(C)]
struct Matrix {
    allocated: *mut f32,
    aligned: *mut f32,
    offset: i64,
    sizes: [i64; 2],
    strides: [i64; 2],
}

fn matrix(data: &mut [f32], offset: i64, sizes: [i64; 2], strides: [i64; 2]) -> Matrix {
    Matrix { allocated: std::ptr::null_mut(), aligned: data.as_mut_ptr(), offset, sizes, strides }
}

#[test]
fn a_c_interface_takes_strided_descriptors_in_any_order_of_passes() {
    let text = "!any = memref<?x?xf32, strided<[?, ?], offset: ?>>
      func.func @square(%a: !any, %c: memref<2x2xf32>) attributes {llvm.emit_c_interface} {
        linalg.matmul ins(%a, %a : !any, !any) outs(%c : memref<2x2xf32>)
        return }";
    let mut reversed = CHAIN;
    reversed[2..6].reverse();
    for passes in [CHAIN, reversed] {
        let (mut a, mut c) = ([9., 1., 3., 9., 2., 4.], [100., 0., 0., 0.]);
        let (input, output) = (matrix(&mut a, 1, [2, 2], [1, 3]), matrix(&mut c, 0, [2, 2], [2, 1]));
        let call = |square: extern "C" fn(&Matrix, &Matrix)| square(&input, &output);
        // SAFETY: a C interface takes the address of each descriptor.
        unsafe { with_function(text, &passes, "_mlir_ciface_square", call) };
        assert_eq!(c, [107., 10., 15., 22.]);
    }
}

#[test]
fn a_tensor_is_passed_as_a_contiguous_buffer() {
    let text = "!any = memref<2x2xf32, strided<[?, ?], offset: ?>>
      func.func @turn(%t: tensor<2x2xf32>) -> tensor<2x2xf32> attributes {llvm.emit_c_interface} {
        %m = bufferization.to_memref %t : tensor<2x2xf32> to !any
        %turned = memref.transpose %m (i, j) -> (j, i) : !any to !any
        %result = bufferization.to_tensor %turned : !any to tensor<2x2xf32>
        return %result : tensor<2x2xf32> }";
    let mut data = [1., 2., 3., 4.];
    let (input, mut output) = (matrix(&mut data, 0, [2, 2], [2, 1]), matrix(&mut [], 0, [0, 0], [0, 0]));
    let call = |turn: extern "C" fn(&mut Matrix, &Matrix)| turn(&mut output, &input);
    // SAFETY: the result comes back through the first argument, and has four elements.
    let elements = unsafe {
        with_function(text, &CHAIN, "_mlir_ciface_turn", call);
        output.aligned.cast::<[f32; 4]>().read()
    };
    assert_eq!((elements, output.offset, output.strides), ([1., 3., 2., 4.], 0, [2, 1]));
}

#[test]
fn a_bare_pointer_stands_for_a_buffer_of_known_shape() {
    let text = "func.func @get(%m: memref<2x3xi32>, %i: index) -> i32 {
      %v = vector.load %m[%i, %i] : memref<2x3xi32>, vector<2xi32>
      %sum = vector.reduction <add>, %v : vector<2xi32> into i32
      return %sum : i32 }";
    let mut passes = CHAIN;
    passes[4] = "convert-func-to-llvm{use-bare-ptr-memref-call-conv}";
    let call = |get: extern "C" fn(&[i32; 6], i64) -> i32| assert_eq!(get(&[1, 2, 4, 8, 16, 32], 1), 48);
    // SAFETY: the buffer is one pointer, and an index has 64 bits.
    unsafe { with_function(text, &passes, "get", call) };
    let open = optimized(&Compiler::new(), "func.func private @f(memref<?xi32>)", &passes);
    assert!(open.contains("cannot be passed as a bare pointer"), "{open}");
}

#[test]
fn several_jumps_to_one_block_keep_their_values() {
    let text = "func.func @pick(%n: i32, %a: i32, %b: i32) -> i32 {
      cf.switch %n : i32, [default: ^done(%n : i32), 1: ^done(%a : i32), 2: ^done(%b : i32)]
    ^done(%x: i32):
      return %x : i32 }";
    let call = |pick: extern "C" fn(i32, i32, i32) -> i32| assert_eq!([1, 2, 3].map(|n| pick(n, 10, 20)), [10, 20, 3]);
    // SAFETY: integers are passed as in C.
    unsafe { with_function(text, &CHAIN, "pick", call) };
}

#[test]
fn a_pass_keeps_unused_ops_and_those_of_other_dialects() {
    let text = "func.func @f(%m: memref<?xf32>, %i: index, %t: tensor<2xf32>) {
      %j = arith.addi %i, %i overflow<nsw> : index
      %part = memref.subview %m[%j] [2] [%i] : memref<?xf32> to memref<2xf32, strided<[?], offset: ?>>
      %twice = arith.addf %t, %t : tensor<2xf32>
      return }";
    let output = optimized(&Compiler::new(), text, &["finalize-memref-to-llvm"]);
    assert!(output.matches("arith.").count() == 2 && output.contains("llvm.insertvalue"), "{output}");
    let output = optimized(&Compiler::new(), text, &["convert-arith-to-llvm"]);
    assert!(output.contains("overflow<nsw> : i64") && output.contains("arith.addf"), "{output}");
    let output = optimized(&Compiler::new(), text, &["convert-arith-to-llvm{index-bitwidth=32}"]);
    assert!(output.contains("`index-bitwidth` can only be 64"), "{output}");
}

#[test]
fn the_programs_that_the_peer_runs_become_llvm_ir() {
    let extra = ["lower-affine", "convert-complex-to-llvm", "convert-math-to-llvm", "convert-index-to-llvm"];
    let passes = [&CHAIN[..1], &extra, &CHAIN[1..]].concat();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lowering")).unwrap() {
        let lowered = optimized(&Compiler::new(), &std::fs::read_to_string(entry.unwrap().path()).unwrap(), &passes);
        let code = translated(&lowered);
        assert!(code.contains("define i32 @main()"), "{lowered}\n{code}");
    }
}

#[test]
fn names_and_strings_stay_text() {
    let text = r#"llvm.mlir.global private constant @"a\22\0Ab"("x\22\0A")
      llvm.func @"1st"() -> !llvm.ptr {
        %0 = llvm.mlir.addressof @"a\22\0Ab" : !llvm.ptr  llvm.return %0 : !llvm.ptr }"#;
    let call = |first: extern "C" fn() -> &'static [u8; 3]| assert_eq!(first(), b"x\"\n");
    // SAFETY: the function gives the address of three bytes, which are read while it is loaded.
    unsafe { with_function(text, &[], "1st", call) };
}

#[test]
fn an_initializer_becomes_a_constant_expression() {
    let text =
        "llvm.mlir.global @numbers(dense<[[0.1, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>) : !llvm.array<2 x array<2 x f32>>
      llvm.mlir.global @pair() : !llvm.struct<(i32, ptr)> {
        %blank = llvm.mlir.undef : !llvm.struct<(i32, ptr)>
        %seven = llvm.mlir.constant(7 : i32) : i32
        %start = llvm.mlir.addressof @numbers : !llvm.ptr
        %third = llvm.getelementptr %start[2] : (!llvm.ptr) -> !llvm.ptr, f32
        %0 = llvm.insertvalue %third, %blank[1] : !llvm.struct<(i32, ptr)>
        %1 = llvm.insertvalue %seven, %0[0] : !llvm.struct<(i32, ptr)>
        llvm.return %1 : !llvm.struct<(i32, ptr)> }";
    #[repr(C)]
    struct Pair<'a>(i32, &'a f32);
    // SAFETY: each global has this layout.
    unsafe {
        with_function(text, &[], "pair", |pair: &Pair| assert_eq!((pair.0, *pair.1), (7, 3.)));
        with_function(text, &[], "numbers", |numbers: &[f32; 4]| assert_eq!(*numbers, [0.1, 2., 3., 4.]));
    }
}

#[test]
fn other_dialects_are_not_translated() {
    let error = translated("llvm.func @f(%x: i32) {\n  %0 = arith.addi %x, %x : i32\n  llvm.return }");
    assert!(error.contains("test.mlir:2:") && error.contains("'arith.addi'"), "{error}");
    assert!(translated("func.func @f() { return }").contains("'func.func': it cannot be written as LLVM IR"));
}

/// The chain of the specification, with `bufferize` for its second pass.
fn from_tensors<'a>(bufferize: &[&'a str]) -> Vec<&'a str> {
    [&["linalg-fuse-elementwise-ops"], bufferize, &["buffer-deallocation"], &CHAIN].concat()
}

const WITH_BOUNDARIES: &str = "one-shot-bufferize{bufferize-function-boundaries}";

#[test]
fn a_tensor_without_a_rank_is_passed_as_such_a_buffer() {
    let text = "func.func private @last(%any: tensor<*xi32>) -> i32 {
        %one = arith.constant 1 : index  %ten = arith.constant 10 : i32
        %t = tensor.cast %any : tensor<*xi32> to tensor<?xi32>
        %old = tensor.extract %t[%one] : tensor<?xi32>
        %sum = arith.addi %old, %ten : i32
        %new = tensor.insert %sum into %t[%one] : tensor<?xi32>
        %x = tensor.extract %new[%one] : tensor<?xi32>
        return %x : i32 }
      func.func @f() -> i32 {
        %t = arith.constant dense<[3, 4]> : tensor<2xi32>
        %any = tensor.cast %t : tensor<2xi32> to tensor<*xi32>
        %a = call @last(%any) : (tensor<*xi32>) -> i32
        %b = call @last(%any) : (tensor<*xi32>) -> i32
        %product = arith.muli %a, %b : i32
        return %product : i32 }";
    for pass in [WITH_BOUNDARIES, "one-shot-bufferize"] {
        let call = |f: extern "C" fn() -> i32| assert_eq!(f(), 14 * 14);
        // SAFETY: the function takes nothing and returns an integer.
        unsafe { with_function(text, &from_tensors(&[pass]), "f", call) };
        let declared = optimized(&Compiler::new(), "func.func private @show(tensor<*xf32>)", &from_tensors(&[pass]));
        assert!(declared.contains("llvm.func @show(i64, !llvm.ptr)"), "{declared}");
    }
}

#[test]
fn canonicalizing_between_the_passes_leaves_no_tensor_op() {
    let text = "func.func @f(%t: tensor<?x?xf32>) -> f32 attributes {llvm.emit_c_interface} {
      %one = arith.constant 1 : index
      %size = tensor.dim %t, %one : tensor<?x?xf32>
      %last = arith.subi %size, %one : index
      %x = tensor.extract %t[%one, %last] : tensor<?x?xf32>
      return %x : f32 }";
    let mut data = [1., 2., 3., 4., 5., 6.];
    let input = matrix(&mut data, 0, [2, 3], [3, 1]);
    let call = |f: extern "C" fn(&Matrix) -> f32| assert_eq!(f(&input), 6.);
    // SAFETY: a C interface takes the address of each descriptor.
    unsafe { with_function(text, &from_tensors(&["one-shot-bufferize", "canonicalize"]), "_mlir_ciface_f", call) };
}

#[test]
fn sparse_and_large_constants_are_written_in_full() {
    let text = "memref.global @few : memref<2x3xi32> = sparse<[[1, 2], [0, 1], [1, 2]], [5, 6, 7]>
      memref.global @many : memref<3x2000xi32> = dense<7>";
    // SAFETY: each global has this layout.
    unsafe {
        with_function(text, &CHAIN, "few", |few: &[i32; 6]| assert_eq!(*few, [0, 6, 0, 0, 0, 5]));
        with_function(text, &CHAIN, "many", |many: &[i32; 6000]| assert_eq!(*many, [7; 6000]));
    }
    let error = translated("llvm.mlir.global @g(\"text\" : tensor<2xi32>) : !llvm.array<2 x i32>");
    assert!(error.contains("cannot be written as LLVM IR"), "{error}");
}

#[test]
fn a_huge_splat_is_written_in_pieces() {
    struct Counter(usize);
    impl std::io::Write for Counter {
        fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
            assert!(piece.len() <= 1 << 20);
            self.0 += piece.len();
            Ok(piece.len())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let (compiler, mut counter) = (Compiler::new(), Counter(0));
    let text = "llvm.mlir.global @g(dense<1> : tensor<5000000xi8>) : !llvm.array<5000000 x i8>";
    compiler.translation(&compiler.parse("test.mlir", text).unwrap()).unwrap().write(&mut counter).unwrap();
    assert_eq!(counter.0, "@g = global [5000000 x i8] []\n".len() + 5_000_000 * "i8 1, ".len() - 2);
}

#[test]
fn the_modules_own_library_functions_are_used_from_every_part() {
    let function = |n| {
        format!(
            "func.func @f{n}(%n: index, %x: f32) {{ %m = memref.alloc(%n) : memref<?xf32>  %y = math.erf %x : f32  {}
             return }}\n",
            if n % 2 == 0 { "%p = call @malloc(%n) : (index) -> !llvm.ptr" } else { "" }
        )
    };
    let functions: String = (0..600).map(function).collect();
    let module = |erff: &str| format!("func.func private @malloc(index) -> !llvm.ptr\n{functions}{erff}");
    let [func, memref, math] = ["convert-func-to-llvm", "finalize-memref-to-llvm", "convert-math-to-llvm"];
    for passes in [&[func, memref, math][..], &[math, memref, func], &[memref, math], &[func, "convert-math-to-libm"]] {
        let output = optimized(&Compiler::new(), &module("func.func private @erff(f32) -> f32"), passes);
        assert_eq!(output.matches("call @erff(").count(), 600, "{}", &output[..output.len().min(400)]);
        let error = optimized(&Compiler::new(), &module("func.func private @erff(i8)"), passes);
        assert!(error.contains("the module has another @erff"), "{}", &error[..error.len().min(400)]);
    }
}

#[test]
fn options_choose_what_is_expanded() {
    let text = "func.func @f(%x: f32) -> f32 {
      %narrow = arith.truncf %x : f32 to bf16  %wide = arith.extf %narrow : bf16 to f32  return %wide : f32 }";
    let expanded = optimized(&Compiler::new(), text, &["arith-expand{include-bf16}"]);
    assert!(!expanded.contains("arith.truncf") && !expanded.contains("arith.extf"), "{expanded}");
    // bf16 has eight digits, so 259 lies midway between 258 and 260.
    check(&expanded, &[tensor("f32", &[], &[259.])], &[&[260.]]);
    let text = "func.func @f(%m: memref<2x2xf32>, %i: index, %x: f32) -> vector<2x2xf32> {
      %v = vector.transfer_read %m[%i, %i], %x : memref<2x2xf32>, vector<2x2xf32>  return %v : vector<2x2xf32> }";
    let stays = |pass| optimized(&Compiler::new(), text, &[pass]).contains("transfer_read");
    assert!(stays("convert-vector-to-scf{target-rank=2}") && !stays("convert-vector-to-scf{target-rank=1}"));
}
