//! The variables and functions that no op of the module defines.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Module;
use super::gpu::Object;
use super::intrinsics::Declaration;
use super::writer::{Global, Late, Part, Writer, put};
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::pointer_in;
use crate::ir::OpRef;

/// That of the functions that load and unload binaries.
const LOADING_PRIORITY: i64 = 123;

/// By binary and kernel, the constant that holds the kernel's name.
pub type KernelNames = FxHashMap<(Name, Name), Name>;

/// A function that runs at the start or the end, with its priority and its data.
type Structor = (i64, Name, Option<Attr>);

/// Gives the variables, and the functions. `bodies` are the module's own functions.
pub(super) fn write(module: &Module, bodies: &[Part], names: &mut KernelNames) -> Result<[Part; 2], Diagnostic> {
    let binaries = module.others.iter().filter(|op| op.is("gpu.binary"));
    let object =
        |&op: &OpRef| Object::of(op).ok_or_else(|| op.plain_error("the requested target object couldn't be found"));
    let objects: Vec<Object> = binaries.map(object).collect::<Result<_, _>>()?;

    let mut variables = Writer::new(module);
    objects.iter().for_each(|object| variables.write_object(object));
    variables.write_structors();
    variables.write_kernel_names(bodies, names);

    let (mut functions, mut declared) = (Writer::new(module), FxHashMap::default());
    for (object, is_loading) in objects.iter().flat_map(|object| [(object, true), (object, false)]) {
        functions.write_loader(object, is_loading);
        let wanted = std::mem::take(&mut functions.part.declarations);
        functions.write_new_declarations(&wanted, &mut declared);
    }
    bodies.iter().for_each(|part| functions.write_new_declarations(&part.declarations, &mut declared));
    Ok([variables.finish()?, functions.finish()?])
}

impl Writer<'_> {
    fn write_new_declarations(&mut self, wanted: &[Declaration], declared: &mut FxHashMap<Name, Type>) {
        for &declaration in wanted {
            match declared.insert(declaration.name, declaration.ty) {
                None => self.write_declaration(declaration),
                Some(earlier) if earlier != declaration.ty && declaration.name.starts_with("llvm.") => {
                    self.fail(format!(
                        "calls '{}' with two signatures; give each call the full name",
                        declaration.name
                    ));
                }
                Some(_) => {}
            }
        }
    }

    /// Of the two arrays, the one that was added to last comes last.
    fn write_structors(&mut self) {
        let mut arrays: Vec<(&str, Vec<Structor>)> = Vec::new();
        let mut add = |kind, added: Vec<Structor>| {
            let earlier = arrays.iter().position(|array| array.0 == kind).map(|index| arrays.remove(index).1);
            let mut entries = earlier.unwrap_or_default();
            entries.extend(added);
            arrays.push((kind, entries));
        };
        for &op in &self.module.others {
            if let Some(kind) = op.name().strip_prefix("llvm.mlir.global_") {
                let list = |name| op.attr(name).and_then(Attr::as_array).unwrap_or_default().iter();
                let entries = list("priorities").zip(list(kind)).zip(list("data"));
                add(
                    kind,
                    entries
                        .filter_map(|((at, it), &data)| Some((at.as_int()?, it.as_flat_symbol()?, Some(data))))
                        .collect(),
                );
            }
        }
        for binary in self.module.others.iter().filter(|op| op.is("gpu.binary")).filter_map(|op| op.symbol_name()) {
            add("ctors", vec![(LOADING_PRIORITY, self.module.name_for(binary, "load"), None)]);
            add("dtors", vec![(LOADING_PRIORITY, self.module.name_for(binary, "unload"), None)]);
        }
        for (kind, entries) in arrays {
            let name = Name::new(&format!("llvm.global_{kind}"));
            if self.module.symbols.contains_key(&name) {
                self.fail(format!("has a symbol '{name}', whose name its {kind} need"));
            }
            self.write_structor_array(name, &entries);
        }
    }

    fn write_structor_array(&mut self, name: Name, entries: &[Structor]) {
        let function = pointer_in(self.module.layout.program_space);
        let entry = self.aside(|writer| put!(writer, "{ i32, ", function, ", ptr }"));
        put!(self, Global(name), " = appending global [", entries.len() as i64, " x ", &entry[..], "] ");
        for (index, &(priority, callee, data)) in entries.iter().enumerate() {
            put!(self, if index > 0 { ", " } else { "[" }, &entry[..], " { i32 ", priority, ", ", function, " ");
            put!(self, Global(callee), ", ptr ");
            // The array can hold only pointers in address space 0.
            let is_plain = |symbol: &OpRef| symbol.int("addr_space").unwrap_or(0) == 0;
            match data.and_then(Attr::as_flat_symbol).filter(|it| self.module.symbols.get(it).is_some_and(is_plain)) {
                Some(data) => put!(self, Global(data), " }"),
                None => put!(self, "null }"),
            }
        }
        put!(self, if entries.is_empty() { "zeroinitializer\n" } else { "]\n" });
    }

    fn write_kernel_names(&mut self, bodies: &[Part], names: &mut KernelNames) {
        let mut taken = FxHashSet::default();
        for late in bodies.iter().flat_map(|part| &part.late) {
            let &Late::KernelName(binary, kernel) = late else { continue };
            if names.contains_key(&(binary, kernel)) {
                continue;
            }
            let stem = Name::from_bytes(&[binary.bytes(), b"_", kernel.bytes()].concat());
            let mut name = self.module.name_for(stem, "name");
            // Two pairs may join to the same name.
            while !taken.insert(name) {
                name = self.module.name_for(name, "name");
            }
            names.insert((binary, kernel), name);
            put!(self, Global(name), " = private unnamed_addr constant ");
            self.write_bytes(&[kernel.bytes(), b"\0"].concat());
            put!(self, ", align 1\n");
        }
    }
}
