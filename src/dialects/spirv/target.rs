//! What a `#spirv.target_env` allows.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::enumeration;
use super::needs::{Feature, Needs, Version, implied_by};
use super::ops::{Capability, TARGET_ENV};
use super::types::word;
use crate::data::{Attr, Name};
use crate::ir::OpRef;
use crate::schema::{Traits, make_attr};

/// The extensions that have become part of each version.
const ABSORBED: [(Version, &[&str]); 4] = [
    (
        3,
        &[
            "SPV_KHR_16bit_storage",
            "SPV_KHR_device_group",
            "SPV_KHR_multiview",
            "SPV_KHR_shader_draw_parameters",
            "SPV_KHR_storage_buffer_storage_class",
            "SPV_KHR_variable_pointers",
        ],
    ),
    (
        4,
        &[
            "SPV_GOOGLE_decorate_string",
            "SPV_GOOGLE_hlsl_functionality1",
            "SPV_KHR_float_controls",
            "SPV_KHR_no_integer_wrap_decoration",
        ],
    ),
    (
        5,
        &[
            "SPV_EXT_descriptor_indexing",
            "SPV_EXT_physical_storage_buffer",
            "SPV_EXT_shader_viewport_index_layer",
            "SPV_KHR_8bit_storage",
            "SPV_KHR_physical_storage_buffer",
            "SPV_KHR_vulkan_memory_model",
        ],
    ),
    (
        6,
        &[
            "SPV_EXT_demote_to_helper_invocation",
            "SPV_KHR_integer_dot_product",
            "SPV_KHR_non_semantic_info",
            "SPV_KHR_terminate_invocation",
        ],
    ),
];

const USUAL_SUBGROUP_SIZE: i64 = 32;

/// The extensions that a version has without declaring them.
pub fn absorbed_by(version: Version) -> impl Iterator<Item = &'static str> {
    ABSORBED.into_iter().filter(move |(since, _)| *since <= version).flat_map(|(_, names)| names.iter().copied())
}

/// A version, with capabilities and extensions in their written order: a `#spirv.vce`.
#[derive(Default)]
pub struct Triple {
    pub version: Version,
    pub capabilities: Vec<Capability>,
    pub extensions: Vec<&'static str>,
}

impl Triple {
    pub fn of(attr: Attr) -> Self {
        let words =
            |name| attr.field(name).and_then(Attr::as_array).unwrap_or_default().iter().filter_map(|&it| word(it));
        let extensions = enumeration("Extension");
        Self {
            version: attr.field("version").and_then(word).unwrap_or(0),
            capabilities: words("capabilities").filter_map(Capability::from_u32).collect(),
            extensions: words("extensions").filter_map(|value| extensions.case(value.into())).collect(),
        }
    }

    pub fn make(&self) -> Attr {
        let (capability, extension) = (enumeration("Capability"), enumeration("Extension"));
        let capabilities = self.capabilities.iter().map(|&each| capability.attr(each as u64));
        let extensions = self.extensions.iter().filter_map(|name| Some(extension.attr(extension.value(name)?)));
        let fields = [
            ("version", Attr::i64(self.version.into())),
            ("capabilities", Attr::array(capabilities)),
            ("extensions", Attr::array(extensions)),
        ];
        make_attr("spirv.vce", &fields)
    }
}

/// The names that a user gives for the parts of a target.
pub struct Description<'a> {
    pub version: &'a str,
    pub capabilities: Vec<&'a str>,
    pub extensions: Vec<&'a str>,
    pub api: &'a str,
    pub vendor: &'a str,
    pub device: &'a str,
    pub device_id: Option<u32>,
}

impl Description<'_> {
    /// The `#spirv.target_env` with the usual limits, or which name is unknown.
    pub fn make(&self) -> Result<Attr, String> {
        let case = |kind: &str, name: &str| {
            let cases = enumeration(kind);
            cases.value(name).map(|value| cases.attr(value)).ok_or_else(|| format!("'{name}' is no {kind} of SPIR-V"))
        };
        let list = |kind, names: &[&str]| names.iter().map(|name| case(kind, name)).collect::<Result<Vec<_>, _>>();
        let triple = [
            ("version", case("Version", self.version)?),
            ("capabilities", Attr::array(list("Capability", &self.capabilities)?)),
            ("extensions", Attr::array(list("Extension", &self.extensions)?)),
        ];
        let mut fields = vec![
            ("triple", make_attr("spirv.vce", &triple)),
            ("api", case("ClientAPI", self.api)?),
            ("vendor", case("Vendor", self.vendor)?),
            ("device", case("DeviceType", self.device)?),
            ("limits", make_attr("spirv.resource_limits", &[])),
        ];
        fields.extend(self.device_id.map(|id| ("device_id", Attr::i64(id.into()))));
        Ok(make_attr("spirv.target_env", &fields))
    }
}

/// What a target misses of some [`Needs`].
pub enum Lack<'a> {
    Version(Version),

    Extension(&'a [&'static str]),
    Capability(&'a [Capability]),
}

pub fn capability_name(capability: Capability) -> &'static str {
    enumeration("Capability").case(capability as u64).unwrap_or_default()
}

pub struct Environment {
    pub triple: Triple,
    pub subgroup_size: i64,
    /// Those of the triple, and all that they and its version imply.
    capabilities: FxHashSet<Capability>,
    extensions: FxHashSet<&'static str>,
    objections: RefCell<FxHashMap<Feature, Option<Name>>>,
}

impl Environment {
    pub fn is_target(attr: Attr) -> bool {
        attr.is("spirv.target_env")
    }

    pub fn of(target: Attr) -> Option<Self> {
        let triple = Triple::of(target.field("triple").filter(|_| Self::is_target(target))?);
        let subgroup_size = target.field("limits").and_then(|limits| limits.field("subgroup_size")?.as_int());
        Some(Self::new(triple, subgroup_size.unwrap_or(USUAL_SUBGROUP_SIZE)))
    }

    /// That of the nearest module that has one, from `op` outwards.
    pub fn given_for(op: OpRef) -> Option<Self> {
        let mut modules = std::iter::once(op).chain(op.ancestors()).filter(|op| op.has_trait(Traits::SYMBOL_TABLE));
        modules.find_map(|module| Self::of(TARGET_ENV.of(module)?))
    }

    /// As `given_for`, or else that of the simplest shaders.
    pub fn around(op: OpRef) -> Self {
        let least = || Triple { capabilities: vec![Capability::Shader], ..Triple::default() };
        Self::given_for(op).unwrap_or_else(|| Self::new(least(), USUAL_SUBGROUP_SIZE))
    }

    fn new(triple: Triple, subgroup_size: i64) -> Self {
        let implied = triple.capabilities.iter().flat_map(|&capability| implied_by(capability));
        Self {
            capabilities: implied.chain(triple.capabilities.iter().copied()).collect(),
            extensions: absorbed_by(triple.version).chain(triple.extensions.iter().copied()).collect(),
            triple,
            subgroup_size,
            objections: RefCell::default(),
        }
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    pub fn has_extension(&self, name: &str) -> bool {
        self.extensions.contains(name)
    }

    /// Takes the target to have a capability that it does not list.
    pub fn assume(&mut self, capability: Capability) {
        self.capabilities.insert(capability);
    }

    /// `Kernel` or `Shader`, whichever it lists first.
    pub fn flavor(&self) -> Option<Capability> {
        self.triple.capabilities.iter().copied().find(|it| matches!(it, Capability::Kernel | Capability::Shader))
    }

    pub fn lack<'a>(&self, needs: &'a Needs) -> Option<Lack<'a>> {
        if needs.version > self.triple.version {
            return Some(Lack::Version(needs.version));
        }
        let extension = needs.extensions.iter().find(|any_of| !any_of.iter().any(|name| self.has_extension(name)));
        let capability = needs.capabilities.iter().find(|any_of| !any_of.iter().any(|&each| self.has(each)));
        extension.map(|names| Lack::Extension(names)).or(capability.map(|it| Lack::Capability(it)))
    }

    /// Why the target does not have a feature, in words, if it does not.
    pub fn objection(&self, feature: Feature) -> Option<Name> {
        *self.objections.borrow_mut().entry(feature).or_insert_with(|| {
            let missing = match self.lack(&Needs::of(feature))? {
                Lack::Version(version) => format!("SPIR-V 1.{version}"),

                Lack::Extension(names) => format!("the extension {}", names.join(" or ")),
                Lack::Capability(any_of) => {
                    let names: Vec<_> = any_of.iter().map(|&each| capability_name(each)).collect();
                    format!("the capability {}", names.join(" or "))
                }
            };
            let subject = match feature {
                Feature::Op(name) => format!("'{name}'"),
                Feature::Case(case) => case.to_string(),
                Feature::Type(ty) => format!("the type '{ty}'"),
                Feature::Factors(_) => "a dot product of its type".to_owned(),
                Feature::WholeSelect => "a choice between composites by one condition".to_owned(),
            };
            Some(Name::new(&format!("{subject} needs {missing}, which the target lacks")))
        })
    }

    pub fn allows(&self, feature: Feature) -> bool {
        self.objection(feature).is_none()
    }
}
