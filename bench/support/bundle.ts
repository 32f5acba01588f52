import { join } from 'node:path'
import { build } from 'vite'
import { scratchFolder } from '../../tests/support/files'
import cliConfig from '../../vite.cli.config'

/** Builds a program of this folder as the command line is built, so that it runs the same code. Gives its path. */
export async function buildProgram(name: string): Promise<string> {
  const outDir = scratchFolder()
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' }
  const rolldownOptions = { input: `bench/support/${name}.ts`, output }
  await build({
    ...cliConfig,
    configFile: false,
    build: { ...cliConfig.build, outDir, emptyOutDir: false, rolldownOptions },
  })
  return join(outDir, `${name}.mjs`)
}
