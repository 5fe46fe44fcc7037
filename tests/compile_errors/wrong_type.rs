opforge::include_rules!("wrong_type.rules");

fn main() {}
