opforge::include_rules!("syntax_error.ops");

fn main() {}
