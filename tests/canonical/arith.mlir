func.func @addi_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.addi %c5_i32, %x : i32
  return %r : i32
}

func.func @muli_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.muli %c5_i32, %x : i32
  return %r : i32
}

func.func @andi_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.andi %c5_i32, %x : i32
  return %r : i32
}

func.func @ori_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.ori %c5_i32, %x : i32
  return %r : i32
}

func.func @xori_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.xori %c5_i32, %x : i32
  return %r : i32
}

func.func @maxsi_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.maxsi %c5_i32, %x : i32
  return %r : i32
}

func.func @maxui_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.maxui %c5_i32, %x : i32
  return %r : i32
}

func.func @minsi_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.minsi %c5_i32, %x : i32
  return %r : i32
}

func.func @minui_constant_last(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.minui %c5_i32, %x : i32
  return %r : i32
}

func.func @addf_constant_last(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %r = arith.addf %c2_f32, %f : f32
  return %r : f32
}

func.func @mulf_constant_last(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %r = arith.mulf %c2_f32, %f : f32
  return %r : f32
}

func.func @maximumf_constant_last(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %r = arith.maximumf %c2_f32, %f : f32
  return %r : f32
}

func.func @minimumf_constant_last(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %r = arith.minimumf %c2_f32, %f : f32
  return %r : f32
}

func.func @maxnumf_constant_last(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %r = arith.maxnumf %c2_f32, %f : f32
  return %r : f32
}

func.func @minnumf_constant_last(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %r = arith.minnumf %c2_f32, %f : f32
  return %r : f32
}

func.func @addui_extended_constant_last(%x: i32) -> (i32, i1) {
  %c5_i32 = arith.constant 5 : i32
  %r, %s = arith.addui_extended %c5_i32, %x : i32, i1
  return %r, %s : i32, i1
}

func.func @mulsi_extended_constant_last(%x: i32) -> (i32, i32) {
  %c5_i32 = arith.constant 5 : i32
  %r, %s = arith.mulsi_extended %c5_i32, %x : i32
  return %r, %s : i32, i32
}

func.func @mului_extended_constant_last(%x: i32) -> (i32, i32) {
  %c5_i32 = arith.constant 5 : i32
  %r, %s = arith.mului_extended %c5_i32, %x : i32
  return %r, %s : i32, i32
}

func.func @subi_keeps_its_order(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.subi %c5_i32, %x : i32
  return %r : i32
}

func.func @swap_keeps_attributes(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.addi %c5_i32, %x overflow<nsw> {note = 1} : i32
  return %r : i32
}

func.func @addi_after_sum(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.addi %x, %c5_i32 : i32
  %r = arith.addi %0, %c7_i32 : i32
  return %r : i32
}

func.func @subi_after_sum(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.addi %x, %c5_i32 : i32
  %r = arith.subi %0, %c7_i32 : i32
  return %r : i32
}

func.func @addi_after_difference(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.subi %x, %c5_i32 : i32
  %r = arith.addi %0, %c7_i32 : i32
  return %r : i32
}

func.func @subi_after_difference(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.subi %x, %c5_i32 : i32
  %r = arith.subi %0, %c7_i32 : i32
  return %r : i32
}

func.func @addi_after_negation(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.subi %c5_i32, %x : i32
  %r = arith.addi %0, %c7_i32 : i32
  return %r : i32
}

func.func @subi_after_negation(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.subi %c5_i32, %x : i32
  %r = arith.subi %0, %c7_i32 : i32
  return %r : i32
}

func.func @take_sum(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.addi %x, %c5_i32 : i32
  %r = arith.subi %c7_i32, %0 : i32
  return %r : i32
}

func.func @take_difference(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.subi %x, %c5_i32 : i32
  %r = arith.subi %c7_i32, %0 : i32
  return %r : i32
}

func.func @take_negation(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.subi %c5_i32, %x : i32
  %r = arith.subi %c7_i32, %0 : i32
  return %r : i32
}

func.func @addi_wraps_around(%a: i8) -> i8 {
  %c100_i8 = arith.constant 100 : i8
  %c101_i8 = arith.constant 101 : i8
  %0 = arith.addi %a, %c100_i8 : i8
  %r = arith.addi %0, %c101_i8 : i8
  return %r : i8
}

func.func @muli_wraps_around(%a: i8) -> i8 {
  %c100_i8 = arith.constant 100 : i8
  %c101_i8 = arith.constant 101 : i8
  %0 = arith.muli %a, %c100_i8 : i8
  %r = arith.muli %0, %c101_i8 : i8
  return %r : i8
}

func.func @sum_keeps_common_flags(%x: i32) -> i32 {
  %c5_i32 = arith.constant 5 : i32
  %c7_i32 = arith.constant 7 : i32
  %0 = arith.addi %x, %c5_i32 overflow<nsw, nuw> : i32
  %r = arith.addi %0, %c7_i32 overflow<nsw> : i32
  return %r : i32
}

func.func @sum_of_indices(%n: index) -> index {
  %c5 = arith.constant 5 : index
  %c7 = arith.constant 7 : index
  %0 = arith.addi %n, %c5 : index
  %r = arith.addi %0, %c7 : index
  return %r : index
}

func.func @float_sum_is_not_regrouped(%f: f32) -> f32 {
  %c2_f32 = arith.constant 2.0 : f32
  %c3_f32 = arith.constant 3.0 : f32
  %0 = arith.addf %f, %c2_f32 : f32
  %r = arith.addf %0, %c3_f32 : f32
  return %r : f32
}

func.func @add_negated(%x: i32, %y: i32) -> i32 {
  %minus1_i32 = arith.constant -1 : i32
  %0 = arith.muli %y, %minus1_i32 : i32
  %r = arith.addi %x, %0 : i32
  return %r : i32
}

func.func @negated_add(%x: i32, %y: i32) -> i32 {
  %minus1_i32 = arith.constant -1 : i32
  %0 = arith.muli %y, %minus1_i32 : i32
  %r = arith.addi %0, %x : i32
  return %r : i32
}

func.func @take_minuend(%x: i32, %y: i32) -> i32 {
  %0 = arith.subi %x, %y : i32
  %r = arith.subi %0, %x : i32
  return %r : i32
}

func.func @divsi_of_product(%x: i32, %y: i32) -> i32 {
  %0 = arith.muli %x, %y overflow<nsw> : i32
  %r = arith.divsi %0, %y : i32
  return %r : i32
}

func.func @divui_of_product(%x: i32, %y: i32) -> i32 {
  %0 = arith.muli %x, %y overflow<nuw> : i32
  %r = arith.divui %0, %x : i32
  return %r : i32
}

func.func @product_may_wrap(%x: i32, %y: i32) -> i32 {
  %0 = arith.muli %x, %y overflow<nuw> : i32
  %r = arith.divsi %0, %y : i32
  return %r : i32
}

func.func @sum_without_carry(%x: i32, %y: i32) -> i32 {
  %r, %s = arith.addui_extended %x, %y : i32, i1
  return %r : i32
}

func.func @carry_of_zero(%x: i32) -> (i32, i1) {
  %c0_i32 = arith.constant 0 : i32
  %r, %s = arith.addui_extended %x, %c0_i32 : i32, i1
  return %r, %s : i32, i1
}

func.func @mulsi_extended_low_half(%x: i32, %y: i32) -> i32 {
  %r, %s = arith.mulsi_extended %x, %y : i32
  return %r : i32
}

func.func @mului_extended_low_half(%x: i32, %y: i32) -> i32 {
  %r, %s = arith.mului_extended %x, %y : i32
  return %r : i32
}

func.func @mulsi_extended_of_zero(%x: i32) -> (i32, i32) {
  %c0_i32 = arith.constant 0 : i32
  %r, %s = arith.mulsi_extended %x, %c0_i32 : i32
  return %r, %s : i32, i32
}

func.func @mului_extended_of_zero(%x: i32) -> (i32, i32) {
  %c0_i32 = arith.constant 0 : i32
  %r, %s = arith.mului_extended %x, %c0_i32 : i32
  return %r, %s : i32, i32
}

func.func @mulsi_extended_of_one(%x: i32) -> (i32, i32) {
  %c1_i32 = arith.constant 1 : i32
  %r, %s = arith.mulsi_extended %x, %c1_i32 : i32
  return %r, %s : i32, i32
}

func.func @mului_extended_of_one(%x: i32) -> (i32, i32) {
  %c1_i32 = arith.constant 1 : i32
  %r, %s = arith.mului_extended %x, %c1_i32 : i32
  return %r, %s : i32, i32
}

func.func @and_with_complement(%x: i32) -> i32 {
  %minus1_i32 = arith.constant -1 : i32
  %0 = arith.xori %x, %minus1_i32 : i32
  %r = arith.andi %x, %0 : i32
  return %r : i32
}

func.func @complement_and(%x: i32) -> i32 {
  %minus1_i32 = arith.constant -1 : i32
  %0 = arith.xori %x, %minus1_i32 : i32
  %r = arith.andi %0, %x : i32
  return %r : i32
}

func.func @and_again(%x: i32, %y: i32) -> i32 {
  %0 = arith.andi %x, %y : i32
  %r = arith.andi %0, %x : i32
  return %r : i32
}

func.func @again_and(%x: i32, %y: i32) -> i32 {
  %0 = arith.andi %x, %y : i32
  %r = arith.andi %y, %0 : i32
  return %r : i32
}

func.func @andi_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.andi %p, %false : i1
  return %r : i1
}

func.func @ori_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.ori %p, %false : i1
  return %r : i1
}

func.func @xori_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.xori %p, %false : i1
  return %r : i1
}

func.func @addi_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.addi %p, %false : i1
  return %r : i1
}

func.func @subi_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.subi %p, %false : i1
  return %r : i1
}

func.func @muli_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.muli %p, %false : i1
  return %r : i1
}

func.func @muli_true(%p: i1) -> i1 {
  %true = arith.constant true
  %r = arith.muli %p, %true : i1
  return %r : i1
}

func.func @maxsi_of_highest(%a: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %r = arith.maxsi %a, %c127_i8 : i8
  return %r : i8
}

func.func @minsi_of_highest(%a: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %r = arith.minsi %a, %c127_i8 : i8
  return %r : i8
}

func.func @maxsi_of_lowest(%a: i8) -> i8 {
  %minus128_i8 = arith.constant -128 : i8
  %r = arith.maxsi %a, %minus128_i8 : i8
  return %r : i8
}

func.func @minsi_of_lowest(%a: i8) -> i8 {
  %minus128_i8 = arith.constant -128 : i8
  %r = arith.minsi %a, %minus128_i8 : i8
  return %r : i8
}

func.func @maxui_of_ones(%a: i8) -> i8 {
  %minus1_i8 = arith.constant -1 : i8
  %r = arith.maxui %a, %minus1_i8 : i8
  return %r : i8
}

func.func @minui_of_ones(%a: i8) -> i8 {
  %minus1_i8 = arith.constant -1 : i8
  %r = arith.minui %a, %minus1_i8 : i8
  return %r : i8
}

func.func @maxnumf_of_nan(%f: f32) -> f32 {
  %nan = arith.constant 0x7FC00000 : f32
  %r = arith.maxnumf %f, %nan : f32
  return %r : f32
}

func.func @minnumf_of_nan(%f: f32) -> f32 {
  %nan = arith.constant 0x7FC00000 : f32
  %r = arith.minnumf %f, %nan : f32
  return %r : f32
}

func.func @times_zero(%f: f32) -> f32 {
  %c0_f32 = arith.constant 0.0 : f32
  %r = arith.mulf %f, %c0_f32 fastmath<nnan,nsz> : f32
  return %r : f32
}

func.func @times_zero_may_be_nan(%f: f32) -> f32 {
  %c0_f32 = arith.constant 0.0 : f32
  %r = arith.mulf %f, %c0_f32 fastmath<nsz> : f32
  return %r : f32
}

func.func @adding_zero_changes_a_sign(%f: f32) -> f32 {
  %c0_f32 = arith.constant 0.0 : f32
  %r = arith.addf %f, %c0_f32 : f32
  return %r : f32
}

func.func @slt_constant_last(%x: i32) -> i1 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.cmpi slt, %c5_i32, %x : i32
  return %r : i1
}

func.func @uge_constant_last(%x: i32) -> i1 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.cmpi uge, %c5_i32, %x : i32
  return %r : i1
}

func.func @eq_constant_last(%x: i32) -> i1 {
  %c5_i32 = arith.constant 5 : i32
  %r = arith.cmpi eq, %c5_i32, %x : i32
  return %r : i1
}

func.func @is_not_false(%p: i1) -> i1 {
  %false = arith.constant false
  %r = arith.cmpi ne, %p, %false : i1
  return %r : i1
}

func.func @is_true(%p: i1) -> i1 {
  %true = arith.constant true
  %r = arith.cmpi eq, %p, %true : i1
  return %r : i1
}

func.func @not_slt(%x: i32, %y: i32) -> i1 {
  %true = arith.constant true
  %0 = arith.cmpi slt, %x, %y : i32
  %r = arith.xori %0, %true : i1
  return %r : i1
}

func.func @not_ule(%x: i32, %y: i32) -> i1 {
  %true = arith.constant true
  %0 = arith.cmpi ule, %x, %y : i32
  %r = arith.xori %0, %true : i1
  return %r : i1
}

func.func @not_eq(%x: i32, %y: i32) -> i1 {
  %true = arith.constant true
  %0 = arith.cmpi eq, %x, %y : i32
  %r = arith.xori %0, %true : i1
  return %r : i1
}

func.func @compare_extsi(%a: i8, %b: i8) -> i1 {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %r = arith.cmpi ne, %0, %1 : i32
  return %r : i1
}

func.func @compare_extui(%a: i8, %b: i8) -> i1 {
  %0 = arith.extui %a : i8 to i32
  %1 = arith.extui %b : i8 to i32
  %r = arith.cmpi ne, %0, %1 : i32
  return %r : i1
}

func.func @compare_unlike_extensions(%a: i8, %b: i8) -> i1 {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extui %b : i8 to i32
  %r = arith.cmpi eq, %0, %1 : i32
  return %r : i1
}

func.func @olt_with_nan(%f: f32) -> i1 {
  %nan = arith.constant 0x7FC00000 : f32
  %r = arith.cmpf olt, %f, %nan : f32
  return %r : i1
}

func.func @ult_with_nan(%f: f32) -> i1 {
  %nan = arith.constant 0x7FC00000 : f32
  %r = arith.cmpf ult, %f, %nan : f32
  return %r : i1
}

func.func @select_eq(%x: i32, %y: i32) -> i32 {
  %0 = arith.cmpi eq, %y, %x : i32
  %r = arith.select %0, %x, %y : i32
  return %r : i32
}

func.func @select_ne(%x: i32, %y: i32) -> i32 {
  %0 = arith.cmpi ne, %y, %x : i32
  %r = arith.select %0, %x, %y : i32
  return %r : i32
}

func.func @select_twice_if_true(%x: i32, %y: i32, %z: i32, %p: i1) -> i32 {
  %0 = arith.select %p, %x, %y : i32
  %r = arith.select %p, %0, %z : i32
  return %r : i32
}

func.func @select_twice_if_false(%x: i32, %y: i32, %z: i32, %p: i1) -> i32 {
  %0 = arith.select %p, %x, %y : i32
  %r = arith.select %p, %z, %0 : i32
  return %r : i32
}

func.func @select_negation(%p: i1) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %r = arith.select %p, %false, %true : i1
  return %r : i1
}

func.func @select_one(%p: i1) -> i32 {
  %c1_i32 = arith.constant 1 : i32
  %c0_i32 = arith.constant 0 : i32
  %r = arith.select %p, %c1_i32, %c0_i32 : i32
  return %r : i32
}

func.func @select_zero(%p: i1) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %r = arith.select %p, %c0_i32, %c1_i32 : i32
  return %r : i32
}

func.func @select_index(%p: i1) -> index {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %r = arith.select %p, %c1, %c0 : index
  return %r : index
}

func.func @andi_of_signed(%a: i8, %b: i8) -> i32 {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %r = arith.andi %0, %1 : i32
  return %r : i32
}

func.func @ori_of_signed(%a: i8, %b: i8) -> i32 {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %r = arith.ori %0, %1 : i32
  return %r : i32
}

func.func @xori_of_signed(%a: i8, %b: i8) -> i32 {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.extsi %b : i8 to i32
  %r = arith.xori %0, %1 : i32
  return %r : i32
}

func.func @andi_of_unsigned(%a: i8, %b: i8) -> i32 {
  %0 = arith.extui %a : i8 to i32
  %1 = arith.extui %b : i8 to i32
  %r = arith.andi %0, %1 : i32
  return %r : i32
}

func.func @ori_of_unsigned(%a: i8, %b: i8) -> i32 {
  %0 = arith.extui %a : i8 to i32
  %1 = arith.extui %b : i8 to i32
  %r = arith.ori %0, %1 : i32
  return %r : i32
}

func.func @xori_of_unsigned(%a: i8, %b: i8) -> i32 {
  %0 = arith.extui %a : i8 to i32
  %1 = arith.extui %b : i8 to i32
  %r = arith.xori %0, %1 : i32
  return %r : i32
}

func.func @index_of_signed(%a: i8) -> index {
  %0 = arith.extsi %a : i8 to i32
  %r = arith.index_cast %0 : i32 to index
  return %r : index
}

func.func @index_of_unsigned(%a: i8) -> index {
  %0 = arith.extui %a : i8 to i32
  %r = arith.index_castui %0 : i32 to index
  return %r : index
}

func.func @upper_bits(%x: i32) -> i8 {
  %c24_i32 = arith.constant 24 : i32
  %0 = arith.shrsi %x, %c24_i32 : i32
  %r = arith.trunci %0 : i32 to i8
  return %r : i8
}

func.func @sign_bits_stay(%x: i32) -> i8 {
  %c25_i32 = arith.constant 25 : i32
  %0 = arith.shrsi %x, %c25_i32 : i32
  %r = arith.trunci %0 : i32 to i8
  return %r : i8
}

func.func @round_widened(%f: f32) -> f16 {
  %0 = arith.extf %f : f32 to f64
  %r = arith.truncf %0 : f64 to f16
  return %r : f16
}

func.func @widen_rounded(%d: f64) -> f64 {
  %0 = arith.truncf %d fastmath<contract> : f64 to f32
  %r = arith.extf %0 fastmath<contract> : f32 to f64
  return %r : f64
}

func.func @rounding_stays(%d: f64) -> f64 {
  %0 = arith.truncf %d : f64 to f32
  %r = arith.extf %0 : f32 to f64
  return %r : f64
}

func.func @round_sitofp(%x: i32) -> f32 {
  %0 = arith.sitofp %x : i32 to f64
  %r = arith.truncf %0 : f64 to f32
  return %r : f32
}

func.func @round_uitofp(%x: i32) -> f32 {
  %0 = arith.uitofp %x : i32 to f64
  %r = arith.truncf %0 : f64 to f32
  return %r : f32
}

func.func @bitcast_of_elements() -> vector<2xi32> {
  %0 = arith.constant dense<[1.0, -2.0]> : vector<2xf32>
  %r = arith.bitcast %0 : vector<2xf32> to vector<2xi32>
  return %r : vector<2xi32>
}

func.func @equal_numbers(%v: vector<4xi32>) -> vector<4xi32> {
  %0 = arith.constant dense<[0, 0, 0, 0]> : vector<4xi32>
  %r = arith.addi %v, %0 : vector<4xi32>
  return %r : vector<4xi32>
}

func.func @huge_splat() -> tensor<100000x100000xf32> {
  %0 = arith.constant dense<1.5> : tensor<100000x100000xf32>
  %r = arith.mulf %0, %0 : tensor<100000x100000xf32>
  return %r : tensor<100000x100000xf32>
}

func.func @listed_and_splat() -> vector<2xi8> {
  %0 = arith.constant dense<[127, -3]> : vector<2xi8>
  %1 = arith.constant dense<2> : vector<2xi8>
  %r = arith.addi %0, %1 : vector<2xi8>
  return %r : vector<2xi8>
}

func.func @listed_comparison() -> tensor<2xi1> {
  %0 = arith.constant dense<[1, -3]> : tensor<2xi8>
  %1 = arith.constant dense<2> : tensor<2xi8>
  %r = arith.cmpi ult, %0, %1 : tensor<2xi8>
  return %r : tensor<2xi1>
}

func.func @listed_roots() -> vector<2xf32> {
  %0 = arith.constant dense<[4.0, 9.0]> : vector<2xf32>
  %r = math.sqrt %0 : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @one_divisor_is_zero() -> vector<2xi8> {
  %0 = arith.constant dense<[1, 0]> : vector<2xi8>
  %1 = arith.constant dense<2> : vector<2xi8>
  %r = arith.divsi %1, %0 : vector<2xi8>
  return %r : vector<2xi8>
}
