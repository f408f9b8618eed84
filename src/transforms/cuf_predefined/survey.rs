//! Finds the predefined declares of a function, the region that owns each, and how each is used.

use rustc_hash::FxHashMap;

use super::variables::VARIABLES;
use crate::data::Type;
use crate::dialects::acc::ops as acc;
use crate::dialects::cuf::ops as cuf;
use crate::dialects::fir::ops as fir;
use crate::dialects::fir::types::FirType;
use crate::ir::{Op, OpRef, Value};
use crate::schema::Traits;

const NAME_PREFIX: &str = "_QM__fortran_builtinsE__builtin_";

#[derive(Default)]
pub struct Survey {
    /// The ops whose region reads the registers, each once.
    pub owners: Vec<Op>,
    pub uses: Vec<Use>,
    /// The declares that have no use left once `uses` are rewritten.
    pub spent: Vec<Op>,
}

/// One operand, in device code, that is a predefined declare.
pub struct Use {
    pub user: Op,
    pub operand: usize,
    /// An index into `owners`.
    pub owner: usize,
    /// An index into `VARIABLES`.
    pub variable: usize,
    pub record: Type,
    pub kind: UseKind,
}

pub enum UseKind {
    /// The address of one field. It escapes if anything but `loads` uses it.
    Field {
        axis: usize,
        loads: Vec<Op>,
        escapes: bool,
    },
    CopySource,
    Other,
}

impl Use {
    pub fn needs_memory(&self) -> bool {
        matches!(self.kind, UseKind::Other | UseKind::Field { escapes: true, .. })
    }
}

/// The ops that own what stands at some place: for a declare the nearest, for a use of the host's the outermost.
#[derive(Clone, Copy, Default)]
struct Place {
    nearest: Option<Op>,
    outermost: Option<Op>,
}

struct Declare {
    op: Op,
    variable: usize,
    record: Type,
    owner: Option<Op>,
    is_used_by_host: bool,
    is_used_by_device: bool,
}

impl Survey {
    pub fn of(function: OpRef) -> Self {
        let mut survey = Self::default();
        if !function.descendants().any(|op| predefined_variable(op).is_some()) {
            return survey;
        }
        let ops = placed_ops(function);
        let mut declares: Vec<Declare> = ops.iter().filter_map(|&(op, place)| declare(op, place)).collect();
        let mut owner_indices = FxHashMap::default();
        let mut owner_index = |owner: Op| {
            *owner_indices.entry(owner).or_insert_with(|| {
                survey.owners.push(owner);
                survey.owners.len() - 1
            })
        };
        for owner in declares.iter().filter_map(|declare| declare.owner) {
            owner_index(owner);
        }
        survey.uses = device_uses(function, &ops, &mut declares, owner_index);
        let is_spent =
            |declare: &&Declare| declare.owner.is_some() || declare.is_used_by_device && !declare.is_used_by_host;
        survey.spent = declares.iter().filter(is_spent).map(|declare| declare.op).collect();
        survey
    }
}

/// Which of `VARIABLES` an op declares, and with which record type.
fn predefined_variable(op: OpRef) -> Option<(usize, Type)> {
    let declare = fir::Declare::of(op)?;
    let name = declare.uniq_name.as_str().strip_prefix(NAME_PREFIX)?;
    let variable = VARIABLES.iter().position(|variable| variable.name == name)?;
    let record = fir::Reference::of(op.ir.ty(declare.result)).filter(|address| !address.volatile)?.element;
    let fields = record.components();
    (fields.len() == 3 && fields.iter().all(|field| field.ty.is_int(32))).then_some((variable, record))
}

fn placed_ops(function: OpRef) -> Vec<(OpRef, Place)> {
    let whole = cuf::is_device_procedure(function).then_some(function.id());
    let mut insides = FxHashMap::from_iter([(function.id(), Place { nearest: whole, outermost: whole })]);
    let mut ops: Vec<(OpRef, Place)> = Vec::new();
    for op in function.descendants() {
        let of_sibling = ops.last().filter(|(previous, _)| previous.block() == op.block()).map(|&(_, place)| place);
        let place = of_sibling.or_else(|| insides.get(&op.parent()?.id()).copied()).unwrap_or_default();
        ops.push((op, place));
        if !op.has_regions() || op.has_trait(Traits::ISOLATED) {
            continue;
        }
        let offloads = cuf::Kernel::is(op) || acc::Compute::is(op) || acc::Loop::is(op);
        let is_owner = offloads && place.nearest != Some(function.id());
        let own = Place { nearest: Some(op.id()), outermost: place.outermost.or(Some(op.id())) };
        insides.insert(op.id(), if is_owner { own } else { place });
    }
    ops
}

fn declare(op: OpRef, place: Place) -> Option<Declare> {
    let (variable, record) = predefined_variable(op)?;
    Some(Declare {
        op: op.id(),
        variable,
        record,
        owner: place.nearest,
        is_used_by_host: false,
        is_used_by_device: false,
    })
}

fn device_uses(
    function: OpRef,
    ops: &[(OpRef, Place)],
    declares: &mut [Declare],
    mut owner_index: impl FnMut(Op) -> usize,
) -> Vec<Use> {
    let mut by_value: FxHashMap<Value, &mut Declare> = declares
        .iter_mut()
        .filter_map(|declare| Some((*function.ir.op(declare.op).results().first()?, declare)))
        .collect();
    let mut uses = Vec::new();
    for &(op, place) in ops {
        for (operand, value) in op.operands().iter().enumerate() {
            let Some(declare) = by_value.get_mut(value) else { continue };
            let Some(owner) = declare.owner.or(place.outermost).map(&mut owner_index) else {
                declare.is_used_by_host = true;
                continue;
            };
            declare.is_used_by_device = true;
            let (variable, record) = (declare.variable, declare.record);
            uses.push(Use { user: op.id(), operand, owner, variable, record, kind: use_kind(op, operand) });
        }
    }
    uses
}

fn use_kind(user: OpRef, operand: usize) -> UseKind {
    if fir::Copy::is(user) && operand == 0 {
        return UseKind::CopySource;
    }
    let Some(coordinate) = fir::CoordinateOf::of(user) else { return UseKind::Other };
    let Some(&[axis @ 0..3]) = coordinate.field_indices.as_ref().map(|indices| &indices[..]) else {
        return UseKind::Other;
    };
    let is_load = |op: &OpRef| fir::Load::of(*op).is_some_and(|load| op.ir.ty(load.result).is_int(32));
    let users = user.ir.users(coordinate.result);
    let loads = users.clone().filter(is_load).map(OpRef::id).collect();
    UseKind::Field { axis: axis as usize, loads, escapes: users.into_iter().any(|op| !is_load(&op)) }
}
