// Each public function takes nothing. The comment before it lists its results, or gives a part of its error.

memref.global "private" constant @keys : memref<4xi32> = dense<[3, 9, 1, 2]>

// after: iree-linalg-ext-to-loops leaves no tensor
// gives: 1 2 3 9
func.func @loops_on_buffers() -> memref<4xi32> {
  %x = memref.get_global @keys : memref<4xi32>
  %y = memref.alloc() : memref<4xi32>
  iree_linalg_ext.sort dimension(0) ins(%x : memref<4xi32>) outs(%y : memref<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    %less = arith.cmpi slt, %a, %b : i32
    iree_linalg_ext.yield %less : i1
  }
  return %y : memref<4xi32>
}
