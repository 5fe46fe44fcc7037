opforge_rules::include_rules!("unknown_parameter.ops");

fn main() {}
