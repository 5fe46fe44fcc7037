module {
  func.func @crossings(%arg0: tensor<?xf32>, %arg1: index, %arg2: i1) -> tensor<?xf32> {
    %0 = bufferization.alloc_tensor(%arg1) : tensor<?xf32>
    %1 = bufferization.alloc_tensor() copy(%arg0) size_hint = %arg1 : tensor<?xf32>
    %2 = bufferization.to_buffer %arg0 read_only : tensor<?xf32> to memref<?xf32>
    %3 = bufferization.clone %2 : memref<?xf32> to memref<?xf32>
    %4 = bufferization.materialize_in_destination %arg0 in %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
    bufferization.materialize_in_destination %arg0 in restrict writable %3 : (tensor<?xf32>, memref<?xf32>) -> ()
    %5 = bufferization.to_tensor %3 restrict writable : memref<?xf32> to tensor<?xf32>
    %6 = bufferization.dealloc (%3 : memref<?xf32>) if (%arg2) retain (%2 : memref<?xf32>)
    bufferization.dealloc_tensor %1 : tensor<?xf32>
    return %5 : tensor<?xf32>
  }
}
