//! What a GPU's runtime and back end are told about a kernel.

use super::emit::{Emit, pointer};
use super::mode::Vendor;
use super::naming::suffixed;
use super::nest::{ExecMode, Nest};
use super::target::Target;
use super::unit::{Global, Unit, constant, variable};
use crate::data::{Attr, Type};
use crate::diagnostic::Diagnostic;
use crate::dialects::llvm::types::literal_struct;
use crate::ir::{Build, Ir, OpRef, Value};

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
        let reductions = nest.find("omp.teams").and_then(|teams| teams.attr("reduction_syms")?.as_array());
        let recipes = reductions.unwrap_or_default().iter().filter_map(|&symbol| unit.lookup(target.ir, symbol));
        let reduced = recipes.filter_map(|recipe| recipe.attr("type")?.as_type());
        Self {
            vendor,
            exec_mode: nest.exec_mode(),
            most_threads: nest.most_threads().unwrap_or(if vendor == Vendor::Amd { 256 } else { 128 }),
            least_teams,
            most_teams,
            reduced: reduced.collect(),
        }
    }

    /// The kernel's `passthrough`.
    pub fn attributes(&self) -> Attr {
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
        Attr::array([Attr::string("kernel")].into_iter().chain(pairs))
    }

    /// Defines the globals beside a kernel, and gives those of its execution mode and its environment.
    pub fn define(&self, ir: &mut Ir, unit: &mut Unit, target: &Target) -> Result<(Global, Global), Diagnostic> {
        let (named, location) = (|suffix| suffixed(target.name, suffix), target.location);
        let protected = |global: Build| global.attr("visibility_", Attr::string("protected"));
        let [byte, short, int] = [8, 16, 32].map(Type::int);

        let exec_mode = protected(constant("weak", byte)).attr("value", Attr::int(self.exec_mode as i64, byte));
        let exec_mode = unit.define_global(ir, named("_exec_mode"), exec_mode, location)?;

        let state = literal_struct([short], false);
        let dynamic = protected(variable("weak_odr", state));
        let dynamic =
            unit.define_computed(ir, named("_dynamic_environment"), dynamic, location, |emit| emit.zero(state))?;

        // The pointer in the middle is to a source location.
        let configuration = literal_struct([[byte; 3].as_slice(), &[int; 6]].concat(), false);
        let ty = literal_struct([configuration, pointer(), pointer()], false);
        let fill = |emit: &mut Emit| {
            let parts = [(&[0][..], self.configuration(emit, configuration)), (&[2], dynamic.address(emit))];
            emit.aggregate(ty, &parts)
        };
        let kernel = protected(constant("weak_odr", ty));
        Ok((exec_mode, unit.define_computed(ir, named("_kernel_environment"), kernel, location, fill)?))
    }

    fn configuration(&self, emit: &mut Emit, ty: Type) -> Value {
        let uses_state_machine = emit.int(8, (self.exec_mode != ExecMode::Spmd).into());
        let (may_nest_parallelism, exec_mode) = (emit.int(8, 1), emit.int(8, self.exec_mode as i64));
        let mut fields = vec![uses_state_machine, may_nest_parallelism, exec_mode];
        fields.extend([1, self.most_threads, self.least_teams, self.most_teams].map(|limit| emit.int(32, limit)));
        if !self.reduced.is_empty() {
            let size = emit.size_of(literal_struct(self.reduced.iter().copied(), false));
            fields.extend([emit.resize(size, 32), emit.int(32, REDUCTION_BUFFER_LENGTH)]);
        }
        let zero = emit.zero(ty);
        (0..).zip(fields).fold(zero, |whole, (index, field)| emit.insert(whole, &[index], field))
    }
}
