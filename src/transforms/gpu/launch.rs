//! A verified `gpu.launch`, read once.

use crate::data::{Attr, Location, Name};
use crate::ir::{Ir, Op, OpRef, Region, Value};

/// The operand groups of the sizes along x, y and z, which `gpu.launch_func` has too.
pub const GRID: [&str; 3] = ["gridSizeX", "gridSizeY", "gridSizeZ"];
pub const BLOCK: [&str; 3] = ["blockSizeX", "blockSizeY", "blockSizeZ"];
pub const CLUSTER: [&str; 3] = ["clusterSizeX", "clusterSizeY", "clusterSizeZ"];

#[derive(Clone, Copy)]
pub struct Launch {
    pub op: Op,
    pub location: Location,
    pub body: Region,
    pub has_clusters: bool,
}

impl Launch {
    /// The launches inside an op, inner ones first.
    pub fn all_in(op: OpRef) -> Vec<Self> {
        let (mut launches, mut open) = (Vec::new(), Vec::<OpRef>::new());
        for launch in op.descendants().filter(|inner| !inner.regions().is_empty() && inner.is("gpu.launch")) {
            while let Some(closed) = open.pop_if(|top| !launch.ancestors().any(|above| above == *top)) {
                launches.push(Self::of(closed));
            }
            open.push(launch);
        }
        launches.extend(open.into_iter().rev().map(Self::of));
        launches
    }

    fn of(op: OpRef) -> Self {
        Self {
            op: op.id(),
            location: op.location(),
            body: op.regions()[0],
            has_clusters: op.value(CLUSTER[0]).is_some(),
        }
    }

    /// What `module(@m)` or `function(@k)` asks for.
    pub fn requested_name(self, ir: &Ir, property: &str) -> Option<Name> {
        ir.op(self.op).attr(property)?.as_flat_symbol()
    }

    /// The sizes as `array<i32: x, y, z>`, if all are constants that fit.
    pub fn known_size(self, ir: &Ir, groups: [&str; 3]) -> Option<Attr> {
        let size = |group| {
            let value: Value = ir.op(self.op).value(group)?;
            u32::try_from(ir.constant(value)?.as_i128()?).ok().map(i64::from)
        };
        Some(Attr::dense_array(32, [size(groups[0])?, size(groups[1])?, size(groups[2])?]))
    }
}
