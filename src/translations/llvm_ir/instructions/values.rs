//! Constants, and the instructions that take aggregates and vectors apart or put them together.

use smallvec::SmallVec;

use super::result_type;
use crate::data::{Attr, Type};
use crate::ir::OpRef;
use crate::translations::llvm_ir::constants::{Constant, Kind};
use crate::translations::llvm_ir::types::Shape;
use crate::translations::llvm_ir::writer::{Global, Late, Operand, Typed, Writer, put};

pub fn literal(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let (value, ty) = (op.properties().first().map(|property| property.value), result_type(op));
    let key = (op.def().name, value, ty);
    if let Some(&known) = writer.caches.literals.get(&key) {
        return Some(known);
    }
    let constant = match op.def().mnemonic() {
        "mlir.undef" => Constant::undef(ty),
        "mlir.poison" => Constant::poison(ty),
        "mlir.zero" | "mlir.none" => Constant::zero(ty),
        "dso_local_equivalent" => {
            let name = value?.as_flat_symbol()?;
            writer.spelled(ty, &|writer| put!(writer, "dso_local_equivalent ", Global(name)))
        }
        "blockaddress" => {
            let (function, tag) = (value?.field("function")?.as_flat_symbol()?, value?.field("tag")?);
            let block = writer.hole_for(Late::TaggedBlock(function, tag));
            writer.spelled(ty, &|writer| put!(writer, "blockaddress(", Global(function), ", %", block, ")"))
        }
        _ => writer.literal(value?, ty),
    };
    let operand = writer.constant(constant);
    writer.caches.literals.insert(key, operand);
    Some(operand)
}

pub fn extract_value(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let [container] = writer.first_operands();
    Some(writer.extract_value(container, &integers(op, "position"), result_type(op)))
}

pub fn insert_value(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let ([container, value], position) = (writer.first_operands(), integers(op, "position"));
    if position.is_empty() {
        return Some(value);
    }
    writer.fold(&[container, value], &|_, it| it[0].insert(&position, it[1].clone())).or_else(|| {
        let result = writer.start(container.ty);
        put!(writer, "insertvalue ", Typed(container), ", ", Typed(value));
        position.iter().for_each(|&index| put!(writer, ", ", index));
        writer.end();
        Some(result)
    })
}

pub fn move_lane(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let operands = writer.operands(op.operands());
    let folded = writer.fold(&operands, &|_, constants| match constants {
        [vector, lane, index] => vector.insert_lane(lane, index),
        _ => constants[0].extract_lane(&constants[1]),
    });
    folded.or_else(|| {
        let result = writer.start(result_type(op));
        put!(writer, op.def().mnemonic(), " ");
        writer.write_typed_list(&operands);
        writer.end();
        Some(result)
    })
}

pub fn shuffle(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let ([first, second], mask, ty) = (writer.first_operands(), integers(op, "mask"), result_type(op));
    if mask.iter().any(|&index| index >= 2 * Shape::of(first.ty).count() as i64) {
        writer.fail("has a mask that takes a lane beyond its operands");
        return None;
    }
    writer.fold(&[first, second], &|_, it| it[0].shuffle(&it[1], &mask, ty)).or_else(|| {
        let result = writer.start(ty);
        put!(writer, "shufflevector ", Typed(first), ", ", Typed(second), ", ", ty.with_element(Type::int(32)), " ");
        writer.write_mask(&mask);
        writer.end();
        Some(result)
    })
}

pub fn integers(op: OpRef, property: &str) -> SmallVec<[i64; 8]> {
    op.attr(property).and_then(Attr::as_dense_array).map(|array| array.ints().collect()).unwrap_or_default()
}

impl Writer<'_> {
    pub fn literal(&mut self, value: Attr, ty: Type) -> Constant {
        self.folder.literal(value, ty).unwrap_or_else(|why| {
            self.report(self.op.plain_error(why));
            Constant::poison(ty)
        })
    }

    /// A constant with the text that `write` gives.
    pub fn spelled(&mut self, ty: Type, write: &dyn Fn(&mut Self)) -> Constant {
        Constant { ty, kind: Kind::Spelled(self.aside(write).into()) }
    }

    pub fn extract_value(&mut self, container: Operand, position: &[i64], ty: Type) -> Operand {
        if position.is_empty() {
            return container;
        }
        self.fold(&[container], &|_, it| it[0].extract(position)).unwrap_or_else(|| {
            let result = self.start(ty);
            put!(self, "extractvalue ", Typed(container));
            position.iter().for_each(|&index| put!(self, ", ", index));
            self.end();
            result
        })
    }

    fn write_mask(&mut self, mask: &[i64]) {
        if mask.iter().all(|&index| index == 0) {
            return put!(self, "zeroinitializer");
        }
        if mask.iter().all(|&index| index < 0) {
            return put!(self, "poison");
        }
        for (position, &index) in mask.iter().enumerate() {
            put!(self, if position > 0 { ", i32 " } else { "<i32 " });
            if index < 0 { put!(self, "poison") } else { put!(self, index) }
        }
        put!(self, ">");
    }
}
