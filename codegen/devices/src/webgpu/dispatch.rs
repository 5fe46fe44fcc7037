//! Turns a launch into bindings and dispatches that stay within the limits of the device.

use super::adapter::Connection;
use super::shader::{Access, FIRST_BUFFER, HEADER_WORDS, Shader};
use super::{Buffers, FOR_KERNELS};
use crate::{Launch, Outcome};
use rustc_hash::FxHashMap;
use wgpu::{BindGroup, BindGroupLayout, Buffer, BufferBindingType, BufferUsages, CommandEncoder, ComputePipeline};

const MOST_DISPATCHES: u64 = 1 << 16;

pub struct Pipelines {
    shaders: Vec<Shader>,
    /// By kernel, and by the binding of each of its buffers.
    compiled: FxHashMap<(usize, Vec<usize>), (ComputePipeline, BindGroupLayout)>,
}

impl Pipelines {
    pub fn new(shaders: Vec<Shader>) -> Self {
        Self { shaders, compiled: Default::default() }
    }

    fn get(&mut self, gpu: &Connection, key: (usize, Vec<usize>)) -> Outcome<(ComputePipeline, BindGroupLayout)> {
        if let Some(known) = self.compiled.get(&key) {
            return Ok(known.clone());
        }
        let (device, shader, bindings) = (&gpu.device, &self.shaders[key.0], &key.1);
        let storage = |access| BufferBindingType::Storage { read_only: access == Access::Read };
        let kinds = [BufferBindingType::Uniform, storage(Access::Atomic)].into_iter();
        let entry = |(ty, binding)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
            count: None,
        };
        let entries: Vec<_> =
            kinds.chain(shader.accesses(bindings).into_iter().map(storage)).zip(0..).map(entry).collect();
        let (label, source) = (Some(&*shader.entry), wgpu::ShaderSource::Wgsl(shader.alone(bindings).into()));
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries });
        let groups = wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: &[Some(&layout)], immediate_size: 0 };
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout: Some(&device.create_pipeline_layout(&groups)),
            module: &module,
            entry_point: label,
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[],
                zero_initialize_workgroup_memory: false,
            },
            cache: None,
        });
        gpu.outcome().map_err(|reason| {
            let found = pollster::block_on(module.get_compilation_info()).messages.into_iter().next();
            format!(
                "the kernel {} cannot be compiled: {}",
                shader.entry,
                found.map_or(reason, |own| own.message).trim()
            )
        })?;
        Ok(self.compiled.entry(key).or_insert((pipeline, layout)).clone())
    }
}

/// A buffer that stands in a larger one while a kernel runs.
struct Loan {
    buffer: Buffer,
    holder: Buffer,
    start: u64,
    is_written: bool,
}

pub struct Dispatch {
    pipeline: ComputePipeline,
    /// Each with its number of blocks.
    parts: Vec<(BindGroup, [u32; 3])>,
    loans: Vec<Loan>,
}

/// The different ones of `buffers` in at most `most` groups. The smallest share one.
fn grouped<'a>(buffers: &[&'a Buffer], most: usize) -> Vec<Vec<&'a Buffer>> {
    let is_first = |&(at, buffer): &(usize, &&Buffer)| !buffers[..at].contains(buffer);
    let mut groups: Vec<_> = buffers.iter().enumerate().filter(is_first).map(|(_, &buffer)| vec![buffer]).collect();
    while groups.len() > most.max(1) {
        groups.sort_by_key(|group| group.iter().map(|buffer| buffer.size()).sum::<u64>());
        let smallest = groups.remove(0);
        groups[0].extend(smallest);
    }
    groups
}

/// The first block and the number of blocks of each part of `grid`, if none may be longer than `most`.
fn parts_of(grid: [u32; 3], most: u32) -> Outcome<Vec<[[u32; 3]; 2]>> {
    if grid.iter().fold(1u64, |count, size| count.saturating_mul(size.div_ceil(most).into())) > MOST_DISPATCHES {
        return Err(format!("a launch cannot have {grid:?} blocks"));
    }
    let starts = |d: usize| (0..grid[d]).step_by(most as usize);
    let firsts = starts(2).flat_map(|z| starts(1).flat_map(move |y| starts(0).map(move |x| [x, y, z])));
    Ok(firsts.map(|first| [first, std::array::from_fn(|d| most.min(grid[d] - first[d]))]).collect())
}

impl Dispatch {
    pub fn new(gpu: &Connection, pipelines: &mut Pipelines, buffers: &Buffers, launch: &Launch) -> Outcome<Self> {
        let (shader, limits) = (&pipelines.shaders[launch.kernel], &gpu.limits);
        let (status, mut arguments) = (buffers.at(launch.words[0], 4)?.0, launch.words[1..].to_vec());
        if arguments.len() != shader.argument_count {
            return Err(format!("the kernel {} takes {} words", shader.entry, shader.argument_count));
        }
        let mut given = Vec::new();
        for argument in &shader.buffers {
            let (buffer, offset) = buffers.at(arguments[argument.position], 0)?;
            if offset % argument.alignment != 0 {
                return Err(format!("the device cannot reach elements that start at byte {offset} of a buffer"));
            }
            arguments[argument.position] = offset;
            given.push(buffer);
        }

        let in_all = limits.max_buffers_and_acceleration_structures_per_shader_stage;
        let most =
            limits.max_storage_buffers_per_shader_stage.saturating_add(1).min(in_all).saturating_sub(FIRST_BUFFER);
        let (mut bindings, mut bound, mut loans) = (vec![0; given.len()], Vec::new(), Vec::new());
        for group in grouped(&given, most as usize) {
            let holder = match group[..] {
                [only] => only.clone(),
                _ => gpu.buffer(group.iter().map(|buffer| buffer.size()).sum(), FOR_KERNELS)?,
            };
            let mut start = 0;
            for &buffer in &group {
                let mut is_written = false;
                for (at, argument) in shader.buffers.iter().enumerate().filter(|&(at, _)| given[at] == buffer) {
                    bindings[at] = bound.len();
                    arguments[argument.position] += start;
                    is_written |= argument.access != Access::Read;
                }
                if group.len() > 1 {
                    loans.push(Loan { buffer: buffer.clone(), holder: holder.clone(), start, is_written });
                }
                start += buffer.size();
            }
            bound.push(holder);
        }

        let length = 16 * shader.launch_length() as u64;
        let (pipeline, layout) = pipelines.get(gpu, (launch.kernel, bindings))?;
        let part = |[[x, y, z], counts]: [[u32; 3]; 2]| {
            let header: [u32; HEADER_WORDS] = [x, y, z, 0, launch.grid[0], launch.grid[1], launch.grid[2], 0];
            let bytes = header.into_iter().flat_map(u32::to_le_bytes);
            let bytes: Vec<_> = bytes.chain(arguments.iter().flat_map(|word| word.to_le_bytes())).collect();
            let passed = gpu.buffer(length, BufferUsages::UNIFORM | BufferUsages::COPY_DST)?;
            gpu.queue.write_buffer(&passed, 0, &bytes);
            let resources = [&passed, status].into_iter().chain(&bound).map(Buffer::as_entire_binding);
            let entries: Vec<_> =
                resources.zip(0..).map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource }).collect();
            let wanted = wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries };
            Ok((gpu.device.create_bind_group(&wanted), counts))
        };
        let parts = parts_of(launch.grid, limits.max_compute_workgroups_per_dimension)?;
        let parts = parts.into_iter().map(part).collect::<Outcome<_>>()?;
        gpu.outcome().map(|()| Self { pipeline, parts, loans })
    }

    pub fn has_copies(&self) -> bool {
        !self.loans.is_empty()
    }

    pub fn record(&self, commands: &mut CommandEncoder) {
        for Loan { buffer, holder, start, .. } in &self.loans {
            commands.copy_buffer_to_buffer(buffer, 0, holder, *start, buffer.size());
        }
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&self.pipeline);
        for (group, [x, y, z]) in &self.parts {
            pass.set_bind_group(0, group, &[]);
            pass.dispatch_workgroups(*x, *y, *z);
        }
        drop(pass);
        for Loan { buffer, holder, start, .. } in self.loans.iter().filter(|loan| loan.is_written) {
            commands.copy_buffer_to_buffer(holder, *start, buffer, 0, buffer.size());
        }
    }
}
