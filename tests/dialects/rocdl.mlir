module {
  llvm.func @threads(%arg0: i32, %arg1: i1, %arg2: f32, %arg3: vector<4xf16>, %arg4: vector<4xf32>) attributes {rocdl.kernel} {
    %0 = rocdl.workitem.id.x range <i32, 0, 64> : i32
    %1 = rocdl.workgroup.id.z : i32
    %2 = rocdl.wavefrontsize : i32
    rocdl.barrier
    rocdl.s.barrier
    rocdl.s.waitcnt 0
    rocdl.s.setprio 2
    rocdl.sched.barrier 1
    %3 = rocdl.ds_bpermute %arg0, %0 : (i32, i32) -> i32
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = rocdl.ds_swizzle %arg0, %4 : (i32, i32) -> i32
    %6 = rocdl.mbcnt.lo %arg0, %4 : (i32, i32) -> i32
    %7 = rocdl.mbcnt.hi %arg0, %6 : (i32, i32) -> i32
    %8 = rocdl.ballot %arg1 : i64
    %9 = rocdl.readfirstlane %arg2 : f32
    %10 = rocdl.readlane %arg2, %arg0 : (f32, i32) -> f32
    %11 = rocdl.mfma.f32.16x16x16f16 %arg3, %arg3, %arg4, %4, %4, %4 : (vector<4xf16>, vector<4xf16>, vector<4xf32>, i32, i32, i32) -> vector<4xf32>
    llvm.return
  }
  llvm.func @untranslated() {
    %0 = rocdl.workgroup.dim.x : i32
    %1 = rocdl.grid.dim.y range <i32, 1, 9> : i64
    llvm.return
  }
}
