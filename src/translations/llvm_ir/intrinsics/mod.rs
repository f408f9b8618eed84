//! Calls of intrinsics and of runtime functions, which the module need not declare.

mod ops;
mod table;

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(super) use self::ops::{call_by_name, translator};
pub use self::table::Intrinsic;
use super::attributes::Attributes;
use super::constants::Constant;
use super::writer::{Global, Operand, Writer, put};
use crate::data::{Attr, Name, Type};
use crate::dialects::llvm::types::FunctionType;

/// The prefixes of the targets whose intrinsics the table leaves out.
const OTHER_TARGETS: &str =
    "aarch64 amdgcn arm bpf dx hexagon loongarch mips ppc r600 riscv s390 spv ve wasm x86 xcore";

#[derive(Clone, Copy)]
pub struct Declaration {
    pub name: Name,
    pub ty: Type,
    pub intrinsic: Option<&'static Intrinsic>,
}

/// By the name that was asked for, and the types of the result and arguments.
pub type Resolved = FxHashMap<(Name, SmallVec<[Type; 8]>), Rc<Callee>>;

pub struct Callee {
    name: Name,
    /// What the call spells out: the result's type, or the whole type of a variadic function.
    spelled: Type,
    immediates: Vec<(usize, Option<Range<u64>>)>,
}

/// What a call has besides its arguments, and besides the current op's flags, bundles and metadata.
#[derive(Default)]
pub struct Extras {
    /// A dictionary of attributes for each argument.
    pub arguments: Option<Attr>,
    /// A dictionary.
    pub result: Option<Attr>,
    pub function: Attributes,
}

impl Writer<'_> {
    /// Calls a function, which is declared if the module lacks it. The name of an intrinsic need not have its types.
    pub fn call(&mut self, name: &str, arguments: &[Operand], result: Type) -> Option<Operand> {
        self.call_with(Name::new(name), arguments, result, &Extras::default())
    }

    pub fn call_with(&mut self, name: Name, arguments: &[Operand], ty: Type, extras: &Extras) -> Option<Operand> {
        let key = (name, [ty].into_iter().chain(arguments.iter().map(|argument| argument.ty)).collect());
        let callee = match self.caches.callees.get(&key) {
            Some(known) => known.clone(),
            None => {
                let callee =
                    Rc::new(self.declare(name, &key.1).map_err(|why| self.report(self.op.plain_error(why))).ok()?);
                self.caches.callees.insert(key, callee.clone());
                callee
            }
        };
        self.check_immediates(&callee, arguments);
        let result = self.start_call(ty);
        put!(self, "call");
        self.write_fast_math_for(ty);
        self.write_parameter_attributes(extras.result);
        self.write_program_space();
        put!(self, " ", callee.spelled, " ", Global(callee.name));
        self.write_arguments(arguments, extras.arguments);
        self.write_group(&extras.function, true);
        self.write_bundles();
        self.end();
        result
    }

    fn check_immediates(&mut self, callee: &Callee, arguments: &[Operand]) {
        for (index, range) in &callee.immediates {
            let given = self.as_constant(arguments[*index]).filter(|constant| constant.as_number().is_some());
            let wanted = match (given.map(Constant::as_index), range) {
                (None, _) => "a constant".into(),
                (Some(number), Some(range)) if !number.is_some_and(|number| range.contains(&number)) => {
                    format!("a number from {} to {}", range.start, range.end - 1)
                }
                _ => continue,
            };
            self.fail(format!("needs {wanted} as argument #{index} of '{}'", callee.name));
        }
    }

    /// `types` starts with the result's.
    fn declare(&mut self, given: Name, types: &[Type]) -> Result<Callee, String> {
        let target = given.strip_prefix("llvm.").and_then(|rest| rest.split('.').next());
        let (name, intrinsic) = match Intrinsic::named(&given) {
            Some((base, intrinsic)) => {
                let suffix = intrinsic.suffix(base, types)?;
                let base = base.as_bytes().strip_suffix(&suffix[..]).unwrap_or(base.as_bytes());
                (Name::from_bytes(&[base, &suffix].concat()), Some(intrinsic))
            }
            None if target.is_none_or(|target| OTHER_TARGETS.split(' ').any(|it| it == target)) => (given, None),
            None => return Err(format!("could not find LLVM intrinsic: {}", Attr::string(given))),
        };
        let fixed = intrinsic.and_then(Intrinsic::variadic_after);
        let parameters = types[1..].iter().copied().take(fixed.unwrap_or(usize::MAX));
        let ty = FunctionType::make(types[0], parameters, fixed.is_some());
        match self.module.symbols.get(&name).map(|symbol| symbol.attr("function_type").and_then(Attr::as_type)) {
            None => self.part.declarations.push(Declaration { name, ty, intrinsic }),
            Some(declared) if declared != Some(ty) && target.is_some() => {
                return Err(format!("the module declares '{name}' with another type than '{ty}'"));
            }
            Some(_) => {}
        }
        let immediates = intrinsic.map(Intrinsic::immediates).unwrap_or_default();
        Ok(Callee { name, spelled: if fixed.is_some() { ty } else { types[0] }, immediates })
    }

    pub fn write_declaration(&mut self, declaration: Declaration) {
        let Declaration { name, ty, intrinsic } = declaration;
        put!(self, "\ndeclare ");
        self.write_signature(name, ty, intrinsic, false);
        self.write_program_space();
        let mut attributes = Attributes::default();
        attributes.add_listed(intrinsic.map_or("", |intrinsic| intrinsic.attributes));
        self.write_group(&attributes, false);
        put!(self, "\n");
    }
}
