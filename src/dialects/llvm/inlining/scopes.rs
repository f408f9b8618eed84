//! Alias scopes and access groups in an inlined body. A scope holds within one run of a function, so each copy gets its own.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::data::{Attr, AttrKind};
use crate::dialects::llvm::ops::{
    AddrSpaceCast, AddressOf, AliasDomain, AliasScope, Alloca, Atomic, Call, GetElementPtr, ScopeDecl, Select,
};
use crate::dialects::llvm::parameters::{BYVAL, NOALIAS};
use crate::dialects::llvm::types::is_pointer;
use crate::ir::{Ir, Op, OpRef, Region, Value, ValueDef, attrs_at};
use crate::rewrite::Rewriter;
use crate::schema::Traits;

/// The properties of the family `Aliasing`.
const ALIAS_SCOPES: &str = "alias_scopes";
const NOALIAS_SCOPES: &str = "noalias_scopes";
const ACCESS_GROUPS: &str = "access_groups";

/// A pointer that derives from more values than this counts as one of unknown origin.
const MOST_DERIVATIONS: usize = 256;

pub fn adapt(rw: &mut Rewriter, call: Op, callee: Op, body: Region) {
    let mut ops = rw.post_order(&[body]);
    ops.retain(|&op| ScopeDecl::is(rw.op(op)) || rw.op(op).def().field(ALIAS_SCOPES).is_some());
    renew_scopes(rw, &ops);
    ops.retain(|&op| !ScopeDecl::is(rw.op(op)));
    scope_parameters(rw, call, callee, body, &ops);
    for property in [ALIAS_SCOPES, NOALIAS_SCOPES, ACCESS_GROUPS] {
        let inherited = list(rw.op(call), property);
        ops.iter().for_each(|&op| append(rw, op, property, inherited));
    }
}

fn list(op: OpRef, property: &str) -> &'static [Attr] {
    op.attr(property).and_then(Attr::as_array).unwrap_or_default()
}

fn append(rw: &mut Rewriter, op: Op, property: &str, more: &[Attr]) {
    if !more.is_empty() {
        rw.set_attr(op, property, Attr::array([list(rw.op(op), property), more].concat()));
    }
}

/// A `distinct` attribute that no input has. The number does not show, since printing numbers them anew.
fn new_id() -> Attr {
    static NEXT: AtomicU64 = AtomicU64::new(0xD157 << 48);
    Attr::new(AttrKind::Distinct { id: NEXT.fetch_add(1, Relaxed), body: Attr::unit() })
}

fn renew_scopes(rw: &mut Rewriter, ops: &[Op]) {
    let (mut scopes, mut domains) = (FxHashMap::default(), FxHashMap::default());
    let mut renewed = |old: Attr| {
        let Some(scope) = AliasScope::of(old) else { return old };
        let description = AliasDomain::of(scope.domain).and_then(|domain| domain.description);
        let domain = *domains.entry(scope.domain).or_insert_with(|| AliasDomain { id: new_id(), description }.make());
        *scopes.entry(old).or_insert_with(|| AliasScope { id: new_id(), domain, ..scope }.make())
    };
    for &op in ops {
        if let Some(declaration) = ScopeDecl::of(rw.op(op)) {
            rw.update(op, ScopeDecl::new().scope(renewed(declaration.scope)));
        }
        for property in [ALIAS_SCOPES, NOALIAS_SCOPES] {
            if let old @ [_, ..] = list(rw.op(op), property) {
                rw.set_attr(op, property, Attr::array(old.iter().copied().map(&mut renewed)));
            }
        }
    }
}

/// Each `noalias` parameter becomes a scope, which the accesses that surely do not go through it exclude.
fn scope_parameters(rw: &mut Rewriter, call: Op, callee: Op, body: Region, accesses: &[Op]) {
    let (attrs, parameters) = (rw.op(callee).attr("arg_attrs"), rw.entry_arguments(body).to_vec());
    let is_noalias = |&(index, _): &(usize, &Value)| {
        NOALIAS.among(attrs_at(attrs, index)).is_some() && BYVAL.among(attrs_at(attrs, index)).is_none()
    };
    let exclusive: Vec<Value> = parameters.iter().enumerate().filter(is_noalias).map(|(_, &value)| value).collect();
    if exclusive.is_empty() {
        return;
    }
    let domain = AliasDomain { id: new_id(), description: rw.op(callee).symbol_name() }.make();
    let scopes: Vec<Attr> =
        exclusive.iter().map(|_| AliasScope { id: new_id(), domain, description: None }.make()).collect();
    scopes.iter().for_each(|&scope| _ = rw.before(call).build(ScopeDecl::new().scope(scope)));
    for &access in accesses {
        let Some(mut origins) = origins(rw, body, addresses(rw.op(access))) else { continue };
        // An undefined or null pointer addresses nothing.
        origins.retain(|&it| rw.defining_op(it).is_none_or(|op| !op.has_trait(Traits::CONSTANT) || AddressOf::is(op)));
        let scopes_where = |is_origin: bool| -> Vec<Attr> {
            exclusive.iter().zip(&scopes).filter(|(it, _)| origins.contains(it) == is_origin).map(|it| *it.1).collect()
        };
        let (own, others) = (scopes_where(true), scopes_where(false));
        append(rw, access, NOALIAS_SCOPES, &others);
        if own.len() == origins.len() && !Call::is(rw.op(access)) {
            append(rw, access, ALIAS_SCOPES, &own);
        }
    }
}

fn addresses(access: OpRef) -> Vec<Value> {
    match Atomic::of(access) {
        Some(atomic) => vec![atomic.ptr],
        None if Call::is(access) => {
            access.operands().iter().copied().filter(|&it| is_pointer(access.ir.ty(it))).collect()
        }
        None => access.affected(Traits::READS | Traits::WRITES).collect(),
    }
}

/// The parameters, allocas and constants that these pointers derive from; `None` if they may derive from anything else.
fn origins(ir: &Ir, body: Region, mut pending: Vec<Value>) -> Option<FxHashSet<Value>> {
    let (mut origins, mut seen) = (FxHashSet::default(), FxHashSet::default());
    while let Some(pointer) = pending.pop() {
        (seen.len() < MOST_DERIVATIONS).then_some(())?;
        if !seen.insert(pointer) {
            continue;
        }
        let is_origin = match ir.def(pointer) {
            ValueDef::Result(op, _) => Alloca::is(ir.op(op)) || ir.op(op).has_trait(Traits::CONSTANT),
            _ => ir.defining_block(pointer) == ir.entry(body),
        };
        if is_origin { _ = origins.insert(pointer) } else { pending.extend(sources(ir, pointer)?) }
    }
    Some(origins)
}

/// The pointers that one may be, or be computed from.
fn sources(ir: &Ir, pointer: Value) -> Option<Vec<Value>> {
    let holder = match ir.def(pointer) {
        ValueDef::Argument(block, index) if ir.previous_block(block).is_some() => {
            let passed = |branch: crate::ir::Use| ir.op(branch.op).branches().nth(branch.index)?.1?.get(index).copied();
            return ir.branches_to(block).map(passed).collect();
        }
        ValueDef::Argument(block, _) => ir.block_owner(block)?,
        _ => ir.defining_op(pointer)?,
    };
    let derived = (GetElementPtr::of(holder).map(|it| vec![it.base]))
        .or_else(|| AddrSpaceCast::of(holder).map(|it| vec![it.arg]))
        .or_else(|| Select::of(holder).map(|it| vec![it.true_value, it.false_value]));
    derived.or_else(|| {
        let exits = holder.children().filter(|op| op.has_trait(Traits::TERMINATOR) && op.successors().is_empty());
        let passed: Vec<_> = exits.chain([holder]).map(OpRef::passed_values).collect::<Option<_>>()?;
        let sources: Vec<Value> = passed.concat().into_iter().filter(|it| it.1 == pointer).map(|it| it.0).collect();
        Some(sources).filter(|sources| !sources.is_empty())
    })
}
