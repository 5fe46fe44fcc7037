opforge::include_rules!("missing.ops");

fn main() {}
