//! Which types and attributes get aliases, what these are called, and in which order they are defined.
//!
//! As in LLVM, definitions are sorted by how deep other aliases nest in them, then by name, then by first use.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Form, PrintOptions, Printer};
use crate::data::{Attr, AttrKind, Item, LocationKind, Name, TypeKind, deeper};
use crate::schema::{self, EntryKind};
use crate::sorting::Sorting;
use crate::span::Span;
use crate::syntax::template::alias_names;

/// `names @hook` of an attribute with an `alias` line: its alias, or `None` for this one to print in place.
pub struct AliasNamer(pub fn(Attr) -> Option<String>);

/// What a printer does with an item whose text depends on the whole file.
pub(super) enum Mode<'a> {
    /// Leaves a hole.
    Holes,
    /// Lists it, for the alias table.
    Children(Vec<Item>),
    /// Prints it, through these aliases, and lists the resources that it names.
    Fill(&'a Aliases, Vec<Name>),
}

pub(super) struct Hole {
    pub offset: usize,
    pub item: Item,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Visit {
    pub item: Item,
    pub deferred: bool,
}

#[derive(Default)]
pub(super) struct Aliases {
    /// The positions of the entries, by the hashes of their items.
    indices: HashTable<u32>,
    entries: Vec<Entry>,
    children: Vec<u32>,
    /// The entries with an alias, in the order of their definitions.
    order: Vec<usize>,
    has_ordered_items: bool,
    /// Whether the text of one exceeds the limit.
    is_too_long: bool,
    /// The lines that define the input's own aliases, as far as raw text names them.
    pub kept_definitions: String,
}

pub(super) struct Entry {
    pub item: Item,
    /// The alias without its number.
    stem: Option<Name>,
    number: u32,
    depth: u32,
    deferred: bool,
    children: Span,
}

impl Aliases {
    pub fn with_capacity(count: usize) -> Self {
        Self { indices: HashTable::with_capacity(count), entries: Vec::with_capacity(count), ..Self::default() }
    }

    /// Adds the items of the next stretch of the output.
    pub fn collect(&mut self, options: &PrintOptions, visits: &[Visit], limit: usize) {
        if self.is_too_long {
            return;
        }
        let mut scratch = Printer::new(options, Mode::Children(Vec::new()), limit);
        scratch.depth = 1;
        for equal in visits.chunk_by(Visit::eq) {
            self.visit(&mut scratch, equal[0]);
        }
        self.is_too_long = scratch.is_over_limit();
    }

    /// Names all that were collected. `None` if the text of one exceeds `limit`.
    pub fn finish(mut self, options: &PrintOptions, original: &[(Name, Item)], limit: usize) -> Option<Self> {
        let kept = self.keep(options, original, limit).filter(|_| !self.is_too_long)?;
        if options.local_scope {
            self.indices.clear();
        } else {
            self.number(&kept);
        }
        Some(self)
    }

    /// Whether some text depends on what was printed before it, or is noted for later: `distinct` numbers and resources.
    pub fn depend_on_order(&self) -> bool {
        self.has_ordered_items
    }

    /// The entries to define before the ops, or after them.
    pub fn definitions(&self, deferred: bool) -> Vec<&Entry> {
        self.order.iter().map(|&index| &self.entries[index]).filter(|entry| entry.deferred == deferred).collect()
    }

    fn position(&self, item: Item) -> Option<usize> {
        let found = self.indices.find(FxBuildHasher.hash_one(item), |&index| self.entries[index as usize].item == item);
        found.map(|&index| index as usize)
    }

    fn visit(&mut self, scratch: &mut Printer, Visit { item, deferred }: Visit) -> usize {
        if let Some(index) = self.position(item) {
            if !deferred {
                self.define_early(index);
            }
            return index;
        }
        let (index, stem) = (self.entries.len(), stem(item));
        if let Item::Attr(attr) = item {
            self.has_ordered_items |= matches!(attr.kind(), AttrKind::Distinct { .. } | AttrKind::DenseResource { .. });
        }
        self.entries.push(Entry {
            item,
            stem,
            number: 0,
            depth: stem.is_some().into(),
            deferred,
            children: Span::default(),
        });
        let hash = |&index: &u32| FxBuildHasher.hash_one(self.entries[index as usize].item);
        self.indices.insert_unique(FxBuildHasher.hash_one(item), index as u32, hash);
        let children: SmallVec<[usize; 4]> = scratch
            .children_of(item)
            .into_iter()
            .map(|item| deeper(|| self.visit(scratch, Visit { item, deferred })))
            .collect();
        if let Some(deepest @ 1..) = children.iter().map(|&child| self.entries[child].depth).max() {
            self.entries[index].depth = deepest + 1;
        }
        self.entries[index].children = Span::extend(&mut self.children, children.iter().map(|&child| child as u32));
        index
    }

    fn define_early(&mut self, index: usize) {
        if std::mem::take(&mut self.entries[index].deferred) {
            for child in self.entries[index].children.range() {
                deeper(|| self.define_early(self.children[child] as usize));
            }
        }
    }

    /// Defines the original aliases that raw text names, directly or through others, and gives their names.
    fn keep(&mut self, options: &PrintOptions, original: &[(Name, Item)], mut room: usize) -> Option<FxHashSet<Name>> {
        let texts = self.entries.iter().filter(|_| !original.is_empty()).filter_map(|entry| raw_text(entry.item));
        let mut named: FxHashSet<Name> = texts.flat_map(alias_names).map(Name::new).collect();
        let (mut kept, mut lines, none) = (FxHashSet::default(), Vec::new(), Self::default());
        for &(name, item) in original.iter().rev() {
            if named.contains(&name) {
                let mut out = Printer::new(options, Mode::Fill(&none, Vec::new()), room);
                out.render(item, Form::Full);
                if out.is_over_limit() {
                    return None;
                }
                room -= out.chunk.text.len();
                named.extend(alias_names(&out.chunk.text).map(Name::new));
                lines.push(format!("{name} = {}\n", out.chunk.text));
                kept.insert(name);
            }
        }
        self.kept_definitions = lines.into_iter().rev().collect();
        Some(kept)
    }

    fn number(&mut self, taken: &FxHashSet<Name>) {
        let entries = &mut self.entries;
        // Few keys are distinct, so grouping costs less than sorting.
        let mut groups: FxHashMap<(u32, bool, Name), Vec<usize>> = FxHashMap::default();
        for (index, entry) in entries.iter().enumerate() {
            if let Some(stem) = entry.stem {
                groups.entry((entry.depth, matches!(entry.item, Item::Attr(_)), stem)).or_default().push(index);
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.order_by_key(|&((depth, is_attr, stem), _)| (depth, is_attr, stem.as_str()));
        let mut counts: FxHashMap<Name, u32> = FxHashMap::default();
        for ((.., stem), indices) in groups {
            let count = counts.entry(stem).or_default();
            for &index in &indices {
                loop {
                    entries[index].number = std::mem::replace(count, *count + 1);
                    if taken.is_empty() || !taken.contains(&entries[index].alias()) {
                        break;
                    }
                }
            }
            self.order.extend(indices);
        }
    }
}

impl Entry {
    pub fn write_alias(&self, out: &mut String) {
        let stem = self.stem.map_or("", Name::as_str);
        out.push(if matches!(self.item, Item::Type(_)) { '!' } else { '#' });
        out.push_str(stem);
        if self.number > 0 {
            if stem.as_bytes().last().is_some_and(u8::is_ascii_digit) {
                out.push('_');
            }
            out.push_str(itoa::Buffer::new().format(self.number));
        }
    }

    fn alias(&self) -> Name {
        let mut alias = String::new();
        self.write_alias(&mut alias);
        Name::new(&alias)
    }
}

fn raw_text(item: Item) -> Option<&'static str> {
    match item {
        Item::Type(ty) if let TypeKind::Opaque { body, .. } = ty.kind() => Some(body.as_str()),
        Item::Attr(attr) if let AttrKind::Opaque { body, .. } = attr.kind() => Some(body.as_str()),
        _ => None,
    }
}

fn stem(item: Item) -> Option<Name> {
    static LOCATION: LazyLock<Name> = LazyLock::new(|| Name::new("loc"));
    if !item.is_aliased() {
        return None;
    }
    let attr = match item {
        Item::Type(ty) => match ty.entry() {
            Some(entry) => return schema::definition(EntryKind::Type, &entry)?.alias,
            None => return Some("tuple".into()),
        },
        Item::Attr(attr) => attr,
    };
    Some(match attr.kind() {
        AttrKind::AffineMap(_) => "map".into(),
        AttrKind::IntegerSet(_) => "set".into(),
        AttrKind::Location(_) => *LOCATION,
        AttrKind::Dialect(instance) => {
            let def = schema::definition(EntryKind::Attr, &instance.entry)?;
            match def.namer.as_ref().and_then(|hook| hook.get::<AliasNamer>()) {
                Some(namer) => Name::new(&namer.0(attr)?),
                None => def.alias?,
            }
        }
        _ => "distinct".into(),
    })
}

impl Printer<'_> {
    /// Deals with a contextual item as the mode says. False means that it is still to be rendered.
    pub(super) fn handle_contextual(&mut self, item: Item, form: Form) -> bool {
        match &mut self.mode {
            // A record's body may hold what its name does not announce; that prints in place.
            Mode::Holes if self.depth > 0 => return false,
            Mode::Holes => {
                self.chunk.holes.push(Hole { offset: self.chunk.text.len(), item, form });
                self.chunk.visits.push(Visit { item, deferred: false });
            }
            Mode::Children(children) => {
                children.push(item);
                // Optional syntax looks at whether anything was printed.
                self.text("#");
            }
            Mode::Fill(..) if matches!(form, Form::InPlace | Form::BareInPlace) => return false,
            Mode::Fill(aliases, _) => match aliases.position(item).map(|index| &aliases.entries[index]) {
                Some(entry) if entry.stem.is_some() => entry.write_alias(&mut self.chunk.text),
                _ => return false,
            },
        }
        true
    }

    pub(super) fn note_resource(&mut self, key: Name) {
        if let Mode::Fill(_, resources) = &mut self.mode {
            resources.push(key);
        }
    }

    /// The contextual items directly in the text of an item.
    fn children_of(&mut self, item: Item) -> SmallVec<[Item; 4]> {
        if let Item::Attr(attr) = item {
            // The commonest need no printing.
            match attr.kind() {
                AttrKind::Location(LocationKind::File { .. }) | AttrKind::AffineMap(_) => return SmallVec::new(),
                AttrKind::Location(LocationKind::CallSite { callee, caller }) => {
                    return smallvec::smallvec![Item::Attr(*callee), Item::Attr(*caller)];
                }
                AttrKind::Location(LocationKind::Fused { metadata: None, parts }) => {
                    return parts.iter().copied().map(Item::Attr).collect();
                }
                _ => {}
            }
        }
        self.chunk.text.clear();
        self.render(item, Form::InPlace);
        match &mut self.mode {
            Mode::Children(children) => children.drain(..).collect(),
            _ => unreachable!("the scratch printer lists children"),
        }
    }
}
