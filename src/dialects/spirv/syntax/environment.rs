//! The attributes that describe a target and a shader's interface.

use super::Result;
use super::cases::{print_known, read_known};
use crate::data::{Attr, NamedAttr, find};
use crate::dialects::spirv::types::word;
use crate::syntax::hooks::{Arguments, FieldDirective};
use crate::syntax::{Draft, Printer, Reader, TokenKind};

/// `<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:5, #spirv.resource_limits<...>>`; the middle parts are optional.
pub const TARGET_ENV: FieldDirective = FieldDirective { read: read_target_env, print: print_target_env };

/// `<(set, binding)>` or `<(set, binding), StorageClass>`.
pub const INTERFACE_VAR_ABI: FieldDirective = FieldDirective { read: read_interface, print: print_interface };

/// Leaves out the workgroup size if it is the default, which a table cannot give for an array.
pub const USUAL_LIMITS: FieldDirective = FieldDirective {
    read: |_, limits, _| {
        const SIZE: &str = "max_compute_workgroup_size";
        if limits.attr(SIZE) == Some(Attr::array([128, 128, 64].map(Attr::i32))) {
            limits.remove(SIZE);
        }
        Ok(())
    },
    print: |_, _, _| {},
};

/// The case `Unknown` of an API, vendor or device.
const UNKNOWN: u32 = u32::MAX;

fn read_target_env(input: &mut Reader, target: &mut Draft, _: Arguments) -> Result {
    input.expect("<")?;
    target.set("triple", input.stripped_attribute("spirv.vce")?);
    input.expect(",")?;
    if input.eat("api") {
        input.expect("=")?;
        target.set("api", read_known(input, "api")?);
        input.expect(",")?;
    }
    if input.kind() == TokenKind::Identifier {
        target.set("vendor", read_known(input, "vendor")?);
        if input.eat(":") {
            target.set("device", read_known(input, "device")?);
            if input.eat(":") {
                target.set("device_id", input.field(target.def, "device_id")?);
            }
        }
        input.expect(",")?;
    }
    target.set("limits", input.stripped_attribute("spirv.resource_limits")?);
    input.expect(">")
}

fn print_target_env(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    let known = |name| find(fields, name).filter(|&value| word(value) != Some(UNKNOWN));
    out.text("<");
    find(fields, "triple").into_iter().for_each(|triple| out.attr(triple));
    if let Some(api) = known("api") {
        out.text(", api=");
        print_known(out, "api", api);
    }
    if let Some(vendor) = known("vendor") {
        out.text(", ");
        print_known(out, "vendor", vendor);
        if let Some(device) = known("device") {
            out.text(":");
            print_known(out, "device", device);
            find(fields, "device_id").and_then(word).into_iter().for_each(|id| write!(out, ":{id}"));
        }
    }
    out.text(", ");
    find(fields, "limits").into_iter().for_each(|limits| out.attr(limits));
    out.text(">");
}

fn read_interface(input: &mut Reader, abi: &mut Draft, _: Arguments) -> Result {
    input.expect("<")?;
    for (before, name) in [("(", "descriptor_set"), (",", "binding")] {
        input.expect(before)?;
        if !input.at_number() {
            return Err(input.error(format!("missing {}", name.replace('_', " "))));
        }
        abi.set(name, input.field(abi.def, name)?);
    }
    input.expect(")")?;
    if input.eat(",") {
        abi.set("storage_class", read_known(input, "storage_class")?);
    }
    input.expect(">")
}

fn print_interface(out: &mut Printer, fields: &[NamedAttr], _: Arguments) {
    let [set, binding] = ["descriptor_set", "binding"].map(|name| find(fields, name).and_then(word).unwrap_or(0));
    write!(out, "<({set}, {binding})");
    if let Some(storage_class) = find(fields, "storage_class") {
        out.text(", ");
        print_known(out, "storage_class", storage_class);
    }
    out.text(">");
}
