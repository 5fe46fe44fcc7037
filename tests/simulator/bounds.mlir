// Each function is a program. Its results follow `gives:`, and parts of its error follow `reports:`.

memref.global "private" constant @numbers : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// reports: 'memref.store': an index is out of bounds
// reports: note: in thread 3
// reports: in block (0, 0, 0)
func.func @beyond_a_dimension() -> memref<3xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<3xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    memref.store %own, %out[%tx] : memref<3xi32>
    gpu.terminator
  }
  return %out : memref<3xi32>
}

// reports: 'nvgpu.device_async_copy': out of bounds: an asynchronous copy of thread 0 reads 16 bytes at byte 32
// reports: of a global buffer of 32 bytes
func.func @copy_from_beyond() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<2xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>) {
    %at = arith.muli %tx, %c4 : index
    %copy = nvgpu.device_async_copy %in[%c8], %tile[%at], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    %group = nvgpu.device_async_create_group %copy
    %from = arith.subi %c4, %at : index
    %x = memref.load %tile[%from] : memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  return %out : memref<2xi32>
}

// reports: out of bounds
func.func @copy_from_far_beyond() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c4000000000000 = arith.constant 4000000000000 : index
  %out = gpu.alloc () : memref<2xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>) {
    %at = arith.muli %tx, %c4 : index
    %copy = nvgpu.device_async_copy %in[%c4000000000000], %tile[%at], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    %group = nvgpu.device_async_create_group %copy
    %from = arith.subi %c4, %at : index
    %x = memref.load %tile[%from] : memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  return %out : memref<2xi32>
}

// reports: out of bounds: an asynchronous copy of thread 0 writes 16 bytes at byte 32 of a shared buffer of 32 bytes
func.func @copy_into_the_next_buffer() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<1xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>, %next
      : memref<8xi32, #gpu.address_space<workgroup>>) {
    %copy = nvgpu.device_async_copy %in[%c0], %tile[%c8], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// gives: 14 15 16 17
func.func @aligned() -> memref<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %x = vector.load %in[%c4] {alignment = 16} : memref<8xi32>, vector<4xi32>
    vector.store %x, %out[%c0] : memref<4xi32>, vector<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// reports: 'vector.load': misaligned access: thread 0 reads 16 bytes at byte 8
// reports: needs a multiple of 16
func.func @misaligned() -> memref<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %out = gpu.alloc () : memref<4xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %x = vector.load %in[%c2] {alignment = 16} : memref<8xi32>, vector<4xi32>
    vector.store %x, %out[%c0] : memref<4xi32>, vector<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// gives: 1 0 3 2
func.func @enough_dynamic_memory() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %out = gpu.alloc () : memref<4xi32>
  %size = arith.constant 32 : i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
    dynamic_shared_memory_size %size {
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %tile = memref.view %bytes[%c16][]
      : memref<?xi8, #gpu.address_space<workgroup>> to memref<4xi32, #gpu.address_space<workgroup>>
    %own = arith.index_cast %tx : index to i32
    memref.store %own, %tile[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = arith.xori %tx, %c1 : index
    %x = memref.load %tile[%other] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// reports: out of bounds: thread 3 writes 4 bytes at byte 28 of a shared buffer of 28 bytes
func.func @too_little_dynamic_memory() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %out = gpu.alloc () : memref<4xi32>
  %size = arith.constant 28 : i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
    dynamic_shared_memory_size %size {
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %tile = memref.view %bytes[%c16][]
      : memref<?xi8, #gpu.address_space<workgroup>> to memref<4xi32, #gpu.address_space<workgroup>>
    %own = arith.index_cast %tx : index to i32
    memref.store %own, %tile[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = arith.xori %tx, %c1 : index
    %x = memref.load %tile[%other] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// reports: 'gpu.launch': a block has at most
func.func @too_much_dynamic_memory() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %out = gpu.alloc () : memref<4xi32>
  %size = arith.constant 300000 : i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
    dynamic_shared_memory_size %size {
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    %tile = memref.view %bytes[%c16][]
      : memref<?xi8, #gpu.address_space<workgroup>> to memref<4xi32, #gpu.address_space<workgroup>>
    %own = arith.index_cast %tx : index to i32
    memref.store %own, %tile[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %other = arith.xori %tx, %c1 : index
    %x = memref.load %tile[%other] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// reports: 'gpu.launch': a size is negative, or a block has more than 1024 threads
func.func @too_many_threads() -> memref<1xi32> {
  %c1 = arith.constant 1 : index
  %c1025 = arith.constant 1025 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1025, %sy = %c1, %sz = %c1) {
    gpu.barrier
    gpu.terminator
  }
  return %out : memref<1xi32>
}
