// Each function is a program. Its results follow `gives:`, and parts of its error follow `reports:`.

// The values are worked out from the formulas of NVIDIA's PTX manual. In each product, the elements of A are numbered
// lane by lane, and B has a one in lane 1, whose column is 0, and in lane 14, whose column is 3. Lanes 20 and 21 are
// shown: they have the rows 5 and 13, and the columns 0 to 3. C is 100, 200, 300 and 400 in each lane.

// b1 of lane 1 is in row 3, which meets a1 and a3 of lane 21. b2 of lane 14 is in row 12: a4 and a6 of lane 22.
// gives: 269 200 471 400 100 380 300 582
func.func @f16_16_terms() -> memref<8xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c14 = arith.constant 14 : index
  %c20 = arith.constant 20 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %start = arith.muli %tx, %c8 : index
    %word = arith.index_cast %start : index to i32
    %number = arith.sitofp %word : i32 to f16
    %firsts = vector.broadcast %number : f16 to vector<4x2xf16>
    %steps = arith.constant dense<[[0.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0]]> : vector<4x2xf16>
    %a = arith.addf %firsts, %steps : vector<4x2xf16>
    %zeros = arith.constant dense<0.0> : vector<2x2xf16>
    %of_1 = arith.constant dense<[[0.0, 1.0], [0.0, 0.0]]> : vector<2x2xf16>
    %of_14 = arith.constant dense<[[0.0, 0.0], [1.0, 0.0]]> : vector<2x2xf16>
    %is_1 = arith.cmpi eq, %tx, %c1 : index
    %is_14 = arith.cmpi eq, %tx, %c14 : index
    %rest = arith.select %is_14, %of_14, %zeros : vector<2x2xf16>
    %b = arith.select %is_1, %of_1, %rest : vector<2x2xf16>
    %c = arith.constant dense<[[100.0, 200.0], [300.0, 400.0]]> : vector<2x2xf32>
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]}
      : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
    %flat = vector.shape_cast %d : vector<2x2xf32> to vector<4xf32>
    %shown = arith.subi %tx, %c20 : index
    %is_shown = arith.cmpi ult, %shown, %c2 : index
    scf.if %is_shown {
      %at = arith.muli %shown, %c4 : index
      vector.store %flat, %out[%at] : memref<8xf32>, vector<4xf32>
    }
    gpu.terminator
  }
  return %out : memref<8xf32>
}

// b2 of lane 1 is in row 10, which meets a4 and a6 of lane 21. b1 of lane 14 is in row 5: a1 and a3 of lane 22.
// gives: 272 200 474 400 100 377 300 579
func.func @bf16_16_terms() -> memref<8xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %c14 = arith.constant 14 : index
  %c20 = arith.constant 20 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %start = arith.muli %tx, %c8 : index
    %word = arith.index_cast %start : index to i32
    %number = arith.sitofp %word : i32 to bf16
    %firsts = vector.broadcast %number : bf16 to vector<4x2xbf16>
    %steps = arith.constant dense<[[0.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0]]> : vector<4x2xbf16>
    %a = arith.addf %firsts, %steps : vector<4x2xbf16>
    %zeros = arith.constant dense<0.0> : vector<2x2xbf16>
    %of_1 = arith.constant dense<[[0.0, 0.0], [1.0, 0.0]]> : vector<2x2xbf16>
    %of_14 = arith.constant dense<[[0.0, 1.0], [0.0, 0.0]]> : vector<2x2xbf16>
    %is_1 = arith.cmpi eq, %tx, %c1 : index
    %is_14 = arith.cmpi eq, %tx, %c14 : index
    %rest = arith.select %is_14, %of_14, %zeros : vector<2x2xbf16>
    %b = arith.select %is_1, %of_1, %rest : vector<2x2xbf16>
    %c = arith.constant dense<[[100.0, 200.0], [300.0, 400.0]]> : vector<2x2xf32>
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]}
      : (vector<4x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
    %flat = vector.shape_cast %d : vector<2x2xf32> to vector<4xf32>
    %shown = arith.subi %tx, %c20 : index
    %is_shown = arith.cmpi ult, %shown, %c2 : index
    scf.if %is_shown {
      %at = arith.muli %shown, %c4 : index
      vector.store %flat, %out[%at] : memref<8xf32>, vector<4xf32>
    }
    gpu.terminator
  }
  return %out : memref<8xf32>
}

// b1 of lane 1 is in row 3, which meets a1 and a3 of lane 21. b0 of lane 14 is in row 4: a0 and a2 of lane 22.
// gives: 185 200 387 400 100 288 300 490
func.func @f16_8_terms_and_sums() -> memref<8xf16> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c14 = arith.constant 14 : index
  %c20 = arith.constant 20 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<8xf16>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %start = arith.muli %tx, %c4 : index
    %word = arith.index_cast %start : index to i32
    %number = arith.sitofp %word : i32 to f16
    %firsts = vector.broadcast %number : f16 to vector<2x2xf16>
    %steps = arith.constant dense<[[0.0, 1.0], [2.0, 3.0]]> : vector<2x2xf16>
    %a = arith.addf %firsts, %steps : vector<2x2xf16>
    %zeros = arith.constant dense<0.0> : vector<1x2xf16>
    %of_1 = arith.constant dense<[[0.0, 1.0]]> : vector<1x2xf16>
    %of_14 = arith.constant dense<[[1.0, 0.0]]> : vector<1x2xf16>
    %is_1 = arith.cmpi eq, %tx, %c1 : index
    %is_14 = arith.cmpi eq, %tx, %c14 : index
    %rest = arith.select %is_14, %of_14, %zeros : vector<1x2xf16>
    %b = arith.select %is_1, %of_1, %rest : vector<1x2xf16>
    %c = arith.constant dense<[[100.0, 200.0], [300.0, 400.0]]> : vector<2x2xf16>
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]}
      : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
    %flat = vector.shape_cast %d : vector<2x2xf16> to vector<4xf16>
    %shown = arith.subi %tx, %c20 : index
    %is_shown = arith.cmpi ult, %shown, %c2 : index
    scf.if %is_shown {
      %at = arith.muli %shown, %c4 : index
      vector.store %flat, %out[%at] : memref<8xf16>, vector<4xf16>
    }
    gpu.terminator
  }
  return %out : memref<8xf16>
}

// b0 of lane 1 is in row 1, which meets a0 and a1 of lane 21. b1 of lane 14 is in row 6: a2 and a3 of lane 22.
// The ones have their low 13 bits set.
// gives: 184 200 385 400 100 290 300 491
func.func @tf32_8_terms() -> memref<8xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c14 = arith.constant 14 : index
  %c20 = arith.constant 20 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %start = arith.muli %tx, %c4 : index
    %word = arith.index_cast %start : index to i32
    %number = arith.sitofp %word : i32 to f32
    %firsts = vector.broadcast %number : f32 to vector<4x1xf32>
    %steps = arith.constant dense<[[0.0], [1.0], [2.0], [3.0]]> : vector<4x1xf32>
    %a = arith.addf %firsts, %steps : vector<4x1xf32>
    %zeros = arith.constant dense<0.0> : vector<2x1xf32>
    %of_1 = arith.constant dense<[[0x3F801FFF], [0.0]]> : vector<2x1xf32>
    %of_14 = arith.constant dense<[[0.0], [0x3F801FFF]]> : vector<2x1xf32>
    %is_1 = arith.cmpi eq, %tx, %c1 : index
    %is_14 = arith.cmpi eq, %tx, %c14 : index
    %rest = arith.select %is_14, %of_14, %zeros : vector<2x1xf32>
    %b = arith.select %is_1, %of_1, %rest : vector<2x1xf32>
    %c = arith.constant dense<[[100.0, 200.0], [300.0, 400.0]]> : vector<2x2xf32>
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8], tf32Enabled}
      : (vector<4x1xf32>, vector<2x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    %flat = vector.shape_cast %d : vector<2x2xf32> to vector<4xf32>
    %shown = arith.subi %tx, %c20 : index
    %is_shown = arith.cmpi ult, %shown, %c2 : index
    scf.if %is_shown {
      %at = arith.muli %shown, %c4 : index
      vector.store %flat, %out[%at] : memref<8xf32>, vector<4xf32>
    }
    gpu.terminator
  }
  return %out : memref<8xf32>
}

// The ones are in the rows 1 and 2, which meet a0 and a1 of the lanes 21 and 22.
// gives: 142 200 343 400 100 244 300 445
func.func @tf32_4_terms() -> memref<8xf32> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c14 = arith.constant 14 : index
  %c20 = arith.constant 20 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %start = arith.muli %tx, %c2 : index
    %word = arith.index_cast %start : index to i32
    %number = arith.sitofp %word : i32 to f32
    %firsts = vector.broadcast %number : f32 to vector<2x1xf32>
    %steps = arith.constant dense<[[0.0], [1.0]]> : vector<2x1xf32>
    %a = arith.addf %firsts, %steps : vector<2x1xf32>
    %zeros = arith.constant dense<0.0> : vector<1x1xf32>
    %of_1 = arith.constant dense<[[0x3F801FFF]]> : vector<1x1xf32>
    %of_14 = arith.constant dense<[[0x3F801FFF]]> : vector<1x1xf32>
    %is_1 = arith.cmpi eq, %tx, %c1 : index
    %is_14 = arith.cmpi eq, %tx, %c14 : index
    %rest = arith.select %is_14, %of_14, %zeros : vector<1x1xf32>
    %b = arith.select %is_1, %of_1, %rest : vector<1x1xf32>
    %c = arith.constant dense<[[100.0, 200.0], [300.0, 400.0]]> : vector<2x2xf32>
    %d = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4], tf32Enabled}
      : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
    %flat = vector.shape_cast %d : vector<2x2xf32> to vector<4xf32>
    %shown = arith.subi %tx, %c20 : index
    %is_shown = arith.cmpi ult, %shown, %c2 : index
    scf.if %is_shown {
      %at = arith.muli %shown, %c4 : index
      vector.store %flat, %out[%at] : memref<8xf32>, vector<4xf32>
    }
    gpu.terminator
  }
  return %out : memref<8xf32>
}

// Lane n names row 31 - n. Lane 21 gets the columns 2 and 3 of the rows that the lanes 5, 13, 21 and 29 name.
// gives: 210 211 146 147 82 83 18 19
func.func @rows() -> memref<8xf16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c21 = arith.constant 21 : index
  %c31 = arith.constant 31 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<8xf16>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<40x8xf16, #gpu.address_space<workgroup>>) {
    %rows = memref.subview %tile[8, 0] [32, 8] [1, 1] : memref<40x8xf16, #gpu.address_space<workgroup>>
      to memref<32x8xf16, strided<[8, 1], offset: 64>, #gpu.address_space<workgroup>>
    %start = arith.muli %tx, %c8 : index
    scf.for %column = %c0 to %c8 step %c1 {
      %at = arith.addi %start, %column : index
      %word = arith.index_cast %at : index to i32
      %number = arith.sitofp %word : i32 to f16
      memref.store %number, %rows[%tx, %column]
        : memref<32x8xf16, strided<[8, 1], offset: 64>, #gpu.address_space<workgroup>>
    }
    gpu.barrier
    %row = arith.subi %c31, %tx : index
    %x = nvgpu.ldmatrix %rows[%row, %c0] {transpose = false, numTiles = 4 : i32}
      : memref<32x8xf16, strided<[8, 1], offset: 64>, #gpu.address_space<workgroup>> -> vector<4x2xf16>
    %flat = vector.shape_cast %x : vector<4x2xf16> to vector<8xf16>
    %is_shown = arith.cmpi eq, %tx, %c21 : index
    scf.if %is_shown {
      vector.store %flat, %out[%c0] : memref<8xf16>, vector<8xf16>
    }
    gpu.terminator
  }
  return %out : memref<8xf16>
}

// Lane 21 gets column 5 of the rows that the lanes 2, 3, 10 and 11 name.
// gives: 237 229 173 165
func.func @turned_rows() -> memref<4xf16> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c21 = arith.constant 21 : index
  %c31 = arith.constant 31 : index
  %c32 = arith.constant 32 : index
  %out = gpu.alloc () : memref<4xf16>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1)
    workgroup(%tile : memref<40x8xf16, #gpu.address_space<workgroup>>) {
    %rows = memref.subview %tile[8, 0] [32, 8] [1, 1] : memref<40x8xf16, #gpu.address_space<workgroup>>
      to memref<32x8xf16, strided<[8, 1], offset: 64>, #gpu.address_space<workgroup>>
    %start = arith.muli %tx, %c8 : index
    scf.for %column = %c0 to %c8 step %c1 {
      %at = arith.addi %start, %column : index
      %word = arith.index_cast %at : index to i32
      %number = arith.sitofp %word : i32 to f16
      memref.store %number, %rows[%tx, %column]
        : memref<32x8xf16, strided<[8, 1], offset: 64>, #gpu.address_space<workgroup>>
    }
    gpu.barrier
    %row = arith.subi %c31, %tx : index
    %x = nvgpu.ldmatrix %rows[%row, %c0] {transpose = true, numTiles = 2 : i32}
      : memref<32x8xf16, strided<[8, 1], offset: 64>, #gpu.address_space<workgroup>> -> vector<2x2xf16>
    %flat = vector.shape_cast %x : vector<2x2xf16> to vector<4xf16>
    %is_shown = arith.cmpi eq, %tx, %c21 : index
    scf.if %is_shown {
      vector.store %flat, %out[%c0] : memref<4xf16>, vector<4xf16>
    }
    gpu.terminator
  }
  return %out : memref<4xf16>
}

!tile = memref<2x16x16xf16, 3>
!stage = memref<16x16xf16, strided<[16, 1], offset: ?>, 3>

// Two stages are copied, and each is multiplied with its own first 8 rows. Element (i, k) of both is (i + k) % 3, so
// the first 15 terms of rows i and j give 25 if i % 3 == j % 3, and otherwise 10. Lane 5 has the rows 1 and 9, and the
// columns 2 and 3.
// gives: 24 20 20 50
func.func @staged_product() -> memref<2x2xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %c32 = arith.constant 32 : index
  %in = memref.alloc() : memref<16x16xf16>
  scf.parallel (%i, %k) = (%c0, %c0) to (%c16, %c16) step (%c1, %c1) {
    %both = arith.addi %i, %k : index
    %rest = arith.remui %both, %c3 : index
    %word = arith.index_cast %rest : index to i32
    %number = arith.sitofp %word : i32 to f16
    memref.store %number, %in[%i, %k] : memref<16x16xf16>
  }
  %out = gpu.alloc () : memref<2x2xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
    threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) workgroup(%tile : !tile) {
    %row = arith.remui %tx, %c16 : index
    %half = arith.divui %tx, %c16 : index
    %column = arith.muli %half, %c8 : index
    %copy = nvgpu.device_async_copy %in[%row, %column], %tile[%c0, %row, %column], 8 : memref<16x16xf16> to !tile
    %first = nvgpu.device_async_create_group %copy
    %zeros = arith.constant dense<0.0> : vector<2x2xf32>
    %sums, %last = scf.for %step = %c0 to %c2 step %c1 iter_args(%so_far = %zeros, %group = %first)
      -> (vector<2x2xf32>, !nvgpu.device.async.token) {
      nvgpu.device_async_wait %group
      gpu.barrier
      %other = arith.xori %step, %c1 : index
      %spare = memref.subview %tile[%other, 0, 0] [1, 16, 16] [1, 1, 1] : !tile to !stage
      %ahead = nvgpu.device_async_copy %in[%row, %column], %spare[%row, %column], 8 {bypassL1}
        : memref<16x16xf16> to !stage
      %next = nvgpu.device_async_create_group %ahead
      %a = nvgpu.ldmatrix %tile[%step, %row, %column] {transpose = false, numTiles = 4 : i32} : !tile -> vector<4x2xf16>
      %line = arith.remui %tx, %c8 : index
      %term = arith.andi %tx, %c8 : index
      %b = nvgpu.ldmatrix %tile[%step, %line, %term] {transpose = false, numTiles = 2 : i32} : !tile -> vector<2x2xf16>
      %added = nvgpu.mma.sync(%a, %b, %so_far) {mmaShape = [16, 8, 16]}
        : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
      scf.yield %added, %next : vector<2x2xf32>, !nvgpu.device.async.token
    }
    nvgpu.device_async_wait %last
    %is_shown = arith.cmpi eq, %tx, %c5 : index
    scf.if %is_shown {
      vector.transfer_write %sums, %out[%c0, %c0] : vector<2x2xf32>, memref<2x2xf32>
    }
    gpu.terminator
  }
  return %out : memref<2x2xf32>
}
