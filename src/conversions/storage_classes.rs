//! `map-memref-spirv-storage-class`.

use rustc_hash::FxHashMap;

use super::spirv_target::types::storage_class;
use crate::data::{Attr, AttrKind, Instance, NamedAttr, Type, TypeKind, deeper};
use crate::diagnostic::Diagnostic;
use crate::dialects::gpu::ops::{AddressSpace, AddressSpaceAttr};
use crate::dialects::spirv::ops::{Capability, StorageClass, StorageClassAttr};
use crate::dialects::spirv::target::Environment;
use crate::ir::{Build, Op, OpRef, Value};
use crate::pass::{OptionKind, PassInfo, PassOption, RewritePass};
use crate::rewrite::Rewriter;

const CLIENT_API: PassOption = PassOption {
    name: "client-api",
    kind: OptionKind::Choice(&["vulkan", "opencl"]),
    default: "vulkan",
    summary: "Whose storage classes to use, where no spirv.target_env tells",
};

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "map-memref-spirv-storage-class",
        title: "MapMemRefStorageClass",
        summary: "Make the memory spaces of memrefs SPIR-V storage classes",
        options: &[CLIENT_API],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let is_opencl = options.text(CLIENT_API.name) == "opencl";
        Ok(Box::new(move |rw, root, _| {
            let for_kernel = match Environment::given_for(rw.op(root)) {
                Some(target) if target.has(Capability::Kernel) => true,
                Some(target) if target.has(Capability::Shader) => false,
                _ => is_opencl,
            };
            map_memory_spaces(rw, root, for_kernel)
        }))
    },
};

/// Changes every type and attribute of `root` and of the ops inside it.
pub fn map_memory_spaces(rw: &mut Rewriter, root: Op, for_kernel: bool) -> Result<(), Diagnostic> {
    let mut map = Map { for_kernel, types: FxHashMap::default(), attrs: FxHashMap::default() };
    let ops: Vec<Op> = rw.op(root).walk().map(OpRef::id).collect();
    for id in ops {
        let op = rw.op(id);
        let changed =
            |attr: &NamedAttr| Some(NamedAttr::new(attr.name, map.attr(attr.value))).filter(|new| new != attr);
        let (def, attrs): (_, Vec<NamedAttr>) = (op.def(), op.attrs().iter().filter_map(changed).collect());
        let arguments =
            op.regions().iter().flat_map(|&region| rw.linked_blocks(region)).flat_map(|block| rw.arguments(block));
        let values: Vec<Value> = op.results().iter().chain(arguments).copied().collect();
        if !attrs.is_empty() {
            rw.update(id, Build::of(def).with_attrs(attrs));
        }
        for &value in &values {
            let ty = map.ty(rw.ty(value));
            if ty != rw.ty(value) {
                rw.set_type(value, ty);
            }
        }
        let named = rw.op(id).attrs().iter().filter_map(|attr| attr.value.as_type());
        if rw.types(&values).chain(named).any(is_unmapped) {
            return Err(rw.op(id).error("failed to legalize memory space: it stands for no storage class"));
        }
    }
    Ok(())
}

fn is_unmapped(ty: Type) -> bool {
    let (inputs, results) = ty.signature().unwrap_or_default();
    inputs.iter().chain(results).chain([&ty]).any(|&ty| ty.is_memref() && storage_class(ty).is_none())
}

struct Map {
    for_kernel: bool,
    types: FxHashMap<Type, Type>,
    attrs: FxHashMap<Attr, Attr>,
}

impl Map {
    fn class_of(&self, space: Option<Attr>) -> Option<StorageClass> {
        use StorageClass::*;
        let number = match space.and_then(AddressSpaceAttr::of).map(|space| space.value) {
            Some(AddressSpace::Constant) if self.for_kernel => 4,
            // A shader's `Uniform` memory has a stricter layout than memrefs do.
            Some(AddressSpace::Global | AddressSpace::Constant) => 0,
            Some(AddressSpace::Workgroup) => 3,
            Some(AddressSpace::Private) => 6,
            None => space.map_or(Some(0), Attr::as_int)?,
        };
        Some(match (number, self.for_kernel) {
            (0, true) => CrossWorkgroup,
            (0, false) => StorageBuffer,
            (1, _) => Generic,
            (3, _) => Workgroup,
            (4, true) | (8, false) => UniformConstant,
            (4, false) => Uniform,
            (5, _) => Private,
            (6, _) => Function,
            (7, true) | (12, false) => Image,
            (7, false) => PushConstant,
            (9, false) => Input,
            (10, false) => Output,
            (11, false) => PhysicalStorageBuffer,
            _ => return None,
        })
    }

    fn ty(&mut self, ty: Type) -> Type {
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let mut kind = ty.kind().clone();
        deeper(|| match &mut kind {
            TypeKind::MemRef { element, space, .. } => {
                *element = self.ty(*element);
                *space = self.class_of(*space).map(|value| StorageClassAttr { value }.make()).or(*space);
            }
            TypeKind::Tensor { element, .. } => *element = self.ty(*element),
            TypeKind::Tuple(members) => members.iter_mut().for_each(|member| *member = self.ty(*member)),
            TypeKind::Function { inputs, results } => {
                inputs.iter_mut().chain(results.iter_mut()).for_each(|part| *part = self.ty(*part));
            }
            TypeKind::Dialect(instance) => self.fields(instance),
            _ => {}
        });
        let new = if kind == *ty.kind() { ty } else { Type::new(kind) };
        self.types.insert(ty, new);
        new
    }

    fn attr(&mut self, attr: Attr) -> Attr {
        let may_hold_types = matches!(
            attr.kind(),
            AttrKind::Type(_) | AttrKind::Array(_) | AttrKind::Dictionary(_) | AttrKind::Dialect(_)
        );
        if let Some(known) = if may_hold_types { self.attrs.get(&attr).copied() } else { Some(attr) } {
            return known;
        }
        let mut kind = attr.kind().clone();
        deeper(|| match &mut kind {
            AttrKind::Type(ty) => *ty = self.ty(*ty),
            AttrKind::Array(items) => items.iter_mut().for_each(|item| *item = self.attr(*item)),
            AttrKind::Dictionary(entries) => entries.iter_mut().for_each(|entry| entry.value = self.attr(entry.value)),
            AttrKind::Dialect(instance) => self.fields(instance),
            _ => {}
        });
        let new = Attr::new(kind);
        self.attrs.insert(attr, new);
        new
    }

    fn fields(&mut self, instance: &mut Instance) {
        instance.fields.iter_mut().for_each(|field| field.value = self.attr(field.value));
    }
}
