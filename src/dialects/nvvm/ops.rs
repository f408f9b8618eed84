//! Views of `nvvm` ops.

use crate::data::{Attr, Name};
use crate::ir::Value;
use crate::ir::typed::{Key, List, Values, attributes, enums, instances, views};

views! {
    ThreadIdX = "nvvm.read.ptx.sreg.tid.x", ThreadIdY = "nvvm.read.ptx.sreg.tid.y", ThreadIdZ = "nvvm.read.ptx.sreg.tid.z" {}
    ThreadCountX = "nvvm.read.ptx.sreg.ntid.x", ThreadCountY = "nvvm.read.ptx.sreg.ntid.y",
        ThreadCountZ = "nvvm.read.ptx.sreg.ntid.z" {}
    BlockIdX = "nvvm.read.ptx.sreg.ctaid.x", BlockIdY = "nvvm.read.ptx.sreg.ctaid.y",
        BlockIdZ = "nvvm.read.ptx.sreg.ctaid.z" {}
    BlockCountX = "nvvm.read.ptx.sreg.nctaid.x", BlockCountY = "nvvm.read.ptx.sreg.nctaid.y",
        BlockCountZ = "nvvm.read.ptx.sreg.nctaid.z" {}

    BlockBarrier = "nvvm.barrier0", ClusterArrive = "nvvm.cluster.arrive", ClusterWait = "nvvm.cluster.wait" {}
    Barrier = "nvvm.barrier" { barrier_id: Option<Value>, number_of_threads: Option<Value> }
    WarpBarrier = "nvvm.bar.warp.sync" { mask: Value }
    Shuffle = "nvvm.shfl.sync" {
        thread_mask: Value, val: Value, offset: Value, mask_and_clamp: Value, kind: ShuffleKind,
        return_value_and_is_valid: bool,
    }
    Redux = "nvvm.redux.sync" { val: Value, mask_and_clamp: Value, kind: ReduxKind }
    WmmaLoad = "nvvm.wmma.load"
        { ptr: Value, stride: Value, m: i64, n: i64, k: i64, layout: Layout, eltype: Element, frag: Fragment }
    WmmaStore = "nvvm.wmma.store"
        { ptr: Value, args: Values, stride: Value, m: i64, n: i64, k: i64, layout: Layout, eltype: Element }
    WmmaMultiply = "nvvm.wmma.mma"
        { args: Values, m: i64, n: i64, k: i64, layout_a: Layout, layout_b: Layout, eltype_a: Element, eltype_b: Element }
}

enums! {
    ShuffleKind = "nvvm.Shuffle" { Bfly, Up, Down, Idx }
    ReduxKind = "nvvm.Redux" { Add = 1, And, Max, Min, Or, UMax, UMin, Xor, FMin, FMax }
    Layout = "nvvm.Layout" { Row, Col }
    Fragment = "nvvm.Fragment" { A, B, C }
    Element = "nvvm.Element" { F16, F32, Tf32, U8, S8, S32, B1, U4, S4, Bf16, F64, E4m3, E5m2, E3m2, E2m3, E2m1 }
}

instances! {
    Attr Target = "nvvm.target"
        { level = "O": i64, triple: Name, chip: Name, features: Name, flags: Option<Attr>, link: Option<List<Attr>> }
}

attributes! {
    KERNEL: bool = "nvvm.kernel";
    MOST_THREADS: Attr = "nvvm.maxntid";
    CLUSTER_SIZE: Attr = "nvvm.cluster_dim";
}

/// A property of the ops that read a special register.
pub const RANGE: Key<Attr> = Key::new("range");
/// This and the next two are among the `flags` of a target.
pub const FAST: Key<bool> = Key::new("fast");
pub const FLUSH_TO_ZERO: Key<bool> = Key::new("ftz");
pub const PTXAS_OPTIONS: Key<List<Attr>> = Key::new("ptxas-cmd-options");
