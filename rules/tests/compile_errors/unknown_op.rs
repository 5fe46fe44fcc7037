opforge_rules::include_rules!("unknown_op.rules");

fn main() {}
