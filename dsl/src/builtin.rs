//! The functions that the evaluator provides. None knows a dialect; `docs/language.md` describes each.

use crate::check::Ty;
use serde::{Deserialize, Serialize};

macro_rules! builtins {
    ($($variant:ident = $name:literal ($($param:ident),*) -> $result:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Builtin { $($variant),* }

        impl Builtin {
            pub const ALL: &[Builtin] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub(crate) fn signature(self) -> (&'static [Ty], Ty) {
                match self { $(Self::$variant => (&[$(Ty::$param),*], Ty::$result)),* }
            }
        }
    };
}

builtins! {
    Len = "len"(List) -> Int;
    Range = "range"(Int) -> List;
    Zip = "zip"(List, List) -> List;
    Fold = "fold"(List, Any, Function) -> Any;
    SortBy = "sort_by"(List, Function) -> List;
    Position = "position"(List, Any) -> Any;
    Join = "join"(List, Str) -> Str;
    Compute = "compute"(Str, List, Type, Type) -> Any;
    Encoding = "encoding"(Any, Type) -> Int;

    TypeOf = "type"(Any) -> Type;
    TypeName = "type_name"(Type) -> Any;
    Characters = "characters"(Str) -> List;
    TokensOf = "tokens_of"(Any) -> Any;
    Verbatim = "verbatim"(Str) -> Any;
    Bits = "bits"(Type) -> Int;
    NumberClass = "number_class"(Any) -> Any;
    Integer = "integer"(Int, Str) -> Type;
    SeenAs = "seen_as"(Any, Type) -> Any;
    Numbers = "numbers"(Any) -> List;
    ComplexPairs = "complex_pairs"(Any) -> Any;
    Typed = "typed"(Any, Type) -> Any;

    Known = "known"(Any) -> Any;
    Computed = "computed"(Any) -> Any;
    Identical = "identical"(Any, Any) -> Bool;
    Invariant = "invariant"(Any) -> Bool;
    Producer = "producer"(Any) -> Any;
    Users = "users"(Any) -> List;
    MayChange = "may_change"(Any) -> Bool;
    UsersBefore = "users_before"(Any, Any) -> Any;
    Supersede = "supersede"(Any, Any) -> None;
    Parent = "parent"(Any) -> Any;
    AllOps = "all_ops"() -> List;
    Lookup = "lookup"(Str) -> Any;
    Declare = "declare"(Str, Function) -> Str;
    FreshSymbol = "fresh_symbol"(Str) -> Str;
    OpNamed = "op_named"(Str) -> Any;
    OpName = "op_name"(Any) -> Str;
    Operands = "operands"(Any) -> List;
    Results = "results"(Any) -> List;
    Regions = "regions"(Any) -> List;
    Effects = "effects_of"(Any) -> Any;
    Owner = "owner_of"(Any) -> Any;
    Attributes = "attributes"(Any) -> List;
    AllAttributes = "all_attributes"(Any) -> List;
    Dictionary = "dictionary"(List) -> Any;
    Annotate = "annotate"(Any) -> None;
    Rebuild = "rebuild"(Any, List, List) -> List;
    Expand = "expand_op"(Any) -> List;

    Ops = "ops"(Any) -> List;
    Arguments = "arguments"(Any) -> List;
    Yielded = "yielded"(Any) -> List;
    Replay = "replay"(Any, List, Function) -> List;
    ReplayFor = "replay_for"(Any, List, Any, List) -> List;
    Terminator = "terminator"(Any) -> Any;
    BlockCount = "block_count"(Any) -> Int;
    Block = "block"(List) -> Any;
    Enter = "enter"(Any) -> None;

    Loops = "loops"(Int) -> List;
    AffineMap = "affine_map"(Int, List) -> Any;
    Subscripts = "subscripts"(Any) -> List;
    LoopCount = "loop_count"(Any) -> Int;
    ResultCount = "result_count"(Any) -> Int;
    ByteCount = "byte_count"(Str) -> Int;
    SymbolCount = "symbol_count"(Any) -> Int;
    Strided = "strided"(List, Any) -> Any;
    Extremes = "extremes"(Any, List) -> List;
    LoopOf = "loop_of"(Any) -> Any;
    Step = "step_along"(Any, Int) -> Any;

    Option = "option"(Str) -> Any;
    Location = "location"() -> Str;
    LocateAt = "locate_at"(Any) -> None;
    Probe = "probe"(Function) -> Any;
    BuiltBy = "built_by"(Function) -> Any;
    Decline = "decline"(Str) -> Any;
    Fail = "fail"(Str) -> Any;
    AskHost = "ask_host"(Str, List) -> Any;
}
