//! The global variables that patterns add to the module round an op.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ToSpirv;
use crate::data::{Name, NamedAttr, Type};
use crate::dialects::spirv::emit::load;
use crate::dialects::spirv::ops::{AddressOf, BuiltIn, GlobalVariable, Pointer, StorageClass};
use crate::ir::{Block, Op, OpRef, Value};

#[derive(Default)]
pub struct Globals(FxHashMap<Block, Module>);

/// What one module holds.
#[derive(Default)]
struct Module {
    names: FxHashSet<Name>,
    variable_count: usize,
    /// For each prefix of new names, the number before which all are taken.
    numbers: FxHashMap<&'static str, usize>,
    /// The name and type of each variable that is built in, by what it stands for.
    declared: FxHashMap<Name, (Name, Type)>,
    found: FxHashMap<BuiltIn, (Name, Type)>,
}

impl Module {
    fn of(owner: OpRef) -> Self {
        let mut module = Self { names: owner.children().filter_map(OpRef::symbol_name).collect(), ..Self::default() };
        for variable in owner.children().filter_map(GlobalVariable::of) {
            module.variable_count += 1;
            if let Some(built_in) = variable.built_in {
                module.declared.entry(built_in).or_insert((variable.sym_name, variable.ty));
            }
        }
        module
    }

    fn take_name(&mut self, prefix: &'static str, least_number: usize) -> Name {
        let number = self.numbers.entry(prefix).or_default();
        *number = least_number.max(*number);
        loop {
            let name = Name::new(&format!("{prefix}{number}"));
            *number += 1;
            if self.names.insert(name) {
                return name;
            }
        }
    }
}

impl ToSpirv<'_> {
    /// The body of the module round an op.
    pub fn module_body(&mut self, op: Op) -> Option<Block> {
        let owner = self.op(op).parent()?.nearest_symbol_table()?;
        let body = owner.body()?;
        let new = (!self.target.globals.0.contains_key(&body)).then(|| Module::of(owner));
        self.target.globals.0.extend(new.map(|module| (body, module)));
        Some(body)
    }

    fn module(&mut self, body: Block) -> &mut Module {
        self.target.globals.0.entry(body).or_default()
    }

    /// A name for a global variable that the caller adds: the prefix and the first number that is free.
    pub fn name_variable(&mut self, body: Block, prefix: &'static str) -> Name {
        let module = self.module(body);
        module.variable_count += 1;
        module.take_name(prefix, 0)
    }

    /// As `name_variable`: this name, with as many underscores after it as make it free.
    pub fn free_name(&mut self, body: Block, wanted: &str) -> Name {
        let mut text = wanted.to_owned();
        while !self.module(body).names.insert(Name::new(&text)) {
            text.push('_');
        }
        Name::new(&text)
    }

    /// A pointer of this type to new memory of the workgroup.
    pub fn workgroup_memory(&mut self, op: Op, ty: Type) -> Option<Value> {
        self.decorated_workgroup_memory(op, ty, None)
    }

    pub fn decorated_workgroup_memory(&mut self, op: Op, ty: Type, decoration: Option<NamedAttr>) -> Option<Value> {
        let body = self.module_body(op)?;
        let module = self.module(body);
        let name = module.take_name("__workgroup_mem__", module.variable_count);
        module.variable_count += 1;
        self.keeping_cursor(|rw| {
            rw.at_start(body).build(GlobalVariable::new().sym_name(name).ty(ty).with_attrs(decoration))
        });
        Some(self.value(AddressOf::new().variable(name).typed(ty)))
    }

    /// Loads a variable that is built in. If the module has none yet, it gets one of this type.
    pub fn built_in(&mut self, op: Op, built_in: BuiltIn, pointee: Type) -> Option<Value> {
        let body = self.module_body(op)?;
        let (name, ty) = match self.module(body).found.get(&built_in) {
            Some(&found) => found,
            None => self.declare_built_in(body, built_in, pointee),
        };
        if Pointer::of(ty)?.pointee != pointee {
            return self.refuse("the module declares its built-in variable with another type");
        }
        let address = self.value(AddressOf::new().variable(name).typed(ty));
        Some(load(self, address))
    }

    fn declare_built_in(&mut self, body: Block, built_in: BuiltIn, pointee: Type) -> (Name, Type) {
        let meaning = Name::new(&format!("{built_in:?}"));
        let variable = self.module(body).declared.get(&meaning).copied().unwrap_or_else(|| {
            let name = Name::new(&format!("__builtin__{meaning}__"));
            let ty = Pointer { pointee, storage_class: StorageClass::Input }.make();
            let new = GlobalVariable::new().sym_name(name).ty(ty).built_in(meaning);
            self.keeping_cursor(|rw| rw.at_start(body).build(new));
            self.module(body).variable_count += 1;
            (name, ty)
        });
        self.module(body).found.insert(built_in, variable);
        variable
    }
}
