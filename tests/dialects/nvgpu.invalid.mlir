// refused: reads only shared
func.func @f(%b: memref<8xf16>, %n: index) {
  %0 = nvgpu.ldmatrix %b[%n] {numTiles = 1 : i32, transpose = false} : memref<8xf16> -> vector<1x2xf16>
  return
}
// -----
// refused: at most 32 bits
func.func @f(%b: memref<8xf64, 3>, %n: index) {
  %0 = nvgpu.ldmatrix %b[%n] {numTiles = 1 : i32, transpose = false} : memref<8xf64, 3> -> vector<1x1xf64>
  return
}
// -----
// refused: can be transposed
func.func @f(%b: memref<8xf32, 3>, %n: index) {
  %0 = nvgpu.ldmatrix %b[%n] {numTiles = 1 : i32, transpose = true} : memref<8xf32, 3> -> vector<1x1xf32>
  return
}
// -----
// refused: 32 bits for each tile
func.func @f(%b: memref<8xf16, 3>, %n: index) {
  %0 = nvgpu.ldmatrix %b[%n] {numTiles = 2 : i32, transpose = false} : memref<8xf16, 3> -> vector<1x2xf16>
  return
}
// -----
// refused: the same elements
func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xbf16>, %c: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
// refused: cannot multiply elements of i16
func.func @f(%a: vector<2x2xi16>, %b: vector<1x2xi16>, %c: vector<2x2xi32>) {
  %0 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xi16>, vector<1x2xi16>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}
// -----
// refused: as tf32
func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8], tf32Enabled} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
// refused: whole tiles
func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
// refused: must have the shapes
func.func @f(%a: vector<1x4xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<1x4xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
// refused: must be 0 or 1
func.func @f(%a: vector<2x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>, %m: vector<2xi16>) {
  %0 = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [16, 8, 16], sparsitySelector = 2 : i32} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}
// -----
// refused: cannot be f64
func.func @f(%a: vector<1x1xf64>, %b: vector<2x1xf64>, %c: vector<1x2xf64>, %m: vector<2xi16>) {
  %0 = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [8, 8, 8]} : (vector<1x1xf64>, vector<2x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
  return
}
// -----
// refused: `approx` and `ftz`
func.func @f(%v: vector<2xf32>) {
  %0 = nvgpu.rcp %v {rounding = rz, ftz} : vector<2xf32>
  return
}
// -----
// refused: the last stride
func.func @f(%s: memref<8xf32>, %d: memref<8xf32, strided<[2]>, 3>, %n: index) {
  %0 = nvgpu.device_async_copy %s[%n], %d[%n], 1 : memref<8xf32> to memref<8xf32, strided<[2]>, 3>
  return
}
// -----
// refused: only to shared
func.func @f(%s: memref<8xf32>, %d: memref<8xf32>, %n: index) {
  %0 = nvgpu.device_async_copy %s[%n], %d[%n], 1 : memref<8xf32> to memref<8xf32>
  return
}
// -----
// refused: an index for each
func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %n: index) {
  %0 = nvgpu.device_async_copy %s[%n, %n], %d[%n], 1 : memref<8xf32> to memref<8xf32, 3>
  return
}
// -----
// refused: 4, 8 or 16 bytes
func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %n: index) {
  %0 = nvgpu.device_async_copy %s[%n], %d[%n], 3 : memref<8xf32> to memref<8xf32, 3>
  return
}
// -----
// refused: with `bypassL1`
func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %n: index) {
  %0 = nvgpu.device_async_copy %s[%n], %d[%n], 2 {bypassL1} : memref<8xf32> to memref<8xf32, 3>
  return
}
// -----
// refused: cannot interleave
func.func @f(%b: memref<*xf16>, %n: index) {
  %0 = nvgpu.tma.create.descriptor %b box[%n, %n] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = interleave_16b>
  return
}
// -----
// refused: must be for shared
func.func @f(%b: memref<*xf16>, %n: index) {
  %0 = nvgpu.tma.create.descriptor %b box[%n, %n] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: from 1 to 256
func.func @f(%b: memref<*xf16>, %n: index) {
  %0 = nvgpu.tma.create.descriptor %b box[%n, %n] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = memref<300x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: must have 32 bytes
func.func @f(%b: memref<*xf16>, %n: index) {
  %0 = nvgpu.tma.create.descriptor %b box[%n, %n] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_32b, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: at most 5 dimensions
func.func @f(%b: memref<*xf16>, %n: index) {
  %0 = nvgpu.tma.create.descriptor %b box[%n, %n, %n, %n, %n, %n] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: must describe a buffer
func.func @f(%b: memref<*xf16>, %n: index) {
  %0 = nvgpu.tma.create.descriptor %b box[%n, %n] : memref<*xf16> -> !nvgpu.tensormap.descriptor<tensor = f16, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: must be a tile like
func.func @f(%t: memref<64x32xf16, 3>, %m: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %n: index) {
  nvgpu.tma.async.store %t to %m[%n, %n] : memref<64x32xf16, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: a coordinate for each
func.func @f(%t: memref<64x64xf16, 3>, %m: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %n: index) {
  nvgpu.tma.async.store %t to %m[%n] : memref<64x64xf16, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}
// -----
// refused: must have `swizzle_128b`
func.func @f(%t: memref<64x64xf16, 3>, %m: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) {
  %0 = nvgpu.warpgroup.generate.descriptor %t, %m : memref<64x64xf16, 3>, !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> -> !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>
  return
}
// -----
// refused: a multiple of 64 rows
func.func @f() {
  %0 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<32x8xf32>>
  return
}
// -----
// refused: cannot have 12 columns
func.func @f() {
  %0 = nvgpu.warpgroup.mma.init.accumulator -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x12xf32>>
  return
}
// -----
// refused: only its first factor
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) {
  %0 = nvgpu.warpgroup.mma %a, %b, %c {transposeA} : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
  return
}
// -----
// refused: the type of its sums
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) {
  %0 = nvgpu.warpgroup.mma %a, %b, %c : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>
  return
}
// -----
// refused: do not fit
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<32x8xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) {
  %0 = nvgpu.warpgroup.mma %a, %b, %c : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<32x8xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
  return
}
// -----
// refused: cannot add products
func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x8xbf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>) {
  %0 = nvgpu.warpgroup.mma %a, %b, %c : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x8xbf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
  return
}
// -----
// refused: only f32
func.func @f(%c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>, %b: memref<64x8xf16, 3>) {
  nvgpu.warpgroup.mma.store %c, %b : !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>> to memref<64x8xf16, 3>
  return
}
// -----
// refused: the shape of the sums
func.func @f(%c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>, %b: memref<64x16xf32, 3>) {
  nvgpu.warpgroup.mma.store %c, %b : !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>> to memref<64x16xf32, 3>
  return
}
