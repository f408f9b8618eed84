//! What stands in the parentheses of OpenMP's clauses, where a format cannot say it.

use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Value};
use crate::schema::{self, Def, EntryKind, EnumDef, Spelling, make_attr};
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

/// The enum in the attribute that a property holds.
fn cases(def: &Def, property: &str) -> Option<&'static EnumDef> {
    let Spelling::Stripped(entry) = def.field(property)?.spelling else { return None };
    let Spelling::Enum(cases) = schema::definition(EntryKind::Attr, &entry)?.fields.first()?.spelling else {
        return None;
    };
    Some(cases)
}

/// Sets a property to the case of this name, if its enum has one.
pub(super) fn set_case(op: &mut Draft, property: &str, name: &str) -> bool {
    let is_known = cases(op.def, property).is_some_and(|cases| cases.value(name).is_some());
    if is_known {
        op.set(property, Attr::string(name));
    }
    is_known
}

/// The name of the case that an enum property holds.
pub(super) fn case(op: OpRef, property: &str) -> Option<&'static str> {
    let stored = op.attr(property)?;
    let cases = cases(op.def(), property)?;
    cases.case(cases.value_of(stored)?)
}

pub(super) fn read_case(input: &mut Reader, op: &mut Draft, property: &str) -> Result {
    let (start, name) = (input.offset(), input.keyword()?);
    if set_case(op, property, name) {
        Ok(())
    } else {
        Err(input.error_at(start, format!("invalid clause value: '{name}'")))
    }
}

/// A case of an enum.
pub const CLAUSE_VALUE: Directive = Directive {
    read: |input, op, names| read_case(input, op, names[0]),
    print: |out, op, names| out.text(case(op, names[0]).unwrap_or_default()),
};

fn read_operand(input: &mut Reader, op: &mut Draft, group: &str) -> Result {
    input.typed_value().map(|(value, ty)| op.add_operand(group, value, ty))
}

fn paired<'ir>(op: OpRef<'ir>, group: &str, property: &str) -> impl Iterator<Item = (Value, Attr)> + use<'ir> {
    let attrs = op.attr(property).and_then(Attr::as_array).unwrap_or_default();
    op.values(group).iter().copied().zip(attrs.iter().copied())
}

/// `%allocator : type -> %variable : type, ...`.
pub const ALLOCATIONS: Directive = Directive {
    read: |input, op, _| {
        let allocation = |input: &mut Reader| {
            read_operand(input, op, "allocator_vars")?;
            input.expect("->")?;
            read_operand(input, op, "allocate_vars")
        };
        input.separated(allocation).map(drop)
    },
    print: |out, op, _| {
        out.separated(
            op.values("allocator_vars").iter().zip(op.values("allocate_vars")),
            |out, (&allocator, &variable)| {
                out.typed_values(&[allocator]);
                out.text(" -> ");
                out.typed_values(&[variable]);
            },
        );
    },
};

/// `%variable : type -> alignment, ...`.
pub const ALIGNED: Directive = Directive {
    read: |input, op, _| {
        let alignments = input.separated(|input| {
            read_operand(input, op, "aligned_vars")?;
            input.expect("->")?;
            input.attribute()
        })?;
        op.set("alignments", Attr::array(alignments));
        Ok(())
    },
    print: |out, op, _| {
        out.separated(paired(op, "aligned_vars", "alignments"), |out, (variable, alignment)| {
            out.typed_values(&[variable]);
            out.text(" -> ");
            out.attr(alignment);
        });
    },
};

/// `%variable -> @function : type, ...`.
pub const COPY_FUNCTIONS: Directive = Directive {
    read: |input, op, _| {
        let functions = input.separated(|input| {
            let variable = input.value()?;
            input.expect("->")?;
            let function = input.attribute()?;
            op.add_operand("copyprivate_vars", variable, input.colon_type()?);
            Ok(function)
        })?;
        op.set("copyprivate_syms", Attr::array(functions));
        Ok(())
    },
    print: |out, op, _| {
        out.separated(paired(op, "copyprivate_vars", "copyprivate_syms"), |out, (variable, function)| {
            out.value(variable);
            out.text(" -> ");
            out.attr(function);
            out.text(" : ");
            out.ty(op.ir.ty(variable));
        });
    },
};

/// `kind -> %variable : type, ...`.
pub const DEPENDENCES: Directive = Directive {
    read: |input, op, _| {
        let kinds = input.separated(|input| {
            let (start, kind) = (input.offset(), input.keyword()?);
            if schema::enumeration("omp.TaskDepend").and_then(|kinds| kinds.value(kind)).is_none() {
                return Err(input.error_at(start, format!("invalid clause value: '{kind}'")));
            }
            input.expect("->")?;
            read_operand(input, op, "depend_vars")?;
            Ok(make_attr("omp.clause_task_depend", &[("value", Attr::string(kind))]))
        })?;
        op.set("depend_kinds", Attr::array(kinds));
        Ok(())
    },
    print: |out, op, _| {
        let Some(kinds) = schema::enumeration("omp.TaskDepend") else { return };
        out.separated(paired(op, "depend_vars", "depend_kinds"), |out, (variable, kind)| {
            out.enum_value(kinds, kinds.value_of(kind).unwrap_or(0), false);
            out.text(" -> ");
            out.typed_values(&[variable]);
        });
    },
};

/// `%variable = %step : type, ...`, where the type is the variable's.
pub const LINEAR_STEPS: Directive = Directive {
    read: |input, op, _| {
        let linear = |input: &mut Reader| {
            let variable = input.value()?;
            input.expect("=")?;
            op.add_operands("linear_step_vars", [input.value()?]);
            op.add_operand("linear_vars", variable, input.colon_type()?);
            Ok(())
        };
        input.separated(linear).map(drop)
    },
    print: |out, op, _| {
        let (variables, steps) = (op.values("linear_vars"), op.values("linear_step_vars"));
        if variables.len() > steps.len() {
            out.decline();
        }
        out.separated(variables.iter().zip(steps), |out, (&variable, &step)| {
            out.value(variable);
            out.text(" = ");
            out.value(step);
            out.text(" : ");
            out.ty(op.ir.ty(variable));
        });
    },
};

/// `none`, or the names of bits.
pub const HINTS: Directive = Directive {
    read: |input, op, _| {
        let bit = |input: &mut Reader| {
            let name = input.keyword()?;
            let position = HINT_BITS.iter().position(|&known| known == name);
            position.map(|position| 1 << position).ok_or_else(|| input.error(format!("{name} is not a valid hint")))
        };
        let bits = if input.eat("none") { Vec::new() } else { input.separated(bit)? };
        op.set("hint", Attr::i64(bits.into_iter().fold(0, |all, bit| all | bit)));
        Ok(())
    },
    print: |out, op, _| {
        let hint = op.int("hint").unwrap_or(0);
        let names = HINT_BITS.iter().enumerate().filter(|(position, _)| hint >> position & 1 == 1);
        out.separated(names, |out, (_, name)| out.text(name));
    },
};

const HINT_BITS: [&str; 4] = ["uncontended", "contended", "nonspeculative", "speculative"];

/// `concurrent`, after any `modifier:`.
pub const ITERATION_ORDER: Directive = Directive {
    read: |input, op, _| {
        if set_case(op, "order_mod", input.peek()) {
            input.advance();
            input.expect(":")?;
        }
        read_case(input, op, "order")
    },
    print: |out, op, _| {
        case(op, "order_mod").into_iter().for_each(|modifier| write!(out, "{modifier}:"));
        match case(op, "order") {
            Some(order) => out.text(order),
            None => out.decline(),
        }
    },
};

/// `%count: type`, after any `strict, `.
pub const STRICTLY: Directive = Directive {
    read: |input, op, names| {
        if let Some(modifier) = input.optional_keyword() {
            if !set_case(op, names[1], modifier) {
                return Err(input.error(format!("invalid {} modifier : '{modifier}'", names[0])));
            }
            input.expect(",")?;
        }
        read_operand(input, op, names[0])
    },
    print: |out, op, names| {
        let Some(count) = op.value(names[0]) else { return out.decline() };
        case(op, names[1]).into_iter().for_each(|modifier| write!(out, "{modifier}, "));
        out.value(count);
        out.text(": ");
        out.ty(op.ir.ty(count));
    },
};

/// `kind = %chunk : type, modifier, simd`, of which only the kind is needed.
pub const SCHEDULE: Directive = Directive { read: read_schedule, print: print_schedule };

fn read_schedule(input: &mut Reader, op: &mut Draft, _: Arguments) -> Result {
    let start = op.start;
    let kind = input.keyword()?;
    if !set_case(op, "schedule_kind", kind) {
        return Err(input.error_at(start, " expected schedule kind"));
    }
    if matches!(kind, "static" | "dynamic" | "guided") && input.eat("=") {
        read_operand(input, op, "schedule_chunk")?;
    }
    let modifiers = if input.eat(",") { input.separated(Reader::keyword)? } else { Vec::new() };
    let unknown = modifiers.iter().find(|modifier| !set_case(op, "schedule_mod", modifier));
    let (modifier, is_simd) = match (modifiers.as_slice(), unknown) {
        ([_, _, _, ..], _) => return Err(input.error_at(start, " unexpected modifier(s)")),
        (_, Some(unknown)) => return Err(input.error_at(start, format!(" unknown modifier type: {unknown}"))),
        ([], _) => return Ok(()),
        (["simd"], _) => ("none", true),
        (&[modifier], _) => (modifier, false),
        (&[modifier, "simd"], _) if modifier != "simd" => (modifier, true),
        _ => return Err(input.error_at(start, " incorrect modifier order")),
    };
    set_case(op, "schedule_mod", modifier);
    if is_simd {
        op.set("schedule_simd", Attr::unit());
    }
    Ok(())
}

fn print_schedule(out: &mut Printer, op: OpRef, _: Arguments) {
    let Some(kind) = case(op, "schedule_kind") else { return out.decline() };
    out.text(kind);
    if let Some(chunk) = op.value("schedule_chunk") {
        out.text(" = ");
        out.typed_values(&[chunk]);
    }
    case(op, "schedule_mod").into_iter().for_each(|modifier| write!(out, ", {modifier}"));
    out.text(if op.has_attr("schedule_simd") { ", simd" } else { "" });
}

/// The words of `map_clauses` in the order that they print, each with the cases of `MapFlags` that it stands for.
const MAP_WORDS: [(&str, &str); 21] = [
    ("always", "always"),
    ("implicit", "implicit"),
    ("ompx_hold", "ompx_hold"),
    ("close", "close"),
    ("present", "present"),
    ("tofrom", "to|from"),
    ("from", "from"),
    ("to", "to"),
    ("delete", "del"),
    ("return_param", "return_param"),
    ("storage", "storage"),
    ("private", "priv"),
    ("literal", "literal"),
    ("attach", "attach"),
    ("attach_always", "attach_always"),
    ("attach_none", "attach_none"),
    ("attach_auto", "attach_auto"),
    ("ref_ptr", "ref_ptr"),
    ("ref_ptee", "ref_ptee"),
    ("ref_ptr_ptee", "ref_ptr_ptee"),
    ("is_device_ptr", "is_device_ptr"),
];

static MAP_BITS: std::sync::LazyLock<[(&str, i64); 21]> = std::sync::LazyLock::new(|| {
    let flags = schema::enumeration("omp.MapFlags");
    MAP_WORDS.map(|(word, cases)| (word, flags.and_then(|flags| flags.parse(cases)).unwrap_or(0) as i64))
});

/// Words with commas between them. As in LLVM, one that names no flag, such as `none`, adds nothing.
pub const MAP_FLAGS: Directive = Directive {
    read: |input, op, names| {
        let words = input.separated(Reader::keyword)?;
        let bits = MAP_BITS.iter().filter(|(word, _)| words.contains(word)).fold(0, |all, (_, bits)| all | bits);
        op.set(names[0], Attr::i64(bits));
        Ok(())
    },
    print: |out, op, names| {
        let mut rest = op.int(names[0]).unwrap_or(0);
        out.text(if rest == 0 { "none" } else { "" });
        let words = MAP_BITS.iter().filter(|&&(_, bits)| {
            let is_set = bits != 0 && rest & bits == bits;
            rest &= if is_set { !bits } else { -1 };
            is_set
        });
        out.separated(words, |out, (word, _)| out.text(word));
    },
};

/// `%a, %b : [0], [1, 2] : types`: the maps of members, and the path to each.
pub const MEMBER_LIST: Directive = Directive {
    read: |input, op, _| {
        op.add_operands("members", input.values()?);
        input.expect(":")?;
        let paths =
            input.separated(|input| input.list("[]", |input| input.integer().map(Attr::i64)).map(Attr::array))?;
        op.set("members_index", Attr::array(paths));
        input.expect(":")?;
        input.types().map(|types| op.add_types("members", types))
    },
    print: |out, op, _| {
        let Some(paths) = op
            .attr("members_index")
            .and_then(Attr::as_array)
            .filter(|paths| !paths.is_empty() && op.value("members").is_some())
        else {
            return out.decline();
        };
        out.values(op.values("members"));
        out.text(" : ");
        out.separated(paths, |out, path| out.list("[]", path.as_ints().unwrap_or_default(), Printer::integer));
        out.text(" : ");
        out.value_types(op.values("members"));
    },
};
