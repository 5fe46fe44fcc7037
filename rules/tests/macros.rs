//! It stands in this crate, since trybuild checks all that its crate depends on once more.

#[test]
fn errors_point_into_the_file() {
    trybuild::TestCases::new().compile_fail("tests/compile_errors/*.rs");
}
