opforge_rules::include_rules!("missing.ops");

fn main() {}
