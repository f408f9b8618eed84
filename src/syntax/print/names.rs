//! The names of values: `%0`, `%arg0`, `%c0_1`.
//!
//! LLVM's order decides them. All of a region is named before any region inside it, and those go last first, each
//! starting from the counters as their parent left them. In the generic form, counters never go back.

use std::fmt::{Display, Write};
use std::hash::BuildHasher;

use cranelift_entity::EntityRef;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::PrintOptions;
use crate::data::LocationKind;
use crate::ir::{Ir, Memo, OpRef, PagedMap, Region, Value, ValueDef};

/// `names @hook` of an op: names its results, and the arguments of its regions' blocks.
pub struct Namer(pub fn(OpRef, &mut Names));

/// What a `names` hook fills in.
pub struct Names<'a> {
    naming: &'a mut Naming,
    ir: &'a Ir,
    /// The region whose arguments are being named; `None` for the op's results.
    region: Option<Region>,
}

impl Names<'_> {
    pub fn memo(&self) -> &Memo {
        &self.naming.memo
    }

    /// Suggests a name for a result or a block's argument. A named result starts a group (`%a:2`), which an empty
    /// name numbers. Names are made valid and unique.
    pub fn set(&mut self, value: Value, name: impl Display) {
        let region = match self.ir.def(value) {
            ValueDef::Argument(block, _) => self.ir.block_region(block),
            _ => None,
        };
        if region == self.region && self.naming.code(value) == UNNAMED {
            self.naming.name(value, name);
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counters {
    pub value: u32,
    pub argument: u32,
    conflict: u32,
}

/// A value's name is packed into a word: its kind, then a number.
const UNNAMED: u32 = 0;
const NUMBER: u32 = 1 << 29;
const ARGUMENT: u32 = 2 << 29;
const CUSTOM: u32 = 3 << 29;
/// A result that is not the first of its group; the number is the index of the first.
const MEMBER: u32 = 4 << 29;
/// A value that prints as another; the number is the index of that.
const SHADOW: u32 = 5 << 29;
const KIND: u32 = 7 << 29;
/// Set for the first result of a group of several.
const LEADS: u32 = 1 << 28;
const PAYLOAD: u32 = LEADS - 1;

#[derive(Default)]
pub(super) struct Naming {
    /// By value.
    codes: PagedMap,
    /// The custom names, end to end, and where each ends.
    text: String,
    ends: Vec<usize>,
    /// The custom names in scope, as a set and innermost last.
    used: HashTable<u32>,
    scope: Vec<u32>,
    pub counters: Counters,
    memo: Memo,
}

impl Naming {
    /// Names the results of an op and all values inside it, going on from the counters.
    pub fn name_all(&mut self, op: OpRef, options: &PrintOptions) {
        let (ir, outer_scope) = (op.ir, self.scope.len());
        if options.keep_names {
            self.count_past_kept_names(op);
            self.name_in_text_order(op, options);
            return self.leave_scope(outer_scope);
        }
        self.name_results(op, options);
        let mut pending: SmallVec<[_; 8]> =
            op.regions().iter().map(|&region| (region, self.counters, self.scope.len())).collect();
        while let Some((region, counters, scope)) = pending.pop() {
            self.leave_scope(scope);
            if !options.generic && !options.unique_ssa_ids {
                self.counters = counters;
            }
            let first = pending.len();
            self.name_arguments_by_hook(ir, region, options);
            for (position, &block) in ir.blocks(region).iter().enumerate() {
                ir.arguments(block)
                    .iter()
                    .for_each(|&argument| self.name_argument(ir, argument, position == 0, options));
                for inner in ir.ops(block) {
                    self.name_results(inner, options);
                    if inner.has_regions() {
                        pending.extend(inner.regions().iter().map(|&nested| (nested, counters, 0)));
                    }
                }
            }
            pending[first..].iter_mut().for_each(|entry| *entry = (entry.0, self.counters, self.scope.len()));
        }
        self.leave_scope(outer_scope);
    }

    /// Names values as a reader meets them, which is the order in which the input's names were found to be unique.
    fn name_in_text_order(&mut self, op: OpRef, options: &PrintOptions) {
        let (ir, outer_scope) = (op.ir, self.scope.len());
        for (index, &region) in op.regions().iter().enumerate() {
            let scope = self.scope.len();
            for (position, &block) in ir.blocks(region).iter().enumerate() {
                for &argument in ir.arguments(block) {
                    if !self.keep_name(ir, argument, options) {
                        self.name_by_default(ir, argument, position == 0, options);
                    }
                }
                ir.ops(block).for_each(|inner| crate::data::deeper(|| self.name_in_text_order(inner, options)));
            }
            // What an op without a table declares is in scope in all its regions.
            if index > 0 || !op.is_passed_through() {
                self.leave_scope(scope);
            }
        }
        self.leave_scope(outer_scope);
        self.name_results(op, options);
    }

    /// Starts the counters above the numbers that the input used, so that new values take none of its names.
    fn count_past_kept_names(&mut self, op: OpRef) {
        let ir = op.ir;
        let blocks = op.walk().flat_map(OpRef::regions).flat_map(|&region| ir.blocks(region));
        let values = op.walk().flat_map(OpRef::results).chain(blocks.flat_map(|&block| ir.arguments(block)));
        for name in values.filter_map(|value| ir.original.value_names.get(value)) {
            let (counter, digits) = match name.strip_prefix("arg") {
                Some(digits) => (&mut self.counters.argument, digits),
                None => (&mut self.counters.value, name.as_str()),
            };
            *counter = digits
                .parse::<u32>()
                .ok()
                .filter(|&number| number < LEADS / 2)
                .map_or(*counter, |number| (*counter).max(number + 1));
        }
    }

    /// Gives a value the name that the input gave it, if it has one, and says whether it did.
    /// Unless names are kept on request, `%0` and `%arg0` are numbered afresh.
    fn keep_name(&mut self, ir: &Ir, value: Value, options: &PrintOptions) -> bool {
        let Some(&name) = ir.original.value_names.get(&value) else { return false };
        let is_numbered = name.trim_start_matches("arg").parse::<u64>().is_ok();
        if options.keep_names && !self.is_in_scope(&name) {
            self.text.push_str(&name);
            self.add_custom(value);
        } else if is_numbered {
            self.name_by_default(ir, value, name.starts_with("arg"), options);
        } else {
            // Printed again, a name that was made unique must use up its number again.
            self.counters.conflict +=
                u32::from(name.rsplit_once('_').is_some_and(|parts| parts.1.parse() == Ok(self.counters.conflict)));
            self.name(value, name);
        }
        true
    }

    /// Appends `%name`, or `%name#2` for a use of a result in a group.
    #[inline]
    pub fn write(&self, out: &mut String, ir: &Ir, value: Value, as_use: bool) {
        let code = self.code(value);
        out.push('%');
        match code & KIND {
            NUMBER => push_number(out, code & PAYLOAD),
            ARGUMENT => {
                out.push_str("arg");
                push_number(out, code & PAYLOAD);
            }
            CUSTOM => out.push_str(custom(&self.text, &self.ends, code & PAYLOAD)),
            _ => return self.write_in_other_terms(out, ir, value, as_use),
        }
        if as_use && code & LEADS != 0 {
            out.push_str("#0");
        }
    }

    /// For a value that has no name of its own. It takes the `%` back.
    #[inline(never)]
    fn write_in_other_terms(&self, out: &mut String, ir: &Ir, value: Value, as_use: bool) {
        let code = self.code(value);
        out.pop();
        match code & KIND {
            MEMBER if let ValueDef::Result(op, index) = ir.def(value) => {
                self.write(out, ir, ir.op(op).results()[(code & PAYLOAD) as usize], false);
                out.push('#');
                push_number(out, index as u32 - (code & PAYLOAD));
            }
            SHADOW => self.write(out, ir, Value::new((code & PAYLOAD) as usize), as_use),
            _ => out.push_str("<<UNKNOWN SSA VALUE>>"),
        }
    }

    /// From now on, `value` prints as `outer` does.
    pub fn shadow(&mut self, value: Value, outer: Value) {
        *self.codes.entry(value.index()) = SHADOW | outer.index() as u32;
    }

    /// Whether a result shares its name with the one before.
    pub fn is_member(&self, value: Value) -> bool {
        self.code(value) & KIND == MEMBER
    }

    fn code(&self, value: Value) -> u32 {
        self.codes.get(value.index())
    }

    fn name_results(&mut self, op: OpRef, options: &PrintOptions) {
        let results = op.results();
        if op.is_passed_through() && !options.keep_names {
            for &declared in op.body_arguments() {
                self.keep_name(op.ir, declared, options);
            }
        }
        let Some(&first) = results.first() else { return };
        let is_kept = !op.ir.original.value_names.is_empty()
            && results.iter().filter(|&&result| self.keep_name(op.ir, result, options)).count() > 0;
        if !options.generic && !is_kept {
            if let Some(namer) = namer(op) {
                namer.0(op, &mut Names { naming: self, ir: op.ir, region: None });
            } else if !op.def().result_names.is_empty() {
                self.name_results_by_table(op);
            }
        }
        if self.code(first) == UNNAMED {
            self.name_by_default(op.ir, first, false, options);
        }
        let mut leader = 0;
        for (index, &result) in results.iter().enumerate().skip(1) {
            match self.code(result) {
                UNNAMED => {
                    *self.codes.entry(result.index()) = MEMBER | leader;
                    *self.codes.entry(results[leader as usize].index()) |= LEADS;
                }
                _ => leader = index as u32,
            }
        }
    }

    /// Each name goes to the first result of the next group that the table declares.
    fn name_results_by_table(&mut self, op: OpRef) {
        for (group, name) in op.def().result_names.iter().enumerate().take(op.def().results.len()) {
            if let Some(&first) = op.member_values(crate::schema::Member::Result(group)).first() {
                self.name(first, name);
            }
        }
    }

    fn name_arguments_by_hook(&mut self, ir: &Ir, region: Region, options: &PrintOptions) {
        let owner = ir.region_owner(region).filter(|_| !options.generic);
        if let Some((owner, namer)) = owner.and_then(|owner| Some((owner, namer(owner)?))) {
            namer.0(owner, &mut Names { naming: self, ir, region: Some(region) });
        }
    }

    fn name_argument(&mut self, ir: &Ir, argument: Value, is_entry: bool, options: &PrintOptions) {
        if self.code(argument) == UNNAMED {
            self.name_by_default(ir, argument, is_entry, options);
        }
    }

    fn name_by_default(&mut self, ir: &Ir, value: Value, is_entry_argument: bool, options: &PrintOptions) {
        if options.names_from_locations
            && let Some(LocationKind::Named { name, .. }) =
                ir.value_location(value).written.and_then(|attr| attr.as_location())
        {
            self.counters.argument += u32::from(is_entry_argument);
            return self.name(value, name);
        }
        let (kind, counter) = if is_entry_argument {
            (ARGUMENT, &mut self.counters.argument)
        } else {
            (NUMBER, &mut self.counters.value)
        };
        *self.codes.entry(value.index()) = kind | std::mem::replace(counter, *counter + 1);
    }

    fn name(&mut self, value: Value, name: impl Display) {
        let start = self.text.len();
        write!(self.text, "{name}").expect("writing to a string cannot fail");
        if self.text.len() == start {
            *self.codes.entry(value.index()) = NUMBER | self.counters.value;
            self.counters.value += 1;
            return;
        }
        self.sanitize(start);
        let stem_end = self.text.len();
        while self.is_used(&self.text[start..]) {
            self.text.truncate(stem_end);
            self.text.extend(["_", itoa::Buffer::new().format(self.counters.conflict)]);
            self.counters.conflict += 1;
        }
        self.add_custom(value);
    }

    /// Gives a value the name that was last written to `text`.
    fn add_custom(&mut self, value: Value) {
        let index = self.ends.len() as u32;
        self.ends.push(self.text.len());
        let hash = |&index: &u32| FxBuildHasher.hash_one(custom(&self.text, &self.ends, index));
        self.used.insert_unique(hash(&index), index, hash);
        self.scope.push(index);
        *self.codes.entry(value.index()) = CUSTOM | index;
    }

    /// Makes the name from `start` on a valid one that is no number.
    fn sanitize(&mut self, start: usize) {
        let is_valid = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'.' | b'_' | b'-');
        let name = &self.text.as_bytes()[start..];
        if !name[0].is_ascii_digit() && name.iter().all(|&byte| is_valid(byte)) {
            return;
        }
        let name = self.text.split_off(start);
        self.text.push_str(if name.as_bytes()[0].is_ascii_digit() { "_" } else { "" });
        for byte in name.bytes() {
            match byte {
                _ if is_valid(byte) => self.text.push(byte.into()),
                b' ' => self.text.push('_'),
                _ => write!(self.text, "{byte:X}").expect("writing to a string cannot fail"),
            }
        }
    }

    fn is_used(&self, name: &str) -> bool {
        let is_argument = name.strip_prefix("arg").is_some_and(|number| number.parse::<u32>().is_ok());
        is_argument || self.is_in_scope(name)
    }

    fn is_in_scope(&self, name: &str) -> bool {
        self.used.find(FxBuildHasher.hash_one(name), |&index| custom(&self.text, &self.ends, index) == name).is_some()
    }

    fn leave_scope(&mut self, length: usize) {
        for index in self.scope.drain(length..) {
            let hash = FxBuildHasher.hash_one(custom(&self.text, &self.ends, index));
            self.used.find_entry(hash, |&other| other == index).expect("a name in scope is in the set").remove();
        }
    }
}

/// Most numbers are too short for a call of `memcpy` to pay.
#[inline]
fn push_number(out: &mut String, number: u32) {
    match number {
        ..10 => {}
        10..100 => out.push(char::from(b'0' + (number / 10) as u8)),
        _ => out.push_str(itoa::Buffer::new().format(number / 10)),
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

fn namer(op: OpRef) -> Option<&'static Namer> {
    op.def().namer.as_ref()?.get()
}

fn custom<'a>(text: &'a str, ends: &[usize], index: u32) -> &'a str {
    let index = index as usize;
    &text[index.checked_sub(1).map_or(0, |previous| ends[previous])..ends[index]]
}
