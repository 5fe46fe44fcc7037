// Each function is a program. Its results follow `gives:`, and parts of its error follow `reports:`.

// gives: 5 4 7 6 1 0 3 2
func.func @shuffle_xor() -> memref<8xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %offset = arith.constant 5 : i32
    %width = arith.constant 8 : i32
    %x, %valid = gpu.shuffle xor %own, %offset, %width : i32
    %none = arith.constant -1 : i32
    %y = arith.select %valid, %x, %none : i32
    memref.store %y, %out[%tx] : memref<8xi32>
    gpu.terminator
  }
  return %out : memref<8xi32>
}

// gives: -1 -1 -1 0 1 2 3 4
func.func @shuffle_up() -> memref<8xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %offset = arith.constant 3 : i32
    %width = arith.constant 8 : i32
    %x, %valid = gpu.shuffle up %own, %offset, %width : i32
    %none = arith.constant -1 : i32
    %y = arith.select %valid, %x, %none : i32
    memref.store %y, %out[%tx] : memref<8xi32>
    gpu.terminator
  }
  return %out : memref<8xi32>
}

// gives: 3 4 5 6 7 -1 -1 -1
func.func @shuffle_down() -> memref<8xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %offset = arith.constant 3 : i32
    %width = arith.constant 8 : i32
    %x, %valid = gpu.shuffle down %own, %offset, %width : i32
    %none = arith.constant -1 : i32
    %y = arith.select %valid, %x, %none : i32
    memref.store %y, %out[%tx] : memref<8xi32>
    gpu.terminator
  }
  return %out : memref<8xi32>
}

// gives: 6 6 6 6 6 6 6 6
func.func @shuffle_idx() -> memref<8xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %offset = arith.constant 6 : i32
    %width = arith.constant 8 : i32
    %x, %valid = gpu.shuffle idx %own, %offset, %width : i32
    %none = arith.constant -1 : i32
    %y = arith.select %valid, %x, %none : i32
    memref.store %y, %out[%tx] : memref<8xi32>
    gpu.terminator
  }
  return %out : memref<8xi32>
}

// gives: 1 2 3 0
func.func @rotate() -> memref<4xi32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %x, %valid = gpu.rotate %own, 1, 4 : i32
    memref.store %x, %out[%tx] : memref<4xi32>
    gpu.terminator
  }
  return %out : memref<4xi32>
}

// The second subgroup has only 5 lanes.
// gives: 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496 496
// gives: 496 496 496 496 496 170 170 170 170 170
func.func @subgroups() -> memref<37xi32> {
  %c1 = arith.constant 1 : index
  %c37 = arith.constant 37 : index
  %out = gpu.alloc () : memref<37xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c37, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %x = gpu.subgroup_reduce add %own : (i32) -> i32
    memref.store %x, %out[%tx] : memref<37xi32>
    gpu.terminator
  }
  return %out : memref<37xi32>
}

// gives: 2 3 2 3 6 7 6 7
func.func @clusters() -> memref<8xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %out = gpu.alloc () : memref<8xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %x = gpu.subgroup_reduce maxsi %own cluster(size = 2, stride = 2) : (i32) -> i32
    memref.store %x, %out[%tx] : memref<8xi32>
    gpu.terminator
  }
  return %out : memref<8xi32>
}

// In each of two trips, 0 + 1 + … + 69.
// gives: 4830
func.func @whole_block() -> memref<1xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c69 = arith.constant 69 : index
  %c70 = arith.constant 70 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c70, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %zero = arith.constant 0 : i32
    %sum = scf.for %trip = %c0 to %c2 step %c1 iter_args(%so_far = %zero) -> i32 {
      %x = gpu.all_reduce add %own uniform {} : (i32) -> i32
      %next = arith.addi %so_far, %x : i32
      scf.yield %next : i32
    }
    %is_last = arith.cmpi eq, %tx, %c69 : index
    scf.if %is_last {
      memref.store %sum, %out[%c0] : memref<1xi32>
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// gives: 7 7 7 7 7
func.func @own_reduction() -> memref<5xi32> {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %out = gpu.alloc () : memref<5xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c5, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %x = gpu.all_reduce %own {
    ^bb0(%a: i32, %b: i32):
      %both = arith.ori %a, %b : i32
      gpu.yield %both : i32
    } : (i32) -> i32
    memref.store %x, %out[%tx] : memref<5xi32>
    gpu.terminator
  }
  return %out : memref<5xi32>
}

// gives: 31
func.func @largest_by_atomics() -> memref<1xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<1xf32>
  %zero = arith.constant 0.0 : f32
  gpu.memset %out, %zero : memref<1xf32>, f32
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %x = arith.sitofp %own : i32 to f32
    %old = memref.atomic_rmw maximumf %x, %out[%c0] : (f32, memref<1xf32>) -> f32
    gpu.terminator
  }
  return %out : memref<1xf32>
}

// Each of five threads doubles it.
// gives: 32
func.func @own_atomic() -> memref<1xi16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %out = gpu.alloc () : memref<1xi16>
  %one = arith.constant 1 : i16
  gpu.memset %out, %one : memref<1xi16>, i16
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c5, %sy = %c1, %sz = %c1) {
    %old = memref.generic_atomic_rmw %out[%c0] : memref<1xi16> {
    ^bb0(%x: i16):
      %twice = arith.addi %x, %x : i16
      memref.atomic_yield %twice : i16
    }
    gpu.terminator
  }
  return %out : memref<1xi16>
}

// reports: 'gpu.printf'
func.func @printing() -> memref<1xi32> {
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    gpu.printf "hello"
    gpu.terminator
  }
  return %out : memref<1xi32>
}

// reports: 'gpu.all_reduce'
// reports: it must be `uniform`
func.func @reduction_in_a_branch() -> memref<1xi32> {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<1xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %own = arith.index_cast %tx : index to i32
    %is_low = arith.cmpi ult, %tx, %c8 : index
    scf.if %is_low {
      %x = gpu.all_reduce add %own {} : (i32) -> i32
    }
    gpu.terminator
  }
  return %out : memref<1xi32>
}
