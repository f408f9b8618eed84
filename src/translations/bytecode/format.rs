//! The numbers that the format fixes.

use crate::data::{FloatKind, Signedness};

pub const MAGIC: &[u8] = b"ML\xEFR";
/// What fills the gap before aligned data.
pub const PADDING: u8 = 0xCB;
/// The dialect whose encodings of attributes and types are spelled out here.
pub const BUILTIN: &str = "builtin";

/// The first version that has each feature.
pub mod version {
    pub const DIALECT_VERSIONS: u64 = 1;
    /// The regions of an isolated op stand in a section, so that a reader can skip them.
    pub const NESTED_SECTIONS: u64 = 2;
    pub const USE_ORDERS: u64 = 3;
    /// Also the total number of op names.
    pub const OPTIONAL_LOCATIONS: u64 = 4;
    pub const PROPERTIES: u64 = 5;
    /// The sizes of an op's groups are numbers, and no attribute.
    pub const INLINE_SIZES: u64 = 6;
    pub const LATEST: u64 = 6;
}

pub mod section {
    pub const STRINGS: u8 = 0;
    pub const DIALECTS: u8 = 1;
    pub const ENTRIES: u8 = 2;
    pub const ENTRY_SIZES: u8 = 3;
    pub const OPS: u8 = 4;
    pub const RESOURCES: u8 = 5;
    pub const RESOURCE_SIZES: u8 = 6;
    pub const DIALECT_VERSION: u8 = 7;
    pub const PROPERTIES: u8 = 8;
    pub const COUNT: usize = 9;
    /// Added to the id of a section that states an alignment.
    pub const ALIGNED: u8 = 0x80;
}

/// The bits that say which parts an op has.
pub mod part {
    pub const ATTRIBUTES: u8 = 1;
    pub const RESULTS: u8 = 1 << 1;
    pub const OPERANDS: u8 = 1 << 2;
    pub const SUCCESSORS: u8 = 1 << 3;
    pub const REGIONS: u8 = 1 << 4;
    pub const USE_ORDERS: u8 = 1 << 5;
    pub const PROPERTIES: u8 = 1 << 6;
}

pub mod resource {
    pub const BLOB: u8 = 0;
    pub const BOOL: u8 = 1;
    pub const STRING: u8 = 2;
}

/// The kinds of builtin attributes.
pub mod attr {
    pub const ARRAY: u64 = 0;
    pub const DICTIONARY: u64 = 1;
    pub const STRING: u64 = 2;
    pub const TYPED_STRING: u64 = 3;
    pub const FLAT_SYMBOL: u64 = 4;
    pub const SYMBOL: u64 = 5;
    pub const TYPE: u64 = 6;
    pub const UNIT: u64 = 7;
    pub const INTEGER: u64 = 8;
    pub const FLOAT: u64 = 9;
    pub const CALL_SITE: u64 = 10;
    pub const FILE_POSITION: u64 = 11;
    pub const FUSED: u64 = 12;
    pub const FUSED_WITH_METADATA: u64 = 13;
    pub const NAMED_LOCATION: u64 = 14;
    pub const UNKNOWN_LOCATION: u64 = 15;
    pub const DENSE_RESOURCE: u64 = 16;
    pub const DENSE_ARRAY: u64 = 17;
    pub const DENSE: u64 = 18;
    pub const DENSE_STRINGS: u64 = 19;
    pub const SPARSE: u64 = 20;
    pub const DISTINCT: u64 = 21;
    pub const FILE_RANGE: u64 = 22;
}

/// The kinds of builtin types.
pub mod ty {
    pub const INTEGER: u64 = 0;
    pub const INDEX: u64 = 1;
    pub const FUNCTION: u64 = 2;
    /// The kinds from here on are those of `FLOATS`.
    pub const FIRST_FLOAT: u64 = 3;
    pub const COMPLEX: u64 = 9;
    pub const MEMREF: u64 = 10;
    pub const MEMREF_IN_SPACE: u64 = 11;
    pub const NONE: u64 = 12;
    pub const TENSOR: u64 = 13;
    pub const ENCODED_TENSOR: u64 = 14;
    pub const TUPLE: u64 = 15;
    pub const UNRANKED_MEMREF: u64 = 16;
    pub const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
    pub const UNRANKED_TENSOR: u64 = 18;
    pub const VECTOR: u64 = 19;
    pub const SCALABLE_VECTOR: u64 = 20;
}

/// The other float types are stored as text.
pub const FLOATS: [FloatKind; 6] =
    [FloatKind::BF16, FloatKind::F16, FloatKind::F32, FloatKind::F64, FloatKind::F80, FloatKind::F128];

/// By the two bits below an integer type's width.
pub const SIGNEDNESS: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

/// LLVM numbers the `distinct` attributes of each text from 0, so two texts cannot share one. We write this plus the
/// position of the attribute's own entry instead, which means the same in the whole file.
pub const SHARED_DISTINCT: u64 = 1 << 32;
