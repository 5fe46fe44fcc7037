module {
  func.func @index_add_twice(%arg0: index) -> index {
    %idx6 = index.constant 6
    %0 = index.add %arg0, %idx6
    return %0 : index
  }
  func.func @index_mul_twice(%arg0: index) -> index {
    %idx-72 = index.constant -72
    %0 = index.mul %arg0, %idx-72
    return %0 : index
  }
  func.func @index_and_twice(%arg0: index) -> index {
    %idx8 = index.constant 8
    %0 = index.and %arg0, %idx8
    return %0 : index
  }
  func.func @index_or_twice(%arg0: index) -> index {
    %idx-2 = index.constant -2
    %0 = index.or %arg0, %idx-2
    return %0 : index
  }
  func.func @index_xor_twice(%arg0: index) -> index {
    %idx-10 = index.constant -10
    %0 = index.xor %arg0, %idx-10
    return %0 : index
  }
  func.func @index_maxs_twice(%arg0: index) -> index {
    %idx12 = index.constant 12
    %0 = index.maxs %arg0, %idx12
    return %0 : index
  }
  func.func @index_maxu_twice(%arg0: index) -> index {
    %idx-6 = index.constant -6
    %0 = index.maxu %arg0, %idx-6
    return %0 : index
  }
  func.func @index_mins_twice(%arg0: index) -> index {
    %idx-6 = index.constant -6
    %0 = index.mins %arg0, %idx-6
    return %0 : index
  }
  func.func @index_minu_twice(%arg0: index) -> index {
    %idx12 = index.constant 12
    %0 = index.minu %arg0, %idx12
    return %0 : index
  }
  func.func @index_sle_with_itself(%arg0: index) -> i1 {
    %true = index.bool.constant true
    return %true : i1
  }
  func.func @index_ne_with_itself(%arg0: index) -> i1 {
    %false = index.bool.constant false
    return %false : i1
  }
  func.func @index_difference_is_zero(%arg0: index, %arg1: index) -> i1 {
    %0 = index.cmp eq(%arg0, %arg1)
    return %0 : i1
  }
  func.func @index_zero_is_difference(%arg0: index, %arg1: index) -> i1 {
    %0 = index.cmp ne(%arg1, %arg0)
    return %0 : i1
  }
  func.func @re_negated(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.negf %arg0 : f32
    return %0 : f32
  }
  func.func @im_negated(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.negf %arg1 : f32
    return %0 : f32
  }
  func.func @complex_take_zero(%arg0: complex<f32>) -> complex<f32> {
    return %arg0 : complex<f32>
  }
  func.func @complex_add_zero(%arg0: complex<f32>) -> complex<f32> {
    return %arg0 : complex<f32>
  }
  func.func @bridge_to_itself(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @bridge_back(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @llvm_add_constant_last(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(3 : i32) : i32
    %1 = llvm.add %arg0, %0 : i32
    return %1 : i32
  }
  func.func @llvm_mul_constant_last(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(3 : i32) : i32
    %1 = llvm.mul %arg0, %0 : i32
    return %1 : i32
  }
  func.func @llvm_zext_of_constant() -> i32 {
    %0 = llvm.mlir.constant(255 : i32) : i32
    return %0 : i32
  }
  func.func @llvm_or_of_constants() -> i32 {
    %0 = llvm.mlir.constant(11 : i32) : i32
    return %0 : i32
  }
  func.func @llvm_shl_of_constants() -> i32 {
    %0 = llvm.mlir.constant(72 : i32) : i32
    return %0 : i32
  }
  func.func @llvm_shift_too_far() -> i32 {
    %0 = llvm.mlir.constant(32 : i32) : i32
    %1 = llvm.shl %0, %0 : i32
    return %1 : i32
  }
  func.func @llvm_compare_with_itself(%arg0: i32) -> i1 {
    %0 = llvm.mlir.constant(true) : i1
    return %0 : i1
  }
  func.func @llvm_bitcast_back(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @llvm_space_cast_back(%arg0: !llvm.ptr) -> !llvm.ptr {
    return %arg0 : !llvm.ptr
  }
  func.func @llvm_no_offset(%arg0: !llvm.ptr) -> !llvm.ptr {
    return %arg0 : !llvm.ptr
  }
  func.func @llvm_constant_offsets(%arg0: i32, %arg1: !llvm.ptr) -> !llvm.ptr {
    %0 = llvm.getelementptr %arg1[3, %arg0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x i32>
    return %0 : !llvm.ptr
  }
  func.func @llvm_member_of_member(%arg0: !llvm.struct<(i32, struct<(i32, i32)>)>) -> i32 {
    %0 = llvm.extractvalue %arg0[1, 0] : !llvm.struct<(i32, struct<(i32, i32)>)> 
    return %0 : i32
  }
  func.func @llvm_inserted_member(%arg0: i32, %arg1: i32, %arg2: !llvm.struct<(i32, i32)>) -> i32 {
    return %arg0 : i32
  }
  func.func @llvm_untouched_member(%arg0: i32, %arg1: !llvm.struct<(i32, i32)>) -> i32 {
    %0 = llvm.extractvalue %arg1[1] : !llvm.struct<(i32, i32)> 
    return %0 : i32
  }
}

