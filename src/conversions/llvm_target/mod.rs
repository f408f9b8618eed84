//! What all lowerings to the `llvm` dialect share: its types, memref descriptors, calls, vectors and runtime functions.
//!
//! A pass makes an [`Llvm`], changes the rules that it needs to, and calls [`Llvm::lower`] with its sets of patterns.

pub mod buffers;
pub mod calls;
pub mod descriptor;
pub mod runtime;
pub mod types;
pub mod unranked;
pub mod vectors;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use self::runtime::Symbols;
use self::vectors::VectorOptions;
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::builtin::ops::UnrealizedConversionCast;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::layout::Layout;
use crate::dialects::memref::FOLD_METADATA;
use crate::dialects::scf::SWAP_NEGATED;
use crate::ir::{Op, OpRef, Value};
use crate::pass::{OptionKind, Options, PassContext, PassOption};
use crate::rewrite::Rewriter;
use crate::rewrite::convert::{Conversion, Converter, Legality, Lowerings, Target};
use crate::schema::LowerEntry;

/// What a pattern is given.
pub type ToLlvm<'a> = Converter<'a, Llvm>;

/// The rules for types, and the options of patterns, for one run of a pass.
pub struct Llvm {
    /// What `index` becomes.
    pub index: Type,
    /// Whether functions take and give each memref as one pointer.
    pub bare_pointers: bool,
    /// The address space for a memory space that is no integer.
    pub address_space: fn(Attr) -> Option<i64>,
    /// What a type of another dialect becomes. It is asked first.
    pub extra_type: fn(&Llvm, Type) -> Option<Type>,
    /// The sizes of types, by the modules round the pass.
    pub layout: Layout,
    /// LLVM's own description of the machine, which gives the sizes of pointers in descriptors.
    pub data_layout: Option<Name>,
    /// Whether memory comes from `aligned_alloc`.
    pub aligned_alloc: bool,
    /// Whether it comes from `_mlir_memref_to_llvm_alloc` and the like.
    pub generic_functions: bool,
    /// Whether a lowered op is replaced before its users are folded.
    pub replaces_at_once: bool,
    pub vectors: VectorOptions,
    pub gpu: GpuState,
    /// Whether the casts of earlier passes are folded.
    pub folds_casts: bool,
    /// How many named barriers have been given a number.
    pub named_barriers: i64,
    /// That of the named structs of the IR.
    scope: u32,
    known_types: RefCell<FxHashMap<Type, Option<Type>>>,
    /// Errors that do not stop the pass.
    complaints: RefCell<Vec<Diagnostic>>,
    symbols: Symbols,
}

/// What the lowerings of `gpu` are told, and what they remember.
#[derive(Default)]
pub struct GpuState {
    /// Whether a later pass converts the memrefs in its address spaces, so that they are no error here.
    pub comes_later: bool,
    /// Whether a launch passes each memref as one pointer.
    pub bare_kernels: bool,
    /// Whether it follows each with its bytes.
    pub passes_sizes: bool,
    /// The global that stands for the dynamic shared memory of a module.
    pub dynamic_shared: Option<Name>,
}

impl Llvm {
    /// For the ops inside `root`. Without a width, `index` has that of the data layout there.
    pub fn new(root: OpRef, index_width: Option<u32>) -> Self {
        let layout = Layout::within(root);
        Self {
            index: Type::int(index_width.unwrap_or_else(|| layout.index_width())),
            bare_pointers: false,
            address_space: |_| None,
            extra_type: |_, _| None,
            layout,
            data_layout: None,
            aligned_alloc: false,
            generic_functions: false,
            replaces_at_once: false,
            vectors: VectorOptions::default(),
            gpu: GpuState::default(),
            folds_casts: false,
            named_barriers: 0,
            scope: root.ir.scope(),
            known_types: RefCell::default(),
            complaints: RefCell::default(),
            symbols: Symbols::default(),
        }
    }

    /// Lowers what these sets can inside `root`, and leaves the rest.
    pub fn lower(
        self,
        rw: &mut Rewriter,
        root: Op,
        context: &mut PassContext,
        sets: &[&Lowerings<Self>],
    ) -> Result<(), Diagnostic> {
        self.run(rw, root, context, &Conversion { sets, legality: &|_, op| legality(op), folds: true })
    }

    /// As `lower`, for a pass that has its own idea of what is legal.
    pub fn run(
        mut self,
        rw: &mut Rewriter,
        root: Op,
        context: &mut PassContext,
        conversion: &Conversion<Self>,
    ) -> Result<(), Diagnostic> {
        let outcome = conversion.run(rw, root, &mut self);
        self.complaints.into_inner().into_iter().for_each(|complaint| context.report(complaint));
        outcome
    }

    /// Reports an error or a warning, after which the pass goes on.
    pub fn complain(&self, error: Diagnostic) {
        self.complaints.borrow_mut().push(error);
    }
}

/// The ops of `llvm` are legal, and nothing is known of the others.
pub fn legality(op: OpRef) -> Legality {
    if op.def().dialect == "llvm" { Legality::Legal } else { Legality::Unknown }
}

pub const INDEX_BITWIDTH: PassOption = PassOption {
    name: "index-bitwidth",
    kind: OptionKind::Integer,
    default: "0",
    summary: "The width of index; 0 for the machine's",
};

/// The value of [`INDEX_BITWIDTH`], unless that is 0.
pub fn index_width(options: &Options) -> Result<Option<u32>, String> {
    const WIDEST: i64 = (1 << 24) - 1;
    match options.integer(INDEX_BITWIDTH.name) {
        0 => Ok(None),
        width @ 1..=WIDEST => Ok(Some(width as u32)),
        width => Err(format!("option 'index-bitwidth' takes a width from 0 to {WIDEST}, not {width}")),
    }
}

impl Target for Llvm {
    const FOLDING_PATTERNS: &[&str] = &[FOLD_METADATA, SWAP_NEGATED];

    fn convert_type(&self, ty: Type) -> Option<Type> {
        self.remembered_type(ty)
    }

    fn replaces_at_once(&self) -> bool {
        self.replaces_at_once
    }

    fn folds_casts(&self) -> bool {
        self.folds_casts
    }

    fn lower_by_entry(cx: &mut ToLlvm, op: Op, entry: &'static LowerEntry) -> Option<()> {
        let old = cx.op(op);
        let left_over = old.properties().iter().filter(|attr| entry.left_over.contains(&attr.name));
        let is_given = |name: Name| entry.properties.iter().any(|&(index, _)| entry.target.fields[index].name == name);
        let discardable = old.discardable().iter().filter(|attr| !is_given(attr.name));
        let attrs: Vec<_> = left_over.chain(discardable).copied().collect();
        vectors::by_entry(cx, op, entry, &attrs)
    }

    /// A memref that was passed in parts, or as one pointer, gets a descriptor.
    fn materialize(cx: &mut ToLlvm, inputs: &[Value], ty: Type, original: Type) -> Option<Value> {
        let descriptor = calls::gather_memref(cx, inputs, original)?;
        let is_new_type = cx.ty(descriptor) == ty;
        Some(if is_new_type {
            descriptor
        } else {
            cx.value(UnrealizedConversionCast::new().inputs([descriptor]).typed(ty))
        })
    }
}

impl ToLlvm<'_> {
    /// A constant of the type that `index` becomes.
    pub fn index_constant(&mut self, value: i64) -> Value {
        let ty = self.target.index;
        emit::constant(self, Attr::index(value), ty)
    }
}
