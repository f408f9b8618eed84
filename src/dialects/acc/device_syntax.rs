//! The clauses of OpenACC that hold something for each device type.
//!
//! An entry is followed by `[#acc.device_type<...>]`, unless its device type is `none`. The device types for which
//! a clause is a bare keyword come first, in one list: `async([#acc.device_type<host>], %queue : i32)`.

use crate::data::Attr;
use crate::diagnostic::Diagnostic;
use crate::ir::{OpRef, Value};
use crate::schema::make_attr;
use crate::syntax::hooks::{Arguments, Directive};
use crate::syntax::{Draft, Printer, Reader};

type Result<T = ()> = std::result::Result<T, Diagnostic>;

fn case(entry: &str, name: &str) -> Attr {
    make_attr(entry, &[("value", Attr::string(name))])
}

fn no_device() -> Attr {
    case("acc.device_type", "none")
}

fn list(op: OpRef, property: &str) -> &'static [Attr] {
    op.attr(property).and_then(Attr::as_array).unwrap_or_default()
}

/// Entries with commas between them. Sets the property that lists their device types.
fn read_entries(
    input: &mut Reader,
    op: &mut Draft,
    devices: &str,
    mut entry: impl FnMut(&mut Reader, &mut Draft) -> Result,
) -> Result {
    let found = input.separated(|input| entry(input, op).and_then(|()| read_device(input)))?;
    op.set(devices, Attr::array(found));
    Ok(())
}

fn read_device(input: &mut Reader) -> Result<Attr> {
    if !input.eat("[") {
        return Ok(no_device());
    }
    let device = input.attribute()?;
    input.expect("]").map(|()| device)
}

fn print_entries<T>(
    out: &mut Printer,
    entries: impl IntoIterator<Item = (T, Attr)>,
    mut print: impl FnMut(&mut Printer, T),
) {
    out.separated(entries, |out, (entry, device)| {
        print(out, entry);
        if device != no_device() {
            out.text(" ");
            out.list("[]", [device], Printer::attr);
        }
    });
}

/// Nothing, which is the bare keyword for `none`, or in parentheses any list of device types and any entries.
/// Gives that list, if there are parentheses.
fn read_clause(
    input: &mut Reader,
    op: &mut Draft,
    bare: &str,
    entries: impl FnOnce(&mut Reader, &mut Draft) -> Result,
) -> Result<Option<Attr>> {
    if !input.eat("(") {
        op.set(bare, Attr::array([no_device()]));
        return Ok(None);
    }
    let devices = input.optional_list("[]", Reader::attribute)?;
    if devices.is_empty() || input.eat(",") {
        entries(input, op)?;
    }
    input.expect(")").map(|()| Some(Attr::array(devices)))
}

fn print_clause(out: &mut Printer, bare: &[Attr], has_entries: bool, entries: impl FnOnce(&mut Printer)) {
    if !has_entries && bare == [no_device()] {
        return;
    }
    if !has_entries && bare.is_empty() {
        return out.decline();
    }
    out.text("(");
    if !bare.is_empty() {
        out.list("[]", bare.iter().copied(), Printer::attr);
        out.text(if has_entries { ", " } else { "" });
    }
    entries(out);
    out.text(")");
}

fn read_value(input: &mut Reader, op: &mut Draft, group: &str) -> Result {
    input.typed_value().map(|(value, ty)| op.add_operand(group, value, ty))
}

/// `%a : type`, for each device type. The arguments are the group and its device types.
pub const DEVICE_VALUES: Directive = Directive { read: read_values, print: print_values };

fn read_values(input: &mut Reader, op: &mut Draft, names: Arguments) -> Result {
    read_entries(input, op, names[1], |input, op| read_value(input, op, names[0]))
}

fn print_values(out: &mut Printer, op: OpRef, names: Arguments) {
    if op.values(names[0]).len() > list(op, names[1]).len() {
        return out.decline();
    }
    print_entries(out, op.values(names[0]).iter().zip(list(op, names[1]).iter().copied()), |out, &value| {
        out.typed_values(&[value])
    });
}

/// A clause of such values. The third argument lists the device types with a bare keyword.
pub const KEYWORD_OR_VALUES: Directive = Directive {
    read: |input, op, names| {
        let bare = read_clause(input, op, names[2], |input, op| read_values(input, op, names))?;
        // As in LLVM, the list is not kept beside values.
        bare.filter(|_| op.count_of(names[0]) == 0).into_iter().for_each(|bare| op.set(names[2], bare));
        Ok(())
    },
    print: |out, op, names| {
        print_clause(out, list(op, names[2]), op.value(names[0]).is_some(), |out| print_values(out, op, names))
    },
};

/// `{value, ...}` for each device type. `value` is told whether it reads the first of a list.
fn read_lists(
    input: &mut Reader,
    op: &mut Draft,
    [devices, segments]: [&str; 2],
    mut value: impl FnMut(&mut Reader, &mut Draft, bool) -> Result,
) -> Result {
    let mut sizes = Vec::new();
    read_entries(input, op, devices, |input, op| {
        input.expect("{")?;
        let mut is_first = true;
        sizes.push(input.separated(|input| value(input, op, std::mem::take(&mut is_first)))?.len() as i64);
        input.expect("}")
    })?;
    op.set(segments, Attr::dense_array(32, sizes));
    Ok(())
}

/// `prefix` gives the text before a value, from its index in the group, and that of its list if it is the first there.
fn print_lists(
    out: &mut Printer,
    op: OpRef,
    [group, devices, segments]: [&str; 3],
    prefix: impl Fn(usize, Option<usize>) -> &'static str,
) {
    let sizes = op.attr(segments).and_then(Attr::as_ints).unwrap_or_default();
    let mut values = op.values(group).iter().copied().enumerate();
    if sizes.iter().sum::<i64>() != values.len() as i64 || sizes.len() > list(op, devices).len() {
        return out.decline();
    }
    print_entries(out, sizes.into_iter().enumerate().zip(list(op, devices).iter().copied()), |out, (list, size)| {
        let mut first_of = Some(list);
        out.list("{}", values.by_ref().take(size as usize), |out, (index, value): (usize, Value)| {
            out.text(prefix(index, first_of.take()));
            out.typed_values(&[value]);
        });
    });
}

/// `{%a : type, ...}`, for each device type. The arguments are the group, its device types and the sizes of the lists.
pub const DEVICE_LISTS: Directive = Directive {
    read: |input, op, names| {
        read_lists(input, op, [names[1], names[2]], |input, op, _| read_value(input, op, names[0]))
    },
    print: |out, op, names| print_lists(out, op, [names[0], names[1], names[2]], |_, _| ""),
};

/// A clause of lists, each of which may start with `devnum:`.
pub const WAIT_VALUES: Directive = Directive {
    read: |input, op, _| {
        let mut has_device_number = Vec::new();
        let value = |input: &mut Reader, op: &mut Draft, is_first: bool| {
            if is_first {
                let is_device_number = input.eat("devnum");
                has_device_number.push(Attr::bool(is_device_number));
                is_device_number.then(|| input.expect(":")).transpose()?;
            }
            read_value(input, op, "waitOperands")
        };
        let lists = |input: &mut Reader, op: &mut Draft| {
            read_lists(input, op, ["waitOperandsDeviceType", "waitOperandsSegments"], value)
        };
        if let Some(bare) = read_clause(input, op, "waitOnly", lists)? {
            op.set("waitOnly", bare);
            op.set("hasWaitDevnum", Attr::array(has_device_number));
        }
        Ok(())
    },
    print: |out, op, _| {
        let has_device_number = |index: usize| list(op, "hasWaitDevnum").get(index) == Some(&Attr::bool(true));
        let prefix = |_, first_of: Option<usize>| if first_of.is_some_and(has_device_number) { "devnum: " } else { "" };
        print_clause(out, list(op, "waitOnly"), op.value("waitOperands").is_some(), |out| {
            print_lists(out, op, ["waitOperands", "waitOperandsDeviceType", "waitOperandsSegments"], prefix);
        });
    },
};

/// How each kind of gang argument is written, in the order of their enum.
const GANG_ARGUMENTS: [(&str, &str); 3] = [("num=", "Num"), ("dim=", "Dim"), ("static=", "Static")];

/// A clause of lists, each of whose values has a kind.
pub const GANG_VALUES: Directive = Directive {
    read: |input, op, _| {
        let mut kinds = Vec::new();
        let value = |input: &mut Reader, op: &mut Draft, is_first: bool| {
            let complaint = if is_first {
                "expect at least one of num, dim or static values"
            } else {
                "new value expected after comma"
            };
            let kind = GANG_ARGUMENTS.iter().find(|kind| input.eat(kind.0.trim_end_matches('=')));
            kinds.push(case("acc.gang_arg_type", kind.ok_or_else(|| input.error(complaint))?.1));
            input.expect("=")?;
            read_value(input, op, "gangOperands")
        };
        let lists = |input: &mut Reader, op: &mut Draft| {
            read_lists(input, op, ["gangOperandsDeviceType", "gangOperandsSegments"], value)
        };
        if let Some(bare) = read_clause(input, op, "gang", lists)? {
            if kinds.is_empty() {
                op.set("gangOperandsDeviceType", Attr::array(Vec::new()));
                op.set("gangOperandsSegments", Attr::dense_array(32, Vec::new()));
            }
            op.set("gang", bare);
            op.set("gangOperandsArgType", Attr::array(kinds));
        }
        Ok(())
    },
    print: |out, op, _| {
        let kind = |index: usize| {
            GANG_ARGUMENTS.get(list(op, "gangOperandsArgType").get(index)?.unwrapped().as_int()? as usize)
        };
        print_clause(out, list(op, "gang"), op.value("gangOperands").is_some(), |out| {
            let names = ["gangOperands", "gangOperandsDeviceType", "gangOperandsSegments"];
            print_lists(out, op, names, |index, _| kind(index).map_or("", |kind| kind.0));
        });
    },
};

/// A clause that is only ever a bare keyword.
pub const DEVICES: Directive = Directive {
    read: |input, op, names| {
        let bare = read_clause(input, op, names[0], |input, _| input.expect("["))?;
        bare.into_iter().for_each(|bare| op.set(names[0], bare));
        Ok(())
    },
    print: |out, op, names| {
        if !list(op, names[0]).is_empty() {
            print_clause(out, list(op, names[0]), false, |_| {});
        }
    },
};

/// A clause of `dim: 1`.
pub const ROUTINE_GANG: Directive = Directive {
    read: |input, op, _| {
        let mut dimensions = Vec::new();
        let dimension = |input: &mut Reader, _: &mut Draft| {
            input.expect("dim")?;
            input.expect(":")?;
            input.attribute().map(|dimension| dimensions.push(dimension))
        };
        if let Some(bare) =
            read_clause(input, op, "gang", |input, op| read_entries(input, op, "gangDimDeviceType", dimension))?
        {
            op.set("gang", bare);
            op.set("gangDim", Attr::array(dimensions));
        }
        Ok(())
    },
    print: |out, op, _| {
        let dimensions = list(op, "gangDim").iter().zip(list(op, "gangDimDeviceType").iter().copied());
        print_clause(out, list(op, "gang"), dimensions.len() > 0, |out| {
            print_entries(out, dimensions, |out, &dimension| {
                out.text("dim: ");
                out.attr(dimension);
            });
        });
    },
};

const BINDINGS: [[&str; 2]; 2] = [["bindIdName", "bindIdNameDeviceType"], ["bindStrName", "bindStrNameDeviceType"]];

/// A symbol or a string, for each device type. Symbols print first.
pub const BOUND_NAMES: Directive = Directive {
    read: |input, op, _| {
        let entries = input.separated(|input| Ok((input.attribute()?, read_device(input)?)))?;
        for ([names, devices], is_symbol) in BINDINGS.into_iter().zip([true, false]) {
            let own = entries.iter().filter(|entry| entry.0.as_symbol().is_some() == is_symbol);
            op.set(names, Attr::array(own.clone().map(|entry| entry.0)));
            op.set(devices, Attr::array(own.map(|entry| entry.1)));
        }
        Ok(())
    },
    print: |out, op, _| {
        let entries = BINDINGS
            .into_iter()
            .flat_map(|[names, devices]| list(op, names).iter().zip(list(op, devices).iter().copied()));
        if entries.clone().next().is_none() {
            return out.decline();
        }
        print_entries(out, entries, |out, &name| out.attr(name));
    },
};
