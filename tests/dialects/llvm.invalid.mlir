// refused: must be `Integers`
llvm.func @f(%f: f32) {
  %0 = llvm.add %f, %f : f32
  llvm.return
}
// -----
// refused: must be `Reals`
llvm.func @f(%i: i32) {
  %0 = llvm.fadd %i, %i : i32
  llvm.return
}
// -----
// refused: each integer must become wider
llvm.func @f(%l: i64) {
  %0 = llvm.sext %l : i64 to i32
  llvm.return
}
// -----
// refused: each integer must become wider
llvm.func @f(%i: i32) {
  %0 = llvm.zext %i : i32 to vector<2xi64>
  llvm.return
}
// -----
// refused: it cannot cast an aggregate
llvm.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.bitcast %s : !llvm.struct<(i32)> to i32
  llvm.return
}
// -----
// refused: a pointer must stay a pointer
llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}
// -----
// refused: is not an element of
llvm.func @f(%i: i32, %v: vector<4xf32>) {
  %0 = "llvm.insertelement"(%v, %i, %i) : (vector<4xf32>, i32, i32) -> vector<4xf32>
  llvm.return
}
// -----
// refused: it can only repeat lane 0
llvm.func @f(%w: vector<[4]xf32>) {
  %0 = llvm.shufflevector %w, %w [0, 1, 0, 0] : vector<[4]xf32>
  llvm.return
}
// -----
// refused: has no member 1
llvm.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32)>
  llvm.return
}
// -----
// refused: has no members
llvm.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.extractvalue %s[0, 0] : !llvm.struct<(i32)>
  llvm.return
}
// -----
// refused: the member is no f32
llvm.func @f(%f: f32, %s: !llvm.struct<(i32)>) {
  %0 = llvm.insertvalue %f, %s[0] : !llvm.struct<(i32)>
  llvm.return
}
// -----
// refused: an index into a struct must be a constant
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}
// -----
// refused: it needs an operand for each index
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 1>}>
    : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}
// -----
// refused: only an atomic access can have a scope
llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p {syncscope = "agent"} : !llvm.ptr -> i32
  llvm.return
}
// -----
// refused: cannot be accessed atomically
llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr -> !llvm.struct<(i32)>
  llvm.return
}
// -----
// refused: it cannot have the ordering `acquire`
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  llvm.store %i, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}
// -----
// refused: an atomic access needs an alignment
llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p atomic monotonic : !llvm.ptr -> i32
  llvm.return
}
// -----
// refused: its ordering must be at least
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}
// -----
// refused: `fadd` does not take i32
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}
// -----
// refused: it compares only integers and pointers
llvm.func @f(%f: f32, %p: !llvm.ptr) {
  %0 = llvm.cmpxchg %p, %f, %f monotonic monotonic : !llvm.ptr, f32
  llvm.return
}
// -----
// refused: its orderings must be at least
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.cmpxchg %p, %i, %i unordered monotonic : !llvm.ptr, i32
  llvm.return
}
// -----
// refused: a failure cannot have the ordering
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}
// -----
// refused: it cannot have the ordering `monotonic`
llvm.func @f() {
  llvm.fence monotonic
  llvm.return
}
// -----
// refused: it needs a weight for each successor
llvm.func @f(%c: i1) {
  llvm.cond_br %c weights([1, 2, 3]), ^next, ^next
^next:
  llvm.return
}
// -----
// refused: it needs a value of i32 for each case
llvm.func @f(%i: i32) {
  "llvm.switch"(%i)[^next, ^next]
    <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  llvm.return
}
// -----
// refused: it can return only one value
llvm.func @f(%i: i32) {
  "llvm.return"(%i, %i) : (i32, i32) -> ()
}
// -----
// refused: but should return
llvm.func @f(%i: i32) {
  llvm.return %i : i32
}
// -----
// refused: terminator
llvm.func @f(%i: i32) {
  %0 = llvm.add %i, %i : i32
}
// -----
// refused: it can have only one result
llvm.func @f(%p: !llvm.ptr) {
  %0:2 = llvm.call %p() : !llvm.ptr, () -> (i32, i32)
  llvm.return
}
// -----
// refused: it needs a callee
llvm.func @f() {
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}
// -----
// refused: @g has type
llvm.func @g(i32)
llvm.func @f(%f: f32) {
  llvm.call @g(%f) : (f32) -> ()
  llvm.return
}
// -----
// refused: @g is no 'llvm.func'
func.func private @g()
llvm.func @f() {
  llvm.call @g() : () -> ()
  llvm.return
}
// -----
// refused: must state its `vararg` type
llvm.func @g(...)
llvm.func @f(%i: i32) {
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}
// -----
// refused: is not a variadic type that fits
llvm.func @g(...)
llvm.func @f(%i: i32) {
  llvm.call @g(%i) vararg(!llvm.func<void (i32)>) : (i32) -> ()
  llvm.return
}
// -----
// refused: its bundle needs one tag
llvm.func @f(%i: i32, %c: i1) {
  "llvm.intr.assume"(%c, %i) <{op_bundle_sizes = array<i32>}> : (i1, i32) -> ()
  llvm.return
}
// -----
// refused: starts with `llvm.`
llvm.func @f() {
  llvm.call_intrinsic "sqrt"() : () -> ()
  llvm.return
}
// -----
// refused: it needs a clause
llvm.func @f() {
  %0 = "llvm.landingpad"() : () -> i32
  llvm.return
}
// -----
// refused: it needs an address for each lane
llvm.func @f(%m: vector<4xi1>, %q: vector<2x!llvm.ptr>) {
  %0 = llvm.intr.masked.gather %q, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
  llvm.return
}
// -----
// refused: it takes only one vector
llvm.func @f(%p: !llvm.ptr, %v: vector<4xf32>, %m: vector<4xi1>) {
  %0 = llvm.intr.masked.load %p, %m, %v, %v {alignment = 4 : i32}
    : (!llvm.ptr, vector<4xi1>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  llvm.return
}
// -----
// refused: there is no global or function @g
llvm.func @f() {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}
// -----
// refused: is in another address space
llvm.mlir.global @g() : i32
llvm.func @f() {
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return
}
// -----
// refused: there is no function @g
llvm.func @f() {
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}
// -----
// refused: it must stand in a module
llvm.func @f() {
  llvm.mlir.global @g() : i32
  llvm.return
}
// -----
// refused: it must stand in a module
llvm.func @f() {
  llvm.linker_options ["-lm"]
  llvm.return
}
// -----
// refused: it can have only one result
llvm.func @f() -> (i32, i32)
// -----
// refused: LLVM has no type for index
llvm.func @f(index)
// -----
// refused: must be an `!llvm.func`
"llvm.func"() <{function_type = () -> (), sym_name = "f"}> ({}) : () -> ()
// -----
// refused: cannot have `common` linkage
llvm.func common @f()
// -----
// refused: without a body, it cannot have `private` linkage
llvm.func private @f()
// -----
// refused: only a string can go without a type
llvm.mlir.global @g(1 : i32)
// -----
// refused: a global cannot have the type
llvm.mlir.global @g() : !llvm.token
// -----
// refused: its address space must be
llvm.mlir.global @g() {addr_space = -2 : i32} : i32
// -----
// refused: its string has the type !llvm.array<2 x i8>
llvm.mlir.global @g("\C3\A9") : !llvm.array<1 x i8>
// -----
// refused: both a value and an initializer
llvm.mlir.global @g(1 : i32) : i32 {
  %0 = llvm.mlir.zero : i32
  llvm.return %0 : i32
}
// -----
// refused: only an initializer can give
llvm.mlir.global @g(1 : i32) : !llvm.target<"spirv.Event">
// -----
// refused: only an array can have
llvm.mlir.global appending @g() : i32
// -----
// refused: an alias cannot have
llvm.mlir.alias common @g : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
// refused: there is no function @f
llvm.mlir.global @f() : i32
llvm.mlir.ifunc external @g : !llvm.func<void ()>, !llvm.ptr @f
// -----
// refused: each function needs a priority
llvm.func @f()
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = []
// -----
// refused: there is no function @f
llvm.mlir.global_dtors dtors = [@f], priorities = [1 : i32], data = [#llvm.zero]
