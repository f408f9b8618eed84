//! Arithmetic, comparisons and casts.

use super::result_type;
use crate::data::Type;
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::{address_space, is_scalable};
use crate::ir::OpRef;
use crate::translations::llvm_ir::types::is_floating;
use crate::translations::llvm_ir::writer::{Operand, Typed, Writer, put};

/// The bit of each fast-math flag, in the order in which LLVM prints them.
const FAST_MATH: [(i64, &str); 7] =
    [(64, " reassoc"), (1, " nnan"), (2, " ninf"), (4, " nsz"), (8, " arcp"), (16, " contract"), (32, " afn")];

pub fn binary(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let [lhs, rhs] = writer.first_operands();
    Some(writer.binary(op.def().mnemonic(), lhs, rhs))
}

pub fn unary(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let [operand] = writer.first_operands();
    writer.fold(&[operand], &|folder, it| folder.negate(&it[0]).filter(|_| op.is("llvm.fneg"))).or_else(|| {
        let result = writer.start(operand.ty);
        writer.write_opcode(op.def().mnemonic());
        put!(writer, " ", Typed(operand));
        writer.end();
        Some(result)
    })
}

pub fn compare(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (operands, predicate) = (writer.first_operands(), case(op, "predicate").trim_start_matches('_'));
    Some(writer.compare(op.def().mnemonic(), predicate, operands, result_type(op)))
}

pub fn select(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (operands, ty) = (writer.first_operands::<3>(), result_type(op));
    if operands[0].ty.is_vector() && operands[0].ty != ty.with_element(Type::int(1)) {
        writer.fail("needs one condition, or one for each lane of its result");
        return None;
    }
    writer.fold(&operands, &|folder, it| folder.select(&it[0], &it[1], &it[2])).or_else(|| {
        let result = writer.start(ty);
        put!(writer, "select");
        writer.write_fast_math_for(ty);
        put!(writer, " ");
        writer.write_typed_list(&operands);
        writer.end();
        Some(result)
    })
}

pub fn cast(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let ([value], ty, opcode) = (writer.first_operands(), result_type(op), op.def().mnemonic());
    if value.ty != ty && !writer.can_cast(opcode, value.ty, ty) {
        writer.fail(format!("cannot turn '{}' into '{ty}'", value.ty));
        return None;
    }
    Some(writer.cast(opcode, value, ty))
}

impl Writer<'_> {
    /// With the flags of the current op.
    pub fn binary(&mut self, opcode: &'static str, lhs: Operand, rhs: Operand) -> Operand {
        self.fold(&[lhs, rhs], &|folder, it| folder.binary(opcode, &it[0], &it[1])).unwrap_or_else(|| {
            let result = self.start(lhs.ty);
            self.write_opcode(opcode);
            put!(self, " ", Typed(lhs), ", ", rhs);
            self.end();
            result
        })
    }

    /// With the flags of the current op.
    pub fn cast(&mut self, opcode: &'static str, value: Operand, ty: Type) -> Operand {
        if value.ty == ty {
            return value;
        }
        self.fold(&[value], &|folder, it| folder.cast(opcode, &it[0], ty)).unwrap_or_else(|| {
            let result = self.start(ty);
            self.write_opcode(opcode);
            put!(self, " ", Typed(value), " to ", ty);
            self.end();
            result
        })
    }

    /// With the flags of the current op.
    pub fn compare(&mut self, opcode: &str, predicate: &str, operands: [Operand; 2], ty: Type) -> Operand {
        self.fold(&operands, &|folder, it| folder.compare(predicate, &it[0], &it[1], ty)).unwrap_or_else(|| {
            let result = self.start(ty);
            self.write_opcode(opcode);
            put!(self, " ", predicate, " ", Typed(operands[0]), ", ", operands[1]);
            self.end();
            result
        })
    }

    /// What the dialect's verifier leaves to LLVM's.
    fn can_cast(&mut self, opcode: &str, from: Type, to: Type) -> bool {
        let has_same_lanes = from.shape() == to.shape() && from.scalable() == to.scalable();
        let mut bits = |ty| self.folder.sizes.of(ty).bits;
        match opcode {
            "bitcast" => bits(from) == bits(to) && bits(to) > 0 && is_scalable(from) == is_scalable(to),
            "trunc" | "fptrunc" => has_same_lanes && bits(from) > bits(to),
            "fpext" => has_same_lanes && bits(from) < bits(to),
            "addrspacecast" => has_same_lanes && address_space(from.scalar()) != address_space(to.scalar()),
            _ => has_same_lanes,
        }
    }

    fn write_opcode(&mut self, opcode: &str) {
        put!(self, opcode);
        for property in self.op.properties() {
            let bits = || property.value.unwrapped().as_int().unwrap_or(0);
            match property.name.as_str() {
                "overflowFlags" => put!(self, ["", " nsw", " nuw", " nuw nsw"][bits() as usize & 3]),
                "fastmathFlags" => self.write_fast_math(bits()),
                "isExact" => put!(self, " exact"),
                "isDisjoint" => put!(self, " disjoint"),
                "nonNeg" => put!(self, " nneg"),
                _ => {}
            }
        }
    }

    /// The current op's flags, if an instruction with a result of this type takes any.
    pub fn write_fast_math_for(&mut self, ty: Type) {
        let bits = self.op.attr("fastmathFlags").and_then(|flags| flags.unwrapped().as_int()).unwrap_or(0);
        if bits != 0 && is_floating(ty) {
            self.write_fast_math(bits);
        }
    }

    fn write_fast_math(&mut self, bits: i64) {
        if FAST_MATH.iter().all(|flag| bits & flag.0 != 0) {
            return put!(self, " fast");
        }
        FAST_MATH.iter().filter(|flag| bits & flag.0 != 0).for_each(|flag| put!(self, flag.1));
    }
}
