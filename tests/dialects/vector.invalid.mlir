// refused: the result must be a vector of f32
func.func @f(%a: f32) {
  %0 = vector.broadcast %a : f32 to vector<4xi32>
  return
}
// -----
// refused: more dimensions than the result
func.func @f(%a: vector<2x4xf32>) {
  %0 = vector.broadcast %a : vector<2x4xf32> to vector<4xf32>
  return
}
// -----
// refused: it cannot stretch
func.func @f(%a: vector<2xf32>) {
  %0 = vector.broadcast %a : vector<2xf32> to vector<4xf32>
  return
}
// -----
// refused: the result has type
func.func @f() {
  %0 = vector.step : vector<4xi32>
  return
}
// -----
// refused: it needs 2 values
func.func @f(%a: f32) {
  %0 = vector.from_elements %a : vector<2xf32>
  return
}
// -----
// refused: has no position
func.func @f(%a: vector<4xf32>) {
  %0 = vector.extract %a[4] : f32 from vector<4xf32>
  return
}
// -----
// refused: has no position
func.func @f(%a: vector<4xf32>) {
  %0 = vector.extract %a[0, 0] : f32 from vector<4xf32>
  return
}
// -----
// refused: the result type is
func.func @f(%a: vector<2x4xf32>) {
  %0 = vector.extract %a[0] : vector<2xf32> from vector<2x4xf32>
  return
}
// -----
// refused: has no position
func.func @f(%a: f32, %b: vector<4xf32>) {
  %0 = vector.insert %a, %b [-2] : f32 into vector<4xf32>
  return
}
// -----
// refused: does not fit at that position
func.func @f(%a: f32, %b: vector<2x4xf32>) {
  %0 = vector.insert %a, %b [0] : f32 into vector<2x4xf32>
  return
}
// -----
// refused: the result must be a vector of f32
func.func @f(%a: vector<[8]xf32>) {
  %0 = vector.scalable.extract %a[0] : vector<4xi32> from vector<[8]xf32>
  return
}
// -----
// refused: a multiple of 4
func.func @f(%a: vector<[8]xf32>) {
  %0 = vector.scalable.extract %a[2] : vector<4xf32> from vector<[8]xf32>
  return
}
// -----
// refused: a multiple of 4
func.func @f(%a: vector<4xf32>, %b: vector<[8]xf32>) {
  %0 = vector.scalable.insert %a, %b[2] : vector<4xf32> into vector<[8]xf32>
  return
}
// -----
// refused: as many offsets as sizes
func.func @f(%a: vector<4xf32>) {
  %0 = vector.extract_strided_slice %a {offsets = [0, 0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
// refused: each stride must be 1
func.func @f(%a: vector<4xf32>) {
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
// refused: does not lie inside
func.func @f(%a: vector<4xf32>) {
  %0 = vector.extract_strided_slice %a {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
// refused: does not lie inside
func.func @f(%a: vector<[4]xf32>) {
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]}
    : vector<[4]xf32> to vector<[2]xf32>
  return
}
// -----
// refused: the type of the slice
func.func @f(%a: vector<4xf32>) {
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<3xf32>
  return
}
// -----
// refused: does not fit into
func.func @f(%a: vector<2xi32>, %b: vector<4xf32>) {
  %0 = vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<2xi32> into vector<4xf32>
  return
}
// -----
// refused: it needs 1 offsets
func.func @f(%a: vector<2xf32>, %b: vector<4xf32>) {
  %0 = vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1]} : vector<2xf32> into vector<4xf32>
  return
}
// -----
// refused: each stride must be 1
func.func @f(%a: vector<2xf32>, %b: vector<4xf32>) {
  %0 = vector.insert_strided_slice %a, %b {offsets = [0], strides = [2]} : vector<2xf32> into vector<4xf32>
  return
}
// -----
// refused: does not lie inside
func.func @f(%a: vector<2xf32>, %b: vector<4xf32>) {
  %0 = vector.insert_strided_slice %a, %b {offsets = [3], strides = [1]} : vector<2xf32> into vector<4xf32>
  return
}
// -----
// refused: only in their first size
func.func @f(%a: vector<2x2xf32>, %b: vector<2x3xf32>) {
  %0 = vector.shuffle %a, %b [0] : vector<2x2xf32>, vector<2x3xf32>
  return
}
// -----
// refused: must name rows
func.func @f(%a: vector<2xf32>) {
  %0 = vector.shuffle %a, %a [4] : vector<2xf32>, vector<2xf32>
  return
}
// -----
// refused: the result type is
func.func @f(%a: vector<2xf32>) {
  %0 = vector.interleave %a, %a : vector<2xf32> -> vector<2xf32>
  return
}
// -----
// refused: the last size must be even
func.func @f(%a: vector<5xf32>) {
  %0:2 = vector.deinterleave %a : vector<5xf32> -> vector<2xf32>
  return
}
// -----
// refused: each dimension once
func.func @f(%a: vector<2x2xf32>) {
  %0 = vector.transpose %a, [0, 0] : vector<2x2xf32> to vector<2x2xf32>
  return
}
// -----
// refused: the permuted type
func.func @f(%a: vector<2x3xf32>) {
  %0 = vector.transpose %a, [1, 0] : vector<2x3xf32> to vector<2x3xf32>
  return
}
// -----
// refused: does not hold the elements
func.func @f(%a: vector<2x3xf32>) {
  %0 = vector.shape_cast %a : vector<2x3xf32> to vector<5xf32>
  return
}
// -----
// refused: does not hold the elements
func.func @f(%a: vector<[4]xf32>) {
  %0 = vector.shape_cast %a : vector<[4]xf32> to vector<4xf32>
  return
}
// -----
// refused: only the last size
func.func @f(%a: vector<2x4xf32>) {
  %0 = vector.bitcast %a : vector<2x4xf32> to vector<4x2xf32>
  return
}
// -----
// refused: the number of bits
func.func @f(%a: vector<4xf32>) {
  %0 = vector.bitcast %a : vector<4xf32> to vector<4xi16>
  return
}
// -----
// refused: must be `Floats`
func.func @f(%a: vector<4xi32>) {
  %0 = vector.fma %a, %a, %a : vector<4xi32>
  return
}
// -----
// refused: only one dimension
func.func @f(%a: vector<2x2xf32>) {
  %0 = vector.reduction <add>, %a : vector<2x2xf32> into f32
  return
}
// -----
// refused: the accumulator must
func.func @f(%a: vector<2xf32>, %b: i32) {
  %0 = vector.reduction <add>, %a, %b : vector<2xf32> into f32
  return
}
// -----
// refused: cannot combine f32
func.func @f(%a: vector<2xf32>) {
  %0 = vector.reduction <xor>, %a : vector<2xf32> into f32
  return
}
// -----
// refused: that are not reduced
func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>) {
  %0 = vector.multi_reduction <add>, %a, %b [1] : vector<2x3xf32> to vector<3xf32>
  return
}
// -----
// refused: one element type
func.func @f(%a: vector<2xf32>, %b: vector<2xf16>, %c: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]}
    %a, %b, %c : vector<2xf32>, vector<2xf16> into f32
  return
}
// -----
// refused: must be signless
func.func @f(%a: vector<2xsi32>, %b: si32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]}
    %a, %a, %b : vector<2xsi32>, vector<2xsi32> into si32
  return
}
// -----
// refused: a map for each operand
func.func @f(%a: vector<2xf32>, %b: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["reduction"]}
    %a, %a, %b : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
// refused: each map must take 2 loops
func.func @f(%a: vector<2xf32>, %b: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction", "parallel"]}
    %a, %a, %b : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
// refused: a loop of its own
func.func @f(%a: vector<2xf32>, %b: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]}
    %a, %a, %b : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
// refused: a subscript for each dimension
func.func @f(%a: vector<2xf32>, %b: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["reduction"]}
    %a, %a, %b : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
// refused: share a reduced loop
func.func @f(%a: vector<2xf32>) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>],
    iterator_types = ["parallel"]}
    %a, %a, %a : vector<2xf32>, vector<2xf32> into vector<2xf32>
  return
}
// -----
// refused: disagree on the size
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>, %c: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"]}
    %a, %b, %c : vector<2xf32>, vector<3xf32> into f32
  return
}
// -----
// refused: cannot combine f32
func.func @f(%a: vector<2xf32>, %b: f32) {
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
    iterator_types = ["reduction"], kind = #vector.kind<or>}
    %a, %a, %b : vector<2xf32>, vector<2xf32> into f32
  return
}
// -----
// refused: a number or a row
func.func @f(%a: vector<2xf32>, %b: vector<2x2xf32>) {
  %0 = vector.outerproduct %a, %b : vector<2xf32>, vector<2x2xf32>
  return
}
// -----
// refused: so must the second be
func.func @f(%a: vector<[2]xf32>, %b: vector<2xf32>) {
  %0 = vector.outerproduct %a, %b : vector<[2]xf32>, vector<2xf32>
  return
}
// -----
// refused: the accumulator must
func.func @f(%a: vector<2xf32>, %b: f32, %c: vector<3xf32>) {
  %0 = vector.outerproduct %a, %b, %c : vector<2xf32>, f32
  return
}
// -----
// refused: cannot combine f32
func.func @f(%a: vector<2xf32>, %b: f32) {
  %0 = vector.outerproduct %a, %b, %a {kind = #vector.kind<and>} : vector<2xf32>, f32
  return
}
// -----
// refused: has no dimension 1
func.func @f(%a: vector<2xf32>, %b: vector<f32>) {
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 1} : vector<2xf32>, vector<f32>
  return
}
// -----
// refused: that are not scanned
func.func @f(%a: vector<2xf32>) {
  %0:2 = vector.scan <add>, %a, %a {inclusive = true, reduction_dim = 0} : vector<2xf32>, vector<2xf32>
  return
}
// -----
// refused: cannot combine f32
func.func @f(%a: vector<2xf32>, %b: vector<f32>) {
  %0:2 = vector.scan <xor>, %a, %b {inclusive = true, reduction_dim = 0} : vector<2xf32>, vector<f32>
  return
}
// -----
// refused: it needs 2 bounds
func.func @f(%a: index) {
  %0 = vector.create_mask %a : vector<2x2xi1>
  return
}
// -----
// refused: it needs 2 bounds
func.func @f() {
  %0 = vector.constant_mask [1] : vector<2x2xi1>
  return
}
// -----
// refused: a bound lies outside
func.func @f() {
  %0 = vector.constant_mask [3] : vector<2xi1>
  return
}
// -----
// refused: in full or not at all
func.func @f() {
  %0 = vector.constant_mask [1] : vector<[2]xi1>
  return
}
// -----
// refused: if one bound is 0
func.func @f() {
  %0 = vector.constant_mask [1, 0] : vector<2x2xi1>
  return
}
// -----
// refused: only one op
func.func @f(%a: vector<2xi1>) {
  vector.mask %a {
    %x = vector.step : vector<2xindex>
    %y = vector.step : vector<2xindex>
    vector.yield
  } : vector<2xi1>
  return
}
// -----
// refused: cannot be masked
func.func @f(%a: vector<2xi1>) {
  %0 = vector.mask %a { vector.step : vector<2xindex> } : vector<2xi1> -> vector<2xindex>
  return
}
// -----
// refused: it must yield the results
func.func @f(%a: vector<2xi1>, %b: vector<2xf32>, %c: f32) {
  %0 = vector.mask %a {
    %x = vector.reduction <add>, %b : vector<2xf32> into f32
    vector.yield %c : f32
  } : vector<2xi1> -> f32
  return
}
// -----
// refused: the mask must be a
func.func @f(%a: vector<3xi1>, %b: vector<2xf32>) {
  %0 = vector.mask %a { vector.reduction <add>, %b : vector<2xf32> into f32 } : vector<3xi1> -> f32
  return
}
// -----
// refused: the type of its one result
func.func @f(%a: vector<2xi1>, %b: vector<2xi32>, %c: memref<4xf32>, %d: index, %e: vector<2xf32>) {
  %0 = vector.mask %a, %b { vector.gather %c[%d] [%b], %a, %e
    : memref<4xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32> into vector<2xf32> } : vector<2xi1> -> vector<2xf32>
  return
}
// -----
// refused: takes no `passthru`
func.func @f(%a: vector<2xi1>, %b: f32, %c: vector<2xf32>) {
  %0 = vector.mask %a, %b { vector.reduction <add>, %c : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return
}
// -----
// refused: it needs 1 indices
func.func @f(%a: memref<4xf32>) {
  %0 = vector.load %a[] : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: a power of 2
func.func @f(%a: memref<4xf32>, %b: index) {
  %0 = vector.load %a[%b] {alignment = 3} : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: does not have the elements
func.func @f(%a: vector<2xi32>, %b: memref<4xf32>, %c: index) {
  vector.store %a, %b[%c] : memref<4xf32>, vector<2xi32>
  return
}
// -----
// refused: the last stride must be 1
func.func @f(%a: memref<4xf32, strided<[2]>>, %b: index) {
  %0 = vector.load %a[%b] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}
// -----
// refused: does not have the elements
func.func @f(%a: memref<4xf32>, %b: index, %c: vector<2xi1>, %d: vector<2xi32>) {
  %0 = vector.maskedload %a[%b], %c, %d : memref<4xf32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  return
}
// -----
// refused: the mask must have the shape
func.func @f(%a: memref<4xf32>, %b: index, %c: vector<3xi1>, %d: vector<2xf32>) {
  vector.maskedstore %a[%b], %c, %d : memref<4xf32>, vector<3xi1>, vector<2xf32>
  return
}
// -----
// refused: the mask must have the shape
func.func @f(%a: memref<4xf32>, %b: index, %c: vector<3xi1>, %d: vector<2xf32>) {
  %0 = vector.expandload %a[%b], %c, %d : memref<4xf32>, vector<3xi1>, vector<2xf32> into vector<2xf32>
  return
}
// -----
// refused: it needs 1 indices
func.func @f(%a: memref<4xf32>, %b: vector<2xi1>, %c: vector<2xf32>) {
  vector.compressstore %a[], %b, %c : memref<4xf32>, vector<2xi1>, vector<2xf32>
  return
}
// -----
// refused: an offset for each lane
func.func @f(%a: memref<4xf32>, %b: index, %c: vector<3xi32>, %d: vector<2xi1>, %e: vector<2xf32>) {
  %0 = vector.gather %a[%b] [%c], %d, %e
    : memref<4xf32>, vector<3xi32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return
}
// -----
// refused: an offset for each lane
func.func @f(%a: memref<4xf32>, %b: index, %c: vector<3xi32>, %d: vector<2xi1>, %e: vector<2xf32>) {
  vector.scatter %a[%b] [%c], %d, %e : memref<4xf32>, vector<3xi32>, vector<2xi1>, vector<2xf32>
  return
}
// -----
// refused: must be known
func.func @f(%a: memref<?xf32>) {
  %0 = vector.type_cast %a : memref<?xf32> to memref<vector<4xf32>>
  return
}
// -----
// refused: the memory space
func.func @f(%a: memref<4xf32, 1>) {
  %0 = vector.type_cast %a : memref<4xf32, 1> to memref<vector<4xf32>>
  return
}
// -----
// refused: does not hold the elements
func.func @f(%a: memref<4xf32>) {
  %0 = vector.type_cast %a : memref<4xf32> to memref<vector<3xf32>>
  return
}
// -----
// refused: it needs a `permutation_map`
func.func @f(%a: memref<4xf32>, %b: index, %c: f32) {
  %0 = vector.transfer_read %a[%b], %c : memref<4xf32>, vector<2x2xf32>
  return
}
// -----
// refused: it needs 1 indices
func.func @f(%a: memref<4xf32>, %b: f32) {
  %0 = vector.transfer_read %a[], %b : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: the map must take 1 loops
func.func @f(%a: memref<4xf32>, %b: index, %c: f32) {
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i, j) -> (i)>} : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: the map must have 1 subscripts
func.func @f(%a: memref<4xf32>, %b: index, %c: f32) {
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i) -> (0, i)>} : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: 0 or a loop of its own
func.func @f(%a: memref<4xf32>, %b: index, %c: f32) {
  %0 = vector.transfer_read %a[%b], %c {permutation_map = affine_map<(i) -> (1)>} : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: `in_bounds` needs an entry
func.func @f(%a: memref<4xf32>, %b: index, %c: f32) {
  %0 = vector.transfer_read %a[%b], %c {in_bounds = [true, true]} : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: a whole number
func.func @f(%a: memref<4xvector<4xf32>>, %b: index, %c: vector<4xf32>) {
  %0 = vector.transfer_read %a[%b], %c : memref<4xvector<4xf32>>, vector<3xf32>
  return
}
// -----
// refused: it takes no mask
func.func @f(%a: memref<4xvector<4xf32>>, %b: index, %c: vector<4xf32>, %d: vector<1xi1>) {
  %0 = vector.transfer_read %a[%b], %c, %d : memref<4xvector<4xf32>>, vector<1x4xf32>
  return
}
// -----
// refused: the mask must be a
func.func @f(%a: memref<4xf32>, %b: index, %c: f32, %d: vector<3xi1>) {
  %0 = vector.transfer_read %a[%b], %c, %d : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: the padding must be
func.func @f(%a: memref<4xf32>, %b: index, %c: i32) {
  %0 = vector.transfer_read %a[%b], %c : memref<4xf32>, vector<2xf32>
  return
}
// -----
// refused: cannot repeat a dimension
func.func @f(%a: vector<2xf32>, %b: memref<4xf32>, %c: index) {
  vector.transfer_write %a, %b[%c] {permutation_map = affine_map<(i) -> (0)>} : vector<2xf32>, memref<4xf32>
  return
}
// -----
// refused: neither a value nor punctuation
func.func @f(%a: f32) {
  vector.print %a : f32 str "x"
  return
}
// -----
// refused: must be `Printable?`
func.func @f(%a: tensor<2xf32>) {
  vector.print %a : tensor<2xf32>
  return
}
// -----
// refused: each loop must stand in the map of a factor
func.func @f(%v: vector<4xf32>) {
  vector.contract {indexing_maps = [affine_map<(a, b) -> (a)>, affine_map<(a, b) -> (a)>, affine_map<(a, b) -> (b)>],
    iterator_types = ["reduction", "parallel"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}
// -----
// refused: its buffers must have the usual layout
func.func @f(%x: memref<4xf32, strided<[2]>>) {
  vector.type_cast %x : memref<4xf32, strided<[2]>> to memref<vector<4xf32>>
  return
}
// -----
// refused: its buffers must have the usual layout
func.func @f(%m: memref<4xf32>) {
  vector.type_cast %m : memref<4xf32> to memref<vector<4xf32>, strided<[], offset: 1>>
  return
}
// -----
// refused: the last stride must be 1
func.func @f(%i: index, %x: memref<4xf32, affine_map<(d) -> (d * 2)>>) {
  vector.load %x[%i] : memref<4xf32, affine_map<(d) -> (d * 2)>>, vector<4xf32>
  return
}
// -----
// refused: vector<2x2xf32> has more dimensions than memref<4xf32>
func.func @f(%i: index, %m: memref<4xf32>) {
  vector.load %m[%i] : memref<4xf32>, vector<2x2xf32>
  return
}
// -----
// refused: vector<2x2xf32> has more dimensions than memref<4xf32>
func.func @f(%i: index, %m: memref<4xf32>, %x: vector<2x2xf32>) {
  vector.store %x, %m[%i] : memref<4xf32>, vector<2x2xf32>
  return
}
// -----
// refused: the number of bits must stay
func.func @f(%v: vector<4xf32>) {
  vector.bitcast %v : vector<4xf32> to vector<2xi128>
  return
}
// -----
// refused: `add` cannot combine !llvm.ptr
func.func @f(%x: vector<4x!llvm.ptr>) {
  vector.reduction <add>, %x : vector<4x!llvm.ptr> into !llvm.ptr
  return
}
// -----
// refused: the result must have the dimensions that are not reduced
func.func @f(%f: f32, %v: vector<4xf32>, %k: vector<4xi1>) {
  vector.mask %k { vector.multi_reduction <add>, %v, %f [3] : vector<4xf32> to f32 } : vector<4xi1> -> f32
  return
}
// -----
// refused: it can mask only one op
func.func @f(%k: vector<4xi1>) {
  vector.mask %k {
    vector.yield
  ^more:
    vector.yield
  } : vector<4xi1>
  return
}
