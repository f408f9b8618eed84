//! `opt` with a pass that rewrites: a product with a power of two becomes a shift.
//!
//!     cargo run --example shift-products -- --shift-products=least=4 in.mlir

use std::process::ExitCode;

use opt::{Attr, Build, Op, OptionKind, PassInfo, PassOption, RewritePass, Rewriter};

fn main() -> ExitCode {
    opt::main(&[&SHIFT_PRODUCTS])
}

static SHIFT_PRODUCTS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "shift-products",
        title: "ShiftProducts",
        summary: "Turn a product with a power of two into a shift",
        options: &[PassOption { name: "least", kind: OptionKind::Integer, default: "2", summary: "The least factor" }],
        self_contained: true,
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let least = options.integer("least");
        if least < 1 {
            return Err("option 'least' must be positive".into());
        }
        Ok(Box::new(move |rewriter, root, _| {
            let ops = rewriter.op(root).descendants();
            let products: Vec<Op> = ops.filter(|op| op.is("arith.muli")).map(|op| op.id()).collect();
            products.into_iter().for_each(|product| _ = shift(rewriter, product, least));
            Ok(())
        }))
    },
};

/// Decides before it changes anything.
fn shift(rewriter: &mut Rewriter, product: Op, least: i64) -> Option<()> {
    let &[value, factor] = rewriter.op(product).operands() else { return None };
    let power = rewriter.constant(factor)?.as_int().filter(|&number| number >= least && number.count_ones() == 1)?;
    let old_constant = rewriter.defining_op(factor)?.id();

    let amount = Attr::int(power.trailing_zeros(), rewriter.ty(value));
    let amount = rewriter.before(product).value(Build::new("arith.constant").attr("value", amount));
    rewriter.replace_with(product, Build::new("arith.shli").operand("lhs", value).operand("rhs", amount));
    if rewriter.uses(factor).next().is_none() {
        rewriter.erase(old_constant);
    }
    Some(())
}
