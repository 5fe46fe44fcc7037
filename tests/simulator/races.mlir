// Each function is a program. Its results follow `gives:`, and parts of its error follow `reports:`.

memref.global "private" constant @numbers : memref<8xi32> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>

// gives: 1 0 3 2
func.func @with_barrier() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<4xi32, #gpu.address_space<workgroup>>) {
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

// reports: 'memref.store': race in shared memory: thread 1 writes 4 bytes at byte 4 of a shared buffer of 16 bytes
// reports: after a read by thread 0
// reports: note: 'memref.load': the earlier read is here
// reports: in block (0, 0, 0) of the kernel
func.func @without_barrier() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<4xi32, #gpu.address_space<workgroup>>) {
    %own = arith.index_cast %tx : index to i32
    memref.store %own, %tile[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    %other = arith.xori %tx, %c1 : index
    %x = memref.load %tile[%other] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// The writer is the last of the readers, so only the others race with it.
// reports: race in shared memory: thread 3 writes
// reports: after a read by thread 2
func.func @write_after_many_reads() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<4xi32, #gpu.address_space<workgroup>>) {
    %own = arith.index_cast %tx : index to i32
    memref.store %own, %tile[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %x = memref.load %tile[%c3] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<4xi32>
    %is_last = arith.cmpi eq, %tx, %c3 : index
    scf.if %is_last {
      memref.store %own, %tile[%c3] : memref<4xi32, #gpu.address_space<workgroup>>
    }
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// gives: 0 1 2 3
func.func @neighbouring_bytes() -> memref<4xi8> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi8>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i8
    memref.store %own, %out[%tx] : memref<4xi8>
    gpu.terminator
  }
  return %out : memref<4xi8>
}

// A barrier orders nothing between blocks.
// reports: race in global memory: thread 0 writes
// reports: after a write by thread 0 of block (0, 0, 0)
// reports: in block (1, 0, 0)
func.func @between_blocks() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    gpu.barrier
    memref.store %own, %out[%tx] : memref<4xi32>
    gpu.barrier
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// gives: 1488
func.func @atomic_sum() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<1xi32>
  %zero = arith.constant 0 : i32
  gpu.memset %out, %zero : memref<1xi32>, i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c3, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %old = memref.atomic_rmw addi %own, %out[%c0] : (i32, memref<1xi32>) -> i32
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: race in global memory: thread 1 reads
func.func @plain_sum() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %old = memref.load %out[%c0] : memref<1xi32>
    %new = arith.addi %old, %own : i32
    memref.store %new, %out[%c0] : memref<1xi32>
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: race in global memory: thread 1 writes
func.func @spinning_on_a_flag() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %out = gpu.alloc () : memref<1xi32>
  %zero = arith.constant 0 : i32
  gpu.memset %out, %zero : memref<1xi32>, i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %is_first = arith.cmpi eq, %tx, %c0 : index
    scf.if %is_first {
      %seen = scf.while : () -> i32 {
        %flag = memref.load %out[%c0] : memref<1xi32>
        %is_clear = arith.cmpi eq, %flag, %own : i32
        scf.condition(%is_clear) %flag : i32
      } do {
      ^bb0(%unused: i32):
        scf.yield
      }
      memref.store %seen, %out[%c0] : memref<1xi32>
    } else {
      memref.store %own, %out[%c0] : memref<1xi32>
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// gives: 14 10
func.func @copy_with_wait() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<2xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>) {
    %at = arith.muli %tx, %c4 : index
    %copy = nvgpu.device_async_copy %in[%at], %tile[%at], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    %group = nvgpu.device_async_create_group %copy
    nvgpu.device_async_wait %group
    gpu.barrier
    %from = arith.subi %c4, %at : index
    %x = memref.load %tile[%from] : memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  return %out : memref<2xi32>
}

// reports: race in shared memory
// reports: after a write by an asynchronous copy of thread
func.func @copy_without_wait() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<2xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>) {
    %at = arith.muli %tx, %c4 : index
    %copy = nvgpu.device_async_copy %in[%at], %tile[%at], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    %group = nvgpu.device_async_create_group %copy
    gpu.barrier
    %from = arith.subi %c4, %at : index
    %x = memref.load %tile[%from] : memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  return %out : memref<2xi32>
}

// reports: after a write by an asynchronous copy of thread
func.func @copy_left_under_way() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<2xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>) {
    %at = arith.muli %tx, %c4 : index
    %copy = nvgpu.device_async_copy %in[%at], %tile[%at], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    %group = nvgpu.device_async_create_group %copy
    nvgpu.device_async_wait %group {numGroups = 1 : i32}
    gpu.barrier
    %from = arith.subi %c4, %at : index
    %x = memref.load %tile[%from] : memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  return %out : memref<2xi32>
}

// reports: after a write by an asynchronous copy of thread
func.func @wait_after_barrier() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<2xi32>
  %in = memref.get_global @numbers : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<8xi32, #gpu.address_space<workgroup>>) {
    %at = arith.muli %tx, %c4 : index
    %copy = nvgpu.device_async_copy %in[%at], %tile[%at], 4
      : memref<8xi32> to memref<8xi32, #gpu.address_space<workgroup>>
    %group = nvgpu.device_async_create_group %copy
    gpu.barrier
    nvgpu.device_async_wait %group
    %from = arith.subi %c4, %at : index
    %x = memref.load %tile[%from] : memref<8xi32, #gpu.address_space<workgroup>>
    memref.store %x, %out[%tx] : memref<2xi32>
    gpu.terminator
  }
  return %out : memref<2xi32>
}
