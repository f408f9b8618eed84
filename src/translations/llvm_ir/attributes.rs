//! LLVM's attributes of functions, calls, parameters and variables.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::checks::{check_attributes, is_intrinsic};
use super::text;
use super::writer::{Late, Writer, put};
use crate::data::{Attr, Name};
use crate::dialects::llvm::case;
use crate::ir::OpRef;

/// The attributes that LLVM knows, in the order in which it prints them. Those with a value come last.
const KNOWN: &str = "allocalign allocptr alwaysinline builtin cold convergent coro_only_destroy_when_complete \
    coro_elide_safe dead_on_return dead_on_unwind disable_sanitizer_instrumentation fn_ret_thunk_extern hot \
    hybrid_patchable immarg inreg inlinehint jumptable minsize mustprogress naked nest noalias nobuiltin nocallback \
    nocf_check nocreateundeforpoison nodivergencesource noduplicate noext nofree noimplicitfloat noinline nomerge \
    noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync noundef nounwind nonlazybind \
    nonnull null_pointer_is_valid optforfuzzing optdebug optsize optnone presplitcoroutine readnone readonly returned \
    returns_twice signext safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memtag \
    sanitize_memory sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread \
    sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp \
    swiftasync swifterror swiftself willreturn writable writeonly zeroext byref byval elementtype inalloca \
    preallocated sret align allockind allocsize captures dereferenceable dereferenceable_or_null memory nofpclass \
    alignstack uwtable vscale_range range initializes";

/// Those of `KNOWN` that no function can have.
const NOT_ON_FUNCTIONS: &str = "allocalign allocptr builtin dead_on_return dead_on_unwind immarg inreg nest noalias \
    noext noundef nonnull readnone readonly returned signext swiftasync swifterror swiftself writable writeonly zeroext \
    byref byval elementtype inalloca preallocated sret align captures dereferenceable dereferenceable_or_null nofpclass \
    range initializes";

/// The unit properties of functions and calls, with their attributes.
const SWITCHES: [(&str, &str); 7] = [
    ("always_inline", "alwaysinline"),
    ("convergent", "convergent"),
    ("inline_hint", "inlinehint"),
    ("no_inline", "noinline"),
    ("no_unwind", "nounwind"),
    ("optimize_none", "optnone"),
    ("will_return", "willreturn"),
];

/// The text of each, by its place in `KNOWN` and then by the key of a string attribute.
#[derive(Default)]
pub struct Attributes(BTreeMap<(usize, Vec<u8>), Vec<u8>>);

impl Attributes {
    pub fn of_call(op: OpRef) -> Self {
        let mut attributes = Self::default();
        for property in op.properties() {
            match SWITCHES.iter().find(|switch| property.name == switch.0) {
                Some(switch) => attributes.add(switch.1),
                None if property.name == "memory_effects" => attributes.add(memory(property.value)),
                None => {}
            }
        }
        attributes
    }

    /// Adds one that starts with a word of `KNOWN`, in place of any other with that word.
    pub fn add(&mut self, text: impl Into<Vec<u8>>) {
        let text = text.into();
        let word = text.split(|&byte| matches!(byte, b'(' | b' ' | b'=')).next().unwrap_or_default();
        self.0.insert((rank(word).unwrap_or(0), Vec::new()), text);
    }

    /// Adds each attribute of a list as LLVM prints it.
    pub fn add_listed(&mut self, list: &str) {
        let mut depth = 0;
        let is_separator = |next: char| {
            depth += i32::from(next == '(') - i32::from(next == ')');
            next == ' ' && depth == 0
        };
        list.split(is_separator).filter(|text| !text.is_empty()).for_each(|text| self.add(text));
    }

    pub fn add_string(&mut self, key: &[u8], value: &[u8]) {
        let mut spelled = Vec::new();
        text::quoted(&mut spelled, key);
        if !value.is_empty() {
            spelled.push(b'=');
            text::quoted(&mut spelled, value);
        }
        self.0.insert((usize::MAX, key.into()), spelled);
    }

    /// Adds those of an array such as `["cold", ["key", "value"]]`, which is the property `name`.
    pub fn add_passed_through(&mut self, op: OpRef, name: &str) -> Result<(), String> {
        for entry in op.attr(name).and_then(Attr::as_array).unwrap_or_default() {
            let (key, value) = match (entry.as_string(), entry.as_array()) {
                (Some(key), _) => (key, Name::new("")),
                (_, Some([key, value])) => {
                    let pair = key.as_string().zip(value.as_string());
                    pair.ok_or_else(|| format!("expected arrays within '{name}' to contain two strings"))?
                }
                _ => return Err(format!("expected '{name}' to contain string or array attributes")),
            };
            match rank(key.bytes()) {
                None => self.add_string(key.bytes(), value.bytes()),
                Some(_) => self.add(spell_known(&key, &value, op.is("llvm.func"))?),
            }
        }
        Ok(())
    }

    pub fn has(&self, word: &str) -> bool {
        !self.0.is_empty() && rank(word.as_bytes()).is_some_and(|rank| self.0.contains_key(&(rank, Vec::new())))
    }

    /// Each after a space.
    pub fn text(&self) -> Vec<u8> {
        self.0.values().flat_map(|text| [b" ", &text[..]]).collect::<Vec<_>>().concat()
    }
}

fn rank(word: &[u8]) -> Option<usize> {
    static RANKS: OnceLock<FxHashMap<&[u8], usize>> = OnceLock::new();
    RANKS.get_or_init(|| KNOWN.split(' ').map(str::as_bytes).zip(0..).collect()).get(word).copied()
}

/// A value is LLVM's own encoding, as a number.
fn spell_known(key: &str, value: &str, is_on_function: bool) -> Result<String, String> {
    const KINDS: [&str; 6] = ["alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"];
    let number = value.strip_prefix("0x").map_or(value.parse(), |digits| u64::from_str_radix(digits, 16)).ok();
    let takes_value = rank(key.as_bytes()) >= rank(b"align");
    Ok(match (key, number) {
        _ if takes_value && value.is_empty() => return Err(format!("LLVM attribute '{key}' expects a value")),
        _ if !takes_value && !value.is_empty() => {
            return Err(format!("LLVM attribute '{key}' does not expect a value, found '{value}'"));
        }
        _ if NOT_ON_FUNCTIONS.split(' ').any(|word| word == key) && (is_on_function || takes_value) => {
            return Err(format!("LLVM attribute '{key}' does not apply here"));
        }
        _ if !takes_value => key.into(),
        ("alignstack", Some(bytes @ ..=256)) if bytes.is_power_of_two() => format!("alignstack={bytes}"),
        ("uwtable", Some(1)) => "uwtable(sync)".into(),
        ("uwtable", Some(2)) => "uwtable".into(),
        ("allocsize", Some(pair)) if pair as u32 == u32::MAX => format!("allocsize({})", pair >> 32),
        ("allocsize", Some(pair)) => format!("allocsize({},{})", pair >> 32, pair as u32),
        ("vscale_range", Some(pair)) => format!("vscale_range({},{})", pair >> 32, pair as u32),
        ("allockind", Some(bits @ 1..64)) => {
            let kinds: Vec<&str> = (0..).zip(KINDS).filter(|(bit, _)| bits >> bit & 1 == 1).map(|it| it.1).collect();
            format!("allockind(\"{}\")", kinds.join(","))
        }
        ("memory", Some(bits)) => spell_memory([0, 2, 4, 6, 8, 10].map(|shift| bits as i64 >> shift & 3)),
        _ => return Err(format!("LLVM attribute '{key}' cannot have the value '{value}'")),
    })
}

fn memory(effects: Attr) -> String {
    let fields = ["argMem", "inaccessibleMem", "errnoMem", "other", "targetMem0", "targetMem1"];
    spell_memory(fields.map(|field| effects.field(field).and_then(Attr::as_int).unwrap_or(0)))
}

fn spell_memory(accesses: [i64; 6]) -> String {
    const PLACES: [&str; 6] = ["argmem", "inaccessiblemem", "errnomem", "", "target_mem0", "target_mem1"];
    let (word, other) = (|access: i64| ["none", "read", "write", "readwrite"][access as usize & 3], accesses[3]);
    let exceptions = PLACES.iter().zip(accesses).filter(|place| place.1 != other);
    let mut parts: Vec<String> = exceptions.map(|(place, access)| format!("{place}: {}", word(access))).collect();
    if other != 0 || parts.is_empty() {
        parts.insert(0, word(other).into());
    }
    format!("memory({})", parts.join(", "))
}

/// The calling convention of a function or call, unless it is C's.
pub fn convention(op: OpRef) -> Option<&'static str> {
    op.attr("CConv")?.unwrapped().as_int().filter(|&number| number != 0)?;
    Some(match case(op, "CConv") {
        "cc_10" => "ghccc",
        "cc_11" => "cc11",
        "avr_builtincc" => "cc86",
        "msp430_builtincc" => "cc94",
        "wasm_emscripten_invokecc" => "cc99",
        "m68k_intrcc" => "cc101",
        "aarch64_vectorcallcc" => "aarch64_vector_pcs",
        "aarch64_sve_vectorcallcc" => "aarch64_sve_vector_pcs",
        name if ["ptx_", "spir_", "amdgpu_"].iter().any(|prefix| name.starts_with(prefix)) => &name[..name.len() - 2],
        name => name,
    })
}

impl Writer<'_> {
    /// Writes ` #N`, unless there is no attribute.
    pub fn write_group(&mut self, attributes: &Attributes, is_for_call: bool) {
        if !attributes.0.is_empty() {
            self.check(check_attributes(attributes));
            put!(self, " #", Late::Attributes { text: attributes.text(), is_for_call });
        }
    }

    /// Writes those that a dictionary gives a parameter or result, each after a space.
    pub fn write_parameter_attributes(&mut self, dictionary: Option<Attr>) {
        let Some(dictionary) = dictionary else { return };
        if !self.caches.parameters.contains_key(&dictionary) {
            let text = self.parameter_attributes(Some(dictionary)).text();
            self.caches.parameters.insert(dictionary, text);
        }
        self.out.extend_from_slice(&self.caches.parameters[&dictionary]);
    }

    pub fn parameter_attributes(&mut self, dictionary: Option<Attr>) -> Attributes {
        let mut attributes = Attributes::default();
        for entry in dictionary.and_then(Attr::as_dictionary).unwrap_or_default() {
            let (value, word) = (entry.value, entry.name.as_str().strip_prefix("llvm.").unwrap_or_default());
            match (word, value.as_int(), value.as_type()) {
                _ if entry.name == "nvvm.grid_constant" => attributes.add_string(entry.name.bytes(), b""),
                ("immarg", ..) if !is_intrinsic(self.op) => {}
                ("nocapture", ..) => attributes.add("captures(none)"),
                ("allocalign" | "allocptr" | "immarg" | "inreg" | "nest" | "noalias" | "nofree" | "nonnull", ..)
                | ("noundef" | "readnone" | "readonly" | "returned" | "signext" | "writeonly" | "zeroext", ..) => {
                    attributes.add(word);
                }
                ("byref" | "byval" | "elementtype" | "inalloca" | "preallocated" | "sret", _, Some(ty)) => {
                    attributes.add(self.aside(|writer| put!(writer, word, "(", ty, ")")));
                }
                ("align" | "alignstack", Some(bytes @ 1..), _) if !(bytes as u64).is_power_of_two() => {
                    self.fail(format!("has the alignment {bytes}, which is not a power of two"));
                }
                ("align", Some(bytes @ 1..), _) => attributes.add(format!("align {bytes}")),
                ("alignstack" | "dereferenceable" | "dereferenceable_or_null", Some(bytes @ 1..), _) => {
                    attributes.add(format!("{word}({bytes})"));
                }
                ("range", ..) => range(value).into_iter().for_each(|text| attributes.add(text)),
                _ => {}
            }
        }
        self.check(check_attributes(&attributes));
        attributes
    }
}

/// The attribute for a `#llvm.constant_range`. A range with every number needs none.
fn range(range: Attr) -> Option<String> {
    let (lower, upper) = (range.field("lower")?.splat()?, range.field("upper")?.splat()?);
    if lower == upper && !lower.is_zero() {
        return None;
    }
    Some(format!("range({} {}, {})", lower.ty, lower.signed()?, upper.signed()?))
}
