module {
  func.func @in_order(%arg0: index, %arg1: i32, %arg2: i1, %arg3: f32) {
    %0 = scf.for %arg4 = %arg0 to %arg0 step %arg0 iter_args(%arg5 = %arg3) -> f32 {
      scf.yield %arg5 : f32
    }
    scf.for unsigned %arg6 = %arg1 to %arg1 step %arg1 : i32 {
    }
    scf.if %arg2 {
    }
    %1 = scf.if %arg2 -> f32 {
      scf.yield %arg3 : f32
    } else {
      scf.yield %0 : f32
    }
    %2 = scf.while (%arg7 = %arg1) : (i32) -> f32 {
      scf.condition(%arg2) %arg3 : f32
    } do {
    ^bb0(%arg8: f32):
      scf.yield %arg1 : i32
    } attributes {note}
    scf.while : () -> () {
      scf.condition(%arg2)
    } do {
      scf.yield
    }
    scf.execute_region no_inline {
      scf.yield
    }
    %3 = scf.execute_region -> f32 {
      cf.br ^bb1
    ^bb1:
      scf.yield %arg3 : f32
    }
    %4 = scf.index_switch %arg0 -> f32 case 2 {
      scf.yield %0 : f32
    } case -5 {
      scf.yield %1 : f32
    } default {
      scf.yield %arg3 : f32
    }
    scf.index_switch %arg0 case 0 {
      scf.yield
    } default {
    }
    return
  }
  func.func @in_parallel(%arg0: index, %arg1: f32, %arg2: tensor<?xf32>, %arg3: tensor<1xf32>) {
    scf.parallel (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
    }
    %0:2 = scf.parallel (%arg6) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg0) -> (f32, index) {
      scf.reduce (%arg1, %arg6 : f32, index) {
      ^bb0(%arg7: f32, %arg8: f32):
        scf.reduce.return %arg7 : f32
      }, {
      ^bb0(%arg9: index, %arg10: index):
        scf.reduce.return %arg10 : index
      }
    }
    scf.forall (%arg11, %arg12) in (%arg0, 4) {
      scf.forall.in_parallel {
      }
    }
    %1 = scf.forall (%arg13) = (1) to (%arg0) step (2) shared_outs(%arg14 = %arg2) -> tensor<?xf32> {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg3 into %arg14[%arg13] [1] [1] : tensor<1xf32> into tensor<?xf32>
      }
    }
    return
  }
}
