// Sparse constants. Of two elements in one place the first counts.
memref.global "private" constant @few : memref<2x3xi32> = sparse<[[1, 2], [0, 1], [1, 2]], [5, 6, 7]>

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %few = memref.get_global @few : memref<2x3xi32>
  %copy = memref.alloc() : memref<2x3xi32>
  memref.copy %few, %copy : memref<2x3xi32> to memref<2x3xi32>
  %first = vector.load %copy[%c0, %c0] : memref<2x3xi32>, vector<3xi32>
  %second = vector.load %copy[%c1, %c0] : memref<2x3xi32>, vector<3xi32>
  memref.dealloc %copy : memref<2x3xi32>
  vector.print %first : vector<3xi32>
  vector.print %second : vector<3xi32>
  %lanes = arith.constant sparse<[1, 3], 2.5> : vector<4xf32>
  vector.print %lanes : vector<4xf32>
  %zero = arith.constant 0 : i32
  return %zero : i32
}
