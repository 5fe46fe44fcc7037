//! Finds the GPU, opens it, and turns what wgpu would panic on into errors.

use crate::Outcome;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use wgpu::{Adapter, Buffer, BufferUsages, DeviceType, Features, Limits};

pub const ARCHITECTURES: [&str; 3] = ["webgpu", "wgpu-f32", "wgpu-f64"];

/// What the kernels of every architecture but the first may use.
const SHARED_BYTES: u32 = 32768;
/// Kernels count the bytes of a buffer in a signed word.
const MOST_BUFFER_BYTES: u64 = (1 << 31) - 256;
const NO_MEMORY: &str = "the device has too little memory";

/// Starting the drivers takes long, so it is done once.
static ADAPTER: LazyLock<Outcome<Adapter>> = LazyLock::new(|| {
    let mut wanted = wgpu::InstanceDescriptor::new_without_display_handle();
    // A debug build would otherwise load validation layers, which print.
    wanted.flags = wgpu::InstanceFlags::empty();
    let adapters = wgpu::Instance::new(wanted.with_env()).enumerate_adapters(wgpu::Backends::all());
    let (adapters, name) = (pollster::block_on(adapters), std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default());
    if adapters.is_empty() {
        let hint = "Mesa's lavapipe (`mesa-vulkan-drivers`) is one that needs no GPU";
        return Err(format!("there is no device with a driver for Vulkan, Metal or DX12; {hint}"));
    }
    let names = adapters.iter().map(|adapter| adapter.get_info().name).collect::<Vec<_>>().join(", ");
    let is_named = |adapter: &Adapter| adapter.get_info().name.to_lowercase().contains(&name.to_lowercase());
    let rank = |adapter: &Adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    };
    let chosen = adapters.into_iter().filter(is_named).min_by_key(rank);
    chosen.ok_or_else(|| format!("no device has WGPU_ADAPTER_NAME (`{name}`) in its name; there are: {names}"))
});

/// What a device is opened with for `architecture`, if it has that.
fn demands(adapter: &Adapter, architecture: &str) -> Option<(Features, Limits)> {
    let own = Limits { max_compute_workgroup_storage_size: SHARED_BYTES, ..adapter.limits() };
    let (features, limits) = match architecture {
        "wgpu-f32" => (Features::empty(), own),
        // The bits of an f64 are reached through a u64.
        "wgpu-f64" => (Features::SHADER_F64 | Features::SHADER_INT64, own),
        _ => (Features::empty(), Limits::default()),
    };
    (adapter.features().contains(features) && limits.check_limits(&adapter.limits())).then_some((features, limits))
}

fn lacking(adapter: &Adapter, architecture: &str) -> String {
    format!("the device `{}` does not have the architecture `{architecture}`", adapter.get_info().name)
}

pub fn best_architecture() -> Outcome<&'static str> {
    let adapter = ADAPTER.as_ref()?;
    let best = ARCHITECTURES.into_iter().rfind(|architecture| demands(adapter, architecture).is_some());
    best.ok_or_else(|| lacking(adapter, ARCHITECTURES[0]))
}

/// The first error that nobody has asked for yet.
#[derive(Clone, Default)]
struct Failure(Arc<Mutex<Option<String>>>);

impl Failure {
    fn report(&self, reason: String) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(reason);
    }

    fn take(&self) -> Option<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

pub struct Connection {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub limits: Limits,
    failure: Failure,
    /// Unlike other failures, this one lasts.
    loss: Failure,
}

impl Connection {
    pub fn open(architecture: &str) -> Outcome<Self> {
        let adapter = ADAPTER.as_ref()?;
        let (required_features, limits) =
            demands(adapter, architecture).ok_or_else(|| lacking(adapter, architecture))?;
        let wanted =
            wgpu::DeviceDescriptor { required_features, required_limits: limits.clone(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
            .map_err(|error| format!("the device `{}` cannot be opened: {error}", adapter.get_info().name))?;
        let (failure, loss) = (Failure::default(), Failure::default());
        let (for_errors, for_loss) = (failure.clone(), loss.clone());
        device.on_uncaptured_error(Arc::new(move |error| match error {
            wgpu::Error::OutOfMemory { .. } => for_errors.report(NO_MEMORY.to_owned()),
            other => for_errors.report(format!("wgpu reports: {}", other.to_string().trim_end())),
        }));
        device.set_device_lost_callback(move |_, reason| for_loss.report(format!("the device is lost: {reason}")));
        Ok(Self { device, queue, limits, failure, loss })
    }

    /// Of the calls since this was last asked.
    pub fn outcome(&self) -> Outcome {
        let loss = self.loss.take().inspect(|reason| self.loss.report(reason.clone()));
        loss.or(self.failure.take()).map_or(Ok(()), Err)
    }

    pub fn wait(&self) -> Outcome {
        self.outcome()?;
        // wgpu panics if it finds the device lost here.
        let poll = std::panic::AssertUnwindSafe(|| self.device.poll(wgpu::PollType::wait_indefinitely()).is_ok());
        let has_finished = std::panic::catch_unwind(poll).unwrap_or(false);
        self.outcome().and(if has_finished { Ok(()) } else { Err("the device has stopped answering".to_owned()) })
    }

    pub fn buffer_if_room(&self, size: u64, usage: BufferUsages) -> Outcome<Option<Buffer>> {
        let most = self.limits.max_storage_buffer_binding_size.min(self.limits.max_buffer_size).min(MOST_BUFFER_BYTES);
        if size > most {
            return Err(format!("a buffer of {size} bytes is larger than the {most} that the device allows for one"));
        }
        let wanted = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        let buffer = self.device.create_buffer(&wanted);
        match self.outcome() {
            Err(reason) if reason == NO_MEMORY => Ok(None),
            outcome => outcome.map(|()| Some(buffer)),
        }
    }

    pub fn buffer(&self, size: u64, usage: BufferUsages) -> Outcome<Buffer> {
        self.buffer_if_room(size, usage)?.ok_or_else(|| NO_MEMORY.to_owned())
    }
}
