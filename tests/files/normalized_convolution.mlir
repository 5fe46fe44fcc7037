func.func @main(%x: !torch.vtensor<[1,1,2,3],f32>) -> !torch.vtensor<[1,4,2,3],f32> {
  %weight = torch.vtensor.literal(dense_resource<weight> : tensor<4x1x1x1xf32>) : !torch.vtensor<[4,1,1,1],f32>
  %mean = torch.vtensor.literal(dense<[1.0, 0.0, -1.0, 2.0]> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %variance = torch.vtensor.literal(dense<[3.875, 0.875, 0.125, 15.875]> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %gamma = torch.vtensor.literal(dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %beta = torch.vtensor.literal(dense<[0.0, 1.0, 0.0, -1.0]> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %none = torch.constant.none
  %zero = torch.constant.int 0
  %one = torch.constant.int 1
  %eps = torch.constant.float 1.250000e-01
  %zeros = torch.prim.ListConstruct %zero, %zero : (!torch.int, !torch.int) -> !torch.list<int>
  %ones = torch.prim.ListConstruct %one, %one : (!torch.int, !torch.int) -> !torch.list<int>
  %convolved = torch.aten.conv2d %x, %weight, %none, %ones, %zeros, %ones, %one
    : !torch.vtensor<[1,1,2,3],f32>, !torch.vtensor<[4,1,1,1],f32>, !torch.none, !torch.list<int>, !torch.list<int>,
      !torch.list<int>, !torch.int -> !torch.vtensor<[1,4,2,3],f32>
  %normalized:3 = torch.operator "torch.aten._native_batch_norm_legit_no_training"(%convolved, %gamma, %beta, %mean, %variance, %eps, %eps)
    : (!torch.vtensor<[1,4,2,3],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>,
       !torch.vtensor<[4],f32>, !torch.float, !torch.float)
    -> (!torch.vtensor<[1,4,2,3],f32>, !torch.vtensor<[0],f32>, !torch.vtensor<[0],f32>)
  return %normalized#0 : !torch.vtensor<[1,4,2,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      weight: "0x0400000000000040000080BF0000003F00004040"
    }
  }
#-}
