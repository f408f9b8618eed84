//! The first line of a function.

use crate::data::{Attr, Name, Type};
use crate::dialects::llvm::case;
use crate::dialects::llvm::types::{FunctionType, pointer};
use crate::ir::OpRef;
use crate::translations::llvm_ir::attributes::{Attributes, convention};
use crate::translations::llvm_ir::checks::check_function;
use crate::translations::llvm_ir::instructions::entry_at;
use crate::translations::llvm_ir::intrinsics::Intrinsic;
use crate::translations::llvm_ir::metadata::{Metadata, subprogram_of};
use crate::translations::llvm_ir::types::ellipsis;
use crate::translations::llvm_ir::writer::{Global, Late, Quoted, Typed, Writer, put};

/// The properties that are string attributes of a definition, with their keys. A unit has no value.
const STRINGS: [(&str, &str); 20] = [
    ("arm_streaming", "aarch64_pstate_sm_enabled"),
    ("arm_locally_streaming", "aarch64_pstate_sm_body"),
    ("arm_streaming_compatible", "aarch64_pstate_sm_compatible"),
    ("arm_new_za", "aarch64_new_za"),
    ("arm_in_za", "aarch64_in_za"),
    ("arm_out_za", "aarch64_out_za"),
    ("arm_inout_za", "aarch64_inout_za"),
    ("arm_preserves_za", "aarch64_preserves_za"),
    ("target_cpu", "target-cpu"),
    ("tune_cpu", "tune-cpu"),
    ("prefer_vector_width", "prefer-vector-width"),
    ("reciprocal_estimates", "reciprocal-estimates"),
    ("no_infs_fp_math", "no-infs-fp-math"),
    ("no_nans_fp_math", "no-nans-fp-math"),
    ("no_signed_zeros_fp_math", "no-signed-zeros-fp-math"),
    ("denormal_fp_math", "denormal-fp-math"),
    ("denormal_fp_math_f32", "denormal-fp-math-f32"),
    ("fp_contract", "fp-contract"),
    ("instrument_function_entry", "instrument-function-entry"),
    ("instrument_function_exit", "instrument-function-exit"),
];

impl<'a> Writer<'a> {
    pub(super) fn write_function(&mut self, op: OpRef<'a>) -> Option<()> {
        let (name, ty) = (op.symbol_name()?, op.attr("function_type")?.as_type()?);
        let blocks = op.ir.blocks(*op.regions().first()?);
        let is_defined = !blocks.is_empty();
        if is_defined && name.starts_with("llvm.") {
            self.fail("has the name of an intrinsic, so it cannot have a body");
        }
        self.check(check_function(op, FunctionType::of(ty)?));
        let intrinsic = Intrinsic::named(&name).map(|found| found.1);
        self.flow.subprogram = op.location().written.and_then(subprogram_of);
        put!(self, if is_defined { "\ndefine" } else { "\ndeclare" });
        if !is_defined {
            self.write_function_metadata(op);
        }
        put!(self, " ");
        self.write_linkage(op);
        self.write_word(if op.has_attr("nvvm.kernel") { "ptx_kernel" } else { convention(op).unwrap_or_default() });
        self.write_signature(name, ty, intrinsic, is_defined);
        if let word @ ("unnamed_addr" | "local_unnamed_addr") = case(op, "unnamed_addr") {
            put!(self, " ", word);
        }
        self.write_program_space();
        match function_attributes(op, intrinsic, is_defined) {
            Ok(attributes) => self.write_group(&attributes, false),
            Err(why) => self.report(op.plain_error(why)),
        }
        if let Some(section) = op.string("section").filter(|section| is_defined && !section.is_empty()) {
            put!(self, " section ", Quoted(section.bytes()));
        }
        self.write_comdat(op, " ", is_defined);
        self.write_alignment(" align ", None);
        if let Some(collector) = op.string("garbageCollector") {
            put!(self, " gc ", Quoted(collector.bytes()));
        }
        if is_defined {
            if let Some(personality) = op.attr("personality") {
                let personality = self.literal(personality, pointer());
                put!(self, " personality ", Typed(self.constant(personality)));
            }
            self.write_function_metadata(op);
            put!(self, " {\n");
            self.write_body(op, blocks);
            put!(self, "}");
        }
        put!(self, "\n");
        Some(())
    }

    /// From the result's attributes to the last parameter. The attributes are the current op's and the intrinsic's.
    pub fn write_signature(&mut self, name: Name, ty: Type, intrinsic: Option<&Intrinsic>, has_names: bool) {
        let (Some(function), op) = (FunctionType::of(ty), self.op) else { return };
        // The types in attributes are defined after those of the function.
        put!(self, Late::Mention(ty));
        let attributes = |writer: &mut Self, dictionary: Option<Attr>, position: usize| match intrinsic {
            None => writer.write_parameter_attributes(dictionary),
            Some(intrinsic) => {
                let mut attributes = writer.parameter_attributes(dictionary);
                attributes.add_listed(&intrinsic.attributes_at(position, function.result));
                put!(writer, &attributes.text()[..]);
            }
        };
        let of_result = self.aside(|writer| attributes(writer, entry_at(op.attr("res_attrs"), 0), 0));
        if let [_, words @ ..] = &of_result[..] {
            put!(self, words, " ");
        }
        put!(self, function.result, " ", Global(name), "(");
        for (index, parameter) in function.parameters.iter().enumerate() {
            put!(self, if index > 0 { ", " } else { "" }, parameter);
            attributes(self, entry_at(op.attr("arg_attrs"), index), index + 1);
            if has_names {
                put!(self, " %", index as i64);
            }
        }
        put!(self, ellipsis(function), ")");
    }

    pub fn write_program_space(&mut self) {
        if let space @ 1.. = self.module.layout.program_space {
            put!(self, " addrspace(", space, ")");
        }
    }

    fn write_function_metadata(&mut self, op: OpRef) {
        if let Some(subprogram) = self.flow.subprogram {
            put!(self, " !dbg ", Late::Subprogram(subprogram));
        }
        if let Some(count) = op.attr("function_entry_count").and_then(Attr::as_int).filter(|_| op.body().is_some()) {
            let items = vec![Metadata::string("function_entry_count"), Metadata::int(count, 64)];
            put!(self, " !prof ", Late::Metadata(Metadata::List(items)));
        }
        if let Some(hint) = op.attr("vec_type_hint")
            && let Some(ty) = hint.field("hint").and_then(Attr::as_type)
        {
            let is_signed = Metadata::int(hint.field("is_signed").and_then(Attr::as_int).unwrap_or(0), 32);
            let example = Metadata::Text(self.aside(|writer| put!(writer, ty, " undef")));
            put!(self, " !vec_type_hint ", Late::Metadata(Metadata::List(vec![example, is_signed])));
        }
        for name in ["work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"] {
            let Some(sizes) = op.attr(name).map(numbers) else { continue };
            let sizes = sizes.into_iter().map(|size| Metadata::int(size, 32)).collect();
            put!(self, " !", name, " ", Late::Metadata(Metadata::List(sizes)));
        }
    }
}

fn function_attributes(op: OpRef, intrinsic: Option<&Intrinsic>, is_defined: bool) -> Result<Attributes, String> {
    let mut attributes = Attributes::of_call(op);
    if let Some(intrinsic) = intrinsic {
        attributes.add_listed(intrinsic.attributes);
    }
    if let Some(features) = op.attr("target_features").and_then(|it| it.field("features")?.as_array()) {
        let features: Vec<&[u8]> = features.iter().filter_map(|it| it.as_string()).map(Name::bytes).collect();
        attributes.add_string(b"target-features", &features.join(&b','));
    }
    if op.has_attr("frame_pointer") {
        attributes.add_string(b"frame-pointer", case(op, "frame_pointer").as_bytes());
    }
    match op.attr("uwtable_kind").map(|_| case(op, "uwtable_kind")) {
        Some("sync") => attributes.add("uwtable(sync)"),
        Some("async") => attributes.add("uwtable"),
        _ => {}
    }
    attributes.add_passed_through(op, "passthrough")?;
    if is_defined {
        add_for_definition(&mut attributes, op);
    }
    for attr in op.discardable() {
        let key = match attr.name.as_str() {
            "nvvm.cluster_max_blocks" => "nvvm.maxclusterrank",
            key @ ("nvvm.maxntid" | "nvvm.reqntid" | "nvvm.cluster_dim" | "nvvm.minctasm" | "nvvm.maxnreg") => key,
            key @ "nvvm.blocksareclusters" => key,
            _ => continue,
        };
        let numbers: Vec<String> = numbers(attr.value).iter().map(i64::to_string).collect();
        attributes.add_string(key.as_bytes(), numbers.join(",").as_bytes());
    }
    Ok(attributes)
}

fn add_for_definition(attributes: &mut Attributes, op: OpRef) {
    for property in op.properties() {
        let value = property.value;
        if let Some((_, key)) = STRINGS.iter().find(|entry| property.name == entry.0) {
            let truth = value.as_bool().map(|holds| if holds { &b"true"[..] } else { b"false" });
            attributes.add_string(key.as_bytes(), truth.or(value.as_string().map(Name::bytes)).unwrap_or_default());
        } else if property.name == "vscale_range" {
            let bound = |name| value.field(name).and_then(Attr::as_int).unwrap_or(0);
            attributes.add(format!("vscale_range({},{})", bound("minRange"), bound("maxRange")));
        }
    }
}

/// An integer, or those of an array.
fn numbers(attr: Attr) -> Vec<i64> {
    attr.as_ints().unwrap_or_else(|| Vec::from_iter(attr.as_int()))
}
