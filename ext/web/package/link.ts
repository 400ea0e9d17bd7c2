// Links a position-independent module into a running one, as dlopen would. The two then share a memory
// and a table of functions. The format is WebAssembly's convention for dynamic linking, dylink.0.

export interface Host {
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
  functions: Record<string, unknown>;
  allocate(bytes: number): number;
}

/** The module runs on a stack of its own. Nothing in it is recursive. */
const STACK_BYTES = 256 << 10;
const STACK_ALIGNMENT = 16;

/** The section starts with a type, a size, and then these numbers, all in LEB128. */
function readNeeds(module: WebAssembly.Module): { bytes: number; alignment: number; slots: number } {
  const section = new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0]!);
  let at = 1;
  const next = (): number => {
    let number = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = section[at++]!;
      number += (byte & 127) * scale;
      if (byte < 128) return number;
    }
  };
  next();
  return { bytes: next(), alignment: Math.max(2 ** next(), STACK_ALIGNMENT), slots: next() };
}

/** The functions that the module needs and the host does not have. */
export function missingFunctions(module: WebAssembly.Module, host: Host): string[] {
  return WebAssembly.Module.imports(module)
    .filter(({ kind, name }) => kind === "function" && typeof host.functions[name] !== "function")
    .map(({ name }) => name);
}

/** Gives a function the address by which C code can call it. */
export function addressOf(host: Host, exported: unknown): number {
  const slot = host.table.grow(1);
  host.table.set(slot, exported);
  return slot;
}

export async function link(module: WebAssembly.Module, host: Host): Promise<WebAssembly.Exports> {
  const { bytes, alignment, slots } = readNeeds(module);
  const block = host.allocate(STACK_BYTES + alignment + bytes);
  const base = Math.ceil((block + STACK_BYTES) / alignment) * alignment;
  new Uint8Array(host.memory.buffer).fill(0, base, base + bytes);
  const global = (value: number, mutable: boolean) =>
    new WebAssembly.Global({ value: "i32", mutable }, value);
  const env = {
    ...host.functions,
    memory: host.memory,
    __indirect_function_table: host.table,
    __stack_pointer: global(base, true),
    __memory_base: global(base, false),
    __table_base: global(host.table.grow(slots), false),
  };
  const addresses: WebAssembly.ModuleImports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from === "GOT.func") addresses[name] = global(addressOf(host, host.functions[name]), true);
  }
  const { exports } = await WebAssembly.instantiate(module, { env, "GOT.func": addresses });
  (exports.__wasm_apply_data_relocs as () => void)();
  return exports;
}
