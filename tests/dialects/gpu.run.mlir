// Code for a GPU is refused, and never run as if it were for the host.
// fails: 'gpu.launch':
func.func @launch() -> index {
  %n = arith.constant 2 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    gpu.printf "%d", %g : index
    gpu.terminator
  }
  return %n : index
}

// fails: 'nvvm.read.ptx.sreg.tid.x': failed to legalize
func.func @intrinsic() -> i32 {
  %0 = nvvm.read.ptx.sreg.tid.x : i32
  return %0 : i32
}
