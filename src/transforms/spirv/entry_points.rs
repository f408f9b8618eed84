//! From `spirv.entry_point_abi` to an entry point and its execution modes.

use rspirv::dr::Operand;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::data::{Attr, Name};
use crate::diagnostic::Diagnostic;
use crate::dialects::spirv::emit::words;
use crate::dialects::spirv::needs::Needs;
use crate::dialects::spirv::ops::{
    AddressOf, Capability, ENTRY_POINT_ABI, EntryPoint, EntryPointAbi, ExecutionMode, ExecutionModel, Func,
    FunctionCall, Mode, Pointer, StorageClass,
};
use crate::dialects::spirv::target::Environment;
use crate::ir::typed::List;
use crate::ir::{Ir, Op};
use crate::rewrite::Rewriter;

/// From this version on an entry point lists all the variables that it uses, and not only its inputs and outputs.
const LISTS_ALL: u32 = 4;

pub fn declare(rw: &mut Rewriter, module: Op, functions: &[Func], target: &Environment) -> Result<(), Diagnostic> {
    let mentions = |function: &Func| (function.sym_name, Mentions::of(rw, function.id, target));
    let mentions: FxHashMap<Name, Mentions> = functions.iter().map(mentions).collect();
    for function in functions {
        let Some((mut abi, body)) = ENTRY_POINT_ABI.of(rw.op(function.id)).zip(rw.op(module).body()) else { continue };
        let model = match target.flavor() {
            Some(Capability::Kernel) => ExecutionModel::Kernel,
            Some(_) => ExecutionModel::GLCompute,
            None => return Err(rw.op(function.id).error("has a target with neither the capability Kernel nor Shader")),
        };
        let (name, interface) = (function.sym_name, interface(function.sym_name, &mentions));
        rw.before(function.id).at_end(body);
        rw.build(EntryPoint::new().execution_model(model).function(name).interface(interface));

        let mut declare_mode = |mode: Mode, values: &[i64]| {
            let needs = Needs::of_case(&Operand::ExecutionMode(mode));
            let is_allowed = needs.capabilities.iter().all(|any_of| any_of.iter().any(|&each| target.has(each)));
            if is_allowed {
                rw.build(
                    ExecutionMode::new().function(name).execution_mode(mode).values(words(values.iter().copied())),
                );
            }
            is_allowed
        };
        // What the target has no mode for stays in the attribute.
        abi.workgroup_size.take_if(|sizes| declare_mode(Mode::LocalSize, sizes));
        abi.subgroup_size.take_if(|&mut size| declare_mode(Mode::SubgroupSize, &[size]));
        abi.target_width.take_if(|&mut width| declare_mode(Mode::SignedZeroInfNanPreserve, &[width]));
        match abi {
            EntryPointAbi { subgroup_size: None, target_width: None, .. } => rw.unset(function.id, ENTRY_POINT_ABI),
            _ => rw.set(function.id, ENTRY_POINT_ABI, abi),
        }
    }
    Ok(())
}

/// The symbols that one function names.
#[derive(Default)]
struct Mentions {
    /// Those that an entry point must list.
    variables: Vec<Name>,
    callees: Vec<Name>,
}

impl Mentions {
    fn of(ir: &Ir, function: Op, target: &Environment) -> Self {
        let is_listed = |address: &AddressOf| {
            let class = Pointer::of(ir.ty(address.pointer)).map(|pointer| pointer.storage_class);
            target.triple.version >= LISTS_ALL || matches!(class, Some(StorageClass::Input | StorageClass::Output))
        };
        let mut mentions = Self::default();
        for op in ir.op(function).descendants() {
            mentions.variables.extend(AddressOf::of(op).filter(is_listed).map(|address| address.variable));
            mentions.callees.extend(FunctionCall::of(op).map(|call| call.callee));
        }
        mentions
    }
}

/// The variables of a function, and then those of all that it calls.
fn interface(entry: Name, mentions: &FxHashMap<Name, Mentions>) -> List<Attr> {
    let (mut pending, mut seen, mut variables) = (vec![entry], FxHashSet::from_iter([entry]), Vec::new());
    while let Some(function) = pending.pop() {
        let Some(own) = mentions.get(&function) else { continue };
        variables.extend(own.variables.iter().filter(|&&name| seen.insert(name)).map(|&name| Attr::symbol(name)));
        pending.extend(own.callees.iter().rev().filter(|&&name| seen.insert(name)));
    }
    variables.into()
}
