opforge_rules::include_rules!("wrong_type.rules");

fn main() {}
