//! Chooses a unique name for each symbol and each named struct.

use ::spirv::Op as Opcode;
use rustc_hash::FxHashMap;

use super::{Instruction, Result, error};
use crate::data::Name;
use crate::sorting::Sorting;

/// Text spells a name at every use, so a longer one is ignored. Entry points and linkage keep theirs regardless.
const LONGEST_NAME: usize = 2048;

pub struct Names {
    /// What `OpName` says.
    given: FxHashMap<u32, Name>,
    symbols: FxHashMap<u32, Name>,
    symbol_names: Namespace,
    structs: Namespace,
}

/// The names in use, each with the last suffix that was tried on it.
#[derive(Default)]
struct Namespace(FxHashMap<Name, u32>);

impl Namespace {
    fn claim(&mut self, wanted: Name) -> Name {
        let mut name = wanted;
        while self.0.contains_key(&name) {
            let suffix = self.0.entry(wanted).or_default();
            *suffix += 1;
            name = Name::new(&format!("{wanted}_{suffix}"));
        }
        self.0.insert(name, 0);
        name
    }
}

impl Names {
    pub fn of(instructions: &[Instruction]) -> Result<Self> {
        let (mut given, mut entry_names, mut defined) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
        let mut in_function = false;
        for mut instruction in instructions.iter().copied() {
            match instruction.opcode {
                Opcode::Name => _ = given.insert(instruction.word()?, instruction.string()?),
                Opcode::EntryPoint | Opcode::GraphEntryPointARM => {
                    if instruction.opcode == Opcode::EntryPoint {
                        instruction.word()?;
                    }
                    entry_names.entry(instruction.word()?).or_insert(instruction.string()?);
                }
                Opcode::FunctionEnd => in_function = false,
                opcode if !in_function => {
                    defined.extend(instruction.rest.get(1).copied().zip(symbol_kind(opcode)));
                    in_function = opcode == Opcode::Function;
                }
                _ => {}
            }
        }
        given.retain(|_, name: &mut Name| (1..=LONGEST_NAME).contains(&name.len()));
        entry_names.retain(|_, name: &mut Name| (1..=LONGEST_NAME).contains(&name.len()));

        // A symbol with an `OpName` keeps it, even if an entry point elsewhere has the same name.
        defined.order_by_key(|(id, _)| !given.contains_key(id));
        let mut namespace = Namespace::default();
        let name = |(id, kind): (u32, &str)| {
            let wanted = given.get(&id).or(entry_names.get(&id)).copied();
            (id, namespace.claim(wanted.unwrap_or_else(|| Name::new(&format!("spirv_{kind}_{id}")))))
        };
        let symbols = defined.into_iter().map(name).collect();
        Ok(Self { given, symbols, symbol_names: namespace, structs: Namespace::default() })
    }

    pub fn symbol(&self, id: u32) -> Result<Name> {
        self.symbols.get(&id).copied().ok_or_else(|| error(format!("<id> {id} is not a function or global")))
    }

    /// The symbol of a constant that turns out to need one.
    pub fn claim_for_constant(&mut self, id: u32) -> Name {
        let wanted = self.given.get(&id).copied().unwrap_or_else(|| Name::new(&format!("spirv_const_{id}")));
        *self.symbols.entry(id).or_insert_with(|| self.symbol_names.claim(wanted))
    }

    pub fn is_named(&self, id: u32) -> bool {
        self.given.contains_key(&id)
    }

    /// To be asked once for each struct.
    pub fn claim_for_struct(&mut self, id: u32) -> Name {
        self.structs.claim(self.given.get(&id).copied().unwrap_or_else(|| Name::new(&format!("spirv_struct_{id}"))))
    }
}

fn symbol_kind(opcode: Opcode) -> Option<&'static str> {
    use Opcode::{SpecConstant, SpecConstantComposite, SpecConstantCompositeReplicateEXT};
    match opcode {
        Opcode::Function => Some("fn"),
        Opcode::GraphARM => Some("graph"),
        Opcode::Variable => Some("var"),
        Opcode::SpecConstantTrue | Opcode::SpecConstantFalse => Some("spec_const"),
        SpecConstant | SpecConstantComposite | SpecConstantCompositeReplicateEXT => Some("spec_const"),
        _ => None,
    }
}
