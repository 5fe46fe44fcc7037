//! What the macros generate, and that it behaves as loaded files do.

use super::drivers::{TOY, function};
use super::support::*;
use opforge::engine::build::Builder;
use opforge::engine::text::{Form, print};
use opforge::engine::{Options, Session, Source};
use opforge::{Compiler, dialects};

mod built {
    opforge::include_rules!("../files/toy.rules");
}

#[test]
fn loaded_and_built_rules_give_identical_ir() {
    let (built, loaded) = (Compiler::from_embedded(built::EMBEDDED), loaded(TOY));
    let step = |kind: usize, from: usize, to: &str| match kind {
        0 => format!("%{to} = toy.negate %v{from} : i32\n"),
        1 => format!("%{to} = toy.scale %v{from} by 3 : i32\n"),
        _ => format!("%{to} = arith.addi %v{from}, %v{} : i32\n", from.saturating_sub(1)),
    };
    let mut changed = 0;
    for kinds in 0..81 {
        let steps = (0..4).map(|at| {
            step(
                kinds / 3usize.pow(at) % 3,
                at as usize,
                &if at == 3 { "r".to_owned() } else { format!("v{}", at + 1) },
            )
        });
        let text = function(&steps.fold("%v0 = toy.scale %x by 2 : i32\n".to_owned(), |text, step| text + &step));
        for pass in ["tidy_greedily", "tidy_in_egraph", "tidy_by_conversion"] {
            let output = optimized(&built, &text, &[pass]);
            assert!(output.starts_with("module"), "{output}");
            assert_eq!(output, optimized(&loaded, &text, &[pass]));
            changed += usize::from(output != optimized(&built, &text, &[]));
        }
    }
    assert!(changed > 150, "the rules hardly applied: {changed}");
}

#[test]
fn the_whole_compiler_gives_identical_ir_when_its_rules_are_loaded() {
    let files = include_str!("../../rules/src/lib.rs").split('"').filter_map(|part| part.strip_prefix("../"));
    let sources = files.map(|file| Source::new(file, std::fs::read_to_string(format!("rules/{file}")).unwrap()));
    let loaded = Compiler::from_embedded(dialects::EMBEDDED).load(sources.collect()).unwrap();
    for text in
        [include_str!("../files/normalized_convolution.mlir"), include_str!("../../examples/spirals/model.mlir")]
    {
        let lowered = optimized(&Compiler::new(), text, &["compile_for_cpu"]);
        assert!(lowered.contains("llvm.intr.fmuladd"), "{lowered}");
        assert_eq!(lowered, optimized(&loaded, text, &["compile_for_cpu"]));
    }
}

#[test]
fn op_structs_read_and_build_ops() {
    let compiler = Compiler::from_embedded(built::EMBEDDED);
    let mut ir = compiler.parse("test.mlir", &function("%r = toy.scale %x by 3 : i32")).unwrap();
    let scale = ir.walk().into_iter().find_map(|op| built::toy::Scale::of(&ir, op)).unwrap();
    assert_eq!((scale.factor(&ir), scale.label(&ir), dialects::arith::Addi::of(&ir, scale.id())), (3, None, None));
    let (session, input) = (Session::new(compiler.context(), Options::default()), scale.input(&ir));
    let mut builder = Builder::before(&session, &mut ir, scale.id());
    let other = built::toy::Scale::build(&mut builder, input, 5, Some("five"), None).unwrap();
    assert!(dialects::math::Absi::build(&mut builder, input, Some(&[])).is_err());
    ir.replace_value(scale.result(&ir), other.result(&ir));
    assert!(
        print(compiler.context(), &ir, Form::Custom).contains("%0 = toy.scale %arg0 by 5 {label = \"five\"} : i32")
    );
}
