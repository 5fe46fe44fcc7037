//! The C text of a library: its header, and the tables that describe its program to the runtime.

use crate::emit::{MAIN, SETUP};
use crate::interface::{Interface, number_of};
use opforge_engine::Diagnostic;
use opforge_engine::ir::Type;
use opforge_engine::program::{Scalar, Sign};
use opforge_runtime::{Port, SOURCES, TYPES};

pub(super) const HEADER: &str = "library.h";
/// What follows the library's name in each of its functions.
pub(super) const FUNCTIONS: [&str; 4] = ["load", "run", "release", "unload"];

/// An argument or a result.
struct Described {
    /// As in `inputs[0]`.
    place: String,
    /// The names of those that it may have.
    dtypes: Vec<String>,
    port: Port,
}

pub(super) struct CText {
    name: String,
    /// The arguments, then the results.
    ports: Vec<Described>,
    input_count: usize,
}

/// `text` with `_` for each run of other characters than letters and digits. It starts with a letter.
pub(super) fn identifier(text: &str) -> String {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<_> = words.collect();
    let needs_start = !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic));
    needs_start.then_some("model").into_iter().chain(words).collect::<Vec<_>>().join("_")
}

/// An integer without a sign takes both kinds, and is given as a signed one.
fn dtypes(ty: Type) -> Option<Vec<String>> {
    let number = number_of(ty)?;
    let kinds: &[_] = match number {
        Scalar::F16 | Scalar::F32 | Scalar::F64 if ty.element().complex_part().is_some() => {
            return Some(vec![format!("OPFORGE_C{}", 2 * number.bits())]);
        }
        _ if ty.element().complex_part().is_some() => return None,
        Scalar::I1 => return Some(vec!["OPFORGE_BOOL".to_owned()]),
        Scalar::Int(_, Sign::Signless) => &["I", "U"],
        Scalar::Int(_, Sign::Signed) | Scalar::Index => &["I"],
        Scalar::Int(_, Sign::Unsigned) => &["U"],
        Scalar::BF16 => &["BF"],
        Scalar::F16 | Scalar::F32 | Scalar::F64 => &["F"],
    };
    let named = |kind| format!("OPFORGE_{kind}{}", number.bits());
    number.bits().is_power_of_two().then(|| kinds.iter().map(named).collect())
}

impl Described {
    fn type_text(&self) -> String {
        let size = |&size: &i64| if size < 0 { "?".to_owned() } else { size.to_string() };
        let sizes: Vec<_> = self.port.shape.iter().map(size).collect();
        format!("{} of shape [{}]", self.dtypes.join(" or "), sizes.join(", "))
    }

    /// A `struct port`.
    fn initializer(&self) -> String {
        let Port { parts, width, is_scalar, is_only_read, shape } = &self.port;
        let sizes: String = shape.iter().map(|size| format!("{size}, ")).collect();
        let (first, last, rank) = (&self.dtypes[0], &self.dtypes[self.dtypes.len() - 1], shape.len());
        let demand = format!("{} must be {}, with its `data` and `bytes`", self.place, self.type_text());
        format!(
            "  {{{{{first}, {last}}}, {rank}, {parts}, {width}, {is_scalar}, {is_only_read}, \
             (const int64_t[]){{{sizes}0}}, \"{demand}\"}},\n"
        )
    }
}

impl CText {
    /// `name` is an [`identifier`].
    pub fn new(name: &str, interface: &Interface) -> Result<Self, Diagnostic> {
        let mut ports = Vec::new();
        let sides = [("inputs", 2), ("results", 1)].into_iter().zip(&interface.types).zip(interface.ports());
        for (((array, most_dtypes), types), side) in sides {
            for (at, (&ty, port)) in types.iter().zip(side).enumerate() {
                let place = format!("{array}[{at}]");
                let mut dtypes = dtypes(ty)
                    .ok_or_else(|| Diagnostic::new(format!("a library has no dtype for the elements of {place}")))?;
                dtypes.truncate(most_dtypes);
                ports.push(Described { place, dtypes, port });
            }
        }
        Ok(Self { name: name.to_owned(), ports, input_count: interface.types[0].len() })
    }

    pub fn header(&self) -> String {
        let line = |port: &Described| format!(" *   {:<12}{}", port.place, port.type_text());
        let mut lines: Vec<_> = self.ports.iter().map(line).collect();
        if self.ports.iter().any(|described| described.port.shape.contains(&-1)) {
            lines.push(" *\n * A size `?` may differ from call to call.".to_owned());
        }
        let fields = [
            ("@PORTS@", lines.join("\n")),
            ("@TYPES@", TYPES.to_owned()),
            ("@NAME@", self.name.clone()),
            ("@UPPER@", self.name.to_uppercase()),
            ("@INPUT_COUNT@", self.input_count.to_string()),
            ("@RESULT_COUNT@", (self.ports.len() - self.input_count).to_string()),
        ];
        fields.iter().fold(include_str!("header.h").to_owned(), |text, (field, value)| text.replace(field, value))
    }

    /// The one file that is compiled. `constants` are symbols, and `features` what an x86 processor must have.
    pub fn unit(&self, constants: &[String], has_setup: bool, features: &[&str]) -> String {
        let declarations: String = constants.iter().map(|symbol| format!("extern const char {symbol}[];\n")).collect();
        let constants: String = constants.iter().map(|symbol| format!("  {symbol},\n")).collect();
        let ports: String = self.ports.iter().map(Described::initializer).collect();
        let fits: String = features.iter().map(|name| format!(" && __builtin_cpu_supports(\"{name}\")")).collect();
        let sources = SOURCES.iter().filter(|(file, _)| file.ends_with(".c"));
        let includes: String = sources.map(|(file, _)| format!("#include \"{file}\"\n")).collect();
        let (name, setup) = (&self.name, if has_setup { SETUP } else { "NULL" });
        let (inputs, results) = (self.input_count, self.ports.len() - self.input_count);
        format!(
            r#"#include "runtime.h"
#include "{HEADER}"
#define NAMED(x) {name}_##x
#define PROCESSOR_FITS true{fits}

{declarations}entry {MAIN}, {SETUP};
static const void *const constants[] = {{
{constants}  NULL}};
static const struct port ports[] = {{
{ports}  {{.rank = 0}}}};
static const struct program program = {{{MAIN}, {setup}, constants, ports, {inputs}, {results}}};

{includes}"#
        )
    }
}
