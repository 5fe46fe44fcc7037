// Each function is a program. Its results follow `gives:`, and parts of its error follow `reports:`.

// gives: 0 1
func.func @same_for_the_block() -> memref<2xi32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c64 = arith.constant 64 : index
  %out = gpu.alloc () : memref<2xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
    %is_low = arith.cmpi ult, %bx, %c1 : index
    scf.if %is_low {
      gpu.barrier
    }
    %own = arith.index_cast %bx : index to i32
    %old = memref.atomic_rmw assign %own, %out[%bx] : (i32, memref<2xi32>) -> i32
    gpu.terminator
  }
  return %out : memref<2xi32>
}

// reports: 'gpu.barrier': divergent barrier: threads 0 to 15 wait here
// reports: threads 16 to 31 have ended
func.func @half_a_warp() -> memref<1xi32> {
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %is_low = arith.cmpi ult, %tx, %c16 : index
    scf.if %is_low {
      gpu.barrier
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: divergent barrier: threads 0 to 31 wait here for 32 more at barrier 0
func.func @half_a_block() -> memref<1xi32> {
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
    %is_low = arith.cmpi ult, %tx, %c32 : index
    scf.if %is_low {
      gpu.barrier
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: divergent barrier: threads 0 to 31 wait here
// reports: note: 'gpu.barrier': threads 32 to 63 wait here
func.func @one_in_each_branch() -> memref<1xi32> {
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
    %is_low = arith.cmpi ult, %tx, %c32 : index
    scf.if %is_low {
      gpu.barrier
    } else {
      gpu.barrier
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: divergent barrier: threads 1 to 3 wait here
// reports: thread 0 has ended
func.func @more_trips() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    scf.for %trip = %c0 to %tx step %c1 {
      gpu.barrier
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: 'gpu.shuffle': divergent barrier: threads 0 to 7 wait here
func.func @exchange_in_a_branch() -> memref<32xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<32xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %one = arith.constant 1 : i32
    %width = arith.constant 32 : i32
    %is_low = arith.cmpi ult, %tx, %c8 : index
    scf.if %is_low {
      %x, %valid = gpu.shuffle xor %own, %one, %width : i32
      memref.store %x, %out[%tx] : memref<32xi32>
    }
    gpu.terminator
  }
  return %out : memref<32xi32>
}

// The first block waits for the second, which need not be running at the same time.
// reports: 'memref.atomic_rmw': thread 0 seems to wait for ever
func.func @waiting_for_a_later_block() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i32
  %out = gpu.alloc () : memref<1xi32>
  gpu.memset %out, %zero : memref<1xi32>, i32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %bx : index to i32
    scf.while : () -> () {
      %old = memref.atomic_rmw ori %own, %out[%c0] : (i32, memref<1xi32>) -> i32
      %is_clear = arith.cmpi eq, %old, %zero : i32
      scf.condition(%is_clear)
    } do {
      scf.yield
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}
