/// <reference types="electron-vite/node" />

/** A folder of assembly/ as a WebAssembly binary, compiled at build time by scripts/vite/kernels.ts. */
declare module 'virtual:wasm/*' {
  const bytes: Uint8Array<ArrayBuffer>
  export default bytes
}
