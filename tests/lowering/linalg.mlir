// The ops of linalg on buffers.
memref.global "private" constant @a : memref<2x3xf32> = dense<[[1., 2., 3.], [4., 5., 6.]]>

func.func @show(%m: memref<2x2xf32>) {
  %c0 = arith.constant 0 : index
  %padding = arith.constant 0.0 : f32
  %v = vector.transfer_read %m[%c0, %c0], %padding : memref<2x2xf32>, vector<2x2xf32>
  vector.print %v : vector<2x2xf32>
  return
}

func.func @main() -> i32 {
  %a = memref.get_global @a : memref<2x3xf32>
  %turned = memref.alloc() : memref<3x2xf32>
  %c = memref.alloc() : memref<2x2xf32>
  %d = memref.alloca() : memref<2x2xf32>
  %sums = memref.alloca() : memref<2xf32>
  %half = arith.constant 0.5 : f32
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%turned : memref<3x2xf32>) permutation = [1, 0]
  linalg.fill ins(%half : f32) outs(%c : memref<2x2xf32>)
  linalg.matmul ins(%a, %turned : memref<2x3xf32>, memref<3x2xf32>) outs(%c : memref<2x2xf32>)
  call @show(%c) : (memref<2x2xf32>) -> ()
  linalg.fill ins(%half : f32) outs(%sums : memref<2xf32>)
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%sums : memref<2xf32>) dimensions = [1]
  linalg.broadcast ins(%sums : memref<2xf32>) outs(%d : memref<2x2xf32>) dimensions = [0]
  linalg.map { arith.subf } ins(%c, %d : memref<2x2xf32>, memref<2x2xf32>) outs(%d : memref<2x2xf32>)
  call @show(%d) : (memref<2x2xf32>) -> ()
  %window = memref.subview %d[0, 0] [1, 2] [1, 1] : memref<2x2xf32> to memref<1x2xf32, strided<[2, 1]>>
  linalg.conv_2d ins(%a, %window : memref<2x3xf32>, memref<1x2xf32, strided<[2, 1]>>) outs(%c : memref<2x2xf32>)
  linalg.copy ins(%c : memref<2x2xf32>) outs(%d : memref<2x2xf32>)
  call @show(%d) : (memref<2x2xf32>) -> ()
  memref.dealloc %c : memref<2x2xf32>
  memref.dealloc %turned : memref<3x2xf32>
  %status = arith.constant 0 : i32
  return %status : i32
}
