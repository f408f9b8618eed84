//! Joins the parts of a module, fills their holes, and writes what comes before and after them.

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::checks::check_structs;
use super::generated::{self, KernelNames};
use super::metadata::{Graph, Node};
use super::symbols::comdat_of;
use super::types::{self, NamedStructs};
use super::writer::{Late, Part};
use super::{Module, text};
use crate::data::{Attr, Name, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::case;
use crate::sorting::Sorting;

/// What the holes of all parts have asked for so far.
#[derive(Default)]
struct Tables {
    graph: Graph,
    /// The number of each group of attributes.
    groups: FxHashMap<Vec<u8>, usize>,
    structs: NamedStructs,
    /// The members of each struct that has a number for a name.
    numbered_structs: Vec<Type>,
    tagged_blocks: FxHashMap<(Name, Attr), u32>,
    kernel_names: KernelNames,
}

pub(super) fn assemble(
    module: &Module,
    mut globals: Vec<Part>,
    aliases: Vec<Part>,
    mut functions: Vec<Part>,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let mut tables = Tables::default();
    let [more_variables, more_functions] = generated::write(module, &functions, &mut tables.kernel_names)?;
    globals.extend([more_variables].into_iter().chain(aliases));
    functions.push(more_functions);
    tables.tagged_blocks = functions.iter().flat_map(|part| part.tagged_blocks.iter().copied()).collect();

    // Nodes are made in LLVM's order, which is that of the named metadata, and numbered in the order of the text.
    for late in globals.iter().chain(&functions).flat_map(|part| &part.late) {
        match late {
            Late::Subprogram(subprogram) => drop(tables.graph.node_of(*subprogram)),
            Late::Attributes { text, is_for_call: false } => drop(tables.group(text)),
            &Late::TaggedBlock(function, tag) if !tables.tagged_blocks.contains_key(&(function, tag)) => {
                let function = module.symbols.get(&function).unwrap_or(&module.op);
                return Err(function.error("has its entry block in a `blockaddress`, which LLVM IR does not allow"));
            }
            _ => {}
        }
    }
    let expressions = module.variables.iter().filter_map(|op| op.attr("dbg_exprs")?.as_array());
    tables.graph.add_globals(&expressions.flatten().copied().collect::<Vec<_>>());
    tables.graph.add_stated(module)?;
    let mut nodes: Vec<_> = globals.iter_mut().chain(&mut functions).map(|part| tables.make_nodes(part)).collect();
    tables.graph.add_default_flags(module);

    let (mut pieces, mut named) = (vec![Vec::new()], Vec::from("\n"));
    let function_nodes = nodes.split_off(globals.len());
    pieces.extend(globals.into_iter().zip(nodes).map(|(part, nodes)| tables.fill(part, nodes)));
    tables.graph.write_named(&mut named);
    pieces.extend(functions.into_iter().zip(function_nodes).map(|(part, nodes)| tables.fill(part, nodes)));
    named.push(b'\n');
    tables.graph.write_nodes(&mut named);
    pieces[0] = header(module, &tables)?;
    pieces.extend([tables.group_definitions(), named]);
    Ok(pieces)
}

impl Tables {
    /// The node for each hole that stands for one.
    fn make_nodes(&mut self, part: &mut Part) -> Vec<Option<Node>> {
        let node = |late: &Late| match late {
            Late::Metadata(metadata) => self.graph.node(metadata),
            Late::Subprogram(subprogram) => self.graph.node_of(*subprogram),
            Late::Place(index) => Some(self.graph.place_node(&mut part.places, *index)),
            _ => None,
        };
        part.late.iter().map(node).collect()
    }

    fn group(&mut self, text: &[u8]) -> usize {
        let next = self.groups.len();
        self.groups.get(text).copied().unwrap_or_else(|| *self.groups.entry(text.into()).or_insert(next))
    }

    fn fill(&mut self, mut part: Part, nodes: Vec<Option<Node>>) -> Vec<u8> {
        let (mut filled, mut numbers) =
            (Vec::with_capacity(part.text.len() + part.text.len() / 16), FxHashMap::default());
        text::fill(&mem::take(&mut part.text), &mut filled, |_, index, out| match &part.late[index as usize] {
            Late::Mention(ty) => self.structs.note(*ty),
            Late::Attributes { text, .. } => text::integer(out, self.group(text)),
            Late::Metadata(_) | Late::Subprogram(_) | Late::Place(_) => match nodes[index as usize] {
                Some(node) => self.graph.write_reference(out, node),
                None => out.extend(b"!{}"),
            },
            &Late::TaggedBlock(function, tag) => text::integer(out, self.tagged_blocks[&(function, tag)]),
            &Late::LaunchArguments(like) => {
                let number = numbers.entry(index).or_insert_with(|| {
                    self.structs.note(like);
                    self.numbered_structs.push(like);
                    self.numbered_structs.len() - 1
                });
                out.push(b'%');
                text::integer(out, *number);
            }
            &Late::KernelName(binary, kernel) => text::name(out, b'@', self.kernel_names[&(binary, kernel)].bytes()),
        });
        filled
    }

    fn group_definitions(&self) -> Vec<u8> {
        let mut groups: Vec<_> = self.groups.iter().collect();
        groups.order_by_key(|group| group.1);
        let mut out = Vec::from(if groups.is_empty() { "" } else { "\n" });
        for (text, number) in groups {
            out.extend([format!("attributes #{number} = {{").as_bytes(), text, b" }\n"].concat());
        }
        out
    }
}

/// All that comes before the first variable.
fn header(module: &Module, tables: &Tables) -> Result<Vec<u8>, Diagnostic> {
    let mut out = Vec::from("; ModuleID = 'LLVMDialectModule'\nsource_filename = \"LLVMDialectModule\"\n");
    let mut line = |start: &str, string: &[u8]| {
        out.extend(start.bytes());
        text::quoted(&mut out, string);
        out.push(b'\n');
    };
    for (start, string) in [("target datalayout = ", &module.layout.text[..]), ("target triple = ", module.triple)] {
        if !string.is_empty() {
            line(start, string);
        }
    }
    let assembly = module.op.attr("llvm.module_asm").and_then(Attr::as_array).unwrap_or_default();
    for text in assembly.iter().filter_map(|text| text.as_string()).filter(|text| !text.is_empty()).map(Name::bytes) {
        text.strip_suffix(b"\n").unwrap_or(text).split(|&byte| byte == b'\n').for_each(|it| line("module asm ", it));
    }
    let mut sections = [Vec::new(), comdats(module)?];
    write_structs(&mut sections[0], tables).map_err(|why| module.op.error(why))?;
    sections
        .iter()
        .filter(|section| !section.is_empty())
        .for_each(|section| out.extend([b"\n", &section[..]].concat()));
    out.extend_from_slice(if module.variables.is_empty() { b"" } else { b"\n" });
    Ok(out)
}

fn write_structs(out: &mut Vec<u8>, tables: &Tables) -> Result<(), String> {
    check_structs(&tables.structs.found)?;
    let numbered = tables.numbered_structs.iter().enumerate().map(|(number, &ty)| (Some(number), ty));
    for (number, ty) in numbered.chain(tables.structs.found.iter().map(|&ty| (None, ty))) {
        let mut line = number.map(|number| format!("%{number}").into_bytes()).unwrap_or_default();
        if number.is_none() {
            types::write(&mut line, ty)?;
        }
        line.extend(b" = type ");
        types::write_body(&mut line, ty)?;
        out.extend(line.iter().chain(b"\n"));
    }
    Ok(())
}

/// Defines those that are used.
fn comdats(module: &Module) -> Result<Vec<u8>, Diagnostic> {
    let mut kinds = FxHashMap::default();
    for selector in module.others.iter().filter(|op| op.is("llvm.comdat")).flat_map(|op| op.children()) {
        let is_new = kinds.insert(selector.symbol_name(), case(selector, "comdat")).is_none();
        selector.require_plain(is_new, "comdat selection symbols must be unique even in different comdat regions")?;
    }
    let (mut out, mut seen) = (Vec::new(), FxHashSet::default());
    let used = module.functions.iter().chain(&module.variables).filter_map(|&op| comdat_of(op));
    for name in used.filter(|&name| seen.insert(name)) {
        text::name(&mut out, b'$', name.bytes());
        out.extend(format!(" = comdat {}\n", kinds.get(&Some(name)).unwrap_or(&"any")).bytes());
    }
    Ok(out)
}
