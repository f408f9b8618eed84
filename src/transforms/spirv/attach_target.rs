//! `spirv-attach-target`.

use regex::Regex;

use crate::data::Attr;
use crate::dialects::gpu::ops::Module;
use crate::dialects::spirv::target::Description;
use crate::pass::{OptionKind, Options, PassInfo, PassOption, RewritePass};

/// The `device_id` that stands for none.
const ANY_DEVICE: u32 = i32::MAX as u32;

const fn option(name: &'static str, kind: OptionKind, default: &'static str, summary: &'static str) -> PassOption {
    PassOption { name, kind, default, summary }
}

pub static PASS: RewritePass = RewritePass {
    info: &PassInfo {
        name: "spirv-attach-target",
        title: "GpuSPIRVAttachTarget",
        summary: "Add a SPIR-V target to each gpu.module",
        options: &[
            option("caps", OptionKind::List, "", "Its capabilities"),
            option("client_api", OptionKind::Text, "Unknown", "Its API, such as Vulkan or OpenCL"),
            option("device_id", OptionKind::Integer, "2147483647", "The number of its device"),
            option("device_type", OptionKind::Text, "Unknown", "Its kind of device, such as DiscreteGPU"),
            option("exts", OptionKind::List, "", "Its extensions"),
            option("module", OptionKind::Text, "", "A regular expression that a module's name must match"),
            option("vendor", OptionKind::Text, "Unknown", "The vendor of its device"),
            option("ver", OptionKind::Text, "v1.0", "Its version of SPIR-V"),
        ],
        ..PassInfo::DEFAULT
    },
    make: |options| {
        let target = target(options)?;
        let names = Regex::new(options.text("module")).map_err(|_| "option 'module' takes a regular expression")?;
        Ok(Box::new(move |rw, root, _| {
            let modules = rw.op(root).descendants().filter_map(Module::of);
            for module in modules.filter(|module| names.is_match(&module.sym_name)).collect::<Vec<_>>() {
                let mut targets = module.targets.and_then(Attr::as_array).unwrap_or_default().to_vec();
                targets.push(target);
                targets.dedup();
                rw.update(module.id, Module::new().targets(Attr::array(targets)));
            }
            Ok(())
        }))
    },
};

fn target(options: &Options) -> Result<Attr, String> {
    let id =
        u32::try_from(options.integer("device_id")).map_err(|_| "option 'device_id' takes 32 bits, without a sign")?;
    let description = Description {
        version: options.text("ver"),
        capabilities: options.list("caps").collect(),
        extensions: options.list("exts").collect(),
        api: options.text("client_api"),
        vendor: options.text("vendor"),
        device: options.text("device_type"),
        device_id: Some(id).filter(|&id| id != ANY_DEVICE),
    };
    description.make()
}
