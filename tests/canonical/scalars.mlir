func.func @index_add_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.add %k, %n
  %r = index.add %0, %l
  return %r : index
}

func.func @index_mul_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.mul %k, %n
  %r = index.mul %0, %l
  return %r : index
}

func.func @index_and_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.and %k, %n
  %r = index.and %0, %l
  return %r : index
}

func.func @index_or_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.or %k, %n
  %r = index.or %0, %l
  return %r : index
}

func.func @index_xor_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.xor %k, %n
  %r = index.xor %0, %l
  return %r : index
}

func.func @index_maxs_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.maxs %k, %n
  %r = index.maxs %0, %l
  return %r : index
}

func.func @index_maxu_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.maxu %k, %n
  %r = index.maxu %0, %l
  return %r : index
}

func.func @index_mins_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.mins %k, %n
  %r = index.mins %0, %l
  return %r : index
}

func.func @index_minu_twice(%n: index) -> index {
  %k = index.constant -6
  %l = index.constant 12
  %0 = index.minu %k, %n
  %r = index.minu %0, %l
  return %r : index
}

func.func @index_sle_with_itself(%n: index) -> i1 {
  %r = index.cmp sle(%n, %n)
  return %r : i1
}

func.func @index_ne_with_itself(%n: index) -> i1 {
  %r = index.cmp ne(%n, %n)
  return %r : i1
}

func.func @index_difference_is_zero(%n: index, %m: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %n, %m
  %r = index.cmp eq(%0, %c0)
  return %r : i1
}

func.func @index_zero_is_difference(%n: index, %m: index) -> i1 {
  %c0 = arith.constant 0 : index
  %0 = index.sub %n, %m
  %r = index.cmp ne(%c0, %0)
  return %r : i1
}

func.func @re_negated(%f: f32, %g: f32) -> f32 {
  %0 = complex.create %f, %g : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %r = complex.re %1 : complex<f32>
  return %r : f32
}

func.func @im_negated(%f: f32, %g: f32) -> f32 {
  %0 = complex.create %f, %g : complex<f32>
  %1 = complex.neg %0 : complex<f32>
  %r = complex.im %1 : complex<f32>
  return %r : f32
}

func.func @complex_take_zero(%z: complex<f32>) -> complex<f32> {
  %0 = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %r = complex.sub %z, %0 : complex<f32>
  return %r : complex<f32>
}

func.func @complex_add_zero(%z: complex<f32>) -> complex<f32> {
  %0 = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %r = complex.add %z, %0 : complex<f32>
  return %r : complex<f32>
}

func.func @bridge_to_itself(%x: i32) -> i32 {
  %r = builtin.unrealized_conversion_cast %x : i32 to i32
  return %r : i32
}

func.func @bridge_back(%x: i32) -> i32 {
  %0 = builtin.unrealized_conversion_cast %x : i32 to i64
  %r = builtin.unrealized_conversion_cast %0 : i64 to i32
  return %r : i32
}

func.func @llvm_add_constant_last(%x: i32) -> i32 {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %r = llvm.add %0, %x : i32
  return %r : i32
}

func.func @llvm_mul_constant_last(%x: i32) -> i32 {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %r = llvm.mul %0, %x : i32
  return %r : i32
}

func.func @llvm_zext_of_constant() -> i32 {
  %0 = llvm.mlir.constant(-1 : i8) : i8
  %r = llvm.zext %0 : i8 to i32
  return %r : i32
}

func.func @llvm_or_of_constants() -> i32 {
  %0 = llvm.mlir.constant(9 : i32) : i32
  %1 = llvm.mlir.constant(3 : i32) : i32
  %r = llvm.or %0, %1 : i32
  return %r : i32
}

func.func @llvm_shl_of_constants() -> i32 {
  %0 = llvm.mlir.constant(9 : i32) : i32
  %1 = llvm.mlir.constant(3 : i32) : i32
  %r = llvm.shl %0, %1 : i32
  return %r : i32
}

func.func @llvm_shift_too_far() -> i32 {
  %0 = llvm.mlir.constant(32 : i32) : i32
  %r = llvm.shl %0, %0 : i32
  return %r : i32
}

func.func @llvm_compare_with_itself(%x: i32) -> i1 {
  %r = llvm.icmp "eq" %x, %x : i32
  return %r : i1
}

func.func @llvm_bitcast_back(%x: i32) -> i32 {
  %0 = llvm.bitcast %x : i32 to f32
  %r = llvm.bitcast %0 : f32 to i32
  return %r : i32
}

func.func @llvm_space_cast_back(%ptr: !llvm.ptr) -> !llvm.ptr {
  %0 = llvm.addrspacecast %ptr : !llvm.ptr to !llvm.ptr<1>
  %r = llvm.addrspacecast %0 : !llvm.ptr<1> to !llvm.ptr
  return %r : !llvm.ptr
}

func.func @llvm_no_offset(%ptr: !llvm.ptr) -> !llvm.ptr {
  %r = llvm.getelementptr %ptr[0] : (!llvm.ptr) -> !llvm.ptr, i32
  return %r : !llvm.ptr
}

func.func @llvm_constant_offsets(%x: i32, %ptr: !llvm.ptr) -> !llvm.ptr {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %r = llvm.getelementptr %ptr[%0, %x] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<4 x i32>
  return %r : !llvm.ptr
}

func.func @llvm_member_of_member(%s: !llvm.struct<(i32, struct<(i32, i32)>)>) -> i32 {
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32, struct<(i32, i32)>)>
  %r = llvm.extractvalue %0[0] : !llvm.struct<(i32, i32)>
  return %r : i32
}

func.func @llvm_inserted_member(%x: i32, %y: i32, %t: !llvm.struct<(i32, i32)>) -> i32 {
  %0 = llvm.insertvalue %x, %t[0] : !llvm.struct<(i32, i32)>
  %1 = llvm.insertvalue %y, %0[1] : !llvm.struct<(i32, i32)>
  %r = llvm.extractvalue %1[0] : !llvm.struct<(i32, i32)>
  return %r : i32
}

func.func @llvm_untouched_member(%x: i32, %t: !llvm.struct<(i32, i32)>) -> i32 {
  %0 = llvm.insertvalue %x, %t[0] : !llvm.struct<(i32, i32)>
  %r = llvm.extractvalue %0[1] : !llvm.struct<(i32, i32)>
  return %r : i32
}
