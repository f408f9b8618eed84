//! Global variables, aliases and indirect functions.

use crate::data::Attr;
use crate::dialects::llvm::case;
use crate::ir::OpRef;
use crate::translations::llvm_ir::attributes::Attributes;
use crate::translations::llvm_ir::constants::{Constant, Kind};
use crate::translations::llvm_ir::metadata::Metadata;
use crate::translations::llvm_ir::writer::{Global, Late, Quoted, Writer, put};

impl<'a> Writer<'a> {
    pub(super) fn write_variable(&mut self, op: OpRef<'a>) -> Option<()> {
        let (ty, linkage) = (op.attr("global_type")?.as_type()?, case(op, "linkage"));
        let value = op.attr("value").map(|value| self.literal(value, ty)).or_else(|| self.evaluate(op));
        let value = match linkage {
            "extern_weak" => None,
            "external" => value,
            _ => value.or(Some(Constant::undef(ty))),
        };
        if linkage == "common" && (op.has_attr("constant") || !value.as_ref().is_some_and(Constant::is_zero)) {
            self.fail("has common linkage, so it must be a variable that starts as zero");
        }
        if value.is_some() && !self.folder.sizes.of(ty).is_fixed && !ty.is("llvm.target") {
            self.fail(format!("needs a type with a fixed size, which '{ty}' does not have"));
        }
        put!(
            self,
            Global(op.symbol_name()?),
            " = ",
            if value.is_none() && linkage == "external" { "external " } else { "" }
        );
        self.write_qualifiers(op);
        if let Some(space @ 1..) = op.int("addr_space") {
            put!(self, "addrspace(", space, ") ");
        }
        put!(self, if op.has_attr("externally_initialized") { "externally_initialized " } else { "" });
        put!(self, if op.has_attr("constant") { "constant " } else { "global " }, ty);
        if let Some(value) = &value {
            put!(self, " ");
            self.write_constant(value);
        }
        if let Some(section) = op.string("section").filter(|section| !section.is_empty()) {
            put!(self, ", section ", Quoted(section.bytes()));
        }
        self.write_comdat(op, ", ", value.is_some());
        self.write_alignment(", align ", None);
        for &expression in op.attr("dbg_exprs").and_then(Attr::as_array).unwrap_or_default() {
            put!(self, ", !dbg ", Late::Metadata(Metadata::Node(expression)));
        }
        let mut attributes = Attributes::default();
        if let Err(why) = attributes.add_passed_through(op, "target_specific_attrs") {
            self.report(op.plain_error(why));
        }
        self.write_group(&attributes, false);
        put!(self, "\n");
        Some(())
    }

    pub(super) fn write_alias(&mut self, op: OpRef<'a>) -> Option<()> {
        put!(self, Global(op.symbol_name()?), " = ");
        let target = match op.attr("resolver") {
            Some(resolver) => {
                self.write_linkage(op);
                put!(self, "ifunc ", op.attr("i_func_type")?.as_type()?, ", ");
                self.literal(resolver, op.attr("resolver_type")?.as_type()?)
            }
            None => {
                self.write_qualifiers(op);
                put!(self, "alias ", op.attr("alias_type")?.as_type()?, ", ");
                self.evaluate(op)?
            }
        };
        if target.displaced().symbol().is_some_and(|name| !self.is_defined(name)) {
            self.fail("must stand for a symbol that the module defines");
        }
        match target.kind {
            Kind::Expression(_) => {}
            Kind::Global(_) => put!(self, target.ty, " "),
            _ => self.fail("must stand for the address of a symbol"),
        }
        self.write_constant(&target);
        put!(self, "\n");
        Some(())
    }

    fn write_qualifiers(&mut self, op: OpRef) {
        self.write_linkage(op);
        put!(self, if op.has_attr("thread_local_") { "thread_local " } else { "" });
        self.write_word(case(op, "unnamed_addr"));
    }

    /// The constant that a symbol's region returns, if it has one.
    fn evaluate(&mut self, symbol: OpRef<'a>) -> Option<Constant> {
        let (block, length) = (symbol.body()?, self.out.len());
        let terminator = symbol.ir.last_op(block)?;
        for op in symbol.ir.ops(block).take_while(|&op| op != terminator) {
            self.translate(op);
            if self.out.len() > length {
                self.report(op.plain_error("unemittable constant value: LLVM IR has no constant for this op"));
            }
        }
        self.op = symbol;
        let value = self.operand(*terminator.operands().first()?);
        self.as_constant(value).cloned()
    }
}
