opforge_rules::include_rules!("syntax_error.ops");

fn main() {}
