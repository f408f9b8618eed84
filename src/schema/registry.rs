//! The tables of this process, and what is looked up across them.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::load::{self, TableError};
use super::table::offset_within;
use super::{Def, Dialect, EntryKind, EnumDef, Hooks, Table};
use crate::data::{Attr, AttrKind, Location, Name, Type, TypeKind};
use crate::diagnostic::Diagnostic;
use crate::source::Source;

/// A built-in dialect.
pub struct DialectSource {
    pub name: &'static str,
    pub table: Table,
    pub hooks: Hooks,
}

/// What LLVM 22's mlir-opt and fir-opt register, and `test`.
const UPSTREAM: &str = "acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex cuf \
    dlti emitc fir fircg func gpu hlfir index irdl linalg llvm math memref mif ml_program mpi nvgpu nvvm omp pdl \
    pdl_interp ptr quant rocdl scf shape shard smt sparse_tensor spirv tensor test test_dyn test_irdl_to_cpp tosa transform ub vector \
    wasmssa x86vector xegpu xevm";

static DIALECTS: RwLock<Vec<&'static Dialect>> = RwLock::new(Vec::new());

/// Rises whenever a table is replaced.
static VERSION: AtomicUsize = AtomicUsize::new(0);

/// Adds the built-in dialects that have no table yet.
pub fn install(sources: &[&DialectSource]) {
    let mut all = DIALECTS.write().unwrap_or_else(PoisonError::into_inner);
    for source in sources {
        if all.iter().all(|dialect| dialect.name != source.name) {
            all.push(Dialect::leak(source.name, source.table, source.hooks, None));
        }
    }
}

/// Checks a user's table whole and adds it, in place of any table of that dialect.
pub fn load_user_table(source: &Source) -> Result<&'static Dialect, Diagnostic> {
    let text: &'static str = source.text().to_owned().leak();
    let at = |error: TableError| match offset_within(text, error.at) {
        Some(offset) => Diagnostic::error(Location::at(offset), error.message),
        None => Diagnostic::error(Location::at(0), error.to_string()),
    };
    let name = load::dialect_name(text).map_err(at)?;
    let replaced = dialect(name);
    let loaded = Dialect::leak(name, Table::of(text), replaced.map_or(&[], |old| old.hooks), Some(source.name()));
    let put = |new: Option<&'static Dialect>| {
        let mut all = DIALECTS.write().unwrap_or_else(PoisonError::into_inner);
        all.retain(|dialect| dialect.name != name);
        all.extend(new);
        VERSION.fetch_add(1, Ordering::Release);
    };
    put(Some(loaded));
    load::within_budget(text.len(), || loaded.check()).map(|()| loaded).map_err(at).inspect_err(|_| put(replaced))
}

/// Resolves every entry of a table, and describes the first mistake.
#[cfg(test)]
pub fn check_table(dialect: &'static Dialect) -> Result<(), String> {
    dialect.check().map_err(|error| error.to_string())?;
    dialect.check_rules().map_err(|error| error.first().text.clone())
}

/// A table whose rules a test can look at, but which nothing else finds.
#[cfg(test)]
pub fn unlisted_table(name: &'static str, text: &'static str) -> &'static Dialect {
    Dialect::leak(name, Table::of(text), &[], None)
}

pub fn dialects() -> Vec<&'static Dialect> {
    DIALECTS.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The dialect of this name, if it has a table.
pub fn dialect(name: &str) -> Option<&'static Dialect> {
    // Threads that all take the lock slow each other down.
    thread_local!(static LAST: Cell<Option<(usize, &'static Dialect)>> = const { Cell::new(None) });
    let version = VERSION.load(Ordering::Acquire);
    let last = LAST.get().filter(|last| last.0 == version && last.1.name == name);
    last.map(|last| last.1).or_else(|| find_dialect(name).inspect(|&found| LAST.set(Some((version, found)))))
}

fn find_dialect(name: &str) -> Option<&'static Dialect> {
    DIALECTS.read().unwrap_or_else(PoisonError::into_inner).iter().copied().find(|dialect| dialect.name == name)
}

/// Whether LLVM's own tools take this dialect without a flag.
pub fn is_upstream_dialect(name: &str) -> bool {
    UPSTREAM.split(' ').any(|upstream| upstream == name)
}

/// The op, type or attribute of this full name.
pub fn definition(kind: EntryKind, name: &str) -> Option<&'static Def> {
    let (prefix, mnemonic) = name.split_once('.')?;
    dialect(prefix)?.definition(kind, mnemonic)
}

pub fn op(name: &str) -> Option<&'static Def> {
    definition(EntryKind::Op, name)
}

/// The enum or flags of this full name, such as `arith.FastMath`.
pub fn enumeration(name: &str) -> Option<&'static EnumDef> {
    let (prefix, name) = name.split_once('.')?;
    dialect(prefix)?.enumeration(name)
}

/// The definition that all ops of this name share, when no table has it.
pub fn unregistered_op(name: Name) -> &'static Def {
    static KNOWN: LazyLock<Mutex<FxHashMap<Name, &'static Def>>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(name).or_insert_with(|| Box::leak(Box::new(Def::new(name, false))))
}

/// A type of a built-in table: `make_type("llvm.ptr", &[("addressSpace", Attr::i64(3))])`.
/// A number or the name of an enum's case is converted to what the field holds.
pub fn make_type(entry: &str, fields: &[(&str, Attr)]) -> Type {
    Type::new(TypeKind::Dialect(make_instance(EntryKind::Type, entry, fields)))
}

/// As `make_type`: `make_attr("gpu.dim", &[("value", Attr::string("x"))])`.
pub fn make_attr(entry: &str, fields: &[(&str, Attr)]) -> Attr {
    Attr::new(AttrKind::Dialect(make_instance(EntryKind::Attr, entry, fields)))
}

fn make_instance(kind: EntryKind, entry: &str, fields: &[(&str, Attr)]) -> crate::data::Instance {
    let def = definition(kind, entry).unwrap_or_else(|| panic!("no table has '{entry}'"));
    def.instance(|name| {
        let given = fields.iter().find(|field| name == field.0)?.1;
        Some(def.field_named(name)?.coerce(given))
    })
}

impl super::Field {
    /// `value` as this field holds it: a number gets the field's type, and a case's name becomes the case.
    pub fn coerce(&self, value: Attr) -> Attr {
        if self.constraint.allows_attr(value) { value } else { self.spelling.convert(value).unwrap_or(value) }
    }
}
