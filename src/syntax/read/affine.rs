//! Affine maps and sets, and the affine expressions over values that ops hold.

use rustc_hash::FxHashMap;

use super::bindings::NameKey;
use super::grammar::Rule;
use super::numbers::literal_of;
use super::parse::check_length;
use super::tree::Node;
use super::{Reader, Result, Use};
use crate::data::{AffineExpr, AffineMap, AffineOp, Attr, AttrKind, IntegerSet, MAX_DEPTH};
use crate::diagnostic::Diagnostic;

/// The values that stand for the dims and symbols of some expressions, by position.
#[derive(Default)]
pub struct AffineOperands {
    pub dims: Vec<Use>,
    pub symbols: Vec<Use>,
    by_name: FxHashMap<(NameKey, u32), AffineExpr>,
}

/// What the names in an expression mean.
enum Variables<'a, 'src> {
    Declared(&'a FxHashMap<&'src str, AffineExpr>),
    Values(&'a mut AffineOperands),
}

impl Reader<'_> {
    /// `%i + symbol(%n)`. A value keeps the position that it first got in `operands`.
    pub fn affine_expr(&mut self, operands: &mut AffineOperands) -> Result<AffineExpr> {
        self.trace.depends_on_names = true;
        self.parse(Rule::sum, |input, node| {
            input.build_expression(check_length(node)?, &mut Variables::Values(operands))
        })
    }

    /// Such expressions within `brackets`, as a map and its operands: dims, then symbols.
    pub fn affine_map_of_values(&mut self, brackets: &str) -> Result<(AffineMap, Vec<Use>)> {
        let mut operands = AffineOperands::default();
        let results = self.list(brackets, |input| input.affine_expr(&mut operands))?;
        let map = AffineMap { dims: operands.dims.len() as u32, symbols: operands.symbols.len() as u32, results };
        Ok((map, [operands.dims, operands.symbols].concat()))
    }

    /// `(d0) -> (d0)`, without `affine_map<...>`.
    pub fn bare_affine_map(&mut self) -> Result<Attr> {
        self.parse(Rule::bare_map, |input, node| input.build_affine(node))
    }

    pub(super) fn build_affine(&mut self, node: Node) -> Result<Attr> {
        // Parts are checked as they are met, so that the first fault in the text is the one reported.
        let mut parts = check_length(node)?.children();
        let mut declared = FxHashMap::default();
        let dims = declare(&mut declared, Some(parts.required().present()?), AffineExpr::dim)?;
        let symbols = declare(&mut declared, parts.next_if(Rule::symbols), AffineExpr::symbol)?;
        let (body, variables) = (parts.required().present()?, &mut Variables::Declared(&declared));
        let attr = match (node.rule(), body.rule()) {
            (Rule::affine_map | Rule::bare_map, Rule::results) => {
                let results =
                    body.children().map(|sum| self.build_expression(sum, variables)).collect::<Result<_>>()?;
                Ok(Attr::new(AttrKind::AffineMap(AffineMap { dims, symbols, results })))
            }
            (Rule::affine_set, Rule::constraints) => {
                let constraints = body.children().map(|constraint| self.build_constraint(constraint, variables));
                let mut constraints: Vec<_> = constraints.collect::<Result<_>>()?;
                if constraints.is_empty() {
                    constraints.push((AffineExpr::constant(0), true));
                }
                Ok(Attr::new(AttrKind::IntegerSet(IntegerSet { dims, symbols, constraints })))
            }
            (Rule::affine_map | Rule::bare_map, _) => Err(node.error("expected AffineMap, but got IntegerSet")),
            _ => Err(node.error("expected IntegerSet, but got AffineMap")),
        };
        attr.and_then(|attr| parts.check().map(|()| attr))
    }

    fn build_constraint(&mut self, node: Node, variables: &mut Variables) -> Result<(AffineExpr, bool)> {
        let mut parts = node.present()?.children();
        let left = self.build_expression(parts.required(), variables)?;
        let relation = parts.required().present()?.text();
        let right = self.build_expression(parts.required(), variables)?;
        let (larger, smaller) = if relation.starts_with('<') { (right, left) } else { (left, right) };
        Ok((AffineExpr::binary(AffineOp::Add, larger, negated(smaller)), relation.starts_with('=')))
    }

    fn build_expression(&mut self, node: Node, variables: &mut Variables) -> Result<AffineExpr> {
        let mut parts = node.present()?.children();
        match (node.rule(), &mut *variables) {
            (Rule::sum | Rule::product, _) => {
                let mut left = self.build_expression(parts.required(), variables)?;
                while let Some(operator) = parts.next() {
                    left = combine(operator, left, self.build_expression(parts.required(), variables)?)?;
                }
                Ok(left)
            }
            (Rule::grouped, _) => {
                let inner = self.nested(|input| input.build_expression(parts.required(), variables))?;
                parts.check().map(|()| inner)
            }
            (Rule::negation, _) => {
                let operand = self.nested(|input| input.build_expression(parts.required(), variables));
                operand.map(negated).map_err(|error| in_negation(error, node))
            }
            (Rule::integer, _) => literal_of(node)
                .to_i64()
                .map(AffineExpr::constant)
                .ok_or_else(|| node.error("constant too large for index")),
            (Rule::identifier, Variables::Declared(declared)) if declared.contains_key(node.text()) => {
                Ok(declared[node.text()])
            }
            (Rule::identifier, _) => Err(node.error("use of undeclared identifier")),
            (_, Variables::Declared(_)) => Err(node.error("unexpected ssa identifier")),
            (rule, Variables::Values(operands)) => {
                node.complete()?;
                let is_symbol = rule == Rule::symbol_use;
                Ok(operands.variable(self.build_use(if is_symbol { parts.required() } else { node })?, is_symbol))
            }
        }
    }
}

impl AffineOperands {
    fn variable(&mut self, value: Use, is_symbol: bool) -> AffineExpr {
        *self.by_name.entry(value.key()).or_insert_with(|| {
            let list = if is_symbol { &mut self.symbols } else { &mut self.dims };
            list.push(value);
            (if is_symbol { AffineExpr::symbol } else { AffineExpr::dim })(list.len() as u32 - 1)
        })
    }
}

/// Gives each name of a list the variable of its position, and says how many there are.
fn declare<'tree>(
    declared: &mut FxHashMap<&'tree str, AffineExpr>,
    list: Option<Node<'tree>>,
    variable: fn(u32) -> AffineExpr,
) -> Result<u32> {
    let mut count = 0;
    for name in list.into_iter().flat_map(Node::children) {
        if declared.insert(name.present()?.text(), variable(count)).is_some() {
            return Err(name.error(format!("redefinition of identifier '{}'", name.text())));
        }
        count += 1;
    }
    Ok(count)
}

/// Adds that a negation lacks its operand, unless one inside it has.
fn in_negation(mut error: Diagnostic, negation: Node) -> Diagnostic {
    const TEXT: &str = "missing operand of negation";
    if error.last_mut().text == TEXT { error } else { error.then(negation.error(TEXT)) }
}

fn negated(expression: AffineExpr) -> AffineExpr {
    AffineExpr::binary(AffineOp::Mul, expression, AffineExpr::constant(-1))
}

fn combine(operator: Node, left: AffineExpr, right: AffineExpr) -> Result<AffineExpr> {
    let complain = |subject: &str| {
        Err(operator.error(format!("non-affine expression: {subject} has to be either a constant or symbolic")))
    };
    let combined = match operator.text() {
        "+" => AffineExpr::binary(AffineOp::Add, left, right),
        "-" => AffineExpr::binary(AffineOp::Add, left, negated(right)),
        "*" if left.is_symbolic() || right.is_symbolic() => AffineExpr::binary(AffineOp::Mul, left, right),
        "*" => return complain("at least one of the multiply operands"),
        word if !right.is_symbolic() => return complain(&format!("right operand of {word}")),
        "mod" => AffineExpr::binary(AffineOp::Mod, left, right),
        "floordiv" => AffineExpr::binary(AffineOp::FloorDiv, left, right),
        _ => AffineExpr::binary(AffineOp::CeilDiv, left, right),
    };
    if combined.depth() > MAX_DEPTH {
        Err(super::too_deep(operator.start(), "affine expressions"))
    } else {
        Ok(combined)
    }
}
