// Each function is a program. Its results follow `gives:`, and parts of its error follow `reports:`.
module attributes {gpu.container_module} {

memref.global "private" @tile : memref<2x2xi32, 3>

gpu.module @kernels {
  func.func @digits(%high: index, %low: index) -> index {
    %c10 = arith.constant 10 : index
    %tens = arith.muli %high, %c10 : index
    %both = arith.addi %tens, %low : index
    return %both : index
  }

  gpu.func @positions(%out: memref<?x2x2xindex, 1>) private(%own : memref<1xindex, 5>) kernel {
    %c0 = arith.constant 0 : index
    %x = gpu.global_id x
    %y = gpu.thread_id y
    %z = gpu.block_id z
    %high = func.call @digits(%x, %y) : (index, index) -> index
    memref.store %high, %own[%c0] : memref<1xindex, 5>
    gpu.barrier
    %kept = memref.load %own[%c0] : memref<1xindex, 5>
    %all = func.call @digits(%kept, %z) : (index, index) -> index
    memref.store %all, %out[%x, %y, %z] : memref<?x2x2xindex, 1>
    gpu.return
  }

  gpu.func @doubled(%xs: memref<3xf32, strided<[2], offset: 1>>, %count: index) kernel {
    %at = gpu.thread_id x
    %is_inside = arith.cmpi ult, %at, %count : index
    cf.cond_br %is_inside, ^work, ^rest
  ^work:
    %x = memref.load %xs[%at] : memref<3xf32, strided<[2], offset: 1>>
    %twice = arith.addf %x, %x : f32
    memref.store %twice, %xs[%at] : memref<3xf32, strided<[2], offset: 1>>
    gpu.return
  ^rest:
    gpu.return
  }
}

// gives: 0 1 10 11 100 101 110 111 200 201 210 211 300 301 310 311
func.func @three_dimensions() -> memref<4x2x2xindex> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = memref.alloc() : memref<4x2x2xindex>
  %unranked = memref.cast %out : memref<4x2x2xindex> to memref<*xindex>
  gpu.host_register %unranked : memref<*xindex>
  %start = gpu.wait async
  %own, %made = gpu.alloc async [%start] (%c4) : memref<?x2x2xindex, 1>
  %run = gpu.launch_func async [%made] @kernels::@positions blocks in (%c2, %c1, %c2) threads in (%c2, %c2, %c1)
    args(%own : memref<?x2x2xindex, 1>)
  %copied = gpu.memcpy async [%run] %out, %own : memref<4x2x2xindex>, memref<?x2x2xindex, 1>
  %freed = gpu.dealloc async [%copied] %own : memref<?x2x2xindex, 1>
  gpu.wait [%freed]
  return %out : memref<4x2x2xindex>
}

// gives: 1 8 1 4 1 2
func.func @launches_in_a_loop() -> memref<6xf32> {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1.0 : f32
  %out = gpu.alloc () : memref<6xf32>
  %set = gpu.memset async %out, %one : memref<6xf32>, f32
  %odd = memref.subview %out[1] [3] [2] : memref<6xf32> to memref<3xf32, strided<[2], offset: 1>>
  %done = scf.for %count = %c1 to %c4 step %c1 iter_args(%before = %set) -> !gpu.async.token {
    %run = gpu.launch_func async [%before] @kernels::@doubled blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1)
      args(%odd : memref<3xf32, strided<[2], offset: 1>>, %count : index)
    scf.yield %run : !gpu.async.token
  }
  gpu.wait [%done]
  return %out : memref<6xf32>
}

// Each block has a copy of its own of a global in shared memory, and of what it allocates there.
// gives: 3 2 1 0 7 6 5 4
func.func @shared_without_attributions() -> memref<8xindex> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<8xindex>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
    %own = gpu.global_id x
    %number = arith.index_cast %own : index to i32
    %square = memref.get_global @tile : memref<2x2xi32, 3>
    %flat = memref.collapse_shape %square [[0, 1]] : memref<2x2xi32, 3> into memref<4xi32, 3>
    %second = memref.alloc() : memref<4xi32, #gpu.address_space<workgroup>>
    memref.store %number, %flat[%tx] : memref<4xi32, 3>
    gpu.barrier
    %x = memref.load %flat[%tx] : memref<4xi32, 3>
    %mirrored = arith.subi %c3, %tx : index
    memref.store %x, %second[%mirrored] : memref<4xi32, #gpu.address_space<workgroup>>
    gpu.barrier
    %y = memref.load %second[%tx] : memref<4xi32, #gpu.address_space<workgroup>>
    memref.dealloc %second : memref<4xi32, #gpu.address_space<workgroup>>
    %result = arith.index_cast %y : i32 to index
    memref.store %result, %out[%own] : memref<8xindex>
    gpu.terminator
  }
  return %out : memref<8xindex>
}

// A buffer that a kernel allocates is that of one thread, also if the launch stands in a loop.
// gives: 0 4 8 12
func.func @linalg_in_a_thread() -> memref<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %out = gpu.alloc () : memref<4xi32>
  scf.for %trip = %c0 to %c2 step %c1 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c4, %sy = %c1, %sz = %c1) {
      %own = arith.index_cast %tx : index to i32
      %zero = arith.constant 0 : i32
      %one = arith.constant 1 : i32
      %a = memref.alloca() : memref<1x4xi32>
      %b = memref.alloc() : memref<4x1xi32>
      %sum = memref.subview %out[%tx] [1] [1] : memref<4xi32> to memref<1xi32, strided<[1], offset: ?>>
      %square = memref.expand_shape %sum [[0, 1]] output_shape [1, 1]
        : memref<1xi32, strided<[1], offset: ?>> into memref<1x1xi32, strided<[1, 1], offset: ?>>
      linalg.fill ins(%own : i32) outs(%a : memref<1x4xi32>)
      linalg.fill ins(%one : i32) outs(%b : memref<4x1xi32>)
      linalg.fill ins(%zero : i32) outs(%sum : memref<1xi32, strided<[1], offset: ?>>)
      linalg.matmul ins(%a, %b : memref<1x4xi32>, memref<4x1xi32>)
        outs(%square : memref<1x1xi32, strided<[1, 1], offset: ?>>)
      memref.dealloc %b : memref<4x1xi32>
      gpu.terminator
    }
  }
  return %out : memref<4xi32>
}

// reports: 'memref.alloc'
// reports: only a kernel has shared memory
func.func @shared_on_the_host() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloc() : memref<1xi32, 3>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    gpu.terminator
  }
  %x = memref.load %tile[%c0] : memref<1xi32, 3>
  return %x : i32
}

// reports: 'gpu.launch'
// reports: clusters are not supported
func.func @clusters() {
  %c1 = arith.constant 1 : index
  gpu.launch clusters(%cx, %cy, %cz) in (%nx = %c1, %ny = %c1, %nz = %c1)
    blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    gpu.barrier
    gpu.terminator
  }
  return
}

}
