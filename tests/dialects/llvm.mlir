module {
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
  llvm.linker_options ["-lm"]
  llvm.comdat @groups {
    llvm.comdat_selector @first any
  }
  llvm.mlir.global internal constant @greeting("hello\00")
  llvm.mlir.global @outside() {addr_space = 3 : i32} : !llvm.struct<"pair", packed (i8, ptr<1>)>
  llvm.mlir.global weak hidden thread_local unnamed_addr @table(dense<[1, 2]> : tensor<2xi32>) comdat(@groups::@first) : !llvm.array<2 x i32>
  llvm.mlir.global @computed() : !llvm.target<"spirv.Event"> {
    %0 = llvm.mlir.zero : !llvm.target<"spirv.Event">
    llvm.return %0 : !llvm.target<"spirv.Event">
  }
  llvm.mlir.alias private @nickname : i8 {
    %0 = llvm.mlir.addressof @greeting : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @print(!llvm.ptr {llvm.noalias}, ...) -> i32
  llvm.func extern_weak fastcc @anything(...)
  llvm.func @others(!llvm.struct<"hidden", opaque>, !llvm.ppc_fp128, !llvm.x86_amx, !llvm.metadata)
  llvm.func @start() {
    llvm.unreachable
  }
  llvm.func @pick() -> !llvm.ptr {
    %0 = llvm.dso_local_equivalent @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @picked : !llvm.func<void ()>, !llvm.ptr @pick
  llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [0 : i32], data = [#llvm.zero]
  llvm.func @control(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr) -> i32 attributes {personality = @print} {
    %0 = llvm.call @print(%arg2, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.call fastcc tail %arg2(%arg0) ["deopt"(%arg1 : i1)] : !llvm.ptr, (i32) -> ()
    llvm.call_intrinsic "llvm.donothing"() : () -> ()
    %1 = llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = intel "bswap $0", "=r,r" %arg0 : (i32) -> i32
    %2 = llvm.blockaddress <function = @control, tag = <id = 1>> : !llvm.ptr
    llvm.cond_br %arg1 weights([9, 1]), ^bb1(%arg0 : i32), ^bb2
  ^bb1(%arg3: i32):
    llvm.switch %arg3 : i32, ^bb2 [1: ^bb3, 2: ^bb1(%arg0 : i32)]
  ^bb2:
    llvm.indirectbr %2 : !llvm.ptr, [^bb3, ^bb1(%arg0 : i32)]
  ^bb3:
    llvm.blocktag <id = 1>
    llvm.invoke @start() to ^bb4 unwind ^bb5 : () -> ()
  ^bb4:
    llvm.br ^bb6
  ^bb5:
    %3 = "llvm.landingpad"() <{cleanup}> : () -> !llvm.struct<(ptr, i32)>
    llvm.resume %3 : !llvm.struct<(ptr, i32)>
  ^bb6:
    llvm.return %arg0 : i32
  }
  llvm.func @arithmetic(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: i1, %arg5: i8, %arg6: !llvm.ptr, %arg7: vector<4xi32>, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4x!llvm.ptr>, %arg11: vector<4xi64>, %arg12: vector<4xf64>) {
    %0 = llvm.mlir.constant(3 : i32) : i32
    %1 = llvm.mlir.constant(dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>) : vector<2xf32>
    %2 = llvm.mlir.undef : !llvm.struct<(i32, array<2 x f32>)>
    %3 = llvm.mlir.poison : f32
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.add %arg0, %arg0 overflow<nsw,nuw> : i32
    %6 = llvm.sdiv exact %arg0, %arg0 : i32
    %7 = llvm.or disjoint %arg0, %arg0 : i32
    %8 = llvm.fadd %arg2, %arg2 {fastmathFlags = #llvm.fastmath<nnan,ninf>} : f32
    %9 = llvm.fneg %arg8 : vector<4xf32>
    %10 = llvm.freeze %arg0 : i32
    %11 = llvm.sext %arg0 : i32 to i64
    %12 = llvm.zext nneg %arg0 : i32 to i64
    %13 = llvm.trunc %arg1 overflow<nsw> : i64 to i32
    %14 = llvm.fpext %arg2 : f32 to f64
    %15 = llvm.fptrunc %arg3 : f64 to f32
    %16 = llvm.sitofp %arg0 : i32 to f32
    %17 = llvm.uitofp %arg0 : i32 to f32
    %18 = llvm.fptosi %arg2 : f32 to i32
    %19 = llvm.fptoui %arg2 : f32 to i32
    %20 = llvm.ptrtoint %arg6 : !llvm.ptr to i64
    %21 = llvm.inttoptr %arg1 : i64 to !llvm.ptr
    %22 = llvm.bitcast %arg2 : f32 to i32
    %23 = llvm.icmp "eq" %arg6, %arg6 : !llvm.ptr
    %24 = llvm.fcmp "_true" %arg8, %arg8 : vector<4xf32>
    %25 = llvm.select %arg4, %arg2, %arg2 : i1, f32
    %26 = llvm.extractelement %arg8[%arg0 : i32] : vector<4xf32>
    %27 = llvm.insertelement %arg2, %arg8[%arg0 : i32] : vector<4xf32>
    %28 = llvm.shufflevector %arg8, %arg8 [7, -1] : vector<4xf32>
    %29 = llvm.extractvalue %2[1, 0] : !llvm.struct<(i32, array<2 x f32>)>
    %30 = llvm.insertvalue %arg0, %2[0] : !llvm.struct<(i32, array<2 x f32>)>
    %31 = llvm.sub %arg0, %arg0 : i32
    %32 = llvm.mul %arg0, %arg0 : i32
    %33 = llvm.shl %arg0, %arg0 : i32
    %34 = llvm.udiv %arg0, %arg0 : i32
    %35 = llvm.lshr %arg0, %arg0 : i32
    %36 = llvm.ashr %arg0, %arg0 : i32
    %37 = llvm.srem %arg0, %arg0 : i32
    %38 = llvm.urem %arg0, %arg0 : i32
    %39 = llvm.and %arg0, %arg0 : i32
    %40 = llvm.xor %arg0, %arg0 : i32
    %41 = llvm.fsub %arg2, %arg2 : f32
    %42 = llvm.fmul %arg2, %arg2 : f32
    %43 = llvm.fdiv %arg2, %arg2 : f32
    %44 = llvm.frem %arg2, %arg2 : f32
    llvm.return
  }
  llvm.func @memory(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: i1, %arg5: i8, %arg6: !llvm.ptr, %arg7: vector<4xi32>, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4x!llvm.ptr>, %arg11: vector<4xi64>, %arg12: vector<4xf64>) {
    %0 = llvm.alloca %arg0 x f32 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %1 = llvm.getelementptr inbounds|nuw %arg6[%arg1, 1, %arg0] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
    %2 = llvm.getelementptr %arg6[%arg11] : (!llvm.ptr, vector<4xi64>) -> vector<4x!llvm.ptr>, f32
    %3 = llvm.load volatile %arg6 atomic syncscope("singlethread") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
    %4 = llvm.load %arg6 invariant dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
    llvm.store %arg2, %arg6 {nontemporal} : f32, !llvm.ptr
    llvm.store volatile %arg0, %arg6 atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
    %5 = llvm.atomicrmw volatile _and %arg6, %arg0 monotonic : !llvm.ptr, i32
    %6 = llvm.cmpxchg weak %arg6, %arg0, %arg0 acq_rel monotonic {alignment = 8 : i64} : !llvm.ptr, i32
    llvm.fence syncscope("singlethread") seq_cst
    "llvm.intr.memcpy"(%arg6, %arg6, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memmove"(%arg6, %arg6, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memset"(%arg6, %arg5, %arg1) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> ()
    "llvm.intr.prefetch"(%arg6) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @mathematics(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: i1, %arg5: i8, %arg6: !llvm.ptr, %arg7: vector<4xi32>, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4x!llvm.ptr>, %arg11: vector<4xi64>, %arg12: vector<4xf64>) {
    %0 = llvm.intr.fabs(%arg2) : (f32) -> f32
    %1 = llvm.intr.sqrt(%arg2) : (f32) -> f32
    %2 = llvm.intr.floor(%arg2) : (f32) -> f32
    %3 = llvm.intr.ceil(%arg2) : (f32) -> f32
    %4 = llvm.intr.trunc(%arg2) : (f32) -> f32
    %5 = llvm.intr.round(%arg2) : (f32) -> f32
    %6 = llvm.intr.roundeven(%arg2) : (f32) -> f32
    %7 = llvm.intr.rint(%arg2) : (f32) -> f32
    %8 = llvm.intr.nearbyint(%arg2) : (f32) -> f32
    %9 = llvm.intr.exp(%arg2) : (f32) -> f32
    %10 = llvm.intr.exp2(%arg2) : (f32) -> f32
    %11 = llvm.intr.exp10(%arg2) : (f32) -> f32
    %12 = llvm.intr.log(%arg2) : (f32) -> f32
    %13 = llvm.intr.log2(%arg2) : (f32) -> f32
    %14 = llvm.intr.log10(%arg2) : (f32) -> f32
    %15 = llvm.intr.sin(%arg2) : (f32) -> f32
    %16 = llvm.intr.cos(%arg2) : (f32) -> f32
    %17 = llvm.intr.tan(%arg2) : (f32) -> f32
    %18 = llvm.intr.asin(%arg2) : (f32) -> f32
    %19 = llvm.intr.acos(%arg2) : (f32) -> f32
    %20 = llvm.intr.atan(%arg2) : (f32) -> f32
    %21 = llvm.intr.sinh(%arg2) : (f32) -> f32
    %22 = llvm.intr.cosh(%arg2) : (f32) -> f32
    %23 = llvm.intr.tanh(%arg2) : (f32) -> f32
    %24 = llvm.intr.atan2(%arg2, %arg2) : (f32, f32) -> f32
    %25 = llvm.intr.pow(%arg2, %arg2) : (f32, f32) -> f32
    %26 = llvm.intr.copysign(%arg2, %arg2) : (f32, f32) -> f32
    %27 = llvm.intr.maximum(%arg2, %arg2) : (f32, f32) -> f32
    %28 = llvm.intr.minimum(%arg2, %arg2) : (f32, f32) -> f32
    %29 = llvm.intr.maxnum(%arg2, %arg2) : (f32, f32) -> f32
    %30 = llvm.intr.minnum(%arg2, %arg2) : (f32, f32) -> f32
    %31 = llvm.intr.fma(%arg2, %arg2, %arg2) {fastmathFlags = #llvm.fastmath<fast>} : (f32, f32, f32) -> f32
    %32 = llvm.intr.fmuladd(%arg2, %arg2, %arg2) {fastmathFlags = #llvm.fastmath<fast>} : (f32, f32, f32) -> f32
    %33 = llvm.intr.bitreverse(%arg0) : (i32) -> i32
    %34 = llvm.intr.bswap(%arg0) : (i32) -> i32
    %35 = llvm.intr.ctpop(%arg0) : (i32) -> i32
    %36 = llvm.intr.smax(%arg0, %arg0) : (i32, i32) -> i32
    %37 = llvm.intr.smin(%arg0, %arg0) : (i32, i32) -> i32
    %38 = llvm.intr.umax(%arg0, %arg0) : (i32, i32) -> i32
    %39 = llvm.intr.umin(%arg0, %arg0) : (i32, i32) -> i32
    %40 = llvm.intr.sadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %41 = llvm.intr.uadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %42 = llvm.intr.ssub.sat(%arg0, %arg0) : (i32, i32) -> i32
    %43 = llvm.intr.usub.sat(%arg0, %arg0) : (i32, i32) -> i32
    %44 = llvm.intr.sshl.sat(%arg0, %arg0) : (i32, i32) -> i32
    %45 = llvm.intr.ushl.sat(%arg0, %arg0) : (i32, i32) -> i32
    %46 = llvm.intr.scmp(%arg0, %arg0) : (i32, i32) -> i32
    %47 = llvm.intr.ucmp(%arg0, %arg0) : (i32, i32) -> i32
    %48 = llvm.intr.fshl(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %49 = llvm.intr.fshr(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %50 = llvm.intr.lrint(%arg2) : (f32) -> i64
    %51 = llvm.intr.llrint(%arg2) : (f32) -> i64
    %52 = llvm.intr.lround(%arg2) : (f32) -> i64
    %53 = llvm.intr.llround(%arg2) : (f32) -> i64
    %54 = llvm.intr.powi(%arg2, %arg0) : (f32, i32) -> f32
    %55 = llvm.intr.ldexp(%arg2, %arg0) : (f32, i32) -> f32
    %56 = llvm.intr.frexp(%arg2) : (f32) -> !llvm.struct<(f32, i32)>
    %57 = llvm.intr.sincos(%arg2) : (f32) -> !llvm.struct<(f32, f32)>
    %58 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = false}> : (i32) -> i32
    %59 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %60 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %61 = "llvm.intr.is.fpclass"(%arg2) <{bit = 3 : i32}> : (f32) -> i1
    %62 = "llvm.intr.sadd.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %63 = "llvm.intr.uadd.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %64 = "llvm.intr.ssub.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %65 = "llvm.intr.usub.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %66 = "llvm.intr.smul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %67 = "llvm.intr.umul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    llvm.return
  }
  llvm.func @vectors(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: i1, %arg5: i8, %arg6: !llvm.ptr, %arg7: vector<4xi32>, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4x!llvm.ptr>, %arg11: vector<4xi64>, %arg12: vector<4xf64>) {
    %0 = llvm.intr.vector.reduce.fmax(%arg8) : (vector<4xf32>) -> f32
    %1 = llvm.intr.vector.reduce.fmin(%arg8) : (vector<4xf32>) -> f32
    %2 = llvm.intr.vector.reduce.fmaximum(%arg8) : (vector<4xf32>) -> f32
    %3 = llvm.intr.vector.reduce.fminimum(%arg8) : (vector<4xf32>) -> f32
    %4 = "llvm.intr.vector.reduce.add"(%arg7) : (vector<4xi32>) -> i32
    %5 = "llvm.intr.vector.reduce.mul"(%arg7) : (vector<4xi32>) -> i32
    %6 = "llvm.intr.vector.reduce.and"(%arg7) : (vector<4xi32>) -> i32
    %7 = "llvm.intr.vector.reduce.or"(%arg7) : (vector<4xi32>) -> i32
    %8 = "llvm.intr.vector.reduce.xor"(%arg7) : (vector<4xi32>) -> i32
    %9 = "llvm.intr.vector.reduce.smax"(%arg7) : (vector<4xi32>) -> i32
    %10 = "llvm.intr.vector.reduce.smin"(%arg7) : (vector<4xi32>) -> i32
    %11 = "llvm.intr.vector.reduce.umax"(%arg7) : (vector<4xi32>) -> i32
    %12 = "llvm.intr.vector.reduce.umin"(%arg7) : (vector<4xi32>) -> i32
    %13 = "llvm.intr.vector.reduce.fadd"(%arg2, %arg8) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %14 = "llvm.intr.vector.reduce.fmul"(%arg2, %arg8) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %15 = "llvm.intr.vscale"() : () -> i64
    %16 = "llvm.intr.vector.interleave2"(%arg8, %arg8) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
    %17 = "llvm.intr.vector.deinterleave2"(%arg8) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
    %18 = llvm.intr.stepvector : vector<4xi32>
    %19 = llvm.intr.get.active.lane.mask %arg0, %arg0 : i32, i32 to vector<4xi1>
    %20 = llvm.intr.vector.extract %arg8[2] : vector<2xf32> from vector<4xf32>
    %21 = llvm.intr.vector.insert %20, %arg8[0] : vector<2xf32> into vector<4xf32>
    %22 = llvm.intr.masked.load %arg6, %arg9 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
    llvm.intr.masked.store %arg8, %arg6, %arg9 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    %23 = llvm.intr.masked.gather %arg10, %arg9, %arg8 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %24 = llvm.intr.masked.gather %arg10, %arg9 {alignment = 1 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
    llvm.intr.masked.scatter %arg8, %arg10, %arg9 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    %25 = "llvm.intr.masked.expandload"(%arg6, %arg9, %arg8) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "llvm.intr.masked.compressstore"(%arg8, %arg6, %arg9) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    llvm.return
  }
  llvm.func @predicated(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: i1, %arg5: i8, %arg6: !llvm.ptr, %arg7: vector<4xi32>, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4x!llvm.ptr>, %arg11: vector<4xi64>, %arg12: vector<4xf64>) {
    %0 = "llvm.intr.vp.add"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %1 = "llvm.intr.vp.sub"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %2 = "llvm.intr.vp.mul"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %3 = "llvm.intr.vp.sdiv"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %4 = "llvm.intr.vp.udiv"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %5 = "llvm.intr.vp.srem"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %6 = "llvm.intr.vp.urem"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %7 = "llvm.intr.vp.shl"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %8 = "llvm.intr.vp.lshr"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %9 = "llvm.intr.vp.ashr"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %10 = "llvm.intr.vp.and"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %11 = "llvm.intr.vp.or"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %12 = "llvm.intr.vp.xor"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %13 = "llvm.intr.vp.smax"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %14 = "llvm.intr.vp.smin"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %15 = "llvm.intr.vp.umax"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %16 = "llvm.intr.vp.umin"(%arg7, %arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %17 = "llvm.intr.vp.fneg"(%arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %18 = "llvm.intr.vp.fadd"(%arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %19 = "llvm.intr.vp.fsub"(%arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %20 = "llvm.intr.vp.fmul"(%arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %21 = "llvm.intr.vp.fdiv"(%arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %22 = "llvm.intr.vp.frem"(%arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %23 = "llvm.intr.vp.fma"(%arg8, %arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %24 = "llvm.intr.vp.fmuladd"(%arg8, %arg8, %arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %25 = "llvm.intr.vp.trunc"(%arg11, %arg9, %arg0) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
    %26 = "llvm.intr.vp.zext"(%arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    %27 = "llvm.intr.vp.sext"(%arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    %28 = "llvm.intr.vp.sitofp"(%arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    %29 = "llvm.intr.vp.uitofp"(%arg7, %arg9, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    %30 = "llvm.intr.vp.inttoptr"(%arg11, %arg9, %arg0) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
    %31 = "llvm.intr.vp.ptrtoint"(%arg10, %arg9, %arg0) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
    %32 = "llvm.intr.vp.fptrunc"(%arg12, %arg9, %arg0) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
    %33 = "llvm.intr.vp.fpext"(%arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
    %34 = "llvm.intr.vp.fptosi"(%arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    %35 = "llvm.intr.vp.fptoui"(%arg8, %arg9, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    %36 = "llvm.intr.vp.reduce.add"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %37 = "llvm.intr.vp.reduce.mul"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %38 = "llvm.intr.vp.reduce.and"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %39 = "llvm.intr.vp.reduce.or"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %40 = "llvm.intr.vp.reduce.xor"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %41 = "llvm.intr.vp.reduce.smax"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %42 = "llvm.intr.vp.reduce.smin"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %43 = "llvm.intr.vp.reduce.umax"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %44 = "llvm.intr.vp.reduce.umin"(%arg0, %arg7, %arg9, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %45 = "llvm.intr.vp.reduce.fadd"(%arg2, %arg8, %arg9, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %46 = "llvm.intr.vp.reduce.fmul"(%arg2, %arg8, %arg9, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %47 = "llvm.intr.vp.reduce.fmax"(%arg2, %arg8, %arg9, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %48 = "llvm.intr.vp.reduce.fmin"(%arg2, %arg8, %arg9, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %49 = "llvm.intr.vp.select"(%arg9, %arg8, %arg8, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    %50 = "llvm.intr.vp.merge"(%arg9, %arg8, %arg8, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    llvm.return
  }
  llvm.func @system(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: i1, %arg5: i8, %arg6: !llvm.ptr, %arg7: vector<4xi32>, %arg8: vector<4xf32>, %arg9: vector<4xi1>, %arg10: vector<4x!llvm.ptr>, %arg11: vector<4xi64>, %arg12: vector<4xf64>) {
    %0 = "llvm.intr.vp.load"(%arg6, %arg9, %arg0) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
    "llvm.intr.vp.store"(%arg8, %arg6, %arg9, %arg0) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
    %1 = "llvm.intr.experimental.vp.strided.load"(%arg6, %arg0, %arg9, %arg0) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xf32>
    "llvm.intr.experimental.vp.strided.store"(%arg8, %arg6, %arg0, %arg9, %arg0) : (vector<4xf32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
    "llvm.intr.memcpy.inline"(%arg6, %arg6) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memset.inline"(%arg6, %arg5) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, i8) -> ()
    %2 = "llvm.intr.threadlocal.address"(%arg6) : (!llvm.ptr) -> !llvm.ptr
    %3 = "llvm.intr.is.constant"(%arg0) : (i32) -> i1
    %4 = "llvm.intr.annotation"(%arg0, %arg6, %arg6, %arg0) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    %5 = "llvm.intr.ptr.annotation"(%arg6, %arg6, %arg6, %arg0, %arg6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    "llvm.intr.var.annotation"(%arg6, %arg6, %arg6, %arg0, %arg6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    llvm.intr.lifetime.start %arg6 : !llvm.ptr
    llvm.intr.lifetime.end %arg6 : !llvm.ptr
    %6 = llvm.intr.launder.invariant.group %arg6 : !llvm.ptr
    %7 = llvm.intr.strip.invariant.group %arg6 : !llvm.ptr
    llvm.intr.stackrestore %arg6 : !llvm.ptr
    llvm.intr.vastart %arg6 : !llvm.ptr
    llvm.intr.vaend %arg6 : !llvm.ptr
    llvm.intr.coro.resume %arg6 : !llvm.ptr
    %8 = llvm.mlir.constant(1 : index) : i64
    %9 = llvm.addrspacecast %arg6 : !llvm.ptr to !llvm.ptr<3>
    %10 = llvm.alloca inalloca %arg0 x i8 : (i32) -> !llvm.ptr<5>
    %11 = llvm.va_arg %arg6 : (!llvm.ptr) -> i32
    %12 = llvm.intr.experimental.constrained.fptrunc %arg3 upward strict : f64 to f32
    %13 = llvm.intr.experimental.constrained.sitofp %arg0 dynamic ignore : i32 to f32
    %14 = llvm.intr.experimental.constrained.uitofp %arg0 towardzero maytrap : i32 to f32
    %15 = llvm.intr.experimental.constrained.fpext %arg2 strict : f32 to f64
    %16 = llvm.intr.matrix.column.major.load %arg6, <stride = %arg1> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64
    llvm.intr.matrix.column.major.store %arg8, %arg6, <stride = %arg1> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
    %17 = llvm.intr.matrix.multiply %arg8, %arg8 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %18 = llvm.intr.matrix.transpose %arg8 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
    %19 = llvm.intr.ptrmask %arg6, %arg1 : (!llvm.ptr, i64) -> !llvm.ptr
    %20 = llvm.intr.invariant.start 4, %arg6 : !llvm.ptr
    llvm.intr.invariant.end %20, 4, %arg6 : !llvm.ptr
    llvm.intr.experimental.noalias.scope.decl <id = "rows", domain = <id = "matrix">>
    %21 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.vacopy %arg6 to %arg6 : !llvm.ptr, !llvm.ptr
    llvm.intr.assume %arg4 ["align"(%arg6, %arg0 : !llvm.ptr, i32)] : i1
    %22 = llvm.intr.expect %arg0, %arg0 : i32
    %23 = llvm.intr.expect.with.probability %arg0, %arg0, 5.000000e-01 : i32
    %24 = llvm.intr.ssa.copy %arg2 : f32
    llvm.intr.trap
    llvm.intr.debugtrap
    llvm.intr.ubsantrap <{failureKind = 1 : i8}>
    %25 = llvm.intr.eh.typeid.for %arg6 : (!llvm.ptr) -> i32
    llvm.intr.dbg.declare #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">> = %arg6 : !llvm.ptr
    llvm.intr.dbg.value #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">> #llvm.di_expression<[DW_OP_deref]> = %arg6 : !llvm.ptr
    llvm.intr.dbg.label <scope = #llvm.di_file<"a.c" in "">>
    %26 = llvm.mlir.none : !llvm.token
    %27 = llvm.intr.coro.id %arg0, %arg6, %arg6, %arg6 : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    %28 = llvm.intr.coro.begin %27, %arg6 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %29 = llvm.intr.coro.save %arg6 : (!llvm.ptr) -> !llvm.token
    %30 = llvm.intr.coro.end %arg6, %arg4, %26 : (!llvm.ptr, i1, !llvm.token) -> i1
    %31 = llvm.intr.coro.free %27, %arg6 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %32 = llvm.intr.coro.promise %arg6, %arg0, %arg4 : (!llvm.ptr, i32, i1) -> !llvm.ptr
    %33 = llvm.intr.coro.size : i64
    %34 = llvm.intr.coro.align : i64
    %35 = llvm.intr.coro.suspend %26, %arg4 : i8
    llvm.return
  }
}
