//! The nodes of debug information.

use rustc_hash::FxHashMap;

use super::dwarf::{write_cases, write_expression};
use super::{Definition, Graph, Metadata, Node};
use crate::data::Attr;
use crate::schema::{self, EntryKind, Spelling};
use crate::translations::llvm_ir::text::{self, LATE};

/// For each attribute, without `llvm.di_`: LLVM's name and fields. A field is `name`, or `name=ours` if the attribute
/// calls it otherwise. After `!` it is written even if it is absent, empty or zero, and after `?` if it is zero.
const KINDS: [(&str, &str, &str); 20] = [
    ("file", "File", "filename=name! directory!"),
    (
        "compile_unit",
        "CompileUnit",
        "language=sourceLanguage! file! producer isOptimized! runtimeVersion splitDebugFilename emissionKind! globals \
         nameTableKind",
    ),
    ("module", "Module", "scope! name? configMacros includePath apinotes file line isDecl"),
    ("namespace", "Namespace", "name scope! exportSymbols"),
    (
        "subprogram",
        "Subprogram",
        "name linkageName scope! file line type scopeLine virtualIndex spFlags=subprogramFlags! unit=compileUnit \
         retainedNodes annotations",
    ),
    ("lexical_block", "LexicalBlock", "scope! file line column"),
    ("lexical_block_file", "LexicalBlockFile", "scope! file discriminator!"),
    ("common_block", "CommonBlock", "scope! declaration=decl! name file line"),
    ("basic_type", "BasicType", "tag name size=sizeInBits encoding"),
    (
        "derived_type",
        "DerivedType",
        "tag! name baseType! size=sizeInBits align=alignInBits offset=offsetInBits extraData dwarfAddressSpace?",
    ),
    (
        "composite_type",
        "CompositeType",
        "tag! name scope file line baseType size=sizeInBits align=alignInBits flags elements dataLocation associated \
         allocated rank",
    ),
    (
        "string_type",
        "StringType",
        "name stringLength stringLengthExpression=stringLengthExp stringLocationExpression=stringLocationExp \
         size=sizeInBits align=alignInBits encoding",
    ),
    ("subroutine_type", "SubroutineType", "cc=callingConvention types!"),
    ("subrange", "Subrange", "count? lowerBound? upperBound? stride?"),
    ("generic_subrange", "GenericSubrange", "count? lowerBound? upperBound? stride?"),
    ("local_variable", "LocalVariable", "name arg scope! file line type flags align=alignInBits"),
    (
        "global_variable",
        "GlobalVariable",
        "name linkageName scope! file line type isLocal=isLocalToUnit! isDefinition=isDefined! align=alignInBits",
    ),
    ("global_variable_expression", "GlobalVariableExpression", "var! expr!"),
    ("label", "Label", "scope! name! file! line!"),
    ("imported_entity", "ImportedEntity", "tag! name scope! entity file line elements"),
];

// Bits of a subprogram's flags.
const VIRTUAL: i64 = 3;
const DEFINITION: i64 = 8;

#[derive(Default)]
pub struct State {
    /// Compile units and subprograms, by their `id`.
    identified: FxHashMap<Attr, Node>,
    /// The recursive nodes that are being made, by their `recId`.
    open: FxHashMap<Attr, Node>,
    /// The list of each compile unit's variables, by its `id`.
    globals: FxHashMap<Attr, Node>,
}

impl State {
    pub fn is_open(&self, attr: Attr) -> bool {
        attr.field("recId").is_some_and(|id| self.open.contains_key(&id))
    }
}

impl Graph {
    pub(super) fn debug_node(&mut self, attr: Attr, entry: &str) -> Option<Node> {
        if entry == "llvm.di_annotation" {
            let string = |name| attr.field(name).and_then(Attr::as_string).map(Metadata::string);
            return Some(self.list(&[string("name")?, string("value")?]));
        }
        let (id, recursion) = (attr.field("id"), attr.field("recId"));
        let open = recursion.and_then(|id| self.debug.open.get(&id));
        if let Some(&known) = open.or_else(|| self.debug.identified.get(&id?)) {
            return Some(known);
        }
        let reserved = (recursion.is_some() || is_distinct(attr, entry)).then(|| self.reserve());
        self.debug.open.extend(recursion.zip(reserved));
        self.debug.identified.extend(id.zip(reserved));
        let definition = self.define(attr, entry);
        recursion.and_then(|id| self.debug.open.remove(&id));
        let node = match reserved {
            Some(node) => {
                self.nodes[node as usize] = definition?;
                node
            }
            None => self.unique(definition?),
        };
        self.debug.identified.extend(id.map(|id| (id, node)));
        if entry == "llvm.di_compile_unit" {
            self.add_named("llvm.dbg.cu", node);
        }
        Some(node)
    }

    /// Lists each `#llvm.di_global_variable_expression` in its compile unit.
    pub fn add_globals(&mut self, expressions: &[Attr]) {
        let mut by_unit: FxHashMap<Attr, Vec<Metadata>> = FxHashMap::default();
        for &expression in expressions {
            self.node_of(expression);
            unit_of(expression)
                .into_iter()
                .for_each(|it| by_unit.entry(it).or_default().push(Metadata::Node(expression)));
        }
        for (unit, variables) in by_unit {
            let (list, node) = (self.list(&variables), self.node_of(unit));
            self.debug.globals.extend(unit.field("id").map(|id| (id, list)));
            if let Some((node, definition)) = node.zip(self.define(unit, "llvm.di_compile_unit")) {
                self.nodes[node as usize] = definition;
            }
        }
    }

    fn define(&mut self, attr: Attr, entry: &str) -> Option<Definition> {
        let &(_, kind, fields) = KINDS.iter().find(|kind| Some(kind.0) == entry.strip_prefix("llvm.di_"))?;
        let def = schema::definition(EntryKind::Attr, entry)?;
        let mut out = [if is_distinct(attr, entry) { "distinct !DI" } else { "!DI" }, kind, "("].concat().into_bytes();
        for field in fields.split(' ') {
            let names = field.trim_end_matches(['!', '?']);
            let (name, own) = names.split_once('=').unwrap_or((names, names));
            let (is_required, start) = (field.ends_with('!'), out.len());
            out.extend([if out.ends_with(b"(") { "" } else { ", " }, name, ": "].concat().bytes());
            let is_written = match (def.field(own).map(|field| &field.spelling), attr.field(own)) {
                (Some(Spelling::Enum(cases)), value) => write_cases(&mut out, name, cases, value, is_required),
                (_, Some(value)) => self.write_value(&mut out, value, names != field, is_required),
                (_, None) => self.write_absent(&mut out, attr, name, is_required),
            };
            if !is_written {
                out.truncate(start);
            }
        }
        out.push(b')');
        let is_file_first =
            matches!(kind, "Subprogram" | "CompositeType" | "Module" | "LexicalBlock" | "LexicalBlockFile");
        let first = attr.field("file").filter(|_| is_file_first).and_then(|file| self.node_of(file));
        Some(Definition { text: out, first, number: None })
    }

    /// Says whether the field is to be kept.
    fn write_value(&mut self, out: &mut Vec<u8>, value: Attr, keeps_zero: bool, is_required: bool) -> bool {
        let node = match (value.as_bool(), value.as_i128(), value.as_string(), value.as_array()) {
            (Some(holds), ..) => {
                out.extend(holds.to_string().bytes());
                return holds || keeps_zero;
            }
            (_, Some(number), ..) => {
                text::integer(out, number);
                return number != 0 || keeps_zero;
            }
            (_, _, Some(string), _) => {
                text::quoted(out, string.bytes());
                return !string.is_empty() || keeps_zero;
            }
            (.., Some([])) if !is_required => None,
            (.., Some(_)) => Some(self.list(&Metadata::each(value))),
            _ if value.is("llvm.di_expression") => {
                write_expression(out, Some(value));
                return true;
            }
            _ => self.node_of(value),
        };
        match node {
            Some(node) => text::hole(out, LATE, node),
            None => out.extend(b"null"),
        }
        node.is_some() || is_required
    }

    fn write_absent(&mut self, out: &mut Vec<u8>, attr: Attr, name: &str, is_required: bool) -> bool {
        match name {
            "globals" if let Some(&list) = attr.field("id").and_then(|id| self.debug.globals.get(&id)) => {
                text::hole(out, LATE, list);
            }
            "virtualIndex" if subprogram_flags(attr) & VIRTUAL != 0 => out.push(b'0'),
            "runtimeVersion" => out.push(b'0'),
            "types" => text::hole(out, LATE, self.list(&[])),
            "expr" => write_expression(out, None),
            "name" if is_required || attr.is("llvm.di_module") => out.extend(b"\"\""),
            _ if is_required => out.extend(b"null"),
            _ => return false,
        }
        true
    }
}

fn subprogram_flags(attr: Attr) -> i64 {
    attr.field("subprogramFlags").and_then(Attr::as_int).unwrap_or(0)
}

fn is_distinct(attr: Attr, entry: &str) -> bool {
    match entry.trim_start_matches("llvm.di_") {
        "compile_unit" | "lexical_block" | "lexical_block_file" | "global_variable" => true,
        "subprogram" => subprogram_flags(attr) & DEFINITION != 0,
        "composite_type" => matches!(
            case_of("llvm.Tag", attr.field("tag")),
            Some("DW_TAG_class_type" | "DW_TAG_enumeration_type" | "DW_TAG_structure_type" | "DW_TAG_union_type")
        ),
        _ => false,
    }
}

pub(super) fn case_of(enumeration: &str, value: Option<Attr>) -> Option<&'static str> {
    let cases = schema::enumeration(enumeration)?;
    cases.case(cases.value_of(value?)?)
}

fn unit_of(expression: Attr) -> Option<Attr> {
    let mut scope = expression.field("var")?.field("scope")?;
    if scope.is("llvm.di_module") || scope.is("llvm.di_common_block") {
        scope = scope.field("scope")?;
    }
    Some(scope.field("compileUnit").unwrap_or(scope)).filter(|unit| unit.is("llvm.di_compile_unit"))
}
