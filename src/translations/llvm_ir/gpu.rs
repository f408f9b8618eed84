//! Binaries and launches, as calls of the `mgpu` runtime.

use super::Module;
use super::constants::Constant;
use super::instructions::Operands;
use super::types::void;
use super::writer::{Global, Late, Operand, Quoted, Typed, Writer, put};
use crate::data::{Attr, Name, Type};
use crate::dialects::gpu::ops::LaunchFunc;
use crate::dialects::llvm::types::{literal_struct, pointer};
use crate::ir::OpRef;
use crate::schema;

impl Module<'_> {
    /// The name of something that is made for a binary. No symbol has it.
    pub fn name_for(&self, binary: Name, suffix: &str) -> Name {
        let stem = [binary.bytes(), b"_", suffix.as_bytes()].concat();
        let mut name = Name::from_bytes(&stem);
        for count in 1.. {
            if !self.symbols.contains_key(&name) {
                break;
            }
            name = Name::from_bytes(&[&stem, format!(".{count}").as_bytes()].concat());
        }
        name
    }
}

/// The object of a `gpu.binary` that the program holds.
pub struct Object {
    binary: Name,
    attr: Attr,
    is_assembly: bool,
    bytes: &'static [u8],
}

impl Object {
    pub fn of(binary: OpRef) -> Option<Self> {
        let objects = binary.attr("objects")?.as_array()?;
        let attr = *match binary.attr("offloadingHandler").and_then(|handler| handler.field("target")) {
            None => objects.first(),
            Some(index) if index.is_integer() => objects.get(index.as_int()? as usize),
            target => objects.iter().rfind(|object| object.field("target") == target),
        }?;
        let formats = schema::enumeration("gpu.ObjectFormat")?;
        let is_assembly = formats.value_of(attr.field("format")?) == formats.value("assembly");
        Some(Self {
            binary: binary.symbol_name()?,
            attr,
            is_assembly,
            bytes: attr.field("object")?.as_string()?.bytes(),
        })
    }

    fn property(&self, name: &str) -> Option<Attr> {
        self.attr.field("properties")?.field(name)
    }
}

impl Writer<'_> {
    /// The object's bytes, and the variable that holds it once it is loaded.
    pub fn write_object(&mut self, object: &Object) {
        let bytes = [object.bytes, if object.is_assembly { b"\0" } else { b"" }].concat();
        put!(self, Global(self.module.name_for(object.binary, "binary")), " = internal constant ");
        self.write_bytes(&bytes);
        if let Some(section) = object.property("section").and_then(Attr::as_string) {
            put!(self, ", section ", Quoted(section.bytes()));
        }
        put!(
            self,
            ", align 8\n",
            Global(self.module.name_for(object.binary, "module")),
            " = internal global ptr null\n"
        );
    }

    /// An array of bytes after its type.
    pub fn write_bytes(&mut self, bytes: &[u8]) {
        put!(self, "[", bytes.len() as i64, " x i8] ");
        if bytes.iter().all(|&byte| byte == 0) { put!(self, "zeroinitializer") } else { put!(self, "c", Quoted(bytes)) }
    }

    /// The function that loads an object when the program starts, or the one that unloads it at the end.
    pub fn write_loader(&mut self, object: &Object, is_loading: bool) {
        let name = self.module.name_for(object.binary, if is_loading { "load" } else { "unload" });
        put!(self, "\ndefine internal void ", Global(name), "()");
        self.write_program_space();
        put!(self, " section \".text.startup\" {\nentry:\n");
        self.write_straight_line(&|writer| {
            let handle = writer.address_of(object.binary, "module");
            if is_loading {
                let (callee, argument) = match object.is_assembly {
                    true => {
                        ("mgpuModuleLoadJIT", writer.int(object.property("O").and_then(Attr::as_int).unwrap_or(0), 32))
                    }
                    false => ("mgpuModuleLoad", writer.int(object.bytes.len() as i64, 64)),
                };
                let bytes = writer.address_of(object.binary, "binary");
                writer.call(callee, &[bytes, argument], pointer()).into_iter().for_each(|it| writer.store(it, handle));
            } else {
                let loaded = writer.load_pointer(handle);
                writer.call("mgpuModuleUnload", &[loaded], void());
            }
        });
        put!(self, "  ret void\n}\n");
    }

    fn address_of(&mut self, binary: Name, suffix: &str) -> Operand {
        self.constant(self.folder.address_of(self.module.name_for(binary, suffix), pointer()))
    }

    fn load_pointer(&mut self, address: Operand) -> Operand {
        let result = self.start(pointer());
        put!(self, "load ptr, ", Typed(address), ", align ", self.folder.sizes.of(result.ty).alignment.required as i64);
        self.end();
        result
    }

    fn store(&mut self, value: Operand, address: Operand) {
        put!(self, "  store ", Typed(value), ", ", Typed(address));
        put!(self, ", align ", self.folder.sizes.of(value.ty).alignment.required as i64);
        self.end();
    }

    /// Stores the arguments on the stack, and gives an array of pointers to them.
    fn pack(&mut self, arguments: &[Operand]) -> Operand {
        let like = literal_struct(arguments.iter().map(|argument| argument.ty), false);
        let (record, size) =
            (self.hole_for(Late::LaunchArguments(like)), self.module.layout.pointer_integers(pointer()).0);
        let values = self.start(pointer());
        put!(self, "alloca ", record, ", align ", self.folder.sizes.of(like).alignment.preferred as i64);
        self.end();
        let pointers = self.start(pointer());
        put!(self, "alloca ptr, ", size, " ", arguments.len() as i64);
        put!(self, ", align ", self.folder.sizes.of(pointer()).alignment.preferred as i64);
        self.end();
        for (index, &argument) in (0i64..).zip(arguments) {
            let member = self.start(pointer());
            put!(self, "getelementptr inbounds nuw ", record, ", ptr ", values, ", i32 0, i32 ", index);
            self.end();
            self.store(argument, member);
            let element = self.start(pointer());
            put!(self, "getelementptr ptr, ptr ", pointers, ", i32 ", index);
            self.end();
            self.store(member, element);
        }
        pointers
    }

    /// The sizes of the grid, a cluster or a block; zeros if the launch has none.
    fn launch_sizes(&mut self, stem: &str, ty: Type) -> Operands {
        let size = |axis| match self.op.value(&[stem, axis].concat()).map(|value| self.operand(value)) {
            Some(size) => self.cast(if size.ty.width() < ty.width() { "zext" } else { "trunc" }, size, ty),
            None => self.constant(Constant::zero(ty)),
        };
        ["SizeX", "SizeY", "SizeZ"].into_iter().map(size).collect()
    }
}

pub(super) fn launch(writer: &mut Writer, op: OpRef) -> Option<Operand> {
    let launch = LaunchFunc::of(op)?;
    let path = launch.kernel.as_symbol()?;
    let (binary, kernel) = (*path.first()?, *path.last()?);
    if !writer.module.binaries.contains_key(&binary) {
        writer.fail(format!("needs '{binary}' to be a gpu.binary; run --gpu-module-to-binary first"));
        return None;
    }
    if !op.values("asyncDependencies").is_empty() || !op.results().is_empty() {
        writer.fail("still has async tokens; run --gpu-to-llvm first");
        return None;
    }
    let size = if launch.cooperative { Type::int(64) } else { writer.module.layout.pointer_integers(pointer()).0 };
    let [grid, cluster, block] = ["grid", "cluster", "block"].map(|stem| writer.launch_sizes(stem, size));
    let arguments = writer.operands(op.values("kernelOperands"));
    let packed = writer.pack(&arguments);
    let handle = writer.address_of(binary, "module");
    let (loaded, name) = (writer.load_pointer(handle), writer.hole_for(Late::KernelName(binary, kernel)));
    let name = writer.spelled(pointer(), &|writer| put!(writer, name));
    let name = writer.constant(name);
    let function = writer.call("mgpuModuleGetFunction", &[loaded, name], pointer())?;
    let given_stream = op.value("asyncObject").map(|stream| writer.operand(stream));
    let stream = given_stream.or_else(|| writer.call("mgpuStreamCreate", &[], pointer()))?;
    let shared = launch.dynamic_shared_memory_size.map_or(writer.int(0, 32), |bytes| writer.operand(bytes));
    let rest = [shared, stream, packed, writer.constant(Constant::zero(pointer()))];
    let count = [writer.int(arguments.len() as i64, 64)];
    let (callee, parts): (_, [&[Operand]; 4]) = match launch.cluster_size_x {
        _ if launch.cooperative => ("mgpuLaunchKernelCooperative", [&grid, &cluster, &block, &rest]),
        Some(_) => ("mgpuLaunchClusterKernel", [&cluster, &grid, &block, &rest]),
        None => ("mgpuLaunchKernel", [&grid, &block, &rest, &count]),
    };
    writer.call(callee, &[vec![function], parts.concat()].concat(), void());
    if given_stream.is_none() {
        writer.call("mgpuStreamSynchronize", &[stream], void());
        writer.call("mgpuStreamDestroy", &[stream], void());
    }
    None
}
