//! An NVIDIA GPU, through its driver, which is loaded when it is first needed.

use crate::{Device, Kernel, Launch, Outcome, TileMap};
use cudarc::driver::sys::*;
use cudarc::driver::{CudaContext, CudaStream, DriverError};
use rustc_hash::FxHashMap;
use std::ffi::{CStr, CString, c_void};
use std::ptr::null_mut;
use std::sync::Arc;

/// 12.3, which reads the PTX of the kernels and has every function that is called here.
const OLDEST_DRIVER: i32 = 12030;
/// Fewer launches start as soon without a graph.
const FEWEST_IN_GRAPH: usize = 2;
const MOST_GRAPHS: usize = 64;

pub struct Cuda {
    stream: Arc<CudaStream>,
    module: CUmodule,
    functions: Vec<(CUfunction, Kernel)>,
    /// Each kernel waits for the one before it by itself, so it may be placed while that still runs.
    overlaps: bool,
    /// The lists of launches that have come once, and those that have come again, as graphs.
    graphs: FxHashMap<Vec<Launch>, Option<Graph>>,
}

struct Graph(CUgraphExec);

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: it is not used again, and the driver lets a graph that is running finish.
        unsafe { cuGraphExecDestroy(self.0) };
    }
}

fn explained(error: DriverError) -> String {
    let reason = error.error_string().map_or_else(|_| format!("{:?}", error.0).into(), CStr::to_string_lossy);
    match error.0 {
        CUresult::CUDA_ERROR_NO_DEVICE => "the CUDA driver finds no GPU; `--target cuda-sim` needs none".to_owned(),
        CUresult::CUDA_ERROR_OUT_OF_MEMORY => "the device has too little memory".to_owned(),
        _ => format!("the CUDA driver reports: {reason}"),
    }
}

fn checked(status: CUresult) -> Outcome {
    status.result().map_err(explained)
}

/// That of the first GPU. cudarc panics if the driver, or a function of it, is missing.
fn context() -> Outcome<Arc<CudaContext>> {
    let mut version = 0;
    // SAFETY: loading NVIDIA's driver runs only its own initialisers, and the pointer is to a live number.
    if !unsafe { is_culib_present() && cuDriverGetVersion(&raw mut version) == CUresult::CUDA_SUCCESS } {
        return Err("there is no CUDA driver (libcuda) on this computer; `--target cuda-sim` needs none".to_owned());
    }
    if version < OLDEST_DRIVER {
        let (major, minor) = (version / 1000, version % 1000 / 10);
        return Err(format!("the driver is for CUDA {major}.{minor}, and opforge needs 12.3 or later"));
    }
    CudaContext::new(0).map_err(explained)
}

impl Cuda {
    /// The architecture whose code runs best on the first GPU.
    pub fn architecture() -> Outcome<&'static str> {
        let context = context()?;
        let capability = context.compute_capability().map_err(explained)?;
        // The program will need the context, which takes long to make again.
        std::mem::forget(context);
        match capability {
            (9, 0) => Ok("sm_90"),
            (8.., _) => Ok("sm_80"),
            (major, minor) => Err(format!("the GPU is an sm_{major}{minor}, and opforge needs sm_80 or later")),
        }
    }

    /// With `overlaps`, each kernel must start with `griddepcontrol.wait`.
    pub fn load(ptx: &[u8], kernels: &[Kernel], overlaps: bool) -> Outcome<Self> {
        let stream = context()?.new_stream().map_err(explained)?;
        let mut this = Self { stream, module: null_mut(), functions: Vec::new(), overlaps, graphs: Default::default() };
        let (text, mut log) = ([ptx, b"\0"].concat(), [0u8; 2048]);
        let mut options = [CUjit_option::CU_JIT_ERROR_LOG_BUFFER, CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES];
        let mut values = [log.as_mut_ptr().cast(), (log.len() - 1) as *mut c_void];
        // SAFETY: the text ends with a zero byte, and each option has a value of its kind.
        let status = unsafe {
            cuModuleLoadDataEx(&raw mut this.module, text.as_ptr().cast(), 2, options.as_mut_ptr(), values.as_mut_ptr())
        };
        let log = CStr::from_bytes_until_nul(&log).unwrap_or_default().to_string_lossy();
        checked(status).map_err(|reason| format!("{reason}\n{log}").trim_end().to_owned())?;
        let most_shared = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
        let most_shared = this.stream.context().attribute(most_shared).map_err(explained)?;
        let limit = CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        for kernel in kernels {
            let (name, mut function) = (CString::new(&*kernel.name).unwrap_or_default(), null_mut());
            // SAFETY: the module is loaded, and both pointers are to live values.
            checked(unsafe { cuModuleGetFunction(&raw mut function, this.module, name.as_ptr()) })?;
            // SAFETY: the driver has just given this function. All its shared memory is dynamic.
            checked(unsafe { cuFuncSetAttribute(function, limit, most_shared) })?;
            this.functions.push((function, kernel.clone()));
        }
        Ok(this)
    }

    /// The driver works on the context that is current in the calling thread.
    fn bound(&self) -> Outcome<CUstream> {
        self.stream.context().bind_to_thread().map(|()| self.stream.cu_stream()).map_err(explained)
    }

    fn issue(&self, launch: &Launch) -> Outcome {
        let ((function, kernel), Launch { grid, block, .. }) = (&self.functions[launch.kernel], launch);
        let shared_bytes = kernel.shared_bytes.saturating_add(launch.shared_bytes);
        let mut overlap = CUlaunchAttribute {
            id: CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
            pad: [0; 4],
            value: CUlaunchAttributeValue { programmaticStreamSerializationAllowed: 1 },
        };
        let config = CUlaunchConfig {
            gridDimX: grid[0],
            gridDimY: grid[1],
            gridDimZ: grid[2],
            blockDimX: block[0],
            blockDimY: block[1],
            blockDimZ: block[2],
            sharedMemBytes: shared_bytes,
            hStream: self.stream.cu_stream(),
            attrs: &raw mut overlap,
            numAttrs: self.overlaps.into(),
        };
        let mut arguments: Vec<_> =
            launch.words.iter().map(|word| std::ptr::from_ref(word).cast_mut().cast()).collect();
        // SAFETY: the kernel was compiled for these words, none of its parameters is wider, and the driver copies them.
        let outcome = checked(unsafe { cuLaunchKernelEx(&config, *function, arguments.as_mut_ptr(), null_mut()) });
        outcome.map_err(|reason| {
            let name = &kernel.name;
            format!("{name} cannot start with {grid:?} blocks of {block:?} and {shared_bytes} shared bytes: {reason}")
        })
    }

    fn capture(&self, launches: &[Launch]) -> Outcome<Graph> {
        let (stream, mut recorded, mut graph) = (self.bound()?, null_mut(), null_mut());
        // SAFETY: the stream is ours alone, its capture is ended whatever fails, and the recording is destroyed once.
        unsafe {
            checked(cuStreamBeginCapture_v2(stream, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED))?;
            let issued = launches.iter().try_for_each(|launch| self.issue(launch));
            checked(cuStreamEndCapture(stream, &raw mut recorded))?;
            let made = issued.and_then(|()| checked(cuGraphInstantiateWithFlags(&raw mut graph, recorded, 0)));
            cuGraphDestroy(recorded);
            made.map(|()| Graph(graph))
        }
    }
}

impl Device for Cuda {
    fn allocate(&mut self, bytes: u64) -> Outcome<Option<u64>> {
        let (_, mut address) = (self.bound()?, 0);
        // SAFETY: the pointer is to a live number.
        match unsafe { cuMemAlloc_v2(&raw mut address, bytes as usize) } {
            CUresult::CUDA_ERROR_OUT_OF_MEMORY => Ok(None),
            status => checked(status).map(|()| Some(address)),
        }
    }

    fn free(&mut self, address: u64) {
        // SAFETY: the driver refuses an address that it has not given.
        _ = self.bound().map(|_| unsafe { cuMemFree_v2(address) });
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Outcome {
        // SAFETY: the driver checks the device's range, and has taken bytes that are not pinned when it returns.
        checked(unsafe { cuMemcpyHtoDAsync_v2(address, bytes.as_ptr().cast(), bytes.len(), self.bound()?) })
    }

    fn read(&mut self, address: u64, bytes: &mut [u8]) -> Outcome {
        // SAFETY: the driver checks the device's range, and `bytes` stay borrowed until the copy has ended.
        checked(unsafe { cuMemcpyDtoHAsync_v2(bytes.as_mut_ptr().cast(), address, bytes.len(), self.bound()?) })?;
        self.wait()
    }

    fn start(&mut self, launches: &[Launch]) -> Outcome {
        let stream = self.bound()?;
        match self.graphs.get(launches) {
            // SAFETY: the graph is alive, and was made from these very launches.
            Some(Some(graph)) => checked(unsafe { cuGraphLaunch(graph.0, stream) }),
            Some(None) => {
                self.graphs.insert(launches.to_vec(), Some(self.capture(launches)?));
                self.start(launches)
            }
            None => {
                if self.graphs.len() == MOST_GRAPHS {
                    self.graphs.clear();
                }
                self.graphs.extend((launches.len() >= FEWEST_IN_GRAPH).then(|| (launches.to_vec(), None)));
                launches.iter().try_for_each(|launch| self.issue(launch))
            }
        }
    }

    fn wait(&mut self) -> Outcome {
        self.stream.synchronize().map_err(explained)
    }

    fn multiprocessors(&self) -> u64 {
        let count = self.stream.context().attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
        count.map_or(1, |count| count as u64)
    }

    fn encode(&mut self, map: &TileMap) -> Outcome<[u8; 128]> {
        let [sizes, strides, tile]: [Vec<_>; 3] = [0, 1, 2].map(|at| map.dimensions.iter().map(|d| d[at]).collect());
        let tile: Vec<_> = tile.into_iter().map(|size| size as u32).collect();
        let (mut encoded, steps) = (CUtensorMap { opaque: [0; 16] }, vec![1; tile.len()]);
        let element = match map.element_bytes {
            2 => CUtensorMapDataType::CU_TENSOR_MAP_DATA_TYPE_UINT16,
            4 => CUtensorMapDataType::CU_TENSOR_MAP_DATA_TYPE_UINT32,
            other => return Err(format!("a tile cannot have elements of {other} bytes")),
        };
        self.bound()?;
        // SAFETY: each list has an entry for each dimension, but for the strides, which leave out the innermost.
        checked(unsafe {
            cuTensorMapEncodeTiled(
                &raw mut encoded,
                element,
                tile.len() as u32,
                map.address as *mut c_void,
                sizes.as_ptr(),
                strides.get(1..).unwrap_or_default().as_ptr(),
                tile.as_ptr(),
                steps.as_ptr(),
                CUtensorMapInterleave::CU_TENSOR_MAP_INTERLEAVE_NONE,
                CUtensorMapSwizzle::CU_TENSOR_MAP_SWIZZLE_128B,
                CUtensorMapL2promotion::CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                CUtensorMapFloatOOBfill::CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
            )
        })?;
        Ok(std::array::from_fn(|at| encoded.opaque[at / 8].to_le_bytes()[at % 8]))
    }
}

impl Drop for Cuda {
    fn drop(&mut self) {
        _ = self.wait();
        self.graphs.clear();
        // SAFETY: no kernel runs any more, and the driver refuses a module that is null.
        unsafe { cuModuleUnload(self.module) };
    }
}
