//! The state of writing one batch of symbols, and the pieces that a line is put together from.

use std::fmt::Display;
use std::mem;

use cranelift_entity::EntityRef;
use rustc_hash::FxHashMap;

use super::body::Flow;
use super::constants::{Constant, Folder};
use super::instructions::Translate;
use super::intrinsics::{Declaration, Resolved};
use super::layout::Sizes;
use super::metadata::{Metadata, Places};
use super::text::{self, LATE, LOCAL};
use super::{Module, types};
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, PagedMap, Value};

/// Appends each piece to a writer's text.
macro_rules! put {
    ($writer:expr, $($piece:expr),+ $(,)?) => {{
        $(
            let piece = $piece;
            $crate::translations::llvm_ir::writer::Put::put(piece, $writer);
        )+
    }};
}
pub(super) use put;

/// The text of some symbols, and what its `LATE` holes stand for.
#[derive(Default)]
pub struct Part {
    pub text: Vec<u8>,
    pub late: Vec<Late>,
    pub places: Places,
    /// The functions that the text calls and the module may lack, in order of first use.
    pub declarations: Vec<Declaration>,
    /// By function and `#llvm.blocktag`, the number of a block.
    pub tagged_blocks: Vec<((Name, Attr), u32)>,
}

pub enum Late {
    /// Has no text. The named structs in this type are defined in the order of these holes.
    Mention(Type),
    /// The number of a group of attributes.
    Attributes {
        text: Vec<u8>,
        is_for_call: bool,
    },
    Metadata(Metadata),
    /// Metadata that LLVM makes before any other.
    Subprogram(Attr),
    /// One of the part's places.
    Place(u32),
    TaggedBlock(Name, Attr),
    /// The name of a struct that only one launch uses, and which is like this one.
    LaunchArguments(Type),
    /// The string constant with the name of a kernel, by binary and kernel.
    KernelName(Name, Name),
}

pub(super) struct Writer<'a> {
    pub module: &'a Module<'a>,
    pub out: Vec<u8>,
    pub part: Part,
    /// The op that is being translated.
    pub op: OpRef<'a>,
    pub folder: Folder<'a>,
    pub flow: Flow,
    pub caches: Caches,
    fault: Option<Diagnostic>,
    /// Each with its text, once that was needed.
    constants: Vec<(Constant, Option<Vec<u8>>)>,
    /// The `code` of the operand that each value became.
    values: PagedMap,
}

#[derive(Default)]
pub(super) struct Caches {
    types: FxHashMap<Type, Vec<u8>>,
    pub translators: FxHashMap<Name, Translate>,
    /// By op, attribute and type.
    pub literals: FxHashMap<(Name, Option<Attr>, Type), Operand>,
    /// The text of a dictionary of parameter attributes.
    pub parameters: FxHashMap<Attr, Vec<u8>>,
    /// The hole for an attribute that is attached as metadata.
    pub attachments: FxHashMap<(Name, Attr), u32>,
    pub callees: Resolved,
    /// By the name of the op.
    pub intrinsic_names: FxHashMap<Name, Name>,
    pub indices: FxHashMap<i64, Operand>,
}

/// A constant, or a numbered value of the function.
#[derive(Clone, Copy)]
pub struct Operand {
    pub ty: Type,
    /// Odd for a constant. Never 0.
    code: u32,
}

impl Operand {
    pub fn local(index: u32, ty: Type) -> Self {
        Self { ty, code: 2 * index + 2 }
    }
}

impl<'a> Writer<'a> {
    pub fn new(module: &'a Module<'a>) -> Self {
        Self {
            module,
            out: Vec::new(),
            part: Part::default(),
            op: module.op,
            folder: Folder { module, sizes: Sizes::new(&module.layout) },
            flow: Flow::default(),
            caches: Caches::default(),
            fault: None,
            constants: Vec::new(),
            values: PagedMap::default(),
        }
    }

    pub fn finish(self) -> Result<Part, Diagnostic> {
        self.fault.map_or(Ok(Part { text: self.out, ..self.part }), Err)
    }

    /// Notes an error at the current op. Only the first counts, and the text is then of no use.
    pub fn fail(&mut self, text: impl Display) {
        self.report(self.op.error(text));
    }

    pub fn report(&mut self, error: Diagnostic) {
        self.fault.get_or_insert(error);
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// The text that `write` gives, which is not appended.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let before = mem::take(&mut self.out);
        write(self);
        mem::replace(&mut self.out, before)
    }

    pub fn hole_for(&mut self, late: Late) -> Hole {
        self.part.late.push(late);
        Hole(self.part.late.len() as u32 - 1)
    }

    pub fn constant(&mut self, constant: Constant) -> Operand {
        let operand = Operand { ty: constant.ty, code: 2 * self.constants.len() as u32 + 1 };
        self.constants.push((constant, None));
        operand
    }

    pub fn int(&mut self, value: i64, width: u32) -> Operand {
        self.constant(Constant::int(value, Type::int(width)))
    }

    pub fn as_constant(&self, operand: Operand) -> Option<&Constant> {
        (operand.code % 2 == 1).then(|| &self.constants[operand.code as usize / 2].0)
    }

    pub fn bind(&mut self, value: Value, operand: Operand) {
        *self.values.entry(value.index()) = operand.code;
    }

    pub fn operand(&mut self, value: Value) -> Operand {
        let ty = self.op.ir.ty(value);
        match self.values.get(value.index()) {
            // Only a block that is never reached can use a value before it is made.
            0 => self.constant(Constant::poison(ty)),
            code if code % 2 == 1 => Operand { ty: self.constants[code as usize / 2].0.ty, code },
            code => Operand { ty, code },
        }
    }

    fn spell_type(&mut self, ty: Type) {
        let (mut plain, mut spelled) = (Vec::new(), Vec::new());
        if let Err(why) = types::write(&mut plain, ty) {
            plain.clear();
            self.fail(why);
        }
        if plain.contains(&b'%') {
            text::hole(&mut spelled, LATE, self.hole_for(Late::Mention(ty)).0);
        }
        spelled.append(&mut plain);
        self.out.extend_from_slice(&spelled);
        self.caches.types.insert(ty, spelled);
    }
}

pub(super) trait Put {
    fn put(self, writer: &mut Writer);
}

/// An operand after its type.
pub struct Typed<T>(pub T);
/// `@name`.
pub struct Global(pub Name);
pub struct Quoted<'t>(pub &'t [u8]);
/// Stands for an entry of `Part::late`.
#[derive(Clone, Copy)]
pub struct Hole(pub u32);
/// A block or a value of the function, without its sigil.
pub struct Local(pub u32);

macro_rules! impl_put {
    ($($piece:ty => |$it:pat_param, $writer:ident| $body:expr,)*) => {$(
        impl Put for $piece {
            #[inline]
            fn put(self, $writer: &mut Writer) {
                let $it = self;
                $body
            }
        }
    )*};
}

impl_put! {
    &str => |text, writer| writer.out.extend_from_slice(text.as_bytes()),
    &[u8] => |text, writer| writer.out.extend_from_slice(text),
    i64 => |number, writer| text::integer(&mut writer.out, number),
    Global => |Global(name), writer| text::name(&mut writer.out, b'@', name.bytes()),
    Quoted<'_> => |Quoted(bytes), writer| text::quoted(&mut writer.out, bytes),
    Hole => |Hole(index), writer| text::hole(&mut writer.out, LATE, index),
    Late => |late, writer| put!(writer, writer.hole_for(late)),
    Local => |Local(index), writer| text::hole(&mut writer.out, LOCAL, index),
    Value => |value, writer| put!(writer, writer.operand(value)),
    Typed<Value> => |Typed(value), writer| put!(writer, Typed(writer.operand(value))),
    Typed<Operand> => |Typed(operand), writer| put!(writer, operand.ty, " ", operand),
}

impl Put for Type {
    fn put(self, writer: &mut Writer) {
        match writer.caches.types.get(&self) {
            Some(text) => writer.out.extend_from_slice(text),
            None => writer.spell_type(self),
        }
    }
}

impl Put for Operand {
    fn put(self, writer: &mut Writer) {
        let index = self.code / 2;
        if self.code.is_multiple_of(2) {
            return put!(writer, "%", Local(index - 1));
        }
        match &writer.constants[index as usize] {
            (_, Some(text)) => writer.out.extend_from_slice(text),
            (constant, None) => {
                let (constant, start) = (constant.clone(), writer.out.len());
                writer.write_constant(&constant);
                writer.constants[index as usize].1 = Some(writer.out[start..].to_vec());
            }
        }
    }
}
