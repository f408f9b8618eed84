//! What a GPU's runtime and back end are told about a kernel.

use super::mode::Vendor;
use super::naming::suffixed;
use super::nest::{ExecMode, Nest};
use super::target::Target;
use super::unit::{Global, Unit, constant, variable};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::emit;
use crate::dialects::llvm::ops::{self as llvm, Linkage, Visibility};
use crate::dialects::llvm::types::{literal_struct, pointer};
use crate::dialects::omp::ops as omp;
use crate::ir::typed::{List, New};
use crate::ir::{OpRef, Value};
use crate::rewrite::Rewriter;

const REDUCTION_BUFFER_LENGTH: i64 = 1024;

pub struct Environment {
    vendor: Vendor,
    exec_mode: ExecMode,
    most_threads: i64,
    least_teams: i64,
    most_teams: i64,
    /// The types of the variables that are reduced across teams.
    reduced: Vec<Type>,
}

impl Environment {
    pub fn of(target: OpRef, unit: &Unit, vendor: Vendor) -> Self {
        let nest = Nest::of(target);
        let (least_teams, most_teams) = nest.teams();
        let reductions = nest.find::<omp::Teams>().and_then(|teams| teams.reduction_syms).unwrap_or_default();
        let recipe = |symbol: Attr| unit.lookup::<omp::DeclareReduction>(target.ir, symbol.as_flat_symbol()?);
        Self {
            vendor,
            exec_mode: nest.exec_mode(),
            most_threads: nest.most_threads().unwrap_or(if vendor == Vendor::Amd { 256 } else { 128 }),
            least_teams,
            most_teams,
            reduced: reductions.into_iter().filter_map(recipe).map(|recipe| recipe.ty).collect(),
        }
    }

    /// The kernel's `passthrough`.
    pub fn attributes(&self) -> List<Attr> {
        let (threads, teams, is_amd) = (self.most_threads, self.most_teams, self.vendor == Vendor::Amd);
        let pairs = [
            (is_amd, "uniform-work-group-size", "true".to_owned()),
            (threads > 0, "omp_target_thread_limit", threads.to_string()),
            (threads > 0 && is_amd, "amdgpu-flat-work-group-size", format!("1,{threads}")),
            (threads > 0 && !is_amd, "nvvm.maxntid", threads.to_string()),
            (teams > 0, "omp_target_num_teams", teams.to_string()),
            (teams > 0 && is_amd, "amdgpu-max-num-workgroups", format!("{teams},1,1")),
            (teams > 0 && !is_amd, "nvvm.maxclusterrank", teams.to_string()),
        ];
        let pairs =
            pairs.iter().filter(|pair| pair.0).map(|(_, key, value)| Attr::array([*key, value].map(Attr::string)));
        [Attr::string("kernel")].into_iter().chain(pairs).collect()
    }

    /// Defines the globals beside a kernel, and gives those of its execution mode and its environment.
    pub fn define(&self, rw: &mut Rewriter, unit: &mut Unit, target: &Target) -> Result<(Global, Global), Diagnostic> {
        let (named, location) = (|suffix| suffixed(target.name, suffix), target.location);
        let protected = |global: New<llvm::Global>| global.visibility(Visibility::Protected);
        let [byte, short, int] = [8, 16, 32].map(Type::int);

        let exec_mode = protected(constant(Linkage::Weak, byte)).value(Attr::int(self.exec_mode as i64, byte));
        let exec_mode = unit.define_global(rw, named("_exec_mode"), exec_mode, location)?;

        let state = literal_struct([short], false);
        let dynamic = protected(variable(Linkage::WeakOdr, state));
        let dynamic =
            unit.define_computed(rw, named("_dynamic_environment"), dynamic, location, |rw| emit::zero(rw, state))?;

        // The pointer in the middle is to a source location.
        let configuration = literal_struct([[byte; 3].as_slice(), &[int; 6]].concat(), false);
        let ty = literal_struct([configuration, pointer(), pointer()], false);
        let fill = |rw: &mut Rewriter| {
            let parts = [(&[0][..], self.configuration(rw, configuration)), (&[2], dynamic.address(rw))];
            emit::aggregate(rw, ty, &parts)
        };
        let kernel = protected(constant(Linkage::WeakOdr, ty));
        Ok((exec_mode, unit.define_computed(rw, named("_kernel_environment"), kernel, location, fill)?))
    }

    fn configuration(&self, rw: &mut Rewriter, ty: Type) -> Value {
        let uses_state_machine = emit::int(rw, 8, (self.exec_mode != ExecMode::Spmd).into());
        let (may_nest_parallelism, exec_mode) = (emit::int(rw, 8, 1), emit::int(rw, 8, self.exec_mode as i64));
        let mut fields = vec![uses_state_machine, may_nest_parallelism, exec_mode];
        fields.extend([1, self.most_threads, self.least_teams, self.most_teams].map(|limit| emit::int(rw, 32, limit)));
        if !self.reduced.is_empty() {
            let size = emit::size_of(rw, literal_struct(self.reduced.iter().copied(), false));
            fields.extend([emit::resize(rw, size, 32), emit::int(rw, 32, REDUCTION_BUFFER_LENGTH)]);
        }
        emit::pack(rw, &fields, ty)
    }
}
