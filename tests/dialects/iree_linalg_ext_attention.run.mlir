#q = affine_map<(i, d, j, e) -> (i, d)>
#k = affine_map<(i, d, j, e) -> (j, d)>
#v = affine_map<(i, d, j, e) -> (j, e)>
#s = affine_map<(i, d, j, e) -> ()>
#m = affine_map<(i, d, j, e) -> (i, j)>
#o = affine_map<(i, d, j, e) -> (i, e)>
#r = affine_map<(i, d, j, e) -> (i)>

// The second query has no key.
// after: iree-linalg-ext-convert-attention-to-online-attention, iree-linalg-ext-decompose-attention leaves no iree_linalg_ext
// gives: -1 -1.4579123 0 0
func.func @masked_row() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %o = tensor.empty() : tensor<2x2xf32>
  %m = arith.constant dense<[[true, false, true], [false, false, false]]> : tensor<2x3xi1>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #m, #o]>
    ins(%q, %k, %v, %s, %m : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32, tensor<2x3xi1>)
    outs(%o : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// The lowest float stays finite in base 2.
// after: iree-linalg-ext-decompose-aggregated-ops{filter-ops=iree_linalg_ext.attention} leaves no iree_linalg_ext
// gives: -1 -1.3354835 -0.5 -0.66666667
func.func @added_mask() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %o = tensor.empty() : tensor<2x2xf32>
  %m = arith.constant dense<[[0.5, 0xFF800000, -1.0], [0xFF7FFFFF, 0xFF7FFFFF, 0xFF7FFFFF]]> : tensor<2x3xf32>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #m, #o]>
    ins(%q, %k, %v, %s, %m : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32, tensor<2x3xf32>)
    outs(%o : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// after: iree-linalg-ext-convert-attention-to-online-attention leaves no ext.attention
// gives: -1 -0.5 -0.7779292 -0.4259764
func.func @causal() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %o = tensor.empty() : tensor<2x2xf32>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%q, %k, %v, %s : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32)
    outs(%o : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    %i = iree_linalg_ext.index 0 : index
    %j = iree_linalg_ext.index 2 : index
    %seen = arith.cmpi ule, %j, %i : index
    %never = arith.constant 0xFF800000 : f32
    %y = arith.select %seen, %x, %never : f32
    iree_linalg_ext.yield %y : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// after: iree-linalg-ext-convert-attention-to-online-attention, tile-and-fuse{tile-sizes=2,0,2 split-reductions} leaves no ext.attention
// gives: -1 -0.5 0.018768049 -0.16041065 -0.96309212 -1.4110028
func.func @causal_in_tiles() -> tensor<3x2xf32> {
  %q = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %o = tensor.empty() : tensor<3x2xf32>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%q, %k, %v, %s : tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32)
    outs(%o : tensor<3x2xf32>) {
  ^bb0(%x: f32):
    %i = iree_linalg_ext.index 0 : index
    %j = iree_linalg_ext.index 2 : index
    %seen = arith.cmpi ule, %j, %i : index
    %never = arith.constant 0xFF800000 : f32
    %y = arith.select %seen, %x, %never : f32
    iree_linalg_ext.yield %y : f32
  } -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// The body sees the score times log2(e).
// after: iree-linalg-ext-convert-attention-to-online-attention, iree-linalg-ext-decompose-attention{use-exp2=false} leaves no iree_linalg_ext
// gives: -0.32970196 -0.69368847 -0.8036389 -0.94434676
func.func @body_in_base_2() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %o = tensor.empty() : tensor<2x2xf32>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%q, %k, %v, %s : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32)
    outs(%o : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    %y = math.tanh %x : f32
    iree_linalg_ext.yield %y : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// after: iree-linalg-ext-convert-attention-to-online-attention, iree-linalg-ext-decompose-attention leaves no iree_linalg_ext
// gives: -0.29416958 -0.6937105 -0.86256927 -1.0465387
func.func @body_in_base_e() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %o = tensor.empty() : tensor<2x2xf32>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o], decomposition_config = {use_exp2 = false}>
    ins(%q, %k, %v, %s : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32)
    outs(%o : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    %y = math.tanh %x : f32
    iree_linalg_ext.yield %y : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// One query of depth 1, two loops over keys, and a mask of bytes.
// after: iree-linalg-ext-convert-attention-to-online-attention leaves no ext.attention
// gives: -0.041866484
func.func @odd_maps() -> tensor<f64> {
  %q = arith.constant dense<1.5> : tensor<f64>
  %k = arith.constant dense<[[1.0, 1.0], [-2.0, -1.5]]> : tensor<2x2xf64>
  %v = arith.constant dense<[[0.0, -0.5], [1.5, 0.0]]> : tensor<2x2xf64>
  %s = arith.constant 0.5 : f64
  %o = tensor.empty() : tensor<f64>
  %m = arith.constant dense<[[3, 2], [1, 1]]> : tensor<2x2xi8>
  %r = iree_linalg_ext.attention <indexing_maps = [
    affine_map<(a, b) -> ()>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> (b, a)>,
    affine_map<(a, b) -> ()>, affine_map<(a, b) -> (a, b)>, affine_map<(a, b) -> ()>]>
    ins(%q, %k, %v, %s, %m : tensor<f64>, tensor<2x2xf64>, tensor<2x2xf64>, f64, tensor<2x2xi8>)
    outs(%o : tensor<f64>) {
  ^bb0(%x: f64):
    iree_linalg_ext.yield %x : f64
  } -> tensor<f64>
  return %r : tensor<f64>
}

// The products do not fit in f16.
// after: iree-linalg-ext-convert-attention-to-online-attention leaves no ext.attention
// gives: 1 2
func.func @halves() -> tensor<1x2xf16> {
  %q = arith.constant dense<[[300.0, 300.0]]> : tensor<1x2xf16>
  %k = arith.constant dense<[[300.0, 300.0], [200.0, 300.0]]> : tensor<2x2xf16>
  %v = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf16>
  %s = arith.constant 0.5 : f16
  %o = tensor.empty() : tensor<1x2xf16>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%q, %k, %v, %s : tensor<1x2xf16>, tensor<2x2xf16>, tensor<2x2xf16>, f16)
    outs(%o : tensor<1x2xf16>) {
  ^bb0(%x: f16):
    iree_linalg_ext.yield %x : f16
  } -> tensor<1x2xf16>
  return %r : tensor<1x2xf16>
}

// gives: 0 0 0 0
func.func @no_keys() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = tensor.empty() : tensor<0x2xf32>
  %s = arith.constant 0.5 : f32
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%q, %k, %k, %s : tensor<2x2xf32>, tensor<0x2xf32>, tensor<0x2xf32>, f32)
    outs(%q : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// fails: must agree
func.func @too_few_values() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %s = arith.constant 0.5 : f32
  %v = tensor.cast %q : tensor<2x2xf32> to tensor<?x2xf32>
  %r = iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%q, %k, %v, %s : tensor<2x2xf32>, tensor<3x2xf32>, tensor<?x2xf32>, f32)
    outs(%q : tensor<2x2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// The output is also each input.
// gives: 1.3880193 -1.9626731 -1.0558584 -1.1480472
func.func @in_place() -> tensor<2x2xf32> {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %s = arith.constant 0.5 : f32
  %b = memref.alloc() : memref<2x2xf32>
  bufferization.materialize_in_destination %q in writable %b : (tensor<2x2xf32>, memref<2x2xf32>) -> ()
  iree_linalg_ext.attention <indexing_maps = [#q, #k, #v, #s, #o]>
    ins(%b, %b, %b, %s : memref<2x2xf32>, memref<2x2xf32>, memref<2x2xf32>, f32)
    outs(%b : memref<2x2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  }
  %r = bufferization.to_tensor %b restrict : memref<2x2xf32> to tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// after: iree-linalg-ext-decompose-attention leaves no iree_linalg_ext
// gives: -0.7997581 -1.7216194 -0.3444416 -0.68757729 0.9016844 4 3.4352191 2.3681453
func.func @running_in_base_2() -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %a = arith.constant dense<[[-0.5, -0.5], [0.5, 0.5]]> : tensor<2x2xf32>
  %t = arith.constant dense<[0.5, 4.0]> : tensor<2xf32>
  %z = arith.constant dense<[2.0, 1.5]> : tensor<2xf32>
  %s = arith.constant 0.5 : f32
  %r:3 = iree_linalg_ext.online_attention <indexing_maps = [#q, #k, #v, #s, #o, #r, #r], decomposition_config = {qk_attrs = {first}, pv_attrs = {second}}>
    ins(%q, %k, %v, %s : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32)
    outs(%a, %t, %z : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
  return %r#0, %r#1, %r#2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}

// after: iree-linalg-ext-decompose-attention{use-exp2=false} leaves no exp2 %
// gives: -1.7450165 -0.46063556 0.7525362 1.6519802 0.625 4 3.6862649 1.7544102
func.func @running_in_base_e() -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %a = arith.constant dense<[[-1.5, 1.0], [1.0, 2.0]]> : tensor<2x2xf32>
  %t = arith.constant dense<[0.5, 4.0]> : tensor<2xf32>
  %z = arith.constant dense<[2.0, 1.5]> : tensor<2xf32>
  %s = arith.constant 0.5 : f32
  %r:3 = iree_linalg_ext.online_attention <indexing_maps = [#q, #k, #v, #s, #o, #r, #r], decomposition_config = {use_exp2 = false}>
    ins(%q, %k, %v, %s : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32)
    outs(%a, %t, %z : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
  return %r#0, %r#1, %r#2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}

// after: iree-linalg-ext-decompose-aggregated-ops{filter-ops=iree_linalg_ext.online_attention} leaves no iree_linalg_ext
// gives: -0.3824969 -1.3237454 0 0 0.9016844 -inf 1.8824969 0
func.func @nothing_seen_yet() -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %q = arith.constant dense<[[1.5, -2.0], [-1.5, -1.0]]> : tensor<2x2xf32>
  %k = arith.constant dense<[[-1.5, 1.5], [1.5, 0.5], [-2.0, -2.0]]> : tensor<3x2xf32>
  %v = arith.constant dense<[[-1.0, -0.5], [0.5, 0.0], [-1.0, -1.5]]> : tensor<3x2xf32>
  %a = arith.constant dense<[[0.0, 0.0], [0.0, 0.0]]> : tensor<2x2xf32>
  %t = arith.constant dense<[0xFF800000, 0xFF800000]> : tensor<2xf32>
  %z = arith.constant dense<[0.0, 0.0]> : tensor<2xf32>
  %s = arith.constant 0.5 : f32
  %m = arith.constant dense<[[false, true, true], [false, false, false]]> : tensor<2x3xi1>
  %r:3 = iree_linalg_ext.online_attention <indexing_maps = [#q, #k, #v, #s, #m, #o, #r, #r]>
    ins(%q, %k, %v, %s, %m : tensor<2x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, f32, tensor<2x3xi1>)
    outs(%a, %t, %z : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
  return %r#0, %r#1, %r#2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}
