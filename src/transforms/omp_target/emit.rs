//! Shorthand for building ops of the LLVM dialect at one place.

use crate::data::{Attr, Name, Type};
use crate::dialects::llvm::types::{address_space, members};
use crate::ir::{Block, Build, Cursor, Ir, Op, Value};
use crate::schema::make_type;

/// Stands for an operand among the constant indices of `llvm.getelementptr`.
const DYNAMIC_INDEX: i64 = i32::MIN as i64;

pub struct Emit<'ir> {
    pub ir: &'ir mut Ir,
    pub at: Cursor,
}

pub fn pointer() -> Type {
    pointer_in(0)
}

pub fn pointer_in(space: i64) -> Type {
    make_type("llvm.ptr", &[("addressSpace", Attr::i64(space))])
}

impl<'ir> Emit<'ir> {
    pub fn new(ir: &'ir mut Ir, at: Cursor) -> Self {
        Self { ir, at }
    }

    pub fn op(&mut self, build: Build) -> Op {
        self.at.build(self.ir, build)
    }

    pub fn value(&mut self, build: Build) -> Value {
        self.at.value(self.ir, build)
    }

    /// Appends a block from `Ir::new_block` to the current region, and goes on there.
    pub fn enter(&mut self, block: Block) {
        let region = self.ir.block_region(self.at.block).expect("code is emitted into a region");
        self.ir.append_block(region, block);
        self.at = Cursor::at_end(block, self.at.location);
    }

    pub fn branch(&mut self, to: Block, arguments: &[Value]) {
        self.op(Build::new("llvm.br").operands("destOperands", arguments.iter().copied()).successor(to));
    }

    pub fn branch_if(&mut self, condition: Value, then: Block, otherwise: Block) {
        self.op(Build::new("llvm.cond_br").operand("condition", condition).successor(then).successor(otherwise));
    }

    /// Goes on in a new block if the condition holds, and else branches to `otherwise`.
    pub fn continue_if(&mut self, condition: Value, otherwise: Block) {
        let then = self.ir.new_block();
        self.branch_if(condition, then, otherwise);
        self.enter(then);
    }

    pub fn call(&mut self, callee: Name, arguments: &[Value], result: Option<Type>) -> Option<Value> {
        let call = Build::new("llvm.call")
            .attr("callee", Attr::symbol(callee))
            .attr("op_bundle_sizes", Attr::dense_array(32, []))
            .operands("callee_operands", arguments.iter().copied());
        let call = self.op(call.results(result));
        self.ir.op(call).results().first().copied()
    }

    pub fn int(&mut self, width: u32, value: i64) -> Value {
        let ty = Type::int(width);
        self.value(Build::new("llvm.mlir.constant").attr("value", Attr::int(value, ty)).result(ty))
    }

    pub fn long(&mut self, value: i64) -> Value {
        self.int(64, value)
    }

    pub fn zero(&mut self, ty: Type) -> Value {
        self.value(Build::new("llvm.mlir.zero").result(ty))
    }

    /// An op of two operands and a result, all of one type.
    pub fn binary(&mut self, name: &str, lhs: Value, rhs: Value) -> Value {
        self.value(Build::new(name).operand("lhs", lhs).operand("rhs", rhs).result(self.ir.ty(lhs)))
    }

    /// As `binary`, on an `i64` and a constant.
    pub fn binary_with(&mut self, name: &str, lhs: Value, rhs: i64) -> Value {
        let rhs = self.long(rhs);
        self.binary(name, lhs, rhs)
    }

    pub fn compare(&mut self, predicate: &str, lhs: Value, rhs: Value) -> Value {
        let compare = Build::new("llvm.icmp").attr("predicate", Attr::string(predicate));
        self.value(compare.operand("lhs", lhs).operand("rhs", rhs).result(Type::int(1)))
    }

    /// Compares an integer with 0, or a pointer with null.
    pub fn compare_with_zero(&mut self, predicate: &str, value: Value) -> Value {
        let zero = self.zero(self.ir.ty(value));
        self.compare(predicate, value, zero)
    }

    pub fn select(&mut self, condition: Value, then: Value, otherwise: Value) -> Value {
        let select = Build::new("llvm.select").operand("condition", condition);
        self.value(select.operand("trueValue", then).operand("falseValue", otherwise).result(self.ir.ty(then)))
    }

    pub fn cast(&mut self, name: &str, value: Value, ty: Type) -> Value {
        self.value(Build::new(name).operand("arg", value).result(ty))
    }

    /// A signed integer in another width.
    pub fn resize(&mut self, value: Value, width: u32) -> Value {
        match self.ir.ty(value).width() {
            Some(own) if own == width => value,
            Some(own) if own > width => self.cast("llvm.trunc", value, Type::int(width)),
            _ => self.cast("llvm.sext", value, Type::int(width)),
        }
    }

    pub fn cast_pointer(&mut self, value: Value, ty: Type) -> Value {
        let is_same = address_space(self.ir.ty(value)) == address_space(ty);
        if is_same { value } else { self.cast("llvm.addrspacecast", value, ty) }
    }

    /// A stack slot in an address space, as a pointer of the default one.
    pub fn alloca(&mut self, ty: Type, space: i64) -> Value {
        let one = self.int(32, 1);
        let alloca = Build::new("llvm.alloca").operand("arraySize", one).attr("elem_type", Attr::of_type(ty));
        let slot = self.value(alloca.result(pointer_in(space)));
        self.cast_pointer(slot, pointer())
    }

    pub fn load(&mut self, address: Value, ty: Type) -> Value {
        self.value(Build::new("llvm.load").operand("addr", address).result(ty))
    }

    pub fn store(&mut self, value: Value, address: Value) {
        self.op(Build::new("llvm.store").operand("value", value).operand("addr", address));
    }

    /// The address of the `index`th `element` from `base`.
    pub fn step(&mut self, base: Value, element: Type, index: i64) -> Value {
        self.element_pointer(base, element, Attr::dense_array(32, [index]), &[])
    }

    /// As `step`, by values; each further one indexes an array.
    pub fn index(&mut self, base: Value, element: Type, indices: &[Value]) -> Value {
        self.element_pointer(base, element, Attr::dense_array(32, indices.iter().map(|_| DYNAMIC_INDEX)), indices)
    }

    fn element_pointer(&mut self, base: Value, element: Type, constants: Attr, indices: &[Value]) -> Value {
        let build = Build::new("llvm.getelementptr")
            .attr("rawConstantIndices", constants)
            .attr("elem_type", Attr::of_type(element));
        let build = build.operand("base", base).operands("dynamicIndices", indices.iter().copied());
        self.value(build.result(self.ir.ty(base)))
    }

    /// The bytes from one address to another.
    pub fn distance(&mut self, from: Value, to: Value) -> Value {
        let [from, to] = [from, to].map(|address| self.cast("llvm.ptrtoint", address, Type::int(64)));
        self.binary("llvm.sub", to, from)
    }

    /// The bytes that a value takes in an array. Translation folds this, by the data layout that it compiles for.
    pub fn size_of(&mut self, ty: Type) -> Value {
        if let Some(width @ (8 | 16 | 32 | 64)) = ty.width() {
            return self.long(i64::from(width / 8));
        }
        let null = self.zero(pointer());
        let end = self.step(null, ty, 1);
        self.cast("llvm.ptrtoint", end, Type::int(64))
    }

    /// A struct or array that is zero but for the values at these positions.
    pub fn aggregate(&mut self, ty: Type, parts: &[(&[i64], Value)]) -> Value {
        let zero = self.zero(ty);
        parts.iter().fold(zero, |whole, &(position, part)| self.insert(whole, position, part))
    }

    /// A struct of these values.
    pub fn pack(&mut self, values: &[Value], ty: Type) -> Value {
        let zero = self.zero(ty);
        (0..).zip(values).fold(zero, |whole, (index, &value)| self.insert(whole, &[index], value))
    }

    /// The members of the struct at an address.
    pub fn unpack(&mut self, address: Value, ty: Type) -> Vec<Value> {
        let (whole, members) = (self.load(address, ty), members(ty).expect("the type is a struct"));
        (0..).zip(members.iter()).map(|(index, member)| self.extract(whole, index, member)).collect()
    }

    pub fn extract(&mut self, whole: Value, index: i64, ty: Type) -> Value {
        let extract = Build::new("llvm.extractvalue").attr("position", Attr::dense_array(64, [index]));
        self.value(extract.operand("container", whole).result(ty))
    }

    pub fn insert(&mut self, whole: Value, position: &[i64], part: Value) -> Value {
        let insert = Build::new("llvm.insertvalue").attr("position", Attr::dense_array(64, position.iter().copied()));
        self.value(insert.operand("container", whole).operand("value", part).result(self.ir.ty(whole)))
    }
}
