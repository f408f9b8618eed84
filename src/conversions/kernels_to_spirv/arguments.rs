//! From a kernel to a `spirv.func`, whose arguments are parameters for OpenCL and storage buffers for Vulkan.

use smallvec::SmallVec;

use super::buffers::{self, array_of, host_layout};
use crate::conversions::kernels::flatten::buffers::is_of_workgroup;
use crate::conversions::spirv_target::flat::{Form, Memory, from_words, host_word, host_words};
use crate::conversions::spirv_target::{Spirv, ToSpirv};
use crate::data::{Attr, Name, NamedAttr, Type};
use crate::dialects::gpu::ops::{self as gpu, Barrier, DynamicSharedMemory};
use crate::dialects::llvm::parameters as llvm;
use crate::dialects::spirv::emit::{constant, lane, load, words};
use crate::dialects::spirv::needs::Feature;
use crate::dialects::spirv::ops::{
    self as spirv, ALIASED, AccessChain, AddressOf, COHERENT, ENTRY_POINT_ABI, ExecutionMode, GlobalVariable,
    INTERFACE_VAR_ABI, Mode, NON_WRITABLE, Pointer, RESTRICT, StorageClass, no_control,
};
use crate::dialects::spirv::parameters::{ALIGNMENT, FUNC_PARAM_ATTR, ParameterAttribute, ParameterAttributeAttr};
use crate::dialects::spirv::types::{Struct, has_vector_length, plain_struct};
use crate::ir::typed::{List, Property, Values};
use crate::ir::{Block, Op, Value, attrs_at};
use crate::rewrite::convert::{Lowerings, lowering};

/// A limit of the specification.
const MOST_PARAMETERS: usize = 255;

pub static LOWERINGS: Lowerings<Spirv> = Lowerings { patterns: &[lowering!(gpu::Func, kernel)], entries: None };

fn kernel(cx: &mut ToSpirv, old: gpu::Func) -> Option<()> {
    let (entry, (inputs, _), name) =
        (cx.entry(old.body)?, old.function_type.signature()?, cx.op(old.id).symbol_name()?);
    let arguments = Values::from(cx.arguments(entry));
    let mut types = Vec::new();
    for &ty in inputs {
        let refusal = |cx: &ToSpirv| cx.op(old.id).illegal(&format!("the API cannot pass an argument of type '{ty}'"));
        types.push(passed_type(cx, ty).or_else(|| cx.fail(refusal(cx)))?);
    }
    let Some(abi) = ENTRY_POINT_ABI.of(cx.op(old.id)) else {
        return cx.fail(cx.op(old.id).illegal("it has no 'spirv.entry_point_abi'; run spirv-derive-kernel-abi first"));
    };
    let new = spirv::Func::new().sym_name(name).function_control(no_control()).with(ENTRY_POINT_ABI, abi);
    let (passed, new) = if cx.target.is_kernel() {
        let (parameters, attrs) = add_parameters(cx, &old, entry, &types)?;
        cx.build(ExecutionMode::new().function(name).execution_mode(Mode::ContractionOff).values(words([])));
        let ty = Type::function(Vec::from_iter(cx.types(cx.arguments(entry))), []);
        let new = cx.build(new.function_type(ty).arg_attrs(attrs).body(old.body));
        cx.at_start(entry);
        (parameters, new)
    } else {
        let variables = add_variables(cx, &old, name, &types)?;
        cx.convert_block(entry, &|_, _| SmallVec::new());
        let new = cx.build(new.function_type(Type::function([], [])).body(old.body));
        cx.at_start(entry);
        (variables.into_iter().map(|(name, ty)| cx.value(AddressOf::new().variable(name).typed(ty))).collect(), new)
    };
    for ((&argument, &value), &ty) in arguments.iter().zip(&passed).zip(&types) {
        receive(cx, argument, value, ty)?;
    }
    let shared_count = old.workgroup_attributions.unwrap_or(0) as usize;
    for (position, &memory) in arguments[inputs.len()..].iter().enumerate() {
        if cx.is_used(memory) {
            buffers::declare(cx, new, memory, position < shared_count)
                .or_else(|| refuse_attribution(cx, old.id, memory))?;
        }
    }
    cx.erase(old.id)
}

fn refuse_attribution(cx: &mut ToSpirv, kernel: Op, memory: Value) -> Option<()> {
    cx.fail(cx.op(kernel).illegal(&format!("SPIR-V cannot declare an attribution of type '{}'", cx.ty(memory))))
}

/// The pointer for a memref. For anything else, the scalar or vector that has the bytes which the host passes.
fn passed_type(cx: &mut ToSpirv, old: Type) -> Option<Type> {
    let ty = if old.is_memref() {
        let (word, length) = host_layout(cx, old).filter(|_| !is_of_workgroup(old))?;
        match cx.target.is_kernel() {
            true => Pointer { pointee: word, storage_class: StorageClass::CrossWorkgroup }.make(),
            false => storage_buffer(array_of(cx, word, length, word.width().map(|width| width / 8))?),
        }
    } else if old.is_index() {
        cx.target.index()
    } else {
        cx.convert(old).filter(|_| old.is_vector() || !old.is_shaped())?;
        match (host_word(old.scalar())?, host_words(old)?) {
            (word, 1) => word,
            (word, _) => Some(old.with_element(word)).filter(|&ty| has_vector_length(ty))?,
        }
    };
    cx.require(Feature::Type(ty)).map(|()| ty)
}

fn storage_buffer(member: Type) -> Type {
    let pointee = Struct { offsets: vec![0], ..plain_struct(vec![member]) }.unnamed();
    Pointer { pointee, storage_class: StorageClass::StorageBuffer }.make()
}

/// Makes a parameter, or the address of a storage buffer, stand for an argument.
fn receive(cx: &mut ToSpirv, argument: Value, mut value: Value, passed: Type) -> Option<()> {
    let old = cx.ty(argument);
    if old.is_memref() {
        let memory = Memory { pointer: value, word: host_layout(cx, old)?.0, form: Form::Host };
        cx.target.memories.of_memref.insert(argument, memory);
    } else if cx.is_used(argument) {
        if !cx.target.is_kernel() {
            let first = constant(cx, 0, Type::int(32));
            let member = Pointer { pointee: passed, storage_class: StorageClass::StorageBuffer }.make();
            let member = cx.value(AccessChain::new().base_ptr(value).indices([first]).typed(member));
            value = load(cx, member);
        }
        let ty = cx.type_for(argument)?;
        if ty != passed {
            value = from_words(cx, old, ty, &mut |rw, at| lane(rw, value, at));
        }
        if value != argument {
            cx.replace_value(argument, value);
        }
    }
    Some(())
}

/// Dynamic memory of the workgroup is one more, after all others.
fn add_parameters(
    cx: &mut ToSpirv,
    old: &gpu::Func,
    entry: Block,
    types: &[Type],
) -> Option<(Values, Option<List<Attr>>)> {
    let shared: Vec<DynamicSharedMemory> = cx.op(old.id).descendants().filter_map(DynamicSharedMemory::of).collect();
    if types.len() + usize::from(!shared.is_empty()) > MOST_PARAMETERS {
        return cx
            .fail(cx.op(old.id).illegal(&format!("a function of SPIR-V has at most {MOST_PARAMETERS} parameters")));
    }
    cx.convert_block(entry, &|position, _| SmallVec::from_iter(types.get(position).copied()));
    let parameters = Values::from(cx.arguments(entry));
    let attrs_for = |(position, &ty)| parameter_attrs(attrs_at(old.arg_attrs, position), ty);
    let mut attrs: Vec<Vec<NamedAttr>> = types.iter().enumerate().map(attrs_for).collect();
    if !shared.is_empty() {
        let (word, location) = (Type::int(8), cx.location());
        let ty = Pointer { pointee: word, storage_class: StorageClass::Workgroup }.make();
        let memory = Memory { pointer: cx.add_argument(entry, ty, location), word, form: Form::Host };
        cx.target.memories.of_memref.extend(shared.iter().map(|op| (op.result, memory)));
        attrs.push(Vec::new());
    }
    let has_any = attrs.iter().any(|list| !list.is_empty());
    Some((parameters, has_any.then(|| attrs.into_iter().map(Attr::dictionary).collect())))
}

/// Those that hold of an argument, by its attributes in the `llvm` dialect and in this one.
fn facts(attrs: &[NamedAttr]) -> impl Iterator<Item = ParameterAttribute> {
    use ParameterAttribute::{NoAlias, NoCapture, NoWrite, Sext, Zext};
    let keys = [
        (llvm::NOALIAS, NoAlias),
        (llvm::READONLY, NoWrite),
        (llvm::NOCAPTURE, NoCapture),
        (llvm::SIGNEXT, Sext),
        (llvm::ZEROEXT, Zext),
    ];
    let own = FUNC_PARAM_ATTR.among(attrs).and_then(Attr::as_array).unwrap_or_default();
    let is_own = move |fact| own.iter().any(|&item| ParameterAttribute::from_attr(Some(item)) == Some(fact));
    keys.into_iter().filter(move |&(key, fact)| key.among(attrs).is_some() || is_own(fact)).map(|(_, fact)| fact)
}

fn parameter_attrs(attrs: &[NamedAttr], ty: Type) -> Vec<NamedAttr> {
    let is_extension = |fact| matches!(fact, ParameterAttribute::Sext | ParameterAttribute::Zext);
    let mut facts: Vec<_> =
        facts(attrs).filter(|&fact| if is_extension(fact) { ty.is_integer() } else { Pointer::is(ty) }).collect();
    facts.dedup_by(|a, b| is_extension(*a) && is_extension(*b));
    let facts = (!facts.is_empty())
        .then(|| Attr::array(facts.into_iter().map(|value| ParameterAttributeAttr { value }.make())));
    let bytes = llvm::ALIGN.among(attrs).filter(|&bytes| Pointer::is(ty) && bytes > 0);
    let alignment = bytes.map(|bytes| Attr::i32(1 << bytes.trailing_zeros().min(30)));
    let named = [(ALIGNMENT, alignment), (FUNC_PARAM_ATTR, facts)];
    named.into_iter().filter_map(|(key, value)| Some(NamedAttr::new(key.name(), value?))).collect()
}

/// Unless told otherwise, Vulkan assumes that buffers do not overlap, and that no thread reads what another has
/// written.
fn add_variables(cx: &mut ToSpirv, old: &gpu::Func, kernel: Name, types: &[Type]) -> Option<Vec<(Name, Type)>> {
    let body = cx.module_body(old.id)?;
    let has_barrier = cx.op(old.id).descendants().any(Barrier::is);
    let has_several = types.iter().filter(|&&ty| Pointer::is(ty)).count() > 1;
    let declare = |(position, &passed): (usize, &Type)| {
        let (attrs, is_memref) = (attrs_at(old.arg_attrs, position), Pointer::is(passed));
        let holds = |fact| is_memref && facts(attrs).any(|each| each == fact);
        let (is_alone, is_read_only) = (holds(ParameterAttribute::NoAlias), holds(ParameterAttribute::NoWrite));
        let place =
            INTERFACE_VAR_ABI.among(attrs).map_or([0, position as i64], |abi| [abi.descriptor_set, abi.binding]);
        let ty = if is_memref { passed } else { storage_buffer(passed) };
        let name = cx.free_name(body, &format!("{kernel}_arg_{position}"));
        let variable = (GlobalVariable::new().sym_name(name).ty(ty).descriptor_set(place[0]).binding(place[1]))
            .with(RESTRICT, is_alone)
            .with(ALIASED, is_memref && has_several && !is_alone)
            .with(NON_WRITABLE, is_read_only)
            .with(COHERENT, is_memref && has_barrier && !is_read_only);
        cx.build(variable);
        (name, ty)
    };
    Some(types.iter().enumerate().map(declare).collect())
}
