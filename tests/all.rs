//! The tests by stage, in one program so that it is linked once.

mod all {
    mod analyses;
    mod analyses_passes;
    mod backend;
    mod buffers;
    mod buffers_passes;
    mod buffers_programs;
    mod canonical;
    mod check;
    mod cleanup;
    mod command_line;
    #[cfg(target_os = "linux")]
    mod cuda;
    mod debugging;
    mod dialects;
    mod docs;
    mod drivers;
    mod formatter;
    mod gpu_kernels;
    mod kernels;
    mod language;
    #[cfg(target_os = "linux")]
    mod library;
    mod lowering;
    mod macros;
    mod mistakes;
    mod numbers;
    mod opt;
    mod passes;
    mod portable_maths;
    mod properties;
    mod properties_generator;
    mod reference_pages;
    mod rocm;
    mod saturation;
    mod scale;
    mod simulator;
    mod startup;
    mod support;
    mod text;
    mod tiling;
    mod torch;
    mod torch_script;
    mod wgpu;
    mod wgpu_numbers;
}
