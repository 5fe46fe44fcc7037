// Arithmetic, mathematics and complex numbers.
func.func @integers(%a: i32, %b: i32) {
  %0 = arith.ceildivsi %a, %b : i32
  %1 = arith.ceildivui %a, %b : i32
  %2, %3 = arith.mulsi_extended %a, %b : i32
  %4, %5 = arith.addui_extended %a, %b : i32, i1
  %6 = math.ctlz %b : i32
  %7 = math.ctpop %a : i32
  %8 = math.absi %a : i32
  %9 = arith.minui %a, %b : i32
  %10 = arith.shrsi %a, %b : i32
  %all = vector.from_elements %0, %1, %2, %3, %4, %6, %7, %8, %9, %10 : vector<10xi32>
  vector.print %all : vector<10xi32>
  vector.print %5 : i1
  %wide = arith.extsi %a : i32 to i128
  %big = arith.constant 36893488147419103232 : i128
  %product = arith.muli %wide, %big : i128
  %by = arith.constant 60 : i128
  %high = arith.shrsi %product, %by : i128
  %narrow = arith.trunci %high : i128 to i16
  vector.print %narrow : i16
  return
}

func.func @floats(%x: f32, %y: f32, %n: i32) {
  %0 = math.exp %x : f32
  %1 = math.erf %x : f32
  %2 = math.powf %y, %x : f32
  %3 = math.rsqrt %y : f32
  %4 = math.fpowi %y, %n : f32, i32
  %5 = math.tanh %x fastmath<nnan, ninf> : f32
  %6 = arith.maxnumf %x, %y : f32
  %7 = math.log1p %y : f32
  %8 = arith.remf %y, %x : f32
  %9 = math.roundeven %y : f32
  %half = arith.truncf %x : f32 to f16
  %third = arith.constant 0.3333 : f16
  %sum = arith.addf %half, %third : f16
  %10 = arith.extf %sum : f16 to f32
  %all = vector.from_elements %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : vector<11xf32>
  vector.print %all : vector<11xf32>
  %odd = arith.constant dense<[[0.1, -0.0, 0x7F800000], [0x7FC00001, 1.0e-40, 16777217.0]]> : vector<2x3xf32>
  %encoded = arith.bitcast %odd : vector<2x3xf32> to vector<2x3xi32>
  %row = vector.extract %odd[0] : vector<3xf32> from vector<2x3xf32>
  %is_finite = math.isfinite %row : vector<3xf32>
  %is_nan = arith.cmpf uno, %odd, %odd : vector<2x3xf32>
  %zeros = arith.constant dense<0> : vector<2x3xi32>
  %chosen = arith.select %is_nan, %zeros, %encoded : vector<2x3xi1>, vector<2x3xi32>
  vector.print %encoded : vector<2x3xi32>
  vector.print %chosen : vector<2x3xi32>
  vector.print %is_finite : vector<3xi1>
  return
}

func.func @show(%z: complex<f64>) {
  %re = complex.re %z : complex<f64>
  %im = complex.im %z : complex<f64>
  %both = vector.from_elements %re, %im : vector<2xf64>
  vector.print %both : vector<2xf64>
  return
}

func.func @main() -> i32 {
  %a = arith.constant -2000000001 : i32
  %b = arith.constant 7 : i32
  call @integers(%a, %b) : (i32, i32) -> ()
  %x = arith.constant 0.7 : f32
  %y = arith.constant 2.5 : f32
  call @floats(%x, %y, %b) : (f32, f32, i32) -> ()
  %z = complex.constant [1.5, -2.0] : complex<f64>
  %w = complex.constant [0.25, 3.0] : complex<f64>
  %product = complex.mul %z, %w : complex<f64>
  %quotient = complex.div %z, %w : complex<f64>
  %power = complex.exp %z : complex<f64>
  %size = complex.abs %z : complex<f64>
  call @show(%product) : (complex<f64>) -> ()
  call @show(%quotient) : (complex<f64>) -> ()
  call @show(%power) : (complex<f64>) -> ()
  vector.print %size : f64
  %status = arith.constant 0 : i32
  return %status : i32
}
