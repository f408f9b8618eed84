//! The fragments of the dialect's types and attributes that a format cannot spell.

use super::rules::case_name;
use crate::data::{Attr, DYNAMIC, find};
use crate::diagnostic::Diagnostic;
use crate::schema;
use crate::sorting::Sorting;
use crate::syntax::hooks::FieldDirective;
use crate::syntax::{Printer, Reader};

/// `16x16xf16`
pub const MATRIX_SHAPE: FieldDirective = FieldDirective {
    read: |input, matrix, _| {
        let (start, shape) = (input.offset(), input.dimensions(true)?);
        if shape.contains(&DYNAMIC) {
            return Err(input.error_at(start, "expected static shape"));
        }
        matrix.set("shape", Attr::dense_array(64, shape));
        matrix.set("element", Attr::of_type(input.ty()?));
        Ok(())
    },
    print: |out, fields, _| {
        out.dimensions(&find(fields, "shape").and_then(Attr::as_ints).unwrap_or_default(), true);
        find(fields, "element").into_iter().for_each(|element| out.attr(element));
    },
};

/// `<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>`, in any order.
pub const LOOP_DIM_MAP: FieldDirective = FieldDirective {
    read: |input, mapping, _| {
        let entry = |input: &mut Reader| {
            let key = input.keyword()?;
            input.expect("=")?;
            let value = match key {
                "processor" if mapping.attr(key).is_none() => read_case(input, "gpu.Processor", "a processor")?,
                "map" | "bound" if mapping.attr(key).is_none() => input.bare_affine_map()?,
                _ => return Err(input.error(format!("duplicate or unknown struct parameter name: {key}"))),
            };
            mapping.set(key, value);
            Ok(())
        };
        if input.list("<>", entry)?.len() == 3 { Ok(()) } else { Err(input.error("expected processor, map and bound")) }
    },
    print: |out, fields, _| {
        out.list("<>", fields, |out, field| match field.value.as_affine_map() {
            Some(map) => write!(out, "{} = {map}", field.name),
            None => write!(out, "{} = {}", field.name, case_name("gpu.Processor", field.value).unwrap_or_default()),
        });
    },
};

fn read_case(input: &mut Reader, enumeration: &str, what: &str) -> Result<Attr, Diagnostic> {
    let case = schema::enumeration(enumeration).and_then(|cases| Some(cases.attr(cases.value(input.peek())?)));
    let case = case.ok_or_else(|| input.error(format!("expected keyword for {what}")))?;
    input.advance();
    Ok(case)
}

/// `[#gpu.kernel_metadata<...>, ...]` or nothing. Kernels are kept in order of name.
pub const SORTED_KERNELS: FieldDirective = FieldDirective {
    read: |input, table, _| {
        let start = input.offset();
        let mut kernels = input.optional_list("[]", |input| input.stripped_attribute("gpu.kernel_metadata"))?;
        let name = |kernel: &Attr| kernel.field("name").and_then(Attr::as_string).map(|name| name.bytes());
        kernels.order_by_key(name);
        if kernels.windows(2).any(|pair| name(&pair[0]) == name(&pair[1])) {
            return Err(input.error_at(start, "expected all kernels to be uniquely named"));
        }
        if !kernels.is_empty() {
            table.set("kernels", Attr::array(kernels));
        }
        Ok(())
    },
    print: |out, fields, _| {
        if let Some(kernels) = find(fields, "kernels").and_then(Attr::as_array) {
            out.list("[]", kernels.iter().copied(), Printer::attr);
        }
    },
};

/// `assembly = "..."`, or the string alone for a fatbin.
pub const OBJECT_CODE: FieldDirective = FieldDirective {
    read: |input, object, _| {
        if !input.peek().starts_with('"') {
            object.set("format", read_case(input, "gpu.ObjectFormat", "GPU object format")?);
            input.expect("=")?;
        }
        object.set("object", Attr::string(input.string()?));
        Ok(())
    },
    print: |out, fields, _| {
        let format = find(fields, "format").and_then(|format| case_name("gpu.ObjectFormat", format));
        format.into_iter().filter(|&format| format != "fatbin").for_each(|format| write!(out, "{format} = "));
        find(fields, "object").into_iter().for_each(|code| out.attr(code));
    },
};
