"""Prints the best time in ms of a compiled module on two threads: time_iree.py MODULE.vmfb INPUTS.safetensors"""

import sys
import time

import iree.runtime as rt
from safetensors.numpy import load_file

rt.flags.parse_flags("--task_topology_group_count=2")
module = rt.load_vm_flatbuffer_file(sys.argv[1], driver="local-task")
device = module._context.config.device
inputs = [rt.asdevicearray(device, x) for name, x in sorted(load_file(sys.argv[2]).items()) if name.startswith("in.")]
times: list[float] = []
while len(times) < 30 and sum(times) < 10:
    start = time.perf_counter()
    module.main(*inputs)
    times.append(time.perf_counter() - start)
print(f"{min(times) * 1e3:.2f}")
