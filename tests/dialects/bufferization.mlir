func.func @crossings(%t: tensor<?xf32>, %n: index, %c: i1) -> tensor<?xf32> {
  %a = bufferization.alloc_tensor(%n) : tensor<?xf32>
  %b = bufferization.alloc_tensor() copy(%t) size_hint = %n : tensor<?xf32>
  %m = bufferization.to_buffer %t read_only : tensor<?xf32> to memref<?xf32>
  %k = bufferization.clone %m : memref<?xf32> to memref<?xf32>
  %d = bufferization.materialize_in_destination %t in %a : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %t in restrict writable %k : (tensor<?xf32>, memref<?xf32>) -> ()
  %r = bufferization.to_tensor %k restrict writable : memref<?xf32> to tensor<?xf32>
  %owned = bufferization.dealloc (%k : memref<?xf32>) if (%c) retain (%m : memref<?xf32>)
  bufferization.dealloc_tensor %b : tensor<?xf32>
  return %r : tensor<?xf32>
}
