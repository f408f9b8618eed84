//! The node for a `#llvm.loop_annotation`.

use super::{Graph, Metadata, Node, Places};
use crate::data::Attr;

#[derive(Clone, Copy)]
enum Form {
    /// The name alone, if the field is true.
    Marker,
    Boolean,
    Negated,
    /// The name and `.disable` or `.enable`.
    Disabled,
    Number,
    Followup,
}

/// In order: the path to a field, the name of its option after `llvm.`, and its form.
const OPTIONS: [(&str, &str, Form); 36] = {
    use Form::{Boolean, Disabled, Followup, Marker, Negated, Number};
    [
        ("disableNonforced", "loop.disable_nonforced", Marker),
        ("mustProgress", "loop.mustprogress", Marker),
        ("isVectorized", "loop.isvectorized", Number),
        ("vectorize.disable", "loop.vectorize.enable", Negated),
        ("vectorize.predicateEnable", "loop.vectorize.predicate.enable", Boolean),
        ("vectorize.scalableEnable", "loop.vectorize.scalable.enable", Boolean),
        ("vectorize.width", "loop.vectorize.width", Number),
        ("vectorize.followupVectorized", "loop.vectorize.followup_vectorized", Followup),
        ("vectorize.followupEpilogue", "loop.vectorize.followup_epilogue", Followup),
        ("vectorize.followupAll", "loop.vectorize.followup_all", Followup),
        ("interleave.count", "loop.interleave.count", Number),
        ("unroll.disable", "loop.unroll", Disabled),
        ("unroll.count", "loop.unroll.count", Number),
        ("unroll.runtimeDisable", "loop.unroll.runtime.disable", Boolean),
        ("unroll.full", "loop.unroll.full", Marker),
        ("unroll.followupUnrolled", "loop.unroll.followup_unrolled", Followup),
        ("unroll.followupRemainder", "loop.unroll.followup_remainder", Followup),
        ("unroll.followupAll", "loop.unroll.followup_all", Followup),
        ("unrollAndJam.disable", "loop.unroll_and_jam", Disabled),
        ("unrollAndJam.count", "loop.unroll_and_jam.count", Number),
        ("unrollAndJam.followupOuter", "loop.unroll_and_jam.followup_outer", Followup),
        ("unrollAndJam.followupInner", "loop.unroll_and_jam.followup_inner", Followup),
        ("unrollAndJam.followupRemainderOuter", "loop.unroll_and_jam.followup_remainder_outer", Followup),
        ("unrollAndJam.followupRemainderInner", "loop.unroll_and_jam.followup_remainder_inner", Followup),
        ("unrollAndJam.followupAll", "loop.unroll_and_jam.followup_all", Followup),
        ("licm.disable", "licm.disable", Marker),
        ("licm.versioningDisable", "loop.licm_versioning.disable", Marker),
        ("distribute.disable", "loop.distribute.enable", Negated),
        ("distribute.followupCoincident", "loop.distribute.followup_coincident", Followup),
        ("distribute.followupSequential", "loop.distribute.followup_sequential", Followup),
        ("distribute.followupFallback", "loop.distribute.followup_fallback", Followup),
        ("distribute.followupAll", "loop.distribute.followup_all", Followup),
        ("pipeline.disable", "loop.pipeline.disable", Boolean),
        ("pipeline.initiationinterval", "loop.pipeline.initiationinterval", Number),
        ("peeled.count", "loop.peeled.count", Number),
        ("unswitch.partialDisable", "loop.unswitch.partial.disable", Marker),
    ]
};

impl Graph {
    pub(super) fn loop_node(&mut self, annotation: Attr) -> Node {
        let (mut items, mut places) = (Vec::new(), Places::default());
        for location in ["startLoc", "endLoc"].into_iter().filter_map(|name| annotation.field(name)) {
            items.extend(places.of(location, None, None).map(|it| Metadata::Made(self.place_node(&mut places, it))));
        }
        items.extend(OPTIONS.iter().filter_map(|&(path, name, form)| {
            option(name, form, path.split('.').try_fold(annotation, Attr::field)?).map(Metadata::List)
        }));
        let groups = annotation.field("parallelAccesses").map(Metadata::each).unwrap_or_default();
        if !groups.is_empty() {
            items.push(Metadata::List([vec![Metadata::string("llvm.loop.parallel_accesses")], groups].concat()));
        }
        self.distinct_list(true, &items)
    }
}

fn option(name: &str, form: Form, value: Attr) -> Option<Vec<Metadata>> {
    let named = |suffix: &str| Metadata::string(&*format!("llvm.{name}{suffix}"));
    let boolean = |holds: bool| Metadata::Text(format!("i1 {holds}").into());
    Some(match form {
        Form::Marker => value.as_bool()?.then(|| vec![named("")])?,
        Form::Boolean => vec![named(""), boolean(value.as_bool()?)],
        Form::Negated => vec![named(""), boolean(!value.as_bool()?)],
        Form::Disabled => vec![named(if value.as_bool()? { ".disable" } else { ".enable" })],
        Form::Number => vec![named(""), Metadata::int(value.as_int()?, 32)],
        Form::Followup => vec![named(""), Metadata::Node(value)],
    })
}
