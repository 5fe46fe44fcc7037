// Launches as MLIR's own programs have them.
memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]>

func.func private @entry_of(%at: index) -> f32 {
  %table = memref.get_global @table : memref<2xf32>
  %x = memref.load %table[%at] : memref<2xf32>
  return %x : f32
}

func.func private @doubled_entry(%at: index, %is_real: i1) -> f32 {
  cf.cond_br %is_real, ^real, ^other
^real:
  %x = call @entry_of(%at) : (index) -> f32
  %y = arith.addf %x, %x : f32
  return %y : f32
^other:
  %zero = arith.constant 0.0 : f32
  return %zero : f32
}

func.func @positions(%out: memref<?x?x?x?xf64>, %n: index, %x: f64, %is_real: i1) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %size = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %two, %gz = %one)
      threads(%tx, %ty, %tz) in (%sx = %size, %sy = %two, %sz = %one)
      workgroup(%shared : memref<2xf32, #gpu.address_space<workgroup>>) {
    %entry = func.call @doubled_entry(%ty, %is_real) : (index, i1) -> f32
    memref.store %entry, %shared[%ty] : memref<2xf32, #gpu.address_space<workgroup>>
    gpu.barrier
    %by_one = arith.constant 1 : i32
    %width = arith.constant 16 : i32
    %a, %has_a = gpu.shuffle xor %x, %by_one, %width : f64
    %b, %has_b = gpu.shuffle up %a, %by_one, %width : f64
    %c, %has_c = gpu.shuffle down %b, %by_one, %width : f64
    %d, %has_d = gpu.shuffle idx %c, %by_one, %width : f64
    %chosen = arith.select %has_c, %d, %x : f64
    memref.store %chosen, %out[%bx, %by, %bz, %tx] : memref<?x?x?x?xf64>
    memref.store %chosen, %out[%tz, %gx, %gy, %gz] : memref<?x?x?x?xf64>
    memref.store %chosen, %out[%sx, %sy, %sz, %n] : memref<?x?x?x?xf64>
    gpu.terminator
  }
  return
}

func.func @product(%in: memref<16x16xf16>, %out: memref<vector<2x2xf32>>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %size = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
      threads(%tx, %ty, %tz) in (%sx = %size, %sy = %one, %sz = %one)
      workgroup(%tile : memref<16x16xf16, 3>) {
    %copy = nvgpu.device_async_copy %in[%tx, %zero], %tile[%tx, %zero], 8 : memref<16x16xf16> to memref<16x16xf16, 3>
    %group = nvgpu.device_async_create_group %copy
    nvgpu.device_async_wait %group
    %a = nvgpu.ldmatrix %tile[%tx, %zero] {numTiles = 4 : i32, transpose = false}
      : memref<16x16xf16, 3> -> vector<4x2xf16>
    %b = nvgpu.ldmatrix %tile[%tx, %zero] {numTiles = 2 : i32, transpose = true}
      : memref<16x16xf16, 3> -> vector<2x2xf16>
    %start = arith.constant dense<0.0> : vector<2x2xf32>
    %sums = nvgpu.mma.sync(%a, %b, %start) {mmaShape = [16, 8, 16]}
      : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    memref.store %sums, %out[] : memref<vector<2x2xf32>>
    gpu.terminator
  }
  return
}
