module {
  func.func @addi_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.addi %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @muli_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.muli %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @andi_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.andi %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @ori_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.ori %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @xori_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.xori %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @maxsi_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.maxsi %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @maxui_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.maxui %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @minsi_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.minsi %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @minui_constant_last(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.minui %arg0, %c5_i32 : i32
    return %0 : i32
  }
  func.func @addf_constant_last(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = arith.addf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @mulf_constant_last(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = arith.mulf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @maximumf_constant_last(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = arith.maximumf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @minimumf_constant_last(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = arith.minimumf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @maxnumf_constant_last(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = arith.maxnumf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @minnumf_constant_last(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %0 = arith.minnumf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @addui_extended_constant_last(%arg0: i32) -> (i32, i1) {
    %c5_i32 = arith.constant 5 : i32
    %sum, %overflow = arith.addui_extended %arg0, %c5_i32 : i32, i1
    return %sum, %overflow : i32, i1
  }
  func.func @mulsi_extended_constant_last(%arg0: i32) -> (i32, i32) {
    %c5_i32 = arith.constant 5 : i32
    %low, %high = arith.mulsi_extended %arg0, %c5_i32 : i32
    return %low, %high : i32, i32
  }
  func.func @mului_extended_constant_last(%arg0: i32) -> (i32, i32) {
    %c5_i32 = arith.constant 5 : i32
    %low, %high = arith.mului_extended %arg0, %c5_i32 : i32
    return %low, %high : i32, i32
  }
  func.func @subi_keeps_its_order(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.subi %c5_i32, %arg0 : i32
    return %0 : i32
  }
  func.func @swap_keeps_attributes(%arg0: i32) -> i32 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.addi %arg0, %c5_i32 overflow<nsw> {note = 1 : i64} : i32
    return %0 : i32
  }
  func.func @addi_after_sum(%arg0: i32) -> i32 {
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.addi %arg0, %c12_i32 : i32
    return %0 : i32
  }
  func.func @subi_after_sum(%arg0: i32) -> i32 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.addi %arg0, %c-2_i32 : i32
    return %0 : i32
  }
  func.func @addi_after_difference(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c2_i32 : i32
    return %0 : i32
  }
  func.func @subi_after_difference(%arg0: i32) -> i32 {
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.subi %arg0, %c12_i32 : i32
    return %0 : i32
  }
  func.func @addi_after_negation(%arg0: i32) -> i32 {
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.subi %c12_i32, %arg0 : i32
    return %0 : i32
  }
  func.func @subi_after_negation(%arg0: i32) -> i32 {
    %c-2_i32 = arith.constant -2 : i32
    %0 = arith.subi %c-2_i32, %arg0 : i32
    return %0 : i32
  }
  func.func @take_sum(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.subi %c2_i32, %arg0 : i32
    return %0 : i32
  }
  func.func @take_difference(%arg0: i32) -> i32 {
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.subi %c12_i32, %arg0 : i32
    return %0 : i32
  }
  func.func @take_negation(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.addi %arg0, %c2_i32 : i32
    return %0 : i32
  }
  func.func @addi_wraps_around(%arg0: i8) -> i8 {
    %c-55_i8 = arith.constant -55 : i8
    %0 = arith.addi %arg0, %c-55_i8 : i8
    return %0 : i8
  }
  func.func @muli_wraps_around(%arg0: i8) -> i8 {
    %c116_i8 = arith.constant 116 : i8
    %0 = arith.muli %arg0, %c116_i8 : i8
    return %0 : i8
  }
  func.func @sum_keeps_common_flags(%arg0: i32) -> i32 {
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.addi %arg0, %c12_i32 overflow<nsw> : i32
    return %0 : i32
  }
  func.func @sum_of_indices(%arg0: index) -> index {
    %c12 = arith.constant 12 : index
    %0 = arith.addi %arg0, %c12 : index
    return %0 : index
  }
  func.func @float_sum_is_not_regrouped(%arg0: f32) -> f32 {
    %cst = arith.constant 2.000000e+00 : f32
    %cst_0 = arith.constant 3.000000e+00 : f32
    %0 = arith.addf %arg0, %cst : f32
    %1 = arith.addf %0, %cst_0 : f32
    return %1 : f32
  }
  func.func @add_negated(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.subi %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @negated_add(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.subi %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @take_minuend(%arg0: i32, %arg1: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.subi %c0_i32, %arg1 : i32
    return %0 : i32
  }
  func.func @divsi_of_product(%arg0: i32, %arg1: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @divui_of_product(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @product_may_wrap(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.muli %arg0, %arg1 overflow<nuw> : i32
    %1 = arith.divsi %0, %arg1 : i32
    return %1 : i32
  }
  func.func @sum_without_carry(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.addi %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @carry_of_zero(%arg0: i32) -> (i32, i1) {
    %false = arith.constant false
    return %arg0, %false : i32, i1
  }
  func.func @mulsi_extended_low_half(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.muli %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @mului_extended_low_half(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.muli %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @mulsi_extended_of_zero(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %c0_i32 : i32, i32
  }
  func.func @mului_extended_of_zero(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %c0_i32 : i32, i32
  }
  func.func @mulsi_extended_of_one(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi slt, %arg0, %c0_i32 : i32
    %1 = arith.extsi %0 : i1 to i32
    return %arg0, %1 : i32, i32
  }
  func.func @mului_extended_of_one(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
  func.func @and_with_complement(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func @complement_and(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func @and_again(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.andi %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @again_and(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.andi %arg0, %arg1 : i32
    return %0 : i32
  }
  func.func @andi_false(%arg0: i1) -> i1 {
    %false = arith.constant false
    return %false : i1
  }
  func.func @ori_false(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @xori_false(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @addi_false(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @subi_false(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @muli_false(%arg0: i1) -> i1 {
    %false = arith.constant false
    return %false : i1
  }
  func.func @muli_true(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @maxsi_of_highest(%arg0: i8) -> i8 {
    %c127_i8 = arith.constant 127 : i8
    return %c127_i8 : i8
  }
  func.func @minsi_of_highest(%arg0: i8) -> i8 {
    return %arg0 : i8
  }
  func.func @maxsi_of_lowest(%arg0: i8) -> i8 {
    return %arg0 : i8
  }
  func.func @minsi_of_lowest(%arg0: i8) -> i8 {
    %c-128_i8 = arith.constant -128 : i8
    return %c-128_i8 : i8
  }
  func.func @maxui_of_ones(%arg0: i8) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    return %c-1_i8 : i8
  }
  func.func @minui_of_ones(%arg0: i8) -> i8 {
    return %arg0 : i8
  }
  func.func @maxnumf_of_nan(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
  func.func @minnumf_of_nan(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
  func.func @times_zero(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    return %cst : f32
  }
  func.func @times_zero_may_be_nan(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = arith.mulf %arg0, %cst fastmath<nsz> : f32
    return %0 : f32
  }
  func.func @adding_zero_changes_a_sign(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = arith.addf %arg0, %cst : f32
    return %0 : f32
  }
  func.func @slt_constant_last(%arg0: i32) -> i1 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.cmpi sgt, %arg0, %c5_i32 : i32
    return %0 : i1
  }
  func.func @uge_constant_last(%arg0: i32) -> i1 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.cmpi ule, %arg0, %c5_i32 : i32
    return %0 : i1
  }
  func.func @eq_constant_last(%arg0: i32) -> i1 {
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.cmpi eq, %arg0, %c5_i32 : i32
    return %0 : i1
  }
  func.func @is_not_false(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @is_true(%arg0: i1) -> i1 {
    return %arg0 : i1
  }
  func.func @not_slt(%arg0: i32, %arg1: i32) -> i1 {
    %0 = arith.cmpi sge, %arg0, %arg1 : i32
    return %0 : i1
  }
  func.func @not_ule(%arg0: i32, %arg1: i32) -> i1 {
    %0 = arith.cmpi ugt, %arg0, %arg1 : i32
    return %0 : i1
  }
  func.func @not_eq(%arg0: i32, %arg1: i32) -> i1 {
    %0 = arith.cmpi ne, %arg0, %arg1 : i32
    return %0 : i1
  }
  func.func @compare_extsi(%arg0: i8, %arg1: i8) -> i1 {
    %0 = arith.cmpi ne, %arg0, %arg1 : i8
    return %0 : i1
  }
  func.func @compare_extui(%arg0: i8, %arg1: i8) -> i1 {
    %0 = arith.cmpi ne, %arg0, %arg1 : i8
    return %0 : i1
  }
  func.func @compare_unlike_extensions(%arg0: i8, %arg1: i8) -> i1 {
    %0 = arith.extsi %arg0 : i8 to i32
    %1 = arith.extui %arg1 : i8 to i32
    %2 = arith.cmpi eq, %0, %1 : i32
    return %2 : i1
  }
  func.func @olt_with_nan(%arg0: f32) -> i1 {
    %false = arith.constant false
    return %false : i1
  }
  func.func @ult_with_nan(%arg0: f32) -> i1 {
    %true = arith.constant true
    return %true : i1
  }
  func.func @select_eq(%arg0: i32, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
  func.func @select_ne(%arg0: i32, %arg1: i32) -> i32 {
    return %arg0 : i32
  }
  func.func @select_twice_if_true(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) -> i32 {
    %0 = arith.select %arg3, %arg0, %arg2 : i32
    return %0 : i32
  }
  func.func @select_twice_if_false(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i1) -> i32 {
    %0 = arith.select %arg3, %arg2, %arg1 : i32
    return %0 : i32
  }
  func.func @select_negation(%arg0: i1) -> i1 {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    return %0 : i1
  }
  func.func @select_one(%arg0: i1) -> i32 {
    %0 = arith.extui %arg0 : i1 to i32
    return %0 : i32
  }
  func.func @select_zero(%arg0: i1) -> i32 {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    %1 = arith.extui %0 : i1 to i32
    return %1 : i32
  }
  func.func @select_index(%arg0: i1) -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.select %arg0, %c1, %c0 : index
    return %0 : index
  }
  func.func @andi_of_signed(%arg0: i8, %arg1: i8) -> i32 {
    %0 = arith.andi %arg0, %arg1 : i8
    %1 = arith.extsi %0 : i8 to i32
    return %1 : i32
  }
  func.func @ori_of_signed(%arg0: i8, %arg1: i8) -> i32 {
    %0 = arith.ori %arg0, %arg1 : i8
    %1 = arith.extsi %0 : i8 to i32
    return %1 : i32
  }
  func.func @xori_of_signed(%arg0: i8, %arg1: i8) -> i32 {
    %0 = arith.xori %arg0, %arg1 : i8
    %1 = arith.extsi %0 : i8 to i32
    return %1 : i32
  }
  func.func @andi_of_unsigned(%arg0: i8, %arg1: i8) -> i32 {
    %0 = arith.andi %arg0, %arg1 : i8
    %1 = arith.extui %0 : i8 to i32
    return %1 : i32
  }
  func.func @ori_of_unsigned(%arg0: i8, %arg1: i8) -> i32 {
    %0 = arith.ori %arg0, %arg1 : i8
    %1 = arith.extui %0 : i8 to i32
    return %1 : i32
  }
  func.func @xori_of_unsigned(%arg0: i8, %arg1: i8) -> i32 {
    %0 = arith.xori %arg0, %arg1 : i8
    %1 = arith.extui %0 : i8 to i32
    return %1 : i32
  }
  func.func @index_of_signed(%arg0: i8) -> index {
    %0 = arith.index_cast %arg0 : i8 to index
    return %0 : index
  }
  func.func @index_of_unsigned(%arg0: i8) -> index {
    %0 = arith.index_castui %arg0 : i8 to index
    return %0 : index
  }
  func.func @upper_bits(%arg0: i32) -> i8 {
    %c24_i32 = arith.constant 24 : i32
    %0 = arith.shrui %arg0, %c24_i32 : i32
    %1 = arith.trunci %0 : i32 to i8
    return %1 : i8
  }
  func.func @sign_bits_stay(%arg0: i32) -> i8 {
    %c25_i32 = arith.constant 25 : i32
    %0 = arith.shrsi %arg0, %c25_i32 : i32
    %1 = arith.trunci %0 : i32 to i8
    return %1 : i8
  }
  func.func @round_widened(%arg0: f32) -> f16 {
    %0 = arith.truncf %arg0 : f32 to f16
    return %0 : f16
  }
  func.func @widen_rounded(%arg0: f64) -> f64 {
    return %arg0 : f64
  }
  func.func @rounding_stays(%arg0: f64) -> f64 {
    %0 = arith.truncf %arg0 : f64 to f32
    %1 = arith.extf %0 : f32 to f64
    return %1 : f64
  }
  func.func @round_sitofp(%arg0: i32) -> f32 {
    %0 = arith.sitofp %arg0 : i32 to f32
    return %0 : f32
  }
  func.func @round_uitofp(%arg0: i32) -> f32 {
    %0 = arith.uitofp %arg0 : i32 to f32
    return %0 : f32
  }
  func.func @bitcast_of_elements() -> vector<2xi32> {
    %cst = arith.constant dense<[1065353216, -1073741824]> : vector<2xi32>
    return %cst : vector<2xi32>
  }
  func.func @equal_numbers(%arg0: vector<4xi32>) -> vector<4xi32> {
    return %arg0 : vector<4xi32>
  }
  func.func @huge_splat() -> tensor<100000x100000xf32> {
    %cst = arith.constant dense<2.250000e+00> : tensor<100000x100000xf32>
    return %cst : tensor<100000x100000xf32>
  }
  func.func @listed_and_splat() -> vector<2xi8> {
    %cst = arith.constant dense<[-127, -1]> : vector<2xi8>
    return %cst : vector<2xi8>
  }
  func.func @listed_comparison() -> tensor<2xi1> {
    %cst = arith.constant dense<[true, false]> : tensor<2xi1>
    return %cst : tensor<2xi1>
  }
  func.func @listed_roots() -> vector<2xf32> {
    %cst = arith.constant dense<[2.000000e+00, 3.000000e+00]> : vector<2xf32>
    return %cst : vector<2xf32>
  }
  func.func @one_divisor_is_zero() -> vector<2xi8> {
    %cst = arith.constant dense<[1, 0]> : vector<2xi8>
    %cst_0 = arith.constant dense<2> : vector<2xi8>
    %0 = arith.divsi %cst_0, %cst : vector<2xi8>
    return %0 : vector<2xi8>
  }
}

