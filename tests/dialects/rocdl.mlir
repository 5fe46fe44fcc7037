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
  llvm.func @waiting(%arg0: !llvm.ptr<3>, %arg1: i64) {
    rocdl.s.nop 1
    rocdl.s.wait.dscnt 2
    rocdl.s.wait.loadcnt 2
    rocdl.s.wait.storecnt 2
    rocdl.s.wait.expcnt 2
    rocdl.s.wait.asynccnt 2
    rocdl.s.wait.tensorcnt 2
    rocdl.s.sleep 3
    rocdl.iglp.opt 1
    rocdl.sched.group.barrier 8, 1, 0
    rocdl.s.barrier.signal id = -1
    %0 = rocdl.s.barrier.signal.isfirst id = 1 -> i1
    %1 = rocdl.s.get.barrier.state id = 1 -> i32
    rocdl.s.barrier.wait id = -1
    rocdl.s.barrier.leave id = 1
    rocdl.s.barrier.init %arg0 member_cnt = 2 : !llvm.ptr<3>
    rocdl.s.barrier.signal.var %arg0 member_cnt = 2 : !llvm.ptr<3>
    rocdl.s.barrier.join %arg0 : !llvm.ptr<3>
    rocdl.s.wakeup.barrier %arg0 : !llvm.ptr<3>
    rocdl.ds.atomic.async.barrier.arrive.b64 %arg0 : !llvm.ptr<3>
    %2 = rocdl.s.get.named.barrier.state %arg0 : !llvm.ptr<3> -> i32
    %3 = rocdl.ds.atomic.barrier.arrive.rtn.b64 %arg0, %arg1 : !llvm.ptr<3>, i64 -> i64
    llvm.return
  }
  llvm.func @moves(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<3>, %arg2: i32, %arg3: f32, %arg4: i16, %arg5: i64) {
    %0 = rocdl.ds.read.tr16.b64 %arg1 : !llvm.ptr<3> -> vector<4xf16>
    %1 = rocdl.ds.load.tr6.b96 %arg1 : !llvm.ptr<3> -> vector<3xi32>
    %2 = rocdl.global.load.tr.b128 %arg0 : !llvm.ptr<1> -> vector<8xi16>
    rocdl.load.to.lds %arg0, %arg1, 4, 8, 0 : !llvm.ptr<1>
    rocdl.global.load.lds %arg0, %arg1, 4, 8, 0
    rocdl.global.load.async.to.lds.b32 %arg0, %arg1, 8, 0 : !llvm.ptr<1>, !llvm.ptr<3>
    %3 = rocdl.make.buffer.rsrc %arg0, %arg4, %arg5, %arg2 : !llvm.ptr<1> to !llvm.ptr<8>
    %4 = rocdl.permlanex16 %arg3, %arg3, %arg2, %arg2, 0, -1 : f32, i32
    %5 = rocdl.permlane32.swap %arg2, %arg2, -1, 0 : (i32, i32) -> !llvm.struct<(i32, i32)>
    %6 = rocdl.fmed3 %arg3, %arg3, %arg3 : f32
    %7 = rocdl.cvt.f32.fp8 %arg2[2] : f32
    %8 = rocdl.cvt.pk.f32.bf8 %arg2[true] : vector<2xf32>
    %9 = rocdl.cvt.pk.fp8.f32 %arg3, %arg3 -> %arg2[false] : i32
    %10 = rocdl.cvt.sr.bf8.f32 %arg3, %arg2 -> %arg2[3] : i32
    llvm.return
  }
  llvm.func @untranslated() {
    %0 = rocdl.workgroup.dim.x : i32
    %1 = rocdl.grid.dim.y range <i32, 1, 9> : i64
    llvm.return
  }
}
