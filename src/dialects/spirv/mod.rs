//! The `spirv` dialect: LLVM 22's, and what OpenCL and GLSL compilers write beyond it.

pub mod emit;
mod enums;
mod inlining;
pub mod needs;
pub mod ops;
pub mod parameters;
mod patterns;
mod rules;
mod syntax;
pub mod target;
pub mod types;

use super::checks::{is_type, of_type};
use crate::schema::{DialectSource, Function, Predicate};
use crate::syntax::hooks::Namer;
use crate::verify::hooks::{Verify, VerifyDialectAttr, VerifySymbols};
pub use enums::enumeration;
pub use rules::attributes::is_qualifier_of;
pub use rules::constants::replicated_type;
pub use rules::symbol_type;
use rules::{attributes, constants, execution, flow, images, memory, structure, values};
use syntax::{cases, environment, instructions, symbols, type_bodies};

pub static DIALECT: DialectSource = DialectSource {
    name: "spirv",
    table: table!("spirv"),
    hooks: &[
        ("return", &inlining::RETURN),
        ("built_ins", &enums::BUILT_INS),
        ("capabilities", &enums::CAPABILITIES),
        ("decorations", &enums::DECORATIONS),
        ("execution_models", &enums::EXECUTION_MODELS),
        ("execution_modes", &enums::EXECUTION_MODES),
        ("extensions", &enums::EXTENSIONS),
        ("image_formats", &enums::IMAGE_FORMATS),
        ("opcodes", &enums::OPCODES),
        ("storage_classes", &enums::STORAGE_CLASSES),
        ("vector_length", &Predicate(|item| is_type(item, types::has_vector_length))),
        ("component", &Function(|arguments| of_type(arguments, types::component))),
        ("one_width", &Function(values::have_one_width)),
        // Syntax.
        ("known_case", &cases::KNOWN_CASE),
        ("known_cases", &cases::KNOWN_CASES),
        ("word_case", &cases::WORD_CASE),
        ("string_case", &cases::STRING_CASE),
        ("control", &cases::CONTROL),
        ("image_operands_list", &cases::IMAGE_OPERANDS),
        ("target_env", &environment::TARGET_ENV),
        ("interface_var_abi", &environment::INTERFACE_VAR_ABI),
        ("usual_limits", &environment::USUAL_LIMITS),
        ("component", &type_bodies::COMPONENT),
        ("stride", &type_bodies::STRIDE),
        ("array", &type_bodies::ARRAY),
        ("matrix", &type_bodies::MATRIX),
        ("coopmatrix", &type_bodies::COOPERATIVE_MATRIX),
        ("arm_tensor", &type_bodies::TENSOR),
        ("struct", &type_bodies::STRUCT),
        ("func", &symbols::FUNC),
        ("graph", &crate::syntax::function::FUNCTION),
        ("global_variable", &symbols::GLOBAL_VARIABLE),
        ("variable", &symbols::VARIABLE),
        ("spec_id", &symbols::SPEC_ID),
        ("spec_attrs", &symbols::SPEC_ATTRS),
        ("comma_items", &symbols::COMMA_ITEMS),
        ("name_address", &Namer(symbols::name_address)),
        ("constant", &instructions::CONSTANT),
        ("name_constant", &Namer(instructions::name_constant)),
        ("spec_operation", &instructions::SPEC_OPERATION),
        ("weights", &instructions::WEIGHTS),
        ("switch", &instructions::SWITCH),
        ("extended", &instructions::EXTENDED),
        ("extract", &instructions::EXTRACT),
        ("load", &syntax::memory::LOAD),
        ("store", &syntax::memory::STORE),
        ("copy", &syntax::memory::COPY),
        ("block_write", &syntax::memory::BLOCK_WRITE),
        // Rules.
        ("check_dialect_attribute", &VerifyDialectAttr(attributes::check)),
        ("in_module", &Verify(structure::in_module)),
        ("in_function", &Verify(structure::in_function)),
        ("in_graph", &Verify(structure::in_graph)),
        ("check_module", &Verify(structure::check_module)),
        ("check_func", &Verify(structure::check_func)),
        ("check_graph", &Verify(structure::check_graph)),
        ("check_graph_outputs", &Verify(structure::check_graph_outputs)),
        ("check_call", &VerifySymbols(structure::check_call)),
        ("check_global_variable", &VerifySymbols(structure::check_global_variable)),
        ("check_address", &VerifySymbols(structure::check_address)),
        ("check_constant", &Verify(constants::check_constant)),
        ("check_replicated_constant", &Verify(constants::check_replicated)),
        ("check_global_constant", &VerifySymbols(constants::check_global_constant)),
        ("check_spec_constant", &Verify(constants::check_spec_constant)),
        ("check_spec_composite", &VerifySymbols(constants::check_spec_composite)),
        ("check_spec_replicate", &VerifySymbols(constants::check_spec_replicate)),
        ("check_reference", &VerifySymbols(constants::check_reference)),
        ("check_spec_operation", &Verify(constants::check_spec_operation)),
        ("check_switch", &Verify(flow::check_switch)),
        ("check_return", &Verify(flow::check_return)),
        ("check_unreachable", &Verify(flow::check_unreachable)),
        ("check_selection", &Verify(flow::check_selection)),
        ("check_loop", &Verify(flow::check_loop)),
        ("check_extended", &Verify(values::check_extended)),
        ("check_integer_dot", &Verify(values::check_integer_dot)),
        ("check_bitcast", &Verify(values::check_bitcast)),
        ("check_conversion", &Verify(values::check_conversion)),
        ("check_construct", &Verify(values::check_construct)),
        ("check_copy_logical", &Verify(values::check_copy_logical)),
        ("check_extract", &Verify(values::check_extract)),
        ("check_insert", &Verify(values::check_insert)),
        ("check_shuffle", &Verify(values::check_shuffle)),
        ("check_frexp", &Verify(values::check_frexp)),
        ("check_variable", &Verify(memory::check_variable)),
        ("check_memory_access", &Verify(memory::check_access)),
        ("check_cooperative_access", &Verify(memory::check_cooperative_access)),
        ("check_access_chain", &Verify(memory::check_access_chain)),
        ("check_array_length", &Verify(memory::check_array_length)),
        ("check_physical", &Verify(memory::check_physical)),
        ("check_semantics", &Verify(execution::check_semantics)),
        ("check_cluster_size", &Verify(execution::check_cluster_size)),
        ("check_broadcast", &Verify(execution::check_broadcast)),
        ("check_image_operands", &Verify(images::check_operands)),
        ("check_query_size", &Verify(images::check_query_size)),
        ("index", &patterns::INDEX),
        ("materialize", &patterns::MATERIALIZE),
        ("access_chain", &patterns::ACCESS_CHAIN),
        ("selection", &patterns::SELECTION),
        ("extract", &patterns::FOLD_EXTRACT),
        ("select", &patterns::FOLD_SELECT),
    ],
};
