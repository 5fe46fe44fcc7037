module {
  func.func @all(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: f32, %arg3: i32) {
    %0 = complex.create %arg2, %arg2 : complex<f32>
    %1 = complex.constant [1.500000e+00 : f32, -2.000000e+00 : f32] : complex<f32>
    %2 = complex.constant [1.500000e+00 : f64, -2.000000e+00 : f64] : complex<f64>
    %3 = complex.re %arg0 : complex<f32>
    %4 = complex.im %arg0 : complex<f32>
    %5 = complex.abs %arg0 : complex<f32>
    %6 = complex.angle %arg0 : complex<f32>
    %7 = complex.neg %arg0 : complex<f32>
    %8 = complex.conj %arg0 : complex<f32>
    %9 = complex.sign %arg0 : complex<f32>
    %10 = complex.sqrt %arg0 : complex<f32>
    %11 = complex.rsqrt %arg0 : complex<f32>
    %12 = complex.exp %arg0 : complex<f32>
    %13 = complex.expm1 %arg0 : complex<f32>
    %14 = complex.log %arg0 : complex<f32>
    %15 = complex.log1p %arg0 : complex<f32>
    %16 = complex.sin %arg0 : complex<f32>
    %17 = complex.cos %arg0 : complex<f32>
    %18 = complex.tan %arg0 : complex<f32>
    %19 = complex.tanh %arg0 : complex<f32>
    %20 = complex.add %arg0, %arg1 : complex<f32>
    %21 = complex.sub %arg0, %arg1 : complex<f32>
    %22 = complex.mul %arg0, %arg1 : complex<f32>
    %23 = complex.div %arg0, %arg1 : complex<f32>
    %24 = complex.pow %arg0, %arg1 : complex<f32>
    %25 = complex.atan2 %arg0, %arg1 : complex<f32>
    %26 = complex.eq %arg0, %arg1 : complex<f32>
    %27 = complex.neq %arg0, %arg1 : complex<f32>
    %28 = complex.mul %arg0, %arg1 fastmath<nnan> : complex<f32>
    %29 = complex.powi %arg0, %arg3 : complex<f32>, i32
    %30 = complex.bitcast %arg0 : complex<f32> to i64
    return
  }
}
