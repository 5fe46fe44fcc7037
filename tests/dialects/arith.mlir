module {
  func.func @integers(%arg0: i32, %arg1: i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.subi %arg0, %arg1 : i32
    %2 = arith.muli %arg0, %arg1 : i32
    %3 = arith.shli %arg0, %arg1 : i32
    %4 = arith.divsi %arg0, %arg1 : i32
    %5 = arith.divui %arg0, %arg1 : i32
    %6 = arith.shrsi %arg0, %arg1 : i32
    %7 = arith.shrui %arg0, %arg1 : i32
    %8 = arith.remsi %arg0, %arg1 : i32
    %9 = arith.remui %arg0, %arg1 : i32
    %10 = arith.floordivsi %arg0, %arg1 : i32
    %11 = arith.ceildivsi %arg0, %arg1 : i32
    %12 = arith.ceildivui %arg0, %arg1 : i32
    %13 = arith.andi %arg0, %arg1 : i32
    %14 = arith.ori %arg0, %arg1 : i32
    %15 = arith.xori %arg0, %arg1 : i32
    %16 = arith.maxsi %arg0, %arg1 : i32
    %17 = arith.minsi %arg0, %arg1 : i32
    %18 = arith.maxui %arg0, %arg1 : i32
    %19 = arith.minui %arg0, %arg1 : i32
    %20:2 = arith.mulsi_extended %arg0, %arg1 : i32
    %21:2 = arith.mului_extended %arg0, %arg1 : i32
    %22:2 = arith.addui_extended %arg0, %arg1 : i32, i1
    %23 = arith.addi %arg0, %arg1 overflow<nsw,nuw> : i32
    %24 = arith.divsi %arg0, %arg1 exact : i32
    %25 = arith.shrui %arg0, %arg1 exact : i32
    %26 = arith.cmpi ule, %arg0, %arg1 : i32
    %27 = arith.constant dense<[1, 2]> : vector<2xi8>
    return
  }
  func.func @floats(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: vector<4xf32>, %arg4: vector<4xi1>) {
    %0 = arith.addf %arg0, %arg1 : f32
    %1 = arith.subf %arg0, %arg1 : f32
    %2 = arith.mulf %arg0, %arg1 : f32
    %3 = arith.divf %arg0, %arg1 : f32
    %4 = arith.remf %arg0, %arg1 : f32
    %5 = arith.maximumf %arg0, %arg1 : f32
    %6 = arith.minimumf %arg0, %arg1 : f32
    %7 = arith.maxnumf %arg0, %arg1 : f32
    %8 = arith.minnumf %arg0, %arg1 : f32
    %9 = arith.negf %arg0 fastmath<nnan,ninf> : f32
    %10 = arith.cmpf uno, %arg0, %arg1 fastmath<fast> : f32
    %11 = arith.select %arg2, %arg0, %arg1 : f32
    %12 = arith.select %arg4, %arg3, %arg3 : vector<4xi1>, vector<4xf32>
    return
  }
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: f4E2M1FN, %arg3: f8E8M0FNU, %arg4: memref<?xi32>) {
    %0 = arith.extsi %arg0 : i32 to i128
    %1 = arith.extui %arg0 : i32 to i64
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i8
    %3 = arith.sitofp %arg0 : i32 to f16
    %4 = arith.uitofp %arg0 : i32 to f64
    %5 = arith.fptosi %arg1 : f32 to i8
    %6 = arith.fptoui %arg1 : f32 to i64
    %7 = arith.index_cast %arg0 : i32 to index
    %8 = arith.index_castui %arg4 : memref<?xi32> to memref<?xindex>
    %9 = arith.bitcast %arg1 : f32 to i32
    %10 = arith.extf %arg1 fastmath<contract> : f32 to f64
    %11 = arith.truncf %arg1 : f32 to f8E5M2
    %12 = arith.truncf %arg1 toward_zero fastmath<fast> : f32 to bf16
    %13 = arith.scaling_extf %arg2, %arg3 : f4E2M1FN, f8E8M0FNU to f32
    %14 = arith.scaling_truncf %arg1, %arg3 upward : f32, f8E8M0FNU to f4E2M1FN
    return
  }
}
