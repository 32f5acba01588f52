/// <reference types="electron-vite/node" />

/** assembly/kernels.ts as a WebAssembly binary, compiled at build time by scripts/vite/kernels.ts. */
declare module 'virtual:kernels' {
  const bytes: Uint8Array<ArrayBuffer>
  export default bytes
}
