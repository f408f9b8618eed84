//! What all lowerings to the `spirv` dialect share: its types, the target's abilities, memory and global variables.
//!
//! A pass makes a [`Spirv`], changes the rules that it needs to, and calls [`Spirv::lower`] with its sets of patterns.
//!
//! Invariant: a pattern asks whether the target has an op or a type before it builds it.
//! Invariant: an integer that the target lacks is the low bits of an `i32`, whose other bits may be anything.
//! Invariant: a float that the target lacks is the `f32` of the same value.

pub mod combine;
mod entries;
pub mod flat;
pub mod globals;
pub mod memory;
pub mod narrow_floats;
pub mod narrow_integers;
mod packed;
pub mod types;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use self::flat::Memories;
use self::globals::Globals;
use crate::data::Type;
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::emit::Instruction;
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::Capability;
use crate::dialects::spirv::target::Environment;
use crate::ir::typed::Values;
use crate::ir::{Op, OpRef, Value};
use crate::pass::{OptionKind, Options, PassOption};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Conversion, Converter, Legality, Lowerings, Target};
use crate::schema::LowerEntry;

/// What a pattern is given.
pub type ToSpirv<'a> = Converter<'a, Spirv>;

/// The choices that a pass leaves to its user.
#[derive(Clone, Copy)]
pub struct Rules {
    /// The width of `index`.
    pub index_width: u32,
    /// Whether a scalar that the target lacks becomes one of 32 bits, if it is narrower.
    pub widens_scalars: bool,
    /// Whether a float of 8 bits becomes an `i8`.
    pub bytes_for_floats: bool,
    /// The bits that an `i1` takes in memory.
    pub boolean_width: i64,
}

impl Rules {
    pub const DEFAULT: Self = Self { index_width: 32, widens_scalars: true, bytes_for_floats: true, boolean_width: 8 };

    /// By the options [`WIDE_INDEX`].
    pub fn with_index(options: &Options) -> Self {
        Self { index_width: if options.flag(WIDE_INDEX.name) { 64 } else { 32 }, ..Self::DEFAULT }
    }

    /// By the options [`EMULATION`].
    pub fn with_emulation(options: &Options) -> Self {
        let [widens_scalars, bytes_for_floats] = EMULATION.map(|option| options.flag(option.name));
        Self { widens_scalars, bytes_for_floats, ..Self::DEFAULT }
    }
}

pub const WIDE_INDEX: PassOption = PassOption {
    name: "use-64bit-index",
    kind: OptionKind::Bool,
    default: "false",
    summary: "Make index an i64, not an i32",
};

pub const EMULATION: [PassOption; 2] = [
    PassOption {
        name: "emulate-lt-32-bit-scalar-types",
        kind: OptionKind::Bool,
        default: "true",
        summary: "Hold narrow scalars that the target lacks in 32 bits",
    },
    PassOption {
        name: "emulate-unsupported-float-types",
        kind: OptionKind::Bool,
        default: "true",
        summary: "Hold floats of 8 bits in integers",
    },
];

/// The rules for types, and what patterns share, for one run of a pass.
pub struct Spirv {
    pub environment: Environment,
    pub rules: Rules,
    /// Whether nothing may stay. Then patterns also take the ops that LLVM's passes for one dialect leave alone.
    pub lowers_all: bool,
    /// Whether floats of 16 bits that memory lacks are packed into integers, as they must be for atomic writes. If not,
    /// the words are `f32`.
    pub packs_floats_in_integers: bool,
    /// Whether results must be exact where LLVM's, which users' tests match, are only close.
    pub is_exact: bool,
    /// Whether a vector of several dimensions, or of more than four elements, becomes an array.
    pub holds_vectors_in_arrays: bool,
    pub memories: Memories,
    /// For each selection and loop, the variables that carry its results.
    pub result_variables: FxHashMap<Op, Values>,
    known_types: RefCell<FxHashMap<Type, Option<Type>>>,
    globals: Globals,
}

impl Spirv {
    /// For the ops inside `root`, by the `spirv.target_env` round them.
    pub fn new(root: OpRef, rules: Rules) -> Self {
        Self {
            environment: Environment::around(root),
            rules,
            lowers_all: false,
            packs_floats_in_integers: false,
            is_exact: false,
            holds_vectors_in_arrays: false,
            memories: Memories::default(),
            result_variables: FxHashMap::default(),
            known_types: RefCell::default(),
            globals: Globals::default(),
        }
    }

    /// What `index` becomes.
    pub fn index(&self) -> Type {
        Type::int(self.rules.index_width)
    }

    pub fn is_kernel(&self) -> bool {
        self.environment.has(Capability::Kernel)
    }

    /// Lowers what these sets can inside `root`. It is an error if an op stays for which `must_go` holds.
    pub fn lower(
        &mut self,
        rw: &mut Rewriter,
        root: Op,
        sets: &[&Lowerings<Self>],
        must_go: fn(OpRef) -> bool,
    ) -> Result<(), Diagnostic> {
        let legality = |_: &Self, op: OpRef| match op.def().dialect {
            "spirv" => Legality::Legal,
            _ if must_go(op) => Legality::Illegal,
            _ => Legality::Unknown,
        };
        Conversion { sets, legality: &legality, folds: true }.run(rw, root, self)
    }
}

impl Target for Spirv {
    fn convert_type(&self, ty: Type) -> Option<Type> {
        if let Some(&known) = self.known_types.borrow().get(&ty) {
            return known;
        }
        let new = self.new_type(ty);
        self.known_types.borrow_mut().insert(ty, new);
        new
    }

    fn replaces_at_once(&self) -> bool {
        false
    }

    fn lower_by_entry(cx: &mut ToSpirv, op: Op, entry: &'static LowerEntry) -> Option<()> {
        entries::lower(cx, op, entry)
    }

    fn materialize(_: &mut ToSpirv, _: &[Value], _: Type, _: Type) -> Option<Value> {
        None
    }
}

/// Asking the target. Each gives `None`, and keeps the reason, if it lacks something.
impl ToSpirv<'_> {
    pub fn require(&mut self, feature: Feature) -> Option<()> {
        match self.target.environment.objection(feature) {
            Some(reason) => self.refuse(reason.as_str()),
            None => Some(()),
        }
    }

    /// The first of these that the target has.
    pub fn choose(&mut self, instructions: &[Instruction]) -> Option<Instruction> {
        instructions.iter().copied().find(|instruction| self.require(Feature::Op(instruction.def().name)).is_some())
    }

    /// What the type of a value becomes, if the target's ops can use that.
    pub fn usable_type(&mut self, value: Value) -> Option<Type> {
        let ty = self.type_for(value)?;
        self.require(Feature::Type(ty)).map(|()| ty)
    }

    /// As `usable_type`, for a scalar or vector of floats that stays one.
    pub fn float_type(&mut self, value: Value) -> Option<Type> {
        let ty = self.usable_type(value)?;
        if ty.scalar().is_float() { Some(ty) } else { self.refuse("SPIR-V cannot compute with its type") }
    }

    /// As `usable_type`, for a scalar or vector of integers that are no booleans.
    pub fn integer_type(&mut self, value: Value) -> Option<Type> {
        let ty = self.usable_type(value)?;
        let is_integer = ty.scalar().is_integer() && !is_boolean(ty);
        if is_integer { Some(ty) } else { self.refuse("SPIR-V cannot compute with its type") }
    }
}

/// Whether it is `i1`, or a vector of that.
pub fn is_boolean(ty: Type) -> bool {
    ty.scalar().is_int(1)
}
